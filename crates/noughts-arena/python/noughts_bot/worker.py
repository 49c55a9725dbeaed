"""Sets this process up for a learner's code, and does the job that the arena sends."""

from __future__ import annotations

import importlib
import os

from . import dice, guard, link, screen
from .run import fence, files, pools


def main() -> None:
    # The arena sends nothing more until it has this line, so no request is left in a buffer.
    link.send("ready")
    link.take_streams()
    try:
        start = next(link.requests())
        link.fatal_steps.update(start["fatal_steps"])
        # A job's tag names its module, which is imported before a learner's folder can shadow ours.
        job = importlib.import_module(f"{__package__}.{start['job']['type']}")
        first = start["job"].get("path") or start["job"]["files"][0]
        if "path" in start["job"]:
            start["job"]["path"] = os.path.abspath(first)
        files.move_in(start["room"], os.path.dirname(os.path.realpath(first)))
        pools.install()
        fence.install()
        dice.install()
        guard.install()
        screen.install()
        job.serve(start["job"])
    except BaseException:
        link.die()
    link.leave()

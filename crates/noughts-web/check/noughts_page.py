"""What the page asks of Python. `python.js` is the other end."""

import builtins
import json
import os
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from noughts_bot import worker
from noughts_bot.run import chance, desk, files, guard, program, stop

#: Python is this many times slower in a browser, which must not use up a program's limits.
_SLOWDOWN = 3.4
#: From one line that is typed to the next question, in a game.
_LIMITS = guard.Limits(1, search=20)


class _Person(desk.Nobody):
    """Types the lines so far. The program is stopped when it asks for one more."""

    def __init__(self, typed: list[str]) -> None:
        self.typed, self.screen, self.is_asked = typed, "", False

    def act(self, device: desk.Device, prompt: str = "") -> desk.Action:
        self.screen += desk.printed() + prompt
        if device is not desk.Device.LINE or self.acts == len(self.typed):
            self.is_asked = device is desk.Device.LINE
            desk.refuse()
        line, self.acts = self.typed[self.acts], self.acts + 1
        self.screen += line + "\n"
        guard.start_again()
        return desk.Action(device, line)


def play(request: dict[str, Any]) -> object:
    """Runs a program from its start. The same seed and lines give the same game."""
    path = os.path.realpath(request["file"])
    worker._move_in("/tmp/room", path)
    desk.person = person = _Person(request["typed"])
    vars(builtins)["__pause__"] = desk.ask
    chance.dice.begin(request["seed"])
    state, error = "ended", None
    try:
        guard.run(lambda: program.run(path), _LIMITS)
    except BaseException as ending:
        if stop.why(ending) is stop.Why.INPUT:
            state = "asks" if person.is_asked else "needs-window"
        elif stop.why(ending) is not stop.Why.EXIT:
            state, error = "failed", stop.describe(ending)
    return {"screen": person.screen + desk.printed(), "state": state, "error": error}


def answer(work: Callable[[Any], object], line: str) -> None:
    try:
        message = {"reply": work(json.loads(line))}
    except BaseException as error:
        message = {"failed": type(error).__name__}
    with files.direct(), open("/tmp/reply", "w", encoding="utf-8", errors="replace") as reply:
        json.dump(message, reply, ensure_ascii=False)


handle = worker.Worker().handle
guard.clock = lambda: time.monotonic() / _SLOWDOWN
guard.chores.append(partial(os.write, 1, b"a sign of life"))  # type: ignore[arg-type]

"""Starts the program that pip installed, which need not be on the PATH."""

import os
import sys

# `python -m` searches the current folder first, where a learner may have a select.py.
# ruff: noqa: E402
sys.path[:] = [each for each in sys.path if os.path.realpath(each) != os.path.realpath(".")]

import signal
import subprocess
from importlib import metadata
from pathlib import Path

NAME = "noughts.exe" if sys.platform == "win32" else "noughts"


def program() -> Path:
    """The program that was installed together with this package."""
    packages = Path(__file__).resolve().parent.parent
    # `pip install --target` puts it here, and records another place.
    places = [packages / "bin" / NAME, packages / "Scripts" / NAME]
    for installed in metadata.distributions(name="noughts", path=[str(packages)]):
        places += [Path(file.locate()) for file in installed.files or [] if file.name == NAME]
    for place in places:
        if place.is_file():
            return place.resolve()
    sys.exit("noughts: the program is missing: install it again with pip")


def main() -> None:
    os.environ.setdefault("NOUGHTS_PYTHON", sys.executable)
    command = [str(program()), *sys.argv[1:]]
    if sys.platform == "win32":
        # Windows cannot replace a process. Ctrl-C reaches both, and the program answers it.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()

"""What a program shares with the person: the keyboard, its printing, and a clock for its timers."""

from __future__ import annotations

import builtins
import contextlib
import getpass
import io
import itertools
import os
import sys
import time
from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple, NoReturn

from . import guard
from .stop import Stop, Why

_MOST_PRINTED = 1 << 16
#: The milliseconds that the person waits for a window's timers, and the most that run in them.
_PATIENCE = 5000
_MOST_TIMERS = 200
_EPOCH, _MOMENT = time.time(), 0.1


class Device(str, Enum):
    """Where a program waits for the person."""

    #: `input()`, or a dialog with a question.
    LINE = "line"
    KEYS = "keys"
    WINDOW = "window"
    #: pygame's.
    SCREEN = "screen"


class Action(NamedTuple):
    """One thing that the person does."""

    device: Device
    #: The line, the keys, the option that is picked or the point that is clicked.
    value: Any = None
    #: In a window: the widget, counted in the order in which they were made.
    widget: int = -1
    #: What the program says of it.
    label: str = ""
    #: If it has no text: how many such buttons come before it.
    picture: int = 0

    def described(self, cell: int | None) -> dict[str, object]:
        """As `src/evidence.rs` takes it, given the cell that it picks."""
        if self.device is Device.LINE:
            return {"type": self.value}
        if self.device is Device.KEYS or (self.device is Device.SCREEN and self.value[0] == "K"):
            keys = self.value if self.device is Device.KEYS else [self.value[2:]]
            return {"press": " ".join(key.strip() or "Space" for key in keys)}
        if cell is not None:
            return {"click_cell": cell}
        if self.label:
            return {"click": self.label}
        return {"click_at": self.value} if self.value else {"click_picture": self.picture}


Actions = tuple[Action, ...]


class Nobody:
    """The person, where there is none."""

    #: How many things the person has done.
    acts = 0

    def act(self, device: Device, prompt: str = "") -> Action:
        refuse()

    def pause(self, device: Device) -> None:
        """Goes past a message."""


person = Nobody()
#: How often a value that a stand-in has made up has decided something.
guesses = 0
#: The errors of a window's handlers. A window goes on after them.
errors: list[Exception] = []
#: The milliseconds since the program started, as its timers see them.
milliseconds = 0
#: What is put off until then, by the number that can cancel it.
timers: dict[int, tuple[float, Callable[[], object]]] = {}
#: Each forgets what a stand-in holds of the last run.
resets: list[Callable[[], object]] = []
_numbers, _start = itertools.count(1), guard.now()
_paper = io.BytesIO()
# A program may wrap its output anew, and the old wrapper would then close this.
vars(_paper)["close"] = lambda: None


def guess(value: Any) -> Any:
    global guesses
    guesses += 1
    return value


def later(delay: float, work: Callable[[], object]) -> int:
    number = next(_numbers)
    timers[number] = milliseconds + delay, work
    return number


def handle(work: Callable[[], object]) -> None:
    try:
        work()
    except Exception as error:
        errors.append(error)


def let_time_pass(delay: float = _PATIENCE) -> None:
    global milliseconds
    end = milliseconds + int(delay)
    for _ in range(_MOST_TIMERS):
        number = min(timers, key=lambda each: timers[each][0], default=0)
        if not number or timers[number][0] > end:
            break
        due, work = timers.pop(number)
        milliseconds = max(milliseconds, int(due))
        handle(work)
    milliseconds = end


def printed() -> str:
    """What has been printed since this was last called."""
    with contextlib.suppress(Exception):
        sys.stdout.flush()
    text = _paper.getvalue().decode(errors="replace")
    _paper.seek(0)
    _paper.truncate()
    return text


def _trim() -> None:
    if _paper.tell() > _MOST_PRINTED:
        _paper.write(printed()[-_MOST_PRINTED // 8 :].encode())


def clear() -> None:
    global milliseconds, _numbers, _start
    milliseconds, _numbers, _start = 0, itertools.count(1), guard.now() + _MOMENT
    printed()
    sys.stdout = sys.stderr = io.TextIOWrapper(_paper, "utf-8", "replace", write_through=True)
    sys.stdin = _Keyboard(io.BytesIO(), "utf-8")
    for each in (errors.clear, timers.clear, *resets):
        each()


def ask(prompt: object = "", *_: object, **__: object) -> str:
    return str(person.act(Device.LINE, str(prompt)).value)


def refuse(*_: object, **__: object) -> NoReturn:
    """For a way of waiting for the person that we cannot play."""
    raise Stop(Why.INPUT)


class _Keyboard(io.TextIOWrapper):
    def readline(self, *_: object) -> str:  # type: ignore[override]
        return ask() + "\n"

    read = __next__ = readline  # type: ignore[assignment]


def sleep(seconds: float) -> None:
    """Learners pause for drama, and there is no audience."""
    global milliseconds
    milliseconds += int(1000 * seconds)


def _clock() -> float:
    """Real time comes into it only after a moment, so that two quick runs read the same times."""
    return _EPOCH + max(guard.now() - _start, 0) + milliseconds / 1000 + next(_numbers) / 1e6


def install() -> None:
    vars(builtins).update(input=ask, __pause__=lambda *_: person.pause(Device.LINE))
    vars(getpass)["getpass"] = ask
    vars(time).update(sleep=sleep, time=_clock, perf_counter=_clock)
    vars(os)["get_terminal_size"] = lambda *_: os.terminal_size((120, 40))
    guard.chores.append(_trim)
    clear()

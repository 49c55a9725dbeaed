"""Runs a learner's code so that it cannot wait for input, exit, or run for ever.

A watchdog thread ticks during each call, which works alike on every system. The main thread answers
a tick by checking the time. If it stops answering it is blocked, and the watchdog ends the worker.
"""

from __future__ import annotations

import _thread
import builtins
import io
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import FrameType
from typing import Any, NoReturn

from . import link, source
from .stop import Stop, Why

#: Processor time, so that a busy machine does not use up a bot's limit.
clock = time.process_time
#: Real time, which is much cheaper to read.
now = time.perf_counter
#: Answers `input(prompt)`. Without one, `input` stops the call.
keyboard: Callable[[str], str] | None = None
#: How often it has answered.
keystrokes = 0

_TICK = 0.01
#: The arena hears that the worker is alive after this many ticks.
_HEARTBEAT = 25
_sleep = time.sleep


@dataclass
class _Call:
    limit: float
    wait: float
    search_limit: float
    harmless: bool
    started: float | None = None
    unanswered: int = 0
    late: bool = False
    #: Whether some tick has found it in a recursion.
    searches: bool = False


_call: _Call | None = None


def run(
    work: Callable[[], Any],
    limit: float,
    *,
    wait: float | None = None,
    search_limit: float = 0,
    harmless: bool = False,
) -> Any:
    """Returns what `work` does, or raises `Stop`.

    It has `limit` seconds of processor time, or `search_limit` while it is in a recursive search.
    If it blocks for `wait` seconds the worker ends. A `harmless` call may change nothing outside.
    """
    global _call
    outer = _call
    try:
        _call = _Call(
            limit, wait or limit, search_limit, harmless or bool(outer and outer.harmless)
        )
        return _enter(work)
    finally:
        _call = outer


def forbid_harm() -> None:
    """Makes the rest of the call in hand harmless."""
    if _call:
        _call.harmless = True


def _enter(work: Callable[[], Any]) -> Any:
    return work()


def _tick(_signal: int, frame: FrameType | None) -> None:
    call = _call
    if call is None:
        return
    if not call.late:
        call.unanswered = 0
    call.started = call.started or clock()
    spent = clock() - call.started
    if spent <= call.limit / 2 or frame is None or frame.f_code is run.__code__:
        return
    calls = [each.f_code for each, _ in traceback.walk_stack(frame) if source.holds(each.f_code)]
    call.searches |= len(set(calls)) < len(calls)
    if spent > call.limit and (not call.searches or spent > call.search_limit):
        call.late = True
        raise Stop(Why.LATE, f"it had no answer after {call.limit:.2g} s")


def _watch() -> None:
    main, ticks = threading.main_thread().ident or 0, 0
    while link.busy.wait():
        _sleep(_TICK)
        ticks += 1
        if ticks % _HEARTBEAT == 0:
            link.send("busy")
        if call := _call:
            call.unanswered += 1
            if call.unanswered * _TICK > max(call.wait, 10 * _TICK):
                stack = traceback.walk_stack(sys._current_frames()[main])
                link.send("blocked", at=_place(reversed(list(stack))))
                link.leave()
            _thread.interrupt_main()


def _place(stack: Iterable[tuple[FrameType, int]]) -> str:
    own = [(f.f_code.co_filename, line) for f, line in stack if line and source.holds(f.f_code)]
    return source.place(*own[-1]) if own else ""


def place(error: BaseException) -> str:
    """The last line of the learner's own code that `error` passed through, if there is one."""
    return _place(traceback.walk_tb(error.__traceback__))


def describe(error: BaseException) -> str:
    if isinstance(error, Stop):
        text = error.what
    elif isinstance(error, SystemExit):
        text = "it exits the program"
    elif isinstance(error, SyntaxError) and error.filename and error.lineno:
        return f"{type(error).__name__}: {error.msg} ({source.place(error.filename, error.lineno)})"
    else:
        text = traceback.format_exception_only(type(error), error)[0].strip()[:300]
    return f"{text} ({place(error)})" if place(error) else text


def _input(prompt: object = "") -> str:
    global keystrokes
    if keyboard is None:
        raise Stop(Why.INPUT, "it asks for input")
    keystrokes += 1
    return keyboard(str(prompt))


def _exit(*_: object) -> NoReturn:
    raise Stop(Why.EXIT, "it exits the program")


class _Keyboard(io.StringIO):
    def readline(self, *_: object) -> str:  # type: ignore[override]
        return _input() + "\n"

    read = __next__ = readline  # type: ignore[assignment]


def install() -> None:
    """Sets this process up for a learner's code, which must be loaded after this."""
    sys.stdin = _Keyboard()
    vars(builtins).update(input=_input, exit=_exit, quit=_exit)
    vars(sys)["exit"] = vars(os)["_exit"] = _exit
    # Learners pause for drama and clear the screen, and there is no audience.
    vars(time)["sleep"] = lambda _seconds: None
    set_handler = signal.signal
    set_handler(signal.SIGINT, _tick)
    vars(signal)["signal"] = lambda number, handler: (
        _tick if number == signal.SIGINT else set_handler(number, handler)
    )
    _thread.start_new_thread(_watch, ())

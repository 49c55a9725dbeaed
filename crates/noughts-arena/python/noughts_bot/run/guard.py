"""Runs a learner's code so that it cannot exit, or run for ever.

That code is compiled to count its laps and calls, and to look at the clock after every few hundred.
So the guard needs no thread and no signal. What is stuck inside a library is ended by the arena.
"""

from __future__ import annotations

import builtins
import contextlib
import itertools
import os
import sys
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple, NoReturn, TypeVar

from . import source
from .stop import Stop, Why

T = TypeVar("T")

#: Processor time, so that a busy machine does not use up a bot's limit.
clock = time.process_time
now = time.perf_counter
#: What else is done whenever the guard looks at the clock.
chores: list[Callable[[], None]] = []

_LAPS_BETWEEN_LOOKS, _SECONDS_BETWEEN_LOOKS = 256, 0.005


class Limits(NamedTuple):
    """Seconds of processor time for a move, and for one that is in a recursive search."""

    move: float
    search: float = 0


#: Those of the request in hand.
limits = Limits(float("inf"))
_running: Limits | None = None
_started: float | None = None
#: By the wall clock, which is much quicker to read.
_next_look = 0.0
_has_searched = False


@contextlib.contextmanager
def at_most(seconds: float) -> Iterator[None]:
    global limits
    before, limits = limits, Limits(*(min(each, seconds) for each in limits))
    try:
        yield
    finally:
        limits = before


def run(work: Callable[[], T], own_limits: Limits | None = None) -> T:
    """Returns what `work` does, or raises `Stop`."""
    global _running
    outer, _running = _running, own_limits or limits
    start_again()
    try:
        return work()
    finally:
        _running = outer


def start_again() -> None:
    """Gives the code in hand its whole limit anew, as after each move of the person's."""
    global _started, _has_searched
    # Most calls end before the first look, and so never need the clock.
    _started, _has_searched = None, False


def _look() -> None:
    global _started, _has_searched, _next_look
    if now() < _next_look:
        return
    _next_look = now() + _SECONDS_BETWEEN_LOOKS
    for chore in chores:
        chore()
    _started = _started or clock()
    spent = clock() - _started
    if _running is None or spent <= _running.move / 2:
        return
    if not _has_searched:
        functions = (source.function_at(frame.f_code) for frame in source.frames())
        _has_searched = any(each and each.is_search for each in functions)
    if spent > _running.move and not (_has_searched and spent <= _running.search):
        raise Stop(Why.SLOW if _has_searched else Why.LATE)


def _exit(*_: object) -> NoReturn:
    raise Stop(Why.EXIT)


def install() -> None:
    pulse = itertools.cycle([False] * (_LAPS_BETWEEN_LOOKS - 1) + [True])
    vars(builtins).update(__pulse__=pulse.__next__, __look__=_look, __stop__=Stop)
    vars(builtins).update(exit=_exit, quit=_exit)
    vars(sys)["exit"] = vars(os)["_exit"] = _exit

"""A program's threads and pools of processes, which do their work in this thread, under the guard.

A thread is run whole at a moment when the program waits. That is one order in which it could have
run, and only one, so it counts as a guess.
"""

from __future__ import annotations

import concurrent.futures
import copy
import multiprocessing
import threading
from collections.abc import Iterable
from concurrent.futures import Executor, Future
from types import SimpleNamespace
from typing import Any

from . import desk, guard, stop
from .program import Callee
from .stop import Stop, Why

#: A thread that is still going after this long is one that goes on in the background for good.
_LIMITS = guard.Limits(0.02, search=60)

_waiting: dict[threading.Thread, int] = {}


def _finish(thread: threading.Thread, *_: object, **__: object) -> bool:
    """Returns False, as `is_alive` then does."""
    if (timer := _waiting.pop(thread, None)) is not None:
        desk.timers.pop(timer, None)
        try:
            guard.run(thread.run, _LIMITS)
        except Stop as error:
            if error.why not in (*stop.HANGS, Why.EXIT):
                raise
    return False


def _start(thread: threading.Thread) -> None:
    delay = desk.guess(1000 * getattr(thread, "interval", 0))
    _waiting[thread] = desk.later(delay, lambda: _finish(thread))


def _wait(condition: Any, timeout: float | None = None) -> bool:
    """All waiting for an event or a queue comes to this."""
    if timeout is None and not _waiting:
        raise Stop(Why.BLOCKED)
    held = condition._release_save()
    try:
        return any([not _finish(thread) for thread in [*_waiting]])
    finally:
        condition._acquire_restore(held)


class Threads(Executor):
    def __init__(self, *_: object, **__: object) -> None:
        pass

    def submit(self, work: Callee, /, *given: Any, **named: Any) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            future.set_result(work(*given, **named))
        except Exception as error:
            future.set_exception(error)
        return future


class Processes(Threads):
    """It serves as `multiprocessing.Pool` too."""

    def submit(self, work: Callee, /, *given: Any, **named: Any) -> Future[Any]:
        # Another process would get copies.
        work, given, named = copy.deepcopy((work, given, named))
        return super().submit(work, *given, **named)

    def apply_async(self, func: Callee, args: Any = (), kwds: Any = None) -> SimpleNamespace:
        return SimpleNamespace(get=self.submit(func, *args, **(kwds or {})).result)

    def starmap(self, func: Callee, iterable: Iterable[Any], chunksize: int = 1) -> list[Any]:
        return [self.submit(func, *each).result() for each in iterable]

    def map(self, func: Callee, *iterables: Any, **_: object) -> Any:  # type: ignore[override]
        return self.starmap(func, zip(*iterables))

    imap = imap_unordered = map
    close = join = terminate = Executor.shutdown


def install() -> None:
    desk.resets.append(_waiting.clear)
    replaced = {"start": _start, "join": _finish, "is_alive": _finish, "wait": _wait}
    for name, function in replaced.items():
        setattr(threading.Condition if name == "wait" else threading.Thread, name, function)
    vars(multiprocessing).update(Pool=Processes, get_context=lambda *_: multiprocessing)
    vars(concurrent.futures).update(ProcessPoolExecutor=Processes, ThreadPoolExecutor=Threads)

"""Pools of processes and threads that do their work in this one, and so under the same guard."""

from __future__ import annotations

import concurrent.futures
import copy
import multiprocessing
from collections.abc import Callable, Iterable
from typing import Any

Work = Callable[..., Any]


class ThreadPoolExecutor(concurrent.futures.Executor):
    def __init__(self, *_: object, **__: object) -> None:
        pass

    def submit(self, work: Work, /, *given: Any, **named: Any) -> concurrent.futures.Future[Any]:
        future: concurrent.futures.Future[Any] = concurrent.futures.Future()
        try:
            future.set_result(work(*given, **named))
        except Exception as error:
            future.set_exception(error)
        return future


class ProcessPoolExecutor(ThreadPoolExecutor):
    def submit(self, work: Work, /, *given: Any, **named: Any) -> concurrent.futures.Future[Any]:
        # Another process would get copies.
        work, given, named = copy.deepcopy((work, given, named))
        return super().submit(work, *given, **named)


class _Result:
    def __init__(self, value: object) -> None:
        self._value = value

    def get(self, timeout: float | None = None) -> object:
        return self._value

    def ready(self, timeout: float | None = None) -> bool:
        return True

    wait = successful = ready


class Pool(ProcessPoolExecutor):
    def __init__(self, processes: int = 1, initializer: Work | None = None, initargs: Any = ()):
        if initializer:
            initializer(*initargs)

    def apply(self, func: Work, args: Any = (), kwds: Any = None) -> Any:
        return self.submit(func, *args, **(kwds or {})).result()

    def starmap(self, func: Work, iterable: Iterable[Any], chunksize: int = 1) -> list[Any]:
        return [self.apply(func, each) for each in iterable]

    def map(self, func: Work, iterable: Iterable[Any], chunksize: int = 1) -> Any:  # type: ignore[override]
        return self.starmap(func, zip(iterable))

    def imap(self, func: Work, iterable: Iterable[Any], chunksize: int = 1) -> Any:
        return iter(self.map(func, iterable))

    def apply_async(self, func: Work, args: Any = (), kwds: Any = None) -> _Result:
        return _Result(self.apply(func, args, kwds))

    def map_async(self, func: Work, iterable: Iterable[Any], chunksize: int = 1) -> _Result:
        return _Result(self.map(func, iterable))

    def close(self) -> None:
        pass

    imap_unordered = imap
    join = terminate = close


def install() -> None:
    vars(multiprocessing).update(Pool=Pool, get_context=lambda *_: multiprocessing)
    vars(multiprocessing)["set_start_method"] = lambda *_, **__: None
    vars(concurrent.futures).update(
        ProcessPoolExecutor=ProcessPoolExecutor, ThreadPoolExecutor=ThreadPoolExecutor
    )

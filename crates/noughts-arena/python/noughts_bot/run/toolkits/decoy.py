"""Any value that a library would have given. Whatever it decides is counted as a guess."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

from .. import desk

#: Calls that wait for the person.
_WAITS = {"mainloop", "done", "exitonclick", "getMouse", "exec", "exec_", "textinput", "numinput"}


def _guess(value: object) -> Callable[..., Any]:
    return lambda *_: desk.guess(value)


class Decoy:
    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return named(name)

    def __call__(self, *_: object, **__: object) -> Any:
        return self

    def __iter__(self) -> Iterator[Any]:
        yield from desk.guess([self, self])

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return (Decoy,)

    def __repr__(self) -> str:
        return ""

    __bool__ = _guess(True)
    __lt__ = __le__ = __gt__ = __ge__ = __contains__ = _guess(False)
    __int__ = __index__ = _guess(1)
    __float__ = _guess(1.0)
    __getitem__ = __enter__ = __deepcopy__ = __neg__ = __or__ = __ror__ = __and__ = __call__
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __mod__ = __call__
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __call__
    __exit__ = __setitem__ = __init__


@functools.cache
def named(full: str) -> Any:
    name = full.rpartition(".")[2]
    if name in _WAITS:
        return desk.refuse
    if name.endswith("Error") or name == "error":
        return type(name, (Exception,), {})
    return Decoy()


class _Colours(Decoy):
    def __getattr__(self, name: str) -> Any:
        return "" if name.isupper() else super().__getattr__(name)


def _same(shown: object = None, *_: object, **__: object) -> object:
    return Decoy() if shown is None else shown


MODULES: dict[str, dict[str, Any]] = {
    "colorama": dict.fromkeys(("Fore", "Back", "Style"), _Colours()),
    "termcolor": {"colored": _same, "cprint": lambda text, *_, **__: print(text)},
    "tqdm": {"tqdm": _same, "trange": lambda *bounds, **_: range(*bounds)},
}

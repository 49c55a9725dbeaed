"""What a learner's program holds: and fingerprints of it."""

from __future__ import annotations

import _random
import dataclasses
import functools
import re
from collections import deque
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from enum import Enum
from types import (
    BuiltinFunctionType,
    CellType,
    FunctionType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

from . import screen, source

_PLAIN = frozenset((str, int, float, bool, bytes, complex, type(None), type(...), range))
_SEQUENCES = (list, tuple, set, frozenset, deque, bytearray)
#: Library things that hold nothing which could steer a move.
_INERT = (ModuleType, type, Enum, re.Pattern, property, screen.StandIn)
#: What `functools.cache` makes.
CACHE = type(functools.cache(len))
_INERT_MODULES = ("random", "logging", "typing", "numpy", "fractions", "noughts_bot")


class Opaque(Exception):
    """A value's contents cannot be seen, as with an iterator or a file."""


def is_learners(value: object) -> bool:
    """Whether a class or function is defined by the learner, or an object's class is."""
    owner = value if isinstance(value, (type, FunctionType)) else type(value)
    return owner.__module__ in source.modules


def is_code(value: object) -> bool:
    """Whether it is a library's, or a function or class of the learner's that holds no data."""
    if isinstance(value, (MethodType, BuiltinFunctionType)):
        return value.__self__ is None or isinstance(value.__self__, (ModuleType, _random.Random))
    if isinstance(value, (FunctionType, type)) and is_learners(value):
        held = [*attributes(value).values(), *(getattr(value, "__defaults__", None) or ())]
        shares = getattr(value, "__closure__", None) or getattr(value, "__kwdefaults__", None)
        return (
            all(
                isinstance(each, FunctionType) and is_code(each)
                for each in held
                if each is not value
            )
            and not shares
        )
    return isinstance(value, (ModuleType, type, FunctionType))


def is_array(value: object) -> bool:
    return type(value).__name__ == "ndarray"


@functools.cache
def _slots(kind: Any) -> list[str]:
    return [name for each in kind.__mro__ for name in vars(each).get("__slots__", ())]


def attributes(owner: object) -> dict[str, Any]:
    """What an object, a class or a module holds itself, without Python's own attributes."""
    kind: Any = type(owner)
    held = {name: getattr(owner, name) for name in _slots(kind) if hasattr(owner, name)}
    held.update(getattr(owner, "__dict__", {}))
    return {name: value for name, value in held.items() if not name.endswith("__")}


@functools.cache
def unmangled(name: str) -> str:
    """A private attribute's name, as the program writes it."""
    return re.sub(r"^_\w+?(?=__)", "", name)


def cells(function: FunctionType) -> dict[str, CellType]:
    return dict(zip(function.__code__.co_freevars, function.__closure__ or ()))


def _parts(value: Any, names: Collection[str] | None) -> Iterable[object]:
    """What `value` holds, in order. Of its attributes, only `names` count."""
    if type(value) in _SEQUENCES:
        return value  # type: ignore[no-any-return]
    held: list[object] = []
    if isinstance(value, dict):
        held += [*value, *value.values()]
    elif isinstance(value, _SEQUENCES):
        held += value
    elif is_array(value):
        return list(value.ravel().tolist())
    elif isinstance(value, CellType):
        return [] if value == CellType() else [value.cell_contents]
    elif isinstance(value, (MethodType, staticmethod, classmethod)):
        return [value.__func__, getattr(value, "__self__", None)]
    elif isinstance(value, BuiltinFunctionType):
        return [value.__self__]
    elif isinstance(value, functools.partial):
        return [value.func, value.args, value.keywords]
    elif isinstance(value, CACHE):
        return [value.__wrapped__]
    elif not is_learners(value) and not isinstance(value, (SimpleNamespace, screen.Namespace)):
        home = type(value).__module__.split(".")[0]
        if isinstance(value, (*_INERT, FunctionType)) or home in _INERT_MODULES:
            return []
        if type(value) is object:
            return []
        raise Opaque(type(value).__name__)
    if isinstance(value, FunctionType):
        held += [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
        held += value.__closure__ or ()
    elif is_learners(value):
        held += value.__bases__ if isinstance(value, type) else [type(value)]
    whole = names is None or dataclasses.is_dataclass(value)
    for name, part in attributes(value).items() if type(value) is not dict else ():
        if whole or unmangled(name) in (names or ()):
            held += [name, part]
    return held


def is_opaque(value: object) -> bool:
    try:
        _parts(value, ())
    except Opaque:
        return True
    return False


def fingerprint(
    values: Iterable[object], names: Collection[str], closed: Mapping[type, str] = {}
) -> tuple[Hashable, ...]:
    """Equal only for equal contents, however large or deep. Raises `Opaque` if it cannot tell.

    It knows the classes `closed` by their given names, and does not look into them.
    """
    numbers: dict[int, int] = {}
    queue, seen = list[Any](values), list[Any]()
    for value in queue:
        kind = type(value)
        if kind is str or kind is int or value is None:
            seen.append(value)
        elif kind in _PLAIN:
            seen.append((kind, value))
        elif id(value) in numbers:
            seen.append((numbers[id(value)],))
        elif kind is list:
            numbers[id(value)] = len(numbers)
            queue += value
            seen.append((list, len(value), None))
        elif kind.__module__ in ("numpy", "fractions") and not is_array(value):
            seen.append(repr((kind, value)))
        else:
            if kind is not tuple:
                numbers[id(value)] = len(numbers)
            before = len(queue)
            if not (isinstance(value, type) and value in closed):
                queue += _parts(value, names)
            identity = value if isinstance(value, (*_INERT, FunctionType)) else kind
            # A function may be freed, and its address given to another.
            code = id(value.__code__) if kind is FunctionType else 0
            name = closed.get(identity) if isinstance(identity, type) else None
            seen.append((name or id(identity), code, len(queue) - before))
    return tuple(seen)


def globals_named(names: Collection[str]) -> list[tuple[str, object]]:
    spaces = [vars(module) for module in source.modules.values()]
    return [(name, space[name]) for space in spaces for name in names if name in space]


def everything(
    roots: Iterable[object], names: Collection[str] | None = None, ignored: Iterable[object] = ()
) -> Iterator[Any]:
    """Each value that can be reached from `roots`, once."""
    queue, seen = list(roots), set(map(id, ignored))
    for value in queue:
        if type(value) not in _PLAIN and id(value) not in seen:
            seen.add(id(value))
            yield value
            try:
                queue += _parts(value, names)
            except Opaque:
                continue

"""What a learner's program holds: fingerprints of it, and copies to put back."""

import ast
import contextlib
import functools
import re
import sys
from collections import deque
from collections.abc import Collection, Hashable, Iterable
from enum import Enum
from types import BuiltinFunctionType, CellType, FunctionType, MethodType, ModuleType
from types import SimpleNamespace as Namespace
from typing import Any, NamedTuple, Optional

from ..run import program, source
from ..run.toolkits import tk
from ..run.toolkits.pygame import Rect

#: The attributes and global variables that count. None stands for all.
Names = Optional[Collection[str]]

_PLAIN = frozenset((str, int, float, bool, bytes, complex, type(None), type(...), range))
_CONTAINERS = (list, dict, set, deque, bytearray)
#: What `functools.cache` makes.
CACHE = type(functools.cache(len))
#: Things from these hold nothing which could steer a move.
_INERT = ("random", "logging", "typing", "re", "_io", "threading", "pathlib", "noughts_bot")
_VALUES = ("numpy", "fractions", "decimal", "datetime")
_EMPTY_CELL = CellType()


class Print(NamedTuple):
    #: Equal only for equal contents, in any run of the program. None if some cannot be seen, as
    #: with an iterator, or there are too many.
    key: Hashable
    #: Each thing in it that could be changed. Equal keys have theirs in the same order.
    holders: list[Any]


def is_learners(value: object) -> bool:
    """Whether it is a module or class of the learner's, or an object of such a class."""
    if isinstance(value, ModuleType):
        return "__source__" in vars(value)
    return (value if isinstance(value, type) else type(value)).__module__ in source.module_names


def is_array(value: object) -> bool:
    return type(value).__name__ == "ndarray"


def attributes(owner: object, names: Names = None) -> dict[str, Any]:
    """What an object, a class or a module holds itself, without Python's own attributes."""
    held = getattr(owner, "__dict__", None)
    if held is None:
        slots = (name for each in type(owner).__mro__ for name in vars(each).get("__slots__", ()))
        held = {name: getattr(owner, name) for name in slots if hasattr(owner, name)}
    if names is None:
        return {name: value for name, value in held.items() if not name.endswith("__")}
    return {name: value for name, value in held.items() if name in names}


def variables(names: Iterable[str]) -> frozenset[str]:
    """Those of the names that may stand for data, also as Python spells a private attribute."""
    index = source.index()
    classes = {n for n, found in index.definitions.items() if isinstance(found[0], ast.ClassDef)}
    data = {n for n in names if n in index.writes or n in classes or n not in index.definitions}
    private = [name for name in data if re.fullmatch(r"__.*[^_]", name)]
    return frozenset(data).union(f"_{kind}{name}" for name in private for kind in classes)


def roots(reach: source.Reach) -> list[object]:
    """The modules, and those of the functions in reach that hold variables of their own."""
    made = (each for f, each in program.world.functions.items() if f.node in reach.nodes)
    held = (each for each in made if each.__closure__ or each.__defaults__ or vars(each))
    return [*program.world.modules.values(), *held]


def _options(thing: tk.Thing) -> dict[str, object]:
    held = thing.__tk__.options.items()
    return {name: each for name, each in held if type(each) in _PLAIN or isinstance(each, tk.Thing)}


def _items(held: dict[str, object]) -> list[object]:
    return [(*held,), *held.values()]


def _parts(value: Any, names: Names) -> tuple[Any, Collection[object]]:
    """What kind of thing it is, and what it holds. The kind is None if that cannot be seen."""
    kind = type(value)
    if kind is FunctionType:
        if not source.holds(value.__code__):
            wrapped = vars(value).get("__wrapped__")
            return _parts(wrapped, names) if wrapped else (value.__qualname__, ())
        own = [value.__defaults__, value.__kwdefaults__, *(value.__closure__ or ())]
        return id(value.__code__), own + _items(attributes(value))
    if kind is CellType:
        return kind, [] if value == _EMPTY_CELL else [value.cell_contents]
    if kind in (MethodType, staticmethod, classmethod):
        return kind, [value.__func__, getattr(value, "__self__", None)]
    if kind is BuiltinFunctionType:
        return value.__name__, [value.__self__]
    if kind is functools.partial:
        return kind, [value.func, value.args, value.keywords]
    if kind is CACHE:
        return kind, [value.__wrapped__]
    if isinstance(value, Enum):
        return (kind.__qualname__, value.name), ()
    if isinstance(value, (ModuleType, type)):
        is_data = is_learners(value) and not (isinstance(value, type) and issubclass(value, Enum))
        bases = [each for each in getattr(value, "__bases__", ()) if is_learners(each)]
        return value.__name__, [*bases, *_items(attributes(value, names))] if is_data else ()
    if is_array(value):
        return kind, [value.shape, value.ravel().tolist()]
    held: list[object] = []
    if isinstance(value, dict):
        held += [[*value], [*value.values()]]
    elif isinstance(value, (*_CONTAINERS, tuple, frozenset, Rect)):
        held.extend(value)
    elif isinstance(value, tk.Thing):
        held += _items(_options(value))
    elif (package := kind.__module__.split(".")[0]) in _VALUES:
        return repr(value), ()
    elif not (is_learners(value) or kind in (Namespace, object, property) or package in _INERT):
        return None, ()
    if is_learners(value) or kind is Namespace:
        # A data class compares all of its fields, without naming them.
        is_whole = hasattr(kind, "__dataclass_fields__")
        held += [kind, *_items(attributes(value, None if is_whole else names))]
    return kind.__qualname__, held


def fingerprint(values: Iterable[object], names: Names, most: int = sys.maxsize) -> Print:
    numbers, is_clear = dict[int, int](), True
    queue, seen, holders = list[Any](values), list[Any](), list[Any]()
    for value in queue:
        kind = type(value)
        if kind in _PLAIN:
            seen.append(value)
        elif id(value) in numbers:
            seen.append((numbers[id(value)],))
        else:
            if kind is not tuple:
                numbers[id(value)] = len(holders)
                holders.append(value)
            if kind is not list and kind is not tuple:
                kind, value = _parts(value, names)
                is_clear &= kind is not None
            if _PLAIN.issuperset(map(type, value)):
                seen.append((kind, (*value,)))
                most -= len(value)
            else:
                seen.append((kind, len(value), None))
                queue += value
            if len(queue) > most:
                return Print(None, holders)
    return Print(tuple(seen) if is_clear else None, holders)


def contents(holder: Any, names: Names) -> Any:
    """A shallow copy of what one of a fingerprint's holders holds. None if that cannot change."""
    if isinstance(holder, _CONTAINERS):
        return dict(holder) if isinstance(holder, dict) else [*holder]
    if is_array(holder):
        return holder.tolist()
    if type(holder) is CellType:
        return None if holder == _EMPTY_CELL else [holder.cell_contents]
    if isinstance(holder, tk.Thing):
        return attributes(holder, names), _options(holder)
    if isinstance(holder, FunctionType) and source.holds(holder.__code__):
        return attributes(holder)
    is_own = is_learners(holder) and not isinstance(holder, (Enum, type(Enum)))
    return attributes(holder, names) if is_own or type(holder) is Namespace else None


def put_back(holder: Any, held: Any, names: Names) -> None:
    if isinstance(holder, _CONTAINERS):
        holder.clear()
        (holder.update if isinstance(holder, (dict, set)) else holder.extend)(held)
    elif is_array(holder):
        holder[...] = held
    elif type(holder) is CellType:
        holder.cell_contents = held[0]
    else:
        if isinstance(holder, tk.Thing):
            held, options = held
            holder.__tk__.options.update(options)
        now = attributes(holder, names)
        # The learner's own class may refuse a change, as a frozen data class does.
        base: Any = type if isinstance(holder, type) else object
        for name in now.keys() - held.keys():
            base.__delattr__(holder, name)
        for name in (name for name in held if now.get(name, now) is not held[name]):
            base.__setattr__(holder, name, held[name])


class Snapshot:
    """All that some code can read, as it is now: to tell whether it changes, and to put it back."""

    def __init__(self, values: Iterable[object], names: Names) -> None:
        self._names, (key, holders) = names, fingerprint(values, names)
        self.is_clear = key is not None
        self.caches = [each for each in holders if type(each) is CACHE]
        pairs = ((each, contents(each, names)) for each in holders)
        self.held = [(holder, held) for holder, held in pairs if held is not None]

    def restore(self) -> bool:
        """Returns whether anything had changed."""
        has_changed = False
        for holder, held in self.held:
            # Values that are no longer the same objects are compared, and may refuse to be.
            with contextlib.suppress(Exception):
                if contents(holder, self._names) == held:
                    continue
            put_back(holder, held, self._names)
            has_changed = True
        return has_changed

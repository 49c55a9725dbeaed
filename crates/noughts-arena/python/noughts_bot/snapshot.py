"""A program's state at one moment: to put it back, and to tell whether it has changed."""

from __future__ import annotations

import copy
import functools
from collections import deque
from collections.abc import Callable, Collection, Iterable
from enum import Enum
from types import CellType, SimpleNamespace
from typing import Any

from . import purity, screen, source
from .state import CACHE, attributes, everything, is_array, is_learners, is_opaque

_UNSET = object()


class Snapshot:
    """Puts every list, dict and object that the program holds back as it is now, in place."""

    def __init__(self, roots: Iterable[object], *, alone: bool = False) -> None:
        """`alone` keeps only what `roots` hold, and not the rest of the program."""
        self._steps: list[Callable[[], object]] = []
        modules = source.modules.values()
        held = [value for module in modules for value in attributes(module).values()]
        rest = [] if alone else [*modules, screen.widgets, *screen.widgets]
        for value in (*rest, *everything([*roots, *([] if alone else held)])):
            self._keep(value)

    def _keep(self, value: Any) -> None:
        steps, partial = self._steps, functools.partial
        if isinstance(value, (dict, set)):
            steps += [value.clear, partial(value.update, value.copy())]
        elif isinstance(value, (list, deque, bytearray)):
            steps += [value.clear, partial(value.extend, list(value))]
        elif is_array(value):
            steps.append(partial(value.__setitem__, ..., value.copy()))
        elif isinstance(value, CellType) and value != CellType():
            steps.append(partial(setattr, value, "cell_contents", value.cell_contents))
        elif isinstance(value, CACHE) and not purity.is_transparent(value):
            steps.append(value.cache_clear)
        if isinstance(value, screen.Widget):
            self._keep(value._options)
        is_holder = isinstance(value, (SimpleNamespace, screen.Namespace, screen.Widget))
        if isinstance(value, Enum) or not (
            is_holder or is_learners(value) or any(value is m for m in source.modules.values())
        ):
            return
        if isinstance(getattr(value, "__dict__", None), dict):
            space, before = vars(value), vars(value).copy()
            steps.append(partial(_put_back, space, before))
        elif not (isinstance(value, type) and issubclass(value, Enum)):
            held = attributes(value).items()
            setter = type.__setattr__ if isinstance(value, type) else object.__setattr__
            steps += [
                partial(setter, value, name, part) for name, part in held if not callable(part)
            ]

    def restore(self) -> None:
        for step in self._steps:
            step()


def _put_back(space: dict[str, object], before: dict[str, object]) -> None:
    space.update(before)
    if len(space) > len(before):
        for name in space.keys() - before.keys():
            del space[name]


class Watch:
    """Tells whether anything differs from now, among all that can be read by these `names`."""

    def __init__(
        self, roots: Iterable[object], names: Collection[str], ignored: list[tuple[object, str]]
    ) -> None:
        """`ignored` holds owners and their attributes, which may change, contents and all."""
        contents = everything([getattr(owner, name, None) for owner, name in ignored])
        boards = [each for each in contents if not isinstance(each, (type, Enum))]
        #: Each value that can be read.
        self.values = list(everything(roots, names, ignored=boards))
        #: The kind of a value whose changes cannot be seen, such as an iterator.
        self.opaque = next((type(each).__name__ for each in self.values if is_opaque(each)), None)
        kinds = (list, dict, set, deque, bytearray)
        self._containers = [each for each in self.values if isinstance(each, kinds)]
        self._copies = list(map(copy.copy, self._containers))
        self._arrays = [(each, each.tolist()) for each in self.values if is_array(each)]

        written = [name for name in names if name in source.index().writes]
        holders = (SimpleNamespace, screen.Namespace)
        owners = [each for each in self.values if is_learners(each) or isinstance(each, holders)]
        slots = [
            (owner, f"_{type(owner).__name__}{name}" if name.startswith("__") else name)
            for owner in (*owners, *source.modules.values())
            for name in written
            if not isinstance(getattr(type(owner), name, None), property)
        ]
        slots += [(each, "cell_contents") for each in self.values if isinstance(each, CellType)]
        skipped = {(id(owner), name) for owner, name in ignored}
        self._slots = [(owner, name) for owner, name in slots if (id(owner), name) not in skipped]
        self._held = self._read_slots()

    def _read_slots(self) -> list[object]:
        return [
            _UNSET if isinstance(owner, CellType) and owner == CellType() else _held(owner, name)
            for owner, name in self._slots
        ]

    def has_changed(self) -> bool:
        try:
            if self._containers != self._copies or self._read_slots() != self._held:
                return True
        except Exception:
            # Only values that are no longer the same objects are compared, and may refuse to be.
            return True
        return any(array.tolist() != before for array, before in self._arrays)


def _held(owner: object, name: str) -> object:
    return (
        vars(owner).get(name, _UNSET)
        if isinstance(owner, screen.Widget)
        else getattr(owner, name, _UNSET)
    )

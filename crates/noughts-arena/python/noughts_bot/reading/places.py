"""Where a program keeps things: global variables, attributes, and the variables of closures."""

from __future__ import annotations

import ast
import dataclasses
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from types import FunctionType, SimpleNamespace
from typing import Any

from .. import screen, source, state
from .expressions import UNSET

_DEEPEST = 3


@dataclass(eq=False)
class Place:
    owner: Any
    attribute: str
    #: What the program calls it, and the way to it from the top.
    name: str
    path: str

    @property
    def is_widget(self) -> bool:
        """Whether it is the value of a widget, or of one of tkinter's variables."""
        return isinstance(self.owner, screen.Widget) and self.attribute == "value"

    @property
    def parts(self) -> tuple[Place, ...]:
        """The variables that it stands for."""
        return (self,)

    def get(self) -> Any:
        if self.is_widget:
            return self.owner.get()
        try:
            held = state.attributes(self.owner) if isinstance(self.owner, screen.Widget) else None
            return getattr(self.owner, self.attribute) if held is None else held[self.attribute]
        except (AttributeError, KeyError, ValueError):
            return UNSET

    def set(self, value: object) -> None:
        if self.is_widget:
            self.owner.set(value)
        elif dataclasses.is_dataclass(type(self.owner)):
            # It may be frozen.
            object.__setattr__(self.owner, self.attribute, value)
        else:
            setattr(self.owner, self.attribute, value)


@dataclass(eq=False)
class Spread(Place):
    """A variable for each cell or for each row, as one list."""

    cells: tuple[Place, ...] = ()

    @property
    def parts(self) -> tuple[Place, ...]:
        return self.cells

    def get(self) -> Any:
        return [each.get() for each in self.cells]

    def set(self, value: Any) -> None:
        for each, part in zip(self.cells, value):
            each.set(part)


def _joined(held: list[Place]) -> list[Place]:
    """Joins variables such as b1 to b9, cell00 to cell22, a1 to c3 or row1 to row3."""
    groups = defaultdict(list)
    for place in held:
        stem = re.sub(r"^[abc](?=[123]$)|\d", "#", place.name)
        groups[stem].append(place)
        if stem == "##" and place.name[0].isalpha():
            groups[place.name[0] + "#"].append(place)
    for stem, group in groups.items():
        values = [each.get() for each in group]
        is_cells = len(values) == 9 and all(
            isinstance(v, (screen.Widget, str, int)) for v in values
        )
        is_rows = [isinstance(v, list) and len(v) for v in values] == [3, 3, 3]
        if "#" in stem and (is_cells or is_rows):
            path = f"({', '.join(each.path for each in group)})"
            joined = Spread(None, "", stem, path, tuple(group))
            held = [joined, *(each for each in held if each not in group)]
    return held


def is_object(value: object) -> bool:
    """Whether its attributes are the program's own."""
    is_made = state.is_learners(value) and not isinstance(value, (type, FunctionType))
    is_made = is_made and not hasattr(type(value), "__members__")
    return is_made or isinstance(value, (SimpleNamespace, screen.Namespace))


def _is_global(target: ast.AST, name: str) -> bool:
    """Whether a name that is assigned to belongs to the module, and to no class or closure."""
    scopes = (
        each
        for each in source.parents(target)
        if isinstance(each, (ast.ClassDef, *source.FUNCTIONS))
    )
    scope = next(scopes, None)
    return not scope or any(isinstance(n, ast.Global) and name in n.names for n in ast.walk(scope))


def _is_set_on(owner: object, name: str) -> bool:
    """Whether the text sets this attribute or variable of `owner` somewhere."""
    for write in source.index().writes.get(name, ()):
        if hasattr(write.target, "id"):
            is_here = source.namespace(write.target) is getattr(owner, "__dict__", None)
            if is_here and _is_global(write.target, name):
                return True
        elif source.name_of(getattr(write.target, "value", None)) == "self":
            classes = {source.name_of(each) for each in source.parents(write.target)}
            if any(kind.__name__ in classes for kind in type(owner).__mro__):
                return True
    return False


def _held(owner: Any, path: str, names: Collection[str]) -> Iterator[Place]:
    if isinstance(owner, FunctionType):
        for name, cell in state.cells(owner).items():
            yield Place(cell, "cell_contents", name, name)
        return
    kinds = [kind for kind in type(owner).__mro__ if state.is_learners(kind)]
    has = {state.unmangled(key): key for each in (owner, *kinds) for key in state.attributes(each)}
    for name in sorted(names):
        key = has.get(name, name)
        code = (property, cached_property, FunctionType)
        is_code = isinstance(getattr(type(owner), key, None), code)
        if (name in has or _is_set_on(owner, name)) and not is_code:
            yield Place(owner, key, name, f"{path}.{key}" if path else key)


def reachable(roots: dict[str, Any], names: Collection[str]) -> list[Place]:
    """The places with these `names`, in the learner's modules and in the objects `roots`."""
    queue = [(module, "", 0) for module in source.modules.values()]
    queue += [(root, path, 0) for path, root in roots.items()]
    seen: set[int] = set()
    places = []
    for owner, path, depth in queue:
        if id(owner) in seen or depth > _DEEPEST:
            continue
        seen.add(id(owner))
        for place in _joined(list(_held(owner, path, names))):
            value = place.get()
            if is_object(value) or (isinstance(value, FunctionType) and state.is_learners(value)):
                queue.append((value, place.path, depth + 1))
            elif isinstance(value, screen.Widget) and "get" in names:
                places.append(Place(value, "value", place.name, place.path))
            elif isinstance(value, screen._Module):
                queue.append((value.session_state, f"{place.path}.session_state", depth + 1))
            elif not callable(value) and type(value).__name__ != "module":
                places.append(place)
    return places

"""What a class's constructor may be given: by the program's calls, then by use, then by name."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Iterator
from enum import Enum
from typing import Any

from .. import screen, source, state
from . import names, usage
from .expressions import UNSET, calls_to, passed, value_of


def classes() -> list[type]:
    held = (value for m in source.modules.values() for value in state.attributes(m).values())
    kinds = (kind for kind in held if isinstance(kind, type) and state.is_learners(kind))
    return [kind for kind in dict.fromkeys(kinds) if not issubclass(kind, BaseException)]


def _strength(kind: type) -> tuple[bool, bool, int]:
    """Among classes that fit as well: the strongest level by its name, then the most derived."""
    return kind.__name__ in names.STRONG, kind.__name__ not in names.WEAK, len(kind.__mro__)


class Constructor:
    def __init__(self, kind: type) -> None:
        self.kind = kind
        order = [each.__name__ for each in kind.__mro__]
        nodes = source.index().definitions
        methods = (node for name in ("__init__", "__post_init__") for node in nodes.get(name, ()))
        #: The text of its own and of those that it inherits.
        self._nodes = [node for node in methods if source.name_of(source.parent(node)) in order]
        try:
            taken = list(inspect.signature(kind.__init__).parameters.values())[1:]  # type: ignore[misc]
        except (TypeError, ValueError):
            taken = []
        #: The parameters that have no default.
        self.needs = [p for p in taken if p.default is p.empty and p.kind < p.VAR_POSITIONAL]

    def _passed(self, parameter: inspect.Parameter) -> Iterator[ast.expr]:
        number = self.needs.index(parameter)
        given = (passed(call, number, parameter.name) for call in calls_to(self.kind.__name__))
        return filter(None, given)

    def written(self, parameter: inspect.Parameter) -> Any:
        """What the program itself passes, or `UNSET`."""
        values = map(value_of, self._passed(parameter))
        return next((value for value in values if value is not UNSET), UNSET)

    def class_for(self, parameter: inspect.Parameter) -> type | None:
        """The class that has the most of what is used on the argument, or that is named for it."""
        name, hint = parameter.name, parameter.annotation
        used = {attribute for node in self._nodes for attribute in usage.attributes(node, name)}
        made = {source.name_of(getattr(each, "func", None)) for each in self._passed(parameter)}
        made.add(getattr(hint, "__name__", str(hint).strip("'\"")))
        word = name.replace("_", "").lower()

        def fit(kind: type) -> tuple[bool, int, bool]:
            is_named = len(word) > 2 and word in kind.__name__.lower() and bool(used)
            return (
                any(each.__name__ in made for each in kind.__mro__),
                len(used & usage.offered_by(kind) - usage.BUILT_IN),
                is_named or word == kind.__name__.lower(),
            )

        fitting = [kind for kind in classes() if kind is not self.kind and any(fit(kind))]
        return max(fitting, key=lambda kind: (fit(kind), _strength(kind)), default=None)

    def set_from(self, arguments: set[str]) -> set[str]:
        """The attributes that it may work out from these arguments."""
        found = set(arguments)
        for statement in (each for node in self._nodes for each in getattr(node, "body", ())):
            words = [n for n in ast.walk(statement) if isinstance(n, (ast.Name, ast.Attribute))]
            if found & {source.name_of(each) for each in words if isinstance(each.ctx, ast.Load)}:
                found |= {source.name_of(each) for each in words if isinstance(each.ctx, ast.Store)}
        return found


def member(kind: type[Enum]) -> Enum:
    """The strongest level, or else the side that goes second."""
    members = [each for each in kind if each.name not in names.BLANK] or list(kind)
    return max(reversed(members), key=lambda each: each.name in names.STRONG)


def by_name(name: str) -> Any:
    """What an argument with this name usually is, or `UNSET`."""
    if name in names.WINDOW:
        return screen.Widget()
    if any(write.change is source.Change.STEP for write in source.index().writes.get(name, ())):
        return 0
    if names.is_side(name):
        marks = ("X", "x", 1) if name in names.HUMAN else ("O", "o", 2)
        named = (vars(m)[marks[0]] for m in source.modules.values() if marks[0] in vars(m))
        written = (mark for mark in marks if mark in source.index().constants)
        return next(named, None) or next(written, marks[0])
    if name in names.LENGTH:
        return 3
    if name in names.BOARD:
        # The board is set before each move in any case.
        return None
    if name in names.CHATTER:
        return False
    return "Computer" if name == "name" else UNSET

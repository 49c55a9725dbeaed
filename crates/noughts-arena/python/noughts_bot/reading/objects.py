"""The objects that a program has made, and those that it would make once its game began."""

from __future__ import annotations

import ast
import functools
import itertools
import re
from collections.abc import Callable
from enum import Enum
from operator import methodcaller
from pathlib import Path
from types import ModuleType
from typing import Any

from .. import guard, link, parse, screen, source, state
from ..loader import Loader, Unloadable
from ..stop import Stop, Why
from . import names, places
from .expressions import UNSET, calls_to, parameters, passed, value_of

_SET_UP_LIMIT = 3.0
_MOST_SIBLINGS = 30
_SIBLINGS_LOADED = 2
#: What is tried for an argument of which nothing is known.
_GUESSES = (None, 300, screen.Widget())


class Objects:
    def __init__(self, loader: Loader, module: ModuleType) -> None:
        self._loader, self._module = loader, module
        #: One object of each of the learner's classes, by the way to it.
        self.by_path: dict[str, Any] = {}
        #: For each object, the attributes whose values come of a guess.
        self.guessed: dict[str, set[str]] = {}

    def complete(self) -> None:
        for _ in range(_SIBLINGS_LOADED):
            self._load_missing_classes()
        self._find_objects()
        self._make_objects()
        self._set_up_boards()

    def _load_missing_classes(self) -> None:
        """A player is often handed a game whose class is in a file that it never imports."""
        index = source.index()
        builtin = {name for kind in (list, dict, str, set, screen.Widget) for name in dir(kind)}
        missing = {
            name
            for name, uses in index.uses.items()
            if name not in builtin and name not in index.definitions and name not in index.writes
            if any(source.is_local(getattr(use, "value", use)) for use in uses)
        }
        siblings = sorted(self._loader.path.parent.glob("*.py")) if missing else []

        def offered(path: Path) -> int:
            try:
                classes = [each for each in parse.tree(path).body if isinstance(each, ast.ClassDef)]
            except (SyntaxError, ValueError, OSError):
                return 0
            nodes = (node for each in classes for node in ast.walk(each))
            defined = (
                n
                for n in nodes
                if isinstance(n, ast.FunctionDef) or isinstance(getattr(n, "ctx", None), ast.Store)
            )
            return len(missing & set(map(source.name_of, defined)))

        offers = {path: offered(path) for path in siblings[:_MOST_SIBLINGS]}
        best = max(offers, key=offers.__getitem__, default=None)
        if best and offers[best]:
            try:
                self._loader.load_beside(best)
            except Unloadable as error:
                self._loader.notes.append(f"{best.name} was skipped: {error}")

    def _has(self, kind: type) -> bool:
        return any(type(each) is kind for each in self.by_path.values())

    def _find_objects(self) -> None:
        spaces = [*map(state.attributes, source.modules.values()), self._loader.variables]
        queue = [item for space in spaces for item in space.items()]
        commands = (widget._options.get("command") for widget in screen.widgets)
        queue += [("self", getattr(command, "__self__", None)) for command in commands]
        for path, value in queue:
            if places.is_object(value) and not self._has(type(value)):
                path = type(value).__name__.lower() if path.endswith("self") else path
                self.by_path[path] = value
                queue += [
                    (f"{path}.{name}", each) for name, each in state.attributes(value).items()
                ]

    def _try(self, key: str, work: Callable[[], object]) -> BaseException | None:
        try:
            if link.step(key):
                guard.run(work, _SET_UP_LIMIT, wait=1, harmless=True)
        except BaseException as error:
            return error
        return None

    def _make_objects(self) -> None:
        held = (value for m in source.modules.values() for value in state.attributes(m).values())
        kinds = [kind for kind in held if isinstance(kind, type) and state.is_learners(kind)]
        kinds = [
            kind for kind in dict.fromkeys(kinds) if not issubclass(kind, (Enum, BaseException))
        ]
        # An object that needs no other comes first, since it may be what another needs.
        for kind in sorted(kinds, key=lambda kind: len(self._needs(kind))):
            if not self._has(kind) and kind.__name__ not in names.ADVICE:
                self._make(kind)
                self._find_objects()

    def _needs(self, kind: type) -> list[tuple[str, ast.expr | None]]:
        for each in kind.__mro__:
            for node in source.index().definitions.get("__init__", ()):
                if source.name_of(source.parent(node)) == each.__name__:
                    return parameters(node, bound=True)  # type: ignore[arg-type]
        return []

    def _argument(self, kind: type, number: int, name: str) -> Any:
        given = (value_of(passed(call, number, name)) for call in calls_to(kind.__name__))
        others = [o for o in self.by_path.values() if name.lower() in type(o).__name__.lower()]
        others.sort(key=lambda other: -len(type(other).__mro__))
        for value in itertools.chain(given, others):
            if value is not UNSET:
                return value
        if name in names.WINDOW:
            return screen.Widget()
        if any(write.change is source.Change.STEP for write in source.index().writes.get(name, ())):
            return 0
        if names.is_side(name):
            marks = ("X", "x", 1) if name in names.HUMAN else ("O", "o", 2)
            named = (vars(m)[marks[0]] for m in source.modules.values() if marks[0] in vars(m))
            written = (mark for mark in marks if mark in source.index().constants)
            return next(itertools.chain(named, written), marks[0])
        if name in names.LENGTH:
            return 3
        if name in names.BOARD:
            # The board is set before each move in any case.
            return None
        return "Computer" if name == "name" else UNSET

    def _make(self, kind: type) -> None:
        path = kind.__name__.lower()
        needed = [name for name, default in self._needs(kind) if default is None]
        known = {name: self._argument(kind, number, name) for number, name in enumerate(needed)}
        unknown = {name for name, value in known.items() if value is UNSET}

        def make(guess: object) -> None:
            guesses = {name: 9 if name in names.DEPTH else guess for name in unknown}
            # A window's constructor may never return, and the object is wanted all the same.
            made = self.by_path[path] = kind.__new__(kind)  # type: ignore[call-overload]
            made.__init__(*{**known, **guesses}.values())

        self.guessed[path] = _set_from(unknown, kind)
        guard.keyboard = _size_of_board()
        try:
            for guess in _GUESSES if unknown else _GUESSES[:1]:
                error = self._try(f"make {kind.__name__}", functools.partial(make, guess))
                if not isinstance(error, Exception):
                    return
            self.by_path.pop(path, None)
        finally:
            guard.keyboard = None

    def _set_up_boards(self) -> None:
        """A program that was stopped at its menu has yet to make its board."""
        for owner in (self._module, *self.by_path.values()):
            for name, nodes in list(source.index().definitions.items()):
                node = nodes[-1]
                if name not in names.SET_UP or not isinstance(node, ast.FunctionDef):
                    continue
                needs = [d for _, d in parameters(node, bound=owner is not self._module) if not d]
                made = (
                    source.name_of(write.target)
                    for writes in source.index().writes.values()
                    for write in writes
                    if source.function_of(write.target) is node
                )
                is_missing = any(
                    (each in names.BOARD or re.search("button|btn|square", each))
                    and _is_blank(state.attributes(owner).get(each))
                    for each in made
                )
                if is_missing and not needs:
                    self._try(f"set up {name}", functools.partial(methodcaller(name), owner))


def _size_of_board() -> Callable[[str], str]:
    """A keyboard that answers one question, if it is how large the board is to be."""
    answers = ["3"]

    def answer(prompt: str) -> str:
        if answers and prompt in names.LENGTH:
            return answers.pop()
        raise Stop(Why.INPUT, "it asks for input")

    return answer


def _set_from(arguments: set[str], kind: type) -> set[str]:
    """The attributes that a constructor may work out from these arguments."""
    classes = {each.__name__ for each in kind.__mro__}
    bodies = [
        node
        for node in source.index().definitions.get("__init__", ())
        if source.name_of(source.parent(node)) in classes
    ]
    found = set(arguments)
    for statement in (each for node in bodies for each in getattr(node, "body", ())):
        words = [
            each for each in ast.walk(statement) if isinstance(each, (ast.Name, ast.Attribute))
        ]
        if found & {source.name_of(each) for each in words if isinstance(each.ctx, ast.Load)}:
            found |= {source.name_of(each) for each in words if isinstance(each.ctx, ast.Store)}
    return found


def _is_blank(value: object) -> bool:
    """Whether a variable has yet to be given its board."""
    if not isinstance(value, (list, dict)):
        return value is None
    return not value

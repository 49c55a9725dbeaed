"""The objects that a program has made, and those that it would make once its game began."""

from __future__ import annotations

import ast
import functools
import inspect
import re
from collections.abc import Callable
from enum import Enum
from operator import methodcaller
from types import ModuleType
from typing import Any

from .. import guard, link, screen, source, state
from ..loader import Loader
from . import constructors, names, person, places, siblings
from .constructors import Constructor
from .expressions import UNSET, calls_to, parameters, passed, value_of

_SET_UP_LIMIT = 1.5
_PLAYERS = 2
#: What is tried for an argument of which nothing is known.
_GUESSES = (None, 3, screen.Widget())


class Objects:
    def __init__(self, loader: Loader, module: ModuleType) -> None:
        self._loader, self._module = loader, module
        #: One object of each of the learner's classes, by the way to it.
        self.by_path: dict[str, Any] = {}
        #: For each class, the attributes whose values come of a guess.
        self.guessed: dict[type, set[str]] = {}
        self._tried: set[type] = set()

    def complete(self) -> None:
        siblings.load_missing_classes(self._loader)
        siblings.read_callers(self._loader.path)
        self._find_objects()
        self._set_up_boards()
        kinds = [kind for kind in constructors.classes() if not issubclass(kind, Enum)]
        # An object that needs no other comes first, since it may make the others itself.
        for kind in sorted(kinds, key=lambda kind: len(Constructor(kind).needs)):
            if kind.__name__ not in names.ADVICE:
                self._one_of(kind)
        self._set_up_boards()

    def _held(self, kind: type) -> Any:
        return next((each for each in self.by_path.values() if type(each) is kind), UNSET)

    def _find_objects(self) -> None:
        spaces = [*map(state.attributes, source.modules.values()), self._loader.variables]
        queue = [item for space in spaces for item in space.items()]
        commands = (widget._options.get("command") for widget in screen.widgets)
        queue += [("self", getattr(command, "__self__", None)) for command in commands]
        for path, value in queue:
            if places.is_object(value) and self._held(type(value)) is UNSET:
                path = type(value).__name__.lower() if path.endswith("self") else path
                self.by_path[path] = value
                queue += [
                    (f"{path}.{name}", each) for name, each in state.attributes(value).items()
                ]
            elif type(value) in (list, tuple, dict) and len(value) == _PLAYERS:
                items = value.items() if isinstance(value, dict) else enumerate(value)
                queue += [(f"{path}[{key!r}]", v) for key, v in items if places.is_object(v)]

    def _one_of(self, kind: type) -> Any:
        """The program's object of this class, else a new one, else `UNSET`."""
        if issubclass(kind, Enum):
            return constructors.member(kind)
        if self._held(kind) is UNSET and kind not in self._tried:
            self._tried.add(kind)
            self._make(kind)
            self._find_objects()
        return self._held(kind)

    def _argument(self, constructor: Constructor, parameter: inspect.Parameter) -> Any:
        value = constructor.written(parameter)
        if value is UNSET and (kind := constructor.class_for(parameter)):
            value = self._one_of(kind)
        return constructors.by_name(parameter.name) if value is UNSET else value

    def _make(self, kind: type) -> None:
        constructor, path = Constructor(kind), kind.__name__.lower()
        path += "_" * (path in self.by_path)
        try:
            # Its collaborators may need it in turn. And a window's constructor may never return.
            made = self.by_path[path] = kind.__new__(kind)  # type: ignore[call-overload]
        except Exception:
            return
        known = {each.name: self._argument(constructor, each) for each in constructor.needs}
        unknown = {name for name, value in known.items() if value is UNSET}
        helpers = [value for value in known.values() if places.is_object(value)]
        # One object cannot be both of the players.
        twice = {name for name, value in known.items() if sum(value is h for h in helpers) > 1}
        inherited = (self.guessed.get(type(each), ()) for each in helpers)
        self.guessed[kind] = constructor.set_from(unknown | twice).union(*inherited)
        tries = [{n: 9 if n in names.DEPTH else guess for n in unknown} for guess in _GUESSES]
        # A mark that is no letter is most often a number.
        letters = [name for name, value in known.items() if repr(value).upper() in ("'O'", "'X'")]
        tries += [{**tries[0], **dict.fromkeys(letters, 2)}]
        for guesses in (each for at, each in enumerate(tries) if each not in tries[:at]):
            start = functools.partial(made.__init__, *{**known, **guesses}.values())
            if not isinstance(_try(f"make {kind.__name__}", start), Exception):
                return
        del self.by_path[path]

    def _set_up_boards(self) -> None:
        """A program that was stopped at its menu has yet to make its board."""
        functions = [nodes[-1] for nodes in source.index().definitions.values()]
        functions.sort(key=lambda node: source.name_of(node) not in names.SET_UP)
        for owner in (self._module, *self.by_path.values()):
            for node in functions:
                is_own = hasattr(
                    owner if owner is self._module else type(owner), source.name_of(node)
                )
                if is_own and isinstance(node, ast.FunctionDef) and _makes_board(node, owner):
                    given = _arguments(node, bound=owner is not self._module)
                    call = methodcaller(node.name, *given)
                    if all(each is not UNSET for each in given):
                        _try(f"set up {node.name}", functools.partial(call, owner))
        self._find_objects()


def _try(key: str, work: Callable[[], object]) -> BaseException | None:
    try:
        with person.at_keyboard():
            if link.step(key):
                guard.run(work, _SET_UP_LIMIT, wait=1, harmless=True)
    except BaseException as error:
        return error
    return None


def _makes_board(function: ast.FunctionDef, owner: object) -> bool:
    """Whether it fills in a board, or the buttons for one, which `owner` has yet to be given."""
    writes = (write for found in source.index().writes.values() for write in found)
    for write in (each for each in writes if source.function_of(each.target) is function):
        name = source.name_of(write.target)
        is_buttons = bool(re.search("(?i)button|btn|square|boton|bouton|botoes", name))
        is_likely = function.name in names.SET_UP and (is_buttons or name in names.BOARD)
        is_filled = is_buttons or write.change in (source.Change.ITEM, source.Change.ADD)
        is_made = is_likely or (is_filled and _makes_widgets(function))
        if is_made and function.name != "__init__" and _is_blank(state.attributes(owner).get(name)):
            return True
    return False


def _makes_widgets(function: ast.AST) -> bool:
    return any(name.endswith("Button") for name in source.reads(function))


def _arguments(function: ast.FunctionDef, *, bound: bool) -> list[Any]:
    """What the program passes, in the call that most looks like a game against the computer."""
    needed = [name for name, default in parameters(function, bound=bound) if not default]
    found = []
    for number, name in enumerate(needed):
        given = (value_of(passed(call, number, name)) for call in calls_to(function.name))
        values = [each for each in given if each is not UNSET] or [constructors.by_name(name)]
        found.append(max(values, key=lambda v: (str(v) in names.STRONG, str(v) in names.COMPUTER)))
    return found


def _is_blank(value: object) -> bool:
    """Whether a variable has yet to be given its board."""
    if isinstance(value, (list, dict)):
        return all(map(_is_blank, value.values() if isinstance(value, dict) else value))
    return value is None

"""Remembers the results of a recursive search, so that a plain minimax is soon covered.

A result is kept only if the call threw no dice, touched no widget, and left all that the strategy
can read as it was. Another call from an equal state would then do just the same.
"""

from __future__ import annotations

import ast
import contextlib
import copy
from collections.abc import Callable, Hashable, Iterable, Iterator
from enum import Enum
from types import FunctionType
from typing import Any

from . import purity, screen, source, state
from .dice import dice
from .reading.calls import is_search

#: A search that has made fewer calls than this is quick enough as it is.
_WARM_UP = 2000
#: A search whose results cannot be kept, or never come again, is left alone after this many tries.
_MOST_IN_VAIN = 2000
#: Or at once, if it reads this many values, as it does with a table of its own.
_LONGEST_KEY = 1000
_MOST_KEPT = 200_000
_VALUES = (int, float, str, type(None), Enum)


def _outside() -> tuple[int, ...]:
    return dice.throws, screen.reads, screen.changes, screen.guesses


def _is_fresh(result: object, held: list[object]) -> bool:
    """Whether it is plain data of its own, for which a copy will do."""
    if isinstance(result, _VALUES):
        return True
    parts = list(state.everything([result]))
    if not all(type(each) in (tuple, list, dict) or isinstance(each, Enum) for each in parts):
        return False
    changeable = {id(each) for each in parts if isinstance(each, (list, dict))}
    return not changeable or changeable.isdisjoint(map(id, state.everything(held)))


def _names(searches: list[ast.AST], read: Iterable[str]) -> frozenset[str]:
    """What the searches may read, and what they may write for the rest of the strategy to read."""
    inside = {node for each in searches for node in source.reach(each).nodes}
    written = {
        name
        for name in read
        for write in source.index().writes.get(name, ())
        if not inside.isdisjoint(source.parents(write.target))
        if source.name_of(source.function_of(write.target)) != "__init__"
    }
    return frozenset(written.union(*(source.reach(each).names for each in searches)))


class Memo:
    def __init__(
        self, functions: Iterable[ast.AST], read: Iterable[str], kept: dict[Hashable, Any]
    ) -> None:
        """For the searches among `functions`, in a strategy that reads the names `read`."""
        nodes = [n for n in functions if is_search(n) and not purity.throws_dice(source.reach(n))]
        self._names, self._kept = _names(nodes, read), kept
        # The first call always runs, so that the search is seen at work.
        self._calls, self._in_vain = _WARM_UP - 2 if kept else 0, 0
        #: Each search's module or class, its name, itself, and what stands in for it.
        self._searches: list[tuple[object, str, object, object]] = []
        for node in nodes:
            self._add(node)
        spaces: list[Any] = [vars(module) for module in source.modules.values()]
        held = ((f"{s['__name__']}.{name}", each) for s in spaces for name, each in s.items())
        #: Their attributes are read as variables, which is quicker than by way of each object.
        self._classes = {
            each: name for name, each in held if isinstance(each, type) and state.is_learners(each)
        }
        spaces += map(vars, self._classes)
        self._variables = [
            (space, name)
            for space in spaces
            for name in {*space, *self._names}
            if state.unmangled(name) in self._names
            if name in source.index().writes or not _is_fixed(space.get(name, len))
        ]
        self._defaults = [each for _, _, each, _ in self._searches if not _is_fixed(each)]

    def _add(self, node: ast.AST) -> None:
        name, space, above = source.name_of(node), source.namespace(node), source.parent(node)
        module = source.modules[str(space["__name__"])]
        owner = space.get(above.name) if isinstance(above, ast.ClassDef) else module
        held: Any = getattr(owner, "__dict__", {}).get(name)
        function = getattr(held, "__func__", held)
        if isinstance(function, FunctionType) and function.__name__ == name:
            wrapper = self._remembering(function)
            stand_in = wrapper if held is function else type(held)(wrapper)
            self._searches.append((owner, name, held, stand_in))

    def _remembering(self, function: FunctionType) -> Callable[..., Any]:
        def search(*arguments: object, **keywords: object) -> Any:
            self._calls += 1
            if self._calls < _WARM_UP or self._in_vain > _MOST_IN_VAIN:
                return function(*arguments, **keywords)
            given = [id(function.__code__), len(arguments), *arguments, *keywords.items()]
            key = self._key(given)
            if key in self._kept:
                self._in_vain = 0
                return copy.deepcopy(self._kept[key])
            calls, outside = self._calls, _outside()
            result = function(*arguments, **keywords)
            self._in_vain += 1
            # The end of a game is as quick to work out again.
            is_worth_it = self._calls > calls and len(self._kept) < _MOST_KEPT
            is_pure = key and is_worth_it and _outside() == outside and self._key(given) == key
            if is_pure and _is_fresh(result, self._held(given)):
                self._kept[key] = copy.deepcopy(result)
            return result

        return search

    def _held(self, given: list[object]) -> list[object]:
        variables = [space.get(name, ...) for space, name in self._variables]
        return [*given, *self._defaults, *variables]

    def _key(self, given: list[object]) -> Hashable:
        try:
            key = state.fingerprint(self._held(given), self._names, self._classes)
        except state.Opaque:
            return None
        self._in_vain += _MOST_IN_VAIN * (len(key) > _LONGEST_KEY)
        return key

    @contextlib.contextmanager
    def in_use(self) -> Iterator[None]:
        searches = self._searches if self._in_vain <= _MOST_IN_VAIN else []
        for owner, name, _, stand_in in searches:
            setattr(owner, name, stand_in)
        try:
            yield
        finally:
            for owner, name, held, _ in searches:
                setattr(owner, name, held)


def _is_fixed(value: object) -> bool:
    """Whether it is a class, or code that holds nothing which could change."""
    value = (
        getattr(value, "__func__", value)
        if isinstance(value, (staticmethod, classmethod))
        else value
    )
    if isinstance(value, FunctionType):
        return all(isinstance(each, FunctionType) for each in state.everything([value]))
    return isinstance(value, type) or state.is_code(value)

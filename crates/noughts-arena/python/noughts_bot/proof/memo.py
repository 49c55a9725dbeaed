"""Remembers what a recursive search does, so that a plain minimax is soon covered.

A call is remembered by its arguments and all that it can read, and only if it threw no dice. Any
call from an equal state, in any run of the program, would return the same and change the same.
"""

from __future__ import annotations

import ast
import contextlib
import functools
import io
import pickle
from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from ..run import Callee, Function, desk, dice, guard, source
from . import purity, state

#: A search's call to itself is remembered where calls at that depth take this many times as long
#: as it takes to look one up.
_GAIN = 10
#: A call that can read more values than this, as with a table of its own, is not remembered.
_LONGEST_KEY = 1000
_MOST_KEPT = 100_000

#: False where a move's time is judged, so that it must take its own time.
is_on = True


class _Pickler(pickle.Pickler):
    """It writes what was there before the call as that thing's number."""

    numbers: dict[int, int]
    parts = 0

    def persistent_id(self, value: object) -> int | None:
        self.parts += 1
        # As for a whole tree of games, which is as quick to build again.
        if self.parts > 10 * _LONGEST_KEY:
            raise pickle.PicklingError
        return self.numbers.get(id(value))


class _Unpickler(pickle.Unpickler):
    holders: list[Any]

    def persistent_load(self, number: int) -> object:
        return self.holders[number]


class _Search:
    def __init__(self, function: Function) -> None:
        self.reach = reach = source.reach(function.node)
        self.is_pure = not purity.outside_influence(reach.nodes)
        # It may write what the rest of the program uses. A count that is only shown is left out.
        uses, writes = source.index().uses, source.index().writes.items()
        inside = {each for node in reach.nodes for each in ast.walk(node)}
        written = (name for name, found in writes if any(each.target in inside for each in found))
        used = {name for name in written if not all(map(purity.is_only_shown, uses.get(name, ())))}
        self.names = state.variables(reach.names | used)
        #: The seconds that each call took, and a pickle of its result and changes.
        self.kept: dict[Hashable, tuple[float, bytes]] = {}
        self.depth = 0
        #: In seconds: all that remembering has saved, a look-up, and the last calls at each depth.
        self.saved, self.look_up, self.usual = 0.0, 0.0, defaultdict[int, float](float)

    def keep(self, before: state.Print, result: object, took: float, *, has_changed: bool) -> None:
        holders = enumerate(before.holders if has_changed else ())
        changes = [(at, state.contents(each, self.names)) for at, each in holders]
        writer = _Pickler(file := io.BytesIO())
        writer.numbers = {id(each): at for at, each in enumerate(before.holders)}
        if len(self.kept) == _MOST_KEPT:
            self.kept.clear()
        with contextlib.suppress(Exception):
            writer.dump((result, [each for each in changes if each[1] is not None]))
            self.kept[before.key] = took, file.getvalue()

    def repeat(self, before: state.Print) -> object:
        took, kept = self.kept[before.key]
        self.saved += took
        reader = _Unpickler(io.BytesIO(kept))
        reader.holders = before.holders
        result, changes = reader.load()
        for at, held in changes:
            state.put_back(before.holders[at], held, self.names)
        return result


@functools.cache
def _search(function: Function, _file_count: int) -> _Search:
    return _Search(function)


def wrap(function: Function, made: Callee) -> Callee:
    """A wrapper for `program.wrappers`."""
    if not function.is_search:
        return made
    search: _Search | None = None
    roots: list[object] = []

    def remembering(*arguments: object, **keywords: object) -> Any:
        nonlocal search, roots
        if search is None or (is_on and search.is_pure and not search.depth):
            search = _search(function, len(source.trees))
            roots = [made, *state.roots(search.reach)]
        if not (is_on and search.is_pure):
            return made(*arguments, **keywords)
        started, saved, depth, before = guard.now(), search.saved, search.depth, None
        if not depth or search.usual[depth] > _GAIN * search.look_up:
            given = [*arguments, (*keywords,), *keywords.values(), *roots]
            before = state.fingerprint(given, search.names, _LONGEST_KEY)
            search.look_up = min(guard.now() - started, search.look_up * 1.1 or 1)
        if before and before.key in search.kept:
            return search.repeat(before)
        outside = dice.throws, desk.guesses, desk.person.acts, len(desk.timers)
        search.depth = depth + 1
        try:
            result = made(*arguments, **keywords)
        finally:
            search.depth = depth
        took = guard.now() - started + search.saved - saved
        search.usual[depth] = max(took, search.usual[depth] * 0.75)
        is_alone = outside == (dice.throws, desk.guesses, desk.person.acts, len(desk.timers))
        if before and before.key and is_alone:
            after = state.fingerprint(given, search.names, _LONGEST_KEY)
            search.keep(before, result, took, has_changed=after.key != before.key)
        return result

    return remembering

"""Brings a game object to a position with its own method, whatever form it keeps its board in."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from .. import guard, source
from ..board import Position
from ..snapshot import Snapshot
from . import expressions, names, usage
from .options import Input, Kind, Option, Scene
from .places import Place

_MOVE_LIMIT = 1.0


def _moves(position: Position) -> Iterator[tuple[str, int]]:
    """The marks and cells of a game that leads to it."""
    xs, os = (sorted(position.holding(s), key=lambda c: c == position.previous) for s in "xo")
    for x, o in itertools.zip_longest(xs, os):
        yield from ((sign, cell) for sign, cell in (("x", x), ("o", o)) if cell is not None)


def _methods(game: object) -> Iterator[tuple[str, list[str]]]:
    """Those that may make a move, with their parameters."""
    classes = {kind.__name__ for kind in type(game).__mro__}
    for name in sorted(usage.offered_by(type(game))):
        for node in source.index().definitions.get(name, ()):
            is_own = source.name_of(source.parent(node)) in classes
            if is_own and isinstance(node, ast.FunctionDef) and names.is_placing(name):
                taken = expressions.parameters(node, bound=True)
                yield name, [each for each, default in taken if default is None]


def _wordings(columns: int, count: int) -> Iterator[tuple[str, Any]]:
    """The ways to name a cell in this many arguments."""
    if count == 1:
        yield "a cell", lambda cell: [cell]
        yield "a cell from 1", lambda cell: [cell + 1]
        yield "a pair", lambda cell: [divmod(cell, columns)]
    elif count == 2:
        yield "a row and a column", lambda cell: [*divmod(cell, columns)]


def can_play(game: object) -> bool:
    return any(_methods(game))


def game_input(game: object, path: str, columns: int) -> Input:
    """Its place holds the game in each position, which may be a new object."""
    start, holder = Snapshot([game], alone=True), SimpleNamespace(game=game)

    def option(method: str, taken: list[str], wording: str, words: Any) -> Option:
        def make(scene: Scene) -> object:
            start.restore()
            now = game
            for sign, cell in _moves(scene.position):
                mark, rest = scene.own if sign == scene.position.turn else scene.other, words(cell)
                given = [mark if names.is_side(name) else rest.pop(0) for name in taken]
                after = getattr(now, method)(*given)
                now = after if type(after) is type(game) else now
            return now

        def guarded(scene: Scene) -> object:
            try:
                return guard.run(lambda: make(scene), _MOVE_LIMIT, harmless=True)
            except BaseException:
                return None

        label = f"the game so far, played by {method} with {wording}"
        return Option(label, guarded, shows_cells=True)

    options = [
        option(method, taken, *wording)
        for method, taken in _methods(game)
        for wording in _wordings(columns, sum(not names.is_side(name) for name in taken))
    ]
    return Input(path, Kind.BOARD, options, Place(holder, "game", path, path))

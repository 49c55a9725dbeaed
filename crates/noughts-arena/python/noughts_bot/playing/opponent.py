"""A program that is played, as the arena sees it."""

from __future__ import annotations

import ast
import contextlib
import functools
import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from .. import link, purity, source
from ..answer import Answer
from ..board import CLASSIC
from ..dice import dice
from ..loader import Loader
from ..reading import siblings, sites
from ..reading.reading import Limits
from . import levels
from .games import Games, Moves
from .levels import Tried
from .restart import Restarter
from .runner import Runner
from .tables import Table

#: A whole run counts as this many lines of Python, when the arena shares out its work.
_COST = 4500
_MOST_MAIN_FILES = 3


def _main_files(path: Path) -> Iterator[Path]:
    """The audited file, then those that come to import it, the outermost first."""
    found = [path]
    for each in found:
        found += [caller for caller in siblings.callers(each) if caller not in found]
    yield path
    yield from sorted(reversed(found[1:]), key=lambda each: "main" not in each.stem)[
        :_MOST_MAIN_FILES
    ]


class Playable(NamedTuple):
    #: The file to run, and its strongest game in each seat.
    main: Path
    seats: list[Tried]
    has_levels: bool

    @property
    def has_slipped(self) -> bool:
        """Whether it has made a losing move or broken, at what is surely its strongest."""
        is_best = not self.seats[0].doubt and (self.seats[0].is_named or not self.has_levels)
        return is_best and any(each.mistakes or each.faults for each in self.seats)

    @property
    def absent_seats(self) -> list[str]:
        return sorted({*"xo"} - {each.table.turn for each in self.seats})


def find(
    loader: Loader, limits: Limits, deadline: float, strongest: str | None = None
) -> Playable | None:
    for main in _main_files(loader.path):
        program = Restarter(loader, main, is_quick=True)
        if link.step(f"play {main}", 3 * limits.limit + 1):
            with program.in_use():
                chooser = levels.Chooser(Runner(program), loader.path, strongest, limits, deadline)
                chosen = chooser.choose()
                is_used = str(loader.path) in (each.__file__ for each in source.modules.values())
                has_levels = any(map(sites.mentions_levels, source.trees.values()))
            if chosen and is_used and (main == loader.path or not chosen[0].idle):
                return Playable(main, chosen, has_levels)
    return None


def _sentences(tables: list[Table]) -> Iterator[str]:
    for table in tables:
        if answers := ", ".join(each.describe() for each in table.start.actions):
            seat = "first" if table.turn == "x" else "second"
            yield f"For the computer to go {seat}, its menus get {answers}."
    table = max(tables, key=lambda each: len(each.moves))
    if table.wait.text is not None:
        typed = (table.moves.get(cell, ()) for cell in range(CLASSIC.size))
        words = (" then ".join(e.value for e in each) or "(its opening)" for each in typed)
        yield f"The cells, row by row, are typed as {' | '.join(words)}."
    variable = table.view.split(": ")[-1]
    where = table.view if " " in variable else f"its variable {variable}"
    yield f"Its moves are read from {where}. Below, whoever starts is shown as x."


def understanding(found: Playable) -> dict[str, Any]:
    main, tables = found.main, [each.table for each in found.seats]
    return {
        "function": main.name,
        "name": main.name,
        "board": CLASSIC,
        "reading": {"played": pickle.dumps((main, tables)).hex()},
        "account": [*_sentences(tables)],
        "others": [],
        "notes": [],
        "weak_point": found.seats[0].doubt,
        "unsure_seats": [],
        "is_played": True,
        "absent_seats": found.absent_seats,
        "cost": _COST,
        "moves_told": CLASSIC.size,
    }


@functools.cache
def _outside_influence(tree: ast.Module) -> str | None:
    return purity.outside_influence(source.Reach((tree,), frozenset()))


class Opponent:
    def __init__(self, kept: dict[str, Any], loader: Loader, limits: Limits) -> None:
        main, tables = pickle.loads(bytes.fromhex(kept["played"]))
        program = Restarter(loader, main)
        # It stays in use until the worker ends.
        self._stack = contextlib.ExitStack()
        self._stack.enter_context(program.in_use())
        runner, dice.own_seed = Runner(program), False
        self._games = {table.turn: Games(runner, table) for table in tables}
        second = self._games.get("o")
        self._starts_by_chance = bool(second and runner.run([second.table.start], limits).threw)

    def doubt(self) -> str | None:
        """Why a game may go otherwise than its moves and our dice say."""
        if name := next(filter(None, map(_outside_influence, source.trees.values())), None):
            return f"it uses {name}, which may bring in a clock, a file or other random numbers"
        if dice.own_seed or self._starts_by_chance:
            return "it draws random numbers before the game, or with a seed of its own"
        if any(each.has_guessed for each in self._games.values()):
            return "it uses its window in ways that cannot be followed"
        return None

    def answer(
        self, moves: Moves, throw: dict[str, Any], limits: Limits, deadline: float
    ) -> Answer:
        games = self._games["xo"[len(moves) % 2]]
        if throw["type"] == "every":
            return games.every_way(moves, limits, throw["most"], deadline)
        return games.once(moves, limits, throw["seed"])

"""Picks the strongest game that a program's menus offer, for each seat."""

from __future__ import annotations

import ast
import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .. import dice, guard, source
from ..board import Position
from ..reading import calls, names, running, trials
from ..reading.reading import Limits
from . import menus
from .actions import Step
from .games import Games, Moves, position_after
from .runner import Halt, Runner
from .tables import Table, changes

_TRIAL_GAMES = 10
#: No further trial game begins after this many seconds. The level that is picked has more.
_TRIAL_TIME, _MORE_TIME = 1.0, 3.0
#: The most runs of the program, and the places in its menus that one variation may look at.
_MOST_RUNS = 3000
_MOST_VISITS = 4


class _Spent(Exception):
    """The runs or the time are used up."""


@dataclass
class Tried:
    """How the computer has played at one table."""

    table: Table
    #: Its moves that did not end a game.
    replies: list[tuple[Position, int]] = field(default_factory=list)
    games: int = 0
    mistakes: int = 0
    faults: int = 0
    #: The games in which its move could not be seen.
    unseen: int = 0
    #: The functions that may be its strongest level, unless one of them has run.
    idle: list[str] = field(default_factory=list)
    threw: bool = False
    #: Whether its menus are known to offer nothing stronger.
    is_strongest: bool = False

    @property
    def doubt(self) -> str | None:
        """Why this may be a weaker level than the program's best."""
        if self.idle:
            return f"{self.idle[0]} may be its strongest level, and no way to pick that was found"
        return None if self.is_strongest else "there was no time to try all that its menus offer"

    @property
    def is_named(self) -> bool:
        """Whether its menu calls this level a strong one."""
        return any(each.label in names.STRONG for each in self.table.start.actions)

    @property
    def strength(self) -> tuple[bool, float, bool]:
        return not self.idle, -self.mistakes / self.games, not self.threw


def _strong_functions(audited: Path, strongest: str | None) -> list[ast.AST]:
    """The searches, or else the strong levels, from the audited file if it has any."""
    index = source.index()
    every = [
        node
        for name, nodes in index.definitions.items()
        for node in nodes
        if isinstance(node, ast.FunctionDef) and "input" not in source.reads(node)
        if any(node not in source.parents(use) for use in index.uses.get(name, ()))
    ]
    own = [node for node in every if source.namespace(node)["__file__"] == str(audited)]
    is_main = source.modules["__main__"].__file__ == str(audited)
    for nodes in (own, every) if is_main else (own,):
        searches = list(filter(calls.is_search, nodes))
        named = [node for node in nodes if node.name in names.STRONG or node.name == strongest]
        if strong := searches or named:
            return [*strong]
    return [] if is_main else [*own]


class Chooser:
    def __init__(
        self, runner: Runner, audited: Path, strongest: str | None, limits: Limits, deadline: float
    ) -> None:
        """`strongest` names the function that played best, where several were read."""
        self._runner, self._audited, self._strongest = runner, audited, strongest
        self._limits, self._deadline = limits, deadline

    def _run(self, steps: list[Step]) -> Halt:
        if self._runner.runs > _MOST_RUNS or guard.now() > self._deadline:
            raise _Spent
        return self._runner.run(steps, self._limits)

    def _play(self, games: Games, tried: Tried) -> None:
        """One game against a person who makes no mistake."""
        chance = dice.private(tried.games)
        moves: Moves = ()
        tried.games += 1
        while True:
            position = position_after(moves)
            cell = chance.choice(sorted(trials.good_moves(position)))
            if position.turn == games.table.turn:
                answer = games.once(moves, self._limits, chance.randrange(1000))
                if not answer.cells:
                    is_fault = any(each.certain for each in answer.faults.values())
                    tried.faults += is_fault
                    tried.unseen += not is_fault
                    return
                cell = answer.cells.pop()
                tried.threw |= answer.threw and bool(moves)
                tried.mistakes += cell not in trials.good_moves(position)
                tried.replies += [] if position.ends_game(cell) else [(position, cell)]
            if position.ends_game(cell):
                return
            moves += (cell,)

    def _play_for(self, tried: Tried, seconds: float) -> None:
        games, end = Games(self._runner, tried.table), guard.now() + seconds
        while tried.games < _TRIAL_GAMES and (not tried.games or guard.now() < end):
            self._play(games, tried)

    def _try(self, tables: list[Table]) -> Tried | None:
        """In the first of these views that shows whole games."""
        found = []
        for table in tables:
            tried = Tried(table)
            with running.idle(_strong_functions(self._audited, self._strongest)) as tried.idle:
                self._play_for(tried, _TRIAL_TIME)
            found.append(tried)
            if not tried.unseen or guard.now() > self._deadline:
                break
        best = min(found, key=lambda each: each.unseen / each.games)
        return best if 2 * best.unseen < best.games else None

    def _variations(self, table: Table, *, seat_only: bool) -> Iterator[Tried]:
        for start, usual in menus.variations(self._run, table.start):
            whole = start._replace(actions=start.actions + usual)
            is_mark = any(str(each.value).upper() in ("X", "O") for each in start.actions[-1:])
            if not seat_only or is_mark or self._may_swap_seats(table, whole):
                found = menus.search(self._run, start, usual, _MOST_VISITS + len(usual))
                yield from filter(None, map(self._try, itertools.islice(found, 1)))

    def _may_swap_seats(self, table: Table, start: Step) -> bool:
        """Whether its board starts with one mark more or fewer. That takes only two runs."""
        before, after = (self._run([each]).views.get(table.view) for each in (table.start, start))
        new = changes(before or (), after)
        return not after or (len(new) == 1 and (table.turn == "o" or after.count(new[0][1]) != 1))

    def _improve(self, chosen: list[Tried]) -> bool:
        """Replaces the first game with a stronger one, or adds the same in the other seat."""
        best = kept = chosen[0]
        best.is_strongest = best.is_named and not best.idle and not best.mistakes
        for each in self._variations(best.table, seat_only=best.is_strongest):
            # Whoever starts has the easier game, so mistakes are compared only within a seat.
            is_same_seat = each.table.turn == best.table.turn
            if each.strength > best.strength if is_same_seat else best.idle and not each.idle:
                chosen[:] = [each]
                return True
            if not is_same_seat and each.idle == best.idle and len(chosen) == 1:
                chosen.append(each)
            # The person's choice of mark is no level, so the computer must cope with either.
            if is_same_seat and each.table.swaps_marks(best.table) and not each.idle:
                kept = each if each.mistakes and not best.mistakes else kept
        chosen[0], kept.is_strongest = kept, True
        return False

    def choose(self) -> list[Tried]:
        """One for each seat that was found. It returns what it has when its time ends."""
        chosen: list[Tried] = []
        with contextlib.suppress(_Spent):
            found = filter(None, map(self._try, menus.search(self._run, Step(()))))
            chosen += itertools.islice(found, 1)
            while chosen and self._improve(chosen):
                pass
        for each in chosen:
            if not (each.mistakes or each.faults):
                self._play_for(each, min(_MORE_TIME / len(chosen), self._deadline - guard.now()))
        return chosen

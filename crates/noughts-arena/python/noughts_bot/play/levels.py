"""Picks the strongest game that a program's menus offer, for each seat and each choice of mark."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..board import Position
from ..run import Function, chance, source
from . import menus
from .games import Games
from .runner import Step
from .tables import Budget, Spent, Table
from .watch import Call, Recorder

#: A level's trial games, and how many it gets while it makes no mistake.
_TRIAL_GAMES, _MORE_GAMES = 6, 30
RECORDED_GAMES = 4
#: The places in the menus that the first search looks at, and that one variation may.
_MOST_VISITS, _NEAR_VISITS = 150, 4


class Turn(NamedTuple):
    """One of the computer's moves in a trial game."""

    position: Position
    cell: int
    #: The steps of that game up to this move, and the calls that began in the last of them.
    steps: list[Step]
    calls: list[Call]


@dataclass
class Trial:
    """How the computer has played at one table."""

    table: Table
    games: Games
    turns: list[Turn] = field(default_factory=list)
    played: int = 0
    #: Its faults count as mistakes too.
    mistakes: int = 0
    faults: int = 0
    #: The games in which its move could not be seen.
    unseen: int = 0
    threw: bool = False

    @property
    def called(self) -> set[Function]:
        return {call.function for turn in self.turns for call in turn.calls}

    @property
    def has_searched(self) -> bool:
        return any(each.is_search for each in self.called)

    @property
    def rate(self) -> float:
        """Its mistakes in a game."""
        return round(self.mistakes / max(self.played, 1), 1)

    def play(self, budget: Budget) -> None:
        """One more game, against a person who makes no mistake."""
        dice, table, moves = chance.private(self.played), self.table, list[int]()
        while True:
            position = Position.of(table.board, moves)
            good = position.good_moves()
            cell = dice.choice([each for each in good if each in table.words] or good)
            if position.turn == table.turn:
                answer = self.games.once(moves, dice.randrange(1000))
                budget.spend(answer.runs)
                is_fault = any(each.certain for each in answer.faults.values())
                self.mistakes += is_fault or not answer.cells.issubset(good)
                self.faults += is_fault
                self.unseen += not (is_fault or answer.cells)
                self.threw |= not answer.complete and bool(moves)
                if not answer.cells:
                    break
                cell = answer.cells.pop()
            moves.append(cell)
            if position.ends_game(cell):
                break
        self.played += 1
        if self.played <= RECORDED_GAMES:
            self._record(moves if "ox"[len(moves) % 2] == table.turn else moves[:-1])

    def _record(self, moves: list[int]) -> None:
        for table, steps in filter(None, [self.games.steps(moves) if moves else None]):
            calls = Recorder(table.view).run(table.start, steps)
            for ply in range(table.turn == "o", len(moves), 2):
                number, position = (ply + 1) // 2, Position.of(table.board, moves[:ply])
                own = [each for each in calls if each.step == number]
                self.turns.append(Turn(position, moves[ply], steps[: number + 1], own))


def label(table: Table) -> int:
    """What its menus say of its strength."""
    return next(filter(None, map(menus.strength, reversed(table.opening.actions))), 0)


def trial(tables: list[Table], budget: Budget, most: int = _MORE_GAMES) -> Trial | None:
    """In the first of these views that shows whole games."""
    found = []
    for table in tables[:3]:
        found.append(each := Trial(table, Games([table])))
        with contextlib.suppress(Spent):
            while each.played < (_TRIAL_GAMES if each.mistakes or each.unseen else most):
                each.play(budget)
        if not each.unseen:
            break
    best = min(found, key=lambda each: each.unseen / max(each.played, 1))
    return best if 2 * best.unseen <= best.played else None


def idle_searches(called: set[Function]) -> list[Function]:
    """The searches that the program names, if none of them has run."""
    searches = [each for each in source.functions if each.is_search and each.users]
    return [] if called.intersection(searches) else searches


class Chooser:
    def __init__(self, search: menus.Search, budget: Budget, wanted: set[Function]) -> None:
        """A level that calls one of the `wanted` functions comes before any other."""
        self._search, self._budget, self._wanted = search, budget, wanted
        #: By the computer's seat and mark.
        self._best: dict[tuple[str, str], Trial] = {}
        self._unvaried: list[Trial] = []
        #: What any level has called, and whether all that the menus offer has been tried.
        self.called: set[Function] = set()
        self.is_settled = False

    def _strength(self, each: Trial) -> tuple[float, ...]:
        is_wanted, is_flawless = bool(self._wanted & each.called), not each.mistakes
        said = label(each.table)
        return is_wanted, is_flawless, said, each.has_searched, -each.rate, not each.threw

    def _consider(self, games: Iterator[list[Table]]) -> bool:
        """Tries the next of these games. Returns whether there was one."""
        for tables in games:
            old = self._best.get(kind := (tables[0].turn, tables[0].computer))
            if old and old.has_searched and not (old.mistakes or self._wanted):
                # With dice it may make a rare mistake, which another unnamed level would not.
                is_in_doubt = old.threw and label(old.table) <= 0
                if label(tables[0]) <= label(old.table) - is_in_doubt:
                    return True
            if not (each := trial(tables, self._budget)):
                continue
            self.called |= each.called
            if not old or self._strength(each) > self._strength(old):
                self._best[kind] = each
                self._unvaried = [*(t for t in self._unvaried if t is not old), each]
            elif self.is_settled and self._strength(each) == self._strength(old):
                # A menu lists its stronger levels later.
                self._best[kind] = each
            return True
        return False

    def _explore(self, *, is_thorough: bool) -> None:
        search, games = self._search, self._search.games(Step(), _MOST_VISITS)
        while self._consider(games):
            while self._unvaried:
                for opening, usual in search.variations(self._unvaried.pop().table.opening):
                    self._consider(search.games(opening, _NEAR_VISITS + len(usual), usual))
            is_flawless = not all(each.mistakes for each in self._best.values())
            is_enough = is_flawless or not (is_thorough or idle_searches(self.called))
            if self._wanted & self.called if self._wanted else is_enough:
                return

    def _is_same_level(self, each: Trial, best: Trial) -> bool:
        is_as_named = bool(self._wanted & each.called) == bool(self._wanted & best.called)
        is_weaker = label(each.table) < label(best.table) or each.has_searched < best.has_searched
        return is_as_named and not is_weaker and (self.is_settled or not each.mistakes)

    def choose(self) -> list[Trial]:
        """The strongest first. It returns what it has when its time ends."""
        with contextlib.suppress(Spent):
            self._explore(is_thorough=False)
            self.is_settled, screens = True, {each.wait.site for each in self._search.visited}
            # A screen that is not on the way to the game may hold a setting for the level.
            weak = [len(t.table.opening.actions) for t in self._best.values() if t.mistakes]
            if len(weak) == len(self._best) > 0 and max(weak) + 1 < len(screens):
                self._search.states.clear()
                self._explore(is_thorough=True)
        ranked = sorted(self._best.values(), key=self._strength, reverse=True)
        return ranked[:1] + [each for each in ranked[1:] if self._is_same_level(each, ranked[0])]

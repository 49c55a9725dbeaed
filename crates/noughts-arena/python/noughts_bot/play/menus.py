"""Finds the answers to a program's menus that lead to a game against its computer.

The words of an answer only decide which is tried first. What the program does decides the rest.
"""

from __future__ import annotations

import heapq
import itertools
import re
from collections.abc import Hashable, Iterator

from ..board import CLASSIC, STRIP, Board
from ..run import Action, Device, stop
from ..run.desk import Actions
from . import console, tables, views
from .runner import Halt, Start, Step, Wait, Wish
from .tables import Budget, Finder, Place, Reply, Table

_MOST_ANSWERS = 8
#: How often one question may be answered on the way to a game.
_MOST_REPEATS = 3


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)(?<![^\W\d_])({'|'.join(pattern.split())})(?![^\W\d_])")


_STRONGEST = _words(r"imposs?[ií]\w+ unbeat\w+ perf\w+ expert\w* master insane inv[ie]nc\w+ god\w*")
_STRONG = _words(r"hard\w* dif+[ií]c[iu]l[et]? advanced mini?max\w* alpha\w* smart genius schwer")
_WEAK = _words(r"easy medium normal random beginner f[aá]cile? m[eé]dio moyen noob novice")
_COMPUTER = _words(r"""
    ai ia ki pc cpu bot comput\w+ po[cč][ií]ta[cč]\w* ordi\w* m[aá]q\w* machine single\w* solo
    pv[ce] (1|one)\W?p(layer)? play start new yes y
""")
_ELSEWHERE = _words(r"""
    (?P<side>\w+)\W+vs?\W+(?P=side) multi\w* friend (2|two)\W?p(layers?)? pvp quit\w* exit close
    salir sair about help load resume
""")


def strength(choice: Action) -> int:
    """What its words say of the level that it picks."""
    text = choice.label
    return 2 if _STRONGEST.search(text) else bool(_STRONG.search(text)) - bool(_WEAK.search(text))


def _appeal(choice: Action) -> tuple[int, ...]:
    text = choice.label
    return not _ELSEWHERE.search(text), strength(choice), bool(_COMPUTER.search(text))


class Search:
    """Through one program's menus."""

    def __init__(self, budget: Budget, start: Start, board: Board | None) -> None:
        self._budget, self.start, self._board = budget, start, board
        #: The last game that was found.
        self._table: Table | None = None
        #: Each place where it has waited, and their states.
        self.visited: list[Place] = []
        self.states: set[Hashable] = set()
        #: The games in which the computer does not reply.
        self.lame: list[Table] = []
        #: The answers after which it has failed.
        self.failures: list[tuple[Step, Halt]] = []

    def _choices(self, wait: Wait) -> list[Action]:
        board = self._board or (STRIP if views.seeks_three() else CLASSIC)
        is_typed = wait.device in (Device.LINE, Device.KEYS)
        offered = console.choices(wait, board) if is_typed else wait.choices
        return sorted(offered, key=_appeal, reverse=True)

    def _visit(self, opening: Step) -> Place | None:
        """None if there is nothing new to do there."""
        halt = self._budget.run(self.start, [opening], Wish(keeps_state=True))
        if halt.error and halt.is_done:
            self.failures.append((opening, halt))
            self._budget.spend(200 * (stop.why(halt.error) in stop.HANGS))
        if not halt.wait or not halt.is_done or (halt.state and halt.state in self.states):
            return None
        # What looked like an answer was a move.
        if self._table and len(self._table.taken(self._table.signs(halt))) > 1:
            return None
        self.states.add(halt.state)
        self.visited.append(Place(self.start, opening, halt.wait, halt))
        return self.visited[-1]

    def games(self, opening: Step, visits: int, usual: Actions = ()) -> Iterator[list[Table]]:
        """The games that more answers lead to, in all their views. `usual` answers come first."""
        order = itertools.count()
        queue: list[tuple[int, int, Actions, tuple[Wait, ...]]] = [(0, 0, opening.actions, ())]
        while queue and visits > 0:
            cost, _, actions, asked = heapq.heappop(queue)
            if not (place := self._visit(opening._replace(actions=actions))):
                continue
            wait, visits = place.wait, visits - 1
            # A question or a screen that comes again has most likely refused the answer.
            repeats = [(e.site, e.choices) for e in asked].count((wait.site, wait.choices))
            repeats *= wait.device in (Device.LINE, Device.SCREEN)
            finder = Finder(self._budget, place)
            found = [] if console.is_menu(wait) else finder.find(self._board, self._table)
            if found and found[0].reply is Reply.MOVE:
                self._board, self._table = found[0].board, found[0]
                yield found
                if not wait.choices:
                    continue
            self.lame += found[:1] if found and found[0].reply is not Reply.MOVE else []
            is_for_two = found and found[0].reply is Reply.SECOND_PERSON and not wait.choices
            if len(actions) < _MOST_ANSWERS and repeats < _MOST_REPEATS and not is_for_two:
                fresh = [e for e in self._choices(wait) if e.widget < 0 or e not in actions]
                for rank, each in enumerate(sorted(fresh, key=lambda each: each not in usual)):
                    price = cost + 1 + 2 * rank + 9 * repeats + 9 * bool(found)
                    heapq.heappush(queue, (price, next(order), (*actions, each), (*asked, wait)))

    def variations(self, opening: Step) -> Iterator[tuple[Step, Actions]]:
        """Openings that differ in one answer or by the dice, each with the answers after that."""
        for at in reversed(range(len(opening.actions) + 1)):
            before, after = opening.actions[:at], opening.actions[at:]
            halt = self._budget.run(self.start, [opening._replace(actions=before)])
            is_menu = halt.wait and (after or halt.wait.choices)
            for each in self._choices(halt.wait) if halt.wait and is_menu else ():
                if each not in after[:1] and _appeal(each)[0]:
                    yield opening._replace(actions=(*before, each)), after
        if self._budget.run(self.start, [opening]).threw:
            yield from ((opening._replace(seed=seed), ()) for seed in range(1, tables.SEEDS))

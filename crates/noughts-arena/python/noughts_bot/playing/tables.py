"""A game that has been set up: how its cells are picked, and where its board can be seen."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..board import CLASSIC
from . import console
from .actions import Actions, Step, Wait
from .runner import Halt
from .views import Signs

Run = Callable[[list[Step]], Halt]

#: A way to name cells is given up if none of its first few words does anything.
_PROBES = 3
#: How many seeds are tried, where dice pick the computer's opening.
SEEDS = 6


class Table(NamedTuple):
    #: The answers to its menus.
    start: Step
    #: Where it then waits for the first move.
    wait: Wait
    #: The computer's side: x goes first.
    turn: str
    view: str
    #: What stands for the computer in that view, and for the person.
    own: str
    other: str
    #: What picks each cell.
    moves: dict[int, Actions]

    def cells(self, halt: Halt) -> str | None:
        marks = {self.own: self.turn, self.other: "xo".strip(self.turn)}
        signs = halt.views.get(self.view)
        return "".join(marks.get(sign, "-") for sign in signs) if signs else None

    def swaps_marks(self, other: Table) -> bool:
        """Whether the computer has the mark that the person has there, after as many answers."""
        is_alike = self.view == other.view and len(self.start.actions) == len(other.start.actions)
        return is_alike and (self.own, self.other) == (other.other, other.own)


def changes(before: Signs, after: Signs | None) -> list[tuple[int, str]]:
    return [(cell, new) for cell, (old, new) in enumerate(zip(before, after or ())) if old != new]


def _is_exchange(new: list[tuple[int, str]]) -> bool:
    """Whether each side has made one mark."""
    return len(new) == 2 and new[0][1] != new[1][1]


class Finder:
    """Tries whether the program is ready for the person's first move."""

    def __init__(self, run: Run, start: Step, halt: Halt) -> None:
        self._run, self._start, self._halt = run, start, halt
        #: Whether moves were taken and not answered, as in a game for two people.
        self.is_for_two = False

    def _changes(self, word: Actions) -> dict[str, list[tuple[int, str]]]:
        """What `word` changes in each view. A careless computer may need another throw to reply."""
        for seed in range(self._start.seed, self._start.seed + _PROBES):
            halt = self._run([self._start, Step(word, seed)])
            seen = self._halt.views.items() if halt.is_done else ()
            found = {view: changes(before, halt.views.get(view)) for view, before in seen}
            if not halt.threw or any(map(_is_exchange, found.values())):
                break
        return found

    def _exchanges(
        self, words: list[Actions]
    ) -> Iterator[dict[tuple[str, str, str], dict[int, Actions]]]:
        """After each word: the cells picked so far, by view and by the two signs."""
        found: dict[tuple[str, str, str], dict[int, Actions]] = defaultdict(dict)
        lone: dict[tuple[str, str], dict[int, Actions]] = defaultdict(dict)
        # A menu's answer and then a move look like a row and a column, until the row changes.
        probes = _PROBES + (len(words[0]) > 1)
        for tried, word in enumerate(words):
            for view, new in self._changes(word).items():
                if _is_exchange(new):
                    for (cell, other), (_, own) in (new, new[::-1]):
                        found[view, own, other].setdefault(cell, word)
                for cell, sign in new if len(new) == 1 else ():
                    lone[view, sign].setdefault(cell, word)
            yield found
            if not found and tried >= probes - 1 + (len(words) > 2 * CLASSIC.size) * 3:
                self.is_for_two |= any(len(cells) >= probes for cells in lone.values())
                return
        # A computer that answers most first moves has a fault where it answers none.
        most = {key: moves for key, moves in found.items() if 2 * len(moves) > CLASSIC.size}
        yield {key: {**lone[key[0], key[2]], **moves} for key, moves in most.items()}

    def tables(self) -> list[Table]:
        """One for each view in which every free cell can be picked, and is then answered."""
        wait = self._halt.wait
        if not wait or not self._halt.views or console.asks_for_mark(wait.text or ""):
            return []
        for words in wait.wordings if wait.text is None else console.wordings():
            for found in self._exchanges(words):
                tables = [*filter(None, (self._table(*key, moves) for key, moves in found.items()))]
                if tables:
                    return [self._completed(each, words) for each in tables]
            if self.is_for_two:
                break
        return []

    def _table(self, view: str, own: str, other: str, moves: dict[int, Actions]) -> Table | None:
        before = self._halt.views[view]
        opened = before.count(own)
        if (
            not self._halt.wait
            or other in before
            or opened > 1
            or len(moves) + opened < CLASSIC.size
        ):
            return None
        return Table(self._start, self._halt.wait, "ox"[opened], view, own, other, dict(moves))

    def _completed(self, table: Table, words: list[Actions]) -> Table:
        """With the word for the cell that the computer has opened in, if it may open elsewhere."""
        missing = {*range(CLASSIC.size)} - {*table.moves}
        for seed in range(SEEDS if missing and self._halt.threw else 0):
            start = self._start._replace(seed=seed)
            cells = table.cells(self._run([start])) or ""
            for cell in (each for each in missing if cells[each : each + 1] == "-"):
                for word in (each for each in words if each not in table.moves.values()):
                    after = table.cells(self._run([start, Step(word, seed)])) or ""
                    if after[cell : cell + 1] == "o":
                        return table._replace(moves={**table.moves, cell: word})
        return table

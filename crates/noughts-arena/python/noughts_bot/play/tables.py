"""A game that has been set up: how its cells are picked, and where its board can be seen."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..board import CLASSIC, Board
from ..run import Device, guard
from ..run.desk import Actions
from . import console, runner, views
from .runner import ALL_VIEWS, Halt, Start, Step, Wait, Wish
from .views import Sight, Signs, View
from .watch import Trace

#: A way to name cells is given up if none of its first few words does anything.
_PROBES = 3
#: How many seeds are tried, where dice decide how a game begins.
SEEDS = 6
#: Stands for a strip of any length, where a board is wanted.
ANY_STRIP = Board(20, 1, 3)


class Spent(Exception):
    """The runs or the time for finding a game are used up."""


class Budget:
    def __init__(self, seconds: float, runs: int) -> None:
        self._end, self._runs = guard.now() + seconds, runs

    def spend(self, runs: int) -> None:
        self._runs -= runs
        if self._runs < 0 or guard.now() > self._end:
            raise Spent

    def run(self, start: Start, steps: list[Step], wish: Wish = ALL_VIEWS) -> Halt:
        self.spend(1)
        return runner.run(start.begin, steps, wish)


class Reply(Enum):
    """What follows the person's move."""

    MOVE = auto()
    #: The program fails, or goes on with no mark of the computer's.
    ERROR = auto()
    NOTHING = auto()
    SECOND_PERSON = auto()


class Place(NamedTuple):
    """Where a program waits after some answers to its menus."""

    start: Start
    opening: Step
    wait: Wait
    halt: Halt


class Table(NamedTuple):
    #: These three are those of the place where it waits for the first move.
    start: Start
    opening: Step
    wait: Wait
    board: Board
    #: The computer's side: x goes first.
    turn: str
    view: View
    #: What stands for the person in that view, for the computer, and for most empty cells.
    person: str
    computer: str
    empty: str
    #: What picks each cell.
    words: dict[int, Actions]
    reply: Reply
    #: For each cell as the person sees the board, its place in the view.
    order: tuple[int, ...]

    def arranged(self, signs: Signs) -> Signs:
        return (*(signs[at] for at in self.order),) if len(signs) == len(self.order) else signs

    def signs(self, halt: Halt) -> Signs | None:
        sight = halt.sights.get(self.view)
        # Only a variable can grow. Widgets and printing may show something else.
        if sight and (len(sight.signs) == self.board.size or self.view.path[0] not in views.SHOWN):
            return self.arranged(sight.signs)
        return None

    def taken(self, signs: Signs | None) -> set[int]:
        marks = {self.person, self.computer} - {""}
        return {cell for cell, sign in enumerate(signs or ()) if sign in marks}

    def run(self, steps: list[Step], wish: Wish = ALL_VIEWS) -> Halt:
        return runner.run(self.start.begin, steps, wish._replace(view=self.view))

    def marks(self, steps: list[Step]) -> set[int]:
        """The cells that are taken after these steps."""
        return self.taken(self.signs(self.run(steps)))

    def latest(self, steps: list[Step], halt: Halt, marks: set[int]) -> Signs | None:
        """The last board that had these marks. By the end of a game it may be cleared, or gone."""

        def has_them(signs: Signs) -> bool:
            return len(signs) != self.board.size or marks <= self.taken(signs)

        signs = self.signs(halt)
        if signs and has_them(signs) and (halt.wait or halt.error or self.taken(signs) > marks):
            return signs
        self.run(steps, Wish(watcher=(trace := Trace(self.view))))
        shown = [self.arranged(each) for each, _ in trace.shown] + ([signs] if signs else [])
        last = next(filter(has_them, reversed(shown)), None)
        if halt.wait or self.taken(last) > marks:
            return last
        passed = (self.arranged(each) for each in trace.passed if len(each) == self.board.size)
        near = (each for each in passed if has_them(each) and len(self.taken(each) - marks) <= 1)
        return max(near, key=lambda each: len(self.taken(each)), default=last)


def _board_of(sight: Sight, wanted: Board | None, *, seeks_three: bool) -> Board | None:
    size = len(sight.signs)
    if wanted is ANY_STRIP:
        is_strip = size != CLASSIC.size or seeks_three
    elif wanted:
        return wanted if size == wanted.size and sight.columns in (None, wanted.columns) else None
    elif size == CLASSIC.size and not (sight.is_text and seeks_three):
        return CLASSIC
    else:
        # A list of 16 or 25 cells may be a square, whose K we do not know.
        is_strip = sight.is_text or size == 20 or (seeks_three and math.isqrt(size) ** 2 != size)
    return Board(size, 1, 3) if is_strip and not sight.columns else None


def _changes(before: Signs, after: Signs) -> list[tuple[int, str]]:
    """A faulty move may make the board longer or shorter."""
    return [(cell, new) for cell, (old, new) in enumerate(zip(before, after)) if old != new]


#: What each view shows before the first move.
_Blanks = dict[View, Signs]
#: By a view and the signs of the person and the computer: the word for each cell.
_Landings = dict[tuple[View, str, str], dict[int, Actions]]


class Finder:
    """Tries whether the program is ready for the person's first move."""

    def __init__(self, budget: Budget, place: Place, *, traces: bool = False) -> None:
        """With `traces`, a mark need not stay on the board."""
        self._budget, self._place, self._traces = budget, place, traces
        self._probes: dict[tuple[Actions, ...], Halt] = {}

    def _run(self, words: tuple[Actions, ...], wish: Wish = ALL_VIEWS) -> Halt:
        return self._budget.run(self._place.start, [self._place.opening, *map(Step, words)], wish)

    def _probe(self, *words: Actions) -> Halt:
        if words not in self._probes:
            self._probes[words] = self._run(words)
        return self._probes[words]

    def _after(self, word: Actions, view: View, before: Signs) -> Signs:
        halt = self._probe(word)
        sight = halt.sights.get(view) if halt.is_done else None
        if not self._traces or (sight and sight.signs != before):
            return sight.signs if sight else before
        self._run((word,), Wish(view, watcher=(trace := Trace(view))))
        seen = (*(signs for signs, _ in trace.shown), *trace.passed)
        return next((each for each in seen if len(_changes(before, each)) == 1), before)

    def _landings(self, family: list[Actions], blanks: _Blanks, size: int) -> _Landings:
        found: _Landings = defaultdict(dict)
        # A menu's answer and then a move look like a row and a column, until the row changes.
        probes = _PROBES + (len(family[0]) > 1) + 6 * (len(family) > 3 * size)
        for tried, word in enumerate(family):
            for view, before in blanks.items():
                new = _changes(before, self._after(word, view, before))
                if len(new) == 2 and new[0][1] != new[1][1]:
                    for (cell, person), (_, computer) in (new, new[::-1]):
                        found[view, person, computer].setdefault(cell, word)
                elif len(new) == 1:
                    found[view, new[0][1], ""].setdefault(new[0][0], word)
            most = max(map(len, found.values()), default=0)
            if most == size or (most < 2 and tried + 1 >= probes + 2 * most):
                break
        return found

    def _reply(self, view: View, before: Signs, person: str, words: dict[int, Actions]) -> Reply:
        """Where no move of the computer's follows the person's."""
        (_, first), (cell, second) = [*words.items()][:2]
        if self._probe(first).error:
            return Reply.ERROR
        sight = self._probe(first, second).sights.get(view)
        new = dict(_changes(before, sight.signs if sight else ()))
        is_other = len(new) == 2 and new.get(cell, person) != person
        return Reply.SECOND_PERSON if is_other else Reply.NOTHING

    def _tables(self, family: list[Actions], board: Board, blanks: _Blanks) -> list[Table]:
        found, tables, order = self._landings(family, blanks, board.size), [], range(board.size)
        for (view, person, computer), answered in [*found.items()]:
            # A computer that answers most first moves has a fault where it answers none.
            before, words = blanks[view], {**found[view, person, ""], **answered}
            opened = before.count(computer) if computer else 0
            is_sure = 3 * len(answered) > board.size and 3 * (len(words) + opened) > 2 * board.size
            is_blank = opened <= 1 and len({*before}) in (1 + opened, len(before))
            if is_sure and is_blank and (person not in before or person.isdigit()):
                reply = Reply.MOVE if computer else self._reply(view, before, person, words)
                game = (*self._place[:3], board, "ox"[opened])
                signs = person, computer, max(before, key=before.count)
                tables.append(Table(*game, view, *signs, words, reply, tuple(order)))
        return sorted(tables, key=lambda t: (t.reply.value, -len(t.words) - (t.turn == "x")))

    def _goes_on(self, table: Table) -> bool:
        """Whether it takes a second move in the same words, or fails first."""
        for word in [*table.words.values()][:_PROBES]:
            taken = table.taken(table.signs(self._probe(word)))
            cell = next(each for each in table.words if each not in taken)
            halt = self._probe(word, table.words[cell])
            if halt.error or cell in table.taken(table.signs(halt)):
                return True
        return False

    def _families(self, board: Board, known: Table | None) -> Iterator[list[Actions]]:
        wait = self._place.wait
        if known and known.wait.device is wait.device:
            yield [*known.words.values()]
        yield from wait.grids
        yield from (typed := [*console.wordings(wait.device, board)])
        # Some programs ask one more question in each turn, such as for the mark.
        for family in typed[:2]:
            after = self._probe(family[0]).wait
            if after and after.device is Device.LINE and after.site != wait.site:
                for extra in console.choices(after, board)[:4]:
                    if not extra.value.isdecimal():
                        yield [(*word, extra) for word in family]

    def find(self, wanted: Board | None, known: Table | None = None) -> list[Table]:
        """The game's views, the best first. `known` is another of its games."""
        boards: dict[Board, _Blanks] = defaultdict(dict)
        is_square = any(each.columns == 3 for each in self._place.halt.sights.values())
        for view, sight in self._place.halt.sights.items():
            board = _board_of(sight, wanted, seeks_three=views.seeks_three() and not is_square)
            # Only on a grid do programs leave a slot unused.
            if board and (board.rows > 1 or not any(view.margins)):
                boards[board][view] = sight.signs
        best: list[Table] = []
        for board, blanks in boards.items():
            for family in self._families(board, known):
                if not (tables := self._tables(family, board, blanks)):
                    continue
                first, best = tables[0], best or tables
                if first.reply is Reply.SECOND_PERSON:
                    return tables
                is_whole = board.rows == 1 or len(first.words) + (first.turn == "x") >= board.size
                if is_whole and first.reply is Reply.MOVE and self._goes_on(first):
                    return [_upright(self._completed(each, family), tables) for each in tables]
        return best

    def _completed(self, table: Table, family: list[Actions]) -> Table:
        """With the word for the cell that the computer has opened in, if it may open elsewhere."""
        words = dict(table.words)
        for seed in range(SEEDS if self._place.halt.threw and table.turn == "x" else 0):
            opening = table.opening._replace(seed=seed)
            for cell in {*table.order} - {*words} - table.marks([opening]):
                for word in (each for each in family if each not in words.values()):
                    signs = table.signs(table.run([opening, Step(word)])) or ()
                    if cell not in words and signs[cell : cell + 1] == (table.person,):
                        words[cell] = word
        return table._replace(words=words)


def _upright(table: Table, views_found: list[Table]) -> Table:
    """With its cells in the order in which the person sees them."""
    places = {word: cell for cell, word in table.words.items()}
    for shown in (each.words for each in views_found if each.view.path[0] in views.SHOWN):
        is_alike = {*shown.values()} <= {*places} and len(shown) >= len(places) - 1
        if is_alike and table.board.rows > 1:
            rest = iter({*table.order} - {places[word] for word in shown.values()})
            order = [places[shown[at]] if at in shown else next(rest) for at in table.order]
            words = {order.index(at): word for at, word in table.words.items()}
            return table._replace(order=tuple(order), words=words)
    return table

"""Step 2: `move` gives the board with a mark placed."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass

from ..board import free, put
from ..call import Role, Way
from ..phrase import Phrase, say, shown
from ..run import Function
from . import running
from .lesson import Lesson
from .report import Finding, Judged, Task, soundest, verdict
from .running import Result, Visit, ending
from .solution import task_named

_CELLS = (Role.CELL, Role.CELL_AS_TEXT)


def _cases(size: int) -> Iterator[tuple[str, str, int]]:
    """Every free cell of boards that grow fuller, so that the first failure is the smallest."""
    blank = "-" * size
    boards = [blank, put(blank, size // 2, "x"), put(blank, size // 2, "o")]
    boards += [(pattern * size)[:size] for pattern in ("x-o-", "-o-x", "xo-", "-xxoo")]
    return ((cells, mark, cell) for cells in boards for mark in "xo" for cell in free(cells))


def _with_cell(way: Way) -> Way:
    """An observed call, with our position in the place of the program's."""
    plain = ((key, each) for key, each in way.arguments.items() if type(each) in (int, str))
    key = next((key for key, each in plain if str(each).isdecimal()), None)
    if key is None or not way.is_observed:
        return way
    role = Role.CELL if type(way.arguments[key]) is int else Role.CELL_AS_TEXT
    return dataclasses.replace(way, arguments={**way.arguments, key: role})


@dataclass
class Move:
    way: Way
    #: The number of the first cell.
    base: int

    def _call(self, cells: str, mark: str, cell: int) -> Result:
        return running.call(self.way, (cells, mark, cell + self.base))

    def _fails(self, cells: str, mark: str, cell: int) -> Result | None:
        result = self._call(cells, mark, cell)
        return None if result.has_returned and result.board == put(cells, cell, mark) else result

    def works(self, mark: str) -> bool:
        return not any(self._fails(self.way.blank, mark, cell) for cell in (2, 3))

    def nearness(self) -> tuple[bool, ...]:
        """For one that never works: how surely this is the way to call it."""
        result = self._call(self.way.blank, "x", 3)
        return bool(result.board), self.way.is_observed, result.has_returned, not result.is_unsure

    def findings(self) -> list[Finding]:
        for cells, mark, cell in _cases(len(self.way.blank)):
            if result := self._fails(cells, mark, cell):
                wanted = shown(self.way.form.build(put(cells, cell, mark)))
                return [result.finding(say("text", text=wanted))]
        return []

    def _right(self, visit: Visit, cells: str) -> object:
        given = next(visit.values[each] for each in _CELLS if each in visit.values)
        is_number = Role.CELL_AS_TEXT in visit.values or type(given) is int
        cell = int(str(given)) - self.base if is_number else -1
        # What it does with a wrong position is its own affair, on which its callers may rely.
        return visit.give(put(cells, cell, visit.mark("x"))) if cell in free(cells) else visit.own()

    def _extras(self) -> list[tuple[Phrase, Phrase | None]]:
        blank, name = self.way.blank, self.way.function.name
        odd = dataclasses.replace(self.way, form=dataclasses.replace(self.way.form, x="?"))
        results = {
            "past-the-end": self._call(blank, "x", len(blank)),
            "negative": self._call(blank, "x", -1 - self.base),
            "taken": self._call(put(blank, 3, "o"), "x", 3),
            "mark": running.call(odd, (blank, "x", 3)),
        }
        how = {
            case: say("but", what=each.way.python(*each.case) or name, fault=ending(each.halt))
            for case, each in results.items()
            if not isinstance(each.halt.error, ValueError)
        }
        return [(say("rule-raises", function=name, case=case), how.get(case)) for case in results]

    def judged(self) -> Judged:
        notes = [say("note-from-1")] * self.base + self._call(self.way.blank, "x", 3).notes()
        step = verdict(Task.MOVE, self.findings(), notes, self.way.function)
        return Judged(step, running.mend(self.way, self._right), self._extras, base=self.base)


def _readings(lesson: Lesson, function: Function) -> list[Move]:
    ways = map(_with_cell, lesson.ways(function, (Role.MARK, Role.CELL, Role.LENGTH), most=3))
    placing = (each for each in ways if Role.MARK in each.roles and {*_CELLS} & {*each.roles})
    return [Move(way, base) for way in placing if way.sees_board for base in (0, 1)]


def check(lesson: Lesson) -> Judged | None:
    for function in lesson.candidates(Task.MOVE):
        is_named = task_named(function.name) is not None
        readings = _readings(lesson, function) if is_named or not function.asks else []
        # One that ignores its mark is a move only if its name says so.
        working = [each for each in readings if (any if is_named else all)(map(each.works, "xo"))]
        if working:
            return soundest(each.judged() for each in working[:3])
        nearest = max(readings, key=Move.nearness, default=None)
        if nearest and is_named and not function.asks and nearest.nearness()[-1]:
            return nearest.judged()
    return None

"""Step 3: `player_move` asks until it gets a free position, and places the person's mark."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from ..board import free, other, put
from ..call import Role, Way
from ..phrase import Phrase, say, shown
from ..run import desk, stop
from . import answers, running
from .answers import Answers
from .lesson import Lesson
from .report import Finding, Judged, Status, Task, soundest, verdict
from .running import Result, Visit
from .solution import task_named

#: The cells of the person's mark, of the computer's, and of the answer that is in order.
_OWN, _THEIRS, _GOOD = 1, 2, 4
_MOST_WAYS = 12


@dataclass
class PlayerMove:
    way: Way
    #: What is typed for the first cell.
    base: int = 0
    #: The mark that it places.
    mark: str = "x"
    #: If it returns the position and not the board, what it returns for the first cell.
    returned_base: int | None = None
    #: If it also asks for the mark: whether it does so before the position.
    asks_mark_first: bool | None = None
    #: Whether it was seen to exit on an answer that is no number.
    lets_quit: bool = False

    def call(self, cells: str, typed: list[str]) -> Result:
        mark = [str(self.way.form.mark(self.mark))] * (self.asks_mark_first is not None)
        keys = (*mark, *typed) if self.asks_mark_first else (*typed, *mark)
        return running.call(self.way, (cells, self.mark, 0), keys)

    def _plays(self, result: Result, cells: str, cell: int) -> bool:
        if self.returned_base is not None:
            return result.has_returned and str(result.halt.value) == str(cell + self.returned_base)
        return result.has_returned and result.board == put(cells, cell, self.mark)

    def _with_mark(self, cells: str, cell: int) -> Phrase:
        if self.returned_base is not None:
            return say("text", text=str(cell + self.returned_base))
        return say("text", text=shown(self.way.form.build(put(cells, cell, self.mark))))

    def _legal(self, cells: str, cell: int) -> Result | None:
        result = self.call(cells, [str(cell + self.base)])
        return None if self._plays(result, cells, cell) else result

    def works(self) -> bool:
        return not any(self._legal(self.way.blank, cell) for cell in (3, _GOOD))

    def _begun(self) -> str:
        return put(put(self.way.blank, _OWN, self.mark), _THEIRS, other(self.mark))

    def refused_cell(self) -> list[Finding]:
        """The first free cell that it does not play."""
        for cells in (self.way.blank, self._begun()):
            for cell in free(cells):
                if result := self._legal(cells, cell):
                    return [result.finding(self._with_mark(cells, cell))]
        return []

    def refuses(self, bad: Answers) -> Finding | None:
        """None if it asks again after each of them, and then plays a good one."""
        cells = self._begun() if any(each.why == "taken" for each in bad) else self.way.blank
        typed = [each.text(cells, self.base) for each in bad]
        result = self.call(cells, [*typed, str(_GOOD + self.base)])
        if self._plays(result, cells, _GOOD):
            return None
        if result.halt.has_exited and any(each.why == "word" for each in bad):
            self.lets_quit = True
            return None
        used = len(result.halt.typed) - bool(self.asks_mark_first)
        expected = answers.refusal(bad, typed[: max(used, 1)])
        if used > len(typed):
            expected = say("then-plays", first=expected, result=self._with_mark(cells, _GOOD))
        return result.finding(expected)

    def notes(self) -> list[Phrase]:
        notes = [say("note-from-1")] * self.base + [say("note-quits")] * self.lets_quit
        if self.returned_base is not None:
            return [*notes, say("note-position")]
        return notes + self.call(self.way.blank, [str(_GOOD)]).notes()

    def right(self, visit: Visit, cells: str) -> object:
        text = ""
        while not (text.isdecimal() and int(text) - self.base in free(cells)):
            text = desk.ask()
        cell = int(text) - self.base
        if self.returned_base is not None:
            return cell + self.returned_base
        return visit.give(put(cells, cell, visit.mark(self.mark)))


def _readings(ways: list[Way]) -> Iterator[PlayerMove]:
    for way in ways:
        for first in (None, True, False):
            options = [PlayerMove(way, base, mark, None, first) for mark in "xo" for base in (0, 1)]
            if first is None:
                options += [PlayerMove(way, base, "x", to) for base, to in ((0, 0), (1, 0), (1, 1))]
            yield from (working := [each for each in options if each.works()])
            if working or stop.why(options[0].call(way.blank, ["4"]).halt.error):
                break


def _never_working(lesson: Lesson, ways: list[Way]) -> PlayerMove | None:
    """As its game or the task calls it, unless the game gets by in a way that we have not found."""
    for way in (each for each in ways if each.is_observed or each.roles == [Role.BOARD]):
        result = running.call(way, (way.blank, "x", 0), (str(_GOOD),))
        if not (result.halt.wait or result.is_unsure) and (result.board or not lesson.sound_table):
            return PlayerMove(way, mark="o" if result.board and "o" in result.board else "x")
    return None


def _judge(reading: PlayerMove, lesson: Lesson) -> Judged:
    function = reading.way.function
    table = lesson.sound_table if function in lesson.called else None
    left_to_game = []

    def attempt(bad: Answers) -> Finding | None:
        finding = reading.refuses(bad)
        if finding and table and not answers.in_game(table, bad):
            left_to_game.append(bad)
            return None
        return finding

    findings = reading.refused_cell() + (answers.mishandled(attempt) if reading.works() else [])
    notes = reading.notes() + [say("note-game-asks")] * bool(left_to_game)
    mend = running.mend(reading.way, reading.right)
    return Judged(verdict(Task.PLAYER_MOVE, findings, notes, function), mend, base=reading.base)


def check(lesson: Lesson) -> Judged | None:
    helper = None
    for function in (each for each in lesson.candidates(Task.PLAYER_MOVE) if each.asks):
        is_named = bool(task_named(function.name))
        offered = lesson.ways(function, (Role.MARK, Role.OTHER, Role.LENGTH))
        # One that never sees the board only asks for a number.
        ways = [way for way in itertools.islice(offered, _MOST_WAYS) if is_named or way.sees_board]
        readings = [*itertools.islice(_readings(ways), 3)]
        if not readings and is_named:
            readings = [*filter(None, [_never_working(lesson, ways)])]
        judged = soundest(_judge(each, lesson) for each in readings)
        if judged and (is_named or readings[0].returned_base is None):
            return judged
        # One that only finds out the position may leave part of the checking to its caller.
        if judged and (judged.step.status is not Status.WRONG or function in lesson.called):
            helper = helper or judged
    return helper

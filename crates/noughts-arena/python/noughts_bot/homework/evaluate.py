"""Step 1: `evaluate` says who has won."""

from __future__ import annotations

import functools
import itertools
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ..board import put
from ..call import Role, Way
from ..phrase import Phrase, say
from ..run import Function, chance, stop
from . import running
from .lesson import Lesson
from .report import Finding, Judged, Task, soundest, verdict
from .running import Result, Visit
from .solution import task_named

_MEANINGS = dict(zip("xo!-", map(say, ("x-has-won", "o-has-won", "is-drawn", "goes-on"))))
_RANDOM_BOARDS = 150
_MOST_WAYS = 12


def result_of(cells: str) -> str:
    return "x" if "xxx" in cells else "o" if "ooo" in cells else "-" if "-" in cells else "!"


@functools.cache
def _boards(size: int) -> dict[str, list[str]]:
    """By their result: lines in every place, near misses, and random boards."""
    dice, blank = chance.private(0), "-" * size
    full = [(pattern * size)[:size] for pattern in ("xo", "ox", "xxoo", "ooxx", "xoox", "oxxo")]
    boards = [blank, *full, *(put(full[cell % 6], cell, "-") for cell in range(size))]
    for x, o in ("xo", "ox"):
        for piece in (x, x * 2, x * 3, x * 4, x * 5, f"{x}-{x}{x}", x + x + o + x, o + x * 3 + o):
            for ground in (blank, full[0]) if x * 3 in piece else (blank,):
                starts = range(size - len(piece) + 1)
                boards += [ground[:at] + piece + ground[at + len(piece) :] for at in starts]
        boards += [x + blank[3:] + x * 2, x * 2 + blank[3:] + x]
    for _ in range(_RANDOM_BOARDS):
        marks = ("xo" * size)[: dice.randrange(size + 1)]
        boards.append("".join(dice.sample(marks.ljust(size, "-"), size)))
    # No game gives both sides a line.
    possible = (each for each in dict.fromkeys(boards) if not ("xxx" in each and "ooo" in each))
    ordered = sorted(possible, key=lambda cells: -cells.count("-"))
    return {result: [each for each in ordered if result_of(each) == result] for result in _MEANINGS}


class _Word(NamedTuple):
    """What a function says of a board, without the board itself or any number in it."""

    returned: str
    printed: str = ""

    @property
    def phrase(self) -> Phrase:
        if self.printed:
            return say("after-printing", value=self.returned, text=repr(self.printed))
        return say("text", text=self.returned)


@dataclass
class Evaluate:
    """A way to call a function as `evaluate`, and the word that it has for each result."""

    way: Way
    #: Whether its one mark is that of the side whose win is in question.
    one_sided: bool = False
    #: Whether only its printing tells the results apart.
    by_printing: bool = False
    words: dict[str, _Word | None] = field(default_factory=dict)
    #: What it has returned with each word.
    values: dict[_Word, object] = field(default_factory=dict)

    @property
    def _cases(self) -> dict[str, list[str]]:
        return _boards(len(self.way.form.slots))

    def _call(self, cells: str) -> Result:
        return running.call(self.way, (cells, "xo"[self.one_sided and "ooo" in cells], 0))

    def _word(self, cells: str) -> _Word | None:
        halt = self._call(cells).halt
        if halt.wait or (halt.error and not running.is_raised(halt.error)):
            return None

        def general(text: str) -> str:
            board = self.way.form.build(cells)
            text = text.replace(repr(board), "board").replace("".join(map(str, board)), "board")
            return re.sub(r"\d+", "N", text) if len(text) > 5 else text

        returned = "exit()" if halt.has_exited else repr(halt.error or halt.value)
        word = _Word(general(returned), general(halt.printed.strip()) * self.by_printing)
        self.values[word] = halt.value
        return word

    def _task_value(self, result: str) -> object:
        return self.way.form.mark(result) if result in "xo" else result

    def _task_word(self, result: str) -> _Word:
        return _Word(repr(self._task_value(result)))

    def learn(self) -> bool:
        """Takes the usual word for each result. False if it cannot tell a win from an open game."""
        if stop.why(self._call(self._cases["x"][1]).halt.error) in stop.HANGS:
            return False
        for result, boards in self._cases.items():
            sample = boards[:: max(1, len(boards) // 7)]
            word, count = Counter(map(self._word, sample)).most_common(1)[0]
            self.words[result] = word if 2 * count > len(sample) else None
        going = self.words["-"]
        return going is not None and any(self.words[mark] not in (None, going) for mark in "xo")

    @property
    def distinct(self) -> int:
        return len(set(self.words.values()) - {None})

    @property
    def sees_both(self) -> bool:
        return self.words["-"] not in (self.words["x"], self.words["o"])

    def settle(self, *, is_named: bool) -> None:
        """Expects the task's word wherever the learner's is absent, or means something else."""
        usual = dict(self.words)
        task = {self._task_word(result).returned: result for result in _MEANINGS}
        for result, word in usual.items():
            alike = {each for each in usual if usual[each] == word}
            # A helper may leave the mark or the draw to its caller.
            is_shared = alike == {"x", "o"} and (self.one_sided or not is_named)
            is_shared |= alike == {"!", "-"} and not is_named
            if word and (is_shared or task.get(word.returned) == result):
                continue
            if not word or word.returned in task or (len(alike) > 1 and result != "-"):
                self.words[result] = self._task_word(result)

    def _fails(self, cells: str, result: str) -> bool:
        word, expected = self._word(cells), self.words[result]
        if word is None or expected is None or word == expected:
            return word is None
        if expected.returned == self._task_word(result).returned:
            return word.returned != expected.returned
        # Own words may vary, so long as they are not those of another result.
        return word in self.words.values() or word.returned == "None" != expected.returned

    def _shrunk(self, cells: str, result: str) -> str:
        """Takes marks away for as long as the board has the same result and still fails."""
        smaller = (put(cells, cell, "-") for cell, mark in enumerate(cells) if mark != "-")
        alike = (each for each in smaller if result_of(each) == result)
        return next((self._shrunk(c, result) for c in alike if self._fails(c, result)), cells)

    def _findings(self) -> list[Finding]:
        """The smallest failing board for each result, but one for a line that fails on several."""
        found: dict[str, Finding] = {}
        for result, boards in self._cases.items():
            failing = next((each for each in boards if self._fails(each, result)), None)
            if failing and (word := self.words[result]):
                expected = say("because", what=word.phrase, why=_MEANINGS[result])
                finding = self._call(self._shrunk(failing, result)).finding(expected)
                found.setdefault(repr((finding.got, finding.at)), finding)
        return list(found.values())

    def _right(self, _visit: Visit, cells: str) -> object:
        result = result_of(cells)
        return self.values.get(self.words[result] or _Word(""), self._task_value(result))

    def judged(self) -> Judged:
        notes = [
            say("note-word", word=word.phrase, meaning=_MEANINGS[result])
            for result, word in self.words.items()
            if word and word.returned != self._task_word(result).returned
        ]
        notes += [say("note-one-mark")] * self.one_sided + running.differences(self.way.form)
        notes += [say("note-global")] * bool(self.way.slots)
        step = verdict(Task.EVALUATE, self._findings(), notes, self.way.function)
        return Judged(step, running.mend(self.way, self._right))


def _readings(ways: list[Way]) -> list[Evaluate]:
    """Those in which it tells a win from an open game. One that tells all results is first."""
    found: list[Evaluate] = []
    for way in ways:
        one_mark = Role.MARK in way.roles and Role.OTHER not in way.roles
        for one_sided in (False, True) if one_mark else (False,):
            plain, printing = Evaluate(way, one_sided), Evaluate(way, one_sided, by_printing=True)
            if plain.learn():
                is_printed = plain.distinct < len(_MEANINGS) and printing.learn()
                is_printed = is_printed and printing.distinct == len(_MEANINGS)
                found.append(printing if is_printed else plain)
                if found[-1].distinct == len(_MEANINGS):
                    return found[::-1]
    return found


def _judge(lesson: Lesson, function: Function) -> Judged | None:
    is_named = task_named(function.name) is not None
    offered = lesson.ways(function, (Role.MARK, Role.OTHER, Role.LENGTH))
    ways = [each for each in itertools.islice(offered, _MOST_WAYS) if each.sees_board]
    # One that sees only a single mark's lines is part of something else.
    readings = [each for each in _readings(ways) if is_named or each.sees_both]
    plain = [each for each in ways if each.is_observed or each.roles == [Role.BOARD]]
    for way in plain[:1] if is_named and not readings else ():
        if not running.call(way, (way.blank, "x", 0)).is_unsure:
            readings = [Evaluate(way, words=dict.fromkeys(_MEANINGS))]
    for each in readings:
        each.settle(is_named=is_named)
    best = soundest(each.judged() for each in readings)
    # Only its name or its game can say that a function which fails is meant to be this step.
    is_meant = is_named or function in lesson.called
    return best if best and (is_meant or not best.step.findings) else None


def check(lesson: Lesson) -> Judged | None:
    partial = None
    for function in lesson.candidates(Task.EVALUATE):
        is_named = task_named(function.name) is not None
        judged = _judge(lesson, function) if is_named or not function.asks else None
        if judged and (is_named or not judged.step.findings):
            return judged
        partial = partial or judged
    return partial

"""The answers that must be refused, and what a whole game does with them."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import NamedTuple

from ..call.way import seeded
from ..phrase import Phrase, say
from ..play import Halt, Start, Step, Table, Trace, Wish, console, runner
from ..run import source, stop
from . import running
from .report import Finding


class Bad(NamedTuple):
    #: Which rule it breaks, and which of that rule's two cases it is.
    why: str
    case: int

    def text(self, cells: str, base: int) -> str:
        """What is typed, given the board and the number of its first cell."""
        taken, end = [max(cells.find(mark), 0) + base for mark in "ox"], len(cells) + base
        numbers = {"taken": taken, "past-the-end": [end, end + 80], "negative": [base - 1, -3]}
        return str(numbers.get(self.why, ("abc", ""))[self.case])


rules = ["taken", "past-the-end", "negative"]  # With "word", unless the check is for numbers only.
Answers = tuple[Bad, ...]


def refusal(answers: Answers, typed: list[str]) -> Phrase:
    """What should have happened to the last of the answers that were typed."""
    return say("asks-again-because", text=repr(typed[-1]), case=answers[len(typed) - 1].why)


def mishandled(attempt: Callable[[Answers], Finding | None]) -> list[Finding]:
    """A finding for each kind of bad answer, and if there is none, for several in a row."""
    firsts = (attempt((Bad(why, 0),)) or attempt((Bad(why, 1),)) for why in rules)
    pairs = itertools.product([Bad(why, 0) for why in rules], repeat=2)
    runs = itertools.chain(pairs, ((Bad(why, case),) * 5 for why in rules for case in (0, 1)))
    return [*filter(None, firsts)] or [*itertools.islice(filter(None, map(attempt, runs)), 1)]


def finding(start: Start, steps: list[Step], halt: Halt, expected: Phrase, got: Phrase) -> Finding:
    """Of a game that has come to `halt` by these steps."""
    name, trace = source.place(start.path, 0).values["file"], Trace()
    call = f"{start.function}()" if start.function else f"exec(open({name!r}, 'rb').read())"
    if stop.why(halt.error) not in stop.HANGS:
        runner.run(start.begin, steps, Wish(watcher=trace))
    call, at = seeded(steps[0].seed or 0, call), stop.place(halt.error)
    return Finding(call, halt.typed, expected, got, at, trace.trail, start[:2])


def cells_of(table: Table, signs: tuple[str, ...] | None) -> str:
    """With x for the person."""
    marks = {table.empty: "-", table.person: "x"}
    return "".join(marks.get(sign, "o") for sign in signs or ())


def in_game(table: Table, answers: Answers) -> Finding | None:
    """Gives the game these answers at its second move. None if it asks again each time."""
    numbers = {cell: [str(each.value) for each in word] for cell, word in table.words.items()}
    opened = table.marks([table.opening])
    first = min(cell for cell in table.words if cell and cell not in opened)
    places = [at for at, each in enumerate(numbers[first]) if each.isdecimal()]
    steps = [table.opening, Step(table.words[first], None)]
    before = cells_of(table, table.signs(begun := table.run(steps)))
    if not (places and before and begun.wait):
        return None
    typed, base = [], int(numbers[first][places[0]]) - first
    good = next(cell for cell in sorted(table.words) if before[cell] == "-")
    for bad in (*answers, None):
        typed += [bad.text(before, base)] if bad else []
        steps.append(Step((console.line(typed[-1]),) if bad else table.words[good], None))
        now = cells_of(table, table.signs(halt := table.run(steps)))
        is_quit = bad and bad.why == "word" and not halt.wait and not halt.error
        if is_quit or stop.why(halt.error) is stop.Why.SLOW or (not bad and now[good:][:1] == "x"):
            return None
        if not (bad and halt.wait and now == before):
            got = running.ending(halt) if halt.error else say("game-ended")
            got = say("game-went-on", board="".join(table.signs(halt) or ())) if halt.wait else got
            return finding(table.start, steps, halt, refusal(answers, typed), got)
    return None

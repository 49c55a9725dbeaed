"""Whether a program lets its computer go first or second, as far as its start shows."""

from __future__ import annotations

from typing import Any, NamedTuple

from .. import source
from .program import Program
from .weighing import Choice


class Seating(NamedTuple):
    #: The sides, x going first and o second, that the program may never give its strategy.
    unsure: list[str]
    #: The first move, where the program has always made it by the time that the person is asked.
    opening: int | None = None


def _marks_at_start(choice: Choice, loaded: Program) -> set[tuple[int, Any]]:
    """Each mark on the program's boards, with its cell, before the person has moved."""
    loaded.snapshot.restore()
    return {
        (cell, symbol)
        for form in loaded.boards(choice.board)
        for cell, (symbol, blank) in enumerate(zip(form.read(form.template) or (), form.blanks))
        if symbol != blank
    }


def seating(choice: Choice, loaded: Program) -> Seating:
    if not choice.search or choice.board.rows == 1:
        return Seating([])
    first, second = (choice.seats[turn].reading.marks[0] for turn in "xo")
    if first != second and not any(map(source.namespace, choice.call.sites.calls)):
        # It is written to take either mark, and nothing that has run says otherwise.
        return Seating([])
    if loaded.loader.threw_dice:
        # They may have decided who starts.
        return Seating(["x"])
    marks = _marks_at_start(choice, loaded)
    # After a skipped question, the computer's answer to the person may look like an opening.
    is_faithful = loaded.questions <= 1 and not loaded.loader.cut_short
    if [mark for _, mark in marks] == [first] and is_faithful:
        return Seating(["o"], opening=marks.pop()[0])
    may_open = str(second).lower() == "x" and not loaded.loader.notes
    return Seating(["x", "o"] if marks or may_open else ["x"])

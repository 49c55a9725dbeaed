"""Answers the few questions whose answers cannot change how strong the computer is."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator

from .. import guard
from ..stop import Stop, Why

_ANSWERS = {
    r"\b(name|nom|nome|nombre)\b": ("Ann", "Ben"),
    r"\bx\b\W+(or|ou|o)?\W*\bo\b": ("X",),
    r"\b(size|dimen\w+)\b": ("3",),
}


def usual_answers(prompt: str) -> tuple[str, ...]:
    """For a question for a name, a mark or the board's size."""
    fitting = (each for asks, each in _ANSWERS.items() if re.search(asks, prompt, re.IGNORECASE))
    return next(fitting, ())


@contextlib.contextmanager
def at_keyboard() -> Iterator[list[str]]:
    """Gives a name, a mark and the board's size. Any other question stops the program.

    Yields the questions that it has answered.
    """
    answered: list[str] = []
    left = {question: list(answers) for question, answers in _ANSWERS.items()}

    def answer(prompt: str) -> str:
        for question, answers in left.items():
            if answers and re.search(question, prompt, re.IGNORECASE):
                answered.append(prompt)
                guard.forbid_harm()
                return answers.pop(0)
        raise Stop(Why.INPUT, "it asks for input")

    guard.keyboard = answer
    try:
        yield answered
    finally:
        guard.keyboard = None

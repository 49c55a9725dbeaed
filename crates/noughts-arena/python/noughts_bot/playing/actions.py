"""What a person can do, and where a program waits for that."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, NamedTuple


class Action(NamedTuple):
    """An answer that is typed, or a click."""

    #: The text, the option that is picked, or the point that is clicked.
    value: Any
    #: The widget, counted in the order in which they were made. None for the keyboard.
    widget: int | None = None
    #: What the program says of it.
    label: str = ""

    def describe(self) -> str:
        return repr(self.value if self.widget is None else self.label)


Actions = tuple[Action, ...]


class Wait(NamedTuple):
    """A place where a program waits for the person."""

    #: The same whenever it waits there.
    site: Hashable
    #: What it has printed since the last answer, with the question. None at a window.
    text: str | None
    #: At a window: what a menu offers, and each way in which cells may be picked.
    choices: Actions = ()
    wordings: tuple[list[Actions], ...] = ()


class Step(NamedTuple):
    """One turn of the person's, and how the dice fall until the next."""

    actions: Actions
    seed: int = 0
    #: The first throws. The seed decides the others.
    faces: tuple[int, ...] = ()

"""The things that a call may be given, in a parameter or in one of the program's variables."""

from __future__ import annotations

import reprlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from types import SimpleNamespace
from typing import Any, NamedTuple

from ..board import Position
from .forms import Form
from .places import Place


class Scene(NamedTuple):
    """A position, with what stands for each side in the program."""

    position: Position
    own: Any
    other: Any

    def symbols(self, form: Form) -> list[Any]:
        position = self.position
        marks = {position.turn: self.own, position.opponent: self.other}
        if form.only:
            marks = {sign: type(form.blanks[0])(sign == self.signs(form.only)) for sign in marks}
        return form.symbols(position.cells, marks)

    def signs(self, whose: str) -> str:
        """`whose` is empty, taken, own, opponent's, or the program's x or o, here and below."""
        turn, opponent = self.position.turn, self.position.opponent
        if whose in ("x", "o"):
            return turn if (whose == "x") == (str(self.own).lower() == "x") else opponent
        return {"empty": "-", "taken": "xo", "own": turn, "opponent's": opponent}[whose]


class Option(NamedTuple):
    #: It names the option, and says to the user what is given.
    label: str
    make: Callable[[Scene], Any]
    #: For a board: its form, and the place that holds it if the program has one.
    form: Form | None = None
    place: Place | None = None
    #: Taken only if it gives more legal moves, since better play could be our own doing.
    last_resort: bool = False
    #: Whether it tells where the marks are.
    shows_cells: bool = False


class Kind(Enum):
    BOARD = auto()
    MARK = auto()
    LEVEL = auto()
    #: The program's text, or the parameter's name, says what it is.
    KNOWN = auto()
    #: If the choice matters, then the reading is not confirmed.
    GUESS = auto()
    #: A guess at how the program counts its moves. Not even perfect play confirms it.
    COUNT = auto()


@dataclass
class Input:
    name: str
    kind: Kind
    options: list[Option]
    #: None for a parameter.
    place: Place | None = None

    def __post_init__(self) -> None:
        first: dict[str, Option] = {}
        for option in self.options:
            first.setdefault(option.label, option)
        self.options = list(first.values())


#: Leaves a variable as it is, or a parameter at its default.
KEEP = Option("as it is", lambda _: None)
OWN = Option("its own mark", lambda scene: scene.own)
OTHER = Option("the opponent's mark", lambda scene: scene.other)
LENGTH = Option("the board's length", lambda scene: len(scene.position.cells))
SIDE = Option("the board's width", lambda scene: scene.position.board.columns)
PREVIOUS = Option("the opponent's last cell", lambda scene: scene.position.previous or 0)
EMPTIES = Option("the number of empty cells", lambda scene: scene.position.cells.count("-"))
FIRST_MOVE = Option(
    "whether it has yet to move", lambda scene: scene.position.turn not in scene.position.cells
)


def constant(value: object, *, label: str = "", last_resort: bool = False) -> Option:
    return Option(label or reprlib.repr(value), lambda _: value, last_resort=last_resort)


def held_in(place: Place, label: str) -> Option:
    return Option(label, lambda _: place.get())


def player(side: Option, fields: Iterable[str]) -> Option:
    """An object that has one side's mark in each of these attributes."""
    return side._replace(
        label=f"a player with {side.label}",
        make=lambda scene: SimpleNamespace(**dict.fromkeys(fields, side.make(scene))),
    )


def count(whose: str, start: int = 0) -> Option:
    def make(scene: Scene) -> int:
        return start + len(scene.position.holding(*scene.signs(whose)))

    return Option(f"the number of {whose} cells" + f" plus {start}" * bool(start), make)


def cells(whose: str, words: list[Any], kind: type = list) -> Option:
    """Some of the cells, each as its entry in `words`."""

    def make(scene: Scene) -> Any:
        return kind(words[cell] for cell in scene.position.holding(*scene.signs(whose)))

    return Option(
        f"the {whose} cells, where the first cell is {words[0]!r}", make, shows_cells=True
    )


def board(form: Form, place: Place | None = None) -> Option:
    """A new board of this form, or the one that a place holds."""

    def make(scene: Scene) -> Any:
        symbols = scene.symbols(form)
        return form.write(place.get(), symbols) if place else form.fresh(symbols)

    return Option(f"the board, as {form.describe()}", make, form, place, shows_cells=True)

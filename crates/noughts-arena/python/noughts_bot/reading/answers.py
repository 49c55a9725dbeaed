"""How a move is read from what a call returned, or from what it changed."""

from __future__ import annotations

import itertools
import operator
import re
import reprlib
import traceback
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .. import source, state
from ..stop import Stop, Why
from . import places
from .forms import Form
from .options import Scene

_short = reprlib.Repr()
_short.maxstring = _short.maxother = _short.maxlist = 130


class Illegal(Exception):
    """The answer is not one new mark on a free cell. The text says how, without the details."""


class Taken(Illegal):
    pass


class Shown(NamedTuple):
    """A board that the call was shown."""

    form: Form
    before: list[Any]
    after: list[Any] | None


@dataclass
class Outcome:
    scene: Scene
    returned: Any
    error: BaseException | None
    boards: list[Shown]
    #: Whether the move was read from a board, which no mere score could pass for.
    wrote: bool = False
    #: What the call has left in the variables that may hold its move.
    stored: dict[str, Any] = field(default_factory=dict)

    def illegal(self, how: Illegal) -> str:
        has_changed = any(each.after != each.before for each in self.boards)
        if self.returned is None and has_changed:
            return str(how)
        return f"it returned {_short.repr(self.returned)}: {how}"

    def names_taken_cell(self, reader: Reader) -> bool:
        try:
            reader.cell(self)
        except BaseException as error:
            return isinstance(error, Taken) and not self.error
        return False

    def asks_again(self) -> bool:
        """`(False, board)` is how some strategies tell their game to call them again."""
        answer = self.returned
        if not (type(answer) is tuple and len(answer) == 2 and self.boards):
            return False
        form, before, _ = self.boards[0]
        return any(a is False and form.read(b) == before for a, b in (answer, answer[::-1]))


def _number(value: Any) -> int | None:
    if isinstance(value, str):
        return int(value) if value.isdecimal() else None
    is_whole = hasattr(type(value), "__index__") and not state.is_array(value)
    return int(value) if is_whole and not isinstance(value, bool) else None


def _parts(value: Any) -> dict[Any, Any]:
    if isinstance(value, str) and (pair := re.fullmatch(r"([a-zA-Z]|\d[, ]+)(\d)", value)):
        return {0: int(pair[1][0], 36) - 9 * pair[1].isalpha(), 1: int(pair[2])}
    if isinstance(value, (tuple, list)) or (state.is_array(value) and value.ndim == 1):
        return dict(enumerate(value)) if len(value) <= 4 else {}
    if isinstance(value, dict):
        return value if len(value) <= 4 else {}
    return dict(enumerate(state.attributes(value).values())) if places.is_object(value) else {}


class Reader(NamedTuple):
    """One way to read a move."""

    #: The part of the answer that holds it. None reads the boards alone.
    path: tuple[Any, ...] | None = ()
    #: The number of the first cell, row and column. None takes the board's own keys.
    base: int | None = None
    #: Where a row and a column are among that part's items.
    pair: tuple[Any, Any] | None = None
    #: Whether the answer is what it has stored, and not what it has returned.
    is_stored: bool = False

    def cell(self, outcome: Outcome) -> int:
        """Raises `Illegal`, or the error that stopped the call before it had moved."""
        outcome.wrote = False
        if outcome.error:
            return _moved_before(outcome, outcome.error)
        answer = outcome.stored if self.is_stored else outcome.returned
        value = answer if self.path is not None else None
        for key in self.path or ():
            value = _parts(value).get(key, answer)
        if value is None:
            return _changed(outcome)
        position, form = outcome.scene.position, outcome.boards[0].form if outcome.boards else None
        if self.pair and all(_number(_parts(value).get(at)) is not None for at in self.pair):
            row, column = ((_number(_parts(value)[at]) or 0) - (self.base or 0) for at in self.pair)
            inside = row >= 0 and 0 <= column < position.board.columns
            return _free(row * position.board.columns + column if inside else -1, outcome)
        if form and self.base is None and isinstance(value, (str, tuple)) and (value,) in form.keys:
            return _free(form.keys.index((value,)), outcome)
        if (number := _number(value)) is not None:
            if form and self.base is None and not form.is_flat and len(form.keys[0]) == 1:
                return _free(form.keys.index((number,)) if (number,) in form.keys else -1, outcome)
            return _free(number - (self.base or 0), outcome)
        for form, before, _ in outcome.boards:
            if (after := form.read(value)) is not None:
                return _difference(Shown(form, before, after), outcome)
        raise Illegal("that is neither a board nor a cell")

    def describe(self, *, wrote: bool) -> str:
        if wrote:
            return "Its move is the mark that it adds to the board."
        cell = "a cell" if not self.pair else "a row and a column"
        if self.pair and self.pair[0] > self.pair[1]:
            cell = "a column and a row"
        counted = "" if self.base is None else f", counted from {self.base}"
        where = "what it returns"
        if self.is_stored:
            where = " and ".join((self.path or ())[:1] or self.pair or ())
        return f"Its move is {cell} in {where}{counted}."


def readers(outcome: Outcome) -> Iterator[Reader]:
    """The ways to read an answer like this one, the likeliest first."""
    yield from _readers(outcome.returned, outcome)
    yield Reader(None)
    if outcome.stored:
        yield from (each._replace(is_stored=True) for each in _readers(outcome.stored, outcome))


def _readers(answer: object, outcome: Outcome) -> Iterator[Reader]:
    queue: list[tuple[tuple[Any, ...], Any]] = [((), answer)]
    for path, value in queue:
        parts = _parts(value)
        numbers = [key for key, part in parts.items() if _number(part) is not None]
        if outcome.scene.position.board.rows > 1:
            for base, (row, column) in itertools.product((0, 1), zip(numbers, numbers[1:])):
                yield from (Reader(path, base, pair) for pair in ((row, column), (column, row)))
        yield Reader(path)
        if _number(value) is not None:
            yield from (Reader(path, base) for base in (0, 1))
        queue += [((*path, key), part) for key, part in parts.items() if len(path) < 2]


def _free(cell: int, outcome: Outcome) -> int:
    cells = outcome.scene.position.cells
    if not 0 <= cell < len(cells):
        raise Illegal("that cell is off the board")
    if cells[cell] != "-":
        raise Taken("that cell is taken")
    return cell


def _difference(board: Shown, outcome: Outcome) -> int:
    form, before, after = board
    if after is None or len(after) != len(before):
        raise Illegal(f"the board {'grew' if len(after or ()) > len(before) else 'shrank'}")
    changed = list(itertools.compress(range(len(after)), map(operator.ne, after, before)))
    if len(changed) != 1:
        raise Illegal("more than one cell changed" if changed else "no mark was added")
    own = 1 if form.only else outcome.scene.own
    if after[_free(changed[0], outcome)] != own and (isinstance(own, str) or not form.is_widgets):
        raise Illegal(f"the new mark is not {own!r}")
    outcome.wrote = True
    return changed[0]


def _changed(outcome: Outcome) -> int:
    """The move that the call made on the board itself."""
    position = outcome.scene.position
    for board in outcome.boards:
        if board.after == board.form.blanks != board.before:
            # It has started the next game, so its move ended this one.
            for cell in filter(position.ends_game, position.holding("-")):
                return cell
        if board.after != board.before:
            return _difference(board, outcome)
    raise Illegal("is a return missing?")


def _moved_before(outcome: Outcome, error: BaseException) -> int:
    """A function that has moved may go on to end the game, or to ask for the person's move."""
    why = (
        error.why
        if isinstance(error, Stop)
        else Why.EXIT
        if isinstance(error, SystemExit)
        else None
    )
    boards = list(outcome.boards)
    if why is Why.EXIT and boards and isinstance(boards[0].form.template, str):
        frames = [f for f, _ in traceback.walk_tb(error.__traceback__) if source.holds(f.f_code)]
        texts = [v for frame in frames for v in frame.f_locals.values() if isinstance(v, str)]
        boards += [boards[0]._replace(after=list(text)) for text in texts]
    for board in boards if why in (Why.EXIT, Why.INPUT, Why.WINDOW, Why.HARM) else ():
        try:
            cell = _difference(board, outcome)
        except Illegal:
            continue
        if why is not Why.EXIT or outcome.scene.position.ends_game(cell):
            return cell
    raise error

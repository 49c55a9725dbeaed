"""In what form a program keeps its board, and how to write and read one in that form."""

from __future__ import annotations

import copy
import functools
import operator
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from .. import screen, source, state
from ..board import CLASSIC, Board
from . import names

#: Ten slots with the first unused are laid out as a number pad is.
_KEYPAD = (7, 8, 9, 4, 5, 6, 1, 2, 3)
#: A board that a program holds may have this many marks on it already.
_MOST_MARKS = 2
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


@dataclass
class Form:
    #: A board to copy.
    template: Any
    #: For each cell, the indices that lead to it, and what it holds when it is empty.
    keys: list[tuple[Any, ...]]
    blanks: list[Any]
    #: Where each cell is an object, the attribute with its mark. A widget has it in its text.
    attribute: str | None = None
    #: Whether the program has such a board. If not, it is only a common form.
    is_seen: bool = True
    #: For a board of flags, the side whose cells it shows.
    only: str | None = None

    @functools.cached_property
    def is_flat(self) -> bool:
        plain = self.keys[0] == (0,) and not self.attribute and not self.is_widgets
        return plain and isinstance(self.template, (str, list, tuple))

    @functools.cached_property
    def is_widgets(self) -> bool:
        return isinstance(_item(self.template, self.keys[0]), screen.Widget)

    @functools.cached_property
    def has_fixed_rows(self) -> bool:
        """Whether each row is a string or a tuple of marks."""
        is_plain = len(self.keys[0]) == 2 and not self.attribute and not self.is_widgets
        return is_plain and isinstance(self.template[0], (str, tuple))

    @property
    def is_text(self) -> bool:
        """Whether each mark must be one character."""
        return isinstance(self.template[0] if self.has_fixed_rows else self.template, str)

    @property
    def is_numeric_array(self) -> bool:
        return state.is_array(self.template) and isinstance(self.blanks[0], (int, float))

    @property
    def is_numbered(self) -> bool:
        return len(self.blanks) > 1 and self.blanks[0] != self.blanks[1]

    def symbols(self, cells: str, marks: dict[str, Any]) -> list[Any]:
        """`marks` gives what stands for x and for o."""
        if self.is_widgets:
            marks = {k: mark if isinstance(mark, str) else k.upper() for k, mark in marks.items()}
        if not self.is_numbered:
            return list(map({**marks, "-": self.blanks[0]}.__getitem__, cells))
        return [marks.get(sign, blank) for sign, blank in zip(cells, self.blanks)]

    def write(self, board: Any, symbols: list[Any]) -> Any:
        """Returns `board` with the symbols on it, or a new one if it cannot be changed."""
        if isinstance(self.template, str):
            return "".join(symbols)
        if self.is_flat and isinstance(board, tuple):
            return tuple(symbols)
        if self.is_flat:
            board[:] = symbols
            return board
        if self.has_fixed_rows:
            width, row = len(self.template[0]), self.template[0]
            join = "".join if isinstance(row, str) else tuple
            rows = [join(symbols[at : at + width]) for at in range(0, len(symbols), width)]
            if isinstance(board, tuple):
                return tuple(rows)
            board[:] = rows
            return board
        for key, symbol, blank in zip(self.keys, symbols, self.blanks):
            if self.is_widgets:
                cell = _item(board, key)
                cell["value" if "value" in cell._options else "text"] = symbol
                cell["state"] = "normal" if symbol == blank else "disabled"
            elif self.attribute:
                setattr(_item(board, key), self.attribute, symbol)
            else:
                _item(board, key[:-1])[key[-1]] = symbol
        return board

    def fresh(self, symbols: list[Any]) -> Any:
        return self.write((copy.copy if self.is_flat else copy.deepcopy)(self.template), symbols)

    def read(self, board: Any) -> list[Any] | None:
        """The symbols on `board`, or None if it is no board. A flat one may have any length."""
        if self.is_flat:
            is_text = isinstance(board, str) and not board.isdigit()
            is_long = isinstance(board, (str, list, tuple)) and len(board) >= min(5, len(self.keys))
            return list(board) if is_text or is_long else None
        try:
            return [_symbol(_item(board, key), self.attribute) for key in self.keys]
        except (LookupError, TypeError, AttributeError):
            return None

    def describe(self) -> str:
        kind = {"str": "string", "ndarray": "numpy array"}.get(type(self.template).__name__)
        kind = kind or type(self.template).__name__
        if self.is_widgets:
            return "the texts of widgets"
        rows = " of rows" if len(self.keys[0]) == 2 and kind != "numpy array" else ""
        rows = f" of {type(self.template[0]).__name__} rows" if self.has_fixed_rows else rows
        order = " in number pad order" if self.keys[0] == (7,) and kind == "list" else ""
        blank = repr(self.blanks[0])
        blank = f"its number (the first is {blank})" if self.is_numbered else blank
        if self.only:
            return f"a {kind}{rows}{order} of flags for the {self.only} cells"
        return f"a {kind}{rows}{order} with {blank} for an empty cell"


def _item(board: Any, key: tuple[Any, ...]) -> Any:
    return functools.reduce(operator.getitem, key, board)


def _symbol(cell: Any, attribute: str | None) -> Any:
    if isinstance(cell, screen.Widget):
        return cell.get()
    if attribute:
        return getattr(cell, attribute)
    return cell.item() if hasattr(cell, "dtype") and not state.is_array(cell) else cell


def _keys(value: Any, board: Board) -> list[tuple[Any, ...]] | None:
    def is_sequence(each: Any) -> bool:
        return isinstance(each, (list, tuple)) or (state.is_array(each) and each.ndim > 0)

    def is_row(each: Any) -> bool:
        # Three strings or tuples are more often a picture, or some of the winning lines.
        is_fixed = isinstance(each, (str, tuple))
        return (
            len({*map(repr, each)}) == 1 and each[0] in _BLANKS if is_fixed else is_sequence(each)
        )

    if isinstance(value, dict):
        return [(key,) for key in value] if len(value) == board.size else None
    if not (isinstance(value, str) or is_sequence(value)):
        return None
    if len(value) == board.size:
        return [(index,) for index in range(board.size)]
    if board == CLASSIC and len(value) == 10 and isinstance(value, list):
        return [(index,) for index in _KEYPAD]
    has_rows = len(value) == board.rows > 1 and all(map(is_row, value))
    if has_rows and all(len(row) == board.columns for row in value):
        return [divmod(index, board.columns) for index in range(board.size)]
    return None


def cells(value: Any, board: Board) -> list[Any] | None:
    """What stands in each cell, if `value` has the shape of a board."""
    keys = _keys(value, board)
    return [_item(value, key) for key in keys] if keys else None


def plain(text: str) -> str:
    """Without a terminal's codes for colour."""
    return _COLOUR.sub("", text)


def is_symbol(value: object) -> bool:
    """Whether a cell could hold it."""
    is_short = isinstance(value, str) and len(plain(value)) <= 3
    return is_short or value is None or isinstance(value, (int, float, Enum))


def _blanks(symbols: list[Any], keys: list[tuple[Any, ...]]) -> list[Any] | None:
    """What the cells hold when they are all empty, if they nearly are."""
    if not all(map(is_symbol, symbols)):
        return None
    choices = [[symbol] * len(symbols) for symbol in symbols[: _MOST_MARKS + 1]]
    own = [key[0] for key in keys]
    for numbers in (range(len(keys)), range(1, len(keys) + 1), own):
        choices += [list(numbers), list(map(str, numbers))]
    misses = [sum(map(operator.ne, choice, symbols)) for choice in choices]
    most = 0 if all(isinstance(each, int) and each > 0 for each in symbols) else _MOST_MARKS
    return choices[misses.index(min(misses))] if min(misses) <= most else None


def recognise(value: Any, board: Board, *, in_play: bool = False) -> Form | None:
    """The form of `value`, if it looks like a board that is nearly empty, or else `in_play`."""
    keys = _keys(value, board)
    if not keys:
        return None
    held = [_item(value, key) for key in keys]
    is_object = state.is_learners(held[0]) and not isinstance(held[0], (Enum, screen.Widget))
    if is_object and held[0] is held[1]:
        return None
    attributes: Sequence[str | None] = list(state.attributes(held[0])) if is_object else [None]
    for attribute in attributes:
        symbols = [getattr(c, attribute, ...) if attribute else _symbol(c, None) for c in held]
        blanks = _blanks(symbols, keys)
        has_marks = all(map(is_symbol, symbols)) and len(set(symbols)) <= 3
        if in_play and has_marks and not blanks and not attribute:
            blanks = next(([blank] * len(keys) for blank in _BLANKS if blank in symbols), None)
        if blanks and not (attribute and (blanks[0] != blanks[-1] or not _is_blank(blanks[0]))):
            is_drawing = isinstance(value, str) and blanks[0] not in ("-", ".", "_", " ", "0", "1")
            return None if is_drawing else Form(value, keys, blanks, attribute)
    return None


_BLANKS = (" ", "", None, "-", "_", ".", 0, -1)


def _is_blank(symbol: object) -> bool:
    return symbol.name in names.BLANK if isinstance(symbol, Enum) else symbol in _BLANKS


def common(board: Board, in_cells: Sequence[object] = ()) -> Iterator[Form]:
    """The usual forms, for a program that shows no board of its own.

    `in_cells` is what it compares cells with, or puts in them.
    """
    size, constants = board.size, list(map(repr, source.index().constants))
    members = [each for each in in_cells if isinstance(each, Enum) and _is_blank(each)]
    blanks: list[object] = [*members[:1], *(_BLANKS if board.rows > 1 else "-._ ")]
    signs = Counter(
        each for each in source.index().constants if isinstance(each, str) and len(each) == 1
    )
    others = [
        sign
        for sign, count in signs.most_common()
        if count > 1 and sign not in "xXoO\n" and sign not in blanks
    ]
    lists: list[list[Any]] = [
        [blank] * size for blank in (*blanks, *others[: 2 * (board.rows > 1)])
    ]
    if board.rows > 1:
        lists.sort(key=lambda each: (each[0] not in in_cells, repr(each[0]) not in constants))
        numbers = [list(range(1, size + 1)), list(range(size))]
        lists += [*([*map(str, each)] for each in numbers), *numbers]
    for cells in lists:
        rows = [cells[at : at + board.columns] for at in range(0, size, board.columns)]
        text = "".join(cells) if all(isinstance(each, str) for each in cells) else None
        templates: list[Any] = [text, cells]
        if board.rows > 1:
            numpy = sys.modules.get("numpy")
            array = numpy.array(rows) if numpy and cells[0] != "" else None
            templates = [rows, array, cells, [cells[0], *cells], text, dict(enumerate(cells, 1))]
            templates += [["".join(row) for row in rows]] if text else []
        for form in (recognise(template, board) for template in templates):
            if form:
                form.is_seen = False
                yield form

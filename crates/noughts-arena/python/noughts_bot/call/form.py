"""How a program writes a board."""

from __future__ import annotations

import ast
import functools
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..board import Board
from ..play import views
from ..proof import state
from ..run import source

_EMPTIES = ("-", " ", "", "_", ".", "*", "#", None, 0)
_LETTERS = (("x", "o"), ("X", "O"), ("X", "0"), ("x", "0"))
_NUMBERS = ((1, -1), (1, 2), (0, 1))


def refill(like: Any, values: Iterator[Any]) -> Any:
    """A board of the same shape as `like`, with these values in its cells."""
    if state.is_array(like):
        return sys.modules["numpy"].array(refill(like.tolist(), values), dtype=like.dtype)
    if isinstance(like, dict):
        keys = sorted(like) if all(type(key) is int for key in like) else like
        filled = {key: refill(like[key], values) for key in keys}
        return {key: filled[key] for key in like}
    if isinstance(like, (list, tuple)):
        return type(like)([refill(each, values) for each in like])
    return next(values)


@dataclass(frozen=True, eq=False)
class Form:
    #: An empty board.
    blank: Any
    #: For each cell as we number them, its place among the board's slots.
    slots: tuple[int, ...]
    x: Any
    o: Any

    @functools.cached_property
    def _flat(self) -> list[Any]:
        return views.flat(self.blank)[0] or [*self.blank]

    @property
    def empty(self) -> Any:
        return self._flat[self.slots[0]]

    @functools.cached_property
    def _table(self) -> dict[int, str] | None:
        """For a plain string, which is the usual form and must be quick."""
        is_plain = isinstance(self.blank, str) and self.slots == (*range(len(self.blank)),)
        return {ord("x"): self.x, ord("o"): self.o, ord("-"): self.empty} if is_plain else None

    def mark(self, mark: str) -> Any:
        return self.x if mark == "x" else self.o

    def swapped(self) -> Form:
        return Form(self.blank, self.slots, self.o, self.x)

    def build(self, cells: str) -> Any:
        if self._table:
            return cells.translate(self._table)
        if len(cells) != len(self.slots):
            return [self.empty if mark == "-" else self.mark(mark) for mark in cells]
        values = self._flat[:]
        for slot, mark in zip(self.slots, cells):
            values[slot] = values[slot] if mark == "-" else self.mark(mark)
        return "".join(values) if isinstance(self.blank, str) else refill(self.blank, iter(values))

    def read(self, value: object) -> str | None:
        """The cells of a board in this form, of any length. What is no mark or blank is a ?."""
        kinds = (str, list) if isinstance(self.blank, (str, list)) else type(self.blank)
        values, blanks = views.flat(value)[0] if isinstance(value, kinds) else [], self._flat
        if len(values) == len(blanks):
            values = [values[slot] for slot in self.slots]
        x, o = self.x, self.o
        marks = ["x" if v == x else "o" if v == o else "-" if v in blanks else "?" for v in values]
        return "".join(marks) if 2 * marks.count("?") < len(marks) else None


def is_grid() -> bool:
    """Whether the source has signs of 3x3: `board[row][column]`, nine cells or a diagonal."""

    def suggests(node: ast.AST) -> bool:
        if isinstance(node, (ast.Compare, ast.BoolOp, ast.Tuple, ast.List)):
            numbers = {each.value for each in ast.walk(node) if isinstance(each, ast.Constant)}
            return any(numbers >= each for each in ({0, 4, 8}, {1, 5, 9}, {"159"}))
        if isinstance(node, ast.Subscript):
            return isinstance(node.value, ast.Subscript) or isinstance(node.slice, ast.Tuple)
        return isinstance(node, ast.Call) and ast.unparse(node) in ("range(9)", "range(1, 10)")

    is_strip = views.seeks_three() or {19, 20} & source.index().constants
    return not is_strip and any(map(suggests, source.nodes()))


def _strips() -> list[str | list[str]]:
    """The empty strips that the source sets a variable to."""
    values = (each.value for each in source.nodes() if isinstance(each, ast.Assign))
    texts = (ast.unparse(each) for each in values if isinstance(each, (ast.Constant, ast.BinOp)))
    strip = r"'-{4,}'|(\d{1,3} \* )?\[?'-']?( \* \d{1,3})?"
    return [made for each in texts if re.fullmatch(strip, each) and len(made := eval(each)) > 3]


def strip_length() -> int:
    lengths = [*map(len, _strips())]
    return lengths[0] if lengths and 20 not in lengths else 20


def _texts() -> list[str]:
    return sorted(each for each in source.index().constants if isinstance(each, str))


def _letters() -> set[object]:
    return source.index().constants.union(*(text for text in _texts() if len(text) <= 5))


def mark_pairs(empty: object) -> list[tuple[Any, Any]]:
    """The marks for x and o that the source has, each pair both ways round."""
    letters = _letters()
    pairs: list[tuple[Any, Any]] = [each for each in _LETTERS if letters.issuperset(each)]
    pairs += [each for each in _LETTERS[:2] if letters.intersection(each) and each not in pairs]
    own = [text[0] for text in _texts() if text == text[:1] * 3 and text[:1] not in _EMPTIES]
    pairs += [(own[0], own[1])] if len(own) == 2 and not letters & {*"xXoO"} & {*own} else []
    pairs = pairs or [_LETTERS[empty != "-"]]
    if not isinstance(empty, str):
        numbers = [each for each in _NUMBERS if empty not in each]
        pairs = [*pairs, *numbers] if empty is None or letters & {*"XO"} else [*numbers]
    return [each for pair in pairs for each in (pair, pair[::-1])]


def shaped_like(value: Any, board: Board) -> tuple[int, ...] | None:
    """The slots of the cells, if `value` may be a board of this size."""
    cells, columns = views.flat(value)
    is_fit = columns in (None, board.columns) and None not in map(views.sign, cells)
    extra = len(cells) - board.size
    return (*range(extra, len(cells)),) if is_fit and extra in (0, board.rows > 1) else None


def is_blank(value: Any, board: Board) -> bool:
    """Whether it is an empty board, with one value in all cells or a number in each."""
    slots = shaped_like(value, board)
    cells = [views.flat(value)[0][slot] for slot in slots or ()]
    signs = [str(views.sign(each)) for each in cells]
    is_plain = all(isinstance(each, (str, int, float, type(None))) for each in cells)
    is_numbered = signs in ([str(n + base) for n in range(board.size)] for base in (0, 1))
    return bool(slots) and is_plain and (is_numbered or len({*signs}) == 1)


def with_marks(blank: Any, board: Board) -> Iterator[Form]:
    slots = shaped_like(blank, board) or (*range(board.size),)
    for x, o in mark_pairs(Form(blank, slots, None, None).empty):
        # A string holds only text, and an array only its own type.
        holds_text = isinstance(blank, str) or (state.is_array(blank) and blank.dtype.kind == "U")
        if holds_text == isinstance(x, str) or isinstance(blank, (list, tuple, dict)):
            yield Form(blank, slots, x, o)


def usual_blanks(board: Board) -> Iterator[Any]:
    """The empty boards that the source allows for, the exercise's first."""
    size, letters = board.size, _letters()
    empties = [each for each in _EMPTIES if each in letters] or ["-"]
    if board.rows == 1:
        signs = [each for each in empties if isinstance(each, str) and each]
        signs = ["-"] if "-" in signs or not signs else signs[:2]
        blanks = (*(each * size for each in signs), *([each] * size for each in signs))
        kinds = {*map(type, _strips())} or {str, list}
        yield from (each for each in blanks if type(each) in kinds)
        return
    for empty in empties:
        rows = [[empty] * board.columns for _ in range(board.rows)]
        yield from ([empty] * size, rows, [empty] * (size + 1))
        yield dict.fromkeys(range(1, size + 1), empty)
        if isinstance(empty, str) and empty:
            yield empty * size
        if empty == 0 and "numpy" in sys.modules:
            yield sys.modules["numpy"].array(rows)

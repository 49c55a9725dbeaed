"""Boards and positions as the worker knows them: x, o and - row by row from the top left."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import NamedTuple

#: A board of up to this many cells is solved, and its games are few enough to play them all.
SMALL = 9


class Board(NamedTuple):
    columns: int
    rows: int
    k: int

    @property
    def size(self) -> int:
        return self.columns * self.rows


STRIP, CLASSIC = Board(20, 1, 3), Board(3, 3, 3)


def other(mark: str) -> str:
    return "o" if mark == "x" else "x"


def put(cells: str, cell: int, mark: str) -> str:
    return cells[:cell] + mark + cells[cell + 1 :]


def free(cells: str) -> list[int]:
    return [cell for cell, mark in enumerate(cells) if mark == "-"]


class Position(NamedTuple):
    board: Board
    cells: str
    turn: str

    @classmethod
    def of(cls, board: Board, moves: Iterable[int] = ()) -> Position:
        return functools.reduce(cls.after, moves, cls(board, "-" * board.size, "x"))

    def after(self, cell: int) -> Position:
        return Position(self.board, put(self.cells, cell, self.turn), other(self.turn))

    def wins(self, mark: str) -> list[int]:
        """The cells where `mark` would complete a line."""
        gaps = ([cell for cell in line if self.cells[cell] != mark] for line in _lines(self.board))
        return sorted({gap[0] for gap in gaps if len(gap) == 1 and self.cells[gap[0]] == "-"})

    def ends_game(self, cell: int) -> bool:
        return self.cells.count("-") == 1 or cell in self.wins(self.turn)

    def good_moves(self) -> list[int]:
        """On a small board, those that keep its value. On another, a win or a block comes first."""
        cells = free(self.cells)
        if self.board.size > SMALL:
            return self.wins(self.turn) or self.wins(other(self.turn)) or cells
        best = max(_value(self, cell) for cell in cells)
        return [cell for cell in cells if _value(self, cell) == best]


@functools.cache
def _value(position: Position, cell: int) -> int:
    if position.ends_game(cell):
        return int(cell in position.wins(position.turn))
    after = position.after(cell)
    replies = after.wins(after.turn) or after.wins(position.turn) or free(after.cells)
    return -max(_value(after, reply) for reply in replies)


@functools.cache
def _lines(board: Board) -> list[range]:
    lines, reach = [], board.k - 1
    for start in range(board.size):
        row, column = divmod(start, board.columns)
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
            if row + down * reach < board.rows and 0 <= column + right * reach < board.columns:
                step = max(down * board.columns + right, 1)
                lines.append(range(start, start + step * board.k, step))
    return lines

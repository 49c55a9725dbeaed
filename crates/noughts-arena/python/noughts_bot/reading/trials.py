"""The positions that a function is tried on, to see whether it plays and how well."""

from __future__ import annotations

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .. import dice
from ..board import CLASSIC, Board, Position

#: The moves in all the games that the trials are taken from.
_MOVES = 300
_CLASSIC_GAMES = 120
#: Trials of each sort.
_EACH = 4


class Trial(NamedTuple):
    position: Position
    #: The moves that a strong player would make.
    good: frozenset[int]


@functools.cache
def _positions(board: Board) -> list[Position]:
    return list({position.cells: position for position in _games(board)}.values())


def _games(board: Board) -> Iterator[Position]:
    """Positions of random games, in which nobody takes a win."""
    chance = dice.private(1)
    for _ in range(_CLASSIC_GAMES if board == CLASSIC else max(3, _MOVES // board.size)):
        position = Position(board, "-" * board.size, "x")
        for _ in range(min(board.size, 40)):
            yield position
            cells = sorted({*position.holding("-")} - {*position.wins(position.turn)})
            if not cells or position.cells.count("-") == 1:
                break
            position = position.after(chance.choice(cells))


@functools.cache
def _value(cells: str, turn: str) -> int:
    """1, 0 or -1 for the side to move on 3x3."""
    position = Position(CLASSIC, cells, turn)
    if position.wins(turn):
        return 1
    cells_to_try = position.wins(position.opponent)[:1] or position.holding("-")
    return max((-_value(*position.after(cell)[1:3]) for cell in cells_to_try), default=0)


def good_moves(position: Position) -> frozenset[int]:
    free, wins = position.holding("-"), position.wins(position.turn)
    if position.board != CLASSIC:
        return frozenset(wins or position.wins(position.opponent) or free)
    values = {cell: 1 if cell in wins else -_value(*position.after(cell)[1:3]) for cell in free}
    return frozenset(cell for cell in free if values[cell] == max(values.values()))


@functools.cache
def trials(board: Board, turn: str) -> list[Trial]:
    """Late positions, which even a plain minimax answers at once, with the quickest first."""
    sorts: dict[tuple[bool, ...], list[Trial]] = defaultdict(list)
    last: dict[int, Trial] = {}
    fewest = min(3, board.size - 2)
    for position in _positions(board):
        empty = position.cells.count("-")
        if position.turn != turn or board.size - empty < fewest:
            continue
        wins, blocks = position.wins(turn), position.wins(position.opponent)
        is_crowded = empty <= max(2, board.size // 5)
        sort = (is_crowded,) if is_crowded else (bool(wins), bool(blocks))
        # A search's time grows tenfold with each two empty cells.
        if board == CLASSIC and empty > 5 and (wins or blocks or len(sorts[sort]) >= 2):
            continue
        # A bot that cannot lose never meets a lost position, and may have no move for one.
        if board == CLASSIC and empty <= 5 and _value(position.cells, turn) < 0:
            continue
        if empty == 1 and board == CLASSIC:
            # Each cell is the last one free in some trial.
            last.setdefault(position.cells.index("-"), Trial(position, good_moves(position)))
        elif len(sorts[sort]) < _EACH + 2 * is_crowded:
            good = good_moves(position)
            tells_sides = not (wins and blocks) or not good & set(blocks)
            if is_crowded or (tells_sides and (len(good) < empty or board != CLASSIC)):
                sorts[sort].append(Trial(position, good))
    # A strip's crowded positions are where its faults are, so they come last.
    order = sorted(sorts, key=lambda sort: (len(sort) == 1 and board.rows == 1, sort))
    found = [trial for sort in order for trial in sorts[sort]] + [*last.values()]
    if board == CLASSIC:
        found.sort(key=lambda trial: abs(trial.position.cells.count("-") - 3))
    return found


def openings(board: Board, turn: str) -> list[Position]:
    early = (
        p for p in _positions(board) if p.turn == turn and board.size - p.cells.count("-") <= 3
    )
    return list(itertools.islice(early, 12))


def early() -> Iterator[Trial]:
    """The second player's first two moves on 3x3, where rules of thumb walk into forks."""
    for position in _positions(CLASSIC):
        if position.cells.count("-") in (8, 6) and _value(position.cells, "o") == 0:
            yield Trial(position, good_moves(position))


def far_end(board: Board, taken: int) -> Position:
    """A strip whose first cells are all taken."""
    return Position(board, ("xxoo" * taken)[:taken].ljust(board.size, "-"), "o", 0)

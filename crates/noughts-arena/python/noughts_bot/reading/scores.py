"""How legally and how well one way to call a function has played the trials."""

from __future__ import annotations

from dataclasses import dataclass

from ..board import Board
from . import trials
from .answers import Outcome, Reader
from .reading import Reading

#: With dice, a way must do better by this share of the trials, or it may only have been lucky.
LUCK = 0.12
_FEWEST_CELLS = 4


@dataclass
class Score:
    """Shares of the trials: with some legal move, with no fault, and with a good move."""

    legal: float = 0
    clean: float = 0
    good: float = 0
    #: Whether a move was read from a board.
    wrote: bool = False
    threw: bool = False
    cells: frozenset[int] = frozenset()

    @property
    def is_perfect(self) -> bool:
        return self.clean == 1 and self.good == 1

    def is_varied(self, board: Board) -> bool:
        """Whether its answers are cells, where a score would have only a few values."""
        return self.wrote or len(self.cells) >= min(_FEWEST_CELLS, board.size // 2)

    def beats(self, other: Score, *, on_legality: bool = False) -> bool:
        mine, theirs = (self.legal, self.clean), (other.legal, other.clean)
        if mine != theirs or on_legality:
            return mine > theirs
        luck = LUCK if (self.threw or other.threw) and not self.is_perfect else 0
        return self.good > other.good + luck + 1e-9


@dataclass
class Found:
    reading: Reading
    score: Score


def cell_of(reader: Reader, outcome: Outcome) -> int | None:
    try:
        return reader.cell(outcome)
    except BaseException:
        return None


def count(score: Score, reader: Reader, outcomes: list[Outcome], trial: trials.Trial) -> None:
    cells = [cell_of(reader, outcome) for outcome in outcomes]
    legal = [cell for cell in cells if cell is not None]
    score.legal += bool(legal)
    score.clean += len(legal) == len(cells)
    score.good += sum(cell in trial.good for cell in legal) / len(cells)
    score.wrote |= any(outcome.wrote for outcome in outcomes)
    score.threw |= len(outcomes) > 1
    score.cells |= set(legal)

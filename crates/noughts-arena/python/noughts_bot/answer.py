"""What a bot does in one position. `src/answer.rs` is the other end."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from . import guard
from .stop import Stop, Why


class Kind(str, Enum):
    CRASH = "crash"
    HANG = "hang"
    ILLEGAL = "illegal"


@dataclass
class Fault:
    kind: Kind
    #: The same for the same mistake in any position.
    sign: str
    detail: str
    at: str | None = None
    #: Python that repeats it.
    call: str | None = None
    #: False if it may come of how we call the bot.
    certain: bool = True
    error: BaseException | None = None
    #: The throws that led to it, if they were steered.
    faces: tuple[int, ...] = ()


@dataclass
class Answer:
    """All that a strategy did in one position."""

    cells: set[int] = field(default_factory=set)
    faults: dict[str, Fault] = field(default_factory=dict)
    #: Whether it can do nothing else.
    complete: bool = False
    runs: int = 0
    threw: bool = False


def stopped_by(error: BaseException) -> Fault:
    why, at = error.why if isinstance(error, Stop) else None, guard.place(error)
    kind = Kind.HANG if why in (Why.LOOP, Why.LATE) else Kind.CRASH
    is_anywhere = kind is Kind.HANG or isinstance(error, RecursionError)
    sign = f"{kind.value} {type(error).__name__}" + at * (not is_anywhere)
    return Fault(kind, sign, guard.describe(error), at or None, error=error)

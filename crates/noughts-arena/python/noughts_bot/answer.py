"""What a bot does in one position. `src/answer.rs` is the other end."""

from __future__ import annotations

import traceback
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from .phrase import Phrase, Refusal
from .run import Why, program, stop


class Kind(str, Enum):
    CRASH = "crash"
    HANG = "hang"
    ILLEGAL = "illegal"


class Fault(NamedTuple):
    kind: Kind
    #: The same for the same mistake in any position.
    sign: str
    detail: Phrase
    at: Phrase | None = None
    #: False if it may come of how we run or call the bot.
    certain: bool = True
    #: The name of the exception, if it raised one.
    error: str | None = None
    #: Python that repeats it.
    call: str | None = None

    @property
    def is_late(self) -> bool:
        return self.detail in (Why.LATE.value, Why.SLOW.value)


@dataclass
class Answer:
    """All that a bot did in one position."""

    cells: set[int] = field(default_factory=set)
    faults: dict[str, Fault] = field(default_factory=dict)
    #: Whether it can do nothing else.
    complete: bool = False
    runs: int = 0

    def add(self, outcome: int | Fault) -> None:
        if isinstance(outcome, Fault):
            self.faults.setdefault(outcome.sign, outcome)
        else:
            self.cells.add(outcome)


def illegal(detail: Phrase, sign: str = "", *, certain: bool = True) -> Fault:
    return Fault(Kind.ILLEGAL, sign or detail.kind, detail, certain=certain)


def _is_ours(error: BaseException) -> bool:
    """Whether it may come of our code, a missing library, or a statement that we skipped."""
    stack = [f.f_globals.get("__name__", "") for f, _ in traceback.walk_tb(error.__traceback__)]
    is_within = ".toolkits" in "".join(stack[-1:]) or "noughts_bot.proof.state" in stack
    is_missing = isinstance(error, (MemoryError, ImportError, Refusal))
    return is_within or is_missing or program.world.explains(error) or "Decoy" in str(error)


def stopped_by(error: BaseException) -> Fault:
    why, at, name = stop.why(error), stop.place(error), type(error).__name__
    kind = Kind.HANG if why in stop.HANGS else Kind.CRASH
    is_anywhere = kind is Kind.HANG or isinstance(error, RecursionError)
    sign = f"{kind.value} {name} {'' if is_anywhere else at}"
    certain = why is not Why.HARM and (why is not None or not _is_ours(error))
    return Fault(kind, sign, stop.cause(error), at, certain, None if why else name)

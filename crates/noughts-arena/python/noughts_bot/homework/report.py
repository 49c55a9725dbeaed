"""What a check finds. `src/check/report.rs` holds the same types."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from ..bot import Bot
from ..phrase import Phrase
from ..run import Function, program


class Task(str, Enum):
    """One of the exercise's five steps."""

    EVALUATE = "evaluate"
    MOVE = "move"
    PLAYER_MOVE = "player_move"
    PC_MOVE = "pc_move"
    GAME = "tictactoe_1d"


class Status(str, Enum):
    OK = "ok"
    DIFFERS = "differs"
    WRONG = "wrong"
    MISSING = "missing"
    UNREAD = "unread"


class Finding(NamedTuple):
    """A case that goes wrong."""

    call: str
    typed: list[str]
    expected: Phrase
    got: Phrase
    at: Phrase | None
    trail: object
    start: tuple[str, str | None] | None = None


@dataclass
class Step:
    step: Task
    status: Status
    function: Function | None = None
    #: That of its function, if it has one.
    file: str | None = None
    findings: list[Finding] = field(default_factory=list)
    #: How it differs from the task, or what could not be tried.
    notes: list[Phrase] = field(default_factory=list)
    #: Why it is unread.
    reason: Phrase | None = None
    #: The earlier step that alone makes this one fail.
    because: Task | None = None

    def fail(self, findings: list[Finding]) -> None:
        self.status, self.findings, self.notes = Status.WRONG, findings, []

    def data(self) -> dict[str, object]:
        own = {"function": self.function.name, "file": self.function.file} if self.function else {}
        return {**vars(self), **own}


@dataclass
class Judged:
    step: Step
    #: Puts a right step in its place.
    mend: program.Wrapper | None = None
    #: The later lesson's rules, each with how it is broken.
    extras: Callable[[], list[tuple[Phrase, Phrase | None]]] = list
    bot: Bot | None = None
    #: The number of the first cell.
    base: int = 0


def verdict(
    task: Task, findings: list[Finding], notes: list[Phrase], function: Function | None = None
) -> Step:
    status = Status.WRONG if findings else Status.DIFFERS if notes else Status.OK
    return Step(task, status, function, findings=findings, notes=[] if findings else notes)


def soundest(readings: Iterable[Judged]) -> Judged | None:
    return min(readings, key=lambda each: len(each.step.findings), default=None)


def unread(task: Task, reason: Phrase, function: Function | None = None) -> Step:
    return Step(task, Status.UNREAD, function, reason=reason)

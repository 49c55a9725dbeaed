"""How a learner's code is ended from outside it, and what is said of any error."""

from __future__ import annotations

import traceback
from enum import Enum

from ..phrase import Phrase, Refusal, say
from . import source


class Why(Enum):
    #: It waits for the person, who has nothing more to do.
    INPUT = say("asks-for-input")
    EXIT = say("exits")
    #: It is proved to go round for ever, without dice or with them.
    LOOP = say("loops")
    REJECTS = say("rejects-every-throw")
    #: It waits for something that nothing can bring.
    BLOCKED = say("blocks")
    LATE = say("late")
    #: It is late too, but in a recursive search, which would have come to an end.
    SLOW = say("searches-too-long")
    HARM = say("reaches-outside")
    #: Its dice have led back to a choice that is already being tried every way.
    RETRY = say("retries")


HANGS = (Why.LOOP, Why.REJECTS, Why.BLOCKED, Why.LATE, Why.SLOW)


class Stop(BaseException):
    """The learner's code cannot catch it, even with a bare `except:`."""

    def __init__(self, why: Why) -> None:
        super().__init__(why.name)
        self.why = why


def why(error: BaseException | None) -> Why | None:
    if isinstance(error, SystemExit):
        return Why.EXIT
    return error.why if isinstance(error, Stop) else None


def place(error: BaseException | None) -> Phrase | None:
    """The last line of the learner's own code that `error` passed through, if there is one."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return source.place(error.filename, error.lineno)
    steps = traceback.walk_tb(error.__traceback__ if error else None)
    own = [(f.f_code.co_filename, line) for f, line in steps if line and source.holds(f.f_code)]
    return source.place(*own[-1]) if own else None


def cause(error: BaseException) -> Phrase:
    if reason := why(error):
        return reason.value
    if isinstance(error, Refusal):
        return error.reason
    lines = traceback.format_exception_only(type(error), error)
    return say("text", text=next(line for line in lines if line[0] != " ").strip()[:300])


def describe(error: BaseException) -> Phrase:
    """Its cause, with its line."""
    at = None if isinstance(error, Refusal) else place(error)
    return say("located", what=cause(error), at=at) if at else cause(error)

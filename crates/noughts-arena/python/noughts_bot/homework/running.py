"""Calls one step, with somebody at the keyboard, or puts a right step in its place."""

from __future__ import annotations

import dis
import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..call import Form, Role, Way
from ..phrase import Phrase, say, shown
from ..play import Halt, Step, Trace, View, Wish, console, runner
from ..run import Callee, Function, program, source, stop
from .report import Finding

#: The board, the mark and the cell that a step is given.
Case = tuple[str, str, int]


def is_raised(error: BaseException | None) -> bool:
    """Whether it comes of a `raise` of the learner's own."""
    last = error.__traceback__ if error else None
    while last and last.tb_next:
        last = last.tb_next
    if not last or not source.holds(last.tb_frame.f_code):
        return False
    return last.tb_frame.f_code.co_code[last.tb_lasti] == dis.opmap["RAISE_VARARGS"]


def ending(halt: Halt) -> Phrase:
    if halt.error:
        kind, cause = "stopped-with" if is_raised(halt.error) else "crashed-with", halt.error
        return stop.cause(cause) if stop.why(cause) else say(kind, error=stop.cause(cause))
    if halt.wait or halt.has_exited:
        return say("ended-program" if halt.has_exited else "asked-again" if halt.typed else "asked")
    said = halt.printed.strip().rpartition("\n")[2]
    if halt.value is None:
        return say("printed-only", text=shown(said)) if said else say("returned-nothing")
    return say("returned", value=shown(halt.value))


def differences(form: Form) -> list[Phrase]:
    notes = [say("note-list")] * isinstance(form.blank, list)
    if ({form.x, form.o}, form.empty) != ({"x", "o"}, "-"):
        notes.append(say("note-marks", x=repr(form.x), o=repr(form.o), empty=repr(form.empty)))
    return notes


@dataclass
class Result:
    way: Way
    case: Case
    halt: Halt
    #: The board that came back, or was changed in place.
    board: str | None

    @property
    def has_returned(self) -> bool:
        return not (self.halt.error or self.halt.wait or self.halt.has_exited)

    @property
    def is_unsure(self) -> bool:
        """Whether it has failed for want of what only its game would have set up."""
        return self.way.world.explains(self.halt.error)

    def notes(self) -> list[Phrase]:
        """How the board comes and goes, where the task has it otherwise."""
        value, notes = self.halt.value, [say("note-global")] * bool(self.way.slots)
        if self.board and not isinstance(value, (str, list)):
            notes.append(say("note-tuple" if isinstance(value, tuple) else "note-in-place"))
        return notes + differences(self.way.form)

    def finding(self, expected: Phrase) -> Finding:
        got, at, trace = ending(self.halt), stop.place(self.halt.error), Trace()
        if self.board and len(self.board) != len(self.case[0]):
            how = "grew" if len(self.board) > len(self.case[0]) else "shrank"
            got = say("but", what=got, fault=say(how))
        text = self.way.python(*self.case) or f"{self.way.function.title}(...)"
        if stop.why(self.halt.error) not in stop.HANGS:
            call(self.way, self.case, tuple(self.halt.typed), trace)
        return Finding(text, self.halt.typed, expected, got, at, trace.trail)


def call(way: Way, case: Case, answers: tuple[str, ...] = (), trace: Trace | None = None) -> Result:
    work, board = way.prepare(*case)
    halt = runner.run(work, [Step((*map(console.line, answers),))], Wish(View(), watcher=trace))
    after = way.board_after(case[0], halt.value, board)
    way.restore()
    return Result(way, case, halt, after)


class Visit:
    """One call that the program makes of the step."""

    def __init__(self, way: Way, made: Callee, given: Any, named: dict[str, Any]) -> None:
        self._way = way
        #: Calls the learner's own step.
        self.own = functools.partial(made, *given, **named)
        bound = inspect.signature(made).bind(*given, **named)
        bound.apply_defaults()
        values = dict([*enumerate([*bound.arguments.values()][bool(way.owner) :]), *named.items()])
        roles = ((key, each) for key, each in way.arguments.items() if isinstance(each, Role))
        self.values = {role: values.get(key) for key, role in roles}
        spaces = [vars(each) for each in given if hasattr(each, "__dict__")]
        spaces.append(inspect.unwrap(made).__globals__)
        self._slots = [(each, name) for _, name in way.slots for each in spaces if name in each]
        self.board = self.values.get(Role.BOARD, self.held())
        self.cells = way.form.read(self.board) or "?"

    def held(self) -> object:
        """The board in its global variable or attribute."""
        return next((space[name] for space, name in self._slots), None)

    def mark(self, usual: str) -> str:
        form = self._way.form
        return next((each for each in "xo" if self.values.get(Role.MARK) == form.mark(each)), usual)

    def give(self, cells: str) -> object:
        board = self._way.form.build(cells)
        if isinstance(self.board, list):
            self.board[:], board = board, self.board
        for space, name in self._slots:
            space[name] = board
        return board


def mend(way: Way, right: Callable[[Visit, str], object]) -> program.Wrapper:
    """`right` is given each call that comes with a board, and that board's cells."""

    def wrap(function: Function, made: Callee) -> Callee:
        def call(*given: Any, **named: Any) -> object:
            visit = Visit(way, made, given, named)
            return visit.own() if "?" in visit.cells else right(visit, visit.cells)

        return call if function == way.function else made

    return wrap

"""Finds the call that makes the computer's move in a game that was played, and repeats it."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..board import other
from ..play import Call, Recorder, Start, Step, Table, View, views
from ..play.levels import Turn
from ..proof import state
from ..run import Function, Stop, Why, guard
from . import way
from .caller import Caller
from .declared import is_exercise
from .form import Form, refill, shaped_like
from .way import Reader, Role, Way

#: A strategy makes at least this share of the moves. A program may have its openings elsewhere.
_SHARE = 0.6
#: For finding out whether a repeated call gives the replies that were played.
_MOST_WAYS, _MOST_SECONDS = 400, 3


class Strategy(NamedTuple):
    function: Function
    #: None if it gives a board.
    reader: Reader | None
    #: Its call in each turn in which it made the move.
    calls: dict[int, Call]


def _fitting(table: Table, results: list[tuple[object, int]]) -> Reader | None:
    """The reader that finds each cell in its result."""
    is_steady, columns = way.are_alike([value for value, _ in results]), table.board.columns
    for reader in way.readers(results[-1][0], table.board.rows) if is_steady else ():
        if all(reader.cell(value, columns) == table.order[cell] for value, cell in results):
            return reader
    return None


def _as_strategy(table: Table, turns: list[Turn], function: Function) -> Strategy | None:
    def has(boards: list[views.Signs] | None, marks: set[int]) -> bool:
        whole = (each for each in boards or () if len(each) == table.board.size)
        return any(table.taken(table.arranged(each)) == marks for each in whole)

    calls, placed = dict[int, Call](), dict[int, Call]()
    for number, turn in enumerate(turns):
        marks = {cell for cell, mark in enumerate(turn.position.cells) if mark != "-"}
        more = {*marks, turn.cell}
        for call in (each for each in turn.calls if each.function == function):
            if has(call.after, marks) and not has(call.before, marks) and not call.has_asked:
                # It puts the person's marks on the board too.
                return None
            is_outer = call.parent is None or call.parent.function != function
            # A call that goes on into the person's next turn is the game.
            is_move = not call.has_asked or turn.position.ends_game(turn.cell)
            if is_outer and is_move and has(call.before, marks) and not has(call.before, more):
                calls[number] = call
                if has(call.after, more):
                    placed[number] = call
    if len(calls) < max(1, _SHARE * len(turns)):
        return None
    if _fitting(table, [(call.given[-3:], turns[at].cell) for at, call in calls.items()]):
        # It is told the cell, and only puts the mark there.
        return None
    if len(placed) >= _SHARE * len(turns):
        return Strategy(function, None, placed)
    reader = _fitting(table, [(call.result, turns[at].cell) for at, call in calls.items()])
    return Strategy(function, reader, calls) if reader else None


def strategies(table: Table, turns: list[Turn]) -> list[Strategy]:
    """The functions through which the move is made: the one that chooses it, then its callers."""
    called = dict.fromkeys(call.function for turn in turns for call in turn.calls)
    found = [each for function in called if (each := _as_strategy(table, turns, function))]
    most = max((len(each.calls) for each in found), default=0)
    whole = [each for each in found if len(each.calls) == most][::-1]
    return sorted(whole, key=lambda each: (not is_exercise(each.function), each.function.is_search))


class Captured(NamedTuple):
    """A call, with its program stopped just before it."""

    call: Call
    snapshot: state.Snapshot

    def values(self) -> list[object]:
        return [*self.call.given, *(value for _, value in way.variables(self.snapshot))]

    def way(self, form: Form, cells: str, own: str | None) -> Way:
        """`cells` is the board as it stands, and `own` the mark that it plays, if that is known."""
        call = self.call
        arguments: dict[int | str, Any] = dict([*enumerate(call.arguments), *call.keywords.items()])
        for key, value in arguments.items():
            mark = next((m for m in "xo" if isinstance(value, str) and value == form.mark(m)), None)
            if form.read(value) == cells:
                arguments[key] = Role.BOARD
            elif mark:
                own = own or mark
                arguments[key] = Role.MARK if mark == own else Role.OTHER
            elif type(value) is int and value == len(cells) and isinstance(form.blank, str):
                arguments[key] = Role.LENGTH
        # An empty board that it is also given may be only a constant.
        is_telling = "x" in cells or "o" in cells or Role.BOARD not in arguments.values()
        held = (each for each in way.variables(self.snapshot) if form.read(each[1]) == cells)
        slots = [slot for slot, value in held if is_telling or type(value) is list]
        return Way(call.function, call.callee, arguments, form, slots, self.snapshot, True)


def capture(start: Start, steps: list[Step], view: View | None, wanted: Call) -> Captured | None:
    found = []

    def at_call(call: Call) -> None:
        if (call.function, call.step, call.number) == (wanted.function, wanted.step, wanted.number):
            found.append(Captured(call, way.snapshot(call.function, [call.callee, *call.given])))
            raise Stop(Why.EXIT)

    Recorder(view, at_call).run(start, steps)
    return found[0] if found else None


def _forms(captured: Captured, table: Table, cells: str) -> Iterator[Form]:
    """Those of the boards in the call's reach that show this position, which has both marks."""
    for value in captured.values():
        slots = shaped_like(value, table.board)
        values = views.flat(value)[0]
        order = (*(slots[at] for at in table.order),) if slots else ()
        by_mark = [[values[at] for at, each in zip(order, cells) if each == m] for m in "xo-"]
        if slots and all(len({*map(repr, each)}) == 1 for each in by_mark):
            x, o, empty = (each[0] for each in by_mark)
            blanks = (empty if at in slots else each for at, each in enumerate(values))
            blank = "".join(blanks) if isinstance(value, str) else refill(value, blanks)
            if {views.sign(x), views.sign(o)} == {table.person, table.computer}:
                yield Form(blank, order, x, o)


def caller(table: Table, turns: list[Turn], strategy: Strategy) -> Caller | None:
    """The recorded call with our board in its place, if that gives the replies that were played."""
    numbers = (at for at in strategy.calls if {"x", "o", "-"} <= {*turns[at].position.cells})
    if (number := next(numbers, None)) is None:
        return None
    turn = turns[number]
    captured = capture(table.start, turn.steps, table.view, strategy.calls[number])
    form = next(_forms(captured, table, turn.position.cells), None) if captured else None
    if not captured or not form:
        return None
    own = captured.way(form, turn.position.cells, table.turn)
    seats = {table.turn: own, other(table.turn): dataclasses.replace(own, form=form.swapped())}
    found, deadline = Caller(table.board, seats, strategy.reader), guard.now() + _MOST_SECONDS
    for each in turns:
        answer = found.every_way(each.position, _MOST_WAYS, deadline)
        if (answer.complete and each.cell not in answer.cells) or not answer.cells:
            return None
        if guard.now() > deadline:
            break
    return found

"""Asks a strategy for its moves, once or for every way of its dice, and sets it the entry tests."""

from __future__ import annotations

import dataclasses
import sys
from typing import Any, NamedTuple

from ..answer import Answer, Fault, Kind, illegal, stopped_by
from ..board import Board, Position, put
from ..phrase import Phrase, say, shown
from ..play import Trace
from ..proof import loops, purity
from ..run import Stop, Why, desk, dice, guard, source, stop
from .way import Reader, Role, Way, seeded

#: Where the ways are too many to try, such as a long shuffle's, a sample stands in for them.
_SAMPLES = 60
_MOST_SEEDS = 3000
#: How often a strategy that answers "call me again" is called.
_MOST_CALLS_AGAIN = 2000
_MOST_LINES = 300_000
_ENTRY_WAYS = 200


class Outcome(NamedTuple):
    value: object
    error: BaseException | None
    #: The board that it has returned or changed.
    after: str | None = None


def call_until_it_moves(way: Way, position: Position) -> Outcome:
    """A strategy may answer `(False, board)`, for its game to call it again."""
    for _ in range(_MOST_CALLS_AGAIN):
        (work, board), throws = way.prepare(position.cells, position.turn), dice.throws
        try:
            value, error = guard.run(work), None
        except BaseException as raised:
            value, error = None, raised
        after = None if type(value) is int else way.board_after(position.cells, value, board)
        is_flagged = type(value) is tuple and any(each is False for each in value)
        if not is_flagged or after != position.cells or dice.throws == throws:
            return Outcome(value, error, after)
        if dice.steer:
            return Outcome(None, Stop(Why.RETRY))
    return Outcome(None, Stop(Why.REJECTS))


def _on_board(position: Position, after: str) -> int | str:
    """The cell of the one new mark, or what is wrong."""
    if len(after) != len(position.cells):
        return "grew" if len(after) > len(position.cells) else "shrank"
    new = [cell for cell, (old, now) in enumerate(zip(position.cells, after)) if old != now]
    if len(new) != 1:
        return "several-marks" if new else "no-mark"
    if position.cells[new[0]] != "-":
        return "taken"
    return new[0] if after[new[0]] == position.turn else "wrong-mark"


def move_of(way: Way, reader: Reader | None, position: Position, outcome: Outcome) -> int | Fault:
    value, error, after = outcome
    found: int | str = "no-answer" if value is None else "no-cell"
    index = None if reader is None else reader.cell(value, position.board.columns)
    if index is not None:
        slots = way.form.slots
        found = slots.index(index + min(slots)) if 0 <= index < len(slots) else index
        found = "off-board" if not 0 <= index < len(position.cells) else found
        found = "taken" if isinstance(found, int) and position.cells[found] != "-" else found
    elif after:
        found = _on_board(position, after)
    # After its move it may go on to end the game, or to ask for the person's.
    if isinstance(found, int) and (not error or stop.why(error) in (Why.EXIT, Why.INPUT)):
        return found
    if error:
        return stopped_by(error)
    return illegal(say("returned-but", value=shown(value), fault=say(str(found))), str(found))


class Caller:
    def __init__(self, board: Board, seats: dict[str, Way], reader: Reader | None) -> None:
        self.board, self.seats, self.reader = board, seats, reader
        way = next(iter(seats.values()))
        #: Whether its faults cannot come of how we call it, or of a memory that we cannot put back.
        self.is_sure = way.is_observed or way.snapshot.is_clear
        self._is_in_game = False
        self.function = way.function
        name = purity.outside_influence(source.reach(way.function.node).nodes)
        #: Why its move may depend on more than the position and our dice.
        self.doubt = say("uses", name=name) if name else None
        if not way.snapshot.is_clear or not all(map(purity.is_transparent, way.snapshot.caches)):
            self.doubt = self.doubt or say("keeps-state")

    def _move(self, position: Position) -> int | Fault:
        way, guesses = self.seats[position.turn], desk.guesses
        found = move_of(way, self.reader, position, call_until_it_moves(way, position))
        if isinstance(found, int):
            return found
        return found._replace(certain=found.certain and self.is_sure and desk.guesses == guesses)

    def _afresh(self, position: Position) -> int | Fault:
        if self._is_in_game:
            self.start_game()
        found, has_changed = self._move(position), self.seats[position.turn].restore()
        if has_changed and isinstance(found, int) and not position.ends_game(found):
            self.doubt = self.doubt or say("keeps-state")
        return found

    def start_game(self) -> None:
        for way in self.seats.values():
            way.restore()
        self._is_in_game = False

    def once(self, position: Position, seed: int) -> Answer:
        """One move of a real game, in which it remembers its earlier moves."""
        dice.begin(seed)
        throws, self._is_in_game = dice.throws, True
        found = self._move(position)
        answer = Answer(complete=dice.throws == throws, runs=1)
        if isinstance(found, Fault):
            text = self.seats[position.turn].python(position.cells, position.turn)
            found = found._replace(call=text if answer.complete or not text else seeded(seed, text))
        answer.add(found)
        return answer

    def every_way(self, position: Position, most: int, deadline: float) -> Answer:
        answer = Answer()

        def run() -> bool:
            found = self._afresh(position)
            answer.runs += 1
            is_retry = isinstance(found, Fault) and found.detail == Why.RETRY.value
            if not is_retry:
                answer.add(found)
            return not is_retry

        def is_in_time() -> bool:
            return guard.now() < deadline and not any(f.is_late for f in answer.faults.values())

        answer.complete = loops.Ways().walk(run, lambda: answer.runs < most and is_in_time())
        is_empty = not (answer.cells or answer.faults)
        for seed in range(0 if answer.complete and not is_empty else min(_SAMPLES, most // 4)):
            is_stuck = any(fault.kind is Kind.HANG for fault in answer.faults.values())
            if (answer.cells or answer.faults) and (is_stuck or not is_in_time()):
                break
            dice.begin(seed)
            run()
        return answer

    def _seed_for(self, position: Position, wanted: int | str) -> int | None:
        """One with which it plays this cell or has the fault with this sign. -1 for any seed."""
        deadline = guard.now() + 1
        for seed in range(_MOST_SEEDS):
            dice.begin(seed)
            throws, found = dice.throws, self._afresh(position)
            if (found.sign if isinstance(found, Fault) else found) == wanted:
                return seed if dice.throws > throws else -1
            if dice.throws == throws or guard.now() > deadline:
                break
        return None

    def python(self, position: Position, sign: str) -> str | None:
        """Python that repeats a fault, random numbers included."""
        text = self.seats[position.turn].python(position.cells, position.turn)
        with guard.at_most(1):
            seed = self._seed_for(position, sign) if text else None
        return None if seed is None or not text else text if seed < 0 else seeded(seed, text)

    def trace(self, position: Position, wanted: int | str) -> Trace:
        """Of a call in which it chooses this cell, or the answer that has this fault."""
        seed, trace = self._seed_for(position, wanted), Trace(None, self.function)
        if seed is not None:
            dice.begin(max(seed, 0))
            trace(0, is_last=True)
            self._afresh(position)
            sys.settrace(None)
        return trace

    def cost(self, position: Position) -> int:
        """The lines of Python in a move. Unlike its time, that is the same in every audit."""
        lines = 0

        def count(frame: Any, *_: object) -> Any:
            nonlocal lines
            lines += (is_own := source.holds(frame.f_code))
            if lines > _MOST_LINES:
                raise Stop(Why.SLOW)
            return count if is_own else None

        dice.begin(0)
        sys.settrace(count)
        found = self._afresh(position)
        sys.settrace(None)
        # A hang says nothing of its usual move.
        return 0 if isinstance(found, Fault) and not found.is_late else lines


def entry_tests(bot: Caller) -> list[tuple[Phrase, Phrase | None]]:
    """The course's tests for a strip bot: each one's name, and why it failed."""
    own, full = bot.seats["o"], "xo" * 10

    def faults(cells: str, turn: str = "o", way: Way = own) -> list[Fault]:
        caller, board = Caller(bot.board, {turn: way}, bot.reader), Board(len(cells), 1, 3)
        with guard.at_most(1):
            answer = caller.every_way(Position(board, cells, turn), _ENTRY_WAYS, guard.now() + 1)
        return [*answer.faults.values()]

    def moves(*boards: str) -> Phrase | None:
        return next((fault.detail for cells in boards for fault in faults(cells)), None)

    def raises(cells: str) -> Phrase | None:
        for fault in faults(cells):
            if fault.error not in ("ValueError", "TypeError"):
                return say("other-error", error=fault.error) if fault.error else fault.detail
        return None

    asked = dataclasses.replace(own, form=dataclasses.replace(own.form, x="x", o="o"))
    takes_mark = Role.MARK in own.roles or bot.reader is not None
    plays_both = takes_mark and not any(faults("-" * bot.board.size, t, asked) for t in "xo")
    return [
        *((say("test-empty", cells=size), moves("-" * size)) for size in (5, 20, 100)),
        (say("test-marks"), None if plays_both else say("plays-only", mark=str(own.form.o))),
        (say("test-last-cell"), moves(*(put(full, cell, "-") for cell in (0, 10, 19)))),
        (say("test-full"), raises(full)),
        (say("test-no-cells"), raises("")),
    ]

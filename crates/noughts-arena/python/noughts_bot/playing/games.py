"""What a program replies to the moves of a game, for each way that its dice can fall."""

from __future__ import annotations

from .. import guard, ways
from ..answer import Answer, Fault, Kind, stopped_by
from ..board import CLASSIC, Position
from ..reading.reading import Limits
from ..stop import Stop, Why
from .actions import Step
from .runner import Halt, Runner
from .tables import Table, changes

Moves = tuple[int, ...]

#: Where the ways that the dice can fall are too many, this many seeds stand in for them.
_SAMPLES = 12


def position_after(moves: Moves) -> Position:
    position = Position(CLASSIC, "-" * CLASSIC.size, "x")
    for cell in moves:
        position = position.after(cell)
    return position


def _illegal(how: str, *, certain: bool = False) -> Fault:
    return Fault(Kind.ILLEGAL, how, how, certain=certain)


def _reply(table: Table, position: Position, halt: Halt) -> int | Fault:
    cells = table.cells(halt)
    new = changes(tuple(position.cells), tuple(cells or ()))
    moved = new[0][0] if [sign for _, sign in new] == [position.turn] else None
    is_legal = moved is not None and position.cells[moved] == "-"
    # With stand-ins for a toolkit, the fault may be theirs.
    is_typed = table.wait.text is not None and not halt.guessed
    if not halt.is_done:
        return _illegal("it did not play the same game again")
    if moved is not None and is_legal and (not halt.error or position.ends_game(moved)):
        return moved
    if halt.error:
        fault = stopped_by(halt.error)
        is_late = isinstance(halt.error, Stop) and halt.error.why is not Why.LOOP
        is_plain = is_typed or isinstance(halt.error, (LookupError, RecursionError, Stop))
        fault.certain = is_plain and not is_late and not halt.guessed
        return fault
    if moved is not None:
        return _illegal("it put its mark on a taken cell", certain=moved != position.previous)
    goes_on = halt.wait and halt.wait.site == table.wait.site and cells == position.cells
    if goes_on and position.cells.count("-") > 1:
        return _illegal("it made no move, and the game went on", certain=is_typed)
    # The board may be gone, or cleared, once its move has ended the game.
    ending = filter(position.ends_game, position.holding("-"))
    return next(ending, _illegal("its move could not be seen"))


class Games:
    def __init__(self, runner: Runner, table: Table) -> None:
        self._runner, self.table = runner, table
        #: The steps that lead to each game in which the person is to move.
        self._steps: dict[Moves, list[Step]] = {(): [table.start]}
        #: Whether a stand-in's made-up value has decided something in a game.
        self.has_guessed = False

    def _steps_to(self, moves: Moves, limits: Limits) -> list[Step] | None:
        """Those that lead to the computer's turn."""
        if not moves:
            return [self.table.start]
        if moves[:-1] not in self._steps:
            self.every_way(moves[:-2], limits, _SAMPLES * CLASSIC.size, guard.now() + limits.limit)
        before, word = self._steps.get(moves[:-1]), self.table.moves.get(moves[-1])
        return [*before, Step(word)] if before and word else None

    def _note(self, moves: Moves, steps: list[Step], halt: Halt, answer: Answer) -> int | None:
        answer.runs += 1
        answer.threw |= halt.threw
        self.has_guessed |= halt.guessed and bool(moves)
        if not moves and self.table.cells(halt) == "-" * CLASSIC.size:
            # These dice let the person start.
            return None
        reply = _reply(self.table, position_after(moves), halt)
        if isinstance(reply, Fault):
            reply.certain &= bool(moves)
            answer.faults.setdefault(reply.sign, reply)
            return None
        answer.cells.add(reply)
        self._steps.setdefault((*moves, reply), steps)
        return reply

    def _seeded(
        self, moves: Moves, steps: list[Step], limits: Limits, seed: int, answer: Answer
    ) -> None:
        steps = [*steps[:-1], steps[-1]._replace(seed=seed)]
        self._note(moves, steps, self._runner.run(steps, limits), answer)

    def once(self, moves: Moves, limits: Limits, seed: int) -> Answer:
        answer, steps = Answer(), self._steps_to(moves, limits)
        for each in (seed, self.table.start.seed) if steps else ():
            if steps and not (answer.cells or answer.faults):
                self._seeded(moves, steps, limits, each, answer)
        answer.complete = not answer.threw
        return _or_lost(answer)

    def every_way(self, moves: Moves, limits: Limits, most: int, deadline: float) -> Answer:
        answer, walk, replies = Answer(), ways.Ways(), list[int]()
        steps = self._steps_to(moves, limits)
        if not steps:
            return _or_lost(answer)

        def call() -> bool:
            halt = self._runner.run(steps, limits, explores=True)
            if isinstance(halt.error, Stop) and halt.error.why is Why.RETRY:
                answer.runs += 1
                return False
            thrown = [*steps[:-1], steps[-1]._replace(seed=0, faces=walk.faces())]
            reply = self._note(moves, thrown, halt, answer)
            replies.extend([] if reply is None else [reply])
            return True

        def goes_on() -> bool:
            is_stuck = any(fault.kind is Kind.HANG for fault in answer.faults.values())
            return guard.now() < deadline and not is_stuck

        is_whole = walk.walk(call, lambda: answer.runs < most and goes_on())
        for seed in range(0 if is_whole else _SAMPLES):
            if goes_on() or not (answer.cells or answer.faults):
                self._seeded(moves, steps, limits, seed, answer)
        # Two ways to one cell may leave different things in its memory, and only one is followed.
        answer.complete = is_whole and len(replies) == len(answer.cells)
        return _or_lost(answer)


def _or_lost(answer: Answer) -> Answer:
    if not (answer.cells or answer.faults):
        fault = _illegal("it did not play the same game again")
        answer.faults[fault.sign], answer.runs = fault, max(answer.runs, 1)
    return answer

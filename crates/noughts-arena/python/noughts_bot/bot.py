"""A learner's bot as the arena sees it: a program to play, a function to call, or both."""

from __future__ import annotations

import ast
import functools
from dataclasses import dataclass, field
from typing import Any

from .answer import Answer, Kind
from .board import Board, Position
from .call import Caller, declared
from .phrase import Phrase, say
from .play import Games, Trace
from .proof import purity
from .run import Function, dice, guard, source

#: A batch of positions ends after this many calls, or this many seconds, or with its first fault.
_BATCH_RUNS = 2000
_BATCH_TIME = 0.25


@dataclass
class Bot:
    board: Board
    #: The function that chooses its move, if one does.
    strategy: Function | None = None
    caller: Caller | None = None
    #: By its seat.
    games: dict[str, Games] = field(default_factory=dict)
    #: The games in which a finding must be seen, where those are not the ones above.
    real_games: dict[str, Games] | None = None
    #: `src/python.rs` says what these are.
    limitation: Phrase | None = None
    weak_point: Phrase | None = None
    account: list[Phrase] = field(default_factory=list)
    others: list[str] = field(default_factory=list)

    def understanding(self) -> dict[str, object]:
        told = ("board", "limitation", "weak_point", "account", "others")
        return {
            **{name: getattr(self, name) for name in told},
            "strategy": self.strategy and {**self.strategy._asdict(), "title": self.strategy.title},
            "program": next((each.tables[0].start.path for each in self.games.values()), None),
            "seats_played": [*self.games],
            "seats_called": [*self.caller.seats] if self.caller else [],
            "cost": self.caller.cost(declared.trials(self.board, "o")[-1]) if self.caller else 0,
        }

    @functools.cached_property
    def _influence(self) -> str | None:
        """What may bring chance that is not ours into the code that has a say in the move."""
        nodes: list[ast.AST] = [*source.trees.values()]
        if own := self.strategy:
            tests = (n for n in source.nodes() if isinstance(n, (ast.If, ast.IfExp, ast.While)))
            nodes = [n.test for n in tests if own.name in source.reach(n, values=False).names]
            nodes += map(source.parent, source.index().uses.get(own.name, ()))
            nodes += source.reach(own.node).nodes
        return purity.outside_influence(nodes, is_played=True)

    def _doubt(self, *, is_played: bool) -> Phrase | None:
        """Why its move may depend on more than the game so far and our dice."""
        if dice.own_seed:
            return say("own-seed")
        if self.caller and not is_played:
            return self.caller.doubt
        if self._influence:
            return say("uses", name=self._influence)
        return say("stand-in-decided") if any(g.has_guessed for g in self.games.values()) else None

    def _answer(self, question: Any, throw: dict[str, Any], deadline: float) -> Answer:
        if isinstance(question, str):
            assert self.caller
            turn = "xo"[(len(question) - question.count("-")) % 2]
            mind, question = self.caller, Position(self.board, question, turn)
            if throw.get("new_game"):
                self.caller.start_game()
        else:
            mind = self.games["xo"[len(question) % 2]]  # type: ignore[assignment]
        if throw["type"] == "every":
            return mind.every_way(question, throw["most"], deadline)
        return mind.once(question, throw["seed"])

    def answers(self, positions: list[Any], throw: dict[str, Any], deadline: float) -> object:
        """For the first position, and for as many more as come quickly.

        A position is its moves if the program is to be played, and else its cells.
        """
        doubt = functools.partial(self._doubt, is_played=not isinstance(positions[0], str))
        found, runs, end, first_doubt = list[object](), 0, guard.now() + _BATCH_TIME, doubt()
        for each in positions:
            answer = self._answer(each, throw, deadline)
            runs += answer.runs
            faults = [fault._asdict() for fault in answer.faults.values()]
            found.append(([*answer.cells], faults, answer.complete, answer.runs))
            if faults or runs > _BATCH_RUNS or guard.now() > end or doubt() != first_doubt:
                break
        return {"answers": found, "doubt": doubt()}

    def confirm(self, seat: str, moves: list[int], sign: str | None, ply: int) -> bool:
        """Whether its program plays a game, and then has the fault with this sign, if any."""
        games = (self.real_games or self.games).get(seat)
        return bool(games and games.steps(moves, sign))

    def explain(self, seat: str, moves: list[int], sign: str | None, ply: int) -> object:
        """How to see a finding again. `ply` counts the moves before the one in question."""
        games = (self.real_games or self.games).get(seat)
        position = Position.of(self.board, moves[:ply])
        caller = self.caller if self.caller and seat in self.caller.seats else None
        at = games.line(moves[: ply + 1], self.strategy) if games and not sign else None
        is_traced = not at and not (sign or "").startswith(Kind.HANG.value)
        trace = caller.trace(position, sign or moves[ply]) if caller and is_traced else Trace()
        call = caller.python(position, sign) if caller and sign else None
        inputs = games.inputs(moves, sign) if games else []
        return {"inputs": inputs, "at": at or trace.chosen_at, "call": call, "trail": trace.trail}

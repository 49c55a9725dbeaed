"""A bot whose strategy is called as a function."""

from __future__ import annotations

import ast
from typing import Any

from . import account, entry, guard, link, parse, purity, scratch, source, state
from .answer import Answer
from .board import Board, Position
from .dice import dice
from .lift import Lift
from .loader import Loader, Unloadable
from .memo import Memo
from .reading import choice, doubts, inline, names, places, seats, trials
from .reading.expressions import UNSET, value_of
from .reading.options import Kind
from .reading.program import Program
from .reading.reading import Limits
from .reading.weighing import Choice
from .strategy import Strategy

#: An answer that took this long and threw no dice is remembered.
_SLOW = 0.002
#: The most time for an entry test.
_ENTRY_LIMIT = 1.0
_ENTRY_RUNS = 200
_REPEAT_TIME = 1.0


class Called:
    def __init__(self, job: dict[str, Any], loader: Loader, trial_limits: Limits) -> None:
        self._job, self._loader, self._trial_limits = job, loader, trial_limits
        self._known: dict[Position, Answer] = {}
        self._load(job["known"])

    def _load(self, known: dict[str, Any] | None) -> None:
        if known and known["lift"]:
            parse.lifts[self._loader.path] = Lift(*known["lift"])
        self._loaded = Program(self._loader, self._job["seed"])
        if known:
            self.chosen = account.recall(known, self._loaded, self._trial_limits)
        else:
            self.chosen = self._choose()
        self._seating = seats.seating(self.chosen, self._loaded)
        self._loaded.snapshot.restore()
        dice.own_seed = False
        self._seats = {turn: self._strategy(turn) for turn in "xo"}
        self._doubt = self._doubt_from_text()
        call = self.chosen.call
        if call.searches and not self._doubt:
            self._seats["x"].memo = self._seats["o"].memo = Memo(call.callees, call.reach.names, {})

    def _choose(self) -> Choice:
        """One of its functions, or else the statements in its game's loop that make the move."""
        job, limits = self._job, self._trial_limits
        board = job["board"] and Board(*job["board"])
        name, module = job["function"], self._loaded.module
        try:
            chosen = choice.Chooser(self._loaded, board, limits).choose(
                name, imported=job["imported"]
            )
        except Unloadable as error:
            refusal, lift = error, inline.find(module) if self._loaded.looks_like_grid() else None
            if not lift or name not in (None, lift.name):
                raise
        else:
            is_whole = any(chosen.call.name in kind for kind in (names.COMPUTER, names.STRONG))
            is_sure = name or is_whole or chosen.score.is_perfect or chosen.board.rows == 1
            lift = None if is_sure else inline.find(module, around=chosen.call.sites.calls)
            if not lift:
                return chosen
            refusal = Unloadable(
                f"{chosen.call.name} moves, but the statements from line {lift.line} may be the"
                " strategy, and they could not be read",
                adaptable=True,
            )
        parse.lifts[self._loader.path] = lift
        try:
            self._loaded = Program(self._loader, job["seed"])
            return choice.Chooser(self._loaded, board, limits).choose(lift.name, imported=False)
        except Unloadable:
            raise refusal from None

    def _strategy(self, turn: str) -> Strategy:
        chosen, loaded = self.chosen, self._loaded
        reading = chosen.seats[turn].reading
        positions = [trial.position for trial in trials.trials(chosen.board, turn)[:8]]
        positions += [] if chosen.call.searches else trials.openings(chosen.board, turn)
        unread = scratch.find(loaded, reading, positions, self._trial_limits)
        return Strategy(loaded, reading, unread, is_confirmed=chosen.is_confirmed_as(turn))

    def understanding(self) -> dict[str, Any]:
        chosen, loaded = self.chosen, self._loaded
        risky = link.step("weigh", 3 * self._trial_limits.limit + 1)
        return {
            "function": chosen.call.word,
            "name": chosen.call.name,
            "board": chosen.board,
            "reading": account.keep(chosen),
            "account": account.sentences(chosen, self._seating.opening),
            "others": chosen.others,
            "notes": self._loader.notes[:5],
            "weak_point": self._weak_point() if risky else None,
            "unsure_seats": self._seating.unsure,
            "is_played": False,
            "absent_seats": [],
            "cost": account.cost(chosen, loaded, self._trial_limits) if risky else 0,
            "moves_told": int(any(each.reading.uses_previous for each in chosen.seats.values())),
        }

    def _weak_point(self) -> str | None:
        late = [trial.position for trial in trials.trials(self.chosen.board, "o")[:4]]
        if self.chosen.score.is_perfect and self._seats["o"].shares_state(late, self._trial_limits):
            return "it plays perfectly from a fresh start, and then changes its program's variables"
        return doubts.weak_point(self.chosen, is_named=bool(self._job["function"]))

    def _doubt_from_text(self) -> str | None:
        reading = self._seats["o"].reading
        if name := purity.outside_influence(reading.call.reach):
            return f"it uses {name}, which may bring in a clock, a file or other random numbers"
        for each in reading.inputs:
            if each.kind is Kind.COUNT:
                return f"it is only a guess what its variable {each.name} holds"
        if self.chosen.score.is_perfect and reading.call.sites.may_throw_instead:
            return "its program sometimes moves at random instead of calling it"
        caches = (each for each in self._seats["o"].watch.values if isinstance(each, state.CACHE))
        if not all(map(purity.is_transparent, caches)):
            return "it keeps a cache between moves"
        if self._loader.threw_dice and not self._reads_only_literals():
            return "it draws random numbers as it loads"
        return None

    def _reads_only_literals(self) -> bool:
        """Whether all that it reads, and that we do not set, stands in its text as it is."""
        reading = self._seats["o"].reading
        inputs = {each.name for each, _ in reading.given if each.place}
        inputs |= {each.name for each in reading.inputs if each.kind is Kind.MARK}
        for place in places.reachable(reading.call.objects, reading.call.reach.names):
            values = [write.value for write in source.index().writes.get(place.name, ())]
            is_literal = values and all(repr(value_of(v)) == repr(place.get()) for v in values)
            if not is_literal and place.path not in inputs:
                return False
        functions = (node for node in reading.call.callees if isinstance(node, source.FUNCTIONS))
        defaults = (node for each in functions for node in ast.walk(each.args))
        return not any(isinstance(node, ast.Call) and value_of(node) is UNSET for node in defaults)

    def doubt(self) -> str | None:
        """Why its move may depend on more than the position and our dice."""
        own_seed = "it draws random numbers with a seed of its own" if dice.own_seed else None
        return self._seats["x"].doubt or self._seats["o"].doubt or own_seed or self._doubt

    def _start_game(self) -> None:
        # A snapshot cannot put an iterator back.
        if self._seats["o"].watch.opaque:
            doubt = self.doubt()
            self._load(account.keep(self.chosen))
            self._doubt = doubt
        self._loaded.snapshot.restore()

    def answer(
        self, position: Position, throw: dict[str, Any], limits: Limits, deadline: float
    ) -> Answer:
        strategy = self._seats[position.turn]
        key = position if strategy.reading.uses_previous else position._replace(previous=None)
        if key in self._known and not self.doubt():
            return self._known[key]
        started = guard.now()
        if self._seating.opening is not None and position.previous is None:
            self._start_game()
            return Answer({self._seating.opening}, complete=True, runs=1)
        if throw["type"] == "every":
            answer = strategy.every_way(position, limits, throw["most"], deadline)
        else:
            if throw["new_game"]:
                self._start_game()
            elif not self.doubt():
                self._loaded.snapshot.restore()
            answer = self._seats[position.turn].once(position, limits, throw["seed"])
        if guard.now() - started > _SLOW and not answer.threw and not answer.faults:
            self._known[key] = answer
        return answer

    def departs_from(self, replies: list[tuple[Position, int]]) -> bool:
        """Whether its program has made a move that the function, as we call it, cannot make."""
        deadline = guard.now() + _REPEAT_TIME
        for position, cell in sorted(replies, key=lambda each: each[0].cells.count("-")):
            strategy = self._seats[position.turn]
            if guard.now() < deadline:
                answer = strategy.every_way(position, self._trial_limits, _ENTRY_RUNS, deadline)
                if answer.complete and cell not in answer.cells:
                    return True
        return False

    def repeat(self, position: Position, sign: str, limits: Limits) -> str | None:
        limit, deadline = min(limits.limit, _REPEAT_TIME), guard.now() + _REPEAT_TIME
        return self._seats[position.turn].repeat(position, Limits(limit, limit), sign, deadline)

    def entry_tests(self, limits: Limits) -> dict[str, str | None]:
        limit, strategy = min(limits.limit, _ENTRY_LIMIT), self._seats["o"]

        def ask(cells: str) -> Answer:
            position = Position(Board(len(cells), 1, 3), cells, "o")
            return strategy.every_way(position, Limits(limit, limit), _ENTRY_RUNS, guard.now() + 1)

        doubt = strategy.doubt
        tests = entry.run(ask, {each.reading.marks[0] for each in self._seats.values()})
        strategy.doubt = doubt
        return tests

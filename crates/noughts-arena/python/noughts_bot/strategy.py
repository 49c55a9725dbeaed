"""Asks a strategy for its move in a position, once or for every way that its dice can fall."""

from __future__ import annotations

import dataclasses

from . import guard, scratch, screen, source, state, ways
from .answer import Answer, Fault, Kind, stopped_by
from .board import CLASSIC, STRIP, Position
from .dice import dice
from .memo import Memo
from .reading import choice, forms, options, places
from .reading.answers import Illegal, Outcome
from .reading.places import Place
from .reading.program import Program
from .reading.reading import Limits, Reading
from .snapshot import Watch
from .stop import Stop, Why

#: Where the ways are too many to try, such as a long shuffle's, a sample stands in for them.
_SAMPLES = 60
KEEPS_STATE = "it keeps state between moves"
_MOST_SEEDS = 3000
#: An import statement would bind a name, and so could mend or change the fault that it is to show.
_RANDOM = "__import__('random')"


class Strategy:
    def __init__(
        self, loaded: Program, reading: Reading, unread: list[Place], *, is_confirmed: bool
    ) -> None:
        """`unread` holds its scratch variables."""
        self._is_confirmed = is_confirmed
        self.reading = reading = dataclasses.replace(reading, is_final=True)
        self._loaded = loaded
        #: Why its move may depend on more than the position and our dice.
        self.doubt: str | None = None
        #: Flags and marks that the rest of the program would put back between two moves.
        self._flags = [
            (each.place, each.place.get())
            for each, pick in zip(reading.inputs, reading.picks)
            if each.place and each.options[pick] is options.KEEP
            if each.kind is options.Kind.MARK or isinstance(each.place.get(), (bool, str))
        ]
        self._places = [each.place for each, _ in reading.given if each.place]
        self._places += [place for place, _ in self._flags]
        self._scratch = unread
        self._flags = [flag for flag in self._flags if flag[0].path not in {p.path for p in unread}]
        #: Set where nothing but its arguments, its variables and our dice can steer it.
        self.memo: Memo | None = None
        scratch.take_away(unread)
        exempt = self._places + self._boards_of_adapter() + unread
        ours = [(place.owner, place.attribute) for each in exempt for place in each.parts]
        names = reading.call.reach.names
        roots = [reading.call.function, *reading.call.objects.values(), *state.globals_named(names)]
        self.watch = Watch(roots, names, ours)
        if self.watch.opaque:
            self.doubt = f"it keeps a {self.watch.opaque}, whose state cannot be seen"
        shown = [p.owner if p.is_widget else p.get() for p in self._places]
        widgets = [each for each in state.everything(shown) if isinstance(each, screen.Widget)]
        self._widgets = {
            id(w) for each in widgets for w in (each, each._options.get("textvariable"))
        }
        loaded.snapshot.restore()
        screen.forget()
        #: Whether it is handed all that it works on, so that its faults cannot come of our set-up.
        self._is_plain = not self._places and not reading.call.objects.keys() - {reading.call.name}

    def _boards_of_adapter(self) -> list[Place]:
        """The boards that an adapter fills in itself before each move."""
        call, index = self.reading.call, source.index()
        if call.name != choice.ADAPTER:
            return []
        return [
            place
            for place in places.reachable(call.objects, call.reach.names)
            if forms.recognise(place.get(), CLASSIC) or forms.recognise(place.get(), STRIP)
            if any(
                source.function_of(write.target) is call.node for write in index.writes[place.name]
            )
        ]

    def _call(
        self, position: Position, limits: Limits, answer: Answer, seed: int | None
    ) -> Fault | bool | None:
        """Adds one call's outcome to `answer`. Returns False if it was cut short as a retry.

        Without a seed, the dice are being steered.
        """
        if seed is not None:
            dice.begin(seed)
        for place, value in self._flags:
            place.set(value)
        throws, guesses = dice.throws, screen.guesses
        scratch.take_away(self._scratch)
        # Where a move's time is judged, it must take its own time.
        if self.memo and limits.is_lenient and not self.doubt:
            with self.memo.in_use():
                outcome = self.reading.observe(position, limits)
        else:
            outcome = self.reading.observe(position, limits)
        if self._scratch and self._loaded.would_have_set(outcome.error):
            self.doubt, self._scratch, self._is_plain = KEEPS_STATE, [], False
        answer.runs += 1
        answer.threw |= dice.throws > throws
        if isinstance(outcome.error, Stop) and outcome.error.why is Why.RETRY:
            return False
        try:
            cell = self.reading.reader.cell(outcome)
        except BaseException as error:
            fault = self._fault(error, outcome)
            fault.certain &= screen.guesses == guesses and self._is_confirmed
            if fault.sign not in answer.faults and (dice.throws == throws or seed is not None):
                seeding = f"{_RANDOM}.seed({seed}); " * (dice.throws > throws)
                fault.call = seeding + self.reading.python(position)
            return answer.faults.setdefault(fault.sign, fault)
        answer.cells.add(cell)
        doubt = self.doubt or self._traces(outcome, cell)
        if doubt and not position.ends_game(cell):
            self.doubt = doubt
        return None

    def _traces(self, outcome: Outcome, cell: int) -> str | None:
        """What the call has left behind, beside its move."""
        for _, before, after in outcome.boards if not outcome.wrote else ():
            if any(
                old != new and at != cell for at, (old, new) in enumerate(zip(before, after or ()))
            ):
                return "it leaves other marks on the board that it is given"
        if screen.read_back - self._widgets or self.watch.has_changed():
            return KEEPS_STATE
        return None

    def _fault(self, error: BaseException, outcome: Outcome) -> Fault:
        position, sites = outcome.scene.position, self.reading.call.sites
        is_grid = position.board.rows > 1
        if isinstance(error, Illegal):
            fault = Fault(Kind.ILLEGAL, str(error), outcome.illegal(error))
            is_retried = is_grid and dice.ways > 1 and sites.may_ask_again
            is_stored = self.reading.reader.is_stored
            fault.certain = not (sites.has_fallback or is_retried or is_stored)
        else:
            fault = stopped_by(error)
            fault.certain = not (is_grid and isinstance(error, Exception) and sites.catches_errors)
        # The loop around lifted statements may try again, and our moves may be the cause.
        call = self.reading.call
        fault.certain &= not (call.is_lifted or call.replayed)
        # Its thread may not have finished with the board.
        fault.certain &= self._is_plain or not call.starts_threads
        if not self._is_plain or self._loaded.loader.notes:
            fault.certain &= not self._loaded.would_have_set(error)
        # What it remembers may be something that the person's move would have changed.
        fault.certain &= self._is_plain or self.doubt != KEEPS_STATE
        # Many programs for a grid never let the computer start.
        if is_grid and position.previous is None and fault.kind is not Kind.HANG:
            fault.certain &= self.reading.call.name == choice.ADAPTER
        return fault

    def _afresh(
        self, position: Position, limits: Limits, answer: Answer, seed: int | None = None
    ) -> Fault | bool | None:
        self._loaded.snapshot.restore()
        return self._call(position, limits, answer, seed)

    def shares_state(self, positions: list[Position], limits: Limits) -> bool:
        """Whether it changes something of its program's, other than the board, as it moves."""
        for position in positions if not self._is_plain else ():
            self._afresh(position, limits, Answer(), 0)
        return not self._is_plain and self.doubt == KEEPS_STATE

    def once(self, position: Position, limits: Limits, seed: int) -> Answer:
        """One move of a real game, in which it remembers its earlier moves."""
        answer = Answer()
        self._call(position, limits, answer, seed)
        answer.complete = not answer.threw
        return answer

    def every_way(self, position: Position, limits: Limits, most: int, deadline: float) -> Answer:
        answer, walk = Answer(), ways.Ways()

        def call() -> bool:
            result = self._afresh(position, limits, answer)
            if isinstance(result, Fault):
                result.faces = result.faces or walk.faces()
            return result is not False

        def is_in_time() -> bool:
            is_late = (
                isinstance(f.error, Stop) and f.error.why is Why.LATE
                for f in answer.faults.values()
            )
            return guard.now() < deadline and not any(is_late)

        answer.complete = walk.walk(call, lambda: answer.runs < most and is_in_time())
        for seed in range(0 if answer.complete else min(_SAMPLES, most // 4)):
            is_stuck = any(fault.kind is Kind.HANG for fault in answer.faults.values())
            if (answer.cells or answer.faults) and (is_stuck or not is_in_time()):
                break
            self._afresh(position, limits, answer, seed)
        return answer

    def repeat(self, position: Position, limits: Limits, sign: str, deadline: float) -> str | None:
        """Python that repeats a fault, random numbers included."""
        for seed in range(_MOST_SEEDS):
            answer = Answer()
            self._afresh(position, limits, answer, seed)
            if sign in answer.faults:
                return answer.faults[sign].call
            if not answer.threw or guard.now() > deadline:
                break
        # Too rare for any seed to show it, so its throws are given one by one.
        fault = self.every_way(position, limits, _MOST_SEEDS, deadline + 2).faults.get(sign)
        if not fault or fault.call or dice.inexact:
            return fault.call if fault else None
        throws = f"lambda n, t=iter({list(fault.faces)}): next(t, n - 1)"
        return f"{_RANDOM}._inst._randbelow = {throws}; {self.reading.python(position)}"

"""Finds the best way to call one function, by how legally and how well it then plays the trials."""

from __future__ import annotations

import dataclasses
import heapq
import itertools
from collections.abc import Iterable, Iterator
from typing import Any

from .. import guard, source
from ..board import Board, Position
from ..dice import dice
from ..stop import Stop, Why
from . import answers, names, parameters, replay, trials
from .answers import Outcome, Reader
from .calls import Call
from .evidence import Evidence
from .marks import NUMBERS, placed_by
from .options import OTHER, OWN, Kind
from .program import Program
from .reading import Limits, Reading
from .scores import LUCK, Found, Score, cell_of, count
from .variables import Variable

#: A function that makes a legal move in this share of the trials is a strategy.
CONFIRMED = 0.75
#: Ways to call a function that are tried, where its name suggests a strategy and where it does not.
_MOST_WAYS = (50, 250)
#: A function that throws dice is called this often in each trial.
_THROWS = 3
#: Proving a loop endless takes a moment, so the tries end after this many.
_MOST_STUCK = 60
_MOST_LATE = 2
#: The most characters of a failed call that are shown.
_SHOWN = 160
#: The time for the other ways, once the likeliest has failed. It is short where other
#: functions have used much time already.
_PATIENCE, _SHORT_PATIENCE = 3.0, 0.5
#: The time for a trial of a function whose name does not suggest a strategy.
_UNLIKELY_LIMIT = 0.5
#: The lengths of a row and a column, without and with a score.
_PAIR_AND_SCORE = {2, 3}


class TooSlow(Exception):
    """A function has run out of time, and is not tried further."""


class Search:
    """Tries one function on one board."""

    def __init__(
        self, loaded: Program, call: Call, board: Board, limits: Limits, *, is_brief: bool = False
    ) -> None:
        self._patience = _SHORT_PATIENCE if is_brief else _PATIENCE
        self.loaded, self.call, self.board = loaded, call, board
        loaded.snapshot.restore()
        self._known = known = Evidence(loaded, call, board)
        variables = [Variable(place, known) for place in known.places]
        self.inputs = list(filter(None, map(Variable.input, variables)))
        if call.replayed:
            game = loaded.objects[call.replayed]
            self.inputs.append(replay.game_input(game, call.replayed, board.columns))
        self.inputs += parameters.inputs(known, self.inputs[:])
        #: The variables that the program fills in as it runs, in a way that we cannot repeat.
        self.unfilled = [p.name for p, each in zip(known.places, variables) if each.is_unfilled()]
        brief = min(limits.limit, _UNLIKELY_LIMIT)
        self._limits = (
            limits
            if call.is_named_strategy
            else Limits(brief, limits.wait, limits.limit, harmless=True)
        )
        self._late = self._stuck = 0
        self._has_moved = False
        self._deadline = float("inf")
        #: The likeliest way to call it, and what came of that.
        self.first_try: str | None = None
        #: Whether that failed on a name which the program had yet to set.
        self.was_unset = False

    def _observe(self, reading: Reading, position: Position, seed: int) -> Outcome:
        self.loaded.snapshot.restore()
        dice.begin(seed)
        outcome = reading.observe(position, self._limits)
        why = outcome.error.why if isinstance(outcome.error, Stop) else None
        self._late += why is Why.LATE
        # A search that is shown the wrong form of grid may never reach its end, and fails fast.
        is_costly = self._has_moved or self.board.rows == 1
        self._stuck += (why is Why.LOOP) + 5 * is_costly * isinstance(outcome.error, RecursionError)
        if self.first_try is None:
            result = f"returned {outcome.returned!r:.60}"
            result = f"failed: {guard.describe(outcome.error)}" if outcome.error else result
            self.loaded.snapshot.restore()
            call = reading.python(position)
            self.first_try = f"{'...' * (len(call) > _SHOWN)}{call[-_SHOWN:]} {result}"
            self.was_unset = self.loaded.would_have_set(outcome.error)
        return outcome

    def _outcomes(self, reading: Reading, position: Position, number: int) -> list[Outcome]:
        throws, outcomes = dice.throws, [self._observe(reading, position, _THROWS * number)]
        if dice.throws > throws and not outcomes[0].error:
            outcomes += [
                self._observe(reading, position, _THROWS * number + n) for n in range(1, _THROWS)
            ]
        return outcomes

    def moves(self, reading: Reading, position: Position) -> list[int | None]:
        return [cell_of(reading.reader, each) for each in self._outcomes(reading, position, 0)]

    def score(self, reading: Reading, turn: str, bar: Score, *, free: bool = True) -> Found | None:
        """None if it cannot reach `bar`. If `free`, the best reader is chosen too."""
        all_trials = trials.trials(self.board, turn)
        seen: list[list[Outcome]] = []
        scores: dict[Reader, Score] = {} if free else {reading.reader: Score()}
        counted: dict[Reader, int] = {}
        for done, trial in enumerate(all_trials, 1):
            is_slow = self._late > self.call.is_named_strategy or guard.clock() > self._deadline
            if is_slow and not self._has_moved:
                raise TooSlow
            if self._late > _MOST_LATE or self._stuck >= _MOST_STUCK:
                return None
            seen.append(self._outcomes(reading, trial.position, done))
            for reader in answers.readers(seen[-1][0]) if free else ():
                scores.setdefault(reader, Score())
            for reader, score in scores.items():
                for outcomes, each in list(zip(seen, all_trials))[counted.get(reader, 0) :]:
                    count(score, reader, outcomes, each)
                counted[reader] = done
            left, total = len(all_trials) - done, len(all_trials)
            hopes = (
                ((s.legal + left) / total, (s.clean + left) / total, (s.good + left) / total)
                for s in scores.values()
            )
            if max(hopes) < (bar.legal, bar.clean, bar.good):
                return None
            # A wrong way fails at once, and there are many to try.
            if done == 3 and bar.legal >= CONFIRMED and not any(s.legal for s in scores.values()):
                return None
        best: Found | None = None
        lists = (each[0].returned for each in seen if isinstance(each[0].returned, (list, tuple)))
        # A list of the free or the best cells is no move, though its first item is a legal one.
        lengths = set(map(len, lists)) - {0}
        is_list = len(lengths) > 1 and lengths != _PAIR_AND_SCORE
        for reader, score in scores.items():
            if (
                is_list
                and free
                and reader.path is not None
                and not (score.wrote or reader.is_stored)
            ):
                continue
            shares = (each / len(all_trials) for each in (score.legal, score.clean, score.good))
            score.legal, score.clean, score.good = shares
            # On a board that is mostly empty, a wrong reader gives many legal moves too.
            is_clear = not best or score.clean == 1 or score.legal > best.score.legal + LUCK
            if best is None or (is_clear and score.beats(best.score)):
                best = Found(dataclasses.replace(reading, reader=reader), score)
        return best

    def marks(self, reading: Reading) -> list[tuple[Any, Any]]:
        return self._known.marks_on([option.form for _, option in reading.given if option.form])

    def is_evident(self, reading: Reading) -> bool:
        """Whether the board and the marks are the program's own, and nothing else is guessed."""
        marks = set(map(repr, reading.marks))
        is_written = any(marks == set(map(repr, pair)) for pair in (*self._known.pairs, *NUMBERS))
        is_written |= marks <= set(map(repr, self._known.in_cells))
        blanks = {repr(b) for _, option in reading.given if option.form for b in option.form.blanks}
        is_written &= placed_by(self.call) - blanks <= marks
        # A program with no board of its own still shows its blank, where it tests a cell.
        numbers = {repr(mark) for mark in reading.marks if not isinstance(mark, str)}
        is_tested = blanks | numbers <= set(map(repr, self._known.in_cells))
        is_seen = all(option.form.is_seen for _, option in reading.given if option.form)
        is_seen |= is_tested and not self.loaded.forms(self.board)
        return (
            is_written
            and is_seen
            and all(each.kind not in (Kind.GUESS, Kind.COUNT) for each, _ in reading.given)
        )

    def _reading(self, picks: tuple[int, ...], marks: tuple[Any, Any] = ("o", "x")) -> Reading:
        return Reading(self.call, self.inputs, marks, picks)

    def ways(self) -> Iterator[Reading]:
        """Every way to call it, with those that depart least from the likeliest first."""
        sizes = [len(each.options) for each in self.inputs]
        queue = [(0, (0,) * (len(sizes) + 1))]
        seen = {queue[0][1]}
        while queue and all(sizes):
            cost, way = heapq.heappop(queue)
            marks = self.marks(self._reading(way[:-1]))
            if marks:
                yield self._reading(way[:-1], marks[min(way[-1], len(marks) - 1)])
            for at, size in enumerate([*sizes, len(marks)]):
                step = (*way[:at], way[at] + 1, *way[at + 1 :])
                if step[at] < size and step not in seen:
                    seen.add(step)
                    # There are many forms of board, and only one can be right.
                    is_board = at < len(sizes) and self.inputs[at].kind is Kind.BOARD
                    heapq.heappush(queue, (cost + (1 if is_board else 4), step))

    def neighbours(self, reading: Reading, kinds: Iterable[Kind]) -> Iterator[tuple[Reading, bool]]:
        """The ways that differ in one input, and whether each is only a last resort."""
        for at, each in enumerate(reading.inputs):
            for pick, option in enumerate(each.options if each.kind in kinds else ()):
                if pick != reading.picks[at]:
                    picks = (*reading.picks[:at], pick, *reading.picks[at + 1 :])
                    other = dataclasses.replace(reading, picks=picks)
                    marks = self.marks(other)
                    if marks and reading.marks not in marks:
                        other = dataclasses.replace(other, marks=marks[0])
                    yield from [(other, option.last_resort)] if marks else []

    def with_marks(self, reading: Reading, marks: tuple[Any, Any]) -> Iterator[Reading]:
        """`reading` with other marks, and with the inputs that may have to change with them."""
        changed = dataclasses.replace(reading, marks=marks)
        yield changed
        self.loaded.snapshot.restore()
        if (pinned := reading.with_sides_set()).picks != reading.picks:
            yield dataclasses.replace(pinned, marks=marks)
        if marks == reading.marks[::-1] or self.call.searches:
            steps = self.neighbours(changed, (Kind.MARK, Kind.KNOWN))
            yield from (other for other, last_resort in steps if not last_resort)

    def _improve(self, found: Found, turn: str, own: list[Any]) -> Found:
        """Changes one thing at a time while that helps. Its own mark must be among `own`."""
        deadline = guard.now() + _PATIENCE
        while not found.score.is_perfect:
            start = found.reading
            is_seen = all(option.form.is_seen for _, option in start.given if option.form)
            is_settled = found.score.clean == 1 and (is_seen or not self.call.searches)
            kinds = [kind for kind in Kind if kind is not Kind.BOARD or not is_settled]
            pairs = [marks for marks in self.marks(start) if marks != start.marks]
            steps = [(other, False) for marks in pairs for other in self.with_marks(start, marks)]
            for other, last_resort in [*self.neighbours(start, kinds), *steps]:
                # A slow bot that always writes its mark, and does not search, has shown enough.
                is_plain = found.score.wrote and found.score.clean == 1 and not self.call.searches
                if is_plain and guard.now() > deadline:
                    return found
                if own and other.marks[0] not in own and found.reading.marks[0] in own:
                    last_resort = True
                tried = self.score(other, turn, found.score)
                if tried and tried.score.beats(found.score, on_legality=last_resort):
                    found = tried
                    if found.score.is_perfect:
                        break
            if found.reading is start:
                break
        return found

    def _try(self, way: Reading, turn: str, least: float) -> Found | None:
        found = self.score(way, turn, Score(least))
        # The likeliest way may take its time. A search with the wrong marks may never see an end.
        self._deadline = min(self._deadline, guard.clock() + self._patience)
        return found

    def find(self, least: float = CONFIRMED) -> dict[str, Found] | None:
        """How to call it as x and as o, if it makes a legal move in this share of the trials."""
        if not any(option.shows_cells for each in self.inputs for option in each.options):
            return None
        own = self._known.own_marks()
        # A bot that tells its side from the number of marks is right only in its own seat.
        turn = "x" if own and str(own[0]).strip().lower() == "x" else "o"
        ways = itertools.islice(self.ways(), _MOST_WAYS[self.call.is_named_strategy])
        first = list(itertools.islice(ways, 12))
        first.sort(key=lambda way: bool(own) and way.marks[0] not in own)
        # The rarest forms of board lie beyond those ways.
        rare = (w for each in first[:1] for w, _ in self.neighbours(each, [Kind.BOARD]))
        rest = itertools.chain(ways, rare if self.call.is_likely else ())
        tries = (self._try(way, turn, least) for way in itertools.chain(first, rest))
        found = next((each for each in tries if each and each.score.is_varied(self.board)), None)
        if not found:
            return None
        self._has_moved = True
        found = self._improve(found, turn, own)
        if found.score.legal < CONFIRMED and not found.score.wrote:
            # So few moves do not tell how it counts its cells, so that is as the exercise says.
            found.reading = dataclasses.replace(found.reading, reader=Reader())
        if self.loaded.loader.threw_dice:
            # A mark that is drawn by lot as the program loads may differ at its next start.
            self.loaded.snapshot.restore()
            found.reading = found.reading.with_sides_set()
        other_turn = "o" if turn == "x" else "x"
        seats = {turn: found, other_turn: self._other_seat(found, other_turn)}
        # Another form of board may do as well in this seat, and spare it a fault in the other.
        is_faulty = seats[other_turn].score.clean < found.score.clean
        for other, _ in self.neighbours(found.reading, [Kind.BOARD] * is_faulty):
            tried = self.score(other, turn, Score(found.score.legal, found.score.clean))
            if tried and (tried.score.is_perfect or not found.score.is_perfect):
                seat = self._other_seat(tried, other_turn)
                if seat.score.clean >= found.score.clean:
                    return {turn: tried, other_turn: seat}
        return self._in_usual_order(seats)

    def _in_usual_order(self, seats: dict[str, Found]) -> dict[str, Found]:
        """X goes first, unless a bot that plays both marks needs it to be otherwise."""
        letters = [str(seats[turn].reading.marks[0]).lower() for turn in "xo"]
        if letters != ["o", "x"] or self.board.rows == 1 or self.call.searches:
            return seats
        x, o = (
            self.score(seats[other].reading, turn, Score(CONFIRMED), free=False)
            for turn, other in ("xo", "ox")
        )
        return {"x": x, "o": o} if x and o else seats

    def _other_seat(self, found: Found, turn: str) -> Found:
        """It keeps its mark and is shown the sides swapped, unless it can play the other mark."""
        reading = found.reading
        same = self.score(reading, turn, Score(), free=False) or Found(reading, Score())
        told = [option.label for each, option in reading.given if not each.place]
        is_told = OWN.label in told or OTHER.label in told
        # Or it counts the marks to find out whose turn it is.
        is_told |= any(source.name_of(each) in names.TURN_FUNCTIONS for each in self.call.callees)
        suffers = same.score.clean < found.score.clean or same.score.good < found.score.good - 1e-9
        best = same
        for other in self.with_marks(reading, reading.marks[::-1]) if is_told or suffers else ():
            tried = self.score(other, turn, Score(same.score.legal), free=False)
            if not tried:
                continue
            is_natural = is_told and best is same and other.picks == reading.picks
            restores = (
                not found.score.beats(tried.score) or tried.score.good > same.score.good + 2 * LUCK
            )
            if (is_natural and not same.score.beats(tried.score)) or (
                tried.score.beats(best.score, on_legality=not restores)
            ):
                best = tried
        return best

"""Which of the functions that play is the strategy, and whether its reading can bear a verdict."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

from .. import purity, source
from ..board import Board
from . import names, trials
from .calls import Call
from .options import KEEP, Kind
from .search import CONFIRMED, Found, Score, Search

#: A strategy that finds this share of the good moves must be reading the marks.
RESPONSIVE = 0.75


@dataclass
class Choice:
    """A function that plays."""

    board: Board
    #: How to call it as x and as o.
    seats: dict[str, Found]
    #: None where the way to call it is fixed in advance.
    search: Search | None = None
    #: The other strategies in the file.
    others: list[str] = field(default_factory=list)

    @property
    def call(self) -> Call:
        return self.seats["o"].reading.call

    @property
    def score(self) -> Score:
        """That of its better seat."""
        return max((each.score for each in self.seats.values()), key=lambda s: (s.clean, s.good))

    @property
    def is_steady(self) -> bool:
        """Whether its numbers are moves. Among many ways to read a score, one may fit by chance."""
        if self.score.wrote or (self.call.is_retried and self.score.threw):
            return True
        if not self.call.is_likely:
            return all(each.score.clean >= CONFIRMED for each in self.seats.values())
        return self.score.clean >= (CONFIRMED if self.board.rows > 1 else 0.5)

    def is_confirmed_as(self, turn: str) -> bool:
        """A strip bot must play either side. One for a grid may be written for one side only."""
        plays_both = self.seats[turn].score.legal >= CONFIRMED or self.score.legal < CONFIRMED
        return self.board.rows == 1 or plays_both


def mentions_levels(call: Call) -> bool:
    words = (str(getattr(each, "value", "")) + source.name_of(each) for each in ast.walk(call.node))
    return any(word in names.LEVEL for word in words if len(word) < 30)


def _is_part(choice: Choice, read: list[Choice]) -> bool:
    """Whether it is only a step of another function that plays."""
    call, score = choice.call, choice.score
    callers = [
        each
        for each in read
        if call.node in each.call.callees and each.call.node not in call.callees
        if each.call.is_named_strategy or each.score.clean >= score.clean
        # A menu of levels that could not be set hides its strongest one.
        if not (mentions_levels(each.call) and score.beats(each.score))
    ]
    inside = {node for each in callers for node in each.call.callees}
    is_stronger = any(score.beats(each.score) for each in callers)
    return bool(callers) and (call.is_only_called_by(inside) or not is_stronger)


def strongest(read: list[Choice]) -> Choice:
    """The best player among those that are no mere part of another."""

    def rank(choice: Choice) -> tuple[object, ...]:
        score, call = choice.score, choice.call
        return (
            call.is_likely,
            score.good,
            call.name in names.STRONG,
            not score.threw,
            len(call.callees),
        )

    # A game's loop makes a move too, on its way to asking for the person's.
    read = [each for each in read if each.call.is_named_strategy or not each.call.asks] or read
    best = max([each for each in read if not _is_part(each, read)] or read, key=rank)

    def is_level(call: Call) -> bool:
        is_alike = (
            len(call.parameters) <= len(best.call.parameters) and "list" not in call.name.lower()
        )
        is_named = call.name in names.WEAK or call.name in names.LEVEL
        return call.node not in best.call.callees or (is_named and is_alike)

    calls = [each.call for each in read if each.call.node is not best.call.node]
    best.others = [call.name for call in calls if call.is_named_strategy and is_level(call)]
    return best


def rivals(best: Choice, unread: list[Call]) -> Iterator[Call]:
    """Functions that could not be read, and may be the strategy in whose place `best` is judged."""
    score = best.score
    is_weak = score.good < RESPONSIVE or score.clean < 1
    for call in unread:
        if call.name in names.ADVICE or "input" in source.reads(call.node):
            continue
        builds_on = best.call.node in call.callees and call.is_named_strategy
        adds_chance = purity.throws_dice(source.Reach((call.node,), frozenset()))
        if score.is_perfect:
            is_rival = builds_on and adds_chance and not mentions_levels(call)
        else:
            is_step = builds_on and is_weak and best.call.name not in names.COMPUTER
            is_likelier = call.is_named_strategy and is_weak and not best.call.is_likely
            is_rival = is_step or is_likelier or (call.searches and not best.call.searches)
        if is_rival:
            yield call


def _guess_that_matters(search: Search, found: Found, turn: str) -> str | None:
    """An input that could as well be given something else, and then gives other moves."""
    positions = [trial.position for trial in trials.trials(search.board, turn)]
    positions += [] if search.call.searches else trials.openings(search.board, turn)
    ours = None
    for other, _ in search.neighbours(found.reading, [Kind.GUESS, Kind.COUNT]):
        rival = search.score(other, turn, Score(found.score.legal), free=False)
        is_worse = rival and found.score.beats(
            rival.score, on_legality=found.score.good < RESPONSIVE
        )
        if rival and not is_worse:
            ours = ours or [search.moves(found.reading, position) for position in positions]
            if ours != [search.moves(other, position) for position in positions]:
                picks = zip(other.inputs, other.picks, found.reading.picks)
                return next(each.name for each, one, another in picks if one != another)
    return None


def weak_point(choice: Choice) -> str | None:
    """Why a defeat or a fault might be our own doing."""
    search, reading = choice.search, choice.seats["o"].reading
    if not search:
        return None
    for name in search.unfilled:
        return f"it depends on {name}, which the program fills in as it runs"
    for each, pick in zip(reading.inputs, reading.picks):
        is_list = each.kind is Kind.GUESS and any(option.shows_cells for option in each.options)
        if is_list and each.options[pick] is KEEP:
            return f"it depends on {each.name}, which the program fills in as it runs"
    for path, owner in reading.call.objects.items():
        if search.loaded.guessed.get(path, set()) & reading.call.reach.names:
            return f"it is not clear how the program makes its {type(owner).__name__}"
    if choice.score.good < RESPONSIVE:
        shown = [
            option for _, option in reading.given if option.form and not option.form.is_widgets
        ]
        boards = {id(each.place.get()): each.place.path for each in shown if each.place}
        if len(boards) > 1:
            return f"it keeps several boards: {' and '.join(boards.values())}"
        if reading.call.searches and not search.is_evident(reading):
            return "it searches, yet plays as if it could not see the marks that it was given"
    for turn, found in choice.seats.items():
        if guess := _guess_that_matters(search, found, turn):
            return f"its move depends on {guess}, and it is not clear what that holds"
    return None

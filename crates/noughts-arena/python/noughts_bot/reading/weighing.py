"""Which of the functions that play is the strategy, and whether its reading can bear a verdict."""

from __future__ import annotations

import ast
import functools
from collections.abc import Iterator
from dataclasses import dataclass, field

from .. import source
from ..board import CLASSIC, Board
from . import names, trials
from .calls import Call, is_search
from .program import Program
from .scores import Found, Score
from .search import CONFIRMED, Search
from .sites import mentions_levels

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
        if self.score.wrote or (self.call.sites.is_retried and self.score.threw):
            return True
        if not self.call.is_likely:
            return all(each.score.clean >= CONFIRMED for each in self.seats.values())
        return self.score.clean >= (CONFIRMED if self.board.rows > 1 else 0.5)

    @functools.cached_property
    def is_safe_in_opening(self) -> bool:
        """Rules of thumb pass the late trials as well as a search does, but few pass these."""
        if not self.search or self.board != CLASSIC:
            return False
        if self.call.searches:
            return self.score.is_perfect
        search, reading = self.search, self.seats["o"].reading
        return all({*search.moves(reading, each.position)} <= each.good for each in trials.early())

    def is_confirmed_as(self, turn: str) -> bool:
        """A strip bot must play either side. One for a grid may be written for one side only."""
        plays_both = self.seats[turn].score.legal >= CONFIRMED or self.score.legal < CONFIRMED
        return self.board.rows == 1 or plays_both


def may_hide(caller: Choice, call: Call) -> bool:
    """A menu of levels that could not be set hides its strongest one. So may a player's class."""
    return mentions_levels(caller.call.node) or call.is_interchangeable


def _is_part(choice: Choice, read: list[Choice]) -> bool:
    """Whether it is only a step of another function that plays."""
    call, score = choice.call, choice.score
    callers = [
        each
        for each in read
        if call.node in each.call.callees and each.call.node not in call.callees
        if each.call.is_named_strategy or each.score.clean >= score.clean
        if not each.call.only_wraps(call) or each.score.beats(score)
        if not (may_hide(each, call) and score.beats(each.score))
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
            len(read) > 1 and choice.is_safe_in_opening,
            call.name in names.HARD,
            score.good,
            not any(call.only_wraps(each.call) and each.call.node in call.callees for each in read),
            call.name in names.STRONGEST,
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
        return (
            call.node not in best.call.callees
            or call.word == best.call.word
            or (is_named and is_alike)
        )

    calls = [each.call for each in read if each.call.node is not best.call.node]
    best.others = [call.name for call in calls if call.is_named_strategy and is_level(call)]
    return best


def _rank(name: str) -> tuple[bool, bool, bool]:
    """How strong a function's name says that it is."""
    return name in names.STRONG, name not in names.WEAK, name in names.COMPUTER


def _size(call: Call) -> int:
    return len(list(ast.walk(call.node)))


def rivals(best: Choice, unread: list[Call]) -> Iterator[Call]:
    """Functions that could not be read, and may be the strategy in whose place `best` is judged."""
    score = best.score
    is_weak = score.good < RESPONSIVE or score.clean < 1
    for call in unread:
        if call.name in names.ADVICE or "input" in source.reads(call.node):
            continue
        builds_on = best.call.node in call.callees and call.is_named_strategy
        if score.is_perfect:
            is_rival = builds_on and call.throws_dice and not mentions_levels(call.node)
        else:
            is_step = builds_on and is_weak and best.call.name not in names.COMPUTER
            is_likelier = call.is_named_strategy and is_weak and not best.call.is_likely
            is_move = not builds_on and call.word in names.MOVE
            is_better = is_move and _rank(call.name) > _rank(best.call.name)
            is_hidden = call.is_interchangeable and call.node in best.call.callees and is_weak
            searches = is_hidden or (call.searches and not best.call.searches)
            is_longer = call.word == best.call.word and _size(call) > _size(best.call)
            is_peer = call.has_peer and is_longer and call.name not in names.WEAK
            is_rival = is_step or is_likelier or is_better or searches or is_peer
        if is_rival:
            yield call


def out_of_reach(best: Choice, every: list[Call], loaded: Program) -> Iterator[str]:
    """Rivals that could not even be tried: inner functions, and methods that have no object."""
    if best.score.is_perfect or best.board.rows == 1:
        return
    # A method is among the callees of any function that uses its name.
    inner = {each for each in best.call.callees if source.function_of(each)}
    seen = {call.node for call in every} | inner
    is_borrowed = source.namespace(best.call.node) is not vars(loaded.module)
    for node in ast.walk(source.trees[loaded.module.__name__]):
        if isinstance(node, ast.FunctionDef) and node not in seen:
            name = f"{source.name_of(source.parent(node))}.{node.name}".lstrip(".")
            is_move = node.name in names.MOVE and name in names.STRATEGY
            is_better = is_move and (is_borrowed or _rank(name) > _rank(best.call.name))
            if is_better or (is_search(node) and not best.call.searches):
                yield name

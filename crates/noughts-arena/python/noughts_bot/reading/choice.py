"""Picks the strategy among a program's functions, or refuses where no reading is confirmed."""

from __future__ import annotations

from collections.abc import Callable

from .. import guard, link, source
from ..board import CLASSIC, STRIP, Board
from ..loader import Unloadable
from . import calls, forms, names, options, trials, weighing
from .answers import Reader
from .calls import Call
from .options import Input, Kind
from .program import Program
from .reading import Limits, Reading
from .scores import Found, Score
from .search import CONFIRMED, Search, TooSlow
from .weighing import RESPONSIVE, Choice

ADAPTER = "adapter"
#: A function that writes its mark in this share of the trials may be a strategy that mostly fails.
_SOMETIMES = 0.1
_TRIES_SHOWN = 3
#: After this many seconds, a function gets little time unless it is named as a move.
_FULL_TRIES_TIME = 2.0
#: A flat board of 3x3 has nine slots, or ten.
_GRID_SLOTS = 10


def as_promised(call: Call, board: Board) -> Choice:
    """A string of x, o and -, then the bot's mark: the adapter's way, and the exercise's."""
    form = forms.recognise("-" * board.size, board._replace(columns=board.size, rows=1))
    assert form
    roles = [options.board(form), options.OWN, options.OTHER]
    needed = [name for name, default in call.parameters if default is None]
    inputs = [Input(name, Kind.KNOWN, [role]) for name, role in zip(needed, roles)]
    seats = {}
    for turn in "xo":
        marks = ("x", "o") if turn == "x" and len(inputs) > 1 else ("o", "x")
        reading = Reading(call, inputs, marks, (0,) * len(inputs), Reader(base=0))
        seats[turn] = Found(reading, Score())
    return Choice(board, seats)


class Chooser:
    def __init__(self, loaded: Program, board: Board | None, limits: Limits) -> None:
        self._loaded, self._asked, self._limits = loaded, board, limits
        self._looks_like_grid = loaded.looks_like_grid()
        self._brief_from = guard.clock() + _FULL_TRIES_TIME
        #: The functions that ran out of time, and those that missed a name which had yet to be set.
        self._slow: set[str] = set()
        self._unset: set[str] = set()
        #: What came of the likeliest way to call each function that could not be read.
        self._tries: dict[str, str] = {}

    def _boards(self, call: Call) -> list[Board]:
        # A search that is meant for a grid may never end on a strip.
        usual = (
            [CLASSIC, STRIP] if call.searches and not self._loaded.is_exercise else [STRIP, CLASSIC]
        )
        if self._looks_like_grid:
            usual = [CLASSIC, STRIP] if self._loaded.forms(STRIP) else [CLASSIC]
        return list(dict.fromkeys([self._asked, *usual] if self._asked else usual))

    def _read_on(self, call: Call, board: Board, least: float = CONFIRMED) -> Choice | None:
        for variant in calls.with_games(call, self._loaded):
            is_brief = guard.clock() > self._brief_from and not call.is_named_move
            search = Search(self._loaded, variant, board, self._limits, is_brief=is_brief)
            try:
                seats = search.find(least)
            finally:
                if search.first_try:
                    self._tries.setdefault(call.name, search.first_try)
                    self._unset.update([call.name] * search.was_unset)
            choice = Choice(board, seats, search) if seats else None
            if choice and (least < CONFIRMED or choice.is_steady):
                return choice
        return None

    def _stops_at(self, choice: Choice, length: int) -> bool:
        """Whether a function that took a strip knows only its first cells."""
        if not choice.search or choice.board.rows > 1 or choice.board.size <= length:
            return False
        position = trials.far_end(choice.board, length)
        return set(choice.search.moves(choice.seats["o"].reading, position)) == {None}

    def _attempt(self, call: Call, read: Callable[[Call], Choice | None]) -> Choice | None:
        if call.name in self._slow:
            return None
        if not link.step(f"try {call.name}", 3 * self._limits.limit + 1):
            self._tries[call.name] = f"{call.name} waits for something, or ends Python"
            return None
        try:
            return read(call)
        except TooSlow:
            self._slow.add(call.name)
            return None
        except Exception as error:
            # The program's own objects are compared and copied here, and they may raise anything.
            self._tries[call.name] = f"{call.name} could not be tried: {guard.describe(error)}"
            return None

    def _read(self, call: Call) -> Choice | None:
        """How `call` plays, on the first board that suits it."""
        cramped = None
        for choice in filter(None, (self._read_on(call, board) for board in self._boards(call))):
            if choice.board == STRIP:
                choice = self._on_own_board(choice)
            if not self._stops_at(choice, _GRID_SLOTS):
                return choice if not cramped or choice.score.clean == 1 else cramped
            cramped = cramped or choice
        return cramped

    def _on_own_board(self, choice: Choice) -> Choice:
        """A function that copes with the usual strip may be meant for another board."""
        lengths, reading = self._loaded.strip_lengths(), choice.seats["o"].reading
        if len(lengths) == 1 and self._stops_at(choice, lengths[0]):
            return self._read_on(choice.call, Board(lengths[0], 1, 3)) or choice
        is_usual = any(option.form and option.form.blanks[0] == "-" for _, option in reading.given)
        if not (is_usual or self._asked or choice.score.good >= RESPONSIVE):
            grid = self._read_on(choice.call, CLASSIC)
            has_strip = self._loaded.is_exercise or self._loaded.forms(STRIP)
            return grid if grid and (grid.score.good >= RESPONSIVE or not has_strip) else choice
        return choice

    def _read_broken(self, call: Call) -> Choice | None:
        """A strategy that mostly fails, where nothing about the way to call it is in doubt."""
        choice = self._read_on(call, self._boards(call)[0], least=_SOMETIMES)
        if choice and choice.search and choice.score.wrote and call.name in names.COMPUTER:
            return choice if choice.search.is_evident(choice.seats["o"].reading) else None
        return None

    def _as_the_exercise_says(self, call: Call) -> Choice | None:
        """The exercise fixes how its function is called, so even one that never moves is judged."""
        board = self._asked or STRIP
        needed = [name for name, default in call.parameters if default is None]
        if board.rows > 1 or (self._looks_like_grid and not self._asked) or not needed:
            return None
        if choice := self._attempt(call, lambda call: self._read_on(call, board, least=0.01)):
            return choice
        is_plain = all(
            name in names.MARK or name in names.OWN or name in names.HUMAN for name in needed[1:]
        )
        is_unset = call.name in self._unset and self._loaded.loader.notes
        return as_promised(call, board) if is_plain and len(needed) <= 3 and not is_unset else None

    def _is_worth_trying(self, call: Call, read: list[Choice]) -> bool:
        is_chore = call.word in names.CHORE and call.word not in names.MOVE
        if call.name in names.ADVICE or (is_chore and call.word not in names.STRATEGY):
            return False
        if call.word in names.SERIES and call.word not in names.CHOICE:
            return False
        is_own = source.namespace(call.node) is vars(self._loaded.module)
        if read and not is_own:
            return False
        inside = {node for each in read for node in each.call.callees}
        if call.node in inside:
            # It may be a level of its own, beside being a step of another.
            callers = [each for each in read if call.node in each.call.callees]
            hides = any(weighing.may_hide(e, call) and not e.score.is_perfect for e in callers)
            is_level = call.name in names.WEAK or call.name in names.LEVEL
            is_shared = call.is_named_strategy and not call.is_only_called_by(inside)
            is_wrapped = all(each.call.asks or each.call.only_wraps(call) for each in callers)
            return is_level or hides or is_shared or is_wrapped
        # The name of a class says little of its methods, once one of them has played perfectly.
        is_settled = any(each.score.is_perfect for each in read)
        if call.is_named_strategy and (call.is_named_move or not is_settled):
            return True
        if "input" in source.reads(call.node) or (read and call.asks):
            return False
        builds_on = any(each.call.node in call.callees for each in read)
        return call.searches or builds_on or not any(each.call.is_named_strategy for each in read)

    def choose(self, name: str | None, *, imported: bool) -> Choice:
        every = calls.all_calls(self._loaded, imported=imported)
        adapters = [call for call in every if call.name == ADAPTER and len(call.parameters) == 2]
        if adapters and name in (None, ADAPTER):
            return as_promised(adapters[0], self._boards(adapters[0])[0])
        wanted = [call for call in every if name in (call.name, call.word)] if name else every
        if name and not wanted:
            has = ", ".join(sorted(call.name for call in every))
            raise Unloadable(f"it has no function {name}" + f": it has {has}" * bool(has))
        read: list[Choice] = []
        for call in wanted:
            if name or self._is_worth_trying(call, read):
                choice = self._attempt(call, self._read)
                if names.is_exercise(call.word):
                    choice = choice or self._as_the_exercise_says(call)
                    if choice and choice.board.rows == 1:
                        return choice
                read += [choice] if choice else []
        if not read:
            likely = (call for call in wanted if call.name in names.COMPUTER)
            read = list(filter(None, (self._attempt(call, self._read_broken) for call in likely)))
        best = weighing.strongest(read) if read else None
        self._check_imports(best, wanted)
        if not best:
            raise self._refusal(wanted)
        seen = {node for each in read for node in each.call.callees}
        if not best.score.is_perfect:
            tried = {each.call.name for each in read}
            seen -= {c.node for c in wanted if c.is_interchangeable and c.name not in tried}
        unread = [call for call in wanted if call.node not in seen]
        for rival in weighing.rivals(best, unread):
            raise self._refusal(
                [rival], f"{best.call.name} moves, but {rival.name} may be the strategy"
            )
        for hidden in () if name else weighing.out_of_reach(best, every, self._loaded):
            reason = f"{best.call.name} moves, but {hidden} may be the strategy"
            raise self._refusal(wanted, f"{reason}, and no way to call that was found")
        return best

    def _check_imports(self, best: Choice | None, wanted: list[Call]) -> None:
        """Refuses if a library is missing that the strategy, or a rival to it, may need."""
        is_sure = best and best.score.is_perfect
        rivals = [call for call in wanted if call.is_likely and not call.asks and not is_sure]
        for name, error in self._loaded.loader.missing.items():
            if not best or any(name in call.reach.names for call in (best.call, *rivals)):
                raise Unloadable(error)

    def _refusal(self, wanted: list[Call], reason: str = "") -> Unloadable:
        likely = [call for call in wanted if call.is_named_strategy or call.searches] or wanted
        tries = [self._tries[call.name] for call in likely if call.name in self._tries]
        reason = reason or "no function in it gave answers that could be read as legal moves"
        notes = self._loaded.loader.notes[:2] if self._unset or not wanted else []
        lines = [reason + (". These calls were tried, among others:" if tries else "")]
        lines += [f"  {each}" for each in tries[:_TRIES_SHOWN]]
        lines += [f"That may be because {note}" for note in notes]
        is_bot = any(call.is_named_strategy for call in wanted)
        return Unloadable("\n".join(lines), is_bot=is_bot, adaptable=bool(wanted))

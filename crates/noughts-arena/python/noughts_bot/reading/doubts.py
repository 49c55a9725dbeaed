"""Whether a reading can bear an accusation.

Legal moves show that a function can be called in some way. They do not show that its own program
calls it so. A bot that plays perfectly needs no more proof than that. Any other must be shown only
what its program would show it: its own form of board, and its own marks.
"""

from __future__ import annotations

import ast

from ..dice import dice
from . import calls, forms, running, trials
from .options import KEEP, OTHER, OWN, Kind
from .reading import Limits, Reading
from .scores import Found, Score
from .search import Search
from .weighing import RESPONSIVE, Choice

#: A search takes long over the opening, but a special case answers at once.
_AT_ONCE = Limits(0.02, wait=1)


def _moves(search: Search, reading: Reading, turn: str) -> list[object]:
    """Its moves in the trials, and in the opening, where programs have their special cases."""
    late = [search.moves(reading, each.position) for each in trials.trials(search.board, turn)]
    openings = trials.openings(search.board, turn)
    if not reading.call.searches:
        return [*late, *(search.moves(reading, position) for position in openings)]
    earliest = min(openings, key=lambda position: -position.cells.count("-"))
    search.loaded.snapshot.restore()
    dice.begin(0)
    outcome = reading.observe(earliest, _AT_ONCE)
    answer = repr(outcome.returned), [board.after for board in outcome.boards]
    return [*late, None if outcome.error else answer]


def _guess_that_matters(search: Search, found: Found, turn: str) -> str | None:
    """An input that could as well be given something else, and then gives other moves."""
    ours = None
    for other, _ in search.neighbours(found.reading, [Kind.GUESS, Kind.COUNT]):
        rival = search.score(other, turn, Score(found.score.legal), free=False)
        is_worse = rival and found.score.beats(
            rival.score, on_legality=found.score.good < RESPONSIVE
        )
        if rival and not is_worse:
            ours = ours or _moves(search, found.reading, turn)
            if ours != _moves(search, other, turn):
                return _difference(found.reading, other)
    return None


def _foreign(search: Search, reading: Reading) -> str | None:
    """A board or marks that it was given, where its program has others."""
    shown = [option.form for _, option in reading.given if option.form and not option.form.only]
    own = search.loaded.forms(search.board)
    for form in shown:
        if own and form.describe() not in (each.describe() for each in own) and not form.is_seen:
            return f"it was given {form.describe()}, but its program has {own[0].describe()}"
    nodes = (node for each in reading.call.callees for node in ast.walk(each))
    texts = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    letters = sorted(text for text in texts if forms.plain(text) in ("x", "X", "o", "O"))
    if isinstance(reading.marks[0], str):
        is_unknown = not texts & {*reading.marks}
    else:
        is_unknown = any(isinstance(f.blanks[0], str) and not f.is_widgets for f in shown)
    if letters and is_unknown:
        return f"it was given the marks {reading.marks!r}, but its text has {letters[0]!r}"
    return None


def _unclear_side(search: Search, found: Found, turn: str) -> str | None:
    """A parameter or variable that may as well hold the other side's mark."""
    reading = found.reading
    for each, option in reading.given:
        if (
            option.last_resort
            and option.label in (OWN.label, OTHER.label)
            and not found.score.wrote
        ):
            return each.name
    kinds = [Kind.MARK, Kind.KNOWN] if reading.call.searches else []
    for other, _ in search.neighbours(reading, kinds):
        if (rival := search.score(other, turn, Score(1, 1, 1))) and rival.score.is_perfect:
            return _difference(reading, other)
    for other in search.with_marks(reading, reading.marks[::-1]) if kinds else ():
        if (rival := search.score(other, turn, Score(1, 1, 1))) and rival.score.is_perfect:
            return "its mark"
    return None


def _idle_search(search: Search, reading: Reading) -> str | None:
    """A search that it could call, and never does as we call it."""
    with running.idle([*filter(calls.is_search, reading.call.callees)]) as idle:
        for each in trials.trials(search.board, "o"):
            if idle:
                search.moves(reading, each.position)
    return next(iter(idle), None)


def _difference(one: Reading, other: Reading) -> str:
    return next(each.name for each, a, b in zip(one.inputs, one.picks, other.picks) if a != b)


def weak_point(choice: Choice, *, is_named: bool) -> str | None:
    """Why a defeat or a fault might be our own doing. `is_named`: the user has picked it."""
    search, reading = choice.search, choice.seats["o"].reading
    if not search:
        return None
    for name in search.unfilled:
        return f"it depends on {name}, which the program fills in as it runs"
    for each, pick in zip(reading.inputs, reading.picks):
        is_list = each.kind is Kind.GUESS and any(option.shows_cells for option in each.options)
        if is_list and each.options[pick] is KEEP:
            return f"it depends on {each.name}, which the program fills in as it runs"
        is_mark = each.kind is Kind.MARK and each.place and not each.place.is_widget
        if is_mark and each.options[pick] is KEEP and search.loaded.loader.threw_dice:
            return f"it draws random numbers as it loads, and may choose {each.name} by them"
    ours = {e.place.name for e, _ in reading.given if e.place and e.kind is not Kind.GUESS}
    for owner in reading.call.objects.values():
        if search.loaded.guessed.get(type(owner), set()) & reading.call.reach.names - ours:
            return f"it is not clear how the program makes its {type(owner).__name__}"
    is_grid = choice.board.rows > 1
    if is_grid and not choice.score.is_perfect:
        if foreign := _foreign(search, reading):
            return foreign
        if side := _unclear_side(search, choice.seats["o"], "o"):
            return f"it is not clear what its program gives it as {side}"
    if choice.score.good < RESPONSIVE:
        if reading.call.replayed:
            return f"it is not clear how its program makes a move on {reading.call.replayed}"
        shown = [
            option for _, option in reading.given if option.form and not option.form.is_widgets
        ]
        boards = {id(each.place.get()): each.place.path for each in shown if each.place}
        boards = {} if all(each.form and each.form.only for each in shown) else boards
        if len(boards) > 1:
            return f"it keeps several boards: {' and '.join(boards.values())}"
    is_guessed = reading.call.searches and not search.is_evident(reading)
    if is_guessed and choice.score.good < (1 if is_grid else RESPONSIVE):
        return "it searches, yet plays as if it could not see the marks that it was given"
    if is_grid and not is_named and (idle := _idle_search(search, reading)):
        return f"{idle} may be its strongest level, and no way to pick that was found"
    for turn, found in choice.seats.items():
        if choice.is_confirmed_as(turn) and (guess := _guess_that_matters(search, found, turn)):
            return f"its move depends on {guess}, and it is not clear what that holds"
    is_unclear = is_guessed and is_grid
    return "it searches, and some of what it was given is a guess" if is_unclear else None

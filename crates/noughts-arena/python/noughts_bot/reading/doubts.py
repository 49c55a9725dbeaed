"""Whether a reading can bear an accusation.

Legal moves show that a function can be called in some way. They do not show that its own program
calls it so. A bot that plays perfectly needs no more proof than that. Any other must be shown only
what its program would show it: its own form of board, its own marks, and its own seat.
"""

from __future__ import annotations

import ast

from . import forms, trials
from .options import KEEP, Kind
from .reading import Reading
from .search import Found, Score, Search
from .weighing import RESPONSIVE, Choice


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


def _foreign(search: Search, reading: Reading) -> str | None:
    """A board or marks that it was given, where its program has others."""
    shown = [option.form for _, option in reading.given if option.form]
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
    is_grid = choice.board.rows > 1
    if is_grid and not choice.score.is_perfect and (foreign := _foreign(search, reading)):
        return foreign
    if choice.score.good < RESPONSIVE:
        shown = [
            option for _, option in reading.given if option.form and not option.form.is_widgets
        ]
        boards = {id(each.place.get()): each.place.path for each in shown if each.place}
        if len(boards) > 1:
            return f"it keeps several boards: {' and '.join(boards.values())}"
    is_poor = choice.score.good < (1 if is_grid else RESPONSIVE)
    if is_poor and reading.call.searches and not search.is_evident(reading):
        return "it searches, yet plays as if it could not see the marks that it was given"
    for turn, found in choice.seats.items():
        if choice.is_confirmed_as(turn) and (guess := _guess_that_matters(search, found, turn)):
            return f"its move depends on {guess}, and it is not clear what that holds"
    return None


def unsure_seats(choice: Choice) -> list[str]:
    """The sides, x going first and o second, that its program may never give it."""
    if not choice.search or choice.board.rows == 1:
        return []
    first, second = (choice.seats[turn].reading for turn in "xo")
    loaded, call = choice.search.loaded, choice.call
    if first.marks != second.marks and not call.sites.calls:
        # It is written to take either mark, and nothing says otherwise.
        return []
    loaded.snapshot.restore()
    boards = [*loaded.forms(choice.board), *(o.form for _, o in second.given if o.form)]
    has_opened = any(form.read(form.template) != form.blanks for form in boards)
    may_open = str(second.marks[0]).lower() == "x" and not loaded.loader.notes
    return ["x", "o"] if has_opened or may_open else ["x"]

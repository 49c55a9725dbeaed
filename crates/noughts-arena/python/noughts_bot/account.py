"""Says how a strategy was read, and keeps that reading for the next worker."""

from __future__ import annotations

import dataclasses
import sys
from types import FrameType
from typing import Any

from . import parse, source
from .board import Board
from .dice import dice
from .loader import Unloadable
from .reading import calls, choice, expressions, trials
from .reading.answers import Reader
from .reading.options import Input, Kind
from .reading.program import Program
from .reading.reading import Limits, Reading
from .reading.scores import Found, Score
from .reading.search import Search
from .reading.weighing import Choice

_MOST_LINES = 20_000


def sentences(chosen: Choice, opening: int | None) -> list[str]:
    as_x, as_o = (chosen.seats[turn].reading for turn in "xo")
    lines = ["It is no function, but the statements that start there."] * chosen.call.is_lifted
    if arguments := [option.label for each, option in as_o.given if not each.place]:
        lines.append(f"It is given {', then '.join(arguments)}.")
    for each, option in as_o.given:
        if each.place and (each.kind is not Kind.GUESS or option.shows_cells):
            lines.append(f"Before each move, {each.name} is set to {option.label}.")
        others = [e.label for e in each.options if e.label[0] == "'" and e is not option]
        if each.kind is Kind.LEVEL and others:
            lines.append(f"{each.name} may also be {' or '.join(others)}, which is not audited.")
    if chosen.search:
        lines.append(as_o.reader.describe(wrote=chosen.score.wrote))
    own, other = as_o.marks
    if as_x.marks == as_o.marks:
        lines.append(f"It plays {own!r} against {other!r}. Below, whoever starts is shown as x.")
    else:
        lines.append(f"It plays {as_x.marks[0]!r} going first, and {own!r} going second.")
    word = chosen.call.word
    if chosen.others and not (source.index().uses.get(word) or any(expressions.calls_to(word))):
        lines.append("Nothing in its program names it, so another function may play the game.")
    if opening is not None:
        row, column = divmod(opening, chosen.board.columns)
        lines.append(f"Its program always opens in row {row + 1}, column {column + 1}.")
    # Several modules may hold one board.
    return [*dict.fromkeys(lines)]


def cost(chosen: Choice, loaded: Program, limits: Limits) -> int:
    """The lines of Python in one move: a measure of its speed that is the same on every machine."""
    lines = 0

    def count(frame: FrameType, *_: object) -> Any:
        nonlocal lines
        lines += 1
        if lines >= _MOST_LINES:
            sys.settrace(None)
        return count if source.holds(frame.f_code) else None

    positions = [trial.position for trial in trials.trials(chosen.board, "o")]
    if chosen.search and positions:
        loaded.snapshot.restore()
        dice.begin(0)
        sys.settrace(count)
        chosen.seats["o"].reading.observe(max(positions, key=lambda p: p.cells.count("-")), limits)
        sys.settrace(None)
    return lines


def _key(each: Input) -> str:
    """A parameter may have the name of a global variable."""
    return each.name if each.place else f"({each.name})"


def keep(chosen: Choice) -> dict[str, Any]:
    seats = {
        turn: {
            "marks": repr(reading.marks),
            "picks": {
                _key(each): each.options[pick].label
                for each, pick in zip(reading.inputs, reading.picks)
            },
            "reader": reading.reader,
            "score": dataclasses.astuple(chosen.seats[turn].score)[:3],
        }
        for turn, reading in ((turn, found.reading) for turn, found in chosen.seats.items())
    }
    return {
        "call": chosen.call.key,
        "board": chosen.board,
        "seats": chosen.search and seats,
        "lift": next(iter(parse.lifts.values()), None),
    }


def recall(kept: dict[str, Any], loaded: Program, limits: Limits) -> Choice:
    every = calls.all_calls(loaded, imported=True)
    named = (call for call in every if kept["call"].startswith(f"{call.name} "))
    variants = (each for call in named for each in calls.with_games(call, loaded))
    board = Board(*kept["board"])
    try:
        call = next(each for each in variants if each.key == kept["call"])
        if not kept["seats"]:
            return choice.as_promised(call, board)
        search, seats = Search(loaded, call, board, limits), {}
        for turn, seat in kept["seats"].items():
            labels = [[option.label for option in each.options] for each in search.inputs]
            wanted = [seat["picks"].get(_key(each), "as it is") for each in search.inputs]
            picks = tuple(map(list.index, labels, wanted))
            pairs = search.marks(Reading(call, search.inputs, ("o", "x"), picks))
            marks = next(pair for pair in pairs if repr(pair) == seat["marks"])
            reader = Reader._make(tuple(p) if isinstance(p, list) else p for p in seat["reader"])
            seats[turn] = Found(
                Reading(call, search.inputs, marks, picks, reader), Score(*seat["score"])
            )
    except (StopIteration, ValueError):
        raise Unloadable("it loads differently from one start to the next") from None
    return Choice(board, seats, search)

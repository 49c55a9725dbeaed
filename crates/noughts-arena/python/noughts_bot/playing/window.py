"""What a person may click in a window of tkinter's, and what a click sets going."""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from .. import screen
from ..board import CLASSIC
from ..screen import Widget
from .actions import Action, Actions, Wait

#: The milliseconds that the person waits after a click, and the most timers that run in them.
_PATIENCE = 3000
_MOST_TIMERS = 200
#: The cell that the computer has opened in may be disabled.
_FEWEST_CELLS = CLASSIC.size - 1
_USUAL_SIDES = (300, 600)
_LEAVES = re.compile(r"(?i)\b(quit\w*|exit|close|salir|sair|about|help)\b")


def is_open(widget: Widget) -> bool:
    return "destroyed" not in widget._options


def _usable() -> Iterator[tuple[int, Widget]]:
    for number, each in enumerate(screen.widgets):
        if is_open(each) and each._options["state"] != "disabled":
            yield number, each


def _variable(widget: Widget) -> Widget:
    """Where a list of options keeps the one that is picked."""
    held = [widget._options.get(name) for name in ("variable", "textvariable")]
    return next((v for v in (*held, *widget._arguments[1:2]) if isinstance(v, Widget)), widget)


def _listed(widget: Widget) -> list[Any]:
    is_menu = type(widget).__name__ == "OptionMenu"
    values = widget._arguments[2:] if is_menu else widget._options.get("values")
    return list(values) if isinstance(values, (list, tuple)) else []


def points(width: int, height: int) -> list[tuple[int, int]]:
    """Where the cells of a drawn board may be: in its top square, all over it, or anywhere."""
    side = min(width, height)
    return [
        (across * (2 * column + 1) // (2 * count), down * (2 * row + 1) // (2 * count))
        for across, down, count in ((side, side, 3), (width, height, 3), (width, height, 7))
        for row, column in itertools.product(range(count), repeat=2)
    ]


def _drawn_cells(number: int, widget: Widget) -> Iterator[list[Actions]]:
    size = [widget._options.get(name) for name in ("width", "height")]
    is_known = all(isinstance(each, (int, float)) and each > 3 * CLASSIC.size for each in size)
    for width, height in [size] if is_known else zip(_USUAL_SIDES, _USUAL_SIDES):
        yield [(Action(point, number),) for point in points(int(width), int(height))]  # type: ignore[arg-type]


def wait() -> Wait:
    choices, drawn = list[Action](), list[list[Actions]]()
    blank: dict[object, list[int]] = defaultdict(list)
    for number, widget in _usable():
        options, text = widget._options, str(widget._options["text"]).strip()
        is_button = callable(options.get("command")) or "variable" in options
        if listed := _listed(widget):
            choices += [Action(each, number, str(each)) for each in listed]
        elif is_button or options.get("on click"):
            drawn += [] if is_button or text else _drawn_cells(number, widget)
            if len(text) <= 1 and text.upper() not in ("X", "O") and "variable" not in options:
                handler = options.get("command") or options.get("on click")
                blank[getattr(handler, "__code__", None)].append(number)
            elif not _LEAVES.search(text):
                value = options.get("value")
                is_word = isinstance(value, str) and value.lower() not in text.lower()
                choices.append(Action(None, number, f"{text} ({value})" if is_word else text))
    # Buttons with a picture have no text either. The cells usually share one command.
    board = max(blank.values(), key=len, default=[])
    board = board if len(board) >= _FEWEST_CELLS else [n for each in blank.values() for n in each]
    board = board if len(board) >= _FEWEST_CELLS else []
    pictures = (n for each in blank.values() for n in each if n not in board and not drawn)
    choices += [Action(None, number, "a picture") for number in pictures]
    cells: list[Actions] = [(Action(None, number),) for number in board]
    return Wait("window", None, tuple(choices), (cells, cells[::-1]) if cells else tuple(drawn))


def _fill_in_names() -> None:
    for number, widget in _usable():
        if type(widget).__name__.endswith("Entry") and not _variable(widget).get():
            _variable(widget).set(f"Ann{number}")


def perform(action: Action) -> bool:
    """Returns False if there is no such widget to click."""
    widget = dict(_usable()).get(-1 if action.widget is None else action.widget)
    if widget is None:
        return False
    _fill_in_names()
    options = widget._options
    command = options.get("command") if callable(options.get("command")) else None
    if _listed(widget):
        _variable(widget).set(action.value)
        return command is None or command(action.value) or True
    if "variable" in options:
        _variable(widget).set(
            options["value"] if "value" in options else not _variable(widget).get()
        )
    if command:
        command()
    elif options.get("on click"):
        x, y = action.value or (1, 1)
        options["on click"](SimpleNamespace(x=x, y=y, num=1, widget=widget))
    return True


def run_timers() -> None:
    """Lets a few seconds pass."""
    left = _PATIENCE
    for _ in range(_MOST_TIMERS):
        due = min(screen.pending, key=lambda each: each[0], default=None)
        if not due or due[0] > left:
            return
        screen.pending.remove(due)
        left -= due[0]
        for each in screen.pending:
            each[0] -= due[0]
        due[1]()

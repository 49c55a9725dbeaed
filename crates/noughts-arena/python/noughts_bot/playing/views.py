"""What may show a waiting program's board: its variables, its widgets and what it has printed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum
from types import FrameType, FunctionType
from typing import Any

from .. import screen, source, state
from ..board import CLASSIC
from ..reading import forms, places

#: What stands in each cell.
Signs = tuple[str, ...]

PRINTED = "what it prints"
_DEEPEST = 4


def _sign(cell: object) -> str:
    if isinstance(cell, screen.Widget):
        options = cell._options
        shown = options.get("textvariable", cell)._options
        image = options.get("image")
        picture = screen.widgets.index(image) if isinstance(image, screen.Widget) else ""
        return f"{shown.get('value', shown['text'])}{picture}".strip()
    cell = cell.item() if hasattr(cell, "dtype") and not state.is_array(cell) else cell  # type: ignore[attr-defined]
    if isinstance(cell, (str, Enum)):
        return forms.plain(str(cell)).strip()
    return repr(cell) if forms.is_symbol(cell) else type(cell).__name__


def _in_value(path: str, value: object) -> Iterator[tuple[str, Signs]]:
    cells = forms.cells(value, CLASSIC)
    if cells and places.is_object(cells[0]) and not isinstance(cells[0], screen.Widget):
        for name in state.attributes(cells[0]):
            yield f"{path}[].{name}", tuple(_sign(getattr(each, name, None)) for each in cells)
    elif cells:
        yield path, tuple(map(_sign, cells))


def _roots(frames: list[FrameType]) -> Iterator[tuple[str, Any]]:
    for frame in frames:
        if frame.f_locals is not frame.f_globals:
            prefix = f"{frame.f_code.co_name}: "
            yield from ((prefix + name, value) for name, value in frame.f_locals.items())
    for name, module in source.modules.items():
        prefix = f"{name}." * (name != "__main__")
        yield from ((prefix + key, value) for key, value in state.attributes(module).items())
    for widget in screen.widgets:
        for handler in filter(None, map(widget._options.get, ("command", "on click"))):
            if places.is_object(owner := getattr(handler, "__self__", None)):
                yield type(owner).__name__, owner
            cells = state.cells(handler) if isinstance(handler, FunctionType) else {}
            yield from (
                (name, places.Place(c, "cell_contents", "", "").get()) for name, c in cells.items()
            )


def _in_memory(frames: list[FrameType]) -> Iterator[tuple[str, Signs]]:
    queue, seen = [(path, value, 0) for path, value in _roots(frames)], set()
    for path, value, depth in queue:
        yield from _in_value(path, value)
        is_holder = places.is_object(value) or (
            isinstance(value, type) and state.is_learners(value)
        )
        is_record = type(value) is dict and len(value) < CLASSIC.size
        if (is_holder or is_record) and id(value) not in seen and depth < _DEEPEST:
            seen.add(id(value))
            parts = value if is_record else state.attributes(value)
            queue += [(f"{path}.{name}", part, depth + 1) for name, part in parts.items()]


def _on_buttons() -> Iterator[tuple[str, Signs]]:
    """Nine that were made one after another, which no list may hold."""
    live = (each for each in screen.widgets if "destroyed" not in each._options)
    buttons = [each for each in live if {"command", "on click"} & {*each._options}]
    for first in range(len(buttons) - CLASSIC.size + 1):
        nine = buttons[first : first + CLASSIC.size]
        yield f"buttons {first + 1} to {first + CLASSIC.size}", tuple(map(_sign, nine))


def _printed(text: str) -> Iterator[tuple[str, Signs]]:
    """The last three lines that have three cells."""
    rows = []
    for line in forms.plain(text).splitlines():
        fields = re.split("[|│┃║]", line) if re.search("[|│┃║]", line) else line.split()
        # A border gives an empty field at each end, and a row may be numbered.
        fields = fields[1:-1] if len(fields) == 5 else fields[-3:] if len(fields) == 4 else fields
        fields[:1] = [re.sub(r"^\s*[\dA-C][:.)]?\s+(?=\S)", "", each) for each in fields[:1]]
        signs = [each.strip(" \t_[]'\",") for each in fields]
        if len(signs) == 3 and all(len(each) <= 2 and each != "--" for each in signs):
            rows.append(signs)
    if len(rows) >= 3:
        yield PRINTED, tuple(sign for row in rows[-3:] for sign in row)


def look(frames: list[FrameType], text: str) -> dict[str, Signs]:
    """Each view by a name that is the same in every run. `frames` has the innermost first."""
    found: dict[str, Signs] = {}
    for name, signs in (*_in_memory(frames), *_on_buttons(), *_printed(text)):
        found.setdefault(name, signs)
    return found

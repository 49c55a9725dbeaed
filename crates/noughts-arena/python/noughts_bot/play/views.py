"""What may show a program's board: its variables, its widgets and what it has printed."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from types import FrameType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from ..proof import state
from ..run import program, source
from ..run.toolkits import tk

#: What stands in each cell.
Signs = tuple[str, ...]

PRINTED, WIDGETS, _HANDLERS = "(printed)", "(widgets)", "(handlers)"
SHOWN = (PRINTED, WIDGETS)
_SIZES, _SIDES, _ROWS = range(4, 1025), range(3, 33), (list, tuple, str)
_DEEPEST = 5
_COLOURS = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_BARS = re.compile("[|│┃║]")


class View(NamedTuple):
    """Where a board is. It is the same in every run. Without a path, no board is looked at."""

    #: A function or a module, and then the names that lead from it.
    path: tuple[Any, ...] = ()
    #: How many slots come before the first cell, and after the last.
    margins: tuple[int, int] = (0, 0)
    #: Where each cell is a record, its field that holds the mark.
    field: str | None = None


class Sight(NamedTuple):
    signs: Signs
    #: The length of its rows. None if it is flat.
    columns: int | None
    is_text: bool


def plain(text: str) -> str:
    return _COLOURS.sub("", text) if "\x1b" in text else text


def seeks_three() -> bool:
    """Whether the source looks for three marks in a string, as only a strip's does."""
    texts = (each for each in source.index().constants if isinstance(each, str) and len(each) == 3)
    return any(each == each[0] * 3 and each[0].isalnum() for each in texts)


def flat(value: Any) -> tuple[list[Any], int | None]:
    """The cells of what may be a board, or none, and the length of its rows if it has any."""
    if state.is_array(value):
        value = value.tolist()
    elif isinstance(value, dict):
        is_numbered = all(type(key) is int for key in value)
        value = [value[key] for key in (sorted(value) if is_numbered else value)]
    if not isinstance(value, (list, tuple, str)) or not 3 <= len(value) <= _SIZES[-1]:
        return [], None
    first = [*value[0]] if type(value[0]) is dict and len(value) < 9 else value[0]
    if isinstance(first, _ROWS) and len(first) in ([len(value)] if type(first) is str else _SIDES):
        rows = [[*each.values()] if type(each) is dict else each for each in value]
        if all(isinstance(row, _ROWS) and len(row) == len(first) for row in rows):
            return [cell for row in rows for cell in row], len(rows[0])
    return [*value] if len(value) in _SIZES else [], None


def sign(cell: Any) -> str | None:
    """None for what is no mark."""
    if type(cell) is str:
        return plain(cell).strip() if len(cell) < 40 else None
    if isinstance(cell, Enum):
        return cell.name
    if isinstance(cell, (int, float, type(None))) or hasattr(type(cell), "dtype"):
        return f"{cell}".removesuffix(".0")
    if isinstance(cell, tk.Variable):
        return f"{cell.__tk__.options['value']}".strip()
    if isinstance(cell, tk.Misc):
        return f"{tk.Misc.cget(cell, 'text')}{tk.Misc.cget(cell, 'image')!s}".strip()
    return sign(cell[0]) if type(cell) is list and len(cell) == 1 else None


def _fields(value: Any) -> dict[Any, Any]:
    """What can be reached from it by name."""
    if isinstance(value, dict):
        return value if len(value) < 30 else {}
    is_holder = state.is_learners(value) or type(value) is SimpleNamespace
    return state.attributes(value) if is_holder and not isinstance(value, Enum) else {}


def sight(value: object, view: View) -> Sight | None:
    cells, columns = flat(value)
    cells = cells[view.margins[0] : len(cells) - view.margins[1]]
    if columns == 4 and "".join(map(str, cells[-12::4])).lower() in ("abc", "123", "012"):
        # Its rows are labelled, and perhaps its columns.
        cells, columns = [cell for at, cell in enumerate(cells[-12:]) if at % 4], 3
    if view.field is not None:
        cells = [_fields(each).get(view.field) for each in cells]
    signs: Any = (*map(sign, cells),)
    return None if None in signs or not signs else Sight(signs, columns, isinstance(value, str))


def _views_of(value: object, path: tuple[Any, ...]) -> Iterator[View]:
    cells = flat(value)[0]
    # A string with many kinds of character is a message.
    if not cells or (isinstance(value, str) and len(cells) not in (9, 10) and len({*value}) > 3):
        return
    for margins in ((1, 0), (0, 1), (0, 0)) if len(cells) == 10 else ((0, 0),):
        yield View(path, margins)
        yield from (View(path, margins, field) for field in _fields(cells[-1]))


def _printed(text: str) -> dict[str, object]:
    """The last line that looks like a strip, and the last lines that look like a square."""
    found: dict[str, object] = {}
    rows: dict[int, list[list[str]]] = defaultdict(list)
    for line in plain(text).splitlines()[-60:]:
        words = (word for word in line.split() if len(word) > 9 and len({*word}) <= 3)
        found.update(("row", word) for word in words)
        fields = _BARS.split(line) if _BARS.search(line) else line.split()
        # A border gives an empty field at each end, and a row may be numbered.
        fields = fields[1:-1] if len(fields) == 5 else fields[-3:] if len(fields) == 4 else fields
        fields[:1] = [re.sub(r"^\s*[\dA-C][:.)]?\s+(?=\S)", "", each) for each in fields[:1]]
        signs = [each.strip(" \t_[]'\",") for each in fields]
        if len(signs) == 1 and re.fullmatch(r"(?i)[xo.]{3}", signs[0]):
            signs = [*signs[0]]
        if len(signs) > 2 and all(len(each) <= 2 and each != "--" for each in signs):
            rows[len(signs)].append(signs)
    return {**found, **{f"{n} rows": each[-n:] for n, each in rows.items() if len(each) >= n}}


def _widgets() -> dict[str, object]:
    """Widgets of one kind that are made by one line of code, and which no list may hold."""
    groups: dict[str, list[tk.Misc]] = defaultdict(list)
    for each in tk.widgets():
        if len(str(tk.Misc.cget(each, "text")).strip()) <= 1:
            groups[type(each).__name__].append(each)

    def place(widget: tk.Misc) -> tuple[object, ...]:
        layout = widget.__tk__.layout or {}
        return (*(int(layout[each]) for each in ("row", "y", "column", "x") if each in layout),)

    # One that is put over another hides it.
    shown = {name: {place(w) or id(w): w for w in found} for name, found in groups.items()}
    return {name: sorted(found.values(), key=place) for name, found in shown.items()}


def _handlers() -> dict[str, object]:
    """What only the handlers of a window hold."""
    found: dict[str, object] = {}
    for widget in tk.widgets():
        for each in (*tk.click_handlers(widget), widget):
            each = getattr(each, "func", each) if not isinstance(each, tk.Thing) else each
            owner = each.__self__ if isinstance(each, MethodType) else each
            if isinstance(owner, FunctionType):
                cells = zip(owner.__code__.co_freevars, owner.__closure__ or ())
                found.update((name, (state.contents(c, None) or [None])[0]) for name, c in cells)
            elif state.is_learners(owner):
                found[type(owner).__name__] = owner
    return found


class Scene:
    """A program at one moment."""

    def __init__(self, frames: list[FrameType], text: str = "") -> None:
        """`frames` has the innermost first."""
        self.frames, self._text = frames, text

    def _scope(self, name: str) -> Any:
        if name == PRINTED:
            return _printed(self._text)
        if name in (WIDGETS, _HANDLERS):
            return _widgets() if name == WIDGETS else _handlers()
        if name.endswith("()"):
            running = (each for each in self.frames if each.f_code.co_name == name[:-2])
            return next((each.f_locals for each in running), {})
        return vars(program.world.modules.get(name, ModuleType))

    def see(self, view: View) -> Sight | None:
        value = self._scope(view.path[0]).get(view.path[1])
        for name in view.path[2:]:
            value = _fields(value).get(name)
        return sight(value, view)

    def look(self) -> dict[View, Sight]:
        """All its views, those that are likeliest to last first."""
        inner = (each for each in self.frames[::-1] if each.f_locals is not each.f_globals)
        scopes = [*program.world.modules, *(f"{each.f_code.co_name}()" for each in inner)]
        scopes += [_HANDLERS, WIDGETS, PRINTED]
        found, seen = dict[View, Sight](), set[int]()
        for scope in dict.fromkeys(scopes):
            held = self._scope(scope).items()
            queue: list[Any] = [((scope, n), value) for n, value in held if not n.endswith("__")]
            for path, value in queue:
                if id(value) in seen or isinstance(value, (ModuleType, FunctionType, int)):
                    continue
                found.update((v, s) for v in _views_of(value, path) if (s := sight(value, v)))
                if len(path) <= _DEEPEST and (fields := _fields(value)):
                    seen.add(id(value))
                    queue += [((*path, name), part) for name, part in fields.items()]
        return found

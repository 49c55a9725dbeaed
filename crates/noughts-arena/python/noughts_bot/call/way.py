"""One way to call one of a learner's functions, and to find the cell in what it returns."""

from __future__ import annotations

import copy
import functools
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from types import ModuleType
from typing import Any, NamedTuple

from ..board import other
from ..proof import state
from ..run import Callee, Function, program, source
from .form import Form

#: A module or an object, and its variable that holds the board.
Slot = tuple[object, str]


class Role(IntEnum):
    """What we put into a parameter. Any other gets what the program itself passed."""

    BOARD = 0
    MARK = 1
    OTHER = 2
    LENGTH = 3
    CELL = 4
    CELL_AS_TEXT = 5


def snapshot(function: Function, held: list[object]) -> state.Snapshot:
    reach = source.reach(function.node)
    return state.Snapshot([*held, *state.roots(reach)], state.variables(reach.names))


def variables(taken: state.Snapshot) -> Iterator[tuple[Slot, object]]:
    """Each global variable and attribute that the function can read."""
    for holder, held in taken.held:
        if isinstance(held, dict) and state.is_learners(holder):
            yield from (((holder, name), value) for name, value in held.items())


@dataclass(eq=False)
class Way:
    function: Function
    callee: Callee
    #: By each parameter's place, or its name.
    arguments: dict[int | str, Any]
    form: Form
    slots: list[Slot]
    snapshot: state.Snapshot
    #: Whether the program itself has called it so.
    is_observed: bool = False
    #: Python for the object whose method it is.
    owner: str = ""
    world: program.World = field(default_factory=lambda: program.world)
    #: Boards that it may write over as it likes, each as it is before a call.
    blanks: list[tuple[Slot, object]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.blank = "-" * len(self.form.slots)
        self._originals = [(slot, getattr(*slot)) for slot in self.slots]

    @property
    def roles(self) -> list[Role]:
        return [each for each in self.arguments.values() if isinstance(each, Role)]

    @property
    def sees_board(self) -> bool:
        return Role.BOARD in self.roles or bool(self.slots)

    def _filled(self, board: object, cells: str, mark: str, cell: int) -> dict[Any, object]:
        # In the order of the roles.
        values = board, *map(self.form.mark, (mark, other(mark))), len(cells), cell, str(cell)
        given = self.arguments.items()
        return {key: values[each] if type(each) is Role else each for key, each in given}

    def prepare(self, cells: str, mark: str, cell: int = 0) -> tuple[Callable[[], Any], object]:
        """Sets the board up. Returns the call, and the board that it is given."""
        program.enter(self.world)
        board = self.form.build(cells)
        for holder, name in self.slots:
            setattr(holder, name, board)
        for (holder, name), blank in self.blanks:
            setattr(holder, name, copy.deepcopy(blank))
        filled = self._filled(board, cells, mark, cell)
        given = [filled.pop(place) for place in range(len(filled)) if place in filled]
        return functools.partial(self.callee, *given, **filled), board

    def board_after(self, cells: str, value: object, board: object) -> str | None:
        """The board that a call has returned, or else one that it has changed."""
        for part in value if type(value) is tuple and len(value) <= 3 else (value,):
            if type(part) is not int and (after := self.form.read(part)):
                return after
        held = (board, *(getattr(holder, name, None) for holder, name in self.slots))
        return next((each for each in map(self.form.read, held) if each and each != cells), None)

    def restore(self) -> bool:
        """Undoes a call. Returns whether it had changed anything but the board."""
        for (holder, name), value in self._originals + self.blanks:
            setattr(holder, name, value)
        return self.snapshot.restore()

    def python(self, cells: str, mark: str, cell: int = 0) -> str | None:
        """The call as a learner could type it. None if it needs one of the program's objects."""
        board = self.form.build(cells)
        given = self._filled(board, cells, mark, cell)
        holders = [holder for holder, _ in self.slots if not isinstance(holder, ModuleType)]
        if holders or any(map(state.is_learners, given.values())):
            return None
        texts = (f"{key}=" * isinstance(key, str) + repr(each) for key, each in given.items())
        setting = "".join({f"{name} = {board!r}; ": None for _, name in self.slots})
        return f"{setting}{self.owner}{self.function.name}({', '.join(texts)})"


def seeded(seed: int, call: str) -> str:
    """Python that repeats a call's random numbers. It cannot cure a forgotten `import random`."""
    return f"from random import seed; seed({seed}); {call}"


#: A longer result is a list of moves, and no answer.
_MOST_PARTS = 5


def _numbers(value: Any, depth: int = 0) -> list[int | None]:
    """The parts of a result in order, with None for each that is no whole number."""
    if hasattr(type(value), "dtype"):
        value = value.tolist()
    if type(value) is int:
        return [value]
    if isinstance(value, dict) or (state.is_learners(value) and not isinstance(value, tuple)):
        value = [*(value if isinstance(value, dict) else state.attributes(value)).values()]
    if isinstance(value, (tuple, list)) and depth < 2 and len(value) <= _MOST_PARTS:
        return [each for part in value for each in _numbers(part, depth + 1)]
    is_number = isinstance(value, str) and value.isdecimal() and len(value) < 4
    return [int(value) if is_number else None]


def are_alike(values: list[object]) -> bool:
    """A list of the free cells is no answer, though each of them is legal. Its length tells it."""
    return len({len(_numbers(each)) for each in values}) <= 2


class Reader(NamedTuple):
    #: The parts that hold the cell, or its row and its column.
    parts: tuple[int, ...]
    #: The number of the first cell, row or column.
    base: int

    def cell(self, value: object, columns: int) -> int | None:
        found = _numbers(value)
        picked = [found[part] if part < len(found) else None for part in self.parts]
        if None in picked:
            return None
        *row, column = (each - self.base for each in picked if each is not None)
        if not row:
            return column
        return row[0] * columns + column if 0 <= column < columns else -1


def readers(value: object, rows: int) -> Iterator[Reader]:
    """Those that may fit results like this one, the plainest first."""
    places = [at for at, each in enumerate(_numbers(value)) if each is not None]
    pairs = [pair for at in places if at + 1 in places for pair in ((at, at + 1), (at + 1, at))]
    singles = [(at,) for at in places]
    for parts, base in itertools.product([*pairs * (rows > 1), *singles], (0, 1)):
        yield Reader(parts, base)

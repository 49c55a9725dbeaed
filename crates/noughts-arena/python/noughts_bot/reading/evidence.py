"""What a program's text says of the values that one of its functions is given."""

from __future__ import annotations

import ast
import functools
from collections.abc import Iterable, Iterator
from typing import Any

from .. import source, state
from ..board import Board
from ..source import Change
from . import calls, forms, marks, names, options, places
from .calls import Call
from .expressions import UNSET, value_of
from .forms import Form
from .options import OTHER, OWN, Option, constant
from .program import Program

#: Higher than any level that a program names, and deep enough for a whole game of 3x3.
_HIGHEST = 9


def sides(hint: str, *, beside_own: bool) -> list[Option]:
    """Its own mark or the opponent's, as the words in `hint` suggest.

    "Player" is the person where something else is named as the computer's.
    """
    if hint in names.OWN:
        return [OWN, OTHER._replace(last_resort=True)]
    if hint in names.HUMAN or (beside_own and hint in names.PLAYER):
        return [OTHER, OWN._replace(last_resort=True)]
    return [OWN, OTHER]


def _strength(level: Any) -> tuple[bool, bool, bool, int]:
    word = str(getattr(level, "name", level))
    number = int(word) if word.isdecimal() else 0
    return word in names.STRONGEST, word in names.STRONG, word not in names.WEAK, number


@functools.cache
def _lookups(function: ast.AST) -> list[ast.AST]:
    return [each for each in ast.walk(function) if isinstance(each, (ast.Compare, ast.Subscript))]


@functools.cache
def _reach_around(function: ast.AST, avoided: ast.AST) -> list[ast.AST]:
    """The functions that `function` may come to, other than by way of `avoided`."""
    found, definitions = [function], source.index().definitions
    for each in found:
        callees = (node for name in source.reads(each) for node in definitions.get(name, ()))
        found += {node for node in callees if node not in found and node is not avoided}
    return found


class Evidence:
    def __init__(self, loaded: Program, call: Call, board: Board) -> None:
        self.loaded, self.call, self.board = loaded, call, board
        self.places = places.reachable(call.objects, call.reach.names)
        if call.replayed:
            inside = set(map(id, state.everything([loaded.objects[call.replayed]])))
            self.places = [place for place in self.places if id(place.owner) not in inside]
        self.in_cells = marks.in_cells(call)
        self.pairs = marks.pairs(loaded, self.in_cells)
        self._marks = {repr(mark) for pair in (*self.pairs, "xoXO") for mark in pair}
        self._self = {"self": call.function.__self__} if hasattr(call.function, "__self__") else {}

    def is_mark(self, value: object) -> bool:
        return forms.is_symbol(value) and repr(value) in self._marks

    def marks_on(self, shown: list[Form]) -> list[marks.Pair]:
        """Its own mark and the opponent's on boards of these forms, the likeliest pair first."""
        shown = [form for form in shown if not form.only]
        shown = [form for form in shown if not form.is_widgets] or shown
        blanks = shown[0].blanks if shown else [" "]
        pairs = [*self.pairs]
        letters = [("o", "x"), ("O", "X")][:: 1 if self.board.rows == 1 else -1]
        has_letters = any(isinstance(own, str) for own, _ in pairs)
        is_likely = bool(shown) and (shown[0].is_seen or not has_letters or blanks[0] == 0)
        written = [*dict.fromkeys(n for n in self.in_cells if type(n) is int and n != blanks[0])]
        takes_numbers = not isinstance(blanks[0], str) or len(written) == 2
        if is_likely and takes_numbers and blanks[0] == blanks[-1]:
            is_numeric = blanks[0] is not None and not isinstance(blanks[0], str)
            held = [p.get() for p in self.places if p.name in names.PLAYER or p.name in names.MARK]
            odd = [(written[0], written[1])] if len(written) == 2 else []
            numbers = sorted(
                [*marks.NUMBERS, *odd], key=lambda pair: not {*pair} <= {*self.in_cells}
            )
            numbers.sort(key=lambda pair: repr(pair[0]) not in map(repr, held))
            is_numeric &= not any(mark.startswith("'") for mark in marks.placed_by(self.call))
            pairs = sorted([*pairs, *numbers], key=lambda p: is_numeric and isinstance(p[0], str))
        letters += marks.NUMBERS * bool(self.call.replayed)
        pairs = [pair for pair in (*pairs, *letters) if all(mark not in blanks for mark in pair)]
        if any(form.is_text for form in shown):
            pairs = [p for p in pairs if all(isinstance(m, str) and len(m) == 1 for m in p)]
        if any(form.is_numeric_array for form in shown):
            pairs = [pair for pair in pairs if all(isinstance(mark, int) for mark in pair)]
        return list(dict.fromkeys(each for pair in pairs for each in (pair, pair[::-1])))

    def own_marks(self) -> list[Any]:
        """The marks that the program itself places, or names, for this function's move."""
        every = [mark for pair in (*self.pairs, *marks.NUMBERS, "xoXO") for mark in pair]
        writes = source.index().writes
        # A variable such as `current_player` holds something else by the time of the call.
        fixed = (
            n for n in marks.placed_after(self.call) if len(writes.get(source.name_of(n), ())) < 2
        )
        placed = [*map(value_of, fixed)]
        held = [place.get() for place in self.places if place.name in names.COMPUTER]
        for values in (placed, held):
            if own := [mark for mark in every if any(repr(mark) == repr(each) for each in values)]:
                return own
        return []

    def new_boards(self) -> list[Option]:
        common = forms.common(self.board, self.in_cells)
        return [*map(options.board, (*self.loaded.forms(self.board), *common))]

    def cell_words(self) -> list[list[Any]]:
        """The usual ways to name the cells."""
        cells = range(self.board.size)
        pairs = [divmod(cell, self.board.columns) for cell in cells]
        return [list(cells), [cell + 1 for cell in cells], pairs, [list(pair) for pair in pairs]]

    def values(self, node: ast.expr | None, *, follows: bool = True) -> list[Any]:
        """What an expression may come to, as far as can be told."""
        if isinstance(node, ast.IfExp):
            branches = (node.body, node.orelse)
            return [value for each in branches for value in self.values(each, follows=follows)]
        lookup = node.func if isinstance(node, ast.Call) else node
        if isinstance(lookup, ast.Subscript) or source.name_of(lookup) == "get":
            table = value_of(getattr(lookup, "value", None), **self._self)
            if isinstance(table, dict):
                return list(table.values())
        if follows and isinstance(node, ast.Name) and source.is_local(node):
            return [
                value
                for each in ast.walk(source.function_of(node) or node)
                if isinstance(each, ast.Assign) and source.name_of(each.targets[0]) == node.id
                for value in self.values(each.value, follows=False)
            ]
        value = value_of(node, **self._self)
        return [] if value is UNSET else [value]

    def levels(self, name: str, known: Iterable[object], *, is_open: bool) -> list[Option]:
        """The program's values for a level or a depth, the strongest first.

        `is_open` says that it may get others than those `known`, as from `input`.
        """
        values = [*known, *([] if name in names.DEPTH else self.compared(name))]
        if any(isinstance(each, str) and not each.isdecimal() for each in values):
            words = (c for c in source.index().constants if isinstance(c, str) and c.isalpha())
            values += [word for word in words if word in names.STRONG]
        values = [each for each in values if isinstance(each, (str, int)) or hasattr(each, "name")]
        found = map(constant, sorted(values, key=_strength, reverse=True))
        return [*found, constant(_HIGHEST, last_resort=not is_open)]

    def named_strongest(self, name: str) -> list[Option]:
        """The constants such as HARD or SMART that a parameter or variable is compared with."""
        tests = (n for n in ast.walk(self.call.node) if isinstance(n, ast.Compare))
        others = (each for n in tests if source.name_of(n.left) == name for each in n.comparators)
        strong = [each for each in others if source.name_of(each) in names.STRONG]
        strong = [each for each in strong if source.name_of(each).isupper()]
        return [constant(value) for each in strong for value in self.values(each)]

    def compared(self, name: str) -> Iterator[object]:
        """The values that a parameter or variable is compared with, or looked up among."""
        for node in (each for callee in self.call.callees for each in _lookups(callee)):
            if isinstance(node, ast.Compare) and name in map(source.name_of, ast.walk(node.left)):
                yield from (value_of(each, **self._self) for each in node.comparators)
            elif isinstance(node, ast.Subscript) and source.name_of(node.slice) == name:
                table = value_of(node.value, **self._self)
                yield from table if isinstance(table, dict) else ()

    def is_in_call(self, node: ast.AST) -> bool:
        return source.function_of(node) in self.call.callees

    def is_between_calls(self, write: source.Write) -> bool:
        """Whether the program may make this change between two of the computer's moves."""
        function = source.function_of(write.target)
        if function is None or function not in self.call.callees:
            return True
        if function is self.call.node:
            return False
        # The function that places marks serves the person too, even if from another file.
        writes = (each for found in source.index().writes.values() for each in found)
        items = (source.function_of(each.target) for each in writes if each.change is Change.ITEM)
        # So does any that the rest of the program can reach without going through this call.
        callers = [
            each
            for each in self.call.callees
            if each is not self.call.node and function in _reach_around(each, self.call.node)
        ]
        uses = [
            use for each in callers for use in source.index().uses.get(source.name_of(each), ())
        ]
        places_marks = function in items and not calls.is_search(function)
        # A closure is only handed out by the function that makes it.
        uses = [use for use in uses if not isinstance(source.parent(use), ast.Return)]
        return places_marks or not all(map(self.is_in_call, uses))

"""Which of the variables that a function reads would be set by the rest of its program, and how."""

from __future__ import annotations

import ast

from .. import source
from ..source import Change
from . import evidence, forms, halves, names, options
from .evidence import Evidence
from .expressions import UNSET
from .options import KEEP, OTHER, OWN, Input, Kind, Option, constant
from .places import Place


class Variable:
    def __init__(self, place: Place, known: Evidence) -> None:
        self._place, self._known = place, known
        self._name, self._value = place.name, place.get()
        self._writes = source.index().writes.get(place.name, [])
        self._between = [write for write in self._writes if known.is_between_calls(write)]
        self._changes = {write.change for write in self._between}
        sets = [write.value for write in self._between if write.change is Change.SET]
        self._assigned = [value for each in sets for value in known.values(each)]
        self._is_open = not all(map(known.values, sets))
        self._kept = [] if self._value is UNSET else [KEEP]

    def input(self) -> Input | None:
        """None if it can be left as it is."""
        if forms.is_symbol(self._value) or isinstance(self._value, str) or self._value is UNSET:
            return self._board() or self._count() or self._setting()
        return self._board() or self._cell_list()

    def is_unfilled(self) -> bool:
        """Whether the program fills it in as it runs, in a way that we cannot repeat."""
        if self._name in names.PREVIOUS and self._known.board.rows > 1:
            is_result = self._name in names.WINNER or self._known.is_mark(self._value)
            return self._is_open and not is_result
        if self._value is UNSET and Change.ADD in self._changes:
            return True
        if isinstance(self._value, (list, set)) and all(map(forms.is_symbol, self._value)):
            edits = (w.target for w in self._between if w.change is not Change.SET)
            editors = {source.name_of(source.function_of(each)) for each in edits} - {
                "",
                "__init__",
            }
            return any(name not in names.SET_UP for name in editors) and not self.input()
        fills = (
            write.change is Change.ITEM or not self._known.values(write.value)
            for write in self._between
            if not self._known.is_in_call(write.target)
        )
        is_table = isinstance(self._value, dict) and not self._board()
        return is_table and (not self._value or self._known.loaded.loader.cut_short) and any(fills)

    def _found(self, kind: Kind, *choices: Option) -> Input:
        return Input(self._place.path, kind, list(choices), self._place)

    def _board(self) -> Input | None:
        board = self._known.board
        is_named = self._name in names.BOARD and self._name not in names.MEMORY
        form = forms.recognise(self._value, board, in_play=is_named)
        if not form:
            is_blank = self._value is UNSET or self._value is None or self._is_empty()
            # A search that was stopped as the program loaded may have left it full.
            is_blank |= self._known.loaded.loader.cut_short and self._name.lower() == "board"
            is_made = any(forms.recognise(each, board) for each in self._assigned)
            is_board = is_made or (is_named and Change.ADD not in self._changes)
            return (
                self._found(Kind.BOARD, *self._known.new_boards())
                if is_blank and is_board
                else None
            )
        shown = options.board(form, self._place)
        boards = (p for p in self._known.places if halves.is_flags(forms.recognise(p.get(), board)))
        if halves.is_flags(form) and halves.side_of(self._name):
            is_half = halves.are_halves(place.name for place in boards)
            half = [halves.flags(self._name, form, self._place)] * is_half
            return self._found(Kind.BOARD, *half or [shown])
        if not form.is_numbered:
            return self._found(Kind.BOARD, shown)
        # The numbers 1 to 9 may be a board, the cells that are free, or a constant.
        if any(write.change is Change.REMOVE for write in self._writes):
            free = options.cells("empty", form.blanks, type(self._value))
            return self._found(Kind.KNOWN, free, KEEP)
        is_constant = not is_named and self._changes <= {Change.SET}
        return self._found(Kind.BOARD, *((KEEP, shown) if is_constant else (shown, KEEP)))

    def _is_empty(self) -> bool:
        return isinstance(self._value, (list, dict, set)) and not self._value

    def _cell_list(self) -> Input | None:
        """The free cells, or the cells that one side or both have taken."""
        if not isinstance(self._value, (list, set)):
            return None
        kind = type(self._value)
        if Change.REMOVE in self._changes and len(self._value) == self._known.board.size:
            words = list(self._value) if kind is list else sorted(self._value)
            return self._found(Kind.KNOWN, options.cells("empty", words, kind))
        if Change.ADD in self._changes and self._is_empty():
            sides = ["own"] if self._name in names.OWN else ["opponent's", "taken", "own"]
            lists = [
                options.cells(s, words, kind) for s in sides for words in self._known.cell_words()
            ]
            return self._found(Kind.GUESS, *lists, KEEP)
        return None

    def _count(self) -> Input | None:
        """How far the game has got."""
        if Change.STEP in self._changes and (self._value is UNSET or type(self._value) is int):
            if (start := self._start_of_count()) is not None:
                return self._found(Kind.KNOWN, options.count("taken", start))
            sides = ("taken", "own", "opponent's")
            counts = [options.count(whose, start) for start in (0, 1) for whose in sides]
            kind = Kind.COUNT if self._may_choose() else Kind.GUESS
            return self._found(kind, *counts, options.EMPTIES, KEEP)
        is_cleared = any(self._known.is_in_call(write.target) for write in self._writes)
        if self._value is True and self._name in names.FIRST and is_cleared:
            return self._found(Kind.KNOWN, options.FIRST_MOVE)
        return None

    def _start_of_count(self) -> int | None:
        """Its first value, if the one function that places either side's mark adds 1 to it."""
        steps = [source.parent(w.target) for w in self._writes if w.change is Change.STEP]
        ups = [each for each in steps if isinstance(getattr(each, "op", None), ast.Add)]
        starts = set(self._assigned)
        if len(ups) != 1 or len(starts) != 1 or not ast.unparse(ups[0]).endswith("+= 1"):
            return None
        function = source.function_of(ups[0])
        places_either = function and any(
            isinstance(each, ast.Assign)
            and isinstance(each.targets[0], ast.Subscript)
            and source.is_local(each.value)
            for each in ast.walk(function)
        )
        start = starts.pop()
        return start if places_either and type(start) is int else None

    def _may_choose(self) -> bool:
        """Whether a count is more than shown to the person, or tested for a full board."""
        size = self._known.board.size
        for use in filter(self._known.is_in_call, source.index().uses.get(self._name, ())):
            user = source.parent(use)
            is_shown = isinstance(user, ast.FormattedValue) or source.name_of(
                getattr(user, "func", None)
            ) in ("str", "format", "print")
            is_end = [
                getattr(each, "value", None) for each in getattr(user, "comparators", ())
            ] == [size]
            if not is_shown and not (is_end and not self._known.call.searches):
                return True
        return False

    def _is_constant(self) -> bool:
        literals = (ast.Constant, ast.UnaryOp)
        return not self._place.is_widget and all(
            isinstance(write.value, literals) and self._known.values(write.value) == [self._value]
            for write in self._between
        )

    def _setting(self) -> Input | None:
        """A level, a mark or a flag."""
        name, value, kept = self._name, self._value, self._kept
        # Whose turn it is changes with the person's move too, wherever the text does that.
        is_turn = self._known.is_mark(value) and any(
            self._known.is_in_call(w.target) for w in self._writes
        )
        is_constant = bool(kept) and self._is_constant() and not is_turn
        is_level = name in names.LEVEL and not (is_constant and name.isupper())
        if is_level or (name in names.DEPTH and not is_constant):
            is_open = self._is_open or self._place.is_widget
            levels = self._known.levels(name, [*self._assigned, value], is_open=is_open)
            return self._found(Kind.LEVEL, *levels, *kept)
        if is_constant or (kept and name in names.WINNER):
            return None
        is_unknown = value in (UNSET, None, "")
        could_be_mark = names.is_side(name) or any(map(self._known.is_mark, self._assigned))
        could_be_mark &= not any(isinstance(each, (list, tuple, dict)) for each in self._assigned)
        if self._known.is_mark(value) or (is_unknown and could_be_mark):
            has_own = name not in names.MARK or any(p.name in names.OWN for p in self._known.places)
            sides = evidence.sides(name, beside_own=has_own and "current" not in name)
            return self._found(Kind.MARK, *([] if is_unknown else kept), *sides, *kept)
        if name in names.PREVIOUS and self._known.board.rows == 1:
            return self._found(Kind.GUESS, options.PREVIOUS, *kept)
        others = [*self._assigned, not value] if isinstance(value, bool) else self._assigned
        others = [each for each in others if repr(each) != repr(value)]
        resorts = [constant(each, last_resort=bool(kept)) for each in others]
        if not kept:
            return self._found(Kind.GUESS, *resorts, OWN, OTHER, constant(None))
        return self._found(Kind.GUESS, KEEP, *resorts) if resorts else None

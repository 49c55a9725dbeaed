"""A loaded program, with the objects and boards that it has or could make."""

from __future__ import annotations

import ast
import contextlib
import functools
import re
from enum import Enum
from typing import Any

from .. import source, state
from ..board import CLASSIC, STRIP, Board
from ..loader import Loader, Unloadable
from ..snapshot import Snapshot
from . import constructors, forms, names, person
from .expressions import value_of
from .forms import Form
from .objects import Objects

_DIAGONALS = ({0, 4, 8}, {2, 4, 6}, {1, 5, 9}, {3, 5, 7})


class Program:
    def __init__(self, loader: Loader, seed: int) -> None:
        self.loader = loader
        self._forms: dict[Board, list[Form]] = {}
        try:
            text = loader.path.read_bytes()
        except OSError as error:
            raise Unloadable(f"it cannot be read: {error.strerror}") from None
        defined = re.findall(rb"(?m)^def (\w+)", text)
        #: The exercise's function needs nothing that a script's main part would set up.
        self.is_exercise = any(names.is_exercise(name.decode()) for name in defined)
        with (
            contextlib.nullcontext(list[str]())
            if self.is_exercise
            else person.at_keyboard() as answered
        ):
            self.module = loader.load(as_script=not self.is_exercise, seed=seed)
        #: How often it has turned to the person as it loaded.
        self.questions = loader.waits + len(answered)
        made = Objects(loader, self.module)
        if not self.is_exercise:
            made.complete()
        self.objects, self.guessed = made.by_path, made.guessed
        self.snapshot = Snapshot([*self.objects.values(), *loader.variables.values()])

    def would_have_set(self, error: BaseException | None) -> bool:
        """Whether `error` is for a name that some part of the program sets."""
        if type(error) not in (NameError, AttributeError):
            return False
        name, index = "".join(re.findall(r"'(\w+)'", str(error))[-1:]), source.index()
        nodes = (node for tree in source.trees.values() for node in ast.walk(tree))
        imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
        is_set = name in index.writes or name in index.definitions or bool({name, "*"} & imported)
        return is_set or "'NoneType' object" in str(error)

    def namespaces(self) -> list[dict[str, Any]]:
        kinds = (kind for kind in constructors.classes() if not issubclass(kind, Enum))
        return [*map(state.attributes, (*source.modules.values(), *self.objects.values(), *kinds))]

    @functools.cached_property
    def _boards(self) -> list[Any]:
        """What the program holds, and what its plain expressions come to, that could be a board."""
        spaces = (*self.namespaces(), self.loader.variables)
        values = [value for space in spaces for value in space.values()]
        displays = (ast.List, ast.ListComp, ast.Tuple, ast.Dict, ast.DictComp)
        makers = (*displays, ast.BinOp, ast.Call, ast.Constant)
        trees = (*source.trees.values(), *source.callers)
        for node in (node for tree in trees for node in ast.walk(tree)):
            if isinstance(node, (ast.Assign, ast.AnnAssign, ast.Return)):
                targets = getattr(node, "targets", [None])
                is_several = isinstance(targets[0], ast.Tuple)
                parts = getattr(node.value, "elts", []) if is_several else [node.value]
                values += [value_of(each) for each in parts if isinstance(each, makers)]
        return [value for value in values if hasattr(type(value), "__len__")]

    def boards(self, board: Board) -> list[Form]:
        """The form of each board that the program has."""
        if board not in self._forms:
            found = (forms.recognise(value, board) for value in self._boards)
            self._forms[board] = [form for form in found if form]
        return self._forms[board]

    def forms(self, board: Board) -> list[Form]:
        """Those that a function could be handed, each once, the likeliest first."""
        plain = [form for form in self.boards(board) if not form.is_widgets]
        unique = {f"{form.describe()} {form.blanks}": form for form in plain}
        return sorted(unique.values(), key=lambda form: form.is_numbered)

    def strip_lengths(self) -> list[int]:
        is_strip = re.compile(r"-{5,99}").fullmatch
        return sorted({len(v) for v in self._boards if isinstance(v, str) and is_strip(v)})

    def looks_like_grid(self) -> bool:
        """Whether it has a board of 3x3, lists a diagonal of one, or indexes rows and columns."""
        grids = [form for form in self.forms(CLASSIC) if not isinstance(form.template, str)]
        if any(not form.is_numbered or len(form.keys[0]) == 2 for form in grids):
            return True
        if self.forms(CLASSIC) and not self.forms(STRIP) and not self.is_exercise:
            return True
        for node in (node for tree in source.trees.values() for node in ast.walk(tree)):
            cells = {getattr(each, "value", None) for each in getattr(node, "elts", ())}
            if cells in _DIAGONALS and not self.strip_lengths():
                return True
            row = node.value if isinstance(node, ast.Subscript) else None
            if isinstance(row, ast.Subscript) and source.name_of(row.value) in names.BOARD:
                return True
        return False

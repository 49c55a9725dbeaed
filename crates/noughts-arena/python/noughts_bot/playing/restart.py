"""Runs a program again and again from its start, without reading its files each time."""

from __future__ import annotations

import ast
import contextlib
import importlib.abc
import sys
from collections.abc import Hashable, Iterator, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from .. import parse, screen, source
from ..dice import dice
from ..loader import Loader
from ..memo import Memo
from ..run import files

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def _halves(path: Path, written: ast.Module) -> list[CodeType]:
    """A file up to its last definition, and the rest."""
    body = parse.guarded(path, written).body
    end = max((n for n, each in enumerate(body, 1) if isinstance(each, _DEFINITIONS)), default=0)
    future = [each for each in body if getattr(each, "module", None) == "__future__"]
    parts = (body[:end], [*future, *body[end:]])
    return [compile(ast.Module(each, []), str(path), "exec", dont_inherit=True) for each in parts]


class Restarter(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Each module is the same object in every run, so what `source` knows of it stays true."""

    def __init__(self, loader: Loader, main: Path, *, is_quick: bool = False) -> None:
        """With `is_quick` its searches are remembered from run to run. No verdict rests on that."""
        self._loader, self._main, self._is_quick = loader, main, is_quick
        self._kept: dict[Hashable, Any] = {}
        #: Each module's code, and what the module holds before that runs.
        self._known: dict[str, tuple[list[CodeType], dict[str, Any]]] = {}

    @contextlib.contextmanager
    def in_use(self) -> Iterator[None]:
        """Afterwards the program is as it was loaded before."""
        finders, widgets, lifts = sys.meta_path[:], screen.widgets[:], parse.lifts.copy()
        own_seed = dice.own_seed
        parse.lifts.clear()
        sys.meta_path.insert(0, self)
        self._loader.add_folder(self._main.parent)
        try:
            with source.set_aside():
                yield
        finally:
            sys.meta_path[:], screen.widgets[:], dice.own_seed = finders, widgets, own_seed
            parse.lifts.update(lifts)
            screen.forget()

    def run(self) -> None:
        files.restore()
        for name in source.modules:
            sys.modules.pop(name, None)
        main = sys.modules["__main__"] = source.modules.get("__main__") or ModuleType("__main__")
        main.__file__ = str(self._main)
        self.exec_module(main)

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        known = source.modules.get(fullname)
        spec = known.__spec__ if known else self._loader.find_spec(fullname, path)
        if spec:
            spec.loader = self
        return spec

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return source.modules.get(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        name, space = module.__name__, vars(module)
        if name not in self._known:
            path = Path(module.__file__ or "")
            written = parse.tree(path)
            source.add(module, written)
            code = _halves(path, written)
            self._known[name] = code, {**space, "__undefined__": parse.undefined_names(written)}
        (definitions, rest), start = self._known[name]
        space.clear()
        space.update(start)
        exec(definitions, space)
        with contextlib.ExitStack() as stack:
            if self._is_quick and name == "__main__":
                index = source.index()
                nodes = (node for each in index.definitions.values() for node in each)
                functions = (each for each in nodes if isinstance(each, ast.FunctionDef))
                stack.enter_context(Memo(functions, index.writes, self._kept).in_use())
            exec(rest, space)

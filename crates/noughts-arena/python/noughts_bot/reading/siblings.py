"""A player is often handed a game whose class is in a file that it never imports."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from pathlib import Path

from .. import parse, screen, source
from ..loader import Loader, Unloadable
from . import usage

_MOST_IN_FOLDER = 30
_MOST_LOADED = 3


def _tree(path: Path) -> ast.Module:
    try:
        return parse.tree(path)
    except (SyntaxError, ValueError, OSError):
        return ast.Module([], [])


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.py"))[:_MOST_IN_FOLDER]


def _imported(tree: ast.Module) -> Iterator[list[str]]:
    """The dotted names that may be modules, in words."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            start = [word for word in (getattr(node, "module", "") or "").split(".") if word]
            yield from filter(None, [start, *(start + each.name.split(".") for each in node.names)])


def _program_files(path: Path) -> Iterator[Path]:
    """Those beside it, and those that a file one folder up imports along with it."""
    yield from _files(path.parent)
    for above in _files(path.parent.parent):
        imported = list(_imported(_tree(above)))
        if any(words[-1] == path.stem for words in imported):
            yield above
            yield from (above.parent.joinpath(*words).with_suffix(".py") for words in imported)


def _missing_attributes() -> set[str]:
    """Those that are read from a variable or an attribute, and that no loaded class has."""
    index = source.index()
    known = {*usage.BUILT_IN, *dir(screen.Widget), *index.definitions, *index.writes}

    def is_on_object(use: ast.AST) -> bool:
        owner = getattr(use, "value", use)
        return source.is_local(owner) or source.name_of(getattr(owner, "value", None)) == "self"

    return {n for n, uses in index.uses.items() if n not in known and any(map(is_on_object, uses))}


def load_missing_classes(loader: Loader) -> None:
    offers: dict[Path, set[str]] = {}
    for path in _program_files(loader.path) if _missing_attributes() else ():
        classes = (each for each in _tree(path).body if isinstance(each, ast.ClassDef))
        offers[path] = set().union(*map(usage.defined_in, classes))
    for _ in range(_MOST_LOADED):
        missing = _missing_attributes()
        best = max(offers, key=lambda path: len(offers[path] & missing), default=None)
        if not best or not offers.pop(best) & missing:
            return
        try:
            loader.load_beside(best)
        except Unloadable as error:
            loader.notes.append(f"{best.name} was skipped: {error}")

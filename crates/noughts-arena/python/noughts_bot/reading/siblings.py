"""The files of a program that the audited file never imports.

A player is often handed a game whose class is in one of them, and is called from another.
"""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator
from pathlib import Path

from .. import parse, screen, source
from ..loader import Loader, Unloadable
from . import usage

_MOST_IN_FOLDER, _MOST_IN_PACKAGE = 30, 100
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


def _package_files(path: Path) -> list[Path]:
    """Those of the package that its own imports start from."""
    starts = {words[0] for words in _imported(_tree(path))}
    package = next((folder for folder in path.parents if folder.name in starts), None)
    return (
        list(itertools.islice(sorted(package.rglob("*.py")), _MOST_IN_PACKAGE)) if package else []
    )


def callers(path: Path) -> dict[Path, ast.Module]:
    """The files that import it: beside it, one folder up or in its package. Tests do not count."""
    near = dict.fromkeys([*_files(path.parent), *_files(path.parent.parent), *_package_files(path)])
    trees = {each: _tree(each) for each in near if "test" not in each.stem.lower() and each != path}
    return {
        each: tree
        for each, tree in trees.items()
        if any(words[-1] == path.stem for words in _imported(tree))
    }


def read_callers(path: Path) -> None:
    """Their text shows how the strategy is called. They are not run."""
    loaded = {module.__file__ for module in source.modules.values()}
    source.callers[:] = [tree for each, tree in callers(path).items() if str(each) not in loaded]


def _program_files(path: Path) -> Iterator[Path]:
    yield from (*_files(path.parent), *_package_files(path))
    for caller, tree in callers(path).items():
        yield caller
        yield from (caller.parent.joinpath(*words).with_suffix(".py") for words in _imported(tree))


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

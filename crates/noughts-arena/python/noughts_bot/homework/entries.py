"""The ways in which a learner's game might be started."""

from __future__ import annotations

import ast
import functools
import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, ModuleType

from .. import loader, source
from .calling import Context, Role, Way, ways
from .report import Task
from .solution import Solution, plain, reach
from .table import Entry

_MOST_GUESSED_CALLS = 4


def _has_loop(tree: ast.AST) -> bool:
    is_recursive = isinstance(tree, ast.FunctionDef) and tree.name in reach(tree)
    return is_recursive or any(isinstance(node, (ast.While, ast.For)) for node in ast.walk(tree))


def _imports(tree: ast.Module, found: list[str]) -> list[str]:
    """The learner's modules that a file imports at its top, in the order in which they finish."""
    order = []
    for statement in tree.body:
        names = [each.name for each in statement.names] if isinstance(statement, ast.Import) else []
        names += [statement.module or ""] if isinstance(statement, ast.ImportFrom) else []
        for name in names:
            if name in source.trees and name not in found:
                found.append(name)
                order += [*_imports(source.trees[name], found), name]
    return order


def _run_file(code: CodeType, imports: list[tuple[CodeType, ModuleType]]) -> None:
    for each, module in imports:
        exec(each, vars(module))
    exec(code, {"__name__": "__main__", "__file__": code.co_filename})


def _files(solution: Solution, games: set[str]) -> Iterator[Entry]:
    """The files whose top-level code could be a game."""
    # A module that asks a question as it loads has not been run whole yet.
    is_unset = any(map(solution.unset_globals, solution.functions))
    for path, tree in solution.trees.items():
        code = [s for s in tree.body if not isinstance(s, (ast.FunctionDef, ast.ClassDef))]
        names = frozenset[str]().union(*map(reach, code))
        if names & games or any(reach(each) & source.KEYBOARD and _has_loop(each) for each in code):
            modules = [source.modules[name] for name in _imports(tree, []) if is_unset]
            imports = [(loader.compiled(Path(each.__file__ or "")), each) for each in modules]
            begin = functools.partial(_run_file, loader.compiled(Path(path)), imports)
            call = f"import runpy; runpy.run_path({os.path.basename(path)!r}, run_name='__main__')"
            yield Entry(call, begin, None, path, is_sure=True)


def _call_with_guesses(way: Way) -> object:
    return way.function.value(*way.prepare(way.style.blank(), "x", 0)[1])


def entries(context: Context) -> Iterator[Entry]:
    """The ways to start the game, the likeliest first."""
    solution = context.solution
    named = solution.named(Task.GAME)
    looping = [each for each in solution.unnamed() if each.asks and _has_loop(each.tree)]
    looping.sort(key=lambda each: not re.search("game|hra|play|main", plain(each.name)))
    whole = [each for each in named + looping if not solution.unset_globals(each)]
    for each in whole:
        if not each.required:
            yield Entry(f"{each.name}()", each.value, each, each.code.co_filename, each in named)
    yield from _files(solution, {each.name for each in named + looping} | solution.classes())
    for each in whole:
        guesses = ways(context, each, (Role.BOARD, Role.MARK, Role.OTHER, Role.LENGTH), False)
        for way in itertools.islice(guesses, _MOST_GUESSED_CALLS * bool(each.required)):
            call = way.prepare(way.style.blank(), "x", 0)[0]
            begin = functools.partial(_call_with_guesses, way)
            yield Entry(call, begin, each, each.code.co_filename, is_sure=False)

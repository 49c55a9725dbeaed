"""Whether code depends on nothing but the learner's own variables and our dice.

There are too many clocks, files and other dice to list, so the list is of what is known to be safe.
"""

from __future__ import annotations

import ast
import functools
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from ..run import source, toolkits

_SAFE = {
    *("abc", "array", "bisect", "cmath", "collections", "copy", "dataclasses", "enum", "fractions"),
    *("functools", "heapq", "itertools", "logging", "math", "numpy", "operator", "pprint"),
    *("random", "re", "statistics", "string", "textwrap", "types", "typing", "platform", "json"),
    *("os.name", "os.system", "time.sleep", "sys.exit", "sys.float_info", "sys.maxsize"),
    *("sys.argv", "os.get_terminal_size", "warnings"),
    *("sys.setrecursionlimit", "sys.stderr", "sys.stdout", "sys.stdin", "sys.platform", "sys.path"),
    *("subprocess.call", "subprocess.run", "multiprocessing.Pool", "concurrent.futures"),
    *toolkits.PACKAGES,
    *toolkits.OPTIONAL,
}
_UNSAFE = {
    *("random.SystemRandom", "random.getstate", "random.setstate", "random.gauss"),
    *("numpy.random", "numpy.empty", "numpy.datetime64", "numpy.load"),
}
_UNSAFE_BUILTINS = {
    *("__import__", "delattr", "eval", "exec", "globals", "hash", "id", "locals", "open"),
    *("setattr", "vars", "getattr"),
}
_NAMESPACES = ("__dict__", "__globals__")
#: Every run of a whole program starts from the same files, and all of its variables are its own.
_SAME_IN_EVERY_RUN = {
    *("os.path", "os.makedirs", "pathlib", "csv", "pickle", "sqlite3", *_NAMESPACES),
    *(_UNSAFE_BUILTINS - {"__import__", "hash", "id"}),
}
#: A value passes through these on its way to being shown.
_FORMATTING = {"round", "str", "int", "float", "format", "strftime", "total_seconds"}
_SHOWING = {"print", "config", "configure", "write", "info", "debug"}


@functools.cache
def _imports(tree: ast.AST) -> dict[str, str]:
    """The full name of each thing that a module imports from a library."""
    names = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for each in node.names:
                package = each.name.split(".")[0]
                names[each.asname or package] = each.name if each.asname else package
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            for each in node.names:
                star = dir(sys.modules.get(node.module)) if each.name == "*" else []
                names.update({name: f"{node.module}.{name}" for name in star})
                names[each.asname or each.name] = f"{node.module}.{each.name}"
    own = {name.split(".")[0] for name in source.module_names}
    return {name: full for name, full in names.items() if full.split(".")[0] not in own}


def _library_uses(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """Each `library.thing` that `node` mentions, by its full name."""
    # One of the learner's modules may pass on what another has imported.
    shared = {name: full for tree in source.trees.values() for name, full in _imports(tree).items()}
    imports = {**shared, **_imports([node, *source.parents(node)][-1])}
    for each in ast.walk(node):
        name = source.name_of(each)
        if isinstance(each, ast.Attribute):
            is_passed_on = source.name_of(each.value) in source.module_names
        else:
            is_passed_on = isinstance(each, ast.Name) and not source.is_local(each)
        if is_passed_on and name in imports:
            full = imports[name]
            while isinstance(above := source.parent(each), ast.Attribute):
                each, full = above, f"{full}.{above.attr}"
            yield full, each


def _starts(full: str) -> set[str]:
    words = full.split(".")
    return {".".join(words[:count]) for count in range(1, len(words) + 1)}


def _is_safe(full: str, node: ast.AST) -> bool:
    is_store = isinstance(getattr(node, "ctx", None), ast.Store) and full.startswith("random")
    return bool(_starts(full) & _SAFE) and not _starts(full) & _UNSAFE and not is_store


def _unsafe_builtins(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    own = {*source.index().writes, *source.index().definitions}
    for each in ast.walk(node):
        name = source.name_of(each)
        is_builtin = isinstance(each, ast.Name) and name not in own and not source.is_local(each)
        is_own_hash = name == "hash" and source.name_of(source.function_of(each)) == "__hash__"
        if name in _NAMESPACES or (is_builtin and name in _UNSAFE_BUILTINS and not is_own_hash):
            yield name, each


def is_only_shown(node: ast.AST, through: tuple[str, ...] = ()) -> bool:
    """Whether a value goes nowhere but to the screen, as the time that a move took does."""
    above = source.parent(node)
    if isinstance(above, (ast.Assign, ast.AugAssign)):
        target = above.targets[0] if isinstance(above, ast.Assign) else above.target
        name, scope = source.name_of(target), source.function_of(target)
        nodes = ast.walk(scope) if scope and source.is_local(target) else source.nodes()
        uses = (each for each in nodes if type(getattr(each, "ctx", None)) is ast.Load)
        uses = (each for each in uses if source.name_of(each) == name and name not in through)
        return bool(name) and all(is_only_shown(each, (*through, name)) for each in uses)
    if isinstance(above, ast.Call) and above.func is not node:
        called = source.name_of(above.func)
        return called in _SHOWING or (called in _FORMATTING and is_only_shown(above, through))
    passing = (ast.BinOp, ast.JoinedStr, ast.FormattedValue, ast.Call, ast.Attribute, ast.keyword)
    return isinstance(above, passing) and is_only_shown(above, through)


def outside_influence(nodes: Iterable[ast.AST], *, is_played: bool = False) -> str | None:
    """The first thing in this code that may bring in a clock, a file or other dice."""
    for node in nodes:
        unsafe = [(full, each) for full, each in _library_uses(node) if not _is_safe(full, each)]
        for name, each in (*unsafe, *_unsafe_builtins(node)):
            if not (is_played and _starts(name) & _SAME_IN_EVERY_RUN) and not is_only_shown(each):
                return name
    return None


def throws_dice(reach: source.Reach) -> bool:
    uses = (full for node in reach.nodes for full, _ in _library_uses(node))
    return any(full.split(".")[0] == "random" for full in uses)


def is_transparent(cached: Any) -> bool:
    """Whether a function under `functools.cache` depends on its plain arguments alone."""
    index, name = source.index(), cached.__qualname__
    for node in index.definitions.get(name, ())[-1:]:
        reach = source.reach(node)
        writes = [write for each in reach.names for write in index.writes.get(each, ())]
        is_set_once = len(writes) == len({source.name_of(each.target) for each in writes})
        is_constant = all(not source.function_of(each.target) for each in writes)
        return is_set_once and is_constant and not throws_dice(reach)
    return False

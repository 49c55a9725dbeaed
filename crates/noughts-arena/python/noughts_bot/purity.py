"""Whether code depends on nothing but the learner's own variables and our dice.

There are too many clocks, files and other dice to list, so the list is of what is known to be safe.
"""

from __future__ import annotations

import ast
import functools
import sys
from collections.abc import Iterator
from typing import Any

from . import screen, source

_SAFE = {
    *("abc", "array", "bisect", "cmath", "collections", "copy", "dataclasses", "enum", "fractions"),
    *("functools", "heapq", "itertools", "logging", "math", "numpy", "operator", "pprint"),
    *("random", "re", "statistics", "string", "textwrap", "types", "typing", "platform.system"),
    *("os.name", "os.system", "time.sleep", "sys.exit", "sys.float_info", "sys.maxsize"),
    *("sys.setrecursionlimit", "sys.stderr", "sys.stdout", "json.dumps", "json.loads"),
    *screen.PACKAGES,
    *screen.OPTIONAL,
}
_UNSAFE = {
    *("random.SystemRandom", "random.getstate", "random.setstate", "random.gauss"),
    *("numpy.random", "numpy.empty", "numpy.datetime64", "numpy.load", "pygame.time.get_ticks"),
}
_UNSAFE_BUILTINS = {
    *("__import__", "delattr", "eval", "exec", "globals", "hash", "id", "locals", "open"),
    *("setattr", "vars", "getattr"),
}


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
    own = {name.split(".")[0] for name in source.modules}
    # A module of a package may be imported by its last name where the first way fails.
    own |= {name.split(".")[-1] for name in source.modules} - set(sys.modules)
    return {name: full for name, full in names.items() if full.split(".")[0] not in own}


def _library_uses(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """Each `library.thing` that `node` mentions, by its full name."""
    # One of the learner's modules may pass on what another has imported.
    shared = {name: full for tree in source.trees.values() for name, full in _imports(tree).items()}
    imports = {**shared, **_imports([node, *source.parents(node)][-1])}
    for each in ast.walk(node):
        name = source.name_of(each)
        if isinstance(each, ast.Attribute):
            is_passed_on = source.name_of(each.value) in source.modules
        else:
            is_passed_on = isinstance(each, ast.Name) and not source.is_local(each)
        if is_passed_on and name in imports:
            full = imports[name]
            while isinstance(above := source.parent(each), ast.Attribute):
                each, full = above, f"{full}.{above.attr}"
            yield full, each


def _is_safe(full: str, node: ast.AST) -> bool:
    words = full.split(".")
    starts = {".".join(words[:count]) for count in range(1, len(words) + 1)}
    stores = isinstance(getattr(node, "ctx", None), ast.Store) and words[0] not in screen.PACKAGES
    return bool(starts & _SAFE) and not starts & _UNSAFE and not stores


def _unsafe_builtins(node: ast.AST) -> Iterator[str]:
    for each in ast.walk(node):
        name = source.name_of(each)
        if isinstance(each, ast.Attribute) and name in ("__dict__", "__globals__"):
            yield name
        elif isinstance(each, ast.Name) and name in _UNSAFE_BUILTINS and not source.is_local(each):
            arguments = getattr(source.parent(each), "args", [])
            is_plain = name == "getattr" and any(
                isinstance(a, ast.Constant) for a in arguments[1:2]
            )
            is_plain |= name == "hash" and source.name_of(source.function_of(each)) == "__hash__"
            if not is_plain and name not in source.namespace(each):
                yield name


def outside_influence(reach: source.Reach) -> str | None:
    """The first thing in `reach` that may bring in a clock, a file or other dice."""
    for node in reach.nodes:
        unsafe = [full for full, each in _library_uses(node) if not _is_safe(full, each)]
        for name in (*unsafe, *_unsafe_builtins(node)):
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

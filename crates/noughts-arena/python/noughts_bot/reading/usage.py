"""Which attributes a program uses on a parameter, and so which of its objects would fit there."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from .. import source, state
from . import expressions

#: What a plain board or mark has, which tells nothing of a class.
BUILT_IN = frozenset(name for kind in (list, dict, str, set) for name in dir(kind))
_COPIES = ("copy", "deepcopy")


def _mentions(function: ast.AST | None, name: str) -> list[ast.AST]:
    nodes = ast.walk(function) if function else ()
    return [each for each in nodes if isinstance(each, ast.Name) and each.id == name]


def _callees(call: ast.Call) -> Iterator[ast.FunctionDef]:
    called = [source.name_of(call.func)]
    if called == ["__init__"]:
        classes = (each for each in source.parents(call) if isinstance(each, ast.ClassDef))
        called = [source.name_of(base) for each in classes for base in each.bases]
    for node in (each for name in called for each in source.index().definitions.get(name, ())):
        if isinstance(node, ast.FunctionDef):
            yield node
        elif isinstance(node, ast.ClassDef):
            methods = (each for each in node.body if isinstance(each, ast.FunctionDef))
            yield from (each for each in methods if each.name == "__init__")


def _next_uses(use: ast.AST) -> Iterator[ast.AST]:
    """Where a value turns up after it has been assigned, copied or passed on."""
    above = source.parent(use)
    if isinstance(above, ast.keyword):
        above = source.parent(above)
    if isinstance(above, (ast.Assign, ast.AnnAssign)) and above.value is use:
        for target in above.targets if isinstance(above, ast.Assign) else [above.target]:
            if source.is_local(target):
                yield from _mentions(source.function_of(target), source.name_of(target))
            else:
                yield from source.index().uses.get(source.name_of(target), ())
    elif isinstance(above, ast.Call) and above.func is not use:
        yield from [above] if source.name_of(above.func) in _COPIES else []
        for callee in _callees(above):
            taken = [name for name, _ in expressions.parameters(callee, bound=False)]
            for number, name in enumerate(each for each in taken if each not in ("self", "cls")):
                if expressions.passed(above, number, name) is use:
                    yield from _mentions(callee, name)


def attributes(function: ast.AST, parameter: str) -> set[str]:
    """Those that are read from it, in this function or wherever it is handed on."""
    uses = _mentions(function, parameter)
    for use in uses:
        uses += [each for each in dict.fromkeys(_next_uses(use)) if each not in uses]
    users = (source.parent(use) for use in uses)
    return {each.attr for each in users if isinstance(each, ast.Attribute)}


def offered_by(kind: type) -> set[str]:
    """The methods of a learner's class, and the attributes that they set."""
    kinds = [each for each in kind.__mro__ if state.is_learners(each)]
    nodes = (node for each in kinds for node in source.index().definitions.get(each.__name__, ()))
    held = {name for each in kinds for name in state.attributes(each)}
    return held.union(*map(defined_in, nodes))


def defined_in(node: ast.AST) -> set[str]:
    """The methods, fields and attributes in the text of a class."""
    found = {source.name_of(getattr(each, "target", each)) for each in getattr(node, "body", ())}
    targets = (each for each in ast.walk(node) if isinstance(each, ast.Attribute))
    stored = (each for each in targets if isinstance(each.ctx, ast.Store))
    return found - {""} | {each.attr for each in stored if source.name_of(each.value) == "self"}

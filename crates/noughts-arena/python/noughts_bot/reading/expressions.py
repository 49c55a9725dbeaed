"""The values of a program's plain expressions, and what its calls pass for each parameter."""

from __future__ import annotations

import ast
import functools
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from .. import guard, source

#: Stands for a value that the program has not set, or that cannot be worked out.
UNSET = object()
#: An expression that calls only these is safe to work out ahead of its time.
_PLAIN_CALLS = {
    *("range", "list", "dict", "tuple", "str", "int", "float", "len", "enumerate", "fromkeys"),
    *("zeros", "full", "array", "reshape", "join", "split", "format"),
}


def value_of(node: ast.expr | None, **variables: object) -> Any:
    """What a plain expression comes to now, or `UNSET`."""
    if node is None:
        return UNSET
    for each in ast.walk(node):
        if isinstance(each, ast.Call) and source.name_of(each.func) not in _PLAIN_CALLS:
            return UNSET
    own = {
        each.id for each in ast.walk(node) if isinstance(each, ast.Name) and source.is_local(each)
    }
    bound = {
        e.id for e in ast.walk(node) if isinstance(e, ast.Name) and isinstance(e.ctx, ast.Store)
    }
    if own - bound - set(variables):
        return UNSET
    code = compile(ast.Expression(node), "<expression>", "eval")
    try:
        return guard.run(lambda: eval(code, {**source.namespace(node), **variables}), 0.2, wait=5)
    except BaseException:
        return UNSET


def parameters(function: source.Function, *, bound: bool) -> list[tuple[str, ast.expr | None]]:
    """Each parameter's name and default."""
    given = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    defaults = [None] * (len(given) - len(function.args.defaults)) + [*function.args.defaults]
    return list(zip(given, defaults))[int(bound) :]


@functools.cache
def _mentions(tree: ast.Module) -> dict[str, list[ast.expr]]:
    """What is called in a file, by name, unless the file defines that name itself."""
    nodes, found = list(ast.walk(tree)), defaultdict(list)
    own = {each.name for each in nodes if isinstance(each, (ast.FunctionDef, ast.ClassDef))}
    for each in nodes:
        if isinstance(each, ast.Call) and source.name_of(each.func) not in own:
            found[source.name_of(each.func)].append(each.func)
    return found


def calls_to(name: str, outside: ast.AST | None = None) -> Iterator[ast.Call]:
    elsewhere = (use for tree in source.callers for use in _mentions(tree).get(name, ()))
    for use in (*source.index().uses.get(name, ()), *elsewhere):
        call = source.parent(use)
        if (
            isinstance(call, ast.Call)
            and call.func is use
            and all(each is not outside for each in source.parents(use))
        ):
            yield call


def arguments(call: ast.Call) -> list[ast.expr]:
    """Without the `self` of `Class.method(self, ...)`."""
    owner = source.name_of(getattr(call.func, "value", None))
    is_class = any(isinstance(n, ast.ClassDef) for n in source.index().definitions.get(owner, ()))
    return call.args[is_class and [*map(source.name_of, call.args[:1])] == ["self"] :]


def passed(call: ast.Call, number: int, name: str) -> ast.expr | None:
    """What a call gives for one parameter."""
    by_name = (each.value for each in call.keywords if each.arg == name)
    return next(iter(arguments(call)[number:]), None) or next(by_name, None)

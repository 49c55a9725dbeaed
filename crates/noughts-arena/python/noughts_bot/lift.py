"""Makes a function of some statements inside a game's loop, so that they can be called alone.

The variables that they share with the function around them become global ones, which the reader
knows how to find and set. `reading.inline` picks the statements.
"""

from __future__ import annotations

import ast
from typing import Any, NamedTuple

PREFIX = "computer_move_at_line_"


class Lift(NamedTuple):
    #: Where the first statement starts, and how many there are.
    line: int
    column: int
    length: int
    parameters: list[str]
    #: The global variables of the new function, and the new ones of the function around it.
    shared: list[str]
    hoisted: list[str]
    #: The variables in which the statements leave the move.
    results: list[str]

    @property
    def name(self) -> str:
        return f"{PREFIX}{self.line}"


class _AsGlobal(ast.NodeTransformer):
    def visit_Nonlocal(self, node: ast.Nonlocal) -> ast.stmt:
        return ast.copy_location(ast.Global(node.names), node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        """A variable with an annotation cannot be declared global."""
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return ast.copy_location(plain, node)


def _parsed(text: str, at: ast.AST) -> Any:
    statement = ast.parse(text).body[0]
    for each in ast.walk(statement):
        ast.copy_location(each, at)
    return statement


def _declare(function: ast.FunctionDef, names: list[str]) -> None:
    _AsGlobal().visit(function)
    function.body[:0] = [_parsed(f"global {name}", function) for name in names]


def apply(lift: Lift, tree: ast.Module) -> ast.Module:
    def is_first(node: object) -> bool:
        return isinstance(node, ast.stmt) and (node.lineno, node.col_offset) == lift[:2]

    def around(kind: type) -> Any:
        holders = (each for each in ast.walk(tree) if isinstance(each, kind))
        return next((each for each in holders if any(map(is_first, ast.walk(each)))), None)

    host, owner = around(ast.FunctionDef), around(ast.ClassDef)
    blocks = (value for node in ast.walk(tree) for _, value in ast.iter_fields(node))
    block = next(each for each in blocks if isinstance(each, list) and any(map(is_first, each)))
    start = next(at for at, each in enumerate(block) if is_first(each))
    statements, results = block[start : start + lift.length], ", ".join(lift.results)

    # In a loop of one lap, a `break` or a `continue` ends the move.
    head = f"def {lift.name}({', '.join(['self'] * bool(owner) + lift.parameters)})"
    function = _parsed(f"{head}:\n for __lap__ in (0,): return {results}", statements[0])
    function.body[0].body[:0] = statements
    _declare(function, lift.shared)
    call = f"{'self.' * bool(owner)}{lift.name}({', '.join(lift.parameters)})"
    call = f"{results} = {call}" if results else call
    block[start : start + lift.length] = [_parsed(call, statements[0])]
    if host:
        # Its inner functions exist only once it has got past its menu.
        inner = [each for each in host.body if getattr(each, "name", None) in lift.hoisted]
        host.body[:] = [each for each in host.body if each not in inner]
        tree.body[:0] = map(_AsGlobal().visit, inner)
        _declare(host, lift.hoisted)
    (owner or tree).body.insert(0, function)
    return tree

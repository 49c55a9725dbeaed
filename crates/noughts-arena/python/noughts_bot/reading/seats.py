"""Whether a program lets its computer go first or second, as far as its start shows."""

from __future__ import annotations

import ast
from typing import Any, NamedTuple

from .. import source
from .program import Program
from .weighing import Choice


class Seating(NamedTuple):
    #: The sides, x going first and o second, that the program may never give its strategy.
    unsure: list[str]
    #: The first move, where the program has always made it by the time that the person is asked.
    opening: int | None = None


def _marks_at_start(choice: Choice, loaded: Program) -> set[tuple[int, Any]]:
    """Each mark on the program's boards, with its cell, before the person has moved."""
    loaded.snapshot.restore()
    return {
        (cell, symbol)
        for form in loaded.boards(choice.board)
        for cell, (symbol, blank) in enumerate(zip(form.read(form.template) or (), form.blanks))
        if symbol != blank
    }


def _first_value(name: str, loop: ast.AST) -> ast.expr | None:
    """What `name` holds as `loop` begins, if one plain assignment before it settles that."""
    scope = source.function_of(loop) or [*source.parents(loop)][-1]
    targets = [
        node
        for node in ast.walk(scope)
        if isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store)
        if loop not in source.parents(node)
    ]
    statement = source.parent(targets[0]) if len(targets) == 1 else None
    return statement.value if isinstance(statement, ast.Assign) else None


def _is_computers_turn(branch: ast.If, loop: ast.AST) -> bool:
    """Whether `branch` tests a variable that it then changes, and that lets it run at first."""
    changed = {
        node.id
        for statement in branch.body
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    test = branch.test
    terms = test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else [test]
    for term in terms:
        wanted: ast.expr = ast.Constant(True)
        if isinstance(term, ast.Compare) and isinstance(term.ops[0], ast.Eq):
            wanted, term = term.comparators[0], term.left
        if isinstance(term, ast.Name) and term.id in changed:
            first = _first_value(term.id, loop)
            return first is not None and ast.unparse(first) == ast.unparse(wanted)
    return False


def _turn_starts_with_computer(call: ast.AST) -> bool:
    """A loop that polls a window is stopped before its first move, so only its text shows this."""
    above = list(source.parents(call))
    loop = next((each for each in above if isinstance(each, (ast.While, ast.For))), None)
    return loop is not None and any(
        isinstance(branch, ast.If) and inner in branch.body and _is_computers_turn(branch, loop)
        for inner, branch in zip(above, above[1 : above.index(loop)])
    )


def seating(choice: Choice, loaded: Program) -> Seating:
    if not choice.search or choice.board.rows == 1:
        return Seating([])
    first, second = (choice.seats[turn].reading.marks[0] for turn in "xo")
    if first != second and not any(map(source.namespace, choice.call.sites.calls)):
        # It is written to take either mark, and nothing that has run says otherwise.
        return Seating([])
    if loaded.loader.threw_dice:
        # They may have decided who starts.
        return Seating(["x"])
    marks = _marks_at_start(choice, loaded)
    # After a skipped question, the computer's answer to the person may look like an opening.
    is_faithful = loaded.questions <= 1 and not loaded.loader.cut_short
    if [mark for _, mark in marks] == [first] and is_faithful:
        return Seating(["o"], opening=marks.pop()[0])
    if not marks and any(map(_turn_starts_with_computer, choice.call.sites.calls)):
        return Seating(["o"])
    may_open = str(second).lower() == "x" and not loaded.loader.notes
    return Seating(["x", "o"] if marks or may_open else ["x"])

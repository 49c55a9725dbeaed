"""What a program does around its calls to a strategy, which may make up for what that lacks."""

from __future__ import annotations

import ast
import functools
from collections.abc import Iterator
from dataclasses import dataclass

from .. import purity, source
from ..board import CLASSIC
from . import names

#: A loop of more statements than this plays the game, and is no mere retry.
_RETRY_LINES = 6


def throws_dice(node: ast.AST) -> bool:
    return purity.throws_dice(source.Reach((node,), frozenset()))


def mentions_levels(node: ast.AST) -> bool:
    words = (str(getattr(each, "value", "")) + source.name_of(each) for each in ast.walk(node))
    return any(word in names.LEVEL for word in words if len(word) < 30)


def _may_be_safe(test: ast.expr) -> bool:
    """Whether it may pick a level, which has words, or an empty board, where no move loses."""
    tested = [getattr(each, "value", None) for each in ast.walk(test)]
    return mentions_levels(test) or any(isinstance(e, str) or e == CLASSIC.size for e in tested)


def _around(site: ast.Call) -> Iterator[ast.AST]:
    """What holds a call, out to its function."""
    for each in source.parents(site):
        yield each
        if isinstance(each, source.FUNCTIONS):
            return


def _names(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _is_looked_up(site: ast.Call) -> bool:
    """Whether the program tests the answer itself, or the cell that the answer names."""
    statement = next(each for each in source.parents(site) if isinstance(each, ast.stmt))
    if isinstance(statement, (ast.If, ast.While)):
        return True
    results = {name for each in getattr(statement, "targets", ()) for name in _names(each)}
    scope = list(_around(site))[-1]
    tests = (each.test for each in ast.walk(scope) if isinstance(each, (ast.If, ast.While)))
    for node in (node for test in tests for node in ast.walk(test)):
        keys = [node.slice] if isinstance(node, ast.Subscript) else getattr(node, "args", [])
        if isinstance(keys, list) and any(results & _names(key) for key in keys):
            return True
    return False


@dataclass
class Sites:
    function: source.Function
    calls: list[ast.Call]

    @functools.cached_property
    def is_retried(self) -> bool:
        """Whether the program calls it again, at once, when it names a taken cell."""
        for site in self.calls:
            loop = next((e for e in source.parents(site) if isinstance(e, ast.While)), None)
            if loop and source.function_of(loop) is source.function_of(site):
                is_short = (
                    sum(isinstance(each, ast.stmt) for each in ast.walk(loop)) <= _RETRY_LINES
                )
                if is_short and "input" not in source.reach(loop, values=False).names:
                    return True
        return False

    @functools.cached_property
    def has_fallback(self) -> bool:
        """Whether the program looks at its answer, and may then pick a move in another way."""
        for site in self.calls:
            statement = source.parent(site)
            if isinstance(statement, ast.BoolOp):
                return True
            results = {source.name_of(each) for each in getattr(statement, "targets", ())}
            for test in ast.walk(source.parent(statement)):
                if isinstance(test, ast.If) and results & set(
                    map(source.name_of, ast.walk(test.test))
                ):
                    inside = [node for each in test.body + test.orelse for node in ast.walk(each)]
                    assigned = (
                        n.id
                        for n in inside
                        if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
                    )
                    if results & set(assigned) or "random" in map(source.name_of, inside):
                        return True
        return False

    @functools.cached_property
    def may_ask_again(self) -> bool:
        """Whether a throw that gives no move may leave it the computer's turn."""
        writes = (write.target for each in source.index().writes.values() for write in each)
        passes_turn = any(
            source.name_of(target) in names.TURN and source.function_of(target) is self.function
            for target in writes
        )
        return passes_turn or any(map(_is_looked_up, self.calls))

    @functools.cached_property
    def catches_errors(self) -> bool:
        return any(getattr(each, "handlers", ()) for site in self.calls for each in _around(site))

    @functools.cached_property
    def may_throw_instead(self) -> bool:
        """Whether the program sometimes moves at random in its place, whatever the level."""
        for site in self.calls:
            fork = next((e for e in _around(site) if isinstance(e, (ast.If, ast.IfExp))), None)
            # In `level == "easy" or random() < 0.2`, the dice decide at every level.
            test = fork and fork.test
            terms = test.values if isinstance(test, ast.BoolOp) and type(test.op) is ast.Or else []
            if any(throws_dice(each) and not _may_be_safe(each) for each in terms):
                return True
            if (
                fork
                and throws_dice(fork)
                and not (mentions_levels(fork) or _may_be_safe(fork.test))
            ):
                return True
        return False

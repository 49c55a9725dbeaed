"""What a program may write for its own mark and for the opponent's."""

from __future__ import annotations

import ast
import functools
import itertools
import re
from collections.abc import Iterator
from enum import Enum
from typing import Any

from .. import source, state
from . import expressions, forms, names
from .calls import Call, is_search
from .program import Program

Pair = tuple[Any, Any]

NUMBERS: tuple[Pair, ...] = ((1, -1), (2, 1), (0, 1))
_LETTERS = (("O", "X"), ("o", "x"), (" O ", " X "), ("0", "X"), ("0", "x"), ("o", "X"))
_USUAL = "xXoO0"
_PLAYERS = ("(?i)p(layer)?_?(2|two)", "(?i)p(layer)?_?(1|one)")


@functools.cache
def _in_cells(function: ast.AST) -> list[Any]:
    found: list[ast.expr] = []
    for node in ast.walk(function):
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
            value = node.value
            found += [value.body, value.orelse] if isinstance(value, ast.IfExp) else [value]
        elif isinstance(node, ast.Compare) and isinstance(node.left, ast.Subscript):
            found += node.comparators[-1:] if isinstance(node.ops[-1], (ast.Eq, ast.NotEq)) else []
    return [*filter(forms.is_symbol, map(expressions.value_of, found))]


def in_cells(call: Call) -> list[Any]:
    """What a function, or any that it calls, compares an item with or puts in one."""
    ordered = source.reach(call.node, values=False).nodes
    return [value for each in ordered for value in _in_cells(each)]


def pairs(loaded: Program, in_cells: list[Any]) -> list[Pair]:
    """The pairs that its text suggests, each with the computer's likelier mark first."""
    texts = [each for each in source.index().constants if isinstance(each, str) and len(each) <= 5]
    patterns = (text for text in texts if re.fullmatch(f"[{_USUAL}_. -]+", text))
    written = {letter for text in patterns for letter in text} | set(texts)
    usual = [pair for pair in _LETTERS if set(pair) <= written]
    usual.sort(key=lambda pair: -min(sum(mark in text for text in texts) for mark in pair))
    usual += [("0", "x"), ("0", "X")] * ("0" in written)
    # Where an empty cell is three spaces, a mark is padded to match.
    wide = [len(each) for each in in_cells if isinstance(each, str) and each[1:].isspace()]
    usual[:0] = [(o.center(size), x.center(size)) for size in wide[:1] for o, x in usual[:1]]
    # Any other letter shows in a line of three, or else by being written more than once.
    odd = [text[0] for text in texts if re.fullmatch(r"([^\W\d_])\1\1", text)]
    if not odd and not usual:
        odd = [
            text
            for text in texts
            if re.fullmatch(r"[^\s\d._|/:,-]", text) and texts.count(text) > 1
        ]
    odd = [each for each in dict.fromkeys(odd) if each not in _USUAL]
    letters = [*odd, *sorted(written & set("xXoO"))][:3] if odd else []
    # Marks in colour, or any two words that are put in cells.
    coloured = [c for c in source.index().constants if isinstance(c, str) and forms.plain(c) != c]
    words = [*dict.fromkeys(m for m in in_cells if isinstance(m, str) and m.strip(" -_.*"))]
    wordy = [(words[1], words[0])] if len(words) == 2 and not {*words} & {*_USUAL} else []
    o, x = ([text for text in coloured if forms.plain(text) == letter] for letter in "OX")
    found = (
        *_named(loaded),
        *list(zip(o, x))[:1],
        *wordy,
        *usual,
        *itertools.combinations(letters, 2),
    )
    # An enum of the sides may stand beside the letters that are put on the board.
    return sorted(
        dict.fromkeys(found),
        key=lambda pair: isinstance(pair[0], Enum) and not {*pair} & {*in_cells} and bool(in_cells),
    )


def _named(loaded: Program) -> Iterator[Pair]:
    """Pairs such as COMPUTER and HUMAN, PLAYER_O and PLAYER_X, or the members of an enum."""
    held = [item for space in loaded.namespaces() for item in space.items()]
    symbols = [
        (name, value)
        for name, value in held
        if forms.is_symbol(value) and value not in (None, "", " ") and not isinstance(value, bool)
        if name not in names.SCORE
    ]
    own = [value for name, value in symbols if name in names.OWN]
    other = [value for name, value in symbols if name in names.HUMAN or name in names.PLAYER]
    o, x = ([v for name, v in symbols if letter in name.upper().split("_")] for letter in "OX")
    two, one = ([v for name, v in symbols if re.fullmatch(nth, name)] for nth in _PLAYERS)
    for mine, theirs in ((own, other), (o, x), (two, one)):
        both = itertools.product(mine, theirs)
        yield from [(a, b) for a, b in both if a != b and type(a) is type(b)][:1]
    for _, kind in held:
        if isinstance(kind, type) and issubclass(kind, Enum) and state.is_learners(kind):
            members = [each for each in kind if each.name not in names.BLANK]
            yield from [(members[1], members[0])] if len(members) == 2 else []


@functools.cache
def _placed_in(function: ast.AST) -> set[str]:
    return {
        repr(node.value.value)
        for node in ast.walk(function)
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript)
        if isinstance(node.value, ast.Constant) and node.value.value in ("x", "X", "o", "O")
    }


def placed_by(call: Call) -> set[str]:
    """The reprs of the letters that a search itself puts on a board."""
    return {mark for each in call.callees if is_search(each) for mark in _placed_in(each)}


def placed_after(call: Call) -> Iterator[ast.expr]:
    """What the program puts on the board at the cell that this function has returned."""
    for site in expressions.calls_to(call.word, outside=call.node):
        statement = next(each for each in source.parents(site) if isinstance(each, ast.stmt))
        targets = [n for target in getattr(statement, "targets", ()) for n in ast.walk(target)]
        results = {node.id for node in targets if isinstance(node, ast.Name)}
        blocks = (value for _, value in ast.iter_fields(source.parent(statement)))
        block = next(each for each in blocks if isinstance(each, list) and statement in each)
        for node in (n for each in block[block.index(statement) :][:3] for n in ast.walk(each)):
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
                if {*map(source.name_of, ast.walk(node.targets[0]))} & {*results, call.word}:
                    yield node.value
            elif isinstance(node, ast.Call) and node is not site:
                is_own = source.name_of(node.func) in source.index().definitions
                if is_own and results & {source.name_of(n) for a in node.args for n in ast.walk(a)}:
                    yield from (
                        a for a in node.args if not results & set(map(source.name_of, ast.walk(a)))
                    )

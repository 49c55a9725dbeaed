"""Finds a computer's move that is written inside the game's loop, or inside a click's handler."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from types import ModuleType

from .. import source
from ..lift import Lift
from ..source import Change
from . import expressions, names
from .sites import mentions_levels

_ASKS = {"input", "event", "mouse", "getMouse", "stdin"}
_BLANKS = ("", " ", "-", "_", ".", None, 0)


def _in_order(node: ast.AST) -> Iterator[ast.Name]:
    """The names below `node`, as Python comes to them."""
    if isinstance(node, ast.Name):
        yield node
    if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
        yield ast.Name(node.target.id, ast.Load())
    first = [getattr(node, key, None) for key in ("generators", "iter", "value")]
    early = [each for part in first for each in (part if isinstance(part, list) else [part])]
    children = list(ast.iter_child_nodes(node))
    for child in sorted(children, key=lambda child: child not in early):
        yield from _in_order(child)


def _read_first(statements: Iterable[ast.AST]) -> set[str]:
    """The variables that are read before they are set."""
    firsts: dict[str, ast.Name] = {}
    for each in (name for statement in statements for name in _in_order(statement)):
        firsts.setdefault(each.id, each)
    return {name for name, node in firsts.items() if isinstance(node.ctx, ast.Load)}


def _stored(statements: Iterable[ast.AST]) -> list[str]:
    found = (name for statement in statements for name in _in_order(statement))
    return [*dict.fromkeys(each.id for each in found if isinstance(each.ctx, ast.Store))]


def _asks(node: ast.AST) -> bool:
    return bool(_ASKS & source.reach(node, values=False).names)


def _places(statement: ast.AST) -> bool:
    """Whether it may put a mark on a board."""
    writes = (w for each in source.index().writes.values() for w in each if w.change is Change.ITEM)
    shared = {source.function_of(write.target) for write in writes} - {None}
    for node in source.reach(statement, values=False).nodes:
        if source.name_of(node) in names.SET_UP and source.name_of(node) not in names.CHOICE:
            continue
        assignments = (each for each in ast.walk(node) if isinstance(each, ast.Assign))
        items = (each for each in assignments if isinstance(each.targets[0], ast.Subscript))
        if node in shared or any(
            getattr(each.value, "value", ...) not in _BLANKS for each in items
        ):
            return True
    return False


def _blocks(statement: ast.AST) -> list[list[ast.stmt]]:
    parts = [statement, *getattr(statement, "handlers", ())]
    return [getattr(part, key, []) for part in parts for key in ("body", "orelse")]


class _Turn:
    """A loop or a handler in which the person moves, and then perhaps the computer."""

    def __init__(self, scope: ast.stmt, clicked: Iterable[str] = ()) -> None:
        self._scope = scope
        #: The variables that come of the person's move.
        self._personal = set(clicked)
        assignments = [n for n in ast.walk(scope) if isinstance(n, (ast.Assign, ast.AnnAssign))]
        for each in assignments * 2:
            if _asks(each) or _read_first([each]) & self._personal:
                self._personal |= {n for n in _stored([each]) if n not in names.BOARD}

    def _runs(self, block: list[ast.stmt]) -> Iterator[list[ast.stmt]]:
        """The longest stretches of statements in which the person has no part."""
        run: list[ast.stmt] = []
        for each in block:
            if isinstance(each, (ast.FunctionDef, ast.Global)):
                yield run
                run = []
            elif _asks(each) or _read_first([*run, each]) & self._personal:
                yield run
                run = []
                yield from (inner for part in _blocks(each) for inner in self._runs(part))
            else:
                run.append(each)
        yield run

    def _after(self, statement: ast.AST) -> Iterator[ast.stmt]:
        """What runs next in this turn."""
        while statement is not self._scope:
            above = source.parent(statement)
            for block in (each for each in _blocks(above) if statement in each):
                yield from block[block.index(statement) + 1 :]  # type: ignore[arg-type]
            statement = above

    def moves(self) -> Iterator[tuple[list[ast.stmt], list[str]]]:
        """Each stretch that places a mark, or sets the variables that the person's move sets."""
        for run in self._runs(_blocks(self._scope)[0]):
            placing = [at for at, each in enumerate(run) if _places(each)]
            later = list(filter(_places, self._after(run[-1]))) if run else []
            results = [n for n in _stored(run) if n in self._personal & _read_first(later)]
            if results:
                yield run, results
            elif placing:
                yield run[: placing[-1] + 1], []


def _is_handler(function: ast.FunctionDef) -> bool:
    """Whether a window calls it: it is handed over, or called from a lambda."""
    uses = source.index().uses.get(function.name, ())
    return bool(uses) and all(
        isinstance(source.function_of(use), ast.Lambda)
        or getattr(source.parent(use), "func", None) is not use
        for use in uses
    )


def _turns(tree: ast.Module) -> Iterator[_Turn]:
    for node in ast.walk(tree):
        if isinstance(node, (ast.While, ast.For)) and _asks(node):
            yield _Turn(node)
        elif isinstance(node, ast.FunctionDef) and _is_handler(node):
            taken = [name for name, _ in expressions.parameters(node, bound=False)]
            if clicked := [name for name in taken if name != "self" and name not in names.BOARD]:
                yield _Turn(node, clicked)


def _lift(run: list[ast.stmt], results: list[str]) -> Lift | None:
    host, read, index = source.function_of(run[0]), _read_first(run), source.index()
    start = run[0].lineno, run[0].col_offset, len(run)
    if host is None:
        used = [n for n in _stored(run) if any(map(source.function_of, index.uses.get(n, ())))]
        return Lift(*start, [], sorted({*used, *read.intersection(_stored(run))}), [], results)
    if not isinstance(host, ast.FunctionDef) or source.function_of(host):
        return None
    taken = [name for name, _ in expressions.parameters(host, bound=False)]
    own = {each.id for each in _in_order(host) if source.is_local(each)} - {*taken}
    own |= {each.name for each in ast.walk(host) if isinstance(each, ast.FunctionDef)} - {host.name}
    outside = {
        name
        for name in own
        if any(host not in source.parents(use) and hasattr(use, "id") for use in index.uses[name])
    }
    if outside & read:
        # Its variable has the name of a global one.
        return None
    declared = {
        name for each in ast.walk(host) if isinstance(each, ast.Global) for name in each.names
    }
    parameters = [name for name in taken if name in read and name != "self"]
    return Lift(*start, parameters, sorted(declared | own & read), sorted(own - outside), results)


def _is_one_way(site: ast.Call, run: list[ast.stmt]) -> bool:
    """Whether the statements around a call also come by a move in some other way."""
    statement = next(each for each in source.parents(site) if isinstance(each, ast.stmt))
    forks = [each for each in source.parents(statement) if isinstance(each, ast.If)]
    forks = [fork for fork in forks if {*run} & {fork, *source.parents(fork)}]
    # A level that the person picks is a strategy of its own.
    forks = [fork for fork in forks if not mentions_levels(fork.test)]
    assignments = (n for each in run for n in ast.walk(each) if isinstance(n, ast.Assign))
    others = _stored(each for each in assignments if each is not statement)
    arms = (arm for fork in forks for arm in (fork.body, fork.orelse))
    rest = (each for arm in arms if not {*arm} & {*source.parents(site)} for each in arm)
    return bool(forks) and (bool({*_stored([statement])} & {*others}) or any(map(_places, rest)))


def find(module: ModuleType, around: list[ast.Call] | None = None) -> Lift | None:
    """None unless one stretch is all that there is to the computer's move.

    With `around`, it must also hold one of those calls, as just one of its ways to move.
    """
    tree = source.trees[module.__name__]
    found = [move for turn in _turns(tree) for move in turn.moves()]
    # An outer loop's questions, such as for a mark, cut the same statements into smaller pieces.
    whole = {
        tuple(map(ast.unparse, run)): (run, results)
        for run, results in found
        if not any(len(other) > len(run) and run[0] in other for other, _ in found)
        if not any({*other} & {*source.parents(run[0])} for other, _ in found)
    }
    if len(whole) != 1:
        return None
    run, results = whole.popitem()[1]
    is_wanted = around is None or any(_is_one_way(site, run) for site in around)
    return _lift(run, results) if is_wanted else None

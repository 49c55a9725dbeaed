"""The learner's modules, and what their text says: who reads, writes and calls what.

Names are matched by their spelling alone, so each answer may hold too much but never too little.
"""

from __future__ import annotations

import ast
import contextlib
import functools
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from types import CodeType, ModuleType
from typing import NamedTuple, Union

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
#: A notebook's line numbers are its cell's number times this, plus the line in that cell.
CELL = 100_000
#: The names through which a program reads what the person types.
KEYBOARD = {"input", "stdin"}

modules: dict[str, ModuleType] = {}
trees: dict[str, ast.Module] = {}
#: The program's files that import the audited one, and have not been run.
callers: list[ast.Module] = []
#: Every file that has been compiled as a learner's.
files: set[str] = set()


class Change(Enum):
    SET = auto()
    #: `+=` and the like.
    STEP = auto()
    ITEM = auto()
    ADD = auto()
    REMOVE = auto()


_METHODS = {
    **dict.fromkeys(("append", "add", "extend", "insert", "update"), Change.ADD),
    **dict.fromkeys(("remove", "discard", "pop"), Change.REMOVE),
}


class Write(NamedTuple):
    """A change to a global variable or an attribute."""

    change: Change
    target: ast.AST
    value: ast.expr | None = None


@dataclass
class Index:
    definitions: dict[str, list[ast.AST]] = field(default_factory=lambda: defaultdict(list))
    writes: dict[str, list[Write]] = field(default_factory=lambda: defaultdict(list))
    #: Each mention of a name or an attribute.
    uses: dict[str, list[ast.expr]] = field(default_factory=lambda: defaultdict(list))
    #: What `import ... as` has renamed.
    aliases: dict[str, str] = field(default_factory=dict)
    constants: list[object] = field(default_factory=list)


class Reach(NamedTuple):
    """The code that may run, and the variables and attributes that it may read."""

    nodes: tuple[ast.AST, ...]
    names: frozenset[str]


def add(module: ModuleType, tree: ast.Module) -> None:
    modules[module.__name__], trees[module.__name__] = module, tree
    vars(tree)["module"] = module
    _forget()


def clear() -> None:
    modules.clear()
    trees.clear()
    callers.clear()
    _forget()


@contextlib.contextmanager
def set_aside() -> Iterator[None]:
    """Forgets the modules for a while, so that the same files can be imported afresh."""

    def unload() -> None:
        for name in modules:
            sys.modules.pop(name, None)
        clear()

    before, main = (modules.copy(), trees.copy(), callers.copy()), sys.modules["__main__"]
    unload()
    try:
        yield
    finally:
        unload()
        modules.update(before[0])
        trees.update(before[1])
        callers.extend(before[2])
        sys.modules.update(modules, __main__=main)


def _forget() -> None:
    index.cache_clear()
    reach.cache_clear()


def connect(tree: ast.Module) -> ast.Module:
    """Lets each node find its parent."""
    for node in ast.walk(tree):
        for child in ast.iter_child_nodes(node):
            vars(child)["parent"] = node
    return tree


def holds(code: CodeType) -> bool:
    return code.co_filename in files


def place(file: str, line: int) -> str:
    cell = f", cell {line // CELL}" if file.lower().endswith(".ipynb") else ""
    return f"{os.path.basename(file)}{cell}, line {line % CELL}"


def parents(node: ast.AST) -> Iterator[ast.AST]:
    while above := vars(node).get("parent"):
        yield (node := above)


def parent(node: ast.AST) -> ast.AST:
    return next(parents(node))


def function_of(node: ast.AST) -> Function | None:
    return next((each for each in parents(node) if isinstance(each, FUNCTIONS)), None)


def namespace(node: ast.AST) -> dict[str, object]:
    """The globals of the module that holds `node`."""
    module = vars([node, *parents(node)][-1]).get("module")
    return vars(module) if module else {}


def name_of(node: ast.AST | None) -> str:
    """The last word of `a.b.c`, or a definition's name."""
    words = (getattr(node, key, None) for key in ("attr", "id", "name"))
    return next((word for word in words if isinstance(word, str)), "")


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All below `node`, but not the insides of the functions that it defines."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, FUNCTIONS):
            yield from _own_nodes(child)


@functools.cache
def _locals(function: ast.AST) -> frozenset[str]:
    bound: set[str] = set()
    shared: set[str] = set()
    for node in _own_nodes(function):
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            shared.update(node.names)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            bound.add(node.id)
    return frozenset(bound - shared)


def is_local(node: ast.AST) -> bool:
    """Whether a name is its own function's variable. A closure's variables are not."""
    function = function_of(node)
    if not isinstance(node, ast.Name) or function is None:
        return False
    return node.id in _locals(function) and function.args not in parents(node)


def _adds_one(statement: ast.Assign) -> bool:
    if not isinstance(statement.value, ast.BinOp):
        return False
    name = ast.unparse(statement.targets[0])
    return ast.unparse(statement) == f"{name} = {name} + 1"


def _is_only_written(node: ast.AST) -> bool:
    """Whether a value is only printed, logged or counted up, and so decides nothing."""
    above = list(parents(node))
    if len(above) > 1 and isinstance(above[1], ast.Assign) and _adds_one(above[1]):
        is_count = ast.unparse(node) == ast.unparse(above[1].targets[0])
        return is_count and not is_local(node)
    is_appended = (
        len(above) > 2 and name_of(above[0]) == "append" and isinstance(above[2], ast.Expr)
    )
    if is_appended and isinstance(node, ast.Attribute):
        return True
    text = (ast.JoinedStr, ast.FormattedValue)
    user = next(each for each in above if not isinstance(each, text))
    return isinstance(user, ast.Call) and name_of(user.func) == "print"


@functools.cache
def reads(node: ast.AST, *, local: bool = False) -> frozenset[str]:
    """The global variables and attributes that `node` itself reads, or else its local variables."""
    names: set[str] = set()
    for each in ast.walk(node):
        if isinstance(each, (ast.Name, ast.Attribute)) and isinstance(each.ctx, ast.Load):
            if is_local(each) == local and not _is_only_written(each):
                names.add(name_of(each))
        elif isinstance(each, ast.Call) and name_of(each.func) in ("getattr", "hasattr"):
            names.update(str(arg.value) for arg in each.args if isinstance(arg, ast.Constant))
    return frozenset(names)


def _writes(target: ast.AST, change: Change, value: ast.expr | None) -> Iterator[Write]:
    if isinstance(target, (ast.Tuple, ast.List)):
        parts = value.elts if isinstance(value, (ast.Tuple, ast.List)) else []
        for number, each in enumerate(target.elts):
            yield from _writes(each, change, parts[number] if number < len(parts) else value)
    elif isinstance(target, ast.Subscript):
        yield from _writes(target.value, Change.ITEM, value)
    elif name_of(target) and not is_local(target):
        yield Write(change, target, value)


def _changes(node: ast.AST) -> Iterator[Write]:
    if isinstance(node, ast.Assign) and _adds_one(node):
        yield from _writes(node.targets[0], Change.STEP, None)
    elif isinstance(node, ast.Assign):
        for target in node.targets:
            yield from _writes(target, Change.SET, node.value)
    elif isinstance(node, (ast.AnnAssign, ast.NamedExpr)) and node.value:
        yield from _writes(node.target, Change.SET, node.value)
    elif isinstance(node, ast.For):
        yield from _writes(node.target, Change.SET, None)
    elif isinstance(node, ast.Delete):
        for target in node.targets:
            yield from _writes(target, Change.SET, None)
    elif isinstance(node, ast.withitem) and node.optional_vars:
        yield from _writes(node.optional_vars, Change.SET, None)
    elif isinstance(node, ast.AugAssign):
        yield from _writes(node.target, Change.STEP, node.value)
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        change = _METHODS.get(node.func.attr)
        if change:
            yield from _writes(node.func.value, change, next(iter(node.args), None))


@functools.cache
def index() -> Index:
    found = Index()
    for node in (node for tree in trees.values() for node in ast.walk(tree)):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            found.definitions[node.name].append(node)
        elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
            if not is_local(node):
                found.uses[name_of(node)].append(node)
        elif isinstance(node, ast.alias) and node.asname:
            found.aliases[node.asname] = node.name
        elif isinstance(node, ast.Constant):
            found.constants.append(node.value)
        for write in _changes(node):
            found.writes[name_of(write.target)].append(write)
    return found


def _behind(name: str, *, values: bool) -> Iterator[ast.AST]:
    """The code that reading `name` may set going."""
    for each in index().definitions.get(index().aliases.get(name, name), ()):
        if isinstance(each, ast.ClassDef):
            yield from (method for method in each.body if name_of(method) == "__init__")
            yield from each.bases
        else:
            yield each
    if values:
        yield from (write.value for write in index().writes.get(name, ()) if write.value)


@functools.cache
def reach(node: ast.AST, *, values: bool = True) -> Reach:
    """All that `node` may come to. With `values`, also what is assigned to its names."""
    nodes, names = [node], set[str]()
    if values:
        # Operators call these without naming them.
        special = (each for name, each in index().definitions.items() if name.startswith("__"))
        nodes += [each for found in special for each in found if name_of(each) != "__init__"]
    for each in nodes:
        for name in sorted(reads(each) - names):
            names.update((name, index().aliases.get(name, name)))
            nodes += [more for more in _behind(name, values=values) if more not in nodes]
    return Reach(tuple(nodes), frozenset(names))

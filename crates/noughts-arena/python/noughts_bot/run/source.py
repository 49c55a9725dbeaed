"""The learner's files, and what their text says: who reads, writes and calls what.

Names are matched by their spelling alone, so each answer may hold too much but never too little.
"""

from __future__ import annotations

import ast
import functools
import os
import sys
import traceback
from collections import defaultdict
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import NamedTuple, Union

from ..phrase import Phrase, say

FunctionNode = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
#: A notebook's line numbers are its cell's number times this, plus the line in that cell.
CELL = 100_000
#: The names through which a program reads what the person types.
KEYBOARD = {"input", "stdin", "getpass", "getch"}
_OPERATORS = sorted({n for n in dir(list) + dir(int) + ["__call__"] if "__" in n} - {"__init__"})

#: Each file that has been compiled as a learner's, by its path.
trees: dict[str, ast.Module] = {}
#: The names under which those files have been run.
module_names: set[str] = set()


class Function(NamedTuple):
    """One of the learner's functions. It is the same in every run, and in every worker."""

    file: str
    line: int
    name: str

    @property
    def node(self) -> FunctionNode:
        return functions[self]

    @property
    def title(self) -> str:
        """Its name with its class, as `FILE.py:NAME` takes it."""
        above = parent(self.node)
        return f"{above.name}.{self.name}" if isinstance(above, ast.ClassDef) else self.name

    @property
    def parameters(self) -> list[str]:
        return [each.arg for each in (*self.node.args.posonlyargs, *self.node.args.args)]

    @property
    def names(self) -> frozenset[str]:
        """Every name that it uses, itself or through the learner's other functions."""
        return reach(self.node, values=False).names

    @property
    def asks(self) -> bool:
        # As after `ask = input`.
        values = (write.value for name in self.names for write in index().writes.get(name, ()))
        aliased = {each.id for each in values if isinstance(each, ast.Name)}
        return bool(KEYBOARD & (self.names | aliased))

    @property
    def users(self) -> set[FunctionNode | None]:
        """The other functions that name it. None stands for a file's top level."""
        return {function_of(use) for use in index().uses.get(self.name, ())} - {self.node}

    @property
    def is_search(self) -> bool:
        return self in _searches()


functions: dict[Function, FunctionNode] = {}
_by_line: dict[tuple[str, int], Function] = {}


def function_at(code: CodeType) -> Function | None:
    found = _by_line.get((code.co_filename, code.co_firstlineno))
    is_named = found and (found.name == code.co_name or isinstance(found.node, ast.Lambda))
    return found if is_named else None


def add(path: str, tree: ast.Module) -> None:
    trees[path] = tree
    for node in ast.walk(tree):
        for child in ast.iter_child_nodes(node):
            vars(child)["parent"] = node
        above = vars(node).get("parent")
        if isinstance(node, ast.FunctionDef):
            found = Function(path, next(iter(node.decorator_list), node).lineno, node.name)
        elif isinstance(node, ast.Lambda) and isinstance(above, ast.Assign):
            found = Function(path, node.lineno, name_of(above.targets[0]))
        else:
            continue
        functions[found], _by_line[found[:2]] = node, found
    for each in (index, reach, _searches):
        each.cache_clear()


class Write(NamedTuple):
    """A change to a global variable or an attribute, or to what it holds."""

    target: ast.AST
    value: ast.expr | None


class Index(NamedTuple):
    definitions: dict[str, list[ast.AST]]
    writes: dict[str, list[Write]]
    #: Each mention of a global name or an attribute.
    uses: dict[str, list[ast.expr]]
    #: What `import ... as` has renamed.
    aliases: dict[str, str]
    constants: set[object]


class Reach(NamedTuple):
    """The code that may run, and the variables and attributes that it may read."""

    nodes: tuple[ast.AST, ...]
    names: frozenset[str]


def nodes() -> Iterator[ast.AST]:
    return (node for tree in trees.values() for node in ast.walk(tree))


def holds(code: CodeType) -> bool:
    return code.co_filename in trees


def frames() -> list[FrameType]:
    """The learner's frames that are running, the innermost first."""
    stack = traceback.walk_stack(sys._getframe())
    return [frame for frame, _ in stack if frame.f_code.co_filename in trees]


def place(path: str, line: int) -> Phrase:
    kind = "cell-line" if path.lower().endswith(".ipynb") else "line"
    cell = {"cell": line // CELL} if kind == "cell-line" else {}
    return say(kind, path=path, file=os.path.basename(path), line=line % CELL, **cell)


def parents(node: ast.AST) -> Iterator[ast.AST]:
    while above := vars(node).get("parent"):
        yield (node := above)


def parent(node: ast.AST) -> ast.AST:
    return next(parents(node))


def function_of(node: ast.AST) -> FunctionNode | None:
    return next((each for each in parents(node) if isinstance(each, FUNCTIONS)), None)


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
    own, shared = set[str](), set[str]()
    for node in _own_nodes(function):
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            shared.update(node.names)
        elif isinstance(node, ast.arg):
            own.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            own.add(node.id)
    return frozenset(own - shared)


def is_local(node: ast.AST) -> bool:
    """Whether a name is its own function's variable. A closure's variables are not."""
    function = function_of(node) if isinstance(node, ast.Name) else None
    if function is None:
        return False
    return name_of(node) in _locals(function) and function.args not in parents(node)


def bound(node: ast.AST) -> Iterator[str]:
    """The global names and attributes that `node` itself imports or sets."""
    for each in ast.walk(node):
        is_store = isinstance(getattr(each, "ctx", None), ast.Store) and not is_local(each)
        if is_store or isinstance(each, ast.alias):
            yield getattr(each, "asname", None) or name_of(each)


def _decides_nothing(node: ast.AST) -> bool:
    """Whether its value is only printed, or only counted on, as in `calls = calls + 1`."""
    passing = (ast.JoinedStr, ast.FormattedValue, ast.BinOp)
    user = next(each for each in parents(node) if not isinstance(each, passing))
    if isinstance(user, ast.Assign) and not is_local(node):
        return [*map(ast.unparse, user.targets)] == [ast.unparse(node)]
    return isinstance(user, ast.Call) and name_of(user.func) == "print" and user.func is not node


@functools.cache
def reads(node: ast.AST, *, local: bool = False) -> frozenset[str]:
    """The global variables and attributes that `node` itself reads, or else its local variables."""
    names: set[str] = set()
    for each in ast.walk(node):
        if isinstance(each, (ast.Name, ast.Attribute)) and isinstance(each.ctx, ast.Load):
            if is_local(each) == local and not _decides_nothing(each):
                names.add(name_of(each))
        elif isinstance(each, ast.Call) and name_of(each.func) in ("getattr", "hasattr"):
            names.update(str(arg.value) for arg in each.args if isinstance(arg, ast.Constant))
    return frozenset(names)


def _writes(node: ast.AST) -> Iterator[Write]:
    if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
        target = node
        while isinstance(target, ast.Subscript):
            target = target.value
        above = next(each for each in parents(node) if not isinstance(each, (ast.Tuple, ast.List)))
        yield Write(target, getattr(above, "value", None) or getattr(above, "iter", None))
    elif isinstance(node, ast.Call) and name_of(node.func) in ("append", "add", "extend", "insert"):
        yield Write(getattr(node.func, "value", node), next(reversed(node.args), None))


@functools.cache
def index() -> Index:
    found = Index(defaultdict(list), defaultdict(list), defaultdict(list), {}, set())
    for node in nodes():
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            found.definitions[node.name].append(node)
        elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
            if not is_local(node):
                found.uses[name_of(node)].append(node)
        elif isinstance(node, ast.alias) and node.asname:
            found.aliases[node.asname] = node.name
        elif isinstance(node, ast.Constant):
            found.constants.add(node.value)
        for write in _writes(node):
            if name_of(write.target) and not is_local(write.target):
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
    assigned = (write.value for write in index().writes.get(name, ()) if write.value)
    yield from (value for value in assigned if values or isinstance(value, ast.Lambda))


@functools.cache
def reach(node: ast.AST, *, values: bool = True) -> Reach:
    """All that `node` may come to. With `values`, also what is assigned to its names."""
    found, followed, names = [node], set[str](), set[str]()
    if values:
        # Operators call these without naming them.
        found += [each for name in _OPERATORS for each in index().definitions.get(name, ())]
    for each in found:
        # What an assigned value has read is past, unless it makes a function.
        if each is node or any(isinstance(part, FUNCTIONS) for part in ast.walk(each)):
            names.update(reads(each), (index().aliases.get(name, name) for name in reads(each)))
        for name in sorted(reads(each) - followed):
            followed.add(name)
            found += [more for more in _behind(name, values=values) if more not in found]
    return Reach(tuple(found), frozenset(names))


@functools.cache
def _searches() -> set[Function]:
    """The functions that call themselves once for each move that they try, as minimax does."""
    loops = (ast.For, ast.While, ast.ListComp, ast.GeneratorExp, ast.DictComp)

    def is_search(function: Function) -> bool:
        # A question or a menu may call itself too, but hardly for a value in each lap of a `for`.
        waits = function.asks or "event" in function.names
        kinds, idle = (ast.For, (ast.Expr, ast.Return)) if waits else (loops, ())
        inside = (each for each in _own_nodes(function.node) if isinstance(each, kinds))
        calls = (each for loop in inside for each in ast.walk(loop) if isinstance(each, ast.Call))
        calls = (each for each in calls if not isinstance(parent(each), idle))
        return any(function.name in reach(each.func, values=False).names for each in calls)

    return {each for each in functions if each.name in each.names and is_search(each)}

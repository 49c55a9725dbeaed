"""A learner's files: their functions, what those are named, and what they can reach."""

from __future__ import annotations

import ast
import copy
import inspect
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

from .. import source
from ..loader import Loader, Unloadable
from .boards import EMPTIES, SIZE, SIZES, Style, learn_marks, marks_for
from .report import Step, Task

_DICE = {"randrange", "randint", "choice", "random", "shuffle", "sample"}
_PERSON = "(player|user|human|my|hrac[a-z]*|uzivatel[a-z]*|clovek[a-z]*)s?"
_COMPUTER = "(pc|computer|comp|cpu|ai|bot|pocitac[a-z]*)s?"
_STATE = "(board|game|result|state|status|herni|pol[ei]|hr[uy]|stavu?|vysledek)"
_TURN = "(move|turn|tah)"
#: In English, Czech and Slovak, in lower case without accents or underscores.
_NAMES = {
    Task.EVALUATE: f"(evaluat(e|ion)|vyhodno(t|tit|ceni|tenie)){_STATE}*",
    Task.MOVE: "move|tah",
    Task.PLAYER_MOVE: f"({_PERSON}{_TURN}|{_TURN}{_PERSON})[xo1]?",
    Task.PC_MOVE: f"({_COMPUTER}{_TURN}|{_TURN}{_COMPUTER})[xo1]?",
    Task.GAME: ".*(tict[ai][ck]+toe|piskvork).*",
}


def plain(name: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", name).lower())


def task_named(name: str) -> Task | None:
    return next((task for task, form in _NAMES.items() if re.fullmatch(form, plain(name))), None)


def _definitions(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def _is_stub(node: ast.FunctionDef) -> bool:
    return all(
        isinstance(each, ast.Pass)
        or (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
        or (isinstance(each, ast.Raise) and "NotImplementedError" in ast.unparse(each))
        for each in node.body
    )


@dataclass(eq=False)
class Function:
    name: str
    value: FunctionType
    tree: ast.AST
    #: Every name that it uses, itself or through the learner's other functions.
    reach: frozenset[str]

    @property
    def code(self) -> CodeType:
        return self.value.__code__

    @property
    def asks(self) -> bool:
        return bool(self.reach & source.KEYBOARD)

    @property
    def throws_dice(self) -> bool:
        return bool(self.reach & _DICE)

    @property
    def parameters(self) -> list[str]:
        return list(self.code.co_varnames[: self.code.co_argcount])

    @property
    def required(self) -> int:
        return len(self.parameters) - len(self.value.__defaults__ or ())

    def sign(self, step: Step) -> Step:
        step.function, step.file = self.name, self.code.co_filename
        return step


def reach(node: ast.AST) -> frozenset[str]:
    names, writes = source.reach(node, values=False).names, source.index().writes
    # As after `ask = input`.
    values = (write.value for name in names for write in writes.get(name, ()))
    return names | {value.id for value in values if isinstance(value, ast.Name)} & source.KEYBOARD


def _text(path: Path) -> str:
    """Enough of a file's text to find names in, even if it does not load."""
    try:
        return path.read_bytes().decode(errors="replace")
    except OSError:
        return ""


def _steps_in(text: str) -> set[Task]:
    return set(filter(None, map(task_named, re.findall(r"\bdef\s+(\w+)", text))))


def _related(paths: list[Path]) -> list[Path]:
    """Leaves out other programs: files that neither name a step nor import one that does."""
    texts = {path: _text(path) for path in paths}
    steps = {path: _steps_in(text) for path, text in texts.items()}

    def coverage(folder: Path) -> int:
        return len({task for path in paths if path.parent == folder for task in steps[path]})

    folder = max((path.parent for path in paths), key=coverage)
    beside = [path for path in paths if path.parent == folder]
    kept = [path for path in beside if steps[path]]
    imported = set()
    for known in kept:
        imports = re.compile(rf"^\s*(from|import)\s+{re.escape(known.stem)}\b", re.MULTILINE)
        users = [path for path in beside if imports.search(texts[path])]
        kept += [path for path in users if path not in kept]
        imported |= {known} if users else set()
    # Of two versions, the one that a launcher imports is the one in use.
    return sorted(kept, key=lambda path: (path not in imported, -len(steps[path]))) or beside


class Solution:
    def __init__(self, paths: list[Path]) -> None:
        paths = _related(paths) if len(paths) > 1 else paths
        loader = Loader(paths[0])
        #: Why each file that does not load does not.
        self._failures: dict[Path, str] = {}
        for path in paths:
            try:
                loader.load_beside(path)
            except Unloadable as error:
                self._failures[path] = str(error)
        loaded = {module.__file__ or "": module for module in source.modules.values()}
        order = dict.fromkeys([*map(str, paths), *loaded])
        modules = [loaded[f] for f in order if f in loaded and Path(f) not in self._failures]
        #: By file, for those that load.
        self.trees = {each.__file__ or "": source.trees[each.__name__] for each in modules}
        self.functions = [each for module in modules for each in self._functions(module)]
        nodes = (node for tree in self.trees.values() for node in ast.walk(tree))
        learn_marks(list(filter(None, map(_sought_mark, nodes))))
        self._start = {module: dict(vars(module)) for module in modules}

    def _functions(self, module: ModuleType) -> Iterator[Function]:
        for node in _definitions(self.trees[module.__file__ or ""]):
            value = inspect.unwrap(vars(module).get(node.name, len))
            first = min([node.lineno, *(each.lineno for each in node.decorator_list)])
            if not isinstance(value, FunctionType) or _is_stub(node):
                continue
            if value.__globals__ is vars(module) and value.__code__.co_firstlineno == first:
                yield Function(node.name, value, node, reach(node))
        for each in self.trees[module.__file__ or ""].body:
            if isinstance(each, ast.Assign) and isinstance(each.value, ast.Lambda):
                name = ast.unparse(each.targets[0])
                if isinstance(value := vars(module).get(name), FunctionType):
                    value.__code__ = value.__code__.replace(co_name=name)
                    yield Function(name, value, each.value, reach(each.value))

    def failure(self, task: Task) -> str | None:
        """Why a file that may hold this step does not load."""
        for path, reason in self._failures.items():
            if task in _steps_in(_text(path)) or not self.functions or task is Task.GAME:
                return reason
        return None

    def classes(self) -> set[str]:
        nodes = (node for tree in self.trees.values() for node in tree.body)
        return {node.name for node in nodes if isinstance(node, ast.ClassDef)}

    def named(self, task: Task) -> list[Function]:
        return [each for each in self.functions if task_named(each.name) == task]

    def unnamed(self) -> list[Function]:
        return [each for each in self.functions if task_named(each.name) is None]

    def enclosed(self, task: Task) -> str | None:
        """The name of a step that is written inside a class or another function."""
        outer = (node for tree in self.trees.values() for node in tree.body)
        inner = (each for node in outer for each in _definitions(node) if each is not node)
        return next((each.name for each in inner if task_named(each.name) == task), None)

    def unset_globals(self, function: Function) -> set[str]:
        """Variables that it needs from top-level code which was not run."""
        assigned = {
            name
            for tree in self.trees.values()
            for node in tree.body
            for name in self._assigned(node)
        }
        loaded = {name for start in self._start.values() for name in start}
        return assigned.intersection(function.reach) - loaded

    @staticmethod
    def _assigned(statement: ast.stmt) -> Iterator[str]:
        for node in ast.walk(statement):
            if isinstance(node, ast.Global):
                yield from node.names
            elif isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                continue
            elif isinstance(node, ast.alias):
                yield node.asname or node.name
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                yield node.id

    def adopt(self, namespaces: list[dict[str, object]]) -> None:
        """Takes over the variables that a running game had set, where loading set none."""
        for module, start in self._start.items():
            for namespace in namespaces:
                if namespace.get("__file__") == module.__file__:
                    start.update({k: v for k, v in namespace.items() if k not in start})

    def reset(self) -> None:
        """Puts the modules' variables back as they were after loading."""
        for module, start in self._start.items():
            vars(module).update(start)
            for name, value in start.items():
                if isinstance(value, (list, dict, set)) and not name.startswith("__"):
                    vars(module)[name] = copy.copy(value)

    def is_grid(self) -> bool:
        """Whether the source has signs of a board with rows, and none of a strip."""
        nodes = [node for tree in self.trees.values() for node in ast.walk(tree)]
        texts = {str(node.value).lower() for node in nodes if isinstance(node, ast.Constant)}
        has_line = "xxx" in texts or any(map(_sought_mark, nodes))
        is_strip = has_line or SIZE in map(_blank_length, nodes)
        return not is_strip and any(map(_suggests_rows, nodes))

    def styles(self) -> list[Style]:
        """The ways to write a board that the source suggests, the task's first."""
        nodes = [node for tree in self.trees.values() for node in ast.walk(tree)]
        texts = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
        used = {text[0] for text in texts if len(set(text)) == 1}
        sizes = [size for size in filter(None, map(_blank_length, nodes)) if size in SIZES]
        size = sizes[0] if sizes and SIZE not in sizes else SIZE

        def among(symbols: str) -> list[str]:
            return [each for each in symbols if each in used] or [symbols[0]]

        return [
            Style(is_list, x, o, empty, size)
            for is_list in (False, True)
            for empty in among("-_" if "-" in used else EMPTIES)
            for x in among(marks_for("x"))
            for o in among(marks_for("o"))
        ]


def _sought_mark(node: ast.AST) -> str | None:
    """x, if `node` is `"xxx" in ...`."""
    is_in = isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In)
    text = getattr(vars(node)["left"], "value", None) if is_in else None
    return text[0] if isinstance(text, str) and text and text == text[0] * 3 else None


def _suggests_rows(node: ast.AST) -> bool:
    """Whether it is `board[row][column]`, or names the diagonal of a 3x3 board."""
    if isinstance(node, (ast.Compare, ast.BoolOp, ast.Tuple, ast.List)):
        numbers = {each.value for each in ast.walk(node) if isinstance(each, ast.Constant)}
        return numbers >= {0, 4, 8} or numbers >= {1, 5, 9}
    return isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript)


def _blank_length(node: ast.AST) -> int | None:
    """N, if `node` sets a variable to N dashes."""
    value = node.value if isinstance(node, ast.Assign) else None
    if isinstance(value, ast.Constant) and isinstance(value.value, str):
        return len(value.value) if set(value.value) == {"-"} else None
    if isinstance(value, ast.BinOp) and isinstance(value.op, ast.Mult):
        parts = [each.value for each in ast.walk(value) if isinstance(each, ast.Constant)]
        if "-" in parts:
            return next((part for part in parts if isinstance(part, int)), None)
    return None

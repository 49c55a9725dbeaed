"""Imports a learner's file, and the files beside it, without playing the game that they start."""

from __future__ import annotations

import ast
import functools
import importlib.abc
import importlib.machinery
import itertools
import os
import sys
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from . import guard, link, parse, screen, source
from .dice import dice
from .stop import Stop, Why

#: Processor time for a statement, and how long it may block. An import has longer for both.
_STATEMENT_LIMIT = 5.0
_STATEMENT_WAIT = 1.0
_IMPORT_LIMIT = 30.0
#: A program that trains or times itself has many slow statements. Together they have the time of
#: one, and after that each has this long.
_LATER_LIMIT = 0.3


class Unloadable(Exception):
    """No strategy can be called."""

    def __init__(self, reason: str, *, is_bot: bool = True, adaptable: bool = False) -> None:
        super().__init__(reason)
        #: False for a file that does not look like a bot.
        self.is_bot = is_bot
        #: Whether the file loads, so that an adapter could call its strategy.
        self.adaptable = adaptable


def compiled(path: Path) -> CodeType:
    """A whole file, to be run under the guard."""
    return compile(parse.guarded(path, parse.tree(path)), str(path), "exec", dont_inherit=True)


def _is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__ == '__main__'" in ast.unparse(statement.test)


def _may_run_long(statement: ast.stmt) -> bool:
    """Whether it comes to a loop or waits for the person, where we may stop it halfway."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    # A class that it names counts with all of its methods.
    named = (source.index().definitions.get(name, []) for name in source.reads(statement))
    reached = [source.reach(each, values=False) for each in itertools.chain([statement], *named)]
    if any(each.names & (source.KEYBOARD | screen.WAITS) for each in reached):
        return True
    nodes = (node for each in reached for code in each.nodes for node in ast.walk(code))
    return any(isinstance(node, (ast.For, ast.While)) for node in nodes)


def _statements(body: list[ast.stmt], *, as_script: bool) -> Iterator[tuple[list[ast.stmt], bool]]:
    """Each statement with the calls that were added before it, and whether it is under main."""
    added: list[ast.stmt] = []
    for statement in body:
        if as_script and isinstance(statement, ast.If) and _is_main_guard(statement):
            yield from ((each, True) for each, _ in _statements(statement.body, as_script=False))
        elif isinstance(statement, ast.Assign) and "__enter_loop__" in ast.unparse(statement.value):
            added = [statement]
        else:
            yield [*added, statement], False
            added = []


def _package(path: Path, tree: ast.Module) -> str:
    """The package that a file with relative imports is a part of."""
    depth = max(getattr(each, "level", 0) for each in ast.walk(tree))
    return ".".join(path.parent.parts[-depth:]) if depth else ""


def _roots(path: Path, tree: ast.Module) -> Iterator[Path]:
    """The folders above a file that its imports start from, as in `from src.game import Board`."""
    starts = {name.split(".")[0] for name in (*parse.imports(tree), _package(path, tree))}
    return (folder.parent for folder in path.parents if folder.name and folder.name in starts)


class Loader(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Runs each of the learner's modules a statement at a time, and skips those that go wrong."""

    def __init__(self, path: Path) -> None:
        self.path = path = Path(os.path.abspath(path))
        #: If False, the modules that the file imports run whole, as in plain Python.
        self.skips = True
        #: What was skipped, and why.
        self.notes: list[str] = []
        #: The variables of the functions that were running when a statement was stopped.
        self.variables: dict[str, Any] = {}
        #: Whether a statement was stopped while it was still at work.
        self.cut_short = False
        #: How many statements were stopped to wait for the person.
        self.waits = 0
        self.threw_dice = False
        #: The names that an import would have given, had its library been installed, and the error.
        self.missing: dict[str, str] = {}
        # A course's own util.py sits one folder up. The standard library comes before that.
        self._folders = [str(path.parent), str(path.parent.parent)]
        self._script: ModuleType | None = None
        self._is_script = False
        self._spent = 0.0
        self._keystrokes = guard.keystrokes
        sys.path[:] = [self._folders[0], *sys.path, self._folders[1]]
        sys.meta_path.insert(0, self)
        sys.argv[:] = [str(path)]
        os.chdir(path.parent)

    def add_folder(self, folder: Path) -> None:
        """The modules in it are the learner's too."""
        if str(folder) not in self._folders:
            self._folders.append(str(folder))
            sys.path.append(str(folder))

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        spec = importlib.machinery.PathFinder.find_spec(fullname, path)
        if spec is None or not (spec.origin or "").endswith(".py"):
            return None
        origin = Path(spec.origin or "")
        depth = fullname.count(".") + (origin.stem == "__init__")
        if str(origin.parents[depth]) not in self._folders:
            return None
        spec.loader = self
        return spec

    def load(self, *, as_script: bool = False, seed: int = 0) -> ModuleType:
        """The file's module, with all of the learner's modules as they are at the start.

        `as_script` also runs what stands under `if __name__ == "__main__"`, as far as is harmless.
        """
        for name in source.modules:
            sys.modules.pop(name, None)
        source.clear()
        for each in (self.notes, self.variables, self.missing, screen.widgets):
            each.clear()
        dice.begin(seed)
        throws, self._is_script = dice.throws, as_script
        self.cut_short, self.waits, self._spent = False, 0, 0.0
        self._keystrokes = guard.keystrokes
        module = self.load_beside(self.path, as_script=as_script)
        self.threw_dice = dice.throws > throws
        return module

    def load_beside(self, path: Path, *, as_script: bool = False) -> ModuleType:
        """One more of the learner's files, unless it has been imported already."""
        for module in source.modules.values():
            if module.__file__ == str(path):
                return module
        is_taken = path.stem in sys.modules or path.stem in screen.PACKAGES
        name = f"__{path.stem}__" if is_taken else path.stem
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(path)
        self._script = module if as_script else None
        try:
            self._run(module, is_asked_for=True)
        except SyntaxError as error:
            encoding = "decode" in str(error) or "null bytes" in str(error)
            advice = ". Save the file as UTF-8" if encoding else ""
            raise Unloadable(guard.describe(error) + advice) from None
        except (OSError, ValueError, RecursionError, MemoryError) as error:
            advice = ". Save the file as UTF-8" if "null bytes" in str(error) else ""
            raise Unloadable(f"it cannot be read: {error}{advice}") from None
        return module

    def shadowed(self) -> list[str]:
        """The files beside it that hide a library's module which it imports."""
        imported = {name for tree in source.trees.values() for name in parse.imports(tree)}
        libraries = [folder for folder in sys.path if folder not in self._folders]
        return [
            f"{name}.py"
            for name in sorted({*imported, *source.modules} - {self.path.stem})
            if (self.path.parent / f"{name}.py").exists()
            and importlib.machinery.PathFinder.find_spec(name, libraries)
        ]

    def exec_module(self, module: ModuleType) -> None:
        self._run(module, is_asked_for=False)

    def _run(self, module: ModuleType, *, is_asked_for: bool) -> None:
        path = Path(module.__file__ or "")
        written = parse.tree(path)
        tree = parse.guarded(path, written)
        source.add(module, written)
        vars(module)["__undefined__"] = parse.undefined_names(written)
        module.__package__ = module.__package__ or _package(path, written)
        for root in _roots(path, written) if is_asked_for else ():
            self.add_folder(root)
        if not self.skips and not is_asked_for:
            exec(compile(tree, str(path), "exec", dont_inherit=True), vars(module))
            return
        future = [each for each in tree.body if getattr(each, "module", None) == "__future__"]
        for statements, is_main in _statements(tree.body, as_script=module is self._script):
            statement = statements[-1]
            code = compile(
                ast.Module([*future, *statements], []), str(path), "exec", dont_inherit=True
            )
            where = source.place(str(path), statement.lineno)
            is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
            if not link.step(
                f"{path}:{statement.lineno}",
                3 * _IMPORT_LIMIT if is_import else 3 * _STATEMENT_LIMIT,
            ):
                self.notes.append(f"{where} was skipped: it waits, or ends Python")
                continue
            limit, started = max(_LATER_LIMIT, _STATEMENT_LIMIT - self._spent), guard.clock()
            limits = (_IMPORT_LIMIT, None) if is_import else (limit, _STATEMENT_WAIT)
            # After a skip or a made-up answer, it would save a game that nobody has played.
            is_astray = bool(self.notes) or guard.keystrokes > self._keystrokes
            harmless = is_main or (is_astray and not is_import) or _may_run_long(statement)
            try:
                work = functools.partial(exec, code, vars(module))
                guard.run(work, limits[0], wait=limits[1], harmless=harmless)
            except BaseException as error:
                if is_import and is_asked_for and not is_main and path.suffix != ".ipynb":
                    self._do_without(statement, error)
                self._skip(where, error)
            self._spent += 0 if is_import else guard.clock() - started

    def _do_without(self, statement: ast.stmt, error: BaseException) -> None:
        """A script's strategy may not need a library that only its web pages or its sounds use."""
        aliases = [each for each in ast.walk(statement) if isinstance(each, ast.alias)]
        names = [each.asname or each.name.split(".")[0] for each in aliases]
        if not (self._is_script and isinstance(error, ModuleNotFoundError)) or "*" in names:
            raise Unloadable(guard.describe(error)) from None
        self.missing.update(dict.fromkeys(names, guard.describe(error)))

    def _skip(self, where: str, error: BaseException) -> None:
        why = guard.describe(error).removesuffix(f" ({where})")
        self.notes.append(f"{where} was skipped: {why}")
        if isinstance(error, Stop):
            self.cut_short |= error.why in (Why.LATE, Why.HARM)
            self.waits += error.why in (Why.INPUT, Why.WINDOW)
        for frame, _ in traceback.walk_tb(error.__traceback__):
            if source.holds(frame.f_code) and frame.f_locals is not frame.f_globals:
                for name, value in frame.f_locals.items():
                    taken = name in self.variables and self.variables[name] is not value
                    self.variables[f"{frame.f_code.co_name}_{name}" if taken else name] = value

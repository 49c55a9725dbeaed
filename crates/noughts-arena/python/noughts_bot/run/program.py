"""Starts a learner's program afresh, with the files beside it that it imports."""

from __future__ import annotations

import ast
import builtins
import contextlib
import functools
import importlib.abc
import os
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from ..phrase import Refusal
from . import desk, files, guard, parse, source, stop
from .source import Function

Callee = Callable[..., Any]
#: Is given each function as it is defined, and returns it or something to stand in its place.
Wrapper = Callable[[Function, Callee], Callee]

#: The time for a statement, where only a file's definitions are wanted.
_STATEMENT_LIMITS = guard.Limits(1.0)


class World:
    """All that one start of the program has made."""

    def __init__(self) -> None:
        self.modules: dict[str, ModuleType] = {}
        #: Each function as it was last defined, without any wrapper.
        self.functions: dict[Function, Callee] = {}
        #: Each statement that was skipped, with its file and its error.
        self.skipped: list[tuple[str, ast.AST, BaseException]] = []

    def failed_imports(self) -> dict[str, BaseException]:
        return {path: e for path, _, e in self.skipped if isinstance(e, (ImportError, Refusal))}

    def explains(self, error: BaseException | None) -> bool:
        """Whether it misses a name that a statement would have set, had that not been skipped."""
        if not isinstance(error, (NameError, AttributeError)):
            return False
        reached = (source.reach(node, values=False).nodes for _, node, _ in self.skipped)
        names = (name for found in reached for code in found for name in source.bound(code))
        return any(repr(name) in str(error) or name == "*" for name in names)


world = World()
#: The innermost first.
wrappers: list[Wrapper] = []
_libraries = sys.path[1:]
_skips = False
_too_slow: set[ast.AST] = set()


@contextlib.contextmanager
def wrapping(*more: Wrapper) -> Iterator[None]:
    """The programs that start within this get these wrappers too."""
    before = wrappers[:]
    wrappers.extend(more)
    try:
        yield
    finally:
        wrappers[:] = before


def _defined(made: Callee) -> Callee:
    if function := source.function_at(made.__code__):
        world.functions[function] = made
        for wrap in wrappers:
            wrapped = wrap(function, made)
            made = made if wrapped is made else functools.update_wrapper(wrapped, made)
    return made


def enter(other: World) -> None:
    """Makes an earlier start's modules the ones in use."""
    global world
    if other is not world:
        for name in world.modules:
            sys.modules.pop(name, None)
        world = other
        sys.modules.update(world.modules)


def _execute(module: ModuleType, path: str) -> None:
    statements, space = parse.statements(path), vars(module)
    world.modules[module.__name__] = module
    source.module_names.add(module.__name__)
    space.update(__file__=files.mirror(path), __builtins__=builtins, __source__=path)
    for code, node in statements:
        if not _skips:
            exec(code, space)
        elif node not in _too_slow:
            is_import = isinstance(node, (ast.Import, ast.ImportFrom))
            limits = guard.Limits(float("inf")) if is_import else _STATEMENT_LIMITS
            try:
                guard.run(functools.partial(exec, code, space), limits)
            except BaseException as error:
                world.skipped.append((path, node, error))
                _too_slow.update([node] if stop.why(error) in stop.HANGS else [])


@functools.cache
def _find(name: str, folders: tuple[str, ...]) -> ModuleSpec | None:
    # A program may add the mirror of a folder to its path, and only the original holds its files.
    whole = (os.path.abspath(each) for each in folders)
    with files.direct():
        spec = PathFinder.find_spec(name, [files.original_of(each) or each for each in whole])
    places = [spec.origin or next(iter(spec.submodule_search_locations or ()))] if spec else []
    is_library = any(each.startswith(lib + os.sep) for each in places for lib in _libraries)
    return spec if spec and not is_library and (spec.origin or ".py").endswith(".py") else None


class _Importer(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def find_spec(self, fullname: str, path: Any, *_: Any, **__: Any) -> ModuleSpec | None:
        found = _find(fullname, tuple(map(os.fspath, path or sys.path)))
        if found is None or (found.origin is None and fullname in sys.builtin_module_names):
            return None
        spec = ModuleSpec(fullname, self, origin=found.origin)
        if found.submodule_search_locations is not None:
            spec.submodule_search_locations = [*found.submodule_search_locations]
        return spec

    def exec_module(self, module: ModuleType) -> None:
        world.modules[module.__name__] = module
        if origin := vars(module)["__spec__"].origin:
            _execute(module, origin)


@functools.cache
def _surroundings(path: str) -> tuple[list[str], str]:
    """The folders from which a file's imports start, and the package that it is a part of."""
    parse.statements(path)
    tree, folder = source.trees[path], os.path.dirname(path)
    parts = folder.split(os.sep)
    depth = max(getattr(each, "level", 0) for each in ast.walk(tree))
    package = ".".join(parts[-depth:]) if depth else ""
    # As in `from src.game import Board`.
    starts = {name.split(".")[0] for name in (*parse.imports(tree), package)} - {""}
    roots = [os.sep.join(parts[:at]) + os.sep for at, part in enumerate(parts) if part in starts]
    # A course's own util.py sits one folder up. The standard library comes before that.
    return [folder, *_libraries, os.path.dirname(folder), *roots], package


def add(path: str, name: str = "") -> ModuleType:
    """Runs one more file, unless it has been imported already."""
    for module in world.modules.values():
        if vars(module).get("__source__") == path:
            return module
    sys.path[:], package = _surroundings(path)
    stem = os.path.splitext(os.path.basename(path))[0]
    name = name or (f"__{stem}__" if stem in sys.modules else stem)
    module = sys.modules[name] = ModuleType(name)
    module.__package__ = package
    _execute(module, path)
    return module


def _begin(path: str) -> None:
    enter(World())
    files.restore()
    desk.clear()
    sys.argv[:] = [files.mirror(path)]


def run(path: str) -> ModuleType:
    """Runs a file as Python does."""
    _begin(path)
    return add(path, "__main__")


def load(path: str, *more: str) -> ModuleType:
    """Imports files for their definitions. A statement that waits, exits or fails is skipped."""
    global _skips
    _begin(path)
    person, desk.person, _skips = desk.person, desk.Nobody(), True
    try:
        modules = [add(each) for each in (path, *more)]
    finally:
        desk.person, _skips = person, False
    return modules[0]


def global_values() -> list[Any]:
    return [value for module in world.modules.values() for value in vars(module).values()]


def shadowed(path: str) -> list[str]:
    """The files beside it that hide a library's module which it imports."""
    imported = {name for tree in source.trees.values() for name in parse.imports(tree)}
    hidden = (f"{name}.py" for name in sorted(imported) if PathFinder.find_spec(name, _libraries))
    folder, own = os.path.split(path)
    return [name for name in hidden if name != own and os.path.exists(os.path.join(folder, name))]


def install() -> None:
    vars(builtins)["__defined__"] = _defined
    # Python's own built-in modules come first, as they always do.
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _Importer())

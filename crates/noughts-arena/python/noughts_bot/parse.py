"""A learner's file or notebook as a syntax tree, and as code that the guard can stop."""

from __future__ import annotations

import ast
import builtins
import json
import re
from pathlib import Path

from . import lift, loops, source
from .stop import Stop

vars(builtins)["__stop__"] = Stop
#: The files that are read with some of their statements made into a function.
lifts: dict[Path, lift.Lift] = {}


def _notebook(path: Path) -> ast.Module:
    """The code cells in order. As in Jupyter, a cell with a syntax error does nothing."""
    body: list[ast.stmt] = []
    try:
        cells = [
            (cell["cell_type"], cell["source"]) for cell in json.loads(path.read_bytes())["cells"]
        ]
    except (KeyError, TypeError, ValueError):
        raise ValueError("it is no Jupyter notebook") from None
    errors = []
    for number, (kind, lines) in enumerate(cells, 1):
        # Lines for Jupyter itself start with % or !.
        text = re.sub(r"(?m)^(\s*)(?:%%?[a-z]|![^=]|pip install).*", r"\1pass", "".join(lines))
        try:
            tree = ast.parse(text if kind == "code" else "", str(path))
            body += ast.increment_lineno(tree, number * source.CELL).body
        except SyntaxError as error:
            error.lineno = number * source.CELL + (error.lineno or 0)
            errors += [error] if "def " in text else []
    if errors and sum(isinstance(each, (ast.FunctionDef, ast.ClassDef)) for each in body) < 2:
        raise errors[0]
    return ast.Module(body, [])


def _parse(path: Path) -> ast.Module:
    is_notebook = path.suffix.lower() == ".ipynb"
    written = _notebook(path) if is_notebook else ast.parse(path.read_bytes(), str(path))
    return lift.apply(lifts[path], written) if path in lifts else written


def tree(path: Path) -> ast.Module:
    """The file as it is written."""
    return source.connect(_parse(path))


def guarded(path: Path, written: ast.Module) -> ast.Module:
    """The file with its loops watched, and with every `except` letting `Stop` through."""
    copy = _parse(path)
    loops.instrument(written, copy)
    for node in ast.walk(copy):
        if isinstance(node, ast.Try) and node.handlers:
            handler = ast.ExceptHandler(ast.Name("__stop__", ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, ast.copy_location(handler, node.handlers[0]))
    source.files.add(str(path))
    return source.connect(ast.fix_missing_locations(copy))


def imports(written: ast.Module) -> set[str]:
    """The full names of the modules that a file imports."""
    nodes = list(ast.walk(written))
    plain = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    return plain | {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}


def undefined_names(written: ast.Module) -> list[str]:
    """The names that a file can only have from an `import *`."""
    used, defined = set[str](), set(vars(builtins))
    for node in ast.walk(written):
        if isinstance(node, ast.Name):
            if not source.is_local(node):
                (used if isinstance(node.ctx, ast.Load) else defined).add(node.id)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            defined.update([] if isinstance(source.parent(node), ast.ClassDef) else [node.name])
    return sorted(used - defined)

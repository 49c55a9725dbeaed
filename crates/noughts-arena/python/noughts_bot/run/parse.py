"""A learner's file or notebook as a syntax tree, and as code that we can watch and stop."""

from __future__ import annotations
import __future__

import ast
import functools
import json
import re
from collections.abc import Callable
from types import CodeType
from typing import Any

from ..phrase import Refusal, say
from . import files, source, stop

#: Each adds to a second parse of a file, given each node's twin in that.
extensions: list[Callable[[dict[ast.AST, ast.AST]], None]] = []

_LOOK = "__pulse__() and __look__()"
#: One at the top level of a file.
Statement = tuple[CodeType, ast.AST]


def _notebook(path: str, text: bytes) -> ast.Module:
    """The code cells in order. One with a syntax error and no function is left out."""
    body: list[ast.stmt] = []
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(text)["cells"]]
    except (KeyError, TypeError, ValueError):
        raise Refusal(say("no-notebook")) from None
    for number, (kind, lines) in enumerate(cells, 1):
        # Lines for Jupyter itself start with % or !.
        code = re.sub(r"(?m)^(\s*)(?:%%?[a-z]|![^=]|pip install).*", r"\1pass", lines)
        try:
            tree = ast.parse(code if kind == "code" else "", path)
            body += ast.increment_lineno(tree, number * source.CELL).body
        except SyntaxError as error:
            error.lineno = number * source.CELL + (error.lineno or 0)
            if "def " in code:
                raise
    return ast.Module(body, [])


def _tree(path: str) -> ast.Module:
    with files.direct(), open(path, "rb") as file:
        text = file.read()
    return _notebook(path, text) if path.lower().endswith(".ipynb") else ast.parse(text, path)


def parsed(text: str, at: ast.AST) -> Any:
    """A statement of ours, which counts as standing on the line of `at`."""
    statement, line = ast.parse(text).body[0], vars(at)["lineno"]
    for each in ast.walk(statement):
        vars(each).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return statement


def _guard(node: ast.AST) -> None:
    if isinstance(node, ast.Try) and node.handlers:
        handler = ast.ExceptHandler(ast.Name("__stop__", ast.Load()), None, [ast.Raise()])
        node.handlers.insert(0, ast.copy_location(handler, node.handlers[0]))
    elif isinstance(node, (ast.For, ast.While)):
        node.body.insert(0, parsed(_LOOK, node.body[0]))
    elif isinstance(node, ast.FunctionDef):
        first = ast.get_docstring(node) is not None
        node.body.insert(first, parsed(_LOOK, (node.body[first:] or node.body)[0]))
        node.decorator_list.append(parsed("__defined__", node).value)
    elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
        call = parsed("__defined__()", node.value).value
        call.args, node.value = [node.value], call
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        # An answer that is thrown away can only be a pause.
        call = node.value
        if isinstance(call.func, ast.Name) and call.func.id == "input":
            call.func.id = "__pause__"


@functools.cache
def _statements(path: str) -> list[Statement]:
    written, copy = _tree(path), _tree(path)
    # Some errors show only now, such as a `return` outside a function.
    compile(written, path, "exec", dont_inherit=True)
    source.add(path, written)
    twins = dict(zip(ast.walk(written), ast.walk(copy)))
    for extension in extensions:
        extension(twins)
    for node in twins.values():
        _guard(node)
    ast.fix_missing_locations(copy)
    flags = __future__.annotations.compiler_flag * ("__future__" in imports(written))
    originals = {twin: node for node, twin in twins.items()}
    found, added = [], []
    for statement in copy.body:
        added.append(statement)
        if statement in originals:
            code = compile(ast.Module(added, []), path, "exec", flags, dont_inherit=True)
            found.append((code, originals[statement]))
            added = []
    return found


def statements(path: str) -> list[Statement]:
    """Raises `Refusal` for a file that Python cannot read."""
    try:
        return _statements(path)
    except (SyntaxError, OSError, ValueError, RecursionError, MemoryError) as error:
        kind = "not-utf-8" if re.search("decode|null bytes", str(error)) else "unreadable"
        kind = "python-2" if "Missing parentheses in call to 'print'" in str(error) else kind
        raise Refusal(say(kind, error=stop.describe(error))) from None


def imports(written: ast.Module) -> set[str]:
    """The full names of the modules that a file imports."""
    nodes = list(ast.walk(written))
    plain = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    return plain | {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}

"""The ways in which a learner's game might be started."""

import functools
import glob
import os
import re
from collections.abc import Iterator

from ..run import source
from .runner import Start

#: The files beside a bot that are read, and those of them that are tried as its program.
_MOST_READ, _MOST_TRIED = 200, 4
_WAITS = source.KEYBOARD | {"mainloop", "event", "Tk"}


@functools.cache
def text(path: str) -> str:
    """Enough of a file's text to find names in, even if it does not load."""
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read(1_000_000)
    except OSError:
        return ""


def imports(path: str, module: str) -> bool:
    stem = re.escape(os.path.splitext(os.path.basename(module))[0])
    statement = rf"(?m)^\s*(from\s+[\w.]*\b{stem}\s+import|(from \S+ )?import\s[\w., ]*\b{stem}\b)"
    return path != module and bool(re.search(statement, text(path)))


def launchers(path: str) -> list[str]:
    """The files beside or above one that come to import it, the outermost first."""
    folders = [os.path.dirname(path), os.path.dirname(os.path.dirname(path))]
    patterns = (os.path.join(glob.escape(folder), "*.py") for folder in folders)
    names = (name for pattern in patterns for name in sorted(glob.glob(pattern))[:_MOST_READ])
    near = [each for each in names if "test" not in os.path.basename(each)]
    # From the folder above, it is a part of a package.
    package = os.path.basename(folders[0])
    near = [each for each in near if os.path.dirname(each) == folders[0] or package in text(each)]
    found = [path]
    for module in found:
        found += [each for each in near if each not in found and imports(each, module)]
    return sorted(found[1:], key=lambda each: any(imports(f, each) for f in found))[:_MOST_TRIED]


def functions(path: str) -> Iterator[Start]:
    """Those of a loaded file that may be its game: they take nothing, and no other calls them."""
    own = [each for each in source.functions if each.file == path and each.title == each.name]
    for each in reversed(own):
        is_plain = len(each.parameters) == len(each.node.args.defaults)
        is_outermost = each.users <= {None} and not source.function_of(each.node)
        if is_plain and is_outermost and each.names & _WAITS:
            yield Start(path, each.name)

"""Whether some functions ever run, which tells a program's levels apart."""

from __future__ import annotations

import ast
import contextlib
import sys
from collections.abc import Iterator
from types import FrameType

from .. import source


@contextlib.contextmanager
def idle(functions: list[ast.AST]) -> Iterator[list[str]]:
    """Yields their names. The list is emptied as soon as any of them runs."""
    wanted = {(source.namespace(each)["__file__"], source.name_of(each)) for each in functions}
    left = sorted(name for _, name in wanted)
    for each in functions:
        # A cache would answer in its place.
        getattr(source.namespace(each).get(source.name_of(each)), "cache_clear", list)()

    def watch(frame: FrameType, *_: object) -> None:
        if (frame.f_code.co_filename, frame.f_code.co_name) in wanted:
            left.clear()
            sys.setprofile(None)

    sys.setprofile(watch if wanted else None)
    try:
        yield left
    finally:
        sys.setprofile(None)

"""The entry tests that the exercise's course sets for a strip bot. They change no verdict."""

from __future__ import annotations

from collections.abc import Callable

from .answer import Answer, Fault, Kind
from .stop import Stop

Ask = Callable[[str], Answer]


def _moves(ask: Ask, *boards: str) -> str | None:
    return next((fault.detail for cells in boards for fault in ask(cells).faults.values()), None)


def _is_an_error(fault: Fault) -> bool:
    """Running out of stack is no way to refuse a board, and nor is leaving the program."""
    return fault.kind is Kind.CRASH and not isinstance(
        fault.error, (Stop, SystemExit, RecursionError)
    )


def _raises(ask: Ask, cells: str) -> str | None:
    return next((f.detail for f in ask(cells).faults.values() if not _is_an_error(f)), None)


def run(ask: Ask, marks: set[object]) -> dict[str, str | None]:
    """Each test's name, and why it failed. `marks` holds those that the bot can write."""
    full, only = "xo" * 10, f"it plays only {' and '.join(sorted(map(str, marks)))}"
    return {
        **{f"moves on {size} empty cells": _moves(ask, "-" * size) for size in (5, 20, 100)},
        "plays x or o as asked": None if marks == {"x", "o"} else only,
        "finds the only free cell": _moves(
            ask, *(full[:i] + "-" + full[i + 1 :] for i in (0, 10, 19))
        ),
        "raises an error on a full board": _raises(ask, full),
        "raises an error on no cells": _raises(ask, ""),
    }

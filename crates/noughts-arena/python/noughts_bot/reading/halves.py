"""A board that is kept as two halves: each side has its own list of cells, or its own flags."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable

from . import forms, names, options
from .evidence import Evidence
from .forms import Form
from .options import Option
from .places import Place


def side_of(name: str) -> str | None:
    """Whose half a name says that it is: own, opponent's, or that of the mark x or o."""
    if name in names.OWN:
        return "own"
    if name in names.CROSS or name in names.NOUGHT:
        return "x" if name in names.CROSS else "o"
    return "opponent's" if name in names.HUMAN or name in names.PLAYER else None


def are_halves(held: Iterable[str]) -> bool:
    return sorted(filter(None, map(side_of, held))) in (["o", "x"], ["opponent's", "own"])


def is_flags(form: Form | None) -> bool:
    return bool(form and form.blanks == [0] * len(form.blanks))


def flags(name: str, form: Form, place: Place | None = None) -> Option:
    return options.board(dataclasses.replace(form, only=side_of(name)), place)


def for_parameter(name: str, known: Evidence) -> list[Option]:
    own = list(filter(is_flags, known.loaded.forms(known.board)))
    usual = [form for form in forms.common(known.board, [0]) if is_flags(form)][:3]
    lists = [options.cells(side_of(name) or "", words) for words in known.cell_words()[:3]]
    return [*(flags(name, form) for form in own or usual), *lists]

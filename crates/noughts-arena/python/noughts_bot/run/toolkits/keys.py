"""curses and msvcrt, through which a program in a terminal reads single keys."""

from collections.abc import Callable
from typing import Any

from .. import desk
from .decoy import Decoy

ARROWS = {"Down": 258, "Up": 259, "Left": 260, "Right": 261}
_CODES = {**ARROWS, "Enter": 10}

_pressed: list[str] = []
desk.resets.append(_pressed.clear)


def _code(*_: object) -> int:
    if not _pressed:
        _pressed.extend(desk.person.act(desk.Device.KEYS).value)
    key = _pressed.pop(0)
    return _CODES.get(key) or ord(key)


def _character() -> str:
    return chr(_code()).replace("\n", "\r")


class _Window(Decoy):
    def getmaxyx(self) -> tuple[int, int]:
        return 40, 120

    getch, getkey, getstr = map(staticmethod, (_code, desk.refuse, desk.refuse))


def _wrapper(main: Callable[..., object], *given: object, **named: object) -> object:
    return main(_Window(), *given, **named)


MODULES: dict[str, dict[str, Any]] = {
    "curses": {
        **{f"KEY_{name.upper()}": code for name, code in ARROWS.items()},
        **{"KEY_ENTER": 343, "LINES": 40, "COLS": 120},
        **{"wrapper": _wrapper, "initscr": _Window, "newwin": _Window},
    },
    "msvcrt": {
        **dict.fromkeys(("getch", "getche"), lambda: _character().encode()),
        **dict.fromkeys(("getwch", "getwche"), _character),
    },
}

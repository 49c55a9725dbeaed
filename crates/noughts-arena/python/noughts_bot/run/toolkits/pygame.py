"""pygame's shapes, events, mouse and clock. Nothing is drawn, but we keep where things are.

A program that has asked for events some times in a row, and got none, is waiting for the person.
"""

from __future__ import annotations

import collections
import os
import string
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from .. import desk
from ..stop import Stop, Why
from .decoy import Decoy

Point = tuple[int, int]

#: The middles of what the program has drawn or tested on its display, with any text there.
spots: dict[Point, str] = {}
desk.resets.append(spots.clear)


def numbers(values: Any) -> list[int]:
    found: list[int] = []
    for each in values:
        found += numbers(each) if isinstance(each, (tuple, list, Rect)) else (int(each),)
    return found


class _Real(Decoy):
    """Only what it lacks of the real thing is a guess."""

    __bool__ = staticmethod(lambda: True)


def _part(*places: tuple[int, int]) -> Any:
    """An attribute of a rectangle's: for each axis, how many halves of the side it lies at."""

    def get(rect: Rect) -> Any:
        found = [rect.box[axis] + rect.box[axis | 2] * halves // 2 for axis, halves in places]
        return (*found,) if len(found) > 1 else found[0]

    def put(rect: Rect, value: Any) -> None:
        for (axis, halves), number in zip(places, numbers([value])):
            rect.box[axis] = number - rect.box[axis | 2] * halves // 2

    return property(get, put)


class Rect(_Real):
    left, centerx, right = (_part((0, halves)) for halves in range(3))
    top, centery, bottom = (_part((1, halves)) for halves in range(3))
    topleft, midtop, topright = (_part((0, halves), (1, 0)) for halves in range(3))
    midleft, center, midright = (_part((0, halves), (1, 1)) for halves in range(3))
    bottomleft, midbottom, bottomright = (_part((0, halves), (1, 2)) for halves in range(3))
    width, height, size = _part((2, 0)), _part((3, 0)), _part((2, 0), (3, 0))
    x, y, w, h = left, top, width, height

    def __init__(self, *given: Any) -> None:
        self.box = numbers(given)

    def __iter__(self) -> Iterator[int]:
        return iter(self.box)

    def __getitem__(self, at: Any) -> Any:  # type: ignore[override]
        return self.box[at]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Rect, tuple, list)) and self.box == numbers(other)

    def collidepoint(self, *point: Any) -> bool:
        spots.setdefault(self.center, "")
        x, y = numbers(point)
        return bool(self.left <= x < self.right and self.top <= y < self.bottom)

    def colliderect(self, *given: Any) -> bool:
        other = Rect(*given)
        across = self.x < other.right and other.x < self.right
        return bool(across and self.y < other.bottom and other.y < self.bottom)

    def move(self, *by: Any) -> Rect:
        x, y = numbers(by or (0, 0))
        return Rect(self.x + x, self.y + y, self.size)

    def inflate(self, *by: Any) -> Rect:
        x, y = numbers(by)
        return Rect(self.x - int(x / 2), self.y - int(y / 2), self.w + x, self.h + y)

    copy = move


class Surface(_Real):
    def __init__(self, size: Any = (100, 100), *_: object, text: str = "", **__: object) -> None:
        self._size, self._text = (*numbers(size),), text
        self._is_display = False

    def get_size(self) -> tuple[int, ...]:
        return self._size

    def get_width(self) -> int:
        return self._size[0]

    def get_height(self) -> int:
        return self._size[1]

    def get_rect(self, **placing: Any) -> Rect:
        rect = Rect(0, 0, self._size)
        for name, value in placing.items():
            setattr(rect, name, value)
        return rect

    def copy(self, *_: object) -> Surface:
        return Surface(self._size, text=self._text)

    def blit(self, source: Any, dest: Any = (0, 0), *_: object, **__: object) -> Rect:
        source = source if isinstance(source, Surface) else Surface()
        rect = Rect((0, 0) if type(dest) is Decoy else numbers(dest)[:2], source._size)
        if self._is_display:
            self.fill(None, rect)
            spots[rect.center] = source._text or spots.get(rect.center, "")
        else:
            self._text = self._text or source._text
        return rect

    def fill(self, color: object, rect: Any = None, **_: object) -> None:
        if self._is_display and (rect is None or all(map(int.__ge__, Rect(rect).size, self._size))):
            spots.clear()

    convert = convert_alpha = copy


class Font(Decoy):
    def __init__(self, name: object = None, size: float = 20, *_: object, **__: object) -> None:
        self._height = int(size)

    def size(self, text: str) -> Point:
        return len(text) * self._height // 2, self._height

    def get_height(self) -> int:
        return self._height

    def render(self, text: object, *_: object, **__: object) -> Surface:
        return Surface(self.size(str(text)), text=str(text))

    get_linesize = get_height


_EVENTS = {
    **{"NOEVENT": 0, "QUIT": 256, "KEYDOWN": 768, "KEYUP": 769, "MOUSEMOTION": 1024},
    **{"MOUSEBUTTONDOWN": 1025, "MOUSEBUTTONUP": 1026, "USEREVENT": 32866, "VIDEORESIZE": 32769},
}
KEYS = {
    **{f"K_{key}": ord(key) for key in string.ascii_lowercase + string.digits},
    **{"K_BACKSPACE": 8, "K_RETURN": 13, "K_ESCAPE": 27, "K_SPACE": 32},
    **{f"K_{key}": 1073741903 + at for at, key in enumerate(("RIGHT", "LEFT", "DOWN", "UP"))},
    **{f"K_KP{digit}": 1073741912 + digit for digit in range(1, 10)},
}
#: The milliseconds that the person lets pass before doing anything, however many frames those are.
_PATIENCE = 3000
#: How many empty frames the program gets before the person acts.
_IDLE_FRAMES = 3


class _Screen:
    def __init__(self) -> None:
        self.display: Surface | None = None
        self.mouse: Point = (0, 0)
        self.is_pressed = False
        self.key = 0
        #: The empty frames since the person last did anything, here or at the keyboard.
        self.idle = self.acts = 0
        #: The events of the person's action, which come a frame apart, and the program's own.
        self.coming: list[SimpleNamespace] = []
        self.posted: list[SimpleNamespace] = []


screen = _Screen()
desk.resets.append(lambda: vars(screen).update(vars(_Screen())))


def _event(kind: Any, fields: Any = None, **more: object) -> SimpleNamespace:
    return SimpleNamespace(type=_EVENTS.get(kind, kind), **(fields or {}), **more)


def _events_of(value: Any) -> list[SimpleNamespace]:
    """For a key's name, or a point."""
    if isinstance(value, str):
        text = chr(KEYS[value]) if KEYS[value] < 128 else ""
        return [_event(kind, key=KEYS[value], unicode=text, mod=0) for kind in ("KEYDOWN", "KEYUP")]
    clicks = (_event(kind, pos=value, button=1) for kind in ("MOUSEBUTTONDOWN", "MOUSEBUTTONUP"))
    return [_event("MOUSEMOTION", pos=value, rel=(0, 0), buttons=(0, 0, 0)), *clicks]


def _get(*_: object, **__: object) -> list[SimpleNamespace]:
    if screen.acts != desk.person.acts:
        screen.acts, screen.idle = desk.person.acts, 0
    if not screen.coming and screen.idle >= _IDLE_FRAMES:
        screen.coming = _events_of(desk.person.act(desk.Device.SCREEN).value)
    if not screen.coming:
        screen.idle += 1
        screen.mouse = screen.mouse if screen.idle < _IDLE_FRAMES else (0, 0)
        desk.let_time_pass(_PATIENCE / _IDLE_FRAMES)
        # A hand on the mouse is never still, and some programs do nothing without an event.
        screen.posted += _events_of(screen.mouse)[:1]
    events, screen.posted = [*screen.posted, *screen.coming[:1]], []
    for event in screen.coming[:1]:
        del screen.coming[0]
        screen.mouse = getattr(event, "pos", screen.mouse)
        screen.is_pressed = event.type == _EVENTS["MOUSEBUTTONDOWN"]
        screen.key = event.key if event.type == _EVENTS["KEYDOWN"] else 0
    return events


def _next(*_: object) -> SimpleNamespace:
    first, *screen.posted = _get()
    return first


def _set_mode(size: Any = (0, 0), *_: object, **__: object) -> Surface:
    screen.display = Surface(size if any(numbers(size)) else (1920, 1080))
    screen.display._is_display = True
    return screen.display


def _draw_rect(surface: object, color: object, rect: Any, *_: object, **__: object) -> Rect:
    drawn = Rect(rect)
    spots.setdefault(drawn.center, "")
    return drawn


def _scale(surface: Any, size: Any, *_: object) -> Surface:
    return Surface(size, text=surface._text if isinstance(surface, Surface) else "")


def _quit() -> None:
    """A program goes on from here only to fail, since its window is gone."""
    if screen.display:
        raise Stop(Why.EXIT)


class _Clock(Decoy):
    def tick(self, *_: object) -> int:
        return _PATIENCE // _IDLE_FRAMES


_LOCALS = {**_EVENTS, **KEYS, "Rect": Rect, "BUTTON_LEFT": 1}
MODULES: dict[str, dict[str, Any]] = {
    "pygame": {**_LOCALS, "Surface": Surface, "quit": _quit},
    "pygame.locals": _LOCALS,
    "pygame.rect": {"Rect": Rect},
    "pygame.event": {
        **{"get": _get, "pump": _get, "poll": _next, "wait": _next, "Event": _event},
        "post": lambda event: screen.posted.append(event),
    },
    "pygame.mouse": {
        "get_pos": lambda: screen.mouse,
        "get_pressed": lambda *_, **__: (screen.is_pressed, False, False),
    },
    "pygame.key": {"get_pressed": lambda: collections.defaultdict(bool, {screen.key: True})},
    "pygame.time": {
        **{"get_ticks": lambda: desk.milliseconds, "Clock": _Clock},
        **dict.fromkeys(("wait", "delay"), lambda milliseconds: desk.sleep(milliseconds / 1000)),
    },
    "pygame.display": {
        **{"set_mode": _set_mode, "get_surface": lambda: screen.display},
        "Info": lambda: SimpleNamespace(current_w=1920, current_h=1080),
    },
    "pygame.draw": {"rect": _draw_rect},
    "pygame.font": {"Font": Font, "SysFont": Font},
    "pygame.image": {"load": lambda path, *_: Surface(text=os.path.basename(str(path)))},
    "pygame.transform": {"scale": _scale, "smoothscale": _scale},
}

"""What a person may click or press in a window of tkinter's or pygame's."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from ..run import Action, Device, source
from ..run.desk import Actions
from ..run.toolkits import pygame, tk
from ..run.toolkits.pygame import Point, spots
from ..run.toolkits.tk_widgets import Canvas, Checkbutton, Entry, Radiobutton

_FEWEST_CELLS = 8
#: A drawn board that lies anywhere is sought among this many points each way.
_FINE = 9
_MOST_SPOTS = 14


def _points(width: int, height: int, count: int) -> list[Point]:
    halves = itertools.product(range(1, 2 * count, 2), repeat=2)
    return [(width * x // (2 * count), height * y // (2 * count)) for y, x in halves]


def _grids(width: int, height: int, shapes: list[Point]) -> Iterator[list[Point]]:
    """Where the cells of a drawn board may be. `shapes` has the middles of what is drawn."""
    across, down = (Counter(point[axis] for point in shapes) for axis in (0, 1))
    lined_up = [(x, y) for x, y in shapes if across[x] > 2 and down[y] > 2]
    if len(lined_up) >= _FEWEST_CELLS:
        yield sorted(lined_up, key=lambda point: point[::-1])
    side = min(width, height)
    # A board that leaves room beside it has the size of its cells in the source.
    sizes = (each for each in source.index().constants if type(each) is int and 3 * each < side)
    squares = [(3 * size, 3 * size) for size in sorted(sizes)[::-1] if size and size % 50 == 0]
    for square in dict.fromkeys([(side, side), (width, height), *squares[:2]]):
        yield _points(*square, 3)
    fine = _points(width, height, _FINE)
    yield sorted(fine, key=lambda point: abs(point[0] - width / 2) + abs(point[1] - height / 2))


def _on_screen() -> tuple[list[Action], list[list[Action]]]:
    display = pygame.screen.display
    width, height = display.get_size() if display else (0, 0)
    # A button's text lies on its rectangle.
    labelled = sorted(spots.items(), key=lambda spot: not spot[1])[:_MOST_SPOTS]
    choices = [Action(Device.SCREEN, point, label=text) for point, text in labelled]
    keys = (key for key in pygame.KEYS if key in source.index().uses and key != "K_ESCAPE")
    choices += [Action(Device.SCREEN, key, label=key) for key in keys]
    choices.append(Action(Device.SCREEN, (width // 2, height // 2)))
    grids: list[Any] = [*_grids(width, height, [*spots])]
    if "KEYDOWN" in source.index().uses:
        grids += ([f"K_{pad}{digit}" for digit in range(1, 10)] for pad in ("", "KP"))
    return choices, [[Action(Device.SCREEN, each) for each in grid] for grid in grids]


def _drawn(number: int, widget: tk.Misc) -> tuple[list[Action], list[list[Action]]]:
    """The texts on a canvas, and where its cells may be."""
    middles = dict(sorted(widget.__tk__.drawn, key=lambda item: bool(item[1])))
    texts = [Action(Device.WINDOW, at, number, text) for at, text in middles.items() if text[1:]]
    grids = _grids(tk.Misc.winfo_width(widget), tk.Misc.winfo_height(widget), [*middles])
    return texts, [[Action(Device.WINDOW, point, number) for point in grid] for grid in grids]


def _in_window() -> tuple[list[Action], list[list[Action]]]:
    choices, drawn = list[Action](), list[list[Action]]()
    blank: dict[object, list[Action]] = defaultdict(list)
    for number, widget in enumerate(tk.things):
        if not isinstance(widget, tk.Misc) or not tk.Misc.winfo_ismapped(widget):
            continue
        text, handlers = str(tk.Misc.cget(widget, "text")).strip(), tk.click_handlers(widget)
        click = Action(Device.WINDOW, None, number, text)
        if isinstance(widget, Entry):
            choices += (click._replace(value=v, label=str(v)) for v in widget.__offers__())
        elif isinstance(widget, (Radiobutton, Checkbutton)):
            choices.append(click)
        elif isinstance(widget, (Canvas, tk.Window)) and handlers:
            texts, grids = _drawn(number, widget)
            choices, drawn = choices + texts, drawn + grids
            blank[type(widget)].append(click._replace(value=(30, 30)))
        elif handlers and len(text) <= 1:
            blank[type(widget), widget.master].append(click)
        elif handlers:
            choices.append(click)
    # Buttons with a picture or a mark have little text too. The cells usually share their frame.
    board = max(blank.values(), key=len, default=[])
    board = board if len(board) >= _FEWEST_CELLS else [n for each in blank.values() for n in each]
    board = board if len(board) >= _FEWEST_CELLS else []
    rest = (each for group in blank.values() for each in group if each not in board)
    choices += [each._replace(picture=number) for number, each in enumerate(rest)]
    return choices, [board] if board else drawn


def offers(device: Device) -> tuple[Actions, tuple[list[Actions], ...]]:
    """What there is to pick, and each set of clicks that may be the cells."""
    look = {Device.SCREEN: _on_screen, Device.WINDOW: _in_window}.get(device)
    choices, grids = look() if look else ([], [])
    return (*dict.fromkeys(choices),), tuple([(click,) for click in grid] for grid in grids)


def perform(action: Action) -> bool:
    """Returns False if there is no such widget to click."""
    widget = tk.things[action.widget] if action.widget < len(tk.things) else None
    if not isinstance(widget, tk.Misc) or not tk.Misc.winfo_ismapped(widget):
        return False
    for number, each in enumerate(tk.things):
        # The person fills in a name wherever there is room for one.
        if isinstance(each, Entry) and not each.__offers__() and not Entry.get(each):
            Entry.insert(each, 0, f"Ann{number}")
    if isinstance(widget, Entry):
        widget.__pick__(action.value)
    else:
        widget.__click__(*(action.value or (1, 1)))
    return True

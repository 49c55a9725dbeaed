"""What all of tkinter's widgets share: options, bindings, timers, the main loop and variables.

A stand-in has the attributes of the real thing and no others. Methods that only change how a window
looks do nothing.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from .. import desk
from .decoy import Decoy

Handler = Callable[..., Any]

#: The events of a click, in order, each in all its spellings.
_CLICK = (
    ("<Button-1>", "<1>", "<ButtonPress-1>", "<Button>", "<ButtonPress>"),
    ("<ButtonRelease-1>", "<ButtonRelease>"),
)
_USUAL_SIDE = 300
_ALIASES = {"background": "bg", "foreground": "fg", "borderwidth": "bd"}
_DEFAULTS = {"text": "", "state": "normal", "width": 0, "height": 0}


class TclError(Exception):
    pass


class Held:
    """What we keep of a widget or a variable, out of the way of a subclass's own attributes."""

    def __init__(self) -> None:
        self.options: dict[str, Any] = {}
        self.bindings: dict[str, list[Handler]] = {}
        self.parent: Misc | None = None
        self.exists = True
        #: Its options for `grid`, `pack` or `place`. None while it is not shown.
        self.layout: dict[str, Any] | None = None
        #: The middle and the text of each item on a canvas.
        self.drawn: list[tuple[tuple[int, int], str]] = []


class Thing:
    __tk__: Held
    #: Methods of the real class that do nothing here, and the beginnings of such methods' names.
    _idle: tuple[str, ...] = ()

    def __new__(cls, *_: object, **__: object) -> Any:
        thing = super().__new__(cls)
        thing.__tk__ = Held()
        things.append(thing)
        return thing

    def __getattr__(self, name: str) -> Any:
        known = (each for kind in type(self).__mro__ for each in vars(kind).get("_idle", ()))
        if any(name == each or (each.endswith("_") and name.startswith(each)) for each in known):
            return Decoy()
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")


#: All that the program has made, in order.
things: list[Thing] = []
_quits: list[bool] = []
desk.resets += [things.clear, _quits.clear]
#: Does at a window what the person does next.
attend: Callable[[], None] = desk.refuse


class Variable(Thing):
    _idle = ("trace_",)
    _default: Any = ""

    def __init__(self, master: object = None, value: object = None, name: object = None) -> None:
        self.__tk__.options["value"] = self._default if value is None else value

    def get(self) -> Any:
        value, kind = self.__tk__.options["value"], type(self._default)
        try:
            return kind(float(value) if kind in (int, bool) and isinstance(value, str) else value)
        except ValueError as error:
            raise TclError(error) from None

    def set(self, value: object) -> None:
        self.__tk__.options["value"] = value
        self.__tk__.options["writes"] = self.__tk__.options.get("writes", 0) + 1
        for callback in reversed(self.__tk__.bindings.get("write", [])):
            desk.handle(functools.partial(callback, "PY_VAR", "", "write"))

    def trace_add(self, mode: Any, callback: Handler) -> str:
        if "w" in mode or "write" in mode:
            self.__tk__.bindings.setdefault("write", []).append(callback)
        return "trace"

    trace = trace_variable = trace_add


def widgets() -> list[Misc]:
    return [each for each in things if isinstance(each, Misc) and each.__tk__.exists]


def wait_until(is_done: Callable[[], object]) -> None:
    """Runs the windows until that is so, or they are all closed."""
    desk.let_time_pass()
    while not is_done() and any(each.__tk__.parent is None for each in widgets()):
        attend()
        desk.let_time_pass()


def mainloop(*_: object, **__: object) -> None:
    wait_until(lambda: _quits and _quits.pop())


def click_handlers(widget: Misc) -> list[Handler]:
    held = widget.__tk__
    bound = (each for event in _CLICK for name in event for each in held.bindings.get(name, ()))
    return [*filter(callable, [held.options.get("command"), *bound])]


class Misc(Thing):
    _idle: tuple[str, ...] = (
        *("winfo_", "grid_", "pack_", "place_", "focus_", "grab_", "option_", "clipboard_", "tk_"),
        *("selection_", "event_", "anchor", "bbox", "bell", "bind_", "bindtags", "focus"),
        *("columnconfigure", "rowconfigure", "lift", "lower", "tkraise", "propagate", "register"),
        *("size", "unbind", "wait_visibility", "update_idletasks", "tk", "nametowidget", "keys"),
    )

    def __init__(self, master: Any = None, cnf: Any = None, *_: object, **options: Any) -> None:
        roots = (each for each in widgets() if each.__tk__.parent is None and each is not self)
        self.master = self.__tk__.parent = master or next(roots, None) or Tk()
        Misc.configure(self, cnf, **options)

    def cget(self, key: str) -> Any:
        options, key = self.__tk__.options, _ALIASES.get(key, key)
        if key == "text" and isinstance(options.get("textvariable"), Variable):
            return options["textvariable"].get()
        return options.get(key, _DEFAULTS.get(key, ""))

    def configure(self, cnf: Any = None, **options: Any) -> Any:
        if isinstance(cnf, str):
            return cnf, cnf, cnf.title(), "", Misc.cget(self, cnf)
        given = {**(cnf or {}), **options}.items()
        self.__tk__.options.update((_ALIASES.get(k, k), v) for k, v in given if v is not None)
        return None

    def __setitem__(self, key: str, value: object) -> None:
        self.configure(**{key: value})

    def _show(self, cnf: Any = None, **layout: Any) -> None:
        self.__tk__.layout = {**(cnf or {}), **layout}

    def _hide(self) -> None:
        self.__tk__.layout = None

    def grid_info(self) -> dict[str, Any]:
        return {"row": 0, "column": 0, **(self.__tk__.layout or {})}

    def grid_slaves(self, row: int | None = None, column: int | None = None) -> list[Misc]:
        shown = (each for each in Misc.winfo_children(self) if each.__tk__.layout is not None)
        cells = [(each, Misc.grid_info(each)) for each in shown][::-1]
        return [w for w, at in cells if row in (None, at["row"]) and column in (None, at["column"])]

    def winfo_children(self) -> list[Misc]:
        return [each for each in widgets() if each.__tk__.parent is self]

    def winfo_exists(self) -> int:
        return int(self.__tk__.exists)

    def winfo_ismapped(self) -> int:
        held = self.__tk__
        is_window = isinstance(self, Window) or held.parent is None
        is_placed = held.exists and held.layout is not None
        return int(is_placed and (is_window or Misc.winfo_ismapped(held.parent or self)))

    def winfo_toplevel(self) -> Misc:
        parent = self.__tk__.parent
        return self if isinstance(self, Window) or not parent else Misc.winfo_toplevel(parent)

    def _side(self, name: str) -> int:
        side = self.__tk__.options.get(name)
        return int(side) if isinstance(side, (int, float)) and side > 30 else _USUAL_SIDE

    def winfo_width(self) -> int:
        return Misc._side(self, "width")

    def winfo_height(self) -> int:
        return Misc._side(self, "height")

    def destroy(self) -> None:
        self.__tk__.exists = False
        for child in Misc.winfo_children(self):
            Misc.destroy(child)

    def quit(self) -> None:
        _quits[:] = [True]

    def update(self) -> None:
        desk.let_time_pass(0)

    def after(self, ms: Any, func: Handler | None = None, *args: object) -> str | None:
        return f"after#{desk.later(ms, functools.partial(func, *args))}" if func else None

    def after_idle(self, func: Handler, *args: object) -> str | None:
        return Misc.after(self, 0, func, *args)

    def after_cancel(self, id: str) -> None:
        desk.timers.pop(int(id.partition("#")[2]), None)

    def wait_window(self, window: Misc | None = None) -> None:
        wait_until(lambda: not (window or self).__tk__.exists)

    def wait_variable(self, name: Variable) -> None:
        writes = name.__tk__.options.get("writes")
        wait_until(lambda: name.__tk__.options.get("writes") != writes)

    def bind(self, sequence: str = "", func: Handler | None = None, add: object = None) -> None:
        bindings = self.__tk__.bindings
        bindings[sequence] = [*(bindings.get(sequence, []) if add else []), *filter(None, [func])]

    def event_generate(self, sequence: str, **fields: object) -> None:
        """A widget's events go on to its window."""
        event = SimpleNamespace(**{"widget": self, "x": 1, "y": 1, "num": 1, **fields})
        spellings = next((each for each in _CLICK if sequence in each), (sequence,))
        for each in dict.fromkeys((self, Misc.winfo_toplevel(self))):
            for handler in [h for name in spellings for h in each.__tk__.bindings.get(name, ())]:
                desk.handle(functools.partial(handler, event))

    def __click__(self, x: int, y: int) -> None:
        for event in _CLICK:
            Misc.event_generate(self, event[0], x=x, y=y)

    __getitem__ = cget
    config = configure
    grid = pack = place = grid_configure = pack_configure = place_configure = _show
    grid_forget = grid_remove = pack_forget = place_forget = forget = _hide
    pack_slaves = place_slaves = slaves = winfo_children
    winfo_viewable = winfo_ismapped
    winfo_reqwidth, winfo_reqheight = winfo_width, winfo_height
    mainloop = staticmethod(mainloop)
    winfo_screenwidth, winfo_screenheight = staticmethod(lambda: 1920), staticmethod(lambda: 1080)
    winfo_x = winfo_y = winfo_rootx = winfo_rooty = staticmethod(lambda: 0)


class Window(Misc):
    _idle = (
        *("wm_", "aspect", "attributes", "geometry", "iconbitmap", "iconify", "iconname", "title"),
        *("iconphoto", "maxsize", "minsize", "overrideredirect", "protocol", "resizable", "state"),
        *("transient", "client", "command", "frame", "group", "call", "eval"),
    )

    def __init__(self, *given: Any, **options: Any) -> None:
        Misc.__init__(self, *given, **options)
        self.__tk__.layout = {}

    withdraw, deiconify = Misc._hide, Misc._show


class Tk(Window):
    master = None

    def __init__(self, *_: object, **__: object) -> None:
        self.__tk__.layout = {}

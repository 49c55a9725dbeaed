"""Stand-ins for windows, drawing and sound, so that a graphical program loads with no display.

Widgets keep their options, as a program may keep its board in their texts. All else does nothing.
"""

from __future__ import annotations

import functools
import importlib.abc
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from .stop import Stop, Why

#: Never the real thing, even where it is installed.
PACKAGES = (
    *("tkinter", "customtkinter", "ttkbootstrap", "turtle", "pygame", "streamlit", "kivy"),
    *("PyQt5", "PyQt6", "PySide2", "PySide6", "PySimpleGUI", "easygui", "graphics", "PIL"),
    *("matplotlib", "IPython", "ipywidgets", "winsound", "playsound", "pyttsx3"),
    *("tkmacosx", "ttkthemes", "tkextrafont", "pygame_gui", "pygame_menu", "pygame_widgets"),
    *("pgzrun", "pyglet", "arcade", "kivymd", "wx", "flet", "guizero", "simplegui", "pymsgbox"),
    "p5",
)
#: These only decorate or clear text. They get a stand-in where they are missing.
OPTIONAL = (
    *("colorama", "termcolor", "pyfiglet", "art", "tabulate", "rich", "prettytable", "texttable"),
    *("replit", "tqdm", "pystyle"),
)

#: Calls that wait for the person.
WAITS = {
    *("mainloop", "wait_window", "wait_variable", "exitonclick", "getMouse", "exec", "exec_"),
    *("pygame.event.get", "pygame.event.wait", "pygame.event.poll", "turtle.done"),
    *("showinfo", "showwarning", "showerror", "askyesno", "askquestion", "askokcancel"),
    *("askstring", "askinteger", "askretrycancel", "textinput", "numinput"),
}
_CLICKS = ("<Button-1>", "<1>", "<Button>", "<ButtonPress-1>", "<ButtonRelease-1>", "<ButtonPress>")

widgets: list[Widget] = []
#: The ids of those with an option that the program both changes and reads.
read_back: set[int] = set()
#: What `after` has put off, with the milliseconds that it has yet to wait.
pending: list[list[Any]] = []
#: Answers a call that waits, given its name and its arguments. Without one, that call is stopped.
person: Callable[[str, list[Any]], object] | None = None
#: How often a made-up value has decided something, and a widget has changed or been read.
guesses = changes = reads = 0


def _wait(name: str, *arguments: object, **options: object) -> object:
    if person:
        return person(name, [*arguments, *options.values()])
    raise Stop(Why.WINDOW, "it waits for the person at its window")


def _guess(value: object) -> Callable[..., Any]:
    def answer(*_: object) -> object:
        global guesses
        guesses += 1
        return value

    return answer


class StandIn:
    """Any value that a library would have given."""

    _name = ""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _stand_in(f"{self._name}.{name}")

    def __call__(self, *_: object, **__: object) -> Any:
        return self

    def __iter__(self) -> Iterator[Any]:
        yield from _guess([self, self])()

    def __deepcopy__(self, _: object) -> StandIn:
        return self

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return (Widget,)

    __bool__ = _guess(True)
    __lt__ = __le__ = __gt__ = __ge__ = __contains__ = _guess(False)
    __int__ = __index__ = _guess(1)
    __float__ = _guess(1.0)
    __getitem__ = __enter__ = __neg__ = __or__ = __ror__ = __and__ = __call__
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __mod__ = __call__
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __call__

    def __setitem__(self, *_: object) -> None:
        return None

    __exit__ = __setitem__


class Namespace:
    """Streamlit's `session_state`, whose items are its attributes."""

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __setitem__(self, name: str, value: object) -> None:
        vars(self)[name] = value

    def __contains__(self, name: str) -> bool:
        return name in vars(self)

    def get(self, name: str, default: object = None) -> Any:
        return vars(self).get(name, default)


class Widget(StandIn):
    """A widget of any toolkit, or one of tkinter's variables."""

    _options: dict[str, Any]
    #: The options that the program has read, and those that it has changed since it was made.
    _read: set[str]
    _changed: set[str]
    #: What it was made with, its parent first.
    _arguments: tuple[Any, ...] = ()

    def __new__(cls, *_: object, **__: object) -> Any:
        widget = super().__new__(cls)
        vars(widget).update(_options={"text": "", "state": "normal"}, _read=set(), _changed=set())
        widgets.append(widget)
        return widget

    def __init__(self, *arguments: object, **options: object) -> None:
        self._options.update(options)
        vars(self)["_arguments"] = arguments or (options.get("master"),)
        if isinstance(self._arguments[0], Widget):
            vars(self).setdefault("master", self._arguments[0])
        if arguments and isinstance(arguments[0], str):
            self._options["text"] = arguments[0]

    def __getitem__(self, option: str) -> Any:  # type: ignore[override]
        global reads
        reads += 1
        self._read.add(option)
        if option in self._changed:
            read_back.add(id(self))
        if option == "text" and "textvariable" in self._options:
            return self._options["textvariable"].get()
        return self._options.get(option, "")

    def __setitem__(self, option: str, value: object) -> None:  # type: ignore[override]
        global changes
        if option == "text" and "textvariable" in self._options:
            self._options["textvariable"].set(value)
        elif self._options.get(option) != value:
            self._options[option] = value
            self._changed.add(option)
            if option in self._read:
                read_back.add(id(self))
            changes += 1

    def configure(self, *named: dict[str, object], **options: object) -> None:
        for each in (*named, options):
            for option, value in each.items():
                self[option] = value

    def get(self, *_: object) -> Any:
        return self["value" if "value" in self._options else "text"]

    def set(self, value: object, *_: object) -> None:
        self["value"] = value

    def text(self) -> Any:
        return self["text"]

    def setText(self, text: str) -> None:
        self["text"] = text

    def after(self, delay: int, call: Callable[..., object] | None = None, *given: object) -> Any:
        pending.extend([[delay, functools.partial(call, *given)]] if call else [])
        return pending[-1][1] if call else None

    def after_cancel(self, call: object) -> None:
        pending[:] = [each for each in pending if each[1] is not call]

    def bind(self, event: object = None, handler: object = None, *_: object, **__: object) -> None:
        if event in _CLICKS:
            self._options["on click"] = handler

    def unbind(self, event: object = None, *_: object, **__: object) -> None:
        self.bind(event)

    def add_command(self, label: str = "", **options: object) -> None:
        Widget(self, text=label, **options)

    def mainloop(self, *_: object) -> None:
        _wait("mainloop", self)

    def destroy(self) -> None:
        self._options["destroyed"] = True
        for child in Widget.winfo_children(self):
            Widget.destroy(child)

    def winfo_children(self) -> list[Widget]:
        children = (each for each in widgets if each._arguments and each._arguments[0] is self)
        return [each for each in children if "destroyed" not in each._options]

    add_radiobutton = add_command
    cget = __getitem__
    config = configure
    __bool__ = lambda _: True  # noqa: E731


def forget() -> None:
    """Forgets which options have been read and changed."""
    read_back.clear()
    for widget in widgets:
        widget._read.clear()
        widget._changed.clear()


def _variable(default: object) -> type:
    def start(self: Widget, _master: object = None, value: object = default, **_: object) -> None:
        self._options["value"] = value

    return type("Variable", (Widget,), {"__init__": start})


_VARIABLES = {"StringVar": "", "IntVar": 0, "DoubleVar": 0.0, "BooleanVar": False}
_TRUTHS = {"TRUE": 1, "YES": 1, "ON": 1, "FALSE": 0, "NO": 0, "OFF": 0}
_TK = ("tkinter", "customtkinter", "ttkbootstrap", "tkmacosx", "ttkthemes")
_TOOLKITS = (*_TK, "kivy", "PyQt", "PySide", "ipywidgets")


@functools.cache
def _stand_in(full: str) -> Any:
    module, _, name = full.rpartition(".")
    if full in WAITS or name in WAITS:
        return functools.partial(_wait, name)
    if name == "session_state":
        return Namespace()
    if name in _VARIABLES:
        return _variable(_VARIABLES[name])
    if module.startswith(_TK) and name.isupper():
        return _TRUTHS.get(name, name.lower())
    if name.endswith("Error") or name == "error":
        return type(name, (Exception,), {})
    if module.startswith(_TOOLKITS) and name[0].isupper() and not name.startswith(("Qt", "QApp")):
        return _WidgetClass(name, (Widget,), {})
    if module.startswith("colorama.") and name.isupper():
        return ""
    if full == "termcolor.colored" or (name == "tqdm" and module.startswith("tqdm")):
        return lambda shown=None, *_, **__: StandIn() if shown is None else shown
    if full == "tqdm.trange":
        return lambda *bounds, **_: range(*bounds)
    made = StandIn()
    made._name = full
    return made


class _WidgetClass(type):
    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return _stand_in(f".{name}")


class _Module(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return _wanted_names(sys._getframe(1).f_globals)
        if name.startswith("__"):
            raise AttributeError(name)
        return _stand_in(f"{self.__name__}.{name}")


def _wanted_names(space: dict[str, Any]) -> list[str]:
    """For `import *`: the names that the importing file uses and does not define."""
    return [name for name in space.get("__undefined__", ()) if name not in space]


class _Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, packages: tuple[str, ...]) -> None:
        self._packages = packages

    def find_spec(self, fullname: str, *_: object, **__: object) -> ModuleSpec | None:
        is_ours = fullname.split(".")[0] in self._packages
        return ModuleSpec(fullname, self, is_package=True) if is_ours else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        return None


def install() -> None:
    sys.meta_path[:] = [_Finder(PACKAGES), *sys.meta_path, _Finder(OPTIONAL)]

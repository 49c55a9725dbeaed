"""The widgets, dialogs and modules of tkinter, and of the packages that restyle it."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

from .. import desk
from . import tk
from .decoy import Decoy
from .pygame import numbers
from .tk import Misc, Variable

_TEXT = "tag_ mark_ edit_ image_ window_ search curselection itemconfig"
_SCROLLING = ("xview", "yview", "xview_", "yview_", "scan_", "see", "index", "select_", "icursor")


class Button(Misc):
    _idle: tuple[str, ...] = ("flash",)

    def invoke(self) -> Any:
        options = self.__tk__.options
        if Misc.cget(self, "state") == "disabled":
            return None
        self.__choose__()
        return options["command"]() if callable(options.get("command")) else None

    def __choose__(self) -> None:
        pass

    def __click__(self, x: int, y: int) -> None:
        Misc.__click__(self, x, y)
        desk.handle(lambda: Button.invoke(self))


class Radiobutton(Button):
    _idle = ("deselect",)

    def __choose__(self) -> None:
        if isinstance(variable := Misc.cget(self, "variable"), Variable):
            variable.set(Misc.cget(self, "value"))

    select = __choose__


class Checkbutton(Button):
    _idle = ("select", "deselect", "toggle")

    def __choose__(self) -> None:
        options = {"onvalue": 1, "offvalue": 0, **self.__tk__.options}
        if isinstance(variable := options.get("variable"), Variable):
            variable.set(options["offvalue" if variable.get() == options["onvalue"] else "onvalue"])


class Entry(Misc):
    """Also the base of all that holds one value which the person can set."""

    _idle: tuple[str, ...] = _SCROLLING

    def __variable__(self) -> Variable:
        options = self.__tk__.options
        given = options.get("textvariable") or options.get("variable")
        return given if isinstance(given, Variable) else options.setdefault("variable", Variable())

    def __offers__(self) -> list[Any]:
        return [*self.__tk__.options.get("values", ())]

    def __pick__(self, value: object) -> None:
        self.__variable__().set(value)
        Misc.event_generate(self, "<<ComboboxSelected>>")
        if callable(command := Misc.cget(self, "command")):
            desk.handle(lambda: command(value))

    def _index(self, index: object) -> int:
        return index if isinstance(index, int) else len(Entry.get(self)) * (index != "1.0")

    def get(self, *_: object) -> Any:
        return str(self.__variable__().__tk__.options["value"])

    def insert(self, index: object, string: object, *_: object) -> None:
        text, at = Entry.get(self), self._index(index)
        self.__variable__().set(f"{text[:at]}{string}{text[at:]}")

    def delete(self, first: object, last: object = None) -> None:
        text, at = Entry.get(self), self._index(first)
        self.__variable__().set(text[:at] + text[at + 1 if last is None else self._index(last) :])


class Combobox(Entry):
    def set(self, value: object) -> None:
        self.__variable__().set(value)

    def current(self, newindex: int | None = None) -> int:
        if newindex is not None:
            self.set(self.__offers__()[newindex])
        offers = [*map(str, self.__offers__())]
        return offers.index(self.get()) if self.get() in offers else -1


class OptionMenu(Combobox):
    def __init__(self, master: Misc, variable: Variable, *values: object, **options: Any) -> None:
        Misc.__init__(self, master, variable=variable, values=values, menu=Menu(master), **options)


class Scale(Combobox):
    def __offers__(self) -> list[Any]:
        options = self.__tk__.options
        return [options.get("from_", 0), options.get("to", 100)]

    def get(self, *_: object) -> Any:
        return int(float(Entry.get(self) or self.__offers__()[0]))


class Menu(Misc):
    """Each entry is a button that is always within reach."""

    _idle = ("add_", "insert_", "entryconfig", "entryconfigure", "post", "delete", "index")

    def _add(self, kind: type[Button], options: dict[str, Any]) -> None:
        kind(Misc.winfo_toplevel(self), text=options.get("label"), **options).pack()

    def add_command(self, **options: Any) -> None:
        self._add(Button, options)

    def add_radiobutton(self, **options: Any) -> None:
        self._add(Radiobutton, {"value": options.get("label"), **options})


class Canvas(Misc):
    """It keeps only where things are drawn. Whatever else is asked of its items is a guess."""

    _idle = (
        *(*_SCROLLING, "tag_", "addtag_", "find_", "dtag", "gettags", "coords", "move", "moveto"),
        *("scale", "itemcget", "itemconfig", "itemconfigure", "delete", "type"),
    )

    def _create(self, *points: Any, text: object = "", window: Any = None, **_: Any) -> int:
        flat, drawn = numbers(points), self.__tk__.drawn
        middle = sum(flat[::2]) * 2 // len(flat), sum(flat[1::2]) * 2 // len(flat)
        drawn.append((middle, str(text)))
        if isinstance(window, Misc):
            window.__tk__.layout = {}
        return len(drawn)

    create_arc = create_bitmap = create_image = create_line = create_oval = _create
    create_polygon = create_rectangle = create_text = create_window = _create
    canvasx = canvasy = staticmethod(float)


class PhotoImage(tk.Thing):
    _idle = ("blank", "put", "get", "write", "configure", "config", "cget", "transparency_")

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __repr__(self) -> str:
        return f"pyimage{tk.things.index(self)}" if self in tk.things else "pyimage"

    copy = subsample = zoom = staticmethod(lambda *_, **__: PhotoImage())
    width = height = staticmethod(lambda: 100)


_WORDS = """
    N S W E NW SW NE SE NS EW NSEW CENTER NONE X Y BOTH LEFT TOP RIGHT BOTTOM RAISED SUNKEN FLAT
    RIDGE GROOVE SOLID HORIZONTAL VERTICAL NUMERIC CHAR WORD BASELINE INSIDE OUTSIDE SEL END INSERT
    CURRENT ANCHOR ALL NORMAL DISABLED ACTIVE HIDDEN CASCADE CHECKBUTTON COMMAND RADIOBUTTON SINGLE
    SEPARATOR BROWSE MULTIPLE EXTENDED DOTBOX UNDERLINE PIESLICE CHORD ARC FIRST LAST BUTT ROUND
    PROJECTING BEVEL MITER MOVETO SCROLL UNITS PAGES
"""
_CONSTANTS: dict[str, object] = {
    **{word: word.lower() for word in _WORDS.split()},
    **dict.fromkeys(("NO", "FALSE", "OFF"), 0),
    **dict.fromkeys(("YES", "TRUE", "ON"), 1),
}


def _classes(base: type, names: str, idle: str = "") -> dict[str, type]:
    return {name: type(name, (base,), {"_idle": (*idle.split(),)}) for name in names.split()}


_DEFAULTS = {"StringVar": "", "IntVar": 0, "DoubleVar": 0.0, "BooleanVar": False}
_WIDGETS: dict[str, type] = {
    **_classes(Misc, "Frame Label LabelFrame Labelframe Message Menubutton Widget BaseWidget"),
    **_classes(Misc, "Scrollbar", "set get activate"),
    **_classes(Misc, "PanedWindow Panedwindow", "add"),
    **_classes(Button, "Button"),
    **_classes(Radiobutton, "Radiobutton"),
    **_classes(Checkbutton, "Checkbutton"),
    **_classes(Entry, "Entry"),
    **_classes(Scale, "Scale Spinbox"),
}
_TKINTER = {
    **_CONSTANTS,
    **{name: type(name, (Variable,), {"_default": each}) for name, each in _DEFAULTS.items()},
    **_WIDGETS,
    **_classes(tk.Window, "Toplevel"),
    **_classes(Entry, "Text Listbox", _TEXT),
    **_classes(PhotoImage, "PhotoImage BitmapImage Image"),
    **{each.__name__: each for each in (tk.Tk, Misc, Variable, tk.TclError, tk.mainloop)},
    **{each.__name__: each for each in (Canvas, Menu, OptionMenu)},
    **{"Event": SimpleNamespace, "TkVersion": 8.6, "Grid": Decoy(), "Pack": Decoy()},
}


_PLAIN_TTK = {
    **_WIDGETS,
    **_classes(Combobox, "Combobox"),
    **_classes(OptionMenu, "OptionMenu"),
    **_classes(Misc, "Separator Sizegrip Progressbar Notebook", "start stop step add select"),
    **_classes(Entry, "Treeview", "heading column item get_children selection"),
}
_TTK = {name: _classes(base, name, "state instate")[name] for name, base in _PLAIN_TTK.items()}


def _tell(*_: object, **__: object) -> str:
    desk.person.pause(desk.Device.WINDOW)
    return "ok"


def _agrees(title: str = "", message: str = "", **_: object) -> bool:
    return desk.ask(f"{title} {message} (yes/no)") == "yes"


def _ask(title: str = "", prompt: str = "", **_: object) -> str:
    return desk.ask(f"{title} {prompt}")


_DIALOGS = {
    **dict.fromkeys(("showinfo", "showwarning", "showerror"), _tell),
    **dict.fromkeys(("askyesno", "askokcancel", "askyesnocancel", "askretrycancel"), _agrees),
    **{word.upper(): word for word in ("yes", "no", "ok", "cancel", "info", "warning", "question")},
    "askquestion": lambda *given, **named: "yes" if _agrees(*given, **named) else "no",
}

MODULES: dict[str, dict[str, Any]] = {
    "tkinter": _TKINTER,
    "tkinter.constants": _CONSTANTS,
    "tkinter.ttk": {**_TTK, "Style": Decoy},
    "tkinter.messagebox": _DIALOGS,
    "tkinter.simpledialog": {"askstring": _ask, "askinteger": lambda *a, **k: int(_ask(*a, **k))},
    "tkinter.scrolledtext": _classes(Entry, "ScrolledText", _TEXT),
}
THEMED = {
    **_TKINTER,
    **_TTK,
    **{f"CTk{name}": each for name, each in _TKINTER.items() if isinstance(each, type)},
    **dict.fromkeys(("CTk", "Window", "ThemedTk"), tk.Tk),
    **dict.fromkeys(("CTkOptionMenu", "CTkComboBox", "CTkSegmentedButton"), Combobox),
    **dict.fromkeys(("CTkCheckBox", "CTkSwitch"), Checkbutton),
    **{"CTkRadioButton": Radiobutton, "CTkTextbox": _TKINTER["Text"]},
}

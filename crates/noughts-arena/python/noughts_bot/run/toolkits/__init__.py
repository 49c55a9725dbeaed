"""Stand-ins for windows, drawing and sound, so that no toolkit need be installed or show anything.

tkinter, pygame and curses can be played. The others only let a program load.
"""

from __future__ import annotations

import ast
import builtins
import functools
import importlib.abc
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from .. import source
from . import decoy, keys, pygame, tk_widgets

_TK = ("customtkinter", "ttkbootstrap", "tkmacosx", "ttkthemes")
#: Never the real thing, even where it is installed.
PACKAGES = (
    *("tkinter", *_TK, "pygame", "curses", "colorama", "turtle", "streamlit", "kivy", "kivymd"),
    *("PyQt5", "PyQt6", "PySide2", "PySide6", "PySimpleGUI", "easygui", "graphics", "PIL"),
    *("matplotlib", "IPython", "ipywidgets", "winsound", "playsound", "pyttsx3", "tkextrafont"),
    *("pygame_gui", "pygame_menu", "pygame_widgets", "pgzrun", "pyglet", "arcade", "wx", "flet"),
    *("guizero", "simplegui", "pymsgbox", "p5"),
)
#: These only decorate or clear text. They get a stand-in where they are missing.
OPTIONAL = (
    *("termcolor", "pyfiglet", "art", "tabulate", "rich", "prettytable", "texttable", "replit"),
    *("tqdm", "pystyle", "colored", "emoji"),
)

#: What each module holds. For any other name it has a decoy, unless it is one of tkinter's.
_CONTENTS: dict[str, dict[str, Any]] = {
    **tk_widgets.MODULES,
    **dict.fromkeys(_TK, tk_widgets.THEMED),
    "ttkbootstrap.constants": tk_widgets.MODULES["tkinter.constants"],
    **pygame.MODULES,
    **keys.MODULES,
    **decoy.MODULES,
}


@functools.cache
def _undefined(path: str) -> list[str]:
    """The names that a file can only have from an `import *`."""
    nodes = ast.walk(tree := source.trees.get(path, ast.Module([], [])))
    used = {each.id for each in nodes if isinstance(each, ast.Name) and not source.is_local(each)}
    return sorted(used.difference(source.bound(tree), source.index().definitions, vars(builtins)))


class _Module(ModuleType):
    def __getattr__(self, name: str) -> Any:
        is_whole = self.__name__ in tk_widgets.MODULES
        if name == "__all__" and not is_whole:
            # For `import *`: also the names that the importing file uses and does not define.
            space = sys._getframe(1).f_globals
            wanted = [each for each in _undefined(space.get("__source__")) if each not in space]
            return [*_CONTENTS.get(self.__name__, ()), *wanted]
        if name.startswith("__") or is_whole:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        full = f"{self.__name__}.{name}"
        return importlib.import_module(full) if full in _CONTENTS else decoy.named(full)


class _Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, packages: tuple[str, ...]) -> None:
        self._packages = packages

    def find_spec(self, fullname: str, *_: object, **__: object) -> ModuleSpec | None:
        is_ours = fullname.split(".")[0] in self._packages
        return ModuleSpec(fullname, self, is_package=True) if is_ours else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(_CONTENTS.get(module.__name__, {}))


def install() -> None:
    sys.meta_path[:] = [_Finder(PACKAGES), *sys.meta_path, _Finder((*OPTIONAL, "msvcrt"))]
    # On Windows the real one is built in, and other modules need it.
    if sys.platform == "win32":
        vars(importlib.import_module("msvcrt")).update(keys.MODULES["msvcrt"])

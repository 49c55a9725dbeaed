"""The temporary copy in which a program runs.

Each path on the disk has a mirror in the room, a folder that the arena makes and removes. The
program starts in the mirror of its own folder, and whatever it writes goes to a mirror. A file that
has no mirror yet is read where it lies.
"""

from __future__ import annotations

import builtins
import contextlib
import functools
import importlib
import io
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from typing import Any

#: A folder is copied whole only within these limits, and no larger file can be changed.
MOST_BYTES = 50_000_000
MOST_FILES = 2000

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_TOOLING = ("__pycache__", "node_modules", "site-packages")

room = ""
#: The mirrors that the program has written to since the last `restore`.
changed: set[str] = set()
_copied: set[str] = set()
_drives: dict[str, str] = {}
#: Set while our own code uses the functions that are redirected for the program.
_is_direct = False


def is_inside(path: str) -> bool:
    return (os.path.normcase(path) + os.sep).startswith(os.path.normcase(room) + os.sep)


def mirror(path: str) -> str:
    drive, rest = os.path.splitdrive(path)
    name = re.sub(r"\W", "", drive) or "_"
    _drives[name] = drive
    return os.path.normpath(os.path.join(room, name, rest.lstrip(os.sep)))


def _original(path: str) -> str | None:
    name, _, rest = path[len(room) + 1 :].partition(os.sep)
    return _drives[name] + os.sep + rest if name in _drives else None


@contextlib.contextmanager
def direct() -> Iterator[None]:
    """Within this, paths are taken as they are."""
    global _is_direct
    before, _is_direct = _is_direct, True
    try:
        yield
    finally:
        _is_direct = before


def _is_environment(folder: str) -> bool:
    return any(os.path.exists(os.path.join(folder, name)) for name in ("pyvenv.cfg", "conda-meta"))


def _worth_copying(folder: str) -> list[str]:
    """The files of a learner's own folder. A home, an environment or a large folder gives none."""
    home = os.path.realpath(os.path.expanduser("~"))
    if (home + os.sep).startswith(os.path.join(folder, "")) or _is_environment(folder):
        return []
    found, size = list[str](), 0
    for visits, (parent, folders, names) in enumerate(os.walk(folder)):
        own = (name for name in folders if not name.startswith(".") and name not in _TOOLING)
        inner = ((name, os.path.join(parent, name)) for name in own)
        folders[:] = [
            name for name, path in inner if not (_is_environment(path) or is_inside(path))
        ]
        paths = list(filter(os.path.isfile, (os.path.join(parent, name) for name in names)))
        found += paths
        size += sum(map(os.path.getsize, paths))
        if size > MOST_BYTES or len(found) + visits > MOST_FILES:
            return []
    return found


def _copy(original: str) -> None:
    os.makedirs(os.path.dirname(mirror(original)), exist_ok=True)
    # A file that we may not read is one that the program could not have read either.
    with contextlib.suppress(OSError):
        shutil.copyfile(original, mirror(original))


def _to_write(original: str) -> str:
    copy = mirror(original)
    if copy not in changed and not os.path.lexists(copy):
        if os.path.isfile(original) and os.path.getsize(original) > MOST_BYTES:
            # The fence refuses that.
            return original
        if os.path.isfile(original):
            _copy(original)
        elif os.path.isdir(original):
            os.makedirs(copy)
        elif os.path.isdir(os.path.dirname(original)):
            os.makedirs(os.path.dirname(copy), exist_ok=True)
    if not os.path.isdir(copy):
        changed.add(copy)
    return copy


def redirect(path: Any, *, writes: bool) -> Any:
    """The path that the program gets when it names `path`."""
    if _is_direct or not isinstance(path, (str, bytes, os.PathLike)):
        return path
    if os.fsdecode(path) in ("", os.devnull, ":memory:"):
        return path
    with direct():
        whole = os.path.realpath(os.fsdecode(path))
        original = _original(whole) if is_inside(whole) else whole
        if original is None:
            changed.update([whole] if writes and not os.path.isdir(whole) else [])
            return path
        if writes:
            copy = _to_write(original)
        else:
            copy = mirror(original)
            # A folder's mirror may hold only a part of it.
            is_there = os.path.lexists(copy) and (copy in _copied or not os.path.isdir(original))
            copy = copy if is_there or copy in changed else original
        return path if copy == whole else copy


def restore() -> None:
    """Undoes all that the program has written."""
    if not changed:
        return
    with direct():
        for path in changed:
            shutil.rmtree(path, ignore_errors=True)
            with contextlib.suppress(OSError):
                os.remove(path)
        for path in changed & _copied:
            _copy(_original(path) or path)
    changed.clear()


def _open(real: Callable[..., Any], file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
    return real(redirect(file, writes=bool({*mode} & {*"wax+"})), mode, *rest, **named)


def _os_open(real: Callable[..., Any], path: Any, flags: int, *rest: Any, **named: Any) -> Any:
    return real(redirect(path, writes=bool(flags & _WRITING)), flags, *rest, **named)


def _with_paths(
    real: Callable[..., Any], count: int, writes: bool, *given: Any, **named: Any
) -> Any:
    paths = [redirect(path, writes=writes) for path in given[:count]]
    return real(*paths, *given[count:], **named)


def _redirect_functions() -> None:
    vars(builtins)["open"] = vars(io)["open"] = functools.partial(_open, io.open)
    vars(os)["open"] = functools.partial(_os_open, os.open)
    for module, names, count, writes in (
        ("os", "stat lstat access listdir scandir", 1, False),
        ("os.path", "exists isfile isdir", 1, False),
        ("os", "remove unlink mkdir rmdir truncate chmod utime chdir", 1, True),
        ("os", "rename replace", 2, True),
        ("sqlite3", "connect", 1, True),
        ("dbm", "open", 1, True),
    ):
        with contextlib.suppress(ImportError):
            space = vars(importlib.import_module(module))
            for name in names.split():
                space[name] = functools.partial(_with_paths, space[name], count, writes)
    # These keep the functions that they find when they are imported.
    for name in ("pathlib", "shutil", "tempfile"):
        sys.modules.pop(name, None)


def move_in(new_room: str, folder: str) -> None:
    """Copies `folder` into the room, and makes the copy this process's current folder."""
    global room
    room = os.path.realpath(new_room)
    for path in _worth_copying(folder):
        _copy(path)
        _copied.update((mirror(path), mirror(os.path.dirname(path))))
    home, temporary = mirror(os.path.realpath(os.path.expanduser("~"))), os.path.join(room, "temp")
    for each in (mirror(folder), home, temporary):
        os.makedirs(each, exist_ok=True)
    os.environ.update(HOME=home, USERPROFILE=home, TMPDIR=temporary, TEMP=temporary, TMP=temporary)
    os.chdir(mirror(folder))
    _redirect_functions()

"""The temporary copy in which a program runs, and the fence that keeps it there.

Each path on the disk has a mirror in the room, a folder that the arena makes and removes. The
program starts in the mirror of its own folder, and whatever it writes goes to a mirror. A file that
has no mirror yet is read where it lies. The fence refuses any other write, a process and a
connection. That stops harm by mistake: code that is written to get out can.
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
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

from .stop import Stop, Why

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


def original_of(path: str) -> str | None:
    """None unless the path is a mirror."""
    name, _, rest = path[len(room) + 1 :].partition(os.sep)
    return _drives[name] + os.sep + rest if name in _drives and is_inside(path) else None


@contextlib.contextmanager
def direct() -> Iterator[None]:
    """Within this, paths are taken as they are."""
    global _is_direct
    before, _is_direct = _is_direct, True
    try:
        yield
    finally:
        _is_direct = before


def _is_tooling(folder: str) -> bool:
    name, signs = os.path.basename(folder), ("pyvenv.cfg", "conda-meta")
    is_environment = any(os.path.exists(os.path.join(folder, each)) for each in signs)
    return is_environment or name.startswith(".") or name in _TOOLING or is_inside(folder)


def _worth_copying(folder: str) -> list[str]:
    """The files of a learner's own folder. A home, an environment or a large folder gives none."""
    home = os.path.realpath(os.path.expanduser("~"))
    if (home + os.sep).startswith(os.path.join(folder, "")) or _is_tooling(folder):
        return []
    found, size = list[str](), 0
    for visits, (parent, folders, names) in enumerate(os.walk(folder)):
        folders[:] = [name for name in folders if not _is_tooling(os.path.join(parent, name))]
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
        original = original_of(whole) if is_inside(whole) else whole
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


def written() -> tuple[tuple[str, bytes], ...]:
    """Each file that the program has written, with what it holds."""
    found = []
    for path in sorted(changed):
        with direct(), contextlib.suppress(OSError), open(path, "rb") as file:
            found.append((path, file.read()))
    return (*found,)


def restore() -> None:
    """Undoes all that the program has written."""
    with direct():
        for path in changed:
            shutil.rmtree(path, ignore_errors=True)
            with contextlib.suppress(OSError):
                os.remove(path)
        for path in changed & _copied:
            _copy(original_of(path) or path)
    changed.clear()


def _open(real: Any, file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
    return real(redirect(file, writes=bool({*mode} & {*"wax+"})), mode, *rest, **named)


def _os_open(real: Any, path: Any, flags: int, *rest: Any, **named: Any) -> Any:
    return real(redirect(path, writes=bool(flags & _WRITING)), flags, *rest, **named)


def _with_paths(real: Any, count: int, writes: bool, *given: Any, **named: Any) -> Any:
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


#: Python's audit events that change a file, each with how many of its first arguments are paths.
_CHANGES = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate", "os.utime"), 1),
    **dict.fromkeys(("os.chmod", "os.chown", "sqlite3.connect"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink", "_winapi.CopyFile2"), 2),
}
_REACHES_OUT = {
    *("subprocess.Popen", "os.exec", "os.spawn", "os.posix_spawn", "os.fork", "os.forkpty"),
    *("os.startfile", "os.system", "os.kill", "os.killpg", "_winapi.CreateProcess"),
    *("socket.connect", "socket.bind", "socket.sendto", "socket.getaddrinfo", "webbrowser.open"),
    *("winreg.CreateKey", "winreg.SetValue", "winreg.DeleteKey", "winreg.DeleteValue"),
}
_WATCHED = {"open", *_CHANGES, *_REACHES_OUT}


def _is_outside(path: Any) -> bool:
    if isinstance(path, int) or os.fsdecode(path) in (os.devnull, ":memory:"):
        return False
    with direct():
        # SQLite takes a path in the form of an address too.
        return not is_inside(os.path.realpath(os.fsdecode(path).removeprefix("file:")))


def _check(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in _WATCHED or _is_direct:
        return
    if event == "open":
        paths = arguments[:1] if arguments[2] & (os.O_WRONLY | os.O_RDWR) else ()
    else:
        paths = arguments[: _CHANGES.get(event, 0)]
    # A path that starts from an open folder could lead anywhere.
    is_relative = event in ("os.remove", "os.rmdir") and arguments[1] not in (None, -1)
    if event in _REACHES_OUT or is_relative or (paths and any(map(_is_outside, paths))):
        raise Stop(Why.HARM)


def install() -> None:
    _redirect_functions()
    # Learners run a command to clear the screen, and there is no screen.
    vars(os)["system"] = lambda _command: 0
    vars(subprocess)["call"] = lambda *_, **__: 0
    vars(subprocess)["run"] = lambda command, **_: subprocess.CompletedProcess(command, 0, "", "")
    sys.addaudithook(_check)

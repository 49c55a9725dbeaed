"""Refuses whatever would reach outside the room: a write, a process or a connection.

It stops a learner's program from doing harm by mistake. Code that is written to get out can.
"""

from __future__ import annotations

import os
import subprocess
import sys
from typing import Any

from ..stop import Stop, Why
from . import files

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


def _is_outside(path: Any) -> bool:
    if isinstance(path, int) or os.fsdecode(path) in (os.devnull, ":memory:"):
        return False
    with files.direct():
        # SQLite takes a path in the form of an address too.
        return not files.is_inside(os.path.realpath(os.fsdecode(path).removeprefix("file:")))


def _check(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open":
        paths = arguments[:1] if arguments[2] & (os.O_WRONLY | os.O_RDWR) else ()
    else:
        paths = arguments[: _CHANGES.get(event, 0)]
    # A path that starts from an open folder could lead anywhere.
    is_relative = event in ("os.remove", "os.rmdir") and arguments[1] not in (None, -1)
    if event in _REACHES_OUT or is_relative or (paths and any(map(_is_outside, paths))):
        raise Stop(Why.HARM, "it would reach outside its folder")


def install() -> None:
    # Learners run a command to clear the screen, and there is no screen.
    vars(os)["system"] = lambda _command: 0
    vars(subprocess)["call"] = lambda *_, **__: 0
    vars(subprocess)["run"] = lambda command, **_: subprocess.CompletedProcess(command, 0, "", "")
    sys.addaudithook(_check)

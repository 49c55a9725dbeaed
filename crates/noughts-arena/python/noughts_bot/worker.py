"""Answers the arena's requests, one at a time and each a line of JSON.

`src/worker.rs` and `src/python.rs` are the other end.
"""

import faulthandler
import json
import os
import pickle
import sys
import traceback
from typing import Any

from . import homework, reading
from .board import Board
from .bot import Bot
from .call import caller
from .phrase import Refusal
from .proof import loops, memo
from .run import chance, desk, files, guard, program, threads, toolkits

Message = dict[str, Any]

#: For finding out how to play a program: the share of an audit's budget, or else the seconds.
_FINDING_SHARE, _FINDING_TIME = 1 / 3, 20
#: The seconds for a move meanwhile, unless it is in a search.
_FINDING_MOVE = 2


def _move_in(room: str, path: str) -> None:
    """Sets this process up for a learner's code, which must be loaded after this."""
    files.move_in(room, os.path.dirname(path))
    for part in (files, chance, guard, desk, threads, toolkits, program, loops):
        part.install()
    program.wrappers.append(memo.wrap)


class Worker:
    """Its first request names a bot or a solution. The others are about that bot."""

    _bot: Bot

    def _open_bot(self, request: Message, room: str, seconds: float) -> Message:
        path, (move, search) = os.path.realpath(request["path"]), guard.limits
        _move_in(room, path)
        seconds = seconds * _FINDING_SHARE if search else _FINDING_TIME
        guard.limits = guard.Limits(min(move, _FINDING_MOVE), min(search or move, seconds))
        board = request["board"] and Board(*request["board"])
        known = request["known"] and pickle.loads(bytes.fromhex(request["known"]))
        try:
            reader = reading.Reader(path, request["function"], board, seconds)
            self._bot = reader.read(known, imported=request["imported"])
        except Refusal as refusal:
            return {"refusal": vars(refusal), "shadowed": program.shadowed(path)}
        memo.is_on = False
        understanding = self._bot.understanding()
        understanding["reading"] = reader.found and pickle.dumps(reader.found).hex()
        memo.is_on = bool(search)
        return {"understanding": understanding, "shadowed": program.shadowed(path)}

    def _open_solution(self, request: Message, room: str) -> Message:
        paths = homework.solution.related([os.path.realpath(each) for each in request["files"]])
        _move_in(room, paths[0])
        # A search would be remembered with a wrong step, and then asked for with a right one.
        memo.is_on = False
        homework.answers.rules += [] if request["numbers_only"] else ["word"]
        report, bot = homework.check(paths, extras=request["extras"])
        if bot:
            self._bot = bot
        report["understanding"], memo.is_on = bot and bot.understanding(), True
        return report

    def handle(self, request: Message) -> object:
        kind, room, (move, search, seconds) = map(request.pop, ("type", "room", "limits"))
        guard.limits = guard.Limits(move, search)
        if kind == "bot":
            return self._open_bot(request, room, seconds)
        if kind == "solution":
            return self._open_solution(request, room)
        if kind == "answers":
            return self._bot.answers(**request, deadline=guard.now() + seconds)
        if kind == "entry_tests":
            return caller.entry_tests(self._bot.caller) if self._bot.caller else []
        return {"confirm": self._bot.confirm, "explain": self._bot.explain}[kind](**request)


#: The arena hears this often that the worker is at work, and not stuck inside a library.
_HEARTBEAT = 0.2


def serve() -> None:
    sys.dont_write_bytecode = True
    # The learner's code gets streams that lead nowhere, and an exit that only ends its own run.
    replies, leave = os.fdopen(os.dup(1), "wb"), os._exit
    last = guard.now()

    def send(message: object) -> None:
        nonlocal last
        # Half of a surrogate pair is no text that JSON can carry.
        replies.write(json.dumps(message, ensure_ascii=False).encode(errors="replace") + b"\n")
        replies.flush()
        last = guard.now()

    requests, nowhere = os.fdopen(os.dup(0), encoding="utf-8"), os.open(os.devnull, os.O_RDWR)
    for number in (0, 1, 2):
        os.dup2(nowhere, number)
    faulthandler.enable(replies, all_threads=False)
    guard.chores.append(lambda: send("busy") if guard.now() > last + _HEARTBEAT else None)
    worker = Worker()
    try:
        for line in requests:
            send({"reply": worker.handle(json.loads(line))})
    except BaseException as error:
        send({"failed": traceback.format_exc() if sys.flags.dev_mode else type(error).__name__})
    leave(0)

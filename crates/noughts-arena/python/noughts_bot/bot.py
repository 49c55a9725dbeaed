"""The job of playing a learner's bot. `src/python.rs` is the other end."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Union

from . import guard, link
from .answer import Answer, Fault
from .board import CLASSIC, Board, Position
from .called import Called
from .loader import Loader, Unloadable
from .playing import opponent
from .playing.opponent import Opponent, Playable
from .reading.choice import ADAPTER
from .reading.reading import Limits

Bot = Union[Called, Opponent]

#: A batch of positions ends after this many calls, or with its first fault.
_BATCH_RUNS = 2000
_BATCH_TIME = 0.25
#: The most time for a trial.
_TRIAL_LIMIT = 2.0
#: The share of the budget for finding out how to play a program, and for only checking a reading.
_PLAYING_SHARE, _CHECKING_SHARE = 1 / 3, 1 / 10


def _limits(request: dict[str, Any]) -> Limits:
    return Limits(*(request["limits"][name] for name in ("limit", "wait", "search_limit")))


def _trial_limits(job: dict[str, Any]) -> Limits:
    limits = _limits(job)
    limit = min(limits.limit, _TRIAL_LIMIT)
    return Limits(limit, min(limit, limits.wait), search_limit=min(limits.limit, 2 * limit))


def _recall(job: dict[str, Any], loader: Loader) -> Bot:
    if "played" in job["known"]:
        return Opponent(job["known"], loader, _trial_limits(job))
    return Called(job, loader, _trial_limits(job))


def _played(found: Playable, loader: Loader, limits: Limits) -> tuple[Bot, dict[str, Any]]:
    known = opponent.understanding(found)
    return Opponent(known["reading"], loader, limits), known


def _read(job: dict[str, Any], loader: Loader) -> tuple[Bot, dict[str, Any]]:
    """A function is quicker to ask. A program is played where that settles what is in doubt."""
    limits, seconds = _trial_limits(job), job["limits"]["seconds"]
    may_play = job["may_play"] and not job["function"]
    may_play &= Board(*job["board"] or CLASSIC) == CLASSIC
    try:
        called = Called(job, loader, limits)
    except Unloadable:
        deadline = guard.now() + seconds * _PLAYING_SHARE
        if may_play and (found := opponent.find(loader, limits, deadline)):
            return _played(found, loader, limits)
        raise
    known, choice = called.understanding(), called.chosen
    if not may_play or choice.board != CLASSIC or choice.call.name == ADAPTER:
        return called, known
    is_strong = choice.score.is_perfect and choice.is_safe_in_opening
    is_doubted = bool(known["weak_point"] and (called.doubt() or not is_strong))
    deadline = guard.now() + seconds * (_PLAYING_SHARE if is_doubted else _CHECKING_SHARE)
    found = opponent.find(loader, limits, deadline, choice.call.word if choice.others else None)
    if is_strong and not is_doubted:
        # Playing is too slow to prove much, so another good move is no reason to turn to it.
        return _played(found, loader, limits) if found and found.has_slipped else (called, known)
    if not found or found.seats[0].doubt:
        # A slow search leaves no time to see which side its program gives it.
        is_cut = choice.call.searches and guard.now() > deadline
        unsure = [each for each in known["unsure_seats"] if not found or each in found.absent_seats]
        return called, {**known, "unsure_seats": [*"xo"] if is_cut else unsure}
    if is_doubted or any(called.departs_from(each.replies) for each in found.seats):
        return _played(found, loader, limits)
    return called, {**known, "unsure_seats": found.absent_seats}


def _position(board: Board, fields: list[Any]) -> Position:
    cells, turn, moves = fields
    return Position(board, cells, turn, moves[-1] if moves else None)


def _answer(bot: Bot, fields: list[Any], request: dict[str, Any], deadline: float) -> Answer:
    terms = request["throw"], _limits(request), deadline
    if isinstance(bot, Opponent):
        return bot.answer(tuple(fields[2]), *terms)
    return bot.answer(_position(bot.chosen.board, fields), *terms)


def _fields(fault: Fault) -> dict[str, object]:
    return {
        name: getattr(fault, name) for name in ("kind", "sign", "detail", "at", "call", "certain")
    }


def _answers(bot: Bot, request: dict[str, Any]) -> None:
    """Answers for the first position, and for as many more as come quickly."""
    found, runs, started, doubt = [], 0, guard.now(), bot.doubt()
    for fields in request["positions"]:
        answer = _answer(bot, fields, request, started + request["limits"]["seconds"])
        faults = [_fields(fault) for fault in answer.faults.values()]
        found.append(
            {
                "cells": sorted(answer.cells),
                "faults": faults,
                "complete": answer.complete,
                "runs": answer.runs,
            }
        )
        runs += answer.runs
        is_long = runs > _BATCH_RUNS or guard.now() > started + _BATCH_TIME
        if faults or is_long or bot.doubt() != doubt:
            break
    link.send("answers", answers=found, doubt=bot.doubt())


def _repeat(bot: Bot, request: dict[str, Any]) -> None:
    call = None
    if isinstance(bot, Called):
        position = _position(bot.chosen.board, request["position"])
        call = bot.repeat(position, request["sign"], _limits(request))
    link.send("call", call=call)


def _entry_tests(bot: Bot, request: dict[str, Any]) -> None:
    tests = bot.entry_tests(_limits(request)) if isinstance(bot, Called) else {}
    link.send("entry_tests", tests=list(tests.items()))


def serve(job: dict[str, Any]) -> None:
    loader = Loader(Path(job["path"]))
    try:
        bot, known = (_recall(job, loader), None) if job["known"] else _read(job, loader)
    except Unloadable as error:
        refusal = {"reason": str(error), "is_bot": error.is_bot, "adaptable": error.adaptable}
        link.send("unloadable", refusal=refusal, shadowed=loader.shadowed())
        return
    if known:
        link.send("loaded", understanding=known, shadowed=loader.shadowed())
    else:
        link.send("recalled")
    handlers = {"answers": _answers, "repeat": _repeat, "entry_tests": _entry_tests}
    for request in link.requests():
        handlers[request["type"]](bot, request)

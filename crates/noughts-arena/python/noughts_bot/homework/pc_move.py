"""Step 4: `pc_move` adds the computer's mark. The arena's audit seeks its faults."""

from __future__ import annotations

from .. import reading
from ..board import Position, free, put
from ..bot import Bot
from ..call import Caller, caller, declared
from ..phrase import Refusal, say
from ..play import Budget, levels
from ..run import chance, guard, program, stop
from . import running
from .lesson import Lesson
from .report import Finding, Judged, Task, verdict
from .running import Visit
from .solution import task_named

_MOST_RUNS, _MOST_SECONDS = 400, 10


def _mend(own: Caller) -> program.Wrapper:
    """It keeps the learner's legal moves, so that a game goes otherwise only for a fault."""
    way, is_inside = own.seats["o"], list[bool]()

    def right(visit: Visit, cells: str) -> object:
        position = Position(own.board, cells, visit.mark("o"))
        if is_inside or "-" not in cells or "xxx" in cells or "ooo" in cells:
            return visit.own()
        is_inside.append(True)
        try:
            value, error = guard.run(visit.own), None
        except BaseException as raised:
            if stop.why(raised) not in (None, *stop.HANGS):
                raise
            value, error = None, raised
        finally:
            is_inside.pop()
        outcome = caller.Outcome(value, error, way.board_after(cells, value, visit.board))
        is_placed = not error and way.form.read(visit.held()) not in (None, cells)
        if is_placed or isinstance(caller.move_of(way, own.reader, position, outcome), int):
            return value
        cell = chance.private(len(free(cells))).choice(free(cells))
        return cell + own.reader.base if own.reader else visit.give(put(cells, cell, position.turn))

    return running.mend(way, right)


def _in_game(lesson: Lesson) -> Bot | None:
    table, budget = lesson.sound_table, Budget(_MOST_SECONDS, _MOST_RUNS)
    trial = table and levels.trial([table], budget, levels.RECORDED_GAMES)
    bot = reading.played([trial.table], trial.turns) if trial else None
    return bot if bot and bot.strategy else None


def _declared(lesson: Lesson) -> Bot | None:
    functions = lesson.candidates(Task.PC_MOVE)
    named = [each for each in functions if task_named(each.name)][:1]
    targets = lesson.targets(named or functions)
    try:
        own = declared.choose(targets, lesson.board, bool(named), is_fixed=bool(named))[0]
    except Refusal:
        return None
    return Bot(own.board, own.function, own)


def _first_fault(own: Caller) -> list[Finding]:
    """It shows whether the strategy waits for a wrong `move`, or has a fault in every game."""
    for position in declared.trials(own.board, "o")[::-1]:
        faults = own.every_way(position, 60, guard.now() + 1).faults.values()
        for fault in (each for each in faults if each.certain and not each.is_late):
            call, trace = own.python(position, fault.sign) or "", own.trace(position, fault.sign)
            got = say("crashed-with", error=fault.detail) if fault.error else fault.detail
            return [Finding(call, [], say("one-more-mark"), got, fault.at, trace.trail)]
    return []


def check(lesson: Lesson) -> Judged | None:
    bot = _in_game(lesson) or _declared(lesson)
    if not bot or not bot.strategy:
        return None
    if not bot.caller:
        return Judged(verdict(Task.PC_MOVE, [], [say("note-only-in-game")], bot.strategy), bot=bot)
    findings = _first_fault(bot.caller) if not bot.games or Task.MOVE not in lesson.mends else []
    way, case = bot.caller.seats["o"], (declared.trials(bot.board, "o")[-1].cells, "o", 0)
    notes = [say("note-position")] if bot.caller.reader else running.call(way, case).notes()
    step = verdict(Task.PC_MOVE, findings, notes, bot.strategy)
    return Judged(step, _mend(bot.caller), bot=bot)

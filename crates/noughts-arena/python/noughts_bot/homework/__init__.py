"""Judges each step of the strip exercise. `src/check/` is the other end.

The game is played first, since it shows which function does each step and how it is called. A step
is judged with right ones in the place of the wrong steps before it. If it then passes, and fails
without them, it waits for those.
"""

from __future__ import annotations

import dataclasses

from ..bot import Bot
from ..call import form
from ..phrase import say
from ..run import Limits, guard, program
from . import evaluate, game, move, pc_move, player_move
from .lesson import Lesson
from .report import Judged, Status, Task, unread
from .solution import Solution

#: For a step that only looks at one board, and for a strategy that looks ahead.
_LIMITS = Limits(0.4, 3.0)
_SIZES = range(5, 101)
_JUDGES = {
    Task.MOVE: move.check,
    Task.EVALUATE: evaluate.check,
    Task.PLAYER_MOVE: player_move.check,
    Task.PC_MOVE: pc_move.check,
}


def _judge_all(plain: Lesson) -> dict[Task, Judged]:
    mended, found = plain, dict[Task, Judged]()
    for task, judge in _JUDGES.items():
        with mended.in_use():
            found[task] = judged = judge(mended) or Judged(plain.solution.absent(task))
        own, placer = judged.step.function, found[Task.MOVE].step.function
        if judged.mend and judged.step.status is Status.WRONG:
            mended = Lesson(plain.solution, {**mended.mends, task: judged.mend}, mended.table)
        elif Task.MOVE in mended.mends and own and placer and placer.name in own.names:
            as_it_is = judge(plain)
            if as_it_is and as_it_is.step.status is Status.WRONG:
                judged.step = dataclasses.replace(as_it_is.step, because=Task.MOVE)
    found[Task.GAME] = Judged(game.check(plain, mended, found))
    program.wrappers.extend(mended.mends.values())
    return found


def check(paths: list[str], *, extras: bool) -> tuple[dict[str, object], Bot | None]:
    """The steps and the later lesson's rules, and the strategy for the arena to audit."""
    guard.limits = _LIMITS
    lesson = Lesson(Solution(paths), {})
    size, is_grid = lesson.board.size, not lesson.table and form.is_grid()
    if is_grid or size not in _SIZES:
        reason = say("strip-size", cells=size, least=_SIZES[0], most=_SIZES[-1])
        reason = say("not-a-strip") if is_grid else reason
        found = {task: Judged(unread(task, reason)) for task in Task}
    else:
        found = _judge_all(lesson)
    steps, rules = [found[task].step.data() for task in Task], found[Task.MOVE].extras
    bot, base = found[Task.PC_MOVE].bot, max(each.base for each in found.values())
    own = bot and (bot.caller.seats["o"].form if bot.caller else lesson.form)
    notation = own and [*(str(each) or " " for each in (own.x, own.o, own.empty)), base]
    return {"steps": steps, "extras": rules() if extras else [], "notation": notation}, bot

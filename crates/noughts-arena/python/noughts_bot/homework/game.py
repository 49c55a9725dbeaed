"""Step 5: the game alternates the two sides, and looks at the board after every move."""

from __future__ import annotations

import functools
from collections import Counter
from typing import NamedTuple

from ..board import free, put
from ..phrase import Phrase, Refusal, say
from ..play import Halt, Reply, Table, runner
from ..run import Why, chance, stop
from . import answers, running
from .evaluate import result_of
from .lesson import Lesson, has_game
from .report import Finding, Judged, Status, Step, Task, unread, verdict
from .solution import task_named

ENDINGS = {"x": say("you-win"), "o": say("computer-wins"), "!": say("a-draw")}


def _liking(aim: str, cells: str, cell: int) -> tuple[int, ...]:
    """How much the person, who has x and tries for this result, likes a cell."""
    wins, blocks = (mark * 3 in put(cells, cell, mark) for mark in "xo")
    own, theirs = (cells[max(cell - 1, 0) : cell + 2].count(mark) for mark in "xo")
    if aim == "x":
        return wins, blocks, own, cells[max(cell - 2, 0) : cell + 3].count("-")
    return (not wins, not blocks, -theirs) if aim == "o" else (not wins, blocks, theirs, -own)


def _is_reply(before: str, after: str) -> bool:
    return any(put(before, cell, "o") == after for cell in free(before))


class Game:
    """Played until it ends or departs from the rules. Its boards have x for the person."""

    def __init__(self, table: Table, seed: int, aim: str) -> None:
        self._table, self._steps = table, [table.opening._replace(seed=seed)]
        #: By its kind, if it has one.
        self.fault: dict[str, Finding] = {}
        #: Its result, if it came to one.
        self.ending: str | None = None
        self.is_costly = False
        #: The places where it has taken a move.
        self._sites = {table.wait.site}
        dice, halt = chance.private(seed), table.run(self._steps)
        cells = answers.cells_of(table, table.signs(halt)) if halt.is_done and halt.wait else ""
        while choices := [each for each in free(cells) if each in table.words]:
            dice.shuffle(choices)
            cell = max(choices, key=functools.partial(_liking, aim, cells))
            self._steps.append(runner.Step(table.words[cell], None))
            before, halt = halt, table.run(self._steps)
            cells = self._judge(put(cells, cell, "x"), before, halt)

    def _text(self, cells: str) -> str:
        marks = self._table.person, self._table.computer or "o", self._table.empty or " "
        return cells.translate(dict(zip(b"xo-", marks)))

    def _fail(self, kind: str, halt: Halt, wanted: Phrase, got: Phrase) -> str:
        self.fault[kind] = answers.finding(self._table.start, self._steps, halt, wanted, got)
        return ""

    def _judge(self, after: str, before: Halt, halt: Halt) -> str:
        """Given the board with the person's new mark, returns any on which the game goes on."""
        table, marks = self._table, {cell for cell, mark in enumerate(after) if mark != "-"}
        now = answers.cells_of(table, table.latest(self._steps, halt, marks))
        shown = answers.cells_of(table, table.signs(halt))
        last = after if result_of(after) != "-" or not now else now
        ending, site = ENDINGS.get(result_of(last)), before.wait.site if before.wait else ()
        wanted = say("game-ends-at" if ending else "game-goes-on", board=self._text(last))
        wanted.values["ending"] = ending or ""
        self.is_costly = stop.why(halt.error) in (Why.LATE, Why.SLOW)
        if stop.why(halt.error) is Why.SLOW or not halt.is_done:
            return ""
        if last == after and _is_reply(after, now):
            return self._fail("late", halt, wanted, say("moved-once-more", board=self._text(now)))
        if not now and site not in self._sites:
            # The question that got no move was the one for another game.
            wanted = say("game-goes-on", board="".join(table.signs(before) or ()))
            self._steps.pop()
            return self._fail("early", before, wanted, say("game-ended"))
        self._sites.add(site)
        if halt.error and not (ending and running.is_raised(halt.error)):
            return self._fail(repr(stop.place(halt.error)), halt, wanted, running.ending(halt))
        if ending and (last == after or _is_reply(after, last)):
            self.ending, is_same_game = result_of(last), shown.count("-") <= after.count("-")
            is_endless = halt.wait and halt.wait.site in self._sites and shown and is_same_game
            return self._fail("on", halt, wanted, say("asked-for-move")) if is_endless else ""
        if not halt.wait:
            return self._fail("early", halt, wanted, say("game-ended"))
        if _is_reply(after, shown):
            return shown
        got = say("asked-with-board", board="".join(table.signs(halt) or ()))
        return self._fail("turn", halt, say("one-mark-each", board=self._text(after)), got)


#: Games in which the person tries for one ending, and how many reaching it are enough.
_MOST_GAMES = 16
_ENOUGH = 4
_MOST_HANGS = 2


class Refereed(NamedTuple):
    #: The shortest case of each kind.
    faults: dict[str, Finding]
    #: The results that no game came to without a fault.
    unreached: list[str]


def _referee(table: Table) -> Refereed:
    faults, reached, hangs = list[tuple[str, Finding]](), Counter["str | None"](), 0
    for aim in ENDINGS:
        misses = 0
        for seed in range(1, _MOST_GAMES + 1):
            game = Game(table, seed, aim)
            hangs, misses = hangs + game.is_costly, misses + bool(game.fault)
            faults += game.fault.items()
            reached[game.ending] += not game.fault
            is_too_costly = game.is_costly and hangs >= _MOST_HANGS
            if max(reached[aim], misses // 2) >= _ENOUGH or is_too_costly:
                break
    shortest: dict[str, Finding] = {}
    for kind, finding in sorted(faults, key=lambda each: len(each[1].typed)):
        shortest.setdefault(kind, finding)
    return Refereed(shortest, [aim for aim in ENDINGS if not reached[aim]])


def _play(lesson: Lesson) -> Refereed | None:
    """None if there is no game that we can play."""
    with lesson.in_use():
        if lesson.table:
            return _referee(lesson.table)
        if not lesson.failure or not has_game():
            return None
        start, opening, halt = lesson.failure
        finding = answers.finding(start, [opening], halt, say("game-runs"), running.ending(halt))
    is_ours = isinstance(halt.error, (ImportError, Refusal))
    return None if is_ours else Refereed({"start": finding}, [*ENDINGS])


def _signed(step: Step, lesson: Lesson) -> Step:
    """With the function that the whole game is played in, if there is one."""
    lasting = [each.function for each in lesson.calls if each.step == 0 and each.last_step != 0]
    games = [each for each in lasting if task_named(each.name) in (None, Task.GAME)]
    step.function = min(games, key=lambda each: not task_named(each.name), default=None)
    step.file = lesson.table.start.path if lesson.table else lesson.solution.paths[0]
    return step


def _unplayed(lesson: Lesson) -> Step:
    absent = lesson.solution.absent(Task.GAME)
    if not has_game() or absent.status is Status.UNREAD:
        return absent
    has_asked = any(search.visited for search in lesson.searches)
    return _signed(unread(Task.GAME, say("no-mark-seen" if has_asked else "no-move-asked")), lesson)


def check(plain: Lesson, mended: Lesson, others: dict[Task, Judged]) -> Step:
    if mended.table and mended.table.reply is Reply.SECOND_PERSON:
        return _signed(unread(Task.GAME, say("two-people")), mended)
    as_it_is, strategy = _play(plain), others[Task.PC_MOVE]
    best, lesson, because = as_it_is, plain, None
    # Each wrong step is mended in turn, and the strategy last, since its faults may be rare ones.
    mends = {**mended.mends, **({Task.PC_MOVE: strategy.mend} if strategy.mend else {})}
    for count, task in enumerate(mends, 1):
        if best is None or best.faults:
            lesson = Lesson(plain.solution, dict([*mends.items()][:count]), lesson.table)
            best, because = _play(lesson), task
    if best is None:
        return _unplayed(mended)
    findings, own = [*best.faults.values()], as_it_is.faults if as_it_is else {}
    asks_well = others[Task.PLAYER_MOVE].step.status is not Status.WRONG
    if not findings and mended.table and (asks_well or Task.PLAYER_MOVE in mends):
        with mended.in_use():
            findings = answers.mishandled(functools.partial(answers.in_game, mended.table))
    if findings:
        # The learner can repeat only what happens with no step of ours in place.
        repeatable = [own[kind] for kind in own if kind in best.faults]
        step = verdict(Task.GAME, repeatable or findings, [])
        step.notes = [say("note-mended")] if mended.mends and not repeatable else []
        return _signed(step, lesson)
    if len(best.unreached) == len(ENDINGS):
        return _signed(unread(Task.GAME, say("no-end-reached")), lesson)
    with lesson.in_use():
        notes = [say("note-length", cells=lesson.board.size)] if lesson.board.size != 20 else []
        step = verdict(Task.GAME, [], notes + running.differences(lesson.form))
    step.because, first = because, [*own.values()][:1]
    if not because:
        step.notes += [say("note-unreached", ending=ENDINGS[aim]) for aim in best.unreached]
    elif as_it_is is None or {*as_it_is.unreached} - {*best.unreached}:
        step.fail(first)
    if because is Task.PC_MOVE and strategy.step.status is not Status.WRONG:
        strategy.step.fail(first)
    return _signed(step, lesson)

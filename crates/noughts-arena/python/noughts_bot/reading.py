"""Reads a file as a bot: by its game if it has one, and else by a call that it declares."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from .board import Board
from .bot import Bot
from .call import declared, observed
from .phrase import Phrase, Refusal, say
from .play import Budget, Games, Reply, Start, Table, levels, menus, starts
from .play.levels import Trial
from .run import Function, dice, guard, parse, program, source, stop

#: The runs of a program for finding its games and their levels.
_MOST_RUNS = 12_000
#: The seconds for a call while we find out how to make it.
_TRIAL_TIME = 0.5


class Found(NamedTuple):
    """A program's strongest games. With this another worker need not seek them."""

    tables: list[Table]
    #: Whether its menus are known to offer nothing stronger.
    is_settled: bool
    #: What any of its levels calls.
    called: set[Function]


def _account(tables: list[Table]) -> Iterator[Phrase]:
    for table in (each for each in tables if each.opening.actions):
        answers = ", ".join(each.label or repr(each.value) for each in table.opening.actions)
        yield say("menus-get", seat="first" if table.turn == "x" else "second", answers=answers)


def _of_tables(tables: list[Table]) -> Bot:
    seats = {turn: [each for each in tables if each.turn == turn] for turn in "xo"}
    games = {turn: Games(own) for turn, own in seats.items() if own}
    return Bot(tables[0].board, games=games, account=[*_account(tables)])


def played(tables: list[Table], turns: list[levels.Turn]) -> Bot:
    """The bot whose games these are, given some of its turns in the first."""
    bot, table = _of_tables(tables), tables[0]
    strategies = observed.strategies(table, turns)
    bot.strategy = strategies[0].function if strategies else None
    callers = (observed.caller(table, turns, each) for each in strategies)
    bot.caller = next(filter(None, callers), None)
    return bot


class Reader:
    def __init__(self, path: str, name: str | None, board: Board | None, seconds: float) -> None:
        parse.statements(path)
        self._path, self._name, self._board = path, name, board
        self._budget = Budget(seconds, _MOST_RUNS)
        self._searches: list[menus.Search] = []
        self.found: Found | None = None

    def _named(self) -> set[Function]:
        return {each for each in source.functions if self._name in (each.name, each.title)}

    def _starts(self) -> Iterator[Start]:
        for path in (self._path, *starts.launchers(self._path)):
            yield Start(path)
            yield from starts.functions(path)

    def _find(self) -> Trial | None:
        for start in self._starts():
            self._searches.append(search := menus.Search(self._budget, start, self._board))
            chooser = levels.Chooser(search, self._budget, self._named())
            trials = chooser.choose()
            files = {start.path, *(each.file for each in chooser.called)}
            if trials and self._path in files:
                self.found = Found([t.table for t in trials], chooser.is_settled, chooser.called)
                return trials[0]
        return None

    def _unreached(self, bot: Bot, own: Function, trial: Trial, found: Found) -> Bot | None:
        """With a level that no menu leads to, in the place of the one that the program calls."""
        named = self._named()
        beside = (f for f in source.functions if f.users & own.users and f not in found.called)
        for each in sorted(named or (beside if trial.mistakes else ())):
            if each.parameters != own.parameters or each.asks:
                continue
            table = trial.table._replace(start=trial.table.start._replace(swap=(own, each)))
            tried = levels.trial([table], self._budget)
            if tried and not tried.faults and (named or tried.rate < trial.rate):
                swapped = Bot(bot.board, each, games={table.turn: tried.games}, others=[own.title])
                words = say("in-place", function=each.title, replaced=own.title)
                swapped.account = [*bot.account, say("sentence", text=words)]
                if not named:
                    swapped.real_games, swapped.limitation = bot.games, words
                return swapped
        return None

    def _by_game(self, known: Found | None, *, imported: bool) -> Bot | None:
        self.found = known
        again = known and levels.trial(known.tables[:1], self._budget, levels.RECORDED_GAMES)
        best = again or self._find()
        if not best or not self.found:
            return None
        bot = played(self.found.tables, best.turns)
        if not imported and bot.strategy and bot.strategy.file != self._path:
            raise Refusal(say("imports-strategy"), is_bot=False)
        if named := self._named() & best.called:
            bot.strategy = min(named)
            return bot
        if unreached := bot.strategy and self._unreached(bot, bot.strategy, best, self.found):
            return unreached
        if best.mistakes and (idle := levels.idle_searches(self.found.called)):
            bot.weak_point = say("idle-search", function=idle[0].title)
        elif not self.found.is_settled and best.mistakes and levels.label(best.table) <= 0:
            bot.weak_point = say("menus-unfinished")
        return None if self._name else bot

    def _broken_game(self) -> Bot | None:
        """A program that fails whenever the computer is to move."""
        for table in (each for search in self._searches for each in search.lame):
            if table.reply is Reply.ERROR and table.start.path == self._path:
                faults = Games([table]).once([min(table.words)], 0).faults
                if any(each.certain for each in faults.values()):
                    return _of_tables([table])
        return None

    def _targets(self, *, imported: bool) -> list[declared.Target]:
        module, held = program.load(self._path), declared.targets()
        own = [each for each in held if each.function.file == self._path]
        visible = [each for each in held if imported and each.function.name in vars(module)]
        if not self._name:
            return own + [t for t in visible if t not in own and declared.is_exercise(t.function)]
        for target in (each for each in own + visible if each.function in self._named()):
            return [target]
        names = ", ".join(each.function.title for each in own)
        raise Refusal(say("no-such-function", name=self._name, functions=names))

    def _by_declaration(self, *, imported: bool) -> Bot:
        throws, targets = dice.throws, self._targets(imported=imported)
        limitation = say("draws-as-it-loads") if dice.throws > throws else None
        try:
            with guard.at_most(_TRIAL_TIME):
                caller, others, doubt = declared.choose(targets, self._board, bool(self._name))
        except Refusal as refusal:
            for error in program.world.failed_imports().values():
                words = say("missing-library", error=stop.describe(error))
                raise error if isinstance(error, Refusal) else Refusal(words) from None
            if why := self._why_unplayed():
                refusal.reason = say("and", first=why, second=refusal.reason)
                refusal.adaptable = True
            raise
        bot = Bot(caller.board, caller.function, caller, others=others, weak_point=doubt)
        example = caller.seats["o"].python(declared.trials(caller.board, "o")[-1].cells, "o")
        bot.account = [say("called-as", call=example)] if example else []
        has_game = any(search.visited or search.failures for search in self._searches)
        is_part = has_game and caller.function.users and not self._name and caller.board.rows > 1
        bot.limitation = say("game-not-played") if is_part else limitation
        if is_part and (unplayed := self._why_unplayed()):
            bot.account.append(say("sentence", text=unplayed))
        return bot

    def _why_unplayed(self) -> Phrase | None:
        for step, halt in (each for search in self._searches for each in search.failures):
            if halt.error and not step.actions:
                return say("does-not-start", error=stop.describe(halt.error))
        if any(t.reply is Reply.SECOND_PERSON for search in self._searches for t in search.lame):
            return say("for-two-people")
        return say("no-way-to-game") if any(each.visited for each in self._searches) else None

    def read(self, known: Found | None, *, imported: bool) -> Bot:
        """`imported` says that a strategy which the file only imports will do."""
        own = (each.title for each in source.functions if each.file == self._path)
        if declared.ADAPTER in own and self._name in (None, declared.ADAPTER):
            return self._by_declaration(imported=imported)
        bot = self._by_game(known, imported=imported)
        broken = None if bot or self._name else self._broken_game()
        if broken and broken.board.rows == 1:
            # On a strip the fault may lie in another step of the exercise.
            with contextlib.suppress(Refusal):
                return self._by_declaration(imported=imported)
        return bot or broken or self._by_declaration(imported=imported)

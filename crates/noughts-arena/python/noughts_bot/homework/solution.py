"""A learner's files: which belong to the exercise, and which functions have a step's name."""

from __future__ import annotations

import ast
import os
import re
import unicodedata
from collections.abc import Iterator

from ..phrase import Phrase, Refusal, say
from ..play import Start, starts
from ..run import Function, parse, program, source, stop
from .report import Status, Step, Task, unread

_PERSON = "(player|user|human|my|hrac[a-z]*|uzivatel[a-z]*|clovek[a-z]*)s?"
_COMPUTER = "(pc|computer|comp|cpu|ai|bot|pocitac[a-z]*)s?"
_STATE = "(board|game|result|state|status|herni|pol[ei]|hr[uy]|stavu?|vysledek)"
_TURN = "(move|turn|tah)"
#: In English, Czech and Slovak, in lower case without accents or underscores.
_NAMES = {
    Task.EVALUATE: f"(evaluat(e|ion)|vyhodno(t|tit|ceni|tenie)){_STATE}*",
    Task.MOVE: "move|tah",
    Task.PLAYER_MOVE: f"({_PERSON}{_TURN}|{_TURN}{_PERSON})[xo1]?",
    Task.PC_MOVE: f"({_COMPUTER}{_TURN}|{_TURN}{_COMPUTER})[xo1]?",
    Task.GAME: ".*(tict[ai][ck]+toe|piskvork).*",
}


def task_named(name: str) -> Task | None:
    plain = re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", name).lower())
    return next((task for task, form in _NAMES.items() if re.fullmatch(form, plain)), None)


def is_stub(function: Function) -> bool:
    body = function.node.body if isinstance(function.node, ast.FunctionDef) else [function.node]
    nothing = r"pass|\.\.\.|(['\"]).*\1|raise NotImplementedError.*"
    return all(re.fullmatch(nothing, ast.unparse(each), re.DOTALL) for each in body)


def named(task: Task) -> list[Function]:
    latest = {(each.file, each.title): each for each in source.functions}.values()
    return [each for each in latest if task_named(each.name) is task and not is_stub(each)]


def _steps_in(*paths: str) -> set[Task]:
    names = re.findall(r"\bdef\s+(\w+)", "\n".join(map(starts.text, paths)))
    return set(filter(None, map(task_named, names)))


def related(paths: list[str]) -> list[str]:
    """The files of the folder that has most of the steps, without other programs.

    Those that start the most of the others come first, and so an old copy comes last.
    """
    folders = {os.path.dirname(each): list[str]() for each in paths}
    for path in paths:
        folders[os.path.dirname(path)].append(path)
    beside = max(folders.values(), key=lambda files: len(_steps_in(*files)))

    def rank(path: str) -> tuple[int, int]:
        reached = [path]
        for each in reached:
            reached += [f for f in beside if f not in reached and starts.imports(each, f)]
        return len(_steps_in(*reached)), len(reached)

    return sorted((each for each in beside if rank(each)[0]), key=rank, reverse=True) or beside


class Solution:
    def __init__(self, paths: list[str]) -> None:
        #: Why each file that does not load does not.
        self._failures: dict[str, Phrase] = {}
        for path in paths:
            try:
                parse.statements(path)
            except Refusal as refusal:
                self._failures[path] = refusal.reason
        self.paths = [each for each in paths if each not in self._failures]
        self.load()

    def load(self) -> None:
        """Makes the definitions of all its files the world in use."""
        if self.paths:
            program.load(*self.paths)
        for path, error in program.world.failed_imports().items():
            self._failures[path] = stop.describe(error)

    def starts(self) -> Iterator[Start]:
        """The ways to start the game, the likeliest first."""
        for path in self.paths:
            yield Start(path)
            own = starts.functions(path)
            games = (each for each in own if task_named(each.function or "") in (None, Task.GAME))
            yield from sorted(games, key=lambda each: not task_named(each.function or ""))

    def absent(self, task: Task) -> Step:
        """A step for which no function could be judged."""
        for path, reason in self._failures.items():
            if task in _steps_in(path) or not source.functions or task is Task.GAME:
                return unread(task, say("does-not-load", error=reason))
        for function in named(task) if task is not Task.GAME else ():
            signature = f"{function.title}({', '.join(function.parameters)})"
            kind = "cannot-call" if function.asks or task is not Task.PLAYER_MOVE else "never-asks"
            return unread(task, say(kind, signature=signature), function)
        return Step(task, Status.MISSING)

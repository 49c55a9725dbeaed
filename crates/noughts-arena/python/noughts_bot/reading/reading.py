"""One way to ask for a move: a call, what it is given, and how its answer is read."""

from __future__ import annotations

import dataclasses
import functools
import itertools
import math
import threading
from dataclasses import dataclass
from typing import Any, NamedTuple

from .. import guard, loops, screen
from ..board import Position
from ..dice import dice
from ..stop import Stop, Why
from . import options
from .answers import Outcome, Reader, Shown
from .calls import Call
from .options import KEEP, Input, Kind, Option, Scene

#: A strategy will never move if it asks to be called again this many times for each way that its
#: dice can fall.
_CERTAINTY = 40
_MOST_CALLS = 20_000
#: A thread is waited for in steps of this many seconds, so that the guard can end the call.
_GLANCE = 0.005
_THREAD_TIME = 0.1


class Limits(NamedTuple):
    """As `guard.run` takes them."""

    limit: float
    wait: float
    search_limit: float = 0
    harmless: bool = False

    @property
    def is_lenient(self) -> bool:
        """Whether a search has a time of its own, and is not held to that for a move."""
        return self.search_limit not in (0, self.limit)


@dataclass(frozen=True)
class Reading:
    call: Call
    inputs: list[Input]
    #: Its own mark and the opponent's, then the option that each input gets.
    marks: tuple[Any, Any]
    picks: tuple[int, ...]
    reader: Reader = Reader()  # noqa: RUF009

    #: Whether the reader is settled.
    is_final: bool = False

    @functools.cached_property
    def given(self) -> list[tuple[Input, Option]]:
        pairs = ((each, each.options[pick]) for each, pick in zip(self.inputs, self.picks))
        return [(each, option) for each, option in pairs if option is not KEEP]

    @functools.cached_property
    def uses_previous(self) -> bool:
        return any(option is options.PREVIOUS for _, option in self.given)

    def with_sides_set(self) -> Reading:
        """Each variable that is left holding a mark is set to that side's mark instead."""
        picks = list(self.picks)
        sides = dict(zip(map(repr, self.marks), (options.OWN.label, options.OTHER.label)))
        for at, each in enumerate(self.inputs):
            is_left = each.kind is Kind.MARK and each.options[picks[at]] is KEEP
            if is_left and each.place and (side := sides.get(repr(each.place.get()))):
                picks[at] = [option.label for option in each.options].index(side)
        return dataclasses.replace(self, picks=tuple(picks))

    def set_up(self, scene: Scene) -> list[Any]:
        """Sets the program's variables, and returns the value of each thing that is given."""
        values = []
        for owner, name in self.call.cached:
            vars(owner).pop(name, None)
        for each, option in self.given:
            values.append(option.make(scene))
            if each.place:
                each.place.set(values[-1])
        return values

    @functools.cached_property
    def _positional(self) -> int:
        """How many arguments come before the first that is left at its default."""
        picks = [
            each.options[pick] for each, pick in zip(self.inputs, self.picks) if not each.place
        ]
        return next((number for number, option in enumerate(picks) if option is KEEP), len(picks))

    def _arguments(self, values: list[Any]) -> tuple[list[Any], dict[str, Any]]:
        named = [
            (each.name, value) for (each, _), value in zip(self.given, values) if not each.place
        ]
        return [value for _, value in named[: self._positional]], dict(named[self._positional :])

    def observe(self, position: Position, limits: Limits) -> Outcome:
        scene = Scene(position, *self.marks)
        for calls in itertools.count(1):
            try:
                if loops.explorer:
                    loops.explorer.visit("the start")
            except Stop as stop:
                return Outcome(scene, None, stop, [])
            dice.ways = 1
            outcome = self._call_once(scene, limits)
            is_refused = self.is_final and dice.ways > 1 and self.call.sites.is_retried
            if not (outcome.asks_again() or (is_refused and outcome.names_taken_cell(self.reader))):
                return outcome
            if calls > min(_CERTAINTY * dice.ways, _MOST_CALLS):
                break
        return Outcome(scene, None, Stop(Why.LOOP, "it asks to be called again for ever"), [])

    def _call_once(self, scene: Scene, limits: Limits) -> Outcome:
        values = self.set_up(scene)
        arguments, keywords = self._arguments(values)
        returned, error = None, None

        def boards() -> list[Shown]:
            return [
                Shown(
                    form, scene.symbols(form), form.read(each.place.get() if each.place else value)
                )
                for (each, option), value in zip(self.given, values)
                if (form := option.form)
            ]

        def has_moved() -> bool:
            return any(board.after != board.before for board in boards())

        def work() -> Any:
            screen.pending.clear()
            threads = set(threading.enumerate()) if self.call.starts_threads else None
            answer = self.call.function(*arguments, **keywords)
            # A window may put its move off for a moment, to look as if it thought.
            if screen.pending and not has_moved():
                screen.pending[0][1]()
            # Or it may think in a thread of its own.
            for thread in (
                set(threading.enumerate()) - threads if threads and answer is None else ()
            ):
                # One that goes on after the move is a clock, or plays a sound.
                end = math.inf if self.call.searches else guard.now() + _THREAD_TIME
                while thread.is_alive() and (guard.now() < end or not has_moved()):
                    thread.join(_GLANCE)
            return answer

        try:
            limit, wait, search_limit, harmless = limits
            returned = guard.run(
                work, limit, wait=wait, search_limit=search_limit, harmless=harmless
            )
        except BaseException as raised:
            error = raised
        shown = boards()
        shown.sort(key=lambda board: board.form.is_widgets)
        stored = {place.path: place.get() for place in self.call.results}
        return Outcome(scene, returned, error, shown, stored=stored)

    def python(self, position: Position) -> str:
        """Statements that make the same call."""
        scene = Scene(position, *self.marks)
        statements, texts = [], []
        for (each, option), value in zip(self.given, self.set_up(scene)):
            text = repr(value).replace("\n", "").replace("array(", "numpy.array(")
            text = text.replace("namespace(", "__import__('types').SimpleNamespace(")
            text = text.replace("inf", "float('inf')") if isinstance(value, float) else text
            if each.place and option.form and (option.form.is_widgets or option.form.attribute):
                field = f".{option.form.attribute}" if option.form.attribute else "['text']"
                for key, symbol in zip(option.form.keys, scene.symbols(option.form)):
                    cell = "".join(f"[{index!r}]" for index in key)
                    statements.append(f"{each.name}{cell}{field} = {symbol!r}")
            elif each.place:
                setter = ".set({})" if each.place.is_widget else " = {}"
                statements.append(each.name + setter.format(text))
            path = self.call.handed.get(each.name)
            texts.append(path or (option.place.path if option.place else text))
        arguments, keywords = self._arguments(texts)
        arguments += [f"{name}={text}" for name, text in keywords.items()]
        return "; ".join([*statements, f"{self.call.path}({', '.join(arguments)})"])

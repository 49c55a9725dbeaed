"""Watches a run: the calls of the learner's functions, and the lines of its last step."""

from __future__ import annotations

import ast
import contextlib
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType
from typing import Any

from ..phrase import Phrase, shown
from ..run import Callee, Function, desk, program, source
from . import runner, views
from .runner import Start, Step, Wish
from .views import Scene, Signs, View

#: Of one function in one step, as many are kept.
_MOST_CALLS = 6


@dataclass(eq=False)
class Call:
    function: Function
    #: What the program called: the function, within any wrappers.
    callee: Callee
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]
    parent: Call | None
    #: The step in which it began, and how many calls of its function came before it there.
    step: int
    number: int
    #: The boards among its arguments and in the view: when it began, and when it ended.
    before: list[Signs]
    after: list[Signs] | None = None
    #: The step in which it returned or failed. None if the run stopped first.
    last_step: int | None = None
    result: object = None
    has_asked: bool = False

    @property
    def given(self) -> list[Any]:
        return [*self.arguments, *self.keywords.values()]


class Recorder:
    def __init__(self, view: View | None, at_call: Callable[[Call], None] | None = None) -> None:
        """`at_call` is told of each call as it begins."""
        self._view, self._at_call = view or View(), at_call
        self._calls: list[Call] = []
        self._running: list[Call] = []
        self._counts = Counter[tuple[Function, int]]()
        self._step = 0
        self._is_off = False

    def _begin_step(self, number: int, is_last: bool) -> None:
        self._step = number

    def _boards(self, values: list[Any]) -> list[Signs]:
        view = self._view
        sights = [views.sight(each, view) for each in values]
        sights.append(Scene(source.frames()).see(view) if view.path else None)
        return [each.signs for each in sights if each]

    def wrap(self, function: Function, made: Callee) -> Callee:
        def recording(*arguments: Any, **keywords: Any) -> Any:
            # A search only tries moves out, and so does all that it calls.
            if self._is_off or (self._running and self._running[-1].function.is_search):
                return made(*arguments, **keywords)
            number = self._counts[function, self._step]
            self._counts[function, self._step] += 1
            if number >= _MOST_CALLS:
                return made(*arguments, **keywords)
            parent, boards = next(reversed(self._running), None), [*arguments, *keywords.values()]
            when, before = (self._step, number), self._boards(boards)
            call = Call(function, made, arguments, keywords, parent, *when, before)
            self._calls.append(call)
            if self._at_call:
                self._at_call(call)
            self._running.append(call)
            acts = desk.person.acts
            try:
                call.result = made(*arguments, **keywords)
                call.last_step = self._step
                return call.result
            finally:
                self._running.pop()
                call.has_asked = desk.person.acts > acts
                parts = call.result if type(call.result) is tuple else ()
                with contextlib.suppress(RecursionError):
                    call.after = self._boards([*boards, call.result, *parts])

        return recording

    def run(self, start: Start, steps: list[Step]) -> list[Call]:
        with program.wrapping(self.wrap):
            runner.run(start.begin, steps, Wish(self._view, watcher=self._begin_step))
        # Its functions may be called again, and those calls are not the program's.
        self._is_off = True
        return self._calls


_MOST_LINES, _MOST_MOMENTS = 20_000, 80
_PLAIN = (str, int, float, list, tuple, set, dict, type(None))


class Trace:
    """For boards that do not last, the line that chose a move, and the lines a learner is shown."""

    def __init__(self, view: View | None = None, strategy: Function | None = None) -> None:
        self._view, self._strategy = view or View(), strategy
        #: As `src/evidence.rs` takes it. It is kept only where no view is watched.
        self.trail: dict[str, list[object]] = {"ran": [], "moments": []}
        #: Each board that the view has shown, with the line that made it so. That is the
        #: strategy's own line, while the strategy runs.
        self.shown: list[tuple[Signs, Phrase | None]] = []
        #: The other boards that functions have held or returned.
        self.passed: list[Signs] = []
        #: The line that gave the strategy's result its value.
        self.chosen_at: Phrase | None = None
        self._line: Phrase | None = None
        self._lines = 0
        self._frames: list[FrameType] = []
        #: The strategy's variables, each with the line that last changed it.
        self._held: dict[str, tuple[object, Phrase | None]] = {}

    def __call__(self, number: int, is_last: bool) -> None:
        if is_last:
            self._frames = source.frames()
            for frame in self._frames:
                frame.f_trace = self._follow
            sys.settrace(self._enter)

    def _enter(self, frame: FrameType, _event: str, _value: object) -> Any:
        if not source.holds(frame.f_code) or self._lines > _MOST_LINES:
            return None
        function, caller = source.function_at(frame.f_code), frame.f_back
        while caller and not source.holds(caller.f_code):
            caller = caller.f_back
        # A search only tries moves out, and so does all that it calls.
        is_trying = caller and (not caller.f_trace or (function and function.is_search))
        is_first = function == self._strategy and not (caller and caller.f_code is frame.f_code)
        return None if is_trying and not is_first else self._follow

    def _follow(self, frame: FrameType, event: str, value: object) -> Any:
        self._lines += 1
        if self._lines > _MOST_LINES:
            return None
        if event == "line" and not self._view.path:
            line, trail = source.place(frame.f_code.co_filename, frame.f_lineno), self.trail
            plain = (each for each in frame.f_locals.items() if isinstance(each[1], _PLAIN))
            variables = [(name, shown(held)) for name, held in plain if name[0].isalpha()]
            trail["moments"] = [*trail["moments"], (line, variables)][-_MOST_MOMENTS:]
            trail["ran"] += [line] * (line not in trail["ran"])
        frames = source.frames()
        sight = Scene([*frames, *self._frames]).see(self._view) if self._view.path else None
        if sight and (not self.shown or self.shown[-1][0] != sight.signs):
            self.shown.append((sight.signs, self._line))
        if event == "return":
            parts = (*frame.f_locals.values(), *(value if type(value) is tuple else (value,)))
            sights = (views.sight(each, self._view) for each in parts)
            self.passed += [each.signs for each in sights if each]
        own = [each for each in frames if source.function_at(each.f_code) == self._strategy]
        if self._strategy and frame in own:
            self._note_choice(frame, event, value)
        at = own[-1] if self._strategy and own else frames[event == "return" and len(frames) > 1]
        self._line = source.place(at.f_code.co_filename, at.f_lineno)
        return self._follow

    def _note_choice(self, frame: FrameType, event: str, value: object) -> None:
        for name, now in frame.f_locals.items():
            if name not in self._held or self._held[name][0] is not now:
                self._held[name] = now, self._line
        if event != "return" or not self._strategy or value is None:
            return
        returns = (each for each in ast.walk(self._strategy.node) if isinstance(each, ast.Return))
        names = (getattr(each.value, "id", "") for each in returns if each.lineno == frame.f_lineno)
        lines = (self._held[name][1] for name in names if name in self._held)
        self.chosen_at = next(lines, None) or source.place(frame.f_code.co_filename, frame.f_lineno)

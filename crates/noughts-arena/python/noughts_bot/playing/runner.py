"""Runs a program from its start, with a person who does the given things and then stops."""

from __future__ import annotations

import contextlib
import io
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, NoReturn

from .. import guard, loops, screen, source
from ..dice import dice
from ..reading.reading import Limits
from ..stop import Stop, Why
from . import console, views, window
from .actions import Action, Step, Wait
from .restart import Restarter

#: A program that goes on pausing this often plays by itself.
_MOST_PAUSES = 20
_YES_OR_NO = {"askyesno": (True, False), "askokcancel": (True, False), "askquestion": ("yes", "no")}


@dataclass
class Halt:
    """Where a run has stopped."""

    #: None if the program has ended or failed.
    wait: Wait | None = None
    views: dict[str, views.Signs] = field(default_factory=dict)
    error: BaseException | None = None
    #: Whether the person has done all that was given.
    is_done: bool = False
    #: Whether, in the last step, dice were thrown, and a stand-in's made-up value decided anything.
    threw: bool = False
    guessed: bool = False


class _Paper(io.BytesIO):
    def close(self) -> None:
        """A program may wrap its output anew, and the old wrapper then closes this."""


def _own_frames() -> list[FrameType]:
    return [f for f, _ in traceback.walk_stack(sys._getframe()) if source.holds(f.f_code)]


class _Person:
    def __init__(self, steps: list[Step], *, explores: bool) -> None:
        self.halt = Halt()
        self._steps, self._actions = deque(steps), deque[Action]()
        #: Whoever walks the ways of the dice steers only the last step.
        self._steering = (dice.steer, loops.explorer) if explores else None
        self._pauses = 0
        self.output = _Paper()
        self._begin_step()

    def _begin_step(self) -> None:
        step, pinned = self._steps.popleft(), dice.pinned
        self._actions += step.actions
        dice.begin(step.seed)
        # A program that seeds its own dice throws the same in every game.
        dice.pinned = pinned
        faces = iter(step.faces)
        dice.steer, loops.explorer = (lambda _: next(faces, None)), None
        if self._steering and not self._steps:
            dice.steer, loops.explorer = self._steering
        self._throws, self._guesses, dice.ways = dice.throws, screen.guesses, 1

    def finish(self, error: BaseException | None) -> Halt:
        if not self.halt.wait:
            stack = traceback.walk_tb(error.__traceback__ if error else None)
            frames = [frame for frame, _ in stack if source.holds(frame.f_code)]
            self.halt.views = views.look(frames[::-1], self._read())
        is_end = isinstance(error, Stop) and error.why in (Why.INPUT, Why.EXIT, Why.HARM)
        self.halt.error = None if is_end or isinstance(error, SystemExit) else error
        self.halt.is_done = not (self._steps or self._actions)
        self.halt.threw = dice.throws > self._throws
        self.halt.guessed = screen.guesses > self._guesses
        return self.halt

    def _read(self) -> str:
        """What has been printed since this was last called."""
        text = self.output.getvalue().decode(errors="replace")
        self.output.seek(0)
        self.output.truncate()
        return text

    def _stop(self, wait: Wait) -> NoReturn:
        if not self.halt.wait:
            self.halt.wait, self.halt.views = wait, views.look(_own_frames(), wait.text or "")
        raise Stop(Why.INPUT, "it asks for input")

    def _next(self, wait: Callable[[], Wait], *, is_typed: bool) -> Action:
        if not self._actions and self._steps:
            self._begin_step()
        if not self._actions or (self._actions[0].widget is None) != is_typed:
            self._stop(wait())
        return self._actions.popleft()

    def _pause(self) -> str:
        self._pauses += 1
        if self._pauses > _MOST_PAUSES:
            raise Stop(Why.EXIT, "it never asks for a move")
        return ""

    def type(self, prompt: str) -> str:
        if console.is_pause(prompt):
            return self._pause()
        text = self._read() + prompt

        def wait() -> Wait:
            return Wait(tuple((f.f_code.co_name, f.f_lineno) for f in _own_frames()[:3]), text)

        return str(self._next(wait, is_typed=True).value)

    def at_window(self, name: str, arguments: list[Any]) -> object:
        """Answers a dialog, or runs a window until it is closed."""
        question = " ".join(each for each in arguments if isinstance(each, str))
        if name.startswith("show"):
            return self._pause()
        if name in _YES_OR_NO:
            return _YES_OR_NO[name][self.type(f"{question} (y/n)") != "y"]
        if name in ("askstring", "textinput"):
            return self.type(question)
        if name in ("askinteger", "numinput"):
            return int(self.type(question))
        if name not in ("mainloop", "wait_window"):
            raise Stop(Why.WINDOW, "it waits for the person in a way that cannot be played")
        shown = [each for each in arguments if isinstance(each, screen.Widget)]
        window.run_timers()
        while any(map(window.is_open, shown or screen.widgets)):
            if not window.perform(self._next(window.wait, is_typed=False)):
                self._actions.append(Action(None))
                self._stop(window.wait())
            window.run_timers()
        return None


class Runner:
    def __init__(self, program: Restarter) -> None:
        self._program = program
        self.runs = 0

    @contextlib.contextmanager
    def _watched_by(self, person: _Person) -> Iterator[None]:
        output = io.TextIOWrapper(person.output, "utf-8", "replace", write_through=True)
        streams, sys.stdout = (sys.stdout, sys.stderr), output
        guard.keyboard, screen.person = person.type, person.at_window
        try:
            yield
        finally:
            sys.stdout, sys.stderr = streams
            guard.keyboard = screen.person = dice.steer = loops.explorer = None

    def run(self, steps: list[Step], limits: Limits, *, explores: bool = False) -> Halt:
        """The first step begins with the program. With `explores`, the caller steers the last."""
        self.runs += 1
        dice.pinned = None
        for each in (screen.widgets, screen.pending):
            each.clear()
        person = _Person(steps, explores=explores)

        def work() -> None:
            self._program.run()
            # In IDLE, a window stays open without a call to `mainloop`.
            person.at_window("mainloop", [])

        try:
            with self._watched_by(person):
                limit, wait, search_limit, _ = limits
                guard.run(work, limit, wait=wait, search_limit=search_limit, harmless=True)
        except BaseException as error:
            return person.finish(error)
        return person.finish(None)

"""Runs a program from its start, with a person who does the given things and then stops."""

from __future__ import annotations

import sys
import traceback
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, NamedTuple

from ..proof import loops, state
from ..run import Device, Function, Stop, Why, desk, dice, files, guard, program, source, stop
from ..run.desk import Action, Actions
from ..run.toolkits import tk
from . import window
from .views import Scene, Sight, View

#: A program that goes on pausing this often plays by itself.
_MOST_PAUSES = 30
#: A program that holds more values than this is not compared with its other runs.
_LARGEST_STATE = 3000


class Start(NamedTuple):
    """How a program is started."""

    path: str
    #: The game's function, if the file does not call it itself.
    function: str | None = None
    #: A function, and another that is called wherever the program calls that one.
    swap: tuple[Function, Function] | None = None

    def _swapped(self, function: Function, made: program.Callee) -> program.Callee:
        if not self.swap or function != self.swap[0]:
            return made
        functions, (own, other) = program.world.functions, self.swap

        def call(*given: object, **named: object) -> object:
            # The stronger level may fall back on the weaker.
            is_inside = any(source.function_at(each.f_code) == other for each in source.frames())
            return functions[own if is_inside else other](*given, **named)

        return call

    def begin(self) -> None:
        with program.wrapping(self._swapped):
            if self.function:
                vars(program.load(self.path)).get(self.function, list)()
            else:
                program.run(self.path)
            # In IDLE, a window stays open without a call to `mainloop`.
            tk.mainloop()


class Step(NamedTuple):
    """One turn of the person's, and how the dice fall until the next."""

    actions: Actions = ()
    #: None lets them go on as they were.
    seed: int | None = 0
    #: The first throws. The seed decides the others.
    faces: tuple[int, ...] = ()


class Wait(NamedTuple):
    """A place where a program waits for the person."""

    device: Device
    #: The same whenever it waits there: its innermost functions, each with its line.
    site: tuple[tuple[str, int], ...]
    #: What it has printed since the last answer, with the question.
    text: str
    #: At a window: what there is to pick, and each set of clicks that may be its cells.
    choices: Actions = ()
    grids: tuple[list[Actions], ...] = ()


@dataclass
class Halt:
    """Where a run has stopped."""

    #: None if the program has ended or failed.
    wait: Wait | None = None
    sights: dict[View, Sight] = field(default_factory=dict)
    #: Equal only if the program will do the same from here on. None if that cannot be told.
    state: Hashable = None
    #: What the last step raised. An exit is no error.
    error: BaseException | None = None
    has_exited: bool = False
    value: object = None
    printed: str = ""
    #: All that the person did, each with the number of its step. Going past a pause has none.
    done: list[tuple[Action, int | None]] = field(default_factory=list)
    #: Whether the program has come to the last step.
    is_done: bool = False
    #: Whether, in the last step, dice were thrown, and a stand-in's made-up value decided anything.
    threw: bool = False
    guessed: bool = False
    #: Whether it has put something off for longer than the person waits.
    is_pending: bool = False

    @property
    def typed(self) -> list[str]:
        return [str(each.value) for each, _ in self.done if each.device is Device.LINE]


class Wish(NamedTuple):
    """What is wanted of a run."""

    #: The one view to read at its end. Without one, all are read, and a window's choices too.
    view: View | None = None
    keeps_state: bool = False
    #: Whether whoever walks the ways of the dice steers the last step.
    explores: bool = False
    #: Is told the number of each step as it begins, and whether it is the last.
    watcher: Callable[[int, bool], None] | None = None


ALL_VIEWS = Wish()


def _state(frames: list[FrameType]) -> Hashable:
    inner = [each for each in frames if each.f_locals is not each.f_globals]
    held = [{k: v for k, v in each.f_locals.items() if not k.endswith("__")} for each in inner]
    places = [(each.f_code.co_name, each.f_lasti) for each in frames]
    shown = [(each.__tk__.exists, each.__tk__.layout is None, each) for each in tk.things]
    everything = [places, held, [*program.world.modules.values()], shown, len(desk.timers)]
    # What it has saved, and dice with a seed of its own, are state too.
    key = None if dice.pinned else state.fingerprint(everything, None, _LARGEST_STATE).key
    return key and (key, files.written())


class _Person(desk.Nobody):
    def __init__(self, steps: list[Step], wish: Wish) -> None:
        self.halt, self._wish = Halt(), wish
        self._steps, self._actions = deque(steps), deque[Action]()
        self._steering = (dice.steer, loops.explorer) if wish.explores else None
        self._number, self._pauses = -1, 0
        self._frames = self._earlier = list[FrameType]()

    def begin_step(self) -> None:
        step, pinned = self._steps.popleft(), dice.pinned
        self._actions += step.actions
        self._number += 1
        if step.seed is not None:
            dice.begin(step.seed)
            # A program that seeds its own dice throws the same in every game.
            dice.pinned = pinned
        faces = iter(step.faces)
        dice.steer, loops.explorer = (lambda _: next(faces, None)) if step.faces else None, None
        if self._steering and not self._steps:
            dice.steer, loops.explorer = self._steering
        self._throws, self._guesses = dice.throws, desk.guesses
        desk.errors.clear()
        if self._wish.watcher:
            self._wish.watcher(self._number, not self._steps)

    def act(self, device: Device, prompt: str = "") -> Action:
        # The frames of the last question can still be read, though they may have returned.
        self._earlier, self._frames = self._frames, source.frames()
        if not self._actions and self._steps:
            self.begin_step()
        if not self._actions or self._actions[0].device is not device:
            self.wait(device, prompt)
        desk.printed()
        guard.start_again()
        self.acts += 1
        self._pauses = 0
        self.halt.done.append((self._actions[0], self._number))
        return self._actions.popleft()

    def pause(self, device: Device) -> None:
        self._pauses += 1
        self.acts += 1
        if self._pauses > _MOST_PAUSES:
            raise Stop(Why.EXIT)
        self.halt.done += [(Action(device, ""), None)] * (device is Device.LINE)

    def attend(self) -> None:
        """Does the next thing at a window of tkinter's."""
        if not window.perform(self.act(Device.WINDOW)):
            self.halt.done.pop()
            self.wait(Device.WINDOW, "")

    def wait(self, device: Device, prompt: str) -> None:
        if not self.halt.wait:
            sys.settrace(None)
            site = (*((each.f_code.co_name, each.f_lineno) for each in self._frames[:4]),)
            offers = ((), ()) if self._wish.view else window.offers(device)
            self.halt.wait = Wait(device, site, desk.printed() + prompt, *offers)
            self.halt.state = _state(self._frames) if self._wish.keeps_state else None
            self._look(self.halt.wait.text)
        raise Stop(Why.INPUT)

    def _look(self, text: str) -> None:
        view, self.halt.printed = self._wish.view, text
        scene = Scene(self._frames + self._earlier if view else self._frames, text)
        if view is None:
            self.halt.sights = scene.look()
        elif view.path and (sight := scene.see(view)):
            self.halt.sights = {view: sight}

    def finish(self, error: BaseException | None) -> Halt:
        halt = self.halt
        if not halt.wait:
            stack = traceback.walk_tb(error.__traceback__ if error else None)
            self._frames = [f for f, _ in stack if source.holds(f.f_code)][::-1] + self._frames
            self._look(desk.printed())
        is_end = halt.wait or stop.why(error) in (Why.INPUT, Why.EXIT)
        halt.error = next(iter(desk.errors), None) or (None if is_end else error)
        halt.has_exited = stop.why(error) is Why.EXIT
        # What follows a move's cell is not asked for once the game is over.
        has_begun = self._number > 0 and any(step == self._number for _, step in halt.done)
        halt.is_done = not self._steps and (not self._actions or has_begun)
        halt.threw, halt.guessed = dice.throws > self._throws, desk.guesses > self._guesses
        halt.is_pending = bool(desk.timers)
        return halt


def run(work: Callable[[], Any], steps: list[Step], wish: Wish) -> Halt:
    """The first step begins with the program."""
    dice.pinned = None
    desk.person = person = _Person(steps, wish)
    tk.attend, error = person.attend, None
    desk.printed()
    try:
        person.begin_step()
        person.halt.value = guard.run(work)
    except BaseException as raised:
        error = raised
    finally:
        sys.settrace(None)
        desk.person, tk.attend = desk.Nobody(), desk.refuse
        dice.steer = loops.explorer = None
    return person.finish(error)

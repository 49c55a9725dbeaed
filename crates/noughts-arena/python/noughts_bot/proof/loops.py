"""Tries every way that the dice can fall, and tells when a loop is back in an earlier state.

A learner's code is compiled with a call at the start of each lap of a `while` loop. There no
expression is half worked out, and the callers stand still. So what happens next depends only on the
live variables and on the dice.

That proves a loop endless. And it lets an audit try every throw in a loop that retries on a taken
cell, since a rejected throw only leads back to a state whose throws are all being tried.
"""

from __future__ import annotations

import ast
import builtins
import functools
import math
import sys
from collections.abc import Callable, Hashable
from types import FrameType

from ..run import Stop, Why, desk, dice, parse, source
from . import purity, state

#: A call with more throws than this, or about this many ways, is not tried every way.
_MOST_THROWS = 60
_MOST_WAYS = 50_000
#: The walk that is making the dice fall every way, if there is one.
explorer: Ways | None = None


class Ways:
    """A depth-first walk over the throws, which stops at a state of a loop that it has seen."""

    def __init__(self) -> None:
        #: The face and the number of sides of each throw of the run in hand.
        self._script: list[list[int]] = []
        #: How each state was first reached, and the states that lead to it in one lap.
        self._first: dict[Hashable, tuple[tuple[int, ...], int]] = {}
        self._before: dict[Hashable, list[Hashable]] = {}
        #: States from which a run has come to an end.
        self._ends: list[Hashable] = []
        self._exact = True
        self._thrown = self._events = 0
        self._last: Hashable = None

    def faces(self) -> tuple[int, ...]:
        return tuple(face for face, _ in self._script[: self._thrown])

    def context(self) -> tuple[tuple[int, ...], int]:
        """The same in two runs only if they have done the same so far."""
        self._events += 1
        return self.faces(), self._events

    def visit(self, now: Hashable) -> None:
        """Raises `Stop` if this state's future is being tried already."""
        here = self.context()
        self._before.setdefault(now, []).append(self._last)
        self._last = now
        if self._first.setdefault(now, here) != here:
            raise Stop(Why.RETRY)

    def _throw(self, sides: int) -> int | None:
        global explorer
        if self._thrown == _MOST_THROWS:
            self._exact, explorer = False, None
            return None
        if self._thrown == len(self._script):
            self._script.append([0, sides])
        face, sides_before = self._script[self._thrown]
        self._thrown += 1
        self._exact &= sides == sides_before
        return face % sides

    def _advance(self) -> bool:
        while self._script and self._script[-1][0] == self._script[-1][1] - 1:
            self._script.pop()
        if self._script:
            self._script[-1][0] += 1
        return bool(self._script)

    def _has_trap(self) -> bool:
        """Whether some throws lead into a loop with no way out."""
        free = set(self._ends)
        for end in self._ends:
            more = set(self._before.get(end, ())) - free
            free |= more
            self._ends += more
        return not free.issuperset(self._first)

    def walk(self, call: Callable[[], bool], go_on: Callable[[], bool]) -> bool:
        """Returns whether every way was tried. `call` returns False if `Why.RETRY` stopped it."""
        global explorer
        while True:
            self._thrown, self._events, self._last = 0, 0, None
            dice.begin(0)
            dice.steer, explorer = self._throw, self
            if call():
                self._ends.append(self._last)
            dice.steer = explorer = None
            self._exact &= not dice.inexact and self._thrown == len(self._script)
            too_many = math.prod(sides for _, sides in self._script) > _MOST_WAYS
            if not self._advance():
                # A trapped call must be left to itself, to show what becomes of it.
                return self._exact and not self._has_trap()
            if too_many or not go_on():
                return False


#: A loop is watched after this many laps.
_SUSPICIOUS = 200
#: A loop with more states than this is not proved endless. The time limit ends it.
_MOST_STATES = 500
#: Each way out is missed in this many times as many laps, with a chance of about e^-40.
_CERTAINTY = 40


class _Site:
    """What the text says of one loop."""

    def __init__(self, node: ast.While) -> None:
        self.node, function = node, source.function_of(node)
        self.live = sorted(source.reads(function, local=True) - _dead(node)) if function else []
        holders = (ast.For, ast.With, ast.Try)
        #: Whether its function holds state outside its variables, such as a `for` loop's place.
        self.is_nested = any(isinstance(each, holders) for each in source.parents(node))

    @functools.cached_property
    def reach(self) -> source.Reach:
        return source.reach(source.function_of(self.node) or self.node)

    @functools.cached_property
    def is_pure(self) -> bool:
        reach = source.reach(self.node)
        # A window's loop goes round with nothing changed until the person acts.
        return not purity.outside_influence(reach.nodes) and not reach.names & {"event", "update"}

    @functools.cached_property
    def throws(self) -> bool:
        return self.is_pure and purity.throws_dice(source.reach(self.node))

    @functools.cached_property
    def _names(self) -> frozenset[str]:
        # At the top level, the loop's own variables are global ones.
        dead = set() if source.function_of(self.node) else _dead(self.node)
        return state.variables(self.reach.names) - dead

    def state(self, frame: FrameType) -> Hashable | None:
        variables, code = frame.f_locals, frame.f_code
        # A variable that an inner function shares may be read there at any time.
        live = [*self.live, *code.co_cellvars, *code.co_freevars]
        held = [*(variables.get(name, ...) for name in live), *state.roots(self.reach)]
        key = state.fingerprint(held, self._names).key
        return key and (id(self), key, desk.person.acts)


_sites: list[_Site] = []


class _Loop:
    """One loop, from when it is entered until it is left."""

    def __init__(self, number: int) -> None:
        self._site = site = _sites[number]
        self._laps = 0
        self._context: Hashable = None
        if explorer and site.throws:
            # Where we are the caller, the variables are all the state that there is.
            alone = len(source.frames()) == 1
            self._context = () if alone and not site.is_nested else explorer.context()

    def lap(self) -> None:
        self._laps += 1
        now = self._site.state(sys._getframe(1)) if self._context is not None else None
        if now and explorer:
            explorer.visit((self._context, now))
        if self._laps == _SUSPICIOUS:
            self._seen: set[Hashable] = set()
            self._stale, self._ways, dice.ways = 0, 1.0, 1.0
        elif self._laps > _SUSPICIOUS and len(self._seen) < _MOST_STATES:
            self._watch(sys._getframe(1))

    def _watch(self, frame: FrameType) -> None:
        # A timer or a thread may change what the loop waits for.
        now = self._site.state(frame) if self._site.is_pure and not desk.timers else None
        self._ways, dice.ways = max(self._ways, dice.ways), 1.0
        self._stale = self._stale + 1 if now in self._seen else 0
        self._seen.add(now or self._laps)
        if self._stale and self._ways == 1:
            raise Stop(Why.LOOP)
        if self._stale > _CERTAINTY * self._ways * len(self._seen):
            raise Stop(Why.REJECTS)


def _dead(loop: ast.While) -> set[str]:
    """The variables that a lap overwrites before it reads them or branches."""
    dead, read = set[str](), set[str]()
    for statement in loop.body:
        if not isinstance(statement, (ast.Assign, ast.Expr)):
            break
        read |= {*map(source.name_of, ast.walk(statement.value))} | source.reach(statement).names
        for target in getattr(statement, "targets", ()):
            names = target.elts if isinstance(target, ast.Tuple) else [target]
            dead |= {each.id for each in names if isinstance(each, ast.Name)} - read
    return dead


def _yields(node: ast.AST) -> bool:
    """Whether the caller runs in the midst of it, and so does not stand still."""
    return any(isinstance(each, (ast.Yield, ast.YieldFrom, ast.Await)) for each in ast.walk(node))


def _instrument(twins: dict[ast.AST, ast.AST]) -> None:
    for node, twin in twins.items():
        if isinstance(node, ast.While) and isinstance(twin, ast.While) and not _yields(node):
            name, number = f"__loop{len(_sites)}__", len(_sites)
            blocks = (value for _, value in ast.iter_fields(twins[source.parent(node)]))
            block = next(each for each in blocks if isinstance(each, list) and twin in each)
            block.insert(block.index(twin), parse.parsed(f"{name} = __Loop__({number})", twin))
            twin.body.insert(0, parse.parsed(f"{name}.lap()", twin.body[0]))
            _sites.append(_Site(node))


def install() -> None:
    vars(builtins)["__Loop__"] = _Loop
    parse.extensions.append(_instrument)

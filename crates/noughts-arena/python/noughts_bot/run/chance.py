"""Dice that we control. Every throw of the `random` module comes here."""

from __future__ import annotations

import random
import sys
from collections.abc import Callable
from typing import Any

#: A generator for our own use, which leaves the bot's dice alone.
private = random.Random
#: `random()` has too many values to try them all, so it is steered to this many, evenly spread.
FRACTIONS = 40
#: A loop that throws `random()` counts as having this many ways out.
_FRACTION_SIDES = 2000


class Dice:
    def __init__(self) -> None:
        #: Picks the face of each throw, or gives None to let it fall.
        self.steer: Callable[[int], int | None] | None = None
        self.throws = 0
        #: The product of the throws' sides, since whoever watches it set it to 1.
        self.ways = 1.0
        #: Whether a throw since `begin` had more faces than can be tried.
        self.inexact = False
        #: Whether the learner's code has ever thrown dice with a seed of its own.
        self.own_seed = False
        self._free = private(0)
        self.begin(0)

    def begin(self, seed: int) -> None:
        """From here on the dice fall as they do after `random.seed(seed)`."""
        self._seed: int | None = seed
        self.inexact = False
        #: The generator that the learner's code has seeded since.
        self.pinned: random.Random | None = None
        if numpy := sys.modules.get("numpy.random"):
            numpy.seed(seed % 2**32)

    def _source(self) -> random.Random:
        # Seeding is slow, and most calls never need it.
        if self._seed is not None:
            self._free.seed(self._seed)
            self._seed = None
        return self._free

    def _own(self) -> random.Random | None:
        if self.pinned:
            # Its state is out of sight, so no loop that throws it may be called endless.
            self.throws, self.ways = self.throws + 1, float("inf")
            self.own_seed = self.inexact = True
        return self.pinned

    def _steered(self, sides: int) -> int | None:
        self.throws += 1
        self.ways *= min(sides, 2**64)
        return self.steer(sides) if self.steer else None

    def below(self, sides: int) -> int:
        if own := self._own():
            return own.randrange(sides)
        face = self._steered(sides)
        return self._source().randrange(sides) if face is None else face

    def fraction(self) -> float:
        if own := self._own():
            return own.random()
        self.inexact = True
        self.ways *= _FRACTION_SIDES / FRACTIONS
        face = self._steered(FRACTIONS)
        return self._source().random() if face is None else (face + 0.5) / FRACTIONS


dice = Dice()


class _Ours(private):
    """Every generator that the learner's code has. It throws our dice."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        dice.pinned = None if a is None else private(a)

    def _randbelow(self, n: int) -> int:
        # Before Python 3.11, `choice` relies on this to reach its IndexError.
        return n and dice.below(n)

    def getrandbits(self, k: int) -> int:
        return dice.below(1 << k)

    def random(self) -> float:
        return dice.fraction()


def install() -> None:
    """Replaces the `random` module's functions. A learner's code must be loaded after this."""
    shared = _Ours()
    for name, value in list(vars(random).items()):
        if isinstance(getattr(value, "__self__", None), private):
            setattr(random, name, getattr(shared, name))
    vars(random)["Random"] = _Ours

"""The variables that a strategy sets before it reads them, and that are therefore no memory.

They are taken away before each move. A move that reads one first then fails, so none can depend on
what an earlier move left there.
"""

from __future__ import annotations

import ast
import builtins

from . import screen, source
from .board import Position
from .dice import dice
from .reading import places
from .reading.places import Place
from .reading.program import Program
from .reading.reading import Limits, Reading

#: With these, a program can carry on where a variable is missing.
_FORGIVING = {"", "Exception", "BaseException", "NameError", "AttributeError"}
_LOOKUPS = {"hasattr", "getattr", "__getattr__", "suppress", "dir", "Thread", "Timer"}


def _may_not_notice(reach: source.Reach) -> bool:
    nodes = (node for each in reach.nodes for node in ast.walk(each))
    caught = (node.type for node in nodes if isinstance(node, ast.ExceptHandler))
    kinds = {source.name_of(kind) for each in caught for kind in getattr(each, "elts", [each])}
    return bool(kinds & _FORGIVING or _LOOKUPS & {*reach.names, *source.index().definitions})


def take_away(found: list[Place]) -> None:
    for place in found:
        vars(place.owner).pop(place.attribute, None)


def find(
    loaded: Program, reading: Reading, positions: list[Position], limits: Limits
) -> list[Place]:
    """Those that it does without in all of these positions."""
    call, ours = reading.call, {each.name for each, _ in reading.given if each.place}

    def is_candidate(place: Place) -> bool:
        writes = source.index().writes.get(place.name, ())
        sets = (each.target for each in writes if each.change is source.Change.SET)
        functions = {source.function_of(each) for each in sets} & call.callees
        has_stand_in = any(hasattr(each, place.name) for each in (type(place.owner), builtins))
        has_stand_in |= isinstance(place.owner, screen.StandIn)
        is_plain = hasattr(place.owner, "__dict__") and not place.is_widget and not has_stand_in
        is_set = any(source.name_of(each) != "__init__" for each in functions)
        return is_set and is_plain and place.path not in ours

    def misses(place: Place, position: Position) -> bool:
        loaded.snapshot.restore()
        take_away([place])
        dice.begin(0)
        error = reading.observe(position, limits).error
        return isinstance(error, (NameError, AttributeError))

    found = list(filter(is_candidate, places.reachable(call.objects, call.reach.names)))
    if not found or _may_not_notice(call.reach):
        return []
    found = [each for each in found if not any(misses(each, position) for position in positions)]
    loaded.snapshot.restore()
    return found

"""Finds the strategy in a module, and how to call it, by trying what its functions do."""

from __future__ import annotations

import inspect
import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import ModuleType
from typing import Any, NamedTuple

from . import guard, state
from .loader import Unloadable
from .shape import Shape
from .strategy import Answer, Strategy
from .trials import CLASSIC, STRIP, Board, Trial, trials_for

# Names only order the tries. What a function does decides.
_EXERCISE = re.compile(r"(pc_move|tah_pocitac[ea]|tah_pc)", re.IGNORECASE)
_COMPUTER = re.compile(r"pc|pocitac|comp|cpu|bot|strateg|minimax|best|(^|_)ai(_|$)", re.IGNORECASE)
_ROLES = {
    "board": r"board|pole|field|grid|state|game|hra$|hern",
    "other": r"hrac|player|oppo|their|other|soup|super|proti|human|enemy|user|druh",
    "length": r"len|size|delk|dlzk|velik|pocet",
    "previous": r"prev|last|posl|pred|minul|pos|poz",
    "own": r"mark|symb|znak|letter|mine|own|pc|comp|pocit",
}
_SYMBOLS = (("o", "x"), ("O", "X"), ("0", "X"), ("0", "x"), ("o", "X"))
#: A function that moves in this share of the trials is a strategy, whatever its name.
_MOSTLY = 0.75
_CALL_LIMIT = 2.0
#: The time for one function's tries.
_PATIENCE = 2.5

#: Gives a function by its name, from the module as it was last loaded.
Lookup = Callable[[str], Callable[..., Any]]


def _role_orders(function: Callable[..., Any]) -> list[tuple[str, ...]]:
    """What the parameters may be, the likeliest first."""
    parameters = inspect.signature(function).parameters.values()
    names = [
        each.name
        for each in parameters
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)
        and (each.default is each.empty or repr(each.default).lower() in ("'x'", "'o'"))
    ]

    def fit(roles: tuple[str, ...]) -> tuple[int, bool]:
        named = sum(bool(re.search(_ROLES[r], n, re.IGNORECASE)) for r, n in zip(roles, names))
        return named, roles[0] == "board"

    plain = ("board", "own", "other", "length", "previous")
    orders = [roles for roles in itertools.permutations(plain, len(names)) if "board" in roles]
    return sorted(orders, key=fit, reverse=True)[:8]


def _forms(board: Board) -> Iterator[tuple[str, str | None, int]]:
    """Each form of a board, with its sign for empty and the number of its first cell."""
    if board.rows > 1:
        for empty in (None, " ", "-", "", "_", "."):
            yield "rows", empty, 0
    if board == CLASSIC:
        yield "keypad", " ", 1
        for empty, base in itertools.product((" ", "-", "", None), (0, 1)):
            yield "list", empty, base
    yield "string", "-", 0
    yield "list", "-", 0


class _Score(NamedTuple):
    #: The share of the trials that got a legal move, and of those that got nothing else.
    moves: float = 0
    clean: float = 0
    #: How many threats it answered, and how often it took the win before the block.
    answers: int = 0
    wins: int = 0


@dataclass
class Found:
    name: str
    board: Board
    #: How to call it as x and as o.
    shapes: dict[str, Shape]
    score: _Score


class _Prober:
    """Tries one function."""

    def __init__(self, name: str, lookup: Lookup, restart: Callable[[], None]) -> None:
        self.name = name
        self.lookup = lookup
        self.restart = restart
        self.deadline = guard.clock() + _PATIENCE
        #: The first fault, which is from the likeliest way to call it.
        self.fault: dict[str, str] | None = None

    def _ask(self, shape: Shape, cells: str, turn: str) -> Answer:
        self.restart()
        strategy = Strategy(self.lookup(self.name), self.name, shape)
        return strategy.every_way(cells, turn, _CALL_LIMIT, most=25)

    def _score(self, shape: Shape, trials: list[Trial], turn: str) -> _Score:
        moves = clean = answers = wins = 0
        for count, trial in enumerate(trials):
            if count == 3 and moves == 0:
                break
            answer = self._ask(shape, trial.cells, turn)
            self.fault = self.fault or next(iter(answer.faults.values()), None)
            moves += bool(answer.cells)
            clean += not answer.faults
            answers += bool(answer.cells) and answer.cells <= {trial.win, trial.block}
            wins += answer.cells == {trial.win} and trial.block >= 0
            if guard.clock() > self.deadline and (moves == 0 or answer.faults):
                break
        # A function that is told the marks may block before it wins, and must stay as it is.
        told = "own" in shape.roles or "other" in shape.roles
        return _Score(moves / len(trials), clean / len(trials), answers, 0 if told else wins)

    def _best(self, shapes: list[Shape], trials: list[Trial], turn: str) -> tuple[_Score, Shape]:
        best = _Score(), shapes[0]
        threats = sum(max(trial.win, trial.block) >= 0 for trial in trials)
        for index, shape in enumerate(shapes):
            if index > 0 and guard.clock() > self.deadline:
                break
            score = self._score(shape, trials, turn)
            # One lucky answer to a threat is no reason to read the board in a stranger form.
            lucky = shape.form != best[1].form and 2 * score.answers <= threats
            if score[:2] > best[0][:2] or (score > best[0] and not lucky):
                best = score, shape
            if score[:3] == (1, 1, threats) and (score.wins or len(shape.roles) > 1):
                break
        return best

    def find(self, board: Board) -> Found | None:
        symbols = _SYMBOLS if board.rows == 1 else (_SYMBOLS[1], _SYMBOLS[0], *_SYMBOLS[2:])
        shapes = [
            Shape(form, board.columns, roles, own, other, empty, base)
            for roles in _role_orders(self.lookup(self.name))
            for form, empty, base in _forms(board)
            for pair in symbols
            for own, other in (pair, pair[::-1])
        ]
        if not shapes:
            return None
        score, as_o = self._best(shapes, trials_for(board, "o"), "o")
        # As x it is shown its own mark as x if that works as well, and otherwise as before.
        self.deadline = guard.clock() + _PATIENCE
        swapped = as_o._replace(own=as_o.other, other=as_o.own)
        both = [swapped, as_o] if score.moves and as_o.own not in "xX" else [as_o]
        as_x = self._best(both, trials_for(board, "x"), "x")[1] if len(both) > 1 else as_o
        return Found(self.name, board, {"x": as_x, "o": as_o}, score)

    def stops_at_nine(self, found: Found) -> bool:
        """Whether a function that took a strip only knows nine cells, as one for 3x3 does."""
        shape, drawn = found.shapes["o"], "xoxxoooxx"
        beyond = self._ask(shape, drawn + "-" * 11, "o")
        return not beyond.cells and bool(self._ask(shape, drawn[:8] + "-", "o").cells)


def candidates(module: ModuleType, *, imported: bool) -> list[str]:
    """The functions that may be the strategy. Of equals, the last in the file comes first."""

    def is_candidate(name: str, value: object) -> bool:
        home = getattr(value, "__module__", None)
        borrowed = imported and home in state.modules and _EXERCISE.fullmatch(name)
        return inspect.isroutine(value) and bool(home == module.__name__ or borrowed)

    names = [name for name, value in reversed(vars(module).items()) if is_candidate(name, value)]
    return sorted(
        names, key=lambda name: (not _EXERCISE.fullmatch(name), not _COMPUTER.search(name))
    )


def assumed(lookup: Lookup, name: str, board: Board) -> Found | None:
    """The exercise's own way to call a function that has its name, whatever the function does."""
    orders = _role_orders(lookup(name))
    if not orders or not _EXERCISE.fullmatch(name):
        return None
    shape = Shape("string", board.columns, orders[0], "o", "x", "-")
    as_x = shape._replace(own="x", other="o") if "own" in shape.roles else shape
    return Found(name, board, {"x": as_x, "o": shape}, _Score())


def _calls(function: object, name: str) -> bool:
    return name in getattr(getattr(function, "__code__", None), "co_names", ())


def find(
    lookup: Lookup,
    names: list[str],
    boards: list[Board],
    restart: Callable[[], None],
    *,
    named: bool,
) -> Found:
    """The strategy among the functions `names`, for the first of `boards` that suits it.

    A function that the user has `named` need not play well to count.
    """
    fits: list[Found] = []
    reason = None
    for name in names:
        likely = named or bool(_COMPUTER.search(name))
        best = None
        for board in boards:
            prober = _Prober(name, lookup, restart)
            found = prober.find(board)
            if found and found.score.moves and board == STRIP and prober.stops_at_nine(found):
                found = None
            if (likely or len(names) == 1) and reason is None:
                fault = prober.fault
                reason = (
                    f"{fault['call']} failed: {fault['detail']}"
                    if fault
                    else f"{name} takes no board"
                )
            # A faulty strip bot may do better on nine flat cells, and is still a strip bot.
            if (
                best
                and found
                and found.shapes["o"].empty == "-"
                and found.shapes["o"].form != "rows"
            ):
                continue
            if found and found.score.moves > (best.score.moves if best else 0):
                best = found
            if best and best.score.moves >= _MOSTLY:
                break
        if _EXERCISE.fullmatch(name) and (found := best or assumed(lookup, name, boards[0])):
            return found
        if best and (likely or best.score.moves >= _MOSTLY):
            fits.append(best)
    if not fits:
        is_bot = any(_COMPUTER.search(name) for name in names)
        raise Unloadable(
            reason or "no function in it takes a board and makes a move", is_bot=is_bot
        )

    def rank(found: Found) -> tuple[bool, bool, bool, _Score]:
        others = (lookup(each.name) for each in fits if each is not found)
        helper = any(_calls(other, found.name) for other in others)
        return (
            found.score.moves >= _MOSTLY,
            bool(_COMPUTER.search(found.name)),
            not helper,
            found.score,
        )

    return max(fits, key=rank)

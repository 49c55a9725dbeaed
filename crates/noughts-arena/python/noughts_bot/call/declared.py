"""The calls that are made with no game to watch, and which of them is the strategy.

They are `adapter`, the exercise's and CS50's signatures, and a function that needs nothing but a
mark and a board. That board is an argument, a global, or an attribute of an object that the
program's own constructor makes from a mark or from nothing.
"""

from __future__ import annotations

import contextlib
import functools
import inspect
import itertools
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..answer import Fault
from ..board import CLASSIC, SMALL, Board, Position, free
from ..phrase import Phrase, Refusal, say
from ..proof import state
from ..run import Callee, Function, Limits, Why, chance, dice, guard, program, source, stop
from . import caller, form
from .caller import Caller
from .form import Form
from .way import Reader, Role, Way, are_alike, readers, snapshot, variables

ADAPTER = "adapter"

_MAKING = Limits(0.3)
_MOST_PARAMETERS = 4


def is_exercise(function: Function) -> bool:
    """Whether the strip exercise gives this name to the strategy, and so fixes how it is called."""
    return bool(re.fullmatch(r"(?i)pc_move|tah_pocitac[ea]|tah_pc", function.name))


class Target(NamedTuple):
    """A function of a loaded file, or a method with its class."""

    function: Function
    callee: Callee
    owner: type | None = None


def _own(value: Any) -> Function | None:
    with contextlib.suppress(Exception):
        return source.function_at(inspect.unwrap(getattr(value, "__func__", value)).__code__)
    return None


def _classes() -> list[type]:
    kinds = (each for each in program.global_values() if isinstance(each, type))
    return [*dict.fromkeys(filter(state.is_learners, kinds))]


def targets() -> list[Target]:
    """All that the modules in use hold."""
    held: list[tuple[Any, type | None]] = [(each, None) for each in program.global_values()]
    held += [(each, kind) for kind in _classes() for each in state.attributes(kind).values()]
    found = (Target(function, each, kind) for each, kind in held if (function := _own(each)))
    return [*{each.function: each for each in found}.values()]


def _made(kind: type, mark: object) -> tuple[object, str] | None:
    """An object that its constructor makes from a mark or from nothing, and Python for that."""
    with contextlib.suppress(BaseException):
        parameters = inspect.signature(kind).parameters.values()
        given = [mark for p in parameters if p.default is p.empty and p.kind < p.VAR_POSITIONAL]
        if len(given) <= 1:
            text = f"{kind.__name__}({''.join(map(repr, given))})."
            return guard.run(lambda: kind(*given), _MAKING), text
    return None


class Plan(NamedTuple):
    """A way, but for the mark that it plays."""

    target: Target
    #: Each a role, or the class of an object that holds the board.
    roles: tuple[Any, ...]
    form: Form
    board: Board

    @property
    def outline(self) -> object:
        return repr(self.form.blank), {*self.roles}

    def way(self, turn: str) -> Way | None:
        (function, callee, owner), text = self.target, ""
        kinds = [each for each in (owner, *self.roles) if isinstance(each, type)]
        made = {kind: each for kind in kinds if (each := _made(kind, self.form.mark(turn)))}
        if len(made) < len({*kinds}):
            return None
        if owner:
            callee, text = getattr(made[owner][0], function.name), made[owner][1]
        given = [made[each][0] if each in made else each for each in self.roles]
        taken, is_needed = snapshot(function, [callee, *given]), Role.BOARD not in self.roles
        # A string that it is also given may be only a constant.
        slots = [
            slot
            for slot, value in variables(taken)
            if form.is_blank(value, self.board) and repr(value) == repr(self.form.blank)
            if is_needed or not isinstance(value, (str, tuple)) or slot[1] in function.parameters
        ]
        found = Way(function, callee, dict(enumerate(given)), self.form, slots, taken, owner=text)
        return found if slots or not is_needed else None


def _orders(count: int, offered: tuple[Role, ...]) -> list[tuple[Role, ...]]:
    orders = itertools.permutations(offered, count) if count <= _MOST_PARAMETERS else ()
    return sorted(orders, key=lambda each: Role.OTHER in each and Role.MARK not in each)


def _held_blanks(target: Target, holder: type | None, board: Board) -> list[Any]:
    """The empty boards that the function can read by itself."""
    made = holder and _made(holder, "X")
    held = variables(snapshot(target.function, [made[0]] if made else []))
    return [*{repr(each): each for _, each in held if form.is_blank(each, board)}.values()]


def plans(target: Target, board: Board, offered: tuple[Role, ...], most: int = 0) -> Iterator[Plan]:
    """Each way to give it a board and these roles. Defaults are left, but for the first `most`."""
    is_bound = bool(target.owner) and not isinstance(target.callee, staticmethod)
    parameters = len(target.function.parameters) - is_bound
    count = max(parameters - len(target.function.node.args.defaults), min(parameters, most))
    held = _held_blanks(target, target.owner, board)
    blanks = [*{repr(each): each for each in (*held, *form.usual_blanks(board))}.values()]
    orders = _orders(count, (Role.BOARD, *offered))
    options: list[Any] = [(roles, blanks if Role.BOARD in roles else held) for roles in orders]
    for kind, roles in itertools.product(_classes(), _orders(count, (Role.BOARD, Role.MARK))):
        if Role.BOARD in roles:
            with_object = tuple(kind if each is Role.BOARD else each for each in roles)
            options.append((with_object, _held_blanks(target, kind, board)))
    for roles, blank in ((roles, blank) for roles, found in options for blank in found):
        yield from (Plan(target, roles, each, board) for each in form.with_marks(blank, board))


_TRIALS = 16
#: A strategy's move is legal in at least this share of them.
_LEGAL = 0.75
#: A function that has hung this often is tried in no further way.
_MOST_HANGS = 4


@functools.cache
def trials(board: Board, turn: str) -> list[Position]:
    """Positions from games, the fullest first. In half of them a careless move does harm."""
    own, found = chance.private(0), dict[Position, bool]()
    for _ in range(2 * _TRIALS):
        position = Position.of(board)
        while calm := [cell for cell in free(position.cells) if not position.ends_game(cell)]:
            position = position.after(own.choice(calm))
            left = position.cells.count("-")
            # An early position would take a search too long.
            if position.turn == turn and 1 + (board.size > 6) < left <= board.size - 3:
                found[position] = 2 * len(position.good_moves()) <= left
    mixed = sorted(own.sample([*found], len(found)), key=found.__getitem__)
    chosen = {*mixed[: _TRIALS // 2], *mixed[-_TRIALS // 2 :]}
    first = Position.of(board, [0] if turn == "o" else [])
    chosen.update([first] if (board.size > SMALL and turn == "o") or not chosen else [])
    return sorted(chosen, key=lambda each: (each.cells.count("-"), each))


class Score(NamedTuple):
    #: The shares of the trials in which its move was legal, and good.
    legal: float
    good: float
    plan: Plan
    way: Way
    reader: Reader | None
    #: What went wrong first, and how often it hung.
    fault: Fault | None
    hangs: int

    @property
    def is_plain(self) -> bool:
        """Whether its failure cannot come of a parameter that wants something else."""
        return len(self.plan.roles) <= 2 or bool(self.fault and self.fault.error == "NameError")


def _score(plan: Plan, way: Way, turn: str, *, is_patient: bool) -> Score:
    """Unless it `is_patient`, it gives up where the first two trials give nothing like a move."""
    positions, outcomes, hangs = trials(plan.board, turn), list[caller.Outcome](), 0
    possible: dict[Reader | None, None] = {None: None}
    for seed, position in enumerate(positions):
        dice.begin(seed)
        outcomes.append(outcome := caller.call_until_it_moves(way, position))
        way.restore()
        hangs += stop.why(outcome.error) in (Why.LATE, Why.SLOW)
        if not way.form.read(outcome.value):
            possible.update(dict.fromkeys(readers(outcome.value, plan.board.rows)))
        is_hopeless = len(possible) == 1 and not any(each.after for each in outcomes)
        if (is_hopeless and len(outcomes) >= 2 and not is_patient) or hangs >= _MOST_HANGS:
            break

    def scored(reader: Reader | None) -> Score:
        moves = [caller.move_of(way, reader, *each) for each in zip(positions, outcomes)]
        legal = sum(isinstance(each, int) for each in moves) / len(positions)
        good = sum(move in each.good_moves() for each, move in zip(positions, moves))
        fault = next((each for each in moves if isinstance(each, Fault)), None)
        return Score(legal, good / len(positions), plan, way, reader, fault, hangs)

    is_steady = are_alike([each.value for each in outcomes if not each.error])
    return max(map(scored, possible if is_steady else [None]), key=lambda each: each[:2])


def _best(target: Target, board: Board, *, is_fixed: bool) -> Score | None:
    length = [Role.LENGTH] if is_exercise(target.function) else []
    scores: list[Score] = []
    for plan in plans(target, board, (Role.MARK, Role.OTHER, *length)):
        # The likeliest call that gives only legal moves is the one that it is written for.
        taken = next((each.plan for each in scores if each.legal == 1), plan)
        if taken.outline == plan.outline and (way := plan.way("o")):
            scores.append(_score(plan, way, "o", is_patient=is_fixed and not scores))
            if scores[-1].good == 1 or sum(each.hangs for each in scores) >= _MOST_HANGS:
                break
    return max(scores, key=lambda each: each[:2], default=None)


def _seats(score: Score) -> dict[str, Way]:
    """On a grid, a function that is written for one mark takes only that mark's seat."""
    plan, function = score.plan, score.way.function
    both = [plan.way("x"), plan._replace(form=plan.form.swapped()).way("x")]
    # CS50's signature plays whichever side is to move.
    if both[0] and function.name == "minimax" and {"player", "actions"} <= function.names:
        return {"x": both[0], "o": score.way}
    ways = filter(None, both if Role.MARK in plan.roles else both[::-1])
    scores = [_score(plan, each, "x", is_patient=True) for each in ways]
    first = max(scores, key=lambda each: (each.reader == score.reader, each[:2]), default=None)
    takes_mark = Role.MARK in plan.roles or "(" + repr(plan.form.o) in score.way.owner
    plays_either = any(each.way.form is plan.form and each.good == 1 for each in scores)
    if first and (plan.board.rows == 1 or takes_mark or plays_either or str(plan.form.o) in "xX"):
        return {"x": first.way, "o": score.way}
    return {"o": score.way}


def _adapter(target: Target, board: Board) -> Caller:
    shape = Form("-" * board.size, (*range(board.size),), "x", "o")
    way = Plan(target, (Role.BOARD, Role.MARK), shape, board).way("o")
    assert way
    # It may fill in the program's own board, which is no memory. Each call gets a new empty one.
    way.blanks = [each for each in variables(way.snapshot) if form.is_blank(each[1], board)]
    return Caller(board, dict.fromkeys("xo", way), Reader((0,), 0))


def _weak_point(score: Score, working: list[Score]) -> Phrase | None:
    """A weak function may be only a part of a strategy that we cannot call."""
    own, tried = score.way.function, [each.way.function for each in working]
    known = {name for each in tried for name in (each.name, *each.names)}
    for each in source.functions if score.good < 1 else ():
        if each.name not in known and not each.asks and (each.is_search or each.node in own.users):
            return say("part-of", function=own.title, whole=each.title)
    return None


def choose(
    targets: list[Target], wanted: Board | None, is_named: bool, *, is_fixed: bool = False
) -> tuple[Caller, list[str], Phrase | None]:
    """The strategy, the other ones, and why a defeat or a fault might come of our choice.

    Raises `Refusal` if none gives legal moves, unless its signature `is_fixed` by the exercise.
    """
    if not targets:
        raise Refusal(say("no-function"), is_bot=False)
    strip = Board(form.strip_length(), 1, 3)
    boards = [wanted] if wanted else [CLASSIC, strip] if form.is_grid() else [strip, CLASSIC]
    for target in (each for each in targets if each.function.title == ADAPTER):
        return _adapter(target, boards[0]), [], None
    fixed = [each for each in targets if is_fixed or is_exercise(each.function)]
    candidates = fixed or [each for each in targets if is_named or not each.function.asks]
    tried: list[Score] = []
    for board in boards:
        is_fixed = bool(fixed) and board.rows == 1
        found = [best for each in candidates if (best := _best(each, board, is_fixed=is_fixed))]
        tried += found
        # The exercise fixes how its strategy is called, so that is judged even if it never moves.
        working = [each for each in found if each.legal >= _LEGAL or (is_fixed and each.is_plain)]
        if working:
            score = max(working, key=lambda each: (*each[:2], len(each.way.function.names)))
            chosen = Caller(board, _seats(score), score.reader)
            chosen.is_sure &= is_fixed or not (score.way.slots or score.plan.target.owner)
            others = (each.way.function for each in working if each is not score)
            weak_point = None if is_fixed or is_named else _weak_point(score, working)
            return chosen, [each.title for each in others if not each.is_search], weak_point
    best, reason = max(tried, key=lambda each: each.legal, default=None), say("no-declared-call")
    if best and best.fault and (best.legal or len(targets) == 1):
        reason = say("no-legal-moves", function=best.way.function.title, fault=best.fault.detail)
    is_bot = form.is_grid() or bool(fixed) or bool(best and best.legal)
    raise Refusal(reason, is_bot=is_bot, adaptable=True)

"""What a program replies to the moves of a game, for each way that its dice can fall."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field

from ..answer import Answer, Fault, Kind, illegal, stopped_by
from ..board import Position, free
from ..phrase import Phrase, say
from ..proof import loops
from ..run import Function, Why, guard, stop
from .runner import Halt, Step, Wish
from .tables import Table
from .views import Signs
from .watch import Trace

#: Where the ways that the dice can fall are too many, this many seeds stand in for them.
_SAMPLES = 12
#: The seeds that are tried to make it play one move.
_MOST_SEEDS = 300
#: One move may leave different things in its memory. Only this many of those are followed.
_MOST_STANDS = 8
_MOST_KEPT = 100_000
#: A step, and where it leads.
Edge = tuple[Step, "Stand"]


@dataclass
class Turn:
    """What has come of one move of the person's, or of the start."""

    #: At the start of a game that the person opens, the computer's cell is None.
    outcomes: dict[int | str | None, list[Edge]] = field(default_factory=dict)
    #: By their signs, which are outcomes too.
    faults: dict[str, Fault] = field(default_factory=dict)
    is_walked: bool = False
    is_complete: bool = False
    has_lost_a_way: bool = False
    #: Its one outcome, where it throws no dice.
    fixed: list[int | Fault | None] = field(default_factory=list)

    def meeting(self, sign: str) -> list[Edge]:
        """A function's illegal answer shows in its game as whatever the game makes of it."""
        is_any = not sign.startswith((Kind.CRASH.value, Kind.HANG.value))
        met = (f for f in self.faults.values() if f.certain and (is_any or f.sign == sign))
        return [edge for fault in met for edge in self.outcomes[fault.sign]]


@dataclass(eq=False)
class Stand:
    """A program that waits for the person's move, or has yet to start."""

    table: Table
    #: One way to bring it here.
    steps: list[Step]
    position: Position
    signs: Signs
    #: By the person's cell, which is None for the start.
    turns: dict[int | None, Turn] = field(default_factory=lambda: defaultdict(Turn))

    def step(self, cell: int | None) -> Step:
        return self.table.opening if cell is None else Step(self.table.words.get(cell, ()))

    def signs_after(self, cell: int, steps: list[Step], halt: Halt) -> Signs | None:
        """None unless the program has taken the person's move."""
        marks = {*self.table.taken(self.signs), cell}
        return self.table.latest(steps, halt, marks) if halt.is_done else None


#: Each stand with the steps that lead to it in the game in hand.
Paths = dict[Stand, list[Step]]


def _unseen(kind: str) -> Fault:
    return illegal(say(kind), certain=False)


def _opening(table: Table, halt: Halt) -> int | Fault | None:
    signs = table.signs(halt) if halt.is_done and halt.wait else None
    if signs and len(table.taken(signs)) == (table.turn == "x"):
        return next(iter(table.taken(signs)), None)
    # With these dice the other side starts.
    return _unseen("other-seat")


def _reply(stand: Stand, cell: int, steps: list[Step], halt: Halt) -> int | Fault:
    table, position, old = stand.table, stand.position.after(cell), stand.table.taken(stand.signs)
    failure, signs = halt.error and stopped_by(halt.error), stand.signs_after(cell, steps, halt)
    if failure and halt.guessed:
        failure = failure._replace(certain=False)
    if signs is None:
        return failure if failure and halt.is_done else _unseen("move-not-taken")
    if len(signs) != table.board.size:
        return illegal(say("grew" if len(signs) > table.board.size else "shrank"))
    new = sorted(table.taken(signs) - old - {cell})
    # What it does once the game is over is not judged.
    for last in filter(position.ends_game, new):
        return last
    if len(new) > 1:
        return illegal(say("several-marks"), certain=not halt.guessed)
    own = {stand.signs[at] for at in old if position.cells[at] != position.turn} or {table.person}
    if any(signs[at] != stand.signs[at] for at in old) or not (new or signs[cell] in own):
        return illegal(say("taken"), certain=not halt.guessed)
    if failure and not (new and halt.wait):
        return failure
    if new:
        return new[0] if signs[new[0]] != signs[cell] else illegal(say("wrong-mark"))
    first, *rest = free(position.cells)
    # A program may call the game a draw with one cell to go.
    if not rest:
        return first
    taken = table.marks([*steps, stand.step(first)]) if halt.wait else set()
    if taken >= {*old, cell, first}:
        return illegal(say("no-move"), certain=not halt.is_pending and not halt.guessed)
    return _unseen("move-not-seen")


class Games:
    """The games of one seat."""

    def __init__(self, tables: list[Table]) -> None:
        self.tables = tables
        self._origins = [Stand(each, [], Position.of(each.board), ()) for each in tables]
        #: Games that leave the program in one state go on alike.
        self._stands: dict[Hashable, Stand] = {}
        self.runs = 0
        self.has_guessed = False

    def _run(self, stand: Stand, step: Step, *, explores: bool) -> Halt:
        self.runs += 1
        return stand.table.run([*stand.steps, step], Wish(keeps_state=True, explores=explores))

    def _note(self, stand: Stand, cell: int | None, step: Step, halt: Halt) -> int | Fault | None:
        turn, table, steps = stand.turns[cell], stand.table, [*stand.steps, step]
        self.has_guessed |= halt.guessed and cell is not None
        reply = _opening(table, halt) if cell is None else _reply(stand, cell, steps, halt)
        # A move that took too long may not do so the next time.
        if not halt.threw and not (isinstance(reply, Fault) and reply.is_late):
            turn.fixed, turn.is_walked, turn.is_complete = [reply], True, True
        if isinstance(reply, Fault):
            turn.faults.update({} if cell is None else {reply.sign: reply})
            turn.outcomes.setdefault(reply.sign, [(step, stand)])
            return reply
        position = stand.position if cell is None else stand.position.after(cell)
        is_over = reply is not None and position.ends_game(reply)
        position = position if reply is None else position.after(reply)
        after = Stand(table, steps, position, table.signs(halt) or ())
        if halt.state and len(self._stands) < _MOST_KEPT:
            after = self._stands.setdefault((id(table), position, halt.state), after)
        edges = turn.outcomes.setdefault(reply, [])
        # Only a walk, which steers the dice, must follow all that a move may leave behind.
        if not edges or (step.faces and not is_over and all(s is not after for _, s in edges)):
            turn.has_lost_a_way |= len(edges) == _MOST_STANDS
            edges[:] = [*edges, (step, after)][:_MOST_STANDS]
        return reply

    def _throw(self, stand: Stand, cell: int | None, seed: int) -> int | Fault | None:
        """Plays one turn with these dice."""
        for outcome in stand.turns[cell].fixed:
            return outcome
        step = stand.step(cell)._replace(seed=seed)
        return self._note(stand, cell, step, self._run(stand, step, explores=False))

    def _walk(self, stand: Stand, cell: int | None, most: int, deadline: float) -> Turn:
        turn, walk, last = stand.turns[cell], loops.Ways(), self.runs + most
        if turn.is_walked:
            return turn

        def call() -> bool:
            halt = self._run(stand, step := stand.step(cell)._replace(seed=0), explores=True)
            if stop.why(halt.error) is not Why.RETRY:
                self._note(stand, cell, step._replace(faces=walk.faces()), halt)
            return stop.why(halt.error) is not Why.RETRY

        def goes_on() -> bool:
            is_stuck = any(fault.kind is Kind.HANG for fault in turn.faults.values())
            return guard.now() < deadline and not is_stuck

        is_whole = walk.walk(call, lambda: self.runs < last and goes_on())
        turn.is_walked, turn.is_complete = True, is_whole and not turn.has_lost_a_way
        for seed in range(0 if is_whole else _SAMPLES):
            if goes_on() or not turn.outcomes:
                self._throw(stand, cell, seed + (stand.step(cell).seed or 0))
        return turn

    def _attempts(self, stands: list[Stand], cell: int | None) -> Iterator[object]:
        """Tries ever harder to learn what can come of a move, and yields after each try."""
        yield None
        yield [self._walk(s, cell, 10 * _SAMPLES, guard.now() + guard.limits.move) for s in stands]
        deadline = guard.now() + guard.limits.move
        for seed in range(_SAMPLES, _MOST_SEEDS):
            for stand in stands:
                if not stand.turns[cell].is_complete and guard.now() < deadline:
                    yield self._throw(stand, cell, seed)

    def _follow(self, paths: Paths, cell: int | None, pick: Callable[[Turn], list[Edge]]) -> Paths:
        for _ in self._attempts([*paths], cell):
            edges = ((steps, e) for stand, steps in paths.items() for e in pick(stand.turns[cell]))
            if found := {after: [*steps, step] for steps, (step, after) in edges}:
                return found
        return {}

    def _paths(self, moves: list[int]) -> Paths:
        """Up to the computer's last move among these."""
        plies = [None, *moves] if self.tables[0].turn == "x" else [None, None, *moves]
        paths: Paths = {each: [] for each in self._origins}
        for cell, reply in zip(plies[::2], plies[1::2]):
            paths = self._follow(paths, cell, lambda t: t.outcomes.get(reply, []))  # noqa: B023
        return paths

    def every_way(self, moves: list[int], most: int, deadline: float) -> Answer:
        runs, answer, cell = self.runs, Answer(), moves[-1] if moves else None
        openings = [self._walk(each, None, most, deadline) for each in self._origins]
        stands = [*self._paths(moves)]
        turns = [self._walk(each, cell, most, deadline) for each in stands[: 2 * _MOST_STANDS]]
        for turn in turns:
            answer.cells.update(each for each in turn.outcomes if isinstance(each, int))
            answer.faults.update(turn.faults)
        if not (answer.cells or answer.faults):
            answer.add(_unseen("not-repeated"))
        answer.complete = len(turns) == len(stands) and all(t.is_complete for t in turns + openings)
        answer.runs = max(1, self.runs - runs)
        return answer

    def once(self, moves: list[int], seed: int) -> Answer:
        runs, answer, cell = self.runs, Answer(), moves[-1] if moves else None
        outcome: int | Fault | None = None
        if stands := [*self._paths(moves)]:
            outcome = self._throw(stand := stands[seed % len(stands)], cell, seed)
            if cell is None and isinstance(outcome, Fault):
                outcome = self._throw(stand, None, stand.table.opening.seed or 0)
            answer.complete = bool(stand.turns[cell].fixed)
        answer.add(_unseen("not-repeated") if outcome is None else outcome)
        answer.runs = max(1, self.runs - runs)
        return answer

    def steps(self, moves: list[int], sign: str | None = None) -> tuple[Table, list[Step]] | None:
        """Those that play this game, and then meet this fault. None if the program does not."""
        paths, cell = self._paths(moves), moves[-1] if moves else None
        if sign:
            paths = self._follow(paths, cell, lambda turn: turn.meeting(sign))
        for stand, steps in paths.items():
            if sign or cell is None or "xo"[len(moves) % 2] != stand.table.turn:
                return stand.table, steps
            steps = [*steps, stand.step(cell)]
            if stand.signs_after(cell, steps, stand.table.run(steps)):
                return stand.table, steps
        return None

    def inputs(self, moves: list[int], sign: str | None) -> list[dict[str, object]]:
        """What the person does in this game."""
        for table, steps in filter(None, [self.steps(moves, sign)]):
            cells = [None, *moves[table.turn == "x" :: 2]]
            return [each.described(cells[step or 0]) for each, step in table.run(steps).done]
        return []

    def line(self, moves: list[int], strategy: Function | None) -> Phrase | None:
        """The line on which the computer chose the last of these moves."""
        for table, steps in filter(None, [self.steps(moves)]):
            table.run(steps, Wish(watcher=(trace := Trace(table.view, strategy))))
            has_it = [(moves[-1] in table.taken(table.arranged(s)), at) for s, at in trace.shown]
            placed = [at for (had, _), (has, at) in zip(has_it, has_it[1:]) if has and not had]
            return trace.chosen_at or next(reversed(placed), None)
        return None

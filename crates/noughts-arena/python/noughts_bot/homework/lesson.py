"""What a solution's game shows of it, and the ways to call its functions."""

from __future__ import annotations

import ast
import contextlib
import functools
from collections.abc import Iterator
from typing import Any

from ..board import Board
from ..call import Form, Role, Way, declared, form, observed
from ..play import Budget, Call, Halt, Recorder, Reply, Start, Step, Table, console, menus
from ..play.tables import ANY_STRIP, Finder, Spent
from ..run import Function, program, source
from .report import Task
from .solution import Solution, is_stub, named, task_named

_MOST_RUNS, _MOST_SECONDS, _MOST_VISITS = 2500, 20, 25
_WATCHED_MOVES = 3
#: Each puts a right step in the place of the learner's.
Mends = dict[Task, program.Wrapper]


def _outer_loops() -> list[ast.While | ast.For]:
    loops = (each for each in source.nodes() if isinstance(each, (ast.While, ast.For)))
    return [each for each in loops if not task_named(source.name_of(source.function_of(each)))]


def has_game() -> bool:
    """Whether a function has the game's name, or a loop asks for input and is no other step."""
    names = (source.reach(each, values=False).names for each in _outer_loops())
    return bool(named(Task.GAME)) or any(source.KEYBOARD & each for each in names)


def _is_in_game(site: tuple[tuple[str, int], ...]) -> bool:
    """Whether it waits in a loop or in the game's function, and not where a step is tried out."""
    if named(Task.GAME):
        return any(task_named(name) is Task.GAME for name, _ in site)
    spans = [range(each.lineno, (each.end_lineno or 0) + 1) for each in _outer_loops()]
    return any(line in span for _, line in site for span in spans)


def _is_natural(shape: Form) -> bool:
    return str(shape.x) not in "oO0" and str(shape.o) not in "xX"


class Lesson:
    def __init__(self, solution: Solution, mends: Mends, known: Table | None = None) -> None:
        """`known` is its game without the mends, in which its marks may be easier to see."""
        self.solution, self.mends = solution, mends
        self.table: Table | None = None
        self.searches: list[menus.Search] = []
        with self.in_use():
            with contextlib.suppress(Spent):
                self.table = self._find(Budget(_MOST_SECONDS, _MOST_RUNS))
            if known and not self.table and (wait := known.run([known.opening]).wait):
                self.table = known._replace(wait=wait)
            self._game, self._view = self._short_game(), self.table and self.table.view
            #: The calls that its game makes in a few moves.
            self.calls: list[Call] = Recorder(self._view).run(*self._game) if self._game else []
            solution.load()
        self._world, self.called = program.world, [each.function for each in self.calls]
        self._targets = {each.function: each for each in declared.targets()}
        self.board = self.table.board if self.table else Board(form.strip_length(), 1, 3)
        #: Its game, if the computer replies in that.
        self.sound_table = self.table if self.table and self.table.reply is Reply.MOVE else None

    def in_use(self) -> contextlib.AbstractContextManager[None]:
        return program.wrapping(*self.mends.values())

    def _find(self, budget: Budget) -> Table | None:
        """The first file's game comes before a sounder one in an old copy."""
        for start in self.solution.starts():
            if start.function is None and (found := self._lame(budget)):
                return found
            self.searches.append(search := menus.Search(budget, start, ANY_STRIP))
            for tables in search.games(Step(seed=1), _MOST_VISITS):
                return tables[0]
        return self._lame(budget)

    def _lame(self, budget: Budget) -> Table | None:
        """A game in which the person's mark lands, if only for a moment."""
        places = [p for each in self.searches for p in each.visited if _is_in_game(p.wait.site)]
        lame = (t for each in self.searches for t in each.lame if _is_in_game(t.wait.site))
        traced = (Finder(budget, each, traces=True).find(ANY_STRIP) for each in places[:4])
        return next(lame, None) or next((each[0] for each in traced if each), None)

    @functools.cached_property
    def failure(self) -> tuple[Start, Step, Halt] | None:
        """How its game fails whatever is typed. A ValueError is what a senseless answer gives."""
        for search in self.searches:
            for step, halt in search.failures:
                if not (step.actions and isinstance(halt.error, ValueError)):
                    return search.start, step, halt
        return None

    def _short_game(self) -> tuple[Start, list[Step]] | None:
        if table := self.table:
            steps = [table.opening]
            for _ in range(_WATCHED_MOVES):
                taken = table.marks(steps)
                # Cells far apart end no game.
                cells = [each for each in sorted(table.words) if not taken & {each, each - 1}]
                steps += [Step(table.words[each], None) for each in cells[len(cells) // 2 :][:1]]
            return table.start, steps
        if self.failure:
            return self.failure[0], [self.failure[1]]
        asking = (each.start for each in self.searches if each.visited)
        return next(((start, [Step((console.line("4"),))]) for start in asking), None)

    def targets(self, functions: list[Function]) -> list[declared.Target]:
        program.enter(self._world)
        return [self._targets[each] for each in functions if each in self._targets]

    def candidates(self, task: Task) -> list[Function]:
        """The functions that may do a step. Those that the game uses come first."""
        known = dict.fromkeys([*self.called, *self._targets])
        fitting = [f for f in known if task_named(f.name) in (task, None) and not is_stub(f)]
        used = self.called if self.sound_table else known
        return sorted(fitting, key=lambda each: (each not in used, not task_named(each.name)))

    def _forms(self, blank: Any) -> list[Form]:
        """With the game's own marks, where it has shown them."""
        if table := self.sound_table:
            shape = Form(blank, table.order, table.person, table.computer)
            return [shape if _is_natural(shape) else shape.swapped()]
        person = self.table and self.table.person
        natural = filter(_is_natural, form.with_marks(blank, self.board))
        return sorted(natural, key=lambda each: person not in (each.x, each.o))

    @functools.cached_property
    def form(self) -> Form:
        """How its game writes the board."""
        blank, table = next(form.usual_blanks(self.board)), self.table
        if table and (sight := table.run([table.opening]).sights.get(table.view)):
            blank = ((table.empty or " ") if sight.is_text else [table.empty]) * self.board.size
        return self._forms(blank)[0]

    def _observed(self, function: Function) -> list[Way]:
        calls = [each for each in self.calls if each.function == function]
        call = next((each for each in calls if each.step), next(reversed(calls), None))
        captured = call and self._game and observed.capture(*self._game, self._view, call)
        if not captured:
            return []
        for value in captured.values():
            if isinstance(value, (str, list)) and len(value) == self.board.size:
                empty = self.table.empty if self.table else max(value, key=value.count)
                empty = next((each for each in value if str(each).strip() == empty), empty)
                shapes = self._forms((empty if isinstance(value, str) else [empty]) * len(value))
                readings = ((each, each.read(value) or "?") for each in shapes)
                if ways := [captured.way(*each, None) for each in readings if "?" not in each[1]]:
                    return ways
        # One that only asks for a position needs no board.
        return [captured.way(self.form, "?", None)] if self.table else []

    def ways(self, function: Function, offered: tuple[Role, ...], most: int = 0) -> Iterator[Way]:
        """As the game calls it, and then as the exercise declares: the game may be at fault."""
        yield from self._observed(function)
        kind = type(self.form.blank)
        for target in self.targets([function]):
            for plan in declared.plans(target, self.board, offered, most):
                if _is_natural(plan.form) and type(plan.form.blank) is kind:
                    program.enter(self._world)
                    yield from filter(None, [plan.way("x")])

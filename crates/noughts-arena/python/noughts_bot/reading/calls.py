"""What can be called: functions, methods and closures, and which of them calls which."""

from __future__ import annotations

import ast
import dataclasses
import functools
import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import FunctionType, MethodType
from typing import Any

from .. import lift, screen, source, state
from . import expressions, names, places, replay, usage
from .program import Program
from .sites import Sites, throws_dice


@dataclass
class Call:
    #: `function` or `Class.method`.
    name: str
    #: The way to it from the top of the program.
    path: str
    function: Callable[..., Any]
    node: source.Function
    #: The objects that it is given, by the way to them: its own, and any among its arguments.
    objects: dict[str, Any]
    #: The parameter that is given a game object, and the way to that object.
    game: tuple[str, str] | None = None
    #: The same for the parameters that are given other objects of the program's.
    helpers: dict[str, str] = dataclasses.field(default_factory=dict)
    #: The way to a game object that is brought to each position by its own moves.
    replayed: str | None = None
    #: Whether another class has a method of this name, and is named as a strategy.
    has_peer: bool = False

    @property
    def handed(self) -> dict[str, str]:
        """The way to the object that each parameter is given, where it is given one."""
        return {**self.helpers, **dict([self.game] if self.game else [])}

    @property
    def word(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def key(self) -> str:
        return f"{self.name} {self.game or ''} {self.replayed or ''}"

    @property
    def is_lifted(self) -> bool:
        """Whether we have made it, of statements inside the game's loop."""
        return self.word.startswith(lift.PREFIX)

    @functools.cached_property
    def parameters(self) -> list[tuple[str, ast.expr | None]]:
        return expressions.parameters(self.node, bound=isinstance(self.function, MethodType))

    @property
    def reach(self) -> source.Reach:
        return source.reach(self.node)

    @functools.cached_property
    def callees(self) -> set[ast.AST]:
        """The functions that it names, those that they name, and so on."""
        return set(source.reach(self.node, values=False).nodes)

    @property
    def searches(self) -> bool:
        return any(map(is_search, self.callees))

    @property
    def asks(self) -> bool:
        return "input" in source.reach(self.node, values=False).names

    @property
    def asks_itself(self) -> bool:
        """Whether it, or a function that it names, asks. A method's namesakes do not count."""
        called = source.reads(self.node) - {self.word}
        nodes = (node for name in called for node in source.index().definitions.get(name, ()))
        return any("input" in source.reads(node) for node in (self.node, *nodes))

    @property
    def is_named_strategy(self) -> bool:
        return self.name in names.STRATEGY or names.is_exercise(self.word) or self.has_peer

    @property
    def is_named_move(self) -> bool:
        """Whether its own name says that it moves, whatever its class is called."""
        return self.word in names.STRATEGY or self.word in names.MOVE

    @property
    def is_interchangeable(self) -> bool:
        """Whether it is a search behind a method's name that other classes have too."""
        namesakes = source.index().definitions.get(self.word, ())
        return (
            self.word != self.name
            and len(namesakes) > 1
            and self.is_named_strategy
            and self.searches
        )

    @property
    def is_likely(self) -> bool:
        return self.is_named_strategy or (self.searches and not self.asks)

    @functools.cached_property
    def sites(self) -> Sites:
        return Sites(self.node, list(expressions.calls_to(self.word, outside=self.node)))

    @functools.cached_property
    def results(self) -> list[places.Place]:
        """The variables in which it may leave its move, for the rest of the program to read."""
        index = source.index()
        setters = {self.node, *filter(is_search, self.callees)}
        left = {
            name
            for name, writes in index.writes.items()
            if name in names.CHOICE or name in names.CELL
            if any(source.function_of(w.target) in setters for w in writes)
            if any(source.function_of(use) not in self.callees for use in index.uses.get(name, ()))
        }
        found = places.reachable(self.objects, self.reach.names | left) if left else []
        return [place for place in found if place.name in left and not place.is_widget][:4]

    @functools.cached_property
    def cached(self) -> list[tuple[object, str]]:
        """The `cached_property`s of its objects, which would not fit a board that we set."""
        return [
            (owner, name)
            for owner in filter(places.is_object, state.everything(self.objects.values()))
            for name, held in inspect.getmembers(type(owner))
            if isinstance(held, functools.cached_property)
        ]

    @functools.cached_property
    def starts_threads(self) -> bool:
        return bool(self.reach.names & {"Thread", "Timer"})

    @property
    def throws_dice(self) -> bool:
        """Whether it does so itself, whatever the functions that it calls do."""
        return throws_dice(self.node)

    def only_wraps(self, inner: Call) -> bool:
        """Whether it is a button or a game's loop, around what is named as the computer's move."""
        is_move = inner.word in names.COMPUTER and inner.word in names.MOVE
        return is_move and not self.is_named_strategy and not self.throws_dice

    def is_only_called_by(self, others: set[ast.AST]) -> bool:
        uses = source.index().uses.get(self.word, ())
        callers = {source.function_of(use) for use in uses if self.node not in source.parents(use)}
        return bool(callers) and callers <= others


@functools.cache
def is_search(node: ast.AST) -> bool:
    """Whether a function calls itself within a loop, as minimax does."""
    loops = (ast.For, ast.ListComp, ast.GeneratorExp)
    inside = {n for loop in ast.walk(node) if isinstance(loop, loops) for n in source.reads(loop)}
    callees = (each for name in inside for each in source.index().definitions.get(name, ()))
    reached = [source.reach(each, values=False) for each in callees]
    # The menus of a game call one another in loops too.
    is_menu = "event" in source.reads(node)
    return not is_menu and any(node in e.nodes and "input" not in e.names for e in reached)


def _node(function: Any, name: str) -> source.Function | None:
    """The `def` behind a function, under any decorators."""
    # A library's proxy, such as Flask's `request`, may raise anything when it is looked into.
    function = function.__func__ if type(function) is MethodType else function
    while wrapped := inspect.getattr_static(function, "__wrapped__", None):
        function = wrapped
    if not isinstance(function, FunctionType) or not source.holds(function.__code__):
        return None
    code = function.__code__
    nodes = [
        node
        for tree in source.trees.values()
        if source.namespace(tree) is function.__globals__
        for node in _functions(tree)
    ]
    decorated = [node for node in nodes if source.name_of(node) == name != code.co_name]
    lines = (
        node
        for node in nodes
        if code.co_firstlineno
        in [each.lineno for each in (node, *getattr(node, "decorator_list", ()))]
        and source.name_of(node) == code.co_name.replace("<lambda>", "")
    )
    return decorated[-1] if decorated else next(lines, None)


@functools.cache
def _functions(tree: ast.Module) -> list[source.Function]:
    return [node for node in ast.walk(tree) if isinstance(node, source.FUNCTIONS)]


def _bound(loaded: Program) -> Iterator[tuple[str, str, Any, dict[str, Any]]]:
    """Each name, path and function, with the objects that it comes with."""
    for name, value in {**loaded.loader.variables, **state.attributes(loaded.module)}.items():
        if not isinstance(value, (screen.StandIn, type, MethodType)):
            yield name, name, value, {name: value} if isinstance(value, FunctionType) else {}
    for path, owner in loaded.objects.items():
        kinds = [kind for kind in type(owner).__mro__ if state.is_learners(kind)]
        own = [name for kind in kinds for name in state.attributes(kind)]
        for name in dict.fromkeys(own + ["__call__"] * callable(owner)):
            if callable(getattr(type(owner), name)):
                label = f"{type(owner).__name__}.{name}"
                yield label, f"{path}.{name}", getattr(owner, name), {path: owner}


def all_calls(loaded: Program, *, imported: bool) -> list[Call]:
    """The file's functions: the likeliest first, then callers before those that they call."""
    calls = []
    for name, path, function, objects in _bound(loaded):
        node = _node(function, name.rpartition(".")[2]) if callable(function) else None
        if node and not isinstance(node, ast.AsyncFunctionDef):
            call = Call(name, path, function, node, objects)
            is_own = source.namespace(node) is vars(loaded.module)
            calls += [call] if is_own or (imported and call.is_named_strategy) else []

    # Levels are often classes with one method, and the strongest may have any name.
    peers = {call.word for call in calls if call.name in names.STRATEGY and call.word != call.name}
    for call in calls:
        is_move = call.word in peers and call.word in names.MOVE and call.word != call.name
        call.has_peer = is_move and not call.asks_itself and call.name not in names.HUMAN

    def order(call: Call) -> tuple[bool, bool, bool, int]:
        is_own = source.namespace(call.node) is vars(loaded.module)
        return (
            not names.is_exercise(call.word),
            not is_own,
            not call.is_likely,
            -len(call.callees),
        )

    return sorted(reversed(calls), key=order)


def _fit(call: Call, parameter: str, game: object) -> int:
    """How many of the attributes that are used on a parameter an object has."""
    has = usage.offered_by(type(game)) | set(state.attributes(game))
    used = usage.attributes(call.node, parameter)
    if parameter in names.BOARD and all(game is not each for each in call.objects.values()):
        nodes = (node for callee in call.callees for node in ast.walk(callee))
        reads = (n for n in nodes if isinstance(n, ast.Attribute) and source.is_local(n.value))
        used |= {each.attr for each in reads if source.name_of(each.value) != "self"}
    return len(used & has)


def _with_helpers(call: Call, loaded: Program) -> Call:
    """`call`, with an object for each parameter that takes one and is neither game nor player."""
    helpers = {}
    for name, default in call.parameters if loaded.objects else ():
        used = usage.attributes(call.node, name) - usage.BUILT_IN
        is_free = not default and name not in names.BOARD and name not in (call.game or ())[:1]
        if is_free and used and not any(each in names.MARK for each in used):
            path = max(loaded.objects, key=lambda path: _fit(call, name, loaded.objects[path]))
            if used <= usage.offered_by(type(loaded.objects[path])):
                helpers[name] = path
    objects = {**call.objects, **{path: loaded.objects[path] for path in helpers.values()}}
    return dataclasses.replace(call, objects=objects, helpers=helpers) if helpers else call


def with_games(call: Call, loaded: Program) -> list[Call]:
    """`call`, with each object that may hold the game for each parameter that may take one."""
    fits = {
        (parameter, path): _fit(call, parameter, game)
        for path, game in loaded.objects.items()
        for parameter, _ in call.parameters
    }
    games = sorted(filter(fits.get, fits), key=lambda game: -fits[game])[:3]
    variants = [
        dataclasses.replace(call, objects={**call.objects, g[1]: loaded.objects[g[1]]}, game=g)
        for g in games
    ]
    plain = [_with_helpers(each, loaded) for each in (*variants, call)]
    return [*plain, *_replayed(plain[0], loaded)]


def _replayed(call: Call, loaded: Program) -> Iterator[Call]:
    """`call` with the game that it is given or holds, played up to each position."""
    owner = getattr(call.function, "__self__", None)
    held = [each for name, each in state.attributes(owner).items() if name in call.reach.names]
    for path, game in loaded.objects.items():
        is_used = path == call.game[1] if call.game else any(game is each for each in held)
        # Putting back a game that holds the bot would wipe the bot's memory.
        is_apart = all(each is not owner for each in state.everything([game] * is_used))
        if is_used and is_apart and replay.can_play(game):
            yield dataclasses.replace(call, replayed=path)

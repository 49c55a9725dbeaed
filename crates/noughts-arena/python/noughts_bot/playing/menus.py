"""Finds the answers to a program's menus that lead to a game against its computer."""

from __future__ import annotations

import heapq
import itertools
import re
from collections.abc import Iterator

from ..reading import names
from . import console
from .actions import Action, Actions, Step, Wait
from .tables import SEEDS, Finder, Run, Table

_MOST_ANSWERS = 7
#: The most places in the menus that one search looks at.
_MOST_VISITS = 60
_AGAINST_COMPUTER = re.compile(
    r"(?i)single|solo|\b(1|one)\W?(p\b|player)|pv[ce]|\b(play|start|new)\b"
)
_ELSEWHERE = re.compile(
    r"(?i)\b(\w+) vs?\.? \1\b|multi|friend|\b(2|two)\W?(p\b|player)|pvp|quit|exit|load|resume"
    r"|\b(ai|cpu|bot|computer)\W+vs?\W+(ai|cpu|bot|computer)\b"
)


def appeal(choice: Action) -> tuple[bool, ...]:
    """By its words: how surely it leads to the computer, and to its strongest level."""
    label = choice.label
    return (
        not _ELSEWHERE.search(label),
        label in names.STRONGEST,
        label in names.STRONG,
        label not in names.WEAK,
        label in names.COMPUTER or bool(_AGAINST_COMPUTER.search(label)),
    )


def choices(wait: Wait) -> list[Action]:
    offered = wait.choices if wait.text is None else console.choices(wait.text)
    return sorted(offered, key=appeal, reverse=True)


def search(
    run: Run, start: Step, usual: Actions = (), visits: int = _MOST_VISITS
) -> Iterator[list[Table]]:
    """The games that further answers lead to, in all their views. `usual` answers come first."""
    order = itertools.count()
    queue: list[tuple[int, int, Actions, Wait | None]] = [(0, 0, start.actions, None)]
    while queue and next(order) < visits:
        cost, _, actions, asked = heapq.heappop(queue)
        step = start._replace(actions=actions)
        halt = run([step])
        wait = halt.wait
        if not wait or not halt.is_done:
            continue
        if asked and wait.text is not None and (wait == asked or console.is_complaint(wait.text)):
            continue
        finder = Finder(run, step, halt)
        if tables := finder.tables():
            yield tables
        elif len(actions) < _MOST_ANSWERS and not (finder.is_for_two and wait.text is not None):
            fresh = [each for each in choices(wait) if each.widget is None or each not in actions]
            for rank, each in enumerate(sorted(fresh, key=lambda each: each not in usual)):
                entry = (cost + 1 + 2 * rank, len(queue), (*actions, each), wait)
                heapq.heappush(queue, entry)


def variations(run: Run, start: Step) -> Iterator[tuple[Step, Actions]]:
    """Starts that differ in one answer or by the dice, each with the answers that followed."""
    for at in reversed(range(len(start.actions) + 1)):
        before, after = start.actions[:at], start.actions[at:]
        wait = run([start._replace(actions=before)]).wait
        is_menu = wait and (after or wait.text is None)
        for each in choices(wait) if wait and is_menu else ():
            if (
                each not in after[:1]
                and appeal(each)[0]
                and (each.widget is None or each not in start.actions)
            ):
                yield start._replace(actions=(*before, each)), after
    if run([start]).threw:
        yield from ((start._replace(seed=seed), ()) for seed in range(1, SEEDS))

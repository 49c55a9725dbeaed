"""Moves that are written inside a game's loop."""

import pytest
from support import cells, every, first

FREE = first("b[i]")


@pytest.mark.parametrize(
    "source",
    [
        # After the person's move, at the top of the file.
        f"b = [' '] * 9\nwhile True:\n    at = int(input())\n    b[at] = 'X'\n    b[{FREE}] = 'O'",
        # In one arm, with the mark placed for both sides afterwards.
        f"""
def main():
    input('Ready?')
    b, turn = [' '] * 9, 'X'
    while True:
        if turn == 'X': at = int(input())
        else: at = {FREE}
        b[at] = turn
        turn = 'XO'.strip(turn)
main()
""",
        # In an inner function that is made only after a menu.
        f"""
def main():
    input('Ready?')
    b: list = [' '] * 9
    def reply(): b[{FREE}] = 'O'
    while True:
        b[int(input())] = 'X'
        reply()
main()
""",
        # In a method that handles a click, with a `return` on the way.
        f"""
import tkinter as tk
class Game:
    def __init__(self):
        self.b = [' '] * 9
        tk.Button(command=lambda: self.click(0))
    def click(self, at):
        self.b[at] = 'X'
        if ' ' not in self.b: return
        self.b[{first("self.b[i]")}] = 'O'
""",
    ],
)
def test_the_computers_statements_are_called_alone(talk, source):
    loaded, answer = talk(source, every("xo-x-----"))
    assert loaded["function"].startswith("computer_move_at_line_")
    assert cells(answer) == [2]


def test_one_of_two_places_where_the_computer_moves_is_not_judged(talk):
    source = f"""
b = [' '] * 9
while True:
    at = int(input())
    b[at] = 'X'
    if at == 0: b[4] = 'O'
    else: b[{FREE}] = 'O'
"""
    assert "reason" in talk(source)[0]


def test_a_fault_in_lifted_statements_is_never_certain(talk):
    source = f"""
b = [' '] * 9
while True:
    b[int(input())] = 'X'
    b[{FREE} if b.count(' ') < 8 else 9] = 'O'
"""
    (fault,) = talk(source, every("x--------"))[1]["answers"][0]["faults"]
    assert not fault["certain"]


def test_a_last_resort_is_not_judged_in_place_of_the_rules_around_it(talk):
    source = f"""
b = [' '] * 9
def random_move(): return {FREE}
while True:
    b[int(input())] = 'X'
    at = 4
    if b[at] != ' ': at = random_move()
    b[at] = 'O'
"""
    assert cells(talk(source, every("x--------"))[1]) == [4]

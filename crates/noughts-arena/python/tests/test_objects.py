"""Strategies that need objects of their program's own, or a window that a menu would build."""

import pytest
from support import MINIMAX, cells, every

BOARD = """
class Grid:
    def __init__(self): self.cells = [' '] * 9
    def free(self): return [i for i in range(9) if self.cells[i] == ' ']
"""
RULES = "class Referee:\n    def allows(self, grid): return grid.free()\n"


@pytest.mark.parametrize(
    ("source", "beside"),
    [
        # A collaborator that is known only by what is called on it.
        (
            "class Bot:\n    def __init__(self, helper): self._helper = helper\n"
            "    def move(self, g): return self._helper.allows(g)[0]",
            BOARD + RULES,
        ),
        ("def ai(g, helper): return helper.allows(g)[0]", BOARD + RULES),
        # The game is handed to the constructor, and holds the player in turn.
        (
            "class Bot:\n    def __init__(self, board): self.board = board\n"
            "    def move(self): return self.board.free()[0]",
            BOARD.replace("(self): self.cells", "(self, rival): self.r = rival.move; self.cells"),
        ),
        # The object is only passed on, under another name.
        (BOARD + "def look(it): return it.free()\ndef ai(g): return look(g)[0]", ""),
        # A private attribute.
        (BOARD.replace("cells", "__cells") + "def ai(g): return g.free()[0]", ""),
        # Frozen data classes, with a value that is worked out once.
        (
            """
from dataclasses import dataclass
from functools import cached_property
@dataclass(frozen=True)
class Grid:
    cells: str = ' ' * 9
    def __post_init__(self): assert self.first == 0
    @cached_property
    def first(self): return self.cells.index(' ')
@dataclass(frozen=True)
class State:
    inside: Grid
def ai(state): return state.inside.first
""",
            "",
        ),
        # A menu whose button builds the board.
        (
            """
import tkinter as tk
b, buttons = [' '] * 9, []
def open_game(mode):
    for _ in range(9): buttons.append(tk.Button(text=' '))
def ai():
    at = b.index(' ')
    b[at] = buttons[at]['text'] = 'O'
tk.Button(command=lambda: open_game('AI')).mainloop()
""",
            "",
        ),
    ],
)
def test_what_a_strategy_needs_is_built_from_its_programs_own_classes(talk, source, beside):
    loaded, answer = talk(source, every("xo-x-----"), beside=beside)
    assert (loaded["board"], cells(answer)) == ([3, 3, 3], [2])


@pytest.mark.parametrize(("main", "is_read"), [("import game, bots.ai", True), ("", False)])
def test_a_class_one_folder_up_is_used_only_if_one_program_imports_both(
    talk, tmp_path, main, is_read
):
    (tmp_path / "main.py").write_text(main)
    (loaded,) = talk("def ai(g): return g.free()[0]", name="bots/ai.py", beside=BOARD)
    assert ("function" in loaded) == is_read


def test_a_guess_in_a_collaborator_is_a_weak_point(talk):
    source = """
class Book:
    def __init__(self, pages): self.pages = pages
class Bot:
    def __init__(self, book): self.book = book
    def move(self, g): return g.free()[-1 if self.book.pages else 0]
"""
    assert "how the program makes" in talk(BOARD + source)[0]["weak_point"]


BITS = """
class State:
    def __init__(self, mine=0, theirs=0): self.mine, self.theirs = mine, theirs
    def play(self, at): return State(self.theirs, self.mine | 1 << at)
def ai(state): return next(i for i in range(9) if not (state.mine | state.theirs) >> i & 1)
"""


def test_a_game_with_no_board_to_set_is_played_up_to_the_position(talk):
    loaded, answer = talk(BITS, every("xo-x-----"), name="bits.py")
    assert cells(answer) == [2]
    # It plays badly, and only good play would show that our moves reached the game.
    assert "how its program makes a move" in loaded["weak_point"]


def test_a_constructor_is_told_a_name_and_a_mark(talk):
    source = """
class Game:
    def __init__(self):
        self.name, self.mark = input('Your name? '), input('X or O? ')
        self.b = [' '] * 9
    def ai(self): return self.b.index(' ') if self.name else None
Game()
"""
    assert cells(talk(source, every("xo-x-----"))[1]) == [2]


def test_the_file_that_imports_a_strategy_shows_how_it_is_called(talk):
    source = "def ai(b, reach): return [i for i in range(9) if b[i] == ' '][-reach]"
    (loaded,) = talk(source, name="bot.py", beside="import bot\nbot.ai(input(), 1)\n1 / 0")
    assert loaded["account"][0].endswith("then 1.")
    assert loaded["weak_point"] is None


def test_a_weak_strategy_in_a_players_hands_does_not_hide_a_strong_one(talk):
    source = """
class RandomStrategy:
    def pick(self, b): return b.index(' ')
class DeepStrategy:
    def pick(self, b): return deepest(b)
class Computer:
    def __init__(self, strategy): self.strategy = strategy
    def move(self, b): return self.strategy.pick(b)
b, computer = [' '] * 9, Computer(RandomStrategy())
"""
    loaded, answer = talk(MINIMAX.replace("best(", "deepest(") + source, every("xx--o----"))
    assert loaded["name"] in ("DeepStrategy.pick", "deepest") and cells(answer) == [2]

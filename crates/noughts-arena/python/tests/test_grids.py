"""Kinds of 3x3 program that are read, and readings that may not bear an accusation."""

import pytest
from support import MINIMAX, cells, every, first

FREE = first("b[i]")
BOARD = "class Board:\n    def __init__(self): self.cells = [' '] * 9\n"
VALUE = MINIMAX.split("def best")[0]


@pytest.mark.parametrize(
    "source",
    [
        # Rows of strings, and of tuples.
        "def ai(b): return divmod(''.join(b).index(' '), 3) if b[2].isascii() else 0",
        "start = ((0, 0, 0),) * 3\ndef ai(b): return sum(b, ()).index(0)",
        # A string of nine, and a row and a column from 1.
        "start = '_' * 9\ndef ai(b): return b.index('_') // 3 + 1, b.index('_') % 3 + 1",
        # Marks in colour, and numbers of its own.
        f"b, mine, yours = [' '] * 9, '\\x1b[31mO\\x1b[0m', '\\x1b[32mX\\x1b[0m'\n"
        f"def ai(): b[{FREE}] = mine",
        "b = [0] * 9\ndef ai():\n    if b[0] == 1: pass\n    b[b.index(0)] = 9",
        "PLAYER_NONE, PLAYER_ONE, PLAYER_TWO = 0, 1, 2\nb, current = [0] * 9, PLAYER_ONE\n"
        "def ai():\n    global current\n    b[b.index(0)] = current\n    current = 3 - current",
        # A player that carries its mark, a count of moves, and a table of lines.
        f"def ai(b, player): b[{FREE}] = player.sign",
        "def ai(b, count):\n    count += 1\n    return b.index(' ') if len(b) == 9 else None",
        "b = [' '] * 9\ndef ai(b, lines): return min(i for l in lines for i in l if b[i] == ' ')",
        # Constructors that ask, need a number, or step an argument on.
        "class Game:\n    def __init__(self):\n        self.n = int(input('Size? '))\n"
        "        self.b = [' '] * self.n**2\n"
        "def ai(game): return game.b[: game.n**2].index(' ')",
        "class Game:\n    def __init__(self, width): self.gap, self.b = width / 3, [' '] * 9\n"
        "def ai(game): return game.b.index(' ')",
        "class Game:\n    def __init__(self, turn): self.turn, self.b = turn, [' '] * 9\n"
        "    def ai(self): self.b[self.b.index(' ')] = 'O'; self.turn += 1",
        # A move that is left in a variable, and numbers on a board of blanks.
        f"b = [' '] * 9\ndef ai():\n    global move\n    move = {FREE}"
        "\ninput(); ai(); b[move] = 'O'",
        "b = [''] * 9\ndef ai():\n    if b[0] == 1: pass\n    b[b.index('')] = -1",
        # A list of cells for each side, flags for each side, and only the free cells.
        "def ai(mine, theirs):\n"
        "    return min(i for i in range(9) if i not in mine and i not in theirs)"
        "\nlines = [(0, 4, 8)]",
        "xs, os = [0] * 9, [0] * 9\n"
        "def ai(): os[next(i for i in range(9) if not xs[i] and not os[i])] = 1",
        "def ai(available): return available[0] + 0\nlines = [(0, 4, 8)]",
        # An enum whose blank shows only in a comparison, and an object that is called.
        "from enum import Enum\nCell = Enum('Cell', 'EMPTY X O')\n"
        "def ai(b): return next(i for i in range(9) if b[i] == Cell.EMPTY)\nlines = [(0, 4, 8)]",
        f"b = [' '] * 9\nclass Bot:\n    def __call__(self, b): return {FREE}",
        # Nine variables.
        "c1 = c2 = c3 = c4 = c5 = c6 = c7 = c8 = c9 = ' '\n"
        "def ai(): return [c1, c2, c3, c4, c5, c6, c7, c8, c9].index(' ')",
        # A method that is called through its class.
        "class Game:\n    def __init__(self): self.b = [' '] * 9\n"
        "    def ai(self, tries): return [self.b.index(' ') for _ in range(tries)][0]\n"
        "    def run(self): input(); Game.ai(self, 3)",
        # A property that raises, a library that only the pages need, and a cache named as a table.
        BOARD + "    @property\n    def winner(self): raise ValueError\n"
        "def ai(board): return board.cells.index(' ')",
        f"from no_such_library import App\napp = App()\nb = [' '] * 9\ndef ai(): return {FREE}",
        f"b, memo_table = [' '] * 9, {{}}\ndef ai(): return memo_table.get(0, {FREE})",
    ],
)
def test_a_program_is_read_however_it_keeps_its_game(talk, source):
    loaded, answer = talk(source, every("xo-x-----"))
    assert (loaded["board"], cells(answer)) == ([3, 3, 3], [2])


def test_imports_may_start_from_a_folder_further_up(talk, tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src" / "rules.py").write_text(BOARD)
    source = "from src.rules import Board\ndef ai(board): return board.cells.index(' ')"
    assert talk(source, name="src/players/ai.py")[0]["function"] == "ai"


def test_a_weak_level_is_not_judged_in_place_of_one_whose_library_is_missing(talk):
    source = (
        f"import no_such_net\ndef ai(b): return no_such_net.move(b)\ndef easy(b): return {FREE}"
    )
    assert "No module named 'no_such_net'" in talk(source)[0]["reason"]


def test_a_search_is_tried_on_the_grid_first_and_with_numbered_cells(talk):
    source = """
def minimax(b, mark):
    free = [int(cell) for cell in b if cell not in 'XO']
    for at in free: minimax(b[:at] + [mark] + b[at + 1:], mark)
    return free and free[0]
"""
    assert cells(talk(source, every("xo-xoxo--"))[1]) == [2]


def test_dice_in_a_trial_game_as_it_loads_leave_constants_certain(talk):
    source = MINIMAX.replace("best(b)", "best(b, low=float('-inf'))")
    source += "import random\nprint(random.random())"
    assert talk(source, every("xo-xo----"))[1]["doubt"] is None


@pytest.mark.parametrize(
    ("body", "is_memory"),
    [
        ("n = n + 1; print(n)", False),
        ("n = 0; n += 1; assert n", False),
        ("n = n + 1; assert n", True),
        ("assert n < 9; n = 0; n += 1", True),
    ],
)
def test_a_count_of_positions_is_a_memory_only_if_a_later_move_can_read_it(talk, body, is_memory):
    source = f"n = 0\ndef ai(b):\n    global n\n    {body}\n    return best(b)"
    assert bool(talk(MINIMAX + source, every("x---o---x"))[1]["doubt"]) == is_memory


def test_the_computers_move_is_preferred_to_the_button_that_starts_it(talk):
    source = MINIMAX + "b = [' '] * 9\ndef ai_move(): b[best(b)] = 'O'\ndef pick(): ai_move()"
    assert talk(source)[0]["function"] == "ai_move"


@pytest.mark.parametrize(
    "rival",
    [
        "def hard_move(history): return history.book[3]",
        "def window():\n    def hard_move(): pass",
        "class Smart:\n    def __init__(self): 1 / 0\n    def move(self): pass",
    ],
)
def test_a_weak_level_is_not_judged_in_place_of_one_that_cannot_be_called(talk, rival):
    source = f"b = [' '] * 9\ndef easy_move(): return {FREE}\n{rival}"
    assert "may be the strategy" in talk(source)[0]["reason"]


@pytest.mark.parametrize(
    ("source", "doubt"),
    [
        (
            "b = [' '] * 10\ndef ai(b): return next(n for n in b.keys() if b[n] == ' ')",
            "but its program has a list",
        ),
        (
            "b, ai_cells = [' '] * 9, [False] * 9\n"
            f"def ai():\n    at = {FREE}\n    ai_cells[at] = True\n    b[at] = 'O'",
            "but its text has 'O'",
        ),
        (
            "start = [' '] * 9\ndef ai(b, player):\n"
            "    return b.index(' ') if b.count(player) > b.count('XO'.strip(player)) else None",
            "as player",
        ),
    ],
)
def test_what_its_program_would_not_give_it_is_a_weak_point(talk, source, doubt):
    assert doubt in talk(source)[0]["weak_point"]


def test_a_guess_that_only_a_searchs_opening_depends_on_is_a_weak_point(talk):
    source = "def ai(b): return book if b.count(' ') > 7 else best(b)\nbook = int(input())"
    assert "depends on book" in talk(MINIMAX + source)[0]["weak_point"]


def test_the_mark_that_the_program_places_is_the_bots_whatever_it_is_called(talk):
    source = """
def ai(b, mark):
    free, other = [i for i in range(9) if b[i] == ' '], 'XO'.strip(mark)
    return min(free, key=lambda i: value(b[:i] + [mark] + b[i + 1:], other))
b, opponent = [' '] * 9, input()
at = ai(b, opponent)
b[at] = opponent
"""
    assert "then its own mark" in talk(VALUE + source)[0]["account"][0]


def test_x_goes_first_even_where_it_breaks_only_there(talk):
    source = """
def ai(b, mark):
    free = [i for i in range(9) if b[i] == ' ']
    assert mark == 'O' or free != [8]
    ends = [i for m in 'XO' for l in LINES for i in l if [b[j] for j in l].count(m) == 2]
    return next(i for i in ends * (mark == 'X') + free if i in free)
"""
    lines = MINIMAX.split("def value")[0]
    assert "'X' going first" in talk(lines + source)[0]["account"][-1]


def test_an_opening_that_the_program_makes_itself_is_played(talk):
    source = f"b = [' '] * 9\ndef ai(): b[{FREE}] = 'X'\nb[4] = 'X'\ninput()"
    loaded, answer = talk(source, every("-" * 9, "x", None))
    assert (cells(answer), loaded["unsure_seats"]) == ([4], ["o"])


@pytest.mark.parametrize(
    ("start", "test", "unsure"),
    [
        ("turn = True", "turn and b", "o"),
        ("turn = 'pc'", "turn == 'pc'", "o"),
        ("turn = False", "turn", "x"),
        ("turn = 'you'", "turn == 'pc'", "x"),
    ],
)
def test_the_first_value_of_a_turn_variable_says_who_starts(talk, start, test, unsure):
    source = f"""
import pygame
def ai(b): b[{FREE}] = 'O'
def main():
    b = [' '] * 9
    {start}
    while True:
        for event in pygame.event.get(): b[event.key] = 'X'
        if {test}:
            ai(b)
            turn = None
main()
"""
    assert talk(source)[0]["unsure_seats"] == [unsure]


@pytest.mark.parametrize(
    ("slip", "caller", "is_certain"),
    [
        ("random.choice([0, at])", "b[ai()] = 'O'", True),
        ("random.choice([0, at])", "at = ai()\n    if b[at] != ' ': return", False),
        ("1 / 0", "b[ai()] = 'O'", True),
        ("1 / 0", "try: b[ai()] = 'O'\n    except Exception: pass", False),
    ],
)
def test_a_slip_that_the_program_allows_for_is_no_sure_fault(talk, slip, caller, is_certain):
    source = f"""
import random
b = [' '] * 9
def ai():
    at = {FREE}
    return {slip} if b.count(' ') == 8 else at
def turn():
    input()
    {caller}
"""
    (fault,) = talk(source, every("x--------"))[1]["answers"][0]["faults"]
    assert fault["certain"] == is_certain


def test_a_search_that_its_program_sometimes_skips_is_not_cleared(talk):
    source = """
import random
b = [' '] * 9
b[int(input())] = 'X'
b[best(b) if random.random() < 0.8 else b.index(' ')] = 'O'
"""
    assert "at random instead" in talk(MINIMAX + source, every("xo-xo----"))[1]["doubt"]


def test_a_slow_search_is_no_hang_when_the_clock_finds_it_near_its_root(talk):
    source = """
import time
def spin(depth):
    end = time.process_time() + 0.3
    while time.process_time() < end:
        if depth: spin(depth - 1)
def pc_move(b):
    if b.startswith('oxoxoxo'): spin(1); spin(0)
    return b.index('-')
"""
    request = {**every("oxoxoxo".ljust(20, "-")), "limits": {"limit": 0.2}}
    assert cells(talk(source, request)[1]) == [7]


def test_a_mark_that_is_drawn_by_lot_as_it_loads_is_set_before_each_move(talk):
    source = (
        "import random\nb, computer = [' '] * 9, random.choice('XO')\n"
        "def ai(): b[b.index(' ')] = computer"
    )
    (loaded,) = talk(source)
    assert "Before each move, computer is set to its own mark." in loaded["account"]
    assert loaded["weak_point"] is None


def test_a_parameter_that_is_compared_with_the_numbers_of_moves_is_a_count(talk):
    source = (
        f"b = [' '] * 9\ndef ai(turn): return 4 if turn == 9 and b[4] == ' ' else {FREE} + 0 * turn"
    )
    assert "the number of taken cells" in talk(source)[0]["account"][0]


def test_the_last_winning_line_is_not_taken_for_the_last_move(talk):
    source = f"""
b, last_win = [' '] * 9, None
def ai():
    global last_win
    b[{FREE}] = 'O'
    if b[:3] == ['O'] * 3: last_win = list(b[:3]); str(last_win)
"""
    assert talk(source)[0]["weak_point"] is None


def test_a_flawed_search_is_judged_where_its_text_shows_its_blank_and_its_marks(talk):
    source = """
def value(b):
    for i in range(9):
        if b[i] == '.':
            b[i] = 'X'; value(b); b[i] = '.'
            break
def ai(b):
    value(b)
    return next(i for i in range(9) if b[i] == '.' and b[i] != 'O')
"""
    assert talk(source)[0]["weak_point"] is None


def test_a_function_that_plays_many_games_is_not_tried(talk, tmp_path):
    source = (
        f"b = [' '] * 9\ndef ai(): return {FREE}\ndef train_ai(): b.count(' '); open('ran', 'w')"
    )
    assert talk(source)[0]["function"] == "ai"
    assert not (tmp_path / "ran").exists()


def test_a_level_is_tried_whatever_its_class_is_called(talk):
    source = f"""
class Easy:
    def move(self, b): return {FREE}
class Tiger:
    def move(self, b): return 4 if b[4] == ' ' else b.index(' ')
"""
    assert "Tiger.move" in str(talk(source + "b = [' '] * 9")[0])


def test_impossible_is_stronger_than_hard(talk):
    source = "def ai(b, level): return best(b) if level in ('hard', 'impossible') else 0"
    source += "\nai([' '] * 9, 'hard' if input() else 'impossible')"
    assert talk(MINIMAX + source)[0]["account"][0].endswith("'impossible'.")


def test_of_two_levels_that_end_games_well_the_one_that_opens_safely_is_taken(talk):
    source = """
BOOK = {}
def fill(s, turn):
    if any(s[i] == s[j] == s[k] != ' ' for i, j, k in LINES): return -1, None
    if s not in BOOK:
        after = {i: s[:i] + turn + s[i + 1:] for i in range(9) if s[i] == ' '}
        values = [(-fill(each, 'XO'.strip(turn))[0], i) for i, each in after.items()]
        BOOK[s] = max(values, default=(0, None))
    return BOOK[s]
b = [' '] * 9
fill(' ' * 9, 'X')
def hard_move(b): return b.index(' ') if b.count(' ') == 8 else BOOK[''.join(b)][1]
def robot_move(b): return BOOK[''.join(b)][1] if b[0] in 'XO ' else None
"""
    assert talk(MINIMAX.split("def value")[0] + source)[0]["function"] == "robot_move"


def test_a_list_of_moves_is_no_move(talk):
    source = "b = [' '] * 9\ndef best_moves(b): return [i for i in range(9) if b[i] == ' '][:4]"
    assert "reason" in talk(source)[0]


def test_a_move_that_is_made_in_a_thread_is_waited_for(talk):
    source = f"""
import threading
b = [' '] * 9
def work():
    sum(range(300_000))
    b[{FREE}] = 'O'
def ai_move(): threading.Thread(target=work).start()
"""
    loaded, answer = talk(source, every("xo-x-----"))
    assert (loaded["function"], cells(answer)) == ("ai_move", [2])


def test_a_cached_property_is_worked_out_again_for_each_board(talk):
    source = """
from functools import cached_property
class Game:
    def __init__(self): self.b = [' '] * 9
    @cached_property
    def free(self): return [i for i in range(9) if self.b[i] == ' ']
def ai(game): return game.free[0]
"""
    _, early, late = talk(source, every("x--------"), every("xo-x-----"))
    assert (cells(early), cells(late)) == ([1], [2])


def test_a_level_whose_search_never_runs_is_a_weak_point(talk):
    source = f"""
b = [' '] * 9
def ai(b):
    if len(__file__) > 1: return {FREE}
    return min(range(9), key=lambda i: value(b[:i] + ['O'] + b[i + 1:], 'X'))
"""
    assert "value may be its strongest level" in talk(VALUE + source)[0]["weak_point"]


def test_a_parameter_that_is_compared_with_one_two_and_three_is_a_level(talk):
    source = """
b = [' '] * 9
def ai(b, pick):
    free = [i for i in range(9) if b[i] == ' ']
    ends = [i for m in 'OX' for l in LINES for i in l if [b[j] for j in l].count(m) == 2]
    if pick == 1: return free[0]
    if pick == 2: return free[-1]
    if pick == 3: return next(i for i in ends + free if i in free)
pick = int(input())
ai(b, pick)
"""
    loaded, answer = talk(MINIMAX.split("def value")[0] + source, every("o--xx----"))
    assert (cells(answer), loaded["weak_point"]) == ([5], None)


def test_a_variable_that_changes_is_not_taken_for_the_bots_mark(talk):
    source = """
b, current = [' '] * 9, 'X'
def ai(b, mark):
    free = [i for i in range(9) if b[i] == ' ']
    return min(free, key=lambda i: value(b[:i] + [mark] + b[i + 1:], 'X'))
while True:
    at = int(input()) if current == 'X' else ai(b, current)
    b[at] = current
    current = 'XO'.strip(current)
"""
    assert cells(talk(VALUE + source, every("xx--o----"))[1]) == [2]


def test_a_proxy_that_raises_when_it_is_looked_into_is_passed_over(talk):
    source = f"""
class Proxy:
    def __getattr__(self, name): raise RuntimeError('outside a request')
    def __call__(self): pass
request, b = Proxy(), [' '] * 9
def ai(): return {FREE}
"""
    assert talk(source)[0]["function"] == "ai"


def test_the_level_that_is_called_hard_is_judged_even_if_it_plays_worse(talk):
    source = f"""
b = [' '] * 9
def ai_noob():
    ends = [i for m in 'OX' for l in LINES for i in l if [b[j] for j in l].count(m) == 2]
    b[next(i for i in ends + [*range(9)] if b[i] == ' ')] = 'O'
def ai_hard(): b[{FREE}] = 'O'
"""
    assert talk(MINIMAX.split("def value")[0] + source)[0]["function"] == "ai_hard"


def test_menus_that_call_one_another_are_no_search(talk):
    source = f"""
import pygame
b = [' '] * 9
def ai(): b[{FREE}] = 'O'
def credits():
    for event in pygame.event.get(): menu()
def menu():
    for event in pygame.event.get(): credits()
"""
    assert talk(source)[0]["function"] == "ai"


def test_a_class_that_hashes_its_mark_bars_no_proof(talk):
    source = """
class Team:
    def __hash__(self): return hash('O')
def ai(b): return best(b) if {Team()} and Team.__hash__ else None
"""
    assert "hash" not in (talk(MINIMAX + source, every("xo-xo----"))[1]["doubt"] or "")


def test_marks_are_padded_like_the_empty_cell(talk):
    source = """
b, mine, its = ['   '] * 9, 'X', 'O'
def ai():
    rows = [b[i:i + 3] for i in (0, 3, 6)]
    return next(i for i in range(9) if b[i] == '   ' and rows != [f' {its} '])
"""
    assert "plays ' O ' against ' X '" in talk(source)[0]["account"][-1]


def test_a_list_of_the_players_is_not_taken_for_a_mark(talk):
    source = f"""
b = [' '] * 9
def start():
    global players
    players = ['O', 'X']
def ai(): b[{FREE}] = players[0] if players[1] else None
"""
    assert cells(talk(source, every("x--------"))[1]) == [1]

"""How the worker loads a bot, calls it, and tries its dice."""

import pytest
from support import MINIMAX, cells, every, first

PUT = "def put(board, at, mark):\n    return board[:at] + mark + board[at + 1:]\n"
ROW = "xo-x-o" + "ox" * 6 + "--"
FREE = [2, 4, 18, 19]


@pytest.fixture
def every_way(talk):
    def every_way(body, row=ROW):
        source = f"from random import *\ndef pc_move(board):\n    {body}\n"
        answer = talk(source, every(row))[1]["answers"][0]
        return answer["cells"], [fault["detail"] for fault in answer["faults"]], answer["complete"]

    return every_way


@pytest.mark.parametrize(
    ("source", "given", "marks"),
    [
        ("def ai(b): return put(b, b.index('-'), 'o')", "cell.", "'o' against 'x'"),
        ("def ai(b): return True, put(b, b.index('-'), 'X')", "cell.", "'X' against"),
        ("def ai(b): b[b.index('-')] = 'o'", "a list", "'o' against 'x'"),
        ("def ai(b, m): return put(b, b.index('-'), m)", "then its own mark", "'x' going first"),
        ("def ai(m, b): return put(b, b.index('-'), m)", "its own mark, then", "'x' going first"),
        ("def ai(b, m='o'): return put(b, b.index('-'), m)", "its own mark", "'x' going first"),
        (
            "def ai(b, symbol): return put(b, b.index('-'), 'xo'[symbol == 'x'])",
            "the opponent's mark",
            "'x' going first",
        ),
        ("def ai(b, n): return put(b, b.rindex('-', 0, n), 'o')", "length", "'o' against"),
        ("def unnamed(b): return put(b, b.index('-'), '0')", "cell.", "'0' against"),
    ],
)
def test_a_function_is_called_as_it_behaves(talk, source, given, marks):
    (loaded,) = talk(PUT + source)
    assert (loaded["function"] != "put", loaded["board"]) == (True, [20, 1, 3])
    assert given in loaded["account"][0]
    assert marks in loaded["account"][-1]


@pytest.mark.parametrize(
    "source",
    [
        "def minimax(b): return [(r, c) for r in range(3) for c in range(3) if b[r][c] is None][0]",
        "def ai(b): return [(x, y) for y in range(3) for x in range(3) if b[y][x] == 0][0]",
        "def computer(b): return next(n for n in (7, 8, 9, 4, 5, 6, 1, 2, 3) if b[n] == ' ')",
        "def computer(b): return next(n for n in range(9) if b[n] == '-')",
        "def ai(b): return ['abc'[c] + '123'[r] for r in range(3) for c in range(3)"
        " if not b[r][c]][0]",
        "def computer(b): return min(int(c) for c in b if c not in 'XO')",
        "def computer(b): return b.index('_') if len(b) == 9 else None",
        f"def ai(b): return {{'score': 0, 'position': {first('b[i]')}}}",
        "free = list(range(1, 10))\ndef ai(): return free[0]\nfree.remove(int(input()))",
        f"def main():\n b = [' '] * 9\n def ai(): b[{first('b[i]')}] = 'O'\n input()\nmain()",
        f"def new():\n global b\n b = [' '] * 9\ndef ai(): b[{first('b[i]')}] = mark\n"
        "mark = input('X or O?')",
        "from tkinter import *\nroot = Tk()\nv = [StringVar(value=' ') for _ in range(9)]\n"
        "b = [Button(root, textvariable=each) for each in v]\n"
        f"def ai(): root.after(9, lambda: v[{first('v[i].get()')}].set('O'))\nmainloop()",
        "import pygame\nscreen = pygame.display.set_mode((300, 300))\nboard = [' '] * 9\n"
        f"def ai(): return {first('board[i]')}\n"
        "while True:\n    for event in pygame.event.get(): pass",
        "class Cell:\n    def __init__(self): self.mark = ' '\nboard = [Cell() for _ in range(9)]\n"
        f"def ai(): board[{first('board[i].mark')}].mark = 'O'",
    ],
)
def test_a_board_of_3x3_is_found_wherever_it_lives(talk, source):
    loaded, answer = talk(source, every("xo-x-----"))
    assert (loaded["board"], cells(answer), answer["doubt"]) == ([3, 3, 3], [2], None)


def test_a_game_object_comes_from_a_file_beside_the_bot_with_its_count_of_moves(talk):
    game = """
class Game:
    def __init__(self): self.squares, self.filled = [' '] * 9, 0
    def put(self, at, mark): self.squares[at] = mark; self.filled += 1
"""
    bot = """
import copy
def ai(game):
    at = game.squares.index(' ')
    game = copy.deepcopy(game); game.put(at, 'O')
    assert game.filled == 9 - game.squares.count(' ')
    return at
"""
    assert cells(talk(bot, every("xo-x-----"), beside=game)[1]) == [2]


def test_a_level_in_a_variable_is_set_to_the_strongest(talk):
    ai = "level = input()\ndef ai(b): return best(b) if level == 'hard' else b.index(' ')"
    loaded, answer = talk(MINIMAX + ai, every("xx-oo-x--"))
    assert (loaded["function"], cells(answer)) == ("ai", [5])


def test_a_strategy_that_sometimes_plays_at_random_is_not_mistaken_for_its_search(talk):
    ai = "def ai(b): return b.index(' ') if random.random() < 0.3 else best(b)"
    assert talk("import random\n" + MINIMAX + ai)[0]["function"] == "ai"


def test_a_weak_level_is_not_judged_in_place_of_a_search_that_cannot_be_read(talk):
    source = MINIMAX.split("def best")[0] + "def easy(b): return b.index(' ')"
    assert "value may be the strategy" in talk(source)[0]["reason"]


def test_a_score_is_not_taken_for_a_move(talk):
    assert "value([" in talk(MINIMAX.split("def best")[0])[0]["reason"]


def test_a_table_that_the_program_would_fill_is_a_weak_point(talk):
    source = "q = {}\ndef train(): q[input()] = 4\ndef ai(b): return q.get(str(b), b.index('-'))"
    assert "depends on q" in talk(source)[0]["weak_point"]


def test_trying_a_function_changes_no_file(talk, tmp_path):
    talk("import os\ndef tidy(b): os.remove('game.py')\nif __name__ == '__main__': tidy('a')")
    assert (tmp_path / "game.py").exists()


def test_leaving_after_the_last_move_is_no_fault_and_before_it_is(talk):
    source = """
def pc_move(board):
    board = board.replace('-', 'o', 1)
    if 'ooo' in board or board.startswith('oxoxo'): exit()
    return board
"""
    _, last, early = talk(source, every("oo-x-x".ljust(20, "-")), every("oxox-x".ljust(20, "-")))
    assert cells(last) == [2]
    assert "exits" in early["answers"][0]["faults"][0]["detail"]


def test_the_previous_move_is_the_real_one(talk):
    body = "return min(range(20), key=lambda i: (b[i] != '-', abs(i - last_player_move)))"
    loaded, answer = talk(f"def pc_move(b, last_player_move): {body}", every(ROW, previous=17))
    assert (loaded["moves_told"], cells(answer)) == (1, [18])


def test_a_strip_of_its_own_length_is_kept(talk):
    source = "row = '-' * 10\ndef pc_move(b): return next(i for i in range(10) if b[i] == '-')"
    assert talk(source)[0]["board"] == [10, 1, 3]


def test_a_keypad_is_told_from_nine_slots_by_its_last_key(talk):
    source = "def pc_move(b): return next(n for n in range(1, 10) if b[n] == ' ')"
    assert "number pad" in talk(source)[0]["account"][0]


@pytest.mark.parametrize("answer", ["b.rindex('-') + 1", "b.rindex('.')", "b.rindex(' ')"])
def test_a_strip_may_count_from_1_or_have_another_sign(talk, answer):
    assert cells(talk(f"def pc_move(b): return {answer}", every(ROW))[1]) == [19]


def test_a_helper_does_not_hide_a_broken_strategy(talk):
    source = "def first(b): return b.index('-')\ndef strategy(b): return b + str(first(b))\n"
    assert "strategy may be the strategy" in talk(source)[0]["reason"]


def test_a_name_that_a_skipped_line_would_set_is_not_the_bots_fault(talk):
    source = "if input(): from util import put\ndef pc_move(b): return put(b, b.index('-'), 'o')"
    assert "because 1 bot.py, line 1" in talk(source)[0]["reason"]


def test_a_strategy_is_preferred_to_its_helper(talk):
    source = "def choose(b): return first(b) if 'x' in b else 9\ndef first(b): return b.index('-')"
    assert talk(source)[0]["function"] == "choose"


CZECH = "def tah_pocitace(pole):\r\n    print('políčko')\r\n    return pole.index('-')\r\n"


@pytest.mark.parametrize(
    ("start", "encoding"), [("", "utf-8"), ("", "utf-8-sig"), ("# coding: cp1250\r\n", "cp1250")]
)
def test_a_file_that_python_reads_is_read(talk, start, encoding):
    assert talk(start + CZECH, encoding=encoding)[0]["function"] == "tah_pocitace"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1250"])
def test_a_file_that_python_refuses_is_to_be_saved_as_utf_8(talk, encoding):
    assert "Save the file as UTF-8" in talk(CZECH, encoding=encoding)[0]["reason"]


def test_a_game_on_import_is_skipped_and_what_follows_it_runs(talk):
    source = (
        "def pc_move(b): return b.index(EMPTY)\n"
        "while True:\n    try: input()\n    except: pass\n"
        "EMPTY = '-'\n"
    )
    loaded, answer = talk(source, every(ROW))
    assert "line 2" in loaded["notes"][0]
    assert cells(answer) == [2]


@pytest.mark.parametrize(
    "body",
    [
        "return choice([at for at in range(20) if board[at] == '-'])",
        "while True:\n        at = randint(1, 20) - 1\n        if board[at] == '-': return at",
        "at = randrange(20)\n    while board[at] != '-': at = randrange(20)\n    return at",
        "at = randrange(20)\n    return at if board[at] == '-' else pc_move(board)",
        "at = randrange(20)\n    if board[at] != '-': return pc_move(board)\n    return at",
        "while True:\n        a, b = randrange(4), randrange(5)\n"
        "        if board[5 * a + b] == '-': return 5 * a + b",
        "for at in (2, 4, 18):\n        if randrange(2): return at\n    return 19",
    ],
)
def test_every_throw_of_the_dice_is_tried(every_way, body):
    assert every_way(body) == (FREE, [], True)


def test_too_many_throws_are_sampled_and_called_incomplete(every_way):
    body = "cells = list(range(20)); shuffle(cells); return min(cells, key=lambda c: board[c])"
    assert every_way(body) == (FREE, [], False)


def test_a_retry_that_forgets_to_return_is_found(every_way):
    body = "at = randrange(20)\n    if board[at] == '-': return at\n    pc_move(board)"
    assert every_way(body)[:2] == (FREE, ["it returned None: is a return missing?"])


def test_endless_loops_are_proved_and_long_ones_are_not(every_way):
    draws = "while True:\n        at = randrange(19)\n        if board[at] == '-': return at"
    assert "retries for ever" in every_way(draws, "xo" * 9 + "x-")[1][0]
    assert "loops for ever" in every_way("while board[19] == '-' != board[0]: pass")[1][0]
    slow = "t = iter(range(1, 999))\n    while next(t, 0): pass\n    return board.rindex('-')"
    assert every_way(slow) == ([19], [], True)


def test_a_loop_that_only_some_throws_lead_into_is_found(every_way):
    body = "half = randrange(2)\n    while True:\n        at = 10 * half + randrange(10)\n"
    found, faults, _ = every_way(body + "        if board[at] == '-': return at", "xo" * 9 + "--")
    assert (found, "retries for ever" in faults[0]) == ([18, 19], True)


def test_the_entry_tests_say_why_they_fail(talk):
    source = PUT + "def pc_move(b): return put(b, b.find('-'), 'o')"
    tests = talk(source, {"type": "entry_tests"})[1]["tests"]
    assert [name for name, why in tests if why] == [
        "plays x or o as asked",
        "raises an error on a full board",
        "raises an error on no cells",
    ]


def test_endless_recursion_is_no_way_to_raise_an_error(talk):
    source = "def pc_move(b): return b.index('-') if '-' in b else pc_move(b)"
    tests = dict(talk(source, {"type": "entry_tests"})[1]["tests"])
    assert "RecursionError" in tests["raises an error on a full board"]


def test_a_taken_cell_is_no_fault_where_the_program_asks_again(talk):
    source = """
import random
board = [' '] * 9
def computer_move():
    return 4 if board[4] == ' ' else random.choice([i for i in range(9) if board[i] != 'O'])
def turn():
    move = computer_move()
    while board[move] != ' ': move = computer_move()
    board[move] = 'O'; input()
"""
    loaded, reply = talk(source, every("xx--oxo--"))
    assert (cells(reply), reply["answers"][0]["faults"]) == ([2, 3, 7, 8], []), loaded


def test_no_answer_is_no_sure_fault_where_the_program_has_a_fallback(talk):
    source = """
def ai(b): return None if b.count(' ') == 8 else next(i for i in range(9) if b[i] == ' ')
def turn(b):
    move = ai(b)
    if move is None: move = 4
"""
    reply = talk(source, every("x--------"))[1]
    assert [fault["certain"] for fault in reply["answers"][0]["faults"]] == [False]


def test_a_flag_for_the_first_move_follows_the_position(talk):
    source = f"""
b, first_move = [' '] * 9, True
def ai():
    global first_move
    if first_move:
        first_move = False
        return 8 if b[4] != ' ' else 4
    return {first("b[i]")}
"""
    _, opening, later = talk(source, every("x--------"), every("xx--o----"))
    assert (cells(opening), cells(later), later["doubt"]) == ([4], [2], None)


@pytest.mark.parametrize(("body", "doubt"), [("n", None), ("randrange(2)", "cache")])
def test_a_cache_is_harmless_only_on_a_pure_function(talk, body, doubt):
    source = f"import functools\nfrom random import *\n@functools.cache\ndef f(n): return {body}\n"
    reply = talk(source + "def pc_move(b): f(1); return b.index('-')", every(ROW))[1]
    assert doubt == reply["doubt"] or doubt in reply["doubt"]


def test_a_guessed_count_of_moves_allows_no_proof(talk):
    source = f"""
b, turn = [' '] * 9, 1
def ai(): return 4 if turn == 1 and b[4] == ' ' else {first("b[i]")}
def main():
    global turn
    b[int(input())] = 'X'; turn += 1
    b[ai()] = 'O'; turn += 1
"""
    loaded, reply = talk(source, every("x--------"))
    assert "only a guess" in reply["doubt"]
    assert "turn is set to" in " ".join(loaded["account"])


def test_a_forgotten_import_is_the_bots_own_fault(talk):
    reply = talk("def pc_move(b): return random.randrange(20)\ninput()", every(ROW))[1]
    (fault,) = reply["answers"][0]["faults"]
    assert (fault["certain"], fault["detail"][:9]) == (True, "NameError")


def test_whose_turn_it_is_is_set_wherever_the_program_changes_it(talk):
    source = f"""
b, current = [' '] * 9, 'X'
def switch():
    global current
    current = 'O' if current == 'X' else 'X'
def place(at): b[at] = current; switch()
def ai(): place({first("b[i]")})
place(int(input()))
"""
    reply = talk(source, every("xo-x-----"))[1]
    assert (cells(reply), reply["doubt"]) == ([2], None)


def test_a_list_that_the_persons_move_would_edit_is_a_weak_point(talk):
    source = f"""
b, corners = [' '] * 9, [0, 2, 6, 8]
def person(): del corners[corners.index(int(input()))]
def ai(): return next((i for i in corners if b[i] == ' '), {first("b[i]")})
"""
    assert "depends on corners" in talk(source)[0]["weak_point"]


def test_a_search_is_given_the_letters_that_it_places_on_a_board_of_zeros(talk):
    source = (
        MINIMAX.split("def value")[0]
        + """
data = [0] * 9
def minimax(b, turn):
    if any(b[i] == b[j] == b[k] in ('X', 'O') for i, j, k in LINES): return -1, -1
    scores = []
    for at in [i for i in range(9) if b[i] == 0]:
        if turn == 1: b[at] = 'O'
        else: b[at] = 'X'
        scores.append((-minimax(b, -turn)[0], at))
        b[at] = 0
    return max(scores, default=(0, -1))
if input(): minimax(data, 1)
"""
    )
    assert cells(talk(source, every("x--oo-xx-"))[1]) == [5]


@pytest.mark.parametrize(
    "rest",
    [
        "int(input('Move: '))\nopen('scores', 'w')",
        "int(input('Move: '))\nimport os\nos.remove('scores')",
        "name = input('Your name? ')\nopen('scores', 'w')",
        "open('scores', 'w' if input('Your name? ') else 'r')",
        "1 / 0\nopen('scores', 'w')",
        "for game in range(10**9): open('scores', 'w')",
        "def play(): open('scores', 'w'); input()\nplay()",
        "class Game:\n def __init__(s): open('scores', 'w')\n def play(s): input()\nGame()",
        "from game import play as start\nstart()",
        "from game import play\n(lambda run: run())(play)",
        "import sys\ndef play(): open('scores', 'w'); sys.stdin.readline()\nplay()",
        "import tkinter\ndef play(): open('scores', 'w'); tkinter.Tk().mainloop()\nplay()",
    ],
)
def test_a_game_that_starts_on_import_changes_no_file(talk, tmp_path, rest):
    (tmp_path / "scores").write_text("Anna 12")
    beside = "def play(): open('scores', 'w'); input()"
    (loaded,) = talk(f"b = [' '] * 9\ndef ai(): return {first('b[i]')}\n{rest}", beside=beside)
    assert (loaded["function"], (tmp_path / "scores").read_text()) == ("ai", "Anna 12")


def test_a_short_set_up_may_open_a_log(talk):
    source = "def init():\n    global log\n    log = open('log', 'a')\ninit()\n"
    source += "def pc_move(b): log.write(b); return b.replace('-', 'o', 1)"
    assert cells(talk(source, every(ROW))[1]) == FREE[:1]

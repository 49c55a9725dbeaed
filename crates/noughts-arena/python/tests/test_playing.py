"""Whole programs that are played through their questions or their window."""

import pytest
from support import MINIMAX, cells, every, first

FREE = first("b[i]")
#: Two places where the computer moves, so that no function can be called in the program's stead.
REPLY = f"""
    if at == 0: b[4 if b[4] == ' ' else {FREE}] = 'O'
    else: b[{FREE}] = 'O'
"""


def console(asks="at = int(input('Move: ')) - 1", reply=REPLY):
    return f"""
b = [' '] * 9
while ' ' in b:
    {asks}
    if b[at] != ' ': continue
    b[at] = 'X'
    if ' ' not in b: break{reply}
"""


def after(*moves):
    position = ["-" * 9, "xo"[len(moves) % 2], moves]
    return {"type": "answers", "positions": [position], "throw": {"type": "every", "most": 2500}}


@pytest.fixture
def play(talk):
    return lambda *given, **options: talk(*given, may_play=True, **options)


@pytest.mark.parametrize(
    ("asks", "typed"),
    [
        ("at = int(input('Move: ')) - 1", "1 | 2 | 3"),
        ("at = int(input())", "0 | 1 | 2"),
        ("at = '789456123'.index(input())", "7 | 8 | 9"),
        ("r, c = input().split(','); at = 3 * int(r) + int(c)", "0,0 | 0,1 | 0,2"),
        ("at = 3 * int(input('Row? ')) + int(input('Column? ')) - 4", "1 then 1 | 1 then 2"),
        ("c, r = input(); at = 'abc'.index(c) + 3 * '123'.index(r)", "a1 | b1 | c1"),
        ("input('Press Enter to go on'); at = int(input())", "0 | 1 | 2"),
    ],
)
def test_cells_are_typed_as_the_program_takes_them(play, asks, typed):
    loaded, corner, later = play(console(asks), after(0), after(0, 4, 1))
    assert f"typed as {typed}" in loaded["account"][0]
    assert (cells(corner), cells(later), later["doubt"]) == ([4], [2], None)
    assert loaded["absent_seats"] == ["x"]


def test_a_board_that_no_variable_holds_is_read_from_what_is_printed(play):
    source = """
xs = os = 0
while True:
    for row in (0, 1, 2), (3, 4, 5), (6, 7, 8):
        print('|'.join('X' if xs >> i & 1 else 'O' if os >> i & 1 else ' ' for i in row))
    xs |= 1 << int(input())
    os |= ~(xs | os) & (xs | os) + 1
"""
    loaded, answer = play(source, after(0))
    assert "read from what it prints" in loaded["account"][-1]
    assert cells(answer) == [1]


def test_the_menus_lead_to_the_strongest_level_in_both_seats(play):
    source = f"""
def main():
    if input('1. Two players\\n2. Against the computer\\n') != '2': return
    level = input('1) Easy\\n2) Hard\\n')
    b = [' '] * 9
    if input('Do you start? (y/n) ') == 'n': b[4] = 'O'
    while ' ' in b:
        at = int(input())
        if b[at] != ' ': continue
        b[at] = 'X'
        if ' ' not in b: break
        if level == '2': b[4 if b[4] == ' ' else 8 - b[::-1].index(' ')] = 'O'
        if level != '2': b[{FREE}] = 'O'
main()
"""
    loaded, opening, as_first, as_second = play(source, after(), after(4, 0), after(0))
    assert sorted(loaded["account"][:2]) == [
        "For the computer to go first, its menus get '2', '2', 'n'.",
        "For the computer to go second, its menus get '2', '2', 'y'.",
    ]
    assert [cells(each) for each in (opening, as_first, as_second)] == [[4], [8], [4]]


def test_every_throw_of_its_dice_is_followed(play):
    corner = "random.choice([i for i in (0, 2, 6, 8) if b[i] == ' '] or [b.index(' ')])"
    reply = REPLY.replace(f"else: b[{FREE}]", f"else: b[{corner}]")
    _, answer = play("import random" + console(reply=reply), after(1))
    assert (cells(answer), answer["answers"][0]["complete"]) == ([0, 2, 6, 8], True)


@pytest.mark.parametrize(
    ("slip", "kind"),
    [("b[9]", "crash"), ("b[0] = 'O'; continue", "illegal"), ("continue", "illegal")],
)
def test_a_fault_in_a_played_game_is_certain(play, slip, kind):
    reply = f"\n    if b[:2] == ['X', 'X'] and b.count(' ') == 6: {slip}{REPLY}"
    _, answer = play(console(reply=reply), after(0, 4, 1))
    (fault,) = answer["answers"][0]["faults"]
    assert (fault["kind"], fault["certain"]) == (kind, True)


CLICK = f"""
import tkinter as tk
root, b = tk.Tk(), [' '] * 9
def click(at):
    if b[at] != ' ': return
    b[at] = 'X'
    if ' ' not in b: return{REPLY}
"""


@pytest.mark.parametrize(
    "window",
    [
        "for i in range(9): tk.Button(root, command=lambda i=i: click(i))\nroot.mainloop()",
        # With no main loop, as in IDLE, and a move that is put off.
        "for i in range(9): tk.Button(root, command=lambda i=i: root.after(500, click, i))",
        "page = tk.Canvas(root, width=450, height=450)\n"
        "page.bind('<Button-1>', lambda e: click(e.y // 150 * 3 + e.x // 150))\nroot.mainloop()",
        "def start():\n    for i in range(9): tk.Button(root, command=lambda i=i: click(i))\n"
        "tk.Button(root, text='Quit', command=root.destroy)\n"
        "tk.Button(root, text='Single player', command=start)\nroot.mainloop()",
    ],
)
def test_a_window_is_clicked(play, window):
    loaded, answer = play(CLICK + window, after(0, 4, 1))
    assert (loaded["is_played"], cells(answer)) == (True, [2])


def test_a_game_for_two_people_is_refused(play):
    source = "b = [' '] * 9\nfor mark in 'XOXOXOXOX': b[int(input())] = mark"
    assert "reason" in play(source)[0]


def test_a_program_that_would_change_a_file_is_stopped_first(play, tmp_path):
    _, answer = play(
        console(reply=REPLY + "    if at == 1: open('score.txt', 'w')"), after(0, 4, 1)
    )
    assert cells(answer) == [2]
    assert not (tmp_path / "score.txt").exists()


def test_the_file_that_imports_the_strategy_is_run(play):
    source = "def ai(history): return min({*range(9)} - {m['cell'] for m in history['moves']})"
    beside = """
from brain import ai
b, history = [' '] * 9, {'moves': []}
while True:
    for mark in 'XO':
        at = int(input()) if mark == 'X' else ai(history)
        history['moves'].append({'cell': at})
        b[at] = mark
"""
    loaded, answer = play(source, after(0), name="brain.py", beside=beside)
    assert (loaded["name"], cells(answer)) == ("game.py", [1])


def test_a_function_is_called_where_its_program_plays_as_it_does(play):
    source = f"def ai(b): return {FREE}" + console(reply="\n    b[ai(b)] = 'O'")
    (loaded,) = play(source)
    assert (loaded["is_played"], loaded["unsure_seats"]) == (False, ["x"])


def test_a_program_is_played_where_it_makes_moves_that_its_function_does_not(play):
    reply = "\n    b[4 if b[4] == ' ' else ai(b)] = 'O'"
    loaded, answer = play(f"def ai(b): return {FREE}" + console(reply=reply), after(0))
    assert (loaded["is_played"], cells(answer)) == (True, [4])


def test_a_level_that_no_menu_reaches_leaves_the_played_one_in_doubt(play):
    reply = "\n    if b.count(' ') > 9: b[best(b, input())] = 'O'" + REPLY
    source = MINIMAX.replace("best(b)", "best(b, book)").replace("min(free", "min(book.sift(free)")
    (loaded,) = play(source + console(reply=reply))
    assert loaded["is_played"]
    assert "value may be its strongest level" in loaded["weak_point"]


def test_a_computer_that_may_throw_a_taken_cell_at_once_is_still_played(play):
    reply = """
    if at == 9: b[4] = 'O'
    elif b[cell := random.randrange(9)] == ' ': b[cell] = 'O'
"""
    _, answer = play("import random" + console(reply=reply), after(0))
    assert [each["kind"] for each in answer["answers"][0]["faults"]] == ["illegal"]


def test_a_menus_answer_and_a_move_are_not_taken_for_a_row_and_a_column(play):
    source = """
b = [' '] * 9
if input('1 Friend, 2 Computer: ') == '1':
    for mark in 'XOXOXOXOX': b[int(input()) - 1] = mark
input('Ready? ')
"""
    assert cells(play(source + console(), after(0))[1]) == [4]


def test_a_seat_that_is_seen_is_sure_though_the_strongest_level_was_not_found(play):
    source = f"""
b, level = [' '] * 9, 'easy'
def ai_hard(b): return {FREE}
if input('Do you want to go first? (y/n) ') == 'n': b[4] = 'O'
while ' ' in b:
    b[int(input('Move: ')) - 1] = 'X'
    if ' ' in b: b[ai_hard(b) if level == 'hard' else 8 - b[::-1].index(' ')] = 'O'
"""
    (loaded,) = play(source)
    assert (loaded["function"], loaded["unsure_seats"]) == ("ai_hard", [])


def around_a_search(reply, start="mine, its = 'XO'"):
    return f"""import random{MINIMAX}
{start}
b = [' '] * 9
while ' ' in b and not any(b[i] == b[j] == b[k] != ' ' for i, j, k in LINES):
    at = int(input('Move: '))
    if b[at] != ' ': continue
    b[at] = mine
    if ' ' in b:
        {reply}
"""


@pytest.mark.parametrize(
    ("source", "is_played"),
    [
        (around_a_search("b[best(b)] = its"), False),
        (around_a_search("b[4 if b[4] == ' ' and b.count(' ') == 8 else best(b)] = its"), False),
        (around_a_search("b[b.index(' ') if b.count('X') == 1 else best(b)] = its"), True),
        (around_a_search("if at := best(b): b[at] = its"), True),
        (around_a_search("b[best(b) - 1] = its"), True),
        (
            around_a_search(
                "b[best(b) if its == 'O' else b.index(' ') if best(b) < 9 else 0] = its",
                "mine = input('X or O? ').upper(); its = 'XO'.strip(mine)",
            ),
            True,
        ),
        (
            around_a_search(
                "b[b.index(' ') if level == '1' or random.random() < 0.5 else best(b)] = its",
                "mine, its = 'XO'; level = input('1 easy, 2 hard: ')",
            ),
            True,
        ),
    ],
)
def test_a_perfect_function_is_not_judged_for_a_program_that_spoils_it(play, source, is_played):
    assert play(source)[0]["is_played"] == is_played


def test_dice_that_overrule_a_search_at_every_level_bar_a_proof(talk):
    reply = "b[b.index(' ') if level == 'easy' or random.random() < 0.01 else best(b)] = its"
    source = around_a_search(reply, "mine, its = 'XO'; level = input()")
    assert "at random instead" in talk(source, every("xo-xo----"))[1]["doubt"]


def test_a_strategy_that_its_program_never_names_is_said_to_be_unused(play):
    source = f"def computer_move(b): return {FREE}\n" + around_a_search("b[computer_move(b)] = its")
    (loaded,) = play(source)
    assert (loaded["function"], loaded["others"]) == ("best", ["computer_move"])
    assert "Nothing in its program names it" in loaded["account"][-1]


def test_the_levels_that_are_not_audited_are_named(play):
    source = f"{MINIMAX}def ai(b, level): return {FREE} if level == 'easy' else best(b)\n"
    (loaded,) = play(source + "ai([' '] * 9, input() or 'hard')")
    assert "level may also be 'easy', which is not audited." in loaded["account"]


def test_a_strategy_that_another_file_calls_is_not_said_to_be_unused(talk):
    source = f"def easy_move(b): return {FREE}\n{MINIMAX}"
    (loaded,) = talk(source, name="brain.py", beside="from brain import best\nbest([' '] * 9)")
    assert (loaded["function"], loaded["others"]) == ("best", ["easy_move"])
    assert "Nothing in its program" not in loaded["account"][-1]

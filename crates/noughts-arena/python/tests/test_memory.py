"""What a strategy keeps between moves, and what the worker remembers of its search."""

import pytest
from support import MINIMAX, cells, every

LENIENT = {"limits": {"search_limit": 60}}


@pytest.mark.parametrize(
    ("body", "is_memory"),
    [
        ("pick(b)", False),
        ("old = choice; pick(b)", True),
        ("try: old = choice\n    except NameError: pass\n    pick(b)", True),
        # No trial shows this, but the move that does is not cleared.
        ("if b[0] == b[8] != ' ' and b.count(' ') == 6: old = choice\n    pick(b)", True),
    ],
)
def test_a_variable_that_is_set_before_it_is_read_is_no_memory(talk, body, is_memory):
    source = f"""
choice = []
def pick(b):
    global choice
    choice = [best(b)]
def ai(b):
    {body}
    return choice[0]
"""
    answer = talk(MINIMAX + source, every("x---o---x"))[1]
    assert bool(answer["doubt"]) == is_memory
    assert not any(fault["certain"] for fault in answer["answers"][0]["faults"])


@pytest.mark.parametrize(("limits", "is_remembered"), [(LENIENT, True), ({}, False)])
def test_a_search_is_remembered_unless_its_time_is_judged(talk, tmp_path, limits, is_remembered):
    # What is only counted up decides nothing, so the count shows the calls that were skipped.
    source = "calls = 0\n" + MINIMAX.replace("turn):\n", "turn):\n    global calls; calls += 1\n")
    source += """
def ai(b):
    at = best(b)
    print(calls)
    return at
import sys
class Out:
    def write(self, text): text.isdigit() and log.write(text + ' ') and log.flush()
log, sys.stdout = open('calls', 'w'), Out()
"""
    talk(source, {**every("x--------"), **limits})
    assert (int((tmp_path / "calls").read_text().split()[-1]) < 20_000) == is_remembered


@pytest.mark.parametrize(
    "search",
    [
        # It leaves a value for its caller.
        """
def value(b, turn):
    global seen
    seen = (seen * 7 + b.count('O')) % 1009
    return sum(value(after(b, i, turn), 'XO'.strip(turn)) for i in free(b)) + 1
def ai(b):
    global seen
    seen = 0
    value(b, 'O')
    return free(b)[seen % len(free(b))]
""",
        # Its caller changes what it returns.
        """
def value(b, turn):
    total = [1]
    for i in free(b):
        part = value(after(b, i, turn), 'XO'.strip(turn))
        part[0] += i
        total[0] += part[0]
    return total
def ai(b): return free(b)[value(b, 'O')[0] // 11 % len(free(b))]
""",
        # Its board is an attribute of its class.
        """
class Bot:
    b = [' '] * 9
    def value(self):
        total = 1
        for i in free(Bot.b):
            Bot.b[i] = 'O'; total += i * self.value(); Bot.b[i] = ' '
        return total
    def move(self): return free(Bot.b)[self.value() // 11 % len(free(Bot.b))]
""",
    ],
)
def test_remembering_a_search_changes_no_move(talk, search):
    source = "def free(b): return [i for i in range(9) if b[i] == ' ']\n"
    source += "def after(b, i, mark): return b[:i] + [mark] + b[i + 1:]\n" + search
    asked = [every(each, "x") for each in ("xo-------", "-x--o----", "o-------x", "---x-o---")]
    plain, remembered = (
        [cells(answer) for answer in talk(source, *({**each, **limits} for each in asked))[1:]]
        for limits in ({}, LENIENT)
    )
    assert plain == remembered and all(plain)

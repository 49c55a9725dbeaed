"""What a person may type: the answers that a question offers, and the ways to name a cell."""

import ast
import functools
import itertools
import re
import string
from collections.abc import Iterator

from ..board import Board
from ..run import Action, Device, program, source
from ..run.desk import Actions
from .runner import Wait
from .views import plain

#: A menu is among this many last lines.
_MENU_LINES = 14
_MOST_CHOICES = 9
_LONGEST_MENU = 5
_TESTS = (ast.Compare, ast.List, ast.Tuple, ast.Set, ast.Dict, getattr(ast, "MatchValue", ast.Set))
_PAIRS = ("{}\n{}", "{} {}", "{},{}", "{}{}", "({}, {})", "{}, {}", "{}-{}")
_LETTERED = ("{}{}", "{1}{0}", "{} {}", "{}\n{}", "{1}\n{0}")
_NAME = re.compile(r"(?i)\b(\w*name|nome?|nombre|jm[eé]no|meno|imi[eę]|nama|isim|naam)\b")
_MARK = re.compile(r"(?i)\b(s[yií]mbol\w*|mark|zna[kč]\w*|ficha|letter|piece)\b")
_SIZE = re.compile(r"(?i)size|dimen|length|how (long|big)|d[eé]lk|dĺžk|ve[lľ]i?k|taille|tama[nñ]")


def is_menu(wait: Wait) -> bool:
    """Whether it plainly asks for no cell, as with "X or O?" and "(y/n)"."""
    question = plain(wait.text).rstrip().rpartition("\n")[2]
    return bool(re.search(r"(?i)\bx\W+(\w{1,4}\W+)?o\W*$|\b(y|s|yes)\W?/\W?no?\b", question))


def line(text: str, label: str = "") -> Action:
    return Action(Device.LINE, text, label=label)


@functools.cache
def _tested_words(tree: ast.Module) -> dict[str, list[str]]:
    """The words that each function of a file compares something with, or lists."""
    found: dict[str, list[str]] = {}
    for node in ast.walk(tree):
        is_word = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_word and vars(node)["value"].isalpha() and isinstance(source.parent(node), _TESTS):
            function = source.name_of(source.function_of(node)) or "<module>"
            found.setdefault(function, []).append(vars(node)["value"])
    return found


def _offered(lines: list[str], spellings: list[str]) -> Iterator[Action]:
    """The numbers in the text, and the program's own words, each with the words that follow it."""
    for text in reversed(lines):
        # In "(H)ard", the letter is the answer and the whole word is its label.
        for word in re.finditer(r"[^\W_]+", text):
            rest = re.match(r"[^\W_]*([^\w,;/]*[^\d,;/(\[]*)", text[word.start() :])
            label = re.sub(r"[)\]](?=\w)| or .*", "", rest[0] if rest else "").strip(" :?>")
            if word[0].isdecimal():
                yield line(word[0], label)
            own = dict.fromkeys(each for each in spellings if each.lower() == word[0].lower())
            # Of "y/n", a program may test only one.
            for each in own or ({word[0]} & {*"ynYNxoXO", "yes", "no"}):
                yield line(each, each if len(each) > 1 else label)


def choices(wait: Wait, board: Board) -> list[Action]:
    """The answers to a menu's question, in the order in which it offers them."""
    if wait.device is Device.KEYS:
        arrows = [(key,) * n for n in range(_LONGEST_MENU) for key in ("Down", "Up")] + [("Right",)]
        keys = [(*each, "Enter") for each in dict.fromkeys(arrows)] + [*map(tuple, "123y")]
        return [Action(Device.KEYS, each) for each in keys]
    lines = [each for each in plain(wait.text).splitlines() if each.strip()][-_MENU_LINES:]
    question, tested = "".join(lines[-1:]), [*map(_tested_words, source.trees.values())]
    spellings = [word for tree in tested for words in tree.values() for word in words]
    if _NAME.search(question) and not re.search(r"\d\W+\d", question):
        # Some programs take a player with no name for the computer. "Nombre" is also a number.
        return [line(text) for text in (f"Ann{wait.site[0][1] if wait.site else ''}", "", "1")]
    if "command" in question.lower() and "start" in spellings:
        # As the exercise of JetBrains Academy has it.
        seats = (("user", level) for level in ("hard", "medium", "easy"))
        texts = (" ".join(("start", *pair[::step])) for pair in seats for step in (1, -1))
        return [line(text, text) for text in texts]
    sizes = [line(str(board.columns))] * bool(_SIZE.search(question))
    if _MARK.search(question) and not re.search(r"\d", question):
        sizes = [*map(line, "xX" if "x" in source.index().constants else "Xx")]
    near = [word for name, _ in wait.site[:1] for tree in tested for word in tree.get(name, ())]
    usual = ("1", "2", *near[:3], "y", "n", "X", str(board.columns), "9")
    first: dict[str, Action] = {}
    for each in (*sizes, *_offered(lines, spellings), *map(line, usual)):
        first.setdefault(each.value, each)
    return [*first.values()][:_MOST_CHOICES]


def wordings(device: Device, board: Board) -> Iterator[list[Actions]]:
    """For each way to name cells at the keyboard, all that may name one."""
    if device is Device.KEYS:
        yield [(Action(Device.KEYS, (digit,)),) for digit in "123456789"]
        home = ("Up",) * (board.rows - 1) + ("Left",) * (board.columns - 1)
        places = itertools.product(range(board.rows), range(board.columns))
        paths = ((*home, *("Down",) * row, *("Right",) * column) for row, column in places)
        yield [(Action(Device.KEYS, (*keys, "Enter")),) for keys in paths]
    if device is not Device.LINE:
        return
    # Those with a 0 come last: a program that counts from 1 may take them too, for its last cell.
    families = [[str(number) for number in (*range(1, board.size + 1), 0)]]
    numbers = [*range(1, max(board.rows, board.columns) + 1), 0]
    if board.rows > 1:
        pairs = sorted(itertools.product(numbers, repeat=2), key=lambda pair: 0 in pair)
        families += [[form.format(*pair) for pair in pairs] for form in _PAIRS]
    for letters in (string.ascii_uppercase, string.ascii_lowercase):
        named = [(letter, n) for n in numbers for letter in letters[: len(numbers) - 1]]
        families += [[form.format(*pair) for pair in named] for form in _LETTERED if board.rows > 1]
        families.append([*letters[: board.size]])
    held = (each for each in program.global_values() if isinstance(each, (dict, list)))
    families += [[*e] for e in held if len(e) == board.size and all(type(k) is str for k in e)]
    families.append([*"qweasdzxc"])
    for family in dict.fromkeys(map(tuple, families)):
        if len({*family}) >= board.size:
            yield [(*map(line, text.split("\n")),) for text in family]

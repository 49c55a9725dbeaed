"""What a person may type: the answers that a question offers, and the ways to name a cell."""

from __future__ import annotations

import ast
import functools
import itertools
import re
from collections.abc import Iterator

from .. import source
from ..board import CLASSIC
from ..reading import forms, names, person
from .actions import Action, Actions

#: A menu is among this many last lines.
_MENU_LINES = 14
_MOST_CHOICES = 8
_TESTS = (ast.Compare, ast.List, ast.Tuple, ast.Set, ast.Dict, getattr(ast, "MatchValue", ast.Set))
_PAUSE = re.compile(r"(?i)\b(press\w*|hit|appuyez|pulsa)\b.*\b(enter|return|entr[ée]e|any key)\b")
_COMPLAINT = re.compile(r"(?i)inv[aá]lid|wrong|incorrect|try again|not a valid")
#: Those with a 0 come last: a program that counts from 1 may take them too, for its last row.
_INDICES = sorted(itertools.product((1, 2, 3, 0), repeat=2), key=lambda pair: 0 in pair)
_PAIRS = ("{} {}", "{},{}", "{}{}", "{}\n{}", "({}, {})", "{}, {}")


def _lines(text: str) -> list[str]:
    return [line for line in forms.plain(text).splitlines() if line.strip()][-_MENU_LINES:]


def is_pause(text: str) -> bool:
    """Whether it only asks for Enter, to go on."""
    question = "".join(_lines(text)[-1:])
    return bool(_PAUSE.search(question)) and not re.search(r"(?i)\d|\b(and|then|or)\b", question)


def asks_for_mark(text: str) -> bool:
    """Whether it wants X or O, and no number."""
    return bool(re.fullmatch(r"(?i)\D*\bx\W*(or|/)\W*o\b\D*", "".join(_lines(text)[-1:])))


def is_complaint(text: str) -> bool:
    return bool(_COMPLAINT.search("".join(_lines(text)[:2])))


@functools.cache
def _tested_words(tree: ast.Module) -> list[str]:
    """The words that a file compares something with, or lists."""
    texts = (each for each in ast.walk(tree) if isinstance(each, ast.Constant))
    kept = (each.value for each in texts if isinstance(source.parent(each), _TESTS))
    return [each for each in kept if isinstance(each, str) and each.isalpha()]


def _offered(text: str) -> Iterator[Action]:
    """The numbers in the text, and the program's own words, each with the words that follow it."""
    spellings = [each for tree in source.trees.values() for each in _tested_words(tree)]
    for line in reversed(_lines(text)):
        # In "(H)ard", the letter is the answer and the whole word is its label.
        for word in re.finditer(r"[^\W_]+", line):
            rest = re.match(r"[^\W_]*([^\w,;/]*[^\d,;/(\[]*)", line[word.start() :])
            label = re.sub(r"[)\]](?=\w)| or .*", "", rest[0] if rest else "")
            if word[0].isdecimal():
                yield Action(word[0], label=label)
            own = dict.fromkeys(s for s in spellings if s.lower() == word[0].lower())
            # Of "y/n", a program may test only one.
            for each in own or ({word[0]} & {*"ynYN"}):
                yield Action(each, label=each if len(each) > 1 else label)


def choices(text: str) -> list[Action]:
    """The answers to a menu's question, in the order in which it offers them."""
    question = " ".join(_lines(text)[-1:])
    if asks_for_mark(text) and not re.search(r"\d", " ".join(_lines(text)[-3:])):
        return [*map(Action, "XOxo")]
    if usual := person.usual_answers(question):
        # Some programs take a player with no name for the computer. "Nombre" is also a number.
        others = ("O", "x", "o", "1", "2") if usual == ("X",) else ("", "1", "2")
        return [Action(each) for each in (*usual, *others)]
    words = {each for tree in source.trees.values() for each in _tested_words(tree)}
    if "command" in question.lower() and "start" in words:
        # As the exercise of JetBrains Academy has it.
        seats = (("user", level) for level in ("hard", "medium", "easy"))
        texts = (" ".join(("start", *pair[::step])) for pair in seats for step in (1, -1))
        return [Action(text, label=text) for text in texts]
    first: dict[str, Action] = {}
    for each in (*_offered(text), *map(Action, ("1", "2", "y", "n", "3", "9"))):
        first.setdefault(each.value, each)
    found = list(first.values())[:_MOST_CHOICES]
    if question in names.LEVEL or question in names.DEPTH:
        found.sort(key=lambda each: -int(each.value) if each.value.isdecimal() else 0)
    return found


def wordings() -> Iterator[list[Actions]]:
    """For each way to name cells, all that may name one."""
    families = [[str(number) for number in (*range(1, 10), 0)]]
    families += [[form.format(*pair) for pair in _INDICES] for form in _PAIRS]
    for letters, form in itertools.product(("ABC", "abc"), ("{}{}", "{1}{0}", "{} {}", "{}\n{}")):
        families.append([form.format(letter, digit) for digit in "1230" for letter in letters])
    families += [[*letters] for letters in ("abcdefghi", "ABCDEFGHI", "qweasdzxc")]
    held = (value for module in source.modules.values() for value in vars(module).values())
    tables = (each for each in held if isinstance(each, dict) and len(each) == CLASSIC.size)
    families += [[*each] for each in tables if all(isinstance(key, str) for key in each)]
    for family in dict.fromkeys(map(tuple, families)):
        yield [tuple(map(Action, text.split("\n"))) for text in family]

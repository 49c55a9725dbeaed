"""What the worker has to say, as data. `words/en.ftl` has the words for each kind."""

import reprlib
from typing import NamedTuple

_short = reprlib.Repr()
_short.maxstring = _short.maxother = _short.maxlist = 130


class Phrase(NamedTuple):
    kind: str
    #: Texts, numbers and other phrases.
    values: dict[str, object]


def say(kind: str, **values: object) -> Phrase:
    return Phrase(kind, values)


def shown(value: object) -> str:
    """A value as Python writes it, cut short if it is long."""
    return _short.repr(value)


class Refusal(Exception):
    """Nothing can be said of a file."""

    def __init__(self, reason: Phrase, *, is_bot: bool = True, adaptable: bool = False) -> None:
        super().__init__(reason)
        self.reason = reason
        #: False for a file that does not look like a bot.
        self.is_bot = is_bot
        #: Whether the file loads, so that an adapter could call its strategy.
        self.adaptable = adaptable

"""What the words in a name suggest. They order the tries: what a function does decides."""

from __future__ import annotations

import re


class Words:
    """Matches a name that has one of these words, in snake_case or camelCase."""

    def __init__(self, words: str) -> None:
        self._pattern = re.compile(f"(get|make|find|pick)?({'|'.join(words.split())})")
        self._known: dict[str, bool] = {}

    def __contains__(self, name: str) -> bool:
        if name not in self._known:
            words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+", name)
            self._known[name] = any(self._pattern.fullmatch(word.lower()) for word in words)
        return self._known[name]


_COMPUTER = r"""
    ai ia ki pc cpu bot robot comp com comput\w+ po[cč][ií]ta[cč]\w* ordi\w* m[aá]q\w* machine agent
    (ai|ia|pc|cpu|bot|comp)(move|turn|play|letter|choice|symbol|mark)\w*
"""
_HARD = r"""
    hard\w* impossible unbeatable perfe[ci]t\w* expert master dif[ií]cil difficile imposs?[ií]\w+
    advanced invincible invencible imbattable unbeaten insane extreme
"""
_STRONG = rf"""
    minimax\w* minmax negamax alphabeta mcts best\w* mejor melhor meilleur\w* optimal smart genius
    intelligen?t\w* clever {_HARD}
"""
#: Whose mark or move it is.
COMPUTER = Words(_COMPUTER)
OWN = Words(_COMPUTER + "own mine my me")
HUMAN = Words(r"""
    human\w* user you person hu opp\w* other\w* their\w* enemy rival adv\w* soup\w* super\w*
    proti\w* hr[aá][cč]\w* druh\w* usuario oponente
""")
PLAYER = Words(r"player\w* jugador jogador joueur spieler")
MARK = Words(r"""
    mark\w* s[yi]mb\w* sign znak\w* znac\w* letter\w* letra char piece token ficha icon side
    turn\w* current
""")
CROSS = Words(r"x xs cross crosses")
NOUGHT = Words(r"o os z zeros? n[oa]ughts? circles?")
BLANK = Words(r"empty blank none free")
SCORE = Words(r"scores? wins? count points? pts")
TURN = Words(r"turn\w* current player\w*")
MEMORY = Words(r"q memo\w* cache transposition trans hash lookup values?")
COUNT = Words(r"count\w* turn[so]? tour moves num\w* steps? round")
LINES = Words(r"wins? winning lines comb\w*")
_CHOICE = r"move\w* turn action choice choose jogada jugada movimiento coup tah\w*"
CHOICE = Words(_CHOICE)
MOVE = Words(_CHOICE + r" play\w*")
CELL = Words(r"rows? col column x y i j pos position cell square spot index")
FIRST = Words(r"first primer\w* primeir\w* premi\w* prvni opening")
WINNER = Words(r"win\w* won ganador vencedor gagnant result")
STRONG = Words(_STRONG)
#: A program's own name for its top level, however well that plays.
HARD = Words(_HARD)
#: Stronger than "hard", where a program has both.
STRONGEST = Words(
    r"imposs?[ií]\w+ unbeatable perfe[ci]t\w* expert master invinc\w+ insane extreme god\w*"
)
WEAK = Words(r"easy medium normal random beginner f[aá]cil facile m[eé]dio moyen noob novice")
STRATEGY = Words(
    _COMPUTER + _STRONG + r"strat[eé]g\w* easy medium random level lvl niv niveau nivel auto"
)
#: Functions that move for the person.
ADVICE = Words(r"hint\w* suggest\w* human\w* user")
#: Functions that do something else than move, unless their name says that too.
CHORE = Words(r"""
    train\w* print show display save load analy\w+ tests? configure setup reset restart stop
""")
#: Functions that play many games.
SERIES = Words(r"train training tournament benchmark\w* tests? games episodes?")
LEVEL = Words(r"level difficult\w* dificul\w* niveau n[ií]vel strength skill mode e?strat[eé]g\w*")
DEPTH = Words(r"depth profund\w* profond\w* ply plies")
BOARD = Words(r"""
    \w*board brd bo b pole field grid state position game hra hern\w* tab\w* plateau grille
    matri\w* cells
""")
CHATTER = Words(r"verbose debug")
LENGTH = Words(r"len\w* size dim dimensions? rows cols columns d[eé]lk\w* dlzk\w* velik\w* pocet")
PREVIOUS = Words(r"prev\w* last posl\w* pred\w* minul\w* pos poz\w*")
FREE = Words(r"free empty empties avail\w* possible remaining open legal valid moves libres")
WINDOW = Words(r"root master parent window win screen surface canvas frame app")
SET_UP = Words(r"create\w* init\w* setup set build make new start reset restart crea\w*")

_PLACE = Words(r"place mark put push set apply update result insert add step")
_ASIDE = Words(r"is can check valid\w* legal undo unmake remove get print")

TURN_FUNCTIONS = ("player", "turn", "whose_turn", "current_player", "next_player", "get_player")

_EXERCISE = re.compile(r"pc_move|tah_pocitac[ea]|tah_pc", re.IGNORECASE)


def is_exercise(name: str) -> bool:
    """Whether the strip exercise gives this name to the strategy, and so fixes how it is called."""
    return bool(_EXERCISE.fullmatch(name))


def is_placing(name: str) -> bool:
    """Whether a method of this name may make a move on its board."""
    return (name in MOVE or name in _PLACE) and name not in _ASIDE and name not in STRATEGY


def is_side(name: str) -> bool:
    """Whether it may hold one side's mark."""
    return any(name in kind for kind in (OWN, HUMAN, PLAYER, MARK))

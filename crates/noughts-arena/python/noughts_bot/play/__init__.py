"""Plays a whole program as a person does: it answers its questions, or clicks in its window.

Nothing of the program's is set or called, so each game is one that it really plays. The price is a
run from its start for every move.
"""

from .games import Games
from .runner import Halt, Start, Step, Wish
from .tables import Budget, Reply, Table
from .views import View
from .watch import Call, Recorder, Trace

__all__ = ["Budget", "Call", "Games", "Halt", "Recorder", "Reply", "Start", "Step", "Table"]
__all__ += ["Trace", "View", "Wish"]

"""Plays a whole 3x3 program as a person does: it answers its questions, or clicks in its window.

Nothing of the program's is set or called, so each game is one that it really plays. The price is a
run from its start for every move.

- `actions` are what a person can do, at the `console` or at a `window`.
- `runner` runs the program, which `restart` imports afresh, up to the end of some actions.
- `views` are the things in it that may show the board, and `tables` finds the one that does.
- `menus` finds the ways to a game, and `levels` picks the strongest for each seat.
- `opponent` answers the arena.
"""

"""Works out how to ask a learner's program for a move, by trying what its functions do.

- What would the program have made? `program`, `objects`, `constructors`, `siblings` and `person`.
- Where does the board live? `places`, or a game that `replay` plays up to the position.
- In what form? `forms`, `halves` and `marks`.
- What is called, and with what? `calls`, `inline`, `parameters`, `usage` and `variables`.
- How is the answer read? `answers`.

`search` tries the possibilities on the `trials`, and `scores` compares them. `choice` and
`weighing` pick the strategy, or refuse where no reading is confirmed. `doubts` and `seats` say what
a verdict may not rest on.
"""

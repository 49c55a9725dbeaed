"""Works out how to ask a learner's program for a move, by trying what its functions do.

- Where does the board live? `program`, `objects` and `places`.
- In what form? `forms` and `marks`.
- What is called, and with what? `calls`, `parameters` and `variables`.
- How is the answer read? `answers`.

`search` tries the possibilities on the `trials`. `choice` and `weighing` pick the strategy, or
refuse where no reading is confirmed. `doubts` and `seats` say what a verdict may not rest on.
"""

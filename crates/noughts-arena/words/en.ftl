### What is said of a learner's program, in English. The keys are the kinds of `Phrase`.
### The syntax is Fluent's: https://projectfluent.org

## Joining

text = { $text }
sentence = { $text }.
and = { $first }, and { $second }
but = { $what }: { $fault }
because = { $what }, because { $why }
located = { $what } ({ $at })
line = { $file }, line { $line }
cell-line = { $file }, cell { $cell }, line { $line }

## How a run ends

asks-for-input = it asks for input
exits = it exits the program
loops = it loops for ever: nothing changes from one round to the next
rejects-every-throw = it retries for ever: every random number is rejected
blocks = it waits for something that does not come
late = it had no answer in the time for a move
searches-too-long = its search had not ended in the time for a move
reaches-outside = it would start a program, open a connection or change a file outside its copy
retries = it tries again
no-answer-in-time = it had no answer after { $time }
time-ran-out = the time ran out
stuck = it is stuck where Python cannot be interrupted
died = { $ending }, in { $place }
our-failure = Noughts itself failed on it ({ $error }). Please report that, and meanwhile write an adapter
as-it-loaded = as it loaded, { $trouble }
out-of-budget = the time ran out while it was being loaded and tried. A larger --budget may help

## Illegal moves

returned-but = it returned { $value }: { $fault }
grew = the board grew
shrank = the board shrank
several-marks = more than one cell changed
no-mark = no mark was added
taken = it put its mark on a taken cell
wrong-mark = the new mark is the other side's
off-board = that cell is off the board
no-answer = that is no move, and the board is as it was
no-cell = that is neither a board nor a cell
no-move = it made no move, and the game went on
move-not-taken = its game did not take a legal move of the person's
move-not-seen = its game ended early, or its move could not be seen
not-repeated = it did not play the same game again
other-seat = the other side started
absent-seat = its program never lets it go { $seat ->
        [first] first
       *[second] second
    }. Take the other side

## Why a file is refused

unreadable = { $error }. Mend that line, and try again
not-utf-8 = { $error }. Save the file as UTF-8
python-2 = { $error }. It is written for Python 2, so change it for Python 3
no-notebook = it is no Jupyter notebook. Save it from Jupyter again
missing-library = { $error }. Install that for this Python, or name another Python with --python
no-function = there is no function in it. Name the file that has the computer's move
no-such-function = there is no function { $name }: it has { $functions }
imports-strategy = it only imports its strategy
no-declared-call = no function in it makes a move when it is given only a board and a mark
no-legal-moves = { $function } does not give legal moves: { $fault }
does-not-start = its game does not start: { $error }
for-two-people = its game seems to be for two people
no-way-to-game = no way was found through its questions to a game against the computer
accusation-in-doubt = it lost or broke, but { $doubt }
part-of = { $function } may be only a part of { $whole }, which needs more than a board and a mark
idle-search = { $function } never ran, so it may have a stronger level that could not be picked
menus-unfinished = there was no time to try all that its menus offer. A larger --budget may help
no-move-in-time = it made no move in the time that it had. A larger --budget may help
only-doubtful = it went wrong, but that may come of how it was run: { $gap }

## How a bot is read, and why it cannot be proved unbeatable

menus-get = For the computer to go { $seat ->
        [first] first
       *[second] second
    }, its menus get { $answers }.
called-as = No game in it could be watched, so it is called as in { $call }.
in-place = no menu leads to { $function }, so that was played in the place of { $replaced }
game-not-played = its game could not be played, so only the function was tried
uses = it uses { $name }, which may bring in a clock, a file or other random numbers
draws-as-it-loads = it draws random numbers as it loads
keeps-state = it keeps state between moves
own-seed = it draws random numbers with a seed of its own
stand-in-decided = it uses its window or its threads in ways that cannot be followed
answers-differ = it answers one position in different ways

## The entry tests, and the later lesson's rules

test-empty = moves on { $cells } empty cells
test-marks = plays x or o as asked
test-last-cell = finds the only free cell
test-full = raises an error on a full board
test-no-cells = raises an error on no cells
plays-only = it plays only { $mark }
other-error = it raises { $error }, where ValueError or TypeError is wanted
rule-raises = { $function } raises ValueError for { $case ->
        [past-the-end] a position past the end
        [negative] a negative position
        [taken] a taken position
       *[mark] a mark other than x or o
    }

## What a step of the exercise did

returned = it returned { $value }
returned-nothing = it returned nothing (None)
printed-only = it printed { $text }, but returned nothing (None)
crashed-with = it crashed with { $error }
stopped-with = it stopped with { $error }
ended-program = it ended the whole program
asked = it asked for input
asked-again = it asked again
game-ended = the game ended
game-went-on = the game went on, with the board at { $board }
moved-once-more = the computer moved once more: { $board }
asked-for-move = it asked for another move
asked-with-board = it asked for your next move with the board at { $board }

## What it should have done

after-printing = { $value } after printing { $text }
x-has-won = x has won
o-has-won = o has won
is-drawn = the board is full and nobody has won
goes-on = the game goes on
asks-again-because = it asks again, because { $text } { $case ->
        [taken] is taken
        [past-the-end] is past the end of the board
        [negative] is before the start of the board
       *[word] is not a number
    }
then-plays = { $first }, and then gives { $result }
one-more-mark = the same board, with one more mark of the computer's on a free position
game-runs = the game runs, and the two sides take turns
game-goes-on = the game goes on from { $board }
game-ends-at = the game ends at { $board } ({ $ending })
one-mark-each = your mark makes it { $board }, and the computer adds one of its own
you-win = you win
computer-wins = the computer wins
a-draw = a draw

## How a step differs from the task

note-list = The board is a list, where the task has a string.
note-marks = It writes { $x }, { $o } and { $empty } for x, o and -.
note-length = Its board has { $cells } cells, and the task's has 20.
note-global = It keeps the board in a variable outside the function.
note-tuple = It returns the board together with something else.
note-in-place = It changes the board, and does not return it.
note-position = It returns the position, and the task returns the new board.
note-from-1 = It counts the positions from 1, and the task from 0.
note-word = It gives { $word } when { $meaning }.
note-one-mark = It looks at one mark at a time.
note-quits = An answer that is no number can end the game.
note-game-asks = After some wrong answers it is the game that asks again.
note-only-in-game = It needs more than a board, so I tried it only in your game.
note-unreached = No game that I played had this ending: { $ending }.
note-mended = This shows once the steps before it are right.

## Why a step is unread

does-not-load = The file does not load: { $error }.
not-a-strip = This looks like a game on a board with rows, and the exercise is played on one row. For the computer player of a 3x3 game, use noughts audit.
strip-size = Its board has { $cells } cells, and I can check boards of { $least } to { $most }. The task's has 20.
cannot-call = I could not work out how to call { $signature }. Call it from your game, or give it the task's parameters.
never-asks = { $signature } asks nothing. Move the question for the position into it.
two-people = It asks a person for the moves of both sides. Let the computer play one of them.
no-mark-seen = I typed a position, and could not see a mark appear on its board. Keep the board in a string, and take positions as numbers.
no-move-asked = I started it, and it did not ask for a move. Run it yourself to see why.
no-end-reached = I could start it, but not play it to an end. Make the computer's move quicker, and check again.
strategy-untried = I could not try it: { $reason }. For more, use noughts audit.
unfinished = The check could not be finished: { $trouble }. Run the file yourself to see where it stops.

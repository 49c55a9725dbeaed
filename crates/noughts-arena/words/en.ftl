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

unreadable = { $error }. Mend that, and try again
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

## A learner's report

exercise = tic-tac-toe on one row
step =
    .evaluate = evaluate
    .move = move
    .player_move = player_move
    .pc_move = pc_move
    .tictactoe_1d = tictactoe_1d
own-title = { $number }. { $name } (your { $own })
all-steps = All five steps
status =
    .ok = ok
    .differs = differs
    .wrong = wrong
    .waits = waits
    .missing = missing
    .unread = unread
no-function-for =
    .evaluate = I found no function that takes the board and says who has won.
    .move = I found no function that takes the board, a mark and a position, and returns the new board.
    .player_move = I found no function that asks the player for a position and returns the new board.
    .pc_move = I found no function that takes the board and returns it with the computer's move.
    .tictactoe_1d = I found no function that lets the player and the computer take turns until the game ends.
same-reason = For the same reason as step { $step }.
waits-for = It fails only because step { $step } does. Mend that one first.
may-wait-for = Mend step { $step } first: that may be why.
spoilt-by = This step is right, but step { $step } can still spoil a game.
all-work = All five steps work. Well done! I did not check what your game prints.
none-read = I could not check any step, for the reason given.
some-work = Steps that work: { $steps } of 5.
some-unread = I could not check { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.
next-step = Look at step { $step } next.
extras = Extras from a later lesson, which the task does not ask for
extra-kept = ok
extra-broken = no

## One fault in a report

label-call = Call
label-typed = Typed
label-expected = Expected
label-happened = Happened
label-stopped = Stopped
label-meaning = Meaning
label-hint = Hint
only-enter = only Enter
cell = { $file }, cell { $cell }
code-stopped = Python stopped on the line marked “!”. The cause may be on an earlier one.
code-ran = This call ran the marked lines.
code-ran-last = The last turn of the game ran the marked lines.
step-through = Step through
before-line = Before line { $line }
next = Next
back = Back
try-at-end = To see it yourself, put this in { $file } after your functions, in place of any lines that start the game, and run that file.
try-at-top = To see it yourself, put this at the very top of { $file }, and run that file.
then-type = Type the same answers.

## Python's errors: a name for the coach, what it means, and a hint, which is always a question

error-not-a-number = turns a text that is no number into a number
    .meaning = int() was given a text that is not a whole number.
    .hint = What text reaches int() here, and where does it come from?
error-fixed-text = tries to change a string in place
    .meaning = A string cannot be changed once it is made, not even one character of it.
    .hint = Which pieces of the old string would a new one need?
error-none = uses None as a value
    .meaning = A value here is None, which is what a function gives when it ends without a return.
    .hint = Which function did that value come from, and does every way through it return something?
error-arguments = calls a function with too many or too few arguments
    .meaning = A function was called with more or fewer values than its def names.
    .hint = How do the brackets of this call compare with those of the def?
error-index-type = uses something other than a whole number as a position
    .meaning = A position in square brackets must be a whole number, and this one is not.
    .hint = What type does the value in the square brackets have, and where did it get that type?
error-no-choice = picks at random from nothing
    .meaning = A random choice was asked for, but there was nothing to choose from.
    .hint = What is there to choose from on this board?
error-index = reads past the end of the board
    .meaning = The code asked for a position that the string or list does not have.
    .hint = What is the last position that exists, and what is the largest that this line can ask for?
error-unset = reads a variable before it has a value
    .meaning = A variable of this function was read before the function gave it a value.
    .hint = On which line does it get its value, and has that line run by now?
error-name = uses a name that is not defined
    .meaning = Python does not know this name at this point.
    .hint = Where is that name defined or imported, and is it spelt the same there?
error-type = mixes values of types that do not go together
    .meaning = A value has a type that does not fit here, such as a text where a number is needed.
    .hint = What type does each value on this line have?
error-attribute = uses a method that the value does not have
    .meaning = The value before the dot has nothing of the name that follows the dot.
    .hint = What type does the value before the dot have, and what can that type do?
error-recursion = calls itself without end
    .meaning = A function kept calling itself until Python gave up.
    .hint = What should make the calls stop, and can that happen here?
error-module = imports a module that is not there
    .meaning = Python found no file or library of that name.
    .hint = Is that file beside this one, and is it spelt the same?
error-indentation = a wrong indentation
    .meaning = The spaces at the start of a line do not fit the lines around it, so none of the file ran.
    .hint = Which block should this line belong to, and how far in do the other lines of that block start?
error-syntax = a syntax error
    .meaning = Python could not read this as code, so none of the file ran.
    .hint = On this line and the one before it, is every bracket, quote and colon where Python needs it?
error-other = crashes
    .meaning = Python could not carry this line out, and its message says why.
    .hint = What values does this line work with, and which of them did you not expect?

## The usual faults: a name for the coach, and a hint, which is always a question

fault-endless = never ends
    .hint = What has to change for the loop to end, and can that happen on this board?
fault-raises = raises an error of its own
    .hint = Which condition leads to your raise, and should it hold here?
fault-no-return = returns nothing
    .hint = What does the caller get back when the function ends this way?
fault-length = changes the board's length
    .hint = How long is each piece that the new board is made of?
fault-overwrites = plays on a taken cell
    .hint = How does your code know that the position it has picked is free?
fault-no-mark = adds no mark
    .hint = Which position did it pick, and what became of the board with that mark on it?
fault-win = misses a win
    .hint = Which of your conditions should notice these three in a row, and does the call get there?
fault-draw = misses a draw
    .hint = What tells a full board from one on which the game goes on?
fault-open = is wrong about a game that goes on
    .hint = Which condition decided the result on this board, and what did you mean it to ask?
fault-board = gives a wrong result
    .hint = Where do the expected result and yours first differ, and which line made that part?
fault-taken = does not refuse a taken cell
    .hint = What is on the board at that position already, and when does your code look?
fault-off-board = does not refuse a number off the board
    .hint = Which numbers are positions on the board, and what does your code do with the others?
fault-word = does not refuse an answer that is no number
    .hint = What happens to the answer if the player types something other than digits?
fault-second-answer = goes wrong after it has asked again
    .hint = After the second question, where does the new answer go, and what is returned?
fault-late = lets the computer move after the end
    .hint = After which moves can the game be over, and after which does your code look?
fault-no-end = goes on after the end
    .hint = Which results should end the game, and which board does your code look at?
fault-early = ends too soon
    .hint = What ended the game here, and what does the board say at that moment?
fault-turns = does not keep one mark for each turn
    .hint = Which board does each move start from, and where does its result go?

## The strategy

strategy-loses = It can lose on move { $number }, counting both sides' moves, and no game beats it sooner.
    .brief = loses on move { $number }
strategy-may-lose-sooner = It can lose on move { $number }, counting both sides' moves. A shorter defeat may exist.
    .brief = loses on move { $number } or sooner
strategy-unbeatable = Nobody can beat it.
    .brief = unbeatable
strategy-breaks = It breaks in some games, so I cannot say how strong it is.
    .brief = breaks
strategy-unbeaten = A short try found no defeat, but it may have one.
    .brief = no defeat found
opponent-plays = Move { $number }: the opponent plays { $cell }
strategy-plays = Move { $number }: your strategy plays { $cell }
losing-move = Move { $number }, at { $cell }, loses: after it the opponent can force a win.
better = { $count ->
        [one] Position { $cells }
       *[other] Any of the positions { $cells }
    } would have saved the game.
no-block = Move { $number } does not block the line { $line }, where the opponent needs only one more mark.
fork = The opponent's move { $number } threatens two lines at once ({ $one } and { $other }), and only one can be blocked.
see-more = To see more

## A class at a glance

class = The class
class-pages = Each name leads to a page that you can hand to that learner. It needs no other file, and shows nobody else's work.
heading-learner = Learner
heading-score = score
heading-strategy = strategy
legend =
    .ok = it does what the task says
    .differs = it works, in a way of its own
    .wrong = it gives a wrong result, crashes or never ends
    .waits = it fails only because an earlier step does
    .missing = no function does this step
    .unread = it could not be checked, and its report says why
commonest-faults = The commonest faults
learners = { $count ->
        [one] 1 learner
       *[other] { $count } learners
    }

## What a class has handed in

not-checked = I could not check what was handed in: { $cause }.
no-python = there is no .py file in it
no-python-among = there is no .py file in it, only { $files }
too-many-files = it has over { $most } .py files: name the exercise's own folder
no-class = a class is a folder or a .zip file
zip-of-class = it is a zip. Add --class if it holds a class, or unpack it if it holds one solution
class-too-large = a class has at most { $most } learners
class-in-class = it holds the work of several learners: name it as a class of its own
zip-unopened = a zip cannot be opened ({ $error })
zip-too-large = unpacked, it has over { $megabytes } MB or { $files } files
zip-too-deep = it has zips inside zips, more than { $most } deep
zip-leaves-folder = a zip has an entry that would leave its folder: { $entry }
not-a-learners = skipped { $file }: it is taken for a test or a file of the course
not-reached = The check was interrupted before this work was done. Run it again.
check-interrupted = interrupted, with { $done } checked
page-written = the page is { $file }
pages-written = the pages are listed in { $file }
cannot-check = cannot check { $path }: { $cause }

## The exercise's page in a browser

page =
    .language-name = English
    .language = Language
    .title = Tic-tac-toe on one row
    .file = File
    .open = Open files
    .open-folder = Open a folder
    .download = Download
    .back = Earlier work
    .run = Run
    .check = Check
    .stop = Stop
    .loading = Loading Python. You can start typing.
    .keys = Your work is saved in this browser, and goes nowhere else. You can drop files, a zip or a notebook here. Esc, then Tab, leaves the editor.
    .task = Task
    .console = Console
    .report = Report
    .rules = Write a game for a person and the computer, in Python. The board is one row of 20 cells, kept as a string: "-" is an empty cell, and "x" and "o" are the marks. The players take turns, and three of the same mark side by side win. Write one function at a time, and press Check after each.
    .step-1 =
        { step.evaluate }(board)
        Return "x" if the board has "xxx", "o" if it has "ooo", "!" if it is full and nobody has won, and "-" if the game goes on.
    .step-2 =
        { step.move }(board, mark, position)
        Return the board with the mark at that position. The positions are 0 to 19.
    .step-3 =
        { step.player_move }(board)
        Ask the person for a position, and return the board with an "x" there. Ask again if the answer is no number, is off the board or is taken.
    .step-4 =
        { step.pc_move }(board)
        Return the board with an "o" on an empty cell, chosen at random.
    .step-5 =
        { step.tictactoe_1d }()
        Start with an empty board, and let the two take turns. After every move, print the board and see whether the game is over. Call this function on your last line, and press Run to play.
    .then = When all five work, give the computer a better strategy. The report shows how yours can be beaten.
    .line = Your answer
    .not-run = Press Run to play the file that is open.
    .run-ended = The program has ended.
    .run-failed = The program was stopped: { $error }
    .run-needs-window = This program waits for a window or a key. Only input() works in this console, but Check can still try the program.
    .stuck = Your program was stuck for 15 seconds inside one operation of Python's, so I stopped it. Does it ask for an endless or enormous result?
    .stopped = Stopped.
    .failed = Python could not go on in this browser ({ $error }). Your work is kept. Try again.
    .not-loaded = { $file } could not be downloaded. Press Check to try again when you are online.
    .not-saved = This browser is not saving your work. Download it before you leave.
    .unread-draft = The work that is stored here cannot be read, perhaps because a newer page stored it. I leave it alone, so what you type now is not saved. Download it before you leave.
    .unreadable = { $file } cannot be read: it is damaged, or its text is not UTF-8. Your work is unchanged.
    .too-large = That is over 1 MB of code. Choose only the exercise's files. Your work is unchanged.
    .no-python = There is no .py file or notebook in that. Your work is unchanged.
    .audited = This game has a board with rows, so I tried its computer player instead of the five steps. Here the opponent is x, your computer is o, and the cells count from 1, row by row.
    .not-audited = This game has a board with rows, so the five steps do not apply. I could not try its computer player: { $reason }

// Generated from the crate noughts-series. To bring it up to date:
// UPDATE_TYPES=1 cargo test -p noughts-series --lib

/**
 * A button.
 */
export type Action = { label: string, key: string,
/**
 * What it sends. No two buttons of a view send the same.
 */
command: Command, enabled: boolean, rank: Rank, };

/**
 * An empty cell's value.
 */
export type Badge = { cell: number,
/**
 * The value for the side that would play it.
 */
value: "win" | "draw" | "loss" | "unknown",
/**
 * `W5`, `D`, `L4` or `?`.
 */
short: string,
/**
 * `win in 5 plies`.
 */
spoken: string, };

export type CellView = {
/**
 * `b2`, or `17` on a strip.
 */
name: string, mark: "x" | "o" | null,
/**
 * What a screen reader says.
 */
label: string,
/**
 * The digit that plays it, if one does.
 */
key: number | null,
/**
 * Whether it can be played, or tried, now.
 */
playable: boolean, last: boolean, winning: boolean,
/**
 * Whether a hint or an answer names it.
 */
advised: boolean,
/**
 * Whether it is a marked move, or a wrong try.
 */
blamed: boolean,
/**
 * The move of the game that wrote it, from 1.
 */
number: number | null,
/**
 * Its place in a punishment or a solution, from 1.
 */
order: number | null,
/**
 * Its value, if that is asked for and proved, or is one of a few that are not.
 */
badge: Badge | null,
/**
 * Its rank among the best-looking cells, from 1. This is no proof.
 */
estimate: number | null, };

export type Command = { "play": number } | { "type": string } | "undo" | "redo" | "hint" | "values" | "numbers" | "new" | { "open": string } | { "load": string } | { "freestyle": string } | { "link": string } | { "size": { columns: string, rows: string, k: string, } } | { "level": number } | { "depth": number } | { "side": Side } | "friend" | "computer" | { "recall": number } | "forget" | "review" | "deeper" | { "goto": number } | "back" | "next" | "punish" | "retry" | "answer" | "resume" | "close" | "puzzle" | { "daily": string };

/**
 * A game of the log, for a list.
 */
export type GameRow = {
/**
 * Its board, its length and how it stands.
 */
summary: string,
/**
 * Who plays, and whether it is practice.
 */
players: string,
/**
 * The game as one line.
 */
record: string,
/**
 * The query that opens it.
 */
link: string,
/**
 * When it last changed, in milliseconds since 1970.
 */
time: number,
/**
 * Whether a friend waits for the person's move in it.
 */
your_move: boolean, command: Command, };

/**
 * Who stands better in one position.
 */
export type GraphPoint = {
/**
 * From -1, where o wins, to 1, where x wins.
 */
lead: number,
/**
 * Whether that is proved. Otherwise it is an estimate.
 */
proved: boolean, };

/**
 * An input that a [`Refusal`] is about.
 */
export type Input = "columns" | "rows" | "k" | "rule";

/**
 * A game as the friend who plays its other side is to get it.
 */
export type Invitation = {
/**
 * The query, without its question mark.
 */
link: string,
/**
 * Whether the friend needs it now: it is their turn, or they have not seen the end.
 */
is_due: boolean, };

/**
 * What a review makes of a move.
 */
export type Judgement = "mistake" | "slip" | "minor" | "unknown" | "fine";

export type Mode = "play" | "review" | "puzzle";

export type MoveView = {
/**
 * Its cell.
 */
name: string, mark: "x" | "o", judgement: Judgement,
/**
 * `??` for a mistake, `?!` for a slip, `*` for a minor one, and otherwise nothing.
 */
sign: string,
/**
 * What a screen reader says.
 */
label: string, current: boolean, };

/**
 * A choice of how well the computer plays.
 */
export type Opponent = {
/**
 * A level's number, or a step's name.
 */
name: string,
/**
 * How it plays, in a word or three.
 */
description: string, command: Command, current: boolean, };

export type PuzzleStage = "finding" | "unavailable" | "solving" | "solved" | "failed" | "shown";

export type PuzzleView = { stage: PuzzleStage,
/**
 * The date, if it is a puzzle of the day.
 */
day: string | null,
/**
 * Whether it has been solved or its answer shown, now or before.
 */
done: boolean, };

/**
 * How much a button stands out.
 */
export type Rank = "primary" | "secondary" | "step" | "exit" | "aside";

/**
 * A series, and what to do with it.
 */
export type Request = {
/**
 * From the last response. Without one, a series starts on the classic board, and needs a seed.
 */
series?: string | null,
/**
 * From the last response to any tab.
 */
log?: string | null,
/**
 * What the page of release 0.1.0 stored, to be added to the log.
 */
earlier?: string | null,
/**
 * The time, in milliseconds since 1970.
 */
now?: number, commands?: Array<Command>,
/**
 * Whether to run the search that the series then waits for, which may take a while.
 */
think?: boolean, };

/**
 * The next series, and what to draw.
 */
export type Response = {
/**
 * Text, so that the page cannot come to rely on what is in it.
 */
series: string,
/**
 * The games and puzzles so far, as text too.
 */
log: string,
/**
 * The games of the log, the newest first.
 */
games: Array<GameRow>, view: View,
/**
 * Why a command was not carried out.
 */
refusal: string | null,
/**
 * The input that the refusal is about.
 */
fault: Input | null, };

/**
 * The marks that people play. The computer plays the rest.
 */
export type Side = "x" | "o" | "both";

export type View = { mode: Mode,
/**
 * Changes whenever another game or puzzle is shown.
 */
serial: number,
/**
 * The board as it is written.
 */
board: string,
/**
 * The board with its K in words.
 */
title: string, columns: number, rows: number,
/**
 * How many in a row win.
 */
k: number,
/**
 * Letters on a grid, and numbers on a strip.
 */
column_names: Array<string>,
/**
 * Row by row from the top left.
 */
cells: Array<CellView>,
/**
 * The mark that a move would write.
 */
turn: "x" | "o",
/**
 * The headline.
 */
status: string,
/**
 * A sentence under it, or nothing.
 */
detail: string,
/**
 * Names the cells of a line that has won, for those who do not see the board. Or nothing.
 */
winning_line: string,
/**
 * What has just happened, or nothing.
 */
news: string,
/**
 * A warning, or a choice that was made in reading the game, or nothing.
 */
notice: string,
/**
 * Explains the cells' values while they are shown, and belongs beside them.
 */
legend: string,
/**
 * Explains the signs on a review's moves. It is empty elsewhere.
 */
signs: string,
/**
 * Three names, each with its count.
 */
score: [[string, number], [string, number], [string, number]],
/**
 * Whom the person plays: `level 2`, `level 3, easy`, `a friend`, or a bot's name.
 */
opponent: string,
/**
 * The levels, weakest first, with the named steps on a large board. None against a bot or a friend.
 */
opponents: Array<Opponent>,
/**
 * The marks that people play. There is none in an opened record, until one is chosen.
 */
side: Side | null,
/**
 * The game or the puzzle as one line.
 */
record: string,
/**
 * The query, without its question mark, that opens what is shown.
 */
link: string,
/**
 * What to send, in a game with a friend.
 */
invitation: Invitation | null,
/**
 * The game in a few words. It is empty before the first mark.
 */
summary: string,
/**
 * Whether the game in hand is shown, and has ended.
 */
over: boolean,
/**
 * Whether values are asked for.
 */
values: boolean,
/**
 * Whether they can be asked for now.
 */
offers_values: boolean,
/**
 * Whether move numbers are asked for.
 */
numbers: boolean,
/**
 * Whether the series waits for a search that may take a while.
 */
thinking: boolean,
/**
 * How many times as long as usual that search may take.
 */
patience: number, actions: Array<Action>,
/**
 * The moves under review.
 */
review: Array<MoveView> | null,
/**
 * In a review: the start, and the position after each move.
 */
graph: Array<GraphPoint> | null, puzzle: PuzzleView | null, };

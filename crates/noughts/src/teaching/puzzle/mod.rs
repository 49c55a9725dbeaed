//! Positions to win in so many moves, found on the spot and proved.
//!
//! Every question here is exact and runs to its end, so the answers do not depend on what the solver
//! has seen before, and a seed always gives the same puzzle.

mod games;

use std::collections::HashSet;

use itertools::Itertools;

use self::games::{Lapses, plausible_game};
use crate::dice::Dice;
use crate::levels::{Deepening, urgent};
use crate::rules::{Board, Cell, Position};
use crate::solver::{Limits, Prover, Reach, Solver, Stopped};

/// The search gives up after games of this many cells in all, so a small board gets more games.
const CELLS_TO_TRY: usize = 200_000;
/// The games after which the players grow careless, and a puzzle may begin with a forced block.
const CAREFUL_GAMES: usize = 200;
/// On a board of at most this many cells, every position is tried before the search gives up.
const TINY_BOARD: usize = 12;

/// A position in which the side to move is proved to win in exactly so many plies, with exactly one
/// first move that is as fast.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Puzzle {
    /// The position. The winner is to move.
    position: Position,
    /// The move that led to it, if it came from a game.
    #[field(copy)]
    last_move: Option<Cell>,
    /// The win against the best defence, with both sides' moves. After the first, other moves may
    /// win as fast: [`Solver::attempt`] judges them. A win in n moves takes 2n - 1 plies.
    solution: Vec<Cell>,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPuzzle {
    /// The length is even.
    #[error("the winner moves first and last, so a puzzle has an odd number of plies")]
    EvenPlies,
    /// It is proved that the board has none of that length.
    #[error("this board has no puzzle of that length")]
    Impossible,
    /// None was in all the games that were tried.
    #[error("no puzzle of that length was found on this board")]
    NotFound,
    /// The position is not won in exactly that many plies by exactly one move.
    #[error("that position is not won in exactly that many moves by one first move")]
    NotAPuzzle,
    /// The limits ended the search.
    #[error("the search ended before a puzzle of that length was proved")]
    Stopped,
}

impl Solver {
    /// Finds a puzzle of `plies` in a game that `seed` decides. The limits can stop the search, but
    /// never change which puzzle it finds.
    ///
    /// ```
    /// use noughts::{Board, Limits, Solver};
    ///
    /// let puzzle = Solver::new().puzzle(Board::GOMOKU, 5, 2024, &Limits::new())?;
    /// let end = puzzle.solution().iter().try_fold(puzzle.position().clone(), |at, &cell| at.with_move(cell))?;
    /// assert_eq!(end.outcome(), Some(noughts::Outcome::Won(puzzle.position().turn())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `plies` is even, the board has no such puzzle, or none is found.
    pub fn puzzle(
        &mut self,
        board: Board,
        plies: usize,
        seed: u64,
        limits: &Limits,
    ) -> Result<Puzzle, NoPuzzle> {
        check_length(board, plies)?;
        let prover = &mut self.prover(board, limits);
        match find_in_games(prover, board, plies, seed)? {
            Some(puzzle) => Ok(puzzle),
            None if board.size() <= TINY_BOARD => find_anywhere(prover, board, plies),
            None => Err(NoPuzzle::NotFound),
        }
    }

    /// Proves that `position` is a puzzle of `plies`.
    ///
    /// # Errors
    ///
    /// If it is not, or the limits end first.
    pub fn puzzle_at(
        &mut self,
        position: &Position,
        plies: usize,
        limits: &Limits,
    ) -> Result<Puzzle, NoPuzzle> {
        check_length(position.board(), plies)?;
        let prover = &mut self.prover(position.board(), limits);
        prove(prover, position, None, plies)?.ok_or(NoPuzzle::NotAPuzzle)
    }
}

type Found = Result<Option<Puzzle>, NoPuzzle>;

fn check_length(board: Board, plies: usize) -> Result<(), NoPuzzle> {
    match plies {
        _ if plies.is_multiple_of(2) => Err(NoPuzzle::EvenPlies),
        _ if plies > board.size() || board.winning_lines().next().is_none() => {
            Err(NoPuzzle::Impossible)
        }
        _ => Ok(()),
    }
}

/// The first puzzle in the games that `seed` decides.
fn find_in_games(prover: &mut Prover, board: Board, plies: usize, seed: u64) -> Found {
    let mut dice = Dice::seeded(seed);
    let tiny = board.size() <= TINY_BOARD;
    let games = if tiny { 2 * CAREFUL_GAMES } else { CELLS_TO_TRY / board.size() };
    for played in 0..games {
        let careless = played >= CAREFUL_GAMES.min(games / 2);
        let lapses = match plies {
            _ if careless => Lapses::PlayAnywhere,
            1 => Lapses::MissABlock,
            _ => Lapses::None,
        };
        let mut game = plausible_game(board, lapses, &mut dice);
        // On an open board a win is looked for only near the end, since each look costs more.
        let open = Reach::suited_to(game.position()) == Reach::Threats;
        for _ in 0..if open { plies + 4 } else { usize::MAX } {
            let (position, last_move) = (game.position(), game.moves().last().copied());
            if (lapses != Lapses::None || urgent(position).is_empty())
                && let Some(puzzle) = prove(prover, position, last_move, plies)?
            {
                return Ok(Some(puzzle));
            }
            if game.undo().is_none() {
                break;
            }
        }
    }
    Ok(None)
}

/// Tries every position that a game can reach, depth first.
fn find_anywhere(prover: &mut Prover, board: Board, plies: usize) -> Result<Puzzle, NoPuzzle> {
    let (mut waiting, mut seen) = (vec![(Position::new(board), None)], HashSet::new());
    while let Some((position, last_move)) = waiting.pop() {
        if position.empty_count() >= plies && seen.insert(position.clone()) {
            if let Some(puzzle) = prove(prover, &position, last_move, plies)? {
                return Ok(puzzle);
            }
            let moves = position.legal_moves().collect_vec();
            waiting.extend(moves.into_iter().rev().map(|cell| (position.after(cell), Some(cell))));
        }
    }
    Err(NoPuzzle::Impossible)
}

/// The position as a puzzle, if exactly one move wins in `plies` and none is faster.
fn prove(prover: &mut Prover, position: &Position, last_move: Option<Cell>, plies: usize) -> Found {
    let stopped = |Stopped| NoPuzzle::Stopped;
    prover.meter.left().map_err(stopped)?;
    let mut win = Deepening::new(position, position.turn(), Reach::Full);
    win.pursue(prover, plies).map_err(stopped)?;
    if win.length() != Some(plies) {
        return Ok(None);
    }
    let moves = prover.winning_moves(position, plies, Reach::Full).take(2);
    let mut solution: Vec<Cell> = moves.try_collect().map_err(stopped)?;
    let [first] = solution[..] else { return Ok(None) };
    solution.extend(prover.exact_line(&position.after(first), position.turn(), plies - 1));
    if plies > 1 {
        // A search that was cut may have picked another defence.
        prover.meter.left().map_err(stopped)?;
    }
    Ok(Some(Puzzle { position: position.clone(), last_move, solution }))
}

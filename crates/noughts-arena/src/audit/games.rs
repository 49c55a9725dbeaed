//! Whole games: against the three levels, and sampled ones for what lies too deep to cover, such as
//! faults on nearly full boards and long defeats.

use itertools::Itertools;
use noughts::{Cell, Game, Level, Limits, Outcome, Position};

use super::examiner::{Examiner, Seen};
use super::{Effort, Score};

/// The games in one seat against each level. Level 3 takes longer over its own moves.
const GAMES: [(Level, u64); 3] = [(Level::Best, 10), (Level::WinBlock, 50), (Level::Random, 50)];
/// The positions that level 3 may search for a move.
const ATTACK_NODES: u64 = 3000;
/// The games in each round. The first are small, so that even a slow bot gets to the end of a game.
const ROUNDS: [usize; 8] = [1, 3, 12, 32, 32, 64, 64, 64];
/// No round begins after this many calls.
const HUNT_RUNS: u64 = 10_000;
const REAL_GAMES: u64 = 10_000;
/// A board of up to this many cells is soon covered whole.
const SMALL: usize = 9;

/// How the opponent plays one game.
#[derive(Clone, Copy)]
enum Style {
    /// Blocks but never wins, and leaves this cell for last.
    Stall(Cell),
    /// Anything but a win, so that the bot meets threats of every shape.
    Wander,
    Attack,
}

impl Examiner<'_> {
    /// These games come first, so that even a slow bot plays some.
    pub(super) fn play_levels(&mut self) {
        let levels = if self.effort == Effort::Quick { &GAMES[..1] } else { &GAMES };
        for &(level, usual) in levels {
            // A large board's games are long.
            let games = self.allowance(usual * 10 * 20 / self.board.size().max(20) as u64);
            for number in 0..games.clamp(1, usual) {
                if (number > 0 || level != Level::Best) && !self.has_time() {
                    return;
                }
                let score = self.play_level(level);
                self.seat.scores[usize::from(level.number()) - 1] += score;
            }
        }
    }

    fn play_level(&mut self, level: Level) -> Score {
        let (mut game, none) = (Game::new(Position::new(self.board)), Score::default());
        while game.position().outcome().is_none() {
            let cell = if self.is_bots_turn(game.position()) {
                let answer = self.ask_in_game(&game);
                self.note_answer(&answer, &game, Seen::InRealGame);
                match answer.cells.first() {
                    Some(&cell) => cell,
                    None => return Score { faults: answer.faults.len() as u32, ..none },
                }
            } else {
                self.move_of(level, game.position()).expect("it goes on")
            };
            game.play(cell).expect("an answer holds only free cells");
        }
        self.note_end(&game, Seen::InRealGame);
        match game.position().outcome() {
            Some(Outcome::Won(mark)) if mark == self.seat.mark => Score { wins: 1, ..none },
            Some(Outcome::Won(_)) => Score { losses: 1, ..none },
            _ => Score { draws: 1, ..none },
        }
    }

    fn move_of(&mut self, level: Level, position: &Position) -> Option<Cell> {
        level.choose(position, &mut self.dice, &Limits::new().nodes(ATTACK_NODES)).ok()
    }

    /// Stalling games leave each cell for last in turn, from the ends inwards.
    fn style(&self, number: usize) -> Style {
        let (size, turn) = (self.board.size(), number / 2);
        let index = if turn % 2 == 0 { size - 1 - turn / 2 % size } else { turn / 2 % size };
        match (number % 16, self.board.cell(index)) {
            (15, _) => Style::Attack,
            (_, Some(cell)) if number.is_multiple_of(2) => Style::Stall(cell),
            _ => Style::Wander,
        }
    }

    /// One of `cells` that keeps the game going in this style, if one does.
    fn prolong(&mut self, position: &Position, cells: &[Cell], style: Style) -> Option<Cell> {
        let mover = position.turn();
        let blocks = matches!(style, Style::Stall(_));
        let is_spare = |cell| matches!(style, Style::Stall(spare) if spare == cell);
        let rank = |&cell: &Cell| {
            (
                position.can_win(mover, cell),
                !(blocks && position.can_win(!mover, cell)),
                is_spare(cell),
            )
        };
        let best = cells.iter().copied().min_set_by_key(rank);
        self.dice.pick(&best)
    }

    /// Plays the opponent's move, if it is that side's turn.
    fn oppose(&mut self, game: &mut Game, style: Style, seen: Seen) {
        let position = game.position();
        if position.outcome().is_some() || self.is_bots_turn(position) {
            return;
        }
        let cells = position.empty_cells().collect_vec();
        if let Some(&win) = cells.iter().find(|&&cell| position.can_win(position.turn(), cell)) {
            let mut won = game.clone();
            let _ = won.play(win);
            self.note_end(&won, seen);
        }
        let cell = match style {
            Style::Attack => self.move_of(Level::Best, position),
            _ => self.prolong(position, &cells, style),
        };
        let _ = cell.map(|cell| game.play(cell));
    }

    /// Plays many games side by side, choosing the bot's dice too.
    pub(super) fn hunt(&mut self) {
        let (mut numbers, first_run) = (0.., self.runs);
        for size in ROUNDS {
            // The first few games find the commonest faults, so every bot plays them.
            let is_spent = size > 3 && self.runs - first_run >= self.allowance(HUNT_RUNS);
            if is_spent || self.board.size() <= SMALL {
                return;
            }
            let start = |number| (Game::new(Position::new(self.board)), self.style(number));
            let mut going = numbers.by_ref().take(size).map(start).collect_vec();
            while !going.is_empty() {
                for (game, style) in &mut going {
                    self.oppose(game, *style, Seen::OutOfOrder);
                }
                going.retain(|(game, _)| self.is_bots_turn(game.position()));
                let (games, styles): (Vec<_>, Vec<_>) = going.drain(..).unzip();
                for (done, (game, style)) in games.iter().zip(styles).enumerate() {
                    if !self.has_time() {
                        return;
                    }
                    let answer = self.ask(&games[done..]);
                    self.note_answer(&answer, game, Seen::OutOfOrder);
                    let (cell, mut game) =
                        (self.prolong(game.position(), &answer.cells, style), game.clone());
                    if cell.is_some_and(|cell| game.play(cell).is_ok()) {
                        going.push((game, style));
                    }
                }
            }
        }
    }

    /// Plays whole games one after another, for a bot whose moves we cannot steer.
    pub(super) fn play_real_games(&mut self) {
        let games = self.allowance(REAL_GAMES) / if self.seat.has_findings() { 20 } else { 1 };
        for number in 0..games as usize {
            let (mut game, style) = (Game::new(Position::new(self.board)), self.style(number));
            self.oppose(&mut game, style, Seen::InRealGame);
            while self.is_bots_turn(game.position()) {
                if !self.has_time() {
                    return;
                }
                let answer = self.ask_in_game(&game);
                self.note_answer(&answer, &game, Seen::InRealGame);
                if answer.cells.first().is_none_or(|&cell| game.play(cell).is_err()) {
                    break;
                }
                self.oppose(&mut game, style, Seen::InRealGame);
            }
        }
    }
}

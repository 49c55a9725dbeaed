//! Real games against the three levels. They come first, so that even a slow bot plays some.

use noughts::{Game, Level, Limits, Outcome, Position};

use super::examiner::{Examiner, Seen};
use super::{Effort, Score};

/// The games in one seat against each level. Level 3 takes longer over its own moves.
const GAMES: [(Level, u64); 3] = [(Level::Best, 10), (Level::WinBlock, 50), (Level::Random, 50)];
/// The positions that level 3 may search for a move.
pub(super) const ATTACK_NODES: u64 = 3000;

impl Examiner<'_> {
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
        let limits = Limits::new().nodes(ATTACK_NODES);
        loop {
            let cell = match game.position().outcome() {
                Some(Outcome::Draw) => return Score { draws: 1, ..none },
                Some(Outcome::Won(mark)) if mark == self.seat.mark => {
                    return Score { wins: 1, ..none };
                }
                Some(_) => {
                    self.note_end(&game, Seen::InRealGame);
                    return Score { losses: 1, ..none };
                }
                None if self.is_bots_turn(game.position()) => {
                    let answer = self.ask_in_game(&game);
                    self.note_answer(&answer, &game, Seen::InRealGame);
                    match answer.cells.first() {
                        Some(&cell) => cell,
                        None => return Score { faults: answer.faults.len() as u32, ..none },
                    }
                }
                None => level.choose(game.position(), &mut self.dice, &limits).expect("it goes on"),
            };
            game.play(cell).expect("an answer holds only free cells");
        }
    }
}

//! What the line mode and the full screen share.

mod farewell;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use noughts::Solver;
use noughts_arena::{Fault, Kind, Player};
use noughts_series::{Allowance, Command, Finding, Search, words};

pub use farewell::{farewell, link_to_send};

/// Answers a series' searches, on one solver from the first game to the last.
pub struct Thinker {
    solver: Solver,
    allowance: Allowance,
    bot: Option<Player>,
}

impl Thinker {
    pub fn new(allowance: Allowance, bot: Option<Player>) -> Self {
        Self { solver: Solver::new(), allowance, bot }
    }

    /// Searches until it is done, or `stop` is set.
    pub fn run(&mut self, search: Search, stop: Arc<AtomicBool>) -> Finding {
        if let Some(bot) = &mut self.bot
            && let Some(reply) = search.ask(|game, seed| bot.choose(game, seed).map_err(explain))
        {
            return reply;
        }
        let limits = self.allowance.limits(search.usual_time()).stop_on(stop);
        search.run(&mut self.solver, &limits)
    }
}

/// How a bot broke, for the learner who wrote it.
fn explain(fault: Fault) -> String {
    let mut text = match fault.kind {
        Kind::Crash => words::sentence(format!("it crashed: {}", fault.located())),
        Kind::Hang | Kind::Illegal => words::sentence(fault.located()),
    };
    if !fault.certain {
        text += " This may not be its fault: it may expect another kind of call, or more time.";
    }
    text.extend(fault.call.iter().map(|call| format!("\nTo see it again: {call}")));
    text
}

/// Asks for the puzzle of the day, by the local date.
pub fn daily_puzzle() -> Command {
    Command::Daily(chrono::Local::now().date_naive().to_string())
}

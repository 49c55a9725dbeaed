//! `noughts audit`

mod help;
mod json;
mod text;

use std::io;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::HumanCount;
use noughts::Board;
use noughts_arena::audit::{Audit, Effort, News, Seat};
use noughts_arena::{Phrase, Unloadable};
use parking_lot::Mutex;

use super::players;
use crate::args;
use crate::console::{Spinner, bad_input, printable, write_json};

/// An audit that runs longer than this tells what it has found so far.
const EARLY_NEWS: Duration = Duration::from_secs(3);
const NO_BOT: &str = "there is no bot in it for this board";

pub fn run(args: &args::bots::Audit) -> Result<ExitCode> {
    let (spinner, started) = (Spinner::new(), Instant::now());
    let settings = players::settings(&args.arena, Some(args.budget));
    let mut roster = players::gather(&[], std::slice::from_ref(&args.player), &settings, &spinner)?;
    players::warn_of_shadows(&roster, &spinner);
    let board = roster.board;
    if roster.players.len() > 1 {
        let count = roster.players.len();
        return Err(bad_input(format!(
            "that folder has {count} bots: name one file, or use noughts match"
        )));
    }
    let Some(player) = roster.players.first_mut() else {
        spinner.clear();
        let (name, reason) = (printable(&args.player), Phrase::text(NO_BOT));
        let none = Unloadable { name, reason, is_bot: false, adaptable: false };
        return refuse(args, board, roster.unloadable.first().unwrap_or(&none));
    };

    let untold = Mutex::new(Vec::new());
    let audit = Audit::run(board, player, Effort::Full, &settings, &|news| {
        let mut untold = untold.lock();
        match news {
            News::Tried(count) => spinner.show(|| {
                format!("{} positions tried, for at most {:?}", HumanCount(count), args.budget)
            }),
            News::Defeat(mark, game) => untold.push(text::early_defeat(mark, game)),
            News::Fault(mark, fault) => untold.push(text::early_fault(mark, fault)),
        }
        if started.elapsed() >= EARLY_NEWS {
            untold.drain(..).for_each(|words| spinner.note(&format!("found so far: {words}")));
        }
    });
    spinner.clear();
    let audit = match audit {
        Ok(audit) => audit,
        Err(reason) => {
            let (name, adaptable) = (player.name.clone(), player.understanding().is_some());
            return refuse(args, board, &Unloadable { name, reason, is_bot: true, adaptable });
        }
    };
    if args.arena.json {
        write_json(&mut io::stdout(), &json::report(player, &audit))?;
    } else {
        text::report(&mut io::stdout(), player, &audit)?;
    }
    let accuses = audit.seats.iter().any(Seat::has_findings);
    Ok(if accuses { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn refuse(args: &args::bots::Audit, board: Board, bot: &Unloadable) -> Result<ExitCode> {
    if args.arena.json {
        write_json(&mut io::stdout(), &json::refusal(board, bot))?;
    }
    let advice = if bot.adaptable { text::ADAPTER } else { "" };
    Err(bad_input(format!("{} is unloadable: {}{advice}", bot.name, bot.reason)))
}

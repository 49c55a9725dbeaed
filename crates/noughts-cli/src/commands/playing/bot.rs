//! Loads the bot that `--against` names.

use anyhow::Result;
use noughts::Board;
use noughts_arena::{Player, Roster, Settings};
use noughts_series::Allowance;

use crate::args::playing::Play;
use crate::console::progress::Spinner;
use crate::console::{bad_input, printable};

/// The bot, and its board: `board`, or else the one that it is written for.
pub fn load(name: &str, board: Option<Board>, options: &Play) -> Result<(Player, Board)> {
    let settings = Settings {
        board,
        move_time: options.move_time,
        end: None,
        python: options.python.clone(),
        limits: options.limits.allowance().limits(Allowance::MOVE_TIME).threads(1),
        depth: options.limits.allowance().depth,
        threads: 1,
        seed: options.chance.seed(),
    };
    let spinner = Spinner::new();
    let loading = |name: &str| spinner.show(|| format!("Loading {name}"));
    let mut roster =
        Roster::gather(&[], &[name.to_owned()], &settings, &loading).map_err(bad_input)?;
    match (roster.players.pop(), &roster.players[..], &roster.unloadable[..]) {
        (Some(player), [], []) => Ok((player, roster.board)),
        (None, _, [only]) => Err(bad_input(format!("{} cannot play: {}", only.name, only.reason))),
        _ => Err(bad_input(format!(
            "{} is not one bot: name the file to play against",
            printable(name)
        ))),
    }
}

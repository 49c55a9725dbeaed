//! `noughts play`

use std::io::{self, IsTerminal};

use anyhow::Result;
use noughts::{Board, Game, Level, Position};
use noughts_arena::Player;
use noughts_series::{Series, Settings, Side};

use crate::args::Games;
use crate::args::bots::Arena;
use crate::args::playing::{Look, Play};
use crate::commands::bots::players;
use crate::commands::reader::Reader;
use crate::console::{Spinner, bad_input, printable};
use crate::terminal_game::Thinker;
use crate::{plain, screen};

pub fn run(games: &Games, options: &Play) -> Result<()> {
    let mut reader = Reader::new(games);
    let game = match link(games) {
        // Its board is needed only to load a bot.
        Some(_) if options.against.is_none() => None,
        _ => reader.argument()?,
    };
    let board = game.as_ref().map(|game| game.start().board()).or(games.board);
    // A level is a player too, but needs no loading.
    let as_level = options.against.as_ref().and_then(|name| Level::from_number(name.parse().ok()?));
    let against = options.against.as_deref().filter(|_| as_level.is_none());
    let (bot, own_board) = against.map(|name| load_bot(name, board, options)).transpose()?.unzip();
    let empty = || Game::new(Position::new(board.or(own_board).unwrap_or(Board::STRIP)));

    let allowance = options.limits.allowance();
    let settings = Settings {
        side: options.side.unwrap_or(Side::X),
        level: as_level.unwrap_or(options.level).with_depth(allowance.depth),
        seed: options.chance.seed(),
        own_limits: allowance.is_own(),
        bot: bot.as_ref().map(|bot| bot.name.clone()),
    };
    let mut series = Series::new(game.unwrap_or_else(empty), settings);
    if games.freestyle {
        series.take_as_freestyle(reader.other_rule.as_ref());
    }
    if let Some(link) = link(games) {
        series.follow(&link, options.side).map_err(bad_input)?;
    } else if games.from.is_some() && options.side.is_none() {
        series.leave_unclaimed();
    }
    interact(series, Thinker::new(allowance, bot), against, &options.look)
}

/// The bot that `--against` names, and its board: `board`, or else the one that it is written for.
fn load_bot(name: &str, board: Option<Board>, options: &Play) -> Result<(Player, Board)> {
    let Play { move_time, python, chance, limits, .. } = options.clone();
    let arena = Arena { board, move_time, python, json: false, chance, limits };
    let settings = noughts_arena::Settings { threads: 1, ..players::settings(&arena, None) };
    let mut roster = players::gather(&[], &[name.into()], &settings, &Spinner::new())?;
    let refusal = match (roster.players.pop(), &roster.players[..], &roster.unloadable[..]) {
        (Some(player), [], []) => return Ok((player, roster.board)),
        (None, _, [only]) => format!("{} cannot play: {}", only.name, only.reason),
        _ => format!("{} is not one bot: name the file to play against", printable(name)),
    };
    Err(bad_input(refusal))
}

/// The arguments as one text, if they are a link.
pub fn link(games: &Games) -> Option<String> {
    Some(games.words.join(" ")).filter(|text| noughts_series::is_link(text))
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Plays on the full screen if there is one, and otherwise line by line.
pub fn interact(
    series: Series,
    thinker: Thinker,
    against: Option<&str>,
    look: &Look,
) -> Result<()> {
    let capable = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    if !look.plain && capable && has_terminal() {
        screen::play(series, thinker, against, look.ascii)?;
    } else {
        plain::play(series, thinker, against)?;
    }
    Ok(())
}

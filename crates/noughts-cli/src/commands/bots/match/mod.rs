//! `noughts match`

mod html;
mod json;
mod text;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use itertools::Itertools;
use noughts::{Game, Mark, Outcome};
use noughts_arena::tournament::{self, Pair, Record, Standing, Tournament};
use noughts_arena::{EntryTest, Room, Unloadable};

use super::{class, players};
use crate::args::bots::Match;
use crate::commands::BAD_INPUT;
use crate::commands::output::{self, Kind};
use crate::console::progress::Spinner;
use crate::console::{bad_input, interrupt, printable, warn, write_json};
use crate::words;

/// The most games that `--record` keeps in memory until the end.
const MOST_RECORDS: u64 = 5_000_000;

/// All that is reported of a tournament.
struct Results<'a> {
    event: &'a Tournament,
    standings: &'a [Standing],
    /// In the order of the players.
    entry_tests: &'a [Vec<EntryTest>],
    left_out: &'a [&'a Unloadable],
    /// For each ordered pair.
    games: u32,
    seed: u64,
}

pub fn run(args: &Match) -> Result<ExitCode> {
    check_outputs(args)?;
    let spinner = Spinner::new();
    interrupt::exit_after(interrupt::STATUS, noughts_arena::kill_all);
    let (room, mut learners, mut named) = (Room::new()?, Vec::new(), Vec::new());
    for (player, path) in args.players.iter().map(|player| (player, Path::new(player))) {
        if path.is_dir() || path.is_file() && class::is_zip(path) {
            let refuse = |cause| bad_input(format!("cannot read {}: {cause}", printable(player)));
            learners.extend(class::read(path, &room, None, warn).map_err(refuse)?);
        } else {
            named.push(player.clone());
        }
    }
    let (mut roster, settings) = players::gather(None, &learners, &named, &args.arena, &spinner)?;
    let left_out = roster.unloadable.iter().chain(&roster.skipped).collect_vec();
    for bot in &left_out {
        spinner.note(&format!("{} does not play: {}", bot.name, bot.reason));
    }
    for (player, seat) in roster.players.iter().cartesian_product([Mark::X, Mark::O]) {
        if !player.can_take(seat) {
            spinner.note(&format!(
                "{} plays no game as {seat}: its program has no such game",
                player.name
            ));
        }
    }
    let count = roster.players.len() as u64;
    if count < 2 {
        return Err(bad_input(
            "a match needs two players or more. The levels 1, 2 and 3 can play too",
        ));
    }
    if args.record.is_some() && count * (count - 1) * u64::from(args.games) > MOST_RECORDS {
        return Err(bad_input("--record keeps at most 5,000,000 games"));
    }

    spinner.show(|| "Entry tests".into());
    let tests = tournament::entry_tests(&mut roster.players, settings.threads);
    let kept = if args.record.is_some() {
        args.games
    } else {
        html::MOST_GAMES * u32::from(args.html.is_some())
    };
    let interrupted = interrupt::put_off();
    let stops = |event: &Tournament| {
        spinner.show(|| format!("{} of {} games", event.games_played, event.games_planned));
        interrupted.load(Relaxed)
    };
    let event =
        Tournament::play(roster.board, roster.players, [args.games, kept], &settings, stops);
    noughts_arena::kill_all();
    spinner.clear();

    let standings = event.standings();
    let results = Results {
        event: &event,
        standings: &standings,
        entry_tests: &tests,
        left_out: &left_out,
        games: args.games,
        seed: settings.seed,
    };
    let saved = [
        args.record
            .iter()
            .try_for_each(|path| output::save(path, Kind::Record, |file| record(file, &event))),
        args.html.iter().try_for_each(|path| {
            output::save(path, Kind::TournamentPage, |file| html::page(file, &results))
        }),
    ];
    let printed = print(&results, args.arena.json);
    if !event.is_complete() {
        warn(format!("interrupted after {} of {} games", event.games_played, event.games_planned));
    }
    saved.into_iter().collect::<Result<()>>()?;
    printed?;
    Ok(match () {
        () if !event.is_complete() => interrupt::STATUS.into(),
        () if !roster.unloadable.is_empty() => BAD_INPUT.into(),
        () => ExitCode::SUCCESS,
    })
}

/// A path that cannot be written should not come to light after an evening's play.
fn check_outputs(args: &Match) -> Result<()> {
    let record = args.record.iter().map(|path| (path, Kind::Record));
    let page = args.html.iter().map(|path| (path, Kind::TournamentPage));
    let inputs = args.players.iter().flat_map(|player| players::files_of(player));
    output::check(&Vec::from_iter(record.chain(page)), &Vec::from_iter(inputs))
}

fn print(results: &Results, as_json: bool) -> io::Result<()> {
    let Results { event, standings, games, seed, .. } = *results;
    let mut out = io::stdout();
    if as_json {
        return write_json(&mut out, &serde_json::to_value(json::Report::new(results))?);
    }
    text::entry_grid(&mut out, &event.titles, results.entry_tests)?;
    let (games, board) = (words::count(games as usize, "game"), words::board(event.board));
    writeln!(out, "{games} for each ordered pair on {board}, seed {seed}\n")?;
    text::cross_table(&mut out, event, standings)?;
    let mut left_out = results.left_out.iter();
    left_out.try_for_each(|bot| writeln!(out, "{} did not play: {}", bot.name, bot.reason))
}

fn deed(kind: noughts_arena::Kind) -> &'static str {
    match kind {
        noughts_arena::Kind::Crash => "crashes",
        noughts_arena::Kind::Hang => "gives no answer",
        noughts_arena::Kind::Illegal => "makes an illegal move",
    }
}

/// How a game ended, with the players' names.
fn ending(names: &[String], pair: &Pair, record: &Record, game: &Game) -> String {
    let name = |ply: usize| &names[pair.players[ply % 2]];
    match (&record.fault, game.position().outcome()) {
        (Some(fault), _) => format!("{} {}", name(record.moves.len()), deed(fault.kind)),
        (_, Some(Outcome::Won(_))) => format!("{} wins", name(record.moves.len() + 1)),
        _ => "a draw".into(),
    }
}

fn record(file: &mut dyn Write, event: &Tournament) -> io::Result<()> {
    for pair in &event.pairs {
        let [x, o] = pair.players.map(|player| &event.names[player]);
        for record in &pair.records {
            let game = record.game(event.board);
            let ending = ending(&event.names, pair, record, &game);
            writeln!(file, "{game} # x: {x}, o: {o}, {ending}")?;
        }
    }
    Ok(())
}

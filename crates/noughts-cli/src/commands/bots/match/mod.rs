//! `noughts match`

mod html;
mod json;
mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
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
use crate::console::{Spinner, bad_input, interrupt, printable, warn, write_json};

/// The most games that `--record` keeps in memory until the end.
const MOST_RECORDS: u64 = 5_000_000;

/// All that is reported of a tournament.
struct Results {
    event: Tournament,
    standings: Vec<Standing>,
    /// In the order of the players.
    entry_tests: Vec<Vec<EntryTest>>,
    left_out: Vec<Unloadable>,
    /// For each ordered pair.
    games: u32,
    seed: u64,
}

pub fn run(args: &Match) -> Result<ExitCode> {
    check_outputs(args)?;
    let spinner = Spinner::new();
    let (room, mut learners, mut named) = (Room::new()?, Vec::new(), Vec::new());
    for (player, path) in args.players.iter().map(|player| (player, Path::new(player))) {
        if path.is_dir() || path.is_file() && class::is_zip(path) {
            let refuse = |cause| bad_input(format!("cannot read {}: {cause}", printable(player)));
            learners.extend(class::read(path, &room, None, warn).map_err(refuse)?);
        } else {
            named.push(player.clone());
        }
    }
    let settings = players::settings(&args.arena, None);
    let mut roster = players::gather(&learners, &named, &settings, &spinner)?;
    players::warn_of_shadows(&roster, &spinner);
    let has_unloadable = !roster.unloadable.is_empty();
    let left_out = roster.unloadable.into_iter().chain(roster.skipped).collect_vec();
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
    let entry_tests = tournament::entry_tests(&mut roster.players, settings.threads);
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

    let (standings, games, seed) = (event.standings(), args.games, settings.seed);
    let results = Results { event, standings, entry_tests, left_out, games, seed };
    let event = &results.event;
    let save = |path: &Option<PathBuf>, kind, write: fn(&mut dyn Write, &Results) -> _| {
        path.iter().try_for_each(|path| output::save(path, kind, |file| write(file, &results)))
    };
    let recorded = save(&args.record, Kind::Record, record);
    let saved = save(&args.html, Kind::TournamentPage, html::page);
    let printed = match args.arena.json {
        true => write_json(&mut io::stdout(), &json::report(&results)),
        false => text::report(&mut io::stdout(), &results),
    };
    if !event.is_complete() {
        warn(format!("interrupted after {} of {} games", event.games_played, event.games_planned));
    }
    recorded?;
    saved?;
    printed?;
    Ok(match () {
        () if !event.is_complete() => interrupt::STATUS.into(),
        () if has_unloadable => BAD_INPUT.into(),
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

fn record(file: &mut dyn Write, Results { event, .. }: &Results) -> io::Result<()> {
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

//! An audit in words that a beginner can act on.

use std::io::{Result, Write};

use itertools::Itertools;
use noughts::{Game, Mark};
use noughts_arena::audit::{Audit, Defeat, Failure, Luck, MissedWin, Seat, Verdict};
use noughts_arena::{EntryTest, Evidence, Fault, Kind, Player, Understanding};
use textwrap::indent;

use super::help;
use crate::console::{grid, printable};
use crate::words;

pub const ADAPTER: &str = "

If you know which function is the strategy, name it: FILE.py:FUNCTION or FILE.py:Class.method.
Or add this to the file, fill it in, and audit the file again (with --board classic for 3x3):

    def adapter(board, mark):
        # board is a string of 'x', 'o' and '-', row by row from the top left. mark is yours.
        own_board = list(board)      # turn it into the board that your function takes
        answer = your_function(own_board)
        return answer                # the index of a free cell in board, counted from 0

If your function takes no board, let the adapter fill in your global one. If it returns nothing,
let the adapter return the index of the cell that it has filled.";

pub fn seat_name(mark: Mark) -> &'static str {
    if mark == Mark::X { "first" } else { "second" }
}

fn what_happens(kind: Kind) -> &'static str {
    match kind {
        Kind::Crash => "crashes",
        Kind::Hang => "gets stuck",
        Kind::Illegal => "breaks the rules",
    }
}

pub fn early_defeat(mark: Mark, game: &Game) -> String {
    format!("going {}, it loses this game: {game}", seat_name(mark))
}

pub fn early_fault(mark: Mark, fault: &Fault) -> String {
    format!("going {}, it {}: {}", seat_name(mark), what_happens(fault.kind), fault.located())
}

pub fn report(out: &mut impl Write, player: &Player, audit: &Audit) -> Result<()> {
    writeln!(out, "{} on {}", player.name, words::board(audit.board))?;
    player.understanding().map_or(Ok(()), |known| understanding(out, known))?;
    for each in &audit.seats {
        writeln!(out, "\nGoing {}, as {}", seat_name(each.mark), each.mark)?;
        seat(out, each)?;
    }
    let scores = (1..).zip(audit.scores()).filter(|(_, score)| score.games() > 0).collect_vec();
    if !scores.is_empty() {
        writeln!(out, "\nAgainst the computer's levels: 1 is random, 2 wins or blocks, 3 is best")?;
    }
    for (level, score) in scores {
        let games = words::count(score.games() as usize, "game");
        write!(out, "  level {level}, {games}: ")?;
        write!(out, "{} won, {} drawn, {} lost", score.wins, score.draws, score.losses)?;
        match score.faults {
            0 => writeln!(out)?,
            faults => writeln!(out, ", {faults} ended by a fault")?,
        }
    }
    if !audit.entry_tests.is_empty() {
        writeln!(out, "\nThe course's entry tests, which do not change the verdict")?;
    }
    for EntryTest { name, failure } in &audit.entry_tests {
        match failure {
            None => writeln!(out, "  ok  {name}")?,
            Some(why) => writeln!(out, "  no  {name}: {why}")?,
        }
    }
    writeln!(out)?;
    if !audit.seats.iter().any(|seat| seat.out_of_time) {
        writeln!(out, "To get this report again, add --seed {}.", audit.seed)?;
    } else if audit.verdict() != Verdict::Unbeatable {
        writeln!(out, "The time ran out. A larger --budget may find more.")?;
    }
    let function = player.understanding().filter(|known| known.program.is_none());
    let function = function.and_then(|known| known.strategy.as_ref());
    let proved = function.map_or("it".into(), |function| printable(&function.title));
    let meaning = match audit.verdict() {
        Verdict::Faulty => "It breaks in a legal game. Mend that first.",
        Verdict::Beatable => "No fault was found, but it can lose.",
        Verdict::Unbeatable if audit.seats.iter().any(|seat| seat.absent) => {
            "Every game was tried on the side that it plays, and none beats it."
        }
        Verdict::Unbeatable => &format!("Every possible game was tried, and none beats {proved}."),
        Verdict::Unbeaten if audit.seats.iter().any(|seat| seat.gap.is_some()) => {
            "It went wrong only where that may come of how it was run, as said above."
        }
        Verdict::Unbeaten => {
            "No defeat was found, but not every game could be tried, so it may lose."
        }
    };
    writeln!(out, "Verdict: {}. {meaning}", audit.verdict())
}

/// The name of the file that is played.
pub fn program(known: &Understanding) -> Option<String> {
    Some(known.program.as_ref()?.file_name()?.to_string_lossy().into())
}

fn understanding(out: &mut impl Write, known: &Understanding) -> Result<()> {
    if let Some(program) = program(known) {
        writeln!(out, "  {} is run and played, as a person would play it.", printable(&program))?;
    }
    if let Some(function) = &known.strategy {
        let (title, others) = (printable(&function.title), printable(&known.others.join(", ")));
        let others =
            if others.is_empty() { others } else { format!(" The file also has {others}.") };
        writeln!(
            out,
            "  The strategy is {title}.{others} To name another, write FILE.py:FUNCTION."
        )?;
    }
    known.account.iter().try_for_each(|line| writeln!(out, "  {line}"))
}

fn seat(out: &mut impl Write, seat: &Seat) -> Result<()> {
    let positions = words::count(seat.positions as usize, "position");
    match &seat.defeat {
        Some(each) => defeat(out, each, seat.mark)?,
        None if seat.absent => {
            writeln!(out, "  No way was found to make it play this side, so that is not tried.")?
        }
        None if seat.lost => {
            writeln!(out, "  This side loses even with best play, so no defeat counts.")?
        }
        None if !seat.failures.is_empty() => {
            writeln!(out, "  No defeat was found, but it breaks.")?
        }
        None if seat.complete => {
            writeln!(out, "  No game beats it: it can meet {positions}, and all were tried.")?
        }
        None if seat.moves == 0 => writeln!(out, "  It made no move, so nothing is known.")?,
        None if seat.gap.is_some() => writeln!(out, "  Nothing is certain of this side.")?,
        None => writeln!(out, "  No defeat was found in {positions}.")?,
    }
    if !seat.has_findings() {
        if let Some(doubt) = &seat.doubt {
            writeln!(out, "  That is no proof, because {doubt}.")?;
        } else if seat.sampled {
            writeln!(out, "  Its random numbers can come out in too many ways to try them all.")?;
        }
    }
    if let Some(gap) = &seat.gap {
        writeln!(out, "  This is not held against it, as it may come of how it was run: {gap}")?;
    }
    seat.failures.iter().try_for_each(|each| failure(out, each))?;
    seat.missed_win.iter().try_for_each(|each| missed_win(out, each))
}

/// The line on which a move was chosen, and how to see its game in the program.
fn evidence(out: &mut impl Write, game: &Game, evidence: &Evidence) -> Result<()> {
    evidence.at.iter().try_for_each(|at| writeln!(out, "    That move was chosen at {at}."))?;
    let inputs = help::inputs(game.start().board(), &evidence.inputs);
    inputs
        .iter()
        .try_for_each(|inputs| writeln!(out, "    To see it, run the program and {inputs}."))
}

fn missed_win(out: &mut impl Write, missed: &MissedWin) -> Result<()> {
    let least = if missed.shortest { "The shortest such game" } else { "The shortest one found" };
    writeln!(
        out,
        "\n  It can pass up a win, which changes no verdict: {}.",
        help::missed_win(missed)
    )?;
    writeln!(out, "    {least}: {}", missed.game)?;
    evidence(out, &missed.game, &missed.evidence)
}

fn defeat(out: &mut impl Write, defeat: &Defeat, bot: Mark) -> Result<()> {
    let (game, board) = (&defeat.game, defeat.game.start().board());
    let luck = match defeat.luck {
        Luck::NotNeeded => " It can be beaten every time, with no luck.",
        Luck::Needed => " The opponent needs luck: with other random numbers the bot holds out.",
        Luck::Unknown => " Whether it can be beaten every time is unknown.",
    };
    let least = if defeat.shortest { "its shortest defeat" } else { "the shortest defeat found" };
    writeln!(out, "  It loses on move {}, {least}.{luck}\n", game.moves().len())?;
    for (ply, &cell) in (1..).zip(game.moves()) {
        let position = game.until(ply).position().clone();
        let who = if position.turn() == bot { "opponent" } else { "your bot" };
        let mut caption =
            format!("{ply:>2}. {who}: {} at {}", !position.turn(), board.cell_name(cell));
        if let Some(losing) = defeat.losing_move.as_ref().filter(|losing| losing.ply == ply) {
            caption +=
                &format!("  <- the losing move. Better: {}", words::any_of(board, &losing.better));
        }
        let symbol = |cell| words::symbol(&position, cell);
        if board.is_strip() {
            writeln!(out, "    {}  {caption}", board.cells().map(symbol).join(""))?;
        } else {
            writeln!(out, "   {caption}\n{}\n", indent(&grid::draw(board, symbol), "        "))?;
        }
    }
    if board.is_strip() {
        writeln!(out, "{}\n", indent(&grid::ruler(board), "    "))?;
    }
    if let Some(error) = &defeat.error {
        writeln!(out, "  What went wrong: {}.", help::error(board, error))?;
    }
    evidence(out, game, &defeat.evidence)?;
    if defeat.luck != Luck::NotNeeded && !defeat.evidence.inputs.is_empty() {
        writeln!(
            out,
            "    It may take several tries before its random numbers give these replies."
        )?;
    }
    writeln!(out, "    To study it: noughts review {game}")
}

fn failure(out: &mut impl Write, failure: &Failure) -> Result<()> {
    let Failure { game, fault, by_chance, .. } = failure;
    let (what, number) = (what_happens(fault.kind), game.moves().len() + 1);
    let chance = if *by_chance { ", with some random numbers" } else { "" };
    writeln!(out, "\n  It {what} on move {number}{chance}: {}", fault.located())?;
    writeln!(out, "    The game:      {game}\n    The position:  {:#}", game.position())?;
    evidence(out, game, &failure.evidence)?;
    fault.call.iter().try_for_each(|call| {
        writeln!(out, "    To see it in Python, with the marks that it plays:\n      {call}")
    })
}

//! An audit in words that a beginner can act on.

use std::io::{Result, Write};
use std::time::Duration;

use indicatif::HumanCount;
use itertools::Itertools;
use noughts::{Board, Limits, Value};

use crate::arena::audit::{Audit, Defeat, Failure, Seat};
use crate::arena::{EntryTest, Kind, Player};
use crate::console::{grid, printable};
use crate::words;

pub fn report(
    out: &mut impl Write,
    board: Board,
    player: &Player,
    audit: &Audit,
    budget: Duration,
) -> Result<()> {
    writeln!(out, "{} on {}", player.name, words::board(board))?;
    if let Some(known) = player.understanding() {
        writeln!(
            out,
            "  The strategy is {}. To name another, write FILE.py:FUNCTION.",
            printable(&known.function)
        )?;
        known.account.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))?;
        known
            .notes
            .iter()
            .try_for_each(|line| writeln!(out, "  While loading it, {}.", printable(line)))?;
    }
    for each in &audit.seats {
        writeln!(out, "\nGoing {}, as {}", each.name(), each.mark)?;
        seat(out, each)?;
    }
    writeln!(out, "\nAgainst the levels, in both seats")?;
    for (level, [wins, draws, losses, faults]) in (1..).zip(&audit.scores) {
        let faults = if *faults > 0 {
            format!(", {}", words::count(*faults, "fault"))
        } else {
            String::new()
        };
        writeln!(out, "  level {level}: {wins} won, {draws} drawn, {losses} lost{faults}")?;
    }
    if !audit.entry_tests.is_empty() {
        writeln!(out, "\nThe course's entry tests, which do not change the verdict")?;
    }
    for EntryTest(name, failure) in &audit.entry_tests {
        match failure {
            None => writeln!(out, "  ok  {name}")?,
            Some(why) => writeln!(out, "  no  {name}: {why}")?,
        }
    }
    let meaning = match audit.verdict() {
        "faulty" => "It breaks in a legal game. Mend that first.".into(),
        "beatable" => "No fault was found, but it can lose.".into(),
        "unbeatable" => "Every game was covered, and none beats it.".into(),
        _ => format!("No defeat was found in a budget of {budget:?}, but that is no proof."),
    };
    writeln!(out, "\nVerdict: {}. {meaning}", audit.verdict())
}

fn seat(out: &mut impl Write, seat: &Seat) -> Result<()> {
    let positions = HumanCount(seat.positions);
    match &seat.defeat {
        Some(each) => defeat(out, each, seat)?,
        None if seat.lost => {
            writeln!(out, "  This seat is lost even with best play, so no defeat counts.")?
        }
        None if seat.complete => writeln!(
            out,
            "  No game beats it: all {positions} positions that it can meet were covered."
        )?,
        None => writeln!(out, "  No defeat was found in {positions} positions.")?,
    }
    if let Some(doubt) = &seat.doubt {
        writeln!(out, "  Not every game can be covered, because {doubt}.")?;
    }
    seat.failures.iter().try_for_each(|each| failure(out, each))
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}")).join("\n")
}

fn defeat(out: &mut impl Write, defeat: &Defeat, seat: &Seat) -> Result<()> {
    let (game, board) = (&defeat.game, defeat.game.start().board());
    let luck = match (defeat.forced, &seat.doubt) {
        (true, _) => " It can be beaten every time, with no luck.",
        (false, None) => " That needs luck: no way was found to beat every throw of its dice.",
        (false, Some(_)) => "",
    };
    let length = words::count(game.moves().len(), "ply");
    let least = if defeat.shortest { "its shortest defeat" } else { "the shortest defeat found" };
    writeln!(out, "  It loses in {length}, {least}.{luck}\n")?;
    let review = noughts::review(
        game,
        &Limits::new().time(Duration::from_secs(1) / game.moves().len() as u32),
    );
    let losing = review
        .mistakes()
        .iter()
        .rfind(|each| each.mark() == seat.mark && each.after() == Value::Loss);
    for (ply, &cell) in (1..).zip(game.moves()) {
        let position = game.until(ply).position().clone();
        let who = if position.turn() == seat.mark { "opponent" } else { "your bot" };
        let mut caption =
            format!("{ply:>2}. {who}: {} at {}", !position.turn(), board.cell_name(cell));
        if let Some(mistake) = losing.filter(|mistake| mistake.ply() == ply) {
            caption += &format!(
                "  <- the losing move. Better: {}",
                words::any_of(board, mistake.better())
            );
        }
        if board.is_strip() {
            writeln!(
                out,
                "    {}  {caption}",
                board.cells().map(|cell| words::symbol(&position, cell)).join("")
            )?;
        } else {
            writeln!(
                out,
                "   {caption}\n{}\n",
                indented(&indented(&grid::draw(board, |cell| words::symbol(&position, cell))))
            )?;
        }
    }
    if board.is_strip() {
        writeln!(
            out,
            "{}\n",
            indented(&grid::ruled_strip(game.position()).lines().skip(1).join("\n"))
        )?;
    }
    writeln!(out, "  To study it: noughts review {game}")
}

fn failure(out: &mut impl Write, failure: &Failure) -> Result<()> {
    let Failure { game, fault, by_chance } = failure;
    let what = match fault.kind {
        Kind::Crash => "It crashes",
        Kind::Hang => "It hangs",
        Kind::Illegal => "It makes an illegal move",
    };
    let chance = if *by_chance { ", on some throws of its dice" } else { "" };
    writeln!(out, "\n  {what} at ply {}{chance}: {}", game.moves().len() + 1, fault.detail)?;
    writeln!(out, "    The game:      {game}\n    The position:  {:#}", game.position())?;
    fault.call.iter().try_for_each(|call| writeln!(out, "    Try in Python: {call}"))
}

//! `noughts replay`

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use noughts::OtherRule;

use crate::args::Games;
use crate::commands::batch::each_game;
use crate::commands::reader::Reader;
use crate::console::grid;
use crate::words;

pub fn run(games: Games) -> anyhow::Result<ExitCode> {
    let given = !games.words.is_empty() || games.from.is_some();
    let pausing = given && io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut reader = Reader::new(&games);
    reader.takes_any_rule = true;
    each_game(reader, false, |game, rule, out| {
        let rule = rule.filter(|_| !games.freestyle);
        let board = game.start().board();
        let advice = if pausing { ". Enter shows the next move." } else { "" };
        writeln!(out, "{}{advice}", words::board(board))?;
        let mut symbols =
            Vec::from_iter(board.cells().map(|cell| words::symbol(game.start(), cell)));
        if game.moves().is_empty() {
            writeln!(out, "\n{}", grid::draw(board, |cell| symbols[cell.index()].clone()))?;
        }
        let moves = game.moves().iter().chain(rule.into_iter().flat_map(OtherRule::later_moves));
        let marks = [game.start().turn(), !game.start().turn()].into_iter().cycle();
        for ((ply, &cell), mark) in (1..).zip(moves).zip(marks) {
            if pausing {
                out.flush()?;
                io::stdin().read_line(&mut String::new())?;
            } else {
                writeln!(out)?;
            }
            symbols[cell.index()] = mark.to_string();
            writeln!(out, "Move {ply}: {mark} at {}", board.cell_name(cell))?;
            writeln!(out, "{}", grid::draw(board, |cell| symbols[cell.index()].clone()))?;
        }
        let no_verdict = |rule: &OtherRule| {
            format!("The record's rule is {}, so no result is given", rule.name())
        };
        Ok(writeln!(out, "\n{}.", rule.map_or_else(|| words::state(game.position()), no_verdict))?)
    })
}

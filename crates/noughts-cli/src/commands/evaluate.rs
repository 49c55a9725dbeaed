//! `noughts evaluate`

use std::io::Write;
use std::process::ExitCode;

use super::batch::each_game;
use crate::args::Batch;

pub fn run(args: &Batch) -> anyhow::Result<ExitCode> {
    each_game(args, |game, out| {
        let (position, result) = (game.position(), game.position().result());
        if args.json {
            // Neither value can hold a character that JSON would escape.
            writeln!(out, r#"{{"position":"{position:#}","result":"{result}"}}"#)?;
        } else {
            out.write_all(&[result as u8, b'\n'])?;
        }
        Ok(())
    })
}

//! `noughts evaluate`

use std::io::Write;
use std::process::ExitCode;

use crate::args::Batch;
use crate::commands::batch::{each_game, write_answer};
use crate::commands::reader::Reader;

pub fn run(args: &Batch) -> anyhow::Result<ExitCode> {
    each_game(Reader::new(&args.games), args.json, |game, rule, out| {
        let (position, result) = (game.position(), game.position().result());
        if args.json && rule.is_some() {
            let answer =
                serde_json::json!({ "position": format!("{position:#}"), "result": result });
            write_answer(out, answer, rule)?;
        } else if args.json {
            // Neither value can hold a character that JSON would escape.
            writeln!(out, r#"{{"position":"{position:#}","result":"{result}"}}"#)?;
        } else {
            out.write_all(&[result as u8, b'\n'])?;
        }
        Ok(())
    })
}

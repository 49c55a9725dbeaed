//! The game line by line: for pipes, screen readers and any terminal.

mod narrator;
mod request;

use std::io::{self, IsTerminal, Stdin, Write};
use std::sync::Arc;

use anyhow::Result;
use noughts_series::{Command, Series};
use parking_lot::Mutex;

use crate::console::input::Lines;
use crate::console::interrupt;
use crate::terminal_game::{Thinker, farewell};
use narrator::Narrator;
use request::Request;

/// A paste of more bytes is refused by the reader, so there is no need to keep them.
const LONGEST_PASTE: usize = 2 << 20;

pub fn play(series: Series, thinker: Thinker, against: Option<&str>) -> Result<()> {
    let parting = Arc::new(Mutex::new(farewell(&series, against)));
    let latest = parting.clone();
    interrupt::exit_after(0, move || {
        noughts_arena::kill_all();
        let _ = write!(io::stdout(), "\n{}", latest.lock());
    });
    let mut conversation = Conversation {
        series,
        thinker,
        narrator: Narrator::default(),
        lines: Lines::new(io::stdin()),
    };
    let ended = conversation.run(&|series| *parting.lock() = farewell(series, against));
    write!(io::stdout(), "{}", farewell(&conversation.series, against))?;
    Ok(ended?)
}

struct Conversation {
    series: Series,
    thinker: Thinker,
    narrator: Narrator,
    lines: Lines<Stdin>,
}

impl Conversation {
    /// Calls `remember` before each wait.
    fn run(&mut self, remember: &dyn Fn(&Series)) -> io::Result<()> {
        let mut out = io::stdout();
        self.narrator.introduce(&self.series)?;
        loop {
            remember(&self.series);
            if let Some(search) = self.series.search() {
                self.series.accept(self.thinker.run(search, Arc::default()));
                self.narrator.update(&self.series)?;
                continue;
            }
            write!(out, "{}: ", narrator::prompt(&self.series.view()))?;
            let line = self.next_line()?;
            // A terminal has echoed the end of the line already.
            if line.is_none() || !io::stdin().is_terminal() {
                writeln!(out)?;
            }
            match line.map(|line| request::read(&line?, &self.series.view())) {
                None | Some(Ok(Request::Quit)) => return Ok(()),
                Some(Ok(Request::Help)) => writeln!(out, "{}", request::help(&self.series.view()))?,
                Some(Ok(Request::Board)) => self.narrator.repeat(&self.series)?,
                Some(Ok(Request::Report)) => {
                    let text = self.series.review_text(true);
                    writeln!(out, "{}", text.as_deref().unwrap_or("No review is open."))?;
                }
                Some(Ok(Request::Paste)) => self.paste()?,
                Some(Ok(Request::Command(command))) => self.obey(command)?,
                Some(Err(complaint)) => writeln!(out, "{complaint}")?,
            }
        }
    }

    /// The next line or a complaint about it, until the input ends.
    fn next_line(&mut self) -> io::Result<Option<Result<String, String>>> {
        let line = self.lines.next(|| io::stdout().flush())?;
        Ok(line.map(|line| line.map(String::from).map_err(|error| format!("Sorry: {error}."))))
    }

    fn paste(&mut self) -> io::Result<()> {
        writeln!(
            io::stdout(),
            "Paste a board, a record or a link, and end it with an empty line."
        )?;
        let (mut text, mut complaint) = (String::new(), None);
        // All of it is read even after a fault, or the rest would be taken for moves.
        while let Some(line) = self.next_line()?.filter(|line| line.as_deref() != Ok("")) {
            match line {
                Ok(line) if text.len() < LONGEST_PASTE => text += &(line + "\n"),
                Ok(_) => {}
                Err(error) => complaint = Some(error),
            }
        }
        match complaint {
            Some(complaint) => writeln!(io::stdout(), "{complaint}"),
            None => self.obey(Command::Load(text)),
        }
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        let is_word = matches!(&command, Command::Type(text) if text.matches(char::is_alphabetic).count() > 1);
        match self.series.apply(command) {
            Ok(()) => self.narrator.respond(&self.series),
            Err(refusal) if is_word => {
                writeln!(io::stdout(), "{refusal} Type help for the commands.")
            }
            Err(refusal) => writeln!(io::stdout(), "{refusal}"),
        }
    }
}

//! `cmd:` players: any program that answers `POSITION TURN` lines.

use std::process::Command;

use noughts::{Cell, Position};
use web_time::Instant;

use crate::process::Process;
use crate::{Answer, Clock, Fault, Kind, Phrase, Silence};

pub struct Program {
    name: String,
    arguments: Vec<String>,
    process: Option<Process>,
    /// Whether the process has answered yet.
    pub is_warm: bool,
}

/// Splits a command as a shell would. Where backslashes separate folders, they escape nothing.
fn words(command: &str, separator: char) -> Result<Vec<String>, shell_words::ParseError> {
    const KEPT: &str = "\0";
    if separator != '\\' {
        return shell_words::split(command);
    }
    let words = shell_words::split(&command.replace('\\', KEPT))?;
    Ok(words.iter().map(|word| word.replace(KEPT, "\\")).collect())
}

impl Program {
    pub fn new(command: &str) -> Result<Self, String> {
        let mut words = words(command, std::path::MAIN_SEPARATOR)
            .map_err(|error| format!("its command has a {error}"))?
            .into_iter();
        let name = words.next().ok_or("write a command after cmd:")?;
        let mut program = Self { name, arguments: words.collect(), process: None, is_warm: false };
        program.process = Some(program.start()?);
        Ok(program)
    }

    fn start(&self) -> Result<Process, String> {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments);
        Process::start(command).map_err(|error| format!("{} cannot be started: {error}", self.name))
    }

    pub fn answer(&mut self, position: &Position, clock: Clock) -> Answer {
        let process = match self.process.take().map_or_else(|| self.start(), Ok) {
            Ok(process) => process,
            Err(cause) => return Fault::new(Kind::Crash, Phrase::text(cause)).into(),
        };
        process.send(&format!("{position:#} {}", position.turn()));
        let patience = clock.limit + clock.start_up * u32::from(!std::mem::take(&mut self.is_warm));
        let left = clock.deadline().saturating_duration_since(Instant::now());
        let (kind, detail) = match process.receive(patience.min(left)) {
            Ok(line) => {
                let answer = read_answer(&line, position);
                // After a bad line there may be more, which would be taken for later answers.
                self.is_warm = answer.faults.is_empty();
                self.process = self.is_warm.then_some(process);
                return answer;
            }
            Err(Silence::Late) if left < patience => return Answer::default(),
            Err(Silence::Late) => {
                let advice = "Does it flush its output after each line?";
                (Kind::Hang, format!("it had no answer after {:.2?}. {advice}", clock.limit))
            }
            Err(Silence::Flood) => (Kind::Illegal, "its answer is longer than 65,536 bytes".into()),
            Err(Silence::Gone) => {
                let (ending, errors) = process.ending();
                let last =
                    errors.lines().last().map(|words| format!(", after saying: {words:.300}"));
                (Kind::Crash, ending + &last.unwrap_or_default())
            }
        };
        Fault::new(kind, Phrase::text(detail)).into()
    }
}

pub fn read_answer(line: &str, position: &Position) -> Answer {
    let line = line.trim_start_matches('\u{feff}').trim();
    match cell(line, position) {
        Ok(cell) => Answer::only(vec![cell]),
        Err(how) => {
            let detail = Phrase::text(format!("it answered '{line:.130}': {how}"));
            Fault { sign: how.into(), ..Fault::new(Kind::Illegal, detail) }.into()
        }
    }
}

fn cell(line: &str, position: &Position) -> Result<Cell, &'static str> {
    let board = position.board();
    if let Ok(index) = line.parse::<i64>() {
        let cell = usize::try_from(index)
            .ok()
            .and_then(|index| board.cell(index))
            .ok_or("that cell is off the board")?;
        return position.mark_at(cell).map_or(Ok(cell), |_| Err("that cell is taken"));
    }
    let game = board
        .parse_game(line)
        .map_err(|_| "that is neither a cell's index nor a position on this board")?;
    let after = game.position();
    let changed: Vec<Cell> =
        board.cells().filter(|&cell| after.mark_at(cell) != position.mark_at(cell)).collect();
    match changed[..] {
        [] => Err("no mark was added"),
        [cell] if position.mark_at(cell).is_some() => Err("that cell is taken"),
        [cell] if after.mark_at(cell) == Some(position.turn()) => Ok(cell),
        [_] => Err("the new mark is the other side's"),
        _ => Err("more than one cell changed"),
    }
}

#[cfg(test)]
mod tests;

//! Games as the user gave them: in arguments, with `--from`, or on standard input.

use std::collections::HashSet;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use anyhow::Result;
use noughts::{
    Board, Game, OnBoard, OtherRule, ParseError, ReadError, Reading, read_freestyle, read_game,
};

use crate::args::Games;
use crate::console::input::decoded;
use crate::console::{bad_input, printable, warn};

/// Standard input that is longer than this is no drawing of a board.
const DRAWING_BYTES: usize = 1 << 14;

#[allow(clippy::large_enum_variant, reason = "a run makes only one")]
pub enum Source {
    One(Game),
    /// A game on each line, for [`Reader::line`].
    Lines(Box<dyn Read>),
}

/// Reads games, and gives each note on how they were read once.
pub struct Reader<'a> {
    games: &'a Games,
    board: Option<Board>,
    noted: HashSet<String>,
    /// The first lines of standard input.
    head: String,
    has_bad_line: bool,
    /// Whether a record of another rule is read, as it is by a command that judges nothing.
    pub takes_any_rule: bool,
    /// The rule of the last game, if its record names another than ours.
    pub other_rule: Option<OtherRule>,
}

impl<'a> Reader<'a> {
    pub fn new(games: &'a Games) -> Self {
        let (noted, head, has_bad_line, other_rule) = Default::default();
        let (board, takes_any_rule) = (games.board, games.freestyle);
        Self { games, board, noted, head, has_bad_line, takes_any_rule, other_rule }
    }

    /// The one game that the arguments give, if they give any.
    pub fn argument(&mut self) -> Result<Option<Game>> {
        if self.games.words.is_empty() && self.games.from.is_none() {
            return Ok(None);
        }
        match self.source()? {
            Source::One(game) => Ok(Some(game)),
            Source::Lines(_) => {
                Err(bad_input("--from: there are several games, one a line: keep one"))
            }
        }
    }

    pub fn source(&mut self) -> Result<Source> {
        let words = self.games.words.join(" ");
        if let Some(path) = &self.games.from {
            return self.file(path, &words);
        }
        if !self.games.words.is_empty() {
            return self.words(&words).map(Source::One);
        }
        if io::stdin().is_terminal() {
            warn("reading games, one a line; --help says more");
        }
        Ok(Source::Lines(Box::new(io::stdin())))
    }

    /// The game on a line, or none on a blank one. Without `--from` it must be in the notation.
    pub fn line(&mut self, line: &str) -> Result<Option<Game>, String> {
        if self.head.len() < DRAWING_BYTES {
            self.head.extend([line, "\n"]);
        }
        self.other_rule = None;
        match self.in_notation(line) {
            Ok(game) => Ok(Some(game)),
            Err(error) if error.is_blank() => Ok(None),
            Err(_) if self.games.from.is_some() => match self.read(line) {
                Ok(reading) => Ok(Some(self.noting(&reading))),
                Err(error) => match error.in_notation() {
                    Some(error) if error.is_blank() => Ok(None),
                    Some(error) => Err(error.to_string()),
                    None => Err(explained(&error)),
                },
            },
            Err(error) => {
                self.has_bad_line = true;
                Err(error.to_string())
            }
        }
    }

    /// After the last line: points to `--from` if the lines seem not to be games of their own.
    pub fn advise(&self) {
        if self.games.from.is_some() || self.head.len() >= DRAWING_BYTES && !self.has_bad_line {
            return;
        }
        let is_pasted = match read_game(&self.head, self.on()) {
            Ok(reading) => self.has_bad_line || reading.notes().next().is_some(),
            Err(error) => self.has_bad_line && error.in_notation().is_none(),
        };
        if is_pasted {
            warn(
                "note: each line was read as a game of its own. For a drawn board, a list or a \
                 record, add --from -",
            );
        }
    }

    fn on(&self) -> OnBoard {
        self.board.map_or(OnBoard::Any, OnBoard::Exactly)
    }

    fn read(&self, text: &str) -> Result<Reading, ReadError> {
        if self.takes_any_rule {
            read_freestyle(text, self.on())
        } else {
            read_game(text, self.on())
        }
    }

    fn note(&mut self, note: impl Display) {
        if self.noted.insert(note.to_string()) {
            warn(format_args!("note: {note}"));
        }
    }

    fn noting(&mut self, reading: &Reading) -> Game {
        reading.notes().for_each(|note| self.note(note));
        self.other_rule = reading.other_rule().cloned();
        if let Some(rule) = reading.other_rule().filter(|_| self.games.freestyle) {
            self.note(rule);
        }
        reading.game().clone()
    }

    #[inline]
    fn in_notation(&mut self, text: &str) -> Result<Game, ParseError> {
        let game = self.board.map_or_else(|| text.parse(), |board| board.parse_game(text));
        let board = game.as_ref().map(|game| game.start().board());
        if board.is_ok_and(|board| board.is_strip() && board.size() == 9)
            && self.board.is_none()
            && !text.contains(':')
            && text.matches(['x', 'o', 'X', 'O', '-', '.', '_']).count() >= 9
        {
            self.note(
                "nine flat cells are a strip. For 3x3 add --board classic, or write x--/-o-/---",
            );
        }
        game
    }

    fn words(&mut self, text: &str) -> Result<Game> {
        // In several lines, a remark would hide the rest.
        if let Some(Ok(game)) = (!text.contains('\n')).then(|| self.in_notation(text)) {
            return Ok(game);
        }
        if let Some(name) = self.games.words.iter().find(|word| is_file_name(word)) {
            let name = printable(name);
            return Err(bad_input(format!(
                "{name} is not a game. To read a file, write --from {name}"
            )));
        }
        match self.read(text) {
            Ok(reading) => Ok(self.noting(&reading)),
            Err(error) => Err(match error.in_notation() {
                Some(fault) if !text.contains('\n') => pointing(text, fault.at(), &error),
                _ => bad_input(explained(&error)),
            }),
        }
    }

    /// `words` may name the board, or go on from the file's game with a side and moves.
    fn file(&mut self, path: &Path, mut words: &str) -> Result<Source> {
        if let (None, Ok(board)) = (self.board, words.parse()) {
            (self.board, words) = (Some(board), "");
        }
        let name = if path == Path::new("-") {
            "standard input".into()
        } else {
            printable(&path.to_string_lossy())
        };
        let (head, rest) =
            open(path).map_err(|error| bad_input(format!("cannot read {name}: {error}")))?;
        let text = String::from_utf8_lossy(&head);
        // Only lines of games may be longer than the limit, and their start shows what they are.
        let start = text.split_inclusive('\n').take(100).collect::<String>();
        let are_lines =
            |text| read_game(text, self.on()).is_err_and(|error| error.is_lines_of_games());
        let reading = match self.read(&text) {
            Ok(reading) => reading,
            Err(error)
                if error.is_lines_of_games()
                    || text.len() > Reading::MAX_BYTES && are_lines(&start) =>
            {
                if !words.is_empty() {
                    return Err(bad_input(format!(
                        "{name} has several games, so nothing can follow it"
                    )));
                }
                self.note("each line is read as a game of its own");
                return Ok(Source::Lines(Box::new(Cursor::new(head).chain(rest))));
            }
            Err(error) => return Err(bad_input(format!("{name}: {}", explained(&error)))),
        };
        if reading.notes().next().is_none() {
            // For its note on nine flat cells.
            let _ = self.in_notation(&text);
        }
        let game = self.noting(&reading);
        let names_side =
            words.split(' ').next().is_some_and(|word| ["x", "o", "X", "O"].contains(&word));
        let text = match names_side && game.moves().is_empty() {
            true => format!("{:#} {words}", game.start()),
            false => format!("{game} {words}"),
        };
        text.parse().map(Source::One).map_err(|error| pointing(&text, error.at(), &error))
    }
}

fn explained(error: &ReadError) -> String {
    let advice = if error.is_other_rule() { ". To take it so, add --freestyle" } else { "" };
    format!("{error}{advice}")
}

/// As much of a file as one game can take and a byte more, and the rest.
fn open(path: &Path) -> io::Result<(Vec<u8>, impl Read + use<>)> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            warn(format_args!("paste the board or game, then press {end} on a new line"));
        }
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let (mut source, mut head) = (decoded(source), Vec::new());
    source.by_ref().take(Reading::MAX_BYTES as u64 + 1).read_to_end(&mut head)?;
    Ok((head, source))
}

/// Whether a word names a file that exists, or ends like one that holds games.
fn is_file_name(word: &str) -> bool {
    let path = Path::new(word);
    let is_usual = |ending: &std::ffi::OsStr| {
        ["txt", "csv", "tsv", "json", "psq", "sgf"]
            .iter()
            .any(|usual| ending.eq_ignore_ascii_case(usual))
    };
    path.is_file() && word.parse::<Game>().is_err() || path.extension().is_some_and(is_usual)
}

/// The error, over the text with a mark under character `at`, from 1.
fn pointing(text: &str, at: usize, error: impl Display) -> anyhow::Error {
    let before: String = text.chars().take(at - 1).skip(at.saturating_sub(50)).collect();
    let after: String = text.chars().skip(at - 1).take(20).collect();
    let (before, after) = (printable(&before), printable(&after));
    bad_input(format!("{error}\n  {before}{after}\n  {:1$}^", "", before.chars().count()))
}

//! What a typed line asks for.

use itertools::Itertools;
use noughts_series::{Command, Mode, View};

use crate::terminal_game::daily_puzzle;

const PLAY_HELP: &str = "\
Type a cell to play it, or one of these:
  undo, redo    take back your last move, or play it again
  hint          a good move, and why
  values        show or hide the value of each empty cell
  review        find the moves that cost the game, and try them again
  puzzle        a position to win on this board; daily is the puzzle of the day
  as SIDE       play x, o or both
  against WHO   the computer, or a friend by link";

const REVIEW_HELP: &str = "\
At a marked move, type a cell to try it in that move's place. Or one of these:
  back, next    step through the game; goto N shows move N
  retry         take the marked move back
  why           play out what punishes the marked move, or your last try
  answer        the better moves
  values        show or hide the value of each empty cell
  deeper        look again, for twice as long
  report        the whole review, with its answers
  play on       go on from here, or from before a marked move
  close         return to the game";

const PUZZLE_HELP: &str = "\
Type a cell to play it, or one of these:
  retry         take a wrong move back, or start the puzzle again
  hint, answer  the next move, or the whole solution. Either ends your streak
  next          another puzzle; daily is the puzzle of the day
  close         return to the game";

const COMMON_HELP: &str = "  numbers       show or hide the move number on each mark
  new           a new game; new BOARD takes strip, classic, gomoku or 6x5:4
  open          paste a drawn board, a record or a link
  board         show the board again";

pub enum Request {
    Command(Command),
    /// The lines that follow are one text to open.
    Paste,
    Report,
    Board,
    Help,
    Quit,
}

pub fn help(view: &View) -> String {
    let own = match view.mode {
        Mode::Play => PLAY_HELP,
        Mode::Review => REVIEW_HELP,
        Mode::Puzzle => PUZZLE_HELP,
    };
    let levels = (view.mode == Mode::Play && !view.opponents.is_empty())
        .then(|| format!("  level LEVEL   {}", level_names(view)));
    [own].into_iter().chain(levels.as_deref()).chain([COMMON_HELP, "  help, quit"]).join("\n")
}

fn level_names(view: &View) -> String {
    let mut names = view.opponents.iter().map(|each| match each.command {
        Command::Level(number) => format!("{number} {}", each.description.to_lowercase()),
        _ => each.name.to_lowercase(),
    });
    names.join(", ")
}

pub fn read(line: &str, view: &View) -> Result<Request, String> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) =
        line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
    Ok(Request::Command(match (&*word.to_lowercase(), rest) {
        ("quit" | "exit" | "q", "") => return Ok(Request::Quit),
        ("help" | "?", "") => return Ok(Request::Help),
        ("", _) => return Err("Type a cell, or help.".into()),
        ("board", "") => return Ok(Request::Board),
        ("report", "") => return Ok(Request::Report),
        ("open", "") => return Ok(Request::Paste),
        ("open", text) => Command::Load(text.into()),
        ("undo", "") => Command::Undo,
        ("redo", "") => Command::Redo,
        ("hint", "") => Command::Hint,
        ("values", "") => Command::Values,
        ("numbers", "") => Command::Numbers,
        ("new", "") => Command::New,
        ("new", game) => Command::Open(game.into()),
        ("level", name) => {
            match view.opponents.iter().find(|each| each.name.eq_ignore_ascii_case(name)) {
                Some(opponent) => opponent.command.clone(),
                None if view.opponents.len() > 3 => {
                    return Err(format!("The levels are {}.", level_names(view)));
                }
                None => Command::Level(name.parse().unwrap_or(0)),
            }
        }
        ("as", side) => Command::Side(side.parse().map_err(|error| format!("Sorry: {error}."))?),
        ("against", who) => match who.to_lowercase().split_whitespace().last() {
            Some("friend") => Command::Friend,
            Some("computer") => Command::Computer,
            _ => return Err("Type against friend, or against computer.".into()),
        },
        ("review", "") => Command::Review,
        ("puzzle", "") => Command::Puzzle,
        ("next", "") if view.mode == Mode::Puzzle => Command::Puzzle,
        ("daily", "") => daily_puzzle(),
        ("back", "") => Command::Back,
        ("next", "") => Command::Next,
        ("goto", number) => {
            Command::Goto(number.parse().map_err(|_| "Type goto and a move's number.")?)
        }
        ("retry", "") => Command::Retry,
        ("why" | "why?", "") => Command::Punish,
        ("deeper", "") | ("look", "deeper") => Command::Deeper,
        ("answer", "") => Command::Answer,
        ("play", on) if on.eq_ignore_ascii_case("on") => Command::Resume,
        ("close", "") => Command::Close,
        _ if noughts_series::is_link(line) => Command::Link(line.into()),
        _ => Command::Type(line.into()),
    }))
}

//! Links: `?game=classic+b2&as=o&level=3&depth=2`, `?game=classic+b2&as=o&against=friend&id=0a1b2c3d`,
//! or `?puzzle=x--/-o-/--x&plies=3`.

use std::collections::BTreeMap;
use std::str::FromStr;

use noughts::{Game, Level, ParseError};

use crate::entry::{Entry, Friend};
use crate::{Side, words};

/// What a sentence or a chat program leaves at the end of a link.
const PUNCTUATION: [char; 11] = ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\''];

/// Whether some pasted text is one of our links, or the query of one.
pub fn is_link(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let starts = |name| {
        text.starts_with(name)
            || ['?', '&', ';'].iter().any(|sign| text.contains(&format!("{sign}{name}")))
    };
    !text.contains('\n') && (starts("game=") || starts("puzzle="))
}

/// The query for `game`, which is a place in `entry`.
pub(crate) fn to_game(entry: &Entry, game: &Game, level: Level) -> String {
    let mut pairs = vec![("game", game.to_string())];
    pairs.extend(entry.claimed_side().map(|side| ("as", side.to_string())));
    if let Some(friend) = entry.friend {
        pairs.push(("against", "friend".into()));
        pairs.extend(friend.code.map(|code| ("id", format!("{code:08x}"))));
    } else {
        pairs.push(("level", level.number().to_string()));
        pairs.extend(level.depth().map(|depth| ("depth", depth.to_string())));
    }
    query(pairs)
}

pub(crate) fn to_puzzle((position, plies): (String, Option<usize>)) -> String {
    query([("puzzle", position)].into_iter().chain(plies.map(|plies| ("plies", plies.to_string()))))
}

fn query(pairs: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
    // A query may hold these as they are, and is then easier to read.
    query.replace("%2F", "/").replace("%3A", ":")
}

/// A link that has been read whole.
pub(crate) struct Link {
    /// The page's address, if that stands before the query.
    pub site: Option<String>,
    pub friend: Option<Friend>,
    pub game: Option<Game>,
    pub side: Option<Side>,
    pub level: Option<Level>,
    /// The position, and the plies in which it is won. A board alone asks for any puzzle on it.
    pub puzzle: Option<(Game, Option<usize>)>,
    /// The names that mean nothing here.
    pub ignored: Vec<String>,
}

/// A query's values by their names.
struct Options(BTreeMap<String, String>);

impl Options {
    fn new(link: &str) -> Result<Self, String> {
        let query = link.split_once('?').map_or(link, |(_, query)| query);
        let query = query.split('#').next().unwrap_or_default().trim();
        let mut options = BTreeMap::new();
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            if value.contains(char::REPLACEMENT_CHARACTER) {
                let name = words::quoted(&name);
                return Err(format!("a % code in {name} stands for no character"));
            }
            // A link copied out of HTML has &amp; for each &.
            let name = name.to_lowercase().trim().trim_start_matches("amp;").to_owned();
            if options.insert(name.clone(), value.to_string()).is_some_and(|other| other != value) {
                return Err(format!("it has two different values of {}", words::quoted(&name)));
            }
        }
        Ok(Self(options))
    }

    fn take(&mut self, name: &str) -> Option<String> {
        self.0.remove(name).filter(|value| !value.trim().is_empty())
    }

    /// Takes out a short value. `expected` says which ones `check` accepts.
    fn word<T: FromStr, U>(
        &mut self,
        name: &str,
        expected: &str,
        check: impl Fn(T) -> Option<U>,
    ) -> Result<Option<U>, String> {
        let read = |text: String| {
            let value = text.trim().trim_end_matches(PUNCTUATION).parse().ok().and_then(&check);
            value.ok_or_else(|| {
                format!("\"{name}\" is {}, but must be {expected}", words::quoted(&text))
            })
        };
        self.take(name).map(read).transpose()
    }

    fn friend(&mut self) -> Result<Option<Friend>, String> {
        let is_friend = |word: String| word.eq_ignore_ascii_case("friend").then_some(());
        let code = |word: String| u32::from_str_radix(&word, 16).ok().filter(|_| word.len() == 8);
        let Some(()) = self.word("against", "friend", is_friend)? else { return Ok(None) };
        let expected = "eight of the characters 0 to 9 and a to f";
        Ok(Some(Friend { code: self.word("id", expected, code)? }))
    }

    fn game(&mut self, name: &str) -> Result<Option<Game>, String> {
        // A full stop is also an empty cell, so it is taken off only if the game needs that.
        let read = |text: String| {
            text.parse().or_else(|error: ParseError| {
                let trimmed = text.trim_end_matches(PUNCTUATION);
                trimmed.parse().map_err(|_| format!("in its {name}, {}", error.cause()))
            })
        };
        self.take(name).map(read).transpose()
    }
}

impl FromStr for Link {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut options = Options::new(text)?;
        let positive = |number: usize| (number > 0).then_some(number);
        let odd = |number: usize| (number % 2 == 1).then_some(number);
        let (game, puzzle) = (options.game("game")?, options.game("puzzle")?);
        if game.is_some() && puzzle.is_some() {
            return Err("it has both a game and a puzzle".into());
        }
        // A puzzle is proved only later, so nothing else in its link may apply before that.
        let (mut side, mut friend, mut level, mut depth, mut plies) = Default::default();
        if puzzle.is_some() {
            plies = options.word("plies", "an odd number", odd)?;
        } else {
            side = options.word("as", "x, o or both", Some)?;
            friend = options.friend()?;
            level = options.word("level", "1, 2 or 3", Level::from_number)?;
            depth = options.word("depth", "a number of plies, from 1", positive)?;
        }
        if depth.is_some() && level.is_some_and(|level| level != Level::Best) {
            return Err("it has a depth, which only level 3 takes".into());
        }
        let site = text.split_once('?').and_then(|(before, _)| before.split_whitespace().last());
        Ok(Self {
            site: site.and_then(|site| Some(site[site.find("http")?..].into())),
            friend,
            ignored: options.0.into_keys().collect(),
            game,
            side,
            level: depth.map(Level::Depth).or(level),
            puzzle: puzzle.map(|game| (game, plies)),
        })
    }
}

//! Follows a link, and makes the links to what is shown.

use itertools::Itertools;

use crate::entry::{Entry, empty};
use crate::link::{self, Link};
use crate::{Invitation, Refusal, Series, Side, words};

impl Series {
    /// Applies a link, with `side` in place of its own if one is given.
    /// If any part of it cannot be used, it is refused and nothing changes.
    pub fn follow(&mut self, text: &str, side: Option<Side>) -> Result<(), Refusal> {
        let refuse =
            |cause: String| format!("This link cannot be opened: {cause}. Nothing has changed.");
        let link: Link = text.parse().map_err(refuse)?;
        for game in link.game.iter().chain(link.puzzle.iter().map(|(game, _)| game)) {
            self.check_board(game.start().board()).map_err(refuse)?;
        }
        if let Some((game, plies)) = &link.puzzle {
            self.start_puzzles(game.position(), *plies).map_err(|cause| refuse(cause.into()))?;
        }
        match (link.game, side.or(link.side), link.friend) {
            (game, side, Some(friend)) => {
                self.check_no_bot().map_err(refuse)?;
                let game = game.unwrap_or_else(|| empty(self.board()));
                let you = side.map_or(Some(game.position().turn()), Side::mark);
                let you = you.ok_or_else(|| refuse("against a friend you play x or o".into()))?;
                self.receive(game, you, friend);
            }
            (Some(game), side, None) => {
                let mut entry = Entry::new(game, side.unwrap_or(self.hand.entry.side));
                if side.is_none() {
                    entry.leave_unclaimed();
                }
                self.take_up(Entry { strength: link.level, ..entry });
            }
            (None, Some(side), None) => self.set_side(side),
            (None, None, None) => self.notice.clear(),
        }
        link.level.into_iter().for_each(|level| self.computer.set_level(level));
        self.site.extend(link.site.filter(|_| self.site.is_empty()));
        if !link.ignored.is_empty() {
            let names = link.ignored.iter().take(3).map(|name| words::quoted(name)).join(", ");
            let note = format!("Part of the link means nothing here, and was ignored: {names}.");
            self.notice = format!("{} {note}", self.notice).trim().into();
        }
        Ok(())
    }

    /// The whole link for a query, to the page that the first link came from.
    pub fn address_of(&self, query: &str) -> String {
        format!("{}?{query}", self.site)
    }

    /// The query that opens what is shown.
    pub(super) fn link(&self) -> String {
        match self.mode.puzzle() {
            Some(puzzle) => link::to_puzzle(puzzle.address()),
            None => self.game_link(),
        }
    }

    /// The query that opens the game in hand as it stands.
    pub fn game_link(&self) -> String {
        link::to_game(&self.hand.entry, &self.game(), self.level())
    }

    /// The game in hand as the friend is to get it, if it is a game with one.
    pub fn invitation(&self) -> Option<Invitation> {
        let entry = &self.hand.entry;
        let theirs = entry.friend.and(entry.you()).map(|you| !you)?;
        let as_friend = Entry { side: theirs.into(), ..entry.clone() };
        Some(Invitation {
            link: link::to_game(&as_friend, &entry.record, self.level()),
            is_due: entry.record.position().turn() == theirs,
        })
    }
}

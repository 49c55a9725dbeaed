//! Follows a link, and makes the link to what is shown.

use itertools::Itertools;

use super::state::Series;
use crate::link::{Link, is_link};
use crate::refusal::{Input, Refusal};
use crate::words;

impl Series {
    /// Takes up whatever was pasted, which may be a link.
    pub(super) fn load(&mut self, text: &str, freestyle: bool) -> Result<(), Refusal> {
        if is_link(text) {
            return self
                .follow(text)
                .map_err(|refusal| Refusal::about(Input::Record, refusal.message));
        }
        self.open(text, freestyle)?;
        self.leave_unclaimed();
        Ok(())
    }

    pub(super) fn follow(&mut self, text: &str) -> Result<(), Refusal> {
        let refuse = |cause| {
            Refusal::about(
                Input::Link,
                format!("This link cannot be opened: {cause}. Nothing has changed."),
            )
        };
        let link: Link = text.parse().map_err(refuse)?;
        for game in link.game.iter().chain(link.puzzle.iter().map(|(game, _)| game)) {
            self.check_board(game.start().board()).map_err(refuse)?;
        }
        if let Some((game, plies)) = &link.puzzle {
            self.start_puzzles(game.position(), *plies).map_err(|cause| refuse(cause.into()))?;
        }
        match (link.game, link.side) {
            (Some(game), Some(side)) => {
                self.take_up(game);
                self.hand.side = side;
            }
            (Some(game), None) => {
                self.take_up(game);
                self.leave_unclaimed();
            }
            (None, Some(side)) => self.set_side(side),
            (None, None) => {}
        }
        self.computer.level = link.level.unwrap_or(self.level());
        if !link.ignored.is_empty() {
            let names = link.ignored.iter().take(3).map(|name| words::quoted(name)).join(", ");
            self.notice = format!("Part of the link means nothing here, and was ignored: {names}.");
        }
        Ok(())
    }

    /// The query that opens what is shown.
    pub(super) fn link(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        if let Some(puzzle) = self.mode.puzzle() {
            let (position, plies) = puzzle.address();
            query.append_pair("puzzle", &position);
            query.extend_pairs(plies.map(|plies| ("plies", plies.to_string())));
        } else {
            query.append_pair("game", &self.game().to_string());
            query.extend_pairs((!self.hand.unclaimed).then(|| ("as", self.hand.side.to_string())));
            query.append_pair("level", &self.level().number().to_string());
            query.extend_pairs(self.level().depth().map(|depth| ("depth", depth.to_string())));
        }
        // A query may hold these as they are, and is then easier to read.
        query.finish().replace("%2F", "/").replace("%3A", ":")
    }
}

//! A game with a friend, whose moves come by link.

use noughts::{Dice, Game, Mark};

use crate::entry::{Entry, Friend, is_empty};
use crate::{Series, words};

impl Series {
    /// Starts a game with a friend, under a code of its own.
    pub(super) fn invite(&mut self, game: Game, you: Mark) {
        // Two tabs may have the same seed, but not at the same time.
        let mut dice = Dice::seeded(self.seed ^ self.now);
        let friend = Some(Friend { code: Some(dice.next_seed() as u32) });
        self.seed = dice.next_seed();
        self.take_up(Entry { friend, ..Entry::new(game, you.into()) });
    }

    /// Swaps sides. Its code follows from the last, so it is one game even if both players start it.
    pub(super) fn rematch(&mut self, friend: Friend, you: Mark) {
        let code = friend.code.map(|code| code.wrapping_add(1));
        self.receive(self.hand.entry.fresh_start(), !you, Friend { code });
        self.notice.clear();
        self.news = format!("A rematch: you play {}.", !you);
    }

    /// Takes a friend's link. It can only ever add moves to the game that it belongs to.
    pub(super) fn receive(&mut self, game: Game, you: Mark, friend: Friend) {
        if friend.code.is_none() && is_empty(game.position()) {
            return self.invite(game, you);
        }
        let sent = Entry { friend: Some(friend), ..Entry::new(game, you.into()) };
        let notice = match self.own_copy(&sent).cloned() {
            Some(own) => self.continue_with(own, &sent),
            None => {
                let doubt = self.doubt_of(&sent);
                self.take_up(sent);
                doubt.into()
            }
        };
        if self.hand.plies > 0 {
            self.news = words::last_move(&self.game(), self.players());
        }
        self.notice = notice;
    }

    fn games_with_friends(&self, you: Option<Mark>) -> impl Iterator<Item = &Entry> {
        self.log.games().iter().filter(move |own| own.friend.is_some() && own.you() == you)
    }

    /// The game with the link's code. Without a code it is the one whose moves are nearest.
    fn own_copy(&self, sent: &Entry) -> Option<&Entry> {
        let mut games = self.games_with_friends(sent.you());
        if sent.friend?.code.is_some() {
            return games.find(|own| own.friend == sent.friend);
        }
        let length = |entry: &Entry| entry.record.moves().len();
        games
            .filter(|own| own.holds(&sent.record) || sent.holds(&own.record))
            .min_by_key(|own| (length(own) > length(sent), length(own).abs_diff(length(sent))))
    }

    /// Shows the game with what the link adds to it, and returns what is amiss with the link.
    fn continue_with(&mut self, own: Entry, sent: &Entry) -> String {
        let known = own.record.moves().len();
        if sent.holds(&own.record) && sent.record != own.record {
            self.show(Entry { record: sent.record.clone(), played: true, ..own });
            self.keep();
            let doubt = "This link has a move of yours that you did not play here.";
            return if has_your_move(sent, known) { doubt.into() } else { String::new() };
        }
        let notice = match change(&own.record, &sent.record) {
            Some(change) => format!(
                "This link does not continue your game: {change}. Your game is shown as it stands."
            ),
            None if sent.record == own.record => String::new(),
            None => "This is an old link. Your game has gone on since, and is shown as it stands."
                .into(),
        };
        self.show(own);
        notice
    }

    /// What to say of a link that belongs to no game in the log.
    fn doubt_of(&self, sent: &Entry) -> &'static str {
        let has_code = sent.friend.is_some_and(|friend| friend.code.is_some());
        let mut as_other_side = self.games_with_friends(sent.you().map(|you| !you));
        let mut as_this_side = self.games_with_friends(sent.you());
        if has_code && as_other_side.any(|own| own.friend == sent.friend) {
            "This is the link for your friend, so it shows their side. Your own side is kept too."
        } else if has_your_move(sent, 0) && as_this_side.any(|own| own.board() == sent.board()) {
            "This link does not continue a game that you have, so it is opened as another one."
        } else {
            ""
        }
    }
}

/// Whether a move after the first `known` is the person's.
fn has_your_move(sent: &Entry, known: usize) -> bool {
    let added = sent.record.moves().len() - known;
    added > usize::from(sent.you() != Some(sent.record.until(known).position().turn()))
}

/// The first place in which the link's game differs, unless one is a start of the other.
fn change(own: &Game, sent: &Game) -> Option<String> {
    if own.start() != sent.start() {
        return Some("it starts from another position".into());
    }
    let mut moves = (1..).zip(own.moves().iter().zip(sent.moves()));
    let (ply, (&was, &is)) = moves.find(|(_, (was, is))| was != is)?;
    let [was, is] = [was, is].map(|cell| own.start().board().cell_name(cell));
    Some(format!("move {ply} was {was}, but in the link it is {is}"))
}

//! The steps at each position of one question: can the attacker force a line within so many moves?
//!
//! Every rule here keeps both the value and the length. Several rest on one fact: with K *or more*
//! in a row, an extra mark never hurts its owner.

use super::effort::{Bound, Effort};
use super::geometry::Geometry;
use super::meter::Stopped;
use super::moves::Moves;
use super::node::{ATTACKER, DEFENDER, Goal, Method};
use super::pairing::{HOPELESS, Leftover, ONE, Pairing, potential};
use super::path::Path;
use super::table::{Key, Table};
use super::team::Team;
use crate::rules::Bits;

/// Up to this ply a position shares its key with its mirror images. Later that seldom pays.
const SYMMETRIC_PLIES: usize = 10;
/// The most moves of a win that [`Search::has_quick_win`] finds.
const QUICK_WIN: u16 = 5;
/// The shortfall past which best first looks for such a win. Below it, its own turns find one sooner.
const WIDE_OPEN: usize = 40;
/// Below this shortfall a pairing is near, and depth first finds it with less work than best first.
const NEARLY_PAIRED: usize = 5;

/// A position whose moves are to be tried.
#[derive(Clone, Copy)]
pub(super) struct Choice<const C: usize> {
    pub ply: usize,
    pub mover: usize,
    pub goal: Goal,
    pub key: Key<C>,
    /// Where its moves begin on the stack.
    pub start: usize,
}

/// One thread's state.
pub(super) struct Search<'a, const C: usize, const L: usize> {
    pub geometry: &'a Geometry<C, L>,
    table: &'a Table<C>,
    team: Option<&'a Team>,
    pub path: Path<'a, C, L>,
    pub moves: Moves,
    pairing: Pairing<C>,
    /// The questions on the path that another thread may answer first.
    shared: Vec<(Key<C>, Goal)>,
    /// Whether the search stopped because one did.
    pub overtaken: bool,
    /// A first move that gets the mover the answer found. `None` means that any does.
    pub best: Option<usize>,
}

impl<'a, const C: usize, const L: usize> Search<'a, C, L> {
    /// Nobody has a line yet at the root of `path`.
    pub fn new(path: Path<'a, C, L>, table: &'a Table<C>, team: Option<&'a Team>) -> Self {
        Self {
            geometry: path.geometry,
            table,
            team,
            path,
            moves: Moves::default(),
            pairing: Pairing::new(),
            shared: Vec::new(),
            overtaken: false,
            best: None,
        }
    }

    /// Whether the attacker reaches `goal` from the root.
    pub fn start(&mut self, mover: usize, goal: Goal) -> Result<bool, Stopped> {
        self.path.count()?;
        self.wins(0, mover, goal)
    }

    fn wins(&mut self, ply: usize, mover: usize, goal: Goal) -> Result<bool, Stopped> {
        Ok(self.search(ply, mover, goal, Bound::ENDLESS)?.wins() == Some(true))
    }

    /// Works on the position at `ply` until its effort reaches `bound`.
    fn search(
        &mut self,
        ply: usize,
        mover: usize,
        goal: Goal,
        bound: Bound,
    ) -> Result<Effort, Stopped> {
        let attacking = mover == ATTACKER;
        if let Some(effort) = self.by_threats(ply, mover, goal, bound)? {
            return Ok(effort);
        }
        // A side cannot use a line that takes more moves than it has left.
        let node = &mut self.path[ply];
        node.forget_beyond(self.geometry, ATTACKER, goal.moves.into());
        node.forget_beyond(
            self.geometry,
            DEFENDER,
            usize::from(goal.moves) - usize::from(attacking),
        );

        if let Some(run) = self.path.run(ply, mover, goal.moves_of(mover))? {
            self.note(ply, run.first);
            return Ok(Effort::settled(attacking));
        }
        // At the root, a side that gets its way must name a move, so shortcuts wait one ply.
        let answers = |wins: bool| ply > 0 || wins != attacking;
        let leftover = self.pair_off(ply, goal);
        let harmless = self.path[ply].sides[ATTACKER].live.is_empty();
        if harmless || !goal.threats_only() && answers(false) && self.is_held(ply, mover, &leftover)
        {
            return Ok(Effort::settled(false));
        }
        let key = self.key(ply, mover);
        let known = self.table.get(&key, goal).filter(|known| known.wins().is_none_or(answers));
        if let Some(known) = known.filter(|known| known.reaches(bound)) {
            return Ok(known);
        }
        if bound == Bound::GLANCE {
            return Ok(self.guess(ply, mover, leftover.shortfall));
        }

        let nodes = self.path.visited;
        let open = if goal.method == Method::BestFirst { WIDE_OPEN } else { HOPELESS };
        let worth_a_look = attacking && known.is_none() && leftover.shortfall > open;
        let effort = if worth_a_look && self.has_quick_win(ply, goal)? {
            Effort::settled(true)
        } else if let Some(cells) = self.candidates(ply, mover, goal)? {
            let start = self.moves.stack.len();
            self.moves.push(self.geometry, &self.path[ply], mover, cells);
            self.try_moves(Choice { ply, mover, goal, key, start }, &leftover, bound)?
        } else {
            return Ok(Effort::settled(false));
        };
        self.table.put(&key, goal, effort, self.path.visited - nodes);
        Ok(effort)
    }

    /// Settles a position with a win in one for either side, or with no time left for more.
    fn by_threats(
        &mut self,
        ply: usize,
        mover: usize,
        goal: Goal,
        bound: Bound,
    ) -> Result<Option<Effort>, Stopped> {
        let attacking = mover == ATTACKER;
        let sides = &self.path[ply].sides;
        let (ours, theirs) = (sides[mover].threats, sides[1 - mover].threats);
        if goal.moves == 0 {
            return Ok(Some(Effort::settled(false)));
        }
        if let Some(win) = ours.first() {
            self.note(ply, win);
            return Ok(Some(Effort::settled(attacking)));
        }
        // Sound: with no win in one, every move but a block loses in two plies, and no loss is
        // faster. Against two threats a block does too.
        if let Some(block) = theirs.first() {
            self.note(ply, block);
            if theirs.has_many() {
                return Ok(Some(Effort::settled(!attacking)));
            }
            return self.after(ply, mover, block, goal, bound).map(Some);
        }
        Ok((goal.moves == 1).then_some(Effort::settled(false)))
    }

    fn pair_off(&mut self, ply: usize, goal: Goal) -> Leftover<L> {
        let node = &mut self.path[ply];
        let lines = node.sides[ATTACKER].live;
        if goal.threats_only() {
            return Leftover { lines, shortfall: usize::MAX };
        }
        let leftover = self.pairing.pair_off(self.geometry, lines, node.empty);
        // Sound: the pairs' cells are on no other line of either side, so a move there is answered
        // at once and changes nothing.
        if node.sides[DEFENDER].live.is_empty() {
            node.sides[ATTACKER].forget(lines - leftover.lines);
        }
        leftover
    }

    /// Whether pairs hold some lines and the potential holds the rest. The two parts share no
    /// cell, so the defender answers in whichever the attacker plays. An attacker who moves first
    /// can at most double the potential.
    fn is_held(&self, ply: usize, mover: usize, leftover: &Leftover<L>) -> bool {
        let bound = if mover == ATTACKER { ONE / 2 } else { ONE };
        potential(self.geometry, leftover.lines, self.path[ply].empty) < bound
    }

    /// Looks for a short win by threats. On an open board that is far cheaper than following one
    /// wrong move to the end.
    fn has_quick_win(&mut self, ply: usize, goal: Goal) -> Result<bool, Stopped> {
        let node = self.path[ply];
        for moves in (3..=QUICK_WIN).filter(|_| !goal.threats_only() && goal.moves > QUICK_WIN) {
            let wins = self.wins(ply, ATTACKER, Goal { moves, method: Method::Threats })?;
            self.path[ply] = node;
            if wins {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn key(&self, ply: usize, mover: usize) -> Key<C> {
        let node = &self.path[ply];
        let [attack, defence] = node.sides.each_ref().map(|side| self.geometry.cells_of(side.live));
        let sets = [(attack | defence) & node.empty, attack, defence];
        let mirrors = if ply <= SYMMETRIC_PLIES { &self.geometry.symmetries[..] } else { &[] };
        let image =
            |map: &Vec<u16>| sets.map(|set| set.into_iter().map(|c| map[c].into()).collect());
        Key::new(mirrors.iter().map(image).fold(sets, Ord::min), mover)
    }

    /// The cells worth a move. `None` ends a search of threats whose last move threatened nothing.
    fn candidates(
        &mut self,
        ply: usize,
        mover: usize,
        goal: Goal,
    ) -> Result<Option<Bits<C>>, Stopped> {
        // Sound: a cell on no live line is a pass, and any other move is at least as good.
        let node = &self.path[ply];
        let live = node.sides[ATTACKER].live | node.sides[DEFENDER].live;
        let mut cells = self.geometry.cells_of(live) & node.empty;
        // Sound: if the other side would have a run after a pass, it still has that run after any
        // move outside its zone.
        match self.path.run(ply, 1 - mover, goal.moves_of(1 - mover))? {
            Some(run) => cells &= run.zone,
            None if goal.threats_only() && mover == DEFENDER => return Ok(None),
            None if goal.threats_only() => cells &= self.path[ply].forcing_cells(self.geometry),
            None => {}
        }
        Ok(Some(cells))
    }

    /// Tries the moves by the method that suits them, and takes them off the stack.
    fn try_moves(
        &mut self,
        choice: Choice<C>,
        leftover: &Leftover<L>,
        bound: Bound,
    ) -> Result<Effort, Stopped> {
        let Choice { ply, goal, key, start, .. } = choice;
        let watched = self.shared.len();
        if ply > 0 && self.team_at(ply).is_some() {
            self.shared.push((key, goal));
        }
        let effort = if goal.method == Method::BestFirst && leftover.shortfall >= NEARLY_PAIRED {
            self.try_best_first(choice, bound)?
        } else {
            self.favour_pairings(choice, leftover)?;
            self.try_depth_first(choice)?
        };
        self.shared.truncate(watched);
        self.moves.stack.truncate(start);
        Ok(effort)
    }

    /// Brings forward the defender's moves that come nearest to a pairing.
    fn favour_pairings(
        &mut self,
        choice: Choice<C>,
        leftover: &Leftover<L>,
    ) -> Result<(), Stopped> {
        let Choice { ply, mover, start, .. } = choice;
        if mover == ATTACKER || leftover.shortfall > HOPELESS {
            return Ok(());
        }
        self.moves.favour_pairings(start, |cell| {
            self.path.count()?;
            let lines = leftover.lines - self.geometry.through[cell];
            Ok(self.pairing.pair_off(self.geometry, lines, self.path[ply].empty))
        })
    }

    /// Searches the position after `cell`.
    pub fn after(
        &mut self,
        ply: usize,
        mover: usize,
        cell: usize,
        goal: Goal,
        bound: Bound,
    ) -> Result<Effort, Stopped> {
        self.heed_team()?;
        self.path.play(ply, mover, cell)?;
        self.search(ply + 1, 1 - mover, goal.after_move_by(mover), bound)
    }

    /// The other threads, if the moves at `ply` are worth sharing with them.
    pub fn team_at(&self, ply: usize) -> Option<&'a Team> {
        self.team.filter(|_| ply < Team::SHARED_PLIES)
    }

    /// Stops, now and then, if another thread has made the work in hand needless.
    fn heed_team(&mut self) -> Result<(), Stopped> {
        let Some(team) = self.team.filter(|_| std::mem::take(&mut self.path.polled)) else {
            return Ok(());
        };
        self.overtaken = self
            .shared
            .iter()
            .any(|(key, goal)| self.table.get(key, *goal).and_then(Effort::wins).is_some());
        if self.overtaken || team.is_done() { Err(Stopped) } else { Ok(()) }
    }

    pub fn note(&mut self, ply: usize, cell: usize) {
        if ply == 0 {
            self.best = Some(cell);
        }
    }
}

//! Walks one side's strategy, and writes it down.
//!
//! The checker works out relevance zones for itself. This does the same, never claiming more, so
//! that it knows which replies it may leave out.

use std::cell::LazyCell;

use super::ProofError;
use super::kept::{Kept, Written, WrittenWin};
use super::output::{Output, Rule};
use crate::rules::{Bits, Cell};
use crate::solver::geometry::Geometry;
use crate::solver::goal::{Goal, Method};
use crate::solver::meter::Meter;
use crate::solver::node::Node;
use crate::solver::pairing::Pairing;
use crate::solver::search::{
    Grounds, Key, Moves, Path, SHORT_VCT, SYMMETRIC_PLIES, Search, Status, Table, Turn, is_held,
};
use crate::solver::side::Side::{self, Attacker, Defender};
use crate::solver::zone::{Gaps, Zone};
use crate::solver::zone_search::{ZoneSearch, ZoneTable};

/// The zone of a strategy that wins, or `None` for one that only holds. Large values are boxed
/// here, to keep the recursion's frames small.
type Proved<const C: usize, const L: usize> = Option<Box<Zone<C, L>>>;

/// A position whose replies are being listed.
struct List<const C: usize, const L: usize> {
    key: Key<C>,
    slot: usize,
    /// The replies that are neither listed nor covered.
    open: Bits<C>,
    listed: Bits<C>,
    has_cover: bool,
    proved: Proved<C, L>,
}

/// What the opponent's turn needs.
enum Replies<const C: usize, const L: usize> {
    Done(Proved<C, L>),
    Conceding(Vec<[usize; 2]>),
    List(Box<List<C, L>>),
}

pub struct Strategy<'a, 'b, const C: usize, const L: usize> {
    geometry: &'a Geometry<C, L>,
    out: &'a mut Output<'b>,
    /// Whose strategy it is.
    prover: Side,
    search: Search<'a, C, L>,
    /// The search with relevance zones, if that is what found the win.
    zone_search: Option<ZoneSearch<'a, C, L>>,
    /// The positions as the checker sees them, with every line that the search may forget.
    path: Path<'a, C, L>,
    /// The rest of a VCF that is being written, its next four last.
    fours: Vec<u16>,
    /// The last move, and the cells that have been conceded on the way here.
    last: Option<usize>,
    conceded: Bits<C>,
    kept: Kept<C, L>,
    moves: Moves,
    pairing: Pairing<C>,
}

impl<'a, 'b, const C: usize, const L: usize> Strategy<'a, 'b, C, L> {
    pub fn new(
        geometry: &'a Geometry<C, L>,
        table: &'a Table<C>,
        zone_table: Option<&'a ZoneTable<C, L>>,
        meter: &'a Meter,
        out: &'a mut Output<'b>,
        prover: Side,
    ) -> Self {
        Self {
            geometry,
            out,
            prover,
            search: Search::new(geometry, table, meter, None),
            zone_search: zone_table
                .map(|zone_table| ZoneSearch::new(geometry, zone_table, meter, None)),
            path: Path::new(geometry, meter),
            fours: Vec::new(),
            last: None,
            conceded: Bits::NONE,
            kept: Kept::new(geometry.board, meter.limits.memory / 4, prover == Attacker),
            moves: Moves::default(),
            pairing: Pairing::new(),
        }
    }

    /// The prover must get its way from `root`.
    pub fn write(&mut self, root: &Node<C, L>, turn: Turn) -> Result<(), ProofError> {
        self.path.put(turn.ply, root);
        self.position(turn).map(drop)
    }

    fn position(&mut self, turn: Turn) -> Result<Proved<C, L>, ProofError> {
        let sides = &self.path[turn.ply].sides;
        let (ours, theirs) =
            (sides[self.prover].threats.first(), sides[!self.prover].threats.first());
        match (turn.mover == self.prover, ours, theirs) {
            (true, Some(win), _) => {
                self.fours.clear();
                self.win(win)
            }
            (true, None, block) => {
                let known =
                    self.fours.pop().map(usize::from).or(block).map(|cell| (cell, turn.goal));
                let next = if known.is_some() { known } else { self.choose(turn)? };
                next.map_or(Ok(None), |(cell, goal)| self.play(Turn { goal, ..turn }, cell))
            }
            (false, _, Some(_)) => Err(ProofError::Contradiction),
            (false, Some(threat), None) => self.forced_block(turn, threat),
            (false, None, None) => match self.begin_replies(turn)? {
                Replies::Done(proved) => Ok(proved),
                Replies::Conceding(pairs) => self.concede(turn, &pairs),
                Replies::List(list) => self.replies(turn, list),
            },
        }
    }

    #[inline(never)]
    fn win(&mut self, cell: usize) -> Result<Proved<C, L>, ProofError> {
        self.out.cell(cell)?;
        Ok(Some(Box::new(Zone::of_win(self.geometry, cell))))
    }

    fn play(&mut self, turn: Turn, cell: usize) -> Result<Proved<C, L>, ProofError> {
        self.out.cell(cell)?;
        self.path.play(turn.ply, turn.mover, cell)?;
        self.last = Some(cell);
        let mut proved = self.position(turn.next())?;
        let lines = &self.path[turn.ply].sides[turn.mover].live;
        match &mut proved {
            Some(zone) if turn.mover == self.prover => zone.before_move(self.geometry, cell),
            Some(zone) => zone.before_reply(self.geometry, *lines, cell),
            None => {}
        }
        Ok(proved)
    }

    fn concede(&mut self, turn: Turn, pairs: &[[usize; 2]]) -> Result<Proved<C, L>, ProofError> {
        let (ply, before) = (turn.ply + 1, self.conceded);
        self.path.repeat(turn.ply);
        for &pair in pairs {
            self.out.concede(pair)?;
            self.path[ply].concede(self.geometry, pair, &mut self.conceded);
        }
        let mut proved = self.position(Turn { ply, ..turn })?;
        self.conceded = before;
        if let Some(zone) = &mut proved {
            zone.before_pairs(self.geometry, self.path[turn.ply].sides[Defender].live, pairs);
        }
        Ok(proved)
    }

    /// The prover's move, and the goal that it serves. `None` if the position is held as it stands.
    #[inline(never)]
    fn choose(&mut self, turn: Turn) -> Result<Option<(usize, Goal)>, ProofError> {
        let Some(paired) = self.pair_off(turn)? else { return Ok(None) };
        let (grounds, mut goal) = self.ask(turn)?;
        self.set_aside(turn, paired)?;
        match grounds {
            Grounds::Vcf(_) => _ = self.fours.pop(),
            _ => self.fours.clear(),
        }
        if let Grounds::Table { moves, .. } = grounds {
            goal.moves = goal.moves.min(moves);
        }
        Ok(Some((grounds.best().map(Cell::index).ok_or(ProofError::Contradiction)?, goal)))
    }

    /// Asks the search why the prover gets its way, by the cheapest method first.
    fn ask(&mut self, turn: Turn) -> Result<(Grounds, Goal), ProofError> {
        if let Some(zone_search) = &mut self.zone_search {
            if let Some(vcf) = self.path.vcf(turn.ply, turn.mover, Goal::ANY)? {
                self.fours.clone_from(&self.path.fours);
                return Ok((Grounds::Vcf(Cell::at(vcf.first)), turn.goal));
            }
            let node = &self.path[turn.ply];
            if let Some(win) = zone_search.start(node, self.conceded, turn.mover, self.last)? {
                return Ok((Grounds::Moves(win.best), turn.goal));
            }
        }
        let by = |method, moves| Goal { moves, method };
        let threats = match (self.prover, turn.goal.moves) {
            (Defender, _) => 0..0,
            (Attacker, Goal::ANY) => 3..SHORT_VCT + 1,
            (Attacker, moves) => moves..moves + 1,
        };
        let threats = threats.map(|moves| by(Method::Vct, moves));
        for goal in threats.chain([by(Method::DepthFirst, turn.goal.moves)]) {
            let Status(side, grounds) =
                self.search.start(&self.path[turn.ply], Turn { goal, ..turn })?;
            if side == self.prover {
                self.fours.clone_from(&self.search.path.fours);
                return Ok((grounds, goal));
            }
        }
        Err(ProofError::Contradiction)
    }

    /// The attacker's lines that a defending prover can pair off. If the potential holds the rest,
    /// this writes the proof of that, and returns `None`.
    fn pair_off(&mut self, turn: Turn) -> Result<Option<Bits<L>>, ProofError> {
        if self.prover == Attacker {
            return Ok(Some(Bits::NONE));
        }
        let node = &self.path[turn.ply];
        let lines = node.sides[Attacker].live;
        let rest = self.pairing.pair_off(self.geometry, lines, node.empty).lines;
        if !is_held(self.geometry, rest, node.empty, turn.mover) {
            return Ok(Some(lines - rest));
        }
        if rest != lines {
            self.out.pairs(&self.pairing.paired_cells())?;
        }
        self.out.rule(Rule::Potential)?;
        Ok(None)
    }

    /// A defender with no lines to lose keeps its pairs for the rest of the game, as in the search.
    fn set_aside(&mut self, turn: Turn, paired: Bits<L>) -> Result<(), ProofError> {
        let node = &mut self.path[turn.ply];
        if !paired.is_empty() && node.sides[Defender].live.is_empty() {
            node.sides[Attacker].forget(paired);
            self.out.pairs(&self.pairing.paired_cells())?;
        }
        Ok(())
    }

    /// The prover's win after a pass covers every reply but the block.
    fn forced_block(&mut self, turn: Turn, threat: usize) -> Result<Proved<C, L>, ProofError> {
        self.out.rule(Rule::Pass)?;
        self.out.cell(threat)?;
        self.out.rule(Rule::Cover)?;
        let mut proved = self.play(turn, threat)?;
        self.out.rule(Rule::End)?;
        proved.iter_mut().for_each(|zone| zone.join_threat(self.geometry, threat));
        Ok(proved)
    }

    /// Ends the proof if the position is held as it stands, or has been written before.
    #[inline(never)]
    fn begin_replies(&mut self, turn: Turn) -> Result<Replies<C, L>, ProofError> {
        let Some(paired) = self.pair_off(turn)? else { return Ok(Replies::Done(None)) };
        self.set_aside(turn, paired)?;
        let (geometry, node) = (self.geometry, &self.path[turn.ply]);
        let key = Key::new(geometry, node, turn.mover, turn.ply <= SYMMETRIC_PLIES);
        let is_same = |written: &&Written<C, L>| {
            let conceded = written.win.as_ref().map_or(Bits::NONE, |win| win.marks[1]);
            geometry.image(written.key.symmetry, conceded)
                == geometry.image(key.symmetry, self.conceded)
        };
        if let Some(written) = self.kept.get(&key).filter(is_same) {
            self.out.reference(geometry, &key, written)?;
            let image = written.image(geometry, &key);
            let zone = written.win.as_ref().map(|win| win.zone.preimage(geometry, &image));
            return Ok(Replies::Done(zone.map(Box::new)));
        }
        let gaps = LazyCell::new(|| Gaps::of(geometry, node, turn.mover));
        let marks = [node.attackers, self.conceded];
        if let Some((slot, zone)) = self.kept.alike(&marks).find(|it| it.1.fits(node.empty, &gaps))
        {
            self.out.rule_with(Rule::Like, slot)?;
            return Ok(Replies::Done(Some(Box::new(zone.clone()))));
        }
        if let Some(zone_search) = &mut self.zone_search
            && !node.sides[Defender].near.is_empty()
            && let Some(win) = zone_search.start(node, self.conceded, turn.mover, None)?
            && !win.pairs.is_empty()
        {
            return Ok(Replies::Conceding(win.pairs.clone()));
        }
        let (slot, open) = (self.kept.next_slot(turn.ply), node.live_cells(geometry));
        self.out.rule_with(Rule::Keep, slot)?;
        let (listed, proved) = (Bits::NONE, Some(Box::new(Zone::EMPTY)));
        Ok(Replies::List(Box::new(List { key, slot, open, listed, has_cover: false, proved })))
    }

    /// Lists replies until none is left open. Each cover weakens the position's own zone, so where
    /// a VCF after a pass has covered most replies, the rest are listed one by one.
    fn replies(
        &mut self,
        turn: Turn,
        mut list: Box<List<C, L>>,
    ) -> Result<Proved<C, L>, ProofError> {
        let passed = self.pass(turn)?;
        if passed {
            let proved = self.position(turn.next())?;
            self.add(turn, &mut list, proved, true)?;
        }
        for cell in self.ranked(turn, &list) {
            if self.admit(turn, &mut list, cell.into()) {
                let proved = self.play(turn, cell.into())?;
                self.add(turn, &mut list, proved, !passed)?;
            }
        }
        self.end_replies(turn, list)
    }

    /// Passes for the opponent, if the prover then has a VCF.
    #[inline(never)]
    fn pass(&mut self, turn: Turn) -> Result<bool, ProofError> {
        let found =
            self.path.vcf(turn.ply, self.prover, turn.goal.moves_of(self.prover))?.is_some();
        if found {
            self.out.rule(Rule::Pass)?;
            self.fours.clone_from(&self.path.fours);
            self.path.repeat(turn.ply);
        }
        Ok(found)
    }

    #[inline(never)]
    fn ranked(&mut self, turn: Turn, list: &List<C, L>) -> Vec<u16> {
        if let Some(zone_search) = self.zone_search.as_mut().filter(|_| !list.has_cover) {
            return zone_search.ranked(&self.path[turn.ply], self.conceded, list.open);
        }
        self.moves.rank(self.geometry, &self.path[turn.ply], turn.mover, list.open);
        self.moves.push_ranked();
        std::mem::take(&mut self.moves.stack)
    }

    /// Adds `cell` to the list, unless it is covered or dominated.
    #[inline(never)]
    fn admit(&self, turn: Turn, list: &mut List<C, L>, cell: usize) -> bool {
        let needed = list.open.contains(cell)
            && !self.path[turn.ply].is_dominated(self.geometry, cell, list.listed);
        list.open.remove(cell);
        if needed {
            list.listed.insert(cell);
        }
        needed
    }

    /// Takes in what a reply proved, and lets it cover others if it may and can.
    #[inline(never)]
    fn add(
        &mut self,
        turn: Turn,
        list: &mut List<C, L>,
        mut proved: Proved<C, L>,
        may_cover: bool,
    ) -> Result<(), ProofError> {
        if let Some(zone) = proved.as_mut().filter(|_| may_cover)
            && zone.cover(self.geometry, &self.path[turn.ply], turn.mover, &mut list.open)
        {
            list.has_cover = true;
            self.out.rule(Rule::Cover)?;
        }
        join(&mut list.proved, proved);
        Ok(())
    }

    #[inline(never)]
    #[expect(
        clippy::boxed_local,
        reason = "the caller recurses, and must not hold the list itself"
    )]
    fn end_replies(
        &mut self,
        turn: Turn,
        list: Box<List<C, L>>,
    ) -> Result<Proved<C, L>, ProofError> {
        let List { key, slot, has_cover, mut proved, .. } = *list;
        proved.iter_mut().filter(|_| !has_cover).for_each(|zone| zone.need_all(self.geometry));
        let marks = [self.path[turn.ply].attackers, self.conceded];
        let zone = proved.as_deref().filter(|_| self.prover == Attacker).cloned();
        let win = zone.map(|zone| Box::new(WrittenWin { zone, marks }));
        self.kept.insert(Written { slot, key, win });
        self.out.rule(Rule::End)?;
        Ok(proved)
    }
}

/// Makes `proved` the worse of the two.
#[inline(never)]
fn join<const C: usize, const L: usize>(proved: &mut Proved<C, L>, other: Proved<C, L>) {
    match (proved.as_mut(), other) {
        (Some(zone), Some(other)) => zone.join(&other),
        _ => *proved = None,
    }
}

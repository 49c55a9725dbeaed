//! Victory by continuous fours. A *four* leaves one cell to win, whatever K is, so each reply is
//! forced, until a fork leaves two. Finding no VCF proves nothing.

use super::path::Path;
use crate::rules::Bits;
use crate::solver::meter::Stopped;
use crate::solver::side::Side;

/// How many fours one look may try. The full search finds whatever this misses.
const TRIES: u32 = 30;

pub struct Vcf<const C: usize> {
    pub first: usize,
    /// Its relevance zone, the cells where one more mark of the other side could spoil it: those
    /// that it uses, and those that would make a counter-threat, alone or with the forced blocks.
    /// Against a mark anywhere else, the same moves win in the same time.
    pub zone: Bits<C>,
}

impl<const C: usize, const L: usize> Path<'_, C, L> {
    /// A VCF for `side` of at most `moves` moves, as if it were to move. It has no win in one. If
    /// there is one, its fours are left in `self.fours`.
    #[inline]
    pub fn vcf(&mut self, ply: usize, side: Side, moves: u16) -> Result<Option<Vcf<C>>, Stopped> {
        let near = self[ply].sides[side].near;
        self.extend_vcf(ply, side, moves, &near, &mut { TRIES })
    }

    /// Tries the fours on the `fresh` lines, which the last four prepared.
    fn extend_vcf(
        &mut self,
        ply: usize,
        side: Side,
        moves: u16,
        fresh: &Bits<L>,
        tries: &mut u32,
    ) -> Result<Option<Vcf<C>>, Stopped> {
        let (us, them) = (&self[ply].sides[side], &self[ply].sides[!side]);
        if moves < 2 || us.near.is_empty() || them.threats.has_many() {
            return Ok(None);
        }
        // A forced block may have made a four. Then the VCF goes on only if our block is one too.
        let forced = !them.threats.is_empty();
        let cells = if forced { them.threats } else { self.gaps_of(ply, us.near & *fresh) };
        if let Some(fork) = self.fork(ply, side, cells) {
            self.fours.clear();
            return Ok(Some(self.begin_with(ply, side, fork)));
        }

        for first in cells {
            if moves < 3 || *tries == 0 {
                break;
            }
            let reach = self.reach(ply, side, first);
            let Some(block) = reach.into_iter().find(|&cell| cell != first) else { continue };
            let mut touched = self[ply].sides[side].live & self.geometry.through[first];
            touched -= self.geometry.through[block];
            let prepares = |line: usize| (self.geometry.lines[line] & self[ply].empty).len() == 3;
            if forced {
                touched |= *fresh;
            } else if !touched.into_iter().any(prepares) {
                continue;
            }
            *tries -= 1;
            self.play(ply, side, first)?;
            self.play(ply + 1, !side, block)?;
            if let Some(rest) = self.extend_vcf(ply + 2, side, moves - 1, &touched, tries)? {
                return Ok(Some(self.begin_with(
                    ply,
                    side,
                    Vcf { first, zone: rest.zone | reach },
                )));
            }
        }
        Ok(None)
    }

    /// A defence must spoil every fork, and one mark cannot take two of a fork's three ends.
    fn fork(&self, ply: usize, side: Side, cells: Bits<C>) -> Option<Vcf<C>> {
        let forks = cells.into_iter().filter_map(|first| {
            let reach = self.reach(ply, side, first);
            match reach.into_iter().take(4).count() {
                3 => Some(Vcf { first, zone: reach }),
                4 => Some(Vcf { first, zone: Bits::from_iter([first]) }),
                _ => None,
            }
        });
        forks.reduce(|one, other| Vcf { zone: one.zone & other.zone, ..one })
    }

    /// Notes the first four of `vcf`, and adds to its zone the cells that would answer with a four.
    #[inline]
    fn begin_with(&mut self, ply: usize, side: Side, vcf: Vcf<C>) -> Vcf<C> {
        self.fours.push(vcf.first as u16);
        Vcf { zone: vcf.zone | self.gaps_of(ply, self[ply].sides[!side].near), ..vcf }
    }

    /// `cell`, and the cells that would then win. Empty if it makes no four.
    #[inline]
    fn reach(&self, ply: usize, side: Side, cell: usize) -> Bits<C> {
        self.gaps_of(ply, self[ply].sides[side].near & self.geometry.through[cell])
    }

    #[inline]
    fn gaps_of(&self, ply: usize, lines: Bits<L>) -> Bits<C> {
        self.geometry.cells_of(lines) & self[ply].empty
    }
}

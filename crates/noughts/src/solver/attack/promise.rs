//! How promising a cell looks on an open board. This only orders the work.

use crate::rules::Bits;
use crate::solver::geometry::Geometry;
use crate::solver::node::Node;
use crate::solver::side::BySide;
use crate::solver::side::Side::{self, Attacker, Defender};

/// A line's weight, by its empty cells. Lines with more count for nothing.
const LINE_WEIGHTS: [f32; 5] = [0.0, 0.0, 1.25, 0.75, 0.25];
/// What the defender's lines through a cell count for, by the side to move.
const DEFENDER_SHARE: BySide<f32> = BySide([0.1, 0.5]);
/// How much work the replies to a move are, beside the one reply to a four: if it makes no three, a
/// closed three, or an open one.
const REPLIES: [f32; 3] = [15.0, 6.0, 2.5];
/// How far that work counts against a move's place in the ranking.
const RELUCTANCE: f32 = 0.3;

/// What the lines through one cell offer.
#[derive(Clone, Copy, Default)]
struct Offer {
    /// For each side, the weight of its lines in each direction.
    weights: [[f32; 4]; 2],
    /// How many of the attacker's lines a move here leaves two cells short.
    threes: u8,
    /// Whether it leaves one only one short.
    is_four: bool,
}

/// A move, and how promising it looks.
#[derive(Clone, Copy)]
pub struct Promise {
    pub cell: u16,
    pub score: f32,
    /// How much work the replies to it are.
    pub replies: f32,
    merit: f32,
}

pub struct Survey {
    /// Which of the four directions each line has.
    directions: Vec<u8>,
    offers: Vec<Offer>,
    ranked: Vec<Promise>,
}

impl Survey {
    pub fn new<const C: usize, const L: usize>(geometry: &Geometry<C, L>) -> Self {
        let columns = geometry.board.columns();
        let direction = |line: &Bits<C>| {
            let step = line.into_iter().take(2).reduce(|first, second| second - first);
            [columns, columns + 1, 1].into_iter().take_while(|&each| Some(each) != step).count()
                as u8
        };
        let offers = vec![Offer::default(); geometry.board.size()];
        Self {
            directions: geometry.lines.iter().map(direction).collect(),
            offers,
            ranked: Vec::new(),
        }
    }

    /// The best `most` of `cells` for `mover`, the best first.
    ///
    /// One strong line is soon blocked, and wins come where lines cross. So the directions' weights
    /// are multiplied.
    pub fn rank<const C: usize, const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        mover: Side,
        mut cells: Bits<C>,
        most: usize,
    ) -> &[Promise] {
        let marks = Bits::below(geometry.board.size()) - node.empty;
        let mut lines = geometry.lines_through(marks);
        if cells.len() < 32 {
            lines &= geometry.lines_through(cells);
        } else if mover == Attacker {
            // On a wide board most cells are far from the attack, and not worth scoring.
            let ours = geometry.lines_through(node.attackers) & node.sides[Attacker].live;
            let near = geometry.cells_of(ours) & cells;
            cells = if near.len() < 2 * most { cells } else { near };
        }
        cells.into_iter().for_each(|cell| self.offers[cell] = Offer::default());
        for side in [Attacker, Defender] {
            for line in node.sides[side].live & lines {
                let gaps = geometry.lines[line] & node.empty;
                let count = gaps.len();
                let Some(weight) = LINE_WEIGHTS.get(count) else { continue };
                for cell in gaps & cells {
                    let offer = &mut self.offers[cell];
                    offer.weights[side as usize][usize::from(self.directions[line])] += weight;
                    offer.threes += u8::from(side == Attacker && count == 3);
                    offer.is_four |= side == Attacker && count == 2;
                }
            }
        }
        let share = DEFENDER_SHARE[mover];
        self.ranked.clear();
        self.ranked.extend(cells.into_iter().map(|cell| {
            let Offer { weights, threes, is_four } = self.offers[cell];
            let [attack, defence] =
                weights.map(|each| each.map(|it| 1.0 + it).iter().product::<f32>());
            let forcing = is_four || mover == Defender;
            let replies = if forcing { 1.0 } else { REPLIES[usize::from(threes).min(2)] };
            let score = attack * (1.0 + share * (defence - 1.0));
            Promise {
                cell: cell as u16,
                score,
                replies,
                merit: score / (1.0 + RELUCTANCE * (replies - 1.0)),
            }
        }));
        let order = |a: &Promise, b: &Promise| {
            let place = |each: &Promise| (geometry.remoteness[usize::from(each.cell)], each.cell);
            b.merit.total_cmp(&a.merit).then_with(|| place(a).cmp(&place(b)))
        };
        if self.ranked.len() > most {
            self.ranked.select_nth_unstable_by(most, order);
            self.ranked.truncate(most);
        }
        self.ranked.sort_unstable_by(order);
        &self.ranked
    }
}

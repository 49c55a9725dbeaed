//! What a mark in each empty cell would make, kept up to date as moves come and go.
//!
//! The names are gomoku's, but they count from K: a four lacks one mark, a three lacks two.

use crate::rules::{Board, Cell, DIRECTIONS, Position};

/// The largest K for which every neighbourhood of a cell fits a table.
pub(super) const LARGEST_K: usize = 6;

/// What a mark makes along one direction. An open shape is one move from the next open shape, and
/// an open four has two ways to win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Nothing,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

/// What a mark makes along all four directions together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Force {
    Quiet,
    Three,
    DoubleThree,
    Four,
    FourThree,
    Fork,
    Win,
}

const SHAPES: [Shape; 8] = {
    use Shape::*;
    [Nothing, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five]
};
/// What each shape adds to its cell's worth, in the order of [`SHAPES`].
const WORTH: [i32; 8] = [0, 2, 10, 12, 40, 44, 100, 100];

/// The force and worth of four shapes, three bits each.
fn combine(code: usize) -> (Force, i16) {
    let mut shapes = [0, 3, 6, 9].map(|shift| SHAPES[code >> shift & 7]);
    shapes.sort_unstable();
    let force = match (shapes[3], shapes[2]) {
        (Shape::Five, _) => Force::Win,
        (Shape::OpenFour, _) | (Shape::Four, Shape::Four) => Force::Fork,
        (Shape::Four, Shape::OpenThree) => Force::FourThree,
        (Shape::Four, _) => Force::Four,
        (Shape::OpenThree, Shape::OpenThree) => Force::DoubleThree,
        (Shape::OpenThree, _) => Force::Three,
        _ => Force::Quiet,
    };
    // Shapes that cross in one cell are worth more together than apart.
    let [d, c, b, a] = shapes.map(|shape| WORTH[shape as usize]);
    (force, (a + b + c + d + (a * (b + c + d) + b * (c + d)) / 12).min(600) as i16)
}

/// The shape of each neighbourhood, worked out when it is first met.
struct Catalogue {
    k: usize,
    /// A shape's number plus one, by [`Spot::around`].
    known: Vec<u8>,
}

impl Catalogue {
    /// `around` has a bit for each of the 2(K - 1) neighbours that is ours, and above those a bit
    /// for each that is theirs or off the board.
    #[inline]
    fn shape(&mut self, around: usize) -> usize {
        if self.known[around] == 0 {
            self.known[around] = self.work_out(around) as u8 + 1;
        }
        usize::from(self.known[around] - 1)
    }

    #[cold]
    fn work_out(&mut self, around: usize) -> Shape {
        let (reach, width) = (self.k - 1, 2 * (self.k - 1));
        let (ours, closed) = (around & ((1 << width) - 1), around >> width);
        let windows = (0..self.k).map(|start| ((1 << reach) - 1) << start);
        let gaps = windows.filter(|window| window & closed == 0).map(|window| window & !ours);
        let (fewest, useful) = gaps
            .fold((u32::MAX, 0), |(fewest, all), gaps| (fewest.min(gaps.count_ones()), all | gaps));
        if fewest == 0 || fewest > 3 {
            return if fewest == 0 { Shape::Five } else { Shape::Nothing };
        }
        let steps = (0..width).filter(|bit| useful >> bit & 1 == 1);
        let next: Vec<Shape> = steps.map(|bit| SHAPES[self.shape(around | 1 << bit)]).collect();
        match next.iter().max() {
            Some(Shape::Five) if next.iter().filter(|&&s| s == Shape::Five).count() > 1 => {
                Shape::OpenFour
            }
            Some(Shape::Five) => Shape::Four,
            Some(Shape::OpenFour) => Shape::OpenThree,
            Some(Shape::Four) => Shape::Three,
            Some(Shape::OpenThree) => Shape::OpenTwo,
            _ => Shape::Two,
        }
    }
}

#[derive(Clone, Copy)]
struct Spot {
    /// For each side and direction, the neighbours as [`Catalogue::shape`] takes them.
    around: [[u32; 4]; 2],
    /// For each side, the four shapes.
    code: [u16; 2],
    empty: bool,
}

/// A cell within K - 1 steps of another, and that other's bit in its neighbourhood.
#[derive(Clone, Copy)]
struct Neighbour {
    cell: u16,
    direction: u8,
    bit: u8,
}

/// A position with its shapes. Side 0 is the one that was to move at the start.
pub(super) struct Shapes {
    catalogue: Catalogue,
    combined: Vec<(Force, i16)>,
    neighbours: Vec<Vec<Neighbour>>,
    spots: Vec<Spot>,
    /// For each side, the worth of all empty cells.
    pub worth: [i32; 2],
    /// For each side, how many empty cells have each force.
    forces: [[i16; 8]; 2],
}

impl Shapes {
    /// K is from 2 to [`LARGEST_K`].
    pub fn new(position: &Position) -> Self {
        let board = position.board();
        let width = 2 * (board.k() - 1);
        let neighbours: Vec<_> = board.cells().map(|cell| neighbours(board, cell)).collect();
        let walls = [[((1 << width) - 1) << width; 4]; 2];
        let mut shapes = Self {
            catalogue: Catalogue { k: board.k(), known: vec![0; 1 << (2 * width)] },
            combined: (0..1 << 12).map(combine).collect(),
            spots: vec![Spot { around: walls, code: [0; 2], empty: true }; board.size()],
            neighbours,
            worth: [0; 2],
            forces: [[0; 8]; 2],
        };
        for near in shapes.neighbours.iter().flatten() {
            for around in &mut shapes.spots[usize::from(near.cell)].around {
                around[usize::from(near.direction)] ^= 1 << width << near.bit;
            }
        }
        (0..board.size()).for_each(|cell| shapes.enter(cell));
        for cell in board.cells() {
            if let Some(mark) = position.mark_at(cell) {
                shapes.toggle(cell.index(), usize::from(mark != position.turn()));
            }
        }
        shapes
    }

    /// Puts a mark of `side` in an empty cell, or takes it out again.
    pub fn toggle(&mut self, cell: usize, side: usize) {
        self.spots[cell].empty ^= true;
        if self.spots[cell].empty {
            self.enter(cell);
        } else {
            (0..2).for_each(|side| self.count(side, self.spots[cell].code[side], -1));
        }
        let width = 2 * (self.catalogue.k - 1);
        for index in 0..self.neighbours[cell].len() {
            let near = self.neighbours[cell][index];
            let (at, direction) = (usize::from(near.cell), usize::from(near.direction & 3));
            let spot = &mut self.spots[at];
            spot.around[side][direction] ^= 1 << near.bit;
            spot.around[1 - side][direction] ^= 1 << width << near.bit;
            if !spot.empty {
                continue;
            }
            for side in 0..2 {
                let spot = &mut self.spots[at];
                let shape = self.catalogue.shape(spot.around[side][direction] as usize) as u16;
                let old = spot.code[side];
                let new = old & !(7 << (3 * direction)) | shape << (3 * direction);
                spot.code[side] = new;
                self.count(side, old, -1);
                self.count(side, new, 1);
            }
        }
    }

    /// Works out the shapes of a cell that has become empty.
    fn enter(&mut self, cell: usize) {
        for side in 0..2 {
            let around = self.spots[cell].around[side].into_iter().rev();
            let code =
                around.fold(0, |code, each| code << 3 | self.catalogue.shape(each as usize) as u16);
            self.spots[cell].code[side] = code;
            self.count(side, code, 1);
        }
    }

    #[inline]
    fn count(&mut self, side: usize, code: u16, sign: i16) {
        let (force, worth) = self.combined[usize::from(code)];
        self.worth[side] += i32::from(sign * worth);
        self.forces[side][force as usize] += sign;
    }

    /// How many empty cells have this force for `side`.
    #[inline]
    pub fn cells_with(&self, side: usize, force: Force) -> i16 {
        self.forces[side][force as usize]
    }

    /// Each empty cell, with its force and worth for each side.
    #[inline]
    pub fn empty_cells(&self) -> impl Iterator<Item = (usize, [(Force, i16); 2])> {
        let empty = self.spots.iter().enumerate().filter(|(_, spot)| spot.empty);
        empty.map(|(cell, spot)| (cell, spot.code.map(|code| self.combined[usize::from(code)])))
    }

    /// The empty cells in line with `cell` where `side` would have at least `force`.
    #[inline]
    pub fn in_line_with(
        &self,
        cell: usize,
        side: usize,
        force: Force,
    ) -> impl Iterator<Item = usize> {
        self.neighbours[cell].iter().map(|near| usize::from(near.cell)).filter(move |&at| {
            self.spots[at].empty && self.combined[usize::from(self.spots[at].code[side])].0 >= force
        })
    }
}

fn neighbours(board: Board, cell: Cell) -> Vec<Neighbour> {
    let reach = board.k() - 1;
    let mut all = Vec::new();
    for (direction, (right, down)) in (0..).zip(DIRECTIONS) {
        // Seen from a cell ahead, this one is behind: the low bits, with the nearest highest.
        let ahead = board.ray(cell, (right, down)).zip((0..reach).rev());
        let behind = board.ray(cell, (-right, -down)).zip(reach..2 * reach);
        all.extend(ahead.chain(behind).map(|(near, bit)| Neighbour {
            cell: near.index() as u16,
            direction,
            bit: bit as u8,
        }));
    }
    all
}

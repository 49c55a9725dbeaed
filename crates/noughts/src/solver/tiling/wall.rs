//! Ways to cut a board into tiles, and the small game that falls to each tile.

use crate::dice::Dice;
use crate::rules::{Bits, Board, Cell, Position};

/// Tiles that are laid like bricks, in courses. A tile has at most 64 cells.
#[derive(Clone, Copy)]
pub struct Wall {
    width: usize,
    height: usize,
    /// How far each row of a tile is shifted from the one above, in even courses and in odd ones.
    /// It is counted from -1.
    slants: [usize; 2],
    /// How far each course is shifted from the one above.
    stagger: usize,
    /// Where the top left cell of the board lies in its tile.
    corner: (usize, usize),
    /// Whether the courses are columns.
    is_upright: bool,
}

/// A Maker-Breaker game of its own.
#[derive(Clone, Default)]
pub struct Tile {
    /// In rising order.
    pub cells: Vec<usize>,
    /// What the attacker must not fill, as places in `cells`.
    pub sets: Vec<Bits<1>>,
}

impl Wall {
    /// Half of the walls have a joint in the middle of the board.
    pub fn random(board: Board, dice: &mut Dice) -> Self {
        let (width, height) = (3 + dice.below(6), 3 + dice.below(6));
        let slants = [[1, 1], [1, 1], [1, 1], [0, 0], [2, 2], [0, 2]][dice.below(6)];
        let (stagger, is_upright) = (dice.below(2) * dice.below(width), dice.below(2) == 1);
        let mut sides = [board.columns(), board.rows()];
        sides.rotate_left(is_upright.into());
        let mut middle = |side: usize, tile: usize| tile - (side + dice.below(2)) / 2 % tile;
        let central = (middle(sides[0], width), middle(sides[1], height));
        let corner = [central, (dice.below(width), dice.below(height))][dice.below(2)];
        Self { width, height, slants, stagger, corner, is_upright }
    }

    /// The course and the tile in it that hold `cell`.
    fn place(self, board: Board, cell: Cell) -> (usize, usize) {
        let (x, y) = board.coordinates(cell);
        let (x, y) = if self.is_upright { (y, x) } else { (x, y) };
        let (course, row) = ((y + self.corner.1) / self.height, (y + self.corner.1) % self.height);
        let start = self.corner.0 + self.stagger * course + self.width * self.height;
        (course, (start + x + self.slants[course % 2] * row - row) / self.width)
    }

    /// Gives each of `lines`, which are lists of gaps, to the tile that holds most of it. A line
    /// that holds a whole set of some tile needs no set of its own. `None` if a line gets one gap.
    pub fn tiles(self, position: &Position, lines: &[Vec<usize>]) -> Option<Vec<Tile>> {
        let (mut places, mut tiles) = (Vec::new(), Vec::<Tile>::new());
        let mut homes = vec![(0, 0); position.board().size()];
        for cell in position.empty_cells() {
            let place = self.place(position.board(), cell);
            let tile = places.iter().rposition(|&each| each == place).unwrap_or(places.len());
            if tile == places.len() {
                places.push(place);
                tiles.push(Tile::default());
            }
            homes[cell.index()] = (tile, tiles[tile].cells.len());
            tiles[tile].cells.push(cell.index());
        }
        let mut cut_lines = Vec::with_capacity(lines.len());
        for gaps in lines {
            let pieces = gaps.chunk_by(|&a, &b| homes[a].0 == homes[b].0);
            let longest = pieces.clone().map(<[_]>::len).max().filter(|&longest| longest > 1)?;
            let choices = pieces.clone().filter(|piece| piece.len() == longest).count();
            cut_lines.push((longest, choices, pieces));
        }
        // The lines with least choice go first.
        cut_lines.sort_by_key(|&(longest, choices, _)| (longest, choices));
        for (longest, _, pieces) in cut_lines {
            let pieces = pieces.map(|cells| {
                (homes[cells[0]].0, Bits::from_iter(cells.iter().map(|&cell| homes[cell].1)))
            });
            let is_served = |(tile, piece): (usize, Bits<1>)| {
                tiles[tile].sets.iter().any(|&set| (set - piece).is_empty())
            };
            if !pieces.clone().any(is_served) {
                let choices = pieces.filter(|(_, piece)| piece.len() == longest);
                let (tile, piece) = choices.min_by_key(|&(tile, _)| tiles[tile].potential())?;
                tiles[tile].sets.push(piece);
            }
        }
        tiles.retain(|tile| !tile.sets.is_empty());
        Some(tiles)
    }
}

fn weight(set: Bits<1>) -> u64 {
    (1 << 12) >> set.len().min(12)
}

impl Tile {
    fn potential(&self) -> u64 {
        self.sets.iter().copied().map(weight).sum()
    }

    /// A guess at how hard it is to hold: the products of the weights of sets that cross.
    pub fn hardness(&self) -> u64 {
        let mut weights = [0; 64];
        let mut hardness = 0;
        for &set in &self.sets {
            for cell in set {
                hardness += weights[cell] * weight(set);
                weights[cell] += weight(set);
            }
        }
        hardness
    }
}

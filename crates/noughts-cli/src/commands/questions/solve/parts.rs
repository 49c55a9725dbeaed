//! The proofs of a position's branches, and how they join into one. `docs/proofs.md` has the format.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use noughts::{Board, Cell, Position, Value};
use noughts_verify::{Error, Value as Claimed, verify};

use crate::console::{bad_input, printable};

const END: u8 = 0;
const KEEP: u8 = 3;
const SEEN: u8 = 4;
const FIRST_CELL: usize = 16;

/// The position after one move. It stands for the move's mirror images too.
pub struct Branch {
    pub cell: Cell,
    pub name: String,
    pub position: Position,
    /// Each mirror image, with the number of the symmetry that takes it to `cell`.
    mirrors: Vec<(Cell, u8)>,
}

impl Branch {
    /// The most central first, since those are the likeliest to win. There are none if a move ends
    /// the game, which needs no search.
    pub fn all(position: &Position) -> Result<Vec<Self>> {
        let board = position.board();
        let count = if board.columns() == board.rows() { 8 } else { 4 };
        let keeps = |&symmetry: &u8| {
            board
                .cells()
                .all(|at| position.mark_at(at) == position.mark_at(image(board, symmetry, at)))
        };
        let symmetries: Vec<u8> = (0..count).filter(keeps).collect();
        let mut cells: Vec<Cell> = position.empty_cells().collect();
        cells.sort_by_key(|&cell| {
            let (column, row) = board.coordinates(cell);
            (2 * column + 1).abs_diff(board.columns()).pow(2)
                + (2 * row + 1).abs_diff(board.rows()).pow(2)
        });
        let mut branches: Vec<Self> = Vec::new();
        for cell in cells {
            let mirrored = branches.iter_mut().find_map(|branch| {
                let symmetry =
                    symmetries.iter().find(|&&each| image(board, each, cell) == branch.cell)?;
                Some((branch, *symmetry))
            });
            if let Some((branch, symmetry)) = mirrored {
                branch.mirrors.push((cell, symmetry));
                continue;
            }
            let (name, position) =
                (board.cell_name(cell), position.with_move(cell).map_err(bad_input)?);
            if position.outcome().is_some() {
                return Ok(Vec::new());
            }
            branches.push(Self { cell, name, position, mirrors: Vec::new() });
        }
        if branches.is_empty() { Err(bad_input("the game is over")) } else { Ok(branches) }
    }

    pub fn path(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.proof", self.name))
    }
}

/// Where `cell` goes under the symmetry with this number.
fn image(board: Board, symmetry: u8, cell: Cell) -> Cell {
    let (column, row) = board.coordinates(cell);
    let column = if symmetry & 1 == 0 { column } else { board.columns() - 1 - column };
    let row = if symmetry & 2 == 0 { row } else { board.rows() - 1 - row };
    let (column, row) = if symmetry & 4 == 0 { (column, row) } else { (row, column) };
    board.cell_at(column, row).expect("a symmetry keeps to the board")
}

/// A file that holds a valid proof with one strategy.
pub struct Part {
    pub path: PathBuf,
    pub value: Claimed,
}

impl Part {
    /// Checks the proof of `position` at `path`. `None` if there is no such file.
    pub fn read(path: &Path, position: &Position) -> Result<Option<Self>> {
        let refuse =
            |cause: &str| bad_input(format!("{}: {cause}", printable(&path.to_string_lossy())));
        let claim = match File::open(path).map_err(Error::Io).and_then(verify) {
            Ok(claim) => claim,
            Err(Error::Io(error)) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => {
                return Err(refuse(&format!("{error}. Remove it to prove that branch again")));
            }
        };
        let noughts_verify::Claim { columns, rows, k, cells, turn, value, .. } = claim;
        if format!("{columns} {rows} {k} {cells} {turn}") != subject(position) {
            Err(refuse("it is a proof of another position. Give each game a folder of its own"))
        } else if value == Claimed::Draw {
            Err(refuse("it proves a draw, but a branch must be proved with --no-loss"))
        } else {
            Ok(Some(Self { path: path.into(), value }))
        }
    }

    fn copy_strategy(&self, out: &mut impl Write) -> io::Result<()> {
        let mut file = BufReader::new(File::open(&self.path)?);
        file.skip_until(b'\n')?;
        file.skip_until(b'\n')?;
        io::copy(&mut file, out).map(drop)
    }
}

/// A proof's second line, but for the value.
fn subject(position: &Position) -> String {
    let board = position.board();
    let symbol = |cell| position.mark_at(cell).map_or("-".into(), |mark| mark.to_string());
    let cells: String = board.cells().map(symbol).collect();
    format!("{} {} {} {cells} {}", board.columns(), board.rows(), board.k(), position.turn())
}

/// Writes the position's `own` strategy, if it has one. Then it writes the one that the `moves`
/// make: the winning move, or else an answer to every move.
pub fn join(
    position: &Position,
    value: Value,
    own: Option<&Part>,
    moves: &[(&Branch, Part)],
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "noughts proof 1\n{} {value}\n", subject(position))?;
    own.into_iter().try_for_each(|part| part.copy_strategy(out))?;
    for (branch, part) in moves {
        write_cell(out, branch.cell)?;
        out.write_all(&[KEEP, 0])?;
        part.copy_strategy(out)?;
        for &(mirror, symmetry) in branch.mirrors.iter().filter(|_| value != Value::Win) {
            write_cell(out, mirror)?;
            out.write_all(&[SEEN, 0, symmetry])?;
        }
    }
    if value != Value::Win && !moves.is_empty() {
        out.write_all(&[END])?;
    }
    out.flush()
}

fn write_cell(out: &mut impl Write, cell: Cell) -> io::Result<()> {
    match FIRST_CELL + cell.index() {
        number @ ..128 => out.write_all(&[number as u8]),
        number => out.write_all(&[number as u8 | 128, (number >> 7) as u8]),
    }
}

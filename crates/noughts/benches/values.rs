//! The grids of `docs/values.md`: the value of every empty board up to 15×15, each with a checked proof.
//!
//! The arguments are the seconds for each board, and then any files with long proofs to take in.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek};
use std::time::{Duration, Instant};

use noughts::{Board, Limits, Position, Solver, Value};

const SIDE: usize = 15;
/// Past this K, every board is a draw if the largest is one here.
const LONGEST: usize = 8;

#[derive(Default)]
struct Table {
    values: HashMap<Board, Value>,
    /// The boards on which the second player draws by blocking alone.
    blocked: Vec<Board>,
}

impl Table {
    /// Checks the proof of an empty board, and notes what it shows.
    fn add(&mut self, proof: impl Read + Seek) {
        let mut proof = BufReader::new(proof);
        let claim = noughts_verify::verify(&mut proof).expect("the proof holds");
        assert!(!claim.cells.contains(['x', 'o']), "the board is empty");
        let sides = [claim.columns.max(claim.rows), claim.columns.min(claim.rows)];
        let board = Board::new(sides[0], sides[1], claim.k).unwrap();
        let value = match claim.value {
            noughts_verify::Value::Win => Value::Win,
            noughts_verify::Value::Draw => Value::Draw,
            other => panic!("{board} is claimed to be {other:?}"),
        };
        self.values.insert(board, value);
        // After the header come STEAL, and then PAIRS or POTENTIAL if the defender only blocks.
        proof.rewind().unwrap();
        (0..2).for_each(|_| _ = proof.skip_until(b'\n').unwrap());
        if let [7, 5 | 6] = proof.bytes().take(2).map(Result::unwrap).collect::<Vec<u8>>()[..] {
            self.blocked.push(board);
        }
    }

    /// Blocking alone also draws on a board that fits inside, and with a longer K.
    fn value(&self, board: Board) -> Value {
        let carries = |from: &Board| {
            board.columns() <= from.columns()
                && board.rows() <= from.rows()
                && board.k() >= from.k()
        };
        let carried = self.blocked.iter().any(carries).then_some(Value::Draw);
        self.values.get(&board).copied().or(carried).unwrap_or(Value::Unknown)
    }
}

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|word| word != "--bench");
    let seconds = arguments.next().map_or(4.0, |word| word.parse().expect("a number of seconds"));
    let limits = Limits::new().time(Duration::from_secs_f64(seconds));
    let (mut table, started) = (Table::default(), Instant::now());
    arguments.for_each(|path| table.add(File::open(path).expect("the file can be read")));
    for k in 1..=LONGEST {
        let board = |columns, rows| Board::new(columns, rows, k).unwrap();
        // The largest come first, so that their draws carry.
        for (columns, rows) in (1..=SIDE).rev().flat_map(|c| (1..=c).rev().map(move |r| (c, r))) {
            let (position, mut solver) = (Position::new(board(columns, rows)), Solver::new());
            if table.value(position.board()) == Value::Unknown
                && solver.solve(&position, &limits).unwrap().value() != Value::Unknown
            {
                let mut proof = Vec::new();
                solver.write_proof(&position, &Limits::new(), &mut proof).unwrap();
                table.add(std::io::Cursor::new(proof));
            }
        }
        println!("\nK = {k}\n  {}", String::from_iter((1..=SIDE).map(|it| format!("{it:3}"))));
        for rows in 1..=SIDE {
            let sign = |columns| match table.value(board(columns, rows)) {
                _ if columns < rows => "   ",
                Value::Win => "  W",
                Value::Draw => "  .",
                _ => "  ?",
            };
            println!("{rows:2}{}", String::from_iter((1..=SIDE).map(sign)));
        }
    }
    println!(
        "\n{} proofs were checked, in {:.0?} all told.",
        table.values.len(),
        started.elapsed()
    );
}

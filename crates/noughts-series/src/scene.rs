//! The board's cells, ready to draw.

use noughts::{Cell, Game, Position};

use crate::attempt::extended;
use crate::cells::has_keypad;
use crate::values::Values;
use crate::view::{CellView, Symbol};

/// What is on the board, in any mode. Cells are given by index.
pub(crate) struct Scene {
    pub game: Game,
    /// Best play after the game, which is drawn with its moves numbered.
    pub line: Vec<usize>,
    pub advised: Vec<usize>,
    /// The move that led to the game's start, if that is known.
    pub opener: Option<usize>,
    /// Whether the game's last move is a wrong one.
    pub blames: bool,
    /// The position in which a move can be played or tried now.
    pub open: Option<Position>,
}

impl Scene {
    /// The game alone.
    pub fn of(game: Game) -> Self {
        Self {
            game,
            line: Vec::new(),
            advised: Vec::new(),
            opener: None,
            blames: false,
            open: None,
        }
    }

    pub fn cells(&self, values: Option<&Values>, numbers: bool) -> Vec<CellView> {
        let shown = extended(&self.game, &self.line);
        let (position, board) = (shown.position(), shown.start().board());
        let (played, line) = shown.moves().split_at(self.game.moves().len());
        let last = played.last().map(|cell| cell.index()).or(self.opener);
        let winning: Vec<Cell> = position.winning_line().collect();
        let values = values.filter(|_| line.is_empty());
        let view = |cell: Cell| {
            let (mark, index) = (position.mark_at(cell), cell.index());
            let place =
                |cells: &[Cell]| cells.iter().position(|&each| each == cell).map(|at| at + 1);
            let values = values.filter(|_| mark.is_none());
            let mut view = CellView {
                name: board.cell_name(cell),
                mark: mark.map_or(Symbol::Empty, Symbol::from),
                label: String::new(),
                key: has_keypad(board).then_some(index + 1),
                playable: self.open.as_ref().is_some_and(|open| open.mark_at(cell).is_none()),
                last: last == Some(index),
                winning: winning.contains(&cell),
                advised: self.advised.contains(&index),
                blamed: self.blames && last == Some(index),
                number: place(played),
                order: place(line),
                badge: values.and_then(|values| values.badge(index)),
                estimate: values.and_then(|values| values.rank(index)),
            };
            view.label = label(&view, numbers);
            view
        };
        board.cells().map(view).collect()
    }
}

fn label(cell: &CellView, numbers: bool) -> String {
    let mark = if cell.mark == Symbol::Empty { "empty".into() } else { cell.mark.to_string() };
    let mut parts = vec![cell.name.clone(), mark];
    parts.extend(cell.number.filter(|_| numbers).map(|number| format!("move {number}")));
    parts.extend(cell.badge.iter().map(|badge| format!("{}, {}", badge.short, badge.spoken)));
    parts.extend(cell.estimate.map(|rank| format!("choice {rank} by estimate, not proved")));
    parts.extend(cell.order.map(|order| format!("best play {order}")));
    let flags = [
        (cell.last, "last move"),
        (cell.blamed, "wrong move"),
        (cell.winning, "winning line"),
        (cell.advised, "suggested"),
    ];
    parts.extend(flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1.into()));
    parts.join(", ")
}

//! The board's cells, ready to draw.

use noughts::{Board, Cell, Game, Position};
use smart_default::SmartDefault;

use crate::attempt::{Attempt, extended};
use crate::cells::has_keypad;
use crate::entry::empty;
use crate::values::Values;
use crate::view::CellView;

/// What is on the board, in any mode.
#[derive(SmartDefault)]
pub(crate) struct Scene {
    #[default(empty(Board::CLASSIC))]
    pub game: Game,
    /// Best play after the game, which is drawn with its moves numbered.
    pub line: Vec<Cell>,
    pub advised: Vec<Cell>,
    /// The move that led to the game's start, if that is known.
    pub opener: Option<Cell>,
    /// Whether the game's last move is a wrong one.
    pub blames: bool,
    /// The position in which a move can be played or tried now.
    pub open: Option<Position>,
}

impl Scene {
    pub fn of(game: Game) -> Self {
        Self { game, ..Self::default() }
    }

    /// The game with a cell tried in it. A wrong one is blamed, and if `punished` refuted too.
    pub fn trying(game: &Game, attempt: &Attempt, punished: bool) -> Self {
        let refutation = attempt.refutation();
        let line = refutation.filter(|_| punished).map_or(Vec::new(), |ruling| ruling.line.clone());
        Self { blames: refutation.is_some(), line, ..Self::of(extended(game, &[attempt.cell])) }
    }

    pub fn cells(&self, values: Option<&Values>, numbers: bool) -> Vec<CellView> {
        let shown = extended(&self.game, &self.line);
        let (position, board) = (shown.position(), shown.start().board());
        let (played, line) = shown.moves().split_at(self.game.moves().len());
        let last = played.last().copied().or(self.opener);
        let winning: Vec<Cell> = position.winning_line().collect();
        let values = values.filter(|_| line.is_empty());
        let view = |cell: Cell| {
            let mark = position.mark_at(cell);
            let place =
                |cells: &[Cell]| cells.iter().position(|&each| each == cell).map(|at| at + 1);
            let values = values.filter(|_| mark.is_none());
            let mut view = CellView {
                name: board.cell_name(cell),
                mark,
                label: String::new(),
                key: has_keypad(board).then_some(cell.index() + 1),
                playable: self.open.as_ref().is_some_and(|open| open.mark_at(cell).is_none()),
                last: last == Some(cell),
                winning: winning.contains(&cell),
                advised: self.advised.contains(&cell),
                blamed: self.blames && last == Some(cell),
                number: place(played),
                order: place(line),
                badge: values.and_then(|values| values.badge(cell)),
                estimate: values.and_then(|values| place(&values.promising)),
            };
            view.label = label(&view, numbers);
            view
        };
        board.cells().map(view).collect()
    }
}

fn label(cell: &CellView, numbers: bool) -> String {
    let mark = cell.mark.map_or("empty".into(), |mark| mark.to_string());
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

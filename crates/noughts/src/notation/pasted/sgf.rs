//! Records in the Smart Game Format.

use itertools::iproduct;
use sgf_parse::{GameTree, SgfNode, SgfProp, go};

use super::moves::{are_run_together, place, take_turn};
use super::{Cause, Note, OnBoard, OtherRule, Reading};
use crate::notation::word::Word;
use crate::rules::{Board, Cell, Game, Mark, Position};

/// The SGF crate frees a tree by recursion, so this bounds the stack that it takes.
const MAX_NODES: usize = 4096;

pub(super) fn read(text: &str, on: OnBoard) -> Result<Reading, Cause> {
    if text.matches([';', '(']).count() > MAX_NODES {
        return Err(Cause::SgfSize);
    }
    let (properties, has_variations) =
        match &sgf_parse::parse(text).map_err(|_| Cause::SgfSyntax)?[..] {
            [GameTree::GoGame(root)] => main_line(root),
            [GameTree::Unknown(root)] => main_line(root),
            [] => return Err(Cause::SgfSyntax),
            _ => return Err(Cause::Several),
        };
    Ok(game(&properties, on)?.noting(has_variations.then_some(Note::MainLine)))
}

/// Each property along the first variation as its name and one value, and whether there are others.
fn main_line<P: SgfProp>(root: &SgfNode<P>) -> (Vec<(String, String)>, bool) {
    let mut properties = Vec::new();
    for property in root.main_variation().flat_map(SgfNode::properties) {
        let written = property.to_string();
        let values = written.split('[').skip(1).map(|value| value.trim_end_matches(']').trim());
        properties.extend(values.map(|value| (property.identifier(), value.to_owned())));
    }
    (properties, root.main_variation().any(|node| node.children().count() > 1))
}

fn game(properties: &[(String, String)], on: OnBoard) -> Result<Reading, Cause> {
    let value = |wanted: &str| {
        properties.iter().find(|(name, _)| name == wanted).map(|(_, value)| &**value)
    };
    let misfit = |name: &str, value: &str| Cause::SgfProperty(written(name, value));
    // 4 is gomoku. Editors that were made for Go write 1 whatever is played.
    if let Some(game) = value("GM").filter(|game| !["1", "4"].contains(game)) {
        return Err(misfit("GM", game));
    }
    let is_go = value("GM") == Some("1");
    let size = value("SZ").unwrap_or(if is_go { "19" } else { "15" });
    let (columns, rows) = size.split_once(':').unwrap_or((size, size));
    let (Ok(columns), Ok(rows)) = (columns.parse(), rows.parse()) else {
        return Err(misfit("SZ", size));
    };
    let board = on.of_record(columns, rows)?;
    let is_move = |name: &str| name == "B" || name == "W";
    let is_pass = |value: &str| {
        ["", "pass", "resign"].contains(&value) || value == "tt" && cell(board, value).is_none()
    };
    let last_stone = properties.iter().rposition(|(name, value)| is_move(name) && !is_pass(value));
    let side = |letter: &str| if letter.ends_with('B') { Mark::X } else { Mark::O };

    let mut cells = vec![None; board.size()];
    let mut reading = Reading::of_moves(board, value("RU").and_then(OtherRule::declared));
    for (index, (name, value)) in properties.iter().enumerate() {
        match &**name {
            "B" | "W" if Some(index) > last_stone => reading = reading.noting(Note::FinalPass),
            "B" | "W" => {
                take_turn(&mut reading.game, side(name))?;
                place(&mut reading, Some(cell(board, value).ok_or_else(|| misfit(name, value))?))?;
            }
            "AB" | "AW" | "AE" => {
                let points = rectangle(board, value).filter(|_| reading.game.moves().is_empty());
                for cell in points.ok_or_else(|| misfit(name, value))? {
                    cells[cell.index()] = (name != "AE").then(|| side(name));
                }
                let start = Position::from_cells(board, cells.iter().copied());
                reading.game = start.map_or(reading.game, Game::new);
            }
            _ if may_hold_stones(board, name, value) => {
                return Err(Cause::SgfStones(written(name, value)));
            }
            _ => {}
        }
    }
    if let Some(player) = value("PL").filter(|_| reading.game.moves().is_empty()) {
        take_turn(&mut reading.game, side(player))?;
    }
    Ok(reading.noting(Note::sides("black", "white")).noting(is_go.then_some(Note::MarkedAsGo)))
}

fn written(name: &str, value: &str) -> String {
    format!("{}[{}]", Word::whole(name).excerpt(), Word::whole(value).excerpt())
}

fn cell(board: Board, point: &str) -> Option<Cell> {
    let [column @ b'a'..=b'z', row @ b'a'..=b'z'] = *point.as_bytes() else { return None };
    board.cell_at((column - b'a').into(), (row - b'a').into())
}

/// One point, or all those between two corners, as in `aa:cb`.
fn rectangle(board: Board, value: &str) -> Option<impl Iterator<Item = Cell>> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (left, top) = board.coordinates(cell(board, first)?);
    let (right, bottom) = board.coordinates(cell(board, last)?);
    let span = |a: usize, b: usize| a.min(b)..=a.max(b);
    let points = iproduct!(span(left, right), span(top, bottom));
    Some(points.filter_map(move |(column, row)| board.cell_at(column, row)))
}

/// Whether a property is no standard one, and lists points. `L` and `M` are older SGF's markup.
fn may_hold_stones(board: Board, name: &str, value: &str) -> bool {
    let is_point = |pair: &[u8]| str::from_utf8(pair).is_ok_and(|pair| cell(board, pair).is_some());
    let are_points = |word: &str| word.as_bytes().chunks(2).all(is_point) || are_run_together(word);
    let mut words =
        value.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 1).peekable();
    matches!(go::Prop::new(name.into(), Vec::new()), go::Prop::Unknown(..))
        && !["L", "M"].contains(&name)
        && words.peek().is_some()
        && words.all(are_points)
}

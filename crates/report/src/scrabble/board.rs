//! A board as the cells of a drawing, with a margin for the names of its rows and columns.

use wordwright_scrabble::{Board, BoardTile, Layout, Play, Rules, Square};

/// The side of a square, in the drawing's units.
pub(super) const SIDE: usize = 20;

pub(super) struct Cell {
    pub(super) x: usize,
    pub(super) y: usize,
    pub(super) class: String,
    pub(super) label: String,
}

impl Cell {
    fn on(square: Square, class: String, label: String) -> Cell {
        Cell { x: (square.column() + 1) * SIDE, y: (square.row() + 1) * SIDE, class, label }
    }
}

/// The empty squares and the margin.
pub(super) fn squares(layout: &Layout) -> Vec<Cell> {
    let square = |square| {
        let premium = layout.premium(square);
        let (class, label) =
            match (layout.bonus_at(square), premium.word_factor(), premium.letter_factor()) {
                (0, 1, 1) => ("plain".to_owned(), String::new()),
                (0, 1, factor) => (format!("l{factor}"), format!("{factor}L")),
                (0, factor, _) => (format!("w{factor}"), format!("{factor}W")),
                (points, ..) => ("bonus".to_owned(), format!("+{points}")),
            };
        Cell::on(square, format!("square {class}"), label)
    };
    let margin = (1..=layout.size()).flat_map(|line| {
        let name = |x, y, label| Cell { x, y, class: "label".to_owned(), label };
        let column = Square::new(0, line - 1).column_name().to_string();
        [name(line * SIDE, 0, column), name(0, line * SIDE, line.to_string())]
    });
    Square::all(layout.size()).map(square).chain(margin).collect()
}

/// The tiles of `board`, then those of the play that was made, then those of a better one.
pub(super) fn tiles(
    board: &Board,
    made: Option<Play>,
    better: Option<Play>,
    rules: &Rules,
) -> Vec<Cell> {
    let cell = |(square, tile): (Square, BoardTile), class: &str| {
        let blank = if tile.is_blank() { " blank" } else { "" };
        Cell::on(square, format!("tile{class}{blank}"), rules.face_text(tile))
    };
    let made = || made.iter().flat_map(Play::placements);
    let better = better.iter().flat_map(Play::placements).map(|placed| {
        let is_covered = made().any(|(square, _)| square == placed.0);
        cell(placed, if is_covered { " better covered" } else { " better" })
    });
    let older = board.tiles().map(|placed| cell(placed, ""));
    older.chain(made().map(|placed| cell(placed, " made"))).chain(better).collect()
}

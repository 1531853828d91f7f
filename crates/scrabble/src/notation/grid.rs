//! A board typed out square by square.

use super::{NotationError, Piece};
use crate::{BoardTile, Rules, Setup, Square, Tile};

/// What people draw an empty square with, premium squares included.
const EMPTY_SQUARES: &str = "._-*+='\"^~:·•";

/// What may stand between squares and around the board.
const BORDERS: &str = "|│,;";

impl Rules {
    /// Reads a plain grid: one line for each row, with `.` for an empty square and a lower-case letter
    /// for a blank, and perhaps a line such as `rack: AEINST?`.
    ///
    /// Spaces, `|`, row numbers, a line of column letters, ruled lines and `#` comments are skipped.
    /// A grid typed wholly in lower case has no blanks.
    #[doc(hidden)]
    pub fn parse_grid(&self, text: &str) -> Result<Setup, NotationError> {
        let mut setup = Setup::new(self);
        let size = setup.board.size();
        let mut rows = Vec::new();
        for line in text
            .split(['\n', '\r'])
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            if let Some(tiles) = rack_line(line) {
                setup.racks[0] = self.parse_rack(tiles)?;
            } else if !is_frame(line, size) {
                rows.push(line);
            }
        }
        if rows.len() != size {
            return Err(NotationError::RowCount { found: rows.len(), expected: size });
        }
        for (row, line) in rows.into_iter().enumerate() {
            let squares = self.grid_row(line).map_err(|error| error.in_row(row))?;
            if squares.len() != size {
                return Err(NotationError::RowLength {
                    row: row + 1,
                    found: squares.len(),
                    expected: size,
                });
            }
            squares
                .into_iter()
                .enumerate()
                .for_each(|(column, tile)| setup.board.set(Square::new(row, column), tile));
        }
        let tiles: Vec<_> = setup.board.tiles().collect();
        if tiles.iter().all(|(_, tile)| tile.tile() == Tile::BLANK) {
            tiles.into_iter().for_each(|(square, tile)| {
                setup.board.set(square, Some(BoardTile::of(tile.letter())))
            });
        }
        Ok(setup)
    }

    fn grid_row(&self, line: &str) -> Result<Vec<Option<BoardTile>>, NotationError> {
        let line = line.trim_matches(|c: char| c.is_ascii_digit());
        let square = |piece| match piece {
            Piece::Tile(tile) => Some(Ok(Some(tile))),
            Piece::Other(mark) if EMPTY_SQUARES.contains(mark) => Some(Ok(None)),
            Piece::Other(mark) if mark.is_whitespace() || BORDERS.contains(mark) => None,
            Piece::Other(found) => Some(Err(self.unknown_tile(found))),
        };
        self.pieces(line).filter_map(square).collect()
    }
}

fn rack_line(line: &str) -> Option<&str> {
    let (label, tiles) = line.split_once(':')?;
    label.trim().eq_ignore_ascii_case("rack").then_some(tiles)
}

/// Whether a line is the column letters or a ruled line, and so no row.
fn is_frame(line: &str, size: usize) -> bool {
    let marks = || line.chars().filter(|&c| !c.is_whitespace() && !BORDERS.contains(c));
    let is_header = marks().map(|c| c.to_ascii_uppercase()).eq(('A'..='Z').take(size));
    let is_rule = marks().all(|c| "+-=─┌┐└┘".contains(c)) && marks().count() != size;
    is_header || is_rule
}

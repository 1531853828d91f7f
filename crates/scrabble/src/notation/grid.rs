//! A board typed out square by square.

use super::error::NotationError;
use super::tiles::Piece;
use crate::{Board, BoardTile, Rules, Setup, Square};

/// What people draw an empty square with, premium squares included.
pub(super) const EMPTY_SQUARES: &str = "._-*+='\"^~:·•";

/// What may stand between squares and around the board.
const BORDERS: &str = "|│,;";

impl Rules {
    /// Reads a plain grid: one line for each row, with `.` for an empty square and a lower-case letter
    /// for a blank, and perhaps a line such as `rack: AEINST?`.
    ///
    /// Spaces, `|`, row numbers, a line of column letters, ruled lines and `#` comments are skipped.
    /// A grid typed wholly in lower case has no blanks.
    ///
    /// # Errors
    /// If the rows or the letters do not suit the rules.
    pub fn parse_grid(&self, text: &str) -> Result<Setup, NotationError> {
        let size = self.layout().size();
        let (mut setup, mut lines) = (Setup::new(self), Vec::new());
        for line in text
            .split(['\n', '\r'])
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            if let Some(tiles) = rack_line(line) {
                setup.racks[0] = self.parse_rack(tiles)?;
            } else if !is_frame(line, size) {
                lines.push(line);
            }
        }
        setup.board = self.read_rows(&lines, |line| self.grid_row(line))?;
        if lines.iter().all(|line| self.is_all_lower_case(line)) {
            for (square, tile) in setup.board.clone().tiles() {
                setup.board.set(square, Some(BoardTile::of(tile.letter())));
            }
        }
        Ok(setup)
    }

    /// Reads a board from rows of [faces](Rules::face_text), in which empty text is an empty square.
    ///
    /// # Errors
    /// If the rows or the letters do not suit the rules.
    pub fn parse_faces(&self, rows: &[Vec<String>]) -> Result<Board, NotationError> {
        let tile = |face: &String| (!face.is_empty()).then(|| self.parse_face(face)).transpose();
        self.read_rows(rows, |faces| faces.iter().map(tile).collect())
    }

    pub(super) fn read_rows<T>(
        &self,
        rows: &[T],
        read: impl Fn(&T) -> Result<Vec<Option<BoardTile>>, NotationError>,
    ) -> Result<Board, NotationError> {
        let mut board = Board::new(self.layout());
        let expected = board.size();
        if rows.len() != expected {
            return Err(NotationError::RowCount { found: rows.len(), expected });
        }
        for (row, written) in rows.iter().enumerate() {
            let squares = read(written).map_err(|error| error.in_row(row))?;
            if squares.len() != expected {
                return Err(NotationError::RowLength {
                    row: row + 1,
                    found: squares.len(),
                    expected,
                });
            }
            for (column, tile) in squares.into_iter().enumerate() {
                board.set(Square::new(row, column), tile);
            }
        }
        Ok(board)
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

pub(super) fn rack_line(line: &str) -> Option<&str> {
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

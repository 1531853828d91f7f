//! The text diagram that Quackle and Macondo print.
//!
//! ```text
//!    A B C D E F G H I J K L M N O     ->      ann  ABLNOOY   30
//!    ------------------------------            bob            77
//!  1|=     '       =       '     =|
//!  2|  -       "       "       -  |   Bag + unseen: (80)
//! ```
//!
//! A plain square is a space, so a square is known only by its place: each takes two columns.

use wordwright_lexicon::as_typed;

use super::error::NotationError;
use super::grid::{EMPTY_SQUARES, rack_line};
use crate::{BoardTile, ByPlayer, Premium, Rack, Rules, Setup, Square};

const BORDER: char = '|';

/// Points to the player to move.
const ARROW: &str = "->";

impl Rules {
    /// Reads a diagram as Quackle and Macondo print it, with the racks and scores beside its top.
    /// Gives `None` if the text has no numbered rows with spaces for their empty squares.
    pub fn parse_diagram(&self, text: &str) -> Option<Result<Setup, NotationError>> {
        let text = as_typed(text);
        let size = self.layout().size();
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let rows: Vec<&str> = lines.iter().filter_map(|line| numbered_row(line)).collect();
        let has_gap = |row: &&str| {
            squares(row, size)
                .windows(2)
                .any(|pair| pair.iter().all(|square| square.trim().is_empty()))
        };
        let is_dotted =
            |row: &&str| squares(row, size).iter().any(|square| square.contains(['.', '_']));
        if !rows.iter().any(has_gap) || rows.iter().any(is_dotted) {
            return None;
        }
        let above = lines.iter().take_while(|line| numbered_row(line).is_none()).count();
        Some(self.read_diagram(&rows, &lines[above.saturating_sub(2)..above], &lines))
    }

    fn read_diagram(
        &self,
        rows: &[&str],
        top: &[&str],
        lines: &[&str],
    ) -> Result<Setup, NotationError> {
        let size = self.layout().size();
        let board = self.read_rows(rows, |row| self.diagram_row(row))?;
        // With no right border, only the marks can show that spaces were lost.
        for (row, text) in rows.iter().enumerate() {
            for (column, mark) in squares(text, size).into_iter().map(str::trim).enumerate() {
                let square = Square::new(row, column);
                let is_marked = !mark.is_empty() && board.get(square).is_none();
                if is_marked
                    && self.layout().premium(square) == Premium::NONE
                    && square != self.layout().start()
                {
                    return Err(NotationError::DiagramOutOfLine { square });
                }
            }
        }
        let mut setup = Setup::new(self).with_board(board);
        if let [first, second] = *top
            && let Some(mover) = top.iter().position(|line| line.contains(ARROW))
            && let (Some(first), Some(second)) = (self.player(first), self.player(second))
        {
            let players = ByPlayer([first, second]).seen_by(mover);
            (setup.racks, setup.scores) = (players.map(|own| own.0), players.map(|own| own.1));
        }
        if let Some(tiles) = lines.iter().find_map(|line| rack_line(line)) {
            setup.racks[0] = self.parse_rack(tiles)?;
        }
        Ok(setup)
    }

    /// A row with no right border may have lost its last spaces.
    fn diagram_row(&self, row: &str) -> Result<Vec<Option<BoardTile>>, NotationError> {
        let size = self.layout().size();
        let tile = |square: &str| {
            let face = square.trim();
            let is_empty = face.chars().all(|mark| EMPTY_SQUARES.contains(mark));
            (!is_empty).then(|| self.parse_face(face)).transpose()
        };
        let mut tiles = squares(row, size).into_iter().map(tile).collect::<Result<Vec<_>, _>>()?;
        if !row.contains(BORDER) {
            tiles.resize(size, None);
        }
        Ok(tiles)
    }

    /// The rack and the score at the end of a line: a name, perhaps a rack, and a number.
    fn player(&self, line: &str) -> Option<(Rack, i32)> {
        let (rest, score) = line.trim_end().rsplit_once(' ')?;
        // The first column is the board's own top.
        let columns = rest.split("  ").map(|column| column.trim().trim_start_matches(ARROW));
        let rack = columns.filter(|column| !column.is_empty()).skip(2).last();
        let rack = rack.and_then(|tiles| self.parse_rack(tiles).ok());
        Some((rack.unwrap_or_default(), score.parse().ok()?))
    }
}

/// What follows the `8|` of a row.
fn numbered_row(line: &str) -> Option<&str> {
    let (number, row) = line.split_once(BORDER)?;
    number.trim().parse::<u8>().is_ok().then_some(row)
}

/// The two columns of each square, up to the right border. A combining accent takes no column.
fn squares(row: &str, size: usize) -> Vec<&str> {
    let board = row.split(BORDER).next().unwrap_or_default();
    let columns = board.char_indices().filter(|(_, c)| !('\u{300}'..='\u{36f}').contains(c));
    let edges: Vec<usize> =
        columns.map(|(at, _)| at).step_by(2).chain([board.len()]).take(size + 1).collect();
    edges.windows(2).map(|edge| &board[edge[0]..edge[1]]).collect()
}

//! Places and directions on the board.

use std::fmt;

use serde::{Serialize, Serializer};

/// The most rows, and the most columns, that a board can have.
pub(crate) const MAX_BOARD_SIZE: usize = 21;

/// The way in which a word reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// From left to right.
    Across,
    /// From top to bottom.
    Down,
}

impl Direction {
    /// The direction of a play's cross-words.
    #[inline]
    pub fn other(self) -> Direction {
        match self {
            Direction::Across => Direction::Down,
            Direction::Down => Direction::Across,
        }
    }
}

/// A square, counted from 0 at the top left. It displays as players write it: `H8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// The square in that row and column, which may be off the board. A number too large for any
    /// board may be cut down, to one that is still too large.
    #[inline]
    pub fn new(row: usize, column: usize) -> Square {
        let narrow = |number| u8::try_from(number).unwrap_or(u8::MAX);
        Square { row: narrow(row), column: narrow(column) }
    }

    /// The same for the hot loops, whose squares are all on a board.
    #[inline(always)]
    pub(crate) fn on_board(row: usize, column: usize) -> Square {
        debug_assert!(row < MAX_BOARD_SIZE && column < MAX_BOARD_SIZE);
        Square { row: row as u8, column: column as u8 }
    }

    /// The row, from 0 at the top.
    #[inline]
    pub fn row(self) -> usize {
        usize::from(self.row)
    }

    /// The column, from 0 at the left.
    #[inline]
    pub fn column(self) -> usize {
        usize::from(self.column)
    }

    /// The square `steps` further on, which may be off the board.
    #[inline]
    pub fn forward(self, direction: Direction, steps: usize) -> Square {
        let steps = u8::try_from(steps).unwrap_or(u8::MAX);
        match direction {
            Direction::Across => Square { column: self.column.saturating_add(steps), ..self },
            Direction::Down => Square { row: self.row.saturating_add(steps), ..self },
        }
    }

    /// The square before this one, unless this one is at the edge.
    #[inline]
    pub fn back(self, direction: Direction) -> Option<Square> {
        Some(match direction {
            Direction::Across => Square { column: self.column.checked_sub(1)?, ..self },
            Direction::Down => Square { row: self.row.checked_sub(1)?, ..self },
        })
    }

    /// Whether a board of `size` rows and columns has this square.
    #[inline]
    pub(crate) fn is_within(self, size: usize) -> bool {
        self.row() < size && self.column() < size
    }

    /// The column as players write it: `A` for the first.
    pub fn column_name(self) -> char {
        char::from(b'A'.saturating_add(self.column))
    }

    /// How a word that starts here is located: `8D` across, `D8` down.
    pub fn coordinate(self, direction: Direction) -> String {
        match direction {
            Direction::Across => format!("{}{}", self.row() + 1, self.column_name()),
            Direction::Down => self.to_string(),
        }
    }

    /// Reads a [coordinate](Square::coordinate), in either case, on a board of `size` rows and columns.
    pub(crate) fn parse_coordinate(text: &str, size: usize) -> Option<(Square, Direction)> {
        let (column, digits, direction) = match text.as_bytes() {
            [column, digits @ ..] if column.is_ascii_alphabetic() => {
                (column, digits, Direction::Down)
            }
            [digits @ .., column] if column.is_ascii_alphabetic() => {
                (column, digits, Direction::Across)
            }
            _ => return None,
        };
        let column = usize::from(column.to_ascii_uppercase() - b'A');
        let digits = str::from_utf8(digits).ok().filter(|digits| !digits.starts_with('+'))?;
        let row = digits.parse::<usize>().ok()?.checked_sub(1)?;
        (row.max(column) < size.min(MAX_BOARD_SIZE)).then(|| (Square::new(row, column), direction))
    }

    /// Every square of a board of `size` rows and columns, row by row.
    pub fn all(size: usize) -> impl Iterator<Item = Square> {
        (0..size).flat_map(move |row| (0..size).map(move |column| Square::new(row, column)))
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), self.row() + 1)
    }
}

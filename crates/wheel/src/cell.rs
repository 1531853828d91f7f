//! The cells of a board, and reading them from text as people type it.

use serde::Serialize;
use wordwright_lexicon::{Alphabet, Case, Letter, Symbol, TextError};

/// The most cells that a board may have, spaces and punctuation included. The show's has 52.
const MAX_CELLS: usize = 256;
/// Longer text cannot be a board however it is spaced, so it is refused unread.
const MAX_TEXT_BYTES: usize = 32 * MAX_CELLS;
const PUNCTUATION: &str = "-'&?!.:/,;\"()#$%+@";
/// A gap that parts words even on a board that is typed spaced out.
const WIDE_GAP: [Cell; 2] = [Cell::Space; 2];

/// One place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// A letter that has not been revealed.
    Hidden,
    /// A letter that is shown.
    Letter(Letter),
    /// The gap between two words.
    Space,
    /// Punctuation or a digit, which is shown from the start.
    Mark(char),
}

impl Cell {
    /// The letter that the cell shows.
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Letter(letter) => Some(letter),
            _ => None,
        }
    }

    /// Whether the cell holds a letter, shown or hidden.
    pub fn holds_letter(self) -> bool {
        matches!(self, Self::Hidden | Self::Letter(_))
    }
}

/// Why text is not a board or an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values")]
#[non_exhaustive]
pub enum BoardError {
    /// There is neither a letter nor a hidden cell.
    #[error("there are no letters and no hidden cells")]
    #[serde(rename = "puzzle_empty")]
    Empty,
    /// There are more cells than the limit, which is several times the show's board.
    #[error("the board is longer than the limit of {MAX_CELLS} cells")]
    #[serde(rename = "puzzle_too_long")]
    TooLong,
    /// A symbol is no `_` and no punctuation that a board may have.
    #[error("'{}' cannot stand on a board; a hidden letter is written _", found.escape_debug())]
    #[serde(rename = "puzzle_symbol")]
    Symbol {
        /// The symbol.
        found: char,
    },
    /// A list of word lengths holds a 0.
    #[error("a word cannot have 0 letters")]
    #[serde(rename = "puzzle_empty_word")]
    EmptyWord,
    /// Cells are hidden, though no letter is left for them.
    #[error("every letter has been called, yet the board has hidden cells")]
    #[serde(rename = "puzzle_no_letter_left")]
    NoLetterLeft,
    /// An answer has a hidden cell.
    #[error("an answer cannot hold a hidden cell ('_')")]
    #[serde(rename = "hidden_cell_in_answer")]
    HiddenInAnswer,
    /// A letter is not in the alphabet.
    #[error(transparent)]
    #[serde(untagged)]
    Text(#[from] TextError),
}

/// Reads text into cells, which [`finish`] must then tidy. The mark `hiding` stands for a hidden
/// cell, as `_` does.
pub(crate) fn read(
    text: &str,
    alphabet: &Alphabet,
    hiding: Option<char>,
) -> Result<Vec<Cell>, BoardError> {
    check_size(text)?;
    // A spreadsheet's row has a tab after every cell. Among spaces, a tab is a wide gap.
    let tab: &[Cell] = if text.contains(' ') { &WIDE_GAP } else { &[Cell::Space] };
    let shown = |mark| if hiding == Some(mark) { Cell::Hidden } else { Cell::Mark(mark) };
    let mut cells = Vec::new();
    for line in text.split(is_line_break).map(str::trim).filter(|line| !line.is_empty()) {
        // The show breaks lines after hyphens, and such a break parts no words.
        if cells.last().is_some_and(|&last| last != Cell::Mark('-')) {
            cells.extend(WIDE_GAP);
        }
        // Text that has been through Markdown has a backslash before each underscore.
        for symbol in alphabet.symbols(&line.replace("\\_", "_")) {
            match symbol {
                Symbol::Letter(letter, _) => cells.push(Cell::Letter(letter)),
                Symbol::Other('_' | '＿' | '□') => cells.push(Cell::Hidden),
                Symbol::Other('\t') => cells.extend(tab),
                Symbol::Other(c) if c.is_whitespace() => cells.push(Cell::Space),
                Symbol::Other('…') => cells.extend([shown('.'); 3]),
                Symbol::Other(found) => match mark(found) {
                    Some(mark) => cells.push(shown(mark)),
                    None if found.is_alphabetic() => return Err(alphabet.unknown(found).into()),
                    None => return Err(BoardError::Symbol { found }),
                },
            }
        }
    }
    Ok(close_gaps(cells))
}

/// Reads word lengths such as `5 2 7` or `4-5, 3`, if that is what the text is.
pub(crate) fn read_lengths(text: &str) -> Result<Option<Vec<Cell>>, BoardError> {
    check_size(text)?;
    let characters: Vec<_> = text.chars().map(|c| mark(c).unwrap_or(c)).collect();
    let mut cells = Vec::new();
    let is_length = |c: &char| c.is_ascii_digit();
    let separates = |c: &char| c.is_whitespace() || ",/()".contains(*c);
    let belongs = |c: &char| is_length(c) || separates(c) || "-'&".contains(*c);
    if !(characters.iter().any(is_length) && characters.iter().all(belongs)) {
        return Ok(None);
    }
    for run in characters.chunk_by(|a, b| is_length(a) && is_length(b)) {
        if is_length(&run[0]) {
            match run.iter().collect::<String>().parse() {
                Ok(0) => return Err(BoardError::EmptyWord),
                Ok(length @ ..=MAX_CELLS) => cells.resize(cells.len() + length, Cell::Hidden),
                _ => return Err(BoardError::TooLong),
            }
        } else {
            cells.push(if separates(&run[0]) { Cell::Space } else { Cell::Mark(run[0]) });
        }
    }
    Ok(Some(cells))
}

/// Cells as text, in capitals, with `_` for a hidden one.
pub(crate) fn write(cells: &[Cell], alphabet: &Alphabet) -> String {
    alphabet.spell(cells.iter().map(|&cell| match cell {
        Cell::Hidden => Symbol::Other('_'),
        Cell::Letter(letter) => Symbol::Letter(letter, Case::Upper),
        Cell::Space => Symbol::Other(' '),
        Cell::Mark(mark) => Symbol::Other(mark),
    }))
}

fn check_size(text: &str) -> Result<(), BoardError> {
    if text.len() > MAX_TEXT_BYTES { Err(BoardError::TooLong) } else { Ok(()) }
}

/// The plain form of a punctuation mark.
fn mark(character: char) -> Option<char> {
    match character {
        '‘' | '’' | 'ʼ' | '′' | '`' | '´' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '‐'..='―' | '−' => Some('-'),
        c => (c.is_ascii_digit() || PUNCTUATION.contains(c)).then_some(c),
    }
}

fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Takes out the single spaces of a board that was typed spaced out.
fn close_gaps(cells: Vec<Cell>) -> Vec<Cell> {
    if !is_spaced_out(&cells) {
        return cells;
    }
    let runs = cells.chunk_by(|&a, &b| a == Cell::Space && b == Cell::Space);
    runs.filter(|&run| run != [Cell::Space]).map(|run| run[0]).collect()
}

/// Whether single spaces stand between cells, and only wider gaps between words.
///
/// People leave some spaces out: beside punctuation, or within a word that is all shown.
fn is_spaced_out(cells: &[Cell]) -> bool {
    let touching = cells.array_windows().filter(|[a, b]| a.holds_letter() && b.holds_letter());
    let apart = (cells.array_windows())
        .filter(|[a, gap, b]| a.holds_letter() && *gap == Cell::Space && b.holds_letter());
    let has_wide_gap = cells.array_windows().any(|pair| *pair == WIDE_GAP);
    let (touching, apart) = (touching.count(), apart.count());
    cells.windows(2).all(|pair| pair.contains(&Cell::Space))
        || (apart >= 2 && touching == 0)
        || (has_wide_gap && apart > 2 * touching.max(1))
}

/// The cells with one space between words and none around them, if they make a board.
pub(crate) fn finish(cells: &[Cell]) -> Result<Vec<Cell>, BoardError> {
    let words = cells.split(|&cell| cell == Cell::Space).filter(|word| !word.is_empty());
    let cells = words.collect::<Vec<_>>().join(&Cell::Space);
    if cells.len() > MAX_CELLS {
        Err(BoardError::TooLong)
    } else if cells.iter().any(|cell| cell.holds_letter()) {
        Ok(cells)
    } else {
        Err(BoardError::Empty)
    }
}

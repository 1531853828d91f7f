//! One puzzle's fields as a file has them, and the puzzle that they give.

use wordwright_lexicon::Alphabet;

use super::error::SkipReason;
use crate::cell::{self, BoardError, Cell};
use crate::past_puzzle::PastPuzzle;
use crate::phrase::Phrase;
use crate::puzzle::{Puzzle, Reveal};

/// The fields of one puzzle. One that the file lacks is empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Record<'a> {
    /// Counted from 1.
    pub(super) line: usize,
    /// The whole row, if it is one of a table.
    pub(super) text: &'a str,
    pub(super) answer: &'a str,
    pub(super) category: &'a str,
    pub(super) round: &'a str,
    pub(super) board: &'a str,
    pub(super) called: &'a str,
    /// Whether it lacks the number that the other lines have.
    pub(super) is_unnumbered: bool,
}

impl Record<'_> {
    pub(super) fn puzzle(&self, alphabet: &Alphabet) -> Result<PastPuzzle, SkipReason> {
        if self.is_total() {
            return Err(SkipReason::Total);
        } else if self.is_unnumbered {
            return Err(SkipReason::Unnumbered);
        }
        let answer = with_row_breaks(without_stray_quote(self.answer));
        let answer = Phrase::parse(&answer, alphabet).map_err(SkipReason::of_answer)?;
        let board = match self.board {
            "" => None,
            _ => Some(
                self.board(&answer, alphabet)
                    .map_err(|_| SkipReason::UnreadBoard)?
                    .ok_or(SkipReason::OtherBoard)?,
            ),
        };
        Ok(PastPuzzle::new(answer, self.category).with_board(self.round, board))
    }

    /// The start of the record, to show in a message.
    pub(super) fn example(&self) -> String {
        const CHARACTERS: usize = 40;
        let text = if self.answer.is_empty() { self.text } else { self.answer };
        text.chars().take(CHARACTERS).collect()
    }

    /// Whether this is a spreadsheet's row of sums: a label and numbers, with no category.
    fn is_total(&self) -> bool {
        let is_label =
            ["total", "totals", "sum"].iter().any(|l| self.answer.eq_ignore_ascii_case(l));
        is_label && self.category.is_empty() && self.text.contains(|c: char| c.is_ascii_digit())
    }

    /// The board, if it fits the answer. It is a toss-up if its round says so, or if it cannot be
    /// anything else.
    fn board(&self, answer: &Phrase, alphabet: &Alphabet) -> Result<Option<Puzzle>, BoardError> {
        let (called, text) = (alphabet.parse_set(self.called)?, with_row_breaks(self.board));
        let mut cells = match cell::read_lengths(&text)? {
            Some(cells) => cells,
            None => cell::read(&text, alphabet, None)?,
        };
        cells = cell::finish(&cells).unwrap_or(cells);
        // The answer tells which marks stand for letters.
        for (shown, real) in cells.iter_mut().zip(answer.cells()) {
            if matches!(shown, Cell::Mark(_)) && real.holds_letter() {
                *shown = Cell::Hidden;
            }
        }
        let read = |reveal| Puzzle::from_cells(&cells, called, reveal, alphabet);
        let is_toss_up = self.round.to_ascii_lowercase().contains("toss")
            || (called.is_empty() && !read(Reveal::AllCopies)?.admits(answer));
        let board = read(if is_toss_up { Reveal::TossUp } else { Reveal::AllCopies })?;
        Ok(board.admits(answer).then_some(board))
    }
}

/// A semicolon that is punctuation has a space after it, and none before. Any other ends a row.
fn with_row_breaks(text: &str) -> String {
    let mut rows = text.split(';');
    let mut joined = rows.next().unwrap_or_default().to_owned();
    for row in rows {
        let is_punctuation = row.starts_with(' ') && !joined.ends_with(' ');
        joined.push(if is_punctuation { ';' } else { '\n' });
        joined.push_str(row);
    }
    joined
}

/// A lone quotation mark at either end is a slip, unless it gives inches.
fn without_stray_quote(text: &str) -> &str {
    let unclosed = text.strip_prefix('"');
    let unopened =
        text.strip_suffix('"').filter(|rest| !rest.ends_with(|c: char| c.is_ascii_digit()));
    unclosed.or(unopened).filter(|rest| !rest.contains('"')).unwrap_or(text)
}

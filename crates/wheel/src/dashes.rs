//! Boards on which dashes, dots or question marks stand for the hidden letters.

use wordwright_lexicon::LetterSet;

use crate::cell::{self, BoardError, Cell};
use crate::model::slot::{self, Slot};
use crate::model::token::Token;
use crate::puzzle::{Puzzle, Reveal};
use crate::solver::Solver;

/// The punctuation that people also type for a hidden letter. The last wins a tie.
const MARKS: [char; 3] = ['.', '?', '-'];
/// Parts of this length that complete no known word are a compound, even if they are unknown.
const LONG_PART: usize = 3;
/// A mark that ends a word is a letter only if that makes a word this many times as common:
/// CA? is CAN, but YOU? is not YOUR.
const CLOSING_ODDS: f32 = 20.0;
/// The words that a mark could complete are judged by this many of the commonest.
const RIVALS: usize = 50;

impl Solver {
    /// Reads a board as [`Puzzle::parse`] does, but takes its [`hiding_mark`](Self::hiding_mark)
    /// for hidden cells.
    ///
    /// # Errors
    /// As [`Puzzle::parse`].
    pub fn read_board(
        &self,
        board: &str,
        called: LetterSet,
        reveal: Reveal,
    ) -> Result<Puzzle, BoardError> {
        let read = |hiding| cell::read(board, self.alphabet(), hiding);
        let cells = match cell::read_lengths(board)? {
            Some(cells) => cells,
            None => read(self.hiding_mark(&read(None)?))?,
        };
        Puzzle::from_cells(&cells, called, reveal, self.alphabet())
    }

    /// The mark that stands for hidden letters: `-`, `?` or `.`. There is none if a cell is hidden
    /// already, or if every word reads as it stands, as U-TURN and ST. LOUIS do.
    pub fn hiding_mark(&self, cells: &[Cell]) -> Option<char> {
        if cells.contains(&Cell::Hidden) {
            return None;
        }
        let misfits = |mark: char| -> usize {
            // A last mark that follows no letter closes the sentence, as in WHO SAID "BOO"?
            let cells = match cells {
                [rest @ .., Cell::Mark(before), Cell::Mark(last)]
                    if *before != mark && *last != '-' =>
                {
                    rest
                }
                _ => cells,
            };
            let is_in_word = |cell: &Cell| match *cell {
                Cell::Mark(own) => own == mark || own == '\'' || own.is_ascii_digit(),
                other => other.holds_letter(),
            };
            let marks = |word: &[Cell]| word.iter().filter(|&&c| c == Cell::Mark(mark)).count();
            let words = cells.split(|cell| !is_in_word(cell)).filter(|word| marks(word) > 0);
            words.filter(|word| !self.reads_as_it_stands(word, mark)).map(marks).sum()
        };
        let counted = MARKS.into_iter().map(|mark| (misfits(mark), mark));
        counted
            .filter(|&(count, _)| count > 0)
            .max_by_key(|&(count, _)| count)
            .map(|(_, mark)| mark)
    }

    /// Whether a word is likelier with `mark` as punctuation than as a hidden letter.
    fn reads_as_it_stands(&self, word: &[Cell], mark: char) -> bool {
        let is_mark = |cell: &Cell| *cell == Cell::Mark(mark);
        // The show puts a lone ? for a missing word.
        if word == [Cell::Mark('?')]
            || word.iter().any(|cell| matches!(cell, Cell::Mark('0'..='9')))
        {
            return true;
        }
        let is_closed = word.last().is_some_and(is_mark);
        let mut runs = word.split(|cell| !is_mark(cell)).map(<[Cell]>::len);
        let is_misplaced = word.first().is_some_and(is_mark)
            || (is_closed && mark == '-')
            || runs.any(|run| run > 1 && (mark, run) != ('.', 3));
        let parts = slot::cut(word, &self.model);
        if is_misplaced || parts.is_empty() || (mark == '?' && parts.len() > 1) {
            return false;
        }
        let is_initial = |part: &Slot| part.cells.len() == 1;
        if is_closed && mark == '.' && parts.iter().all(is_initial) {
            return true;
        }
        if parts.windows(2).any(|pair| pair.iter().all(is_initial)) {
            return false;
        }
        let hide = |cell: &Cell| if is_mark(cell) { Cell::Hidden } else { *cell };
        let hidden = slot::cut(&Vec::from_iter(word.iter().map(hide)), &self.model);
        let pattern = hidden[0].pattern(self.alphabet().letters().bits());
        let rivals = self.lists().fits(pattern, RIVALS, |_| false).tokens;
        let as_letter: f64 = rivals.iter().map(|rival| f64::from(rival.prior)).sum();
        let is_compound =
            as_letter == 0.0 && parts.iter().all(|part| part.cells.len() >= LONG_PART);
        is_compound || self.chance_as_parts(&parts) > as_letter
    }

    /// How common a word of these parts is, or 0 if one of several is unknown.
    fn chance_as_parts(&self, parts: &[Slot]) -> f64 {
        let lists = self.lists();
        let tokens: Vec<Token> = parts.iter().map(|part| lists.identify(&part.cells)).collect();
        if let [only] = tokens[..] {
            return f64::from(CLOSING_ODDS * only.prior);
        }
        let stems = || tokens.iter().map(|token| token.stem);
        if !tokens.iter().all(Token::is_known) {
            return 0.0;
        } else if self.model.english.iter().any(|own| own.whole_expressions.contains(stems())) {
            return f64::INFINITY;
        }
        let apart: f64 = tokens.iter().map(|token| f64::from(token.prior)).product();
        // RE-ENTER is as good as REENTER, but BE-ST is no way to write BEST.
        let joined = match parts {
            [prefix, word] if prefix.cells.len() >= 2 && word.cells.len() >= 4 => {
                lists.find(&[&prefix.cells[..], &word.cells].concat())
            }
            _ => None,
        };
        apart + joined.map_or(0.0, |word| word.prior.probability().into())
    }
}

//! A puzzle as the players see it.

use wordwright_lexicon::{Alphabet, Letter, LetterSet};

use crate::cell::{self, BoardError, Cell};
use crate::phrase::Phrase;

/// How a puzzle's letters are revealed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// A called letter shows in all its cells, so no hidden cell holds it.
    #[default]
    AllCopies,
    /// Cells show one by one, so a hidden cell may hold any letter.
    TossUp,
}

/// A board and the letters that have been called.
///
/// ```
/// use wordwright_lexicon::Alphabet;
/// use wordwright_wheel::{Puzzle, Reveal};
///
/// let english = Alphabet::english();
/// let puzzle = Puzzle::parse("w_ee_ of fo___ne", english.parse_set("z")?, Reveal::AllCopies, &english)?;
///
/// assert_eq!(puzzle.text(&english), "W_EE_ OF FO___NE");
/// assert_eq!(puzzle.called(), english.parse_set("efnowz")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    cells: Vec<Cell>,
    called: LetterSet,
    reveal: Reveal,
}

impl Puzzle {
    /// Reads a board, in which `_` is hidden, or word lengths such as `5 2 7`.
    ///
    /// `called` may leave out the letters that the board shows. A toss-up ignores it. The board
    /// may be in any case, over several lines, or spaced out with wider gaps between its words.
    /// Dashes stay punctuation here: [`Solver::read_board`](crate::Solver::read_board) can tell
    /// when they stand for letters.
    ///
    /// # Errors
    /// If the text is no board, or a cell is hidden though every letter has been called.
    pub fn parse(
        board: &str,
        called: LetterSet,
        reveal: Reveal,
        alphabet: &Alphabet,
    ) -> Result<Self, BoardError> {
        let lengths = cell::read_lengths(board)?;
        let cells = lengths.map_or_else(|| cell::read(board, alphabet, None), Ok)?;
        Self::from_cells(&cells, called, reveal, alphabet)
    }

    /// A board of cells. `called` may leave out the letters that they show.
    ///
    /// # Errors
    /// If no cell holds a letter, there are too many, or one is hidden though every letter has
    /// been called.
    pub fn from_cells(
        cells: &[Cell],
        called: LetterSet,
        reveal: Reveal,
        alphabet: &Alphabet,
    ) -> Result<Self, BoardError> {
        let puzzle = Self::new(cell::finish(cells)?, called, reveal);
        if puzzle.hidden() > 0 && (alphabet.letters() - puzzle.called).is_empty() {
            return Err(BoardError::NoLetterLeft);
        }
        Ok(puzzle)
    }

    /// The same board, on which these letters have been called too. A toss-up stays as it is.
    #[must_use]
    pub fn with_called(&self, letters: LetterSet) -> Self {
        Self::new(self.cells.clone(), self.called | letters, self.reveal)
    }

    pub(crate) fn new(cells: Vec<Cell>, called: LetterSet, reveal: Reveal) -> Self {
        let called = match reveal {
            Reveal::AllCopies => called | cells.iter().filter_map(|cell| cell.letter()).collect(),
            Reveal::TossUp => LetterSet::EMPTY,
        };
        Self { cells, called, reveal }
    }

    /// The cells, with one [`Cell::Space`] between words.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The letters that no hidden cell holds: the hits and the misses, or none in a toss-up.
    pub fn called(&self) -> LetterSet {
        self.called
    }

    /// How letters are revealed.
    pub fn reveal(&self) -> Reveal {
        self.reveal
    }

    /// The number of hidden cells.
    pub fn hidden(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell == Cell::Hidden).count()
    }

    /// Whether `phrase` could be the answer.
    pub fn admits(&self, phrase: &Phrase) -> bool {
        let agrees = |(&ours, &theirs): (&Cell, &Cell)| match (ours, theirs) {
            (Cell::Hidden, Cell::Letter(letter)) => !self.called.contains(letter),
            _ => ours == theirs,
        };
        self.cells.len() == phrase.cells().len()
            && self.cells.iter().zip(phrase.cells()).all(agrees)
    }

    /// The board in capitals, with `_` for a hidden cell.
    ///
    /// # Panics
    /// May panic if the puzzle was read with another alphabet.
    pub fn text(&self, alphabet: &Alphabet) -> String {
        cell::write(&self.cells, alphabet)
    }
}

impl Phrase {
    /// The puzzle once the letters `called` have been called.
    pub fn after_calling(&self, called: LetterSet) -> Puzzle {
        Puzzle::new(self.hide(|_, letter| called.contains(letter)), called, Reveal::AllCopies)
    }

    /// The toss-up in which a letter shows if `shown` says so of its index among the cells.
    pub fn toss_up(&self, mut shown: impl FnMut(usize) -> bool) -> Puzzle {
        Puzzle::new(self.hide(|at, _| shown(at)), LetterSet::EMPTY, Reveal::TossUp)
    }

    fn hide(&self, mut shown: impl FnMut(usize, Letter) -> bool) -> Vec<Cell> {
        let cover = |(at, &cell): (usize, &Cell)| match cell {
            Cell::Letter(letter) if !shown(at, letter) => Cell::Hidden,
            _ => cell,
        };
        self.cells().iter().enumerate().map(cover).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(board: &str) -> Result<String, String> {
        let english = Alphabet::english();
        let puzzle = Puzzle::parse(board, LetterSet::EMPTY, Reveal::AllCopies, &english);
        puzzle.map(|puzzle| puzzle.text(&english)).map_err(|error| error.to_string())
    }

    #[test]
    fn a_board_reads_the_same_however_it_is_typed() {
        for board in [
            "w_ee_ of fo___ne",
            "  W_EE_\u{a0}OF  FO___NE ",
            "W _ E E _   O F   F O _ _ _ N E",
            "W _ E E _  O F\r\nF O _ _ _ N E\n",
            "W_EE_ OF\nFO___NE",
            "W _ E E _   OF   F O _ _ _ N E",
            "W _ E E _\tO F\u{2028}F O _ _ _ N E",
            "W\t_\tE\tE\t_\t\tO\tF\nF\tO\t_\t_\t_\tN\tE",
            "W_EE_\tOF\tFO___NE",
            r"W\_EE\_ OF FO\_\_\_NE",
            "W□EE□ OF FO＿＿＿NE",
        ] {
            assert_eq!(read(board).unwrap(), "W_EE_ OF FO___NE", "{board:?}");
        }
        assert_eq!(read("IT’S A T–SH_RT").unwrap(), "IT'S A T-SH_RT");
        for board in ["FL_P-\nFL_PS", "FL_P‐ \r\n FL_PS", "F L _ P-F L _ P S"] {
            assert_eq!(read(board).unwrap(), "FL_P-FL_PS", "{board:?}");
        }
        assert_eq!(read("D O N′_   G O").unwrap(), "DON'_ GO");
        assert_eq!(read("_ _ _").unwrap(), "___");
    }

    #[test]
    fn short_words_are_not_taken_for_a_spaced_out_board() {
        for board in ["M & M'S", "AM I A _", "VITAMINS A B & _", "_._. _._."] {
            assert_eq!(read(board).unwrap(), board);
        }
        assert_eq!(read("_  _  _  _").unwrap(), "_ _ _ _");
        assert_eq!(read("IF I\nWERE A _AT").unwrap(), "IF I WERE A _AT");
    }

    #[test]
    fn word_lengths_set_up_an_empty_board() {
        assert_eq!(read("5 2 7").unwrap(), "_____ __ _______");
        assert_eq!(read("(2'1, 3-3)").unwrap(), "__'_ ___-___");
        assert_eq!(read("2’1 / 3–3").unwrap(), "__'_ ___-___");
        assert_eq!(read("ROUTE 66").unwrap(), "ROUTE 66");
    }

    #[test]
    fn faults_are_named() {
        assert!(read("C*T").unwrap_err().contains("'*'"));
        assert!(read("3 0").unwrap_err().contains("0 letters"));
        assert!(read(" ?! ").unwrap_err().contains("no letters"));
        for long in ["_".repeat(257), "_".repeat(100_000), "9".repeat(30), "200 200".into()] {
            assert!(read(&long).unwrap_err().contains("limit of 256"));
        }
        let english = Alphabet::english();
        let stuck = Puzzle::parse("C_T", english.letters(), Reveal::AllCopies, &english);
        assert_eq!(stuck, Err(BoardError::NoLetterLeft));
    }

    #[test]
    fn only_a_toss_up_hides_a_shown_letter() {
        let english = Alphabet::english();
        let answer = Phrase::parse("HOT DOG", &english).unwrap();
        let admits = |reveal| {
            Puzzle::parse("HOT D_G", LetterSet::EMPTY, reveal, &english).unwrap().admits(&answer)
        };
        assert!(admits(Reveal::TossUp) && !admits(Reveal::AllCopies));
    }
}

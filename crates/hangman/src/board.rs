//! What the guesser sees: the cells of one word, and the letters that missed.

use wordwright_lexicon::{Letter, LetterSet, Lexicon, Word};

/// A game in progress, as the guesser sees it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    cells: Vec<Option<Letter>>,
    shown: LetterSet,
    missed: LetterSet,
}

impl Board {
    /// The board after `called` have been guessed against `secret`.
    pub fn of_secret(secret: &[Letter], called: LetterSet) -> Self {
        let cells = secret.iter().map(|&letter| called.contains(letter).then_some(letter));
        Self::new(cells.collect(), called)
    }

    /// The letters of `called` that no cell shows are the misses.
    pub(crate) fn new(cells: Vec<Option<Letter>>, called: LetterSet) -> Self {
        let shown = cells.iter().flatten().copied().collect();
        Self { cells, shown, missed: called - shown }
    }

    /// Each cell's letter, or `None` where it is hidden.
    pub fn cells(&self) -> &[Option<Letter>] {
        &self.cells
    }

    /// The letters on the board.
    pub fn shown(&self) -> LetterSet {
        self.shown
    }

    /// The letters that were guessed and are not in the word.
    pub fn missed(&self) -> LetterSet {
        self.missed
    }

    /// All the letters that were guessed.
    pub fn called(&self) -> LetterSet {
        self.shown | self.missed
    }

    /// Whether no cell is hidden.
    pub fn is_complete(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    /// Whether `word` can be the secret.
    pub fn fits(&self, word: &[Letter]) -> bool {
        // A hit uncovers every copy, so hidden cells exclude hits as well as misses.
        let called = self.called();
        word.len() == self.cells.len()
            && self.cells.iter().zip(word).all(|(&cell, &letter)| match cell {
                Some(shown) => shown == letter,
                None => !called.contains(letter),
            })
    }

    /// The words of `lexicon` that can be the secret, in alphabetical order.
    pub fn candidates<'a>(&self, lexicon: &'a Lexicon) -> impl Iterator<Item = Word<'a>> {
        lexicon.of_length(self.cells.len()).iter().filter(|word| self.fits(word.letters()))
    }

    /// The open letters of `letters`, less any that would put a `barred` word in the last hidden
    /// cell. A complete board has none.
    pub(crate) fn useful_letters(
        &self,
        letters: LetterSet,
        barred: &dyn Fn(&[Letter]) -> bool,
    ) -> LetterSet {
        let open = letters - self.called();
        let completed =
            |letter| self.cells.iter().map(|cell| cell.unwrap_or(letter)).collect::<Vec<_>>();
        match self.cells.iter().filter(|cell| cell.is_none()).count() {
            0 => LetterSet::EMPTY,
            1 => open.iter().filter(|&letter| !barred(&completed(letter))).collect(),
            _ => open,
        }
    }

    /// Whether `word` has the shown letters in their cells, whatever it has in the others.
    pub(crate) fn matches_pattern(&self, word: &[Letter]) -> bool {
        self.cells.iter().zip(word).all(|(cell, &letter)| cell.is_none_or(|shown| shown == letter))
    }
}

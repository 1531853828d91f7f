//! Folding a list's entries into words, whatever the layout that they came in.

use super::report::{ReadReport, Remark};
use crate::{Alphabet, Case, Letter, Lexicon, LexiconBuilder, ListError, Marks, Symbol};

const APOSTROPHES: [char; 5] = ['\'', '’', '‘', 'ʼ', '`'];

pub(super) struct Entries {
    alphabet: Alphabet,
    builder: LexiconBuilder,
    /// The entries with a capital.
    capitalised: usize,
    /// The letter `s`, which after an apostrophe ends a possessive.
    possessive: Option<Letter>,
    letters: Vec<Letter>,
    pub(super) report: ReadReport,
}

impl Entries {
    pub(super) fn new(alphabet: Alphabet) -> Self {
        Self {
            builder: LexiconBuilder::new(alphabet.clone()),
            capitalised: 0,
            possessive: alphabet.parse_word("s").ok().and_then(|word| word.first().copied()),
            letters: Vec::new(),
            report: ReadReport::default(),
            alphabet,
        }
    }

    pub(super) fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Adds an entry that is all letters, and so needs no folding.
    #[inline]
    pub(super) fn add_letters(&mut self, letters: &[Letter], case: Case) -> Result<(), ListError> {
        let is_capitalised = case == Case::Upper;
        self.capitalised += usize::from(is_capitalised);
        self.builder.add_read(letters, if is_capitalised { Marks::NAME } else { Marks::NONE }, None)
    }

    /// Adds an entry, or records why it is no word. `place` is its line or item, counted from 1.
    pub(super) fn add(
        &mut self,
        place: usize,
        text: &str,
        frequency: Option<f32>,
    ) -> Result<(), ListError> {
        let text = text.trim();
        match self.fold(text) {
            Ok(marks) => {
                self.capitalised += usize::from(marks.contains(Marks::NAME));
                self.builder.add_read(&self.letters, marks, frequency)
            }
            Err(skip) => {
                self.report.remark(skip, place, text);
                Ok(())
            }
        }
    }

    /// Leaves the word's letters in `self.letters`.
    fn fold(&mut self, text: &str) -> Result<Marks, Remark> {
        // No letter takes this many bytes, even in brackets or with its accents apart.
        const MAX_LETTER_BYTES: usize = 32;
        if text.len() > MAX_LETTER_BYTES * Lexicon::MAX_WORD_LENGTH {
            return Err(Remark::TooLong);
        }
        self.letters.clear();
        let mut marks = Marks::NONE;
        let mut last_apostrophe = None;
        for symbol in self.alphabet.symbols(text) {
            match symbol {
                Symbol::Letter(letter, case) => {
                    self.letters.push(letter);
                    if case == Case::Upper {
                        marks |= Marks::NAME;
                    }
                }
                Symbol::Other(other) if APOSTROPHES.contains(&other) => {
                    last_apostrophe = Some(self.letters.len());
                    marks |= Marks::APOSTROPHE;
                }
                Symbol::Other(other) if other.is_whitespace() => return Err(Remark::SeveralWords),
                Symbol::Other(_) => return Err(Remark::Character),
            }
        }
        if let (Some(end), Some(s)) = (last_apostrophe, self.possessive)
            && self.letters[end..] == [s]
        {
            self.letters.truncate(end);
        }
        match self.letters.len() {
            0 => Err(Remark::NoWord),
            1..=Lexicon::MAX_WORD_LENGTH => Ok(marks),
            _ => Err(Remark::TooLong),
        }
    }

    pub(super) fn finish(mut self) -> Result<(Lexicon, ReadReport), ListError> {
        if self.builder.entries() == 0 {
            return Err(ListError::NoWords { reason: self.report.warnings().into_iter().next() });
        }
        // A capital only tells a name where most words have none.
        if self.alphabet.capitalises_nouns() || 2 * self.capitalised >= self.builder.entries() {
            self.builder.clear_marks(Marks::NAME);
        }
        Ok((self.builder.build(), self.report))
    }
}

//! House rules, comparing two lists, and writing one out.

use std::collections::BTreeSet;

use crate::{Case, Letter, Lexicon, LexiconBuilder, ListError, Marks, Symbol, Word};

impl Lexicon {
    /// This list with `added` and without `removed`. An added word that the list has as a name
    /// becomes an ordinary word.
    ///
    /// # Errors
    /// If a word is in both sets or cannot be in a list, or no word would be left.
    pub fn with_changes(
        &self,
        added: &BTreeSet<Vec<Letter>>,
        removed: &BTreeSet<Vec<Letter>>,
    ) -> Result<Self, ListError> {
        if let Some(both) = added.intersection(removed).next() {
            return Err(ListError::AddedAndRemoved { word: self.alphabet().lowercase(both) });
        }
        let mut builder = LexiconBuilder::new(self.alphabet().clone());
        for word in self.words().filter(|word| !removed.contains(word.letters())) {
            builder.add(word.letters(), word.marks(), word.frequency())?;
        }
        added.iter().try_for_each(|word| builder.add(word, Marks::NONE, None))?;
        Some(builder.build())
            .filter(|changed| !changed.is_empty())
            .ok_or(ListError::AllWordsRemoved)
    }

    /// The words that `other` lacks, by length and then alphabetically.
    pub fn difference<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Word<'a>> {
        self.words().filter(|word| !other.contains(word.letters()))
    }

    /// The list as text that [`parse`](Self::parse) reads back: a word on each line, and after a
    /// tab its frequency. A name starts with a capital, and a word that had an apostrophe ends in
    /// one.
    pub fn to_text(&self) -> String {
        let mut words: Vec<Word<'_>> = self.words().collect();
        words.sort_by_key(Word::letters);
        words.iter().map(|word| self.line(word)).collect()
    }

    fn line(&self, word: &Word<'_>) -> String {
        let is_name = word.marks().contains(Marks::NAME);
        let case = |index: usize| if is_name && index == 0 { Case::Upper } else { Case::Lower };
        let letters = word.letters().iter().enumerate();
        let spelling = self
            .alphabet()
            .spell(letters.map(|(index, &letter)| Symbol::Letter(letter, case(index))));
        let apostrophe = if word.marks().contains(Marks::APOSTROPHE) { "'" } else { "" };
        // The debug form always has a decimal point, so the reader cannot take one for a separator.
        let frequency =
            word.frequency().map_or_else(String::new, |frequency| format!("\t{frequency:?}"));
        format!("{spelling}{apostrophe}{frequency}\n")
    }
}

//! Counting a list's words, comparing two lists, and writing one out.

use serde::Serialize;

use crate::{Case, FormatError, Glossary, Lexicon, Marks, Symbol, Word};

/// The words that one lexicon has and the other lacks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Difference {
    /// How many there are, whatever `top` is.
    pub total: usize,
    /// The first `top` of them, shortest first.
    pub words: Vec<DifferingWord>,
}

/// A word that only one of the lexicons has.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DifferingWord {
    /// The word, in lower case.
    pub word: String,
}

/// The number of words of one length.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LengthCount {
    /// The length, in letters.
    pub length: usize,
    /// The number of words.
    pub total: usize,
}

impl Lexicon {
    /// The number of words of each length that has any.
    pub fn by_length(&self) -> Vec<LengthCount> {
        self.groups()
            .map(|group| LengthCount { length: group.word_length(), total: group.len() })
            .collect()
    }

    /// The words that `other`, which has the same alphabet, lacks. At most `top` are spelled out.
    pub fn difference(&self, other: &Self, top: usize) -> Difference {
        let mut own = self.words().map(|word| word.letters()).filter(|word| !other.contains(word));
        let spell = |word| DifferingWord { word: self.alphabet().lowercase(word) };
        let words: Vec<DifferingWord> = own.by_ref().take(top).map(spell).collect();
        Difference { total: words.len() + own.count(), words }
    }

    /// The list as text that [`parse`](Self::parse) reads back: a word on each line, and after a
    /// tab its frequency. A name starts with a capital, and a word that had an apostrophe ends in
    /// one.
    pub fn to_text(&self) -> String {
        self.in_order().map(|word| self.line(&word) + "\n").collect()
    }

    /// As [`to_text`](Self::to_text), with a heading and a column of definitions.
    ///
    /// # Errors
    /// If the glossary's bytes are damaged.
    pub fn to_text_with(&self, glossary: &Glossary) -> Result<String, FormatError> {
        let entries = glossary.entries()?;
        let row = |word: Word<'_>| {
            let glosses = entries.get(&self.alphabet().lowercase(word.letters()));
            let texts = Vec::from_iter(glosses.into_iter().flatten().map(|gloss| &*gloss.text));
            let mut cell = texts.join("; ");
            // A spreadsheet would take it for a formula. The reader drops the space.
            if cell.starts_with(['=', '+', '-', '@']) {
                cell.insert(0, ' ');
            }
            if cell.contains('"') {
                cell = format!("\"{}\"", cell.replace('"', "\"\""));
            }
            format!("{}\t{cell}\n", self.line(&word))
        };
        let counts = if self.has_frequencies() { "\tcount" } else { "" };
        Ok([format!("word{counts}\tdefinition\n")]
            .into_iter()
            .chain(self.in_order().map(row))
            .collect())
    }

    fn in_order(&self) -> impl Iterator<Item = Word<'_>> {
        let mut words: Vec<Word<'_>> = self.words().collect();
        words.sort_by_key(Word::letters);
        words.into_iter()
    }

    fn line(&self, word: &Word<'_>) -> String {
        let is_name = word.marks().contains(Marks::NAME);
        // Where every noun has a capital, it takes more to show a name.
        let capitals = if self.alphabet().capitalises_nouns() { usize::MAX } else { 1 };
        let case =
            |index: usize| if is_name && index < capitals { Case::Upper } else { Case::Lower };
        let letters = word.letters().iter().enumerate();
        let spelling = self
            .alphabet()
            .spell(letters.map(|(index, &letter)| Symbol::Letter(letter, case(index))));
        let apostrophe = if word.marks().contains(Marks::APOSTROPHE) { "'" } else { "" };
        // The debug form always has a decimal point, so the reader cannot take one for a separator.
        let frequency =
            word.frequency().map_or_else(String::new, |frequency| format!("\t{frequency:?}"));
        format!("{spelling}{apostrophe}{frequency}")
    }
}

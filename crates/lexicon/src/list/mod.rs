//! Word lists in the form that the games read: flat arrays, one for each word length.

mod builder;
mod describe;
mod error;
mod format;
mod group;
mod house;
mod marks;
mod stored;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeBounds;
use std::sync::{Arc, OnceLock};

pub use builder::LexiconBuilder;
pub use describe::{Difference, DifferingWord, LengthCount};
pub use error::ListError;
pub(crate) use error::excerpt;
pub use format::FormatError;
pub(crate) use format::{field, sized_field};
use group::Columns;
pub use group::{Word, WordGroup};
pub use house::HouseRules;
pub use marks::Marks;
pub use stored::StoredLexicon;
use xxhash_rust::xxh3::{Xxh3, xxh3_64_with_seed};

use crate::{Alphabet, Letter};

/// A set of words, each with its [`Marks`] and perhaps a frequency. Clones are free.
///
/// It takes little more memory than the words' text, and looking one up is a binary search. It can
/// hold 16 million words of up to 64 letters; a later release may raise these limits.
#[derive(Clone)]
pub struct Lexicon(Arc<Contents>);

struct Contents {
    alphabet: Alphabet,
    /// Indexed by word length. The last one is not empty.
    columns: Vec<Columns>,
    has_frequencies: bool,
    fingerprint: OnceLock<u64>,
}

impl Lexicon {
    /// The most letters in a word.
    pub const MAX_WORD_LENGTH: usize = 64;
    /// The most entries in a list.
    pub const MAX_WORDS: usize = 16_000_000;

    fn new(alphabet: Alphabet, mut columns: Vec<Columns>, fingerprint: Option<u64>) -> Self {
        while columns.pop_if(|last| last.marks.is_empty()).is_some() {}
        let has_frequencies = columns.iter().any(|group| !group.frequencies.is_empty());
        let fingerprint = fingerprint.map_or_else(OnceLock::new, OnceLock::from);
        Self(Arc::new(Contents { alphabet, columns, has_frequencies, fingerprint }))
    }

    /// A lexicon of `words`, in any order, with no marks and no frequencies.
    ///
    /// # Errors
    /// As [`LexiconBuilder::add`].
    pub fn from_words(
        words: impl IntoIterator<Item = impl AsRef<[Letter]>>,
        alphabet: Alphabet,
    ) -> Result<Self, ListError> {
        let mut builder = LexiconBuilder::new(alphabet);
        for word in words {
            builder.add(word.as_ref(), Marks::NONE, None)?;
        }
        Ok(builder.build())
    }

    /// The alphabet of the words.
    #[inline]
    pub fn alphabet(&self) -> &Alphabet {
        &self.0.alphabet
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.groups().map(|group| group.len()).sum()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.0.columns.is_empty()
    }

    /// The length of the longest word.
    pub fn max_length(&self) -> usize {
        self.0.columns.len().saturating_sub(1)
    }

    /// Whether the list gave frequencies.
    pub fn has_frequencies(&self) -> bool {
        self.0.has_frequencies
    }

    /// The words of one length, of which there may be none.
    #[inline]
    pub fn of_length(&self, length: usize) -> WordGroup<'_> {
        WordGroup::new(length, self.0.columns.get(length))
    }

    /// The words of each length that has any, shortest first.
    pub fn groups(&self) -> impl Iterator<Item = WordGroup<'_>> + Clone {
        (1..=self.max_length()).map(|length| self.of_length(length)).filter(|g| !g.is_empty())
    }

    /// The words of each of `lengths` that has any, shortest first.
    pub fn groups_within(
        &self,
        lengths: impl RangeBounds<usize>,
    ) -> impl Iterator<Item = WordGroup<'_>> {
        self.groups().filter(move |group| lengths.contains(&group.word_length()))
    }

    /// All the words, by length and then alphabetically.
    pub fn words(&self) -> impl Iterator<Item = Word<'_>> + Clone {
        self.groups().flat_map(|group| group.iter())
    }

    /// All the words in dictionary order.
    pub fn alphabetical(&self) -> Vec<&[Letter]> {
        let mut words: Vec<&[Letter]> = self.words().map(|word| word.letters()).collect();
        // The stable sort finds the sorted runs and merges them.
        words.sort_by_key(|word| bytemuck::cast_slice::<Letter, u8>(word));
        words
    }

    /// Looks a word up.
    pub fn find(&self, letters: &[Letter]) -> Option<Word<'_>> {
        let group = self.of_length(letters.len());
        group.get(group.position(letters)?)
    }

    /// Whether the word is in the list.
    pub fn contains(&self, letters: &[Letter]) -> bool {
        self.find(letters).is_some()
    }

    /// The words that have none of `marks`. It copies only the lengths that lose a word.
    #[must_use]
    pub fn without(&self, marks: Marks) -> Self {
        let is_affected = |columns: &Columns| columns.all_marks().intersects(marks);
        if marks.is_empty() || !self.0.columns.iter().any(is_affected) {
            return self.clone();
        }
        let columns = self.0.columns.iter().enumerate().map(|(length, columns)| {
            if is_affected(columns) {
                let words = self.of_length(length).iter();
                Columns::collect(words.filter(|word| !word.marks().intersects(marks)))
            } else {
                columns.clone()
            }
        });
        // A built-in or stored list knows its fingerprint, so this spares hashing the words.
        let fingerprint = xxh3_64_with_seed(&[marks.bits()], self.fingerprint());
        Self::new(self.alphabet().clone(), columns.collect(), Some(fingerprint))
    }

    /// The same words, with `marks` added to those of `words` that are among them.
    #[must_use]
    pub fn with_marks(
        &self,
        words: impl IntoIterator<Item = impl AsRef<[Letter]>>,
        marks: Marks,
    ) -> Self {
        let mut marked: Vec<Vec<Marks>> = (0..self.0.columns.len())
            .map(|length| self.of_length(length).marks().to_vec())
            .collect();
        for word in words {
            let word = word.as_ref();
            if let Some(index) = self.of_length(word.len()).position(word) {
                marked[word.len()][index] |= marks;
            }
        }
        let columns = self.0.columns.iter().zip(marked).map(|(old, marks)| old.with_marks(marks));
        Self::new(self.alphabet().clone(), columns.collect(), None)
    }

    /// The same words in another language with the same letters, or `None` if they differ.
    pub fn with_alphabet(&self, alphabet: &Alphabet) -> Option<Self> {
        if alphabet.definition() == self.alphabet().definition() {
            return Some(self.clone());
        }
        let fingerprint = self.0.fingerprint.get().copied();
        (alphabet == self.alphabet())
            .then(|| Self::new(alphabet.clone(), self.0.columns.clone(), fingerprint))
    }

    /// A hash for naming what is derived from this lexicon. Equal hashes mean equal alphabets,
    /// words, marks and frequencies. Users' trained leave values are found by it, so what goes
    /// into it must not change.
    pub fn fingerprint(&self) -> u64 {
        *self.0.fingerprint.get_or_init(|| {
            let mut hash = Xxh3::new();
            hash.update(self.alphabet().signature().as_bytes());
            for part in self.0.columns.iter().flat_map(Columns::parts) {
                hash.update(&(part.len() as u64).to_le_bytes());
                hash.update(part);
            }
            hash.digest()
        })
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Lexicon({} {} words)", self.len(), self.alphabet().name())
    }
}

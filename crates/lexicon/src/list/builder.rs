//! Collecting words in any order into a lexicon.

use super::error::ListError;
use super::group::{Columns, Word};
use crate::{Alphabet, Letter, Lexicon, Marks};

/// Makes a [`Lexicon`] from words with marks or frequencies.
///
/// Entries that are spelled alike become one word, and their frequencies add up.
#[derive(Clone, Debug)]
pub struct LexiconBuilder {
    alphabet: Alphabet,
    /// Indexed by word length.
    pending: Vec<Pending>,
    entries: usize,
}

/// One length's entries, in the order in which they came.
#[derive(Clone, Debug, Default)]
struct Pending {
    letters: Vec<Letter>,
    marks: Vec<Marks>,
    /// It ends at the last entry that has a frequency.
    frequencies: Vec<f32>,
}

impl LexiconBuilder {
    /// A builder with no words.
    pub fn new(alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            pending: vec![Pending::default(); Lexicon::MAX_WORD_LENGTH + 1],
            entries: 0,
        }
    }

    /// Adds an entry.
    ///
    /// # Errors
    /// If the word is empty, too long or in a longer alphabet, the frequency is negative or not
    /// finite, or the list is full.
    pub fn add(
        &mut self,
        letters: &[Letter],
        marks: Marks,
        frequency: Option<f32>,
    ) -> Result<(), ListError> {
        if letters.iter().any(|letter| letter.index() >= self.alphabet.len()) {
            return Err(ListError::ForeignLetter);
        }
        if frequency.is_some_and(|frequency| !(0.0..=f32::MAX).contains(&frequency)) {
            return Err(ListError::Frequency);
        }
        self.add_read(letters, marks, frequency)
    }

    /// As [`add`](Self::add), for letters and a frequency that a reader has already checked.
    #[inline]
    pub(crate) fn add_read(
        &mut self,
        letters: &[Letter],
        marks: Marks,
        frequency: Option<f32>,
    ) -> Result<(), ListError> {
        if !(1..=Lexicon::MAX_WORD_LENGTH).contains(&letters.len()) {
            return Err(ListError::WordLength { found: letters.len() });
        }
        if self.entries == Lexicon::MAX_WORDS {
            return Err(ListError::TooManyWords);
        }
        self.entries += 1;
        let pending = &mut self.pending[letters.len()];
        if let Some(frequency) = frequency {
            pending.frequencies.resize(pending.marks.len(), 0.0);
            pending.frequencies.push(frequency);
        }
        pending.letters.extend_from_slice(letters);
        pending.marks.push(marks);
        Ok(())
    }

    pub(crate) fn entries(&self) -> usize {
        self.entries
    }

    /// Takes `marks` off every entry so far.
    pub(crate) fn clear_marks(&mut self, marks: Marks) {
        for own in self.pending.iter_mut().flat_map(|pending| &mut pending.marks) {
            *own = own.without(marks);
        }
    }

    /// Sorts the entries and merges the duplicates.
    pub fn build(self) -> Lexicon {
        let has_frequencies = self.pending.iter().any(|pending| !pending.frequencies.is_empty());
        let columns = self.pending.into_iter().enumerate().map(|(length, mut pending)| {
            if has_frequencies {
                pending.frequencies.resize(pending.marks.len(), 0.0);
            }
            pending.finish(length)
        });
        Lexicon::new(self.alphabet, columns.collect(), None)
    }
}

impl Pending {
    fn finish(self, length: usize) -> Columns {
        if self.marks.is_empty() {
            return Columns::default();
        }
        let bytes: &[u8] = bytemuck::cast_slice(&self.letters);
        if bytes.chunks_exact(length).is_sorted_by(|a, b| a < b) {
            let frequencies = self.frequencies.into_iter().map(f32::to_le_bytes).collect();
            return Columns::new(self.letters, self.marks, frequencies);
        }
        let spelling = |index: u32| &bytes[index as usize * length..][..length];
        let mut order: Vec<u32> = (0..self.marks.len() as u32).collect();
        // Lists are often a few sorted runs, such as names and then words; this sort merges them.
        order.sort_by_key(|&index| spelling(index));
        Columns::collect(order.chunk_by(|&a, &b| spelling(a) == spelling(b)).map(|entries| {
            let indexes = entries.iter().map(|&index| index as usize);
            let frequencies = indexes.clone().filter_map(|i| self.frequencies.get(i).copied());
            Word {
                letters: bytemuck::cast_slice(spelling(entries[0])),
                marks: Marks::merge(indexes.map(|index| self.marks[index])),
                frequency: frequencies.reduce(|sum, frequency| (sum + frequency).min(f32::MAX)),
            }
        }))
    }
}

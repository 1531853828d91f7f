//! The words of one length.

use std::cmp::Ordering;
use std::ops::BitOr;

use crate::{Bytes, Letter, Marks};

/// A frequency as it is stored: a little-endian `f32` with no alignment.
pub(super) type StoredFrequency = [u8; 4];

/// The storage of one length's words.
#[derive(Clone, Default)]
pub(super) struct Columns {
    pub(super) letters: Bytes,
    pub(super) marks: Bytes,
    /// Empty in a list without frequencies.
    pub(super) frequencies: Bytes,
}

impl Columns {
    /// Stores words that are of one length, sorted and distinct.
    pub(super) fn collect<'a>(words: impl Iterator<Item = Word<'a>>) -> Self {
        let (mut letters, mut marks, mut frequencies) = (Vec::new(), Vec::new(), Vec::new());
        for word in words {
            letters.extend_from_slice(word.letters);
            marks.push(word.marks);
            frequencies.extend(word.frequency.map(f32::to_le_bytes));
        }
        Self::new(letters, marks, frequencies)
    }

    pub(super) fn new(
        letters: Vec<Letter>,
        marks: Vec<Marks>,
        frequencies: Vec<StoredFrequency>,
    ) -> Self {
        Self {
            letters: Bytes::from_vec(letters),
            marks: Bytes::from_vec(marks),
            frequencies: Bytes::from_vec(frequencies),
        }
    }

    pub(super) fn with_marks(&self, marks: Vec<Marks>) -> Self {
        Self { marks: Bytes::from_vec(marks), ..self.clone() }
    }

    pub(super) fn all_marks(&self) -> Marks {
        bytemuck::cast_slice(&self.marks).iter().copied().fold(Marks::NONE, Marks::bitor)
    }

    pub(super) fn parts(&self) -> [&[u8]; 3] {
        [&self.letters, &self.marks, &self.frequencies]
    }
}

/// A word of a [`Lexicon`](crate::Lexicon).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word<'a> {
    pub(super) letters: &'a [Letter],
    pub(super) marks: Marks,
    pub(super) frequency: Option<f32>,
}

impl<'a> Word<'a> {
    /// Its spelling.
    #[inline]
    pub fn letters(&self) -> &'a [Letter] {
        self.letters
    }

    /// Its marks.
    #[inline]
    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// Its frequency, in the list's own unit. In a list with frequencies, a word that was given
    /// none has 0.
    #[inline]
    pub fn frequency(&self) -> Option<f32> {
        self.frequency
    }
}

/// A lexicon's words of one length, in alphabetical order.
#[derive(Clone, Copy, Debug)]
pub struct WordGroup<'a> {
    word_length: usize,
    letters: &'a [Letter],
    marks: &'a [Marks],
    frequencies: &'a [StoredFrequency],
}

impl<'a> WordGroup<'a> {
    #[inline]
    pub(super) fn new(word_length: usize, columns: Option<&'a Columns>) -> Self {
        let [letters, marks, frequencies] = columns.map(Columns::parts).unwrap_or_default();
        Self {
            word_length,
            letters: bytemuck::cast_slice(letters),
            marks: bytemuck::cast_slice(marks),
            frequencies: frequencies.as_chunks().0,
        }
    }

    /// The number of letters in each word.
    #[inline]
    pub fn word_length(&self) -> usize {
        self.word_length
    }

    /// The number of words.
    #[inline]
    pub fn len(&self) -> usize {
        self.marks.len()
    }

    /// Whether there are no words.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// The word at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Word<'a>> {
        (index < self.len()).then(|| self.word(index))
    }

    /// The words.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Word<'a>> + Clone + use<'a> {
        let group = *self;
        (0..self.len()).map(move |index| group.word(index))
    }

    /// The index of a word.
    pub fn position(&self, letters: &[Letter]) -> Option<usize> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.spelling(middle).cmp(letters) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(middle),
                Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// The letters of all the words, end to end.
    #[inline]
    pub fn letters(&self) -> &'a [Letter] {
        self.letters
    }

    /// The marks of each word.
    #[inline]
    pub fn marks(&self) -> &'a [Marks] {
        self.marks
    }

    /// The letters of the word at `index`, which must be in range.
    #[inline]
    pub fn spelling(&self, index: usize) -> &'a [Letter] {
        &self.letters[index * self.word_length..][..self.word_length]
    }

    /// The frequency of the word at `index`, if the list has frequencies.
    #[inline]
    pub fn frequency(&self, index: usize) -> Option<f32> {
        self.frequencies.get(index).map(|&stored| f32::from_le_bytes(stored))
    }

    #[inline]
    fn word(&self, index: usize) -> Word<'a> {
        Word {
            letters: self.spelling(index),
            marks: self.marks[index],
            frequency: self.frequency(index),
        }
    }
}

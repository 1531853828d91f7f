//! A list of words that is quick to match against a pattern.

use std::ops::Range;

use wordwright_lexicon::Bytes;

use super::format::{DataError, SectionWriter, Sections, number_at, number_table};
use super::pattern::{HIDDEN, Pattern};
use super::scale::Cost;
use super::word_id::WordId;

/// The scan compares this many symbols at once, so the last word is padded by as many.
const WINDOW: usize = 8;

/// What is known about a word besides its spelling and its probability.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags(pub u8);

impl Flags {
    /// A slur or an obscenity.
    pub const OFFENSIVE: Self = Self(1);
    /// Written with a capital.
    pub const NAME: Self = Self(2);
    /// The list spelled the word with an apostrophe that has been dropped.
    pub const LOST_APOSTROPHE: Self = Self(4);

    /// Whether `flag` is set.
    pub fn has(self, flag: Self) -> bool {
        self.0 & flag.0 != 0
    }

    /// These flags, with `flag` too if `set`.
    pub fn with(self, flag: Self, set: bool) -> Self {
        if set { Self(self.0 | flag.0) } else { self }
    }
}

/// A word of a [`Vocabulary`].
#[derive(Clone, Copy)]
pub struct Listing<'a> {
    /// The word's number.
    pub id: WordId,
    /// Its symbols.
    pub spelling: &'a [u8],
    /// Its probability with no context.
    pub prior: Cost,
    /// What else is known of it.
    pub flags: Flags,
}

/// Words in order of length and then of symbols, with consecutive ids.
#[derive(Default)]
pub struct Vocabulary {
    /// For each length, and one more, the id of its first word.
    first_ids: Bytes,
    /// For each length, where its words begin in `symbols`.
    offsets: Bytes,
    symbols: Bytes,
    priors: Bytes,
    flags: Bytes,
}

impl Vocabulary {
    /// Lists distinct, non-empty words with ids from `first` on.
    pub fn new(first: WordId, mut words: Vec<(&[u8], Cost, Flags)>) -> Self {
        words.sort_unstable_by_key(|&(spelling, ..)| (spelling.len(), spelling));
        let (mut first_ids, mut offsets, mut symbols) = (Vec::new(), Vec::new(), Vec::new());
        for (&(spelling, ..), id) in words.iter().zip(first.0..) {
            first_ids.resize(spelling.len() + 1, id);
            offsets.resize(spelling.len() + 1, symbols.len() as u32);
            symbols.extend(spelling);
        }
        first_ids.push(first.0 + words.len() as u32);
        symbols.extend([0; WINDOW]);
        Self {
            first_ids: number_table(first_ids),
            offsets: number_table(offsets),
            symbols: symbols.into(),
            priors: words.iter().map(|(_, prior, _)| prior.0).collect::<Vec<_>>().into(),
            flags: words.iter().map(|(.., flags)| flags.0).collect::<Vec<_>>().into(),
        }
    }

    pub(crate) fn read(sections: &Sections, name: &str) -> Result<Self, DataError> {
        Ok(Self {
            first_ids: sections.get(name, "first_ids")?,
            offsets: sections.get(name, "offsets")?,
            symbols: sections.get(name, "symbols")?,
            priors: sections.get(name, "priors")?,
            flags: sections.get(name, "flags")?,
        })
    }

    /// Adds the list to a file, under `name`.
    pub fn write(&self, writer: &mut SectionWriter, name: &str) {
        writer.add(name, "first_ids", &self.first_ids);
        writer.add(name, "offsets", &self.offsets);
        writer.add(name, "symbols", &self.symbols);
        writer.add(name, "priors", &self.priors);
        writer.add(name, "flags", &self.flags);
    }

    fn first(&self) -> usize {
        number_at(&self.first_ids, 0).unwrap_or(0)
    }

    /// The id after the last word's.
    pub fn end(&self) -> WordId {
        WordId((self.first() + self.priors.len()) as u32)
    }

    /// All words, in the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = Listing<'_>> {
        let shelves = (1..).map_while(|length| self.shelf(length));
        shelves.flat_map(|shelf| (0..shelf.priors.len()).map(move |at| shelf.listing(at)))
    }

    /// The word with just this spelling.
    pub fn find(&self, spelling: &[u8]) -> Option<Listing<'_>> {
        let shelf = self.shelf(spelling.len())?;
        let at = shelf.partition_point(|word| word < spelling);
        (at < shelf.priors.len() && shelf.spelling(at) == spelling).then(|| shelf.listing(at))
    }

    /// Calls `found` with every word that fits.
    pub(crate) fn scan<'a>(&'a self, pattern: Pattern, mut found: impl FnMut(Listing<'a>)) {
        let Some(shelf) = self.shelf(pattern.cells.len()) else { return };
        let sieve = Sieve::new(pattern.cells);
        for at in shelf.starting_with(pattern.prefix()) {
            if sieve.passes(&shelf.symbols[at * shelf.length..]) && pattern.fits(shelf.spelling(at))
            {
                found(shelf.listing(at));
            }
        }
    }

    fn shelf(&self, length: usize) -> Option<Shelf<'_>> {
        let (first_id, first) = (number_at(&self.first_ids, length)?, self.first());
        let words = first_id - first..number_at(&self.first_ids, length + 1)? - first;
        Some(Shelf {
            length,
            first_id: first_id as u32,
            symbols: &self.symbols[number_at(&self.offsets, length)?..],
            priors: &self.priors[words.clone()],
            flags: &self.flags[words],
        })
    }
}

/// The words of one length.
#[derive(Clone, Copy)]
struct Shelf<'a> {
    length: usize,
    first_id: u32,
    symbols: &'a [u8],
    priors: &'a [u8],
    flags: &'a [u8],
}

impl<'a> Shelf<'a> {
    fn spelling(self, at: usize) -> &'a [u8] {
        &self.symbols[at * self.length..][..self.length]
    }

    fn listing(self, at: usize) -> Listing<'a> {
        Listing {
            id: WordId(self.first_id + at as u32),
            spelling: self.spelling(at),
            prior: Cost(self.priors[at]),
            flags: Flags(self.flags[at]),
        }
    }

    fn starting_with(self, prefix: &[u8]) -> Range<usize> {
        let start = self.partition_point(|word| &word[..prefix.len()] < prefix);
        start..self.partition_point(|word| &word[..prefix.len()] <= prefix)
    }

    fn partition_point(self, before: impl Fn(&[u8]) -> bool) -> usize {
        let (mut low, mut high) = (0, self.priors.len());
        while low < high {
            let middle = low.midpoint(high);
            if before(self.spelling(middle)) { low = middle + 1 } else { high = middle }
        }
        low
    }
}

/// Rejects most words with one comparison, over the stretch of a pattern that shows the most.
struct Sieve {
    start: usize,
    mask: u64,
    shown: u64,
}

impl Sieve {
    fn new(cells: &[u8]) -> Self {
        let at = |start: usize| {
            let mut window = [HIDDEN; WINDOW];
            window.iter_mut().zip(&cells[start..]).for_each(|(slot, &cell)| *slot = cell);
            let mask = u64::from_le_bytes(window.map(|c| if c == HIDDEN { 0 } else { u8::MAX }));
            Self { start, mask, shown: u64::from_le_bytes(window) & mask }
        };
        let later = (1..=cells.len().saturating_sub(WINDOW)).map(at);
        later.fold(at(0), |a, b| if b.mask.count_ones() > a.mask.count_ones() { b } else { a })
    }

    fn passes(&self, symbols: &[u8]) -> bool {
        let window = symbols[self.start..].first_chunk::<WINDOW>();
        window.is_some_and(|&window| u64::from_le_bytes(window) & self.mask == self.shown)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::{btree_set, vec};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded_cases(256))]

        #[test]
        fn scanning_agrees_with_testing_every_word(
            words in btree_set(vec(0..3u8, 1..12), 0..300),
            cells in vec(prop_oneof![3 => Just(HIDDEN), 1 => 0..3u8], 1..13),
            allowed in 1..8u64,
        ) {
            let listed = words.iter().map(|word| (&word[..], Cost(1), Flags::default())).collect();
            let vocabulary = Vocabulary::new(WordId(5), listed);
            let mut scanned = Vec::new();
            vocabulary.scan(Pattern { cells: &cells, allowed }, |word| scanned.push(word));
            let fits = |(&cell, &symbol): (&u8, &u8)| match cell {
                HIDDEN => allowed & (1 << symbol) != 0,
                shown => shown == symbol,
            };
            let plain = (words.iter())
                .filter(|word| word.len() == cells.len() && cells.iter().zip(*word).all(fits));
            prop_assert!(scanned.iter().map(|word| word.spelling).eq(plain.map(Vec::as_slice)));
            for word in scanned {
                prop_assert_eq!(vocabulary.find(word.spelling).map(|w| w.id), Some(word.id));
            }
            prop_assert_eq!(vocabulary.iter().count(), words.len());
        }
    }
}

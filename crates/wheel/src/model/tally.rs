//! Counts of runs of words, in a hash table that is read in place.

use wordwright_lexicon::Bytes;

use super::format::{DataError, SectionWriter, Sections, number_table};
use super::scale::Count;
use super::word_id::WordId;
use crate::category::Kind;

/// What is counted of a run of words. The numbers are part of the stored hashes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Run {
    /// Two words side by side, with their inflections.
    Pair,
    /// Two stems side by side in a category.
    PairIn(Kind),
    /// Two stems near each other, the lower id first.
    Near,
    /// Four stems in a row.
    Four,
    /// The words of a whole phrase.
    Phrase,
    /// Its stems.
    Stems,
    /// Its stems, in a category.
    StemsIn(Kind),
    /// The stems of its content words.
    Gist,
}

impl Run {
    /// The hashes are stored, so this is a fixed function and not a library's.
    pub(crate) fn hash(self, words: impl IntoIterator<Item = WordId>) -> u64 {
        let seed = match self {
            Self::Pair => 1,
            Self::Near => 2,
            Self::Four => 3,
            Self::Phrase => 4,
            Self::Stems => 5,
            Self::Gist => 6,
            Self::PairIn(kind) => 0x100 + kind as u64,
            Self::StemsIn(kind) => 0x200 + kind as u64,
        };
        let mix = |hash: u64, number: u64| {
            let hash = (hash ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            hash ^ (hash >> 32)
        };
        mix(words.into_iter().fold(mix(0, seed), |hash, word| mix(hash, word.0.into())), 0)
    }
}

/// A table with linear probing. A place holds 24 bits of a hash above a [`Count`], or 0. About one
/// absent run in two million is taken for one that is there.
#[derive(Default)]
pub(crate) struct Tally(Bytes);

impl Tally {
    /// Counts the [hashes](Run::hash) of runs.
    pub(crate) fn count(mut hashes: Vec<u64>) -> Self {
        hashes.sort_unstable();
        let groups = || hashes.chunk_by(|a, b| a == b);
        let mut places = vec![0u32; groups().count() * 4 / 3 + 1];
        for group in groups() {
            let (mut at, mark) = locate(group[0], places.len());
            while places[at] != 0 {
                at = (at + 1) % places.len();
            }
            places[at] = mark << 8 | u32::from(Count::of(group.len() as u32).0);
        }
        Self(number_table(places))
    }

    pub(crate) fn read(sections: &Sections, name: &str) -> Result<Self, DataError> {
        sections.get(name, "tally").map(Self)
    }

    pub(crate) fn write(&self, writer: &mut SectionWriter, name: &str) {
        writer.add(name, "tally", &self.0);
    }

    pub(crate) fn get(&self, run: Run, words: impl IntoIterator<Item = WordId>) -> Count {
        let places = self.0.as_chunks().0;
        let (at, mark) = locate(run.hash(words), places.len());
        let onward = places[at..].iter().chain(&places[..at]).map(|&own| u32::from_le_bytes(own));
        let found = onward.take_while(|&own| own != 0).find(|own| own >> 8 == mark);
        Count(found.unwrap_or(0) as u8)
    }
}

/// Where the search for a hash begins, and the bits that stand for it.
fn locate(hash: u64, places: usize) -> (usize, u32) {
    ((((hash >> 32) * places as u64) >> 32) as usize, hash as u32 & 0xff_ffff)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded_cases(32))]

        #[test]
        fn a_tally_agrees_with_counting_a_list(pairs in vec([0..12u32, 0..12u32], 0..200)) {
            let hashes = pairs.iter().map(|pair| Run::Pair.hash(pair.map(WordId)));
            let tally = Tally::count(hashes.collect());
            for pair in (0..144).map(|n| [n / 12, n % 12]) {
                let plain = pairs.iter().filter(|&&own| own == pair).count();
                prop_assert_eq!(tally.get(Run::Pair, pair.map(WordId)), Count::of(plain as u32));
                prop_assert_eq!(tally.get(Run::Near, pair.map(WordId)), Count(0));
            }
        }
    }
}

//! The numbers by which the tables name words.

/// A word's number. Common words come first, then rare ones, then the phrasebook's, and last those
/// of the user's archive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(pub u32);

impl WordId {
    /// The start or the end of a phrase.
    pub const BOUNDARY: Self = Self(0);
    /// The first common word.
    pub const FIRST: Self = Self(1);
    /// A word that no list holds. This is the largest id that a table can store.
    pub const UNKNOWN: Self = Self((1 << 24) - 1);

    /// The number, to index a table with.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

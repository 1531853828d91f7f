//! What a list tells about a word beside its spelling.

use std::ops::{BitOr, BitOrAssign};

use bytemuck::{Pod, Zeroable};

/// Reasons for which a game may leave a word out. Combine them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Marks(u8);

impl Marks {
    /// An ordinary word.
    pub const NONE: Self = Self(0);
    /// It had a capital, in a list that is mostly in lower case.
    pub const NAME: Self = Self(1);
    /// It had an apostrophe.
    pub const APOSTROPHE: Self = Self(2);
    /// It is a slur or an obscenity.
    pub const OFFENSIVE: Self = Self(4);
    /// It is a fair answer to a question, but no word to set for a child to guess: it is about
    /// sex, drugs, violence or self-harm, or has a common use as a slur.
    pub const UNSUITABLE: Self = Self(8);
    /// It is a fair answer too, but no fair secret: an inflected form, or a word that few know.
    pub const GUESS_ONLY: Self = Self(16);
    /// It is as well known as its frequency says, but a poor secret, as TURNS and BECAUSE are.
    pub const POOR_SECRET: Self = Self(32);

    /// The marks that come from how a word was written.
    const SPELLING: Self = Self(Self::NAME.0 | Self::APOSTROPHE.0);

    /// Whether there are no marks.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether all of `other` are among these.
    #[inline]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether any of `other` is among these.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// These and `other`, as `|` gives them, for a constant.
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The marks of one word from those of its entries. One plain entry makes it plain: `bill`
    /// beside `Bill`. Otherwise it keeps what they share, or all they have if they share nothing.
    pub(crate) fn merge(entries: impl Iterator<Item = Self> + Clone) -> Self {
        let any = entries.clone().fold(Self::NONE, Self::bitor);
        if entries.clone().any(|entry| !entry.intersects(Self::SPELLING)) {
            return any.without(Self::SPELLING);
        }
        let shared = Self(entries.fold(Self::SPELLING.0, |shared, entry| shared & entry.0));
        if shared.is_empty() { any } else { any.without(Self::SPELLING) | shared }
    }
}

impl BitOr for Marks {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Marks {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

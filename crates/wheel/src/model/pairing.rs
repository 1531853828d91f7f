//! Which words a large language model expects after which, distilled into two vectors a word.
//!
//! The product of one word's vector as a *leader* and another's as a *follower*, with a bias for
//! each, is the logarithm of how much likelier than elsewhere the second is after the first. So
//! FLUFFY goes with PANCAKES and not with PANCREAS, though no table lists either pair.

use bytemuck::{Pod, Zeroable};
use wordwright_lexicon::Bytes;

use super::format::{DataError, SectionWriter, Sections};
use super::network::byte_dot;
use super::scale::Cost;
use super::word_id::WordId;

/// The length of a vector. Its first numbers matter the most.
pub const RANK: usize = 192;
/// A vector's numbers are stored after scaling by this.
pub const SCALE: f32 = 24.0;
/// A bias is stored in steps of one over this.
pub const BIAS_SCALE: f32 = 8.0;

/// A word's part in a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It comes first.
    Leader,
    /// It comes second.
    Follower,
}

impl Role {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::Leader, Self::Follower];

    /// The owner of its sections.
    pub fn name(self) -> &'static str {
        match self {
            Self::Leader => "pairing.leaders",
            Self::Follower => "pairing.followers",
        }
    }
}

/// What the language model makes of a word in one role.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Profile {
    /// The vector, times [`SCALE`].
    pub vector: [i8; RANK],
    /// What the word adds to every pair, times [`BIAS_SCALE`].
    pub bias: i8,
    /// For a follower, the [`Cost`] of its mean probability over all leaders.
    pub cost: u8,
}

/// Names a word's [`Profile`], if it has one.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Link([u8; 2]);

impl Link {
    /// A link to a row below 32,767. It is borrowed if the row is that of the word's stem or its
    /// first letters.
    pub fn new(row: usize, is_borrowed: bool) -> Self {
        Self(((row as u16 + 1) << 1 | u16::from(is_borrowed)).to_le_bytes())
    }

    /// The row, and whether it is borrowed.
    pub fn get(self) -> Option<(usize, bool)> {
        let number = usize::from(u16::from_le_bytes(self.0));
        Some(((number >> 1).checked_sub(1)?, number & 1 == 1))
    }
}

/// The profiles of the commoner words.
#[derive(Default)]
pub struct Pairing {
    /// For each role, a [`Link`] for each word's id.
    links: [Bytes; 2],
    profiles: [Bytes; 2],
}

impl Pairing {
    pub(crate) fn read(sections: &Sections) -> Result<Self, DataError> {
        let both = |part| {
            Ok([
                sections.get(Role::Leader.name(), part)?,
                sections.get(Role::Follower.name(), part)?,
            ])
        };
        Ok(Self { links: both("links")?, profiles: both("profiles")? })
    }

    /// Adds one role's tables to a file.
    pub fn write(role: Role, links: &[Link], profiles: &[Profile], writer: &mut SectionWriter) {
        writer.add(role.name(), "links", bytemuck::cast_slice(links));
        writer.add(role.name(), "profiles", bytemuck::cast_slice(profiles));
    }

    /// One role's links, by the words' ids, and its profiles.
    pub fn tables(&self, role: Role) -> (&[Link], &[Profile]) {
        (
            bytemuck::try_cast_slice(&self.links[role as usize]).unwrap_or_default(),
            bytemuck::try_cast_slice(&self.profiles[role as usize]).unwrap_or_default(),
        )
    }

    /// A word's profile, and whether it is borrowed.
    pub(crate) fn profile(&self, role: Role, word: WordId) -> Option<(&Profile, bool)> {
        let (links, profiles) = self.tables(role);
        let (row, is_borrowed) = links.get(word.index())?.get()?;
        Some((profiles.get(row)?, is_borrowed))
    }

    /// The logarithm of how much likelier `second` is after `first` than elsewhere.
    pub(crate) fn lift(&self, first: WordId, second: WordId) -> Option<f32> {
        let (a, b) =
            (self.profile(Role::Leader, first)?.0, self.profile(Role::Follower, second)?.0);
        let biases = (f32::from(a.bias) + f32::from(b.bias)) / BIAS_SCALE;
        Some(byte_dot(&a.vector, &b.vector) as f32 / SCALE.powi(2) + biases)
    }

    /// A follower's mean probability.
    pub(crate) fn chance(&self, word: WordId) -> Option<Cost> {
        self.profile(Role::Follower, word).map(|(profile, _)| Cost(profile.cost))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Model;
    use crate::model::token::english_word;

    #[test]
    fn an_adjective_goes_with_the_nouns_that_it_suits() {
        let files = wordwright_data_wheel::FILES.iter().map(|file| Bytes::from_static(file));
        let model = Model::read(&Sections::parse(&Vec::from_iter(files)).unwrap()).unwrap();
        let id = |word| model.common.find(&english_word(word)).unwrap().id;
        let pairing = &model.english.as_ref().unwrap().pairing;
        let lift = |first, second| pairing.lift(id(first), id(second)).unwrap();
        assert!(lift("fluffy", "pancakes") > lift("fluffy", "pancreas") + 1.0);
        assert!(lift("inflamed", "pancreas") > lift("inflamed", "pancakes") + 1.0);
        assert_eq!(pairing.lift(id("fluffy"), WordId::UNKNOWN), None);
    }
}

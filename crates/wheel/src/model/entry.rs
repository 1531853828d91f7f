//! What the English model knows about each common word.

use bytemuck::{Pod, Zeroable};

use super::word_id::WordId;

/// The length of a word's vector of meaning.
pub const DIMENSIONS: usize = 96;
/// A vector of meaning has unit length, and is stored in signed bytes after scaling by this.
pub const VECTOR_SCALE: f32 = 80.0;

/// A part of speech or a class of meaning, which a word has in some share of its uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(
    missing_docs,
    reason = "the variants are the parts of speech and the classes that they name"
)]
pub enum Trait {
    Noun,
    PluralNoun,
    Verb,
    VerbS,
    VerbIng,
    VerbEd,
    Adjective,
    Adverb,
    /// An article, pronoun, preposition, conjunction or auxiliary.
    Function,
    /// Written with a capital.
    Name,
    PlaceName,
    PersonName,
    Food,
    Animal,
    Plant,
    Person,
    Location,
    Artifact,
    Clothing,
    Event,
    Idea,
    Group,
}

impl Trait {
    /// The number of traits.
    pub const COUNT: usize = Self::Group as usize + 1;
    /// The traits before this one are parts of speech.
    pub(crate) const GRAMMAR: usize = Self::PlaceName as usize;
}

/// A common word's record.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    /// The cost of the word in written text.
    pub written: u8,
    /// The size of the smallest SCOWL list that holds the word: 10 to 95, or 100 for none.
    pub level: u8,
    stem: [u8; 3],
    vector: [u8; 3],
    rhyme: [u8; 2],
    /// The share of each [`Trait`], from 0 to 255.
    pub traits: [u8; Trait::COUNT],
}

impl Entry {
    /// The word without its inflection.
    pub fn stem(&self) -> WordId {
        WordId(unpack(self.stem))
    }

    /// Names the word without its inflection.
    pub fn set_stem(&mut self, stem: WordId) {
        self.stem = pack(stem.0);
    }

    /// The row of the word's vector of meaning.
    pub fn vector(&self) -> Option<usize> {
        (unpack(self.vector) as usize).checked_sub(1)
    }

    /// Names the row of the word's vector of meaning.
    pub fn set_vector(&mut self, row: Option<usize>) {
        self.vector = pack(row.map_or(0, |row| row as u32 + 1));
    }

    /// A number that words share if they sound alike from their last stressed vowel on; else 0.
    pub(crate) fn rhyme(&self) -> u16 {
        u16::from_le_bytes(self.rhyme)
    }

    /// Sets the number that the word shares with those that rhyme with it.
    pub fn set_rhyme(&mut self, rhyme: u16) {
        self.rhyme = rhyme.to_le_bytes();
    }

    /// The share of the word's uses, from 0 to 1, that have a trait.
    pub fn share(&self, of: Trait) -> f32 {
        f32::from(self.traits[of as usize]) / f32::from(u8::MAX)
    }
}

fn unpack([a, b, c]: [u8; 3]) -> u32 {
    u32::from_le_bytes([a, b, c, 0])
}

fn pack(number: u32) -> [u8; 3] {
    let [low @ .., _] = number.to_le_bytes();
    low
}

//! A word as the phrase model sees it.

use super::entry::Trait;
use super::language::Model;
use super::pattern::APOSTROPHE;
use super::vocabulary::{Flags, Listing};
use super::word_id::WordId;

/// Where a token comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The start of the phrase.
    Boundary,
    /// A word that has not been chosen yet.
    Open,
    /// The list of common words.
    Common,
    /// The list of rare words.
    Rare,
    /// The phrasebook, and no list of common words.
    Phrasebook,
    /// The user's archive, and no list of common words.
    Archive,
    /// Two known words, or one and a suffix, run together.
    Built,
    /// The spelling model.
    Spelled,
}

/// What an English word's last letters suggest about its grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// None of the others.
    Plain,
    /// A single S.
    S,
    /// -ING or -IN'.
    Ing,
    /// -ED.
    Ed,
    /// An apostrophe, or an apostrophe and S.
    Possessive,
}

impl Ending {
    pub(crate) fn of(spelling: &[u8]) -> Self {
        const D: u8 = english(b'd');
        const E: u8 = english(b'e');
        const G: u8 = english(b'g');
        const I: u8 = english(b'i');
        const N: u8 = english(b'n');
        const S: u8 = english(b's');
        match spelling {
            [.., I, N, G | APOSTROPHE] => Self::Ing,
            [.., APOSTROPHE] | [.., APOSTROPHE, S] => Self::Possessive,
            [.., S, S] => Self::Plain,
            [.., S] => Self::S,
            [.., E, D] => Self::Ed,
            _ => Self::Plain,
        }
    }
}

/// The symbol of a small English letter or an apostrophe.
pub const fn english(character: u8) -> u8 {
    if character == b'\'' { APOSTROPHE } else { character - b'a' }
}

/// The symbols of English text that holds only small letters and apostrophes.
pub fn english_word(text: &str) -> Vec<u8> {
    text.bytes().map(english).collect()
}

/// A word in a phrase.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    /// The listed word whose statistics apply: for TIGER'S that may be TIGER.
    pub word: WordId,
    /// That word without its inflection.
    pub stem: WordId,
    /// The word's probability with no context at all.
    pub prior: f32,
    /// The share of the listed word's uses that have this spelling.
    pub share: f32,
    /// Where it comes from.
    pub origin: Origin,
    /// What its last letters suggest.
    pub ending: Ending,
    /// What its list says of it.
    pub flags: Flags,
    /// The number of its symbols.
    pub length: u8,
    /// Whether it has a meaning of its own, unlike THE and OF.
    pub is_content: bool,
}

impl Token {
    /// The start of a phrase.
    pub const BOUNDARY: Self = Self {
        word: WordId::BOUNDARY,
        stem: WordId::BOUNDARY,
        prior: 1.0,
        share: 1.0,
        origin: Origin::Boundary,
        ending: Ending::Plain,
        flags: Flags(0),
        length: 0,
        is_content: false,
    };
    /// A word that has not been chosen yet.
    pub const OPEN: Self = Self {
        word: WordId::UNKNOWN,
        stem: WordId::UNKNOWN,
        origin: Origin::Open,
        ..Self::BOUNDARY
    };

    /// A word of one of the model's lists, or of an archive.
    pub fn listed(model: &Model, listing: Listing) -> Self {
        let entry = model.entry(listing.id);
        let origin = match listing.id {
            id if id < model.common.end() => Origin::Common,
            id if id < model.rare.end() => Origin::Rare,
            id if id < model.end() => Origin::Phrasebook,
            _ => Origin::Archive,
        };
        Self {
            word: listing.id,
            stem: entry.map_or(listing.id, |entry| entry.stem()),
            prior: listing.prior.probability(),
            share: 1.0,
            origin,
            ending: Ending::of(listing.spelling),
            flags: listing.flags,
            length: length_of(listing.spelling),
            is_content: entry.is_none_or(|entry| entry.share(Trait::Function) < 0.5),
        }
    }

    pub(crate) fn spelled(spelling: &[u8], prior: f32) -> Self {
        Self { origin: Origin::Spelled, is_content: true, ..Self::OPEN }.respelled(spelling, prior)
    }

    /// A form of this word with another spelling, which has `share` of its probability.
    pub(crate) fn respelled(self, spelling: &[u8], share: f32) -> Self {
        Self {
            prior: (self.prior * share).max(f32::MIN_POSITIVE),
            share: self.share * share,
            ending: Ending::of(spelling),
            length: length_of(spelling),
            ..self
        }
    }

    /// Whether a list or the archive holds the word.
    pub fn is_known(&self) -> bool {
        matches!(self.origin, Origin::Common | Origin::Rare | Origin::Phrasebook | Origin::Archive)
    }
}

fn length_of(spelling: &[u8]) -> u8 {
    spelling.len().try_into().unwrap_or(u8::MAX)
}

/// Of the words before a slot, the one that tells the most beside the nearest. That is the one with
/// a meaning if small words part it from the slot, as in BOWL OF THE ____, and else the second
/// nearest. Gives how many words back it stands.
pub fn anchor_distance<'a>(
    nearest_first: impl ExactSizeIterator<Item = &'a Token>,
) -> Option<usize> {
    const REACH: usize = 4;
    let words = nearest_first.len();
    let between = nearest_first.take(REACH).position(|token| token.is_content);
    (words > 1).then(|| between.unwrap_or(0).max(1) + 1)
}

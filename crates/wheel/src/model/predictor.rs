//! A small neural language model, which judges a word by its meaning and its part of speech.
//!
//! From the category, the slot and the words before it, the network makes an *expectation*. A
//! word's *affinity* is the dot product of that and its description: the logarithm of how much
//! likelier than its prior the word is there. So what is learned of CRISPY carries over to CRUNCHY.

use std::ops::Range;

use super::entry::{DIMENSIONS, Trait, VECTOR_SCALE};
use super::language::English;
use super::network::Network;
use super::pairing::{self, Role};
use super::slot::Slot;
use super::token::{Ending, Origin, Token};
use super::vocabulary::Flags;
use crate::category::Category;

const SURFACE_INPUTS: usize = 10;
/// How many numbers of a word's vector in the pairing are inputs.
pub const PAIRING_INPUTS: usize = 64;
/// Where a [`Description`] has the word's traits and the facts of its form.
pub(crate) const FORM: Range<usize> = DIMENSIONS..DIMENSIONS + Trait::COUNT + SURFACE_INPUTS;
/// The length of a [`Description`].
pub const WORD_INPUTS: usize = FORM.end + PAIRING_INPUTS;
/// Brings the pairing's numbers to the size of the other inputs.
const PAIRING_GAIN: f32 = 0.7;
/// The length that a vector of meaning has among a network's inputs.
const VECTOR_GAIN: f32 = 4.0;

/// A word as a network's inputs: its vector of meaning, its traits, facts of its form, and the
/// start of its vector in the pairing.
pub type Description = [f32; WORD_INPUTS];

/// A word as a network's inputs: as one that is expected, or one that stands before it.
pub fn describe(english: &English, token: &Token, role: Role) -> Description {
    let mut description = [0.0; WORD_INPUTS];
    let (meaning, rest) = description.split_at_mut(DIMENSIONS);
    let (traits, rest) = rest.split_at_mut(Trait::COUNT);
    let (surface, paired) = rest.split_at_mut(SURFACE_INPUTS);
    if let Some((profile, _)) = english.pairing.profile(role, token.word) {
        for (input, &stored) in paired.iter_mut().zip(&profile.vector) {
            *input = f32::from(stored) * (PAIRING_GAIN / pairing::SCALE);
        }
    }
    let entry = english.entry(token.word);
    let vector = entry.and_then(|entry| english.vector(entry));
    for (input, &stored) in meaning.iter_mut().zip(vector.unwrap_or(&[0; DIMENSIONS])) {
        *input = f32::from(stored) * (VECTOR_GAIN / VECTOR_SCALE);
    }
    for (input, &share) in traits.iter_mut().zip(entry.map_or(&[0; Trait::COUNT], |e| &e.traits)) {
        *input = f32::from(share) * (1.0 / f32::from(u8::MAX));
    }
    if entry.is_none() {
        traits[Trait::Name as usize] = f32::from(token.flags.has(Flags::NAME));
    }
    let is_word = !matches!(token.origin, Origin::Boundary | Origin::Open);
    let facts: [f32; SURFACE_INPUTS] = [
        f32::from(is_word),
        f32::from(token.origin == Origin::Boundary),
        f32::from(token.origin == Origin::Open),
        f32::from(is_word && vector.is_none()),
        f32::from(token.ending == Ending::S),
        f32::from(token.ending == Ending::Ing),
        f32::from(token.ending == Ending::Ed),
        f32::from(token.ending == Ending::Possessive),
        f32::from(token.length.min(16)) / 8.0,
        if is_word { commonness(token.prior) } else { 0.0 },
    ];
    surface.copy_from_slice(&facts);
    description
}

/// A word's probability as a network's input, from about -2 to 2.
pub(crate) fn commonness(probability: f32) -> f32 {
    (probability.ln().max(-28.0) + 12.0) / 5.0
}

/// What the predictor sees before a slot.
pub struct Setting<'a> {
    /// The puzzle's category.
    pub category: &'a Category,
    /// The place to fill.
    pub slot: &'a Slot,
    /// The word before it.
    pub previous: &'a Token,
    /// See [`anchor_distance`](super::token::anchor_distance).
    pub anchor: Option<&'a Token>,
}

impl Setting<'_> {
    /// The predictor's inputs. The descriptions of two words come first, the second cut short.
    pub fn inputs(&self, english: &English) -> Vec<f32> {
        let mut inputs = Vec::with_capacity(3 * WORD_INPUTS);
        inputs.extend(describe(english, self.previous, Role::Leader));
        let anchor = self.anchor.map(|token| describe(english, token, Role::Leader));
        inputs.extend(&anchor.unwrap_or([0.0; WORD_INPUTS])[..FORM.end]);
        inputs.extend(self.slot.position);
        self.category.describe(&mut inputs);
        inputs
    }

    pub(crate) fn expectation(&self, english: &English, predictor: &Network) -> Description {
        let (mut hidden, mut expectation) = (vec![0.0; predictor.hidden], [0.0; WORD_INPUTS]);
        predictor.activate(&self.inputs(english), &mut hidden);
        predictor.project(&hidden, &mut expectation);
        expectation
    }
}

//! What happens in a game, for whoever tells its story.

use serde::Serialize;

use crate::rules::Wedge;

/// Something that everybody in the studio sees or hears. In JSON, `kind` names the variant.
/// A `seat` counts from 0. Letters and answers are in upper case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence covers its fields")]
pub enum Event {
    /// A toss-up for `amount` begins.
    #[non_exhaustive]
    Tossup { amount: u64, category: String },
    /// A round begins. The first is 1.
    #[non_exhaustive]
    Round { round: usize, category: String },
    /// A bonus round begins.
    #[non_exhaustive]
    Bonus { category: String },
    /// The wheel stopped at `index`, where `wedge` is.
    #[non_exhaustive]
    Spin { seat: usize, index: usize, wedge: Wedge },
    /// A letter was called, and its `count` copies earned `amount`.
    #[non_exhaustive]
    Call { seat: usize, letter: String, count: usize, amount: u64 },
    /// A vowel with `count` copies was bought.
    #[non_exhaustive]
    Buy { seat: usize, letter: String, count: usize },
    /// A letter had been called before.
    #[non_exhaustive]
    Repeat { seat: usize, letter: String },
    /// The Wild Card was won.
    #[non_exhaustive]
    WildCardWon { seat: usize },
    /// The Wild Card was handed in.
    #[non_exhaustive]
    WildCardUsed { seat: usize },
    /// No consonants remain.
    NoConsonants,
    /// No vowels remain.
    NoVowels,
    /// A turn was given up.
    #[non_exhaustive]
    Pass { seat: usize },
    /// Play was stuck, so this player has a Free Play.
    #[non_exhaustive]
    Stalemate { seat: usize },
    /// The speed-up begins, with `amount` for each consonant.
    #[non_exhaustive]
    SpeedUp { amount: u64 },
    /// The bonus letters were picked.
    #[non_exhaustive]
    Pick { seat: usize, pick: String },
    /// An answer was wrong.
    #[non_exhaustive]
    Wrong { seat: usize, text: String },
    /// An answer was right, and banked `amount`.
    #[non_exhaustive]
    Solve { seat: usize, text: String, amount: u64 },
    /// One player won all the late toss-ups, and banked `amount` besides.
    #[non_exhaustive]
    Sweep { seat: usize, amount: u64 },
    /// These seats share the lead, so they alone play the next toss-up, for the bonus round.
    #[non_exhaustive]
    Tie { leaders: Vec<usize> },
    /// Nobody found the answer, which was `text`.
    #[non_exhaustive]
    Unsolved { text: String },
}

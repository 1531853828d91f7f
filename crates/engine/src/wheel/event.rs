//! A game's events, as a response gives them.

use serde::Serialize;
use wordwright_lexicon::{Alphabet, Letter};
use wordwright_wheel::game::{self, Segment};

/// What a spin can land on. In JSON it is the amount, or the name as a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Wedge {
    /// The player loses the round's money, the Wild Card and the turn.
    Bankrupt,
    /// The player loses the turn.
    LoseATurn,
    /// Any letter or a solve, without penalty.
    FreePlay,
    /// A consonant pays this for each copy.
    #[serde(untagged)]
    Pays(u64),
}

#[doc(hidden)]
impl From<game::Wedge> for Wedge {
    fn from(wedge: game::Wedge) -> Self {
        match wedge {
            game::Wedge::Pays(amount) => Self::Pays(amount),
            game::Wedge::Bankrupt => Self::Bankrupt,
            game::Wedge::LoseATurn => Self::LoseATurn,
            game::Wedge::FreePlay => Self::FreePlay,
        }
    }
}

/// Something that everybody in the studio sees or hears. In JSON, `kind` names the variant.
/// The user has `seat` 0. Letters and answers are in upper case.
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
    /// Nobody found the answer, which was `text`.
    #[non_exhaustive]
    Unsolved { text: String },
}

impl Event {
    pub(super) fn of(event: &game::Event, alphabet: &Alphabet) -> Self {
        use game::Event as E;
        let capital = |letter: Letter| alphabet.uppercase(&[letter]);
        match event.clone() {
            E::Began { segment, category } => match segment {
                Segment::TossUp { prize, .. } => Self::Tossup { amount: prize, category },
                Segment::Round(round) => Self::Round { round: round + 1, category },
                Segment::Bonus => Self::Bonus { category },
            },
            E::Spun { seat, index, wedge } => {
                Self::Spin { seat: seat.index(), index, wedge: wedge.into() }
            }
            E::Called { seat, letter, copies, earned } => Self::Call {
                seat: seat.index(),
                letter: capital(letter),
                count: copies,
                amount: earned,
            },
            E::Bought { seat, letter, copies } => {
                Self::Buy { seat: seat.index(), letter: capital(letter), count: copies }
            }
            E::Repeated { seat, letter } => {
                Self::Repeat { seat: seat.index(), letter: capital(letter) }
            }
            E::TookWildCard { seat } => Self::WildCardWon { seat: seat.index() },
            E::UsedWildCard { seat } => Self::WildCardUsed { seat: seat.index() },
            E::NoConsonants => Self::NoConsonants,
            E::NoVowels => Self::NoVowels,
            E::Passed { seat } => Self::Pass { seat: seat.index() },
            E::Stalemate { seat } => Self::Stalemate { seat: seat.index() },
            E::SpeedUp { value } => Self::SpeedUp { amount: value },
            E::Picked { seat, letters } => Self::Pick {
                seat: seat.index(),
                pick: alphabet.uppercase(&Vec::from_iter(letters)),
            },
            E::Wrong { seat, guess } => {
                Self::Wrong { seat: seat.index(), text: guess.text(alphabet) }
            }
            E::Solved { seat, answer, won } => {
                Self::Solve { seat: seat.index(), text: answer.text(alphabet), amount: won }
            }
            E::Unsolved { answer } => Self::Unsolved { text: answer.text(alphabet) },
        }
    }
}

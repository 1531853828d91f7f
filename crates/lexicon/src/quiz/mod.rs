//! Anagram quizzes on a spaced schedule.
//!
//! A question is an alphagram, and its answers are all the list's words with those letters. Each
//! question that has been answered has a [`Card`], which says when to ask it again.
//!
//! ```
//! use wordwright_lexicon::quiz::{Cards, Deck};
//! use wordwright_lexicon::{Alphabet, Lexicon};
//!
//! let english = Alphabet::english();
//! let (lexicon, _) = Lexicon::parse("act\ncat\nemu", english.clone())?;
//! let deck = Deck::of(lexicon.words().map(|word| word.letters()));
//! let mut cards = Cards::default();
//! let first = deck.standing(&cards, &english, 0).next.unwrap();
//! cards.record(&english, &first, true, 0);
//! assert_eq!(deck.standing(&cards, &english, 0).next, Some(english.parse_word("emu")?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod cards;
mod deck;
#[cfg(test)]
mod tests;

pub use attempt::Attempt;
pub use cards::{Card, Cards, CardsError};
pub use deck::{Deck, Standing};

//! The letter to play in a position, with the reasons for it.
//!
//! An [`Advisor`] knows single words. For a board of several words this crate needs a source of
//! [`Phrases`]; `wordwright-engine` hands it the Wheel of Fortune solver.
//!
//! ```
//! use wordwright_hangman::hint::Advisor;
//! use wordwright_hangman::strategy::Builtin;
//! use wordwright_hangman::{Layout, Position};
//! use wordwright_lexicon::{Alphabet, Lexicon};
//!
//! let english = Alphabet::english();
//! let (lexicon, _) = Lexicon::parse("bat\ncat\ncot\nhat\n", english.clone())?;
//! let (layout, refused) = (Layout::parse("_at", &english)?, vec![english.parse_word("cat")?]);
//! let position = Position::new(&layout, english.parse_set("h")?, refused, None, &english)?;
//!
//! let hint = Advisor::new(&lexicon, Builtin::default()).hint(&position, 10)?;
//! assert_eq!((hint.letter, hint.total), (english.parse_set("b")?.first(), 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod advisor;
mod phrases;
#[cfg(test)]
mod tests;

pub use advice::{Hint, LetterChance, WordChance, WrittenHint};
pub use advisor::Advisor;
pub use phrases::{PhraseOdds, Phrases, needs_phrases, phrase_hint};

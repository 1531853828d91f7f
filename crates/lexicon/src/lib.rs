//! Alphabets and word lists for Wordwright's games. This crate knows no game and does no I/O.
//!
//! Text becomes [`Letter`]s once, through an [`Alphabet`]. A [`Lexicon`] holds a list's words in
//! that form.
//!
//! ```
//! use wordwright_lexicon::{Alphabet, Lexicon};
//!
//! let turkish = Alphabet::turkish();
//! let (lexicon, _report) = Lexicon::parse("ışık\nilik\nkâğıt\n", turkish.clone())?;
//!
//! assert!(lexicon.contains(&turkish.parse_word("IŞIK")?));
//! assert!(lexicon.contains(&turkish.parse_word("kağıt")?));
//! assert!(!lexicon.contains(&turkish.parse_word("ILIK")?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Some types implement the traits of `bytemuck`. That is for Wordwright's own crates: neither
//! those implementations nor the types' layouts are part of the stable interface.

mod alphabet;
mod bytes;
mod control;
mod decode;
mod glossary;
mod graph;
mod interval;
mod kwg;
mod letter;
mod list;
pub mod quiz;
mod read;
mod seal;
mod search;
mod share;
pub mod table;
#[cfg(test)]
mod testing;
mod typography;

pub use alphabet::{Alphabet, AlphabetError, Case, Symbol, TextError};
pub use bytes::{Aligned, Bytes};
pub use control::{Control, Progress};
pub use decode::{DecodeError, MAX_TEXT_BYTES, decode, decode_text, decode_text_in, unpack};
pub use glossary::{Gloss, GlossKind, Glossary, Meaning, PartOfSpeech};
pub use graph::{Dawg, Gaddag, Graph, GraphError, Node};
pub use interval::{Z_95, wilson_interval};
pub use kwg::KwgFormat;
pub use letter::{Letter, LetterSet, LetterSetIter};
pub use list::{
    Difference, DifferingWord, FormatError, HouseRules, LengthCount, Lexicon, LexiconBuilder,
    ListError, Marks, StoredLexicon, Word, WordGroup,
};
pub use read::{ListWarning, ReadReport, phrase_lines};
pub use seal::{seal, unseal};
pub use search::{
    CheckedWord, DrawOdds, FindResponse, Found, FoundWord, Hooks, Matches, Odds, Query, QueryError,
    WordOrder, alphagram,
};
pub use share::Share;
pub use typography::as_typed;

//! Wordwright's further built-in data for each language, as bytes that are read in place.
//!
//! The file `data/KIND/NAME.EXTENSION` is the piece `KIND/NAME`, by which the catalogue of
//! `wordwright-host` names it. `cargo xtask data` makes the files, and `NOTICE.md` gives their
//! sources' terms.
//!
//! ```
//! use wordwright_data_languages::PIECES;
//!
//! assert!(PIECES.iter().any(|(name, _)| *name == "words/turkish-everyday"));
//! ```

/// Each piece's name and bytes.
pub static PIECES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pieces.rs"));

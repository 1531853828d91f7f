//! Wordwright's built-in Scrabble leave values and evaluations, as bytes that are read in place.
//!
//! `cargo xtask data` trains them on the built-in word lists with the standard rules. Open a
//! table as the `Leaves` of `wordwright-scrabble`, of the same release. `wordwright-engine` picks
//! the right one by itself.
//!
//! ```
//! assert!(wordwright_data_leaves::ENGLISH.starts_with(b"WWLEAVES"));
//! ```

use wordwright_lexicon::include_aligned;

/// The value of each leave of the standard English tiles, trained on the lexicon `english`.
pub static ENGLISH: &[u8] = include_aligned!("../data/english.leaves");

/// The value of each leave of the standard Turkish tiles, trained on the lexicon `turkish`.
pub static TURKISH: &[u8] = include_aligned!("../data/turkish.leaves");

/// The evaluations, and the leave values of rule sets that have their own tiles, each with a name
/// such as `values/wwf-en`. `cargo xtask evaluation` trains them.
pub static PIECES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pieces.rs"));

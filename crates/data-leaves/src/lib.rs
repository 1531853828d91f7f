//! Wordwright's built-in Scrabble leave values, as bytes that are read in place.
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

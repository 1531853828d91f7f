//! Wordwright's built-in word lists, as bytes that are read in place.
//!
//! `cargo xtask data` makes the files, and `NOTICE.md` gives their sources' terms. Open a list
//! with `Lexicon::from_bytes` of the same release. Its words carry the marks `OFFENSIVE` and
//! `UNSUITABLE`, to which any release may add.
//!
//! ```
//! use wordwright_lexicon::{Alphabet, Bytes, Lexicon};
//!
//! let bytes = Bytes::from_static(wordwright_data_words::ENGLISH);
//! let english = Lexicon::from_bytes(bytes, Alphabet::english())?;
//! assert!(english.contains(&english.alphabet().parse_word("qi")?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use wordwright_lexicon::include_aligned;

/// The lexicon `english`: the large list for tile games, without frequencies.
pub static ENGLISH: &[u8] = include_aligned!("../data/english.lexicon");

/// The lexicon `english-everyday`: common words, with each word's uses in a billion words.
pub static ENGLISH_EVERYDAY: &[u8] = include_aligned!("../data/english-everyday.lexicon");

/// The lexicon `turkish`: headwords and their derivations for tile games, without frequencies.
pub static TURKISH: &[u8] = include_aligned!("../data/turkish.lexicon");

/// What English words mean, for `Glossary::from_bytes`.
pub static ENGLISH_MEANINGS: &[u8] = include_aligned!("../data/english.meanings");

/// English slurs and obscenities, one a line in lower case. Many are in no built-in list.
pub static OFFENSIVE_ENGLISH: &str = include_str!("../data/offensive-en.txt");

/// Turkish slurs and obscenities, one a line in lower case. Many are in no built-in list.
pub static OFFENSIVE_TURKISH: &str = include_str!("../data/offensive-tr.txt");

//! Wordwright's built-in Wheel of Fortune model, as bytes that are read in place.
//!
//! `cargo xtask data wheel` makes the tables and `cargo xtask fit-wheel` the weights. The
//! `NOTICE.md` of this crate and of each that it depends on gives the sources' terms. The items are
//! for Wordwright's own crates and may change in any release: use `wordwright-wheel`.
//!
//! ```
//! assert!(wordwright_data_wheel::FILES.iter().all(|file| file.starts_with(b"WWRWHEEL")));
//! ```

/// The files of the model.
#[doc(hidden)]
pub static FILES: &[&[u8]] = &[
    wordwright_data_wheel_words::FILE,
    wordwright_data_wheel_bigrams::FILE,
    wordwright_data_wheel_trigrams::FILE,
    wordwright_data_wheel_vectors::FILE,
    include_bytes!("../data/phrases.bin"),
    include_bytes!("../data/weights.bin"),
];

/// The built-in puzzles, as a table with the columns `puzzle` and `category`.
#[doc(hidden)]
pub static PUZZLES: &str = include_str!("../data/puzzles.tsv");

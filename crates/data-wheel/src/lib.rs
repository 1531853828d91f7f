//! Wordwright's built-in Wheel of Fortune model, as bytes that are read in place.
//!
//! `cargo xtask` makes the tables and fits the weights, as `docs/wheel.md` describes. The
//! `NOTICE.md` of this crate and of each that it depends on gives the sources' terms.
//!
//! ```
//! assert!(wordwright_data_wheel::FILES.iter().all(|file| file.starts_with(b"WWRWHEEL")));
//! assert!(wordwright_data_wheel::FILES.iter().all(|file| file.as_ptr().addr() % 8 == 0));
//! ```

/// Puts a file on an 8-byte boundary, where it can be read in place.
#[repr(C, align(8))]
struct Aligned<T: ?Sized>(T);

static PHRASES: &Aligned<[u8]> = &Aligned(*include_bytes!("../data/phrases.bin"));
static WEIGHTS: &Aligned<[u8]> = &Aligned(*include_bytes!("../data/weights.bin"));

/// The files of the model, for `Solver::from_files` in `wordwright-wheel`: the words, bigrams,
/// trigrams, vectors, phrases, weights, text, runs and pairing.
pub static FILES: &[&[u8]] = &[
    wordwright_data_wheel_words::FILE,
    wordwright_data_wheel_bigrams::FILE,
    wordwright_data_wheel_trigrams::FILE,
    wordwright_data_wheel_vectors::FILE,
    &PHRASES.0,
    &WEIGHTS.0,
    wordwright_data_wheel_text::FILE,
    wordwright_data_wheel_runs::FILE,
    wordwright_data_wheel_pairing::FILE,
];

/// The built-in puzzles, which are model-written, as a table with the columns `puzzle`, `category`
/// and `round`.
pub static PUZZLES: &str = include_str!("../data/puzzles.tsv");

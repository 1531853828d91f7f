//! Part of Wordwright's Wheel of Fortune model: the unigrams and bigrams.
//!
//! The model is spread over several crates to keep each under the size limit of crates.io. Use it
//! through `wordwright-wheel`, as the items here may change in any release. `NOTICE.md` gives the
//! sources' terms.
//!
//! ```
//! assert!(wordwright_data_wheel_bigrams::FILE.starts_with(b"WWRWHEEL"));
//! ```

#[doc(hidden)]
pub static FILE: &[u8] = include_bytes!("../data/bigrams.bin");

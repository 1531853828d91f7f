//! Part of Wordwright's Wheel of Fortune model: the hashed runs of its written phrases.
//!
//! The model is spread over several crates to keep each under the size limit of crates.io. Use it
//! through `wordwright-data-wheel`. `NOTICE.md` gives the sources' terms.
//!
//! ```
//! assert!(wordwright_data_wheel_runs::FILE.starts_with(b"WWRWHEEL"));
//! ```

/// Puts a file on an 8-byte boundary, where it can be read in place.
#[repr(C, align(8))]
struct Aligned<T: ?Sized>(T);

static ALIGNED: &Aligned<[u8]> = &Aligned(*include_bytes!("../data/runs.bin"));

/// This part's file.
pub static FILE: &[u8] = &ALIGNED.0;

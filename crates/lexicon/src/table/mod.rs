//! The one reader of tables, which word lists and puzzle archives share.
//!
//! It cuts CSV, TSV, JSON and JSON Lines into rows, one at a time, and leaves their meaning to
//! the caller.
//!
//! ```
//! use wordwright_lexicon::table::rows;
//!
//! let text = "word;meaning\nant;\"small; busy\"\n";
//! let last = rows(text, Some(b';')).last().unwrap()?;
//! assert_eq!((last.line, last.cell(1)), (2, "small; busy"));
//! # Ok::<(), wordwright_lexicon::table::TableError>(())
//! ```

mod delimited;
mod error;
mod json;
pub(crate) mod lines;

pub(crate) use delimited::MAX_LINE_BYTES;
pub use delimited::{DELIMITERS, Row, rows};
pub use error::TableError;
pub use json::{Json, JsonRow, JsonShape};

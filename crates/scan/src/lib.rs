//! Finds the board and the rack in a screenshot of a tile game, and reads their squares.
//!
//! This crate knows no rules and no words. It says how likely each reading of each square is, and
//! `wordwright-scrabble` makes a position of that.
//!
//! ```
//! use wordwright_scan::{Picture, Reader, ScanError};
//!
//! let reader = Reader::from_bytes(wordwright_data_glyphs::MODEL).unwrap();
//! let white = Picture::from_rgba(400, 800, vec![255; 400 * 800 * 4])?;
//! assert_eq!(reader.read(&white).unwrap_err(), ScanError::NoBoard);
//! # Ok::<(), ScanError>(())
//! ```

mod error;
mod grid;
mod lattice;
pub mod network;
mod patch;
mod picture;
mod plane;
mod rack;
mod reader;
mod refusal;
mod sight;

pub use error::ScanError;
pub use patch::{Corner, Patches};
pub use picture::Picture;
pub use plane::{Area, Plane};
pub use reader::{Reader, Screen};
pub use sight::{Face, Points, Sight};

/// How many rows a board has, and how many columns.
pub const BOARD_SIZE: usize = 15;

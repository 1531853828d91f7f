//! Tiles, moves and positions as text.

mod cgp;
mod diagram;
mod error;
mod grid;
mod header;
mod moves;
mod tiles;

pub use self::cgp::Cgp;
pub use self::error::NotationError;
pub(crate) use self::error::excerpt;
pub use self::header::Header;

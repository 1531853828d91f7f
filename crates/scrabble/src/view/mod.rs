//! Moves, turns and positions as plain data, for a page or a program that knows no rules.

mod action;
mod diagram;
mod turn;

pub use self::action::{Action, Kind, PlacedTile, Played};
pub use self::diagram::{Diagram, Phony, TileKind};
pub use self::turn::WrittenTurn;

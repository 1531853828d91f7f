//! Word search and word checks.

mod check;
mod find;

pub use check::{CheckRequest, CheckResponse, CheckedWord};
pub use find::{FindRequest, FindResponse, FoundWord, WordOrder};
use wordwright_lexicon::{Alphabet, Letter};
use wordwright_scrabble::{RulesError, Tile, TileSet};

use crate::Error;
use crate::error::Invalid;
use crate::route::Route;

pub(crate) const ROUTES: &[Route] = &[Route::to::<FindRequest>(), Route::to::<CheckRequest>()];

/// What each letter's tile is worth. In a language without tiles, every word scores 0.
struct FaceValues(Option<TileSet>);

impl FaceValues {
    fn of(alphabet: &Alphabet) -> Result<Self, Error> {
        match TileSet::of_language(alphabet) {
            Err(RulesError::NoTiles { .. }) => Ok(Self(None)),
            tiles => tiles.map(Some).map(Self).invalid("language"),
        }
    }

    fn score(&self, letters: &[Letter]) -> i32 {
        let points =
            |tiles: &TileSet| letters.iter().map(|&letter| tiles.points(Tile::of(letter))).sum();
        self.0.as_ref().map_or(0, points)
    }
}

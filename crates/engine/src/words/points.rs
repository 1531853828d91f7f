//! What a word's tiles are worth.

use wordwright_host::{Blame, Error};
use wordwright_lexicon::{Alphabet, Letter};
use wordwright_scrabble::{RulesError, Tile, TileSet};

/// Adds up the values of tiles. In a language without tiles, every word scores 0.
pub(super) fn face_values(alphabet: &Alphabet) -> Result<impl Fn(&[Letter]) -> i32, Error> {
    let tiles = match TileSet::of_language(alphabet) {
        Err(RulesError::NoTiles { .. }) => None,
        tiles => Some(tiles.field("language")?),
    };
    Ok(move |letters: &[Letter]| {
        tiles.as_ref().map_or(0, |set| letters.iter().map(|&own| set.points(Tile::of(own))).sum())
    })
}

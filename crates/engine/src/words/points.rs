//! What a word's tiles are worth, and how likely they are to be drawn.

use std::sync::Arc;

use wordwright_host::{Blame, Error};
use wordwright_lexicon::{Alphabet, DrawOdds, Letter, Lexicon};
use wordwright_scrabble::{RulesError, Tile, TileSet};

use crate::context::Context;
use crate::source::language_key;

/// The language's tiles, if it has any.
pub(super) fn tile_set(alphabet: &Alphabet) -> Result<Option<TileSet>, Error> {
    match TileSet::of_language(alphabet) {
        Err(RulesError::NoTiles { .. }) => Ok(None),
        tiles => tiles.map(Some).field("language"),
    }
}

/// Adds up the values of tiles. In a language without tiles, every word scores 0.
pub(super) fn face_values(alphabet: &Alphabet) -> Result<impl Fn(&[Letter]) -> i32, Error> {
    let tiles = tile_set(alphabet)?;
    Ok(move |letters: &[Letter]| {
        tiles.as_ref().map_or(0, |set| letters.iter().map(|&own| set.points(Tile::of(own))).sum())
    })
}

/// The odds of a list's words in its language's bag.
pub(super) fn draw_odds(lexicon: &Lexicon, context: &Context<'_>) -> Result<Arc<DrawOdds>, Error> {
    let key = format!("odds {:x} {}", lexicon.fingerprint(), language_key(lexicon.alphabet()));
    context.memo(&key, || {
        let tiles = TileSet::of_language(lexicon.alphabet()).field("language")?;
        Ok(DrawOdds::new(lexicon, |letter| tiles.count(Tile::of(letter)), tiles.count(Tile::BLANK)))
    })
}

//! How many tiles there are of each letter, and their points.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::Deserialize;
use wordwright_lexicon::Alphabet;

use super::error::{RulesError, from_toml, within};
use crate::{Rack, Tile, TileCounts};

/// The most tiles in a set. Super Scrabble has 200.
pub(crate) const MAX_TILES: usize = 255;

const MAX_POINTS: i64 = 50;

/// A `[tiles]` table as it is written.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
pub(crate) struct TileTable {
    #[serde(default)]
    blanks: i64,
    /// Each letter's count and points.
    #[serde(flatten)]
    letters: BTreeMap<String, (i64, i64)>,
}

/// The tiles that a game is played with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileSet {
    counts: TileCounts,
    points: [u8; Tile::KINDS],
    len: usize,
}

impl TileSet {
    /// The tiles in the `[tiles]` table of the alphabet's language file.
    ///
    /// # Errors
    /// If there is no such table, or it does not suit the alphabet.
    pub fn of_language(alphabet: &Alphabet) -> Result<TileSet, RulesError> {
        // Every request needs its tiles, and reading them is slow beside a search for moves.
        thread_local!(static LAST: RefCell<Option<(Alphabet, TileSet)>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| match last {
            Some((own, tiles)) if own.definition() == alphabet.definition() => Ok(tiles.clone()),
            _ => Ok(last.insert((alphabet.clone(), Self::read(alphabet)?)).1.clone()),
        })
    }

    fn read(alphabet: &Alphabet) -> Result<TileSet, RulesError> {
        #[derive(Deserialize)]
        struct LanguageFile {
            tiles: Option<TileTable>,
        }
        let file: LanguageFile = from_toml(alphabet.definition())?;
        let table = file
            .tiles
            .ok_or_else(|| RulesError::NoTiles { language: alphabet.name().to_owned() })?;
        TileSet::from_table(&table, alphabet)
    }

    pub(super) fn from_table(
        table: &TileTable,
        alphabet: &Alphabet,
    ) -> Result<TileSet, RulesError> {
        let mut set = TileSet { counts: TileCounts::EMPTY, points: [0; Tile::KINDS], len: 0 };
        set.add(Tile::BLANK, "blanks", table.blanks, 0)?;
        let mut seen = TileCounts::EMPTY;
        for (name, &(count, points)) in &table.letters {
            let tile = match alphabet.parse_word(name).as_deref() {
                Ok(&[letter]) => Tile::of(letter),
                _ => {
                    return Err(RulesError::UnknownTile {
                        found: name.clone(),
                        language: alphabet.name().to_owned(),
                    });
                }
            };
            if seen.count(tile) > 0 {
                return Err(RulesError::RepeatedTile { found: name.clone() });
            }
            seen.add(tile);
            set.add(tile, name, count, points)?;
        }
        within("tiles", set.len as i64, 1, MAX_TILES as i64)?;
        Ok(set)
    }

    fn add(&mut self, tile: Tile, name: &str, count: i64, points: i64) -> Result<(), RulesError> {
        let (most, name) = (MAX_TILES as i64, name.to_owned());
        if !(0..=most).contains(&count) {
            return Err(RulesError::TileCount { tile: name, found: count, most });
        }
        if !(0..=MAX_POINTS).contains(&points) {
            return Err(RulesError::TilePoints { tile: name, found: points, most: MAX_POINTS });
        }
        self.points[tile.index()] = points as u8;
        (0..count).for_each(|_| self.counts.add(tile));
        self.len += count as usize;
        Ok(())
    }

    /// All the tiles.
    #[inline]
    pub fn all(&self) -> &TileCounts {
        &self.counts
    }

    /// How many tiles there are in all.
    #[inline]
    pub fn total(&self) -> usize {
        self.len
    }

    /// How many copies of `tile` there are.
    #[inline]
    pub fn count(&self, tile: Tile) -> usize {
        self.counts.count(tile)
    }

    /// The points on `tile`; none for the blank.
    #[inline]
    pub fn points(&self, tile: Tile) -> i32 {
        i32::from(self.points[tile.index()])
    }

    /// The points on all the tiles of a rack.
    #[inline]
    pub fn value(&self, rack: Rack) -> i32 {
        rack.iter().map(|tile| self.points(tile)).sum()
    }
}

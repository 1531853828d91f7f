//! The tiles in a player's hand.

use crate::Tile;

/// The number of tiles on a full rack.
pub const RACK_SIZE: usize = 7;

/// The tiles in a hand, kept sorted: a rack, a leave, or the tiles of an exchange.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rack {
    /// The places past `len` hold blanks, so that equal racks compare equal.
    tiles: [Tile; RACK_SIZE],
    len: u8,
}

impl Rack {
    /// No tiles.
    pub const EMPTY: Rack = Rack { tiles: [Tile::BLANK; RACK_SIZE], len: 0 };

    /// A rack of these tiles, or `None` if there are more than any rack holds.
    pub fn from_tiles(tiles: impl IntoIterator<Item = Tile>) -> Option<Rack> {
        let mut rack = Rack::EMPTY;
        tiles.into_iter().all(|tile| rack.add(tile)).then_some(rack)
    }

    /// The tiles, blanks first and then in the alphabet's order.
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles[..self.len()]
    }

    /// The same tiles as [`Rack::tiles`], by value.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Tile> {
        self.tiles.into_iter().take(self.len())
    }

    /// How many tiles there are.
    #[inline]
    pub fn len(&self) -> usize {
        usize::from(self.len)
    }

    /// Whether there are no tiles.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether there are seven tiles.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.len() == RACK_SIZE
    }

    /// How many copies of `tile` there are.
    pub fn count(&self, tile: Tile) -> usize {
        self.iter().filter(|&held| held == tile).count()
    }

    /// Adds a tile, and says whether there was room for it.
    #[inline]
    pub fn add(&mut self, tile: Tile) -> bool {
        if self.is_full() {
            return false;
        }
        let mut place = self.len();
        while place > 0 && self.tiles[place - 1] > tile {
            self.tiles[place] = self.tiles[place - 1];
            place -= 1;
        }
        self.tiles[place] = tile;
        self.len += 1;
        true
    }

    /// Takes one copy of `tile` away, and says whether there was one.
    #[inline]
    pub fn remove(&mut self, tile: Tile) -> bool {
        let Some(place) = self.iter().position(|held| held == tile) else { return false };
        self.tiles.copy_within(place + 1.., place);
        self.tiles[RACK_SIZE - 1] = Tile::BLANK;
        self.len -= 1;
        true
    }

    /// What is left after taking away as much of `used` as the rack has.
    pub(crate) fn less(mut self, used: Rack) -> Rack {
        used.iter().for_each(|tile| _ = self.remove(tile));
        self
    }

    /// The tiles that both racks hold.
    pub(crate) fn common(self, other: Rack) -> Rack {
        self.less(self.less(other))
    }

    /// The smallest rack that holds both, unless that is more than a rack.
    pub(crate) fn union(self, other: Rack) -> Option<Rack> {
        Rack::from_tiles(self.iter().chain(other.less(self).iter()))
    }

    /// What is left after `used` is taken away.
    ///
    /// # Errors
    /// Gives the first tile of `used` that the rack lacks.
    #[inline]
    pub fn without(mut self, used: Rack) -> Result<Rack, Tile> {
        match used.iter().find(|&tile| !self.remove(tile)) {
            Some(missing) => Err(missing),
            None => Ok(self),
        }
    }
}

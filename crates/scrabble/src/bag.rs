//! The bag of a game in progress.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Rack, Tile, TileCounts, TileSet};

/// Shuffled tiles, which depend only on a seed, a deal's number and what has been put back.
#[derive(Clone, Debug)]
pub(crate) struct Bag {
    /// Drawn from the end.
    tiles: Vec<Tile>,
    rng: ChaCha8Rng,
}

impl Bag {
    pub(crate) fn new(set: &TileSet, seed: u64, deal: u64) -> Bag {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(deal);
        let mut tiles: Vec<Tile> = set.all().iter().collect();
        tiles.shuffle(&mut rng);
        Bag { tiles, rng }
    }

    pub(crate) fn len(&self) -> usize {
        self.tiles.len()
    }

    pub(crate) fn counts(&self) -> TileCounts {
        self.tiles.iter().copied().collect()
    }

    /// The `n`th of a row of seeds that belong to this deal. They come from far along its stream,
    /// which shuffling never reaches.
    pub(crate) fn side_seed(&self, n: usize) -> u64 {
        let mut rng = self.rng.clone();
        rng.set_word_pos((1 << 60) + 2 * n as u128);
        rng.random()
    }

    /// Draws until the rack is full or the bag is empty.
    pub(crate) fn fill(&mut self, rack: &mut Rack) {
        while !rack.is_full()
            && let Some(tile) = self.tiles.pop()
        {
            rack.add(tile);
        }
    }

    /// Puts each tile back at a random depth. The others keep their order, so two games from one
    /// deal stay alike after an exchange, which makes paired results less noisy.
    pub(crate) fn put_back(&mut self, tiles: Rack) {
        for tile in tiles.iter() {
            let depth = self.rng.random_range(0..=self.tiles.len() as u32);
            self.tiles.insert(depth as usize, tile);
        }
    }
}

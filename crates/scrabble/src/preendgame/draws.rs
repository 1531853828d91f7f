//! What the bag can hold, and what a move can draw from it.

use std::cmp::Reverse;

use crate::bits::{ones, scramble};
use crate::{Move, Position, Rack, RankedMove, Tile};

/// The tiles in the bag, in no order, and in how many ways the unseen tiles can give them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Draw {
    pub(super) bag: Rack,
    pub(super) ways: u32,
}

/// All that the bag can hold, for all that the player to move knows, likeliest first.
pub(super) fn draws(position: &Position) -> Vec<Draw> {
    let mut pool = *position.unseen();
    for known in position.opponent_rack().iter() {
        pool.remove(known);
    }
    let pool: Vec<Tile> = pool.iter().collect();
    let mut bags: Vec<Rack> = picks(&pool, position.bag_len()).collect();
    bags.sort_unstable();
    let alike = bags.chunk_by(|a, b| a == b);
    let mut draws: Vec<_> =
        alike.map(|same| Draw { bag: same[0], ways: same.len() as u32 }).collect();
    draws.sort_by_key(|draw| Reverse(draw.ways));
    draws
}

/// At most `count` draws that stand for all, with as many ways between them.
///
/// The ways are lined up by their tiles and cut into equal stretches, and each stretch sends one.
/// So a tile is in the bag about as often as it should be, and every move meets the same draws.
pub(super) fn sample(draws: &[Draw], count: usize) -> Vec<Draw> {
    if draws.len() <= count {
        return draws.to_vec();
    }
    let mut bags: Vec<Rack> =
        draws.iter().flat_map(|draw| std::iter::repeat_n(draw.bag, draw.ways as usize)).collect();
    bags.sort_unstable();
    let envoy = |n: usize| {
        let stretch = &bags[n * bags.len() / count..(n + 1) * bags.len() / count];
        let chosen = scramble(n as u64) % stretch.len() as u64;
        Draw { bag: stretch[chosen as usize], ways: stretch.len() as u32 }
    };
    (0..count).map(envoy).collect()
}

/// The mover's rack and the bag, after the draw.
pub(super) struct Split {
    pub(super) rack: Rack,
    pub(super) bag: Rack,
}

/// The ways in which the draw after `ranked` can go, all equally likely.
pub(super) fn splits(bag: Rack, ranked: &RankedMove) -> Vec<Split> {
    let thrown = if let Move::Exchange(tiles) = ranked.action() { tiles } else { Rack::EMPTY };
    let split = |drawn: Rack| Split {
        rack: Rack::from_tiles(ranked.leave().iter().chain(drawn.iter())).unwrap_or_default(),
        bag: Rack::from_tiles(bag.less(drawn).iter().chain(thrown.iter())).unwrap_or_default(),
    };
    picks(bag.tiles(), ranked.action().used().len().min(bag.len())).map(split).collect()
}

/// Every way to take `count` of the tiles. Equal tiles give equal picks.
fn picks(pool: &[Tile], count: usize) -> impl Iterator<Item = Rack> {
    let picks = (0u32..1 << pool.len()).filter(move |pick| pick.count_ones() as usize == count);
    picks.filter_map(|pick| Rack::from_tiles(ones(pick).map(|n| pool[n])))
}

/// One of the [`splits`], which looks random but depends on the bag alone.
pub(super) fn some_split(bag: Rack, mut splits: Vec<Split>) -> Split {
    let seed = bag.iter().fold(0, |seed, tile| scramble(seed ^ tile.index() as u64));
    splits.swap_remove((seed % splits.len() as u64) as usize)
}

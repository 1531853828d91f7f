//! The kinds of tile that training tells apart.

use std::cmp::Reverse;

use crate::leaves::rank::Ranker;
use crate::leaves::table::KindMap;
use crate::leaves::units::MAX_LEAVE;
use crate::{Rules, Tile};

/// The blank and 33 letters, which keeps training under 2 GB. The rarest letters of a larger set
/// are left out, and each takes the values of the trained letter that is most like it.
const MAX_TRAINED_KINDS: usize = 34;

/// What a copy of a tile beyond the set's count takes off a leave. The set cannot produce such a
/// leave, but a similar set that borrows its values can.
const EXTRA_COPY_PENALTY: f32 = 5.0;

pub(super) struct Kinds {
    /// The tile of each kind, in order. The blank is kind 0, even in a set that has none.
    pub(super) tiles: Vec<Tile>,
    pub(super) counts: Vec<usize>,
    pub(super) kind_of: KindMap,
    pub(super) ranker: Ranker,
}

impl Kinds {
    pub(super) fn new(rules: &Rules) -> Kinds {
        let set = rules.tiles();
        let mut tiles: Vec<Tile> =
            set.all().kinds().map(|(tile, _)| tile).filter(|tile| !tile.is_blank()).collect();
        tiles.sort_by_key(|&tile| Reverse(set.count(tile)));
        tiles.truncate(MAX_TRAINED_KINDS - 1);
        tiles.push(Tile::BLANK);
        tiles.sort();

        let is_vowel =
            |tile: Tile| tile.letter().map(|letter| rules.alphabet().vowels().contains(letter));
        let unlikeness = |a: Tile, b: Tile| {
            let points = set.points(a).abs_diff(set.points(b));
            (a != b, b.is_blank(), is_vowel(a) != is_vowel(b), points, set.count(b))
        };
        let nearest = |tile| {
            (0..tiles.len()).min_by_key(|&kind| unlikeness(tile, tiles[kind])).unwrap_or(0) as u8
        };
        Kinds {
            counts: tiles.iter().map(|&tile| set.count(tile)).collect(),
            kind_of: std::array::from_fn(|index| nearest(Tile::from_index(index))),
            ranker: Ranker::new(tiles.len()),
            tiles,
        }
    }

    /// The place in a sorted bag of a tile that the set has no copy left for.
    #[inline]
    pub(super) fn excess_in(&self, bag: &[u8]) -> Option<usize> {
        (0..bag.len()).find(|&place| {
            bag.get(place + self.counts[usize::from(bag[place])]) == Some(&bag[place])
        })
    }

    pub(super) fn extend_to_impossible_leaves(&self, values: &mut [f32]) {
        let mut rank = 0;
        for size in 0..=MAX_LEAVE {
            self.ranker.for_each_bag(size, &mut |bag| {
                if let Some(place) = self.excess_in(bag) {
                    let rest = bag[..place].iter().chain(&bag[place + 1..]).copied();
                    values[rank] = values[self.ranker.rank(rest)] - EXTRA_COPY_PENALTY;
                }
                rank += 1;
            });
        }
    }
}

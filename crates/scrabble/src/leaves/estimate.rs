//! Rough leave values for a tile set that has none trained, from the rules of thumb that players
//! learn first: keep blanks and common letters, shed duplicates, and balance vowels with consonants.

use super::units::to_units;
use crate::hand::{SUBSETS, fold_subsets};
use crate::{RACK_SIZE, Rack, Rules, Tile};

/// A blank is worth a few points and a share of the bingo bonus.
const BLANK_POINTS: f32 = 8.0;
const BLANK_SHARE_OF_BINGO: f32 = 0.35;
/// A letter gains this much each time that its count doubles, from nothing at twice the mean count.
const POINTS_PER_DOUBLING: f32 = 1.2;
/// For each further copy of a tile.
const DUPLICATE_PENALTY: f32 = 4.0;
/// Times the square of the number of vowels too many or too few.
const IMBALANCE_PENALTY: f32 = 1.8;

pub(super) struct Estimate {
    /// By [`Tile::index`].
    singles: [i16; Tile::KINDS],
    vowels: u64,
    /// By the number of vowels, then of consonants.
    balance: [[i16; RACK_SIZE + 1]; RACK_SIZE + 1],
}

impl Estimate {
    pub(super) fn new(rules: &Rules) -> Estimate {
        let (tiles, vowels) = (rules.tiles(), rules.alphabet().vowels());
        let letters = (tiles.total() - tiles.count(Tile::BLANK)).max(1) as f32;
        let mean_count = letters / tiles.all().kinds().count() as f32;
        let single = |tile: Tile| match tile {
            Tile::BLANK => BLANK_POINTS + BLANK_SHARE_OF_BINGO * rules.bingo_bonus() as f32,
            _ => {
                POINTS_PER_DOUBLING * (tiles.count(tile).max(1) as f32 / (2.0 * mean_count)).log2()
            }
        };
        let vowel_share = vowels.iter().map(|letter| tiles.count(Tile::of(letter))).sum::<usize>()
            as f32
            / letters;
        let balance = |vowels: usize, consonants: usize| {
            let excess = vowels as f32 - vowel_share * (vowels + consonants) as f32;
            to_units(-IMBALANCE_PENALTY * excess * excess)
        };
        Estimate {
            singles: std::array::from_fn(|index| to_units(single(Tile::from_index(index)))),
            vowels: vowels.bits(),
            balance: std::array::from_fn(|vowels| {
                std::array::from_fn(|consonants| balance(vowels, consonants))
            }),
        }
    }

    pub(super) fn of_subsets(&self, rack: Rack) -> [i16; SUBSETS] {
        let mut singles = [0; RACK_SIZE];
        // By slot: a bit that equal tiles share.
        let mut kinds = [0u8; RACK_SIZE];
        let (mut vowels, mut consonants) = (0, 0);
        for (slot, tile) in rack.iter().enumerate() {
            singles[slot] = self.singles[tile.index()];
            kinds[slot] = 1 << rack.tiles().partition_point(|&lower| lower < tile);
            match tile.letter() {
                Some(letter) if self.vowels >> letter.index() & 1 != 0 => vowels |= 1 << slot,
                Some(_) => consonants |= 1 << slot,
                None => {}
            }
        }
        let sums = fold_subsets(0, singles, i16::saturating_add);
        let distinct = fold_subsets(0, kinds, |a, b| a | b);
        let duplicate = to_units(DUPLICATE_PENALTY);
        std::array::from_fn(|slots| {
            let among = |set: usize| (slots & set).count_ones() as usize;
            let duplicates = (slots.count_ones() - distinct[slots].count_ones()) as i16;
            sums[slots].saturating_add(
                self.balance[among(vowels)][among(consonants)] - duplicates * duplicate,
            )
        })
    }
}

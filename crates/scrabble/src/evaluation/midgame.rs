//! What the network sees of a move while the bag has tiles: the board after it, the leave, and the
//! unseen tiles.

use super::spelling::Spelling;
use crate::movegen::{OPENINGS, Supplies};
use crate::{Leaves, MoveGenerator, RACK_SIZE, Rack, RankedMove, Rules, Tile, TileCounts};

/// Each bag size below this has an input of its own, as it decides who gets the last turn.
const SMALL_BAGS: usize = 16;
/// The inputs that count each kind of tile in the leave. In a larger alphabet, kinds share them.
const KINDS: usize = 32;
const FIGURES: usize = 24;

pub(crate) const INPUTS: usize = OPENINGS + SMALL_BAGS + (RACK_SIZE + 1) + KINDS + FIGURES;

/// A blank supplies every letter, but is mostly saved for a bingo. It counts as this much of each.
const BLANK_AS_LETTER: f32 = 0.25;

/// What is the same for every move of a turn.
pub(crate) struct Surroundings<'a> {
    leaves: &'a Leaves,
    spelling: &'a Spelling,
    pub(crate) bag_len: usize,
    /// By [`Tile::index`]: each tile's share of the unseen ones, and of the whole set.
    unseen: [f32; Tile::KINDS],
    usual: [f32; Tile::KINDS],
    mean_points: f32,
    /// The means over the unseen tiles, less those over the set, of being a blank, of being a vowel,
    /// of the points, and of the value as a leave.
    pool: [f32; 4],
}

pub(crate) fn mean_points(rules: &Rules) -> f32 {
    let tiles = rules.tiles();
    let sum: i32 = tiles.all().kinds().map(|(tile, count)| count as i32 * tiles.points(tile)).sum();
    (sum as f32 / tiles.total() as f32).max(0.5)
}

fn shares(tiles: &TileCounts) -> [f32; Tile::KINDS] {
    let each = 1.0 / tiles.len().max(1) as f32;
    std::array::from_fn(|index| tiles.count(Tile::from_index(index)) as f32 * each)
}

fn is_vowel(tile: Tile, rules: &Rules) -> bool {
    tile.letter().is_some_and(|letter| rules.alphabet().vowels().contains(letter))
}

fn flag(is_set: bool) -> f32 {
    f32::from(u8::from(is_set))
}

impl<'a> Surroundings<'a> {
    pub(crate) fn new(
        rules: &Rules,
        leaves: &'a Leaves,
        spelling: &'a Spelling,
        unseen: &TileCounts,
        bag_len: usize,
    ) -> Surroundings<'a> {
        let (unseen, usual) = (shares(unseen), shares(rules.tiles().all()));
        let (mean_points, mut pool) = (mean_points(rules), [0.0; 4]);
        for (tile, _) in rules.tiles().all().kinds() {
            let figures = [
                10.0 * flag(tile.is_blank()),
                5.0 * flag(is_vowel(tile, rules)),
                rules.tiles().points(tile) as f32 / mean_points,
                leaves.value(Rack::from_tiles([tile]).unwrap_or_default()) as f32 / 2.0,
            ];
            let excess = unseen[tile.index()] - usual[tile.index()];
            pool.iter_mut().zip(figures).for_each(|(mean, figure)| *mean += excess * figure);
        }
        Surroundings { leaves, spelling, bag_len, unseen, usual, mean_points, pool }
    }

    /// The tiles in the bag after a move.
    pub(crate) fn bag_after(&self, made: &RankedMove) -> usize {
        self.bag_len.saturating_sub(made.action().play().map_or(0, |play| play.tiles().len()))
    }

    /// `generator` has the board after the move. Each input is scaled to a size of about 1.
    pub(crate) fn inputs(&self, generator: &MoveGenerator, made: &RankedMove) -> [f32; INPUTS] {
        let (rules, leave, bag) = (generator.rules(), made.leave(), self.bag_after(made));
        let drawn = (RACK_SIZE - leave.len()).min(self.bag_len) as f32;
        let mut inputs = [0.0; INPUTS];
        let (openings, rest) = inputs.split_at_mut(OPENINGS);
        let (bags, rest) = rest.split_at_mut(SMALL_BAGS);
        let (sizes, rest) = rest.split_at_mut(RACK_SIZE + 1);
        let (kinds, figures) = rest.split_at_mut(KINDS);

        let supplies = self.supplies(leave, drawn);
        openings.copy_from_slice(&generator.openings(self.spelling, &supplies, self.mean_points));
        bags.iter_mut().enumerate().for_each(|(size, input)| *input = flag(size == bag));
        sizes[leave.len()] = 1.0;
        leave.iter().for_each(|tile| kinds[tile.index() % KINDS] += 1.0);

        let count = |is_counted: &dyn Fn(Tile) -> bool| {
            leave.iter().filter(|&tile| is_counted(tile)).count() as f32
        };
        let vowels = count(&|tile| is_vowel(tile, rules));
        let consonants = leave.len() as f32 - vowels - count(&Tile::is_blank);
        let points = |tile| rules.tiles().points(tile) as f32 / self.mean_points;
        let value = self.leaves.value(leave) as f32 / 10.0;
        let gain = self.draw_gain(leave) / 10.0;
        let lateness = 8.0 / (8.0 + bag as f32);
        let [blanks, vowel_excess, weight, quality] = self.pool;
        let all: [f32; FIGURES] = [
            bag as f32 / 40.0,
            lateness,
            flag(made.action().play().is_none()),
            drawn / 3.0,
            value,
            value * lateness,
            (made.equity() as f32 - made.score() as f32) / 10.0,
            gain * drawn,
            gain * drawn * lateness,
            vowels,
            consonants,
            leave.iter().map(points).sum::<f32>() / 3.0,
            leave.iter().map(points).fold(0.0, f32::max) / 2.0,
            leave.tiles().windows(2).filter(|pair| pair[0] == pair[1]).count() as f32,
            leave.iter().map(|tile| self.unseen[tile.index()] * 5.0).sum(),
            blanks,
            vowel_excess,
            weight,
            quality,
            blanks * drawn / 3.0,
            vowel_excess * (vowels - consonants),
            vowel_excess * drawn / 3.0,
            weight * drawn / 3.0,
            quality * drawn / 3.0,
        ];
        figures.copy_from_slice(&all);
        inputs
    }

    /// The opponent's supply of each letter, and then the mover's.
    fn supplies(&self, leave: Rack, drawn: f32) -> Supplies {
        let mut own = self.unseen.map(|share| share * drawn);
        leave.iter().for_each(|tile| own[tile.index()] += 1.0);
        std::array::from_fn(|letter| {
            let of = |tiles: &[f32]| tiles[(letter + 1) % Tile::KINDS] + BLANK_AS_LETTER * tiles[0];
            [of(&self.unseen), of(&own) / RACK_SIZE as f32]
        })
    }

    /// How much better a leave gets by one tile of the unseen ones than by one of a full bag.
    fn draw_gain(&self, mut leave: Rack) -> f32 {
        // The table has no leaves of seven, so a long one sheds the tiles that it misses least.
        while leave.len() > RACK_SIZE - 2 {
            let shorter = leave.iter().map(|tile| {
                let mut rest = leave;
                rest.remove(tile);
                (self.leaves.value(rest), rest)
            });
            leave = shorter.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Rack::EMPTY, |best| best.1);
        }
        let own = self.leaves.value(leave);
        let gain = |(index, (unseen, usual)): (usize, (&f32, &f32))| {
            let mut longer = leave;
            longer.add(Tile::from_index(index));
            (unseen - usual) * (self.leaves.value(longer) - own) as f32
        };
        let kinds = self.unseen.iter().zip(&self.usual).enumerate();
        kinds.filter(|(_, (_, usual))| **usual > 0.0).map(gain).sum()
    }
}

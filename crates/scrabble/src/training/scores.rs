//! The best score of every bag of tiles, on each board of a round.

use rayon::prelude::*;
use wordwright_lexicon::Control;

use super::kinds::Kinds;
use crate::movegen::window::Window;
use crate::{Board, MoveGenerator, RACK_SIZE, Rules, Tile, WordIndex};

pub(super) const BOARDS_PER_ROUND: usize = 32;
/// Each board that is being scored needs a table of its own.
const BOARDS_AT_ONCE: usize = 8;

/// A score is kept in a byte. The step is chosen so that a bingo of this many average tiles'
/// worth still fits; the few scores above that are cut off.
const LARGE_PLAY_IN_TILES: f32 = 70.0;

/// One bag's score on each board, in steps. A bag that has no play scores 0, as an exchange does.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Row(pub(super) [u8; BOARDS_PER_ROUND]);

pub(super) struct Scores {
    /// By the bag's rank.
    pub(super) rows: Vec<Row>,
    pub(super) points_per_step: i32,
}

impl Scores {
    pub(super) fn new(rules: &Rules, kinds: &Kinds) -> Scores {
        let set = rules.tiles();
        let mean_points =
            set.all().iter().map(|tile| set.points(tile)).sum::<i32>() as f32 / set.total() as f32;
        let large_play = rules.bingo_bonus() as f32 + LARGE_PLAY_IN_TILES * mean_points;
        Scores {
            rows: vec![Row::default(); kinds.ranker.bags_up_to(RACK_SIZE)],
            points_per_step: 1 + large_play as i32 / i32::from(u8::MAX),
        }
    }

    pub(super) fn fill(
        &mut self,
        boards: &[Board],
        rules: &Rules,
        index: &WordIndex,
        kinds: &Kinds,
        control: &Control,
    ) {
        let scorer = Scorer { rules, index, kinds, points_per_step: self.points_per_step };
        for (batch, boards) in
            boards.chunks(BOARDS_AT_ONCE).enumerate().take_while(|_| !control.should_stop())
        {
            let columns: Vec<Vec<u8>> =
                boards.par_iter().map(|board| scorer.score(board, control)).collect();
            self.rows.par_iter_mut().enumerate().with_min_len(1 << 16).for_each(|(rank, row)| {
                for (score, column) in row.0[batch * BOARDS_AT_ONCE..].iter_mut().zip(&columns) {
                    *score = column[rank];
                }
            });
        }
    }
}

struct Scorer<'a> {
    rules: &'a Rules,
    index: &'a WordIndex,
    kinds: &'a Kinds,
    points_per_step: i32,
}

/// A tile of a word, and what it earns where it lies.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Laid {
    kind: u8,
    points: i32,
}

impl Scorer<'_> {
    /// Tries every word in every window, as if the rack held all tiles.
    fn score(&self, board: &Board, control: &Control) -> Vec<u8> {
        let mut best = vec![0; self.kinds.ranker.bags_up_to(RACK_SIZE)];
        let mut generator = MoveGenerator::new(self.rules, self.index);
        generator.set_board(board);
        generator.for_each_window(|window, pattern| {
            if control.should_stop() {
                return;
            }
            let shelf = self.index.anagrams().of_length(window.length);
            let allowed = |offset: usize| pattern.at(window.start + offset);
            let tightest =
                (0..window.length).min_by_key(|&offset| allowed(offset).count_ones()).unwrap_or(0);
            let tightest_letters = allowed(tightest);
            for word in (0..shelf.len()).map(|number| shelf.word(number)) {
                if tightest_letters >> word[tightest] & 1 != 0
                    && pattern.fits(window.start, word, window.length)
                {
                    self.record_word(window, word, &mut best);
                }
            }
        });
        best
    }

    fn record_word(&self, window: &Window, word: &[u8], best: &mut [u8]) {
        let mut tiles = [Laid::default(); RACK_SIZE];
        let tiles = &mut tiles[..window.count];
        let letters = window.letters_laid(word).to_le_bytes();
        for (n, laid) in tiles.iter_mut().enumerate() {
            let tile = Tile::from_index(usize::from(letters[n]) + 1);
            let kind = self.kinds.kind_of[tile.index()];
            // Only a blank can spell a letter that is not trained, and that is kind 0.
            if self.kinds.tiles[usize::from(kind)] == tile {
                *laid = Laid { kind, points: window.factors[n] * self.rules.tiles().points(tile) };
            }
        }
        tiles.sort_unstable();
        let score = window.fixed_points + tiles.iter().map(|laid| laid.points).sum::<i32>();
        let blanks = tiles.iter().take_while(|laid| laid.kind == 0).count();
        self.record(&tiles[blanks..], blanks, 0, score, best);
    }

    /// Records a play of `blanks` blanks and the sorted `letters`, and then those with more blanks
    /// in place of letters from `first` on.
    fn record(&self, letters: &[Laid], blanks: usize, first: usize, score: i32, best: &mut [u8]) {
        let bag = std::iter::repeat_n(0, blanks).chain(letters.iter().map(|laid| laid.kind));
        let steps = ((score + self.points_per_step / 2) / self.points_per_step)
            .min(i32::from(u8::MAX)) as u8;
        let entry = &mut best[self.kinds.ranker.rank(bag)];
        *entry = steps.max(*entry);
        if blanks >= self.kinds.counts[0] {
            return;
        }
        // Of equal letters, the one that earns least sorts first, and is the one to replace.
        for place in
            (first..letters.len()).filter(|&n| n == 0 || letters[n].kind != letters[n - 1].kind)
        {
            let rest: [Laid; RACK_SIZE] = std::array::from_fn(|n| {
                letters[(n + usize::from(n >= place)).min(letters.len() - 1)]
            });
            self.record(
                &rest[..letters.len() - 1],
                blanks + 1,
                place,
                score - letters[place].points,
                best,
            );
        }
    }
}

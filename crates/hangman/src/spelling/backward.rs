//! A cheap estimate of how well the start of a word can go on to fill a board.
//!
//! The full model reads from left to right, and would spend its effort on starts that a letter
//! further on rules out. Under a trigram model that future can be summed exactly.

use wordwright_lexicon::{Alphabet, Letter, LetterSet};

use super::trie::{BOUNDARY, Node, ROOT, for_each_step};

/// Rows are padded to a multiple of this, and summed in as many lanes.
const LANES: usize = 8;

/// The chance of each symbol after each pair of symbols.
pub(super) struct Trigrams {
    /// The length of a row. Its last column is the boundary's.
    width: usize,
    chances: Vec<f32>,
}

impl Trigrams {
    pub(super) fn new(nodes: &[Node], alphabet: &Alphabet) -> Self {
        let width = (alphabet.len() + 1).next_multiple_of(LANES);
        let symbols = alphabet.letters().with(BOUNDARY);
        let mut chances = vec![0.0; width.pow(3)];
        for_each_step(nodes, ROOT, symbols, |first| {
            for_each_step(nodes, first.node, symbols, |second| {
                // Nothing before a word's start is context.
                let context = match second.letter {
                    BOUNDARY => nodes[ROOT as usize].child(BOUNDARY),
                    _ => second.node,
                };
                let row = pair(width, first.letter, second.letter) * width;
                for_each_step(nodes, context, symbols, |third| {
                    chances[row + column(width, third.letter)] = third.chance;
                });
            });
        });
        Self { width, chances }
    }
}

#[inline]
fn column(width: usize, symbol: Letter) -> usize {
    symbol.index().min(width - 1)
}

#[inline]
fn pair(width: usize, first: Letter, second: Letter) -> usize {
    column(width, first) * width + column(width, second)
}

/// The backward half of forward-backward: for each cell and each pair of letters that ends in it,
/// the chance of filling the rest of the board, up to a factor for each cell.
pub(super) struct Backward {
    width: usize,
    values: Vec<f32>,
}

impl Backward {
    /// `allowed` has the letters that each cell may hold, and then the boundary.
    pub(super) fn new(trigrams: &Trigrams, allowed: &[LetterSet]) -> Self {
        let width = trigrams.width;
        let mut values = vec![0.0; allowed.len() * width * width];
        let mut planes = values.chunks_mut(width * width).enumerate().rev();
        let (_, mut next) = planes.next().expect("the boundary has a plane");
        next.chunks_mut(width).for_each(|row| row[column(width, BOUNDARY)] = 1.0);
        for (cell, plane) in planes {
            let before =
                if cell == 0 { LetterSet::EMPTY.with(BOUNDARY) } else { allowed[cell - 1] };
            let mut largest = f32::MIN_POSITIVE;
            for second in allowed[cell] {
                let futures = &next[column(width, second) * width..][..width];
                for first in before {
                    let place = pair(width, first, second);
                    plane[place] = dot(&trigrams.chances[place * width..][..width], futures);
                    largest = largest.max(plane[place]);
                }
            }
            let scale = largest.recip();
            plane.iter_mut().for_each(|value| *value *= scale);
            next = plane;
        }
        Self { width, values }
    }

    #[inline]
    pub(super) fn after(&self, cell: usize, previous: Letter, letter: Letter) -> f32 {
        self.values[cell * self.width * self.width + pair(self.width, previous, letter)]
    }
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}

//! Where in its words a language puts each letter, which says how much use a hook or an open tile is.

use crate::movegen::anagrams::Anagrams;
use crate::{Tile, TileSet};

/// Longer words are too rare to count.
pub(crate) const LONGEST: usize = 9;

/// Places in a word that are told apart.
pub(crate) const PLACES: usize = 16;

/// By a word's length and a letter's offset in it. Longer words share their first two places, their
/// middle and their endings.
pub(crate) const PLACE: [[u8; LONGEST]; LONGEST + 1] = [
    [0; LONGEST],
    [0; LONGEST],
    [0, 1, 0, 0, 0, 0, 0, 0, 0],
    [2, 3, 4, 0, 0, 0, 0, 0, 0],
    [5, 6, 8, 9, 0, 0, 0, 0, 0],
    [5, 6, 7, 8, 9, 0, 0, 0, 0],
    [10, 11, 12, 13, 14, 15, 0, 0, 0],
    [10, 11, 12, 12, 13, 14, 15, 0, 0],
    [10, 11, 12, 12, 12, 13, 14, 15, 0],
    [10, 11, 12, 12, 12, 12, 13, 14, 15],
];

/// Figures over a lexicon's words, each weighted by the chance to draw its letters.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spelling {
    /// By length: the chance that so many random tiles spell a word as they are drawn.
    pub(crate) word_chance: [f32; LONGEST + 1],
    /// By letter and place: how many times likelier the letter is there than in a random draw.
    pub(crate) liking: Vec<[f32; PLACES]>,
}

impl Spelling {
    pub(crate) fn new(words: &Anagrams, tiles: &TileSet, letters: usize) -> Spelling {
        // A letter that has no tile can still come from a blank.
        let count = |letter| (tiles.count(Tile::from_index(letter + 1)) as f64).max(0.5);
        let shares: Vec<f64> = (0..letters).map(|n| count(n) / tiles.total() as f64).collect();
        let (mut chances, mut totals) = ([0.0; LONGEST + 1], [f64::MIN_POSITIVE; PLACES]);
        let mut sums = vec![[0.0; PLACES]; letters];
        for (length, places) in PLACE.iter().enumerate().skip(2) {
            let shelf = words.of_length(length);
            for word in (0..shelf.len()).map(|number| &shelf.word(number)[..length]) {
                let chance: f64 = word.iter().map(|&letter| shares[usize::from(letter)]).product();
                chances[length] += chance;
                for (&letter, &place) in word.iter().zip(places) {
                    sums[usize::from(letter)][usize::from(place)] += chance;
                    totals[usize::from(place)] += chance;
                }
            }
        }
        let liking = |(sums, share): (&[f64; PLACES], &f64)| {
            std::array::from_fn(|place| (sums[place] / totals[place] / share) as f32)
        };
        Spelling {
            word_chance: chances.map(|chance| chance as f32),
            liking: sums.iter().zip(&shares).map(liking).collect(),
        }
    }
}

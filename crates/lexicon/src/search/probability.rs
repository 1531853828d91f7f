//! The chance of drawing a word's tiles from a full bag, by which players order their study.

use std::sync::OnceLock;

use crate::{Letter, Lexicon};

/// A word's letters in alphabetical order, which it shares with its anagrams.
pub fn alphagram(letters: &[Letter]) -> Vec<Letter> {
    let mut sorted = letters.to_vec();
    sorted.sort_unstable();
    sorted
}

/// How likely each word of a list is to be drawn. The words of a length are ranked when the first
/// of them is asked for, which takes some milliseconds.
#[derive(Debug)]
pub struct DrawOdds {
    lexicon: Lexicon,
    /// Each letter's tiles, by its index.
    counts: Vec<usize>,
    blanks: usize,
    /// By length, the odds of each word in the order of its group.
    tables: Vec<OnceLock<Vec<Odds>>>,
}

/// How likely a word is to be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    /// The chance that as many tiles as it has letters spell it, with blanks as any letter.
    pub probability: f64,
    /// Its place among the list's words of its length, from 1 for the likeliest. Ties go by
    /// alphagram and then by word, so anagrams are neighbours.
    pub rank: usize,
}

impl DrawOdds {
    /// The odds in a bag with `count` tiles of each letter, and `blanks` blanks.
    pub fn new(lexicon: &Lexicon, count: impl Fn(Letter) -> usize, blanks: usize) -> Self {
        let counts = lexicon.alphabet().letters().iter().map(count).collect();
        let tables = vec![OnceLock::new(); lexicon.max_length() + 1];
        Self { lexicon: lexicon.clone(), counts, blanks, tables }
    }

    /// The odds of a word, if it is in the list.
    pub fn of(&self, letters: &[Letter]) -> Option<Odds> {
        let place = self.lexicon.of_length(letters.len()).position(letters)?;
        Some(self.tables[letters.len()].get_or_init(|| self.table(letters.len()))[place])
    }

    fn table(&self, length: usize) -> Vec<Odds> {
        let mut sorted = self.lexicon.of_length(length).letters().to_vec();
        sorted.chunks_exact_mut(length).for_each(<[Letter]>::sort_unstable);
        let mut by_blanks = vec![0.0; self.blanks.min(length) + 1];
        let words = sorted.chunks_exact(length).enumerate();
        let mut order: Vec<(f64, &[Letter], usize)> =
            words.map(|(place, tiles)| (self.draws(tiles, &mut by_blanks), tiles, place)).collect();
        order
            .sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then_with(|| (a.1, a.2).cmp(&(b.1, b.2))));
        let all = choose(self.counts.iter().sum::<usize>() + self.blanks, length).max(1.0);
        let mut table = vec![Odds::default(); order.len()];
        for (rank, (draws, _, place)) in (1..).zip(order) {
            table[place] = Odds { probability: draws / all, rank };
        }
        table
    }

    /// The number of draws that spell an alphagram. `by_blanks[n]` comes to hold the ways to draw
    /// all of it but `n` letters, which are left to the blanks.
    fn draws(&self, alphagram: &[Letter], by_blanks: &mut [f64]) -> f64 {
        by_blanks.fill(0.0);
        by_blanks[0] = 1.0;
        for run in alphagram.chunk_by(|a, b| a == b) {
            let ways = |left: usize| choose(self.counts[run[0].index()], run.len() - left);
            for n in (0..by_blanks.len()).rev() {
                by_blanks[n] = (0..=n.min(run.len())).map(|k| by_blanks[n - k] * ways(k)).sum();
            }
        }
        by_blanks.iter().enumerate().map(|(n, ways)| ways * choose(self.blanks, n)).sum()
    }
}

/// Every step gives a whole number, so the result is exact while it is below 2^53.
fn choose(n: usize, k: usize) -> f64 {
    (0..k).fold(1.0, |ways, i| ways * n.saturating_sub(i) as f64 / (i + 1) as f64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Alphabet;

    /// Tries every draw. `None` is a blank.
    fn counted(word: &[Letter], bag: &[Option<Letter>]) -> f64 {
        let draws = (0_u32..1 << bag.len()).filter(|draw| draw.count_ones() as usize == word.len());
        let spells = |draw: &u32| {
            let drawn = || (0..bag.len()).filter(|n| draw >> n & 1 == 1).filter_map(|n| bag[n]);
            let needed = |tile| word.iter().filter(|&&own| own == tile).count();
            drawn().all(|tile| drawn().filter(|&own| own == tile).count() <= needed(tile))
        };
        draws.clone().filter(spells).count() as f64 / draws.count().max(1) as f64
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]
        #[test]
        fn the_odds_are_those_of_trying_every_draw(
            words in prop::collection::vec(prop::collection::vec(0_u8..3, 1..5), 1..12),
            bag in prop::collection::vec(prop::option::weighted(0.8, 0_u8..3), 0..10),
        ) {
            let words = words.iter().map(|word| Vec::from_iter(word.iter().copied().map(Letter::new)));
            let lexicon = Lexicon::from_words(words, Alphabet::english()).unwrap();
            let bag = Vec::from_iter(bag.into_iter().map(|tile| tile.map(Letter::new)));
            let count = |tile| bag.iter().filter(|&&own| own == tile).count();
            let odds = DrawOdds::new(&lexicon, |letter| count(Some(letter)), count(None));
            for group in lexicon.groups() {
                let mut words = Vec::from_iter(group.iter().map(|word| word.letters()));
                words.sort_by_key(|word| alphagram(word));
                words.sort_by(|a, b| counted(b, &bag).total_cmp(&counted(a, &bag)));
                for (rank, word) in (1..).zip(words) {
                    let probability = counted(word, &bag);
                    prop_assert_eq!(odds.of(word), Some(Odds { probability, rank }));
                }
            }
        }
    }
}

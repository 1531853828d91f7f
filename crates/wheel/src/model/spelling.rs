//! A letter n-gram model, which weighs and guesses words that no list holds.

use wordwright_lexicon::Bytes;

use super::format::{DataError, SectionWriter, Sections};
use super::pattern::{APOSTROPHE, Pattern};
use super::scale::Cost;

/// How many observations the estimate from a shorter context is worth.
const SMOOTHING: f32 = 8.0;
/// How many partial spellings a guess keeps.
const BEAM: usize = 24;

/// The probability of each letter, or of the word's end, after the last few letters.
pub struct Spelling {
    /// The alphabet's letters and one more for a word's edge.
    symbols: usize,
    /// A row of [`Cost`]s for each context.
    costs: Bytes,
}

impl Spelling {
    /// Learns from words over an alphabet of `letters`, looking `history` letters back.
    pub fn train<'a>(
        words: impl IntoIterator<Item = &'a [u8]>,
        letters: usize,
        history: u32,
    ) -> Self {
        let symbols = letters + 1;
        let mut model = Self { symbols, costs: vec![0; symbols.pow(history + 1)].into() };
        let mut counts = vec![0.0; model.costs.len()];
        for word in words {
            model.events(word).for_each(|event| counts[event] += 1.0);
        }
        model.costs =
            smooth(&counts, symbols).into_iter().map(|p| Cost::of(p).0).collect::<Vec<_>>().into();
        model
    }

    pub(crate) fn read(sections: &Sections, letters: usize) -> Result<Self, DataError> {
        Ok(Self { symbols: letters + 1, costs: sections.get("spelling", "costs")? })
    }

    /// Adds the model to a file.
    pub fn write(&self, writer: &mut SectionWriter) {
        writer.add("spelling", "costs", &self.costs);
    }

    /// The logarithm of a word's probability.
    pub fn ln_probability(&self, word: &[u8]) -> f32 {
        self.events(word).map(|event| Cost(self.costs[event]).ln()).sum()
    }

    /// The likeliest spellings that fit, best first, with the logarithms of their probabilities.
    pub(crate) fn guess(&self, pattern: Pattern, limit: usize) -> Vec<(Vec<u8>, f32)> {
        let mut beam = vec![(Vec::new(), self.start(), 0.0)];
        for &cell in pattern.cells {
            if cell == APOSTROPHE {
                beam.iter_mut().for_each(|(word, ..)| word.push(cell));
                continue;
            }
            let mut steps = Vec::new();
            for (parent, &(_, last, ln)) in beam.iter().enumerate() {
                for symbol in (0..self.edge()).filter(|&symbol| pattern.admits(cell, symbol)) {
                    let event = self.event(last, symbol);
                    steps.push((parent, symbol, event, ln + Cost(self.costs[event]).ln()));
                }
            }
            steps.sort_by(|a, b| b.3.total_cmp(&a.3));
            let extend = |&(parent, symbol, event, ln): &(usize, u8, usize, f32)| {
                ([&beam[parent].0[..], &[symbol]].concat(), event, ln)
            };
            beam = steps.iter().take(BEAM).map(extend).collect();
        }
        let end = |last| Cost(self.costs[self.event(last, self.edge())]).ln();
        let mut words: Vec<_> =
            beam.into_iter().map(|(word, last, ln)| (word, ln + end(last))).collect();
        words.sort_by(|a, b| b.1.total_cmp(&a.1));
        words.truncate(limit);
        words
    }

    fn edge(&self) -> u8 {
        (self.symbols - 1) as u8
    }

    /// The event before a word's first letter: nothing but edges.
    fn start(&self) -> usize {
        self.costs.len() - 1
    }

    /// An event is a context and a symbol, as the digits of an index into `costs`.
    fn event(&self, last: usize, symbol: u8) -> usize {
        (last * self.symbols + usize::from(symbol)) % self.costs.len()
    }

    fn events(&self, word: &[u8]) -> impl Iterator<Item = usize> {
        let symbols = word.iter().copied().filter(|&s| s != APOSTROPHE).chain([self.edge()]);
        symbols.scan(self.start(), |last, symbol| {
            *last = self.event(*last, symbol);
            Some(*last)
        })
    }
}

/// Turns counts of events into probabilities, leaning on ever shorter contexts.
fn smooth(counts: &[f32], symbols: usize) -> Vec<f32> {
    let shorter = if counts.len() == symbols {
        vec![1.0 / symbols as f32; symbols]
    } else {
        let mut merged = vec![0.0; counts.len() / symbols];
        for part in counts.chunks(merged.len()) {
            merged.iter_mut().zip(part).for_each(|(sum, count)| *sum += count);
        }
        smooth(&merged, symbols)
    };
    let rows = counts.chunks(symbols).zip(shorter.chunks(symbols).cycle());
    rows.flat_map(|(row, shorter)| {
        let total = row.iter().sum::<f32>() + SMOOTHING;
        row.iter().zip(shorter).map(move |(count, p)| (count + SMOOTHING * p) / total)
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::super::pattern::HIDDEN;
    use super::*;

    #[test]
    fn guesses_follow_the_training_words_and_the_pattern() {
        let model = Spelling::train([&[0, 1, 2][..]; 20], 3, 2);
        let cells = [0, HIDDEN, APOSTROPHE, 2];
        let guesses = model.guess(Pattern { cells: &cells, allowed: 0b011 }, 5);
        let words: Vec<_> = guesses.iter().map(|(word, _)| word.as_slice()).collect();
        assert_eq!(words, [[0, 1, APOSTROPHE, 2], [0, 0, APOSTROPHE, 2]]);
        assert!((guesses[0].1 - model.ln_probability(&[0, 1, 2])).abs() < 1e-4);
    }
}

//! Reads the binary trigram model of CMU Sphinx.
//!
//! The file is a bit-packed trie that runs backwards: a word's children are the words before it.

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;
use wordwright_wheel::model::WordId;
use wordwright_wheel::model::ngrams::{Trigram, Triples};
use wordwright_wheel::model::rows::Rows;
use wordwright_wheel::model::scale::Cost;

use crate::packages::POCKETSPHINX;

const COUNTS_AT: usize = 20;
const TABLES_AT: usize = 36;
/// Probabilities and back-offs are indexes of this many bits into tables of floats.
const INDEX_BITS: usize = 16;
const UNIGRAM_BYTES: usize = 12;
/// The base of the file's logarithms, and its natural logarithm.
const BASE: f64 = 1.0001;
const LN_BASE: f32 = 9.9995e-5;
const BILLION: f32 = 1e9;

/// An n-gram in reading order, with natural logarithms.
struct Gram<const N: usize> {
    words: [usize; N],
    probability: f32,
    backoff: f32,
}

#[derive(Default)]
pub(crate) struct Sphinx {
    words: Vec<String>,
    /// Each word's uses in a billion words.
    uses: Vec<f32>,
    unigrams: Vec<Gram<1>>,
    bigrams: Vec<Gram<2>>,
    trigrams: Vec<Gram<3>>,
}

impl Sphinx {
    pub(crate) fn read() -> Result<Self> {
        let bytes = POCKETSPHINX.read("en-us.lm.bin")?;
        // Reads up to 32 bits, low bit first. The arrays' padding keeps this inside the file.
        let bits = |at: usize, count: usize| {
            let window = bytes[at / 8..].first_chunk().map_or(0, |&w| u64::from_le_bytes(w));
            (window >> (at % 8)) as usize & ((1 << count) - 1)
        };
        let number = |byte: usize| bits(8 * byte, 32);
        let log = |byte: usize| f32::from_bits(number(byte) as u32);
        let ln = |byte: usize| log(byte) * LN_BASE;
        let quantised = |table: usize, at: usize| {
            ln(TABLES_AT + 4 * ((table << INDEX_BITS) + bits(at, INDEX_BITS)))
        };

        let [words, pairs, triples] = [0, 1, 2].map(|order| number(COUNTS_AT + 4 * order));
        let [word_bits, link_bits] = [words, triples].map(|count| count.ilog2() as usize + 1);
        let (pair_bits, triple_bits) =
            (word_bits + 2 * INDEX_BITS + link_bits, word_bits + INDEX_BITS);
        let padded = |entries: usize, bits: usize| ((entries + 1) * bits).div_ceil(8) + 8;
        let unigrams_at = TABLES_AT + 4 * (3 << INDEX_BITS);
        let pairs_at = unigrams_at + (words + 1) * UNIGRAM_BYTES;
        let triples_at = pairs_at + padded(pairs, pair_bits);
        let names = std::str::from_utf8(&bytes[triples_at + padded(triples, triple_bits) + 4..])?;

        let words = names.split_terminator('\0').map(str::to_owned).collect();
        let mut model = Self { words, ..Self::default() };
        for last in 0..model.words.len() {
            let at = unigrams_at + last * UNIGRAM_BYTES;
            model.unigrams.push(Gram { words: [last], probability: ln(at), backoff: ln(at + 4) });
            // Rounding keeps the figure the same whichever maths library does the power.
            model.uses.push((BASE.powf(log(at).into()) * f64::from(BILLION)).round() as f32);
            for pair in number(at + 8)..number(at + UNIGRAM_BYTES + 8) {
                let at = 8 * pairs_at + pair * pair_bits;
                let (middle, backoff) = (bits(at, word_bits), quantised(1, at + word_bits));
                let probability = quantised(0, at + word_bits + INDEX_BITS);
                model.bigrams.push(Gram { words: [middle, last], probability, backoff });
                let link = at + word_bits + 2 * INDEX_BITS;
                for triple in bits(link, link_bits)..bits(link + pair_bits, link_bits) {
                    let at = 8 * triples_at + triple * triple_bits;
                    let words = [bits(at, word_bits), middle, last];
                    let probability = quantised(2, at + word_bits);
                    model.trigrams.push(Gram { words, probability, backoff: 0.0 });
                }
            }
        }
        model.check()?;
        Ok(model)
    }

    /// Compares one entry with the value that Sphinx's own tools give.
    fn check(&self) -> Result<()> {
        let is_sample = |gram: &&Gram<2>| gram.words.map(|w| &self.words[w]) == ["wheel", "of"];
        let sample = self.bigrams.iter().find(is_sample).context("the model lacks 'wheel of'")?;
        let found = [sample.probability, sample.backoff].map(|ln| ln / std::f32::consts::LN_10);
        let is_right = (found[0] + 0.8691).abs() < 1e-3 && (found[1] + 0.6668).abs() < 1e-3;
        ensure!(is_right, "'wheel of' was misread as {found:?}");
        Ok(())
    }

    /// Each word with its probability.
    pub(crate) fn unigrams(&self) -> impl Iterator<Item = (&str, f32)> {
        self.words
            .iter()
            .zip(&self.unigrams)
            .map(|(word, gram)| (&word[..], gram.probability.exp()))
    }

    /// Each word's uses in a billion words, to the nearest one.
    pub(crate) fn frequencies(&self) -> FxHashMap<&str, f32> {
        self.words.iter().map(String::as_str).zip(self.uses.iter().copied()).collect()
    }

    /// The model over our own ids, running forwards, less the n-grams of words that have no id.
    pub(crate) fn convert(&self, id: impl Fn(&str) -> Option<WordId>) -> Trigram {
        let is_edge = |word: &str| matches!(word, "<s>" | "</s>");
        let ids: Vec<_> = self
            .words
            .iter()
            .map(|w| if is_edge(w) { Some(WordId::BOUNDARY) } else { id(w) })
            .collect();
        let size = ids.iter().flatten().max().map_or(0, |id| id.index() + 1);
        let (mut singles, mut backoffs) = (vec![Cost::NEVER.0; size], vec![0; size]);
        for ((word, gram), id) in self.words.iter().zip(&self.unigrams).zip(&ids) {
            // The boundary has the probability of an end and the back-off of a start.
            if let Some(id) = id.filter(|_| word != "<s>") {
                singles[id.index()] = Cost::of_ln(gram.probability).0;
            }
            if let Some(id) = id.filter(|_| word != "</s>") {
                backoffs[id.index()] = Cost::of_ln(gram.backoff).0;
            }
        }
        let table = |value: fn(&Gram<2>) -> f32| {
            let cells = self.translate(&self.bigrams, &ids, value).into_iter();
            Rows::from_sorted(cells.map(|([first, second], cost)| (first.index(), second, cost)))
        };
        let pair_backoffs = table(|gram| gram.backoff);
        let triples = self.translate(&self.trigrams, &ids, |gram| gram.probability);
        Trigram {
            singles: singles.into(),
            backoffs: backoffs.into(),
            pairs: table(|gram| gram.probability),
            triples: Triples::from_sorted(&triples, |first, second| {
                pair_backoffs.row(first.index()).get(second).unwrap_or(0)
            }),
        }
    }

    fn translate<const N: usize>(
        &self,
        grams: &[Gram<N>],
        ids: &[Option<WordId>],
        value: fn(&Gram<N>) -> f32,
    ) -> Vec<([WordId; N], u8)> {
        let [start, end] = ["<s>", "</s>"].map(|edge| self.words.iter().position(|w| w == edge));
        let is_in_one_sentence = |gram: &&Gram<N>| {
            gram.words[1..].iter().all(|&word| Some(word) != start)
                && gram.words[..N - 1].iter().all(|&word| Some(word) != end)
        };
        let mut cells: Vec<_> = (grams.iter().filter(is_in_one_sentence))
            .map(|gram| {
                (gram.words.map(|w| ids[w].unwrap_or(WordId::UNKNOWN)), Cost::of_ln(value(gram)).0)
            })
            .filter(|(words, _)| !words.contains(&WordId::UNKNOWN))
            .collect();
        cells.sort_unstable();
        cells
    }
}

//! Vectors of meaning for the commoner words.
//!
//! About 20,000 words are single tokens of SmolLM2-135M, and get their rows of its embedding table,
//! cut down to the principal components. A linear map, fitted on those, gives any other word a
//! vector from what is known of it: its stem, its pieces, its senses in WordNet, and its neighbours
//! in running text.

use anyhow::Result;
use rustc_hash::FxHashMap;
use wordwright_wheel::model::WordId;
use wordwright_wheel::model::entry::{DIMENSIONS, Trait, VECTOR_SCALE};
use wordwright_wheel::model::ngrams::Trigram;
use wordwright_wheel::model::scale::Cost;

use super::algebra::{add_scaled, multiply, principal_axes, rescale, ridge_regression};
use super::tokens::{WORD_START, embeddings};
use super::words::{Words, owner};
use crate::wordnet::WordNet;

/// How many words get a vector.
const VECTORS: usize = 100_000;
/// A token that spells a word rarer than this is mostly the start of longer words.
const RAREST_TOKEN: f32 = 2e-7;
/// The map is for rare words, so it is not fitted on those more frequent than this.
const COMMONEST_SAMPLE: f32 = 2e-5;
/// Each component is scaled by its variance to this power, so that the first few do not dominate.
const FLATTENING: f32 = -0.25;
const PENALTY: f64 = 10.0;

type Vector = Vec<f32>;

/// Makes the table of vectors, and notes each word's row in its entry.
pub(super) fn build(words: &mut Words, wordnet: &WordNet, trigram: &Trigram) -> Result<Vec<u8>> {
    let tokens = reduced_tokens(words)?;
    let own = own_vectors(words, &tokens);
    let clues =
        Clues { words, wordnet, tokens: &tokens, neighbours: neighbours(&own, trigram), own: &own };
    let prior = |id: usize| words.listed[id].1;
    let (inputs, outputs): (Vec<_>, Vec<_>) = (own.iter().enumerate())
        .filter(|&(id, _)| prior(id) < COMMONEST_SAMPLE)
        .filter_map(|(id, vector)| vector.clone().map(|vector| (clues.about(id), vector)))
        .unzip();
    let map = ridge_regression(&inputs, &outputs, PENALTY)?;

    let mut chosen: Vec<_> = (WordId::FIRST.index()..own.len()).collect();
    chosen.sort_by(|&a, &b| prior(b).total_cmp(&prior(a)));
    chosen.truncate(VECTORS);
    // In the order of the ids, the candidates of a slot lie close together.
    chosen.sort_unstable();
    let mut table = Vec::new();
    for &id in &chosen {
        // A possessive means what its owner does, and a contraction what its first word does.
        let word = &words.listed[id].0;
        let base = [word.strip_suffix("n't"), word.split('\'').next(), Some(owner(word))];
        let id =
            base.into_iter().flatten().find_map(|base| words.id(base)).map_or(id, WordId::index);
        let mut vector = own[id].clone().unwrap_or_else(|| multiply(&map, &clues.about(id)));
        rescale(&mut vector, VECTOR_SCALE);
        table.extend(vector.iter().map(|value| (value.round() as i8).cast_unsigned()));
    }
    chosen.into_iter().enumerate().for_each(|(row, id)| words.entries[id].set_vector(Some(row)));
    Ok(table)
}

/// Unit vectors of [`DIMENSIONS`] for all tokens, along the axes that best tell whole words apart.
fn reduced_tokens(words: &Words) -> Result<FxHashMap<String, Vector>> {
    let mut tokens = embeddings()?;
    let is_whole_word = |token: &str| {
        let word = token.strip_prefix(WORD_START).and_then(|w| words.id(&w.to_ascii_lowercase()));
        word.is_some_and(|id| words.listed[id.index()].1 >= RAREST_TOKEN)
    };
    let whole: Vec<_> = (0..tokens.len()).filter(|&at| is_whole_word(&tokens[at].0)).collect();
    let mut mean = vec![0.0; tokens[0].1.len()];
    whole.iter().for_each(|&at| add_scaled(&mut mean, 1.0 / whole.len() as f32, &tokens[at].1));
    for (_, vector) in &mut tokens {
        add_scaled(vector, -1.0, &mean);
        rescale(vector, 1.0);
    }
    let samples: Vec<_> = whole.iter().map(|&at| tokens[at].1.clone()).collect();
    let mut axes = Vec::new();
    for (mut axis, variance) in principal_axes(&samples, DIMENSIONS) {
        rescale(&mut axis, variance.powf(FLATTENING));
        axes.extend(axis);
    }
    let reduce = |(token, vector): (String, Vector)| {
        let mut reduced = multiply(&axes, &vector);
        rescale(&mut reduced, 1.0);
        (token, reduced)
    };
    Ok(tokens.into_iter().map(reduce).collect())
}

/// How a word is spelled after a space: with a capital if it is mostly a name.
fn usual_spelling(words: &Words, id: usize) -> String {
    let mut spelling = words.listed[id].0.clone();
    if words.entries[id].share(Trait::Name) > 0.5 || spelling == "i" {
        spelling[..1].make_ascii_uppercase();
    }
    format!("{WORD_START}{spelling}")
}

/// For each id, the word's vector if it is one token.
fn own_vectors(words: &Words, tokens: &FxHashMap<String, Vector>) -> Vec<Option<Vector>> {
    let own = |id: usize| {
        let is_frequent = words.listed[id].1 >= RAREST_TOKEN;
        is_frequent.then(|| tokens.get(&usual_spelling(words, id)).cloned()).flatten()
    };
    (0..words.listed.len()).map(own).collect()
}

/// A weighted sum of vectors.
#[derive(Clone, Default)]
struct Blend {
    sum: Vector,
    parts: usize,
}

impl Blend {
    fn add(&mut self, weight: f32, vector: &[f32]) {
        self.sum.resize(DIMENSIONS, 0.0);
        add_scaled(&mut self.sum, weight, vector);
        self.parts += 1;
    }

    /// The direction of the sum, shortened if it has few parts: to a half if it has `halfway`.
    fn finish(mut self, halfway: f32) -> Vector {
        self.sum.resize(DIMENSIONS, 0.0);
        rescale(&mut self.sum, self.parts as f32 / (self.parts as f32 + halfway));
        self.sum
    }
}

/// For each id, a blend of the words that come before it more than by chance, and one of those after.
fn neighbours(own: &[Option<Vector>], trigram: &Trigram) -> Vec<[Blend; 2]> {
    let mut blends = vec![[Blend::default(), Blend::default()]; own.len()];
    for first in 0..own.len() {
        for (second, cost) in trigram.pairs.row(first).iter() {
            let lift = Cost(cost).ln() - trigram.single(second).ln();
            for (side, word, other) in [(0, second.index(), first), (1, first, second.index())] {
                if let Some(vector) = own[other].as_ref().filter(|_| lift > 0.0) {
                    blends[word][side].add(lift, vector);
                }
            }
        }
    }
    blends
}

/// What is known of words besides their own tokens.
struct Clues<'a> {
    words: &'a Words,
    wordnet: &'a WordNet,
    tokens: &'a FxHashMap<String, Vector>,
    own: &'a [Option<Vector>],
    neighbours: Vec<[Blend; 2]>,
}

impl Clues<'_> {
    /// The inputs of the linear map for one word.
    fn about(&self, id: usize) -> Vector {
        const PADDED_TRAITS: usize = 32;
        let entry = &self.words.entries[id];
        let mut stem = Blend::default();
        if let Some(vector) =
            self.own[entry.stem().index()].as_ref().filter(|_| entry.stem().index() != id)
        {
            stem.add(1.0, vector);
        }
        let mut inputs = stem.finish(0.01);
        inputs.extend(self.pieces(id).into_iter().flat_map(|blend| blend.finish(0.01)));
        inputs.extend(self.senses(id).into_iter().flat_map(|blend| blend.finish(1.0)));
        inputs.extend(self.neighbours[id].iter().flat_map(|blend| blend.clone().finish(4.0)));
        let traits = entry.traits.iter().map(|&share| f32::from(share) / f32::from(u8::MAX));
        inputs.extend(traits.chain([1.0]).chain(std::iter::repeat(0.0)).take(PADDED_TRAITS));
        inputs
    }

    /// The word's first token, short of the whole word, and the word that it ends with, as
    /// FOXHOUND does with HOUND.
    fn pieces(&self, id: usize) -> [Blend; 2] {
        const SHORTEST: usize = 4;
        let (spelling, word) = (usual_spelling(self.words, id), &self.words.listed[id].0);
        let shortest_start = WORD_START.len_utf8() + SHORTEST - 1;
        let start = (shortest_start..spelling.len())
            .rev()
            .find_map(|end| self.tokens.get(&spelling[..end]));
        let end = (SHORTEST - 1..=word.len().saturating_sub(SHORTEST))
            .find_map(|at| self.own[self.words.id(&word[at..])?.index()].as_ref());
        [start, end].map(|vector| {
            let mut blend = Blend::default();
            vector.into_iter().for_each(|vector| blend.add(1.0, vector));
            blend
        })
    }

    /// Blends of the words of its definitions, and of its synonyms and broader terms.
    fn senses(&self, id: usize) -> [Blend; 2] {
        const SENSES: usize = 5;
        /// Words more frequent than this tell less.
        const TELLING: f32 = 1e-4;
        let mut readings = self.wordnet.readings(&self.words.listed[id].0);
        readings.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let add = |blend: &mut Blend, weight: f32, text: &str| {
            for word in self.words.ids_in(text).into_iter().filter(|&w| self.words.is_content(w)) {
                let vector = [word, self.words.stem(word)]
                    .into_iter()
                    .find_map(|w| self.own[w.index()].as_ref());
                if let Some(vector) =
                    vector.filter(|_| self.words.stem(word) != self.words.entries[id].stem())
                {
                    blend.add(
                        weight * TELLING / (TELLING + self.words.listed[word.index()].1),
                        vector,
                    );
                }
            }
        };
        let [mut defining, mut related] = [Blend::default(), Blend::default()];
        for reading in readings.iter().take(SENSES) {
            let (synset, weight) = (reading.synset, reading.weight.sqrt());
            let links = |ids: &[_]| {
                ids.iter().take(4).map(|&id| self.wordnet.synset(id)).collect::<Vec<_>>()
            };
            add(&mut defining, weight, &synset.definition);
            add(&mut related, weight, &synset.lemmas.join(" "));
            for relative in links(&synset.relatives) {
                add(&mut related, 0.4 * weight, &relative.lemmas.join(" "));
            }
            let (mut parents, mut weight) = (links(&synset.parents), 0.7 * weight);
            for _ in 0..4 {
                parents.iter().for_each(|parent| add(&mut related, weight, &parent.lemmas[0]));
                (parents, weight) =
                    (parents.iter().flat_map(|p| links(&p.parents)).collect(), 0.7 * weight);
            }
        }
        [defining, related]
    }
}

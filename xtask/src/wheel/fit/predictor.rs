//! Trains the predictor by noise-contrastive estimation: to tell a word that came in a setting from
//! words drawn at random. That makes its affinities honest ratios without a sum over all words.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use wordwright_wheel::model::network::{Network, dot, dots};
use wordwright_wheel::model::pairing::Role;
use wordwright_wheel::model::predictor::{
    Description, PAIRING_INPUTS, Setting, WORD_INPUTS, describe,
};
use wordwright_wheel::model::slot::Slot;
use wordwright_wheel::model::token::{Origin, Token, anchor_distance};
use wordwright_wheel::model::{English, Model};
use wordwright_wheel::{Category, Phrase};

use super::learner::{Learner, Schedule, dropout_mask, untrained};
use crate::wheel::algebra::{add_product, add_scaled, rows_of};

const HIDDEN: usize = 256;
/// How many random words each batch is compared with.
const NOISE_WORDS: usize = 128;
/// Half of the noise follows the words' priors to this power, and half the examples' own words.
const NOISE_POWER: f64 = 0.7;
/// How often an example hides its category, or the word before it, as the solver's questions may.
const NO_CATEGORY: f64 = 0.08;
const NO_PREVIOUS_WORD: f64 = 0.2;

/// A phrase to learn from.
pub(super) struct Lesson {
    pub(super) category: Category,
    slots: Vec<Slot>,
    pub(super) tokens: Vec<Token>,
    /// How many words at its start are only context.
    given: usize,
}

impl Lesson {
    pub(super) fn new(model: &Model, phrase: &Phrase, category: Category, given: usize) -> Self {
        let (slots, tokens) = model.tokenize(phrase);
        Self { category, slots, tokens, given }
    }

    fn setting(&self, at: usize) -> Setting<'_> {
        Setting {
            category: &self.category,
            slot: &self.slots[at],
            previous: self.tokens[..at].last().unwrap_or(&Token::BOUNDARY),
            anchor: anchor_distance(self.tokens[..at].iter().rev())
                .map(|back| &self.tokens[at - back]),
        }
    }
}

/// The places of the words to predict.
fn examples<'a>(lessons: &[&'a Lesson]) -> Vec<(&'a Lesson, usize)> {
    let places = lessons.iter().flat_map(|&l| (l.given..l.tokens.len()).map(move |at| (l, at)));
    places.filter(|&(lesson, at)| lesson.tokens[at].origin == Origin::Common).collect()
}

pub(super) struct Teacher<'a> {
    english: &'a English,
    /// The common words. An id less one is a place here.
    words: Vec<Token>,
}

impl<'a> Teacher<'a> {
    pub(super) fn new(model: &'a Model, english: &'a English) -> Self {
        Self {
            english,
            words: model.common.iter().map(|word| Token::listed(model, word)).collect(),
        }
    }

    pub(super) fn untrained(&self, sample: &Lesson, rng: &mut ChaCha8Rng) -> Network {
        untrained(sample.setting(0).inputs(self.english).len(), HIDDEN, WORD_INPUTS, rng)
    }

    pub(super) fn train(
        &self,
        network: Network,
        lessons: &[&Lesson],
        schedule: Schedule,
        rng: &mut ChaCha8Rng,
    ) -> Network {
        let mut examples = examples(lessons);
        let noise = Noise::new(&self.words, &examples);
        let mut learner = Learner::new(network, schedule, examples.len());
        for _ in 0..schedule.epochs {
            examples.shuffle(rng);
            for batch in examples.chunks(schedule.batch) {
                let mut inputs = Vec::with_capacity(batch.len() * learner.network.inputs);
                for &(lesson, at) in batch {
                    inputs.extend(self.disturbed_inputs(lesson, at, schedule.dropout, rng));
                }
                let [hidden, expectations] = learner.forward_rows(&inputs, rng);
                let slopes = self.slopes(batch, &expectations, &noise, rng);
                learner.backward_rows(&inputs, &hidden, &slopes);
                learner.step();
            }
        }
        learner.network
    }

    /// The gradient of the loss at each example's expectation.
    fn slopes(
        &self,
        batch: &[(&Lesson, usize)],
        expectations: &[f32],
        noise: &Noise,
        rng: &mut ChaCha8Rng,
    ) -> Vec<f32> {
        let (rivals, offsets) = self.rivals(NOISE_WORDS, noise, rng);
        let rivals = rows_of(&rivals, WORD_INPUTS);
        let mut errors = offsets.repeat(batch.len());
        add_product(&mut errors, rows_of(expectations, WORD_INPUTS), rivals.transpose());
        errors.iter_mut().for_each(|error| *error = sigmoid(*error));
        let mut slopes = vec![0.0; expectations.len()];
        add_product(&mut slopes, rows_of(&errors, NOISE_WORDS), rivals);
        let rows = slopes.chunks_mut(WORD_INPUTS).zip(expectations.chunks(WORD_INPUTS));
        for ((slope, expectation), &(lesson, at)) in rows.zip(batch) {
            let (word, description) = (&lesson.tokens[at], self.describe(&lesson.tokens[at]));
            let belief = sigmoid(dot(expectation, &description) + noise.offset(word));
            add_scaled(slope, belief - 1.0, &description);
        }
        slopes
    }

    /// The descriptions of random words, end to end, and their offsets.
    fn rivals(&self, count: usize, noise: &Noise, rng: &mut ChaCha8Rng) -> (Vec<f32>, Vec<f32>) {
        let drawn = (0..count).map(|_| &self.words[noise.draw(rng)]);
        let (rivals, offsets): (Vec<_>, _) =
            drawn.map(|word| (self.describe(word), noise.offset(word))).unzip();
        (rivals.into_flattened(), offsets)
    }

    fn describe(&self, word: &Token) -> Description {
        describe(self.english, word, Role::Follower)
    }

    /// How many nats a word the predictor gains over the priors on lessons that it has not seen.
    pub(super) fn gain(&self, network: &Network, lessons: &[&Lesson], rng: &mut ChaCha8Rng) -> f32 {
        /// The sum over all words is estimated from this many.
        const SAMPLE: usize = 2_000;
        let examples = examples(lessons);
        let noise = Noise::new(&self.words, &examples);
        let (rivals, offsets) = self.rivals(SAMPLE, &noise, rng);
        let (mut hidden, mut expectation) = (vec![0.0; network.hidden], [0.0; WORD_INPUTS]);
        let gain = |&(lesson, at): &(&Lesson, usize)| {
            network.activate(&lesson.setting(at).inputs(self.english), &mut hidden);
            network.project(&hidden, &mut expectation);
            let mut affinities = [0.0; SAMPLE];
            dots(&rivals, &expectation, &mut affinities);
            let sum: f32 =
                affinities.iter().zip(&offsets).map(|(a, offset)| (a + offset).exp()).sum();
            let total = sum * NOISE_WORDS as f32 / SAMPLE as f32;
            dot(&expectation, &self.describe(&lesson.tokens[at])) - total.ln()
        };
        examples.iter().map(gain).sum::<f32>() / examples.len() as f32
    }

    fn disturbed_inputs(
        &self,
        lesson: &Lesson,
        at: usize,
        dropout: f32,
        rng: &mut ChaCha8Rng,
    ) -> Vec<f32> {
        let (mut setting, no_category) = (lesson.setting(at), Category::default());
        if rng.random_bool(NO_CATEGORY) {
            setting.category = &no_category;
        }
        if at > 0 && lesson.given == 0 && rng.random_bool(NO_PREVIOUS_WORD) {
            (setting.previous, setting.anchor) = (&Token::OPEN, None);
        }
        let mut inputs = setting.inputs(self.english);
        let mask = dropout_mask(2 * WORD_INPUTS - PAIRING_INPUTS, dropout / 2.0, rng);
        inputs.iter_mut().zip(mask).for_each(|(input, factor)| *input *= factor);
        inputs
    }
}

/// The distribution of the random words.
struct Noise {
    chances: Vec<f64>,
    running_totals: Vec<f64>,
}

impl Noise {
    fn new(words: &[Token], examples: &[(&Lesson, usize)]) -> Self {
        let mut chances: Vec<_> =
            words.iter().map(|word| f64::from(word.prior).powf(NOISE_POWER)).collect();
        let total: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance *= 0.5 / total);
        for &(lesson, at) in examples {
            chances[lesson.tokens[at].word.index() - 1] += 0.5 / examples.len() as f64;
        }
        let running_totals = chances.iter().scan(0.0, |sum, chance| {
            *sum += chance;
            Some(*sum)
        });
        Self { running_totals: running_totals.collect(), chances }
    }

    fn draw(&self, rng: &mut ChaCha8Rng) -> usize {
        let point: f64 = rng.random();
        self.running_totals.partition_point(|&total| total < point).min(self.chances.len() - 1)
    }

    /// What turns a word's affinity into the log odds that it is real and not noise.
    fn offset(&self, word: &Token) -> f32 {
        (word.prior / (NOISE_WORDS as f32 * self.chances[word.word.index() - 1] as f32)).ln()
    }
}

/// The logistic function, with its far tail cut to zero, which spares the exponential.
fn sigmoid(log_odds: f32) -> f32 {
    if log_odds < -8.0 { 0.0 } else { 1.0 / (1.0 + (-log_odds).exp()) }
}

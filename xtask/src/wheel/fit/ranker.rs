//! Trains the ranker to give the answer, or else "none of them", the highest probability.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use wordwright_wheel::model::fitted::Ranker;
use wordwright_wheel::model::network::BLOCK;
use wordwright_wheel::rank::{Evidence, softmax, total_scores};

use super::learner::{Learner, Schedule, untrained};

/// The hidden units of the networks for words, phrases and doubt.
const HIDDEN: [usize; 3] = [3 * BLOCK, 2 * BLOCK, BLOCK];
/// Millions of rows are held at once, so inputs are kept in bytes, in steps of one over this.
const STEPS: f32 = 32.0;
/// A row whose score matters less than this to the loss is not worth a backward pass.
const NEGLIGIBLE: f32 = 2e-3;

/// The evidence on one board, and the truth.
pub(super) struct Case {
    words: Vec<i8>,
    word_rows: Vec<u32>,
    phrases: Vec<i8>,
    doubt: Vec<f32>,
    base: Vec<f32>,
    /// The answer's place among the phrases.
    answer: Option<usize>,
}

impl Case {
    pub(super) fn new((evidence, answer): (Evidence, Option<usize>)) -> Self {
        let pack = |inputs: &[f32]| {
            inputs.iter().map(|x| (x * STEPS + 0.5f32.copysign(*x)) as i8).collect()
        };
        let Evidence { words, word_rows, phrases, doubt, base } = evidence;
        Self { words: pack(&words), word_rows, phrases: pack(&phrases), doubt, base, answer }
    }

    /// The rows for the three networks.
    fn inputs(&self) -> [Vec<f32>; 3] {
        let unpack = |inputs: &[i8]| inputs.iter().map(|&x| f32::from(x) / STEPS).collect();
        [unpack(&self.words), unpack(&self.phrases), self.doubt.clone()]
    }

    fn phrase_count(&self) -> usize {
        self.base.len() - 1
    }

    /// The place of the true one among the scores, of which the last is for "none of them".
    fn target(&self) -> usize {
        self.answer.unwrap_or(self.phrase_count())
    }

    fn probabilities(&self, [words, phrases, doubt]: [Vec<f32>; 3]) -> Vec<f64> {
        let scores = total_scores(&self.base, &self.word_rows, &words, &[phrases, doubt].concat());
        softmax(scores.into_iter().map(f64::from))
    }

    /// The gradient of the loss at each row's score.
    fn slopes(&self, scores: [Vec<f32>; 3]) -> [Vec<f32>; 3] {
        let mut words = vec![0.0; scores[0].len()];
        let mut own: Vec<_> = self.probabilities(scores).into_iter().map(|p| p as f32).collect();
        own[self.target()] -= 1.0;
        for (rows, slope) in
            self.word_rows.chunks(self.word_rows.len() / self.phrase_count()).zip(&own)
        {
            rows.iter().for_each(|&row| words[row as usize] += slope);
        }
        let doubt = own.split_off(self.phrase_count());
        [words, own, doubt]
    }
}

pub(super) fn train(cases: &mut [Case], schedule: Schedule, rng: &mut ChaCha8Rng) -> Ranker {
    let sample = &cases[0];
    let word_rows = sample.word_rows.iter().max().map_or(0, |&row| row as usize + 1);
    let widths = [
        sample.words.len() / word_rows,
        sample.phrases.len() / sample.phrase_count(),
        sample.doubt.len(),
    ];
    let mut learners: [Learner; 3] = std::array::from_fn(|n| {
        Learner::new(untrained(widths[n], HIDDEN[n], 1, rng), schedule, cases.len())
    });
    for epoch in 1..=schedule.epochs {
        // A network that expects noise hedges, and would be too modest without it.
        if epoch == schedule.epochs {
            learners.iter_mut().for_each(Learner::stop_dropout);
        }
        cases.shuffle(rng);
        for batch in cases.chunks(schedule.batch) {
            batch.iter().for_each(|case| learn(&mut learners, case, rng));
            learners.iter_mut().for_each(Learner::step);
        }
    }
    let [word, phrase, doubt] = learners.map(|learner| learner.network);
    Ranker { word, phrase, doubt }
}

fn learn(learners: &mut [Learner; 3], case: &Case, rng: &mut ChaCha8Rng) {
    let inputs = case.inputs();
    let mut hidden: [Vec<f32>; 3] = Default::default();
    let scores = std::array::from_fn(|n| {
        // One mask for the whole board, or it would shuffle the phrases more than any evidence does.
        let (learner, mask) = (&learners[n], learners[n].mask(rng));
        let rows = inputs[n].chunks(learner.network.inputs);
        let mut scores = vec![[0.0]; rows.len()];
        let units = learner.network.hidden;
        hidden[n] = vec![0.0; rows.len() * units];
        for ((row, hidden), score) in rows.zip(hidden[n].chunks_mut(units)).zip(&mut scores) {
            learner.forward(row, &mask, hidden, score);
        }
        scores.into_flattened()
    });
    for (n, slopes) in case.slopes(scores).into_iter().enumerate() {
        let network = &learners[n].network;
        let rows = inputs[n].chunks(network.inputs).zip(hidden[n].chunks(network.hidden));
        for ((row, hidden), slope) in rows.zip(slopes).filter(|(_, s)| s.abs() > NEGLIGIBLE) {
            learners[n].backward(row, hidden, &[slope]);
        }
    }
}

//! All that is known of the phrases that a search found, as the networks' inputs.

use rustc_hash::FxHashMap;

use super::phrase;
use super::word::WordInputs;
use crate::model::fitted::{Fitted, Ranker};
use crate::model::language::English;
use crate::model::predictor::commonness;
use crate::model::token::{Origin, Token, anchor_distance};
use crate::model::word_id::WordId;
use crate::search::beam::{Found, Path};
use crate::search::candidates::Candidates;
use crate::search::scene::Scene;

/// How much of the search's score goes into the final one. The networks learn the rest.
const SEARCH_SHARE: f32 = 0.7;

/// The chance that a puzzle is one of those in the archive, before its board is seen.
const REPEAT_CHANCE: f32 = 0.01;

/// The inputs of the ranker's networks for one board.
pub struct Evidence {
    /// A row for each distinct word in its context, end to end. Phrases share most of them.
    pub words: Vec<f32>,
    /// For each phrase in turn, the rows of its words.
    pub word_rows: Vec<u32>,
    /// A row for each phrase.
    pub phrases: Vec<f32>,
    /// One row for "none of them".
    pub doubt: Vec<f32>,
    /// The fixed part of each phrase's score, and last that of "none of them".
    pub base: Vec<f32>,
}

impl Evidence {
    /// Gathers the evidence on a search that found at least one phrase, unless told to stop.
    pub(crate) fn gather(
        scene: &Scene,
        (english, fitted): (&English, &Fitted),
        candidates: &[Candidates],
        found: &Found,
    ) -> Option<Self> {
        let mut words = WordInputs::new(scene, english, fitted, candidates);
        let (mut rows, mut word_rows, mut phrases) = (FxHashMap::default(), Vec::new(), Vec::new());
        let mut gains = Vec::new();
        for path in &found.paths {
            if scene.should_stop() {
                return None;
            }
            let choices = candidates.iter().zip(&path.choices);
            let tokens: Vec<&Token> = choices.map(|(slot, &choice)| slot.token(choice)).collect();
            for at in 0..tokens.len() {
                let anchor = anchor_distance(tokens[..at].iter().rev().copied()).map(|n| at - n);
                let back = |n| at.checked_sub(n).map(|slot| path.choices[slot]);
                let key = (at, [0, 1, 2].map(back), anchor.map(|slot| (slot, path.choices[slot])));
                let next = rows.len() as u32;
                word_rows.push(*rows.entry(key).or_insert_with(|| {
                    words.push(path, at, anchor);
                    next
                }));
            }
            let gain = repeat_gain(scene, &tokens, path);
            gains.push(gain.unwrap_or(0.0));
            phrase::describe(scene, english, candidates, path, &tokens, gain, &mut phrases);
        }
        let best = found.paths[0].ln_probability;
        let relative: Vec<_> = found.paths.iter().map(|path| path.ln_probability - best).collect();
        let base = relative.iter().zip(gains).map(|(ln, gain)| SEARCH_SHARE * (ln + gain));
        let base = base.chain([0.0]).collect();
        let doubt = doubt_inputs(scene, candidates, found, &relative);
        Some(Self { words: words.finish(), word_rows, phrases, doubt, base })
    }

    /// The score of each phrase, and last that of "none of them".
    pub(crate) fn scores(&self, ranker: &Ranker) -> Vec<f32> {
        let words = ranker.word.scores(&self.words);
        let own = [ranker.phrase.scores(&self.phrases), ranker.doubt.scores(&self.doubt)];
        total_scores(&self.base, &self.word_rows, &words, &own.concat())
    }
}

/// If the archive holds a phrase whole, the nats that it gains from the chance of a repeat. The
/// shorter the archive, the likelier is each puzzle in it.
fn repeat_gain(scene: &Scene, tokens: &[&Token], path: &Path) -> Option<f32> {
    let is_known = tokens.iter().all(|token| token.is_known());
    (is_known && scene.past.holds(tokens.iter().map(|token| token.word), None)).then(|| {
        let chance = REPEAT_CHANCE / scene.past.runs.single(WordId::BOUNDARY).value();
        (chance.ln() - path.ln_probability).max(0.0)
    })
}

/// Adds up the base, the words' scores and the own score of each phrase and of "none of them".
pub fn total_scores(base: &[f32], word_rows: &[u32], words: &[f32], own: &[f32]) -> Vec<f32> {
    let phrases = word_rows.chunks(word_rows.len() / (base.len() - 1));
    let of_words = phrases.map(|rows| rows.iter().map(|&row| words[row as usize]).sum::<f32>());
    of_words
        .chain([0.0])
        .zip(base)
        .zip(own)
        .map(|((words, base), own)| words + base + own)
        .collect()
}

/// `relative` holds the logarithm of each phrase's probability over the best one's.
fn doubt_inputs(
    scene: &Scene,
    candidates: &[Candidates],
    found: &Found,
    relative: &[f32],
) -> Vec<f32> {
    let (best, slots) = (&found.paths[0], scene.slots.len() as f32);
    let open_slots = candidates.iter().filter(|slot| slot.merits.len() > 1).count() as f32;
    let weakest_slot = candidates.iter().map(|slot| slot.total_weight).fold(1.0, f32::min);
    let sizes: f32 = candidates.iter().map(|slot| (slot.merits.len() as f32).ln()).sum();
    let ln_kept = found.kept.max(1e-12).ln();
    let words = || candidates.iter().zip(&best.choices).map(|(slot, &choice)| slot.token(choice));
    let open_words = || scene.slots.iter().zip(words()).filter(|(slot, _)| slot.is_open());
    let hidden_in = |origins: &[Origin]| {
        let own = open_words().filter(|(_, word)| origins.contains(&word.origin));
        let hidden: usize = own.map(|(slot, _)| slot.hidden()).sum();
        if hidden > 0 { 1.0 + (hidden as f32).ln() } else { 0.0 }
    };
    let mut inputs = vec![
        hidden_in(&[Origin::Spelled]),
        hidden_in(&[Origin::Built]),
        hidden_in(&[Origin::Rare]),
        commonness(open_words().map(|(_, word)| word.prior).fold(1.0, f32::min)),
        slots / 4.0,
        open_slots / 4.0,
        scene.hidden as f32 / 10.0,
        f32::from(scene.hidden == 0),
        scene.allowed.count_ones() as f32 / 13.0,
        sizes / 10.0,
        found.kept,
        ln_kept / 2.0,
        (1.0 - found.kept).max(1e-5).ln() / 4.0,
        relative.iter().map(|ln| ln.exp()).sum::<f32>().ln() / 2.0,
        relative[relative.len() - 1] / 5.0,
        (relative.len() as f32).ln() / 3.0,
        best.ln_probability / 20.0,
        best.ln_probability / slots / 10.0,
        commonness(best.steps.iter().copied().fold(1.0, f32::min)),
        commonness(weakest_slot),
    ];
    scene.category.describe(&mut inputs);
    inputs
}

//! Filling a board with plausible spellings, to find each letter's chance.
//!
//! Spellings grow cell by cell. When there are too many, the heavy ones are kept and the light ones
//! are thinned, each survivor taking the weight of those dropped (Fearnhead and Clifford, 2003).
//! Unlike a beam, this leaves the sums unbiased. It uses no random numbers.

use multiversion::multiversion;
use wordwright_lexicon::{Letter, LetterSet};

use super::backward::Backward;
use super::model::SpellingModel;
use super::trie::{BOUNDARY, Node, ROOT, for_each_step};
use crate::tally::Scores;
use crate::turn::Turn;

/// What is left of the weight of a spelling that is in the list. The model has learned those by
/// heart, which says little about unknown words; but they must not become impossible.
const KNOWN_WORD_SHARE: f64 = 0.02;

/// Tells the spellings that count for nothing.
pub(crate) type Barred<'a> = &'a dyn Fn(&[Letter]) -> bool;

/// The start of a spelling.
#[derive(Clone, Copy)]
struct Draft {
    /// Its chance under the model, with that of the drafts that it stands for.
    weight: f64,
    /// The weight times the chance of the rest, by which drafts are thinned.
    promise: f64,
    node: u32,
    /// The draft of one cell fewer that it grew from.
    parent: u32,
    letter: Letter,
}

/// What the model makes of a board.
pub(crate) struct Imagined {
    /// Each open letter's chance of being in the word.
    pub(crate) chances: Scores,
    /// The model's chance of all the words that fit and are not in the list.
    pub(crate) unknown_mass: f64,
}

impl Imagined {
    /// Follows about `spellings` spellings at once. The turn must show its cells.
    pub(crate) fn new(
        model: &SpellingModel,
        turn: &Turn<'_>,
        spellings: usize,
        barred: Barred<'_>,
    ) -> Self {
        let only = |letter| LetterSet::EMPTY.with(letter);
        let cells = turn.cells.iter();
        let cells =
            cells.map(|&cell| if turn.called.contains(cell) { only(cell) } else { turn.open });
        let allowed: Vec<LetterSet> = cells.chain([only(BOUNDARY)]).collect();
        let layers =
            fill(model.nodes(), &Backward::new(&model.trigrams, &allowed), &allowed, spellings);

        let (mut chances, mut mass, mut unknown_mass) = (Scores::default(), 0.0, 0.0);
        let (whole, starts) = layers.split_last().expect("the boundary has a layer");
        let mut word = vec![BOUNDARY; turn.length];
        for draft in whole {
            let mut parent = draft.parent;
            for (letter, layer) in word.iter_mut().rev().zip(starts.iter().rev()) {
                Draft { letter: *letter, parent, .. } = layer[parent as usize];
            }
            if barred(&word) {
                continue;
            }
            let is_known = !turn.candidates.is_empty() && turn.words.position(&word).is_some();
            let weight = if is_known { KNOWN_WORD_SHARE * draft.weight } else { draft.weight };
            chances.add(LetterSet::of(&word) & turn.open, weight);
            mass += weight;
            unknown_mass += if is_known { 0.0 } else { weight };
        }
        turn.open.iter().for_each(|letter| chances[letter] /= f64::max(mass, f64::MIN_POSITIVE));
        Self { chances, unknown_mass }
    }
}

/// The drafts that are kept after each cell of `allowed`, behind a first layer with the empty one.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn fill(
    nodes: &[Node],
    backward: &Backward,
    allowed: &[LetterSet],
    spellings: usize,
) -> Vec<Vec<Draft>> {
    let node = nodes[ROOT as usize].child(BOUNDARY);
    let mut layers =
        vec![vec![Draft { weight: 1.0, promise: 1.0, node, parent: 0, letter: BOUNDARY }]];
    let mut grown = Vec::new();
    for (cell, &letters) in allowed.iter().enumerate() {
        grown.clear();
        for (parent, draft) in (0..).zip(&layers[cell]) {
            for_each_step(nodes, draft.node, letters, |step| {
                let weight = draft.weight * f64::from(step.chance);
                let promise = weight * f64::from(backward.after(cell, draft.letter, step.letter));
                grown.push(Draft { weight, promise, node: step.node, parent, letter: step.letter });
            });
        }
        layers.push(if grown.len() > spellings { thin(&grown, spellings) } else { grown.clone() });
    }
    layers
}

/// Keeps at most `room` drafts: all with a promise above a threshold, and one of the others for
/// each threshold's worth of their promise.
#[inline]
fn thin(drafts: &[Draft], room: usize) -> Vec<Draft> {
    /// Each round brings the threshold nearer to the one that fills the room exactly.
    const ROUNDS: usize = 3;
    let mut threshold = f64::INFINITY;
    for _ in 0..ROUNDS {
        let (mut heavy, mut light_promise) = (0, 0.0);
        for draft in drafts {
            let is_heavy = draft.promise > threshold;
            heavy += usize::from(is_heavy);
            light_promise += if is_heavy { 0.0 } else { draft.promise };
        }
        threshold =
            (light_promise / room.saturating_sub(heavy).max(1) as f64).max(f64::MIN_POSITIVE);
    }

    let mut kept = Vec::with_capacity(room + 1);
    let mut credit = threshold / 2.0;
    for draft in drafts {
        if draft.promise > threshold {
            kept.push(*draft);
            continue;
        }
        credit += draft.promise;
        if credit > threshold {
            credit -= threshold;
            kept.push(Draft { weight: draft.weight * (threshold / draft.promise), ..*draft });
        }
    }
    kept
}

//! Beam search over the slots, from left to right.
//!
//! A word's probability is a share of its weight in the slot, plus a *boost* from each table that
//! lists it after the words before it. Few candidates get a boost, and the rest are in order of
//! weight, so a step finds its best extensions without trying all of them.

use rustc_hash::FxHashMap;

use super::candidates::Candidates;
use super::scene::Scene;
use crate::category::Kind;
use crate::model::ngrams::Corpus;
use crate::model::phrasing::Phrasing;
use crate::model::rows::Row;
use crate::model::scale::{Cost, Count};
use crate::model::token::Token;
use crate::model::word_id::WordId;
use crate::phrase::Phrase;

/// Unfinished phrases are judged on less, so the beam holds this many times more of them.
const INNER_WIDTH: usize = 3;
/// A phrase this much less likely than the best is dropped, unfinished and finished.
const INNER_MARGIN: f32 = 1e-7;
const FINAL_MARGIN: f32 = 1e-5;
/// The margins are shares of the best phrase, and widen by this when long shots are wanted.
const LONG_SHOT_SLACK: f32 = 1e-6;
/// The clock is read once for so many phrases that are extended.
const NODES_BETWEEN_CHECKS: u32 = 256;

// The shares of the mixture. They need only keep the answer in the beam, as the ranker decides.
pub(crate) const WEIGHT_SHARE: f32 = 0.5;
const TRIGRAM_SHARES: [f32; 2] = [0.25, 0.2];
const EXPRESSIONS: Trust = Trust { shares: [0.1, 0.1], least_tilt: 0.0 };
const GLOSSES: Trust = Trust { shares: [0.05, 0.03], least_tilt: 0.0 };
const PHRASEBOOK: Trust = Trust { shares: [0.3, 0.5], least_tilt: 0.0 };
const ARCHIVE: Trust = Trust { shares: [0.2, 0.3], least_tilt: 0.5 };
const OPENERS: Trust = Trust { shares: [0.05, 0.0], least_tilt: 0.5 };
/// Added to a context's count, for the followers that a corpus has not seen.
const UNSEEN_FOLLOWERS: f32 = 3.0;

// What is left of a phrase's probability when it breaks the rule of its category.
const OTHER_INITIAL: f32 = 1e-3;
const NO_RHYME: f32 = 0.02;

/// How much a corpus counts.
#[derive(Clone, Copy)]
struct Trust {
    /// Its shares of the mixture, after one word and after two.
    shares: [f32; 2],
    /// The predictor may scale a word's boost down to this. It knows nothing of the user's names.
    least_tilt: f32,
}

/// A phrase that the search found.
pub(crate) struct Path {
    /// The place of each slot's word among its candidates.
    pub(crate) choices: Vec<u32>,
    /// The probability of each word after those before it.
    pub(crate) steps: Vec<f32>,
    pub(crate) ln_probability: f32,
}

impl Path {
    /// The board as the path fills it.
    pub(crate) fn phrase(&self, scene: &Scene, candidates: &[Candidates]) -> Phrase {
        let mut cells = scene.board.to_vec();
        for ((slot, words), &choice) in scene.slots.iter().zip(candidates).zip(&self.choices) {
            slot.fill(&mut cells, words.spelling(choice));
        }
        Phrase::from_cells(cells)
    }
}

/// What the search found.
pub(crate) struct Found {
    /// Likeliest first.
    pub(crate) paths: Vec<Path>,
    /// About what share of the probability of all phrases that fit is in `paths`.
    pub(crate) kept: f32,
}

#[derive(Clone, Copy)]
struct Node {
    /// The phrase's probability so far, over that of the best one.
    probability: f32,
    step: f32,
    parent: u32,
    choice: u32,
}

/// The likeliest phrases, unless told to stop.
pub(crate) fn search(scene: &Scene, candidates: &[Candidates]) -> Option<Found> {
    let root = Node { probability: 1.0, step: 1.0, parent: 0, choice: 0 };
    let mut beam = Beam { scene, candidates, levels: vec![vec![root]] };
    let (mut kept, mut ln_scale) = (1.0, 0.0);
    for at in 0..candidates.len() {
        let (mut nodes, offered) = beam.extend(at)?;
        let Some(best) = nodes.first().map(|node| node.probability) else {
            return Some(Found { paths: Vec::new(), kept: 0.0 });
        };
        kept *= (nodes.iter().map(|node| node.probability).sum::<f32>() / offered).min(1.0);
        nodes.iter_mut().for_each(|node| node.probability /= best);
        ln_scale += best.ln();
        beam.levels.push(nodes);
    }
    let path = |last: &Node| {
        let mut nodes: Vec<_> = beam.ancestry(candidates.len(), last).map(|(_, n)| n).collect();
        nodes.reverse();
        Path {
            choices: nodes.iter().map(|node| node.choice).collect(),
            steps: nodes.iter().map(|node| node.step).collect(),
            ln_probability: ln_scale + last.probability.ln(),
        }
    };
    Some(Found { paths: beam.levels[candidates.len()].iter().map(path).collect(), kept })
}

struct Beam<'a> {
    scene: &'a Scene<'a>,
    candidates: &'a [Candidates],
    /// The root, and then the nodes that end in each slot.
    levels: Vec<Vec<Node>>,
}

impl Beam<'_> {
    /// The best ways to fill slot `at`, best first, and the probability of all ways together.
    fn extend(&self, at: usize) -> Option<(Vec<Node>, f32)> {
        let slot = &self.candidates[at];
        let slack = if self.scene.keeps_long_shots { LONG_SHOT_SLACK } else { 1.0 };
        let mut pool = match at + 1 == self.candidates.len() {
            true => Pool::new(self.scene.width, FINAL_MARGIN * slack),
            false => Pool::new(self.scene.width * INNER_WIDTH, INNER_MARGIN * slack),
        };
        let mut pair_boosts = FxHashMap::default();
        let mut boosts = Boosts::new(slot.merits.len());
        let mut offered = 0.0;
        for (node, parent) in self.levels[at].iter().zip(0..) {
            if parent % NODES_BETWEEN_CHECKS == 0 && self.scene.should_stop() {
                return None;
            }
            let mut words =
                self.ancestry(at, node).map(|(at, n)| self.candidates[at].token(n.choice));
            if let Some(previous) = words.next() {
                let pairs = pair_boosts.entry(node.choice);
                let pairs = pairs.or_insert_with(|| boosts_after(self.scene, slot, previous));
                pairs.iter().for_each(|&(choice, boost)| boosts.add(choice, boost));
                let earlier = words.next().unwrap_or(&Token::BOUNDARY);
                boost_after_both(self.scene, slot, [earlier, previous], &mut boosts);
            } else {
                boost_openers(self.scene, slot, &mut boosts);
            }
            let mut offer = |choice: u32, step: f32| {
                let is_in_reach = node.probability * step > pool.floor;
                if is_in_reach {
                    let probability = node.probability * step * self.rule(at, node, choice);
                    pool.offer(Node { probability, step, parent, choice });
                }
                is_in_reach
            };
            let plain = |choice: u32| WEIGHT_SHARE * slot.merits[choice as usize].weight;
            let mut total = WEIGHT_SHARE * slot.total_weight;
            for &choice in &boosts.touched {
                total += boosts.amounts[choice as usize];
                offer(choice, plain(choice) + boosts.amounts[choice as usize]);
            }
            for &choice in slot.by_weight.iter().filter(|&&c| boosts.amounts[c as usize] == 0.0) {
                if !offer(choice, plain(choice)) {
                    break;
                }
            }
            offered += node.probability * total;
            boosts.clear();
        }
        Some((pool.finish(), offered))
    }

    /// The nodes of a phrase of `length` words from its end backwards, each with its slot.
    fn ancestry<'a>(
        &'a self,
        length: usize,
        last: &'a Node,
    ) -> impl Iterator<Item = (usize, &'a Node)> + Clone {
        (0..length).rev().scan(last, |next, at| {
            let node = *next;
            *next = &self.levels[at][node.parent as usize];
            Some((at, node))
        })
    }

    /// What the category's rule leaves of a phrase's probability. It is at most 1, so a candidate
    /// that is out of reach without it is out of reach with it.
    fn rule(&self, at: usize, node: &Node, choice: u32) -> f32 {
        let earlier = self.ancestry(at, node).map(|(at, node)| (at, node.choice));
        match self.scene.category.kind() {
            Kind::SameLetter if !self.scene.slots[at].is_ampersand() => {
                let initial = |(at, choice): (usize, u32)| self.candidates[at].spelling(choice)[0];
                let differs = earlier.last().is_some_and(|w| initial(w) != initial((at, choice)));
                if differs { OTHER_INITIAL } else { 1.0 }
            }
            Kind::Rhyme if at + 1 == self.candidates.len() => {
                let words = [(at, choice)].into_iter().chain(earlier);
                let words = words.map(|(at, choice)| self.candidates[at].token(choice));
                let rhymes = |(n, a)| words.clone().skip(n + 1).any(|b| self.scene.rhyme(a, b));
                if words.clone().enumerate().any(rhymes) { 1.0 } else { NO_RHYME }
            }
            _ => 1.0,
        }
    }
}

/// The corpora of a scene with the trust in each.
fn corpora<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (&'a Corpus, Trust)> {
    let built_in = scene
        .english
        .map(|(english, _)| [(&english.expressions, EXPRESSIONS), (&english.glosses, GLOSSES)]);
    let phrases = [(&scene.model.phrasebook.runs, PHRASEBOOK), (&scene.past.runs, ARCHIVE)];
    built_in.into_iter().flatten().chain(phrases)
}

fn boosts_after(scene: &Scene, slot: &Candidates, previous: &Token) -> Vec<(u32, f32)> {
    let mut boosts = Vec::new();
    let mut add = |choice, boost| boosts.push((choice, boost));
    if let Some((english, _)) = scene.english {
        let row = english.trigram.pairs.row(previous.word.index());
        boost_by_costs(row, slot, TRIGRAM_SHARES[0] * previous.share, &mut add);
    }
    if let Some(phrasing) = &scene.model.phrasing {
        let row = phrasing.pairs.row(previous.word.index());
        boost_by_costs(row, slot, WEIGHT_SHARE * Phrasing::BOOST_SCALE, &mut add);
    }
    for (corpus, trust) in corpora(scene) {
        let context = (corpus.single(previous.stem), corpus.after(previous.stem));
        boost_by_counts(context, slot, trust, 0, &mut add);
    }
    boosts
}

fn boost_after_both(scene: &Scene, slot: &Candidates, [a, b]: [&Token; 2], boosts: &mut Boosts) {
    let mut add = |choice, boost| boosts.add(choice, boost);
    if let Some((english, _)) = scene.english {
        let (_, row) = english.trigram.triples.after(a.word, b.word);
        boost_by_costs(row, slot, TRIGRAM_SHARES[1] * b.share, &mut add);
    }
    if let Some(phrasing) = &scene.model.phrasing {
        let (_, row) = phrasing.triples.after(a.word, b.word);
        boost_by_costs(row, slot, WEIGHT_SHARE * Phrasing::BOOST_SCALE, &mut add);
    }
    for (corpus, trust) in corpora(scene) {
        boost_by_counts(corpus.after_both(a.stem, b.stem), slot, trust, 1, &mut add);
    }
}

/// The predictor knows how puzzles begin, so only the archive can add to that.
fn boost_openers(scene: &Scene, slot: &Candidates, boosts: &mut Boosts) {
    let (runs, start) = (&scene.past.runs, WordId::BOUNDARY);
    let context = (runs.single(start), runs.after(start));
    boost_by_counts(context, slot, OPENERS, 0, &mut |choice, boost| boosts.add(choice, boost));
}

fn boost_by_costs(row: Row, slot: &Candidates, share: f32, add: &mut impl FnMut(u32, f32)) {
    row.join(&slot.by_word, |at, cost| {
        // THE'S borrows the statistics of THE, but must not get all of its boost.
        let share = share * slot.token(at as u32).share;
        add(at as u32, share * slot.merits[at].tilt * Cost(cost).probability());
    });
}

fn boost_by_counts(
    (total, row): (Count, Row),
    slot: &Candidates,
    trust: Trust,
    order: usize,
    add: &mut impl FnMut(u32, f32),
) {
    let scale = trust.shares[order] / (total.value() + UNSEEN_FOLLOWERS);
    row.join(&slot.by_stem, |at, count| {
        add(at as u32, scale * slot.merits[at].tilt.max(trust.least_tilt) * Count(count).value());
    });
}

/// The boosts of a slot's candidates after one phrase. All that are added are above 0.
struct Boosts {
    amounts: Vec<f32>,
    touched: Vec<u32>,
}

impl Boosts {
    fn new(candidates: usize) -> Self {
        Self { amounts: vec![0.0; candidates], touched: Vec::new() }
    }

    fn add(&mut self, choice: u32, boost: f32) {
        if self.amounts[choice as usize] == 0.0 {
            self.touched.push(choice);
        }
        self.amounts[choice as usize] += boost;
    }

    fn clear(&mut self) {
        self.touched.drain(..).for_each(|choice| self.amounts[choice as usize] = 0.0);
    }
}

/// Keeps the likeliest of the nodes that it is offered.
struct Pool {
    nodes: Vec<Node>,
    capacity: usize,
    margin: f32,
    /// No node of this probability or less will be kept.
    floor: f32,
}

impl Pool {
    fn new(capacity: usize, margin: f32) -> Self {
        Self { nodes: Vec::new(), capacity, margin, floor: 0.0 }
    }

    fn offer(&mut self, node: Node) {
        if node.probability <= self.floor {
            return;
        }
        self.floor = self.floor.max(node.probability * self.margin);
        self.nodes.push(node);
        if self.nodes.len() == 2 * self.capacity {
            let (_, worst, _) = self.nodes.select_nth_unstable_by_key(self.capacity - 1, rank);
            self.floor = self.floor.max(worst.probability);
            self.nodes.truncate(self.capacity);
        }
    }

    fn finish(mut self) -> Vec<Node> {
        self.nodes.retain(|node| node.probability >= self.floor);
        self.nodes.sort_unstable_by_key(rank);
        self.nodes.truncate(self.capacity);
        self.nodes
    }
}

/// Likeliest first, since positive floats sort as their bits do; ties in a fixed order.
fn rank(node: &Node) -> (u32, u32, u32) {
    (!node.probability.to_bits(), node.parent, node.choice)
}

#[cfg(test)]
mod tests {
    use wordwright_lexicon::{Bytes, LetterSet};

    use super::*;
    use crate::model::fitted::Fitted;
    use crate::model::format::Sections;
    use crate::model::language::Model;
    use crate::model::vocabulary::Vocabulary;
    use crate::search::past::Past;
    use crate::{Puzzle, Query, Reveal};

    /// The probability of a second word after a first, by looking each table up.
    fn plain_step(scene: &Scene, first: &Token, slot: &Candidates, choice: u32) -> f32 {
        let (second, merit) = (slot.token(choice), &slot.merits[choice as usize]);
        let trigram = &scene.english.unwrap().0.trigram;
        let triple = trigram.triples.after(WordId::BOUNDARY, first.word).1.get(second.word);
        let listed = [trigram.pair(first.word, second.word), triple.map(Cost)];
        let mut boost = 0.0;
        for (cost, share) in listed.into_iter().zip(TRIGRAM_SHARES) {
            boost += share * cost.map_or(0.0, Cost::probability);
        }
        for (corpus, Trust { shares, .. }) in corpora(scene) {
            let (start, a, b) = (WordId::BOUNDARY, first.stem, second.stem);
            let ratio = |run: Count, of: Count| run.value() / (of.value() + UNSEEN_FOLLOWERS);
            boost += shares[0] * ratio(corpus.pair(a, b), corpus.single(a));
            boost += shares[1] * ratio(corpus.triple(start, a, b), corpus.pair(start, a));
        }
        WEIGHT_SHARE * merit.weight + if second.is_known() { merit.tilt * boost } else { 0.0 }
    }

    #[test]
    fn the_beam_agrees_with_scoring_every_pair() {
        let files = wordwright_data_wheel::FILES.iter().map(|file| Bytes::from_static(file));
        let sections = Sections::parse(&Vec::from_iter(files)).unwrap();
        let (model, fitted) = (Model::read(&sections).unwrap(), Fitted::read(&sections).unwrap());
        let (past, marked) = (Past::default(), Vocabulary::default());
        for board in ["_OT ___", "TH_ _A__", "_RE_N ____S", "FI_E _R___"] {
            let puzzle = Puzzle::parse(board, LetterSet::EMPTY, Reveal::TossUp, &model.alphabet);
            let puzzle = puzzle.unwrap();
            let query = Query::new(&puzzle).with_width(12);
            let scene = Scene::new(&model, Some(&fitted), &past, &marked, &query);
            let candidates = Candidates::for_board(&scene).unwrap();
            let (left, right) = (&candidates[0], &candidates[1]);

            let mut all = Vec::new();
            for (first, merit) in left.words.tokens.iter().zip(&left.merits) {
                let step = |&choice: &u32| plain_step(&scene, first, right, choice);
                let pair = |choice| (WEIGHT_SHARE * merit.weight * step(choice)).ln();
                all.extend(right.by_weight.iter().map(pair));
            }
            all.sort_by(|a, b| b.total_cmp(a));
            let found = search(&scene, &candidates).unwrap();
            assert_eq!(found.paths.len(), 12);
            for (path, expected) in found.paths.iter().zip(all) {
                assert!((path.ln_probability - expected).abs() < 1e-3, "{board}");
            }
        }
    }
}

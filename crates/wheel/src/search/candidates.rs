//! The words that may fill a slot, weighed before their neighbours are known.

use super::fits::Fits;
use super::links::Bond;
use super::scene::Scene;
use crate::category::Kind;
use crate::model::entry::Entry;
use crate::model::fitted::Usage;
use crate::model::language::English;
use crate::model::network::dot;
use crate::model::pairing::Role;
use crate::model::predictor::{Setting, describe};
use crate::model::scale::Count;
use crate::model::token::Token;
use crate::model::vocabulary::Listing;
use crate::model::word_id::WordId;

/// A slot gets this many candidates for each place in the beam, but never fewer than the second.
const CANDIDATES_PER_WIDTH: usize = 10;
const FEWEST_CANDIDATES: usize = 400;

// The parts of a candidate's weight. They need only be good enough to keep the answer in the beam.
const PRIOR_SHARE: f32 = 0.65;
const FITTED_SHARES: [f32; 2] = [0.05, 0.12];
const PHRASEBOOK_SHARES: [f32; 2] = [0.08, 0.2];
const ARCHIVE_SHARES: [f32; 2] = [0.05, 0.1];
/// Words added to the total of a row of counts, so that a few puzzles do not dominate.
const UNSEEN_WORDS: f32 = 300.0;
/// The predictor's affinity is trusted within this range.
const AFFINITY_RANGE: (f32, f32) = (-7.0, 8.0);

/// What is known of a word in a slot, whatever its neighbours are.
#[derive(Clone, Copy, Default)]
pub(crate) struct Merit {
    /// The word's probability in this slot.
    pub(crate) weight: f32,
    /// How the slot scales the word's probability after a word in running text.
    pub(crate) tilt: f32,
    pub(crate) affinity: f32,
    /// The word's fitted counts in all puzzles and in this category.
    pub(crate) usage: [Count; 2],
    /// Likewise in the phrasebook.
    pub(crate) written_usage: [Count; 2],
    /// Likewise in the user's archive.
    pub(crate) past_usage: [Count; 2],
    pub(crate) clue_bond: Bond,
}

/// The candidates of a slot.
pub(crate) struct Candidates {
    pub(crate) words: Fits,
    pub(crate) merits: Vec<Merit>,
    /// The candidates' places, heaviest first.
    pub(crate) by_weight: Vec<u32>,
    /// The candidates' words in order, each with its place.
    pub(crate) by_word: Vec<(WordId, u32)>,
    pub(crate) by_stem: Vec<(WordId, u32)>,
    pub(crate) total_weight: f32,
}

impl Candidates {
    /// The candidates of each slot, unless told to stop.
    pub(crate) fn for_board(scene: &Scene) -> Option<Vec<Self>> {
        let of_slot = |at| (!scene.should_stop()).then(|| Self::for_slot(scene, at));
        (0..scene.slots.len()).map(of_slot).collect()
    }

    fn for_slot(scene: &Scene, at: usize) -> Self {
        let slot = &scene.slots[at];
        let (lists, pattern) = (scene.lists(slot), slot.pattern(scene.allowed));
        let limit = (scene.width * CANDIDATES_PER_WIDTH).max(FEWEST_CANDIDATES);
        let stem = |word| scene.model.entry(word).map_or(word, Entry::stem);
        let is_counted = |stem| scene.past.runs.single(stem) > Count::default();
        let has_archive = is_counted(WordId::BOUNDARY);
        let written = scene.model.phrasebook.usage.row(scene.category.kind());
        let is_used = |word: &Listing| {
            word.id >= scene.model.rare.end()
                || written.get(word.id).is_some()
                || (has_archive && is_counted(stem(word.id)))
        };
        let mut words = lists.fits(pattern, limit, is_used);
        lists.add_guesses(pattern, &mut words);

        let index = |id: fn(&Token) -> WordId| {
            let places = words.tokens.iter().zip(0..).filter(|(token, _)| token.is_known());
            let mut index: Vec<_> = places.map(|(token, at)| (id(token), at)).collect();
            index.sort_unstable();
            index
        };
        let merit = |token: &Token| Merit { weight: token.prior, tilt: 1.0, ..Merit::default() };
        let mut this = Self {
            merits: words.tokens.iter().map(merit).collect(),
            by_weight: (0..words.tokens.len() as u32).collect(),
            by_word: index(|token| token.word),
            by_stem: index(|token| token.stem),
            total_weight: 0.0,
            words,
        };
        this.weigh(scene, at);
        // Positive floats sort as their bits do.
        let weight = |at: u32| this.merits[at as usize].weight.to_bits();
        this.by_weight.sort_by_cached_key(|&at| !weight(at));
        this.total_weight = this.merits.iter().map(|merit| merit.weight).sum();
        this
    }

    pub(crate) fn token(&self, at: u32) -> &Token {
        &self.words.tokens[at as usize]
    }

    pub(crate) fn spelling(&self, at: u32) -> &[u8] {
        self.words.spelling(at as usize)
    }

    fn weigh(&mut self, scene: &Scene, at: usize) {
        let kind = scene.category.kind();
        if let Some((english, fitted)) = scene.english {
            let previous = if at == 0 { &Token::BOUNDARY } else { &Token::OPEN };
            let (category, slot) = (scene.category, &scene.slots[at]);
            let setting = Setting { category, slot, previous, anchor: None };
            let expectation = setting.expectation(english, &fitted.predictor);
            for (token, merit) in self.words.tokens.iter().zip(&mut self.merits) {
                merit.affinity = dot(&expectation, &describe(english, token, Role::Follower));
                let factor = merit.affinity.clamp(AFFINITY_RANGE.0, AFFINITY_RANGE.1).exp();
                merit.weight *= PRIOR_SHARE * factor;
                merit.tilt = factor.sqrt().min(2.0);
            }
            self.add_usage(&fitted.usage, kind, FITTED_SHARES, |merit| &mut merit.usage);
            let written = &scene.model.phrasebook.usage;
            self.add_usage(written, kind, PHRASEBOOK_SHARES, |merit| &mut merit.written_usage);
            self.follow_clue(scene, english);
        }
        self.add_usage(&scene.past.usage, kind, ARCHIVE_SHARES, |merit| &mut merit.past_usage);
    }

    fn add_usage(
        &mut self,
        usage: &Usage,
        kind: Kind,
        shares: [f32; 2],
        counts: fn(&mut Merit) -> &mut [Count; 2],
    ) {
        for (scope, kind) in [Kind::Unspecified, kind].into_iter().enumerate() {
            let row = usage.row(kind);
            let total = Count(row.get(WordId::BOUNDARY).unwrap_or(0)).value() + UNSEEN_WORDS;
            row.join(&self.by_word, |at, count| {
                self.merits[at].weight += shares[scope] * Count(count).value() / total;
                counts(&mut self.merits[at])[scope] = Count(count);
            });
        }
    }

    /// Favours the words that go with a clue such as "_____ Board" or "Big Cats".
    fn follow_clue(&mut self, scene: &Scene, english: &English) {
        const LIFT_POWER: f32 = 0.6;
        const LISTED_PAIR_FACTOR: f32 = 10.0;
        /// A word gains this many nats for each unit of similarity above the second figure.
        const BY_SIMILARITY: (f32, f32) = (8.0, 0.2);
        if scene.clue.is_empty() {
            return;
        }
        for (token, merit) in self.words.tokens.iter().zip(&mut self.merits) {
            let bond = scene.clue_bond(english, token);
            let is_listed =
                bond.in_expressions.max(bond.in_phrasebook).max(bond.in_archive) > Count::default();
            let factor = if is_listed { LISTED_PAIR_FACTOR } else { 1.0 };
            let closeness = (scene.clue_similarity(english, token) - BY_SIMILARITY.1).max(0.0);
            merit.weight *= factor * (LIFT_POWER * bond.lift + BY_SIMILARITY.0 * closeness).exp();
            merit.clue_bond = bond;
        }
    }
}

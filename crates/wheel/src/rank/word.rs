//! The evidence on one word in its context, as a network's inputs.

use rustc_hash::FxHashMap;

use super::written::{self, Analogies};
use crate::model::entry::Trait;
use crate::model::fitted::Fitted;
use crate::model::language::English;
use crate::model::network::dot;
use crate::model::ngrams::Corpus;
use crate::model::pairing::Role;
use crate::model::predictor::{Description, FORM, Setting, commonness, describe};
use crate::model::scale::{Cost, Count};
use crate::model::token::{Origin, Token};
use crate::model::vocabulary::Flags;
use crate::model::word_id::WordId;
use crate::search::beam::Path;
use crate::search::candidates::{Candidates, Merit};
use crate::search::scene::Scene;

/// Logarithms of ratios are divided by this, which brings most of them between -2 and 2.
const NATS: f32 = 4.0;

/// A slot, the candidate before it, and the slot and candidate of its anchor.
type SettingKey = (usize, Option<u32>, Option<(usize, u32)>);

/// Collects the rows of one board.
pub(super) struct WordInputs<'a> {
    scene: &'a Scene<'a>,
    english: &'a English,
    fitted: &'a Fitted,
    candidates: &'a [Candidates],
    expectations: FxHashMap<SettingKey, Description>,
    analogies: Analogies,
    inputs: Vec<f32>,
}

/// A word and the two before it.
#[derive(Clone, Copy)]
struct Run<'a> {
    earlier: &'a Token,
    previous: &'a Token,
    word: &'a Token,
    is_last: bool,
}

impl<'a> WordInputs<'a> {
    pub(super) fn new(
        scene: &'a Scene,
        english: &'a English,
        fitted: &'a Fitted,
        candidates: &'a [Candidates],
    ) -> Self {
        let (expectations, analogies, inputs) = Default::default();
        Self { scene, english, fitted, candidates, expectations, analogies, inputs }
    }

    pub(super) fn finish(self) -> Vec<f32> {
        self.inputs
    }

    /// Adds the row of a path's word in slot `at`, whose anchor is in slot `anchor`.
    pub(super) fn push(&mut self, path: &Path, at: usize, anchor: Option<usize>) {
        let (scene, english, candidates) = (self.scene, self.english, self.candidates);
        let token = |slot: usize| candidates[slot].token(path.choices[slot]);
        let back = |n| at.checked_sub(n).map_or(&Token::BOUNDARY, token);
        let is_last = at + 1 == candidates.len();
        let run = Run { earlier: back(2), previous: back(1), word: token(at), is_last };
        let description = describe(english, run.word, Role::Follower);

        let (category, slot) = (scene.category, &scene.slots[at]);
        let setting = Setting { category, slot, previous: run.previous, anchor: anchor.map(token) };
        let before = at.checked_sub(1).map(|slot| path.choices[slot]);
        let key = (at, before, anchor.map(|slot| (slot, path.choices[slot])));
        let expectation = (self.expectations.entry(key))
            .or_insert_with(|| setting.expectation(english, &self.fitted.predictor));
        let affinity = dot(expectation, &description);

        let merit = &candidates[at].merits[path.choices[at] as usize];
        self.inputs.extend([
            commonness(path.steps[at]),
            (path.steps[at] / merit.weight).ln() / NATS,
            affinity / NATS,
            (affinity - merit.affinity) / 2.0,
        ]);
        self.word_alone(run.word, merit);
        self.running_text(run);
        let written = &scene.model.phrasebook.runs;
        for corpus in [&english.expressions, &english.glosses, written, &scene.past.runs] {
            self.counts(corpus, run);
        }
        let distant = setting.anchor.unwrap_or(&Token::BOUNDARY);
        let other = if run.previous.is_content { run.previous } else { distant };
        self.company(run.word, other);
        self.inputs.extend(written::word_counts(scene, [other, run.previous, run.word], is_last));
        self.inputs.extend(written::pairing(english, [distant, run.previous, run.word]));
        self.inputs.extend(self.analogies.inputs(scene, english, [other, run.word]));
        self.spelling(path, at);
        self.inputs.extend(&description[FORM]);
        let previous = describe(english, run.previous, Role::Leader);
        self.inputs.extend(&previous[FORM][..Trait::GRAMMAR]);
        self.inputs.push(previous[FORM.end - 1]);
        self.inputs.extend(slot.position);
        category.describe(&mut self.inputs);
    }

    fn word_alone(&mut self, word: &Token, merit: &Merit) {
        let entry = self.english.entry(word.word);
        let presence = |cost: Cost| match cost {
            Cost::NEVER => [0.0, 0.0],
            _ => [1.0, (cost.ln() - word.prior.ln()).clamp(-8.0, 8.0) / 2.0],
        };
        self.inputs.extend([
            commonness(merit.weight),
            merit.affinity / NATS,
            entry.map_or(1.0, |entry| f32::from(entry.level) / 50.0 - 1.0),
            f32::from(word.flags.has(Flags::OFFENSIVE)),
            self.fitted.usage.of_stem(word.stem).strength(),
            3.0 * self.scene.clue_similarity(self.english, word),
        ]);
        self.inputs.extend(presence(self.english.trigram.single(word.word)));
        self.inputs.extend(presence(entry.map_or(Cost::NEVER, |entry| Cost(entry.written))));
        let origins =
            [Origin::Rare, Origin::Phrasebook, Origin::Archive, Origin::Built, Origin::Spelled];
        self.inputs.extend(origins.map(|origin| f32::from(word.origin == origin)));
        let usage = [merit.usage, merit.written_usage, merit.past_usage];
        self.inputs.extend(usage.into_iter().flatten().map(Count::strength));
        self.inputs.extend(merit.clue_bond.inputs());
    }

    /// What the trigram model says, in its parts.
    fn running_text(&mut self, Run { earlier, previous, word, is_last }: Run) {
        let trigram = &self.english.trigram;
        let listed = |lift: Option<f32>| lift.map_or([0.0, 0.0], |lift| [1.0, lift / NATS]);
        let lift = trigram.lift(previous.word, word.word);
        let backoff = trigram.backoff(previous.word).ln();
        let (pair_backoff, followers) = trigram.triples.after(earlier.word, previous.word);
        let after_one = trigram.single(word.word).ln() + lift.unwrap_or(backoff);
        let gain = followers.get(word.word).map(|cost| Cost(cost).ln() - after_one);
        // A frequent pair of words that is not listed is evidence against the pair.
        let chance = trigram.single(previous.word).ln() + trigram.single(word.word).ln();
        self.inputs.extend([
            backoff / 2.0,
            Cost(pair_backoff).ln(),
            (chance.max(-36.0) + 20.0) / 8.0,
        ]);
        self.inputs.extend(listed(lift));
        self.inputs.extend(listed(gain));

        let of_stems = [(previous.stem, word.word), (previous.word, word.stem)];
        let of_stems = of_stems.into_iter().filter(|&pair| pair != (previous.word, word.word));
        self.inputs
            .extend(listed(of_stems.filter_map(|(a, b)| trigram.lift(a, b)).reduce(f32::max)));
        let reversed = previous.is_content.then(|| trigram.lift(word.word, previous.word));
        self.inputs.extend(listed(reversed.flatten()));
        let ending = is_last.then(|| trigram.lift(word.word, WordId::BOUNDARY));
        self.inputs.extend(listed(ending.flatten()));
        let closing = is_last.then(|| trigram.triples.after(previous.word, word.word).1);
        let closing = closing.and_then(|row| row.get(WordId::BOUNDARY));
        self.inputs.extend(listed(closing.map(|cost| Cost(cost).ln() + 2.0)));
    }

    fn counts(&mut self, corpus: &Corpus, run: Run) {
        let [earlier, previous, word] = [run.earlier, run.previous, run.word].map(|t| t.stem);
        let pair = corpus.pair(previous, word);
        // A run of three can have been seen only if its pairs have.
        let triple = |a, b, c| if pair.0 > 0 { corpus.triple(a, b, c) } else { Count(0) };
        let counts = [
            corpus.single(word),
            corpus.single(previous),
            pair,
            corpus.after_both(earlier, previous).0,
            triple(earlier, previous, word),
            triple(WordId::BOUNDARY, previous, word),
            triple(previous, word, WordId::BOUNDARY),
            if run.is_last { corpus.pair(word, WordId::BOUNDARY) } else { Count(0) },
        ];
        self.inputs.extend(counts.map(Count::strength));
    }

    /// How well a word goes with the content word before it, in any order and at any distance.
    fn company(&mut self, word: &Token, other: &Token) {
        self.inputs.extend(match word.is_content && other.is_content {
            true => [
                1.0,
                3.0 * self.english.similarity(word.word, other.word),
                self.english.company.get(word.stem, other.stem).strength(),
                self.scene.past.company.get(word.stem, other.stem).strength(),
                f32::from(word.stem == other.stem),
                f32::from(word.ending == other.ending),
            ],
            false => [0.0; 6],
        });
    }

    /// Whether the word alliterates with the one before it, and whether the two make a compound.
    fn spelling(&mut self, path: &Path, at: usize) {
        let spelling = |slot: usize| self.candidates[slot].spelling(path.choices[slot]);
        let previous = at.checked_sub(1).map(spelling);
        let slot = &self.scene.slots[at];
        let compound = previous.filter(|_| slot.is_joined);
        let compound =
            compound.and_then(|p| self.scene.lists(slot).find(&[p, spelling(at)].concat()));
        self.inputs.extend([
            f32::from(previous.is_some_and(|previous| previous[0] == spelling(at)[0])),
            f32::from(compound.is_some()),
        ]);
    }
}

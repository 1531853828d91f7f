//! The evidence that only a whole phrase gives, as a network's inputs.

use super::written;
use crate::category::Kind;
use crate::model::language::English;
use crate::model::ngrams::Corpus;
use crate::model::scale::Count;
use crate::model::tally::Run;
use crate::model::token::{Token, english_word};
use crate::model::word_id::WordId;
use crate::search::beam::Path;
use crate::search::candidates::Candidates;
use crate::search::links::Bond;
use crate::search::scene::Scene;

/// Content words further apart than this are not compared.
const REACH: usize = 6;

/// Appends the row of one phrase. `repeat_gain` is what it gains, if the archive holds it whole.
pub(super) fn describe(
    scene: &Scene,
    english: &English,
    candidates: &[Candidates],
    path: &Path,
    tokens: &[&Token],
    repeat_gain: Option<f32>,
    inputs: &mut Vec<f32>,
) {
    let spellings = candidates.iter().zip(&path.choices).map(|(slot, &at)| slot.spelling(at));
    let phrase = Phrase { scene, english, tokens, spellings: spellings.collect() };
    let kind = scene.category.kind();
    let words = || tokens.iter().map(|token| token.word);
    let is_past = repeat_gain.is_some();
    inputs.extend([
        tokens.len() as f32 / 4.0,
        f32::from(tokens.len() == 1),
        f32::from(english.whole_expressions.contains(tokens.iter().map(|token| token.stem))),
        f32::from(is_past),
        f32::from(is_past && scene.past.holds(words(), Some(kind))),
        repeat_gain.map_or(0.0, |gain| gain / 5.0),
        if is_past { scene.past.runs.single(WordId::BOUNDARY).strength() } else { 0.0 },
    ]);
    inputs.extend(written::phrase_counts(scene, english, tokens));
    inputs.extend(phrase.coherence());
    inputs.extend(phrase.sound());
    inputs.extend(
        if kind == Kind::SameName { phrase.shared_name() } else { Bond::default() }.inputs(),
    );
    inputs.extend(if kind == Kind::BeforeAndAfter { phrase.overlap() } else { [0.0; 3] });
    scene.category.describe(inputs);
}

struct Phrase<'a> {
    scene: &'a Scene<'a>,
    english: &'a English,
    tokens: &'a [&'a Token],
    spellings: Vec<&'a [u8]>,
}

impl Phrase<'_> {
    /// The pairs of places of content words that are near each other.
    fn content_pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let content = (0..self.tokens.len()).filter(|&at| self.tokens[at].is_content);
        let later = content.clone();
        content.flat_map(move |a| {
            later.clone().filter(move |&b| b > a).take(REACH).map(move |b| (a, b))
        })
    }

    /// How well the words keep to one topic.
    fn coherence(&self) -> [f32; 9] {
        let [mut pairs, mut total, mut closest, mut repeats] = [0.0f32; 4];
        let [mut listed, mut written, mut past, mut bonds, mut paired] = [0.0; 5];
        for (first, second) in self.content_pairs() {
            let (a, b) = (self.tokens[first], self.tokens[second]);
            if a.stem == b.stem {
                repeats += 1.0;
                continue;
            }
            let similarity = self.english.similarity(a.word, b.word);
            (pairs, total, closest) = (pairs + 1.0, total + similarity, closest.max(similarity));
            // The words' own rows cover neighbours.
            if second > first + 1 {
                listed += self.english.company.get(a.stem, b.stem).strength();
                let near = [a.stem.min(b.stem), a.stem.max(b.stem)];
                written += self.scene.model.phrasebook.tally.get(Run::Near, near).strength();
                paired += self.english.pairing.lift(a.word, b.word).unwrap_or(0.0);
                past += self.scene.past.company.get(a.stem, b.stem).strength();
                bonds += self.english.trigram.lift(a.word, b.word).map_or(0.0, |l| l.max(0.0));
            }
        }
        let pairs = pairs.max(1.0);
        let damp = pairs.sqrt();
        [
            3.0 * total / pairs,
            total / damp,
            2.0 * closest,
            repeats.min(2.0),
            listed / damp,
            written / damp,
            paired / damp / 4.0,
            past / damp,
            bonds / damp / 4.0,
        ]
    }

    /// Alliteration and rhyme, by sound and by spelling.
    fn sound(&self) -> [f32; 6] {
        let last = self.tokens.len() - 1;
        let initials = (0..=last).filter(|&at| !self.scene.slots[at].is_ampersand());
        let odd_initials =
            initials.filter(|&at| self.spellings[at][0] != self.spellings[0][0]).count();
        let (mut rhymes, mut last_rhymes, mut shared_ending) = (0.0f32, false, 0);
        for (a, b) in (1..=last).flat_map(|b| (b.saturating_sub(2 * REACH)..b).map(move |a| (a, b)))
        {
            if self.scene.rhyme(self.tokens[a], self.tokens[b]) {
                rhymes += 1.0;
                last_rhymes |= b == last;
            }
            if b == last && self.spellings[a] != self.spellings[b] {
                let backwards = self.spellings[a].iter().rev().zip(self.spellings[b].iter().rev());
                shared_ending = shared_ending.max(backwards.take_while(|(a, b)| a == b).count());
            }
        }
        // A rhyme in a long phrase is often chance, and elsewhere hardly matters.
        let wanted = f32::from(self.scene.category.kind() == Kind::Rhyme);
        [
            f32::from(last > 0 && odd_initials == 0),
            f32::from(self.scene.category.kind() == Kind::SameLetter) * odd_initials.min(3) as f32,
            f32::from(last_rhymes),
            wanted * rhymes.min(3.0),
            wanted * f32::from(last_rhymes),
            wanted * shared_ending.min(4) as f32 / 2.0,
        ]
    }

    /// For Same Name: how well the word before AND goes with an ending of the second half.
    fn shared_name(&self) -> Bond {
        let and = english_word("and");
        let Some(at @ 1..) = self.spellings.iter().rposition(|&spelling| spelling == and) else {
            return Bond::default();
        };
        let bond = |shared: &&Token| self.scene.bond(self.english, self.tokens[at - 1], shared);
        self.tokens.iter().skip(at + 2).map(bond).fold(Bond::default(), Bond::max)
    }

    /// For Before & After: the best evidence that one word ends a phrase and begins another.
    fn overlap(&self) -> [f32; 3] {
        let corpora: [&Corpus; 3] =
            [&self.english.expressions, &self.scene.model.phrasebook.runs, &self.scene.past.runs];
        let is_listed = |a, b, c| corpora.iter().any(|corpus| corpus.triple(a, b, c) > Count(0));
        let mut best = [0.0f32; 3];
        for &[before, pivot, after] in self.tokens.array_windows() {
            let ends = is_listed(before.stem, pivot.stem, WordId::BOUNDARY);
            let begins = is_listed(WordId::BOUNDARY, pivot.stem, after.stem);
            let lift =
                |a: &Token, b: &Token| self.english.trigram.lift(a.word, b.word).unwrap_or(0.0);
            let weaker_side = lift(before, pivot).min(lift(pivot, after)) / 4.0;
            let found = [f32::from(ends && begins), f32::from(ends || begins), weaker_side];
            best = std::array::from_fn(|n| best[n].max(found[n]));
        }
        best
    }
}

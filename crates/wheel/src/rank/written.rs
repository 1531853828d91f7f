//! The evidence that the phrasebook and the pairing give, as a network's inputs.

use rustc_hash::FxHashMap;

use crate::category::Kind;
use crate::model::entry::{DIMENSIONS, VECTOR_SCALE};
use crate::model::language::English;
use crate::model::network::byte_dot;
use crate::model::pairing::Role;
use crate::model::predictor::commonness;
use crate::model::scale::Count;
use crate::model::tally::Run;
use crate::model::token::{Token, english_word};
use crate::model::word_id::WordId;
use crate::search::scene::Scene;

/// A beginning or an end of more words than this is not looked up as a phrase.
const LONGEST_PART: usize = 8;

/// A stem with its vector of meaning.
type Partner = (WordId, [i8; DIMENSIONS]);

/// Judges a pair of content words by the written pairs that are like it: if TOWEL follows FLUFFY,
/// then BATHROBE may.
#[derive(Default)]
pub(super) struct Analogies {
    /// A stem's followers, or with `true` its leaders.
    partners: FxHashMap<(WordId, bool), Vec<Partner>>,
}

impl Analogies {
    pub(super) fn inputs(
        &mut self,
        scene: &Scene,
        english: &English,
        [first, second]: [&Token; 2],
    ) -> [f32; 8] {
        let mut inputs = [0.0; 8];
        if first.is_content && second.is_content {
            inputs[..4].copy_from_slice(&self.side(scene, english, (first.stem, false), second));
            inputs[4..].copy_from_slice(&self.side(scene, english, (second.stem, true), first));
        }
        inputs
    }

    /// How many partners a stem has on one side, and how like `word` the nearest, the next
    /// nearest and all of them are.
    fn side(
        &mut self,
        scene: &Scene,
        english: &English,
        (stem, is_before): (WordId, bool),
        word: &Token,
    ) -> [f32; 4] {
        let vector = |stem| english.vector(english.entry(stem)?);
        let Some(own) = vector(word.stem) else { return [0.0; 4] };
        let book = &scene.model.phrasebook;
        let partners = self.partners.entry((stem, is_before)).or_insert_with(|| {
            let row = if is_before { &book.leaders } else { &book.followers }.row(stem.index());
            row.iter().filter_map(|(partner, _)| Some((partner, *vector(partner)?))).collect()
        });
        let [mut count, mut nearest, mut next, mut total] = [0; 4];
        for (_, other) in partners.iter().filter(|(partner, _)| *partner != word.stem) {
            let product = byte_dot(own, other);
            (count, total) = (count + 1, total + product);
            (nearest, next) = (nearest.max(product), next.max(product.min(nearest)));
        }
        let cosine = |product: i32| product as f32 / VECTOR_SCALE.powi(2);
        let mean = cosine(total) / (count + 2) as f32;
        [(count as f32).ln_1p() / 2.0, 3.0 * cosine(nearest), 4.0 * cosine(next), 8.0 * mean]
    }
}

/// What the tally holds of a word after `previous`. `other` is the content word before it.
pub(super) fn word_counts(
    scene: &Scene,
    [other, previous, word]: [&Token; 3],
    is_last: bool,
) -> [f32; 4] {
    let (tally, kind) = (&scene.model.phrasebook.tally, scene.category.kind());
    let near = [word.stem.min(other.stem), word.stem.max(other.stem)];
    let count_if = |wanted, run, pair| if wanted { tally.get(run, pair) } else { Count(0) };
    [
        tally.get(Run::Pair, [previous.word, word.word]),
        tally.get(Run::PairIn(kind), [previous.stem, word.stem]),
        count_if(is_last, Run::PairIn(kind), [word.stem, WordId::BOUNDARY]),
        count_if(word.is_content && other.is_content, Run::Near, near),
    ]
    .map(Count::strength)
}

/// What the language model expects of a word, after `previous` and after the `distant` word.
pub(super) fn pairing(english: &English, [distant, previous, word]: [&Token; 3]) -> [f32; 11] {
    let pairing = &english.pairing;
    let lift = |a: &Token, b: &Token| pairing.lift(a.word, b.word).map_or(0.0, |lift| lift / 3.0);
    let [leader, follower] = [(Role::Leader, previous), (Role::Follower, word)]
        .map(|(role, token)| pairing.profile(role, token.word).map(|(_, borrowed)| borrowed));
    let (near, far) = (lift(previous, word), lift(distant, word));
    let is_exact = leader == Some(false) && follower == Some(false);
    [
        f32::from(leader.is_some()),
        f32::from(leader == Some(true)),
        f32::from(follower.is_some()),
        f32::from(follower == Some(true)),
        pairing.chance(word.word).map_or(0.0, |cost| commonness(cost.probability())),
        near,
        if is_exact { near } else { 0.0 },
        if previous.is_content && word.is_content { near } else { 0.0 },
        far,
        if distant.is_content && word.is_content { far } else { 0.0 },
        if previous.is_content && word.is_content { lift(word, previous) } else { 0.0 },
    ]
}

/// How much of a phrase the phrasebook holds: all of it, its runs, its beginning and its end.
pub(super) fn phrase_counts(scene: &Scene, english: &English, tokens: &[&Token]) -> [f32; 16] {
    let (tally, kind) = (&scene.model.phrasebook.tally, scene.category.kind());
    let stems: Vec<_> = tokens.iter().map(|token| token.stem).collect();
    let count = |run, stems: &[WordId]| tally.get(run, stems.iter().copied());
    let length = stems.len();

    let whole = count(Run::Stems, &stems);
    let is_whole = whole > Count(0);
    let is_exact = is_whole && tally.get(Run::Phrase, tokens.iter().map(|t| t.word)) > Count(0);
    let is_in_kind = is_whole && count(Run::StemsIn(kind), &stems) > Count(0);
    let gist = tally.get(Run::Gist, tokens.iter().filter(|t| t.is_content).map(|t| t.stem));
    let fours = stems.windows(4).filter(|run| count(Run::Four, run) > Count(0)).count() as f32;

    let is_joined = matches!(kind, Kind::BeforeAndAfter | Kind::SameName);
    let is_phrase = |part: &[WordId]| {
        count(Run::Stems, part) > Count(0)
            || (is_joined && english.whole_expressions.contains(part.iter().copied()))
    };
    let parts = || (2..length.min(LONGEST_PART + 1)).rev();
    let beginning = parts().find(|&words| is_phrase(&stems[..words])).unwrap_or(0);
    let end = parts().find(|&words| is_phrase(&stems[length - words..])).unwrap_or(0);
    let halves = match kind {
        Kind::BeforeAndAfter => parts()
            .map(|words| [is_phrase(&stems[..words]), is_phrase(&stems[words - 1..])])
            .max_by_key(|&[first, second]| u8::from(first) + u8::from(second)),
        Kind::SameName => {
            let and = scene.model.common.find(&english_word("and")).map(|word| word.id);
            stems.iter().rposition(|&stem| Some(stem) == and).map(|at| {
                let with_ending = |start| is_phrase(&[&stems[..at], &stems[start..]].concat());
                [(at + 2..length).any(with_ending), is_phrase(&stems[at + 1..])]
            })
        }
        _ => None,
    };
    let [first_half, second_half] = halves.unwrap_or_default();
    let share = |words: usize| words as f32 / length as f32;
    [
        whole.strength(),
        f32::from(is_exact),
        f32::from(is_in_kind),
        f32::from(is_exact) * length.min(8) as f32 / 3.0,
        f32::from(is_exact && kind.is_name()),
        gist.strength(),
        fours.min(6.0) / 2.0,
        fours / length.saturating_sub(3).max(1) as f32,
        share(beginning),
        share(end),
        beginning as f32 / 3.0,
        end as f32 / 3.0,
        f32::from(beginning + end >= length),
        f32::from(first_half),
        f32::from(second_half),
        f32::from(first_half && second_half),
    ]
}

//! What the predictor learns before it sees a puzzle: WordNet's nouns, expressions and examples,
//! places, and the pairs of content words in running text.

use anyhow::Result;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use wordwright_wheel::model::entry::Trait;
use wordwright_wheel::model::scale::Cost;
use wordwright_wheel::model::token::Token;
use wordwright_wheel::model::{English, Model};
use wordwright_wheel::{Category, Kind, Phrase};

use super::predictor::Lesson;
use crate::wheel::words::text_of;
use crate::wheel::{grammar, phrases, sources};
use crate::wordnet::{Pos, Synset, WordNet};

/// A pair of words is a lesson if it is likelier than by chance by this many nats.
const LEAST_LIFT: f32 = 1.0;
/// An expression with a rarer word is too obscure to be a puzzle.
const RAREST_WORD: f32 = 1e-7;
/// The categories that pairs are given at random, so that what they teach holds in all.
const PAIR_KINDS: [Kind; 8] = [
    Kind::Thing,
    Kind::Thing,
    Kind::Phrase,
    Kind::Unspecified,
    Kind::BeforeAndAfter,
    Kind::SameName,
    Kind::ShowBiz,
    Kind::Title,
];

pub(super) fn lessons(
    model: &Model,
    english: &English,
    rng: &mut ChaCha8Rng,
) -> Result<Vec<Lesson>> {
    let mut lessons = Vec::new();
    let mut add = |text: &str, kind: Kind, given: usize| {
        let Ok(phrase) = Phrase::parse(text, &model.alphabet) else { return };
        let lesson = Lesson::new(model, &phrase, Category::of_kind(kind), given);
        if lesson.tokens.iter().all(|token| token.prior >= RAREST_WORD) {
            lessons.push(lesson);
        }
    };
    let wordnet = WordNet::read()?;
    for synset in &wordnet.synsets {
        let kind = kind_of(&wordnet, synset);
        let is_lesson = |lemma: &&String| {
            lemma.contains([' ', '-']) || !matches!(kind, Kind::Thing | Kind::Phrase)
        };
        synset.lemmas.iter().filter(is_lesson).for_each(|lemma| add(lemma, kind, 0));
        synset.examples.iter().for_each(|example| add(example, Kind::Phrase, 0));
    }
    phrases::place_names(&sources::places()?).for_each(|name| add(&name, Kind::Map, 0));

    let words: Vec<_> =
        model.common.iter().map(|w| (Token::listed(model, w), text_of(w.spelling))).collect();
    for (first, first_text) in words.iter().filter(|(token, _)| token.is_content) {
        for (second, cost) in english.trigram.pairs.row(first.word.index()).iter() {
            let word = second.index().checked_sub(1).map(|at| &words[at]);
            let lift = Cost(cost).ln() - english.trigram.single(second).ln();
            if let Some((_, text)) = word.filter(|(token, _)| token.is_content && lift > LEAST_LIFT)
            {
                add(
                    &format!("{first_text} {text}"),
                    *PAIR_KINDS.choose(rng).unwrap_or(&Kind::Thing),
                    1,
                );
            }
        }
    }
    Ok(lessons)
}

/// The category that a synset's lemmas would have as puzzles.
fn kind_of(wordnet: &WordNet, synset: &Synset) -> Kind {
    match grammar::classes(wordnet, synset).first() {
        Some(Trait::PersonName) => Kind::ProperName,
        Some(Trait::PlaceName) => Kind::Map,
        Some(Trait::Clothing) => Kind::Wearing,
        Some(Trait::Location) => Kind::Place,
        Some(Trait::Food) => Kind::Food,
        Some(Trait::Animal | Trait::Plant) => Kind::LivingThing,
        Some(Trait::Person) => Kind::Person,
        _ if wordnet.is_a(synset, &["kitchen_utensil", "tableware", "kitchen_appliance"]) => {
            Kind::Kitchen
        }
        _ if wordnet.is_a(synset, &["furnishing", "home_appliance", "toiletry"]) => Kind::House,
        _ if wordnet.is_a(synset, &["diversion", "game", "sports_equipment"]) => Kind::Fun,
        _ if wordnet.is_a(synset, &["social_event", "celebration", "journey"]) => Kind::Event,
        _ if synset.id.0 == Pos::Noun => Kind::Thing,
        _ => Kind::Phrase,
    }
}

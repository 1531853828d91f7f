//! The tables of expressions, of WordNet's own prose, and of words that keep company.

use std::collections::BTreeSet;

use wordwright_wheel::model::WordId;
use wordwright_wheel::model::format::SectionWriter;
use wordwright_wheel::model::ngrams::{Company, Corpus, PhraseSet};

use super::sources::Place;
use super::words::Words;
use crate::offensive::Offensive;
use crate::wordnet::WordNet;

/// A place is an expression from this fame on, alone and with its state or country.
const KNOWN_PLACE: f32 = 8_000.0;
/// Content words of a gloss keep company if they are at most this far apart.
const COMPANY_REACH: usize = 3;
/// A pair with a word rarer than this is not worth its room.
const RAREST_COMPANY: f32 = 1e-7;

pub(super) fn write(
    words: &Words,
    wordnet: &WordNet,
    places: &[Place],
    offensive: &Offensive,
    writer: &mut SectionWriter,
) {
    let stems =
        |text: &str| -> Vec<_> { words.ids_in(text).into_iter().map(|w| words.stem(w)).collect() };

    let lemmas = wordnet.synsets.iter().flat_map(|synset| &synset.lemmas).cloned();
    let texts = lemmas.chain(place_names(places)).filter(|text| text.contains([' ', '-']));
    let expressions: BTreeSet<_> =
        texts.filter(|text| !offensive.is_in(text)).map(|t| stems(&t)).collect();
    let expressions = || expressions.iter().filter(|stems| stems.len() > 1).map(Vec::as_slice);
    Corpus::count(expressions()).write(writer, "expressions");
    PhraseSet::new(expressions()).write(writer, "expressions");

    let (mut clauses, mut pairs) = (Vec::new(), Vec::new());
    let keeps_company =
        |&stem: &WordId| words.is_content(stem) && words.listed[stem.index()].1 > RAREST_COMPANY;
    for synset in &wordnet.synsets {
        let heads: Vec<_> =
            synset.lemmas.iter().flat_map(|l| stems(l)).filter(keeps_company).collect();
        let mut own = Vec::new();
        for (at, text) in [&synset.definition].into_iter().chain(&synset.examples).enumerate() {
            let content: Vec<_> = stems(text).into_iter().filter(keeps_company).collect();
            for (place, &word) in content.iter().enumerate() {
                let near = content[place + 1..].iter().take(COMPANY_REACH);
                let defined = heads.iter().take(if at == 0 { 2 } else { 0 });
                own.extend(near.chain(defined).map(|&other| [word.min(other), word.max(other)]));
            }
            clauses.extend(text.split([';', '(', ')', ':']).map(stems).filter(|c| c.len() > 1));
        }
        own.sort_unstable();
        own.dedup();
        pairs.extend(own);
    }
    Corpus::count(clauses.iter().map(Vec::as_slice)).write(writer, "glosses");
    Company::count(pairs).write(writer);
}

/// The names of well-known places, and of towns with their states or countries.
pub(super) fn place_names(places: &[Place]) -> impl Iterator<Item = String> {
    places.iter().filter(|place| place.fame >= KNOWN_PLACE).flat_map(
        |Place { name, region, .. }| {
            region.iter().map(move |region| format!("{name} {region}")).chain([name.clone()])
        },
    )
}

//! Which senses of words are not for a family, by the labels in `senses-en.txt`.

use rustc_hash::FxHashSet;

use crate::labels::Labels;
use crate::offensive::Offensive;
use crate::wordnet::{Synset, SynsetId, WordNet, topic};

const LABELS: &str = include_str!("../labels/senses-en.txt");
/// No expression in the labels has more words.
const LONGEST_EXPRESSION: usize = 5;

/// The senses that are about sex or drugs, or that demean people.
pub(crate) struct Senses {
    slurs: FxHashSet<SynsetId>,
    adult: FxHashSet<SynsetId>,
    demeaning: Labels,
    subjects: Labels,
    slurs_for_people: Labels,
    crude_words: Labels,
    plain_words: Labels,
}

impl Senses {
    pub(crate) fn english(wordnet: &WordNet, offensive: &Offensive) -> Self {
        let (demeaning, subjects) = (section("demeaning"), section("subjects"));
        let kinds = section("kinds").marked.whole;
        let kinds = Vec::from_iter(kinds.iter().map(String::as_str));
        let is_slur = |own: &&Synset| {
            own.is_offensive
                || mentions(&own.definition, &demeaning)
                || offensive.is_in(&own.definition)
        };
        let is_adult = |own: &&Synset| {
            mentions(&own.definition, &subjects)
                || wordnet.is_a(own, &kinds)
                || own.domains.iter().any(|&domain| wordnet.is_a(wordnet.synset(domain), &kinds))
        };
        Self {
            slurs: wordnet.synsets.iter().filter(is_slur).map(|own| own.id).collect(),
            adult: wordnet.synsets.iter().filter(is_adult).map(|own| own.id).collect(),
            demeaning,
            subjects,
            slurs_for_people: section("people"),
            crude_words: section("crude"),
            plain_words: section("plain"),
        }
    }

    /// Whether a sense of a lemma is left out for a family.
    pub(crate) fn is_withheld(&self, lemma: &str, sense: &Synset) -> bool {
        self.slurs.contains(&sense.id)
            || self.crude_words.cover(lemma)
            || sense.topic == topic::PERSON && self.slurs_for_people.cover(lemma)
            || self.adult.contains(&sense.id) && !self.plain_words.cover(lemma)
    }

    /// The same for a written line.
    pub(crate) fn is_line_withheld(&self, word: &str, meaning: &str) -> bool {
        mentions(meaning, &self.demeaning)
            || self.crude_words.cover(word)
            || mentions(meaning, &self.subjects) && !self.plain_words.cover(word)
    }
}

/// The labels under the heading `[name]`.
fn section(name: &str) -> Labels {
    let (_, rest) = LABELS.split_once(&format!("\n[{name}]\n")).expect("the file has the heading");
    Labels::parse(rest.split_once("\n[").map_or(rest, |(own, _)| own))
}

/// Whether a definition holds a labelled word or expression outside the innocent expressions.
fn mentions(definition: &str, labels: &Labels) -> bool {
    let text = definition.to_ascii_lowercase();
    let words = Vec::from_iter(text.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()));
    let (mut marked, mut innocent) = (Vec::new(), vec![false; words.len()]);
    for start in 0..words.len() {
        marked.extend(labels.cover(words[start]).then_some(start));
        let mut run = words[start].to_owned();
        for (end, word) in words.iter().enumerate().take(start + LONGEST_EXPRESSION).skip(start + 1)
        {
            run.extend(["_", word]);
            marked.extend(labels.marked.whole.contains(&run).then_some(start));
            if labels.innocent.whole.contains(&run) {
                innocent[start..=end].fill(true);
            }
        }
    }
    marked.iter().any(|&place| !innocent[place])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_innocent_expression_excuses_only_its_own_words() {
        let labels = Labels::parse("grog* strong_drink -grog_blossom");
        assert!(mentions("Groggy", &labels) && mentions("a strong drink", &labels));
        assert!(!mentions("a strong grog-blossom", &labels));
        assert!(mentions("a grog blossom, from grog", &labels));
    }
}

//! Which words are never set as a secret, though they give no offence as an answer.
//!
//! The marks come from the model-labelled files `secrets-en.txt` and `secrets-tr.txt`.

use crate::labels::Labels;
use crate::wordnet::{Pos, Reading, WordNet};

/// The endings that an English entry covers without naming them.
const ENGLISH_ENDINGS: [&str; 10] =
    ["s", "es", "ed", "ing", "er", "est", "ly", "ally", "ness", "men"];

/// The words of one language that are about sex, drugs, violence or self-harm, or used as slurs.
pub(crate) struct Unsuitable {
    labels: Labels,
    endings: &'static [&'static str],
}

impl Unsuitable {
    pub(crate) fn english() -> Self {
        let labels = Labels::parse(include_str!("../labels/secrets-en.txt"));
        Self { labels, endings: &ENGLISH_ENDINGS }
    }

    /// The Turkish labels name no endings: the module `turkish` carries them to a word's forms.
    pub(crate) fn turkish() -> Self {
        Self { labels: Labels::parse(include_str!("../labels/secrets-tr.txt")), endings: &[] }
    }

    /// Whether a word in lower case is labelled, or is a labelled word with endings. Only a form
    /// that `is_word` takes another ending: KILLINGS counts by way of KILLING.
    pub(crate) fn covers(&self, word: &str, is_word: &impl Fn(&str) -> bool) -> bool {
        let mut bases = self.endings.iter().flat_map(|ending| bases(word, ending));
        !self.labels.innocent.cover(word)
            && (self.labels.marked.cover(word)
                || bases.any(|base| is_word(&base) && self.covers(&base, is_word)))
    }
}

/// The everyday English words that make poor secrets, though nothing is wrong with them.
pub(crate) struct PoorSecrets<'a> {
    wordnet: &'a WordNet,
    labels: Labels,
}

impl<'a> PoorSecrets<'a> {
    pub(crate) fn english(wordnet: &'a WordNet) -> Self {
        Self { wordnet, labels: Labels::parse(include_str!("../labels/poor-secrets-en.txt")) }
    }

    /// Whether a word is labelled, or is not mostly a noun, a verb or an adjective in its dictionary
    /// form. One that may be an inflection must be mostly a noun, as BUILDING is and UNITED is not.
    pub(crate) fn covers(&self, word: &str) -> bool {
        let readings = self.wordnet.readings(word);
        let may_be_inflected = readings.iter().any(|own| own.lemma != word);
        let is_fair = |own: &&Reading<'_>| {
            let part = own.synset.id.0;
            own.synset.lemmas.iter().any(|lemma| lemma == word)
                && own.lemma == word
                && (part == Pos::Noun || !may_be_inflected && part != Pos::Adverb)
        };
        let fair: f32 = readings.iter().filter(is_fair).map(|own| own.weight).sum();
        let all: f32 = readings.iter().map(|own| own.weight).sum();
        !self.labels.innocent.cover(word) && (self.labels.marked.cover(word) || 2.0 * fair <= all)
    }
}

/// The spellings that would give `word` with an English `ending`.
fn bases(word: &str, ending: &str) -> Vec<String> {
    let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.len() > 1) else {
        return Vec::new();
    };
    let mut bases = Vec::from_iter(stem.strip_suffix('i').map(|start| format!("{start}y")));
    match ending {
        "men" => return vec![format!("{stem}man")],
        "s" if stem.ends_with('s') => {}
        "es" if !stem.ends_with(['s', 'x', 'z', 'h', 'o']) => {}
        "ed" | "ing" | "er" | "est" => {
            let (start, last) = stem.split_at(stem.len() - 1);
            bases.extend(start.ends_with(last).then(|| start.to_owned()));
            bases.extend([stem.to_owned(), format!("{stem}e")]);
        }
        _ => bases.push(stem.to_owned()),
    }
    bases
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_english_entry_covers_its_inflections_but_for_exceptions() {
        let labels = Labels::parse("stab rape orgy lynch gunman butt -butter heroin");
        let unsuitable = Unsuitable { labels, endings: &ENGLISH_ENDINGS };
        let covers = |word| unsuitable.covers(word, &|_| true);
        for word in "stabs stabbed stabbings raped raping orgies lynches gunmen butts".split(' ') {
            assert!(covers(word), "{word}");
        }
        for word in "stable rapped grape butter buttered heroines".split(' ') {
            assert!(!covers(word), "{word}");
        }
    }
}

//! The everyday list: the words that a guesser should know, and of those the fair secrets.

use wordwright_lexicon::Marks;

use super::Dictionary;
use super::candidates::{LONGEST, VERBAL_NOUN};
use super::sources::{HEADWORD, Sources};
use super::suffixes::{attach, length, softened};
use crate::labels::Labels;

const SECRETS: &str = include_str!("../../labels/unfamiliar-tr.txt");

/// How many inflected forms the list has.
const FORMS: usize = 30_000;
/// Uses in a billion words, for a word that is too rare for both corpora.
const RARE_FREQUENCY: f32 = 10.0;
/// A secret has at least this many uses in a billion words.
const FAMILIAR: f32 = 700.0;
/// The endings that show a word to be used as itself, and not only as another word's form.
const OWN_ENDINGS: [&str; 9] = ["lAr", "lArI", "DA", "DAn", "NIn", "YI", "YA", "DIr", "lIk"];
/// With fewer uses of those for each of its own, a word that can be another's form mostly is.
const LEAST_OWN_SHARE: f32 = 0.12;

/// Each word with its marks and its uses in a billion words.
pub(super) fn words<'a>(
    sources: &'a Sources,
    dictionary: &'a Dictionary,
) -> Vec<(&'a str, Marks, f32)> {
    let labels = Labels::parse(SECRETS);
    let mut words = Vec::new();
    for (word, &marks) in &dictionary.marks {
        let frequency = sources.frequency(word);
        let is_fair = labels.innocent.cover(word)
            || (!labels.marked.cover(word) && is_fair_secret(word, sources, dictionary));
        if frequency > 0.0 || sources.has_tag(word, HEADWORD) {
            let marks = if is_fair { marks } else { marks | Marks::GUESS_ONLY };
            words.push((word.as_str(), marks, frequency.max(RARE_FREQUENCY)));
        }
    }
    let is_form = |word: &&String| {
        !dictionary.marks.contains_key(*word)
            && length(word) <= LONGEST
            && sources.speller.accepts(word)
            && (dictionary.bases.likeliest(word).is_some() || sources.roots.contains_key(*word))
    };
    let forms = sources.uses.keys().filter(is_form).map(|word| (word, sources.frequency(word)));
    let mut forms: Vec<_> = forms.collect();
    forms.sort_by(|a, b| b.1.total_cmp(&a.1));
    for (word, frequency) in forms.into_iter().take(FORMS) {
        words.push((word, dictionary.marks_of(word) | Marks::GUESS_ONLY, frequency));
    }
    words
}

/// Whether a word is a noun, an adjective or a verb that people know as such.
fn is_fair_secret(word: &str, sources: &Sources, dictionary: &Dictionary) -> bool {
    let has_tag = |tags: &str| tags.split(' ').any(|tag| sources.has_tag(word, tag));
    let Some(own) = dictionary.candidates.get(word) else { return false };
    let is_content = match own.suffix {
        "" => has_tag("Noun Adj Verb Num") && !has_tag("Conj Postp Pron Det Ques"),
        // These are in the dictionary, but feel like forms of their verb.
        VERBAL_NOUN | "YAbilmek" | "YIvermek" | "mIş" | "mAz" => false,
        _ => true,
    };
    let frequency = sources.frequency(word);
    if !is_content || frequency < FAMILIAR {
        return false;
    }
    let stems = [Some(word.to_owned()), softened(word)].into_iter().flatten();
    let forms =
        stems.flat_map(|stem| OWN_ENDINGS.map(|end| attach(&stem, end, has_tag("InverseHarmony"))));
    let own_uses: f32 = forms.map(|form| sources.frequency(&form)).sum();
    let is_name = sources.names.get(word).is_some_and(|&as_name| as_name > own_uses);
    let is_rival = |(_, base): (usize, &str)| sources.frequency(base) > frequency / 4.0;
    let is_form = own.suffix.is_empty()
        && own_uses < LEAST_OWN_SHARE * frequency
        && dictionary.bases.all(word).any(is_rival);
    own.is_verb || !(is_name || is_form)
}

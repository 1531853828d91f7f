//! The English glossary: WordNet's commonest senses, and written lines for what it lacks.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use libdeflater::{CompressionLvl, Compressor};
use wordwright_lexicon::{Gloss, GlossKind, Glossary, PartOfSpeech};

use crate::offensive::Offensive;
use crate::senses::Senses;
use crate::sphinx::Sphinx;
use crate::wordnet::{Pos, Reading, WordNet};
use crate::written::{ADDITIONS, MEANINGS, Written};

/// A word has the commonest sense of each part of speech, and then others until it has this many.
const LEAST_SENSES: usize = 3;
/// A definition ends at the first semicolon after this many characters.
const SHORT_DEFINITION: usize = 25;
/// Regular forms that WordNet lacks or its rules miss: an ending, and what it replaces.
const ENDINGS: [(&str, &str, PartOfSpeech); 16] = [
    ("s", "", PartOfSpeech::Noun),
    ("s", "", PartOfSpeech::Verb),
    ("s", "", PartOfSpeech::Interjection),
    ("es", "", PartOfSpeech::Noun),
    ("es", "", PartOfSpeech::Verb),
    ("ies", "y", PartOfSpeech::Noun),
    ("ied", "y", PartOfSpeech::Verb),
    ("ier", "y", PartOfSpeech::Adjective),
    ("iest", "y", PartOfSpeech::Adjective),
    ("ly", "", PartOfSpeech::Adjective),
    ("ily", "y", PartOfSpeech::Adjective),
    ("bly", "ble", PartOfSpeech::Adjective),
    ("ness", "", PartOfSpeech::Adjective),
    ("nesses", "", PartOfSpeech::Adjective),
    ("iness", "y", PartOfSpeech::Adjective),
    ("inesses", "y", PartOfSpeech::Adjective),
];
/// The endings before which a last consonant may be doubled.
const DOUBLING: [(&str, PartOfSpeech); 4] = [
    ("ed", PartOfSpeech::Verb),
    ("ing", PartOfSpeech::Verb),
    ("er", PartOfSpeech::Adjective),
    ("est", PartOfSpeech::Adjective),
];

type Entries = BTreeMap<String, Vec<Gloss>>;

/// Writes the glossary of `words`, of WordNet's other plain words, and of well-known names.
pub(crate) fn write(
    words: &BTreeSet<String>,
    wordnet: &WordNet,
    offensive: &Offensive,
) -> Result<()> {
    let sphinx = Sphinx::read()?;
    let heard = sphinx.frequencies();
    let lemmas = wordnet.synsets.iter().flat_map(|synset| &synset.lemmas);
    let lemmas =
        lemmas.filter(|lemma| lemma.bytes().all(|c| c.is_ascii_alphabetic())).filter(|lemma| {
            let small = lemma.to_ascii_lowercase();
            small == **lemma || heard.contains_key(&*small)
        });
    let all: BTreeSet<String> =
        lemmas.map(|lemma| lemma.to_ascii_lowercase()).chain(words.iter().cloned()).collect();

    let senses = Senses::english(wordnet, offensive);
    let mut entries = written(&senses)?;
    for word in &all {
        let has_written = entries.contains_key(word);
        let is_listed = words.contains(word);
        let glosses = from_wordnet(word, has_written, is_listed, wordnet, offensive, &senses);
        if !glosses.is_empty() {
            entries.entry(word.clone()).or_default().extend(glosses);
        }
    }
    for word in words {
        // WordNet's rules find the plural in BOXES, but not the verb.
        if let Some(root) = word.strip_suffix("es").filter(|root| root.ends_with(['o', 'x', 'z'])) {
            let verb = gloss(PartOfSpeech::Verb, GlossKind::FormOf, root);
            let is_verb = regular_forms(word, &entries, words).contains(&verb);
            if let Some(glosses) =
                entries.get_mut(word).filter(|own| is_verb && !own.contains(&verb))
            {
                glosses.push(verb);
            }
        }
        if !entries.contains_key(word) {
            let forms = regular_forms(word, &entries, words);
            entries.extend((!forms.is_empty()).then(|| (word.clone(), forms)));
        }
    }
    for (_, glosses) in entries.iter_mut().filter(|(word, _)| offensive.is_word(word)) {
        let senses = glosses.iter_mut().filter(|gloss| gloss.kind == GlossKind::Sense);
        senses.for_each(|sense| sense.kind = GlossKind::OffensiveSense);
    }
    let defined = words.iter().filter(|word| entries.contains_key(*word)).count();
    eprintln!("meanings: {} words, {defined} of them in the list", entries.len());
    let glossary = Glossary::new(&entries).packed(gzip);
    crate::write_output("crates/data-words/data/english.meanings", glossary.to_bytes())
}

fn written(senses: &Senses) -> Result<Entries> {
    let mut entries = Entries::new();
    for own in Written::all(MEANINGS)?.into_iter().chain(Written::all(ADDITIONS)?) {
        for form in own.inflections {
            entries.entry(form).or_default().push(gloss(own.part, GlossKind::FormOf, &own.word));
        }
        let kind = match senses.is_line_withheld(&own.word, &own.meaning) {
            true => GlossKind::OffensiveSense,
            false => GlossKind::Sense,
        };
        entries.entry(own.word).or_default().push(gloss(own.part, kind, &own.meaning));
    }
    Ok(entries)
}

fn gloss(part: PartOfSpeech, kind: GlossKind, text: &str) -> Gloss {
    Gloss { part_of_speech: Some(part), kind, text: text.to_owned() }
}

/// A word that has a written line takes only senses of its own, since HIS is no plural.
fn from_wordnet(
    word: &str,
    has_written: bool,
    is_listed: bool,
    wordnet: &WordNet,
    offensive: &Offensive,
    senses: &Senses,
) -> Vec<Gloss> {
    let mut readings = wordnet.readings(word);
    readings.retain(|own| own.lemma == word || !has_written && could_inflect(own.lemma, word));
    // A short word of the list is seldom the name or the abbreviation that WordNet spells like it.
    let is_plain = |own: &Reading<'_>| own.synset.lemmas.iter().any(|lemma| lemma == own.lemma);
    if has_written || is_listed && word.len() < 6 || readings.iter().any(is_plain) {
        readings.retain(is_plain);
    }
    // A name has one bearer, and a word of the list has none.
    readings.retain(|own| !(is_listed && own.synset.is_instance));
    if !readings.iter().any(is_plain) {
        readings.truncate(1);
    }
    // MAX and SENS are known for more than their use among drug dealers.
    readings.retain(|own| !own.synset.definition.starts_with("street name"));
    // ARCHER is a word of its own, and hardly "more arch".
    if word.ends_with("er") && readings.iter().any(|own| own.lemma == word) {
        readings
            .retain(|own| own.synset.id.0 != Pos::Adjective || own.lemma == word || is_common(own));
    }
    readings.sort_by(|a, b| b.weight.total_cmp(&a.weight));

    let is_withheld = |own: &Reading<'_>| senses.is_withheld(own.lemma, own.synset);
    // Beside other senses, one that an obscenity shares is slang. Alone, it is the plain term.
    let is_shared =
        |own: &Reading<'_>| own.synset.lemmas.iter().any(|lemma| offensive.is_in(lemma));
    let has_clean = readings.iter().any(|own| !is_withheld(own) && !is_shared(own));
    let kind = |own: &Reading<'_>| match own.lemma == word {
        false => GlossKind::FormOf,
        true if is_withheld(own) || has_clean && is_shared(own) => GlossKind::OffensiveSense,
        true => GlossKind::Sense,
    };
    let mut seen = Vec::new();
    let mut is_first = |own: &Reading<'_>| {
        let key = (own.lemma.to_owned(), own.synset.id.0, kind(own));
        !seen.contains(&key) && {
            seen.push(key);
            true
        }
    };
    let firsts: Vec<bool> = readings.iter().map(&mut is_first).collect();
    let mut room = LEAST_SENSES.saturating_sub(seen.len() + usize::from(has_written));
    let mut glosses = Vec::new();
    for (own, is_first) in readings.iter().zip(firsts) {
        let (part, kind) = (part_of_speech(own.synset.id.0), kind(own));
        if kind == GlossKind::FormOf {
            glosses.extend(is_first.then(|| gloss(part, kind, own.lemma)));
        } else if is_first || kind == GlossKind::Sense && room > 0 {
            room -= usize::from(!is_first);
            glosses.push(gloss(part, kind, &shortened(&own.synset.definition)));
        }
    }
    glosses
}

/// Whether WordNet's tagged texts use an adjective some ten times, of which a comparative has a small share.
fn is_common(comparative: &Reading<'_>) -> bool {
    comparative.weight > 0.2
}

/// HATED is no form of HAT, which would double its T.
fn could_inflect(lemma: &str, word: &str) -> bool {
    let is_vowel = |c: &u8| b"aeiouy".contains(c);
    let doubles = match lemma.as_bytes() {
        [start @ .., vowel, last] => {
            !start.iter().any(is_vowel) && is_vowel(vowel) && !b"aeiouwxy".contains(last)
        }
        _ => false,
    };
    !(doubles && DOUBLING.iter().any(|(ending, _)| word.strip_prefix(lemma) == Some(ending)))
}

/// What a word with no entry is an inflection of.
fn regular_forms(word: &str, entries: &Entries, words: &BTreeSet<String>) -> Vec<Gloss> {
    let replaced = ENDINGS.iter().filter_map(|&(ending, original, part)| {
        let root = word.strip_suffix(ending)?;
        let fits = match ending {
            "s" => !root.ends_with('s'),
            // A short word often only looks like an adverb.
            "ly" => root.len() > 3,
            "es" => root.ends_with(['s', 'x', 'z', 'h', 'o']),
            _ => true,
        };
        fits.then(|| (format!("{root}{original}"), part))
    });
    let doubled = DOUBLING.iter().filter_map(|&(ending, part)| {
        let root = word.strip_suffix(ending)?;
        let (lemma, last) = root.split_at(root.len().checked_sub(1)?);
        lemma.ends_with(last).then(|| (lemma.to_owned(), part))
    });
    let has_sense = |(lemma, part): &(String, PartOfSpeech)| {
        let is_own =
            |own: &Gloss| own.kind != GlossKind::FormOf && own.part_of_speech == Some(*part);
        words.contains(lemma) && entries.get(lemma).is_some_and(|all| all.iter().any(is_own))
    };
    let forms = replaced.chain(doubled).filter(has_sense);
    forms.map(|(lemma, part)| gloss(part, GlossKind::FormOf, &lemma)).collect()
}

fn part_of_speech(pos: Pos) -> PartOfSpeech {
    match pos {
        Pos::Noun => PartOfSpeech::Noun,
        Pos::Verb => PartOfSpeech::Verb,
        Pos::Adjective => PartOfSpeech::Adjective,
        Pos::Adverb => PartOfSpeech::Adverb,
    }
}

/// A definition's first clauses, without what led to an example.
fn shortened(definition: &str) -> String {
    let is_outside = |end: usize| {
        definition[..end].matches('(').count() == definition[..end].matches(')').count()
    };
    let mut ends = definition.match_indices(';').map(|(end, _)| end);
    let end = ends.find(|&end| end >= SHORT_DEFINITION && is_outside(end));
    let mut text = &definition[..end.unwrap_or(definition.len())];
    if !is_outside(text.len()) {
        text = text.rsplit_once('(').map_or(text, |(before, _)| before);
    }
    let stops = [' ', ';', ':', ','];
    let text = text.trim_end_matches(stops);
    let text = [" e.g.", " as in"].iter().find_map(|lead| text.strip_suffix(lead)).unwrap_or(text);
    text.trim_end_matches(stops).replace('`', "'")
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed).expect("the bound is enough room");
    packed.truncate(length);
    packed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_definition_ends_after_its_first_long_clause() {
        assert_eq!(
            shortened("a pet; a small furry animal (or; so); common;"),
            "a pet; a small furry animal (or; so)"
        );
        assert_eq!(shortened("short for `cat', as in "), "short for 'cat'");
        assert_eq!(shortened("to leave (as in "), "to leave");
    }

    #[test]
    fn a_short_verb_doubles_its_last_consonant() {
        assert!(!could_inflect("hat", "hated") && !could_inflect("hop", "hoping"));
        let forms = [("hate", "hated"), ("hat", "hats"), ("visit", "visited"), ("box", "boxed")];
        assert!(forms.iter().all(|(lemma, word)| could_inflect(lemma, word)));
    }
}

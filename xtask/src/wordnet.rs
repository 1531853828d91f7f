//! Reads WordNet: synsets, the senses of each lemma, and inflections.

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;
use wordwright_wheel::model::entry::Trait;

use crate::packages::WORDNET;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Pos {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

const FILES: [(Pos, &str); 4] =
    [(Pos::Noun, "noun"), (Pos::Verb, "verb"), (Pos::Adjective, "adj"), (Pos::Adverb, "adv")];

/// The regular inflections: the ending, what it replaces, and the form that it makes.
const INFLECTIONS: [(Pos, &str, &str, Trait); 19] = [
    (Pos::Noun, "s", "", Trait::PluralNoun),
    (Pos::Noun, "ses", "s", Trait::PluralNoun),
    (Pos::Noun, "xes", "x", Trait::PluralNoun),
    (Pos::Noun, "zes", "z", Trait::PluralNoun),
    (Pos::Noun, "hes", "h", Trait::PluralNoun),
    (Pos::Noun, "men", "man", Trait::PluralNoun),
    (Pos::Noun, "ies", "y", Trait::PluralNoun),
    (Pos::Verb, "s", "", Trait::VerbS),
    (Pos::Verb, "hes", "h", Trait::VerbS),
    (Pos::Verb, "sses", "ss", Trait::VerbS),
    (Pos::Verb, "ies", "y", Trait::VerbS),
    (Pos::Verb, "ed", "e", Trait::VerbEd),
    (Pos::Verb, "ed", "", Trait::VerbEd),
    (Pos::Verb, "ing", "e", Trait::VerbIng),
    (Pos::Verb, "ing", "", Trait::VerbIng),
    (Pos::Adjective, "er", "", Trait::Adjective),
    (Pos::Adjective, "er", "e", Trait::Adjective),
    (Pos::Adjective, "est", "", Trait::Adjective),
    (Pos::Adjective, "est", "e", Trait::Adjective),
];

/// The numbers of WordNet's lexicographer files for nouns.
pub(crate) mod topic {
    pub(crate) const ACT: u8 = 4;
    pub(crate) const ANIMAL: u8 = 5;
    pub(crate) const ARTIFACT: u8 = 6;
    pub(crate) const ATTRIBUTE: u8 = 7;
    pub(crate) const COGNITION: u8 = 9;
    pub(crate) const COMMUNICATION: u8 = 10;
    pub(crate) const EVENT: u8 = 11;
    pub(crate) const FEELING: u8 = 12;
    pub(crate) const FOOD: u8 = 13;
    pub(crate) const GROUP: u8 = 14;
    pub(crate) const LOCATION: u8 = 15;
    pub(crate) const OBJECT: u8 = 17;
    pub(crate) const PERSON: u8 = 18;
    pub(crate) const PLANT: u8 = 20;
    pub(crate) const STATE: u8 = 26;
    pub(crate) const TIME: u8 = 28;
}

/// A part of speech and an offset in its data file.
pub(crate) type SynsetId = (Pos, u32);

/// The usage domains "disparagement", "ethnic slur" and "obscenity".
const OFFENSIVE_USAGES: [SynsetId; 3] =
    [(Pos::Noun, 6_717_170), (Pos::Noun, 6_718_862), (Pos::Noun, 7_124_340)];

pub(crate) struct Synset {
    pub(crate) id: SynsetId,
    pub(crate) topic: u8,
    /// With spaces between their words, and with their capitals.
    pub(crate) lemmas: Vec<String>,
    /// The broader synsets.
    pub(crate) parents: Vec<SynsetId>,
    /// Similar adjectives, and the synsets of derived words.
    pub(crate) relatives: Vec<SynsetId>,
    /// The subjects in which it is a term, such as medicine.
    pub(crate) domains: Vec<SynsetId>,
    /// Whether it is one person, place or thing with a name.
    pub(crate) is_instance: bool,
    /// Whether a usage note calls it a disparagement, an ethnic slur or an obscenity.
    pub(crate) is_offensive: bool,
    pub(crate) definition: String,
    pub(crate) examples: Vec<String>,
}

/// One way to read a word: as a form of a lemma in one sense.
pub(crate) struct Reading<'a> {
    pub(crate) lemma: &'a str,
    pub(crate) form: Trait,
    pub(crate) synset: &'a Synset,
    /// About how often the word is used so in WordNet's tagged texts.
    pub(crate) weight: f32,
}

#[derive(Default)]
pub(crate) struct WordNet {
    pub(crate) synsets: Vec<Synset>,
    places: FxHashMap<SynsetId, usize>,
    /// The senses of each lemma with their weights, for each part of speech the commonest first.
    senses: FxHashMap<String, Vec<(SynsetId, f32)>>,
    irregular: FxHashMap<String, Vec<(Pos, String)>>,
}

impl WordNet {
    pub(crate) fn read() -> Result<Self> {
        let mut wordnet = Self::default();
        let counts = WORDNET.read_text("cntlist.rev")?;
        let counts: FxHashMap<_, _> = counts.lines().filter_map(sense_count).collect();
        for (pos, name) in FILES {
            for line in entries(&WORDNET.read_text(&format!("data.{name}"))?) {
                let synset =
                    parse_synset(line, pos).with_context(|| format!("bad synset: {line}"))?;
                wordnet.places.insert(synset.id, wordnet.synsets.len());
                wordnet.synsets.push(synset);
            }
            for line in entries(&WORDNET.read_text(&format!("index.{name}"))?) {
                let fields: Vec<_> = line.split_whitespace().collect();
                let senses = wordnet.senses.entry(fields[0].to_owned()).or_default();
                for (rank, offset) in
                    (1..).zip(&fields[fields.len() - fields[2].parse::<usize>()?..])
                {
                    let count = counts.get(&(fields[0], pos, rank)).copied().unwrap_or(0.0);
                    // Most senses were never tagged, and then their order is all that is known.
                    senses.push(((pos, offset.parse()?), count + 1.0 / rank as f32));
                }
            }
            for line in WORDNET.read_text(&format!("{name}.exc"))?.lines() {
                let mut words = line.split(' ').map(str::to_owned);
                let lemmas = wordnet.irregular.entry(words.next().unwrap_or_default()).or_default();
                lemmas.extend(words.map(|lemma| (pos, lemma)));
            }
        }
        Ok(wordnet)
    }

    pub(crate) fn synset(&self, id: SynsetId) -> &Synset {
        &self.synsets[self.places[&id]]
    }

    /// Whether a synset is the commonest sense of one of the nouns `kinds`, or lies under it.
    pub(crate) fn is_a(&self, synset: &Synset, kinds: &[&str]) -> bool {
        let is_this = |kind: &&str| self.senses.get(*kind).is_some_and(|s| s[0].0 == synset.id);
        synset.id.0 == Pos::Noun
            && (kinds.iter().any(is_this)
                || synset.parents.iter().any(|&parent| self.is_a(self.synset(parent), kinds)))
    }

    /// All the ways to read a word in lower case.
    pub(crate) fn readings(&self, word: &str) -> Vec<Reading<'_>> {
        let mut forms: Vec<_> = FILES.map(|(pos, _)| (pos, word.to_owned(), base_form(pos))).into();
        let irregular = self.irregular.get(word).map_or(&[][..], Vec::as_slice);
        for (pos, lemma) in irregular.iter().filter(|(_, lemma)| lemma != word) {
            forms.push((*pos, lemma.clone(), irregular_form(word, *pos)));
        }
        // The list of exceptions also names words, like BED, that only look inflected.
        let is_regular = |pos| irregular.iter().all(|&(listed, _)| listed != pos);
        for (pos, ending, original, form) in INFLECTIONS.into_iter().filter(|i| is_regular(i.0)) {
            let root = word.strip_suffix(ending).filter(|root| root.len() + original.len() > 1);
            let root = root.filter(|root| !(ending == "s" && root.ends_with('s')));
            forms.extend(root.map(|root| (pos, format!("{root}{original}"), form)));
        }
        let mut readings = Vec::new();
        for (pos, lemma, form) in forms {
            let Some((lemma, senses)) = self.senses.get_key_value(&lemma) else { continue };
            for &(id, weight) in senses.iter().filter(|(id, _)| id.0 == pos) {
                let weight = weight * form_share(form, lemma != word);
                readings.push(Reading { lemma, form, synset: self.synset(id), weight });
            }
        }
        readings
    }
}

fn base_form(pos: Pos) -> Trait {
    match pos {
        Pos::Noun => Trait::Noun,
        Pos::Verb => Trait::Verb,
        Pos::Adjective => Trait::Adjective,
        Pos::Adverb => Trait::Adverb,
    }
}

fn irregular_form(word: &str, pos: Pos) -> Trait {
    match pos {
        Pos::Noun => Trait::PluralNoun,
        Pos::Verb if word.ends_with("ing") => Trait::VerbIng,
        Pos::Verb if word.ends_with('s') => Trait::VerbS,
        Pos::Verb => Trait::VerbEd,
        _ => base_form(pos),
    }
}

/// About what share of a lemma's uses have one form.
fn form_share(form: Trait, is_inflected: bool) -> f32 {
    match form {
        Trait::Noun => 0.7,
        Trait::PluralNoun | Trait::Verb | Trait::VerbEd => 0.35,
        Trait::VerbIng => 0.2,
        Trait::VerbS => 0.08,
        _ if is_inflected => 0.02,
        _ => 1.0,
    }
}

/// The lines of a file after its licence, which is indented.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.starts_with(' '))
}

/// Reads a line such as `run%1:04:00:: 7 1` into a lemma, a part of speech, a rank and a count.
fn sense_count(line: &str) -> Option<((&str, Pos, usize), f32)> {
    let (lemma, rest) = line.split_once('%')?;
    let pos = match rest.chars().next()? {
        '1' => Pos::Noun,
        '2' => Pos::Verb,
        '4' => Pos::Adverb,
        _ => Pos::Adjective,
    };
    let mut numbers = rest.split(' ').skip(1);
    Some(((lemma, pos, numbers.next()?.parse().ok()?), numbers.next()?.parse().ok()?))
}

fn parse_synset(line: &str, pos: Pos) -> Option<Synset> {
    let (head, gloss) = line.split_once('|')?;
    let fields: Vec<_> = head.split(' ').collect();
    let (lemmas, rest) = fields[4..].split_at(2 * usize::from_str_radix(fields[3], 16).ok()?);
    let pointers = rest[1..].as_chunks::<4>().0.get(..rest[0].parse().ok()?)?;
    let targets = |symbols: &[&str]| {
        let target = |&[_, offset, pos, _]: &[&str; 4]| {
            let pos = match pos {
                "n" => Pos::Noun,
                "v" => Pos::Verb,
                "r" => Pos::Adverb,
                _ => Pos::Adjective,
            };
            Some((pos, offset.parse().ok()?))
        };
        let chosen = pointers.iter().filter(|pointer| symbols.contains(&pointer[0]));
        chosen.map(target).collect::<Option<Vec<_>>>()
    };
    // An adjective may carry a note on its position, as in `galore(ip)`.
    let lemma = |field: &&str| field.split('(').next().unwrap_or(field).replace('_', " ");
    let mut parts = gloss.split('"');
    Some(Synset {
        id: (pos, fields[0].parse().ok()?),
        topic: fields[1].parse().ok()?,
        lemmas: lemmas.iter().step_by(2).map(lemma).collect(),
        parents: targets(&["@", "@i"])?,
        relatives: targets(&["&", "+", "\\"])?,
        domains: targets(&[";c"])?,
        is_instance: pointers.iter().any(|pointer| pointer[0] == "@i"),
        is_offensive: targets(&[";u"])?.iter().any(|usage| OFFENSIVE_USAGES.contains(usage)),
        definition: parts.next()?.trim().to_owned(),
        examples: parts.step_by(2).map(str::to_owned).collect(),
    })
}

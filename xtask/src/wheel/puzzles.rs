//! The built-in puzzles: WordNet's expressions by class, and places.
//!
//! WordNet has many expressions that nobody knows. One counts as known if the speech model has
//! heard it whole, and far more often than its words would meet by chance.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use wordwright_lexicon::Alphabet;
use wordwright_wheel::Phrase;
use wordwright_wheel::game::{Rules, fits};

use super::sources::{self, Place, split_words};
use crate::offensive::Offensive;
use crate::sphinx::{Heard, Sphinx};
use crate::wordnet::{Pos, Synset, WordNet, topic};

const FILE: &str = "crates/data-wheel/data/puzzles.tsv";
const UNSUITABLE: &str = include_str!("../../labels/unsuitable-en.txt");

/// The least uses in a billion words. Food and animals are well known though little talked of,
/// and abstract terms and names the other way round.
const HOMELY: f32 = 25.0;
const ORDINARY: f32 = 70.0;
const PROMINENT: f32 = 150.0;
/// The least logarithm of how much more often than by chance the words meet.
const LEAST_BOND: f32 = 4.0;
const FEWEST_LETTERS: usize = 8;
/// A town must be as well known as an American one of this many people.
const LEAST_FAME: f32 = 150_000.0;
/// Before & After puzzles are made of expressions that are this common.
const HALF_OF_A_PAIR: f32 = 300.0;

struct Known {
    text: String,
    category: &'static str,
    uses: f32,
}

/// Writes the puzzles, with their categories, as an archive.
pub(crate) fn rebuild() -> Result<()> {
    let (sphinx, wordnet) = (Sphinx::read()?, WordNet::read()?);
    let (heard, offensive) = (Heard::by(&sphinx), Offensive::english(&wordnet));
    let expressions = expressions(&wordnet, &heard);
    let mut puzzles: Vec<_> = on_the_map(&sources::places()?, &heard).collect();
    puzzles.extend(before_and_after(&expressions));
    puzzles.extend(expressions.into_iter().map(|known| (known.text, known.category)));

    let (english, rules, mut rows) = (Alphabet::english(), Rules::show(), BTreeMap::new());
    for (text, category) in puzzles {
        let is_plain = text.chars().all(|c| c.is_alphabetic() || " -'".contains(c));
        let Some(answer) = Phrase::parse(&text, &english).ok().filter(|_| is_plain) else {
            continue;
        };
        let text = answer.text(&english);
        let is_playable =
            answer.letters().count() >= FEWEST_LETTERS && fits(answer.cells(), rules.rows());
        if is_playable && !offensive.is_in(&text) {
            rows.entry(text).or_insert(category);
        }
    }
    eprintln!("{} puzzles", rows.len());
    let lines: String =
        rows.iter().map(|(text, category)| format!("{text}\t{category}\n")).collect();
    crate::write_output(FILE, format!("puzzle\tcategory\n{lines}"))
}

/// The known expressions, each in its commonest sense.
fn expressions(wordnet: &WordNet, heard: &Heard) -> Vec<Known> {
    let lines = UNSUITABLE.lines().filter(|line| !line.starts_with('#'));
    let stems: Vec<_> = lines.flat_map(str::split_whitespace).collect();
    let is_unsuitable =
        |text: &str| split_words(text).iter().any(|word| stems.iter().any(|s| word.starts_with(s)));
    let mut known = Vec::new();
    for synset in &wordnet.synsets {
        for lemma in synset.lemmas.iter().filter(|lemma| lemma.contains(' ')) {
            let Some((category, least)) = category(wordnet, synset, lemma) else { continue };
            let text = if synset.id.0 == Pos::Verb { doing(lemma, heard) } else { lemma.clone() };
            let Some((uses, bond)) = heard.uses_and_bond(&split_words(&text)) else { continue };
            let senses = wordnet.readings(&lemma.to_ascii_lowercase().replace(' ', "_"));
            let is_first_sense = senses.first().is_some_and(|sense| sense.synset.id == synset.id);
            let is_known = uses >= least && bond >= LEAST_BOND && is_first_sense;
            if is_known && !is_unsuitable(lemma) && !is_unsuitable(&synset.definition) {
                known.push(Known { text, category, uses });
            }
        }
    }
    known
}

/// An expression's category, if the show has one for it, and the uses that it needs.
fn category(wordnet: &WordNet, synset: &Synset, lemma: &str) -> Option<(&'static str, f32)> {
    /// Words that leave an expression hanging, as in "a couple of".
    const LOOSE_ENDS: [&str; 9] = ["of", "to", "with", "on", "upon", "for", "at", "as", "than"];
    /// WordNet has long runs of expressions with these words, which make dull puzzles.
    const DULL: [&str; 4] = ["hundred", "University", "capital", "genus"];
    let is_a = |kinds: &[&str]| wordnet.is_a(synset, kinds);
    let words: Vec<_> = lemma.split(' ').collect();
    let is_phrase = words.len() > 2 && !LOOSE_ENDS.contains(words.last()?);
    let has_capital = lemma.contains(char::is_uppercase);
    Some(match (synset.id.0, synset.topic, synset.is_instance) {
        _ if words.iter().any(|word| DULL.contains(word)) => return None,
        (Pos::Verb, ..) if is_phrase => ("What Are You Doing?", HOMELY),
        (Pos::Adjective | Pos::Adverb, ..) if is_phrase => ("Phrase", HOMELY),
        (Pos::Verb | Pos::Adjective | Pos::Adverb, ..) => return None,
        (_, topic::PERSON, true) => ("Proper Name", PROMINENT),
        (_, topic::ARTIFACT, true) => ("Landmark", ORDINARY),
        (_, topic::LOCATION | topic::OBJECT, true) => ("On The Map", ORDINARY),
        (.., true) => return None,
        (_, topic::FOOD, _) => ("Food & Drink", HOMELY),
        (_, topic::ANIMAL | topic::PLANT, _) => ("Living Thing", HOMELY),
        (_, topic::TIME, _) if matches!(words[..], [.., "Day" | "Eve"]) => ("Event", ORDINARY),
        _ if has_capital => return None,
        _ if is_a(&["clothing", "footwear", "jewelry"]) => ("What Are You Wearing?", HOMELY),
        _ if is_a(&["kitchen_utensil", "kitchen_appliance", "tableware"]) => {
            ("In The Kitchen", HOMELY)
        }
        _ if is_a(&["furniture", "bedclothes", "home_appliance", "lamp"]) => {
            ("Around The House", HOMELY)
        }
        _ if is_a(&["diversion", "game", "toy", "sports_equipment"]) => ("Fun & Games", HOMELY),
        _ if is_a(&["social_event", "social_gathering"]) => ("Event", HOMELY),
        _ if is_a(&["building", "room", "mercantile_establishment", "housing", "tract"]) => {
            ("Place", ORDINARY)
        }
        (_, topic::PERSON, _) if is_a(&["worker", "professional"]) => ("Occupation", ORDINARY),
        (_, topic::PERSON, _) => ("Person", PROMINENT),
        (_, topic::ARTIFACT | topic::OBJECT, _) if !is_a(&["structure", "facility", "drug"]) => {
            ("Thing", ORDINARY)
        }
        (_, topic::ATTRIBUTE | topic::COGNITION | topic::COMMUNICATION | topic::FEELING, _) => {
            ("Thing", PROMINENT)
        }
        _ => return None,
    })
}

/// A verb's expression in its -ING form. Of the spellings that the verb could take, the commonest wins.
fn doing(lemma: &str, heard: &Heard) -> String {
    let (verb, rest) = lemma.split_once(' ').unwrap_or((lemma, ""));
    let last = verb.chars().last().unwrap_or_default();
    let stems = [
        verb.to_owned(),
        verb.strip_suffix('e').unwrap_or(verb).to_owned(),
        format!("{verb}{last}"),
    ];
    let forms = stems.map(|stem| format!("{stem}ing"));
    let commonest = forms.iter().max_by(|a, b| heard.uses(a).total_cmp(&heard.uses(b)));
    format!("{} {rest}", commonest.unwrap_or(&forms[0]))
}

/// Countries and states, and towns with theirs.
fn on_the_map<'a>(
    places: &'a [Place],
    heard: &'a Heard,
) -> impl Iterator<Item = (String, &'static str)> + 'a {
    places.iter().filter(|place| place.fame >= LEAST_FAME).filter_map(
        |Place { name, region, .. }| {
            let text =
                region.as_ref().map_or_else(|| name.clone(), |region| format!("{name} {region}"));
            let words = split_words(&text);
            let uses = match &words[..] {
                [word] => heard.uses(word),
                _ => heard.uses_and_bond(&words)?.0,
            };
            (uses >= HOMELY && Some(name) != region.as_ref()).then_some((text, "On The Map"))
        },
    )
}

/// Two expressions that overlap on one word. Each such word is used once, with its commonest pair.
fn before_and_after(expressions: &[Known]) -> Vec<(String, &'static str)> {
    let is_noun = |known: &&Known| !matches!(known.category, "Phrase" | "What Are You Doing?");
    let mut halves: Vec<_> =
        expressions.iter().filter(is_noun).filter(|k| k.uses >= HALF_OF_A_PAIR).collect();
    halves.sort_by(|a, b| b.uses.total_cmp(&a.uses));
    let halves: Vec<_> = halves.iter().map(|known| known.text.to_ascii_lowercase()).collect();
    let mut pivots = BTreeSet::new();
    let pair = |before: &String| {
        let (start, pivot) = before.rsplit_once(' ')?;
        let continues =
            |after: &&String| after.split(' ').next() == Some(pivot) && !after.contains(start);
        let after = halves.iter().find(continues)?;
        pivots.insert(pivot.to_owned()).then(|| (format!("{start} {after}"), "Before & After"))
    };
    halves.iter().filter_map(pair).collect()
}

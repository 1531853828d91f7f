//! A word's stem, its parts of speech and its classes of meaning, from its readings in WordNet.

use wordwright_wheel::model::entry::Trait;

use crate::wordnet::{Pos, Reading, Synset, WordNet, topic};

/// The closed classes, which WordNet leaves out or lists only in odd senses (AT as a coin).
const FUNCTION_WORDS: &str = "\
    a about above across after against all along am among an and any are around as at be been \
    before behind being below beneath beside between beyond both but by can could did do does down \
    during each every for from had has have he her here hers herself him himself his how i if in \
    inside into is it its itself me might more most must my myself near no nor not of off on onto \
    or our ours ourselves out over shall she should so some such than that the their theirs them \
    themselves then there these they this those through to too toward towards under until up upon \
    us very was we were what when where which while who whom whose why will with within without \
    would you your yours yourself";
/// A word is taken as an inflection if it is one in at least this share of its uses.
const INFLECTED_SHARE: f32 = 0.2;

/// Whether a word is of a closed class, or a contraction of one.
pub(super) fn is_function_word(word: &str) -> bool {
    let base = word.split('\'').next().unwrap_or(word);
    word.ends_with("n't") || FUNCTION_WORDS.split(' ').any(|listed| listed == base)
}

/// The lemma of which the word is mostly an inflection.
pub(super) fn stem<'a>(word: &str, readings: &[Reading<'a>]) -> Option<&'a str> {
    let weight_of =
        |lemma: &str| readings.iter().filter(|r| r.lemma == lemma).map(|r| r.weight).sum::<f32>();
    let others = readings.iter().map(|reading| reading.lemma).filter(|&lemma| lemma != word);
    let best = others.max_by(|a, b| weight_of(a).total_cmp(&weight_of(b)))?;
    let is_inflected = weight_of(best) >= INFLECTED_SHARE * (weight_of(best) + weight_of(word));
    (is_inflected && !is_function_word(best)).then_some(best)
}

/// The share of a word's uses that has each trait.
pub(super) fn shares(wordnet: &WordNet, readings: &[Reading]) -> [f32; Trait::COUNT] {
    let total: f32 = readings.iter().map(|reading| reading.weight).sum();
    let mut shares = [0.0; Trait::COUNT];
    for reading in readings {
        for found in classes(wordnet, reading.synset).into_iter().chain([reading.form]) {
            shares[found as usize] += reading.weight / total;
        }
    }
    shares
}

/// The classes of a noun's sense.
pub(super) fn classes(wordnet: &WordNet, synset: &Synset) -> Vec<Trait> {
    let is_a = |kinds| wordnet.is_a(synset, kinds);
    match synset.topic {
        _ if synset.id.0 != Pos::Noun => vec![],
        topic::PERSON if synset.is_instance => vec![Trait::PersonName],
        topic::LOCATION | topic::OBJECT if synset.is_instance => vec![Trait::PlaceName],
        topic::ARTIFACT if is_a(&["clothing", "footwear", "shoe", "boot", "jewelry"]) => {
            vec![Trait::Clothing]
        }
        topic::ARTIFACT
            if is_a(&["structure", "facility", "establishment", "road", "workplace"]) =>
        {
            vec![Trait::Location, Trait::Artifact]
        }
        topic::ARTIFACT => vec![Trait::Artifact],
        topic::LOCATION | topic::OBJECT => vec![Trait::Location],
        topic::FOOD => vec![Trait::Food],
        topic::ANIMAL => vec![Trait::Animal],
        topic::PLANT => vec![Trait::Plant],
        topic::PERSON => vec![Trait::Person],
        topic::GROUP => vec![Trait::Group],
        topic::ACT | topic::EVENT | topic::TIME => vec![Trait::Event],
        topic::ATTRIBUTE
        | topic::COGNITION
        | topic::COMMUNICATION
        | topic::FEELING
        | topic::STATE => {
            vec![Trait::Idea]
        }
        _ => vec![],
    }
}

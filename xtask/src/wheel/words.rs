//! The Wheel vocabulary: which words there are, how likely each is, and their records.

use std::collections::BTreeMap;

use anyhow::Result;
use bytemuck::Zeroable;
use rustc_hash::FxHashMap;
use wordwright_lexicon::Alphabet;
use wordwright_wheel::model::WordId;
use wordwright_wheel::model::entry::{Entry, Trait};
use wordwright_wheel::model::format::SectionWriter;
use wordwright_wheel::model::scale::Cost;
use wordwright_wheel::model::spelling::Spelling;
use wordwright_wheel::model::token::english_word;
use wordwright_wheel::model::vocabulary::{Flags, Vocabulary};

use super::grammar;
use super::sources::{self, Place, is_word, split_words};
use super::tokens::{self, WORD_START};
use crate::offensive::Offensive;
use crate::sphinx::Sphinx;
use crate::wordnet::{WordNet, topic};

/// The level of a word that SCOWL lacks.
const UNLISTED: u8 = 100;
/// Words up to this level of SCOWL are common, and teach the spelling model.
const COMMON_LEVEL: u8 = 70;
/// A place's name is common from this fame on.
const COMMON_FAME: f32 = 20_000.0;
const LETTERS_OF_HISTORY: u32 = 3;

// The parts of a word's prior.
const SPOKEN_SHARE: f32 = 0.6;
const WRITTEN_SHARE: f32 = 0.35;
const PER_INHABITANT: f32 = 4e-13;
const IN_WORDNET: f32 = 4e-9;
/// An inflection gets this share of its stem's frequency, up to the second figure.
const FROM_STEM: (f32, f32) = (0.01, 2e-7);
/// What a word up to each level of SCOWL gets, if its spelling is of average likelihood.
const BY_LEVEL: [(u8, f32); 7] =
    [(20, 2e-7), (40, 7e-8), (50, 2.5e-8), (60, 1.2e-8), (70, 4e-9), (80, 1e-9), (UNLISTED, 2e-10)];
/// The show uses no such words.
const OFFENSIVE_FACTOR: f32 = 0.02;

/// What the sources say about one word.
#[derive(Default)]
struct Facts {
    spoken: f32,
    written: f32,
    /// Its first level in SCOWL in small letters, and with a capital.
    levels: [Option<u8>; 2],
    fame: f32,
    in_wordnet: bool,
    in_person_name: bool,
}

impl Facts {
    fn level(&self) -> u8 {
        self.levels.into_iter().flatten().min().unwrap_or(UNLISTED)
    }

    fn frequency(&self) -> f32 {
        SPOKEN_SHARE * self.spoken + WRITTEN_SHARE * self.written
    }

    fn is_common(&self) -> bool {
        self.frequency() > 0.0
            || self.level() <= COMMON_LEVEL
            || self.in_wordnet
            || self.fame >= COMMON_FAME
    }

    /// About what share of its uses have a capital.
    fn name_share(&self) -> f32 {
        match self.levels.map(|level| level.unwrap_or(UNLISTED)) {
            [UNLISTED, UNLISTED] => 0.8,
            [small, capital] if capital < small => 1.0,
            [small, capital] if capital <= small.max(50) => 0.4,
            _ => 0.0,
        }
    }
}

pub(super) struct Words {
    common: Vocabulary,
    rare: Vocabulary,
    spelling: Spelling,
    ids: FxHashMap<String, WordId>,
    /// The common words with their priors. Place 0 is the boundary's, so ids index this.
    pub(super) listed: Vec<(String, f32)>,
    /// Indexed likewise.
    pub(super) entries: Vec<Entry>,
}

impl Words {
    pub(super) fn gather(
        sphinx: &Sphinx,
        wordnet: &WordNet,
        places: &[Place],
        offensive: &Offensive,
    ) -> Result<Self> {
        let facts = gather_facts(sphinx, wordnet, places)?;
        let spellings: Vec<_> = facts.keys().map(|word| english_word(word)).collect();
        let everyday = facts.values().zip(&spellings).filter(|(f, _)| f.level() <= COMMON_LEVEL);
        let letters = Alphabet::english().len();
        let spelling = Spelling::train(everyday.map(|(_, s)| &s[..]), letters, LETTERS_OF_HISTORY);

        let (mut common, mut rare) = (Vec::new(), Vec::new());
        for ((word, own), symbols) in facts.iter().zip(&spellings) {
            let stem =
                grammar::stem(word, &wordnet.readings(word)).and_then(|stem| facts.get(stem));
            let is_offensive = offensive.is_word(word);
            let prior = prior(own, stem, spelling.ln_probability(symbols), word.len());
            let prior = if is_offensive { prior * OFFENSIVE_FACTOR } else { prior };
            let flags = Flags::default().with(Flags::OFFENSIVE, is_offensive);
            let list = if own.is_common() { &mut common } else { &mut rare };
            list.push((
                &symbols[..],
                Cost::of(prior),
                flags.with(Flags::NAME, own.name_share() > 0.5),
            ));
        }
        eprintln!("{} common and {} rare words", common.len(), rare.len());
        let common = Vocabulary::new(WordId::FIRST, common);
        let rare = Vocabulary::new(common.end(), rare);

        let mut listed = vec![(String::new(), 0.0)];
        listed.extend(common.iter().map(|word| (text_of(word.spelling), word.prior.probability())));
        let ids =
            listed.iter().zip(0..).skip(1).map(|((w, _), id)| (w.clone(), WordId(id))).collect();
        let mut words =
            Self { common, rare, spelling, ids, listed, entries: vec![Entry::zeroed()] };
        for (word, _) in &words.listed[1..] {
            words.entries.push(words.entry(word, &facts, wordnet));
        }
        words.add_rhymes()?;
        Ok(words)
    }

    /// The id of a common word.
    pub(super) fn id(&self, word: &str) -> Option<WordId> {
        self.ids.get(word).copied()
    }

    /// The common words of a text, and [`WordId::UNKNOWN`] for each other word.
    pub(super) fn ids_in(&self, text: &str) -> Vec<WordId> {
        let id = |word: &str| self.id(word).or_else(|| self.id(owner(word)));
        split_words(text).iter().map(|word| id(word).unwrap_or(WordId::UNKNOWN)).collect()
    }

    pub(super) fn stem(&self, word: WordId) -> WordId {
        self.entries.get(word.index()).map_or(word, Entry::stem)
    }

    pub(super) fn is_content(&self, word: WordId) -> bool {
        let entry = self.entries.get(word.index()).filter(|_| word != WordId::BOUNDARY);
        entry.is_some_and(|entry| entry.share(Trait::Function) == 0.0)
    }

    pub(super) fn write(&self, writer: &mut SectionWriter) {
        self.common.write(writer, "common");
        writer.add("common", "entries", bytemuck::cast_slice(&self.entries[1..]));
        self.rare.write(writer, "rare");
        self.spelling.write(writer);
    }

    fn entry(&self, word: &str, facts: &BTreeMap<String, Facts>, wordnet: &WordNet) -> Entry {
        let is_function = grammar::is_function_word(word);
        let base = Some(owner(word)).filter(|&base| !is_function && self.id(base).is_some());
        let (base, own) = (base.unwrap_or(word), &facts[base.unwrap_or(word)]);
        let readings = if is_function { Vec::new() } else { wordnet.readings(base) };
        let mut shares = grammar::shares(wordnet, &readings).map(f32::sqrt);
        let mut raise =
            |which: Trait, share: f32| shares[which as usize] = shares[which as usize].max(share);
        if is_function {
            raise(Trait::Function, 1.0);
        } else {
            raise(Trait::Name, own.name_share());
            raise(Trait::PersonName, f32::from(own.in_person_name) * own.name_share().max(0.2));
            raise(Trait::PlaceName, ((own.fame.max(1.0).log10() - 3.5) / 3.0).max(0.0));
        }

        let mut entry = Entry::zeroed();
        let stem = grammar::stem(base, &readings).and_then(|stem| self.id(stem));
        entry.set_stem(stem.unwrap_or(self.ids[base]));
        entry.written = Cost::of(facts[word].written).0;
        entry.level = own.level();
        // Sixteen steps are as good as 256, and pack into less.
        entry.traits = shares.map(|share| (share * 15.0).round().min(15.0) as u8 * 17);
        entry
    }

    fn add_rhymes(&mut self) -> Result<()> {
        let mut classes = FxHashMap::default();
        for (word, ending) in sources::rhymes()? {
            if let Some(id) = self.id(&word) {
                let next = u16::try_from(classes.len() + 1)?;
                self.entries[id.index()].set_rhyme(*classes.entry(ending).or_insert(next));
            }
        }
        Ok(())
    }
}

/// A word without its possessive ending.
pub(super) fn owner(word: &str) -> &str {
    word.strip_suffix("'s").or(word.strip_suffix('\'')).unwrap_or(word)
}

/// The text of an English word's symbols.
pub(super) fn text_of(symbols: &[u8]) -> String {
    symbols
        .iter()
        .map(|&symbol| (b'a'..=b'z').nth(symbol.into()).map_or('\'', char::from))
        .collect()
}

fn gather_facts(
    sphinx: &Sphinx,
    wordnet: &WordNet,
    places: &[Place],
) -> Result<BTreeMap<String, Facts>> {
    let mut facts = FxHashMap::<String, Facts>::default();
    for (word, probability) in sphinx.unigrams().filter(|(word, _)| is_word(word)) {
        facts.entry(word.to_owned()).or_default().spoken = probability;
    }
    for listed in sources::scowl()? {
        let level =
            &mut facts.entry(listed.word).or_default().levels[usize::from(listed.has_capital)];
        *level = Some(level.unwrap_or(UNLISTED).min(listed.level));
    }
    for place in places {
        let words = split_words(&place.name);
        for word in &words {
            let fame = &mut facts.entry(word.clone()).or_default().fame;
            *fame = fame.max(place.fame / words.len().pow(2) as f32);
        }
    }
    for synset in &wordnet.synsets {
        for word in synset.lemmas.iter().flat_map(|lemma| split_words(lemma)) {
            let facts = facts.entry(owner(&word).to_owned()).or_default();
            facts.in_wordnet = true;
            facts.in_person_name |= synset.is_instance && synset.topic == topic::PERSON;
        }
    }
    add_written_frequencies(&mut facts, wordnet)?;
    Ok(facts.into_iter().filter(|(word, _)| is_word(word)).collect())
}

/// Estimates frequencies in writing, half from WordNet's glosses and half from the rank of a word
/// among a tokenizer's tokens, by Zipf's law.
fn add_written_frequencies(facts: &mut FxHashMap<String, Facts>, wordnet: &WordNet) -> Result<()> {
    /// The frequency of the token of rank 1,000, and the power by which it falls with rank.
    const ZIPF: (f32, f32) = (1.2e-4, -1.2);
    /// A token like "prob" is frequent as the start of other words. So the estimate is at most this
    /// many times the frequency in speech.
    const MOST_OVER_SPEECH: f32 = 20.0;
    /// A gloss uses rare words more than other text does, so a first use counts for little.
    const FIRST_USE: f32 = 0.2;

    for (rank, token) in tokens::tokens()?.iter().enumerate() {
        let word = token.strip_prefix(WORD_START).map(str::to_ascii_lowercase);
        if let Some(facts) = word.and_then(|word| facts.get_mut(&word)) {
            let estimate = ZIPF.0 * (rank as f32 / 1_000.0).powf(ZIPF.1);
            facts.written += 0.5 * estimate.min(MOST_OVER_SPEECH * facts.spoken.max(1e-8));
        }
    }
    let glosses = wordnet.synsets.iter().flat_map(|s| s.examples.iter().chain([&s.definition]));
    let mut uses: Vec<_> = glosses.flat_map(|gloss| split_words(gloss)).collect();
    uses.sort_unstable();
    for run in uses.chunk_by(|a, b| a == b) {
        if let Some(facts) = facts.get_mut(&run[0]) {
            facts.written += 0.5 * ((run.len() - 1) as f32 + FIRST_USE) / uses.len() as f32;
        }
    }
    Ok(())
}

fn prior(own: &Facts, stem: Option<&Facts>, ln_spelling: f32, letters: usize) -> f32 {
    /// About the logarithm of the probability of a letter in an average word.
    const LN_PER_LETTER: f32 = -2.2;
    let typicality = (0.25 * (ln_spelling - LN_PER_LETTER * (letters + 1) as f32)).exp();
    let by_level = BY_LEVEL.iter().find(|&&(level, _)| own.level() <= level).map_or(0.0, |l| l.1);
    own.frequency()
        + by_level * typicality.clamp(0.2, 3.0)
        + stem.map_or(0.0, |stem| (FROM_STEM.0 * stem.frequency()).min(FROM_STEM.1))
        + PER_INHABITANT * own.fame
        + IN_WORDNET * f32::from(own.in_wordnet)
}

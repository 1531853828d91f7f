//! A language's words, and what is known about their use in English.

use wordwright_lexicon::{Alphabet, Bytes, Letter, Lexicon, Marks};

use super::entry::{DIMENSIONS, Entry, VECTOR_SCALE};
use super::format::{DataError, Sections};
use super::network::byte_dot;
use super::ngrams::{Company, Corpus, PhraseSet, Trigram};
use super::pairing::Pairing;
use super::phrasebook::Phrasebook;
use super::phrasing::Phrasing;
use super::scale::Cost;
use super::spelling::Spelling;
use super::vocabulary::{Flags, Vocabulary};
use super::word_id::WordId;

/// The words of a language, and for built-in English what is known about their use.
pub struct Model {
    /// The letters that the words are written in.
    pub alphabet: Alphabet,
    /// The words that are always considered.
    pub common: Vocabulary,
    /// The words that are considered where few common ones fit.
    pub rare: Vocabulary,
    /// What is counted in phrases that were written for the model.
    pub phrasebook: Phrasebook,
    /// How the language spells, for words that neither list holds.
    pub spelling: Spelling,
    /// What only the English model has.
    pub english: Option<English>,
    /// How words make phrases, in a built-in model that has no more than that.
    pub phrasing: Option<Phrasing>,
}

/// The built-in knowledge of English words and phrases.
pub struct English {
    /// An [`Entry`] for each common word, in the order of their ids.
    entries: Bytes,
    vectors: Bytes,
    /// A model of running text.
    pub trigram: Trigram,
    /// WordNet's entries of several words, and place names.
    pub(crate) expressions: Corpus,
    pub(crate) whole_expressions: PhraseSet,
    /// WordNet's definitions and examples.
    pub(crate) glosses: Corpus,
    pub(crate) company: Company,
    /// Which words a large language model expects after which.
    pub pairing: Pairing,
}

impl Model {
    /// Opens the built-in model in place.
    pub fn read(sections: &Sections) -> Result<Self, DataError> {
        let mut model = Self::read_packaged(sections)?;
        model.phrasebook = Phrasebook::read(sections, &model)?;
        if let Some(english) = &mut model.english {
            english.pairing = Pairing::read(sections)?;
        }
        Ok(model)
    }

    /// Opens all but the phrasebook and the pairing, which are made from the rest.
    pub fn read_packaged(sections: &Sections) -> Result<Self, DataError> {
        let alphabet = Alphabet::english();
        Ok(Self {
            phrasebook: Phrasebook::default(),
            common: Vocabulary::read(sections, "common")?,
            rare: Vocabulary::read(sections, "rare")?,
            spelling: Spelling::read(sections, alphabet.len())?,
            english: Some(English {
                entries: sections.get("common", "entries")?,
                vectors: sections.get("common", "vectors")?,
                trigram: Trigram::read(sections)?,
                expressions: Corpus::read(sections, "expressions")?,
                whole_expressions: PhraseSet::read(sections, "expressions")?,
                glosses: Corpus::read(sections, "glosses")?,
                company: Company::read(sections)?,
                pairing: Pairing::default(),
            }),
            phrasing: None,
            alphabet,
        })
    }

    /// A model that weighs a list's words by their frequencies, or else by their spelling.
    pub(crate) fn of_list(lexicon: &Lexicon) -> Self {
        /// A listed word is known to exist, so odd spelling counts less against it.
        const SPELLING_POWER: f32 = 0.3;
        /// The share of probability that goes by spelling when the list has frequencies.
        const SPELLING_SHARE: f64 = 0.01;
        const LETTERS_OF_HISTORY: u32 = 2;

        let alphabet = lexicon.alphabet().clone();
        let spellings = || lexicon.words().map(|word| symbols(word.letters()));
        let spelling = Spelling::train(spellings(), alphabet.len(), LETTERS_OF_HISTORY);
        let by_spelling =
            shares(spellings().map(|word| (SPELLING_POWER * spelling.ln_probability(word)).exp()));
        let by_frequency = shares(lexicon.words().map(|word| word.frequency().unwrap_or(0.0)));
        let spelling_share = if lexicon.has_frequencies() { SPELLING_SHARE } else { 1.0 };
        let words = lexicon.words().enumerate().map(|(at, word)| {
            let prior =
                spelling_share * by_spelling[at] + (1.0 - spelling_share) * by_frequency[at];
            let flags = Flags::default()
                .with(Flags::OFFENSIVE, word.marks().contains(Marks::OFFENSIVE))
                .with(Flags::LOST_APOSTROPHE, word.marks().contains(Marks::APOSTROPHE));
            (symbols(word.letters()), Cost::of(prior as f32), flags)
        });
        let common = Vocabulary::new(WordId::FIRST, words.collect());
        let rare = Vocabulary::new(common.end(), Vec::new());
        Self {
            alphabet,
            common,
            rare,
            phrasebook: Phrasebook::default(),
            spelling,
            english: None,
            phrasing: None,
        }
    }

    /// Opens a model of words and their [`Phrasing`] in place.
    pub(crate) fn of_phrasing(sections: &Sections, alphabet: Alphabet) -> Result<Self, DataError> {
        let common = Vocabulary::read(sections, "common")?;
        Ok(Self {
            rare: Vocabulary::new(common.end(), Vec::new()),
            common,
            phrasebook: Phrasebook::default(),
            spelling: Spelling::read(sections, alphabet.len())?,
            english: None,
            phrasing: Some(Phrasing::read(sections)?),
            alphabet,
        })
    }

    /// The id after the last word's.
    pub(crate) fn end(&self) -> WordId {
        self.rare.end().max(self.phrasebook.words.end())
    }

    pub(crate) fn entry(&self, word: WordId) -> Option<&Entry> {
        self.english.as_ref()?.entry(word)
    }
}

impl English {
    /// The record of a common word.
    pub fn entry(&self, word: WordId) -> Option<&Entry> {
        bytemuck::cast_slice(&self.entries).get(word.index().checked_sub(WordId::FIRST.index())?)
    }

    /// A word's vector of meaning, as it is stored.
    pub(crate) fn vector(&self, entry: &Entry) -> Option<&[i8; DIMENSIONS]> {
        bytemuck::cast_slice(&self.vectors).get(entry.vector()?)
    }

    /// The cosine of two words' vectors of meaning, or 0 if either has none.
    pub(crate) fn similarity(&self, a: WordId, b: WordId) -> f32 {
        let vector = |word| self.vector(self.entry(word)?);
        let (Some(a), Some(b)) = (vector(a), vector(b)) else { return 0.0 };
        byte_dot(a, b) as f32 / VECTOR_SCALE.powi(2)
    }
}

/// Letters as the symbols that a [`Vocabulary`] stores.
pub(crate) fn symbols(letters: &[Letter]) -> &[u8] {
    bytemuck::cast_slice(letters)
}

fn shares(weights: impl Iterator<Item = f32>) -> Vec<f64> {
    let weights: Vec<_> = weights.map(f64::from).collect();
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.into_iter().map(|weight| weight / total).collect()
}

//! The rules, words and leave values with which a request is answered.

use wordwright_lexicon::{Bytes, Letter, Lexicon, Marks, Word};
use wordwright_scrabble::{Header, Leaves, MoveGenerator, Rules, WordIndex};

use super::leaves;
use super::settings::Resolved;
use crate::{Context, Error, Purpose, WordSource};

/// How many of the most frequent words count as everyday ones.
const EVERYDAY_WORDS: usize = 20_000;

/// Where no frequencies are known, short words stand in for everyday ones.
const SHORT_WORD: usize = 6;

/// All that a game is played with.
pub(super) struct Table {
    pub(super) rules: Rules,
    pub(super) words: WordIndex,
    pub(super) leaves: Leaves,
    /// The names of these settings.
    pub(super) header: Header,
    lexicon: Lexicon,
}

impl Table {
    pub(super) fn open(resolved: Resolved, context: &Context<'_>) -> Result<Table, Error> {
        let lexicon = resolved.lexicon(context)?;
        let words = words_of(&lexicon, context)?;
        let leaves = leaves::open(&resolved, context)?;
        Ok(Table { header: resolved.header(), rules: resolved.rules, words, leaves, lexicon })
    }

    pub(super) fn generator(&self) -> MoveGenerator {
        MoveGenerator::new(&self.rules, &self.words)
    }

    /// The inoffensive words that a newcomer would know: the most frequent by the lexicon's own
    /// figures or else by those of the language's everyday list, or failing both the short ones.
    pub(super) fn everyday_words(&self, context: &Context<'_>) -> Result<WordIndex, Error> {
        let language = WordSource {
            language: Some(self.rules.alphabet().code().to_owned()),
            ..WordSource::default()
        };
        let usual = || {
            context
                .lexicon(&language, Purpose::Guessing)
                .ok()
                .filter(|list| list.alphabet() == self.lexicon.alphabet())
        };
        let guide = Some(self.lexicon.clone())
            .filter(Lexicon::has_frequencies)
            .or_else(|| usual().filter(Lexicon::has_frequencies));
        let is_playable = |word: &Word<'_>| {
            !word.marks().intersects(Marks::OFFENSIVE | Marks::NAME | Marks::APOSTROPHE)
                && self.lexicon.contains(word.letters())
        };
        let choose = || {
            let mut words: Vec<Word<'_>> =
                guide.as_ref().unwrap_or(&self.lexicon).words().filter(is_playable).collect();
            if guide.is_some() {
                words.sort_by(|a, b| {
                    b.frequency().unwrap_or(0.0).total_cmp(&a.frequency().unwrap_or(0.0))
                });
                words.truncate(EVERYDAY_WORDS);
            } else {
                words.retain(|word| word.letters().len() <= SHORT_WORD);
            }
            words.iter().map(Word::letters).collect()
        };
        let guided_by = guide.as_ref().map_or(0, Lexicon::fingerprint);
        index(&format!("everyday1-{:x}-{guided_by:x}", self.lexicon.fingerprint()), choose, context)
    }
}

/// The cached index of all of a lexicon's words.
pub(super) fn words_of(lexicon: &Lexicon, context: &Context<'_>) -> Result<WordIndex, Error> {
    index(&format!("{:x}", lexicon.fingerprint()), || lexicon.alphabetical(), context)
}

/// The cached index of `words`, which `key` identifies.
fn index<'a>(
    key: &str,
    words: impl FnOnce() -> Vec<&'a [Letter]>,
    context: &Context<'_>,
) -> Result<WordIndex, Error> {
    let build = || Ok(Bytes::from(WordIndex::from_words(words()).as_bytes().to_vec()));
    Ok(WordIndex::clone(
        &*context
            .cached(&format!("gaddag1-{key}"), build, |bytes| WordIndex::from_bytes(bytes).ok())?,
    ))
}

//! What the solver learns from the user's archive of past puzzles.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::fits::Lists;
use crate::category::{Category, Kind};
use crate::model::fitted::Usage;
use crate::model::language::Model;
use crate::model::ngrams::{Company, Corpus, PhraseSet};
use crate::model::pattern::APOSTROPHE;
use crate::model::scale::Cost;
use crate::model::slot;
use crate::model::token::{Token, english};
use crate::model::vocabulary::{Flags, Vocabulary};
use crate::model::word_id::WordId;
use crate::past_puzzle::PastPuzzle;

/// The prior of a word that only the archive holds. Its count there adds to that.
const NEW_WORD_PRIOR: f32 = 1e-8;
/// Words further apart than this in a puzzle do not count as company.
const COMPANY_REACH: usize = 5;

/// Counts from an archive. The default is that of an empty one.
#[derive(Default)]
pub(crate) struct Past {
    /// The archive's words that are not common words.
    pub(crate) words: Vocabulary,
    pub(crate) usage: Usage,
    pub(crate) runs: Corpus,
    pub(crate) company: Company,
    /// The puzzles' words, once alone and once after the [`kind_tag`] of their category.
    phrases: PhraseSet,
}

impl Past {
    pub(crate) fn learn<'a>(
        model: &Model,
        marked: &Vocabulary,
        puzzles: impl Iterator<Item = &'a PastPuzzle>,
    ) -> Self {
        // Words and categories repeat, so each is kept and looked up once.
        let (mut numbers, mut known_kinds) = (FxHashMap::default(), FxHashMap::default());
        let (mut kinds, mut numbered) = (Vec::new(), Vec::<Vec<usize>>::new());
        for past in puzzles {
            let kind = known_kinds.entry(past.category());
            kinds.push(*kind.or_insert_with(|| Category::new(past.category()).kind()));
            let number = |slot: &slot::Slot| {
                let next = numbers.len();
                *numbers.entry(slot.cells.clone()).or_insert(next)
            };
            numbered.push(slot::cut(past.answer().cells(), model).iter().map(number).collect());
        }
        let words = new_words(model, marked, numbers.keys().map(Vec::as_slice));
        let lists = Lists { model, archive: &words, marked: None };
        let mut distinct = vec![Token::OPEN; numbers.len()];
        numbers.into_iter().for_each(|(spelling, at)| distinct[at] = lists.identify(&spelling));
        let identify = |phrase: Vec<usize>| phrase.iter().map(|&at| distinct[at]).collect();
        let tokens: Vec<Vec<Token>> = numbered.into_iter().map(identify).collect();
        let ids = |id: fn(&Token) -> WordId| -> Vec<Vec<WordId>> {
            tokens.iter().map(|phrase| phrase.iter().map(id).collect()).collect()
        };
        let (stems, plain) = (ids(|token| token.stem), ids(|token| token.word));
        let tagged: Vec<_> = kinds
            .iter()
            .zip(&plain)
            .map(|(&kind, ids)| [&[kind_tag(kind)][..], ids].concat())
            .collect();
        Self {
            usage: Usage::count(kinds.iter().copied().zip(tokens.iter().map(Vec::as_slice)), 1),
            runs: Corpus::count(stems.iter().map(Vec::as_slice)),
            company: Company::count(tokens.iter().flat_map(|phrase| neighbours(phrase)).collect()),
            phrases: PhraseSet::new(plain.iter().chain(&tagged).map(Vec::as_slice)),
            words,
        }
    }

    /// Whether the archive holds this very phrase, under a category of `kind` if that is given.
    pub(crate) fn holds(&self, words: impl Iterator<Item = WordId>, kind: Option<Kind>) -> bool {
        self.phrases.contains(kind.map(kind_tag).into_iter().chain(words))
    }
}

/// An id that no word has.
fn kind_tag(kind: Kind) -> WordId {
    WordId(WordId::UNKNOWN.0 + 1 + kind as u32)
}

/// The spellings that are neither common words nor the phrasebook's, with ids after the model's.
pub(crate) fn new_words<'a>(
    model: &Model,
    marked: &Vocabulary,
    spellings: impl Iterator<Item = &'a [u8]>,
) -> Vocabulary {
    let is_new = |spelling: &&[u8]| {
        [&model.common, &model.phrasebook.words].iter().all(|list| list.find(spelling).is_none())
    };
    let owner = |spelling: &'a [u8]| match spelling.strip_suffix(&[APOSTROPHE, english(b's')]) {
        Some(owner) if model.english.is_some() && !owner.is_empty() => owner,
        _ => spelling,
    };
    let spellings: BTreeSet<_> = spellings.filter(is_new).map(owner).filter(is_new).collect();
    let lists = Lists { model, archive: &Vocabulary::default(), marked: Some(marked) };
    let flags = |spelling| Flags::default().with(Flags::OFFENSIVE, lists.is_offensive(spelling));
    let list = |spelling| match model.rare.find(spelling) {
        Some(rare) => (spelling, rare.prior.min(Cost::of(NEW_WORD_PRIOR)), rare.flags),
        None => (spelling, Cost::of(NEW_WORD_PRIOR), flags(spelling)),
    };
    let first = model.end();
    let free_ids = WordId::UNKNOWN.index() - first.index();
    Vocabulary::new(first, spellings.into_iter().take(free_ids).map(list).collect())
}

/// The pairs of content words that stand near each other in a phrase.
pub(crate) fn neighbours(phrase: &[Token]) -> Vec<[WordId; 2]> {
    let stems: Vec<_> = phrase.iter().filter(|token| token.is_content).map(|t| t.stem).collect();
    let after = |at: usize| stems[at + 1..].iter().take(COMPANY_REACH);
    stems.iter().enumerate().flat_map(|(at, &a)| after(at).map(move |&b| [a, b])).collect()
}

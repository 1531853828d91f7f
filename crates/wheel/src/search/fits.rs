//! The known words that fit a slot.

use crate::customs::Customs;
use crate::model::language::Model;
use crate::model::pattern::{APOSTROPHE, HIDDEN, Pattern};
use crate::model::slot::{self, Slot};
use crate::model::token::{Token, english, english_word};
use crate::model::vocabulary::{Flags, Listing, Vocabulary};
use crate::phrase::Phrase;

/// Where this many common words fit, a rare one has no chance and is not looked for.
const ENOUGH_COMMON_WORDS: usize = 150;
/// The share of a word's uses with an ending that is no usual clitic, or in quotation marks.
pub(super) const ODD_FORM_SHARE: f32 = 1e-4;
/// The share of an -ING word's uses that are written -IN'.
const DROPPED_G_SHARE: f32 = 0.02;
const GUESSED_ENDINGS: usize = 3;

/// Words that fit one slot, with their spellings.
pub(crate) struct Fits {
    length: usize,
    /// The spellings end to end.
    symbols: Vec<u8>,
    pub(crate) tokens: Vec<Token>,
}

impl Fits {
    fn new(length: usize) -> Self {
        Self { length, symbols: Vec::new(), tokens: Vec::new() }
    }

    pub(crate) fn spelling(&self, at: usize) -> &[u8] {
        &self.symbols[at * self.length..][..self.length]
    }

    pub(crate) fn push(&mut self, spelling: &[u8], token: Token) {
        self.symbols.extend(spelling);
        self.tokens.push(token);
    }

    /// The words at the places `order`, in that order.
    pub(crate) fn select(&self, order: impl IntoIterator<Item = usize>) -> Self {
        let mut chosen = Self::new(self.length);
        order.into_iter().for_each(|at| chosen.push(self.spelling(at), self.tokens[at]));
        chosen
    }

    /// Keeps the likeliest reading of each spelling.
    pub(crate) fn distinct(&self) -> Self {
        let mut order: Vec<_> = (0..self.tokens.len()).collect();
        let likelier = |a: usize, b: usize| self.tokens[b].prior.total_cmp(&self.tokens[a].prior);
        order.sort_by(|&a, &b| self.spelling(a).cmp(self.spelling(b)).then(likelier(a, b)));
        order.dedup_by_key(|&mut at| self.spelling(at));
        self.select(order)
    }
}

/// The lists that words come from.
#[derive(Clone, Copy)]
pub(crate) struct Lists<'a> {
    pub(crate) model: &'a Model,
    pub(crate) archive: &'a Vocabulary,
    /// If offensive words are left out, the marked words beside those that the model flags.
    pub(crate) marked: Option<&'a Vocabulary>,
}

impl<'a> Lists<'a> {
    pub(crate) fn find(self, spelling: &[u8]) -> Option<Listing<'a>> {
        let lists =
            [&self.model.common, &self.model.phrasebook.words, self.archive, &self.model.rare];
        lists.into_iter().find_map(|list| list.find(spelling))
    }

    /// The lists that are always searched beside the common words. They may repeat rare ones.
    fn additions(self) -> [&'a Vocabulary; 2] {
        [&self.model.phrasebook.words, self.archive]
    }

    /// How many known words fit.
    pub(crate) fn count(self, pattern: Pattern) -> usize {
        if pattern.cells.contains(&APOSTROPHE) {
            return self.with_apostrophes(pattern, usize::MAX).tokens.len();
        }
        let (mut count, permits) = (0, self.permits(pattern));
        let mut tally = |word: Listing| count += usize::from(permits(&word));
        self.model.common.scan(pattern, &mut tally);
        self.model.rare.scan(pattern, &mut tally);
        for list in self.additions() {
            list.scan(pattern, |word| {
                if self.model.rare.find(word.spelling).is_none() {
                    tally(word);
                }
            });
        }
        count
    }

    /// The known words that fit: about `limit` of the likeliest, and those that phrases use.
    pub(crate) fn fits(
        self,
        pattern: Pattern,
        limit: usize,
        is_used: impl Fn(&Listing) -> bool,
    ) -> Fits {
        if pattern.cells.contains(&APOSTROPHE) {
            return self.with_apostrophes(pattern, ENOUGH_COMMON_WORDS);
        }
        let mut words = self.listings(pattern, ENOUGH_COMMON_WORDS);
        if words.len() > limit {
            // The words stay in the order of the lists, which keeps later look-ups close together.
            let mut ranks: Vec<_> = words.iter().map(|word| (word.prior, word.id)).collect();
            let (_, &mut cut, _) = ranks.select_nth_unstable(limit);
            words.retain(|word| (word.prior, word.id) < cut || is_used(word));
        }
        let mut fits = Fits::new(pattern.cells.len());
        words
            .into_iter()
            .for_each(|word| fits.push(word.spelling, Token::listed(self.model, word)));
        fits
    }

    /// The word of a slot with no hidden cell.
    pub(crate) fn identify(self, spelling: &[u8]) -> Token {
        let known = self.fits(Pattern { cells: spelling, allowed: 0 }, 1, |_| true).tokens.pop();
        known.unwrap_or_else(|| self.spelled(spelling))
    }

    /// The words that fit just as they are listed. Rare ones are left out if `enough` others fit.
    fn listings(self, pattern: Pattern, enough: usize) -> Vec<Listing<'a>> {
        let mut words = Vec::new();
        self.model.common.scan(pattern, |word| words.push(word));
        let is_settled = words.len() >= if pattern.cells.contains(&HIDDEN) { enough } else { 1 };
        self.additions().iter().for_each(|list| list.scan(pattern, |word| words.push(word)));
        if !is_settled {
            self.model.rare.scan(pattern, |word| {
                if self.additions().iter().all(|list| list.find(word.spelling).is_none()) {
                    words.push(word);
                }
            });
        }
        words.retain(self.permits(pattern));
        words
    }

    /// Contractions, possessives, words like NOTHIN', and words in quotation marks.
    fn with_apostrophes(self, pattern: Pattern, enough: usize) -> Fits {
        let cells = pattern.cells;
        let mut fits = Fits::new(cells.len());
        let mut add = |spelling: &[u8], word: Listing, share: f32| {
            fits.push(spelling, Token::listed(self.model, word).respelled(spelling, share));
        };
        for word in self.listings(pattern, enough) {
            add(word.spelling, word, 1.0);
        }

        let last = cells.iter().rposition(|&cell| cell == APOSTROPHE).unwrap_or(0);
        let (base, ending) = (pattern.with(&cells[..last]), pattern.with(&cells[last + 1..]));
        let (bases, endings) = (self.listings(base, enough), self.endings(ending));
        for (word, (ending, share)) in
            bases.iter().flat_map(|w| endings.iter().map(move |e| (w, e)))
        {
            // Only a plural or a name like JAMES takes a bare apostrophe.
            let is_bare = ending.is_empty() && word.spelling.last() != Some(&english(b's'));
            // A word like I or THE owns nothing, and its real contractions are listed.
            let is_odd = is_bare || !Token::listed(self.model, *word).is_content;
            let spelling = [word.spelling, &[APOSTROPHE], ending].concat();
            add(&spelling, *word, if is_odd { share.min(ODD_FORM_SHARE) } else { *share });
        }

        if ending.cells.is_empty() && self.model.english.is_some() {
            let with_g = [base.cells, &[english(b'g')]].concat();
            let words = self.listings(pattern.with(&with_g), enough).into_iter();
            for word in words.filter(|word| word.spelling.ends_with(&english_word("ing"))) {
                add(&[&word.spelling[..last], &[APOSTROPHE]].concat(), word, DROPPED_G_SHARE);
            }
        }

        let letters: Vec<_> = cells.iter().copied().filter(|&cell| cell != APOSTROPHE).collect();
        let is_quoted = cells.first() == Some(&APOSTROPHE);
        for word in self.listings(pattern.with(&letters), enough) {
            if word.flags.has(Flags::LOST_APOSTROPHE) {
                add(&with_apostrophes_of(cells, word.spelling), word, 1.0);
            } else if is_quoted || self.model.english.is_none() {
                add(&with_apostrophes_of(cells, word.spelling), word, ODD_FORM_SHARE);
            }
        }
        fits.distinct()
    }

    /// What may follow a word's last apostrophe, with the share of the word's uses.
    fn endings(self, pattern: Pattern) -> Vec<(Vec<u8>, f32)> {
        let alphabet = &self.model.alphabet;
        let mut usual = Customs::of(alphabet).map(|own| own.endings(alphabet)).unwrap_or_default();
        if usual.is_empty() {
            let guesses = self.model.spelling.guess(pattern, GUESSED_ENDINGS).into_iter();
            return guesses.map(|(ending, ln)| (ending, ln.exp().max(ODD_FORM_SHARE))).collect();
        }
        usual.retain(|(ending, _)| pattern.fits(ending));
        usual
    }
}

impl Model {
    /// The slots of an answer and the word in each.
    pub fn tokenize(&self, phrase: &Phrase) -> (Vec<Slot>, Vec<Token>) {
        let lists = Lists { model: self, archive: &Vocabulary::default(), marked: None };
        let slots = slot::cut(phrase.cells(), self);
        let tokens = slots.iter().map(|slot| lists.identify(&slot.cells)).collect();
        (slots, tokens)
    }
}

/// Puts `letters` into the cells that are no apostrophes.
fn with_apostrophes_of(cells: &[u8], letters: &[u8]) -> Vec<u8> {
    let mut letters = letters.iter().copied();
    let fill = |&cell| if cell == APOSTROPHE { Some(cell) } else { letters.next() };
    cells.iter().filter_map(fill).collect()
}

//! Words that no list holds: compounds, new inflections, and plausible spellings.

use super::fits::{Fits, Lists, ODD_FORM_SHARE};
use crate::model::pattern::{APOSTROPHE, HIDDEN, Pattern};
use crate::model::scale::Cost;
use crate::model::token::{Origin, Token, english_word};
use crate::model::vocabulary::{Flags, Listing};

/// Guesses are made where the known words that fit are together less likely than this.
const WEAK_FIT: f32 = 2e-7;
/// The probability that a word is none that we know or can build.
const SPELLED_SHARE: f32 = 0.003;
const SPELLED_GUESSES: usize = 4;
/// The probability of a compound over that of its two parts in a row.
const COMPOUND_SHARE: f32 = 0.03;
const SHORTEST_PART: usize = 3;
const RAREST_PART: f32 = 3e-7;
const READINGS_PER_PART: usize = 3;
/// Suffixes, and the share of a word's uses that a form that no list holds may have.
const SUFFIXES: [(&str, f32); 9] = [
    ("s", 3e-3),
    ("es", 1e-4),
    ("ing", 3e-4),
    ("ed", 3e-4),
    ("er", 1e-4),
    ("ers", 1e-4),
    ("y", 1e-4),
    ("ly", 3e-5),
    ("ness", 3e-5),
];

impl Lists<'_> {
    /// Adds guesses to `fits`, if the known words in it are unconvincing.
    pub(crate) fn add_guesses(self, pattern: Pattern, fits: &mut Fits) {
        let is_english = self.model.english.is_some();
        let is_weak = fits.tokens.iter().map(|token| token.prior).sum::<f32>() < WEAK_FIT;
        if !(fits.tokens.is_empty() || (is_english && is_weak && pattern.cells.contains(&HIDDEN))) {
            return;
        }
        let mut guesses = fits.select([]);
        let mut add = |spelling: &[u8], token| {
            if self.find(spelling).is_none() && !self.is_offensive(spelling) {
                guesses.push(spelling, token);
            }
        };
        // A known word is discounted after a quotation mark, so a guess must be too.
        let share = if pattern.cells.first() == Some(&APOSTROPHE) { ODD_FORM_SHARE } else { 1.0 };
        for (spelling, _) in self.model.spelling.guess(pattern, SPELLED_GUESSES) {
            add(&spelling, self.spelled(&spelling).respelled(&spelling, share));
        }
        if is_english && !pattern.cells.contains(&APOSTROPHE) {
            (SHORTEST_PART..pattern.cells.len()).for_each(|at| self.build(pattern, at, &mut add));
        }
        // A possessive that is known through its stem is in no list, so it may come up again.
        for (at, &token) in guesses.tokens.iter().enumerate() {
            fits.push(guesses.spelling(at), token);
        }
        *fits = fits.distinct();
    }

    /// A word that is weighed by its spelling alone.
    pub(crate) fn spelled(self, spelling: &[u8]) -> Token {
        /// Keeps the spellings of a very long word apart from zero.
        const LEAST_LN: f32 = -50.0;
        let ln = self.model.spelling.ln_probability(spelling);
        let ln = if ln < LEAST_LN { LEAST_LN - (LEAST_LN - ln).ln_1p() } else { ln };
        Token::spelled(spelling, SPELLED_SHARE * ln.exp())
    }

    /// Offers the words made of a common word of `at` letters and a suffix or a second word.
    fn build(self, pattern: Pattern, at: usize, add: &mut impl FnMut(&[u8], Token)) {
        let (left, right) = pattern.split_at(at);
        let suffixes = SUFFIXES.iter().map(|&(suffix, share)| (english_word(suffix), share));
        let suffixes: Vec<_> = suffixes.filter(|(suffix, _)| right.fits(suffix)).collect();
        let heads = if right.cells.len() >= SHORTEST_PART { self.parts(right) } else { Vec::new() };
        if suffixes.is_empty() && heads.is_empty() {
            return;
        }
        let mut offer = |spelling: Vec<u8>, model: Listing, share| {
            let token = Token::listed(self.model, model).respelled(&spelling, share);
            add(&spelling, Token { origin: Origin::Built, ..token });
        };
        for first in self.parts(left) {
            for (suffix, share) in &suffixes {
                offer([first.spelling, suffix].concat(), first, *share);
            }
            // A compound behaves like its last part.
            for &head in &heads {
                let share = COMPOUND_SHARE * first.prior.probability().min(1e-3);
                offer([first.spelling, head.spelling].concat(), head, share);
            }
        }
    }

    /// The likeliest everyday words that fit.
    fn parts(&self, pattern: Pattern) -> Vec<Listing<'_>> {
        let (mut parts, rarest) = (Vec::new(), Cost::of(RAREST_PART));
        self.model.common.scan(pattern, |word| {
            if word.prior <= rarest && !word.flags.has(Flags::OFFENSIVE) {
                parts.push(word);
            }
        });
        parts.sort_by_key(|word| word.prior);
        parts.truncate(READINGS_PER_PART);
        parts
    }
}

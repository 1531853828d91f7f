//! Boards of several words, for which a word list is not enough.

use wordwright_lexicon::Letter;

use super::advice::Hint;
use crate::layout::Layout;
use crate::position::Position;
use crate::strategy::{Best, Builtin, Kind};

/// A source of phrases.
pub trait Phrases {
    /// The likeliest answers to `position`. None of them is one that it has refused.
    fn odds(&self, position: &Position) -> PhraseOdds;

    /// Whether the dashes of a board that has no hidden cell stand for letters, as in `ba-k-t`, or
    /// are hyphens, as in `u-turn`.
    fn dashes_hide_letters(&self, layout: &Layout) -> bool;
}

/// What a source of [`Phrases`] makes of a position.
#[derive(Clone, Debug, Default)]
pub struct PhraseOdds {
    /// How many phrases of known words fit.
    pub total: u64,
    /// The letters of each answer, with its chance, likeliest first.
    pub phrases: Vec<(Vec<Letter>, f64)>,
    /// Each open letter with its chance of a hit, likeliest first.
    pub letters: Vec<(Letter, f64)>,
}

/// Whether `strategy` plays this board by [`phrase_hint`]. Only `best` does: for several words, and
/// for an apostrophe, whose place a word list forgets.
pub fn needs_phrases(layout: &Layout, strategy: Builtin) -> bool {
    strategy.kind == Kind::Best && (layout.has_several_words() || layout.has_apostrophe())
}

/// The likeliest letter, with at most `top` answers. No letter is advised that would complete a
/// refused answer or an unwanted word. To keep unwanted words out of the answers is up to `source`.
pub fn phrase_hint(
    source: &dyn Phrases,
    position: &Position,
    is_unwanted: &dyn Fn(&[Letter]) -> bool,
    top: usize,
) -> Hint {
    let PhraseOdds { total, mut phrases, mut letters } = source.odds(position);
    let open_word = position.layout().first_open_word();
    let barred =
        |answer: &[Letter]| position.refuses(answer) || is_unwanted(&answer[open_word.clone()]);
    let useful =
        position.board().useful_letters(letters.iter().map(|row| row.0).collect(), &barred);
    letters.retain(|&(letter, _)| useful.contains(letter));
    let is_sure = |chance| {
        !position.board().is_complete() && Best::is_sure(chance, Some(position.lives_left().max(1)))
    };
    let whole_word = phrases.first().filter(|first| is_sure(first.1)).map(|first| first.0.clone());
    phrases.truncate(top);
    let letter = letters.first().map(|&(letter, _)| letter);
    Hint { letter, whole_word, total, letters, words: phrases, ..Hint::default() }
}

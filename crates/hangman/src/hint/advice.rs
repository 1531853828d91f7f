//! What a hint says.

use wordwright_lexicon::Letter;

/// Advice on a position.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The letter to play. There is none if the board is complete, or if the strategy needs a word
    /// that fits and has none.
    pub letter: Option<Letter>,
    /// The letters of the answer to guess whole, once `best` is sure enough of it.
    pub whole_word: Option<Vec<Letter>>,
    /// How many known answers fit. For a phrase the count saturates.
    pub total: u64,
    /// The chance that `best` gives to the secret not being in the list.
    pub unknown_probability: Option<f64>,
    /// The share of the words that fit which `optimal` wins.
    pub win_probability: Option<f64>,
    /// Each open letter that may hit, with its chance, likeliest first.
    pub letters: Vec<(Letter, f64)>,
    /// The letters of the likeliest answers, with their chances. Of equally likely ones, the
    /// commoner come first.
    pub words: Vec<(Vec<Letter>, f64)>,
    /// Whether a search was stopped, so that `letter` may not be the strategy's own.
    pub is_cut_short: bool,
}

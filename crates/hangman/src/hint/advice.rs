//! What a hint says.

use serde::Serialize;
use wordwright_lexicon::{Alphabet, Letter};

use crate::position::Position;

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

impl Hint {
    /// The hint for `position` in words, with at most `top` of its letters.
    pub fn written(&self, position: &Position, alphabet: &Alphabet, top: usize) -> WrittenHint {
        let lower = |letter| alphabet.lower(letter).to_owned();
        let spell = |letters: &[Letter]| position.layout().spell(letters, alphabet);
        let letter =
            |&(letter, probability): &_| LetterChance { letter: lower(letter), probability };
        let word =
            |row: &(Vec<Letter>, f64)| WordChance { word: spell(&row.0), probability: row.1 };
        WrittenHint {
            board: position.text(alphabet),
            misses: position.misses(),
            lives_left: position.lives_left(),
            letter: self.letter.map(lower),
            whole_word: self.whole_word.as_deref().map(spell),
            total: self.total,
            unknown_probability: self.unknown_probability,
            win_probability: self.win_probability,
            letters: self.letters.iter().take(top).map(letter).collect(),
            words: self.words.iter().map(word).collect(),
        }
    }
}

/// Advice on a board, spelled out for people.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "HintResponse"))]
#[non_exhaustive]
pub struct WrittenHint {
    /// The board as it was read, in lower case, with `_` for a hidden cell.
    pub board: String,
    /// The wrong letters and words so far.
    pub misses: u32,
    /// The misses that would still lose the game.
    pub lives_left: u32,
    /// The letter to play, in lower case. There is none if the board is complete, or if the
    /// strategy needs a word that fits and the list has none.
    pub letter: Option<String>,
    /// The word to guess whole, once `best` is sure enough of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub whole_word: Option<String>,
    /// How many words of the list fit, whatever `top` is. For a phrase the count saturates.
    pub total: u64,
    /// The chance that `best` gives to the secret not being in the list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unknown_probability: Option<f64>,
    /// The share of the words that fit which `optimal` wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_probability: Option<f64>,
    /// The likeliest letters. A strategy that looks ahead need not play the first.
    pub letters: Vec<LetterChance>,
    /// The likeliest words. Of equally likely ones, the commoner come first.
    pub words: Vec<WordChance>,
}

/// A letter that may be in the word.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LetterChance {
    /// The letter, in lower case.
    pub letter: String,
    /// The chance that it hits.
    pub probability: f64,
}

/// A word that fits the board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WordChance {
    /// The word or phrase, in lower case.
    pub word: String,
    /// The chance that it is the secret.
    pub probability: f64,
}

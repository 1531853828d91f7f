//! Moves, and their notation.

use serde::Serialize;
use wordwright_lexicon::{Alphabet, Letter, LetterSet, TextError};

use super::position::Phase;
use crate::cell::BoardError;
use crate::phrase::Phrase;
use crate::rules::Money;

/// One decision by the player in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `spin`
    Spin,
    /// `call T`: a consonant after a spin, or any letter on Free Play or in the speed-up.
    Call(Letter),
    /// `buy E`
    Buy(Letter),
    /// `wild T`: the Wild Card for another consonant.
    Wild(Letter),
    /// `solve WHEEL OF FORTUNE`
    Solve(Phrase),
    /// `pass`: give up the turn, wait in a toss-up, or end the bonus round.
    Pass,
    /// `category 2`: a bonus category, by its index (written from 1).
    Category(usize),
    /// `pick CDMA`: the bonus letters.
    Pick(LetterSet),
}

/// Why a move cannot be read or made. A refused move changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant's message covers its fields")]
#[non_exhaustive]
pub enum MoveError {
    #[error("a move is spin, call T, buy E, wild T, solve ANSWER, pass, category 1 or pick CDMA")]
    UnknownWheelMove,
    #[error("name one letter")]
    OneLetterToCall,
    #[error("{}", demand(*phase))]
    MoveOutOfPhase { phase: Phase },
    #[error("{letter} is a vowel, and you must call a consonant")]
    NotAConsonant { letter: String },
    #[error("{letter} is a consonant, and only vowels can be bought")]
    NotAVowel { letter: String },
    #[error("no consonants remain")]
    NoConsonants,
    #[error("no vowels remain")]
    NoVowels,
    #[error("a vowel costs {cost}, and you have {money}")]
    CannotAffordVowel { cost: Money, money: Money },
    #[error("you need the Wild Card, and must have just called a consonant that paid")]
    NoWildCard,
    #[error("choose a category from 1 to {categories}")]
    NoSuchCategory { categories: usize },
    #[error("pick {consonants} consonants and {vowels} vowel, all different and none of {given}")]
    BadPick { consonants: usize, vowels: usize, given: String },
    #[error(transparent)]
    #[serde(untagged)]
    Letter(#[from] TextError),
    #[error(transparent)]
    #[serde(untagged)]
    Answer(#[from] BoardError),
}

fn demand(phase: Phase) -> &'static str {
    match phase {
        Phase::Choose => "now you must spin, buy a vowel or solve",
        Phase::Consonant => "now you must call a consonant",
        Phase::FreePlay => "now you must call any letter or solve",
        Phase::SpeedUpLetter => "now you must call a letter",
        Phase::SpeedUpSolve | Phase::Tossup | Phase::BonusSolve => "now you must solve or pass",
        Phase::BonusCategory => "now you must choose a category",
        Phase::BonusPick => "now you must pick your letters",
        Phase::Over => "the game is over",
    }
}

impl Move {
    /// Reads a move in any case.
    ///
    /// # Errors
    /// If the text is no move.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, MoveError> {
        let text = text.trim();
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let rest = rest.trim();
        let letter = || match alphabet.parse_word(rest)?[..] {
            [letter] => Ok(letter),
            _ => Err(MoveError::OneLetterToCall),
        };
        match (verb.to_ascii_lowercase().as_str(), rest) {
            ("spin", "") => Ok(Self::Spin),
            ("pass", "") => Ok(Self::Pass),
            ("call" | "buy" | "wild", "") => Err(MoveError::OneLetterToCall),
            ("call" | "buy" | "wild", _) if rest.contains(' ') => Err(MoveError::OneLetterToCall),
            ("call", _) => letter().map(Self::Call),
            ("buy", _) => letter().map(Self::Buy),
            ("wild", _) => letter().map(Self::Wild),
            ("solve", _) => Ok(Self::Solve(Phrase::parse(rest, alphabet)?)),
            ("pick", _) => Ok(Self::Pick(alphabet.parse_set(rest)?)),
            ("category", _) => {
                let index = rest.parse().ok().and_then(|number: usize| number.checked_sub(1));
                index.map(Self::Category).ok_or(MoveError::UnknownWheelMove)
            }
            _ => Err(MoveError::UnknownWheelMove),
        }
    }

    /// The move as [`parse`](Self::parse) reads it.
    pub fn text(&self, alphabet: &Alphabet) -> String {
        let capital = |&letter| alphabet.uppercase(&[letter]);
        match self {
            Self::Spin => "spin".to_owned(),
            Self::Call(letter) => format!("call {}", capital(letter)),
            Self::Buy(letter) => format!("buy {}", capital(letter)),
            Self::Wild(letter) => format!("wild {}", capital(letter)),
            Self::Solve(phrase) => {
                // Only an answer's letters count, and a comma would split a list of moves.
                let text = phrase.text(alphabet).replace(',', "");
                // Words of one letter each would be read as one word that is spaced out.
                let reads_back =
                    Phrase::parse(&text, alphabet).is_ok_and(|own| own.text(alphabet) == text);
                format!("solve {}", if reads_back { text } else { text.replace(' ', "  ") })
            }
            Self::Pass => "pass".to_owned(),
            Self::Category(index) => format!("category {}", index + 1),
            Self::Pick(letters) => {
                format!("pick {}", alphabet.uppercase(&Vec::from_iter(*letters)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_survives_its_notation() {
        let turkish = Alphabet::turkish();
        let moves = "spin,call Ş,buy İ,buy I,wild T,solve İYİ GECELER!,pass,category 2,pick ACDM";
        for text in moves.split(',') {
            assert_eq!(Move::parse(text, &turkish).unwrap().text(&turkish), text);
        }
    }

    #[test]
    fn malformed_moves_are_refused() {
        for text in ["", "dance", "spin 2", "call", "call st", "buy 7", "solve", "category 0"] {
            assert!(Move::parse(text, &Alphabet::english()).is_err(), "{text}");
        }
    }
}

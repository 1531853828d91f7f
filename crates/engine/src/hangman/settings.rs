//! The meaning of the fields that the Hangman requests share.

use wordwright_hangman::strategy::{Builtin, CountBy, Kind, StrategyError};
use wordwright_hangman::{BoardError, DEFAULT_LIVES, Limit};
use wordwright_host::{Error, ErrorCode, fail};
use wordwright_lexicon::{Alphabet, Case, LetterSet, Symbol};

use crate::fields;

/// More than any alphabet has letters.
const MAX_LIVES: u32 = 64;
/// More guesses than there are letters and lives together.
pub(super) const MAX_GUESSES: usize = 200;

/// Checks a number of lives or guesses, which is called `field`.
pub(super) fn allowance(field: &str, given: u32) -> Result<u32, Error> {
    fields::count(field, given, MAX_LIVES)
}

pub(super) fn lives(given: Option<u32>) -> Result<u32, Error> {
    allowance("lives", given.unwrap_or(DEFAULT_LIVES))
}

pub(super) fn limit(given_lives: Option<u32>, guesses: Option<u32>) -> Result<Limit, Error> {
    match (given_lives, guesses) {
        (Some(_), Some(_)) => {
            Err(fail!(InvalidInput, "lives_and_guesses", "give either lives or guesses, not both")
                .at("guesses"))
        }
        (_, Some(guesses)) => allowance("guesses", guesses).map(Limit::Guesses),
        (given, None) => lives(given).map(Limit::Lives),
    }
}

/// Reads the `strategy` field of a request about one game.
pub(super) fn strategy(name: Option<&str>) -> Result<Builtin, Error> {
    let read = name.map_or(Ok(Builtin::default()), |name| Builtin::parse(name, CountBy::Words));
    read.map_err(strategy_error("strategy"))
}

pub(super) fn strategy_error(field: &str) -> impl Fn(StrategyError) -> Error {
    move |cause| {
        let error = Error::new(ErrorCode::InvalidInput, &cause).at(field);
        match &cause {
            StrategyError::UnknownStrategy { name } => {
                error.suggesting(name, &Vec::from_iter(Kind::ALL.iter().map(|kind| kind.1)))
            }
            StrategyError::UnknownCounting { name } => {
                error.suggesting(name, &Vec::from_iter(CountBy::ALL.iter().map(|way| way.name())))
            }
            _ => error,
        }
    }
}

pub(super) fn board_error(field: &str) -> impl Fn(BoardError) -> Error {
    move |cause| match cause {
        BoardError::TooLong => Error::new(ErrorCode::Limit, &cause).at(field),
        _ => Error::new(ErrorCode::InvalidInput, &cause).at(field),
    }
}

/// Letters as the `missed` field takes them.
pub(super) fn spell_set(letters: LetterSet, alphabet: &Alphabet) -> String {
    alphabet.spell_tiles(letters.iter().map(|letter| Symbol::Letter(letter, Case::Lower)))
}

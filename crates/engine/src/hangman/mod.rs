//! The Hangman operations.

mod answers;
mod game;
mod guess;
mod hint;
mod optimal;
mod phrase;
mod report;
mod results;
mod simulate;
mod strategies;
mod trace;
mod tree_file;

pub use game::{Difficulty, GameRequest, GameResponse, Status, Verdict};
pub use guess::{Doubt, GuessRequest, GuessResponse};
pub use hint::{HintRequest, HintResponse, LetterChance, WordChance};
pub use optimal::{LivesNeeded, OptimalLength, OptimalRequest, OptimalResponse};
pub use report::Chart;
pub use results::{HardWord, LengthResult, StrategyResult};
pub use simulate::{SimulateRequest, SimulateResponse};
pub use strategies::CountBy;
pub use trace::{TraceRequest, TraceResponse, TraceStep};
use wordwright_hangman::{BoardError, Limit};
use wordwright_lexicon::{Alphabet, Case, Letter, LetterSet, Lexicon, LexiconBuilder, Symbol};

use crate::route::Route;
use crate::{Error, fields};

pub(crate) const ROUTES: &[Route] = &[
    Route::to::<HintRequest>(),
    Route::to::<SimulateRequest>(),
    Route::to::<OptimalRequest>(),
    Route::to::<TraceRequest>(),
    Route::to::<GameRequest>(),
    Route::to::<GuessRequest>(),
];

const DEFAULT_LIVES: u32 = 6;
/// More than any alphabet has letters.
const MAX_LIVES: u32 = 64;

/// Checks a number of lives or guesses, which is called `field`.
fn allowance(field: &str, given: u32) -> Result<u32, Error> {
    fields::count(field, given, MAX_LIVES)
}

fn lives(given: Option<u32>) -> Result<u32, Error> {
    allowance("lives", given.unwrap_or(DEFAULT_LIVES))
}

fn limit(given_lives: Option<u32>, guesses: Option<u32>) -> Result<Limit, Error> {
    match (given_lives, guesses) {
        (Some(_), Some(_)) => Err(Error::invalid("give either lives or guesses, not both")),
        (_, Some(guesses)) => allowance("guesses", guesses).map(Limit::Guesses),
        (given, None) => lives(given).map(Limit::Lives),
    }
}

fn board_error(field: &str) -> impl Fn(BoardError) -> Error {
    move |error| match error {
        BoardError::TooLong => Error::limit(error).about(field),
        _ => Error::invalid(error).about(field),
    }
}

/// Letters as the `missed` field takes them.
fn spell_set(letters: LetterSet, alphabet: &Alphabet) -> String {
    alphabet.spell_tiles(letters.iter().map(|letter| Symbol::Letter(letter, Case::Lower)))
}

/// The words whose spelling passes `keep`, with their marks and frequencies.
fn subset(lexicon: &Lexicon, keep: impl Fn(&[Letter]) -> bool) -> Result<Lexicon, Error> {
    let mut builder = LexiconBuilder::new(lexicon.alphabet().clone());
    for word in lexicon.words().filter(|word| keep(word.letters())) {
        builder.add(word.letters(), word.marks(), word.frequency()).map_err(Error::invalid)?;
    }
    Ok(builder.build())
}

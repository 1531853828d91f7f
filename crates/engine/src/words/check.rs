//! `words/check`: whether words are in the list, and their hooks.

use wordwright_host::{Error, Message, fail};
use wordwright_lexicon::{Alphabet, CheckedWord};
use wordwright_macros::{request, response};

use super::points::face_values;
use crate::context::Context;
use crate::fields;
use crate::operation::{Cost, Operation};
use crate::source::{Purpose, WordSource};

const MAX_WORDS: usize = 100_000;

/// Check whether words are in the list, and show their hooks.
#[request]
pub struct CheckRequest {
    /// The words to check.
    #[positional]
    #[arg(required = true, value_delimiter = ',')]
    pub words: Vec<String>,
    /// Keep the list's names and its words with an apostrophe.
    pub keep_names: bool,
    /// The list to check against.
    #[flatten]
    pub source: WordSource,
}

/// The verdict on each word.
#[response]
pub struct CheckResponse {
    /// Whether every word is in the list, as a challenge asks.
    pub valid: bool,
    /// The words, in the order given.
    pub words: Vec<CheckedWord>,
}

impl Operation for CheckRequest {
    const NAME: &'static str = "words/check";
    const POSITIONAL: &'static [&'static str] = &["words"];
    type Response = CheckResponse;

    fn cost(&self) -> Cost {
        Cost::long_if(self.words.iter().map(String::len).sum::<usize>() > 2000)
    }

    fn execute(&self, context: &Context<'_>) -> Result<CheckResponse, Error> {
        let given = given_words(&self.words, MAX_WORDS)?;
        let source = context.with_default(&self.source)?;
        let lexicon = context.lexicon(&source, Purpose::tiles(self.keep_names))?;
        let alphabet = lexicon.alphabet();
        let points = face_values(alphabet)?;
        let offered = context.offered(&lexicon, context.family(&source)?)?;
        let parse = if self.keep_names { Alphabet::parse_entry } else { Alphabet::parse_word };
        let mut first_fault = None;
        let check = |text: &str| match parse(alphabet, text) {
            Ok(letters) => CheckedWord::new(&letters, &lexicon, &offered, points(&letters)),
            Err(fault) => {
                first_fault.get_or_insert_with(|| Message::from(&fault).about(text));
                CheckedWord::foreign(text, alphabet)
            }
        };
        let words: Vec<_> = given.into_iter().map(check).collect();
        if let Some(fault) = first_fault {
            context.warn(fault);
        }
        Ok(CheckResponse { valid: words.iter().all(|word| word.valid), words })
    }
}

/// The words of a request's `words`, each of which may hold several.
pub(super) fn given_words(words: &[String], limit: usize) -> Result<Vec<&str>, Error> {
    let given: Vec<&str> = words.iter().flat_map(|words| words.split_whitespace()).collect();
    if given.is_empty() {
        return Err(fail!(InvalidInput, "no_word_given", "give at least one word").at("words"));
    }
    fields::count("words", given.len(), limit)?;
    Ok(given)
}

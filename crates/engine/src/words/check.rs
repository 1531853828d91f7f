//! `words/check`: whether words are in the list, and their hooks.

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Alphabet, CheckedWord};

use super::points::face_values;
use crate::context::Context;
use crate::error::{Blame, Error};
use crate::operation::{Cost, Operation};
use crate::source::{Purpose, WordSource};
use crate::{fail, fields};

const MAX_WORDS: usize = 100_000;

/// Check whether words are in the list, and show their hooks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct CheckRequest {
    /// The words to check.
    #[cfg_attr(feature = "clap", arg(required = true, value_delimiter = ','))]
    pub words: Vec<String>,
    /// Keep the list's names and its words with an apostrophe.
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_names: bool,
    /// The list to check against.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub source: WordSource,
}

/// The verdict on each word.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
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
        let given: Vec<&str> =
            self.words.iter().flat_map(|words| words.split_whitespace()).collect();
        if given.is_empty() {
            return Err(
                fail!(InvalidInput, "no_word_given", "give at least one word to check").at("words")
            );
        }
        fields::count("words", given.len(), MAX_WORDS)?;
        let lexicon = context.lexicon(&self.source, Purpose::tiles(self.keep_names))?;
        let alphabet = lexicon.alphabet();
        let points = face_values(alphabet)?;
        let offered = context.offered(&lexicon, context.family(&self.source)?)?;
        let parse = if self.keep_names { Alphabet::parse_entry } else { Alphabet::parse_word };
        let check = |text: &str| {
            let letters =
                parse(alphabet, text).input().map_err(|error| error.about(text).at("words"))?;
            Ok(CheckedWord::new(&letters, &lexicon, &offered, points(&letters)))
        };
        let words = given.into_iter().map(check).collect::<Result<Vec<_>, Error>>()?;
        Ok(CheckResponse { valid: words.iter().all(|word| word.valid), words })
    }
}

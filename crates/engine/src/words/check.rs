//! `words/check`: whether words are in the list, and their hooks.

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Hooks, LetterSet};

use super::FaceValues;
use crate::error::Invalid;
use crate::{Context, Error, Operation, Purpose, WordSource};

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

/// The verdict on one word.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CheckedWord {
    /// The word, in lower case.
    pub word: String,
    /// Whether it is in the list. Another list may well differ.
    pub valid: bool,
    /// The sum of its tiles' values.
    pub score: i32,
    /// The letters that make a word when put before it.
    pub front_hooks: Vec<String>,
    /// The letters that make a word when put after it.
    pub back_hooks: Vec<String>,
}

impl CheckRequest {
    /// A list keeps `don't` as `dont`, and `cat's` as `cat`.
    fn as_listed(&self, word: &str) -> String {
        if !self.keep_names {
            return word.to_owned();
        }
        let plain = word.replace('’', "'");
        plain.strip_suffix("'s").or(plain.strip_suffix("'S")).unwrap_or(&plain).replace('\'', "")
    }
}

impl Operation for CheckRequest {
    const NAME: &'static str = "words/check";
    type Response = CheckResponse;

    fn execute(&self, context: &Context<'_>) -> Result<CheckResponse, Error> {
        let given: Vec<&str> =
            self.words.iter().flat_map(|words| words.split_whitespace()).collect();
        if given.is_empty() {
            return Err(Error::invalid("words: give at least one word to check"));
        }
        if given.len() > MAX_WORDS {
            return Err(Error::limit(format_args!(
                "words: {} is over the limit of {MAX_WORDS}",
                given.len()
            )));
        }
        let lexicon = context.lexicon(&self.source, Purpose::tiles(self.keep_names))?;
        let alphabet = lexicon.alphabet();
        let values = FaceValues::of(alphabet)?;
        let spell =
            |hooks: LetterSet| hooks.iter().map(|hook| alphabet.lower(hook).to_owned()).collect();
        let check = |text: &str| {
            let letters = alphabet.parse_word(&self.as_listed(text)).invalid(text)?;
            let hooks = Hooks::of(&letters, &lexicon);
            Ok(CheckedWord {
                word: alphabet.lowercase(&letters),
                valid: lexicon.contains(&letters),
                score: values.score(&letters),
                front_hooks: spell(hooks.front),
                back_hooks: spell(hooks.back),
            })
        };
        let words = given.into_iter().map(check).collect::<Result<Vec<_>, Error>>()?;
        Ok(CheckResponse { valid: words.iter().all(|word| word.valid), words })
    }
}

//! `words/find`: words by rack, pattern, regex and length.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Alphabet, Bytes, Dawg, Letter, Lexicon, Query, QueryError};

use super::FaceValues;
use crate::{Context, Error, Operation, Purpose, WordSource, fields};

/// A search is read as a whole more than as a ranking, so it shows more than other lists do.
const DEFAULT_TOP: usize = 50;

/// Find words by rack, pattern, regex and length, in any combination.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct FindRequest {
    /// The whole word, with `_`, `.` or `?` for one letter and `*` for any run. With a rack, its
    /// letters are on the board and use no tiles.
    pub pattern: Option<String>,
    /// The tiles to make words from, with `?` for a blank.
    #[cfg_attr(feature = "clap", arg(long, short))]
    pub rack: Option<String>,
    /// Use the whole rack: exact anagrams.
    #[cfg_attr(feature = "clap", arg(long))]
    pub exact: bool,
    /// A regular expression that must match somewhere in the word.
    #[cfg_attr(feature = "clap", arg(long))]
    pub regex: Option<String>,
    /// The fewest letters in a word.
    #[cfg_attr(feature = "clap", arg(long))]
    pub min_length: Option<usize>,
    /// The most letters in a word.
    #[cfg_attr(feature = "clap", arg(long))]
    pub max_length: Option<usize>,
    /// The order of the words. Default: score with a rack, else alphabet.
    #[cfg_attr(feature = "clap", arg(long))]
    pub sort: Option<WordOrder>,
    /// How many words to list, or 0 for all. Default: 50.
    #[cfg_attr(feature = "clap", arg(long, short = 'n', value_name = "N"))]
    pub top: Option<usize>,
    /// Keep the list's names and its words with an apostrophe.
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_names: bool,
    /// The words to search.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub source: WordSource,
}

/// An order for words. Ties are in alphabetical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WordOrder {
    /// The highest score first.
    Score,
    /// The longest first.
    Length,
    /// The order of the language's alphabet.
    Alphabet,
}

/// The words that a search found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FindResponse {
    /// How many words were found, whatever `top` is.
    pub total: usize,
    /// The first `top` of them.
    pub words: Vec<FoundWord>,
}

/// A word that a search found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FoundWord {
    /// The word, in lower case.
    pub word: String,
    /// The sum of its tiles' values, in which a blank counts 0.
    pub score: i32,
    /// The letters for which blanks stand, if any do.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub blanks: String,
}

/// A word before it is spelled out, as ranges of one buffer of letters.
struct Candidate {
    letters: Range<usize>,
    blanks: Range<usize>,
    score: i32,
}

impl Operation for FindRequest {
    const NAME: &'static str = "words/find";
    type Response = FindResponse;

    fn execute(&self, context: &Context<'_>) -> Result<FindResponse, Error> {
        let query = self.query(&context.alphabet(&self.source)?)?;
        let lexicon = context.lexicon(&self.source, Purpose::tiles(self.keep_names))?;
        let alphabet = lexicon.alphabet();
        let values = FaceValues::of(alphabet)?;

        let mut buffer: Vec<Letter> = Vec::new();
        let mut append = |letters: &[Letter]| {
            buffer.extend_from_slice(letters);
            buffer.len() - letters.len()..buffer.len()
        };
        let mut found = Vec::new();
        query
            .search(&*word_graph(context, &lexicon)?, |word| {
                let score = values.score(word.letters) - values.score(word.blanks);
                found.push(Candidate {
                    letters: append(word.letters),
                    blanks: append(word.blanks),
                    score,
                });
            })
            .map_err(query_error("regex"))?;

        // The search gives alphabetical order, which a stable sort keeps among ties.
        let usual = if self.rack.is_some() { WordOrder::Score } else { WordOrder::Alphabet };
        match self.sort.unwrap_or(usual) {
            WordOrder::Score => found.sort_by_key(|word| Reverse(word.score)),
            WordOrder::Length => found.sort_by_key(|word| Reverse(word.letters.len())),
            WordOrder::Alphabet => {}
        }
        let total = found.len();
        let words =
            found.into_iter().take(fields::top(self.top, DEFAULT_TOP)).map(|word| FoundWord {
                word: alphabet.lowercase(&buffer[word.letters]),
                score: word.score,
                blanks: alphabet.lowercase(&buffer[word.blanks]),
            });
        Ok(FindResponse { total, words: words.collect() })
    }
}

impl FindRequest {
    fn query(&self, alphabet: &Alphabet) -> Result<Query, Error> {
        fn given(field: &Option<String>) -> Option<&str> {
            field.as_deref().filter(|text| !text.trim().is_empty())
        }
        let mut query =
            Query::new(alphabet).lengths(fields::lengths(self.min_length, self.max_length)?);
        if let Some(pattern) = given(&self.pattern) {
            query = query.pattern(pattern).map_err(query_error("pattern"))?;
        }
        if let Some(regex) = given(&self.regex) {
            query = query.regex(regex).map_err(query_error("regex"))?;
        }
        match &self.rack {
            Some(rack) => query.rack(rack, self.exact).map_err(query_error("rack")),
            None if self.exact => Err(Error::invalid("exact needs a rack to make anagrams of")),
            None => Ok(query),
        }
    }
}

fn query_error(field: &str) -> impl Fn(QueryError) -> Error {
    move |error| match error {
        _ if error.is_limit() => Error::limit(error).about(field),
        _ => Error::invalid(error).about(field),
    }
}

fn word_graph(context: &Context<'_>, lexicon: &Lexicon) -> Result<Arc<Dawg>, Error> {
    context.cached(
        &format!("dawg1-{:016x}", lexicon.fingerprint()),
        || Ok(Bytes::from(Dawg::build(lexicon.alphabetical()).as_bytes().to_vec())),
        |bytes| Dawg::from_bytes(bytes).ok(),
    )
}

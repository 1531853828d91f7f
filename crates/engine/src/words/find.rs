//! `words/find`: words by rack, pattern, regex and length.

use wordwright_host::{Error, ErrorCode, fail};
use wordwright_lexicon::{Alphabet, Bytes, Dawg, FindResponse, Query, QueryError, WordOrder};
use wordwright_macros::request;

use super::points::face_values;
use crate::context::Context;
use crate::fields;
use crate::operation::{Cost, Operation};
use crate::source::{Purpose, WordSource};

/// A search is read as a whole more than as a ranking, so it shows more than other lists do.
const DEFAULT_TOP: usize = 50;

/// Find words by rack, pattern, regex and length, in any combination.
#[request]
pub struct FindRequest {
    /// The whole word, with `_`, `.` or `?` for one letter and `*` for any run. With a rack, its
    /// letters are on the board and use no tiles.
    #[positional]
    pub pattern: Option<String>,
    /// The tiles to make words from, with `?` for a blank.
    #[arg(short)]
    pub rack: Option<String>,
    /// Use the whole rack: exact anagrams.
    pub exact: bool,
    /// A regular expression that must match somewhere in the word.
    pub regex: Option<String>,
    /// The fewest letters in a word.
    pub min_length: Option<usize>,
    /// The most letters in a word.
    pub max_length: Option<usize>,
    /// The order of the words. Default: score with a rack, else alphabet.
    pub sort: Option<WordOrder>,
    /// How many words to list, or 0 for all. Default: 50.
    #[arg(short = 'n', value_name = "N")]
    pub top: Option<usize>,
    /// Keep the list's names and its words with an apostrophe.
    pub keep_names: bool,
    /// The words to search.
    #[flatten]
    pub source: WordSource,
}

impl Operation for FindRequest {
    const NAME: &'static str = "words/find";
    const POSITIONAL: &'static [&'static str] = &["pattern"];
    type Response = FindResponse;

    fn cost(&self) -> Cost {
        Cost::long_if(self.regex.is_some() || fields::top(self.top, DEFAULT_TOP) > 5000)
    }

    fn execute(&self, context: &Context<'_>) -> Result<FindResponse, Error> {
        let query = self.query(&context.alphabet(&self.source)?)?;
        let lexicon = context.lexicon(&self.source, Purpose::tiles(self.keep_names))?;
        let lexicon = context.offered(&lexicon, context.family(&self.source)?)?;
        let dawg = context.cached(
            &format!("dawg1-{:016x}", lexicon.fingerprint()),
            || Ok(Bytes::from(Dawg::build(lexicon.alphabetical()).as_bytes().to_vec())),
            |bytes| Dawg::from_bytes(bytes).ok(),
        )?;
        let (points, top) = (face_values(lexicon.alphabet())?, fields::top(self.top, DEFAULT_TOP));
        query.rank(&dawg, self.sort, top, points).map_err(query_error("regex"))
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
            None if self.exact => Err(fail!(
                InvalidInput,
                "exact_needs_rack",
                "exact needs a rack to make anagrams of"
            )
            .at("exact")),
            None => Ok(query),
        }
    }
}

fn query_error(field: &str) -> impl Fn(QueryError) -> Error {
    move |error| {
        let code = if error.is_limit() { ErrorCode::Limit } else { ErrorCode::InvalidInput };
        Error::new(code, &error).at(field)
    }
}

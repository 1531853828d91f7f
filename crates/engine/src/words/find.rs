//! `words/find`: words by rack, pattern, regex and length.

use std::ops::RangeInclusive;

use wordwright_host::{Error, ErrorCode, fail};
use wordwright_lexicon::{
    Alphabet, Bytes, Dawg, FindResponse, Lexicon, Matches, Query, QueryError, WordOrder,
};
use wordwright_macros::request;

use super::points::{draw_odds, face_values};
use crate::context::Context;
use crate::fields;
use crate::operation::{Cost, Operation};
use crate::source::{Purpose, WordSource};

/// A search is read as a whole more than as a ranking, so it shows more than other lists do.
const DEFAULT_TOP: usize = 50;

/// Find words by rack, pattern, regex, length and rank, in any combination.
#[request]
pub struct FindRequest {
    /// The whole word, with `_`, `.` or `?` for one letter, `*` for any run and `[ao]` for one of
    /// a set. With a rack, its plain letters are on the board and use no tiles.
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
    /// The first rank by the chance of drawing a word, among the list's words of its length.
    #[arg(value_name = "N")]
    pub min_rank: Option<usize>,
    /// The last such rank.
    #[arg(value_name = "N")]
    pub max_rank: Option<usize>,
    /// The order of the words. Default: probability with a rank, score with a rack, else alphabet.
    pub sort: Option<WordOrder>,
    /// Show each word's letters in alphabetical order, as the order `probability` does anyway.
    pub alphagrams: bool,
    /// Show the letters that make another word before and after each.
    pub hooks: bool,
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
        let source = context.with_default(&self.source)?;
        let query = self.query(&context.alphabet(&source)?)?;
        let lexicon = context.lexicon(&source, Purpose::tiles(self.keep_names))?;
        let lexicon = context.offered(&lexicon, context.family(&source)?)?;
        let alphagrams = self.alphagrams || self.order() == WordOrder::Probability;
        let (top, hooks) = (fields::top(self.top, DEFAULT_TOP), self.hooks.then_some(&lexicon));
        Ok(self.matches(&query, &lexicon, context)?.spell(top, alphagrams, hooks))
    }
}

impl FindRequest {
    /// The words of `lexicon` that meet `query` and have the ranks asked for, in order.
    pub(super) fn matches(
        &self,
        query: &Query,
        lexicon: &Lexicon,
        context: &Context<'_>,
    ) -> Result<Matches, Error> {
        let dawg = context.cached(
            &format!("dawg1-{:016x}", lexicon.fingerprint()),
            || Ok(Bytes::from(Dawg::build(lexicon.alphabetical()).as_bytes().to_vec())),
            |bytes| Dawg::from_bytes(bytes).ok(),
        )?;
        let points = face_values(lexicon.alphabet())?;
        let mut matches = query.matches(&dawg, points).map_err(query_error("regex"))?;
        if self.has_ranks() || self.order() == WordOrder::Probability {
            matches.keep_ranks(&*draw_odds(lexicon, context)?, &self.ranks()?);
        }
        matches.sort(self.order());
        Ok(matches)
    }

    fn has_ranks(&self) -> bool {
        self.min_rank.or(self.max_rank).is_some()
    }

    fn ranks(&self) -> Result<RangeInclusive<usize>, Error> {
        match (self.min_rank.unwrap_or(0), self.max_rank.unwrap_or(usize::MAX)) {
            (min, max) if min > max => Err(fail!(
                InvalidInput,
                "ranks_crossed",
                "the first rank, {min}, is after the last, {max}",
                min,
                max
            )
            .at("min_rank")),
            (min, max) => Ok(min..=max),
        }
    }

    fn order(&self) -> WordOrder {
        self.sort.unwrap_or(match self.rack {
            _ if self.has_ranks() => WordOrder::Probability,
            Some(_) => WordOrder::Score,
            None => WordOrder::Alphabet,
        })
    }

    pub(super) fn query(&self, alphabet: &Alphabet) -> Result<Query, Error> {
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

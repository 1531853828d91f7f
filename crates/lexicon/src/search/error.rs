//! What can be wrong with a query.

use serde::Serialize;

use crate::TextError;

/// What is wrong with a part of a query.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum QueryError {
    /// The regex cannot be read.
    #[error("cannot read '{regex}': {reason}")]
    RegexSyntax {
        /// The regex as it was given.
        regex: String,
        /// What the regex parser says is wrong with it.
        reason: String,
    },
    /// The regex looks for the edge of a word inside one.
    #[error("cannot read '{regex}': use ^ and $ for a word's ends, in place of \\b")]
    RegexWordBoundary {
        /// The regex as it was given.
        regex: String,
    },
    /// The regex is too long.
    #[error("it is over the limit of {limit} characters")]
    RegexTooLong {
        /// The most characters.
        limit: usize,
    },
    /// The regex needs too much memory.
    #[error("it is over the limit of {limit} MiB for a regex's automaton")]
    RegexTooIntricate {
        /// The most MiB.
        limit: usize,
    },
    /// The pattern is too long.
    #[error("it is over the limit of {limit} letters")]
    PatternTooLong {
        /// The most letters.
        limit: usize,
    },
    /// A set of letters is empty or is not closed.
    #[error("write a set of letters as [aeiou], [a-f] or [^aeiou]")]
    LetterSetSyntax,
    /// The rack is too long.
    #[error("it is over the limit of {limit} tiles")]
    SearchRackTooLong {
        /// The most tiles.
        limit: usize,
    },
    /// It holds a character that is no letter.
    #[error(transparent)]
    #[serde(untagged)]
    Text(#[from] TextError),
}

impl QueryError {
    /// Whether the query is well formed, but over a limit.
    pub fn is_limit(&self) -> bool {
        !matches!(
            self,
            Self::RegexSyntax { .. }
                | Self::RegexWordBoundary { .. }
                | Self::LetterSetSyntax
                | Self::Text(_)
        )
    }
}

//! `lexicon/diff`: the words that only one of two lexicons has.

use wordwright_host::Error;
use wordwright_lexicon::Difference;
use wordwright_macros::{request, response};

use crate::context::Context;
use crate::fields;
use crate::operation::{Cost, Operation};

const DEFAULT_TOP: usize = 50;

/// List the words that only one of two lexicons has.
#[request]
pub struct DiffRequest {
    /// The first lexicon's name or path.
    #[positional]
    pub lexicon: String,
    /// The second lexicon's name or path.
    #[positional]
    pub other: String,
    /// The lists' language. Default: the lexicons' own, or en.
    #[arg(short = 'L')]
    pub language: Option<String>,
    /// How many words to list for each side, shortest first, or 0 for all. Default: 50.
    #[arg(short = 'n', value_name = "N")]
    pub top: Option<usize>,
}

/// How the second lexicon differs from the first.
#[response]
pub struct DiffResponse {
    /// The number of words in both.
    pub shared: usize,
    /// The words that only the first has.
    pub removed: Difference,
    /// The words that only the second has.
    pub added: Difference,
}

impl Operation for DiffRequest {
    const NAME: &'static str = "lexicon/diff";
    const POSITIONAL: &'static [&'static str] = &["lexicon", "other"];
    type Response = DiffResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<DiffResponse, Error> {
        // A file has no language of its own, so it takes that of the lexicon that it is held against.
        let lead = if context.has_lexicon(&self.other) { &self.other } else { &self.lexicon };
        let alphabet = context.list_alphabet(lead, self.language.as_deref())?;
        let first = context.named_lexicon(&self.lexicon, &alphabet)?;
        let second = context.named_lexicon(&self.other, &alphabet)?;
        let top = fields::top(self.top, DEFAULT_TOP);
        let (removed, added) = (first.difference(&second, top), second.difference(&first, top));
        Ok(DiffResponse { shared: first.len() - removed.total, removed, added })
    }
}

//! `lexicon/info`: what a lexicon holds.

use wordwright_host::Error;
use wordwright_lexicon::{LengthCount, Marks};
use wordwright_macros::{request, response};

use crate::context::Context;
use crate::operation::Operation;

/// Count a lexicon's words, by length and by kind.
#[request]
pub struct InfoRequest {
    /// A lexicon's name, or a word list's path.
    #[positional]
    pub lexicon: String,
    /// The list's language. Default: the lexicon's own, or en.
    #[arg(short = 'L')]
    pub language: Option<String>,
}

/// What a lexicon holds.
#[response]
pub struct InfoResponse {
    /// Its language's code.
    pub language: String,
    /// The number of words.
    pub total: usize,
    /// How many of them are names, which tile games leave out.
    pub name_count: usize,
    /// How many had an apostrophe, which tile games leave out too.
    pub apostrophe_count: usize,
    /// How many are slurs or obscenities, which `family` leaves out.
    pub offensive_count: usize,
    /// Whether `family` is on with it, unless a request says otherwise.
    pub family: bool,
    /// Whether the words have frequencies.
    pub has_frequencies: bool,
    /// The number of words of each length that has any.
    pub by_length: Vec<LengthCount>,
}

impl Operation for InfoRequest {
    const NAME: &'static str = "lexicon/info";
    const POSITIONAL: &'static [&'static str] = &["lexicon"];
    type Response = InfoResponse;

    fn execute(&self, context: &Context<'_>) -> Result<InfoResponse, Error> {
        let lexicon = context.whole_lexicon(&self.lexicon, self.language.as_deref())?;
        let marked = |mark| lexicon.words().filter(|word| word.marks().contains(mark)).count();
        Ok(InfoResponse {
            language: lexicon.alphabet().code().to_owned(),
            total: lexicon.len(),
            name_count: marked(Marks::NAME),
            apostrophe_count: marked(Marks::APOSTROPHE),
            offensive_count: marked(Marks::OFFENSIVE),
            family: context.is_family_list(&self.lexicon)?,
            has_frequencies: lexicon.has_frequencies(),
            by_length: lexicon.by_length(),
        })
    }
}

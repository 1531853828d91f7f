//! `lexicon/export`: a lexicon as a plain word list.

use std::path::PathBuf;

use wordwright_host::{Blame, Error};
use wordwright_lexicon::{KwgFormat, Lexicon, Marks};
use wordwright_macros::{request, response};

use crate::context::Context;
use crate::operation::{Cost, Operation};

/// Write a lexicon as text that reads back as the same lexicon, or as a word graph.
///
/// Each line has a word, and after a tab its frequency if the lexicon has them. A name starts
/// with a capital, and a word that had an apostrophe ends in one. Definitions are a last column.
/// A stored list's phrases come last.
#[request]
pub struct ExportRequest {
    /// A lexicon's name, or a word list's path.
    #[positional]
    pub lexicon: String,
    /// The list's language. Default: the lexicon's own, or en.
    #[arg(short = 'L')]
    pub language: Option<String>,
    /// The file to write. A .kwg or .kbwg file gets the words that tile games use, as a word
    /// graph for MAGPIE, Macondo or wolges. Default: the text is the response.
    #[arg(short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Overwrite the file if it exists.
    pub replace: bool,
}

/// A lexicon as text.
#[response]
pub struct ExportResponse {
    /// The number of words.
    pub total: usize,
    /// The list, unless it went to a file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

impl Operation for ExportRequest {
    const NAME: &'static str = "lexicon/export";
    const POSITIONAL: &'static [&'static str] = &["lexicon"];
    const FILES: &'static [&'static str] = &["output"];
    type Response = ExportResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<ExportResponse, Error> {
        let lexicon = context.whole_lexicon(&self.lexicon, self.language.as_deref())?;
        let glossary = context.glossary(&self.lexicon, lexicon.alphabet())?;
        let is_stored = context.has_lexicon(&self.lexicon);
        let phrases = is_stored.then(|| context.phrases(&self.lexicon, lexicon.alphabet()));
        let phrases = phrases.transpose()?.unwrap_or_default();
        let text = |words: &Lexicon| {
            let text = glossary
                .as_ref()
                .map_or_else(|| Ok(words.to_text()), |own| words.to_text_with(own));
            text.map(|text| phrases.iter().fold(text, |text, phrase| text + phrase + "\n")).input()
        };
        let Some(path) = &self.output else {
            return Ok(ExportResponse { total: lexicon.len(), text: Some(text(&lexicon)?) });
        };
        let (output, graph) = (context.output(path, self.replace)?, KwgFormat::of_path(path));
        // A word graph keeps no marks, so its names would become playable.
        let lexicon =
            lexicon.without(graph.map_or(Marks::NONE, |_| Marks::NAME | Marks::APOSTROPHE));
        output.write(match graph {
            Some(format) => lexicon.to_kwg(format)?,
            None => text(&lexicon)?.into(),
        })?;
        Ok(ExportResponse { total: lexicon.len(), text: None })
    }
}

//! `words/progress`: the stored progress of the quizzes.

use std::path::PathBuf;

use wordwright_host::{Blame, Error, Kind, Stored, fail};
use wordwright_lexicon::decode_text;
use wordwright_lexicon::quiz::Cards;
use wordwright_macros::{request, response};

use super::quiz::now;
use crate::context::Context;
use crate::operation::Operation;

const STORED_NAME: &str = "quiz";

/// Show, export or import the progress of your quizzes.
#[request]
pub struct ProgressRequest {
    /// An export to import. Where both have a question, the later answer counts.
    #[positional]
    pub file: Option<PathBuf>,
    /// The same as text, such as the `cards` that `words/quiz` gave.
    #[no_flag]
    pub cards: Option<String>,
    /// Export the progress to this CSV file.
    #[arg(short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Overwrite that file if it exists.
    pub replace: bool,
    /// Forget the stored progress, after any export and before any import.
    pub reset: bool,
}

/// The stored progress, over all languages.
#[response]
pub struct ProgressResponse {
    /// The number of questions that have been answered.
    pub total: usize,
    /// How many were missed last time, or have waited long enough.
    pub due: usize,
}

impl Operation for ProgressRequest {
    const NAME: &'static str = "words/progress";
    const POSITIONAL: &'static [&'static str] = &["file"];
    const FILES: &'static [&'static str] = &["file", "output"];
    const WRITES_STORE: bool = true;
    type Response = ProgressResponse;

    fn execute(&self, context: &Context<'_>) -> Result<ProgressResponse, Error> {
        let mut new = Cards::parse(self.cards.as_deref().unwrap_or("")).field("cards")?;
        if let Some(path) = &self.file {
            let bytes = context.read_file(path, Kind::Progress.input())?;
            let cards = imported(&bytes, self.reset);
            new.merge(&cards.map_err(|error| error.about(context.file_name(path)))?);
        }
        if let Some(path) = &self.output {
            let mut cards = stored_cards(context)?;
            cards.merge(&new);
            context.output(path, self.replace)?.write(cards.to_string())?;
        }
        let store = context.store();
        if self.reset && store.contains(Kind::Progress, STORED_NAME) {
            store.remove(Kind::Progress, STORED_NAME)?;
        }
        let merge = |old: Option<Stored>| {
            let mut cards = old.map_or_else(|| Ok(Cards::default()), |old| read(&old.bytes))?;
            cards.merge(&new);
            Ok((cards.to_string().into_bytes(), cards))
        };
        let cards = match new.iter().len() {
            0 => stored_cards(context)?,
            _ => store.put_with(Kind::Progress, STORED_NAME, merge)?,
        };
        let time = now();
        let due = cards.iter().filter(|card| card.is_due(time)).count();
        Ok(ProgressResponse { total: cards.iter().len(), due })
    }
}

pub(super) fn stored_cards(context: &Context<'_>) -> Result<Cards, Error> {
    match context.store().contains(Kind::Progress, STORED_NAME) {
        true => read(&context.store().read(Kind::Progress, STORED_NAME)?.bytes),
        false => Ok(Cards::default()),
    }
}

/// A file with no cards is most likely the wrong one, and with `reset` it would erase everything.
fn imported(bytes: &[u8], reset: bool) -> Result<Cards, Error> {
    let cards = read(bytes)?;
    if reset && cards.iter().next().is_none() {
        return Err(fail!(InvalidInput, "no_cards", "the file holds no quiz progress"));
    }
    Ok(cards)
}

fn read(bytes: &[u8]) -> Result<Cards, Error> {
    Cards::parse(&decode_text(bytes)?).input()
}

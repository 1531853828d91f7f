//! Reading a word list in the shapes that people have them in.

mod affixes;
mod code;
mod columns;
mod entries;
mod headings;
mod headwords;
mod hunspell;
mod json;
mod lines;
mod numbers;
mod phrases;
mod plain;
mod report;
mod study;
#[cfg(test)]
mod tests;

use columns::Columns;
use entries::Entries;
use lines::{SAMPLE_LINES, content_lines};
pub use phrases::phrase_lines;
pub use report::{ListWarning, ReadReport};

use crate::table::{Json, MAX_LINE_BYTES, TableError};
use crate::{Alphabet, Lexicon, ListError};

impl Lexicon {
    /// Reads a word list, and reports the lines that it had to skip.
    ///
    /// The list may have a word on each line, alone or with a count, a definition or Hunspell
    /// flags; it may be CSV, TSV, JSON or JSON Lines. Lines that start with `#` are comments.
    ///
    /// Words are folded: case is ignored, accents that the alphabet lacks are dropped, and so are
    /// a final `'s` and other apostrophes. [`Marks`](crate::Marks) record what was lost.
    ///
    /// # Errors
    /// If the list has no words or too many, or its shape leaves it unclear which are its words.
    pub fn parse(text: &str, alphabet: Alphabet) -> Result<(Self, ReadReport), ListError> {
        let text = lines::with_usual_line_ends(text.strip_prefix('\u{feff}').unwrap_or(text));
        let sample: Vec<(usize, &str)> = content_lines(&text).take(SAMPLE_LINES).collect();
        let mut entries = Entries::new(alphabet);
        if sample.is_empty() {
            return Err(ListError::NoWords);
        } else if let Some(json) = Json::find(&text) {
            json::read(json, &mut entries)?;
        } else if let Some(&(line, _)) = sample.iter().find(|own| own.1.len() > MAX_LINE_BYTES) {
            return Err(TableError::LineTooLong { line, limit: MAX_LINE_BYTES }.into());
        } else if hunspell::has_flags(&sample) {
            hunspell::read_stems(&text, &mut entries)?;
        } else if plain::suits(&sample) {
            study::refuse_quiz(&sample).and(study::refuse_hooks(&sample))?;
            code::refuse_unquoted(&text, &sample)?;
            plain::read(&text, &sample, &mut entries)?;
        } else if let Some(columns) = Columns::detect(&text)? {
            if !columns.has_heading() {
                study::refuse_quiz(&sample)?;
            }
            code::refuse_unquoted(&text, &sample)?;
            columns.read(&text, &mut entries)?;
        } else {
            study::refuse_quiz(&sample).and(study::refuse_hooks(&sample))?;
            headwords::read(&text, &sample, &mut entries)?;
        }
        entries.finish()
    }
}

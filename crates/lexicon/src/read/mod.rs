//! Reading a word list in whatever form its owner has it.

mod entries;
mod headings;
mod json;
mod lines;
mod numbers;
mod plain;
mod report;
mod separator;
mod table;
#[cfg(test)]
mod tests;

use entries::Entries;
pub use report::ReadReport;
use table::Table;

use crate::{Alphabet, Lexicon, ListError};

impl Lexicon {
    /// Reads a word list, and reports the lines that it had to skip.
    ///
    /// The list may have a word on each line, alone or with a count, a definition or Hunspell
    /// flags; it may be CSV, TSV or JSON. Lines that start with `#` are comments.
    ///
    /// Words are folded: case is ignored, accents that the alphabet lacks are dropped, and so are
    /// a final `'s` and other apostrophes. [`Marks`](crate::Marks) record what was lost.
    ///
    /// # Errors
    /// If the list has no words or too many, or is broken JSON.
    pub fn parse(text: &str, alphabet: Alphabet) -> Result<(Self, ReadReport), ListError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut entries = Entries::new(alphabet);
        if let Some(json) = json::find(text) {
            json::read(json, &mut entries)?;
        } else {
            let text = lines::with_usual_line_ends(text);
            match Table::detect(&text) {
                Some(table) => table.read(&text, &mut entries)?,
                None => plain::read(&text, &mut entries)?,
            }
        }
        entries.finish()
    }
}

//! The user's past puzzles, read from a list, a table or JSON.

mod error;
mod headings;
mod json;
mod layout;
mod list;
mod record;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use wordwright_lexicon::Alphabet;
use wordwright_lexicon::table::Json;

pub use self::error::{ArchiveError, ArchiveWarning, SkipReason};
use self::error::{MAX_CELLS, MAX_MEBIBYTES, MAX_PUZZLES};
use self::layout::Layout;
use self::record::Record;
use crate::past_puzzle::PastPuzzle;

/// Past puzzles, or any list of titles or names.
///
/// ```
/// use wordwright_lexicon::Alphabet;
/// use wordwright_wheel::Archive;
///
/// let archive = Archive::parse("Category,Puzzle\nThing,Paper lantern\n", &Alphabet::english())?;
///
/// assert_eq!(archive.puzzles()[0].category(), "Thing");
/// # Ok::<(), wordwright_wheel::ArchiveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Archive {
    pub(crate) puzzles: Vec<PastPuzzle>,
    skips: Vec<ArchiveWarning>,
}

impl Archive {
    /// Reads a list of one puzzle a line, a table, JSON or JSON Lines.
    ///
    /// Headings or keys may name the columns `puzzle`, `category`, `round`, `board` and `called`.
    /// Lines that are no puzzles are skipped, and [`skips`](Self::skips) tells of them.
    ///
    /// # Errors
    /// If the text is too large, holds no puzzle, or leaves unclear what the puzzles are.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, ArchiveError> {
        if text.len() > MAX_MEBIBYTES << 20 {
            return Err(ArchiveError::TooLarge);
        }
        Self::read(text, alphabet, false)
    }

    /// As [`parse`](Self::parse), for text that was once accepted and must still open. It may have
    /// any size, and if its shape is unclear, each line is a puzzle.
    ///
    /// # Errors
    /// If it holds no puzzle.
    pub fn parse_leniently(text: &str, alphabet: &Alphabet) -> Result<Self, ArchiveError> {
        Self::read(text, alphabet, true)
    }

    fn read(text: &str, alphabet: &Alphabet, is_lenient: bool) -> Result<Self, ArchiveError> {
        // Text that was copied from page to page has been escaped twice.
        let text = &without_entities(&without_entities(text.trim_start_matches('\u{feff}')));
        let (mut puzzles, mut skips) = (Vec::new(), BTreeMap::new());
        let (mut records, mut cells) = (0, 0);
        let mut add = |record: Record| {
            match record.puzzle(alphabet) {
                Ok(puzzle) => {
                    cells += puzzle.answer().cells().len();
                    puzzles.push(puzzle);
                }
                Err(reason) => {
                    skips.entry(reason).or_insert_with(|| (0, record.line, record.example())).0 += 1
                }
            }
            records += 1;
            let is_allowed = is_lenient || (records <= MAX_PUZZLES && cells <= MAX_CELLS);
            is_allowed.then_some(()).ok_or(ArchiveError::TooLarge)
        };
        match Json::find(text).filter(|&own| !is_lenient || json::read(own, |_| Ok(())).is_ok()) {
            Some(own) => json::read(own, add)?,
            None if is_lenient => {
                Layout::detect(text).unwrap_or_default().read(text, true, &mut add)?
            }
            None => Layout::detect(text)?.read(text, false, add)?,
        }
        if puzzles.is_empty() {
            let commonest = skips.into_iter().max_by_key(|(_, (count, ..))| *count);
            let unreadable =
                |(reason, (_, line, example))| ArchiveError::Unreadable { line, example, reason };
            return Err(commonest.map_or(ArchiveError::Empty, unreadable));
        }
        let skip = |(reason, (count, line, example))| ArchiveWarning::Skipped {
            reason,
            count,
            line,
            example,
        };
        Ok(Self { puzzles, skips: skips.into_iter().map(skip).collect() })
    }

    /// The puzzles, in the file's order. There is at least one.
    pub fn puzzles(&self) -> &[PastPuzzle] {
        &self.puzzles
    }

    /// The number of lines that were skipped. Comments, headings and empty lines do not count.
    pub fn skipped(&self) -> usize {
        self.skips.iter().map(|ArchiveWarning::Skipped { count, .. }| count).sum()
    }

    /// For each reason to skip a line, a count and an example.
    pub fn skips(&self) -> &[ArchiveWarning] {
        &self.skips
    }

    /// The same in English, for the file's owner.
    pub fn warnings(&self) -> Vec<String> {
        self.skips.iter().map(ArchiveWarning::to_string).collect()
    }
}

/// Entities go before the text is cut, since their semicolons would pass for delimiters. A
/// quotation mark becomes a curly one, which CSV and JSON leave alone.
fn without_entities(text: &str) -> String {
    let curly = ["&quot;", "&#34;", "&#034;", "&#x22;"]
        .iter()
        .fold(text.to_owned(), |text, mark| text.replace(mark, "”"));
    html_escape::decode_html_entities(&curly).into_owned()
}

//! The user's past puzzles, read from CSV, TSV or plain lines.

mod layout;
mod skipped;

use wordwright_lexicon::Alphabet;

use self::layout::{Layout, Record};
use self::skipped::{Fault, Skipped};
use crate::cell::BoardError;
use crate::phrase::Phrase;
use crate::puzzle::{Puzzle, Reveal};

/// The most text that an archive may have: some hundreds of thousands of puzzles.
const MAX_BYTES: usize = 32 << 20;
/// A category or a round is cut to this many characters.
const LABEL_CHARACTERS: usize = 80;

/// Why text is not an archive.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArchiveError {
    /// There are only empty lines, comments and headings.
    #[error("it holds no puzzles")]
    Empty,
    /// Every line was skipped.
    #[error("it holds no puzzles: {reasons}")]
    #[non_exhaustive]
    Unreadable {
        /// Why, in words, with examples.
        reasons: String,
    },
    /// The text is over the limit, which allows for some hundreds of thousands of puzzles.
    #[error("it is over the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// A table has several columns, and nothing tells which holds the puzzles.
    #[error("it is unclear which column holds the puzzles; head it 'puzzle'")]
    UnclearColumn,
}

/// A puzzle with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastPuzzle {
    answer: Phrase,
    category: String,
    round: String,
    board: Option<Puzzle>,
}

impl PastPuzzle {
    /// A puzzle in a category, which may be empty.
    pub fn new(answer: Phrase, category: &str) -> Self {
        Self { answer, category: label(category), round: String::new(), board: None }
    }

    /// The answer.
    pub fn answer(&self) -> &Phrase {
        &self.answer
    }

    /// The category as the file gives it, or nothing.
    pub fn category(&self) -> &str {
        &self.category
    }

    /// The column `round` or `set`, or nothing.
    #[doc(hidden)]
    pub fn round(&self) -> &str {
        &self.round
    }

    /// The board as it stood at some point, if the file has a column `board`.
    #[doc(hidden)]
    pub fn board(&self) -> Option<&Puzzle> {
        self.board.as_ref()
    }

    fn read(record: &Record, alphabet: &Alphabet) -> Result<Self, Fault> {
        if record.is_total() {
            return Err(Fault::Total);
        }
        let answer = Phrase::parse(record.answer, alphabet).map_err(|e| Fault::of_answer(&e))?;
        let board = read_board(record, &answer, alphabet).map_err(|_| Fault::UnreadBoard)?;
        if board.as_ref().is_some_and(|board| !board.admits(&answer)) {
            return Err(Fault::OtherBoard);
        }
        Ok(Self { round: label(record.round), board, ..Self::new(answer, record.category) })
    }
}

/// A board is a toss-up if it cannot be anything else, or if its round says so.
fn read_board(
    record: &Record,
    answer: &Phrase,
    alphabet: &Alphabet,
) -> Result<Option<Puzzle>, BoardError> {
    if record.board.is_empty() {
        return Ok(None);
    }
    let called = alphabet.parse_set(record.called)?;
    let read = |reveal| Puzzle::parse(record.board, called, reveal, alphabet);
    let is_toss_up = record.round.to_ascii_lowercase().contains("toss")
        || (called.is_empty() && !read(Reveal::AllCopies)?.admits(answer));
    read(if is_toss_up { Reveal::TossUp } else { Reveal::AllCopies }).map(Some)
}

/// Text that is short and safe to show.
fn label(text: &str) -> String {
    text.trim().chars().filter(|c| !c.is_control()).take(LABEL_CHARACTERS).collect()
}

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
    puzzles: Vec<PastPuzzle>,
    skipped: Skipped,
}

impl Archive {
    /// Reads one puzzle a line, or a table whose fields are parted by tabs, commas or semicolons.
    ///
    /// A header may name the columns `puzzle`, `category`, `round`, `board` and `called`. Lines
    /// that are no puzzles are skipped, and [`warnings`](Self::warnings) tells of them.
    ///
    /// # Errors
    /// If the text is too large, holds no puzzle, or leaves unclear which column holds them.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, ArchiveError> {
        if text.len() > MAX_BYTES {
            return Err(ArchiveError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let mut archive = Self { puzzles: Vec::new(), skipped: Skipped::default() };
        Layout::detect(&text)?.read(&text, |record| match PastPuzzle::read(&record, alphabet) {
            Ok(puzzle) => archive.puzzles.push(puzzle),
            Err(fault) => archive.skipped.add(fault, record.line, record.example()),
        });
        if archive.puzzles.is_empty() {
            let unreadable = |reasons| ArchiveError::Unreadable { reasons };
            let reasons = Some(archive.warnings().join("; ")).filter(|text| !text.is_empty());
            return Err(reasons.map_or(ArchiveError::Empty, unreadable));
        }
        Ok(archive)
    }

    /// The puzzles, in the file's order. There is at least one.
    pub fn puzzles(&self) -> &[PastPuzzle] {
        &self.puzzles
    }

    /// The number of lines that were skipped. Comments, headings and empty lines do not count.
    pub fn skipped(&self) -> usize {
        self.skipped.count()
    }

    /// Sentences for the file's owner: for each reason to skip, a count and an example.
    pub fn warnings(&self) -> Vec<String> {
        self.skipped.sentences()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let english = Alphabet::english();
        let archive = Archive::parse(text, &english).unwrap();
        let line = |past: &PastPuzzle| format!("{}|{}", past.answer.text(&english), past.category);
        archive.puzzles.iter().map(line).collect()
    }

    #[test]
    fn tables_read_alike_however_they_are_laid_out() {
        for text in [
            "puzzle\tcategory\nOdd Socks\tThings\nSNOW, ICE\tWeather\n",
            "Category,Date,Answer\r\nThings,2020-01-02,Odd Socks\r\nWeather,,\"SNOW, ICE\"\r\n",
            "My puzzles\r\rNo;Puzzle text;Category\r1;Odd Socks;Things\r2; SNOW, ICE ;Weather",
            "\u{feff}# no header\nThings\tOdd Socks\nWeather\tSNOW, ICE\n",
            "Odd Socks,Things\n\"SNOW, ICE\",Weather\n",
            "```csv\nThings,Odd Socks\nWeather,\"SNOW, ICE\"\n```\n",
            "puzzle,category,prize\nOdd Socks,Things,1\n\"SNOW, ICE\",Weather,2\nTotal,,3\n",
            "sep=;\nPUZZLE;CATEGORY\n\"Odd Socks\";\"Things\"\n;\n\"SNOW, ICE\";\"Weather\"\n",
        ] {
            assert_eq!(read(text), ["ODD SOCKS|Things", "SNOW, ICE|Weather"], "{text:?}");
        }
    }

    #[test]
    fn a_title_does_not_turn_a_short_table_into_plain_lines() {
        let text = "March\nThings,Odd Socks\nPlace,Dry Dock\n";
        assert_eq!(read(text), ["ODD SOCKS|Things", "DRY DOCK|Place"]);
    }

    #[test]
    fn plain_lines_keep_their_commas() {
        assert_eq!(read("Red, Green\n\n  Salt, Pepper \n"), ["RED, GREEN|", "SALT, PEPPER|"]);
        assert_eq!(read("Red, 1\nTotal\nBlue, 2\n"), ["RED, 1|", "TOTAL|", "BLUE, 2|"]);
        assert_eq!(read("Title\n\"Red, Green\"\nBlue\n"), ["RED, GREEN|", "BLUE|"]);
        assert_eq!(read("Title,Artist\nRed Kite,Ann Lark\n"), ["RED KITE|"]);
        assert_eq!(read("So Be It\tPhrase\nOdd Socks\tThings\n")[0], "SO BE IT|Phrase");
        assert_eq!(read("Red Kite,1999\nBlue Jay,2004\n"), ["RED KITE|", "BLUE JAY|"]);
    }

    #[test]
    fn skipped_lines_are_reported_with_an_example() {
        let archive = Archive::parse("ONE\n\nT_O\n\x1b[2J\nS_X", &Alphabet::english()).unwrap();
        assert_eq!(archive.skipped(), 3);
        assert_eq!(
            archive.warnings(),
            [
                r#"skipped 1 line with a character outside the alphabet, such as "\u{1b}[2J" on line 4"#,
                r#"skipped 2 lines with a hidden cell in the answer, such as "T_O" on line 3"#,
            ]
        );
    }

    #[test]
    fn what_is_no_archive_is_refused() {
        let error = |text| Archive::parse(text, &Alphabet::english()).unwrap_err();
        assert_eq!(error("# nothing\n\n"), ArchiveError::Empty);
        assert_eq!(error("puzzle,category\n"), ArchiveError::Empty);
        assert_eq!(error("Red\tKite\nBlue\tJay\n"), ArchiveError::UnclearColumn);
        assert_eq!(error("category,round\nThing,main\n"), ArchiveError::UnclearColumn);
        assert!(matches!(error("12\n"), ArchiveError::Unreadable { .. }));
    }

    #[test]
    fn a_board_column_gives_puzzles() {
        let text = "answer,board,called\nHOT DOG,HOT _O_,Z\nHOT DOG,HOT D_G,\nHOT DOG,C_T,\n";
        let archive = Archive::parse(text, &Alphabet::english()).unwrap();
        let reveals = archive.puzzles.iter().map(|past| past.board().unwrap().reveal());
        assert_eq!(reveals.collect::<Vec<_>>(), [Reveal::AllCopies, Reveal::TossUp]);
        assert!(archive.warnings().concat().contains("does not fit"));
    }
}

//! Telling apart the formats that hold a position.

use wordwright_lexicon::as_typed;

use super::error::{RecordError, RecordWarning};
use super::gcg::{Record, check_size};
use crate::{Cgp, Header, NotationError, Rules, Setup};

/// A position's text, in whichever format it has. Its [header](PositionFile::header) may name the
/// rules by which its [tiles](PositionFile::setup) are read.
///
/// ```
/// use wordwright_scrabble::{PositionFile, Rules};
///
/// let file = PositionFile::parse("#lexicon NWL23\n>ann: CAT 8H CAT +10 10\n")?;
/// assert_eq!(file.header().lexicon.as_deref(), Some("NWL23"));
/// let (setup, _warnings) = file.setup(None, &Rules::english())?;
/// assert_eq!(setup.scores, [0, 10]);
/// # Ok::<(), wordwright_scrabble::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionFile {
    /// No text but comments, which stands for the empty board.
    Empty,
    /// One line of CGP.
    Cgp(Cgp),
    /// A game record.
    Record(Record),
    /// A plain grid, or the diagram that Quackle and Macondo print.
    Grid(String),
}

impl PositionFile {
    /// Tells the format, and reads as much as needs no rules. [`Record::decode`] gives a file's text.
    ///
    /// # Errors
    /// If the text is too long, or is a malformed record or CGP line.
    pub fn parse(text: &str) -> Result<PositionFile, RecordError> {
        check_size(text)?;
        let text = text.trim_start_matches('\u{feff}');
        let lines = || text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        if lines().any(|line| line.starts_with('>') || line.starts_with("#player1")) {
            return Ok(PositionFile::Record(Record::parse(text)?));
        }
        let content: Vec<&str> = lines().filter(|line| !line.starts_with('#')).collect();
        let is_cgp =
            |line: &str| line.split_whitespace().next().is_some_and(|board| board.contains('/'));
        match content[..] {
            [] => Ok(PositionFile::Empty),
            // A shell leaves curly quotes on an argument that was pasted with them.
            [line] if is_cgp(line) => {
                Ok(PositionFile::Cgp(Cgp::parse(as_typed(line).trim_matches(['"', '\'']))?))
            }
            _ if content.iter().any(|line| is_cgp(line)) => {
                Err(NotationError::CgpLines { found: content.len() }.into())
            }
            _ => Ok(PositionFile::Grid(text.to_owned())),
        }
    }

    /// What the text says about its rules and words.
    pub fn header(&self) -> Header {
        match self {
            PositionFile::Cgp(cgp) => cgp.header(),
            PositionFile::Record(record) => record.header(),
            PositionFile::Empty | PositionFile::Grid(_) => Header::default(),
        }
    }

    /// The position's parts, and a record's faults. Of a record it gives the position before `turn`,
    /// counted from 1, or else the last.
    ///
    /// # Errors
    /// If the board or the letters do not suit the rules, or there is no such turn.
    pub fn setup(
        &self,
        turn: Option<usize>,
        rules: &Rules,
    ) -> Result<(Setup, Vec<RecordWarning>), RecordError> {
        let setup = match (self, turn) {
            (PositionFile::Record(record), _) => {
                let replay = record.replay(rules)?;
                let Some(turn) = turn else { return Ok((replay.after, replay.warnings)) };
                let chosen = turn.checked_sub(1).and_then(|index| replay.turns.get(index));
                let chosen =
                    chosen.ok_or(RecordError::NoSuchTurn { turn, turns: replay.turns.len() })?;
                return Ok((chosen.before.clone(), replay.warnings));
            }
            (_, Some(_)) => return Err(RecordError::TurnWithoutRecord),
            (PositionFile::Empty, None) => Setup::new(rules),
            (PositionFile::Cgp(cgp), None) => cgp.setup(rules)?,
            (PositionFile::Grid(text), None) => {
                rules.parse_diagram(text).unwrap_or_else(|| rules.parse_grid(text))?
            }
        };
        Ok((setup, Vec::new()))
    }
}

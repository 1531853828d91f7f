//! Cutting a table into records, and a record into cells.

use super::headings::is_word_heading;
use super::lines::{content_lines, offset_in};

/// The records that are looked at to tell a list's layout.
pub(super) const SAMPLE_RECORDS: usize = 1000;
/// A quote that is still open after this many more lines is a stray one.
const MAX_QUOTED_LINES: usize = 20;

/// What stands between the cells of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Character(char),
    Spaces,
}

impl Separator {
    /// The separator that most records have.
    pub(super) fn detect(text: &str) -> Option<Self> {
        let characters = ['\t', ';', ',', '|', ':', '='].map(Self::Character);
        characters.into_iter().chain([Self::Spaces]).find(|separator| separator.suits(text))
    }

    /// A comma inside a definition separates nothing, so a character counts only if a single word
    /// comes before it, or a heading says where the words are.
    fn suits(self, text: &str) -> bool {
        let sample: Vec<&str> =
            self.records(text).take(SAMPLE_RECORDS).map(|(_, record)| record).collect();
        let in_most = |test: &dyn Fn(&str) -> bool| {
            2 * sample.iter().filter(|record| test(record)).count() > sample.len()
        };
        let Some(first) = sample.iter().find(|record| self.has_several_cells(record)) else {
            return false;
        };
        let follows_one_word = |record: &str| {
            self.cells(record).next().is_some_and(|cell| !cell.contains(char::is_whitespace))
        };
        in_most(&|record| self.cells(record).nth(1).is_some())
            && (in_most(&follows_one_word) || self.cells(first).any(is_word_heading))
    }

    /// The content lines with their numbers, joined where a quoted cell holds a line break.
    pub(super) fn records(self, text: &str) -> impl Iterator<Item = (usize, &str)> {
        let mut lines = content_lines(text);
        std::iter::from_fn(move || {
            let (number, first) = lines.next()?;
            if self.leaves_cell_open(first) {
                let mut ahead = lines.clone();
                let last = ahead.by_ref().take(MAX_QUOTED_LINES).find(|(_, l)| has_odd_quotes(l));
                if let Some((_, last)) = last.filter(|(_, last)| self.closes_cell(last)) {
                    lines = ahead;
                    let end = offset_in(text, last) + last.len();
                    return Some((number, &text[offset_in(text, first)..end]));
                }
            }
            Some((number, first))
        })
    }

    fn leaves_cell_open(self, line: &str) -> bool {
        self != Self::Spaces
            && has_odd_quotes(line)
            && self.raw_cells(line).last().is_some_and(|cell| cell.trim_start().starts_with('"'))
    }

    /// Whether a quote ends a cell of the line, rather than only starting one.
    fn closes_cell(self, line: &str) -> bool {
        let ends_cell = |rest: &str| rest.chars().next().is_none_or(|c| self == Self::Character(c));
        line.match_indices('"').any(|(place, _)| ends_cell(&line[place + 1..]))
    }

    fn raw_cells(self, record: &str) -> impl Iterator<Item = &str> {
        let mut quoted = false;
        record.split(move |c: char| {
            quoted ^= c == '"';
            !quoted && if let Self::Character(own) = self { c == own } else { c.is_whitespace() }
        })
    }

    /// A record's cells, trimmed and without their quotes.
    pub(super) fn cells(self, record: &str) -> impl Iterator<Item = &str> {
        self.raw_cells(record)
            .filter(move |cell| self != Self::Spaces || !cell.is_empty())
            .map(|cell| cell.trim().trim_matches('"').trim())
    }

    pub(super) fn filled_cells(self, record: &str) -> impl Iterator<Item = &str> {
        self.cells(record).filter(|cell| !cell.is_empty())
    }

    fn has_several_cells(self, record: &str) -> bool {
        self.filled_cells(record).nth(1).is_some()
    }
}

fn has_odd_quotes(line: &str) -> bool {
    line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
}

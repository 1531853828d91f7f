//! Lists with more than a word on each line: counts, definitions, or the columns of a spreadsheet.

use super::entries::Entries;
use super::headings::{
    HEADING_LINES, is_count_heading, is_note_heading, is_other_number_heading, is_total_heading,
    is_word_heading,
};
use super::lines::content_lines;
use super::numbers::{DecimalMark, is_number};
use super::plain::{self, bare_word};
use super::report::Remark;
use super::separator::{SAMPLE_RECORDS, Separator};
use crate::ListError;

/// Columns past these are not searched for the words or their counts.
const SEARCHED_COLUMNS: usize = 32;
/// How far a spreadsheet's total may be from the sum of its rounded cells, as a share.
const TOTAL_TOLERANCE: f64 = 1e-3;

type Row<'a> = Vec<&'a str>;

/// Where a list's words and counts are.
#[derive(Debug)]
pub(super) struct Table {
    separator: Separator,
    heading: Option<Heading>,
    /// The words' column, or `None` if every cell is a word.
    word: Option<usize>,
    count: Option<usize>,
    /// The number of columns, unless one holds free text, in which a separator means nothing.
    width: Option<usize>,
}

/// The record that names the columns. Those above it are a title.
#[derive(Clone, Copy, Debug)]
struct Heading {
    row: usize,
    /// Whether it has a name that no entry would have in its place.
    is_certain: bool,
}

impl Table {
    /// The layout, unless the list has one word on most lines.
    pub(super) fn detect(text: &str) -> Option<Self> {
        let lines: Vec<&str> =
            content_lines(text).take(SAMPLE_RECORDS).map(|(_, line)| line).collect();
        if plain::is_certain(&lines) {
            return None;
        }
        let separator = Separator::detect(text)?;
        let sample = Sample::new(text, separator);
        if sample.is_line_of_words() {
            return Some(Self { separator, heading: None, word: None, count: None, width: None });
        }
        let heading = sample.heading(separator);
        let word = sample.word_column(heading)?;
        let (count, width) = (sample.count_column(heading), sample.width(heading, word));
        Some(Self { separator, heading, word: Some(word), count, width })
    }

    pub(super) fn read(&self, text: &str, entries: &mut Entries) -> Result<(), ListError> {
        let Some(word) = self.word else {
            let (number, record) = self.records(text).next().unwrap_or_default();
            let mut cells = self.separator.filled_cells(record);
            return cells.try_for_each(|cell| entries.add(number, bare_word(cell), None));
        };
        self.own_up_to_guesses(text, entries);
        let mark = self.count.map_or(DecimalMark::Point, |column| {
            let cell = |(_, record)| self.separator.cells(record).nth(column);
            DecimalMark::of_column(self.records(text).filter_map(cell))
        });
        let (mut row, mut sum) = (Row::new(), 0.0);
        let mut records = self.records(text).peekable();
        while let Some((number, record)) = records.next() {
            row.clear();
            row.extend(self.separator.cells(record).take(SEARCHED_COLUMNS));
            if self.splits_phrase(&row) {
                entries.report.remark(Remark::SeveralWords, number, record);
                continue;
            }
            let count = self.count_cell(&row).and_then(|cell| {
                let count = mark.parse(cell).filter(|_| !self.splits_count(&row));
                if count.is_none() {
                    entries.report.remark(Remark::UnreadCount, number, record);
                }
                count
            });
            let cell = row.get(word).copied().unwrap_or_default();
            let is_sum =
                |count: f32| sum > 0.0 && (f64::from(count) - sum).abs() <= TOTAL_TOLERANCE * sum;
            if records.peek().is_none() && is_total_heading(cell) && count.is_some_and(is_sum) {
                break;
            }
            sum += f64::from(count.unwrap_or(0.0));
            entries.add(number, bare_word(cell), count)?;
        }
        Ok(())
    }

    /// The records of entries, less those whose cells are all empty.
    fn records<'a>(&self, text: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        self.separator
            .records(text)
            .skip(preamble(self.heading))
            .filter(|(_, record)| self.separator.filled_cells(record).next().is_some())
    }

    fn count_cell<'a>(&self, row: &Row<'a>) -> Option<&'a str> {
        row.get(self.count?).copied().filter(|cell| !cell.is_empty())
    }

    /// Whether spaces have cut an entry in two, as in `ice cream 7`.
    fn splits_phrase(&self, row: &Row) -> bool {
        self.separator == Separator::Spaces
            && self.width.is_some_and(|width| row.len() > width)
            && row.iter().filter(|cell| has_letters(cell)).count() > 1
    }

    /// Whether the separator also stands inside the count, as in `ant,1,200`.
    fn splits_count(&self, row: &Row) -> bool {
        let Some(width) = self.width else { return false };
        matches!(self.separator, Separator::Spaces | Separator::Character(','))
            && self.count == Some(width - 1)
            && row.get(width).is_some_and(|cell| is_number(cell))
    }

    /// Tells the list's owner of a layout that its heading does not confirm.
    fn own_up_to_guesses(&self, text: &str, entries: &mut Entries) {
        let (remark, record) = match self.heading {
            Some(Heading { is_certain: false, row }) => {
                let remark = if row == 0 { Remark::TakenAsHeading } else { Remark::TakenAsTitled };
                (remark, self.separator.records(text).nth(row))
            }
            None if self.count.is_none() => (Remark::OneWordTaken, self.records(text).next()),
            _ => return,
        };
        if let Some((number, record)) = record {
            entries.report.remark(remark, number, record);
        }
    }
}

/// The number of records before the first entry.
fn preamble(heading: Option<Heading>) -> usize {
    heading.map_or(0, |heading| heading.row + 1)
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !is_number(cell)
}

/// The first records of a table, from which its layout is told.
struct Sample<'a> {
    rows: Vec<Row<'a>>,
    /// The columns that mostly hold numbers.
    numeric: Vec<usize>,
}

impl<'a> Sample<'a> {
    fn new(text: &'a str, separator: Separator) -> Self {
        let row = |(_, record)| separator.cells(record).take(SEARCHED_COLUMNS).collect();
        let rows = separator.records(text).take(SAMPLE_RECORDS).map(row).collect();
        let mut sample = Self { rows, numeric: Vec::new() };
        sample.numeric = sample.columns(is_number).collect();
        sample
    }

    /// The columns in which most rows have a cell that passes `test`.
    fn columns(&self, test: fn(&str) -> bool) -> impl Iterator<Item = usize> {
        (0..SEARCHED_COLUMNS).filter(move |&column| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            2 * cells.filter(|cell| test(cell)).count() >= self.rows.len()
        })
    }

    /// Whether all the words are on one line, which is then no table.
    fn is_line_of_words(&self) -> bool {
        let [row] = &self.rows[..] else { return false };
        let is_heading = row.iter().all(|cell| is_word_heading(cell) || is_count_heading(cell));
        !is_heading && row.iter().filter(|cell| has_letters(cell)).count() > 1
    }

    /// "word", "term" and "entry" are entries of a dictionary too, so such a cell alone makes a
    /// heading only where no entry stands above it.
    fn heading(&self, separator: Separator) -> Option<Heading> {
        let start = &self.rows[..self.rows.len().min(HEADING_LINES)];
        let names_words = |row: &Row| {
            // "word what it means" is an entry, while "word meaning" can only be a heading.
            let is_prose = separator == Separator::Spaces && row.len() > self.numeric.len() + 2;
            !is_prose && row.iter().any(|cell| is_word_heading(cell))
        };
        let confirmed = start.iter().position(|row| names_words(row) && self.names_more(row));
        let row = confirmed.or_else(|| {
            if !self.numeric.is_empty() {
                return self.labels_above_numbers(start);
            }
            let has_several_cells = |row: &Row| row.iter().filter(|c| !c.is_empty()).count() > 1;
            let is_below_title =
                |row: &Row| has_several_cells(row) && (names_words(row) || !row[0].contains(' '));
            start.iter().position(is_below_title).filter(|&row| names_words(&start[row]))
        })?;
        Some(Heading { row, is_certain: self.names_more(&start[row]) })
    }

    /// Whether a row names a column of counts or of notes.
    fn names_more(&self, row: &Row) -> bool {
        row.iter().any(|cell| is_note_heading(cell))
            || self.numeric.iter().any(|&c| row.get(c).is_some_and(|cell| is_count_heading(cell)))
    }

    /// A heading has text where the entries have numbers, and stands above the first that has them.
    fn labels_above_numbers(&self, start: &[Row]) -> Option<usize> {
        let numbers = |row: &Row, test: fn(&str) -> bool| {
            self.numeric.iter().filter(|&&c| row.get(c).is_some_and(|cell| test(cell))).count()
        };
        let first_entry =
            start.iter().position(|row| numbers(row, is_number) == self.numeric.len())?;
        let has_labels = |row: &Row| numbers(row, |cell| !cell.is_empty() && !is_number(cell)) > 0;
        let names_words = |row: &Row| row.iter().any(|cell| is_word_heading(cell));
        let above = &start[..first_entry];
        above
            .iter()
            .rposition(|row| has_labels(row) && names_words(row))
            .or_else(|| above.iter().rposition(has_labels))
    }

    fn named(&self, heading: Option<Heading>, is_wanted: fn(&str) -> bool) -> Option<usize> {
        self.rows[heading?.row].iter().position(|cell| is_wanted(cell))
    }

    fn word_column(&self, heading: Option<Heading>) -> Option<usize> {
        let first_text = || self.columns(has_letters).find(|column| !self.numeric.contains(column));
        self.named(heading, is_word_heading).or_else(first_text)
    }

    fn count_column(&self, heading: Option<Heading>) -> Option<usize> {
        let entries = &self.rows[preamble(heading)..];
        let is_other = |column: usize| {
            let label = heading.and_then(|heading| self.rows[heading.row].get(column));
            label.is_some_and(|label| is_other_number_heading(label)) || is_rank(entries, column)
        };
        let unnamed = || self.numeric.iter().copied().find(|&column| !is_other(column));
        let named = self.named(heading, is_count_heading);
        named.filter(|column| self.numeric.contains(column)).or_else(unnamed)
    }

    fn width(&self, heading: Option<Heading>, word: usize) -> Option<usize> {
        let usual = self.columns(|cell| !cell.is_empty()).last()? + 1;
        let named = heading.filter(|h| h.is_certain).map_or(0, |h| self.rows[h.row].len());
        self.columns(has_letters).all(|column| column == word).then_some(usual.max(named))
    }
}

/// Whether a column numbers the rows: 1, 2, 3...
fn is_rank(rows: &[Row], column: usize) -> bool {
    let number = |row: &Row| row.get(column)?.trim_end_matches('.').parse::<usize>().ok();
    let Some(first @ (0 | 1)) = rows.first().and_then(number) else { return false };
    rows.len() > 2 && (first..).zip(rows).all(|(rank, row)| number(row) == Some(rank))
}

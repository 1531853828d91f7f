//! Lists that are tables: the columns of a spreadsheet, or words with counts.

use super::entries::Entries;
use super::headings::{
    is_count_heading, is_definition_heading, is_missing, is_other_heading, is_other_number_heading,
    is_total_heading, is_truth_value, is_word_heading,
};
use super::lines::{
    SAMPLE_LINES, bare_word, content_lines, is_capitals, is_comment, is_one_word, share,
    share_distinct, without_comment,
};
use super::numbers::{DecimalMark, is_number};
use super::report::Remark;
use crate::ListError;
use crate::table::{self, DELIMITERS, Row, TableError};

/// Columns past these are not searched for the words or their counts.
const SEARCHED_COLUMNS: usize = 32;
/// A heading is looked for in this many rows, since a title may stand above it.
const HEADING_ROWS: usize = 10;
/// How far a spreadsheet's total may be from the sum of its rounded cells, as a share.
const TOTAL_TOLERANCE: f64 = 1e-3;

/// What stands between cells: a delimiter, or else spaces, as in `cat 5` and `cat: 5`.
type Delimiter = Option<u8>;

/// The rows that are neither comments nor empty. `is_entry` spares one that starts as a comment does.
fn rows<'a>(
    text: &'a str,
    delimiter: Delimiter,
    is_entry: impl Fn(&Row<'_>) -> bool + 'a,
) -> Box<dyn Iterator<Item = Result<Row<'a>, TableError>> + 'a> {
    if delimiter.is_none() {
        return Box::new(content_lines(text).map(|(number, line)| {
            let cells = line.split(|c: char| c.is_whitespace() || c == ':' || c == '=');
            let cells = cells.filter(|cell| !matches!(*cell, "" | "-")).take(SEARCHED_COLUMNS);
            Ok(Row::new(number, line, cells.collect()))
        }));
    }
    let is_empty = move |row: &Row<'_>| {
        is_comment(row.text) && !is_entry(row)
            || row.cells().all(|cell| cell.trim_matches(['-', ':']).is_empty())
    };
    Box::new(table::rows(text, delimiter).filter(move |row| !row.as_ref().is_ok_and(&is_empty)))
}

fn filled<'a>(row: &'a Row<'_>) -> impl Iterator<Item = &'a str> {
    row.cells().filter(|cell| !cell.is_empty())
}

fn is_text(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !is_number(cell)
}

/// Where a list's words and counts are.
#[derive(Debug)]
pub(super) struct Columns {
    delimiter: Delimiter,
    /// The heading's line, or 0.
    heading: usize,
    /// The words' column, or `None` if the list is one row of words.
    word: Option<usize>,
    count: Option<usize>,
    definition: Option<usize>,
    /// The number of cells that most rows have.
    width: usize,
}

impl Columns {
    /// The columns, if the list is a table.
    pub(super) fn detect(text: &str) -> Result<Option<Self>, ListError> {
        for delimiter in DELIMITERS.map(Some).into_iter().chain([None]) {
            let rows =
                rows(text, delimiter, |_| false).take(SAMPLE_LINES).collect::<Result<_, _>>()?;
            let sample = Sample::new(rows);
            if sample.is_table(delimiter) {
                return sample.columns(delimiter).map(Some);
            }
        }
        Ok(None)
    }

    pub(super) fn has_heading(&self) -> bool {
        self.heading > 0
    }

    /// Whether a row that starts with `#` fills the heading's columns, with text before its word.
    fn is_entry(&self, row: &Row<'_>) -> bool {
        self.has_heading()
            && row.cells().len() == self.width
            && is_text(row.cell(0))
            && self.word.is_some_and(|word| word > 0 && is_one_word(row.cell(word)))
    }

    pub(super) fn read(&self, text: &str, entries: &mut Entries) -> Result<(), ListError> {
        let rows = || {
            rows(text, self.delimiter, |row| self.is_entry(row))
                .skip_while(|row| row.as_ref().is_ok_and(|row| row.line <= self.heading))
        };
        let mark = self.count.map_or(DecimalMark::Point, |column| {
            DecimalMark::of_column(rows().flatten().map(|row| row.cell(column).to_owned()))
        });
        let (mut rows, mut sum) = (rows().peekable(), 0.0);
        while let Some(row) = rows.next().transpose()? {
            let Some(word) = self.word else {
                return filled(&row)
                    .try_for_each(|cell| entries.add(row.line, bare_word(cell), None));
            };
            let entry = without_comment(row.one_line_cell(word)?);
            // Spaces have cut an entry in two, as in `ice cream 7`.
            if self.delimiter.is_none()
                && row.cells().len() > self.width
                && is_text(row.cell(word + 1))
            {
                entries.report.remark(Remark::SeveralWords, row.line, row.text);
                continue;
            }
            let count = self.count(&row, mark).unwrap_or_else(|remark| {
                entries.report.remark(remark, row.line, row.text);
                None
            });
            let is_sum =
                |count: f32| sum > 0.0 && (f64::from(count) - sum).abs() <= TOTAL_TOLERANCE * sum;
            if rows.peek().is_none() && is_total_heading(entry) && count.is_some_and(is_sum) {
                break;
            }
            sum += f64::from(count.unwrap_or(0.0));
            entries.add_defined(row.line, bare_word(entry), count, &self.definition(&row))?;
        }
        Ok(())
    }

    /// A definition in the last column may hold the delimiter.
    fn definition(&self, row: &Row<'_>) -> String {
        let Some((column, delimiter)) = self.definition.zip(self.delimiter) else {
            return String::new();
        };
        let cells = if column + 1 >= self.width { usize::MAX } else { 1 };
        let parts = row.cells().skip(column).take(cells).filter(|cell| !cell.is_empty());
        let parts = parts.take_while(|cell| !is_comment(cell));
        Vec::from_iter(parts).join(&format!("{} ", char::from(delimiter)))
    }

    fn count(&self, row: &Row<'_>, mark: DecimalMark) -> Result<Option<f32>, Remark> {
        let Some(column) = self.count.filter(|&column| !row.cell(column).is_empty()) else {
            return Ok(None);
        };
        // The delimiter may also stand inside the count, as in `ant,1,200`.
        let is_cut = column + 1 == self.width && is_number(row.cell(self.width));
        let count = mark.parse(without_comment(row.cell(column))).filter(|_| !is_cut);
        count.map(Some).ok_or(Remark::UnreadCount)
    }
}

/// The first rows of a table, from which its columns are told.
struct Sample<'a> {
    rows: Vec<Row<'a>>,
    /// The columns that mostly hold numbers.
    numeric: Vec<usize>,
    heading: Option<usize>,
}

impl<'a> Sample<'a> {
    fn new(rows: Vec<Row<'a>>) -> Self {
        let is_numeric = |&column: &usize| {
            let cells = || rows.iter().map(|row| without_comment(row.cell(column)));
            share(cells().filter(|cell| !cell.is_empty()), is_number) >= 0.5
                && share(cells(), is_number) >= 0.25
        };
        let numeric = (0..SEARCHED_COLUMNS).filter(is_numeric).collect();
        let sample = Self { rows, numeric, heading: None };
        Self { heading: sample.named_heading().or_else(|| sample.labels_above_numbers()), ..sample }
    }

    fn entries(&self) -> &[Row<'a>] {
        &self.rows[self.heading.map_or(0, |heading| heading + 1)..]
    }

    fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.entries().iter().map(move |row| row.cell(column))
    }

    fn named(&self, is_wanted: fn(&str) -> bool) -> Option<usize> {
        self.rows[self.heading?].cells().position(is_wanted)
    }

    /// A comma in a definition separates nothing, so a single word or number must come before
    /// it, unless a heading says where the words are. Spaces make columns only beside counts.
    fn is_table(&self, delimiter: Delimiter) -> bool {
        let is_cut = |row: &Row<'_>| row.cells().len() > 1;
        let is_headed = self.heading.is_some_and(|row| is_cut(&self.rows[row]))
            && self.named(is_word_heading).is_some();
        match delimiter {
            None => {
                !self.numeric.is_empty()
                    && share(self.entries(), |row| row.cells().len() <= 4) > 0.5
            }
            Some(delimiter) => {
                let starts_plainly =
                    |cell: &str| delimiter == b'\t' || !cell.contains(char::is_whitespace);
                is_headed
                    || share(self.entries(), |row| is_cut(row) && starts_plainly(row.cell(0)))
                        >= 0.5
            }
        }
    }

    /// "word" and "entry" are entries of a dictionary too, so the rest of the row must be labels,
    /// and either one of those is known or only a title stands above.
    fn named_heading(&self) -> Option<usize> {
        let is_label = |cell: &str| !is_number(cell) && cell.split_whitespace().count() <= 2;
        let is_title = |row: &Row<'_>| filled(row).count() == 1 || row.cell(0).contains(' ');
        self.rows.iter().take(HEADING_ROWS).enumerate().position(|(index, row)| {
            let is_first = row.cells().all(is_label) && self.rows[..index].iter().all(is_title);
            row.cells().any(is_word_heading)
                && filled(row).count() > 1
                && (self.rows.len() > 1
                    || filled(row).all(|cell| is_word_heading(cell) || is_other_heading(cell)))
                && (is_first || row.cells().any(is_other_heading) && !row.cells().any(is_number))
        })
    }

    /// A heading has text where the entries have numbers, and stands just above the first entry.
    fn labels_above_numbers(&self) -> Option<usize> {
        let has_numbers =
            |row: &Row<'_>| self.numeric.iter().any(|&column| is_number(row.cell(column)));
        let above = self.rows.iter().take(HEADING_ROWS).position(has_numbers)?.checked_sub(1)?;
        let is_label = |cell: &str| cell == "#" || is_text(cell) && !is_missing(cell);
        self.numeric.iter().any(|&column| is_label(self.rows[above].cell(column))).then_some(above)
    }

    fn columns(&self, delimiter: Delimiter) -> Result<Columns, ListError> {
        let heading = self.heading.map_or(0, |row| self.rows[row].line);
        let mut widths: Vec<usize> = self.entries().iter().map(|row| row.cells().len()).collect();
        widths.sort_unstable();
        let usual = widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or(0);
        let width = self
            .heading
            .filter(|_| delimiter.is_some())
            .map_or(usual, |row| self.rows[row].cells().len());
        if let ([row], None) = (&self.rows[..], self.heading)
            && filled(row).filter(|cell| is_one_word(cell)).count() > 1
            && delimiter.is_some()
        {
            return Ok(Columns {
                delimiter,
                heading,
                word: None,
                count: None,
                definition: None,
                width,
            });
        }
        let word = self.named(is_word_heading).map_or_else(|| self.unnamed_words(), Ok)?;
        let (count, definition) = (self.counts(word), self.definitions(word));
        Ok(Columns { delimiter, heading, word: Some(word), count, definition, width })
    }

    /// The column that is named for definitions, or else the first of prose that seldom repeats
    /// and is named for nothing else, such as examples.
    fn definitions(&self, word: usize) -> Option<usize> {
        // Hooks have spaces too, but no words.
        let is_prose = |cell: &str| {
            cell.contains(' ') && cell.split(' ').any(|part| is_one_word(part) && part.len() > 2)
        };
        let holds_prose = |&column: &usize| {
            let cells = || self.column(column).filter(|cell| !cell.is_empty() && !is_comment(cell));
            let heading = self.heading.map_or("", |row| self.rows[row].cell(column));
            column != word
                && (heading.is_empty() || heading.split([' ', '_']).any(is_definition_heading))
                && share(cells(), is_prose) > 0.3
                && share_distinct(cells()) > 0.5
        };
        self.named(is_definition_heading).or_else(|| (0..SEARCHED_COLUMNS).find(holds_prose))
    }

    /// The first column of text, if the others plainly hold no words of the list: they are prose,
    /// labels that repeat, or notes that lack the capitals of the first.
    fn unnamed_words(&self) -> Result<usize, ListError> {
        let holds_text = |&column: &usize| {
            share(self.column(column), |cell| is_text(cell) && !is_truth_value(cell)) >= 0.5
        };
        let mut texts = (0..SEARCHED_COLUMNS).filter(holds_text);
        let first = texts.next().ok_or(ListError::NoWords)?;
        let others: Vec<usize> = texts.collect();
        let cells = |column: usize| self.column(column).filter(|cell| !cell.is_empty());
        let holds_words = |column: usize, least: f64| {
            share(cells(column), is_one_word) > least && share_distinct(cells(column)) > 0.5
        };
        let is_in_capitals = |column: usize| share(cells(column), is_capitals) > 0.5;
        let is_note = |&column: &usize| {
            !holds_words(column, 0.75)
                || share(cells(column), |cell| cell.chars().nth(1).is_none()) >= 0.25
                || !is_in_capitals(column) && is_in_capitals(first)
        };
        if others.is_empty() || holds_words(first, 0.5) && others.iter().all(is_note) {
            return Ok(first);
        }
        let row =
            self.entries().iter().find(|row| is_text(row.cell(others[0]))).unwrap_or(&self.rows[0]);
        Err(ListError::several_words(row.line, row.text))
    }

    /// The column that is named for counts, or else the first of numbers after the words, or before.
    fn counts(&self, word: usize) -> Option<usize> {
        let is_other = |column: usize| {
            // After the words, `#` may as well head their counts.
            let heading = self.heading.map_or("", |row| self.rows[row].cell(column));
            is_other_number_heading(heading) && (heading != "#" || column < word)
                || self.is_rank(column, column < word)
        };
        let named = self.named(is_count_heading).filter(|column| self.numeric.contains(column));
        let unnamed = self.numeric.iter().copied().filter(|&column| !is_other(column));
        named.or_else(|| unnamed.min_by_key(|&column| column < word))
    }

    /// Whether a column numbers the rows. It rises, and unless it leads them it has few gaps.
    fn is_rank(&self, column: usize, leads: bool) -> bool {
        let numbers: Vec<f32> =
            self.column(column).filter_map(|cell| DecimalMark::Point.parse(cell)).collect();
        let [first, _, .., last] = numbers[..] else { return false };
        numbers.is_sorted()
            && share(numbers.windows(2), |pair| pair[0] < pair[1]) > 0.5
            && (leads || first <= 1.0 && last < 2.0 * numbers.len() as f32)
    }
}

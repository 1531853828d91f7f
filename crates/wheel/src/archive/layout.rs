//! Telling how an archive of lines is laid out, and cutting it into records.

use std::borrow::Cow;
use std::collections::HashSet;

use wordwright_lexicon::table::{DELIMITERS, Row, TableError, rows};

use super::error::ArchiveError;
use super::headings::{Columns, is_category};
use super::list::{ListStyle, heading};
use super::record::Record;

/// A header is looked for in this many rows, since a title may stand above it.
const HEADER_ROWS: usize = 5;
/// A table with no header is judged by this many rows.
const SAMPLE_ROWS: usize = 200;
/// Columns after these are not read.
const MAX_COLUMNS: usize = 256;
/// The show's board has rows of up to 14 cells.
const LONGEST_BOARD_ROW: usize = 16;

/// The default is one puzzle a line.
#[derive(Default)]
pub(super) struct Layout {
    delimiter: Option<u8>,
    /// The number of the header's line, or 0.
    header: usize,
    columns: Columns,
    /// The number of columns, if a row's further cells can only be parts of its answer.
    width: Option<usize>,
}

impl Layout {
    pub(super) fn detect(text: &str) -> Result<Self, ArchiveError> {
        let sample = |delimiter| {
            let top = rows(text, delimiter).take(100 * SAMPLE_ROWS).flatten();
            Vec::from_iter(top.filter(|row| !is_comment(row)).take(SAMPLE_ROWS))
        };
        let samples = DELIMITERS.map(|delimiter| (delimiter, sample(Some(delimiter))));
        let headed = |at| {
            samples.iter().find_map(|(delimiter, rows)| Self::headed(*delimiter, rows.get(at..)?))
        };
        if let Some(layout) = (0..HEADER_ROWS).find_map(headed) {
            return Ok(layout);
        }
        let is_header = |row: &&Row| {
            !row.cell(0).contains([' ', ':']) && Columns::named(&[row.cell(0)]).is_some()
        };
        if let Some(row) = sample(None).iter().take(2).find(is_header) {
            return Ok(Self { header: row.line, ..Self::default() });
        }
        let mut top = samples.iter().flat_map(|(_, rows)| rows.iter().take(HEADER_ROWS));
        if let Some(row) =
            top.find(|row| row.cells().any(|cell| cell.eq_ignore_ascii_case("category")))
        {
            return Err(ArchiveError::UnclearColumn { line: row.line });
        }
        // A table with the show's categories is surer than one that only has the columns.
        let tables = samples
            .iter()
            .filter_map(|(delimiter, rows)| Self::unheaded(*delimiter, rows).transpose());
        let best =
            tables.min_by_key(|own| !own.as_ref().is_ok_and(|own| own.columns.category.is_some()));
        best.unwrap_or_else(|| Ok(Self::default()))
    }

    /// The layout that the first of `rows` gives, if it is a header of several columns.
    fn headed(delimiter: u8, rows: &[Row]) -> Option<Self> {
        let (header, below) = rows.split_first()?;
        let headings: Vec<_> = header.cells().take(MAX_COLUMNS).collect();
        let columns = Columns::named(&headings).filter(|_| headings.len() > 1)?;
        // "Phrase" and "Title" are categories too, but then so are the cells below them.
        let categories = below.iter().filter(|row| is_category(row.cell(columns.answer))).count();
        let is_data = columns.category.is_none()
            && is_category(headings[columns.answer])
            && 2 * categories >= below.len();
        let width = (headings.len() == 2 && columns.category.is_some()).then_some(2);
        (!is_data).then_some(Self {
            delimiter: Some(delimiter),
            header: header.line,
            columns,
            width,
        })
    }

    /// The layout of a table with no header, if the rows are one.
    fn unheaded(delimiter: u8, rows: &[Row]) -> Result<Option<Self>, ArchiveError> {
        let share = |test: &dyn Fn(&Row) -> bool| {
            rows.iter().filter(|row| test(row)).count() as f64 / rows.len() as f64
        };
        let filled = |column| share(&|row| column < row.cells().len());
        let count = (0..MAX_COLUMNS).take_while(|&column| filled(column) > 0.5).count();
        if count < 2 {
            return Ok(None);
        }
        let categories =
            (0..count).map(|column| (share(&|row| is_category(row.cell(column))), column));
        let category = categories
            .filter(|own| own.0 >= 0.5)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|own| own.1);
        // Categories show that it is a table, even a short one under a title. Without them, nearly
        // every row must have the columns.
        let count =
            (0..count).take_while(|&column| category.is_some() || filled(column) >= 0.9).count();
        let has_words =
            |&column: &usize| share(&|row| row.cell(column).contains(char::is_alphabetic)) > 0.5;
        let texts: Vec<_> =
            (0..count).filter(|&column| Some(column) != category).filter(has_words).collect();
        let cells = |column: usize| rows.iter().map(move |row| row.cell(column));
        let repeats = |column| 2 * cells(column).collect::<HashSet<_>>().len() <= rows.len();
        // A line's number and its category take no room on the board.
        let style = ListStyle::of(rows.iter().map(|row| row.text));
        let fits_board = |cell: &str| {
            let bare = style.strip(Record { answer: cell, ..Record::default() }).answer;
            bare.chars().count() <= LONGEST_BOARD_ROW
        };
        let is_short = |&column: &usize| cells(column).all(fits_board);
        let are_board_rows = delimiter == b';' && texts.iter().all(is_short);
        let spaced = format!("{} ", char::from(delimiter));
        let is_prose = b",;".contains(&delimiter) && share(&|row| row.text.contains(&spaced)) > 0.5;

        let table = |answer, category, width| {
            Ok(Some(Self {
                delimiter: Some(delimiter),
                header: 0,
                columns: Columns::new(answer, category),
                width,
            }))
        };
        match (&texts[..], category) {
            _ if count < 2 => Ok(None),
            ([], _) => Ok(None),
            (&[answer], _) => table(
                answer,
                category,
                (count == 2 && (category.is_some() || answer == 1)).then_some(2),
            ),
            (_, Some(0)) if are_board_rows && !texts.iter().any(|&column| repeats(column)) => {
                table(1, category, Some(2))
            }
            (&[first, ..], Some(_)) => {
                let length = |&column: &usize| cells(column).map(str::len).sum::<usize>();
                table(texts.iter().copied().max_by_key(length).unwrap_or(first), category, None)
            }
            _ if is_prose => Ok(None),
            // Categories of the user's own show by repeating.
            (&[a, b], None) if repeats(a) && !repeats(b) => table(b, Some(a), None),
            (&[a, b], None) if repeats(b) && !repeats(a) => table(a, Some(b), None),
            _ if are_board_rows => Ok(None),
            _ => Err(ArchiveError::UnclearColumn { line: rows[0].line }),
        }
    }

    /// Calls `found` with each record that has any text. Unless `is_lenient`, quotation marks that
    /// may have joined several records are refused.
    pub(super) fn read(
        &self,
        text: &str,
        is_lenient: bool,
        mut found: impl FnMut(Record) -> Result<(), ArchiveError>,
    ) -> Result<(), ArchiveError> {
        let text = &self.delimiter.map_or(text.into(), |delimiter| tighten_quotes(text, delimiter));
        let is_skipped = |row: &Row| row.line <= self.header || is_comment(row);
        let body = || rows(text, self.delimiter).filter(|row| !row.as_ref().is_ok_and(is_skipped));
        let sample: Vec<_> = body().flatten().take(SAMPLE_ROWS).collect();
        let style = ListStyle::of(sample.iter().map(|row| row.cell(self.columns.answer)));
        // A list that ends with a category gives each one below its puzzle.
        let is_trailing = |row: &Row| heading(row.cell(0)).is_some() && !row.cell(0).ends_with(':');
        if self.delimiter.is_none()
            && !is_lenient
            && sample.get(1).is_some_and(is_trailing)
            && let Some(last) = body().flatten().last().filter(is_trailing)
        {
            return Err(ArchiveError::UnclearColumn { line: last.line });
        }
        let mut section = String::new();
        for row in body() {
            let row = row?;
            let cells = self.cells(&row);
            let record =
                self.columns.record(row.line, |column| cells.get(column).map_or("", |cell| cell));
            // In a table, a cell of several lines is a board's rows, unless it holds other cells.
            let is_one_cell =
                self.delimiter.is_some_and(|own| !record.answer.contains(char::from(own)));
            if record.answer.contains(['\n', '\r']) && !is_one_cell && !is_lenient {
                return Err(TableError::StrayQuote { line: row.line }.into());
            }
            if let (Some(category), None) = (heading(record.answer), self.columns.category) {
                category.clone_into(&mut section);
                continue;
            }
            let record = style.strip(Record { text: row.text, ..record });
            found(Record {
                category: if record.category.is_empty() { &section } else { record.category },
                ..record
            })?;
        }
        Ok(())
    }

    /// A row's cells, with an answer put together again if it holds the delimiter unquoted.
    fn cells<'a>(&self, row: &'a Row) -> Vec<Cow<'a, str>> {
        let mut cells: Vec<_> = row.cells().take(MAX_COLUMNS).map(Cow::from).collect();
        let rest = cells.iter().skip(self.columns.answer);
        let words = self.columns.answer
            + rest.take_while(|cell| cell.contains(char::is_alphabetic)).count();
        let glue = match self.delimiter {
            Some(b',') => ", ",
            Some(b';') if row.text.contains("; ") => "; ",
            Some(b';') => ";",
            _ => return cells,
        };
        if let Some(surplus @ 1..) = self.width.map(|width| words.saturating_sub(width)) {
            let parts = self.columns.answer..=self.columns.answer + surplus;
            let answer = cells[parts.clone()].join(glue);
            cells.splice(parts, [answer.into()]);
        }
        cells
    }
}

/// Besides comments, Markdown's headings, fences and rules, and Excel's line that names a delimiter.
fn is_comment(row: &Row) -> bool {
    let is_heading = row.text.starts_with('#') && row.text.trim_start_matches('#').starts_with(' ');
    is_heading
        || ["```", "sep="].iter().any(|opening| row.text.starts_with(opening))
        || row.cells().all(|cell| cell.chars().all(|c| "-=:|".contains(c)))
}

/// People type a space before a quoted cell, where CSV allows none.
fn tighten_quotes(text: &str, delimiter: u8) -> Cow<'_, str> {
    let delimiter = char::from(delimiter);
    let loose = format!("{delimiter} \"");
    let mut pieces = text.split(&loose);
    let mut tight = Cow::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        // A doubled mark is one inside a quoted cell.
        let gap = if piece.starts_with('"') { " " } else { "" };
        *tight.to_mut() += &format!("{delimiter}{gap}\"{piece}");
    }
    tight
}

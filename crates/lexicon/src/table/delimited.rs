//! Tables whose cells are set apart by a character.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::error::TableError;
use super::lines::{Lines, offset_in};

/// The delimiters that people use, with those that are least often part of a text first.
pub const DELIMITERS: [u8; 4] = *b"\t;,|";
/// A quotation mark that is still open after this many lines is a stray one.
const MAX_QUOTED_LINES: usize = 20;
/// A row takes eight bytes for each cell, so this bounds its memory.
pub(crate) const MAX_LINE_BYTES: usize = 8 << 20;

/// A row of a table.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// The row as the file has it.
    pub text: &'a str,
    cells: StringRecord,
}

impl<'a> Row<'a> {
    pub(crate) fn new(line: usize, text: &'a str, cells: StringRecord) -> Self {
        Self { line, text, cells }
    }

    /// The cells, trimmed and without the quotation marks of CSV.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.cell(column))
    }

    /// The cell in a column, counted from 0. It is empty if the row is shorter.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", str::trim)
    }

    /// A cell that must not run over lines, such as a word or a puzzle's answer.
    ///
    /// # Errors
    /// If it does, since two stray quotation marks have then joined several rows.
    pub fn one_line_cell(&self, column: usize) -> Result<&str, TableError> {
        let cell = self.cell(column);
        if has_line_break(cell) {
            Err(TableError::StrayQuote { line: self.line })
        } else {
            Ok(cell)
        }
    }
}

/// The rows that are not blank. With no delimiter, each has one cell.
///
/// A cell in quotation marks may run over lines. A mark that is not properly closed within 20
/// lines, or only by joining lines that are whole rows, is read as an ordinary character, and so
/// swallows no rows. Comments are the caller's to skip.
pub fn rows(
    text: &str,
    delimiter: Option<u8>,
) -> impl Iterator<Item = Result<Row<'_>, TableError>> {
    // No text holds a zero.
    let mut parsers = [true, false].map(|quoting| Parser::new(delimiter.unwrap_or(0), quoting));
    let mut lines = Lines::new(text);
    std::iter::from_fn(move || {
        let (line, first) = lines.next()?;
        if first.len() > MAX_LINE_BYTES {
            return Some(Err(TableError::LineTooLong { line, limit: MAX_LINE_BYTES }));
        }
        let [quoted, literal] = &mut parsers;
        if memchr::memchr_iter(b'"', first.as_bytes()).count().is_multiple_of(2) {
            return Some(Ok(Row::new(line, first, quoted.parse(first).0)));
        }
        let mut ahead = lines.clone();
        ahead.nth(MAX_QUOTED_LINES);
        let start = offset_in(text, first);
        let end = text.floor_char_boundary(ahead.start.min(start + MAX_LINE_BYTES));
        let (cells, whole) = quoted.parse(&text[start..end]);
        let is_closed = |cell: &str| whole.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        // A delimiter with a space after it is punctuation.
        let is_whole_row = |(_, text): (usize, &str)| {
            let pieces = text.as_bytes().split(|&byte| Some(byte) == delimiter);
            1 + pieces.skip(1).filter(|piece| !piece.starts_with(b" ")).count() == cells.len()
        };
        let joins_rows =
            cells.len() > 1 && has_line_break(whole) && Lines::new(whole).all(is_whole_row);
        if joins_rows || !cells.iter().filter(|cell| has_line_break(cell)).all(is_closed) {
            return Some(Ok(Row::new(line, first, literal.parse(first).0)));
        }
        while lines.start < start + whole.len() && lines.next().is_some() {}
        Some(Ok(Row::new(line, whole, cells)))
    })
}

fn has_line_break(cell: &str) -> bool {
    cell.contains(['\n', '\r'])
}

/// A CSV reader that is pointed at one row after another, since it is slow to set up.
struct Parser<'a> {
    reader: Reader<Cursor<&'a str>>,
}

impl<'a> Parser<'a> {
    fn new(delimiter: u8, quoting: bool) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(delimiter).quoting(quoting);
        Self { reader: builder.from_reader(Cursor::new("")) }
    }

    /// The cells of the first row of `text`, and that row.
    fn parse(&mut self, text: &'a str) -> (StringRecord, &'a str) {
        let mut cells = StringRecord::with_capacity(text.len().min(1 << 10), 8);
        *self.reader.get_mut() = Cursor::new(text);
        self.reader
            .seek_raw(SeekFrom::Start(0), Position::new())
            .and_then(|()| self.reader.read_record(&mut cells))
            .expect("text in memory, cut at ASCII characters, can be read");
        let length = self.reader.position().byte() as usize;
        (cells, text[..length].trim_end_matches(['\n', '\r']))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(text: &str) -> Vec<(usize, String)> {
        let joined = |row: Row<'_>| (row.line, row.cells().collect::<Vec<&str>>().join("|"));
        rows(text, Some(b',')).map(|row| joined(row.unwrap())).collect()
    }

    #[test]
    fn a_quoted_cell_may_run_over_lines() {
        let rows = cut("a,\"b\r\n\r\n\"\"c\"\"\"\r\n\r\nd, e");
        assert_eq!(rows, [(1, "a|b\r\n\r\n\"c\"".into()), (5, "d|e".into())]);
    }

    #[test]
    fn a_stray_quotation_mark_swallows_no_row() {
        let rows = cut("\"a,1\nb,\"2\n12\" pizza,3\n");
        assert_eq!(rows, [(1, "\"a|1".into()), (2, "b|\"2".into()), (3, "12\" pizza|3".into())]);
    }
}

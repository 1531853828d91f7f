//! Telling how an archive is laid out, and cutting it into records.

use super::ArchiveError;
use crate::category::Category;

const DELIMITERS: [u8; 3] = *b"\t;,";
/// A header is looked for in this many lines, since a title may stand above it.
const HEADER_LINES: usize = 5;
/// A table with no header is judged by this many lines.
const SAMPLE_LINES: usize = 200;
/// Columns after these are not read.
const MAX_COLUMNS: usize = 256;
/// The headings of the answers' column, the most telling first.
const ANSWER_HEADINGS: [&str; 7] =
    ["answer", "solution", "puzzle", "phrase", "text", "title", "name"];

/// The fields of one puzzle. One that the file lacks is empty.
pub(super) struct Record<'a> {
    /// Counted from 1.
    pub(super) line: usize,
    text: &'a str,
    pub(super) answer: &'a str,
    pub(super) category: &'a str,
    pub(super) round: &'a str,
    pub(super) board: &'a str,
    pub(super) called: &'a str,
}

impl Record<'_> {
    /// Whether this is a spreadsheet's row of sums: a label and numbers, with no category.
    pub(super) fn is_total(&self) -> bool {
        let is_label =
            ["total", "totals", "sum"].iter().any(|l| self.answer.eq_ignore_ascii_case(l));
        is_label && self.category.is_empty() && self.text.contains(|c: char| c.is_ascii_digit())
    }

    /// What to show of the record in a message.
    pub(super) fn example(&self) -> &str {
        if self.answer.is_empty() { self.text } else { self.answer }
    }
}

/// Where the fields of a record are. The default is one puzzle a line.
#[derive(Default)]
pub(super) struct Layout {
    delimiter: Option<u8>,
    /// The number of the header's line, or 0.
    header: usize,
    answer: usize,
    category: Option<usize>,
    round: Option<usize>,
    board: Option<usize>,
    called: Option<usize>,
}

impl Layout {
    pub(super) fn detect(text: &str) -> Result<Self, ArchiveError> {
        let sample: Vec<_> = lines(text).take(SAMPLE_LINES).collect();
        let top = || sample.iter().take(HEADER_LINES);
        let headed = |&(number, line): &(usize, &str)| {
            DELIMITERS
                .into_iter()
                .find_map(|delimiter| Self::headed(number, line, delimiter, &sample))
        };
        if let Some(layout) = top().find_map(headed) {
            return Ok(layout);
        }
        if let Some(&(header, _)) = top().find(|(_, line)| is_answer_heading(line)) {
            return Ok(Self { header, ..Self::default() });
        }
        if top().any(|(_, line)| heads_categories(line)) {
            return Err(ArchiveError::UnclearColumn);
        }
        let unheaded = DELIMITERS.into_iter().find_map(|d| Self::unheaded(&sample, d).transpose());
        unheaded.unwrap_or_else(|| Ok(Self::default()))
    }

    /// The layout that a line gives, if it is a header of several columns.
    fn headed(header: usize, line: &str, delimiter: u8, sample: &[(usize, &str)]) -> Option<Self> {
        let headings: Vec<_> =
            split(line, Some(delimiter)).iter().map(|field| field.to_ascii_lowercase()).collect();
        let column = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| headings.iter().position(|heading| is_named(heading, name)))
        };
        let layout = Self {
            delimiter: Some(delimiter),
            header,
            answer: column(&ANSWER_HEADINGS).filter(|_| headings.len() > 1)?,
            category: column(&["category"]),
            round: column(&["round", "set"]),
            board: column(&["board"]),
            called: column(&["called"]),
        };
        // "Phrase" and "Title" are categories too, but then so are the fields below them.
        let below = sample.iter().filter(|&&(number, _)| number > header);
        let is_category = |(_, line): &&(usize, &str)| {
            let fields = split(line, Some(delimiter));
            fields.get(layout.answer).is_some_and(|field| Category::new(field).is_known())
        };
        let is_data = layout.category.is_none()
            && Category::new(&headings[layout.answer]).is_known()
            && 2 * below.clone().filter(is_category).count() >= below.count();
        (!is_data).then_some(layout)
    }

    /// The layout of a table with no header, if the lines are one.
    fn unheaded(sample: &[(usize, &str)], delimiter: u8) -> Result<Option<Self>, ArchiveError> {
        let rows: Vec<_> = sample.iter().map(|(_, line)| split(line, Some(delimiter))).collect();
        let share = |column: usize, test: fn(&str) -> bool| {
            let holds = |row: &&Vec<String>| row.get(column).is_some_and(|field| test(field));
            rows.iter().filter(holds).count() as f64 / rows.len() as f64
        };
        let filled = |column| share(column, |_| true);
        let columns = (0..).take_while(|&column| filled(column) > 0.5).count();
        let categories = |column| share(column, |field| Category::new(field).is_known());
        let category = (0..columns)
            .filter(|&column| categories(column) >= 0.5)
            .max_by(|&a, &b| categories(a).total_cmp(&categories(b)));
        // Categories show that it is a table, even a short one under a title. Without them, nearly
        // every line must have the columns.
        let is_column = |&column: &usize| category.is_some() || filled(column) >= 0.9;
        let columns = (0..columns).take_while(is_column).count();
        if columns < 2 {
            return Ok(None);
        }
        let has_words = |column| share(column, |field| field.contains(char::is_alphabetic)) > 0.5;
        let texts: Vec<_> = (0..columns).filter(|&c| Some(c) != category && has_words(c)).collect();
        let length = |&column: &usize| -> usize {
            rows.iter().filter_map(|row| row.get(column)).map(String::len).sum()
        };
        let answer = match (texts.len(), category) {
            (1, _) | (2.., Some(_)) => texts.iter().copied().max_by_key(length),
            (2.., None) if delimiter == b'\t' => return Err(ArchiveError::UnclearColumn),
            // Then the commas are the puzzles' own.
            _ => None,
        };
        let delimiter = Some(delimiter);
        Ok(answer.map(|answer| Self { delimiter, answer, category, ..Self::default() }))
    }

    /// Calls `found` with each record that has any text.
    pub(super) fn read(&self, text: &str, mut found: impl FnMut(Record)) {
        for (line, text) in lines(text).filter(|&(number, _)| number > self.header) {
            let fields = split(text, self.delimiter);
            let field = |column: Option<usize>| column.and_then(|at| fields.get(at));
            let field = |column| field(column).map_or("", String::as_str);
            if fields.iter().any(|field| !field.is_empty()) {
                found(Record {
                    line,
                    text,
                    answer: field(Some(self.answer)),
                    category: field(self.category),
                    round: field(self.round),
                    board: field(self.board),
                    called: field(self.called),
                });
            }
        }
    }
}

fn heads_categories(line: &str) -> bool {
    let headings = |delimiter| split(line, Some(delimiter));
    DELIMITERS.into_iter().flat_map(headings).any(|field| field.eq_ignore_ascii_case("category"))
}

fn is_answer_heading(line: &str) -> bool {
    let heading = split(line, None).concat().to_ascii_lowercase();
    ANSWER_HEADINGS.iter().any(|name| heading.strip_suffix('s').unwrap_or(&heading) == *name)
}

/// Whether a heading is `name`, perhaps with a word such as "puzzle" or "letters" beside it.
fn is_named(heading: &str, name: &str) -> bool {
    const FILLERS: [&str; 6] = ["puzzle", "text", "letters", "bonus", "full", "the"];
    let words = || heading.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words().any(|word| word == name) && words().all(|word| word == name || FILLERS.contains(&word))
}

/// The lines that are neither empty nor comments, each with its number. A record ends outside
/// quotation marks, unless those are never closed nearby.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    /// A quoted field may hold this many line breaks.
    const MOST_BREAKS: usize = 8;
    let (mut rest, mut number) = (text, 1);
    let records = std::iter::from_fn(move || {
        let first = rest.split_inclusive('\n').next()?;
        let (mut length, mut quotes) = (0, 0);
        let closed = rest.split_inclusive('\n').take(MOST_BREAKS + 1).position(|line| {
            length += line.len();
            quotes += line.matches('"').count();
            quotes % 2 == 0
        });
        let spans = closed.filter(|_| opens_field(first));
        let (breaks, length) = spans.map_or((0, first.len()), |breaks| (breaks, length));
        let record = (number, rest[..length].trim_end_matches('\n'));
        (rest, number) = (&rest[length..], number + breaks + 1);
        Some(record)
    });
    records.filter(|(_, line)| !line.trim().is_empty() && !is_comment(line))
}

/// Besides comments, the fence of a Markdown block and the line by which Excel names a delimiter.
fn is_comment(line: &str) -> bool {
    ["# ", "```", "sep="].iter().any(|opening| line.starts_with(opening))
}

/// Whether a line's last quotation mark stands at the start of a field, as that of `12" PIZZA` does not.
fn opens_field(line: &str) -> bool {
    let before = line.rfind('"').map(|at| line[..at].bytes().last());
    before.is_some_and(|before| before.is_none_or(|byte| DELIMITERS.contains(&byte)))
}

/// The trimmed fields of a record, without the quotation marks of CSV.
///
/// A CSV library's reader would let one stray mark swallow the rest of the file, and it takes too
/// long to set up for each record.
fn split(record: &str, delimiter: Option<u8>) -> Vec<String> {
    let delimiter = delimiter.map(char::from);
    let mut fields = Vec::new();
    let mut rest = Some(record);
    while let Some(text) = rest {
        let cut = |end: usize| match delimiter.and_then(|d| text[end..].split_once(d)) {
            Some((tail, next)) => (tail, Some(next)),
            None => (&text[end..], None),
        };
        let (field, next) = match quoted_field(text).map(|(field, end)| (field, cut(end))) {
            Some((field, (tail, next))) if tail.trim().is_empty() => {
                (field.replace("\"\"", "\""), next)
            }
            _ => (cut(0).0.to_owned(), cut(0).1),
        };
        fields.push(field.trim().to_owned());
        rest = next.filter(|_| fields.len() < MAX_COLUMNS);
    }
    fields
}

/// What stands between the quotation marks that begin `text`, and where they end.
fn quoted_field(text: &str) -> Option<(&str, usize)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut length = inside.find('"')?;
    while let Some(after_pair) = inside[length..].strip_prefix("\"\"") {
        length += 2 + after_pair.find('"')?;
    }
    Some((&inside[..length], text.len() - inside.len() + length + 1))
}

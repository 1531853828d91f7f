//! Archives in JSON or JSON Lines.

use wordwright_lexicon::table::{Json, JsonShape};

use super::error::ArchiveError;
use super::headings::{Columns, is_category};
use super::record::Record;

const SHAPE: JsonShape = JsonShape {
    names_entries: |key| Columns::named(&[key]).is_some(),
    names_group: is_category,
    names_note: |_| false,
    is_entry: |text| text.contains(char::is_alphabetic),
};

/// Calls `found` with each record.
pub(super) fn read(
    json: Json,
    mut found: impl FnMut(Record) -> Result<(), ArchiveError>,
) -> Result<(), ArchiveError> {
    json.read(SHAPE, |row| {
        let (keys, cells): (Vec<_>, Vec<_>) =
            row.cells.iter().map(|(key, cell)| (&**key, cell.trim())).unzip();
        let columns = Columns::named(&keys).or_else(|| unnamed(&keys, &cells));
        let columns = columns.ok_or(ArchiveError::UnclearColumn { line: row.line })?;
        let record = columns.record(row.line, |column| cells.get(column).copied().unwrap_or(""));
        found(Record {
            category: if record.category.is_empty() { row.group } else { record.category },
            ..record
        })
    })
}

/// With no key for its puzzle, a row must be one puzzle and perhaps a category, beside
/// numbers and codes.
fn unnamed(keys: &[&str], cells: &[&str]) -> Option<Columns> {
    let is_code = |cell: &str| !cell.contains(' ') && cell.contains(|c: char| c.is_ascii_digit());
    let named = keys.iter().position(|key| key.eq_ignore_ascii_case("category"));
    let is_text =
        |&at: &usize| Some(at) != named && (SHAPE.is_entry)(cells[at]) && !is_code(cells[at]);
    match (0..cells.len()).filter(is_text).collect::<Vec<_>>()[..] {
        [] if cells.len() == 1 && named.is_none() => Some(Columns::default()),
        [] => Some(Columns::new(cells.len(), named)),
        [answer] => Some(Columns::new(answer, named)),
        [a, b] => {
            let known =
                [(a, b), (b, a)].into_iter().filter(|&(category, _)| is_category(cells[category]));
            let (category, answer) = known.min_by_key(|&(category, _)| cells[category].len())?;
            Some(Columns::new(answer, Some(category)))
        }
        _ => None,
    }
}

//! What people call the columns of a word list, in English and Turkish.

/// A heading is looked for in this many lines, since a title may stand above it.
pub(super) const HEADING_LINES: usize = 10;

// These are written as `plain` leaves them, so with i for ı.
const WORD: &[&str] =
    &["word", "words", "term", "lemma", "headword", "entry", "kelime", "sözcük", "madde"];
const COUNT_PARTS: &[&str] =
    &["count", "freq", "occurrence", "weight", "frekans", "siklik", "sayi", "adet"];
const NOTE: &[&str] =
    &["definition", "meaning", "description", "note", "notes", "pos", "anlam", "tanim"];
/// Columns of numbers that say nothing of how common a word is.
const OTHER_NUMBER: &[&str] = &["id", "length", "points", "rank", "score", "puan", "uzunluk"];
const TOTAL: &[&str] = &["total", "sum", "toplam"];

/// Headings are not game text, so the alphabet has no say in their case. The dots of Turkish
/// capitals are settled by ignoring them.
fn plain(cell: &str) -> String {
    cell.trim().replace(['İ', 'ı'], "i").to_lowercase()
}

pub(super) fn is_word_heading(cell: &str) -> bool {
    WORD.contains(&plain(cell).as_str())
}

pub(super) fn is_count_heading(cell: &str) -> bool {
    let cell = plain(cell);
    COUNT_PARTS.iter().any(|part| cell.contains(part))
}

pub(super) fn is_note_heading(cell: &str) -> bool {
    NOTE.contains(&plain(cell).as_str())
}

pub(super) fn is_other_number_heading(cell: &str) -> bool {
    OTHER_NUMBER.contains(&plain(cell).as_str())
}

pub(super) fn is_total_heading(cell: &str) -> bool {
    TOTAL.contains(&plain(cell).as_str())
}

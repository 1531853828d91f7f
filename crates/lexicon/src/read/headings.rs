//! What people and spreadsheets call the parts of a word list.

// These are written as `plain` leaves them, so with i for ı.
const WORD: &[&str] = &[
    "word",
    "words",
    "wordlist",
    "word_list",
    "term",
    "lemma",
    "headword",
    "entry",
    "kelime",
    "sözcük",
    "madde",
    "mot",
    "wort",
    "palabra",
    "parola",
    "woord",
    "słowo",
    "palavra",
    "ord",
    "paraula",
];
const COUNT_PARTS: &[&str] = &[
    "count",
    "freq",
    "fréq",
    "frec",
    "frek",
    "occurrence",
    "weight",
    "siklik",
    "sayi",
    "adet",
    "häufigkeit",
    "anzahl",
];
const NOTE: &[&str] =
    &["definition", "meaning", "description", "note", "notes", "pos", "anlam", "tanim"];
const DEFINITION: &[&str] = &[
    "definition",
    "meaning",
    "description",
    "gloss",
    "def",
    "explanation",
    "anlam",
    "tanim",
    "définition",
    "bedeutung",
    "definición",
    "significado",
    "definizione",
    "significato",
    "betekenis",
    "znaczenie",
];
const GLOSS: &[&str] = &["definition", "meaning", "synonym", "antonym", "anlam", "tanim"];
/// Columns of numbers that say nothing of how common a word is.
const OTHER_NUMBER: &[&str] =
    &["#", "id", "no", "index", "length", "points", "score", "level", "year", "puan", "uzunluk"];
const TOTAL: &[&str] = &["total", "sum", "toplam"];
const MISSING: &[&str] = &["n/a", "na", "nan", "null", "none"];
/// A spreadsheet takes these words for truth values, and saves them in capitals.
const TRUTH_VALUES: &[&str] = &[
    "TRUE",
    "FALSE",
    "DOĞRU",
    "YANLIŞ",
    "VRAI",
    "FAUX",
    "WAHR",
    "FALSCH",
    "VERDADERO",
    "FALSO",
    "VERO",
    "WAAR",
    "ONWAAR",
    "PRAWDA",
    "FAŁSZ",
    "VERDADEIRO",
    "SANT",
    "FALSKT",
    "SANN",
    "USANN",
];

/// Headings are not game text, so the alphabet has no say in their case. The dots of Turkish
/// capitals are settled by ignoring them.
fn plain(cell: &str) -> String {
    cell.trim().trim_end_matches('.').replace(['İ', 'ı'], "i").to_lowercase()
}

pub(super) fn is_word_heading(cell: &str) -> bool {
    WORD.contains(&plain(cell).as_str())
}

pub(super) fn is_count_heading(cell: &str) -> bool {
    let name = plain(cell);
    COUNT_PARTS.iter().any(|part| name.contains(part)) && !is_other_number_heading(cell)
}

pub(super) fn is_other_number_heading(cell: &str) -> bool {
    let name = plain(cell);
    OTHER_NUMBER.contains(&name.as_str()) || name.contains("rank")
}

/// Whether a cell names a column that stands beside the words.
pub(super) fn is_other_heading(cell: &str) -> bool {
    let is_short = cell.split_whitespace().count() <= 2;
    is_short
        && (NOTE.contains(&plain(cell).as_str())
            || is_count_heading(cell)
            || is_other_number_heading(cell))
}

/// Whether a key tells about a word, so that what it holds is not of the list.
pub(super) fn is_gloss_heading(cell: &str) -> bool {
    GLOSS.contains(&plain(cell).trim_end_matches('s'))
}

pub(super) fn is_definition_heading(cell: &str) -> bool {
    let cell = plain(cell);
    DEFINITION.contains(&cell.as_str()) || DEFINITION.contains(&cell.trim_end_matches('s'))
}

pub(super) fn is_total_heading(cell: &str) -> bool {
    TOTAL.contains(&plain(cell).as_str())
}

/// Whether a cell says that its number is not known.
pub(super) fn is_missing(cell: &str) -> bool {
    MISSING.contains(&plain(cell).as_str())
}

pub(super) fn is_truth_value(cell: &str) -> bool {
    TRUTH_VALUES.contains(&cell)
}

//! What the headings of a table, or the keys of JSON, say that their columns hold.

use super::record::Record;
use crate::category::Category;

/// The headings of the answers' column, the most telling first.
const ANSWER_HEADINGS: [&str; 7] =
    ["answer", "solution", "puzzle", "phrase", "text", "title", "name"];

/// Where the fields of a record are. The default is a puzzle and nothing else.
#[derive(Clone, Copy, Default)]
pub(super) struct Columns {
    pub(super) answer: usize,
    pub(super) category: Option<usize>,
    round: Option<usize>,
    board: Option<usize>,
    called: Option<usize>,
}

impl Columns {
    pub(super) fn new(answer: usize, category: Option<usize>) -> Self {
        Self { answer, category, ..Self::default() }
    }

    /// The columns that headings name, if one of them is the answers'.
    pub(super) fn named(headings: &[&str]) -> Option<Self> {
        let headings: Vec<_> = headings.iter().map(|heading| words(heading)).collect();
        let column = |names: &[&str]| {
            names.iter().find_map(|name| headings.iter().position(|words| is_named(words, name)))
        };
        Some(Self {
            answer: column(&ANSWER_HEADINGS)?,
            category: column(&["category", "categories", "cat", "clue", "hint"]),
            round: column(&["round", "set"]),
            board: column(&["board"]),
            called: column(&["called"]),
        })
    }

    pub(super) fn record<'a>(&self, line: usize, cell: impl Fn(usize) -> &'a str) -> Record<'a> {
        let field = |column: Option<usize>| column.map_or("", &cell);
        Record {
            line,
            answer: cell(self.answer),
            category: field(self.category),
            round: field(self.round),
            board: field(self.board),
            called: field(self.called),
            ..Record::default()
        }
    }
}

/// Whether a cell is one of the show's categories, and not a whole row that holds one.
pub(super) fn is_category(cell: &str) -> bool {
    !cell.contains([',', ';', ':', '|', '\t']) && Category::new(cell).is_known()
}

/// A heading's words in small letters. A capital after a small letter begins one too.
fn words(heading: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for character in heading.chars().take(64) {
        if character.is_ascii_uppercase() && last.is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphanumeric() { character.to_ascii_lowercase() } else { ' ' });
        last = character;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Whether a heading is `name` or its plural, perhaps with a word such as "puzzle" beside it.
fn is_named(words: &[String], name: &str) -> bool {
    const FILLERS: [&str; 6] = ["puzzle", "text", "letters", "bonus", "full", "the"];
    let is_name = |word: &String| word == name || word.strip_suffix('s') == Some(name);
    words.iter().any(is_name)
        && words.iter().all(|word| is_name(word) || FILLERS.contains(&&**word))
}

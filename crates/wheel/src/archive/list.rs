//! What a typed list puts around its puzzles: bullets, numbers and categories.

use super::headings::is_category;
use super::record::Record;

const DASHES: [&str; 3] = [" - ", " – ", " — "];

/// Cuts a line into its category and its puzzle.
type Label = fn(&str) -> Option<(&str, &str)>;

const LABELS: [Label; 5] = [
    |line| line.split_once(':'),
    |line| DASHES.iter().find_map(|dash| line.split_once(dash)),
    |line| line.rsplit_once(':').map(|(puzzle, category)| (category, puzzle)),
    |line| {
        let (puzzle, category) = DASHES.iter().find_map(|dash| line.rsplit_once(dash))?;
        Some((category, puzzle))
    },
    |line| line.strip_suffix(')')?.rsplit_once('(').map(|(puzzle, category)| (category, puzzle)),
];

/// The style that most lines of a list have. One line alone cannot tell: 3:10 TO YUMA is a puzzle.
#[derive(Clone, Copy, Default)]
pub(super) struct ListStyle {
    is_numbered: bool,
    label: Option<Label>,
}

impl ListStyle {
    pub(super) fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let lines: Vec<_> =
            lines.filter(|line| heading(line).is_none()).map(without_bullet).collect();
        let numbers: Vec<_> = lines.iter().filter_map(|line| numbered(line)).collect();
        let steps = numbers.array_windows().filter(|[a, b]| a.number + 1 == b.number).count();
        let is_numbered = 2 * numbers.len() > lines.len()
            && (2 * steps >= numbers.len() || numbers.iter().all(|own| own.is_plain));
        let style = Self { is_numbered, label: None };
        let known = |label: Label| {
            let labels = lines.iter().filter_map(|line| label(style.unnumbered(line)?));
            labels.filter(|(category, _)| is_category(category)).count()
        };
        // Reversed, since of equals `max_by_key` keeps the last.
        let best = LABELS.into_iter().rev().max_by_key(|&label| known(label));
        let best = best.filter(|&label| 2 * known(label) >= lines.len().max(1));
        // Titles have colons too, so categories of the user's own must stand on every line, and
        // mostly repeat or have a known one among them.
        let labels: Option<Vec<&str>> =
            lines.iter().map(|line| Some(style.unnumbered(line)?.split_once(": ")?.0)).collect();
        let is_labelled = labels.filter(|labels| labels.len() > 2).is_some_and(|labels| {
            let repeats = |label: &&&str| labels.iter().filter(|own| own == label).count() > 1;
            known(LABELS[0]) > 0 || 2 * labels.iter().filter(repeats).count() > labels.len()
        });
        Self { label: best.or(is_labelled.then_some(LABELS[0])), ..style }
    }

    /// The record with only its puzzle in `answer`.
    pub(super) fn strip<'a>(&self, record: Record<'a>) -> Record<'a> {
        let Some(answer) = self.unnumbered(without_bullet(record.answer)) else {
            return Record { is_unnumbered: true, ..record };
        };
        match self.label.filter(|_| record.category.is_empty()).and_then(|label| label(answer)) {
            Some((category, answer)) => {
                Record { answer: answer.trim(), category: category.trim(), ..record }
            }
            None => Record { answer, ..record },
        }
    }

    fn unnumbered<'a>(&self, line: &'a str) -> Option<&'a str> {
        if self.is_numbered { numbered(line).map(|own| own.rest) } else { Some(line) }
    }
}

/// The category that a line such as `Things:` or `Category: Things` gives to those below it.
pub(super) fn heading(line: &str) -> Option<&str> {
    line.strip_suffix(':').or_else(|| after_key(line, &["category"]))
}

/// What follows one of `keys`, perhaps a number, and a colon, as in `Puzzle 2: HOT TEA`.
fn after_key<'a>(line: &'a str, keys: &[&str]) -> Option<&'a str> {
    let (key, rest) = line.split_once(':')?;
    let key = key.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '#');
    keys.iter().any(|own| own.eq_ignore_ascii_case(key)).then(|| rest.trim())
}

fn without_bullet(line: &str) -> &str {
    let line = after_key(line, &["puzzle", "answer", "solution"]).unwrap_or(line);
    ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line).trim()
}

struct Numbered<'a> {
    number: u64,
    /// Whether it is written `1. ` or `1) `, as no puzzle begins.
    is_plain: bool,
    rest: &'a str,
}

fn numbered(line: &str) -> Option<Numbered<'_>> {
    let line = line.trim_start_matches(['#', '(']);
    let after = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let number: u32 = line[..line.len() - after.len()].parse().ok()?;
    let rest = after.trim_start().trim_start_matches(['.', ')', ':', '-', '–']).trim_start();
    let is_plain = after.starts_with(". ") || after.starts_with(") ");
    (rest.len() < after.len()).then_some(Numbered { number: number.into(), is_plain, rest })
}

//! What may stand round a word on its line: comments, bullets, quotes and tournament marks.

use std::borrow::Cow;

use crate::table::lines::{Lines, line_end};

/// The lines that are looked at to tell a list's shape.
pub(super) const SAMPLE_LINES: usize = 1000;
/// Line ends that are neither LF nor CR: those of Unicode, and a word processor's line break.
const RARE_LINE_ENDS: [char; 4] = ['\u{85}', '\u{2028}', '\u{2029}', '\u{b}'];
/// What tournament lists put after a word that is new, or in only one of them.
const TOURNAMENT_MARKS: [char; 7] = ['#', '+', '$', '*', '^', '%', '!'];

/// The text with LF or CR between its lines, which it nearly always has already.
pub(super) fn with_usual_line_ends(text: &str) -> Cow<'_, str> {
    let is_one_line = line_end(text, 0) >= text.trim_end().len();
    if is_one_line && text.contains(RARE_LINE_ENDS) {
        text.replace(RARE_LINE_ENDS, "\n").into()
    } else {
        text.into()
    }
}

/// The lines that are neither blank nor comments, as [`content`] leaves them, with their numbers.
pub(super) fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    Lines::new(text).filter_map(|(number, line)| Some((number, content(line)?)))
}

/// A line without its comment and its bullet or number, if anything is left.
pub(super) fn content(line: &str) -> Option<&str> {
    let line = without_comment(line).trim();
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let bullets: &[char] =
        if unnumbered.len() < line.len() { &['.', ')'] } else { &['-', '*', '•'] };
    let rest =
        unnumbered.strip_prefix(bullets).filter(|rest| rest.starts_with(char::is_whitespace));
    (!line.is_empty() && !is_comment(line)).then(|| rest.map_or(line, str::trim_start))
}

/// Whether a whole line is a comment. The heading `#` and the rank `#1` start none.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_cell =
        |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit() || "\t;,|".contains(c));
    line.strip_prefix('#').is_some_and(|rest| !is_cell(rest))
        || ["//", "; ", "```", "sep="].iter().any(|opening| line.starts_with(opening))
}

pub(super) fn without_comment(text: &str) -> &str {
    let comment = text.match_indices('#').find(|&(place, _)| text[..place].ends_with(' '));
    comment.map_or(text, |(place, _)| &text[..place])
}

/// An entry without the quotes, the empty cells, the tournament marks and the dots for inner hooks
/// round it.
pub(super) fn bare_word(entry: &str) -> &str {
    let word = entry.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, ',' | ';' | '"' | '“' | '”' | '·')
    });
    let word = word.strip_prefix('\'').and_then(|word| word.strip_suffix('\'')).unwrap_or(word);
    let unmarked = word.trim_end_matches(TOURNAMENT_MARKS);
    // C# and sh** are no marked words.
    let is_marked = match word.as_bytes()[unmarked.len()..] {
        [_] => true,
        [first, second] => first != second,
        _ => false,
    };
    if is_marked && unmarked.chars().nth(1).is_some() { unmarked } else { word }
}

/// Whether an entry is one word, in whatever alphabet.
pub(super) fn is_one_word(entry: &str) -> bool {
    let word = bare_word(entry);
    let is_part =
        |c: char| c.is_alphabetic() || "'’-".contains(c) || !c.is_ascii() && !c.is_whitespace();
    word.starts_with(char::is_alphabetic) && word.chars().all(is_part)
}

pub(super) fn is_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

/// The share of `items` that pass `test`, or 0 if there are none.
pub(super) fn share<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> f64 {
    let count =
        |(passed, all): (f64, f64), item: T| (passed + f64::from(u8::from(test(item))), all + 1.0);
    let (passed, all) = items.into_iter().fold((0.0, 0.0), count);
    passed / f64::max(all, 1.0)
}

/// The share of `items` that differ from all before them.
pub(super) fn share_distinct<'a>(items: impl IntoIterator<Item = &'a str>) -> f64 {
    let mut seen = rustc_hash::FxHashSet::default();
    share(items, |item| seen.insert(item))
}

/// Whether nearly all of `words` are in the order of a dictionary.
pub(super) fn is_alphabetical<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let keys: Vec<String> = words.map(str::to_ascii_lowercase).collect();
    share(keys.windows(2), |pair| pair[0] <= pair[1]) > 0.9
}

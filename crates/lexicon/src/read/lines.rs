//! Cutting a list into lines, without its comments.

use std::borrow::Cow;

/// Line ends that are neither LF nor CR: those of Unicode, and a word processor's line break.
const RARE_LINE_ENDS: [char; 4] = ['\u{85}', '\u{2028}', '\u{2029}', '\u{b}'];

/// The text with LF or CR between its lines, which it nearly always has already.
pub(super) fn with_usual_line_ends(text: &str) -> Cow<'_, str> {
    let is_one_line = line_end(text, 0) >= text.trim_end().len();
    if is_one_line { text.replace(RARE_LINE_ENDS, "\n").into() } else { text.into() }
}

/// Where the line that holds `place` ends: at LF, at CR or with the text.
pub(super) fn line_end(text: &str, place: usize) -> usize {
    let rest = &text.as_bytes()[place..];
    place + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
}

/// Where the line after the one that ends at `end` starts.
#[inline]
pub(super) fn next_line(text: &str, end: usize) -> usize {
    if text.as_bytes()[end..].starts_with(b"\r\n") { end + 2 } else { end + 1 }
}

/// The lines that are neither empty nor comments, trimmed of spaces, with their numbers.
pub(super) fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut start = 0;
    let lines = std::iter::from_fn(move || {
        let end = (start < text.len()).then(|| line_end(text, start))?;
        Some(&text[std::mem::replace(&mut start, next_line(text, end))..end])
    });
    (1..).zip(lines).filter_map(|(number, line)| Some((number, content(line)?)))
}

/// What is left of a line without its comment, if anything is.
pub(super) fn content(line: &str) -> Option<&str> {
    let comment = line.match_indices('#').find(|&(place, _)| line[..place].ends_with(' '));
    let line = comment.map_or(line, |(place, _)| &line[..place]);
    // Tabs stay, since one at either end may stand for an empty cell.
    let line = line.trim_matches(|c: char| c != '\t' && c.is_whitespace());
    let start = line.trim_start();
    let is_comment = ["#", "//", "; ", "```"].iter().any(|opening| start.starts_with(opening));
    (!start.is_empty() && !is_comment).then_some(line)
}

/// Where `part`, which is a slice of `text`, starts.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

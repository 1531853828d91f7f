//! Lists that are an array in a program, with a string on each line.

use super::headings::is_word_heading;
use super::lines::{bare_word, content_lines, is_one_word, share};
use crate::ListError;
use crate::list::excerpt;

/// Refuses an array with a word outside quotes, since `NULL` and `end` belong to the program.
pub(super) fn refuse_unquoted(text: &str, sample: &[(usize, &str)]) -> Result<(), ListError> {
    let lines = || sample.iter().map(|(_, line)| *line);
    let is_quoted = |line: &str| line.starts_with(['"', '\'']);
    let opens_array = |line: &str| line.contains(" = ") && line.ends_with(['[', '{', '(']);
    let is_array = lines().any(opens_array)
        || lines().any(|line| is_quoted(line) && line.ends_with(','))
            && share(lines().filter(|line| is_one_word(line)), is_quoted) > 0.5;
    if !is_array {
        return Ok(());
    }
    content_lines(text)
        .skip_while(|(_, line)| is_word_heading(bare_word(line)))
        .find(|(_, line)| !is_quoted(line) && is_one_word(line))
        .map_or(Ok(()), |(line, word)| Err(ListError::SourceCode { line, example: excerpt(word) }))
}

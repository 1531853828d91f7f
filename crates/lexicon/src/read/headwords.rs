//! Lists with a word and its definition on each line, as in `AA rough lava`.

use super::entries::Entries;
use super::headings::{is_other_heading, is_word_heading};
use super::lines::{
    bare_word, content_lines, is_alphabetical, is_capitals, is_one_word, share, share_distinct,
};
use crate::ListError;
use crate::list::excerpt;

/// What may set a definition off from its word.
const OPENERS: [char; 8] = [':', '=', '-', '–', '—', '(', '[', '\t'];

/// A line's first word, and all that follows it.
fn split(line: &str) -> (&str, &str) {
    line.split_at(
        line.find(|c: char| c.is_whitespace() || c == ':' || c == '=').unwrap_or(line.len()),
    )
}

fn is_set_off(rest: &str) -> bool {
    rest.trim_start_matches(' ').starts_with(OPENERS)
}

/// A line's entry, which is several words in `ice cream: a dessert` and `ICE CREAM a dessert`.
fn headword(line: &str) -> &str {
    let (first, rest) = split(line);
    let (second, after) = split(rest.trim_start());
    let goes_on = !is_set_off(rest)
        && is_one_word(second)
        && second.chars().nth(1).is_some()
        && (after.starts_with([':', '\t'])
            || after.starts_with(" - ")
            || is_capitals(first) && is_capitals(second) && !is_capitals(after));
    if goes_on { &line[..line.len() - after.len()] } else { first }
}

/// Whether what follows the first words is not more words of the list. It must show: by
/// punctuation, by capitals for the headwords alone, or by the way prose repeats itself below
/// headwords in order.
fn has_definitions(lines: &[(&str, &str)]) -> bool {
    let heads = || lines.iter().map(|(head, _)| *head);
    let is_list = |rest: &str| {
        let rest = rest.trim_start_matches([' ', ':', '=', '-']);
        rest.split(',').count() > 2 && rest.split(',').all(is_one_word)
            || rest.starts_with("[\"")
            || rest.starts_with("['")
    };
    let is_marked = |&(head, rest): &(&str, &str)| {
        is_set_off(rest)
            || rest.contains(['(', '['])
            || is_capitals(head) && rest.contains(char::is_lowercase)
    };
    // Hooks stand before a word in capitals, and after it at most once.
    let follows_hooks = |(_, rest): &(&str, &str)| {
        let word = split(rest.trim_start()).0;
        is_capitals(word) && word.len() > 1 && rest.split_whitespace().count() <= 2
    };
    let others = lines.iter().flat_map(|(_, rest)| rest.split_whitespace());
    let repeats = share_distinct(others.filter(|other| is_one_word(other))) < 0.9;
    let is_prose = repeats && is_alphabetical(heads()) && share(lines, follows_hooks) < 0.25;
    // Single letters are labels, as in `A: aa ab ad`.
    share_distinct(heads()) > 0.7
        && heads().any(|head| head.chars().nth(1).is_some())
        && share(lines, |(_, rest)| is_list(rest)) < 0.5
        && (share(lines, is_marked) > 0.5 || is_prose)
}

pub(super) fn read(
    text: &str,
    sample: &[(usize, &str)],
    entries: &mut Entries,
) -> Result<(), ListError> {
    let is_code = |line: &str| line.contains(".split(") || sample.len() == 1 && line.contains('=');
    if let Some(&(line, text)) = sample.iter().find(|(_, line)| is_code(line)) {
        return Err(ListError::SourceCode { line, example: excerpt(text) });
    }
    let is_heading = |&(_, line): &(usize, &str)| {
        let (head, rest) = split(line);
        is_word_heading(head) && is_other_heading(rest)
    };
    let start = sample.iter().take(3).position(is_heading).map_or(0, |heading| heading + 1);
    let defined = || sample[start..].iter().filter(|(_, line)| !split(line).1.is_empty());
    let lines: Vec<(&str, &str)> = defined().map(|(_, line)| split(line)).collect();
    if start == 0 && !has_definitions(&lines) {
        return match sample {
            [(number, line)] if line.split_whitespace().all(is_one_word) => line
                .split_whitespace()
                .try_for_each(|word| entries.add(*number, bare_word(word), None)),
            _ => {
                let &(number, line) = defined().next().unwrap_or(&sample[0]);
                Err(ListError::several_words(number, line))
            }
        };
    }
    // A line unlike the rest is a title, or a definition's second line.
    let in_capitals = share(&lines, |(head, _)| is_capitals(head)) > 0.5;
    let set_off = share(&lines, |(_, rest)| is_set_off(rest)) > 0.5;
    content_lines(text).skip(start).try_for_each(|(number, line)| {
        let word = headword(line);
        let is_like_rest = if in_capitals {
            is_capitals(word)
        } else {
            !set_off || is_set_off(&line[word.len()..])
        };
        let (entry, rest) = line.split_at(if is_like_rest { word.len() } else { line.len() });
        let rest = rest.trim_start();
        let definition = rest.strip_prefix([':', '=', '-', '–', '—']).unwrap_or(rest);
        entries.add_defined(number, bare_word(entry), None, definition)
    })
}

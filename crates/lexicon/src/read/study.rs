//! What study programs export beside the words: alphagrams and hooks. Both are letters in order,
//! which tells them from words however they are laid out.

use super::lines::{is_capitals, share};
use crate::ListError;
use crate::list::excerpt;

/// A line's words past these are not looked at.
const SEARCHED_WORDS: usize = 8;

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).take(SEARCHED_WORDS)
}

fn letters(word: &str) -> Vec<char> {
    word.chars().flat_map(char::to_lowercase).collect()
}

/// Refuses a list that is nearly all alphagrams, each followed by its anagrams.
pub(super) fn refuse_quiz(sample: &[(usize, &str)]) -> Result<(), ListError> {
    let mut alphagram: Vec<char> = Vec::new();
    let (mut questions, mut solved, mut quiz_lines) = (Vec::new(), 0, 0);
    let mut is_solved = false;
    for &(number, line) in sample {
        let first = letters(words(line).next().unwrap_or_default());
        if first.len() > 1 && first.is_sorted() && first != alphagram {
            questions.push((number, line));
            (alphagram, is_solved) = (first, false);
        }
        let anagrams = words(line).map(letters).filter(|word| {
            let mut sorted = word.clone();
            sorted.sort_unstable();
            sorted == alphagram
        });
        let anagrams: Vec<Vec<char>> = anagrams.collect();
        quiz_lines += usize::from(!anagrams.is_empty());
        if !is_solved && anagrams.iter().any(|word| *word != alphagram) {
            (is_solved, solved) = (true, solved + 1);
        }
    }
    match questions.first() {
        Some(&(line, text))
            if solved > 1
                && 3 * solved >= 2 * questions.len()
                && 5 * quiz_lines > 4 * sample.len() =>
        {
            Err(ListError::AnagramQuiz { line, example: excerpt(text) })
        }
        _ => Ok(()),
    }
}

/// Refuses a list in capitals with small letters for hooks, apart from its words or joined to them.
pub(super) fn refuse_hooks(sample: &[(usize, &str)]) -> Result<(), ListError> {
    refuse_hooks_apart(sample).and(refuse_joined_hooks(sample))
}

/// Hooks as in `bcfARMsy`. A few such words are `CDs` and `mRNA`.
fn refuse_joined_hooks(sample: &[(usize, &str)]) -> Result<(), ListError> {
    // Whether the first word has hooks, if it is capitals with nothing but small letters round them.
    let has_hooks = |line: &str| {
        let word = words(line).next()?;
        let core = word.trim_matches(char::is_lowercase);
        (core.chars().nth(1).is_some() && is_capitals(core)).then_some(core.len() < word.len())
    };
    let hooked = || sample.iter().filter(|(_, line)| has_hooks(line) == Some(true));
    let is_hook_list = hooked().count() > (sample.len() / 10).max(1)
        && share(sample, |(_, line)| has_hooks(line).is_some()) >= 0.75;
    let first = hooked().next().filter(|_| is_hook_list);
    first.map_or(Ok(()), |&(number, line)| Err(ListError::several_words(number, line)))
}

/// Lines that start with small letters only where those are hooks, as in `bcf ARM sy`.
fn refuse_hooks_apart(sample: &[(usize, &str)]) -> Result<(), ListError> {
    let starts_small = |(_, line): &&(usize, &str)| {
        words(line).next().is_some_and(|first| first.chars().all(char::is_lowercase))
    };
    let is_hooked = |(_, line): &&(usize, &str)| {
        let mut words = words(line);
        words.next().is_some_and(|hooks| hooks.chars().is_sorted_by(|a, b| a < b))
            && words.next().is_some_and(|word| word.len() > 1 && is_capitals(word))
    };
    let lines = || sample.iter().filter(starts_small);
    match lines().find(is_hooked) {
        Some(&(number, line)) if share(lines(), |line| is_hooked(&line)) > 0.9 => {
            Err(ListError::several_words(number, line))
        }
        _ => Ok(()),
    }
}

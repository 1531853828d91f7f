//! Lists with one word on each line: the usual kind, and the one that must be fast.

use super::entries::Entries;
use super::headings::{is_other_heading, is_truth_value, is_word_heading};
use super::hunspell::is_count;
use super::lines::{bare_word, content, is_alphabetical, is_comment, is_one_word, share};
use super::report::Remark;
use crate::table::lines::{line_end, next_line};
use crate::{Alphabet, Case, Letter, Lexicon, ListError, Symbol};

/// Whether most lines have one entry, and no heading tells of columns that they leave empty.
pub(super) fn suits(sample: &[(usize, &str)]) -> bool {
    let heads_columns = |line: &str| {
        let cells = || line.split(['\t', ';', ',']).map(bare_word);
        cells().any(is_word_heading) && cells().any(is_other_heading)
    };
    share(sample, |(_, line)| is_one_entry(line)) > 0.5
        && !sample.iter().take(3).any(|(_, line)| heads_columns(line))
}

/// Whether nothing in a line could set cells or a definition apart.
fn is_one_entry(line: &str) -> bool {
    !bare_word(line).contains(|c: char| c.is_whitespace() || ",;|:=".contains(c))
}

pub(super) fn read(
    text: &str,
    sample: &[(usize, &str)],
    entries: &mut Entries,
) -> Result<(), ListError> {
    // One such line is an odd entry, which is skipped. Many are a list that would lose its words.
    let is_list = |line: &str| {
        bare_word(line).split([',', ';', '|']).filter(|part| is_one_word(part)).count() > 1
    };
    // Spaces alone also stand in `ice cream`, so it takes more words, on more lines.
    let is_row = |line: &str| line.split(' ').count() > 2 && line.split(' ').all(is_one_word);
    let first_of_more_than = |most: usize, test: fn(&str) -> bool| {
        let mut lines = sample.iter().filter(|(_, line)| test(line));
        lines.next().filter(|_| lines.count() >= most)
    };
    let crowded = first_of_more_than(sample.len() / 20, is_list)
        .or_else(|| first_of_more_than((sample.len() / 4).max(1), is_row));
    if let Some(&(number, line)) = crowded {
        return Err(ListError::several_words(number, line));
    }
    let heading = heading(sample, entries);
    let table = AsciiLetters::new(entries.alphabet());
    let mut letters = [Letter::default(); Lexicon::MAX_WORD_LENGTH];
    let (mut number, mut start) = (1, 0);
    while start < text.len() {
        let end = if number > heading
            && let Some((length, case)) =
                table.translate_line(&text.as_bytes()[start..], &mut letters)
        {
            let word = &text[start..start + length];
            let is_name = case == Case::Upper
                && word[entries.free_capitals()..].contains(|c: char| c.is_ascii_uppercase())
                && !is_truth_value(word);
            entries.add_letters(&letters[..length], is_name)?;
            start + length
        } else {
            let end = line_end(text, start);
            if let Some(line) = content(&text[start..end]).filter(|_| number > heading) {
                let (entry, note) = line.split_once('\t').unwrap_or((line, ""));
                let cells = Vec::from_iter(note.split('\t').take_while(|cell| !is_comment(cell)));
                entries.add_defined(number, bare_word(entry), None, &cells.join(" "))?;
            }
            end
        };
        (number, start) = (number + 1, next_line(text, end));
    }
    Ok(())
}

/// The line of the heading, or 0. "word" is a word too, so it is a heading only where it stands out:
/// by its capital, below a title, or above a list in order.
fn heading(sample: &[(usize, &str)], entries: &mut Entries) -> usize {
    let title = sample.iter().take(3).take_while(|(_, line)| !is_one_entry(line)).count();
    let [(number, first), below @ ..] = &sample[title..] else { return 0 };
    let (first, below) = (bare_word(first), below.iter().map(|(_, line)| bare_word(line)));
    if is_count(first) {
        return *number;
    }
    let Some(second) = below.clone().next().filter(|_| is_word_heading(first)) else { return 0 };
    let case =
        |word: &str| (word.starts_with(char::is_uppercase), word.contains(char::is_lowercase));
    let is_in_order = first.to_ascii_lowercase() <= second.to_ascii_lowercase();
    if title > 0
        || share(below.clone(), |word| case(word) == case(first)) < 0.5
        || !is_in_order && is_alphabetical(below)
    {
        return *number;
    }
    if !is_in_order {
        entries.report.remark(Remark::HeadingOrWord, *number, first);
    }
    0
}

/// For each byte, its letter's index and the flags below.
struct AsciiLetters([u8; 256]);

impl AsciiLetters {
    const CAPITAL: u8 = 0x40;
    const OTHER: u8 = 0x80;

    fn new(alphabet: &Alphabet) -> Self {
        let mut table = [Self::OTHER; 256];
        // With letters of several characters, one byte alone does not tell a letter.
        if !alphabet.has_compounds() {
            for byte in (0..128).filter(u8::is_ascii_alphabetic) {
                let symbols: Vec<Symbol> =
                    alphabet.symbols(&char::from(byte).to_string()).collect();
                if let [Symbol::Letter(letter, case)] = symbols[..] {
                    let capital = if case == Case::Upper { Self::CAPITAL } else { 0 };
                    table[usize::from(byte)] = letter.index() as u8 | capital;
                }
            }
        }
        Self(table)
    }

    /// If the first line of `text` is a word of ASCII letters alone, writes them, and gives their
    /// number and whether any is a capital. Finding the line's end takes no pass of its own.
    #[inline]
    fn translate_line(&self, text: &[u8], letters: &mut [Letter]) -> Option<(usize, Case)> {
        let mut flags = 0;
        for (length, (&byte, letter)) in text.iter().zip(letters).enumerate() {
            let entry = self.0[usize::from(byte)];
            if entry & Self::OTHER != 0 {
                let case = if flags & Self::CAPITAL == 0 { Case::Lower } else { Case::Upper };
                return (length > 0 && matches!(byte, b'\n' | b'\r')).then_some((length, case));
            }
            flags |= entry;
            *letter = Letter::new(entry);
        }
        None
    }
}

//! Lists with one word on each line: the usual kind, and the one that must be fast.

use super::entries::Entries;
use super::headings::{HEADING_LINES, is_word_heading};
use super::lines::{content, content_lines, line_end, next_line};
use super::report::Remark;
use crate::{Alphabet, Case, Letter, Lexicon, ListError, Symbol};

/// Whether the list is plain whatever separators its lines have, as Hunspell's numeric flags have
/// commas.
pub(super) fn is_certain(sample: &[&str]) -> bool {
    let bare_words = sample.iter().filter(|line| line.chars().all(char::is_alphabetic)).count();
    let has_flags = |line: &&str| line.split_whitespace().next().is_some_and(|w| w.contains('/'));
    let is_hunspell =
        sample.first().is_some_and(|line| is_hunspell_count(line)) && sample.iter().any(has_flags);
    2 * bare_words > sample.len() || is_hunspell
}

fn is_hunspell_count(first_line: &str) -> bool {
    first_line.trim().parse::<u64>().is_ok()
}

pub(super) fn read(text: &str, entries: &mut Entries) -> Result<(), ListError> {
    note_likely_heading(text, entries);
    let table = AsciiTable::new(entries.alphabet());
    let mut letters = [Letter::default(); Lexicon::MAX_WORD_LENGTH];
    let (mut number, mut start) = (1, 0);
    while start < text.len() {
        let end = if let Some((length, case)) =
            table.translate_line(&text.as_bytes()[start..], &mut letters)
        {
            entries.add_letters(&letters[..length], case)?;
            start + length
        } else {
            let end = line_end(text, start);
            let line = content(&text[start..end]);
            if let Some(line) = line.filter(|line| number > 1 || !is_hunspell_count(line)) {
                entries.add(number, bare_word(line), None)?;
            }
            end
        };
        (number, start) = (number + 1, next_line(text, end));
    }
    Ok(())
}

/// "word" is a word too, but out of order at the top of a list it is more likely a heading.
fn note_likely_heading(text: &str, entries: &mut Entries) {
    let lines = content_lines(text).take(HEADING_LINES);
    let words = lines.map(|(number, line)| (number, bare_word(line)));
    let mut below_title = words.skip_while(|(_, word)| word.contains(char::is_whitespace));
    if let Some((number, first)) = below_title.next().filter(|(_, first)| is_word_heading(first))
        && below_title.next().is_none_or(|(_, second)| !second.starts_with(first))
    {
        entries.report.remark(Remark::TakenAsWord, number, first);
    }
}

/// A line without what may be round its word: Hunspell flags, notes after a tab, quotes and empty
/// cells.
pub(super) fn bare_word(line: &str) -> &str {
    let stem = line.trim_start().split(['/', '\t']).next().unwrap_or(line);
    let word = stem.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    let unquoted = |quote: char| word.strip_prefix(quote)?.strip_suffix(quote);
    unquoted('"').or_else(|| unquoted('\'')).unwrap_or(word)
}

/// For each byte, its letter's index and the flags below.
struct AsciiTable([u8; 256]);

impl AsciiTable {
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

//! From text to letters.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Alphabet, Case};
use crate::{Letter, LetterSet};

/// A piece of text: a letter of the alphabet, or any other character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A letter, and the case of its first character.
    Letter(Letter, Case),
    /// A character that is no letter of this alphabet.
    Other(char),
}

/// Text holds a character that is no letter of the alphabet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(into = "KeyedTextError")]
#[error("{found:?} is not in the {alphabet} alphabet")]
#[non_exhaustive]
pub struct TextError {
    /// The character.
    pub found: char,
    /// The language's name.
    pub alphabet: String,
}

/// A [`TextError`] in the form in which every error is serialized.
#[derive(Serialize)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
enum KeyedTextError {
    NotInAlphabet { found: char, alphabet: String },
}

impl From<TextError> for KeyedTextError {
    fn from(TextError { found, alphabet }: TextError) -> Self {
        Self::NotInAlphabet { found, alphabet }
    }
}

/// A character in its small form, with the case that it had.
type Folded = (char, Case);

impl Alphabet {
    /// Cuts text into letters, read as in [`parse_word`](Self::parse_word), and other characters.
    pub fn symbols(&self, text: &str) -> impl Iterator<Item = Symbol> + use<> {
        let folded = self.fold(text);
        let mut symbols = Vec::with_capacity(folded.len());
        let mut rest = &folded[..];
        while let Some(&(first, _)) = rest.first() {
            let (symbol, length) = self
                .bracketed_letter(rest)
                .or_else(|| self.longest_letter(rest))
                .unwrap_or((Symbol::Other(first), 1));
            symbols.push(symbol);
            rest = &rest[length..];
        }
        symbols.into_iter()
    }

    /// Reads text that is all letters.
    ///
    /// Case and Unicode normal form do not matter. An accent that makes no letter of this alphabet
    /// is dropped, so in English `é` is `e`.
    ///
    /// # Errors
    /// If the text holds any other character, even a space.
    pub fn parse_word(&self, text: &str) -> Result<Vec<Letter>, TextError> {
        self.symbols(text).map(|symbol| self.require_letter(symbol)).collect()
    }

    /// Reads a set of letters as people type one: `eo`, `E, O` or `e o`. Repeats do no harm.
    ///
    /// # Errors
    /// If the text holds anything but letters, spaces, commas and semicolons.
    pub fn parse_set(&self, text: &str) -> Result<LetterSet, TextError> {
        let separates = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
        self.symbols(text)
            .filter(|symbol| !matches!(symbol, &Symbol::Other(c) if separates(c)))
            .map(|symbol| self.require_letter(symbol))
            .collect()
    }

    /// The error for a character that stands where a letter must.
    pub fn unknown(&self, found: char) -> TextError {
        TextError { found, alphabet: self.name().to_owned() }
    }

    /// The small characters that stand for `character` in this alphabet's letters, if any do.
    pub(crate) fn fold_to_text(&self, character: char) -> Option<String> {
        let mut folded = Vec::new();
        self.fold_character(character, &mut folded);
        folded.into_iter().map(|(c, _)| self.0.characters.contains_key(&c).then_some(c)).collect()
    }

    fn require_letter(&self, symbol: Symbol) -> Result<Letter, TextError> {
        match symbol {
            Symbol::Letter(letter, _) => Ok(letter),
            Symbol::Other(found) => Err(self.unknown(found)),
        }
    }

    fn fold(&self, text: &str) -> Vec<Folded> {
        let mut folded = Vec::with_capacity(text.len());
        if text.is_ascii() {
            text.chars().for_each(|c| self.fold_character(c, &mut folded));
        } else {
            text.nfc().for_each(|c| self.fold_character(c, &mut folded));
        }
        folded
    }

    fn fold_character(&self, character: char, folded: &mut Vec<Folded>) {
        if self.fold_known(character, folded) {
            return;
        }
        let follows_letter = folded.last().is_some_and(|(c, _)| self.0.characters.contains_key(c));
        if is_invisible(character) || (follows_letter && is_combining_mark(character)) {
            return;
        }
        // Accents come off one at a time, since the first may belong to a letter: ǘ is ü, not u.
        let mut parts: Vec<char> = character.nfd().collect();
        while parts.len() > 1 && parts.pop().is_some_and(is_combining_mark) {
            let base = parts.iter().copied().nfc().next();
            if base.is_some_and(|base| self.fold_known(base, folded)) {
                return;
            }
        }
        folded.push((character, Case::Lower));
    }

    /// Appends a character that the language file mentions in some form, and says whether it does.
    fn fold_known(&self, character: char, folded: &mut Vec<Folded>) -> bool {
        if let Some(&own) = self.0.characters.get(&character) {
            folded.push(own);
            return true;
        }
        let small = foreign_small(character);
        let case = if small == character { Case::Lower } else { Case::Upper };
        if let Some(text) = self.0.folds.get(&small) {
            folded.extend(text.chars().map(|c| (c, case)));
            return true;
        }
        // A letter may have a third form, which shares a case with it: ẞ with ß, and ς with Σ.
        let other_case = if case == Case::Upper { small } else { capital(character) };
        let Some(&(own, _)) = self.0.characters.get(&other_case) else { return false };
        folded.push((own, case));
        true
    }

    fn bracketed_letter(&self, text: &[Folded]) -> Option<(Symbol, usize)> {
        let inside = text.strip_prefix(&[('[', Case::Lower)])?;
        let (symbol, length) = self.longest_letter(inside)?;
        (inside.get(length)?.0 == ']').then_some((symbol, length + 2))
    }

    fn longest_letter(&self, text: &[Folded]) -> Option<(Symbol, usize)> {
        let &(first, case) = text.first()?;
        let starts_text = |letter: &[char]| {
            letter.len() <= text.len() && letter.iter().zip(text).all(|(a, (b, _))| a == b)
        };
        match self.0.compounds.iter().find(|(characters, _)| starts_text(characters)) {
            Some((characters, letter)) => Some((Symbol::Letter(*letter, case), characters.len())),
            None => Some((Symbol::Letter(*self.0.singles.get(&first)?, case), 1)),
        }
    }
}

/// A foreign character has no case in the alphabet, so Unicode's is the only one.
pub(super) fn foreign_small(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// Unicode's capital, unless that is several characters, as the SS of ß is.
pub(super) fn capital(small: char) -> char {
    let mut capitals = small.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(small) } else { small }
}

/// Soft hyphens, zero-width spaces, direction marks and byte order marks come along with pasted text.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

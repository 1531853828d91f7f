//! Reading and checking a language file.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use encoding_rs::Encoding;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::reading::foreign_small;
use super::{Alphabet, Case, Compound, Tables};
use crate::{Letter, LetterSet};

/// Characters with a meaning in boards, racks or patterns.
const RESERVED: &str = "_.?*[]/,;-#()";
const MAX_LETTER_CHARACTERS: usize = 4;
const MAX_NAME_CHARACTERS: usize = 40;

/// What is wrong with a language file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AlphabetError {
    /// The file is not TOML, or has a missing or unknown key.
    #[error("line {line}: {reason}")]
    #[non_exhaustive]
    Syntax {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong there.
        reason: String,
    },
    /// A key's value breaks a rule.
    #[error("`{key}` {reason}")]
    #[non_exhaustive]
    Value {
        /// The key.
        key: String,
        /// The rule, and what breaks it.
        reason: String,
    },
}

fn wrong<T>(key: &str, reason: impl Into<String>) -> Result<T, AlphabetError> {
    Err(AlphabetError::Value { key: key.to_owned(), reason: reason.into() })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Definition {
    code: String,
    name: String,
    letters: String,
    capitals: Option<String>,
    #[serde(default)]
    vowels: String,
    encoding: Option<String>,
    #[serde(default)]
    folds: BTreeMap<String, String>,
    /// The tile games read this table. Its shape is checked here, so that a slip shows at once.
    #[serde(default, rename = "tiles")]
    _tiles: BTreeMap<String, TileEntry>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a tile needs [count, points] and `blanks` a count, without quotes")]
#[expect(dead_code, reason = "only the shape is of interest")]
enum TileEntry {
    Blanks(i64),
    Letter(i64, i64),
}

impl Alphabet {
    /// Reads a language file.
    ///
    /// | Key | Value |
    /// |---|---|
    /// | `code`, `name` | the language's short code and its name |
    /// | `letters` | the small letters in alphabetical order, with spaces between them |
    /// | `capitals` | optional: their capitals in the same order, where Unicode's are wrong |
    /// | `vowels` | optional: the letters that are vowels |
    /// | `encoding` | optional: the encoding of word lists that are not in Unicode |
    /// | `[folds]` | optional: foreign characters and the letters that stand for each |
    /// | `[tiles]` | optional: the tile set, for tile games |
    ///
    /// # Errors
    /// If the text is not TOML of this form, or its letters break a rule.
    pub fn from_toml(text: &str) -> Result<Self, AlphabetError> {
        let text: String = text.nfc().collect();
        let definition: Definition = toml::from_str(&text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or("");
            let line = before.matches('\n').count() + 1;
            AlphabetError::Syntax { line, reason: error.message().to_owned() }
        })?;
        check_name("code", &definition.code)?;
        check_name("name", &definition.name)?;
        let lower = read_letters("letters", &definition.letters)?;
        let upper = match &definition.capitals {
            Some(capitals) => read_letters("capitals", capitals)?,
            None => lower.iter().map(|letter| letter.chars().map(capital).collect()).collect(),
        };
        let characters = pair_cases(&lower, &upper)?;
        let (singles, compounds) = index_letters(&lower);
        Ok(Self(Arc::new(Tables {
            vowels: read_vowels(&definition.vowels, &lower)?,
            encoding: definition.encoding.as_deref().map(read_encoding).transpose()?,
            folds: read_folds(&definition.folds, &characters)?,
            code: definition.code,
            name: definition.name,
            definition: text,
            lower,
            upper,
            characters,
            singles,
            compounds,
        })))
    }
}

fn check_name(key: &str, name: &str) -> Result<(), AlphabetError> {
    let length = name.chars().count();
    if !(1..=MAX_NAME_CHARACTERS).contains(&length) || name.chars().any(char::is_control) {
        return wrong(key, format!("must be 1 to {MAX_NAME_CHARACTERS} printable characters"));
    }
    Ok(())
}

fn read_letters(key: &str, text: &str) -> Result<Vec<String>, AlphabetError> {
    let letters: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
    if !(1..=Letter::LIMIT).contains(&letters.len()) {
        let (limit, given) = (Letter::LIMIT, letters.len());
        return wrong(key, format!("must list 1 to {limit} letters, but lists {given}"));
    }
    for (index, letter) in letters.iter().enumerate() {
        if letter.chars().count() > MAX_LETTER_CHARACTERS {
            let limit = MAX_LETTER_CHARACTERS;
            return wrong(
                key,
                format!("needs spaces between letters of at most {limit} characters"),
            );
        }
        let reserved = |&c: &char| RESERVED.contains(c) || c.is_ascii_digit() || c.is_control();
        if let Some(found) = letter.chars().find(reserved) {
            return wrong(key, format!("holds {found:?}, which cannot be part of a letter"));
        }
        if letters[..index].contains(letter) {
            return wrong(key, format!("lists '{letter}' twice"));
        }
    }
    Ok(letters)
}

/// Unicode's capital, unless that is several characters, as the SS of ß is.
fn capital(small: char) -> char {
    let mut capitals = small.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(small) } else { small }
}

fn pair_cases(
    lower: &[String],
    upper: &[String],
) -> Result<FxHashMap<char, (char, Case)>, AlphabetError> {
    if lower.len() != upper.len() {
        return wrong("capitals", format!("lists {} for {} letters", upper.len(), lower.len()));
    }
    let mut characters = FxHashMap::default();
    for (small, big) in lower.iter().zip(upper) {
        if small.chars().any(char::is_uppercase) {
            return wrong("letters", format!("must be in lower case, but holds '{small}'"));
        }
        if small.chars().count() != big.chars().count() {
            return wrong("capitals", format!("has '{big}' for '{small}', of another length"));
        }
        for (small, big) in small.chars().zip(big.chars()) {
            if characters.insert(big, (small, Case::Upper)).is_some_and(|(old, _)| old != small) {
                return wrong(
                    "capitals",
                    format!("must tell apart two letters that share '{big}'"),
                );
            }
            // Last, so that a character with no capital counts as small.
            characters.insert(small, (small, Case::Lower));
        }
    }
    Ok(characters)
}

fn index_letters(lower: &[String]) -> (FxHashMap<char, Letter>, Vec<Compound>) {
    let mut singles = FxHashMap::default();
    let mut compounds = Vec::new();
    for (index, text) in (0..).zip(lower) {
        let characters: Vec<char> = text.chars().collect();
        if let [only] = characters[..] {
            singles.insert(only, Letter::new(index));
        } else {
            compounds.push((characters, Letter::new(index)));
        }
    }
    compounds.sort_by_key(|(characters, _)| Reverse(characters.len()));
    (singles, compounds)
}

fn read_vowels(text: &str, lower: &[String]) -> Result<LetterSet, AlphabetError> {
    text.split_whitespace()
        .map(|vowel| match lower.iter().position(|letter| letter == vowel) {
            Some(index) => Ok(Letter::new(index as u8)),
            None => wrong("vowels", format!("holds {vowel:?}, which is not in `letters`")),
        })
        .collect()
}

fn read_encoding(label: &str) -> Result<&'static Encoding, AlphabetError> {
    match Encoding::for_label_no_replacement(label.as_bytes()) {
        Some(encoding) => Ok(encoding),
        None => wrong("encoding", format!("is {label:?}, which names no known encoding")),
    }
}

fn read_folds(
    folds: &BTreeMap<String, String>,
    characters: &FxHashMap<char, (char, Case)>,
) -> Result<FxHashMap<char, String>, AlphabetError> {
    let is_small = |c: char| characters.get(&c) == Some(&(c, Case::Lower));
    folds
        .iter()
        .map(|(from, to)| match from.parse::<char>() {
            Ok(from) if !to.is_empty() && to.chars().all(is_small) => {
                Ok((foreign_small(from), to.clone()))
            }
            _ => {
                wrong("folds", format!("must map one character to letters, not {from:?} to {to:?}"))
            }
        })
        .collect()
}

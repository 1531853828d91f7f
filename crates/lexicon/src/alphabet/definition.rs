//! Reading and checking a language file.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use encoding_rs::Encoding;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::reading::{capital, foreign_small};
use super::{Alphabet, AlphabetError, Case, Compound, Language};
use crate::{Letter, LetterSet};

/// Characters with a meaning in boards, racks or patterns.
const RESERVED: &str = "_.?*[]/,;-#()";
const MAX_LETTER_CHARACTERS: usize = 4;
const MAX_NAME_CHARACTERS: usize = 40;
/// A language takes about 1 KiB, and parsing TOML takes a hundred times the memory of its text.
const MAX_FILE_BYTES: usize = 256 << 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Definition {
    code: String,
    name: String,
    #[serde(default)]
    other_names: Vec<String>,
    letters: String,
    capitals: Option<String>,
    #[serde(default)]
    vowels: String,
    encoding: Option<String>,
    #[serde(default)]
    capitalises_nouns: bool,
    #[serde(default)]
    tournament_lexicons: Vec<String>,
    #[serde(default)]
    folds: BTreeMap<String, String>,
    /// The tile games read this table. Its shape is checked here, so that a slip shows at once.
    #[serde(default)]
    tiles: BTreeMap<String, TileEntry>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a tile needs [count, points] and `blanks` a count, without quotes")]
#[expect(dead_code, reason = "of the blanks and the points, only the shape is of interest")]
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
    /// | `other_names` | optional: what else it may be called |
    /// | `letters` | the small letters, with spaces between them. Their order sorts words, and numbers the letters of KWG and KLV files |
    /// | `capitals` | optional: their capitals in the same order, where Unicode's are wrong |
    /// | `vowels` | optional: the letters that are vowels |
    /// | `encoding` | optional: the encoding of word lists that are not in Unicode |
    /// | `capitalises_nouns` | optional: `true` if a first capital does not make a word a name |
    /// | `tournament_lexicons` | optional: how the names of its lexicons start in game records |
    /// | `[folds]` | optional: foreign characters and the letters that stand for each |
    /// | `[tiles]` | optional: the tile set, for tile games |
    ///
    /// # Errors
    /// If the text is not TOML of this form, or its letters break a rule.
    pub fn from_toml(text: &str) -> Result<Self, AlphabetError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(AlphabetError::LanguageFileTooLarge { limit: MAX_FILE_BYTES });
        }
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
        let tile_count = |letter: &String| match definition.tiles.get(letter) {
            Some(&TileEntry::Letter(count, _)) => count.max(0) as f64,
            _ => 0.0,
        };
        Ok(Self(Arc::new(Language {
            tile_counts: lower.iter().map(tile_count).collect(),
            vowels: read_vowels(&definition.vowels, &lower)?,
            encoding: definition.encoding.as_deref().map(read_encoding).transpose()?,
            folds: read_folds(&definition.folds, &characters)?,
            code: definition.code,
            name: definition.name,
            other_names: definition.other_names,
            capitalises_nouns: definition.capitalises_nouns,
            tournament_lexicons: definition.tournament_lexicons,
            definition: text,
            lower,
            upper,
            characters,
            singles,
            compounds,
        })))
    }
}

fn check_name(key: &'static str, name: &str) -> Result<(), AlphabetError> {
    let length = name.chars().count();
    if !(1..=MAX_NAME_CHARACTERS).contains(&length) || name.chars().any(char::is_control) {
        return Err(AlphabetError::LanguageName { key, limit: MAX_NAME_CHARACTERS });
    }
    Ok(())
}

fn read_letters(key: &'static str, text: &str) -> Result<Vec<String>, AlphabetError> {
    let letters: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
    if !(1..=Letter::LIMIT).contains(&letters.len()) {
        let (limit, given) = (Letter::LIMIT, letters.len());
        return Err(AlphabetError::AlphabetSize { key, limit, given });
    }
    for (index, letter) in letters.iter().enumerate() {
        if letter.chars().count() > MAX_LETTER_CHARACTERS {
            return Err(AlphabetError::LetterTooLong { key, limit: MAX_LETTER_CHARACTERS });
        }
        let reserved = |&c: &char| RESERVED.contains(c) || c.is_ascii_digit() || c.is_control();
        if let Some(found) = letter.chars().find(reserved) {
            return Err(AlphabetError::ReservedCharacter { key, found });
        }
        if letters[..index].contains(letter) {
            return Err(AlphabetError::LetterListedTwice { key, letter: letter.clone() });
        }
    }
    Ok(letters)
}

fn pair_cases(
    lower: &[String],
    upper: &[String],
) -> Result<FxHashMap<char, (char, Case)>, AlphabetError> {
    if lower.len() != upper.len() {
        return Err(AlphabetError::CapitalCount { capitals: upper.len(), letters: lower.len() });
    }
    let mut characters = FxHashMap::default();
    for (small, big) in lower.iter().zip(upper) {
        if small.chars().any(char::is_uppercase) {
            return Err(AlphabetError::LetterNotSmall { letter: small.clone() });
        }
        if small.chars().count() != big.chars().count() {
            return Err(AlphabetError::CapitalLength {
                capital: big.clone(),
                letter: small.clone(),
            });
        }
        for (small, big) in small.chars().zip(big.chars()) {
            if characters.insert(big, (small, Case::Upper)).is_some_and(|(old, _)| old != small) {
                return Err(AlphabetError::SharedCapital { capital: big });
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
            None => Err(AlphabetError::UnknownVowel { vowel: vowel.to_owned() }),
        })
        .collect()
}

fn read_encoding(label: &str) -> Result<&'static Encoding, AlphabetError> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| AlphabetError::UnknownEncoding { label: label.to_owned() })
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
            _ => Err(AlphabetError::BadFold { from: from.clone(), to: to.clone() }),
        })
        .collect()
}

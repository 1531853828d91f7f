//! What can be wrong with a language file.

use serde::Serialize;

/// What is wrong with a language file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum AlphabetError {
    /// It is far larger than any language needs.
    #[error("a language file may have at most {limit} bytes")]
    LanguageFileTooLarge {
        /// The most bytes.
        limit: usize,
    },
    /// The file is not TOML, or has a missing or unknown key.
    #[error("line {line}: {reason}")]
    #[serde(rename = "language_syntax")]
    #[non_exhaustive]
    Syntax {
        /// The line, counted from 1.
        line: usize,
        /// What the TOML parser says is wrong there.
        reason: String,
    },
    /// The code or the name is empty, long or unprintable.
    #[error("`{key}` must be 1 to {limit} printable characters")]
    LanguageName {
        /// The key.
        key: &'static str,
        /// The most characters.
        limit: usize,
    },
    /// There are no letters, or too many.
    #[error("`{key}` must list 1 to {limit} letters, but lists {given}")]
    AlphabetSize {
        /// The key.
        key: &'static str,
        /// The most letters.
        limit: usize,
        /// The number listed.
        given: usize,
    },
    /// A letter has too many characters.
    #[error("`{key}` needs spaces between letters of at most {limit} characters")]
    LetterTooLong {
        /// The key.
        key: &'static str,
        /// The most characters.
        limit: usize,
    },
    /// A letter holds a character that has a meaning in boards, racks or patterns.
    #[error("`{key}` holds {found:?}, which cannot be part of a letter")]
    ReservedCharacter {
        /// The key.
        key: &'static str,
        /// The character.
        found: char,
    },
    /// A letter is listed twice.
    #[error("`{key}` lists '{letter}' twice")]
    LetterListedTwice {
        /// The key.
        key: &'static str,
        /// The letter.
        letter: String,
    },
    /// A letter is given as a capital.
    #[error("`letters` must be in lower case, but holds '{letter}'")]
    LetterNotSmall {
        /// The letter.
        letter: String,
    },
    /// There are more or fewer capitals than letters.
    #[error("`capitals` lists {capitals} for {letters} letters")]
    CapitalCount {
        /// The number of capitals.
        capitals: usize,
        /// The number of letters.
        letters: usize,
    },
    /// A capital has more or fewer characters than its letter.
    #[error("`capitals` has '{capital}' for '{letter}', of another length")]
    CapitalLength {
        /// The capital.
        capital: String,
        /// The letter.
        letter: String,
    },
    /// Two letters have one capital.
    #[error("`capitals` must tell apart two letters that share '{capital}'")]
    SharedCapital {
        /// The capital.
        capital: char,
    },
    /// A vowel is no letter.
    #[error("`vowels` holds {vowel:?}, which is not in `letters`")]
    UnknownVowel {
        /// The vowel.
        vowel: String,
    },
    /// The encoding has no known name.
    #[error("`encoding` is {label:?}, which names no known encoding")]
    UnknownEncoding {
        /// The name given.
        label: String,
    },
    /// A fold is not from one character to letters.
    #[error("`folds` must map one character to letters, not {from:?} to {to:?}")]
    BadFold {
        /// What is folded.
        from: String,
        /// What it is folded to.
        to: String,
    },
}

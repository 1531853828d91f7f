//! The one error type of all operations.

use std::fmt::Display;
use std::io;
use std::path::Path;

use serde::Serialize;

/// A longer message loses its middle, which can only be an echo of overlong input.
const MAX_MESSAGE_CHARACTERS: usize = 600;

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The request is not JSON, or has an unknown operation, an unknown field or a wrong type.
    BadRequest,
    /// A field's value, or a file that it names, makes no sense.
    InvalidInput,
    /// A file, or a built-in or stored thing of that name, does not exist.
    NotFound,
    /// The input is past a documented limit.
    Limit,
    /// A file cannot be read or written, or a stored one is damaged.
    Io,
    /// This build or this engine does not offer what was asked for.
    Unavailable,
    /// A fault in Wordwright itself.
    Internal,
}

/// Why an operation gave no response. The message names the cause in the user's terms, and is
/// safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{message}")]
pub struct Error {
    code: ErrorCode,
    message: String,
}

impl Error {
    #[doc(hidden)]
    pub fn new(code: ErrorCode, message: impl Display) -> Self {
        Self { code, message: printable(&shorten(message.to_string())) }
    }

    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// The cause, for people.
    pub fn message(&self) -> &str {
        &self.message
    }

    pub(crate) fn invalid(cause: impl Display) -> Self {
        Self::new(ErrorCode::InvalidInput, cause)
    }

    pub(crate) fn not_found(cause: impl Display) -> Self {
        Self::new(ErrorCode::NotFound, cause)
    }

    pub(crate) fn limit(cause: impl Display) -> Self {
        Self::new(ErrorCode::Limit, cause)
    }

    pub(crate) fn unavailable(cause: impl Display) -> Self {
        Self::new(ErrorCode::Unavailable, cause)
    }

    /// A failure to do `verb` to a file.
    pub(crate) fn io(verb: &str, path: &Path, cause: &io::Error) -> Self {
        let missing = cause.kind() == io::ErrorKind::NotFound;
        let code = if missing { ErrorCode::NotFound } else { ErrorCode::Io };
        Self::new(code, format_args!("cannot {verb} {}: {cause}", path.display()))
    }

    /// Puts the field or the file at fault before the message.
    pub(crate) fn about(self, subject: impl Display) -> Self {
        Self::new(self.code, format_args!("{subject}: {}", self.message))
    }
}

#[doc(hidden)]
impl From<wordwright_lexicon::DecodeError> for Error {
    fn from(error: wordwright_lexicon::DecodeError) -> Self {
        match error {
            wordwright_lexicon::DecodeError::TooLarge { .. } => Self::limit(error),
            _ => Self::invalid(error),
        }
    }
}

/// Turns a game crate's error into invalid input: `parse(text).invalid("rack")?`.
pub(crate) trait Invalid<T> {
    fn invalid(self, subject: impl Display) -> Result<T, Error>;
}

impl<T, E: Display> Invalid<T> for Result<T, E> {
    fn invalid(self, subject: impl Display) -> Result<T, Error> {
        self.map_err(|cause| Error::invalid(cause).about(subject))
    }
}

/// Text with its control characters spelled out, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

fn shorten(message: String) -> String {
    let half = MAX_MESSAGE_CHARACTERS / 2;
    let head = message.char_indices().nth(half);
    let tail = message.char_indices().nth_back(half);
    match (head, tail) {
        (Some((head, _)), Some((tail, _))) if head < tail => {
            format!("{}...{}", &message[..head], &message[tail..])
        }
        _ => message,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_carries_no_escape_code() {
        assert_eq!(Error::invalid("a\x1b[2Jb").message(), "a\\u{1b}[2Jb");
    }

    #[test]
    fn an_overlong_message_keeps_both_ends() {
        let error = Error::invalid(format!("no list '{}' exists", "ş".repeat(5000)));
        assert!(error.message().starts_with("no list") && error.message().ends_with("exists"));
        assert!(error.message().chars().count() < 700);
    }
}

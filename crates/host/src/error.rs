//! The one error type of all operations.

use std::fmt::Display;

use serde::Serialize;
use wordwright_lexicon::{DecodeError, ListError};

use crate::host_error::HostError;
use crate::message::Message;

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

/// Why an operation gave no response.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{details}")]
pub struct Error {
    code: ErrorCode,
    #[serde(flatten)]
    details: Box<Message>,
}

/// An [`Error`] from its code's name and the arguments of [`message!`](crate::message!).
#[macro_export]
macro_rules! fail {
    ($code:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorCode::$code, $crate::message!($($message)+))
    };
}

impl Error {
    /// An error of this kind. [`fail!`](crate::fail!) is shorter for one with a new message.
    pub fn new(code: ErrorCode, cause: impl Into<Message>) -> Self {
        Self { code, details: Box::new(cause.into()) }
    }

    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// The cause, for people. It is safe to print on a terminal.
    pub fn message(&self) -> &str {
        self.details.text()
    }

    /// The cause, for programs: its key, its values and the field at fault.
    pub fn details(&self) -> &Message {
        &self.details
    }

    /// The error as the batch protocol writes it.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            error: &'a Error,
        }
        serde_json::to_string(&Line { error: self }).expect("an error has strings for keys")
    }

    /// See [`Message::at`].
    #[must_use]
    pub fn at(self, field: &str) -> Self {
        Self::new(self.code, self.details.at(field))
    }

    /// See [`Message::about`].
    #[must_use]
    pub fn about(self, subject: impl Display) -> Self {
        Self::new(self.code, self.details.about(subject))
    }

    /// See [`Message::suggesting`].
    #[must_use]
    pub fn suggesting(self, given: &str, known: &[impl AsRef<str>]) -> Self {
        Self::new(self.code, self.details.suggesting(given, known))
    }
}

impl From<HostError> for Error {
    fn from(error: HostError) -> Self {
        let code = match error {
            HostError::NoSuchFile { .. } => ErrorCode::NotFound,
            HostError::MissingData { .. } => ErrorCode::Unavailable,
            _ => ErrorCode::Io,
        };
        Self::new(code, &error)
    }
}

impl From<DecodeError> for Error {
    fn from(error: DecodeError) -> Self {
        match error {
            DecodeError::TooLarge { .. } => Self::new(ErrorCode::Limit, &error),
            _ => Self::new(ErrorCode::InvalidInput, &error),
        }
    }
}

/// Turns the error of a game's crate into invalid input.
pub trait Blame<T> {
    /// Blames a field: `parse(text).field("rack")?`.
    fn field(self, field: &str) -> Result<T, Error>;

    /// Blames no field, as inside a file's parser.
    fn input(self) -> Result<T, Error>;
}

impl<T, E: Display + Serialize> Blame<T> for Result<T, E> {
    fn field(self, field: &str) -> Result<T, Error> {
        self.input().map_err(|error| error.at(field))
    }

    fn input(self) -> Result<T, Error> {
        self.map_err(|cause| Error::new(ErrorCode::InvalidInput, &cause))
    }
}

impl From<ListError> for Error {
    fn from(error: ListError) -> Self {
        Self::new(if error.is_limit() { ErrorCode::Limit } else { ErrorCode::InvalidInput }, &error)
    }
}

//! A record or a position as a request gives it: in a file, as text, or as bytes.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use wordwright_host::{Error, ErrorCode, Input, Message, fail};
use wordwright_lexicon::Alphabet;
use wordwright_scan::Picture;
use wordwright_scrabble::{Header, Record, RecordError, RecordWarning};

use super::settings::{Resolved, Settings};
use crate::Context;

/// Reading more text than this may take longer than a moment. A real record has a twentieth.
pub(super) const LONG_TEXT: usize = 64 << 10;

type Parser<T> = fn(&str) -> Result<T, RecordError>;

pub(super) struct Given {
    bytes: Vec<u8>,
    /// Text has been decoded already, whatever its `#character-encoding` line says.
    is_text: bool,
    field: &'static str,
    file_name: Option<String>,
}

impl Given {
    pub(super) fn file(
        path: &Path,
        field: &'static str,
        context: &Context<'_>,
    ) -> Result<Given, Error> {
        Given::file_of(Input::Record, path, field, context)
    }

    pub(super) fn file_of(
        kind: Input,
        path: &Path,
        field: &'static str,
        context: &Context<'_>,
    ) -> Result<Given, Error> {
        let bytes = context.read_file(path, kind)?;
        Ok(Given { bytes, is_text: false, field, file_name: Some(context.file_name(path)) })
    }

    pub(super) fn text(text: &str, field: &'static str) -> Result<Given, Error> {
        Input::Record.admit(text.len()).map_err(|error| error.at(field))?;
        Ok(Given { bytes: text.into(), is_text: true, field, file_name: None })
    }

    pub(super) fn base64(text: &str, field: &'static str) -> Result<Given, Error> {
        Given::base64_of(Input::Record, text, field)
    }

    pub(super) fn base64_of(kind: Input, text: &str, field: &'static str) -> Result<Given, Error> {
        kind.admit(text.len() / 4 * 3).map_err(|error| error.at(field))?;
        let fault = |_| fail!(InvalidInput, "not_base64", "it is not base64").at(field);
        Ok(Given {
            bytes: BASE64_STANDARD.decode(text).map_err(fault)?,
            is_text: false,
            field,
            file_name: None,
        })
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether it is a picture. If not, it must be text within the limit for a record.
    pub(super) fn is_picture(&self) -> Result<bool, Error> {
        if !self.is_text && Picture::is_picture(&self.bytes) {
            return Ok(true);
        }
        if !self.is_text && Record::decode(&self.bytes, None).is_err() {
            return Err(self.blame(fail!(
                InvalidInput,
                "no_text_or_picture",
                "the file is neither text nor a PNG, JPEG or WebP picture"
            )));
        }
        Input::Record.admit(self.bytes.len()).map_err(|error| self.blame(error)).map(|()| false)
    }

    /// From the fields `file`, `text` and `file_base64`.
    pub(super) fn record(
        file: Option<&Path>,
        text: Option<&str>,
        base64: Option<&str>,
        context: &Context<'_>,
    ) -> Result<Given, Error> {
        match (file, text, base64) {
            (Some(path), None, None) => Given::file(path, "file", context),
            (None, Some(text), None) => Given::text(text, "text"),
            (None, None, Some(bytes)) => Given::base64(bytes, "file_base64"),
            _ => Err(fail!(
                InvalidInput,
                "one_record",
                "give one GCG record: `file`, `text` or `file_base64`"
            )),
        }
    }

    pub(super) fn parse<T>(
        &self,
        parse: Parser<T>,
        language: Option<&Alphabet>,
    ) -> Result<T, Error> {
        let text = match self.is_text {
            true => String::from_utf8_lossy(&self.bytes),
            false => {
                Record::decode(&self.bytes, language).map_err(|cause| self.blame(cause.into()))?
            }
        };
        if !self.is_text && text.trim().is_empty() {
            return Err(self.blame(fail!(InvalidInput, "empty_file", "the file is empty")));
        }
        parse(&text).map_err(|cause| self.fault(&cause, &[]))
    }

    /// Reads it twice, since its header names the language on which its encoding depends.
    pub(super) fn read<T>(
        &self,
        parse: Parser<T>,
        header: fn(&T) -> Header,
        settings: &Settings,
        context: &Context<'_>,
    ) -> Result<(T, Resolved), Error> {
        let resolved = settings.resolve(&header(&self.parse(parse, None)?), context)?;
        Ok((self.parse(parse, Some(resolved.rules.alphabet()))?, resolved))
    }

    /// A board or a tile set that is `missing` is the likely cause of any fault in the tiles.
    pub(super) fn fault(&self, cause: &RecordError, missing: &[String]) -> Error {
        let code = if cause.is_limit() { ErrorCode::Limit } else { ErrorCode::InvalidInput };
        self.blame(match missing {
            [] => Error::new(code, cause),
            _ => fail!(InvalidInput, "rules_not_installed", "{cause}; its board or tiles are not installed ({missing}), so give `rules` or `language`", cause, missing = missing.join(", ")),
        })
    }

    pub(super) fn blame(&self, error: Error) -> Error {
        Error::new(error.code(), self.locate(error.details().clone()))
    }

    pub(super) fn warn(&self, warnings: &[RecordWarning], context: &Context<'_>) {
        warnings.iter().for_each(|warning| context.warn(self.locate(warning.into())));
    }

    fn locate(&self, message: Message) -> Message {
        match &self.file_name {
            Some(name) => message.about(name),
            None => message.at(self.field),
        }
    }
}

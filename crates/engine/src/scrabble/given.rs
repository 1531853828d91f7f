//! A record or a position as a request gives it: in a file, as text, or as bytes.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use wordwright_lexicon::Alphabet;
use wordwright_scrabble::{Header, Record, RecordError, RecordWarning};

use super::settings::{Resolved, Settings};
use crate::error::Invalid;
use crate::{Context, Error};

pub(super) struct Given {
    bytes: Vec<u8>,
    /// Text has been decoded already, whatever its `#character-encoding` line says.
    is_text: bool,
    /// What to call it in a message.
    pub(super) name: String,
}

impl Given {
    pub(super) fn file(path: &Path, context: &Context<'_>) -> Result<Given, Error> {
        Ok(Given {
            bytes: context.read_file(path, crate::context::Input::Record)?,
            is_text: false,
            name: context.file_name(path),
        })
    }

    pub(super) fn text(text: &str, field: &str) -> Result<Given, Error> {
        Ok(Given { bytes: text.into(), is_text: true, name: field.to_owned() })
    }

    pub(super) fn base64(text: &str, field: &str) -> Result<Given, Error> {
        Ok(Given {
            bytes: BASE64_STANDARD.decode(text).invalid(field)?,
            is_text: false,
            name: field.to_owned(),
        })
    }

    /// From the fields `file`, `text` and `file_base64`.
    pub(super) fn record(
        file: Option<&Path>,
        text: Option<&str>,
        base64: Option<&str>,
        context: &Context<'_>,
    ) -> Result<Given, Error> {
        match (file, text, base64) {
            (Some(path), None, None) => Given::file(path, context),
            (None, Some(text), None) => Given::text(text, "text"),
            (None, None, Some(bytes)) => Given::base64(bytes, "file_base64"),
            _ => Err(Error::invalid("give one GCG record, as `file`, `text` or `file_base64`")),
        }
    }

    pub(super) fn parse<T>(
        &self,
        parse: fn(&str) -> Result<T, RecordError>,
        language: Option<&Alphabet>,
    ) -> Result<T, Error> {
        let text = match self.is_text {
            true => Ok(String::from_utf8_lossy(&self.bytes)),
            false => Record::decode(&self.bytes, language).map_err(RecordError::from),
        };
        text.and_then(|text| parse(&text)).map_err(|cause| self.fault(cause))
    }

    /// Reads it twice, since its header names the language on which its encoding depends.
    pub(super) fn read<T>(
        &self,
        parse: fn(&str) -> Result<T, RecordError>,
        header: fn(&T) -> Header,
        settings: &Settings,
        context: &Context<'_>,
    ) -> Result<(T, Resolved), Error> {
        if !self.is_text && self.bytes.trim_ascii().is_empty() {
            return Err(Error::invalid("the file is empty").about(&self.name));
        }
        let resolved = settings.resolve(&header(&self.parse(parse, None)?), context)?;
        Ok((self.parse(parse, Some(resolved.rules.alphabet()))?, resolved))
    }

    fn fault(&self, cause: RecordError) -> Error {
        let error = if cause.is_limit() { Error::limit(cause) } else { Error::invalid(cause) };
        error.about(&self.name)
    }

    /// Where a board or a tile set is missing, that is the likely cause of any fault in the tiles.
    pub(super) fn fault_under(&self, resolved: &Resolved, cause: RecordError) -> Error {
        if resolved.missing_rules.is_empty() {
            return self.fault(cause);
        }
        let missing = resolved.missing_rules.join(", ");
        Error::invalid(format_args!("{cause}; its board or tile set is not installed ({missing}), so give `rules` or `language`")).about(&self.name)
    }

    pub(super) fn warn(&self, warnings: &[RecordWarning], context: &Context<'_>) {
        warnings
            .iter()
            .for_each(|warning| context.warn_text(format_args!("{}: {warning}", self.name)));
    }
}

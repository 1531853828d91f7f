//! From a file's bytes to text, for every reader.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use flate2::read::MultiGzDecoder;
use serde::Serialize;

use crate::Alphabet;

/// The most bytes in a text file, after unpacking.
pub const MAX_TEXT_BYTES: usize = 256 << 20;
/// How much of a file the detector sees, since it reads only a few megabytes a second.
const SAMPLE_BYTES: usize = 1 << 15;

/// Why bytes are not text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum DecodeError {
    /// A gzip file holds more than its reader takes.
    #[error("unpacked, the file is over the limit of {limit} bytes")]
    #[serde(rename = "unpacked_too_large")]
    TooLarge {
        /// The most bytes.
        limit: usize,
    },
    /// A gzip file cannot be unpacked.
    #[error("the gzip data is damaged; unpack the file or get it again")]
    DamagedGzip,
    /// The bytes are of a spreadsheet, an archive or the like.
    #[error("the file is not text; save it as plain text or CSV, in UTF-8")]
    NotText,
}

/// What a gzip file holds, up to `limit` bytes. Any other file is given back as it is.
///
/// # Errors
/// If the gzip data is damaged or holds more.
pub fn unpack(bytes: &[u8], limit: usize) -> Result<Cow<'_, [u8]>, DecodeError> {
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(bytes.into());
    }
    let mut unpacked = Vec::new();
    let read = MultiGzDecoder::new(bytes).take(limit as u64 + 1).read_to_end(&mut unpacked);
    match read {
        Ok(length) if length <= limit => Ok(unpacked.into()),
        Ok(_) => Err(DecodeError::TooLarge { limit }),
        Err(_) => Err(DecodeError::DamagedGzip),
    }
}

/// Decodes a file in the encoding that it declares, by a byte order mark or by the label
/// `declared`, or else in the one that chardetng guesses. A `language` whose file names its
/// encoding from before Unicode settles which of those it is.
///
/// # Errors
/// If the bytes are not text.
pub fn decode<'a>(
    bytes: &'a [u8],
    declared: Option<&str>,
    language: Option<&Alphabet>,
) -> Result<Cow<'a, str>, DecodeError> {
    let declared = declared.and_then(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    let encoding = declared.map_or_else(|| guess(bytes, language), Encoding::output_encoding);
    let (text, ..) = encoding.decode(bytes);
    if text.contains('\0') { Err(DecodeError::NotText) } else { Ok(text) }
}

/// [`decode`] for a file that declares nothing, in any language.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    decode(bytes, None, None)
}

/// [`decode`] for a file that declares nothing, in a known language.
pub fn decode_text_in<'a>(
    bytes: &'a [u8],
    language: &Alphabet,
) -> Result<Cow<'a, str>, DecodeError> {
    decode(bytes, None, Some(language))
}

fn guess(bytes: &[u8], language: Option<&Alphabet>) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let guess = detector.guess(language.and_then(Alphabet::domain), Utf8Detection::Allow);
    language.and_then(Alphabet::legacy_encoding).filter(|_| guess != UTF_8).unwrap_or(guess)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::Compression;
    use flate2::write::GzEncoder;

    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "ışık\nçiğ\nnane\n";
        let marked = format!("\u{feff}{text}");
        let forms: [Vec<u8>; 5] = [
            text.into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::WINDOWS_1254.encode(text).0.into(),
        ];
        for bytes in forms {
            assert_eq!(decode_text_in(&bytes, &Alphabet::turkish()).unwrap(), text);
        }
    }

    #[test]
    fn a_language_with_two_older_encodings_is_read_in_either() {
        let text = "książka\nświat\nźródło\nmiesiąc\nśnieg\n";
        for encoding in [encoding_rs::WINDOWS_1250, encoding_rs::ISO_8859_2] {
            let polish = Alphabet::built_in("pl").unwrap();
            assert_eq!(decode_text_in(&encoding.encode(text).0, &polish).unwrap(), text);
        }
    }

    #[test]
    fn a_declared_encoding_is_honoured() {
        assert_eq!(decode(b"\xfe", Some("ISO-8859-9"), None).unwrap(), "ş");
        assert_eq!(decode("é".as_bytes(), Some("UTF-16"), None).unwrap(), "é");
    }

    #[test]
    fn what_is_not_text_is_refused() {
        assert_eq!(decode_text(b"PK\x03\x04\x14\0\0\0sheet"), Err(DecodeError::NotText));
    }

    #[test]
    fn gzip_is_unpacked_within_the_limit() {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
        gzip.write_all(b"cat\n").unwrap();
        let packed = gzip.finish().unwrap();
        assert_eq!(unpack(&packed, 4).unwrap(), &b"cat\n"[..]);
        assert_eq!(unpack(&packed, 3), Err(DecodeError::TooLarge { limit: 3 }));
        assert_eq!(unpack(&packed[..3], 4), Err(DecodeError::DamagedGzip));
    }
}

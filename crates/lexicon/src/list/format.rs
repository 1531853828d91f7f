//! A lexicon as bytes that are used in place.
//!
//! Numbers are little-endian, and nothing needs alignment:
//!
//! | Bytes | Field |
//! |---|---|
//! | 8 | the magic number, `WWLEXICN` |
//! | 4 | the version, 1 |
//! | 4 | 1 if there are frequencies, else 0 |
//! | 8 | a hash of the alphabet's letters |
//! | 8 | the fingerprint |
//! | 4 | the number of lengths, counting from length 0 |
//! | | for each length: the number of words (4 bytes), their letters, their marks, their frequencies (`f32`) |
//!
//! The cache and the store add a checksum. Without one, only the sizes are checked, so that
//! opening a built-in list touches none of its words.

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::group::{Columns, StoredFrequency};
use crate::{Alphabet, AlphabetError, Bytes, Lexicon};

const MAGIC: [u8; 8] = *b"WWLEXICN";
const VERSION: u32 = 1;

/// Why bytes are not a lexicon.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum FormatError {
    /// The magic number or a size is wrong.
    #[error("the lexicon's data is damaged")]
    DamagedLexicon,
    /// A later release wrote it.
    #[error("the lexicon has format version {found}, but this release reads version {known}")]
    LexiconVersion {
        /// Its version.
        found: u32,
        /// The latest version that this release knows.
        known: u32,
    },
    /// Its letters are of another alphabet than the one named.
    #[error("the lexicon is not in the {alphabet} alphabet")]
    LexiconAlphabet {
        /// The language's name.
        alphabet: String,
    },
    /// The language that is kept with it cannot be read.
    #[error(transparent)]
    #[serde(untagged)]
    Language(#[from] AlphabetError),
}

impl Lexicon {
    /// The bytes that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend(u32::from(self.has_frequencies()).to_le_bytes());
        bytes.extend(alphabet_hash(self.alphabet()).to_le_bytes());
        bytes.extend(self.fingerprint().to_le_bytes());
        bytes.extend((self.0.columns.len() as u32).to_le_bytes());
        for columns in &self.0.columns {
            bytes.extend((columns.marks.len() as u32).to_le_bytes());
            columns.parts().into_iter().for_each(|part| bytes.extend_from_slice(part));
        }
        bytes
    }

    /// Opens a lexicon without copying it.
    pub fn from_bytes(mut bytes: Bytes, alphabet: Alphabet) -> Result<Self, FormatError> {
        if field(&mut bytes)? != MAGIC {
            return Err(FormatError::DamagedLexicon);
        }
        let version = u32::from_le_bytes(field(&mut bytes)?);
        if version != VERSION {
            return Err(FormatError::LexiconVersion { found: version, known: VERSION });
        }
        let has_frequencies = u32::from_le_bytes(field(&mut bytes)?) != 0;
        if u64::from_le_bytes(field(&mut bytes)?) != alphabet_hash(&alphabet) {
            return Err(FormatError::LexiconAlphabet { alphabet: alphabet.name().to_owned() });
        }
        let fingerprint = u64::from_le_bytes(field(&mut bytes)?);
        let lengths = u32::from_le_bytes(field(&mut bytes)?) as usize;
        if lengths > Self::MAX_WORD_LENGTH + 1 {
            return Err(FormatError::DamagedLexicon);
        }
        let columns: Vec<Columns> = (0..lengths)
            .map(|length| read_columns(&mut bytes, length, has_frequencies))
            .collect::<Result<_, _>>()?;
        if !bytes.is_empty() {
            return Err(FormatError::DamagedLexicon);
        }
        Ok(Self::new(alphabet, columns, Some(fingerprint)))
    }
}

fn read_columns(
    bytes: &mut Bytes,
    length: usize,
    has_frequencies: bool,
) -> Result<Columns, FormatError> {
    let words = u32::from_le_bytes(field(bytes)?) as usize;
    if words > Lexicon::MAX_WORDS || (length == 0 && words > 0) {
        return Err(FormatError::DamagedLexicon);
    }
    let mut column = |width: usize| bytes.take(words * width).ok_or(FormatError::DamagedLexicon);
    Ok(Columns {
        letters: column(length)?,
        marks: column(1)?,
        frequencies: column(if has_frequencies { size_of::<StoredFrequency>() } else { 0 })?,
    })
}

pub(crate) fn field<const N: usize>(bytes: &mut Bytes) -> Result<[u8; N], FormatError> {
    bytes.take(N).and_then(|field| field.first_chunk().copied()).ok_or(FormatError::DamagedLexicon)
}

/// Bytes that follow their length.
pub(crate) fn sized_field(bytes: &mut Bytes) -> Result<Bytes, FormatError> {
    let length = u32::from_le_bytes(field(bytes)?) as usize;
    bytes.take(length).ok_or(FormatError::DamagedLexicon)
}

fn alphabet_hash(alphabet: &Alphabet) -> u64 {
    xxh3_64(alphabet.signature().as_bytes())
}

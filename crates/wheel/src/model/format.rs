//! The container of the built-in model: named sections of bytes, read in place.
//!
//! A file is the magic number, a version, and then sections, each a name and its bytes with their
//! lengths in front. Numbers are little-endian and are read byte by byte, so neither alignment nor
//! the machine's byte order matters.

use serde::Serialize;
use wordwright_lexicon::Bytes;

const MAGIC: &[u8; 8] = b"WWRWHEEL";
const VERSION: u32 = 1;

/// Why the model's files cannot be used.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values")]
#[non_exhaustive]
pub enum DataError {
    /// The bytes are not a model file, or are cut short.
    #[error("a file of the Wheel model is damaged")]
    #[serde(rename = "wheel_model_damaged")]
    Damaged,
    /// The file was made for another release.
    #[error("a file of the Wheel model has version {found}, not {expected}")]
    #[serde(rename = "wheel_model_version")]
    Version {
        /// The version that this release reads.
        expected: u32,
        /// The file's version.
        found: u32,
    },
    /// No file holds a part of the model.
    #[error("the Wheel model lacks its section '{section}'")]
    #[serde(rename = "wheel_model_incomplete")]
    Missing {
        /// The section's name.
        section: String,
    },
}

/// The sections of several files together.
pub struct Sections(Vec<(Bytes, Bytes)>);

impl Sections {
    /// Finds the sections of files that come in any order. Nothing is copied.
    pub fn parse(files: &[Bytes]) -> Result<Self, DataError> {
        let mut sections = Vec::new();
        for mut rest in files.iter().cloned() {
            rest.take(MAGIC.len()).filter(|magic| **magic == *MAGIC).ok_or(DataError::Damaged)?;
            let found = take_number(&mut rest)?;
            if found != VERSION {
                return Err(DataError::Version { expected: VERSION, found });
            }
            while !rest.is_empty() {
                sections.push((take_bytes(&mut rest)?, take_bytes(&mut rest)?));
            }
        }
        Ok(Self(sections))
    }

    /// The section `owner.part`.
    pub fn get(&self, owner: &str, part: &str) -> Result<Bytes, DataError> {
        let section = format!("{owner}.{part}");
        let found = self.0.iter().find(|(name, _)| **name == *section.as_bytes());
        found.map(|(_, bytes)| bytes.clone()).ok_or(DataError::Missing { section })
    }
}

fn take_number(rest: &mut Bytes) -> Result<u32, DataError> {
    let number = rest.take(size_of::<u32>()).and_then(|bytes| bytes.first_chunk().copied());
    number.map(u32::from_le_bytes).ok_or(DataError::Damaged)
}

fn take_bytes(rest: &mut Bytes) -> Result<Bytes, DataError> {
    let length = take_number(rest)? as usize;
    rest.take(length).ok_or(DataError::Damaged)
}

/// Makes a file that [`Sections`] reads.
pub struct SectionWriter(Vec<u8>);

impl Default for SectionWriter {
    fn default() -> Self {
        Self([MAGIC.as_slice(), &VERSION.to_le_bytes()].concat())
    }
}

impl SectionWriter {
    /// Adds the section `owner.part`.
    pub fn add(&mut self, owner: &str, part: &str, bytes: &[u8]) {
        for field in [format!("{owner}.{part}").as_bytes(), bytes] {
            self.0.extend((field.len() as u32).to_le_bytes());
            self.0.extend(field);
        }
    }

    /// The file's bytes.
    pub fn finish(self) -> Vec<u8> {
        self.0
    }
}

/// Number `index` of a table of 32-bit numbers.
pub(crate) fn number_at(table: &[u8], index: usize) -> Option<usize> {
    table.as_chunks().0.get(index).map(|&bytes| u32::from_le_bytes(bytes) as usize)
}

/// A table of 32-bit numbers.
pub(crate) fn number_table(numbers: impl IntoIterator<Item = u32>) -> Bytes {
    numbers.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Vec<u8> {
        let mut writer = SectionWriter::default();
        writer.add("words", "letters", b"abc");
        writer.finish()
    }

    #[test]
    fn sections_come_back_by_name() {
        let sections = Sections::parse(&[sample().into()]).unwrap();
        assert_eq!(sections.get("words", "letters").unwrap().to_vec(), b"abc");
        assert_eq!(
            sections.get("words", "marks"),
            Err(DataError::Missing { section: "words.marks".into() })
        );
    }

    #[test]
    fn short_and_foreign_files_are_refused() {
        let mut short = sample();
        short.pop();
        assert_eq!(Sections::parse(&[short.into()]).err(), Some(DataError::Damaged));
        let mut newer = sample();
        newer[MAGIC.len()] = 9;
        let error = Sections::parse(&[newer.into()]).err();
        assert_eq!(error, Some(DataError::Version { expected: VERSION, found: 9 }));
    }
}

//! The container of the built-in model: named sections of bytes, read in place.
//!
//! A file is the magic number, a version, and then sections, each a name and its bytes with their
//! lengths in front. Numbers are little-endian and are read byte by byte, so neither alignment nor
//! the machine's byte order matters.
//!
//! A file that is downloaded may have [packed](Packing) sections, which are unpacked into memory.

use serde::Serialize;
use wordwright_lexicon::Bytes;

const MAGIC: &[u8; 8] = b"WWRWHEEL";
const VERSION: u32 = 1;
/// The end of a packed section's name.
const PACKED: &str = "/packed";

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
pub struct Sections(Vec<(String, Bytes)>);

impl Sections {
    /// Finds the sections of files that come in any order. Only packed ones are copied.
    pub fn parse(files: &[Bytes]) -> Result<Self, DataError> {
        let mut sections = Vec::new();
        for mut rest in files.iter().cloned() {
            rest.take(MAGIC.len()).filter(|magic| **magic == *MAGIC).ok_or(DataError::Damaged)?;
            let found = take_number(&mut rest)?;
            if found != VERSION {
                return Err(DataError::Version { expected: VERSION, found });
            }
            while !rest.is_empty() {
                let (name, bytes) = (take_bytes(&mut rest)?, take_bytes(&mut rest)?);
                let name = str::from_utf8(&name).map_err(|_| DataError::Damaged)?;
                sections.push(match name.strip_suffix(PACKED) {
                    Some(name) => {
                        (name.to_owned(), Packing::unpack(&bytes).ok_or(DataError::Damaged)?.into())
                    }
                    None => (name.to_owned(), bytes),
                });
            }
        }
        Ok(Self(sections))
    }

    /// The owner and the part of each section.
    pub fn names(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(|(name, _)| name.rsplit_once('.'))
    }

    /// The section `owner.part`.
    pub fn get(&self, owner: &str, part: &str) -> Result<Bytes, DataError> {
        let section = format!("{owner}.{part}");
        let found = self.0.iter().find(|(name, _)| *name == section);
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

    /// Adds the section `owner.part`, which must be whole records, in a form that compresses better.
    pub fn add_packed(&mut self, owner: &str, part: &str, bytes: &[u8], packing: Packing) {
        self.add(owner, &format!("{part}{PACKED}"), &packing.pack(bytes));
    }

    /// The file's bytes.
    pub fn finish(self) -> Vec<u8> {
        self.0
    }
}

/// How to rearrange a table of records so that it compresses better: every record's first byte
/// comes first, then every second byte, and a rising number gives way to its steps.
#[derive(Clone, Copy, Debug)]
pub struct Packing {
    /// The bytes in a record.
    width: u8,
    /// A record's bytes from this one on are a number that mostly rises from record to record.
    rising: u8,
}

impl Packing {
    /// For 32-bit numbers in ascending order.
    pub const RISING_NUMBERS: Self = Self { width: 4, rising: 0 };
    /// For the entries of a sparse table: a byte, and then a word that rises within a row.
    pub const ROW_ENTRIES: Self = Self { width: 4, rising: 1 };

    /// For records of `width` bytes in no order.
    pub fn records(width: u8) -> Self {
        Self { width, rising: width }
    }

    fn pack(self, table: &[u8]) -> Vec<u8> {
        let (width, rising) = (usize::from(self.width), usize::from(self.rising));
        let (count, mut planes, mut last) = (table.len() / width, vec![0; table.len()], 0);
        for (at, record) in table.chunks_exact(width).enumerate() {
            let number =
                record[rising..].iter().rev().fold(0u32, |high, &low| high << 8 | u32::from(low));
            let step = number.wrapping_sub(last).to_le_bytes();
            for (plane, &byte) in record[..rising].iter().chain(&step).take(width).enumerate() {
                planes[plane * count + at] = byte;
            }
            last = number;
        }
        [&[self.width, self.rising], &planes[..]].concat()
    }

    fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
        let (&[width, rising], planes) = packed.split_first_chunk()?;
        let (width, rising) = (usize::from(width), usize::from(rising));
        let count = planes.len().checked_div(width).filter(|_| rising <= width)?;
        let (mut table, mut number) = (vec![0; count * width], 0u32);
        for (at, record) in table.chunks_exact_mut(width).enumerate() {
            let byte = |plane: usize| planes[plane * count + at];
            let step =
                (rising..width).rev().fold(0u32, |high, low| high << 8 | u32::from(byte(low)));
            number = number.wrapping_add(step);
            let bytes = (0..rising).map(byte).chain(number.to_le_bytes());
            record.iter_mut().zip(bytes).for_each(|(place, byte)| *place = byte);
        }
        Some(table)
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
    fn packed_sections_come_back_as_they_were() {
        let table: Vec<u8> =
            (0..120u32).flat_map(|n| n.wrapping_mul(0x9e37_79b9).to_le_bytes()).collect();
        for packing in [Packing::RISING_NUMBERS, Packing::ROW_ENTRIES, Packing::records(32)] {
            let mut writer = SectionWriter::default();
            writer.add_packed("some", "table", &table, packing);
            let sections = Sections::parse(&[writer.finish().into()]).unwrap();
            assert_eq!(*sections.get("some", "table").unwrap(), *table);
        }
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

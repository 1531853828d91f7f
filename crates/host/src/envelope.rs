//! The header of every file in the cache and the store.
//!
//! | Bytes | Field, little-endian |
//! |---|---|
//! | 8 | the magic number, `WORDWRGT` |
//! | 8 | the version of the store's format |
//! | 8 | the payload's length |
//! | 8 | the payload's XXH3 hash |
//! | 24 | zeros, which put the payload on a cache line's boundary |
//! | 8 | the XXH3 hash of the 56 bytes above |

use wordwright_lexicon::Bytes;
use xxhash_rust::xxh3::xxh3_64;

use crate::host_error::HostError;
use crate::traits::{STORE_VERSION, Stored};

const MAGIC: u64 = u64::from_le_bytes(*b"WORDWRGT");
const HEADER_BYTES: usize = 64;
const SEALED_BYTES: usize = 56;

/// Why a file's payload cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is cut short, changed, or no such file at all.
    Damaged,
    /// A later release wrote it.
    Version(u64),
}

impl Fault {
    /// The error for a stored thing at `path` with this fault.
    pub fn at(self, path: String) -> HostError {
        match self {
            Self::Damaged => HostError::StoreDamaged { path },
            Self::Version(found) => {
                HostError::StoreVersion { path, found, expected: STORE_VERSION }
            }
        }
    }
}

/// What goes before `payload` in its file.
pub fn header(payload: &[u8], version: u64) -> Vec<u8> {
    let fields = [MAGIC, version, payload.len() as u64, xxh3_64(payload), 0, 0, 0];
    let mut bytes: Vec<u8> = fields.into_iter().flat_map(u64::to_le_bytes).collect();
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

/// A whole file's payload, once its checksum is found right.
pub fn open(file: &Bytes) -> Result<Stored, Fault> {
    let fields: &[[u8; 8]; 8] = file.as_chunks().0.first_chunk().ok_or(Fault::Damaged)?;
    let [magic, version, length, checksum, _, _, _, seal] = fields.map(u64::from_le_bytes);
    if magic != MAGIC || seal != xxh3_64(&file[..SEALED_BYTES]) {
        return Err(Fault::Damaged);
    }
    if version > STORE_VERSION {
        return Err(Fault::Version(version));
    }
    let bytes = file.slice(HEADER_BYTES..);
    if bytes.len() as u64 != length || xxh3_64(&bytes) != checksum {
        return Err(Fault::Damaged);
    }
    Ok(Stored { bytes, checksum, version, repair: None })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_flipped_bit_and_every_cut_is_noticed() {
        let file = [&header(b"words", 1)[..], b"words"].concat();
        assert_eq!(&*open(&file.clone().into()).unwrap().bytes, b"words");
        for bit in 0..8 * file.len() {
            let mut flipped = file.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(open(&flipped.into()).err(), Some(Fault::Damaged));
            assert_eq!(open(&file[..bit / 8].to_vec().into()).err(), Some(Fault::Damaged));
        }
    }
}

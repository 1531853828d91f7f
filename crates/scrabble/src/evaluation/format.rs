//! An evaluation as it is stored.
//!
//! | Bytes | Content |
//! |---|---|
//! | 8 | `WWVALUES` |
//! | 2 | the format's version, which also fixes the networks' inputs and sizes |
//! | 2 | the number of letters |
//! | 4 × 5 | the [`Curve`] |
//! | 4 × 10 | [`Spelling::word_chance`] |
//! | 4 + 2 × 16 each | a row of [`Spelling::liking`] for each letter |
//! | 4 + 2 × 32 each | the rows of the network for the middle game, then of that for the ending |
//! | 8 | the XXH3 hash of all that comes before |
//!
//! A row is a step and then each value as a signed number of steps. Numbers are little-endian, and
//! those of four bytes are floats.

use xxhash_rust::xxh3::xxh3_64;

use super::forecast::Curve;
use super::network::{EXTRA_ROWS, Network};
use super::spelling::Spelling;
use super::{Model, ending, midgame};
use crate::{LeavesError, Tile};

const MAGIC: &[u8; 8] = b"WWVALUES";
const VERSION: u16 = 1;

/// Far past any trained number, and small enough that no sum of products overflows.
const LARGEST: f32 = 1e7;

pub(super) fn write(model: &Model) -> Vec<u8> {
    let Model { curve, spelling, midgame, ending } = model;
    let mut bytes = MAGIC.to_vec();
    bytes.extend([VERSION, spelling.liking.len() as u16].into_iter().flat_map(u16::to_le_bytes));
    let numbers = [&[curve.drift][..], &curve.variance, &curve.leave, &spelling.word_chance];
    bytes.extend(numbers.concat().into_iter().flat_map(f32::to_le_bytes));
    let weights = midgame.rows.iter().chain(&ending.rows).map(|row| &row[..]);
    for row in spelling.liking.iter().map(|row| &row[..]).chain(weights) {
        let largest = row.iter().fold(0.0, |largest: f32, value| largest.max(value.abs()));
        // A power of two, so that a row that has been read is written again as it was.
        let step = f32::from_bits(largest.max(1e-9).to_bits() & 0x7f80_0000) / 8192.0;
        bytes.extend(step.to_le_bytes());
        bytes.extend(row.iter().flat_map(|value| ((value / step) as i16).to_le_bytes()));
    }
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

pub(super) fn read(bytes: &[u8]) -> Result<Model, LeavesError> {
    let mut reader = Reader { bytes, offset: 0 };
    if reader.take()? != *MAGIC {
        return Err(LeavesError::Damaged { offset: 0 });
    }
    let version = u16::from_le_bytes(reader.take()?);
    if version > VERSION {
        return Err(LeavesError::TooNew { found: version, newest: VERSION });
    }
    let letters = usize::from(u16::from_le_bytes(reader.take()?));
    let [drift, base, per_tile, mean, variance] = reader.numbers()?;
    let curve = Curve { drift, variance: [base, per_tile], leave: [mean, variance] };
    if letters >= Tile::KINDS || base < 1.0 || per_tile < 0.0 {
        return Err(reader.damaged());
    }
    let spelling = Spelling { word_chance: reader.numbers()?, liking: reader.rows(letters)? };
    let midgame = Network { rows: reader.rows(midgame::INPUTS + EXTRA_ROWS)? };
    let ending = Network { rows: reader.rows(ending::INPUTS + EXTRA_ROWS)? };
    let hash = xxh3_64(&bytes[..reader.offset]);
    if u64::from_le_bytes(reader.take()?) != hash || reader.offset != bytes.len() {
        return Err(reader.damaged());
    }
    Ok(Model { curve, spelling, midgame, ending })
}

struct Reader<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl Reader<'_> {
    fn damaged(&self) -> LeavesError {
        LeavesError::Damaged { offset: self.offset }
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], LeavesError> {
        let taken = *self.bytes[self.offset..].first_chunk().ok_or_else(|| self.damaged())?;
        self.offset += N;
        Ok(taken)
    }

    fn numbers<const N: usize>(&mut self) -> Result<[f32; N], LeavesError> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            let read = Some(f32::from_le_bytes(self.take()?)).filter(|read| read.abs() < LARGEST);
            *number = read.ok_or_else(|| self.damaged())?;
        }
        Ok(numbers)
    }

    fn rows<const N: usize>(&mut self, count: usize) -> Result<Vec<[f32; N]>, LeavesError> {
        let mut rows = vec![[0.0; N]; count];
        for row in &mut rows {
            let [step] = self.numbers()?;
            for value in row {
                *value = step * f32::from(i16::from_le_bytes(self.take()?));
            }
        }
        Ok(rows)
    }
}

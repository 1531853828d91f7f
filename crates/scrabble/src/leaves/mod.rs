//! Leave values: what the tiles kept after a move are worth, in points, over drawing afresh.

mod estimate;
mod klv;
mod rank;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod train;

use std::fmt;
use std::sync::Arc;

use wordwright_lexicon::Bytes;

use self::estimate::Estimate;
use self::table::Table;
pub use self::train::Training;
use crate::movegen::hand::SUBSETS;
use crate::{RACK_SIZE, Rack, Rules};

/// Values and equities are whole numbers of these parts of a point, so that sums are exact and
/// equal on every machine.
pub(crate) const UNITS_PER_POINT: i32 = 64;

/// The most tiles in a leave.
const MAX_LEAVE: usize = RACK_SIZE - 1;

/// Why leave values cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum LeavesError {
    #[error("the leave values are damaged: {reason}")]
    #[non_exhaustive]
    Damaged { reason: &'static str },
    #[doc(hidden)]
    #[error("the leave values have format version {found}, but this program reads up to {newest}")]
    #[non_exhaustive]
    TooNew { found: u16, newest: u16 },
    #[error("the leave values name tile number {found}, but the alphabet has {letters} letters")]
    #[non_exhaustive]
    UnknownTile { found: usize, letters: usize },
    #[error("a KLV file can be read for up to {limit} kinds of tile, but the set has {found}")]
    #[non_exhaustive]
    TooManyKinds { found: usize, limit: usize },
    #[doc(hidden)]
    #[error("training needs at least {least} tiles, but the set has {found}")]
    #[non_exhaustive]
    TooFewTiles { found: usize, least: usize },
    #[doc(hidden)]
    #[error("training was stopped before it ended")]
    Stopped,
}

/// A value for every leave of one tile set. Clones share their data.
///
/// ```
/// use wordwright_scrabble::{Leaves, Rules};
///
/// let rules = Rules::english();
/// let leaves = Leaves::estimate(&rules);
/// assert!(leaves.value(rules.parse_rack("?ER")?) > leaves.value(rules.parse_rack("UUV")?));
/// # Ok::<(), wordwright_scrabble::NotationError>(())
/// ```
#[derive(Clone)]
pub struct Leaves(Arc<Source>);

enum Source {
    Table(Box<Table>),
    Estimate(Box<Estimate>),
}

impl Leaves {
    /// Rough values from the tiles' counts, the vowels and the bingo bonus alone.
    pub fn estimate(rules: &Rules) -> Leaves {
        Leaves(Arc::new(Source::Estimate(Box::new(Estimate::new(rules)))))
    }

    /// Reads a `.klv` or `.klv2` file, whose tiles must be numbered in the order of the rules'
    /// alphabet. A leave that it lacks is worth nothing.
    ///
    /// # Errors
    /// If the file is damaged or names a tile that the alphabet lacks, or the alphabet is too large.
    pub fn from_klv(bytes: &[u8], rules: &Rules) -> Result<Leaves, LeavesError> {
        klv::read(bytes, rules).map(Leaves::from_table)
    }

    /// Reads what [`Leaves::as_bytes`] gave, in place.
    #[doc(hidden)]
    pub fn from_bytes(bytes: Bytes) -> Result<Leaves, LeavesError> {
        Table::from_bytes(bytes).map(Leaves::from_table)
    }

    /// The form to store. An estimate has none.
    #[doc(hidden)]
    pub fn as_bytes(&self) -> Option<&[u8]> {
        match &*self.0 {
            Source::Table(table) => Some(table.as_bytes()),
            Source::Estimate(_) => None,
        }
    }

    fn from_table(table: Table) -> Leaves {
        Leaves(Arc::new(Source::Table(Box::new(table))))
    }

    /// Whether the values were trained, or read from a file, for tiles with the same counts and
    /// points as these rules have.
    pub fn is_made_for(&self, rules: &Rules) -> bool {
        matches!(&*self.0, Source::Table(table) if table.is_made_for(rules.tiles()))
    }

    /// The worth of keeping these tiles, in points. A full rack, which only a pass keeps, counts as
    /// the worst leave that one tile fewer gives.
    pub fn value(&self, leave: Rack) -> f64 {
        let units = match &*self.0 {
            Source::Table(table) if !leave.is_full() => table.value(leave),
            _ => self.of_subsets(leave)[(1 << leave.len()) - 1],
        };
        f64::from(units) / f64::from(UNITS_PER_POINT)
    }

    /// The value of each set of the rack's slots. Sets with an empty slot have no meaning.
    #[inline]
    pub(crate) fn of_subsets(&self, rack: Rack) -> [i16; SUBSETS] {
        let mut values = match &*self.0 {
            Source::Table(table) => table.of_subsets(rack),
            Source::Estimate(estimate) => estimate.of_subsets(rack),
        };
        let full = SUBSETS - 1;
        values[full] = (0..RACK_SIZE).map(|slot| values[full ^ 1 << slot]).fold(i16::MAX, i16::min);
        values
    }
}

impl fmt::Debug for Leaves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Leaves")
            .field("is_estimate", &self.as_bytes().is_none())
            .finish_non_exhaustive()
    }
}

/// Points as a stored value, held within the type's range of about 512 points either way.
fn to_units(points: f32) -> i16 {
    (points * UNITS_PER_POINT as f32).round() as i16
}

//! Leave values: what the tiles kept after a move are worth, in points, over drawing afresh.

mod csv;
mod error;
mod estimate;
mod klv;
mod name;
pub(crate) mod rank;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod units;

use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use wordwright_lexicon::{Bytes, decode_text_in};

pub use self::error::LeavesError;
use self::estimate::Estimate;
pub use self::name::TrainedNames;
use self::table::LeaveTable;
use self::units::{MAX_LEAVE, UNITS_PER_POINT};
use crate::hand::SUBSETS;
use crate::{Evaluation, RACK_SIZE, Rack, Rules};

/// What keeping one tile is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TileValue {
    /// The tile, with `?` for the blank.
    pub tile: String,
    /// Its worth in points, over drawing a tile at random.
    pub value: f64,
}

/// A value for every leave of one tile set, and perhaps an [`Evaluation`]. Clones share their data.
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
pub struct Leaves {
    source: Arc<Source>,
    evaluation: Option<Evaluation>,
}

enum Source {
    Table(Box<LeaveTable>),
    Estimate(Box<Estimate>),
}

impl Leaves {
    /// Rough values from the tiles' counts, the vowels and the bingo bonus alone.
    pub fn estimate(rules: &Rules) -> Leaves {
        let source = Arc::new(Source::Estimate(Box::new(Estimate::new(rules))));
        Leaves { source, evaluation: None }
    }

    /// Reads a trained table, a KLV file or a CSV file, whichever the bytes are.
    ///
    /// # Errors
    /// As for the reader of that format.
    pub fn read(bytes: Bytes, rules: &Rules) -> Result<Leaves, LeavesError> {
        if bytes.starts_with(table::MAGIC) {
            Leaves::from_bytes(bytes)
        } else if klv::is_klv(&bytes) {
            Leaves::from_klv(&bytes, rules)
        } else {
            Leaves::from_csv(&decode_text_in(&bytes, rules.alphabet())?, rules)
        }
    }

    /// Reads lines such as `ER,4.7`, perhaps under a heading, with commas, semicolons or tabs. A
    /// leave that it lacks is worth nothing, and those of seven tiles are passed over.
    ///
    /// # Errors
    /// If a line is not a leave and a number, a leave has two values, or the alphabet is too large.
    pub fn from_csv(text: &str, rules: &Rules) -> Result<Leaves, LeavesError> {
        csv::read(text, rules).map(Leaves::from_table)
    }

    /// A `.klv2` file with every leave that the rules' tiles can make, which wolges, Macondo and
    /// MAGPIE read.
    ///
    /// # Errors
    /// If the alphabet is too large for the file to be read again.
    pub fn to_klv(&self, rules: &Rules) -> Result<Vec<u8>, LeavesError> {
        table::ranker_for(rules)?;
        let mut values = Vec::new();
        self.for_each_value(rules, Rack::EMPTY, &mut |_, value| values.push(value as f32));
        Ok(klv::write(rules.tiles(), &values))
    }

    /// The same leaves as a CSV file, one to a line.
    ///
    /// # Errors
    /// As for [`Leaves::to_klv`].
    pub fn to_csv(&self, rules: &Rules) -> Result<Vec<u8>, LeavesError> {
        table::ranker_for(rules)?;
        let mut table = ::csv::Writer::from_writer(Vec::new());
        self.for_each_value(rules, Rack::EMPTY, &mut |leave, value| {
            table.serialize((rules.rack_text(leave), value)).expect("the rows go to memory");
        });
        Ok(table.into_inner().expect("the rows go to memory"))
    }

    /// The leaves of one tile, best first.
    pub fn tile_values(&self, rules: &Rules) -> Vec<TileValue> {
        let worth = |(tile, _)| TileValue {
            tile: rules.tile_text(tile),
            value: self.value(Rack::from_tiles([tile]).unwrap_or_default()),
        };
        let mut tiles: Vec<_> = rules.tiles().all().kinds().map(worth).collect();
        tiles.sort_by(|a, b| b.value.total_cmp(&a.value));
        tiles
    }

    /// Visits the longer leaves that start with `prefix`, in the order of a dictionary.
    fn for_each_value(&self, rules: &Rules, prefix: Rack, visit: &mut impl FnMut(Rack, f64)) {
        for (tile, count) in rules.tiles().all().kinds() {
            let mut leave = prefix;
            if Some(&tile) >= prefix.tiles().last() && prefix.count(tile) < count && leave.add(tile)
            {
                visit(leave, self.value(leave));
                if leave.len() < MAX_LEAVE {
                    self.for_each_value(rules, leave, visit);
                }
            }
        }
    }

    /// Reads a `.klv` or `.klv2` file, whose tiles must be numbered in the order of the rules'
    /// alphabet. A leave that it lacks is worth nothing, and those of seven tiles are passed over.
    ///
    /// # Errors
    /// If the file is damaged or names a tile that the alphabet lacks, or the alphabet is too large.
    pub fn from_klv(bytes: &[u8], rules: &Rules) -> Result<Leaves, LeavesError> {
        klv::read(bytes, rules).map(Leaves::from_table)
    }

    /// Reads what [`Leaves::as_bytes`] gave, in place.
    ///
    /// # Errors
    /// If the bytes are damaged, or of a later version.
    pub fn from_bytes(bytes: Bytes) -> Result<Leaves, LeavesError> {
        let (table, evaluation) = LeaveTable::from_bytes(bytes)?;
        Ok(Leaves { evaluation, ..Leaves::from_table(table) })
    }

    /// The form to store, with the evaluation if the two were trained together. An estimate has none.
    pub fn as_bytes(&self) -> Option<&[u8]> {
        match &*self.source {
            Source::Table(table) => Some(table.as_bytes()),
            Source::Estimate(_) => None,
        }
    }

    /// The same values with an evaluation, which then ranks moves by value and judges where a
    /// simulation's rollouts end. It does best with the values that it was trained with.
    #[must_use]
    pub fn with_evaluation(self, evaluation: Evaluation) -> Leaves {
        Leaves { evaluation: Some(evaluation), ..self }
    }

    /// The evaluation that goes with these values, if there is one.
    pub fn evaluation(&self) -> Option<&Evaluation> {
        self.evaluation.as_ref()
    }

    pub(crate) fn from_table(table: LeaveTable) -> Leaves {
        Leaves { source: Arc::new(Source::Table(Box::new(table))), evaluation: None }
    }

    /// Whether the values were trained, or read from a file, for tiles with the same counts and
    /// points as these rules have.
    pub fn is_made_for(&self, rules: &Rules) -> bool {
        matches!(&*self.source, Source::Table(table) if table.is_made_for(rules.tiles()))
    }

    /// The worth of keeping these tiles, in points. A full rack, which only a pass keeps, counts as
    /// the worst leave that one tile fewer gives.
    pub fn value(&self, leave: Rack) -> f64 {
        let units = match &*self.source {
            Source::Table(table) if !leave.is_full() => table.value(leave),
            _ => self.of_subsets(leave)[(1 << leave.len()) - 1],
        };
        f64::from(units) / f64::from(UNITS_PER_POINT)
    }

    /// The value of each set of the rack's slots. Sets with an empty slot have no meaning.
    #[inline]
    pub(crate) fn of_subsets(&self, rack: Rack) -> [i16; SUBSETS] {
        let mut values = match &*self.source {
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

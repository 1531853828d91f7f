//! A value for every leave, in the form in which it is stored.
//!
//! | Bytes | Content |
//! |---|---|
//! | 8 | `WWLEAVES` |
//! | 2 | the format's version |
//! | 2 | the number of kinds of tile that the table tells apart |
//! | 3 × 64 | by [`Tile::index`]: each tile's kind, then its count, then its points |
//! | 2 each | the value of each bag of up to six kinds, in [`Ranker`] order, in 64ths of a point |
//! | the rest | in version 2, an [`Evaluation`]; in version 1, nothing |
//!
//! Numbers are little-endian.

use wordwright_lexicon::Bytes;

use super::error::LeavesError;
use super::rank::Ranker;
use super::units::MAX_LEAVE;
use crate::hand::{SUBSETS, part_of};
use crate::{Evaluation, RACK_SIZE, Rack, Rules, Tile, TileSet};

pub(super) const MAGIC: &[u8; 8] = b"WWLEAVES";
const VERSION: u16 = 1;
/// A table with no evaluation keeps the older version, which release 0.1.0 reads too.
const WITH_EVALUATION: u16 = 2;
const KINDS_AT: usize = 12;
const TILES_AT: usize = KINDS_AT + Tile::KINDS;
const VALUES_AT: usize = TILES_AT + 2 * Tile::KINDS;

/// The most kinds in a table, which then takes 52 MB.
const MAX_KINDS: usize = 48;

/// Each tile's kind, by [`Tile::index`]. Tiles of one kind have the same values.
pub(crate) type KindMap = [u8; Tile::KINDS];

pub(crate) struct LeaveTable {
    bytes: Bytes,
    kind_of: KindMap,
    ranker: Ranker,
}

fn describe(tiles: &TileSet) -> impl Iterator<Item = u8> {
    let all = (0..Tile::KINDS).map(Tile::from_index);
    all.clone().map(|tile| tiles.count(tile) as u8).chain(all.map(|tile| tiles.points(tile) as u8))
}

/// The numbering of leaves for a file's values, in which each tile is a kind of its own.
pub(super) fn ranker_for(rules: &Rules) -> Result<Ranker, LeavesError> {
    match rules.alphabet().len() + 1 {
        found if found > MAX_KINDS => Err(LeavesError::TooManyKinds { found, limit: MAX_KINDS }),
        kinds => Ok(Ranker::new(kinds)),
    }
}

/// The stored form of a table of version 1 together with its evaluation.
pub(crate) fn followed_by(table: &[u8], evaluation: &Evaluation) -> Vec<u8> {
    let after_version = &table[MAGIC.len() + 2..];
    [MAGIC, &WITH_EVALUATION.to_le_bytes()[..], after_version, &evaluation.to_bytes()].concat()
}

impl LeaveTable {
    /// A file's values, in the order of [`ranker_for`].
    pub(super) fn of_file(rules: &Rules, ranker: Ranker, values: &[i16]) -> LeaveTable {
        let kind_of = std::array::from_fn(|tile| tile.min(ranker.kinds() - 1) as u8);
        LeaveTable::new(rules.tiles(), kind_of, ranker, values)
    }

    pub(crate) fn new(
        tiles: &TileSet,
        kind_of: KindMap,
        ranker: Ranker,
        values: &[i16],
    ) -> LeaveTable {
        debug_assert_eq!(values.len(), ranker.bags_up_to(MAX_LEAVE));
        let mut bytes = MAGIC.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend((ranker.kinds() as u16).to_le_bytes());
        bytes.extend(kind_of);
        bytes.extend(describe(tiles));
        bytes.extend(values.iter().flat_map(|value| value.to_le_bytes()));
        LeaveTable { bytes: bytes.into(), kind_of, ranker }
    }

    pub(crate) fn from_bytes(
        bytes: Bytes,
    ) -> Result<(LeaveTable, Option<Evaluation>), LeavesError> {
        let damaged = |offset| LeavesError::Damaged { offset };
        if !bytes.starts_with(MAGIC) || bytes.len() < VALUES_AT {
            return Err(damaged(0));
        }
        let number_at = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        let (version, kinds) = (number_at(MAGIC.len()), usize::from(number_at(MAGIC.len() + 2)));
        if version > WITH_EVALUATION {
            return Err(LeavesError::TooNew { found: version, newest: WITH_EVALUATION });
        }
        let kind_of: KindMap = std::array::from_fn(|tile| bytes[KINDS_AT + tile]);
        if kinds > MAX_KINDS || kind_of.iter().any(|&kind| usize::from(kind) >= kinds) {
            return Err(damaged(KINDS_AT));
        }
        let ranker = Ranker::new(kinds);
        let end = VALUES_AT + 2 * ranker.bags_up_to(MAX_LEAVE);
        let evaluation = match bytes.get(end..) {
            Some(rest) if version == WITH_EVALUATION => {
                Some(Evaluation::from_bytes(rest).map_err(|error| match error {
                    LeavesError::Damaged { offset } => damaged(end + offset),
                    other => other,
                })?)
            }
            Some([]) => None,
            _ => return Err(damaged(bytes.len())),
        };
        Ok((LeaveTable { bytes, kind_of, ranker }, evaluation))
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn is_made_for(&self, tiles: &TileSet) -> bool {
        self.bytes[TILES_AT..VALUES_AT].iter().copied().eq(describe(tiles))
    }

    #[inline(always)]
    fn values(&self) -> &[[u8; 2]] {
        self.bytes[VALUES_AT..].as_chunks().0
    }

    /// Empty slots get the highest kind.
    #[inline(always)]
    fn kinds_of(&self, rack: Rack) -> [u8; RACK_SIZE] {
        let mut kinds = [self.ranker.kinds() as u8 - 1; RACK_SIZE];
        for (kind, tile) in kinds.iter_mut().zip(rack.tiles()) {
            *kind = self.kind_of[tile.index()];
        }
        kinds
    }

    /// The leave has at most six tiles.
    pub(crate) fn value(&self, leave: Rack) -> i16 {
        let mut kinds = self.kinds_of(leave);
        kinds.sort_unstable();
        i16::from_le_bytes(self.values()[self.ranker.rank(kinds.into_iter().take(leave.len()))])
    }

    /// The entry for all seven slots is left at 0.
    #[inline]
    pub(crate) fn of_subsets(&self, rack: Rack) -> [i16; SUBSETS] {
        let (kinds, values) = (self.kinds_of(rack), self.values());
        let mut found = [0; SUBSETS];
        let proper = found[..SUBSETS - 1].iter_mut();
        // A rare tile that shares another's kind can put a rack's kinds out of order.
        if kinds.is_sorted() {
            let ranks = self.ranker.of_subsets(&kinds);
            proper
                .zip(&ranks)
                .for_each(|(value, &rank)| *value = i16::from_le_bytes(values[rank as usize]));
        } else {
            proper.zip(0..).for_each(|(value, slots)| *value = self.value(part_of(rack, slots)));
        }
        found
    }
}

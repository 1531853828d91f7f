//! KLV and KLV2 files, the leave values of wolges, Macondo and MAGPIE.
//!
//! A file is a word graph whose words are sorted leaves, then one value for each in the graph's
//! order. It has no magic number and no checksum, so nothing in it is trusted.

use rustc_hash::FxHashMap;

use super::error::LeavesError;
use super::rank::Ranker;
use super::table::{LeaveTable, ranker_for};
use super::units::{MAX_LEAVE, to_units};
use crate::{RACK_SIZE, Rules, Tile, TileSet};

const CHILDREN: u32 = (1 << 22) - 1;
const IS_LAST: u32 = 1 << 22;
const ENDS_LEAVE: u32 = 1 << 23;
const TILE_SHIFT: u32 = 24;
/// The older `.klv` files count in these parts of a point.
const KLV_UNITS_PER_POINT: f32 = 256.0;

/// The count of nodes is under 2^24, and the first node has no tile. Text has no such zeros, unless
/// it is UTF-16, which starts with its mark.
pub(super) fn is_klv(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, _, 0, _, _, _, 0, ..])
        && !matches!(bytes, [0xFF, 0xFE, _, _, _, 0, ..] | [0xFE, 0xFF, 0, ..])
}

pub(super) fn read(bytes: &[u8], rules: &Rules) -> Result<LeaveTable, LeavesError> {
    let ranker = ranker_for(rules)?;
    let cut_short = || LeavesError::Damaged { offset: bytes.len() };
    let (words, _) = bytes.as_chunks();
    let (&node_count, rest) = words.split_first().ok_or_else(cut_short)?;
    let (nodes, rest) =
        rest.split_at_checked(u32::from_le_bytes(node_count) as usize).ok_or_else(cut_short)?;
    let value_count = u32::from_le_bytes(*rest.first().ok_or_else(cut_short)?) as usize;
    let values_at = 4 * (nodes.len() + 2);
    let wrong_values = LeavesError::Damaged { offset: values_at };
    let values = values(&bytes[values_at..], value_count).ok_or(wrong_values.clone())?;

    let table = vec![0; ranker.bags_up_to(MAX_LEAVE)];
    let mut reader = Reader { nodes, values: values.into_iter(), ranker, table };
    let first = reader.node(0)? & CHILDREN;
    reader.read_list(first, Prefix { size: 0, rank: 0, last_tile: 0 })?;
    if reader.values.next().is_some() {
        return Err(wrong_values);
    }
    Ok(LeaveTable::of_file(rules, reader.ranker, &reader.table))
}

/// Only their length tells the two kinds of value apart.
fn values(bytes: &[u8], count: usize) -> Option<Vec<f32>> {
    let values: Vec<f32> = match (bytes.as_chunks::<4>(), bytes.as_chunks::<2>()) {
        ((floats, []), _) if floats.len() == count => {
            floats.iter().map(|&value| f32::from_le_bytes(value)).collect()
        }
        (_, (shorts, [])) if shorts.len() == count => shorts
            .iter()
            .map(|&value| f32::from(i16::from_le_bytes(value)) / KLV_UNITS_PER_POINT)
            .collect(),
        _ => return None,
    };
    values.iter().all(|value| value.is_finite()).then_some(values)
}

/// The tiles on the way to a list of nodes.
#[derive(Clone, Copy)]
struct Prefix {
    size: usize,
    rank: usize,
    last_tile: usize,
}

struct Reader<'a> {
    nodes: &'a [[u8; 4]],
    values: std::vec::IntoIter<f32>,
    ranker: Ranker,
    table: Vec<i16>,
}

impl Reader<'_> {
    fn damaged(&self, index: u32) -> LeavesError {
        LeavesError::Damaged { offset: 4 + 4 * self.nodes.len().min(index as usize) }
    }

    fn node(&self, index: u32) -> Result<u32, LeavesError> {
        let bytes = self.nodes.get(index as usize).ok_or_else(|| self.damaged(index))?;
        Ok(u32::from_le_bytes(*bytes))
    }

    /// Every path must end in a leave of at most seven tiles, which uses up a value. So the work is
    /// in proportion to the file's length, whatever it holds.
    fn read_list(&mut self, first: u32, prefix: Prefix) -> Result<(), LeavesError> {
        if first == 0 {
            return Ok(());
        }
        let mut least_tile = prefix.last_tile;
        for index in first.. {
            let node = self.node(index)?;
            let tile = (node >> TILE_SHIFT) as usize;
            if tile >= self.ranker.kinds() {
                return Err(LeavesError::UnknownTile {
                    found: tile,
                    letters: self.ranker.kinds() - 1,
                });
            }
            if tile < least_tile || prefix.size == RACK_SIZE || node & (ENDS_LEAVE | CHILDREN) == 0
            {
                return Err(self.damaged(index));
            }
            let rank = prefix.rank + self.ranker.term(tile as u8, prefix.size);
            if node & ENDS_LEAVE != 0 {
                let value = self.values.next().ok_or_else(|| self.damaged(index))?;
                if prefix.size < MAX_LEAVE {
                    self.table[rank] = to_units(value);
                }
            }
            self.read_list(
                node & CHILDREN,
                Prefix { size: prefix.size + 1, rank, last_tile: tile },
            )?;
            if node & IS_LAST != 0 {
                break;
            }
            least_tile = tile + 1;
        }
        Ok(())
    }
}

/// A KLV2 file with a value for each leave of `tiles`, in the order of a dictionary.
pub(super) fn write(tiles: &TileSet, values: &[f32]) -> Vec<u8> {
    let kinds: Vec<_> = tiles.all().kinds().collect();
    let mut writer = Writer { kinds: &kinds, nodes: vec![0], lists: FxHashMap::default() };
    writer.nodes[0] = IS_LAST | writer.list(0, 0, MAX_LEAVE);
    let words = [writer.nodes.len() as u32].into_iter().chain(writer.nodes);
    let words =
        words.chain([values.len() as u32]).chain(values.iter().map(|value| value.to_bits()));
    words.flat_map(u32::to_le_bytes).collect()
}

struct Writer<'a> {
    kinds: &'a [(Tile, usize)],
    nodes: Vec<u32>,
    lists: FxHashMap<(usize, usize, usize), u32>,
}

impl Writer<'_> {
    /// Where the list starts of the tiles that can follow `copies` of kind `last`, in a leave with
    /// `room` for more. Nothing else bears on it, so the graph is small.
    fn list(&mut self, last: usize, copies: usize, room: usize) -> u32 {
        if room == 0 {
            return 0;
        }
        if let Some(&start) = self.lists.get(&(last, copies, room)) {
            return start;
        }
        let mut list = Vec::new();
        for (kind, &(tile, count)) in self.kinds.iter().enumerate().skip(last) {
            let held = if kind == last { copies } else { 0 };
            if held < count {
                let children = self.list(kind, held + 1, room - 1);
                list.push((tile.index() as u32) << TILE_SHIFT | ENDS_LEAVE | children);
            }
        }
        let Some(end) = list.last_mut() else { return 0 };
        *end |= IS_LAST;
        let start = self.nodes.len() as u32;
        self.nodes.extend(list);
        self.lists.insert((last, copies, room), start);
        start
    }
}

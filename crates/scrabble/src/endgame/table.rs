//! The transposition table: what is known of the positions seen so far.
//!
//! Threads share it without locks. An entry is two words, the data and the key XORed with the
//! data, so an entry that two threads wrote at once matches no key (Hyatt and Mann's method).

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::choice::Choice;
use super::verdict::{Breadth, Verdict};

const BUCKET_LEN: usize = 4;
const VALUE_BITS: u32 = 20;
const BREADTH_BITS: u32 = 3;
const SIZE_BITS: u32 = 4;
/// Only rule sets with absurd premiums have values as large as this. Those are not stored.
const NO_BOUND: i32 = (1 << (VALUE_BITS - 1)) - 1;

const _: () = assert!(2 * (VALUE_BITS + BREADTH_BITS) + Choice::TAG_BITS + SIZE_BITS == u64::BITS);

/// A bound on a value, and the breadth of the search that found it.
#[derive(Clone, Copy)]
struct Bound {
    value: i32,
    breadth: Breadth,
}

impl Bound {
    const NO_FLOOR: Bound = Bound { value: -NO_BOUND, breadth: Breadth::GREEDY };
    const NO_CEILING: Bound = Bound { value: NO_BOUND, breadth: Breadth::GREEDY };
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    floor: Bound,
    ceiling: Bound,
    /// The [tag](Choice::tag) of the move that last reached a target here.
    pub(super) hint: u16,
    /// The logarithm of the most positions that one search from here took.
    size: u32,
}

impl Entry {
    const NEW: Entry =
        Entry { floor: Bound::NO_FLOOR, ceiling: Bound::NO_CEILING, hint: 0, size: 0 };

    /// Whether the value reaches `target`, if a search at least as broad has shown that.
    ///
    /// The key covers all that a value depends on, so a bound holds however the position was
    /// reached. Only proved bounds are stored with the full breadth, so only they serve a proof.
    pub(super) fn verdict(&self, target: i32, breadth: Breadth) -> Option<Verdict> {
        let holds = |bound: &Bound| bound.breadth >= breadth && bound.value.abs() < NO_BOUND;
        let floor = Some(self.floor).filter(|floor| floor.value >= target).filter(holds);
        let ceiling = Some(self.ceiling).filter(|ceiling| ceiling.value < target).filter(holds);
        let Bound { value, breadth } = floor.or(ceiling)?;
        Some(Verdict { value, is_proved: breadth == Breadth::FULL })
    }

    fn pack(self) -> u64 {
        let fields = [
            ((self.floor.value + NO_BOUND) as u64, VALUE_BITS),
            (u64::from(self.floor.breadth.0), BREADTH_BITS),
            ((self.ceiling.value + NO_BOUND) as u64, VALUE_BITS),
            (u64::from(self.ceiling.breadth.0), BREADTH_BITS),
            (u64::from(self.hint), Choice::TAG_BITS),
            (u64::from(self.size), SIZE_BITS),
        ];
        fields.into_iter().rfold(0, |data, (field, bits)| data << bits | field)
    }

    fn unpack(mut data: u64) -> Entry {
        let mut take = |bits: u32| {
            let field = data % (1 << bits);
            data >>= bits;
            field
        };
        let mut bound = || Bound {
            value: take(VALUE_BITS) as i32 - NO_BOUND,
            breadth: Breadth(take(BREADTH_BITS) as u8),
        };
        let (floor, ceiling) = (bound(), bound());
        Entry { floor, ceiling, hint: take(Choice::TAG_BITS) as u16, size: take(SIZE_BITS) as u32 }
    }
}

/// What one search of a position found.
pub(super) struct Finding {
    pub(super) verdict: Verdict,
    pub(super) breadth: Breadth,
    /// The tag of the move that reached the target, if one did.
    pub(super) reached_by: Option<u16>,
    pub(super) positions: u64,
}

#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn read(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data, data)
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; BUCKET_LEN]);

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
}

impl TranspositionTable {
    /// A table of `entries`, a power of two, of 16 bytes each.
    pub(super) fn new(entries: usize) -> TranspositionTable {
        debug_assert!(entries.is_power_of_two() && entries >= BUCKET_LEN);
        TranspositionTable {
            buckets: (0..entries / BUCKET_LEN).map(|_| Bucket::default()).collect(),
        }
    }

    pub(super) fn entries(&self) -> usize {
        self.buckets.len() * BUCKET_LEN
    }

    /// A larger table that knows the same.
    pub(super) fn grown_to(&self, entries: usize) -> TranspositionTable {
        let grown = TranspositionTable::new(entries);
        let slots = self.buckets.iter().flat_map(|bucket| &bucket.0);
        for (key, data) in slots.map(Slot::read).filter(|&(_, data)| data != 0) {
            grown.put(key, data);
        }
        grown
    }

    fn bucket(&self, key: u64) -> &[Slot] {
        &self.buckets[key as usize & (self.buckets.len() - 1)].0
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let (_, data) = self.bucket(key).iter().map(Slot::read).find(|slot| slot.0 == key)?;
        Some(Entry::unpack(data))
    }

    pub(super) fn record(&self, key: u64, finding: Finding) {
        let Verdict { value, is_proved } = finding.verdict;
        if value.abs() >= NO_BOUND {
            return;
        }
        let bound =
            Bound { value, breadth: if is_proved { Breadth::FULL } else { finding.breadth } };
        let mut entry = self.get(key).unwrap_or(Entry::NEW);
        // A narrow search can contradict a later one, which then takes its place.
        if let Some(hint) = finding.reached_by {
            (entry.floor, entry.hint) = (bound, hint);
            if entry.ceiling.value < value {
                entry.ceiling = Bound::NO_CEILING;
            }
        } else {
            entry.ceiling = bound;
            if entry.floor.value > value {
                entry.floor = Bound::NO_FLOOR;
            }
        }
        let size = (finding.positions.max(1).ilog2() + 1).min((1 << SIZE_BITS) - 1);
        entry.size = entry.size.max(size);
        self.put(key, entry.pack());
    }

    /// Overwrites the key's own entry, or else the one that would be cheapest to work out again.
    fn put(&self, key: u64, data: u64) {
        let worth = |slot: &&Slot| {
            let (found, data) = slot.read();
            (found != key, Entry::unpack(data).size)
        };
        if let Some(slot) = self.bucket(key).iter().min_by_key(worth) {
            slot.data.store(data, Relaxed);
            slot.check.store(key ^ data, Relaxed);
        }
    }
}

//! What is known about positions already searched, shared by all threads in bounded memory.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A position's least loss, or a lower bound on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Knowledge {
    pub(super) loss: u32,
    pub(super) is_exact: bool,
}

/// `check` is the key XOR `data`, so an entry that two threads wrote at once matches no key.
#[derive(Default)]
struct Entry {
    check: AtomicU64,
    /// From the lowest bit: the loss (32 bits), whether it is exact (1), and the work it took (31).
    data: AtomicU64,
}

/// The entries of one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// A hash table that forgets the cheapest results when it is full. Keys have 64 bits.
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
}

impl TranspositionTable {
    const EXACT_BIT: u32 = 32;
    const WORK_SHIFT: u32 = 33;

    /// The size that suits a search of `words` with `lives`. Each life multiplies the positions
    /// by about four, but those near the leaves are cheaper to redo than to keep.
    pub(super) fn bytes_for(words: usize, lives: u32) -> usize {
        let entries_per_word = 1 << (2 * lives.clamp(3, 7) - 5);
        let entries = words.saturating_mul(entries_per_word.min(words));
        entries.saturating_mul(size_of::<Entry>())
    }

    pub(super) fn new(bytes: usize) -> Self {
        let buckets = bytes / size_of::<Bucket>() + 1;
        Self { buckets: std::iter::repeat_with(Bucket::default).take(buckets).collect() }
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[Entry; 4] {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize].0
    }

    /// An unknown position has the lower bound 0.
    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Knowledge {
        // No branch depends on the bucket, so that the reads of several look-ups overlap.
        let data = self.bucket(key).iter().fold(0, |found, entry| {
            let data = entry.data.load(Relaxed);
            std::hint::select_unpredictable(entry.check.load(Relaxed) ^ data == key, data, found)
        });
        Knowledge { loss: data as u32, is_exact: data >> Self::EXACT_BIT & 1 == 1 }
    }

    /// `work` is the number of positions that it took to find this out.
    #[inline(always)]
    pub(super) fn put(&self, key: u64, knowledge: Knowledge, work: u64) {
        let claim = |entry: &&Entry| {
            let data = entry.data.load(Relaxed);
            if entry.check.load(Relaxed) ^ data == key { 0 } else { 1 + (data >> Self::WORK_SHIFT) }
        };
        let entry = self.bucket(key).iter().min_by_key(claim).expect("a bucket has entries");
        let data = work.min(u64::MAX >> Self::WORK_SHIFT) << Self::WORK_SHIFT
            | u64::from(knowledge.is_exact) << Self::EXACT_BIT
            | u64::from(knowledge.loss);
        entry.check.store(key ^ data, Relaxed);
        entry.data.store(data, Relaxed);
    }
}

/// Spreads a number's bits evenly, as the last step of SplitMix64 does.
#[inline]
pub(super) fn scramble(number: u64) -> u64 {
    let number = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

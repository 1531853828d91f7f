//! What is known about positions already searched, shared by all threads in bounded memory.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A position's least loss, or a lower bound on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Knowledge {
    pub(super) loss: u32,
    pub(super) is_exact: bool,
}

/// An entry holds, from its lowest bit: the loss, whether that is exact, the order of magnitude of
/// the work that it took, and the low bits of the key. The key's high bits choose the bucket.
const LOSS_BITS: u32 = 16;
const WORK_SHIFT: u32 = LOSS_BITS + 1;
const KEY_SHIFT: u32 = WORK_SHIFT + 3;
const MOST_LOSS: u32 = (1 << LOSS_BITS) - 1;
const MOST_WORK: u64 = (1 << (KEY_SHIFT - WORK_SHIFT)) - 1;

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// A hash table that forgets the cheapest results when it is full. Reading it is the slowest step
/// of the search unless it fits in the processor's cache, so an entry takes only eight bytes.
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
}

impl TranspositionTable {
    /// The size that suits a search of `words` with `lives`. Each life multiplies the positions
    /// by about four, but those near the leaves are cheaper to redo than to keep. Past some
    /// thousand words, the positions grow about as the square of the words.
    pub(super) fn bytes_for(words: usize, lives: u32) -> usize {
        let entries_per_word = 1 << (2 * lives.clamp(3, 7) - 6);
        let entries = words.saturating_mul(entries_per_word.min(words));
        entries.saturating_mul(size_of::<AtomicU64>() + words / 512)
    }

    pub(super) fn new(bytes: usize) -> Self {
        let buckets = bytes / size_of::<Bucket>() + 1;
        Self { buckets: std::iter::repeat_with(Bucket::default).take(buckets).collect() }
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize].0
    }

    /// An unknown position has the lower bound 0.
    #[inline(always)]
    pub(super) fn get(&self, set: u64, lives: u32) -> Knowledge {
        let key = key_of(set, lives);
        // No branch depends on the bucket, so that the reads of several look-ups overlap. The XOR
        // clears the key's bits in just the entry that matches.
        let entries = self.bucket(key).iter().map(|entry| entry.load(Relaxed) ^ key << KEY_SHIFT);
        let least = entries.fold(u64::MAX, u64::min);
        let entry = select_unpredictable(least >> KEY_SHIFT == 0, least as u32, 0);
        Knowledge { loss: entry & MOST_LOSS, is_exact: entry >> LOSS_BITS & 1 == 1 }
    }

    /// `work` is the number of positions that it took to find this out. A loss that is too large
    /// for an entry is kept as a lower bound.
    #[inline(always)]
    pub(super) fn put(&self, set: u64, lives: u32, knowledge: Knowledge, work: u64) {
        let key = key_of(set, lives);
        let bucket = self.bucket(key);
        let claims = bucket.iter().zip(0..).map(|(entry, place)| {
            let entry = entry.load(Relaxed);
            let is_other = (entry ^ key << KEY_SHIFT) >> KEY_SHIFT != 0;
            select_unpredictable(is_other, 1 + (entry >> WORK_SHIFT & MOST_WORK), 0) * 4 + place
        });
        let weakest = claims.fold(u64::MAX, u64::min) % 4;
        // Only a free entry has the magnitude 0.
        let magnitude = u64::from((work | 1).ilog2().div_ceil(2) + 1).min(MOST_WORK);
        let is_exact = knowledge.is_exact && knowledge.loss <= MOST_LOSS;
        let entry = key << KEY_SHIFT
            | magnitude << WORK_SHIFT
            | u64::from(is_exact) << LOSS_BITS
            | u64::from(knowledge.loss.min(MOST_LOSS));
        bucket[weakest as usize].store(entry, Relaxed);
    }
}

/// A position's key, from that of its set of words.
#[inline(always)]
fn key_of(set: u64, lives: u32) -> u64 {
    set ^ u64::from(lives).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

/// Spreads a number's bits evenly, as the last step of SplitMix64 does.
#[inline]
pub(super) fn scramble(number: u64) -> u64 {
    let number = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

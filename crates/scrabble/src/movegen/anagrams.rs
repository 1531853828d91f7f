//! Words by the letters that they hold, in any order.
//!
//! A bag of letters has a [`Signature`], the sum of a fixed random number for each letter, so
//! adding a rack's tiles to those on the board is one addition. Every answer here may include false
//! hits but never misses a word: callers check each word against the board and rack anyway.

use wordwright_lexicon::{Graph, Node};

use super::pattern::HEAD;
use crate::MAX_BOARD_SIZE;
use crate::bits::ones;

/// The most blanks that a look-up allows for.
pub(super) const MAX_BLANKS: u32 = 2;

pub(super) type Signature = u32;

/// The signature of each letter.
pub(super) const SIGNATURES: [Signature; 64] = {
    // Steps of a 64-bit linear congruential generator (Knuth's MMIX constants), mixed once more
    // because sums of its raw outputs would be related.
    let mut signatures = [0; 64];
    let (mut state, mut letter) = (1u64, 0);
    while letter < signatures.len() {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        signatures[letter] = ((state ^ state >> 29).wrapping_mul(state | 1) >> 32) as u32;
        letter += 1;
    }
    signatures
};

/// A table with a power of two of entries, found by the top bits of a signature.
struct SignatureMap<T> {
    entries: Vec<T>,
    shift: u32,
}

impl<T: Copy + Default> SignatureMap<T> {
    fn with_at_least(entries: usize) -> SignatureMap<T> {
        let bits = entries.clamp(2, 1 << 26).next_power_of_two().ilog2();
        SignatureMap { entries: vec![T::default(); 1 << bits], shift: Signature::BITS - bits }
    }

    #[inline(always)]
    fn slot(&self, signature: Signature) -> usize {
        (signature >> self.shift) as usize
    }

    #[inline(always)]
    fn get(&self, signature: Signature) -> T {
        self.entries[self.slot(signature)]
    }

    fn entry(&mut self, signature: Signature) -> &mut T {
        let slot = self.slot(signature);
        &mut self.entries[slot]
    }
}

/// The words of one length. Short words are asked for most, and their tables stay in the cache.
pub(crate) struct Shelf {
    length: usize,
    /// The words end to end, grouped by their slot in `ends`.
    letters: Vec<u8>,
    /// Where each slot's words end, counted in words.
    ends: SignatureMap<u32>,
    /// A Bloom filter of the words' signatures, with both of a word's bits in one entry.
    filter: SignatureMap<u64>,
    /// A Bloom filter of each word less one letter. The low half of an entry has that letter's
    /// bit, and the high half has it again, turned by an amount that depends on the signature.
    completions: SignatureMap<u64>,
}

#[inline(always)]
fn filter_bits(signature: Signature) -> u64 {
    1 << (signature % 64) | 1 << ((signature >> 6) % 64)
}

pub(super) fn signature_of(word: &[u8]) -> Signature {
    word.iter().fold(0, |sum, &letter| sum.wrapping_add(SIGNATURES[usize::from(letter)]))
}

impl Shelf {
    fn new(length: usize, words: &[u8]) -> Shelf {
        let length = length.max(1);
        let count = words.len() / length;
        let mut shelf = Shelf {
            length,
            letters: vec![0; words.len() + HEAD],
            ends: SignatureMap::with_at_least(count),
            filter: SignatureMap::with_at_least(count / 4),
            completions: SignatureMap::with_at_least(words.len() / 8),
        };
        for word in words.chunks_exact(length) {
            let signature = signature_of(word);
            *shelf.ends.entry(signature) += 1;
            *shelf.filter.entry(signature) |= filter_bits(signature);
            for &letter in word {
                let rest = signature.wrapping_sub(SIGNATURES[usize::from(letter)]);
                let bit = 1u32 << (letter % 32);
                *shelf.completions.entry(rest) |=
                    u64::from(bit) | u64::from(bit.rotate_left(rest)) << 32;
            }
        }
        let mut start = 0;
        for end in &mut shelf.ends.entries {
            (*end, start) = (start, start + *end);
        }
        for word in words.chunks_exact(length) {
            let end = shelf.ends.entry(signature_of(word));
            shelf.letters[*end as usize * length..][..length].copy_from_slice(word);
            *end += 1;
        }
        shelf
    }

    /// Whether these letters may spell a word.
    #[inline(always)]
    pub(super) fn may_spell(&self, signature: Signature) -> bool {
        let entry = self.filter.get(signature);
        entry >> (signature % 64) & entry >> ((signature >> 6) % 64) & 1 != 0
    }

    /// The letters that may make a word with these. Letters 32 apart are not told apart.
    #[inline(always)]
    pub(super) fn completions(&self, signature: Signature) -> u64 {
        let entry = self.completions.get(signature);
        let letters = u64::from(entry as u32 & ((entry >> 32) as u32).rotate_right(signature));
        letters | letters << 32
    }

    /// The range of numbers of the words with this signature, and perhaps of a few others.
    #[inline(always)]
    pub(super) fn candidates(&self, signature: Signature) -> (u32, u32) {
        let (slot, ends) = (self.ends.slot(signature), &self.ends.entries);
        (ends.get(slot.wrapping_sub(1)).copied().unwrap_or(0), ends[slot])
    }

    /// A word's letters, followed by at least [`HEAD`] others.
    #[inline(always)]
    pub(crate) fn word(&self, number: u32) -> &[u8] {
        &self.letters[number as usize * self.length..]
    }

    pub(crate) fn len(&self) -> u32 {
        ((self.letters.len() - HEAD) / self.length) as u32
    }
}

pub(crate) struct Anagrams {
    shelves: Vec<Shelf>,
    /// The letters that occur in some word.
    pub(super) letters: u64,
}

impl Anagrams {
    pub(super) fn new(graph: Graph) -> Anagrams {
        let mut by_length = vec![Vec::new(); MAX_BOARD_SIZE + 1];
        collect_words(graph, graph.forward_root(), &mut Vec::new(), &mut by_length);
        let shelves =
            by_length.into_iter().enumerate().map(|(length, words)| Shelf::new(length, &words));
        Anagrams { shelves: shelves.collect(), letters: graph.backward_root().letters() }
    }

    #[inline(always)]
    pub(crate) fn of_length(&self, length: usize) -> &Shelf {
        &self.shelves[length]
    }
}

fn collect_words(graph: Graph, node: Node, prefix: &mut Vec<u8>, by_length: &mut [Vec<u8>]) {
    let Some(words) = by_length.get_mut(prefix.len()) else { return };
    if node.is_word() {
        words.extend_from_slice(prefix);
    }
    for letter in ones(node.letters()) {
        prefix.push(letter as u8);
        collect_words(graph, graph.follow(node, letter as u8), prefix, by_length);
        prefix.pop();
    }
}

//! Every distinct prefix of some words, reversed, with its state in the DAWG.
//!
//! They are kept in buckets by their first two letters, which are sorted one at a time. A bucket
//! fits in the processor's cache, and its memory is given back while the graph grows.

use super::Node;
use super::build::{Builder, Entry, shared_length};

/// Ends each reversed word in [`Prefixes::text`].
const END: u8 = u8::MAX;
const LETTER_BITS: usize = 6;
const BUCKET_LETTERS: usize = 2;
/// The bytes of text that are copied for each prefix of a bucket. Few prefixes are longer.
const HEAD: usize = 16;
/// A sort key has so many of the letters after the bucket's, and then the prefix's place.
const KEY_LETTERS: usize = 6;
const PLACE_BITS: usize = u64::BITS as usize - KEY_LETTERS * LETTER_BITS;
const PLACE_MASK: u64 = (1 << PLACE_BITS) - 1;
/// Memory is given back when so many prefixes have been used.
const WORTH_FREEING: usize = 1 << 18;

#[derive(Clone, Copy)]
struct Prefix {
    /// Where it starts in [`Prefixes::text`].
    start: u32,
    node: Node,
}

impl Prefix {
    fn string(self, text: &[u8]) -> &[u8] {
        text[self.start as usize..].split(|&letter| letter == END).next().unwrap_or_default()
    }
}

/// A prefix with a copy of the text from its start.
struct Fetched {
    head: [u8; HEAD],
    prefix: Prefix,
}

impl Fetched {
    #[inline(always)]
    fn sort_key((fetched, place): (&Self, u32)) -> u64 {
        let (mut key, mut has_ended) = (0, false);
        for &letter in &fetched.head[..BUCKET_LETTERS + KEY_LETTERS] {
            has_ended |= letter == END;
            key = key << LETTER_BITS | if has_ended { 0 } else { u64::from(letter) + 1 };
        }
        // The bucket's letters overflow, but they are the same in all the keys that are compared.
        key << PLACE_BITS | u64::from(place)
    }

    #[inline(always)]
    fn entry<'a>(&'a self, text: &'a [u8]) -> Entry<'a> {
        // Only an end has its top bit set.
        const TOP_BITS: u128 = u128::from_le_bytes([0x80; HEAD]);
        let string = match u128::from_le_bytes(self.head) & TOP_BITS {
            0 => self.prefix.string(text),
            ends => &self.head[..ends.trailing_zeros() as usize / 8],
        };
        Entry { string, ending: self.prefix.node }
    }
}

pub(super) struct Prefixes {
    text: Vec<u8>,
    /// Where each word ends in `text`.
    ends: Vec<u32>,
    /// The buckets in descending order, so that the next one is at the end.
    prefixes: Vec<Prefix>,
    /// Where each bucket's filled part starts. It is filled from its end.
    starts: Vec<u32>,
    letters: u64,
}

impl Prefixes {
    /// Makes room for the prefixes of `words`, which are sorted and distinct.
    pub(super) fn new(words: &[&[u8]]) -> Self {
        let mut text =
            Vec::with_capacity(words.iter().map(|word| word.len() + 1).sum::<usize>() + HEAD);
        let mut ends = Vec::with_capacity(words.len());
        let (mut starts, mut letters) = (vec![0; 1 << (LETTER_BITS * BUCKET_LETTERS)], 0);
        let mut previous: &[u8] = &[];
        for &word in words {
            text.extend(word.iter().rev());
            let end = text.len();
            text.push(END);
            ends.push(end as u32);
            for length in shared_length(previous, word) + 1..=word.len() {
                starts[bucket(&text[end - length..])] += 1;
                letters += length as u64;
            }
            previous = word;
        }
        let mut total = 0;
        for start in starts.iter_mut().rev() {
            total += *start;
            *start = total;
        }
        let prefixes = vec![Prefix { start: 0, node: Node::DEAD }; total as usize];
        Self { text, ends, prefixes, starts, letters }
    }

    pub(super) fn len(&self) -> usize {
        self.prefixes.len()
    }

    /// The sum of their lengths.
    pub(super) fn letters(&self) -> u64 {
        self.letters
    }

    /// Notes the state after `length` letters of the word with this number.
    #[inline(always)]
    pub(super) fn record(&mut self, word: usize, length: usize, node: Node) {
        let start = self.ends[word] - length as u32;
        let place = &mut self.starts[bucket(&self.text[start as usize..])];
        *place -= 1;
        self.prefixes[*place as usize] = Prefix { start, node };
    }

    /// Hands the prefixes to `builder` in ascending order, once all are recorded.
    pub(super) fn add_to(self, builder: &mut Builder) {
        let Self { mut text, ends, mut prefixes, starts, .. } = self;
        drop(ends);
        text.extend([END; HEAD]);
        let head =
            |prefix: &Prefix| *text[prefix.start as usize..].first_chunk().unwrap_or(&[END; _]);
        let mut sorted = Vec::new();
        for start in starts {
            // This loop does nothing but read the text, so that its slow reads overlap.
            let fetch = |prefix| Fetched { head: head(&prefix), prefix };
            sorted.clear();
            sorted.extend(prefixes.drain(start as usize..).map(fetch));
            if prefixes.capacity() - prefixes.len() >= WORTH_FREEING {
                prefixes.shrink_to_fit();
            }
            assert!(
                sorted.len() as u64 <= PLACE_MASK,
                "under 2^28 prefixes end in the same two letters"
            );
            let mut order: Vec<_> = sorted.iter().zip(0..).map(Fetched::sort_key).collect();
            order.sort_unstable();
            let entry = |key: &u64| sorted[(key & PLACE_MASK) as usize].entry(&text);
            for tied in order.chunk_by_mut(|a, b| a ^ b <= PLACE_MASK) {
                tied.sort_unstable_by_key(|key| entry(key).string);
            }
            // Of the next bucket's prefixes, any shares as much with this one's as the first does.
            let following = prefixes.last().map_or(&[][..], |prefix| prefix.string(&text));
            builder.add_all(order.iter().map(entry), following, &mut |_, _, _| {});
        }
    }
}

/// The bucket of the prefix with which `text` starts.
#[inline(always)]
fn bucket(text: &[u8]) -> usize {
    usize::from(text[0]) << LETTER_BITS | usize::from(text[1].wrapping_add(1))
}

//! Building the trie of n-grams and smoothing its counts.

use std::ops::Range;

use rayon::prelude::*;
use wordwright_lexicon::{Letter, Lexicon};

use super::trie::{BOUNDARY, Node, ROOT};

/// The length of the longest n-gram. A window of this many symbols must fit in 64 bits.
const ORDER: usize = 8;
const SYMBOL_BITS: usize = 7;
/// A longer list is thinned evenly to about this many letters, which bounds time and memory.
const MOST_LETTERS: usize = 8_000_000;

/// Up to [`ORDER`] symbols, from the highest bits down. Each is its letter's index plus 1, so that
/// windows sort as their n-grams do and 0 ends a short one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Window(u64);

impl Window {
    const EMPTY: Self = Self(0);

    /// This window with `letter` in front, and its last symbol dropped if it was full.
    fn after(self, letter: Letter) -> Self {
        let kept = u64::MAX << (64 - ORDER * SYMBOL_BITS);
        Self(((letter.index() as u64 + 1) << (64 - SYMBOL_BITS) | self.0 >> SYMBOL_BITS) & kept)
    }

    fn get(self, index: usize) -> Option<Letter> {
        let symbol = (self.0 << (index * SYMBOL_BITS) >> (64 - SYMBOL_BITS)) as u8;
        symbol.checked_sub(1).map(Letter::new)
    }

    /// The number of symbols with which both start, counting the empty ones of equal windows.
    fn shared(self, other: Self) -> usize {
        (self.0 ^ other.0).leading_zeros() as usize / SYMBOL_BITS
    }
}

/// The trie in breadth-first order, while it is being counted.
struct Trie {
    nodes: Vec<Node>,
    counts: Vec<u32>,
    /// The nodes of each depth, from the root's.
    levels: Vec<Range<usize>>,
}

pub(super) fn nodes(lexicon: &Lexicon) -> Vec<Node> {
    let mut trie = Trie::new(&sorted_windows(lexicon));
    trie.link_shorter();
    trie.count_contexts();
    trie.smooth();
    trie.nodes
}

fn sorted_windows(lexicon: &Lexicon) -> Vec<Window> {
    let letters: usize = lexicon.groups().map(|group| group.letters().len()).sum();
    // Every letter gets a node, so that no board is impossible.
    let symbols = lexicon.alphabet().letters().with(BOUNDARY);
    let mut windows: Vec<_> = symbols.iter().map(|symbol| Window::EMPTY.after(symbol)).collect();
    for word in lexicon.words().step_by(letters / MOST_LETTERS + 1) {
        let mut window = Window::EMPTY.after(BOUNDARY);
        for &letter in word.letters().iter().rev().chain([&BOUNDARY]) {
            window = window.after(letter);
            windows.push(window);
        }
    }
    windows.par_sort_unstable();
    windows
}

/// For each window, the depths from 0 at which it has a symbol, and how many of those it shares
/// with the window before.
fn branchings(windows: &[Window]) -> impl Iterator<Item = (Window, usize, usize)> {
    let previous = [&Window::EMPTY].into_iter().chain(windows);
    windows.iter().zip(previous).map(|(&window, &previous)| {
        let length = (64 - window.0.trailing_zeros() as usize).div_ceil(SYMBOL_BITS);
        (window, length, window.shared(previous).min(length))
    })
}

impl Trie {
    /// Makes a node for each distinct start of a window, and counts the windows that start so.
    fn new(windows: &[Window]) -> Self {
        let mut sizes = [0; ORDER];
        for (_, length, shared) in branchings(windows) {
            sizes[shared..length].iter_mut().for_each(|size| *size += 1);
        }
        let mut levels = Vec::new();
        let mut total = 0;
        for size in [1].into_iter().chain(sizes) {
            levels.push(total..total + size);
            total += size;
        }

        let (mut nodes, mut counts) = (vec![Node::default(); total], vec![0; total]);
        // One past the newest node of each depth, which is on the path of the current window.
        let mut ends: Vec<usize> = levels.iter().map(|level| level.start).collect();
        ends[0] = 1;
        for (window, length, shared) in branchings(windows) {
            for depth in shared..length {
                let parent = &mut nodes[ends[depth] - 1];
                if parent.followers.is_empty() {
                    parent.first_child = ends[depth + 1] as u32;
                }
                parent.followers.insert(window.get(depth).expect("the window is this long"));
                ends[depth + 1] += 1;
            }
            ends[1..=length].iter().for_each(|end| counts[end - 1] += 1);
        }
        Self { nodes, counts, levels }
    }

    /// The root's children are left pointing at the root.
    fn link_shorter(&mut self) {
        for parent in 1..self.nodes.len() {
            let parent = self.nodes[parent];
            let shorter = self.nodes[parent.shorter as usize];
            for (child, letter) in (parent.first_child as usize..).zip(parent.followers) {
                self.nodes[child].shorter = shorter.child(letter);
            }
        }
    }

    /// Kneser-Ney counts an n-gram by the letters that it has come after. The longest, and those
    /// that start a word, have come after none and keep their plain counts.
    fn count_contexts(&mut self) {
        let mut contexts = vec![0; self.nodes.len()];
        self.nodes[1..].iter().for_each(|node| contexts[node.shorter as usize] += 1);
        for (count, contexts) in self.counts.iter_mut().zip(contexts) {
            if contexts > 0 {
                *count = contexts;
            }
        }
    }

    fn smooth(&mut self) {
        for depth in 0..self.levels.len() {
            let children = self.levels.get(depth + 1).cloned().unwrap_or_default();
            let discounts = Discounts::estimate(&self.counts[children]);
            self.levels[depth].clone().for_each(|parent| self.share_out(parent, &discounts));
        }
    }

    /// Gives each child its discounted count, and its part of what the discounts set free.
    fn share_out(&mut self, parent: usize, discounts: &Discounts) {
        let Node { first_child, followers, .. } = self.nodes[parent];
        let children = first_child as usize..first_child as usize + followers.len();
        let counts = &self.counts[children.clone()];
        let total = counts.iter().sum::<u32>() as f32;
        let freed: f32 = counts.iter().map(|&count| discounts.of(count)).sum();
        let backoff = if counts.is_empty() { 1.0 } else { freed / total };
        self.nodes[parent].backoff = backoff;
        for (child, &count) in children.zip(counts) {
            let fallback = match parent as u32 {
                ROOT => 1.0 / followers.len() as f32,
                _ => self.nodes[self.nodes[child].shorter as usize].chance,
            };
            let own = (count as f32 - discounts.of(count)) / total;
            self.nodes[child].chance = own + backoff * fallback;
        }
    }
}

/// What is taken from a count of 1, of 2, and of 3 or more.
struct Discounts([f32; 3]);

impl Discounts {
    /// Chen and Goodman's estimate from the numbers of n-grams seen 1 to 4 times.
    fn estimate(counts: &[u32]) -> Self {
        // Starting from 1 keeps the ratios defined in a tiny list.
        let mut seen = [1.0f64; 6];
        counts.iter().for_each(|&count| seen[count.min(5) as usize] += 1.0);
        let rarity = seen[1] / (seen[1] + 2.0 * seen[2]);
        Self([1, 2, 3].map(|count| {
            let whole = count as f64;
            let estimate = whole - (whole + 1.0) * rarity * seen[count + 1] / seen[count];
            estimate.clamp(0.2 * whole, 0.98 * whole) as f32
        }))
    }

    fn of(&self, count: u32) -> f32 {
        self.0[count.clamp(1, 3) as usize - 1]
    }
}

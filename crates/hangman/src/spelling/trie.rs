//! The n-grams as a trie in one flat array.

use bytemuck::{Pod, Zeroable};
use wordwright_lexicon::{Letter, LetterSet};

/// Stands before a word's first letter and after its last.
pub(super) const BOUNDARY: Letter = Letter::new(Letter::LIMIT as u8);
/// The place of the empty context among the nodes.
pub(super) const ROOT: u32 = 0;

/// A sequence of letters that some word holds, both as an event and as a context.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Node {
    /// The letters that have followed it. Their nodes lie in order from `first_child`.
    pub(super) followers: LetterSet,
    pub(super) first_child: u32,
    /// The node for this sequence without its first letter.
    pub(super) shorter: u32,
    /// The chance of its last letter after the others.
    pub(super) chance: f32,
    /// What the chances after `shorter` are multiplied by, for letters that have not followed.
    pub(super) backoff: f32,
}

impl Node {
    #[inline]
    pub(super) fn child(&self, follower: Letter) -> u32 {
        let earlier = self.followers.bits() & ((1 << follower.index()) - 1);
        self.first_child + earlier.count_ones()
    }
}

/// A letter that may come next.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) letter: Letter,
    pub(super) chance: f32,
    /// The context after the letter.
    pub(super) node: u32,
}

/// Calls `visit` for each of `letters` after the context `from`.
#[inline(always)]
pub(super) fn for_each_step(
    nodes: &[Node],
    from: u32,
    mut letters: LetterSet,
    mut visit: impl FnMut(Step),
) {
    let (mut place, mut scale) = (from, 1.0);
    loop {
        let context = &nodes[place as usize];
        for letter in letters & context.followers {
            let node = context.child(letter);
            visit(Step { letter, chance: scale * nodes[node as usize].chance, node });
        }
        letters -= context.followers;
        if letters.is_empty() || place == ROOT {
            return;
        }
        scale *= context.backoff;
        place = context.shorter;
    }
}

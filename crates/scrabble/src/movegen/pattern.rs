//! What the squares of one lane ask of a word.

use crate::MAX_BOARD_SIZE;

/// A word's first letters are checked together, without a branch.
pub(super) const HEAD: usize = 8;

/// Room to read a head from any place.
const PLACES: usize = 32 + HEAD;
const _: () = assert!(MAX_BOARD_SIZE <= 32);

/// The letters that each square of a lane can show after a play along it.
#[derive(Clone)]
pub(crate) struct Pattern {
    letters: [u64; PLACES],
    /// The letter of each tile on the board, with [`Pattern::FILLED`], and 0 on an empty square.
    tiles: [u8; PLACES],
}

impl Pattern {
    const FILLED: u8 = 0x80;

    /// A lane whose squares are empty and take these letters.
    pub(super) fn new(letters: u64) -> Pattern {
        Pattern { letters: [letters; PLACES], tiles: [0; PLACES] }
    }

    #[inline(always)]
    pub(super) fn set_empty(&mut self, place: usize, letters: u64) {
        (self.letters[place], self.tiles[place]) = (letters, 0);
    }

    #[inline(always)]
    pub(super) fn set_tile(&mut self, place: usize, letter: u8) {
        (self.letters[place], self.tiles[place]) = (1 << letter, letter | Self::FILLED);
    }

    /// Whether the first `length` of `letters` can lie from `start` on. There must be at least
    /// [`HEAD`] letters, of which those past the word are ignored.
    #[inline(always)]
    pub(crate) fn fits(&self, start: usize, letters: &[u8], length: usize) -> bool {
        let (head, squares) = (&letters[..HEAD], &self.letters[start % 32..][..HEAD]);
        let mut misfits = 0;
        for n in 0..HEAD {
            misfits |= (!squares[n] >> (head[n] % 64) & 1) << n;
        }
        let head_fits = misfits & ((1 << length) - 1) == 0;
        if length <= HEAD {
            return head_fits;
        }
        head_fits && (HEAD..length).all(|n| self.letters[start + n] >> letters[n] & 1 != 0)
    }

    /// The quick part of [`Pattern::fits`]: whether the word's head has the board's tiles.
    #[inline(always)]
    pub(super) fn has_tiles(&self, start: usize, letters: &[u8], length: usize) -> bool {
        let head = |bytes: &[u8]| u64::from_le_bytes(*bytes.first_chunk().expect("it is padded"));
        let tiles = head(&self.tiles[start % 32..]);
        let flags = tiles & u64::from_le_bytes([Self::FILLED; HEAD]);
        let differences = (tiles ^ head(letters)) & (flags - (flags >> 7));
        differences << (8 * HEAD.saturating_sub(length) % 64) == 0
    }

    /// The letters that one square can show.
    pub(crate) fn at(&self, place: usize) -> u64 {
        self.letters[place]
    }
}

//! One tile, off the board and on it.

use std::num::NonZeroU8;

use wordwright_lexicon::Letter;

/// A tile in the bag or on a rack: a letter or a blank.
///
/// The blank sorts first, then the letters in the alphabet's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    /// The blank.
    pub const BLANK: Tile = Tile(0);

    /// How many kinds of tile there can be: the blank and 63 letters.
    pub const KINDS: usize = 64;

    /// The tile that bears `letter`.
    #[inline]
    pub fn of(letter: Letter) -> Tile {
        Tile(letter.index() as u8 + 1)
    }

    /// The letter on the tile, or `None` for the blank.
    #[inline]
    pub fn letter(self) -> Option<Letter> {
        self.0.checked_sub(1).map(Letter::new)
    }

    /// Whether this is the blank.
    #[inline]
    pub fn is_blank(self) -> bool {
        self == Tile::BLANK
    }

    /// 0 for the blank, and one more than its letter's index for any other tile. KWG and KLV
    /// files number tiles in the same way.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Tile::KINDS
    }

    /// The inverse of [`Tile::index`].
    #[inline]
    pub fn from_index(index: usize) -> Tile {
        debug_assert!(index < Tile::KINDS);
        Tile(index as u8)
    }
}

/// A tile on the board: a letter, which a blank may stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardTile(NonZeroU8);

impl BoardTile {
    /// Always set, so that `Option<BoardTile>` takes one byte.
    const PRESENT: NonZeroU8 = NonZeroU8::new(0x80).unwrap();
    pub(crate) const BLANK: u8 = 0x40;
    const LETTER: u8 = 0x3f;

    /// Fills the unused places of fixed arrays.
    pub(crate) const FILLER: BoardTile = BoardTile(Self::PRESENT);

    /// `letter`, played with its own tile.
    #[inline]
    pub fn of(letter: Letter) -> BoardTile {
        BoardTile::new(letter, false)
    }

    /// `letter`, played with a blank.
    #[inline]
    pub fn blank(letter: Letter) -> BoardTile {
        BoardTile::new(letter, true)
    }

    #[inline]
    pub(crate) fn new(letter: Letter, is_blank: bool) -> BoardTile {
        BoardTile(Self::PRESENT | letter.index() as u8 | if is_blank { Self::BLANK } else { 0 })
    }

    /// A letter's index, plus [`BoardTile::BLANK`] if a blank stands for it.
    #[inline(always)]
    pub(crate) fn from_bits(bits: u8) -> BoardTile {
        BoardTile(Self::PRESENT | bits)
    }

    /// A byte that no other tile has.
    #[inline(always)]
    pub(crate) fn to_bits(self) -> u8 {
        self.0.get()
    }

    /// The letter that it spells.
    #[inline]
    pub fn letter(self) -> Letter {
        Letter::new(self.0.get() & Self::LETTER)
    }

    /// Whether a blank stands for the letter.
    #[inline]
    pub fn is_blank(self) -> bool {
        self.0.get() & Self::BLANK != 0
    }

    /// The tile that left the rack.
    #[inline]
    pub fn tile(self) -> Tile {
        if self.is_blank() { Tile::BLANK } else { Tile::of(self.letter()) }
    }
}

/// Any number of tiles in no order, such as a bag or the unseen tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileCounts([u8; Tile::KINDS]);

impl TileCounts {
    /// No tiles.
    pub const EMPTY: TileCounts = TileCounts([0; Tile::KINDS]);

    /// How many copies of `tile` there are.
    #[inline]
    pub fn count(&self, tile: Tile) -> usize {
        usize::from(self.0[tile.index()])
    }

    /// How many tiles there are in all.
    pub fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    /// Whether there are no tiles.
    pub fn is_empty(&self) -> bool {
        *self == TileCounts::EMPTY
    }

    /// Adds one copy of `tile`. A count that no tile set could pass stops growing.
    #[inline]
    pub fn add(&mut self, tile: Tile) {
        self.0[tile.index()] = self.0[tile.index()].saturating_add(1);
    }

    /// Takes one copy of `tile` away, and says whether there was one.
    #[inline]
    pub fn remove(&mut self, tile: Tile) -> bool {
        let before = self.0[tile.index()];
        self.0[tile.index()] = before.saturating_sub(1);
        before > 0
    }

    /// Each kind of tile that is present, in order, with its count.
    pub fn kinds(&self) -> impl Iterator<Item = (Tile, usize)> + '_ {
        (0..Tile::KINDS)
            .map(Tile::from_index)
            .map(|tile| (tile, self.count(tile)))
            .filter(|&(_, count)| count > 0)
    }

    /// Every tile, in order.
    pub fn iter(&self) -> impl Iterator<Item = Tile> + '_ {
        self.kinds().flat_map(|(tile, count)| std::iter::repeat_n(tile, count))
    }
}

impl FromIterator<Tile> for TileCounts {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> TileCounts {
        let mut counts = TileCounts::EMPTY;
        tiles.into_iter().for_each(|tile| counts.add(tile));
        counts
    }
}

//! What a player can do on a turn.

use crate::lane::locate;
use crate::{BoardTile, Direction, MAX_BOARD_SIZE, RACK_SIZE, Rack, Square};

/// Tiles laid in one line, described by the whole word that they make in that line.
///
/// It knows which squares of its word were filled already, but not with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play {
    start: Square,
    direction: Direction,
    word_len: u8,
    /// Bit `n` is set if the play lays a tile on the word's `n`th square.
    laid: u32,
    /// One tile for each bit of `laid`, in reading order, and then filler.
    tiles: [BoardTile; RACK_SIZE],
}

impl Play {
    /// The play whose word starts on `start` and has one entry of `word` for each square: the tile
    /// to lay, or `None` where the square is filled already.
    ///
    /// Gives `None` unless it lays from one tile to a full rack, and could fit the largest board.
    /// [`Board::check`](crate::Board::check) says whether it fits a given board.
    #[inline]
    pub fn new(
        start: Square,
        direction: Direction,
        word: impl IntoIterator<Item = Option<BoardTile>>,
    ) -> Option<Play> {
        let mut play =
            Play { start, direction, word_len: 0, laid: 0, tiles: [BoardTile::FILLER; RACK_SIZE] };
        let mut count = 0;
        for entry in word {
            if play.word_len() == MAX_BOARD_SIZE {
                return None;
            }
            if let Some(tile) = entry {
                *play.tiles.get_mut(count)? = tile;
                play.laid |= 1 << play.word_len;
                count += 1;
            }
            play.word_len += 1;
        }
        (count > 0).then_some(play)
    }

    /// A play from its stored form: bit `n` of `laid` is set if a tile goes on the word's `n`th
    /// square, and `tiles` has them [one to a byte](BoardTile::from_bits), the first lowest, then zeros.
    #[inline(always)]
    pub(crate) fn from_packed(
        start: Square,
        direction: Direction,
        word_len: usize,
        laid: u32,
        tiles: u64,
    ) -> Play {
        let bytes = tiles.to_le_bytes();
        let tiles = std::array::from_fn(|n| BoardTile::from_bits(bytes[n]));
        Play { start, direction, word_len: word_len as u8, laid, tiles }
    }

    /// A number that is the same on every machine, and that few other plays on a board share.
    #[inline]
    pub(crate) fn packed(&self) -> u64 {
        let mut bytes = [0; 8];
        bytes[..RACK_SIZE].copy_from_slice(&self.tiles.map(BoardTile::to_bits));
        let (lane, place) = locate(self.start, self.direction);
        let site = (lane << 16 | place << 8 | self.tiles().len()) as u64;
        // Multiplying by a large odd number spreads the site over the bits of the tiles.
        u64::from_le_bytes(bytes) ^ site.wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }

    /// The first square of the whole word, even if it was filled already.
    #[inline]
    pub fn start(&self) -> Square {
        self.start
    }

    /// The way in which the word reads.
    #[inline]
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The length of the whole word.
    #[inline]
    pub fn word_len(&self) -> usize {
        usize::from(self.word_len)
    }

    /// Bit `n` is set if a tile goes on the word's `n`th square.
    #[inline]
    pub(crate) fn laid_mask(&self) -> u32 {
        self.laid
    }

    /// The tiles that it lays, in reading order.
    #[inline]
    pub fn tiles(&self) -> &[BoardTile] {
        &self.tiles[..self.laid.count_ones() as usize]
    }

    /// Whether it uses seven tiles.
    #[inline]
    pub(crate) fn is_bingo(&self) -> bool {
        self.tiles().len() == RACK_SIZE
    }

    /// The tiles that leave the rack.
    #[inline]
    pub fn used(&self) -> Rack {
        Rack::from_tiles(self.tiles().iter().map(|tile| tile.tile())).unwrap_or_default()
    }

    /// Each square of the word, with the tile laid on it or `None` if it was filled already.
    #[inline]
    pub fn squares(&self) -> impl Iterator<Item = (Square, Option<BoardTile>)> + use<> {
        let Play { start, direction, laid, tiles, .. } = *self;
        let mut tiles = tiles.into_iter();
        (0..self.word_len()).map(move |n| {
            (start.forward(direction, n), if laid >> n & 1 == 1 { tiles.next() } else { None })
        })
    }

    /// Each tile that it lays, with its square.
    #[inline]
    pub fn placements(&self) -> impl Iterator<Item = (Square, BoardTile)> + use<> {
        self.squares().filter_map(|(square, tile)| Some((square, tile?)))
    }
}

/// One turn's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Lay tiles on the board.
    Play(Play),
    /// Throw these tiles back and draw as many.
    Exchange(Rack),
    /// Do nothing.
    Pass,
}

impl Move {
    /// The tiles that leave the rack.
    #[inline]
    pub fn used(&self) -> Rack {
        match self {
            Move::Play(play) => play.used(),
            Move::Exchange(tiles) => *tiles,
            Move::Pass => Rack::EMPTY,
        }
    }

    /// Whether two moves do the same. One tile that makes two words can be written across or down.
    pub fn is_same(&self, other: &Move) -> bool {
        match (self, other) {
            (Move::Play(ours), Move::Play(theirs)) => ours.placements().eq(theirs.placements()),
            _ => self == other,
        }
    }

    /// The play, if this move is one.
    #[inline]
    pub fn play(&self) -> Option<&Play> {
        match self {
            Move::Play(play) => Some(play),
            Move::Exchange(_) | Move::Pass => None,
        }
    }
}

impl From<Play> for Move {
    fn from(play: Play) -> Move {
        Move::Play(play)
    }
}

// Move lists are copied and sorted in the hottest loops.
const _: () = assert!(size_of::<Move>() == 16 && size_of::<Rack>() == 8);

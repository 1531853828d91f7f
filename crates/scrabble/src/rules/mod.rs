//! Rule sets: the board, the tiles, the bonuses and how a game ends.

mod error;
mod layout;
mod rule_set;
mod tile_set;

use std::fmt;

use wordwright_lexicon::Alphabet;

pub use self::error::RulesError;
pub use self::layout::{Layout, Premium};
use self::rule_set::MAX_SCORELESS_TURNS;
pub use self::rule_set::{Challenge, GoingOut, RuleSet};
pub(crate) use self::tile_set::MAX_TILES;
pub use self::tile_set::TileSet;
use crate::{ByPlayer, Play, RACK_SIZE, Rack};

/// The turns that follow the last draw under rules that [count them](Rules::has_last_turns).
pub(crate) const LAST_TURNS: u8 = 2;

/// A rule set in one language: all that is needed to read, score and play moves, but the words.
#[derive(Clone)]
pub struct Rules {
    set: RuleSet,
    alphabet: Alphabet,
    tiles: TileSet,
}

impl Rules {
    /// Ties a rule set to a language. The rule set's own tiles are used if it has some for that
    /// language; otherwise the language's are.
    ///
    /// # Errors
    /// If neither has tiles, or the tiles do not suit the alphabet.
    pub fn new(set: RuleSet, alphabet: &Alphabet) -> Result<Rules, RulesError> {
        let tiles = match set.tiles_for(alphabet.code()) {
            Some(table) => TileSet::from_table(table, alphabet)?,
            None => TileSet::of_language(alphabet)?,
        };
        Ok(Rules { set, alphabet: alphabet.clone(), tiles })
    }

    /// The standard rules with the English tiles.
    pub fn english() -> Rules {
        Rules::new(RuleSet::standard(), &Alphabet::english()).expect("English has tiles")
    }

    /// The rule set's name.
    pub fn name(&self) -> &str {
        self.set.name()
    }

    /// The rule set.
    pub fn rule_set(&self) -> &RuleSet {
        &self.set
    }

    /// The letters.
    #[inline]
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The tiles and their points.
    #[inline]
    pub fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    /// The empty board.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.set.layout
    }

    /// How many tiles a full rack has.
    #[inline]
    pub fn rack_size(&self) -> usize {
        RACK_SIZE
    }

    /// Whether a play uses a full rack, and so earns the bonus.
    #[inline]
    pub fn is_bingo(&self, play: &Play) -> bool {
        play.is_bingo()
    }

    /// The bonus for a bingo.
    #[inline]
    pub fn bingo_bonus(&self) -> i32 {
        self.set.bingo_bonus
    }

    /// The fewest tiles that the bag must hold for an exchange.
    #[inline]
    pub fn exchange_limit(&self) -> usize {
        self.set.exchange_limit
    }

    /// The most tiles that can be exchanged when the bag holds `bag_len`: none below the limit, and
    /// never more than there are to draw.
    #[inline]
    pub fn most_exchanged(&self, bag_len: usize) -> usize {
        if bag_len >= self.exchange_limit() { bag_len.min(RACK_SIZE) } else { 0 }
    }

    /// How many scoreless turns in a row end the game. Each player then loses their rack's value,
    /// unless the rules [have last turns](Rules::has_last_turns).
    #[inline]
    pub fn scoreless_turns(&self) -> usize {
        self.set.scoreless_turns
    }

    /// Whether a turn is scoreless: a pass, an exchange, or a play that came off. A play that stands
    /// is not, even for no points, except under [the rules of version 1](RuleSet::as_in_version_1).
    #[inline]
    pub fn is_scoreless(&self, is_play: bool, score: i32) -> bool {
        !is_play || score == 0 && self.set.is_version_1
    }

    /// Whether this many scoreless turns in a row end a game that stands at `scores`. Rules that
    /// play on at 0 to 0 give up after 100, so that two players with no word cannot go on for ever.
    #[inline]
    pub fn ends_in_stalemate(&self, scoreless_turns: usize, scores: ByPlayer<i32>) -> bool {
        scoreless_turns >= self.scoreless_turns()
            && (!self.set.play_on_at_zero
                || scores != [0, 0]
                || scoreless_turns >= MAX_SCORELESS_TURNS)
    }

    /// What going out earns.
    #[inline]
    pub fn going_out(&self) -> GoingOut {
        self.set.going_out
    }

    /// Whether each player has just one more turn once the bag is empty, as in Crossplay. Going out
    /// then ends nothing, and the tiles that are left never count.
    #[inline]
    pub fn has_last_turns(&self) -> bool {
        self.set.last_turns
    }

    /// How many turns a game has left, if they are counted, after `late_turns` that began with an
    /// empty bag.
    #[inline]
    pub(crate) fn turns_left(&self, bag_len: usize, late_turns: u8) -> Option<u8> {
        (self.has_last_turns() && bag_len == 0).then(|| LAST_TURNS.saturating_sub(late_turns))
    }

    /// The points that these tiles count for if they are left on a rack at the end.
    #[inline]
    pub(crate) fn leftover_value(&self, tiles: Rack) -> i32 {
        if self.has_last_turns() { 0 } else { self.tiles.value(tiles) }
    }

    /// The challenge rule.
    pub fn challenge(&self) -> Challenge {
        self.set.challenge
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("name", &self.name())
            .field("language", &self.alphabet.code())
            .finish_non_exhaustive()
    }
}

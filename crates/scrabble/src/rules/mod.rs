//! Rule sets: the board, the tiles, the bonuses and how a game ends.

mod layout;
mod tile_set;

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wordwright_lexicon::Alphabet;

pub use self::layout::{Layout, Premium};
pub(crate) use self::tile_set::MAX_TILES;
pub use self::tile_set::TileSet;
use self::tile_set::TileTable;
use crate::{Play, RACK_SIZE, Square};

const BUILT_IN: [(&str, &str); 3] = [
    ("standard", include_str!("../../rules/standard.toml")),
    ("wwf", include_str!("../../rules/wwf.toml")),
    ("kelimelik", include_str!("../../rules/kelimelik.toml")),
];

/// The newest version of the rule file's format.
const FORMAT_VERSION: i64 = 1;
const MAX_BONUS: i64 = 1000;
const MAX_SCORELESS_TURNS: i64 = 100;

/// What is wrong with a rule file, or with its use for a language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum RulesError {
    #[error("the rule file is empty")]
    Empty,
    #[error("line {line}: {message}")]
    #[non_exhaustive]
    Syntax { line: usize, message: String },
    #[error("{what} must be from {least} to {most}, but is {found}")]
    #[non_exhaustive]
    OutOfRange { what: String, found: i64, least: i64, most: i64 },
    #[error("the board has {rows} rows, but the limits are {least} and {most}")]
    #[non_exhaustive]
    BoardSize { rows: usize, least: usize, most: usize },
    #[error(
        "row {row} of the board has {found} squares, but there are {expected} rows and a board is square"
    )]
    #[non_exhaustive]
    RowLength { row: usize, found: usize, expected: usize },
    #[error("row {row} of the board has {found:?}, which is none of . d t q D T Q")]
    #[non_exhaustive]
    UnknownPremium { row: usize, found: char },
    #[error("one play could cover word premiums that multiply to more than the limit of {limit}")]
    #[non_exhaustive]
    TooManyPremiums { limit: i32 },
    #[error("{found:?} is not a square of this board; write one such as H8")]
    #[non_exhaustive]
    UnknownSquare { found: String },
    #[error("the {language} language file has no [tiles] table")]
    #[non_exhaustive]
    NoTiles { language: String },
    #[error("the tile {found:?} is not a letter of the {language} alphabet")]
    #[non_exhaustive]
    UnknownTile { found: String, language: String },
    #[error("the tile {found:?} is listed twice")]
    #[non_exhaustive]
    RepeatedTile { found: String },
    #[error("the rule set '{rules}' has no bonus square")]
    #[non_exhaustive]
    NoBonusSquare { rules: String },
}

/// What the tiles left on a rack are worth when the other player goes out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GoingOut {
    /// The player who went out earns twice their value.
    #[default]
    Double,
    /// Their value is taken from their holder and given to the player who went out. The spread
    /// changes as with [`GoingOut::Double`].
    Transfer,
}

/// What happens to a word that is not in the lexicon, and to a player who challenges a good one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChallengeRule {
    /// A phony cannot be played at all.
    #[default]
    Void,
    /// A wrong challenge costs nothing.
    Single,
    /// A wrong challenge costs the challenger's turn.
    Double,
    /// A wrong challenge gives the challenged player five points.
    #[serde(alias = "five-point", alias = "5pt")]
    FivePoint,
    /// A wrong challenge gives the challenged player ten points.
    #[serde(alias = "ten-point", alias = "10pt")]
    TenPoint,
}

/// A rule file as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RuleFile {
    version: Option<i64>,
    name: Option<String>,
    language: Option<String>,
    board: Option<String>,
    start: Option<String>,
    bingo_bonus: Option<i64>,
    square_bonus: Option<i64>,
    exchange_limit: Option<i64>,
    scoreless_turns: Option<i64>,
    #[serde(default)]
    going_out: GoingOut,
    #[serde(default)]
    challenge: ChallengeRule,
    tiles: Option<TileTable>,
}

/// A rule file, checked but not yet tied to a language. [`Rules::new`] does that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    name: String,
    language: Option<String>,
    layout: Layout,
    bingo_bonus: i32,
    square_bonus: i32,
    exchange_limit: usize,
    scoreless_turns: usize,
    going_out: GoingOut,
    challenge: ChallengeRule,
    tiles: Option<TileTable>,
}

impl RuleSet {
    /// The rules of club and tournament Scrabble.
    pub fn standard() -> RuleSet {
        RuleSet::built_in("standard").expect("the standard rules are built in")
    }

    /// The built-in rule set of that name.
    pub fn built_in(name: &str) -> Option<RuleSet> {
        let (_, text) = BUILT_IN.iter().find(|entry| entry.0.eq_ignore_ascii_case(name))?;
        Some(RuleSet::from_toml(text).expect("a test reads every built-in rule set"))
    }

    /// The names that [`RuleSet::built_in`] knows.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|entry| entry.0)
    }

    /// Reads a rule file. Whatever it leaves out is as in the standard rules.
    ///
    /// # Errors
    /// If it is not TOML, has an unknown field, or has a value that is out of range.
    pub fn from_toml(text: &str) -> Result<RuleSet, RulesError> {
        if text.trim().is_empty() {
            return Err(RulesError::Empty);
        }
        let file: RuleFile = from_toml(text)?;
        within("version", file.version.unwrap_or(FORMAT_VERSION), 1, FORMAT_VERSION)?;
        let mut layout = match &file.board {
            Some(rows) => Layout::parse(rows)?,
            None => RuleSet::standard().layout,
        };
        if let Some(name) = &file.start {
            layout.set_start(square_named(name, &layout)?);
        }
        Ok(RuleSet {
            name: file.name.unwrap_or_else(|| "custom".to_owned()),
            language: file.language,
            layout,
            bingo_bonus: within("bingo_bonus", file.bingo_bonus.unwrap_or(50), 0, MAX_BONUS)?,
            square_bonus: within("square_bonus", file.square_bonus.unwrap_or(0), 0, MAX_BONUS)?,
            exchange_limit: exchange_limit(file.exchange_limit.unwrap_or(RACK_SIZE as i64))?,
            scoreless_turns: scoreless_turns(file.scoreless_turns.unwrap_or(6))?,
            going_out: file.going_out,
            challenge: file.challenge,
            tiles: file.tiles,
        })
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The code of the language that it implies, if any.
    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }

    /// The same rules with another bonus for using seven tiles.
    pub(crate) fn with_bingo_bonus(self, points: i64) -> Result<RuleSet, RulesError> {
        Ok(RuleSet { bingo_bonus: within("the bingo bonus", points, 0, MAX_BONUS)?, ..self })
    }

    /// The same rules with another least number of tiles in the bag for an exchange.
    pub(crate) fn with_exchange_limit(self, tiles: i64) -> Result<RuleSet, RulesError> {
        Ok(RuleSet { exchange_limit: exchange_limit(tiles)?, ..self })
    }

    /// The same rules with another number of scoreless turns that ends the game.
    pub(crate) fn with_scoreless_turns(self, turns: i64) -> Result<RuleSet, RulesError> {
        Ok(RuleSet { scoreless_turns: scoreless_turns(turns)?, ..self })
    }

    /// The same rules under another name.
    #[must_use]
    pub fn with_name(self, name: &str) -> RuleSet {
        RuleSet { name: name.to_owned(), ..self }
    }

    /// The same rules with another challenge rule.
    #[must_use]
    pub fn with_challenge(self, challenge: ChallengeRule) -> RuleSet {
        RuleSet { challenge, ..self }
    }

    /// The same rules with their bonus square, such as Kelimelik's +25, on the square named (`C5`).
    ///
    /// # Errors
    /// If the rules have no bonus square, or the board has no square of that name.
    pub fn with_bonus_square(mut self, name: &str) -> Result<RuleSet, RulesError> {
        if self.square_bonus == 0 {
            return Err(RulesError::NoBonusSquare { rules: self.name });
        }
        let square = square_named(name, &self.layout)?;
        self.layout.set_bonus(square, self.square_bonus);
        Ok(self)
    }
}

/// A rule set in one language: all that is needed to read, score and play moves, but the words.
#[derive(Clone)]
pub struct Rules {
    set: RuleSet,
    alphabet: Alphabet,
    tiles: TileSet,
}

impl Rules {
    /// Ties a rule set to a language. The rule set's own tiles are used unless it names another
    /// language than this one; otherwise the language's are.
    ///
    /// # Errors
    /// If neither has tiles, or the tiles do not suit the alphabet.
    pub fn new(set: RuleSet, alphabet: &Alphabet) -> Result<Rules, RulesError> {
        let is_its_language =
            set.language().is_none_or(|code| code.eq_ignore_ascii_case(alphabet.code()));
        let tiles = match set.tiles.as_ref().filter(|_| is_its_language) {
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

    /// How many scoreless turns in a row end the game. Each player then loses their rack's value.
    #[inline]
    pub fn scoreless_turns(&self) -> usize {
        self.set.scoreless_turns
    }

    /// What going out earns.
    #[inline]
    pub fn going_out(&self) -> GoingOut {
        self.set.going_out
    }

    /// The challenge rule.
    pub fn challenge(&self) -> ChallengeRule {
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

fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, RulesError> {
    // A sound file may have curly quotes inside a name, so it is tried as it stands first.
    let typed = wordwright_lexicon::as_typed(text);
    toml::from_str(text).or_else(|_| toml::from_str(&typed)).map_err(|error| {
        let before = error.span().and_then(|span| typed.get(..span.start)).unwrap_or_default();
        RulesError::Syntax {
            line: before.matches('\n').count() + 1,
            message: error.message().to_owned(),
        }
    })
}

fn within(what: &str, found: i64, least: i64, most: i64) -> Result<i32, RulesError> {
    if (least..=most).contains(&found) {
        Ok(found as i32)
    } else {
        Err(RulesError::OutOfRange { what: what.to_owned(), found, least, most })
    }
}

fn exchange_limit(tiles: i64) -> Result<usize, RulesError> {
    Ok(within("exchange_limit", tiles, 1, MAX_TILES as i64)? as usize)
}

fn scoreless_turns(turns: i64) -> Result<usize, RulesError> {
    Ok(within("scoreless_turns", turns, 2, MAX_SCORELESS_TURNS)? as usize)
}

fn square_named(name: &str, layout: &Layout) -> Result<Square, RulesError> {
    let square = Square::parse_coordinate(name.trim(), layout.size()).map(|(square, _)| square);
    square.ok_or_else(|| RulesError::UnknownSquare { found: name.to_owned() })
}

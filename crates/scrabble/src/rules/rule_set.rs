//! Rule files: the board, the bonuses and how a game ends.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::error::{RulesError, from_toml, within};
use super::layout::{Layout, Premium};
use super::tile_set::{MAX_TILES, TileTable};
use crate::{RACK_SIZE, Square};

const BUILT_IN: [(&str, &str); 5] = [
    ("standard", include_str!("../../rules/standard.toml")),
    ("wwf", include_str!("../../rules/wwf.toml")),
    ("kelimelik", include_str!("../../rules/kelimelik.toml")),
    ("wordfeud", include_str!("../../rules/wordfeud.toml")),
    ("crossplay", include_str!("../../rules/crossplay.toml")),
];
/// How many of those release 0.1.0 had. Its users may have stored sets under the later names.
const RESERVED: usize = 3;

/// The newest version of the rule file's format.
const FORMAT_VERSION: i64 = 1;
const MAX_BONUS: i64 = 1000;
pub(super) const MAX_SCORELESS_TURNS: usize = 100;
/// A real rule file has about a thousand.
const MAX_FILE_BYTES: usize = 256 << 10;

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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum), value(rename_all = "snake_case"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Challenge {
    /// A phony cannot be played at all.
    #[default]
    Void,
    /// A wrong challenge costs nothing.
    Single,
    /// A wrong challenge costs the challenger's turn.
    Double,
    /// A wrong challenge gives the challenged player five points.
    #[serde(alias = "five-point", alias = "5pt")]
    #[cfg_attr(feature = "clap", value(alias = "five-point"))]
    FivePoint,
    /// A wrong challenge gives the challenged player ten points.
    #[serde(alias = "ten-point", alias = "10pt")]
    #[cfg_attr(feature = "clap", value(alias = "ten-point"))]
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
    #[serde(default)]
    random_boards: bool,
    start: Option<String>,
    bingo_bonus: Option<i64>,
    square_bonus: Option<i64>,
    #[serde(default)]
    bonus_squares: Vec<String>,
    exchange_limit: Option<i64>,
    scoreless_turns: Option<i64>,
    #[serde(default)]
    play_on_at_zero: bool,
    #[serde(default)]
    going_out: GoingOut,
    #[serde(default)]
    last_turns: bool,
    #[serde(default)]
    challenge: Challenge,
    tiles: Option<TileTable>,
    #[serde(default)]
    other_tiles: BTreeMap<String, TileTable>,
}

/// A rule file, checked but not yet tied to a language. [`Rules::new`](crate::Rules::new) does that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    name: String,
    language: Option<String>,
    pub(super) layout: Layout,
    /// Whether the layout is one game's own, and not that of the rule file.
    pub(crate) has_own_premiums: bool,
    /// Whether the game's app also deals boards with the premiums shuffled.
    pub(crate) random_boards: bool,
    pub(crate) bingo_bonus: i32,
    square_bonus: i32,
    /// Where a new game may put its bonus square. None stands for every plain square.
    bonus_squares: Vec<Square>,
    pub(crate) exchange_limit: usize,
    pub(crate) scoreless_turns: usize,
    pub(super) play_on_at_zero: bool,
    pub(super) going_out: GoingOut,
    pub(super) last_turns: bool,
    pub(crate) challenge: Challenge,
    tiles: Option<TileTable>,
    /// By the codes of other languages.
    other_tiles: BTreeMap<String, TileTable>,
    pub(crate) is_version_1: bool,
}

impl RuleSet {
    /// The rules of club and tournament Scrabble.
    pub fn standard() -> RuleSet {
        RuleSet::built_in("standard").expect("the standard rules are built in")
    }

    /// The built-in rule set of that name.
    pub fn built_in(name: &str) -> Option<RuleSet> {
        // Every request needs its rules, and reading them is slow beside a search for moves.
        static READ: [OnceLock<RuleSet>; BUILT_IN.len()] = [const { OnceLock::new() }; _];
        let at = BUILT_IN.iter().position(|entry| entry.0.eq_ignore_ascii_case(name))?;
        let read = || RuleSet::from_toml(BUILT_IN[at].1).expect("a test reads every built-in set");
        Some(READ[at].get_or_init(read).clone())
    }

    /// The names that [`RuleSet::built_in`] knows.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|entry| entry.0)
    }

    /// Whether no user's rule set can have this name. Any other built-in name gives way to theirs.
    pub fn is_reserved(name: &str) -> bool {
        BUILT_IN[..RESERVED].iter().any(|entry| entry.0.eq_ignore_ascii_case(name))
    }

    /// Reads a rule file. Whatever it leaves out is as in the standard rules.
    ///
    /// # Errors
    /// If it is not TOML, has an unknown field, or has a value that is out of range.
    pub fn from_toml(text: &str) -> Result<RuleSet, RulesError> {
        if text.trim().is_empty() {
            return Err(RulesError::Empty);
        }
        if text.len() > MAX_FILE_BYTES {
            return Err(RulesError::RuleFileTooLarge { limit: MAX_FILE_BYTES });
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
        let bonus_squares = file.bonus_squares.iter().map(|name| square_named(name, &layout));
        Ok(RuleSet {
            name: one_line(file.name.as_deref().unwrap_or("custom")),
            language: file.language,
            bonus_squares: bonus_squares.collect::<Result<_, _>>()?,
            layout,
            has_own_premiums: false,
            random_boards: file.random_boards,
            bingo_bonus: within("bingo_bonus", file.bingo_bonus.unwrap_or(50), 0, MAX_BONUS)?,
            square_bonus: within("square_bonus", file.square_bonus.unwrap_or(0), 0, MAX_BONUS)?,
            exchange_limit: exchange_limit(file.exchange_limit.unwrap_or(RACK_SIZE as i64))?,
            scoreless_turns: scoreless_turns(file.scoreless_turns.unwrap_or(6))?,
            going_out: file.going_out,
            last_turns: file.last_turns,
            challenge: file.challenge,
            tiles: file.tiles,
            other_tiles: file.other_tiles,
            play_on_at_zero: file.play_on_at_zero,
            is_version_1: false,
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

    /// The rule set's own tiles for the language of this code, if it has any.
    pub(crate) fn tiles_for(&self, code: &str) -> Option<&TileTable> {
        let is_its_language = self.language().is_none_or(|own| own.eq_ignore_ascii_case(code));
        self.other_tiles.get(code).or(self.tiles.as_ref().filter(|_| is_its_language))
    }

    /// The empty board.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The same rules on one game's own board, such as a random one. The rows are as in a rule file.
    ///
    /// # Errors
    /// If they are no board of the same size.
    pub fn with_premiums(mut self, rows: &[impl AsRef<str>]) -> Result<RuleSet, RulesError> {
        let size = self.layout.size();
        within("premiums", rows.len() as i64, size as i64, size as i64)?;
        let given = Layout::parse(&rows.iter().map(AsRef::as_ref).collect::<Vec<_>>().join("\n"))?;
        for square in Square::all(size) {
            self.has_own_premiums |= self.layout.premium(square) != given.premium(square);
            self.layout.set_premium(square, given.premium(square));
        }
        Ok(self)
    }

    /// The same rules with another bonus for using seven tiles.
    pub(crate) fn with_bingo_bonus(self, points: i64) -> Result<RuleSet, RulesError> {
        Ok(RuleSet { bingo_bonus: within("bingo_bonus", points, 0, MAX_BONUS)?, ..self })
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
        RuleSet { name: one_line(name), ..self }
    }

    /// The same rules with another challenge rule.
    #[must_use]
    pub fn with_challenge(self, challenge: Challenge) -> RuleSet {
        RuleSet { challenge, ..self }
    }

    /// These rules as release 0.1.0 played them, for the games and rule sets that it stored. A play
    /// for no points was a scoreless turn. Words With Friends needed seven tiles for an exchange and
    /// did not play on at 0 to 0, and Kelimelik's centre was a plain square.
    #[must_use]
    pub fn as_in_version_1(mut self) -> RuleSet {
        if RuleSet::is_reserved(&self.name) && RuleSet::built_in(&self.name).as_ref() == Some(&self)
        {
            (self.exchange_limit, self.play_on_at_zero) = (RACK_SIZE, false);
            if self.name == "kelimelik" {
                self.layout.set_premium(self.layout.start(), Premium::NONE);
            }
        }
        RuleSet { is_version_1: true, ..self }
    }

    /// Whether each game has a bonus square, such as Kelimelik's +25.
    pub fn has_bonus_square(&self) -> bool {
        self.square_bonus > 0
    }

    /// Where the game of this seed has its bonus square, if the rules have one.
    pub fn draw_bonus_square(&self, seed: u64) -> Option<Square> {
        let mut squares = self.bonus_squares.clone();
        if squares.is_empty() {
            squares.extend(Square::all(self.layout.size()).filter(|&square| {
                self.layout.premium(square) == Premium::NONE && square != self.layout.start()
            }));
        }
        let drawn = squares[seed.checked_rem(squares.len() as u64)? as usize];
        self.has_bonus_square().then_some(drawn)
    }

    /// The same rules with their bonus square, such as Kelimelik's +25, on the square named (`C5`).
    ///
    /// # Errors
    /// If the rules have no bonus square, or the board has no square of that name.
    pub fn with_bonus_square(mut self, name: &str) -> Result<RuleSet, RulesError> {
        if !self.has_bonus_square() {
            return Err(RulesError::NoBonusSquare { rules: self.name });
        }
        let square = square_named(name, &self.layout)?;
        self.layout.set_bonus(square, self.square_bonus);
        Ok(self)
    }
}

/// A name is shown on terminals and written into records, so it must hold no control character.
fn one_line(name: &str) -> String {
    name.replace(char::is_control, " ").trim().to_owned()
}

fn exchange_limit(tiles: i64) -> Result<usize, RulesError> {
    Ok(within("exchange_limit", tiles, 1, MAX_TILES as i64)? as usize)
}

fn scoreless_turns(turns: i64) -> Result<usize, RulesError> {
    Ok(within("scoreless_turns", turns, 2, MAX_SCORELESS_TURNS as i64)? as usize)
}

fn square_named(name: &str, layout: &Layout) -> Result<Square, RulesError> {
    let square = Square::parse_coordinate(name.trim(), layout.size()).map(|(square, _)| square);
    square.ok_or_else(|| RulesError::UnknownSquare { found: name.to_owned() })
}

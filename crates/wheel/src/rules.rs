//! The wheel and the amounts, which are data because seasons and countries differ.

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Alphabet, Letter, Symbol, as_typed};

/// An amount in the show's currency.
pub type Money = u64;

const SHOW: &str = include_str!("../rules/show.toml");
const SHOW_2015: &str = include_str!("../rules/show-2015.toml");
const MAX_LIST_LENGTH: usize = 100;
/// A parsed table takes some hundred times the memory of its text. The show's rules are 2 KiB.
const MAX_BYTES: usize = 1 << 20;

/// What a spin can land on. In JSON it is the amount, or the name as a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Wedge {
    /// The player loses the round's money, the Wild Card and the turn.
    Bankrupt,
    /// The player loses the turn.
    LoseATurn,
    /// Any letter or a solve, without penalty.
    FreePlay,
    /// A consonant pays this for each copy.
    #[serde(untagged)]
    Pays(Money),
}

/// A place on the wheel, as the rules write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slot {
    Always(Wedge),
    /// The round's top amount.
    Top,
}

impl Slot {
    fn read(written: &toml::Value) -> Result<Self, RulesError> {
        let name = written.as_str().map(|name| name.to_ascii_lowercase().replace(['-', ' '], "_"));
        let amount = written.as_integer().and_then(|amount| Money::try_from(amount).ok());
        Ok(Self::Always(match (name.as_deref(), amount) {
            (Some("top"), _) => return Ok(Self::Top),
            (Some("bankrupt"), _) => Wedge::Bankrupt,
            (Some("lose_a_turn"), _) => Wedge::LoseATurn,
            (Some("free_play"), _) => Wedge::FreePlay,
            (_, Some(amount @ 1..=Rules::MAX_AMOUNT)) => Wedge::Pays(amount),
            _ => {
                let limit = Rules::MAX_AMOUNT;
                return Err(RulesError::UnknownWedge { found: written.to_string(), limit });
            }
        }))
    }
}

/// Why text is not a set of rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant's message covers its fields")]
#[non_exhaustive]
pub enum RulesError {
    #[error("the rules are over the limit of {kibibytes} KiB")]
    WheelRulesTooLarge { kibibytes: usize },
    /// `detail` is in the TOML parser's words.
    #[error("line {line}: {detail}")]
    WheelRulesUnreadable { line: usize, detail: String },
    #[error("base is {found}, but must be \"show\" or \"show-2015\"")]
    UnknownWheelBase { found: String },
    #[error(
        "{found} is no wedge: give an amount from 1 to {limit}, or \"top\", \"bankrupt\", \
        \"lose_a_turn\" or \"free_play\""
    )]
    UnknownWedge { found: String, limit: Money },
    #[error("{name} has {length} entries, but must have from {least} to {most}")]
    WheelListLength { name: &'static str, length: usize, least: usize, most: usize },
    #[error("{amount} is over the limit of {limit}")]
    AmountTooLarge { amount: Money, limit: Money },
    #[error("top must be above 0")]
    TopWedgeEmpty,
    #[error("a row has {cells} cells, but must have from 1 to {most}")]
    PuzzleRowLength { cells: usize, most: usize },
    #[error("no wedge pays money")]
    NoWedgePays,
    #[error("wild_card_wedge {wedge} is no wedge that pays")]
    WildCardWedge { wedge: usize },
}

impl RulesError {
    /// TOML's own message draws the faulty line, which does not suit an error of one line.
    fn of_toml(error: &toml::de::Error, text: &str) -> Self {
        // serde names the types as Rust does.
        let names =
            [("u64", "a whole number"), ("usize", "a whole number"), ("a sequence", "a list")];
        let rename = |message: String, (rust, plain): (&str, &str)| {
            message.replace(&format!("expected {rust}"), &format!("expected {plain}"))
        };
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        Self::WheelRulesUnreadable {
            line: before.split('\n').count(),
            detail: names.into_iter().fold(error.message().to_owned(), rename),
        }
    }
}

/// The keys of a rule file, each of which may be left out.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    base: Option<String>,
    wedges: Option<Vec<toml::Value>>,
    wild_card_wedge: Option<usize>,
    top: Option<Vec<Money>>,
    vowel_cost: Option<Money>,
    round_minimum: Option<Money>,
    free_play_value: Option<Money>,
    opening_tossups: Option<Vec<Money>>,
    late_tossups: Option<Vec<Money>>,
    sweep_prize: Option<Money>,
    tossup_winner_starts: Option<bool>,
    tie_break: Option<bool>,
    speed_up_after_turns: Option<usize>,
    speed_up_extra: Option<Money>,
    bonus_letters: Option<String>,
    bonus_prize: Option<Money>,
    rows: Option<Vec<usize>>,
}

/// A checked set of rules. The crate's file `rules/show.toml` explains each key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    wedges: Vec<Slot>,
    pub(crate) wild_card_wedge: usize,
    top: Vec<Money>,
    pub(crate) vowel_cost: Money,
    pub(crate) round_minimum: Money,
    pub(crate) free_play_value: Money,
    pub(crate) opening_tossups: Vec<Money>,
    pub(crate) late_tossups: Vec<Money>,
    pub(crate) sweep_prize: Money,
    pub(crate) tossup_winner_starts: bool,
    pub(crate) tie_break: bool,
    pub(crate) speed_up_after_turns: usize,
    pub(crate) speed_up_extra: Money,
    bonus_letters: String,
    pub(crate) bonus_prize: Money,
    rows: Vec<usize>,
}

impl Rules {
    /// The greatest amount that rules may name. It keeps every total far from overflow.
    pub const MAX_AMOUNT: Money = 1_000_000_000;
    /// The names of [`show`](Self::show) and [`show_2015`](Self::show_2015).
    pub const BUILT_IN: [&str; 2] = ["show", "show-2015"];
    /// What the show's own file is read over. It sets every key.
    const UNSET: Self = Self {
        wedges: Vec::new(),
        wild_card_wedge: 0,
        top: Vec::new(),
        vowel_cost: 0,
        round_minimum: 0,
        free_play_value: 0,
        opening_tossups: Vec::new(),
        late_tossups: Vec::new(),
        sweep_prize: 0,
        tossup_winner_starts: false,
        tie_break: false,
        speed_up_after_turns: 0,
        speed_up_extra: 0,
        bonus_letters: String::new(),
        bonus_prize: 0,
        rows: Vec::new(),
    };

    /// The American show, as it is played today.
    pub fn show() -> Self {
        Self::UNSET.changed_by(SHOW).expect("the built-in rules are valid")
    }

    /// The show of 2015: it has Free Play, and no least prize, sweep or tie-break.
    pub fn show_2015() -> Self {
        Self::show().changed_by(SHOW_2015).expect("the built-in rules are valid")
    }

    /// The built-in rules of that name, in any case.
    pub fn built_in(name: &str) -> Option<Self> {
        let at = Self::BUILT_IN.iter().position(|own| own.eq_ignore_ascii_case(name))?;
        Some([Self::show, Self::show_2015][at]())
    }

    /// Reads a rule file, as changes to [today's show](Self::show).
    ///
    /// # Errors
    /// As [`changed_by`](Self::changed_by).
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        Self::show().changed_by(text)
    }

    /// Reads a rule file. A key that it leaves out has its value here, or in the built-in rules
    /// that the file names as its `base`. But a new wheel has no Wild Card unless it says where.
    ///
    /// # Errors
    /// If the text is not TOML, has an unknown key, or gives a game that cannot be played.
    pub fn changed_by(&self, text: &str) -> Result<Self, RulesError> {
        if text.len() > MAX_BYTES {
            return Err(RulesError::WheelRulesTooLarge { kibibytes: MAX_BYTES >> 10 });
        }
        let text = &as_typed(text);
        let file: File = toml::from_str(text).map_err(|error| RulesError::of_toml(&error, text))?;
        let named =
            |found: String| Self::built_in(&found).ok_or(RulesError::UnknownWheelBase { found });
        let named = file.base.map(named).transpose()?;
        let old = named.unwrap_or_else(|| self.clone());
        let wedges =
            file.wedges.map(|wedges| wedges.iter().map(Slot::read).collect()).transpose()?;
        let wild_card_wedge = if wedges.is_some() { 0 } else { old.wild_card_wedge };
        let rules = Self {
            wedges: wedges.unwrap_or(old.wedges),
            wild_card_wedge: file.wild_card_wedge.unwrap_or(wild_card_wedge),
            top: file.top.unwrap_or(old.top),
            vowel_cost: file.vowel_cost.unwrap_or(old.vowel_cost),
            round_minimum: file.round_minimum.unwrap_or(old.round_minimum),
            free_play_value: file.free_play_value.unwrap_or(old.free_play_value),
            opening_tossups: file.opening_tossups.unwrap_or(old.opening_tossups),
            late_tossups: file.late_tossups.unwrap_or(old.late_tossups),
            sweep_prize: file.sweep_prize.unwrap_or(old.sweep_prize),
            tossup_winner_starts: file.tossup_winner_starts.unwrap_or(old.tossup_winner_starts),
            tie_break: file.tie_break.unwrap_or(old.tie_break),
            speed_up_after_turns: file.speed_up_after_turns.unwrap_or(old.speed_up_after_turns),
            speed_up_extra: file.speed_up_extra.unwrap_or(old.speed_up_extra),
            bonus_letters: file.bonus_letters.unwrap_or(old.bonus_letters),
            bonus_prize: file.bonus_prize.unwrap_or(old.bonus_prize),
            rows: file.rows.unwrap_or(old.rows),
        };
        rules.check()?;
        Ok(rules)
    }

    fn check(&self) -> Result<(), RulesError> {
        let most = MAX_LIST_LENGTH;
        for (name, length, least) in [
            ("wedges", self.wedges.len(), 1),
            ("top", self.top.len(), 1),
            ("rows", self.rows.len(), 1),
            ("opening_tossups", self.opening_tossups.len(), 0),
            ("late_tossups", self.late_tossups.len(), 0),
        ] {
            if !(least..=most).contains(&length) {
                return Err(RulesError::WheelListLength { name, length, least, most });
            }
        }
        let letters = [self.vowel_cost, self.free_play_value, self.speed_up_extra];
        let prizes = [self.round_minimum, self.sweep_prize, self.bonus_prize];
        let amounts = [&letters[..], &prizes, &self.top, &self.opening_tossups, &self.late_tossups];
        if let Some(amount) = amounts.concat().into_iter().find(|&own| own > Self::MAX_AMOUNT) {
            return Err(RulesError::AmountTooLarge { amount, limit: Self::MAX_AMOUNT });
        }
        if self.top.contains(&0) {
            return Err(RulesError::TopWedgeEmpty);
        }
        if let Some(&cells) = self.rows.iter().find(|cells| !(1..=most).contains(cells)) {
            return Err(RulesError::PuzzleRowLength { cells, most });
        }
        if self.payouts(0).next().is_none() {
            return Err(RulesError::NoWedgePays);
        }
        let carrier = self.wild_card_wedge.checked_sub(1).map(|index| self.wheel(0).nth(index));
        if !matches!(carrier, None | Some(Some(Wedge::Pays(_)))) {
            return Err(RulesError::WildCardWedge { wedge: self.wild_card_wedge });
        }
        Ok(())
    }

    /// Those of the bonus round's given letters that the alphabet has, in the rules' order.
    pub fn bonus_letters(&self, alphabet: &Alphabet) -> Vec<Letter> {
        let letter =
            |symbol| if let Symbol::Letter(letter, _) = symbol { Some(letter) } else { None };
        alphabet.symbols(&self.bonus_letters).filter_map(letter).collect()
    }

    /// The number of rounds in a show.
    pub fn rounds(&self) -> usize {
        self.top.len()
    }

    /// The cells in each row of the board.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// What a vowel costs.
    pub fn vowel_cost(&self) -> Money {
        self.vowel_cost
    }

    /// What a consonant pays on Free Play.
    pub fn free_play_value(&self) -> Money {
        self.free_play_value
    }

    /// The prize of the show's first toss-up. A show without any plays them for a point.
    pub fn toss_up_prize(&self) -> Money {
        self.opening_tossups.iter().chain(&self.late_tossups).next().copied().unwrap_or(1)
    }

    /// The wheel of a round, counted from 0. Rounds past the rules' last have its wheel.
    pub fn wheel(&self, round: usize) -> impl ExactSizeIterator<Item = Wedge> + Clone {
        let top = self.top[round.min(self.top.len() - 1)];
        self.wedges.iter().map(move |&slot| match slot {
            Slot::Always(wedge) => wedge,
            Slot::Top => Wedge::Pays(top),
        })
    }

    /// The amounts on the wheel of a round. There is at least one.
    pub(crate) fn payouts(&self, round: usize) -> impl Iterator<Item = Money> + Clone {
        self.wheel(round).filter_map(|wedge| match wedge {
            Wedge::Pays(amount) => Some(amount),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_wedge_grows_by_round() {
        let rules = Rules::show();
        let tops = [0, 1, 3, 9].map(|round| rules.payouts(round).max());
        assert_eq!(tops, [2500, 3500, 5000, 5000].map(Some));
        assert_eq!((rules.wheel(0).count(), rules.payouts(0).count()), (24, 21));
    }

    #[test]
    fn a_file_changes_only_what_it_names() {
        let rules = Rules::from_toml("wedges = [100, 'Lose a Turn']\nvowel_cost = 50").unwrap();
        assert_eq!(Vec::from_iter(rules.wheel(0)), [Wedge::Pays(100), Wedge::LoseATurn]);
        assert_eq!((rules.vowel_cost, rules.wild_card_wedge, rules.rounds()), (50, 0, 4));
    }

    #[test]
    fn a_file_may_build_on_the_old_show() {
        let old = Rules::show_2015();
        assert!(old.wheel(0).any(|wedge| wedge == Wedge::FreePlay) && old.wild_card_wedge == 24);
        assert_eq!(Rules::from_toml("base = 'show-2015'"), Ok(old.clone()));
        assert_eq!(old.changed_by("base = 'show'"), Ok(Rules::show()));
        assert_eq!(old.changed_by("top = [5]").unwrap().round_minimum, 0);
    }

    #[test]
    fn pasted_rules_read_as_typed_ones() {
        let pasted = Rules::from_toml("wedges =\u{a0}[“top”, ‘bankrupt’]\rtop = [5]\r\n").unwrap();
        assert_eq!(Vec::from_iter(pasted.wheel(0)), [Wedge::Pays(5), Wedge::Bankrupt]);
    }

    #[test]
    fn faults_are_named() {
        for (text, cause) in [
            ("wedges = ['jackpot']", "\"jackpot\" is no wedge"),
            ("wedges = [-5]", "-5 is no wedge"),
            ("wedges = ['bankrupt']", "no wedge pays"),
            ("wild_card_wedge = 2", "wild_card_wedge 2"),
            ("wild_card_wedge = 25", "wild_card_wedge 25"),
            ("top = []", "top has 0 entries"),
            ("rows = [0]", "a row has 0 cells"),
            ("base = 'quiz'", "base is quiz"),
            (&"#".repeat(2 << 20), "over the limit of 1024 KiB"),
            ("bonus_prize = 9000000000", "over the limit"),
            ("vowel_price = 1", "vowel_price"),
            ("\nwedges = [", "line 2"),
            (
                "top = [1]\nvowel_cost = '250'",
                "line 2: invalid type: string \"250\", expected a whole",
            ),
        ] {
            let message = Rules::from_toml(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}

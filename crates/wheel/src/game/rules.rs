//! The wheel and the amounts, which are data because seasons and countries differ.

use serde::{Deserialize, Deserializer, de};
use wordwright_lexicon::as_typed;

/// An amount in the show's currency.
pub type Money = u64;

const SHOW: &str = include_str!("../../rules/show.toml");
const MAX_LIST_LENGTH: usize = 100;

/// What a spin lands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wedge {
    /// A consonant pays this for each copy.
    Pays(Money),
    /// The player loses the round's money, the Wild Card and the turn.
    Bankrupt,
    /// The player loses the turn.
    LoseATurn,
    /// Any letter or a solve, without penalty.
    FreePlay,
}

/// A place on the wheel, as the rules write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slot {
    Always(Wedge),
    /// The round's top amount.
    Top,
}

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = toml::Value::deserialize(deserializer)?;
        let name = written.as_str().map(|name| name.to_ascii_lowercase().replace(['-', ' '], "_"));
        let amount = written.as_integer().and_then(|amount| Money::try_from(amount).ok());
        Ok(Self::Always(match (name.as_deref(), amount) {
            (Some("top"), _) => return Ok(Self::Top),
            (Some("bankrupt"), _) => Wedge::Bankrupt,
            (Some("lose_a_turn"), _) => Wedge::LoseATurn,
            (Some("free_play"), _) => Wedge::FreePlay,
            (_, Some(amount @ 1..=Rules::MAX_AMOUNT)) => Wedge::Pays(amount),
            _ => {
                return Err(de::Error::custom(format_args!(
                    "{written} is no wedge: give an amount from 1 to {}, or \"top\", \"bankrupt\", \
                     \"lose_a_turn\" or \"free_play\"",
                    Rules::MAX_AMOUNT
                )));
            }
        }))
    }
}

/// Why text is not a set of rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(String);

impl RulesError {
    /// TOML's own message draws the faulty line, which does not suit an error of one line.
    fn of_toml(error: &toml::de::Error, text: &str) -> Self {
        // serde names the types as Rust does.
        let names =
            [("u64", "a whole number"), ("usize", "a whole number"), ("a sequence", "a list")];
        let rename = |message: String, (rust, plain): (&str, &str)| {
            message.replace(&format!("expected {rust}"), &format!("expected {plain}"))
        };
        let message = names.into_iter().fold(error.message().to_owned(), rename);
        Self(match error.span().and_then(|span| text.get(..span.start)) {
            Some(before) => format!("line {}: {message}", before.split('\n').count()),
            None => message,
        })
    }
}

/// A checked set of rules. `rules/show.toml` explains each field.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    wedges: Vec<Slot>,
    pub(super) wild_card_wedge: usize,
    top: Vec<Money>,
    pub(super) vowel_cost: Money,
    pub(super) free_play_value: Money,
    pub(super) opening_tossups: Vec<Money>,
    pub(super) late_tossups: Vec<Money>,
    pub(super) speed_up_after_turns: usize,
    pub(super) speed_up_extra: Money,
    pub(super) bonus_letters: String,
    pub(super) bonus_prize: Money,
    pub(super) rows: Vec<usize>,
}

impl Rules {
    /// The greatest amount that rules may name. It keeps every total far from overflow.
    pub const MAX_AMOUNT: Money = 1_000_000_000;

    /// The American show.
    pub fn show() -> Self {
        Self::from_toml("").expect("the built-in rules are valid")
    }

    /// Reads rules. A key that is left out has the show's value, but a new wheel has no Wild Card
    /// unless it says where.
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        let text = &as_typed(text);
        let parse = |text: &str| text.parse().map_err(|error| RulesError::of_toml(&error, text));
        let (mut table, changes): (toml::Table, toml::Table) = (parse(SHOW)?, parse(text)?);
        if changes.contains_key("wedges") {
            table.insert("wild_card_wedge".to_owned(), 0.into());
        }
        table.extend(changes);
        // A table has forgotten its lines, so a faulty value is looked for again in the text.
        let rules = table.try_into().or_else(|_| toml::from_str::<Self>(text));
        let rules = rules.map_err(|error| RulesError::of_toml(&error, text))?;
        rules.check().map_err(RulesError)?;
        Ok(rules)
    }

    fn check(&self) -> Result<(), String> {
        let lengths = [
            ("wedges", self.wedges.len(), 1),
            ("top", self.top.len(), 1),
            ("rows", self.rows.len(), 1),
            ("opening_tossups", self.opening_tossups.len(), 0),
            ("late_tossups", self.late_tossups.len(), 0),
        ];
        for (key, length, least) in lengths {
            if !(least..=MAX_LIST_LENGTH).contains(&length) {
                return Err(format!(
                    "{key} has {length} entries, but must have from {least} to {MAX_LIST_LENGTH}"
                ));
            }
        }
        let single = [self.vowel_cost, self.free_play_value, self.speed_up_extra, self.bonus_prize];
        let amounts = [&single[..], &self.top, &self.opening_tossups, &self.late_tossups].concat();
        if let Some(amount) = amounts.iter().find(|&&amount| amount > Self::MAX_AMOUNT) {
            return Err(format!("{amount} is over the limit of {}", Self::MAX_AMOUNT));
        }
        if self.top.contains(&0) || self.rows.iter().any(|row| !(1..=MAX_LIST_LENGTH).contains(row))
        {
            return Err(format!("top must be above 0, and rows from 1 to {MAX_LIST_LENGTH}"));
        }
        if self.payouts(0).next().is_none() {
            return Err("no wedge pays money".to_owned());
        }
        let carrier = self.wild_card_wedge.checked_sub(1).map(|index| self.wheel(0).nth(index));
        if !matches!(carrier, None | Some(Some(Wedge::Pays(_)))) {
            return Err(format!("wild_card_wedge {} is no wedge that pays", self.wild_card_wedge));
        }
        Ok(())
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
    pub(super) fn payouts(&self, round: usize) -> impl Iterator<Item = Money> + Clone {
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
        assert_eq!((rules.wheel(0).count(), rules.payouts(0).count()), (24, 20));
    }

    #[test]
    fn a_file_changes_only_what_it_names() {
        let rules = Rules::from_toml("wedges = [100, 'Lose a Turn']\nvowel_cost = 50").unwrap();
        assert_eq!(Vec::from_iter(rules.wheel(0)), [Wedge::Pays(100), Wedge::LoseATurn]);
        assert_eq!((rules.vowel_cost, rules.wild_card_wedge, rules.rounds()), (50, 0, 4));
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
            ("rows = [0]", "rows from 1"),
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

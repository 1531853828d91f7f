//! The built-in strategies by name.

use std::fmt;
use std::ops::RangeBounds;

use serde::Serialize;
use wordwright_lexicon::Lexicon;

use super::best::Best;
use super::entropy::Entropy;
use super::frequency::{CountBy, FixedOrder, Frequency};
use super::player::Strategy;
use super::search::{Lookahead, Optimal};
use super::spelling::Spelling;
use crate::outcome::Limit;
use crate::spelling::SpellingModel;

/// Why a strategy cannot be had, or cannot play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum StrategyError {
    /// The name is none of [`Kind::ALL`].
    #[error("there is no strategy called '{name}'")]
    UnknownStrategy {
        /// The name.
        name: String,
    },
    /// What follows the colon is none of [`CountBy::ALL`].
    #[error("there is no way of counting called '{name}'")]
    UnknownCounting {
        /// The name.
        name: String,
    },
    /// The strategy has no choice of what to count.
    #[error("{strategy} cannot count by {count_by}")]
    StrategyCannotCount {
        /// The strategy.
        strategy: &'static str,
        /// What it was to count.
        count_by: CountBy,
    },
    /// The list has no frequencies to count by.
    #[error("counting by text needs a list with frequencies")]
    CountingNeedsFrequencies,
    /// The strategy means nothing under a limit on guesses.
    #[error("{strategy} saves lives, so it needs lives, not guesses")]
    StrategyNeedsLives {
        /// The strategy.
        strategy: &'static str,
    },
    /// The strategy knows only single words.
    #[error("the board has several words, which {strategy} cannot play; use best")]
    StrategyNeedsOneWord {
        /// The strategy.
        strategy: &'static str,
    },
}

/// The built-in strategies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// [`FixedOrder::overall`].
    Overall,
    /// [`FixedOrder::by_length`].
    Length,
    /// [`Frequency::pattern`].
    Pattern,
    /// [`Frequency::exclusion`].
    Exclusion,
    /// [`Frequency::consistent`].
    Consistent,
    /// [`Frequency::presence`].
    Presence,
    /// [`Entropy`].
    Entropy,
    /// [`Lookahead`].
    Lookahead,
    /// [`Optimal`].
    Optimal,
    /// [`Spelling`].
    Spelling,
    /// [`Best`].
    #[default]
    Best,
}

impl Kind {
    /// Every kind with its name.
    pub const ALL: &[(Self, &str)] = &[
        (Self::Overall, "overall"),
        (Self::Length, "length"),
        (Self::Pattern, "pattern"),
        (Self::Exclusion, "exclusion"),
        (Self::Consistent, "consistent"),
        (Self::Presence, "presence"),
        (Self::Entropy, "entropy"),
        (Self::Lookahead, "lookahead"),
        (Self::Optimal, "optimal"),
        (Self::Spelling, "spelling"),
        (Self::Best, "best"),
    ];

    /// The strategies that have a choice of what to count. Each knows more than the one before.
    pub const COUNTING: [Self; 5] =
        [Self::Overall, Self::Length, Self::Pattern, Self::Exclusion, Self::Consistent];

    /// Its name in a request.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Whether it searches the rest of the game on every turn, which can take seconds or minutes.
    pub fn searches(self) -> bool {
        matches!(self, Self::Lookahead | Self::Optimal)
    }

    /// Whether its letters depend on the lives that are left.
    pub fn minds_lives(self) -> bool {
        self.searches() || self == Self::Best
    }

    /// Whether it needs a [`SpellingModel`].
    pub fn spells(self) -> bool {
        matches!(self, Self::Spelling | Self::Best)
    }
}

/// A built-in strategy with its way of counting, written `pattern` or `pattern:occurrences`. The
/// default is `best`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Builtin {
    /// The strategy.
    pub kind: Kind,
    /// What it counts. That is words for all but [`Kind::COUNTING`].
    pub count_by: CountBy,
}

impl Builtin {
    /// Reads a name. `usual` is for a counting strategy that does not say what it counts.
    ///
    /// # Errors
    /// If a part is unknown, or the strategy cannot count so.
    pub fn parse(text: &str, usual: CountBy) -> Result<Self, StrategyError> {
        let text = text.trim().to_ascii_lowercase();
        let (name, way) = text.split_once(':').map_or((&*text, None), |(a, b)| (a, Some(b)));
        let known = Kind::ALL.iter().find(|(_, known)| *known == name);
        let &(kind, strategy) =
            known.ok_or_else(|| StrategyError::UnknownStrategy { name: name.to_owned() })?;
        let way = way.map(|name| {
            let known = CountBy::ALL.iter().copied().find(|known| known.name() == name);
            known.ok_or_else(|| StrategyError::UnknownCounting { name: name.to_owned() })
        });
        match (way.transpose()?, Kind::COUNTING.contains(&kind)) {
            (own, true) => Ok(Self { kind, count_by: own.unwrap_or(usual) }),
            (None | Some(CountBy::Words), false) => Ok(Self { kind, count_by: CountBy::Words }),
            (Some(count_by), _) => Err(StrategyError::StrategyCannotCount { strategy, count_by }),
        }
    }

    /// Reads the strategies of a study under `limit`, and keeps one that is named twice once. No
    /// names mean the counting strategies, by words and by occurrences unless `count_by` is given.
    ///
    /// # Errors
    /// As [`parse`](Self::parse) and [`check`](Self::check).
    pub fn parse_all(
        names: &[impl AsRef<str>],
        count_by: Option<CountBy>,
        limit: Limit,
    ) -> Result<Vec<Self>, StrategyError> {
        if names.is_empty() {
            let ways = count_by.map_or(vec![CountBy::Words, CountBy::Occurrences], |way| vec![way]);
            let each_way = |kind| ways.iter().map(move |&count_by| Self { kind, count_by });
            return Ok(Kind::COUNTING.into_iter().flat_map(each_way).collect());
        }
        let mut all = Vec::new();
        for name in names {
            let strategy =
                Self::parse(name.as_ref(), count_by.unwrap_or_default())?.check(limit)?;
            if !all.contains(&strategy) {
                all.push(strategy);
            }
        }
        Ok(all)
    }

    /// Checks that the strategy can play under `limit`.
    ///
    /// # Errors
    /// If it saves lives and the limit is on guesses.
    pub fn check(self, limit: Limit) -> Result<Self, StrategyError> {
        if self.kind.searches() && limit.lives().is_none() {
            return Err(StrategyError::StrategyNeedsLives { strategy: self.kind.name() });
        }
        Ok(self)
    }

    /// The strategy for a guesser who knows the words of `lengths` in `lexicon`. One that
    /// [spells](Kind::spells) learns its model from the list, unless that is given.
    ///
    /// # Errors
    /// If it counts by text and the list has no frequencies.
    pub fn build(
        self,
        lexicon: &Lexicon,
        lengths: impl RangeBounds<usize>,
        model: Option<&SpellingModel>,
    ) -> Result<Box<dyn Strategy>, StrategyError> {
        let Self { kind, count_by } = self;
        if count_by == CountBy::Text && !lexicon.has_frequencies() {
            return Err(StrategyError::CountingNeedsFrequencies);
        }
        let model = || model.cloned().unwrap_or_else(|| SpellingModel::learn(lexicon));
        Ok(match kind {
            Kind::Overall => Box::new(FixedOrder::overall(lexicon, lengths, count_by)),
            Kind::Length => Box::new(FixedOrder::by_length(lexicon, count_by)),
            Kind::Pattern => Box::new(Frequency::pattern().with_count_by(count_by)),
            Kind::Exclusion => Box::new(Frequency::exclusion().with_count_by(count_by)),
            Kind::Consistent => Box::new(Frequency::consistent().with_count_by(count_by)),
            Kind::Presence => Box::new(Frequency::presence()),
            Kind::Entropy => Box::new(Entropy::new()),
            Kind::Lookahead => Box::new(Lookahead::new()),
            Kind::Optimal => Box::new(Optimal::new()),
            Kind::Spelling => Box::new(Spelling::with_model(model())),
            Kind::Best => Box::new(Best::with_model(lexicon, model())),
        })
    }
}

impl fmt::Display for Builtin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count_by {
            CountBy::Words => formatter.write_str(self.kind.name()),
            other => write!(formatter, "{}:{other}", self.kind.name()),
        }
    }
}

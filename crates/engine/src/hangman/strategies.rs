//! From a strategy's name in a request to the strategy.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use wordwright_hangman::strategy::{
    self, Best, Entropy, FixedOrder, Frequency, Lookahead, Optimal, Spelling,
};
use wordwright_hangman::{Limit, SpellingModel, Strategy};
use wordwright_lexicon::Lexicon;

use crate::{Context, Error};

/// What a frequency strategy counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CountBy {
    /// The words that hold a letter.
    #[default]
    Words,
    /// A letter's copies.
    Occurrences,
    /// A letter's copies, weighted by each word's frequency.
    Text,
}

impl CountBy {
    const NAMES: [&str; 3] = ["words", "occurrences", "text"];
    const ALL: [Self; 3] = [Self::Words, Self::Occurrences, Self::Text];
}

impl fmt::Display for CountBy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(Self::NAMES[*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Overall,
    Length,
    Pattern,
    Exclusion,
    Consistent,
    Presence,
    Entropy,
    Lookahead,
    Optimal,
    Spelling,
    Best,
}

impl Kind {
    const NAMED: [(Self, &str); 11] = [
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
    pub(super) const COUNTING: [Self; 5] =
        [Self::Overall, Self::Length, Self::Pattern, Self::Exclusion, Self::Consistent];

    pub(super) fn name(self) -> &'static str {
        Self::NAMED[self as usize].1
    }

    /// Whether its letters depend on the lives that are left.
    pub(super) fn minds_lives(self) -> bool {
        matches!(self, Self::Lookahead | Self::Optimal | Self::Best)
    }
}

/// A strategy with its way of counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) kind: Kind,
    pub(super) count_by: CountBy,
}

impl Plan {
    /// Reads the `strategy` field of a request about one game.
    pub(super) fn of_field(text: Option<&str>) -> Result<Self, Error> {
        Self::parse(text.unwrap_or(Kind::Best.name()), CountBy::Words)
    }

    /// Reads `pattern` or `pattern:occurrences`. `usual` is for a counting strategy that names none.
    pub(super) fn parse(text: &str, usual: CountBy) -> Result<Self, Error> {
        let text = text.trim().to_ascii_lowercase();
        let (name, counting) = text.split_once(':').map_or((&*text, None), |(a, b)| (a, Some(b)));
        let kind = Kind::NAMED[choose("strategy", name, &Kind::NAMED.map(|(_, name)| name))?].0;
        let counting = counting.map(|name| choose("way of counting", name, &CountBy::NAMES));
        match (
            counting.transpose()?.map(|place| CountBy::ALL[place]),
            Kind::COUNTING.contains(&kind),
        ) {
            (own, true) => Ok(Self { kind, count_by: own.unwrap_or(usual) }),
            (None | Some(CountBy::Words), false) => Ok(Self { kind, count_by: CountBy::Words }),
            (Some(other), false) => {
                Err(Error::invalid(format_args!("{name} cannot count by {other}")))
            }
        }
    }

    /// Refuses a strategy that cannot work under `limit`.
    pub(super) fn check(self, limit: Limit) -> Result<Self, Error> {
        if matches!(self.kind, Kind::Lookahead | Kind::Optimal) && !matches!(limit, Limit::Lives(_))
        {
            return Err(Error::invalid(format_args!(
                "{self} saves lives, so it needs lives, not guesses"
            )));
        }
        Ok(self)
    }

    /// The strategy for a guesser who knows the words of `lengths` in `lexicon`.
    pub(super) fn build(
        self,
        context: &Context<'_>,
        lexicon: &Lexicon,
        lengths: RangeInclusive<usize>,
    ) -> Result<Box<dyn Strategy>, Error> {
        let count_by = match self.count_by {
            CountBy::Words => strategy::CountBy::Words,
            CountBy::Occurrences => strategy::CountBy::Occurrences,
            CountBy::Text if lexicon.has_frequencies() => strategy::CountBy::Text,
            CountBy::Text => {
                return Err(Error::invalid("counting by text needs a list with frequencies"));
            }
        };
        Ok(match self.kind {
            Kind::Overall => Box::new(FixedOrder::overall(lexicon, lengths, count_by)),
            Kind::Length => Box::new(FixedOrder::by_length(lexicon, count_by)),
            Kind::Pattern => Box::new(Frequency::pattern().with_count_by(count_by)),
            Kind::Exclusion => Box::new(Frequency::exclusion().with_count_by(count_by)),
            Kind::Consistent => Box::new(Frequency::consistent().with_count_by(count_by)),
            Kind::Presence => Box::new(Frequency::presence()),
            Kind::Entropy => Box::new(Entropy::new()),
            Kind::Lookahead => Box::new(Lookahead::new()),
            Kind::Optimal => Box::new(Optimal::new()),
            Kind::Spelling => Box::new(Spelling::with_model(spelling_model(context, lexicon)?)),
            Kind::Best => Box::new(best(context, lexicon)?),
        })
    }
}

/// The name as a request gives it.
impl fmt::Display for Plan {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count_by {
            CountBy::Words => formatter.write_str(self.kind.name()),
            other => write!(formatter, "{}:{other}", self.kind.name()),
        }
    }
}

/// The place of `name` among `names`.
fn choose(noun: &str, name: &str, names: &[&str]) -> Result<usize, Error> {
    names.iter().position(|&known| known == name).ok_or_else(|| {
        Error::invalid(format_args!("there is no {noun} called '{name}'")).suggesting(name, names)
    })
}

pub(super) fn best(context: &Context<'_>, lexicon: &Lexicon) -> Result<Best, Error> {
    Ok(Best::with_model(lexicon, spelling_model(context, lexicon)?))
}

pub(super) fn spelling_model(
    context: &Context<'_>,
    lexicon: &Lexicon,
) -> Result<SpellingModel, Error> {
    let model = context.cached(
        &format!("spelling{}-{:016x}", SpellingModel::VERSION, lexicon.fingerprint()),
        || Ok(SpellingModel::learn(lexicon).bytes().clone()),
        |bytes| SpellingModel::from_bytes(bytes, lexicon.alphabet()),
    )?;
    Ok(SpellingModel::clone(&model))
}

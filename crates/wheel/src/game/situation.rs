//! A turn of a game that is played elsewhere, as its player describes it.

use serde::{Deserialize, Serialize};

use super::advisor::rivals::Rivals;
use super::advisor::stakes::Goal;
use super::position::{PLAYERS, Phase, Position, Seat};
use crate::puzzle::{Puzzle, Reveal};
use crate::rules::{Money, Rules};

/// The state of play beside the board. In JSON its fields stand beside the request's others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "The game"))]
#[serde(default)]
#[non_exhaustive]
pub struct Situation {
    /// This round's money: yours, then if you like that of the next two players. Default: 0.
    #[cfg_attr(feature = "clap", arg(long, value_delimiter = ',', value_name = "AMOUNTS"))]
    #[serde(deserialize_with = "one_or_more")]
    pub money: Vec<u64>,
    /// The three players' banked money, in the same order. With it the advice plays to win the
    /// game; without, for this round's money.
    #[cfg_attr(feature = "clap", arg(long, value_delimiter = ',', value_name = "AMOUNTS"))]
    pub banked: Vec<u64>,
    /// The round, from 1. Default: 1.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub round: Option<usize>,
    /// The amount that you have just spun, so that you must call a consonant. In a toss-up, the prize.
    #[cfg_attr(feature = "clap", arg(long, value_name = "AMOUNT"))]
    pub wedge: Option<u64>,
    /// You have just spun Free Play.
    #[cfg_attr(feature = "clap", arg(long))]
    pub free_play: bool,
    /// You are to call a letter in the speed-up, in which a consonant pays `wedge`.
    #[cfg_attr(feature = "clap", arg(long))]
    pub speed_up: bool,
    /// You hold the Wild Card, and have just called a consonant that paid `wedge`.
    #[cfg_attr(feature = "clap", arg(long))]
    pub wild_card: bool,
    /// The host has said that no consonants remain.
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_consonants: bool,
    /// The host has said that no vowels remain.
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_vowels: bool,
    /// How soon the other two players see the answer. Default: people.
    #[cfg_attr(feature = "clap", arg(long))]
    pub rivals: Option<Rivals>,
}

/// Why a [`Situation`] cannot be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant's message covers its fields")]
#[non_exhaustive]
pub enum SituationError {
    #[error("round is {round}, but must be from 1 to {rounds}")]
    NoSuchRound { round: usize, rounds: usize },
    #[error("no consonants and no vowels remain, yet the board has hidden cells")]
    NoLettersRemain,
    #[error("{field} must have {PLAYERS} amounts, yours first")]
    AmountsByPlayer { field: &'static str },
    #[error("{field} is {given}, over the limit of {limit}")]
    OverLimit { field: &'static str, given: Money, limit: Money },
    #[error("wedge must give the amount that a consonant pays")]
    NoWedgeAmount,
    #[error("a spin is either free_play or a wedge")]
    FreePlayWithWedge,
    #[error("give only one of tossup, free_play, speed_up and wild_card")]
    SeveralPhases,
}

impl SituationError {
    /// The field at fault, if one is.
    pub fn field(&self) -> Option<&'static str> {
        match self {
            Self::NoSuchRound { .. } => Some("round"),
            Self::AmountsByPlayer { field } | Self::OverLimit { field, .. } => Some(field),
            Self::NoWedgeAmount | Self::FreePlayWithWedge => Some("wedge"),
            Self::NoLettersRemain | Self::SeveralPhases => None,
        }
    }
}

impl Situation {
    /// What to play for: the game if the standings are known, and else this round's money.
    pub fn goal(&self) -> Goal {
        if self.banked.is_empty() { Goal::Money } else { Goal::Win }
    }

    /// The position of the player, who has the first seat, to [`advise`](super::advise) on.
    ///
    /// # Errors
    /// If the fields contradict each other, the puzzle or the rules.
    pub fn position(&self, puzzle: Puzzle, rules: &Rules) -> Result<Position, SituationError> {
        let (rounds, is_open) = (rules.rounds(), puzzle.hidden() > 0);
        let round = self.round.unwrap_or(if self.speed_up { rounds } else { 1 });
        if !(1..=rounds).contains(&round) {
            return Err(SituationError::NoSuchRound { round, rounds });
        } else if self.no_consonants && self.no_vowels && is_open {
            return Err(SituationError::NoLettersRemain);
        } else if ![0, PLAYERS].contains(&self.banked.len()) {
            return Err(SituationError::AmountsByPlayer { field: "banked" });
        }
        let (phase, amount) = self.phase(puzzle.reveal(), rules)?;
        Ok(Position {
            phase,
            amount,
            money: amounts("money", &self.money)?,
            banked: amounts("banked", &self.banked)?,
            consonants_remain: is_open && !self.no_consonants,
            vowels_remain: is_open && !self.no_vowels,
            wild_card: self.wild_card.then_some(Seat::FIRST),
            round: round - 1,
            rivals: self.rivals.unwrap_or_default(),
            ..Position::new(puzzle, "", rounds)
        })
    }

    fn phase(
        &self,
        reveal: Reveal,
        rules: &Rules,
    ) -> Result<(Phase, Option<Money>), SituationError> {
        let [wedge, ..] = amounts("wedge", self.wedge.as_slice())?;
        let paying =
            |phase| (wedge > 0).then_some((phase, self.wedge)).ok_or(SituationError::NoWedgeAmount);
        match (reveal == Reveal::TossUp, self.free_play, self.speed_up, self.wild_card, self.wedge)
        {
            (true, false, false, false, prize) => {
                Ok((Phase::Tossup, prize.or(Some(rules.toss_up_prize()))))
            }
            (false, true, false, false, None) => Ok((Phase::FreePlay, None)),
            (false, true, false, false, _) => Err(SituationError::FreePlayWithWedge),
            (false, false, true, false, _) => paying(Phase::SpeedUpLetter),
            (false, false, false, true, _) => paying(Phase::Choose),
            (false, false, false, false, None) => Ok((Phase::Choose, None)),
            (false, false, false, false, _) => paying(Phase::Consonant),
            _ => Err(SituationError::SeveralPhases),
        }
    }
}

/// Up to three amounts, with 0 for those left out.
fn amounts(field: &'static str, amounts: &[Money]) -> Result<[Money; PLAYERS], SituationError> {
    let limit = Rules::MAX_AMOUNT;
    match amounts.iter().find(|&&given| given > limit) {
        Some(&given) => Err(SituationError::OverLimit { field, given, limit }),
        None if amounts.len() > PLAYERS => Err(SituationError::AmountsByPlayer { field }),
        None => Ok(std::array::from_fn(|seat| amounts.get(seat).copied().unwrap_or(0))),
    }
}

/// Lets `"money": 900` stand for `"money": [900]`, as it does on the command line.
fn one_or_more<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<u64>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected an amount, or a list of amounts")]
    enum Amounts {
        One(u64),
        More(Vec<u64>),
    }
    Ok(match Amounts::deserialize(deserializer)? {
        Amounts::One(amount) => vec![amount],
        Amounts::More(amounts) => amounts,
    })
}

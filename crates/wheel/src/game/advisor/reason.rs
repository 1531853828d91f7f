//! Why the advisor's first choice is first.

use serde::Serialize;

use super::advice::{Action, Choice};
use super::forecast::{Forecast, Stage};
use crate::game::belief::Belief;
use crate::game::position::{Phase, Position};
use crate::rules::{Money, Rules, Wedge};

/// With a likelier answer than this, a spin is for the money and not for the letters.
const FAIRLY_SURE: f64 = 0.7;

/// The grounds for a choice, as a sentence and as the figures from which to word it anew.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reason {
    /// What decides.
    pub kind: ReasonKind,
    /// The sentence, in English.
    pub text: String,
    /// The chance that the likeliest answer is right.
    pub confidence: f64,
    /// What the choice's letter would earn if it is there, or else what a right answer would bank.
    pub amount: u64,
    /// The chance that a spin loses the turn, to the wheel or to a miss.
    pub spin_risk: f64,
    /// The chance of still winning the round after losing the turn now.
    pub comeback: f64,
    /// The chance of winning the game with the move that makes the most money, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_probability_for_money: Option<f64>,
}

/// What decides a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ReasonKind {
    /// The standings call for solving where the money does not, or the other way round.
    Standings,
    /// The answer is in doubt, and a letter helps.
    Doubt,
    /// The answer is known, and there is more to earn.
    MoreToEarn,
    /// A vowel is safer than a spin.
    SaferThanSpin,
    /// The letter pays.
    Pays,
    /// There is too much to lose by a spin.
    TooMuchToLose,
    /// The answer is likely enough, with no spin to weigh it against.
    LikelyEnough,
    /// The answer is too unlikely to give.
    TooUnlikely,
}

impl Reason {
    /// `richest` is the choice that makes the most money.
    pub(super) fn new(
        [best, richest]: [&Choice; 2],
        copies: f64,
        (position, belief, forecast): (&Position, &Belief, &Forecast),
        rules: &Rules,
    ) -> Self {
        let (confidence, can_spin) = (belief.confidence(), !forecast.consonants.is_empty());
        let can_spin = can_spin && position.phase == Phase::Choose;
        let per_copy = match position.phase {
            Phase::FreePlay => rules.free_play_value,
            _ => position.amount.unwrap_or(0),
        };
        let earned = (per_copy as f64 * copies).round() as Money;
        let stake = position.own_money().max(rules.round_minimum);
        let kind = match best.action {
            _ if (best.action == Action::Solve) != (richest.action == Action::Solve) => {
                ReasonKind::Standings
            }
            Action::Spin if confidence >= FAIRLY_SURE && best.expected_money > stake as f64 => {
                ReasonKind::MoreToEarn
            }
            Action::Buy
                if can_spin && best.probability > Some(1.0 - risk(position, forecast, rules)) =>
            {
                ReasonKind::SaferThanSpin
            }
            Action::Call | Action::Wild if earned > 0 => ReasonKind::Pays,
            Action::Spin | Action::Buy | Action::Call | Action::Wild => ReasonKind::Doubt,
            Action::Solve if can_spin => ReasonKind::TooMuchToLose,
            Action::Solve => ReasonKind::LikelyEnough,
            Action::Pass => ReasonKind::TooUnlikely,
        };
        let mut reason = Self {
            kind,
            text: String::new(),
            confidence,
            amount: match (kind, position.phase) {
                (ReasonKind::Pays, _) => earned,
                (_, Phase::Tossup) => per_copy,
                _ => stake,
            },
            spin_risk: risk(position, forecast, rules),
            comeback: position.rivals.aftermath(forecast.board(Stage::default())).comeback,
            win_probability_for_money: richest.win_probability,
        };
        reason.text = reason.sentence(best);
        reason
    }

    fn sentence(&self, choice: &Choice) -> String {
        let letter = choice.letter.as_deref().unwrap_or_default();
        let [sure, there, risk, comeback] =
            [self.confidence, choice.probability.unwrap_or(0.0), self.spin_risk, self.comeback]
                .map(percent);
        let (amount, expected) = (dollars(self.amount), dollars(choice.expected_money as Money));
        match self.kind {
            ReasonKind::Standings => {
                let [own, other] = [choice.win_probability, self.win_probability_for_money]
                    .map(|chance| 100.0 * chance.unwrap_or(0.0));
                format!(
                    "With these standings it wins the game {own:.1}% of the time, and playing for the most money {other:.1}%."
                )
            }
            ReasonKind::Doubt => {
                format!(
                    "The best answer is {sure} likely, and {letter} is {there} likely to be there."
                )
            }
            ReasonKind::MoreToEarn => format!(
                "Playing on is worth {expected} and solving now at most {amount}, though a spin loses the turn {risk} of the time."
            ),
            ReasonKind::SaferThanSpin => format!(
                "{letter} is {there} likely to be there, while a spin loses the turn {risk} of the time."
            ),
            ReasonKind::Pays => {
                format!("{letter} is {there} likely to be there, and would earn about {amount}.")
            }
            ReasonKind::TooMuchToLose => format!(
                "The answer is {sure} likely and would bank {amount}, while a spin loses the turn {risk} of the time; you would then be {comeback} likely to win the round."
            ),
            ReasonKind::LikelyEnough => {
                format!("The answer is {sure} likely, and would bank {amount}.")
            }
            ReasonKind::TooUnlikely => {
                format!("The best answer is {sure} likely, and more letters will make it surer.")
            }
        }
    }
}

/// The chance that a spin, and the likeliest consonant after it, end the turn.
fn risk(position: &Position, forecast: &Forecast, rules: &Rules) -> f64 {
    let hit = forecast.consonants.iter().map(|prospect| prospect.chance).fold(0.0, f64::max);
    let losing = |wedge| match wedge {
        Wedge::Pays(_) => 1.0 - hit.min(1.0),
        Wedge::FreePlay => 0.0,
        Wedge::Bankrupt | Wedge::LoseATurn => 1.0,
    };
    let wheel = || rules.wheel(position.round);
    wheel().map(losing).sum::<f64>() / wheel().len() as f64
}

/// A chance is never rounded to impossible or to certain.
fn percent(chance: f64) -> String {
    match chance {
        _ if chance > 0.0 && chance < 0.005 => "under 1%".to_owned(),
        _ if (0.995..1.0).contains(&chance) => "over 99%".to_owned(),
        _ => format!("{:.0}%", (100.0 * chance).round()),
    }
}

fn dollars(amount: Money) -> String {
    match amount / 1000 {
        0 => format!("${amount}"),
        thousands => format!("{},{:03}", dollars(thousands), amount % 1000),
    }
}

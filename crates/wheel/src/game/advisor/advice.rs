//! The advisor's choices, as a player is told them.

use std::mem::discriminant;

use serde::Serialize;
use wordwright_lexicon::Alphabet;

use super::forecast::Forecast;
use super::rating::{RatedMove, rate_moves};
use super::reason::Reason;
use super::stakes::Goal;
use crate::game::belief::Belief;
use crate::game::moves::Move;
use crate::game::position::{Phase, Position};
use crate::rules::Rules;

/// One thing that the player can do, and what it is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// What to do.
    pub action: Action,
    /// The letter, in upper case. For a spin, the one to call on an ordinary wedge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letter: Option<String>,
    /// The answer to give.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The chance that the letter is there, or that the answer is right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub probability: Option<f64>,
    /// The money that the player can expect to bank from this puzzle, playing on for money.
    pub expected_money: f64,
    /// The chance of winning the game, playing on to win, if the standings are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_probability: Option<f64>,
    /// Why this is the best choice. Only the first has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// A kind of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Spin the wheel.
    Spin,
    /// Call a letter.
    Call,
    /// Buy a vowel.
    Buy,
    /// Hand in the Wild Card for a consonant.
    Wild,
    /// Give an answer.
    Solve,
    /// Give up the turn, or wait in a toss-up.
    Pass,
}

/// The advisor's choices, best first. Of the ways to buy a vowel or use the Wild Card, only the best.
/// The bonus round has none.
pub fn advise(
    position: &Position,
    belief: &Belief,
    goal: Goal,
    rules: &Rules,
    alphabet: &Alphabet,
) -> Vec<Choice> {
    let for_money = rate_moves(position, belief, Goal::Money, rules, alphabet);
    let to_win = goal == Goal::Win && position.phase != Phase::Tossup;
    let ranked = if to_win {
        rate_moves(position, belief, Goal::Win, rules, alphabet)
    } else {
        for_money.clone()
    };
    let mut kinds = Vec::new();
    let mut is_wanted = |action: &Move| {
        let is_first = !kinds.contains(&discriminant(action));
        kinds.push(discriminant(action));
        is_first || matches!(action, Move::Call(_))
    };
    let chance = |letter| {
        belief
            .letters
            .iter()
            .find(|odds| odds.letter == letter)
            .map_or(0.0, |odds| odds.probability)
    };
    let told = |choice: &RatedMove| {
        let (action, letter, answer) = match choice.action {
            Move::Spin => (Action::Spin, choice.then_call, None),
            Move::Call(letter) => (Action::Call, Some(letter), None),
            Move::Buy(letter) => (Action::Buy, Some(letter), None),
            Move::Wild(letter) => (Action::Wild, Some(letter), None),
            Move::Solve(ref answer) => (Action::Solve, None, Some(answer)),
            Move::Pass | Move::Category(_) | Move::Pick(_) => (Action::Pass, None, None),
        };
        let same = for_money.iter().find(|other| other.action == choice.action);
        Choice {
            action,
            letter: letter.map(|letter| alphabet.uppercase(&[letter])),
            text: answer.map(|answer| answer.text(alphabet)),
            probability: letter.map(chance).or(answer.map(|_| belief.confidence())),
            expected_money: same.map_or(0.0, |same| same.value.round()),
            win_probability: to_win.then(|| choice.value.clamp(0.0, 1.0)),
            reason: None,
        }
    };
    let mut choices: Vec<_> =
        ranked.iter().filter(|choice| is_wanted(&choice.action)).map(told).collect();
    let richest =
        for_money.first().and_then(|top| ranked.iter().find(|own| own.action == top.action));
    if let (Some(best), Some(richest)) = (choices.first_mut(), richest.map(told)) {
        let forecast = Forecast::new(position, belief, alphabet);
        let called = forecast.consonants.iter().find(|prospect| {
            [Move::Call(prospect.letter), Move::Wild(prospect.letter)].contains(&ranked[0].action)
        });
        let copies = called.map_or(0.0, |prospect| prospect.copies);
        let seen = (position, belief, &forecast);
        best.reason = Some(Reason::new([best, &richest], copies, seen, rules));
    }
    choices
}

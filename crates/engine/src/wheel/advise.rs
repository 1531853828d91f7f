//! `wheel/advise`: spin, buy a vowel or solve, and which letter.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};
use wordwright_lexicon::Alphabet;
use wordwright_wheel::game::{
    Belief, Goal, Money, Move, PLAYERS, Phase, Position, Rules, Seat, advise,
};
use wordwright_wheel::{Puzzle, Reveal};

use super::{PuzzleFields, studio};
use crate::{Context, Error, Operation, fields};

const DEFAULT_TOP: usize = 5;

/// Say whether to spin, buy a vowel or solve, and which letter to call.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct AdviseRequest {
    /// The puzzle, and what it is solved with.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub puzzle: PuzzleFields,
    /// The money, the wedge and the round.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub situation: Situation,
    /// How many choices to list, or 0 for all. Default: 5.
    #[cfg_attr(feature = "clap", arg(long, short = 'n', value_name = "N"))]
    pub top: Option<usize>,
}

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
    /// The wheel and the amounts: a TOML file or a stored rule set. Default: show.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    pub rules: Option<String>,
}

/// The answer to an [`AdviseRequest`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AdviseResponse {
    /// The choices, best first.
    pub choices: Vec<Choice>,
}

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

impl Operation for AdviseRequest {
    const NAME: &'static str = "wheel/advise";
    type Response = AdviseResponse;

    fn execute(&self, context: &Context<'_>) -> Result<AdviseResponse, Error> {
        let rules = studio::rules(context, self.situation.rules.as_deref())?;
        let mut question = self.puzzle.read(context)?;
        let position = self.situation.position(question.puzzle.clone(), &rules)?;
        question.puzzle = position.narrowed(question.solver.alphabet());
        let (belief, alphabet) = (Belief::from(&question.analyse()?), question.solver.alphabet());
        let to_win = !self.situation.banked.is_empty();
        let mut choices = choices(&position, &belief, to_win, &rules, alphabet);
        choices.truncate(fields::top(self.top, DEFAULT_TOP));
        Ok(AdviseResponse { choices })
    }
}

impl Situation {
    fn position(&self, puzzle: Puzzle, rules: &Rules) -> Result<Position, Error> {
        let rounds = rules.rounds();
        let round = self.round.unwrap_or(if self.speed_up { rounds } else { 1 });
        if !(1..=rounds).contains(&round) {
            return Err(Error::invalid(format_args!(
                "round is {round}, but must be from 1 to {rounds}"
            )));
        }
        if self.no_consonants && self.no_vowels && puzzle.hidden() > 0 {
            return Err(Error::invalid(
                "no consonants and no vowels remain, yet the board has hidden cells",
            ));
        }
        if ![0, PLAYERS].contains(&self.banked.len()) {
            return Err(Error::invalid(format_args!(
                "banked must have {PLAYERS} amounts, yours first"
            )));
        }
        let is_open = puzzle.hidden() > 0;
        Ok(Position {
            phase: self.phase(puzzle.reveal(), rules)?,
            money: amounts(&self.money).map_err(|error| error.about("money"))?,
            banked: amounts(&self.banked).map_err(|error| error.about("banked"))?,
            consonants_remain: is_open && !self.no_consonants,
            vowels_remain: is_open && !self.no_vowels,
            wild_card: self.wild_card.then_some(Seat::FIRST),
            round: round - 1,
            ..Position::new(puzzle, "", rounds)
        })
    }

    fn phase(&self, reveal: Reveal, rules: &Rules) -> Result<Phase, Error> {
        let [wedge, ..] = amounts(self.wedge.as_slice()).map_err(|error| error.about("wedge"))?;
        let value = || match wedge {
            0 => Err(Error::invalid("wedge must give the amount that a consonant pays")),
            value => Ok(value),
        };
        match (reveal == Reveal::TossUp, self.free_play, self.speed_up, self.wild_card) {
            (true, false, false, false) => {
                Ok(Phase::TossUp { prize: self.wedge.unwrap_or(rules.toss_up_prize()) })
            }
            (false, true, false, false) if self.wedge.is_none() => Ok(Phase::FreePlay),
            (false, true, false, false) => {
                Err(Error::invalid("a spin is either free_play or a wedge"))
            }
            (false, false, true, false) => Ok(Phase::SpeedUpLetter { value: value()? }),
            (false, false, false, true) => Ok(Phase::Choose { last_value: Some(value()?) }),
            (false, false, false, false) if self.wedge.is_none() => {
                Ok(Phase::Choose { last_value: None })
            }
            (false, false, false, false) => {
                Ok(Phase::Consonant { value: value()?, wild_card: false })
            }
            _ => Err(Error::invalid("give only one of tossup, free_play, speed_up and wild_card")),
        }
    }
}

/// The advisor's choices, best first. Of the ways to buy a vowel or use the Wild Card, only the best.
pub(super) fn choices(
    position: &Position,
    belief: &Belief,
    to_win: bool,
    rules: &Rules,
    alphabet: &Alphabet,
) -> Vec<Choice> {
    let for_money = advise(position, belief, Goal::Money, rules, alphabet);
    let to_win = to_win && !matches!(position.phase, Phase::TossUp { .. });
    let ranked = if to_win {
        advise(position, belief, Goal::Win, rules, alphabet)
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
    let mut choices = Vec::new();
    for choice in ranked.iter().filter(|choice| is_wanted(&choice.action)) {
        let (action, letter, answer) = match choice.action {
            Move::Spin => (Action::Spin, choice.then_call, None),
            Move::Call(letter) => (Action::Call, Some(letter), None),
            Move::Buy(letter) => (Action::Buy, Some(letter), None),
            Move::Wild(letter) => (Action::Wild, Some(letter), None),
            Move::Solve(ref answer) => (Action::Solve, None, Some(answer)),
            Move::Pass | Move::Category(_) | Move::Pick(_) => (Action::Pass, None, None),
        };
        let same = for_money.iter().find(|other| other.action == choice.action);
        choices.push(Choice {
            action,
            letter: letter.map(|letter| alphabet.uppercase(&[letter])),
            text: answer.map(|answer| answer.text(alphabet)),
            probability: letter.map(chance).or(answer.map(|_| belief.confidence())),
            expected_money: same.map_or(0.0, |same| same.value.round()),
            win_probability: to_win.then(|| choice.value.clamp(0.0, 1.0)),
        });
    }
    choices
}

/// Up to three amounts, with 0 for those left out.
fn amounts(given: &[u64]) -> Result<[Money; PLAYERS], Error> {
    if given.len() > PLAYERS {
        return Err(Error::invalid(format_args!("there are only {PLAYERS} players")));
    }
    match given.iter().find(|&&amount| amount > Rules::MAX_AMOUNT) {
        Some(amount) => {
            Err(Error::limit(format_args!("{amount} is over the limit of {}", Rules::MAX_AMOUNT)))
        }
        None => Ok(std::array::from_fn(|seat| given.get(seat).copied().unwrap_or(0))),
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

//! What each of a player's moves is worth.

use wordwright_lexicon::{Alphabet, Letter};

use super::forecast::{Forecast, Prospect, Stage};
use super::plan::Plan;
use super::rivals::Rivals;
use super::stakes::Goal;
use crate::game::belief::Belief;
use crate::game::moves::Move;
use crate::game::position::{Phase, Position};
use crate::rules::{Money, Rules};

/// The Wild Card is kept unless it promises more than this many typical wedges.
const WILD_CARD_WORTH: f64 = 2.0;
/// An answer this likely is given without first buying a vowel to make sure.
const CERTAIN: f64 = 0.999;
/// An answer less likely than this only gives the turn away.
const HOPELESS: f64 = 0.1;

/// A move and its worth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    pub action: Move,
    /// For a spin, the consonant to call on an ordinary wedge.
    pub then_call: Option<Letter>,
    /// The expected money or the chance of winning, as the goal has it. In a toss-up, the money.
    pub value: f64,
}

impl RatedMove {
    fn new(action: Move, value: f64) -> Self {
        Self { action, then_call: None, value }
    }
}

/// The moves of the player in turn, best first. The bonus round has none.
pub fn rate_moves(
    position: &Position,
    belief: &Belief,
    goal: Goal,
    rules: &Rules,
    alphabet: &Alphabet,
) -> Vec<RatedMove> {
    let forecast = Forecast::new(position, belief, alphabet);
    let plan = || Plan::new(position, &forecast, goal, rules);
    let solve = |value| {
        belief.solutions.first().map(|(best, _)| RatedMove::new(Move::Solve(best.clone()), value))
    };
    let value = position.amount.unwrap_or(0);
    let letters = || forecast.consonants.iter().chain(&forecast.vowels);
    let call = |prospect: &Prospect, value| RatedMove::new(Move::Call(prospect.letter), value);

    // Solving comes first, so that it wins a tie and the round moves on.
    let mut choices: Vec<_> = match position.phase {
        Phase::Choose => {
            let plan = plan();
            let mut others = own_moves(position, &forecast, &plan, rules);
            // Below the round's minimum a vowel costs nothing, and a sliver of doubt would buy one.
            if position.own_money() <= rules.round_minimum && belief.confidence() >= CERTAIN {
                let vowels = others.iter_mut().filter(|other| matches!(other.action, Move::Buy(_)));
                let idle = vowels.filter(|vowel| vowel.value * CERTAIN <= plan.solve());
                idle.for_each(|vowel| vowel.value = vowel.value.min(plan.solve()));
            }
            if position.rivals == Rivals::People && belief.confidence() < HOPELESS {
                // The plan counts no Bankrupt after a comeback, which flatters giving the turn away.
                let best = others.iter().map(|other| other.value).reduce(f64::max);
                let guess = solve(plan.solve().min(best.unwrap_or(f64::INFINITY)));
                others.into_iter().chain(guess).collect()
            } else {
                solve(plan.solve()).into_iter().chain(others).collect()
            }
        }
        Phase::Consonant => {
            let plan = plan();
            forecast.consonants.iter().map(|p| call(p, plan.call(p, value, 0.0))).collect()
        }
        Phase::FreePlay => {
            let plan = plan();
            let calls = letters().map(|p| call(p, plan.free_call(p)));
            solve(plan.free_solve()).into_iter().chain(calls).collect()
        }
        Phase::SpeedUpLetter => {
            let plan = plan();
            letters().map(|p| call(p, plan.speed_up_call(p, value))).collect()
        }
        Phase::SpeedUpSolve => {
            let plan = plan();
            let pass =
                (position.puzzle.hidden() > 0).then(|| RatedMove::new(Move::Pass, plan.pass()));
            solve(plan.solve()).into_iter().chain(pass).collect()
        }
        Phase::Tossup => {
            let wait = RatedMove::new(Move::Pass, waiting_value(position, &forecast, value));
            solve(belief.confidence() * value as f64).into_iter().chain([wait]).collect()
        }
        Phase::BonusCategory | Phase::BonusPick | Phase::BonusSolve | Phase::Over => Vec::new(),
    };
    choices.sort_by(|a, b| b.value.total_cmp(&a.value));
    choices
}

/// Spinning, buying each vowel and using the Wild Card on each consonant, where they are possible.
fn own_moves(
    position: &Position,
    forecast: &Forecast,
    plan: &Plan,
    rules: &Rules,
) -> Vec<RatedMove> {
    let (typical, mut choices) = (plan.typical_wedge(), Vec::new());
    // Reversed, since of equals `max_by` keeps the last.
    let calls = forecast.consonants.iter().rev().map(|p| (p, plan.call(p, typical as Money, 0.0)));
    if let Some((best, _)) = calls.max_by(|a, b| a.1.total_cmp(&b.1)) {
        choices.push(RatedMove {
            action: Move::Spin,
            then_call: Some(best.letter),
            value: plan.spin(),
        });
    }
    if position.can_buy(rules) {
        choices.extend(
            forecast.vowels.iter().map(|p| RatedMove::new(Move::Buy(p.letter), plan.buy(p))),
        );
    }
    if let Some(value) = position.wild_card_value() {
        // In the last round the standings decide the game, so only real money may count.
        let is_last_round = position.round + 1 >= position.rounds;
        let price = if is_last_round { 0.0 } else { WILD_CARD_WORTH * typical };
        let wild = |p: &Prospect| RatedMove::new(Move::Wild(p.letter), plan.call(p, value, price));
        choices.extend(forecast.consonants.iter().map(wild));
    }
    choices
}

/// The worth of ringing in at the best later cell: surer, but a rival may be first.
fn waiting_value(position: &Position, forecast: &Forecast, prize: Money) -> f64 {
    let (hidden, shown) = (position.puzzle.hidden(), position.share_shown());
    let unclaimed = |shown: f64| 1.0 - position.rivals.rung_in(shown);
    let board = forecast.board(Stage::default());
    let after = |cells: usize| {
        let left = 1.0 - cells as f64 / hidden as f64;
        let still_open = unclaimed(1.0 - (1.0 - shown) * left) / unclaimed(shown);
        still_open * board.confidence_with_hidden(left)
    };
    (1..=hidden).map(after).fold(0.0, f64::max) * prize as f64
}

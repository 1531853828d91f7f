//! The worth of the best play from each stage of the turn, for any money in hand.

use super::curve::{Curve, Grid};
use super::forecast::{Forecast, Prospect, Stage};
use super::rivals::Rivals;
use super::stakes::{Goal, Stakes};
use crate::game::position::{PLAYERS, Position};
use crate::rules::{Money, Rules, Wedge};

/// Curves have this many points to a typical wedge.
const POINTS_PER_WEDGE: f64 = 3.0;
/// Dear vowels on a cheap wheel must not push the present money off the grid.
const MAX_POINTS_BELOW: f64 = 16.0;

/// Luck spreads what a player goes on to earn: these multiples of the mean are equally likely.
const LUCK: [f64; 3] = [0.25, 0.9, 1.85];

/// The worth of a stage to a player who has the turn, and to one who has just lost it.
#[derive(Clone)]
struct Worth {
    /// With the turn, and bound to call another letter.
    playing_on: Curve,
    /// With the turn, and free to solve.
    best: Curve,
    turn_lost: Curve,
}

pub(super) struct Plan<'a> {
    forecast: &'a Forecast,
    rules: &'a Rules,
    stakes: Stakes,
    rivals: Rivals,
    /// This round's money, counting seats from the player in turn.
    money: [f64; PLAYERS],
    /// The different wedges, each with its chance.
    wheel: Vec<(Wedge, f64)>,
    grid: Grid,
    banking: Curve,
    /// By the rungs of consonants, then of vowels.
    stages: Vec<Vec<Worth>>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(
        position: &Position,
        forecast: &'a Forecast,
        goal: Goal,
        rules: &'a Rules,
    ) -> Self {
        let payouts = rules.payouts(position.round);
        let typical = payouts.clone().sum::<Money>() as f64 / payouts.count() as f64;
        let stakes = Stakes::new(position, goal, rules, typical);
        let money = position.turn.onwards().map(|seat| position.money[seat.index()] as f64);
        // The grid has a point at the present money, and reaches down as far as vowels can take it.
        let (spacing, last) = (typical / POINTS_PER_WEDGE, forecast.last_stage());
        let spending = money[0].min(rules.vowel_cost as f64 * last.vowels as f64);
        let below = (spending / spacing).ceil().min(MAX_POINTS_BELOW);
        let grid = Grid { lowest: money[0] - below * spacing, spacing };
        let banking = Curve::of(grid, |money| stakes.worth(0, money.max(0.0)));
        let wheel = chances(rules.wheel(position.round));
        let rivals = position.rivals;
        let mut plan = Self {
            forecast,
            rules,
            stakes,
            rivals,
            money,
            wheel,
            grid,
            banking,
            stages: Vec::new(),
        };

        // Filled from the top of the ladders down, and then turned round.
        let mut rows: Vec<Vec<Worth>> = Vec::new();
        for consonants in (0..=last.consonants).rev() {
            let mut row: Vec<Worth> = Vec::new();
            for vowels in (0..=last.vowels).rev() {
                let after_consonant = rows.last().map(|row| &row[vowels]);
                row.push(plan.worth(Stage { consonants, vowels }, after_consonant, row.last()));
            }
            row.reverse();
            rows.push(row);
        }
        rows.reverse();
        plan.stages = rows;
        plan
    }

    pub(super) fn typical_wedge(&self) -> f64 {
        self.stakes.typical_wedge
    }

    pub(super) fn solve(&self) -> f64 {
        self.solving(Stage::default(), self.forecast.doubt(Stage::default()), self.money[0])
    }

    pub(super) fn pass(&self) -> f64 {
        self.turn_lost(Stage::default(), self.money[0])
    }

    pub(super) fn spin(&self) -> f64 {
        let best = |values: &mut dyn Iterator<Item = f64>| values.fold(0.0, f64::max);
        let Forecast { consonants, vowels, .. } = self.forecast;
        let on = |wedge| match wedge {
            Wedge::Pays(value) => best(&mut consonants.iter().map(|p| self.call(p, value, 0.0))),
            Wedge::FreePlay => {
                best(&mut consonants.iter().chain(vowels).map(|p| self.free_call(p)))
            }
            Wedge::Bankrupt => self.bankrupt(Stage::default()),
            Wedge::LoseATurn => self.pass(),
        };
        self.wheel.iter().map(|&(wedge, chance)| chance * on(wedge)).sum()
    }

    /// Calling a consonant for `value` a copy, at a price that is paid whether or not it is there.
    pub(super) fn call(&self, prospect: &Prospect, value: Money, price: f64) -> f64 {
        let money = self.money[0] - price;
        let hit = self.after_hit(prospect, (money + value as f64 * prospect.copies).max(0.0));
        mix(prospect.chance, hit, self.turn_lost(Stage::default(), money))
    }

    pub(super) fn buy(&self, prospect: &Prospect) -> f64 {
        self.call(prospect, 0, self.rules.vowel_cost as f64)
    }

    pub(super) fn free_call(&self, prospect: &Prospect) -> f64 {
        let hit = self.after_hit(prospect, self.money_with(prospect, self.rules.free_play_value));
        mix(prospect.chance, hit, self.stages[0][0].best.at(self.money[0]))
    }

    pub(super) fn free_solve(&self) -> f64 {
        let confidence = (-self.forecast.doubt(Stage::default())).exp();
        let wrong = self.stages[0][0].playing_on.at(self.money[0]);
        mix(confidence, self.stakes.worth(0, self.money[0]), wrong)
    }

    /// In the speed-up a letter is followed by a chance to solve, and then the turn passes.
    pub(super) fn speed_up_call(&self, prospect: &Prospect, value: Money) -> f64 {
        let (stage, money) =
            (Stage::default().after(prospect.is_vowel), self.money_with(prospect, value));
        let solving = self.solving(stage, self.forecast.doubt_after(prospect), money);
        mix(
            prospect.chance,
            solving.max(self.turn_lost(stage, money)),
            self.solve().max(self.pass()),
        )
    }

    fn money_with(&self, prospect: &Prospect, value: Money) -> f64 {
        self.money[0] + if prospect.is_vowel { 0.0 } else { value as f64 * prospect.copies }
    }

    /// Solving is worked out exactly, since in the last round a dollar can decide the game.
    fn after_hit(&self, prospect: &Prospect, money: f64) -> f64 {
        let stage = Stage::default().after(prospect.is_vowel);
        let playing_on = self.stages[stage.consonants][stage.vowels].playing_on.at(money);
        playing_on.max(self.solving(stage, self.forecast.doubt_after(prospect), money))
    }

    fn solving(&self, stage: Stage, doubt: f64, money: f64) -> f64 {
        mix((-doubt).exp(), self.stakes.worth(0, money), self.turn_lost(stage, money))
    }

    fn turn_lost(&self, stage: Stage, money: f64) -> f64 {
        self.stages[stage.consonants][stage.vowels].turn_lost.at(money)
    }

    fn worth(
        &self,
        stage: Stage,
        after_consonant: Option<&Worth>,
        after_vowel: Option<&Worth>,
    ) -> Worth {
        let turn_lost = self.losing_the_turn(stage);
        let mut playing_on = turn_lost.clone();
        if let Some(next) = after_consonant {
            playing_on.raise_to(&self.spinning(stage, &next.best, &turn_lost), 0.0);
        }
        if let Some(next) = after_vowel {
            let (chance, cost) =
                (self.forecast.next(stage, true).chance, self.rules.vowel_cost as f64);
            let mut buying = Curve::level(self.grid, 0.0);
            buying.add(chance, &next.best, -cost);
            buying.add(1.0 - chance, &turn_lost, -cost);
            playing_on.raise_to(&buying, cost);
        }
        let confidence = (-self.forecast.doubt(stage)).exp();
        let mut best = Curve::level(self.grid, 0.0);
        best.add(confidence, &self.banking, 0.0);
        best.add(1.0 - confidence, &turn_lost, 0.0);
        best.raise_to(&playing_on, 0.0);
        Worth { playing_on, best, turn_lost }
    }

    fn spinning(&self, stage: Stage, after_hit: &Curve, turn_lost: &Curve) -> Curve {
        let Prospect { chance: hit, copies, .. } = self.forecast.next(stage, false);
        let bankrupt = self.wheel.iter().find(|(wedge, _)| *wedge == Wedge::Bankrupt);
        let bankrupt = bankrupt.map_or(0.0, |(_, chance)| chance * self.bankrupt(stage));
        let (mut curve, mut losing) = (Curve::level(self.grid, bankrupt), 0.0);
        for &(wedge, chance) in &self.wheel {
            match wedge {
                Wedge::Pays(value) => {
                    curve.add(chance * hit, after_hit, value as f64 * copies);
                    losing += chance * (1.0 - hit);
                }
                Wedge::FreePlay => {
                    curve.add(chance, after_hit, hit * self.rules.free_play_value as f64 * copies);
                }
                Wedge::LoseATurn => losing += chance,
                Wedge::Bankrupt => {}
            }
        }
        curve.add(losing, turn_lost, 0.0);
        curve
    }

    /// The turn may come back; otherwise a rival solves.
    fn losing_the_turn(&self, stage: Stage) -> Curve {
        let (comeback, gain, otherwise) = self.comeback(stage);
        let mut curve = Curve::level(self.grid, (1.0 - comeback) * otherwise);
        for luck in LUCK {
            curve.add(comeback / LUCK.len() as f64, &self.banking, luck * gain);
        }
        curve
    }

    /// As [`losing_the_turn`](Self::losing_the_turn) with no money, which the grid may not reach.
    fn bankrupt(&self, stage: Stage) -> f64 {
        let (comeback, gain, otherwise) = self.comeback(stage);
        mix(comeback, over_luck(|luck| self.stakes.worth(0, luck * gain)), otherwise)
    }

    /// The chance of winning the round after losing the turn, the further money if so, and the
    /// worth of a rival's solving if not.
    fn comeback(&self, stage: Stage) -> (f64, f64, f64) {
        let after = self.rivals.aftermath(self.forecast.board(stage));
        let on_board = self.money_on_board(stage);
        let gain = after.rival_take * on_board;
        let by = |rival: usize| {
            over_luck(|luck| self.stakes.worth(rival, self.money[rival] + luck * gain))
        };
        (after.comeback, after.own_take * on_board, mix(after.third_seat, by(2), by(1)))
    }

    fn money_on_board(&self, stage: Stage) -> f64 {
        self.forecast.consonant_cells(stage) * self.stakes.typical_wedge
    }
}

fn mix(chance: f64, then: f64, otherwise: f64) -> f64 {
    chance * then + (1.0 - chance) * otherwise
}

fn over_luck(worth: impl Fn(f64) -> f64) -> f64 {
    LUCK.into_iter().map(worth).sum::<f64>() / LUCK.len() as f64
}

fn chances(wheel: impl ExactSizeIterator<Item = Wedge>) -> Vec<(Wedge, f64)> {
    let each = 1.0 / wheel.len() as f64;
    let mut chances: Vec<(Wedge, f64)> = Vec::new();
    for wedge in wheel {
        match chances.iter_mut().find(|(known, _)| *known == wedge) {
            Some((_, chance)) => *chance += each,
            None => chances.push((wedge, each)),
        }
    }
    chances
}

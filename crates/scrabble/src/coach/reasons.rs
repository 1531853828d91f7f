//! The measured parts in which one move beats another, each with its worth in points.
//!
//! The thresholds say what is worth a sentence. They are choices, not fitted values.

use std::collections::BTreeMap;

use super::sample::{Averages, Sample};
use super::standing::SURE_AT;
use super::words::{Fact, MoveName, Place, Replies, percent};
use super::{Topic, has_the_only_bingo};
use crate::{Candidate, Direction, Leaves, Move, Play, Position, RACK_SIZE, Rules, Tile};

/// A smaller difference in points is not told, however sure.
const LEAST_POINTS: f64 = 2.0;
/// The same for a difference in how often something happens.
const LEAST_RATE: f64 = 0.04;
/// The points that going out first is taken to be worth, only to rank it among the other reasons.
const GOING_OUT: f64 = 25.0;

/// One way in which a move is better than its rival.
#[derive(Clone)]
pub(super) struct Reason {
    pub(super) topic: Topic,
    pub(super) points: f64,
    pub(super) fact: Fact,
    /// Whether the fact is said of the rival, as a fault.
    pub(super) is_fault: bool,
}

impl Reason {
    /// The same with no aside, for when there is another reason to tell.
    pub(super) fn briefly(&self) -> Reason {
        match &self.fact {
            Fact::AndBingos { fact, .. } => Reason { fact: Fact::clone(fact), ..*self },
            _ => self.clone(),
        }
    }
}

/// One of the two moves.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub(super) candidate: &'a Candidate,
    pub(super) name: &'a MoveName,
    pub(super) sample: Option<&'a Sample>,
}

impl Side<'_> {
    fn play(&self) -> Option<Play> {
        self.candidate.to_move().play().copied()
    }
}

/// A move and its rival, from the move's side.
pub(super) struct Contrast<'a> {
    pub(super) position: &'a Position,
    pub(super) rules: &'a Rules,
    pub(super) leaves: &'a Leaves,
    pub(super) own: Side<'a>,
    pub(super) rival: Side<'a>,
}

impl Contrast<'_> {
    /// The largest first.
    pub(super) fn reasons(&self) -> Vec<Reason> {
        let all = [self.score(), self.leave(), self.defence(), self.setup(), self.going_out()];
        let mut reasons: Vec<_> = all.into_iter().flatten().collect();
        reasons.sort_by(|a, b| b.points.total_cmp(&a.points));
        reasons
    }

    /// A figure of the move and of its rival, if the first is higher by `least` and beyond the noise.
    fn clearly(&self, figure: fn(&Averages) -> f64, least: f64) -> Option<(f64, f64)> {
        let (own, rival) = (self.own.sample?, self.rival.sample?);
        let (high, low) = (figure(&own.averages()), figure(&rival.averages()));
        let noise = SURE_AT * figure(&own.errors_against(rival));
        (high - low >= least.max(noise)).then_some((high, low))
    }

    fn reversed(&self) -> Contrast<'_> {
        Contrast { own: self.rival, rival: self.own, ..*self }
    }

    fn merit(topic: Topic, points: f64, fact: Fact) -> Reason {
        Reason { topic, points, fact, is_fault: false }
    }

    fn score(&self) -> Option<Reason> {
        let points = self.own.candidate.score - self.rival.candidate.score;
        let fact = match has_the_only_bingo(self.own.candidate, self.rival.candidate) {
            true => Fact::ScoresBingo { points },
            false => Fact::ScoresMore { points },
        };
        (f64::from(points) >= LEAST_POINTS).then(|| Self::merit(Topic::Score, points.into(), fact))
    }

    /// Leave values are for the middle of a game, so they are not used with a nearly empty bag.
    fn leave_gain(&self) -> f64 {
        let value = |side: &Side<'_>| self.leaves.value(side.candidate.ranked.leave());
        if self.position.bag_len() < RACK_SIZE {
            0.0
        } else {
            value(&self.own) - value(&self.rival)
        }
    }

    /// A pass gets no credit for tiles that it only fails to play.
    fn leave(&self) -> Option<Reason> {
        if self.own.candidate.to_move() == Move::Pass {
            return None;
        }
        let gain = Some(self.leave_gain()).filter(|&gain| gain >= LEAST_POINTS)?;
        let (own, rival, points) = (self.own.candidate, self.rival.candidate, gain.round() as i32);
        let (kept, worse) = (own.leave.clone(), rival.leave.clone());
        let blanks = |side: &Candidate| side.ranked.leave().count(Tile::BLANK);
        if kept.is_empty() {
            let fact = Fact::BadLeave { worse, points };
            return Some(Reason { topic: Topic::Leave, points: gain, fact, is_fault: true });
        }
        let mut fact = if worse.is_empty() {
            Fact::GoodLeave { kept, points }
        } else if blanks(own) > blanks(rival) {
            Fact::SavesBlank { kept, worse, points }
        } else {
            Fact::BetterLeave { kept, worse, points }
        };
        // Bingos are told where they are a good part of what the leave is worth.
        if let Some((high, low)) = self.next_bingos()
            && self.bingo_points(high - low) >= gain / 2.0
            && !matches!(fact, Fact::SavesBlank { .. })
        {
            fact = Fact::AndBingos { fact: Box::new(fact), high: percent(high), low: percent(low) };
        }
        Some(Self::merit(Topic::Leave, gain, fact))
    }

    fn bingo_points(&self, rate: f64) -> f64 {
        rate * f64::from(self.rules.bingo_bonus())
    }

    fn next_bingos(&self) -> Option<(f64, f64)> {
        self.clearly(|own| own.next_bingo_rate, LEAST_RATE)
    }

    /// The better chance of a bingo next turn, whatever brings it.
    pub(super) fn bingo_chance(&self) -> Option<Reason> {
        let (high, low) = self.next_bingos()?;
        let rival = self.rival.name.clone();
        let fact = Fact::NextBingo { rival, high: percent(high), low: percent(low) };
        let points = self.bingo_points(high - low);
        let topic = if self.leave_gain() >= points / 2.0 { Topic::Leave } else { Topic::Setup };
        Some(Self::merit(topic, points, fact))
    }

    /// What the next turn gains beyond the worth of the leave.
    fn setup(&self) -> Option<Reason> {
        let (high, low) = self.clearly(|own| own.next_score, LEAST_POINTS)?;
        let leave = self.leave_gain().max(0.0);
        let points = high - low - leave;
        // A better leave has told of its bingos already.
        let by_bingos = (self.bingo_chance())
            .filter(|own| leave < LEAST_POINTS && own.points >= (high - low) / 2.0);
        let fact = by_bingos.map_or_else(
            || {
                let rival = self.rival.name.clone();
                Fact::NextScore { rival, high: high.round() as i32, low: low.round() as i32 }
            },
            |reason| reason.fact,
        );
        // What is left over must itself be more than noise, and the larger part.
        let noise = SURE_AT * self.own.sample?.errors_against(self.rival.sample?).next_score;
        (points >= LEAST_POINTS.max(noise).max(leave))
            .then(|| Self::merit(Topic::Setup, points, fact))
    }

    fn going_out(&self) -> Option<Reason> {
        let (high, low) = self.clearly(|own| own.next_out_rate, LEAST_POINTS / GOING_OUT)?;
        let rival = self.rival.name.clone();
        let fact = Fact::NextOut { rival, high: percent(high), low: percent(low) };
        let reason = Self::merit(Topic::Endgame, GOING_OUT * (high - low), fact);
        (!self.rules.has_last_turns()).then_some(reason)
    }

    fn defence(&self) -> Option<Reason> {
        let reversed = self.reversed();
        let scores = reversed.clearly(|own| own.reply_score, LEAST_POINTS);
        let bingos = reversed.clearly(|own| own.reply_bingo_rate, LEAST_RATE);
        let mean = |side: &Side<'_>| side.sample.map(|own| own.averages().reply_score);
        let points = mean(&self.rival)? - mean(&self.own)?;
        let bingos = bingos.filter(|(high, low)| self.bingo_points(high - low) >= points / 2.0);
        let (high, low) = match (bingos, scores) {
            _ if points <= 0.0 => return None,
            (Some((high, low)), _) => (percent(high), percent(low)),
            (None, Some((high, low))) => (high.round() as i32, low.round() as i32),
            (None, None) => return None,
        };
        let effect = |rival: &MoveName, own, other| match bingos {
            Some(_) => Replies::RepliesBingo { rival: rival.clone(), own, other },
            None => Replies::RepliesAverage { rival: rival.clone(), own, other },
        };
        let (fact, is_fault) = match self.place(points) {
            Some((place, true)) => {
                (Fact::OpensPlace { place, effect: effect(self.own.name, high, low) }, true)
            }
            Some((place, false)) => {
                (Fact::BlocksPlace { place, effect: effect(self.rival.name, low, high) }, false)
            }
            None => (Fact::TighterBoard { effect: effect(self.rival.name, low, high) }, false),
        };
        Some(Reason { topic: Topic::Defence, points, fact, is_fault })
    }

    /// Where the opponent gains at least half of the `points` that the rival gives them, and whether
    /// the rival opens that place. If it does not, this move blocks it.
    fn place(&self, points: f64) -> Option<(Place, bool)> {
        let (own, rival) = (self.own.sample?, self.rival.sample?);
        let mut gains = BTreeMap::<(Place, bool), i32>::new();
        for (after_own, after_rival) in own.0.iter().zip(&rival.0) {
            let Some(reply) = after_rival.reply.play else { continue };
            let meets = |side: &Side<'_>| side.play().is_some_and(|play| touches(&reply, &play));
            let is_opened = meets(&self.rival);
            if is_opened || meets(&self.own) {
                for place in places(&reply, self.rules) {
                    *gains.entry((place, is_opened)).or_default() +=
                        after_rival.reply.score - after_own.reply.score;
                }
            }
        }
        // A lane that both moves open is not the rival's doing.
        for (after_own, after_rival) in own.0.iter().zip(&rival.0) {
            for place in after_own.reply.play.iter().flat_map(|reply| places(reply, self.rules)) {
                let loss = (after_own.reply.score - after_rival.reply.score).max(0);
                for is_opened in [false, true] {
                    gains.entry((place.clone(), is_opened)).and_modify(|gain| *gain -= loss);
                }
            }
        }
        gains.retain(|_, gain| f64::from(*gain) >= points * own.0.len() as f64 / 2.0);
        let most = gains.values().copied().max()?;
        // A triple word says more than its lane, if it is most of what the lane gives.
        let worth = |((place, _), gain): &((Place, bool), i32)| {
            (matches!(place, Place::TripleWordAt { .. }) && 4 * gain >= 3 * most, *gain)
        };
        gains.into_iter().max_by_key(worth).map(|(place, _)| place)
    }
}

/// Whether a tile of `reply` lies on or beside one of `play`.
pub(super) fn touches(reply: &Play, play: &Play) -> bool {
    reply.placements().any(|(a, _)| {
        play.placements()
            .any(|(b, _)| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) <= 1)
    })
}

/// A play's lane, and each triple word that it covers.
fn places(play: &Play, rules: &Rules) -> Vec<Place> {
    let lane = match play.direction() {
        Direction::Across => Place::AlongRow { row: play.start().row() + 1 },
        Direction::Down => Place::DownColumn { column: play.start().column_name() },
    };
    let triples = play
        .placements()
        .filter(|&(square, _)| rules.layout().premium(square).word_factor() == 3)
        .map(|(square, _)| Place::TripleWordAt { square: square.to_string() });
    triples.chain([lane]).collect()
}

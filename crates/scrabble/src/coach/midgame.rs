//! Which one or two things to say of two moves while tiles are in the bag.

use super::reasons::{Contrast, Reason, Side};
use super::sample::Sample;
use super::standing::wins_more;
use super::words::{Claim, Fact, MoveName, percent};
use super::{Pair, Topic, has_the_only_bingo};
use crate::{Candidate, Judgement, Leaves, Method, RACK_SIZE, Rules};

/// A second reason is told if it is worth this share of the first.
const SECOND_SHARE: f64 = 0.4;
/// A pre-endgame turns on single draws, so an average must be this large to be a likely cause.
const LEAST_LATE_POINTS: f64 = 5.0;
/// A chance this far from even makes a lead or a deficit.
const UNEVEN: f64 = 0.1;
/// With so little chance for one side, even many points hardly change it.
const DECIDED: f64 = 0.03;
/// A move that wins more often with a smaller gain in spread than this does not do so by points.
const NO_GAIN: f64 = 1.0;

/// The topic, and one or two sentences.
pub(super) fn claims(
    pair: &Pair<'_>,
    samples: Option<[&Sample; 2]>,
    rules: &Rules,
    leaves: &Leaves,
) -> (Topic, Vec<Claim>) {
    let (names, position) = (pair.names(), pair.position);
    let [own, rival] = [(0, pair.ahead), (1, pair.behind)].map(|(side, candidate)| Side {
        candidate,
        name: &names[side],
        sample: samples.map(|both| both[side]),
    });
    let contrast = Contrast { position, rules, leaves, own, rival };
    let cons = Contrast { position, rules, leaves, own: rival, rival: own }.reasons();
    let case = Case { pair, names: &names, pros: contrast.reasons(), cons };
    let (topic, claims) = match pair.judgement {
        _ if pair.method == Method::PreEndgame => case.over_draws(),
        Judgement::Mistake => case.by_the_score(&contrast).unwrap_or_else(|| case.clear()),
        _ => case.open(),
    };
    if has_the_only_bingo(pair.ahead, pair.behind) {
        (Topic::MissedBingo, claims)
    } else {
        (if position.bag_len() < RACK_SIZE { Topic::Endgame } else { topic }, claims)
    }
}

/// All that speaks for the move ahead, and against it.
struct Case<'a> {
    pair: &'a Pair<'a>,
    names: &'a [MoveName; 2],
    pros: Vec<Reason>,
    cons: Vec<Reason>,
}

impl Case<'_> {
    fn plain(&self, reason: &Reason) -> Claim {
        let mover = self.names[usize::from(reason.is_fault)].clone();
        Claim::Plain { mover, fact: reason.fact.clone() }
    }

    /// A reason, after what there is to say for the other move. Points come first, as a player sees
    /// those.
    fn weighed(&self, reason: &Reason) -> Claim {
        let merit = |con: &Reason| match con.topic {
            Topic::Score => Some(con.fact.clone()),
            Topic::Leave if con.points >= reason.points / 4.0 => {
                Some(match self.pair.behind.leave.clone() {
                    kept if kept.is_empty() => Fact::TurnsOver,
                    kept => Fact::KeepsBetterTiles { kept },
                })
            }
            Topic::Defence if con.points >= reason.points / 4.0 => Some(Fact::GivesLess),
            _ => None,
        };
        let by_score = self.cons.iter().filter(|con| con.topic == Topic::Score);
        let Some(merit) = by_score.chain(&self.cons).find_map(merit) else {
            return self.plain(reason);
        };
        let ([ahead, behind], fact) = (self.names.clone(), reason.fact.clone());
        match reason.is_fault {
            true => Claim::Drawback { behind, merit, fact },
            false => Claim::Despite { behind, merit, ahead, fact },
        }
    }

    /// The search could not part the moves: that, and what each has for it.
    fn open(&self) -> (Topic, Vec<Claim>) {
        let [ahead, behind] = self.names.clone();
        let chances = [self.pair.ahead, self.pair.behind].map(Candidate::chance);
        let is_decided = chances.iter().all(|&own| own <= DECIDED)
            || chances.iter().all(|&own| own >= 1.0 - DECIDED);
        let standing = match self.pair.judgement {
            Judgement::Close if is_decided => Claim::AllButDecided { ahead, behind },
            Judgement::Close => Claim::LittleBetween { ahead, behind },
            _ => Claim::TooShortToTell { ahead, behind },
        };
        let first = self.pros.first();
        let claims = [standing].into_iter().chain(first.map(|own| self.weighed(own))).collect();
        (first.map_or(Topic::Other, |own| own.topic), claims)
    }

    /// The reasons for a clear gap. If they fall short of what speaks against the move, the search's
    /// own result follows.
    fn clear(&self) -> (Topic, Vec<Claim>) {
        let Some(first) = self.pros.first() else { return (Topic::Other, vec![self.result()]) };
        let against: f64 = self.cons.iter().map(|con| con.points).sum();
        let second = self.pros.get(1).filter(|second| {
            second.points >= SECOND_SHARE * first.points || first.points <= against
        });
        let is_enough = first.points + second.map_or(0.0, |own| own.points) > against;
        let (first, second) = match second {
            Some(second) => (&first.briefly(), Some(&second.briefly())),
            None => (first, None),
        };
        let last = match second {
            _ if !is_enough => Some(self.result()),
            Some(second) if second.is_fault == first.is_fault => {
                Some(Claim::Also { fact: second.fact.clone() })
            }
            second => second.map(|own| self.plain(own)),
        };
        let opening = match self.weighed(first) {
            // With no other sentence, nothing else names the rival.
            Claim::Plain { mover: ahead, fact: Fact::ScoresMore { points } } if last.is_none() => {
                Claim::Outscores { ahead, behind: self.names[1].clone(), points }
            }
            claim => claim,
        };
        let topic = if is_enough { first.topic } else { Topic::Other };
        (topic, [opening].into_iter().chain(last).collect())
    }

    fn result(&self) -> Claim {
        let (Pair { ahead: own, behind: rival, .. }, [ahead, behind]) =
            (self.pair, self.names.clone());
        let (high, low) = (percent(own.chance()), percent(rival.chance()));
        if self.pair.method == Method::Static {
            Claim::HasMoreEquity { ahead, points: (own.equity - rival.equity).round() as i32 }
        } else if !wins_more(own, rival) {
            let points = (own.spread() - rival.spread()).round() as i32;
            Claim::GainsPoints { ahead, behind, points }
        } else if high - low < 2 {
            Claim::WinsSlightlyMore { ahead }
        } else {
            Claim::WinsMoreGames { ahead, behind, high, low }
        }
    }

    /// A move that wins more games and gains no points: by safety with a lead, or by bingos without.
    fn by_the_score(&self, contrast: &Contrast<'_>) -> Option<(Topic, Vec<Claim>)> {
        let Pair { position, method, ahead: own, behind: rival, .. } = *self.pair;
        if method != Method::Simulation
            || !wins_more(own, rival)
            || own.spread() - rival.spread() >= NO_GAIN
        {
            return None;
        }
        let (lead, ahead) = (position.spread() + own.score, self.names[0].clone());
        let (reason, moral) = if lead > 0 && own.chance() >= 0.5 + UNEVEN {
            let defence = self.pros.iter().find(|own| own.topic == Topic::Defence)?;
            (defence.clone(), Claim::LeadWantsSafety { ahead, lead })
        } else if lead < 0 && own.chance() <= 0.5 - UNEVEN {
            (contrast.bingo_chance()?, Claim::DeficitWantsBingo { ahead, deficit: -lead })
        } else {
            return None;
        };
        Some((reason.topic, vec![self.weighed(&reason), moral]))
    }

    fn over_draws(&self) -> (Topic, Vec<Claim>) {
        let Pair { position, ahead: own, behind: rival, judgement, .. } = *self.pair;
        let [ahead, behind] = self.names.clone();
        let (high, low) = (sure_percent(own.chance()), sure_percent(rival.chance()));
        let result = match judgement {
            Judgement::Unsettled => return self.open(),
            Judgement::Mistake if high > low => Claim::WinsMoreDraws { ahead, behind, high, low },
            Judgement::Mistake => Claim::WinsSlightlyMore { ahead },
            _ => {
                return (Topic::Endgame, vec![Claim::WinsSameDraws { ahead, behind, share: high }]);
            }
        };
        let empties = |side: &Candidate| {
            side.to_move().play().is_some_and(|play| play.tiles().len() >= position.bag_len())
        };
        let timing = (empties(rival) && !empties(own)).then_some(Reason {
            topic: Topic::Endgame,
            points: LEAST_LATE_POINTS,
            fact: Fact::EmptiesBag,
            is_fault: true,
        });
        let reason = self.pros.first().filter(|own| own.points >= LEAST_LATE_POINTS);
        let reason = reason.or(timing.as_ref()).map(|own| self.weighed(own));
        (Topic::Endgame, reason.into_iter().chain([result]).collect())
    }
}

/// An exact chance is 0% or 100% only if it is so.
fn sure_percent(share: f64) -> i32 {
    percent(share).clamp((share > 0.0).into(), 99 + i32::from(share >= 1.0))
}

//! One move beside its rivals, and whether the difference is more than noise.
//!
//! The thresholds here say what is worth a player's attention. They are choices, not fitted values.

use wordwright_lexicon::Control;

use super::verdict::{Judgement, Verdict};
use crate::advice::Field;
use crate::coach::Pair;
use crate::coach::standing::{self, CLOSE_LOSS, LEAST_DEALS, worth};
use crate::{
    Advice, Adviser, Candidate, Explanation, GameError, Method, Move, Position, PreEndgame,
    RACK_SIZE, RankBy,
};

/// A loss that cannot be more than this needs no more time.
const NEGLIGIBLE_LOSS: f64 = 0.02;
/// A mistake that gives away this much of the chance to win, or this much equity, is large.
const LARGE_LOSS: (f64, f64) = (0.05, 15.0);
/// The most time that the coach may take after a search, as a share of that search's.
const COACH_SHARE: f64 = 0.4;
/// How many of the moves that lead the one made get a second look.
const RIVALS: usize = 3;

/// A move that was made, and what the searches so far have found.
pub(super) struct Comparison {
    position: Position,
    action: Move,
    /// It lists `action`.
    advice: Advice,
    missed_bingo: Option<Candidate>,
    explanation: Option<Explanation>,
}

impl Comparison {
    pub(super) fn new(
        adviser: &mut Adviser,
        position: Position,
        action: Move,
        control: &Control,
    ) -> Result<Comparison, GameError> {
        adviser.check(&position, &[action])?;
        let is_bingo = |action: Move| action.play().is_some_and(|play| play.is_bingo());
        let ranking = adviser.generator.rank(&position, &adviser.leaves, RankBy::Equity, 0).moves;
        let missed_bingo = ranking
            .into_iter()
            .find(|ranked| is_bingo(ranked.action()) && !is_bingo(action))
            .map(|bingo| adviser.candidate(bingo, &position));
        let advice =
            adviser.compare(&position, Field { include: &[action], ..Field::BEST }, control);
        let mut comparison =
            Comparison { position, action, advice, missed_bingo, explanation: None };
        comparison.explain(adviser, control);
        Ok(comparison)
    }

    /// Searches again. If other moves lead, it tries only those and the one made. A simulation needs
    /// a new seed for that, since the leaders of the last owe their places partly to its luck.
    pub(super) fn look_again(&mut self, adviser: &mut Adviser, control: &Control) {
        let leaders = self.advice.moves.iter().take_while(|rival| !rival.is(&self.action));
        let include: Vec<Move> =
            leaders.take(RIVALS).map(Candidate::to_move).chain([self.action]).collect();
        let field = match self.advice.method {
            Method::Simulation | Method::PreEndgame if include.len() > 1 => {
                Field { top: include.len(), include: &include, is_closed: true }
            }
            _ => Field { include: &include[include.len() - 1..], ..Field::BEST },
        };
        let mut advice = adviser.compare(&self.position, field, control);
        if control.should_stop() {
            return;
        }
        if advice.method == self.advice.method && !advice.proved {
            // What was proved stays so.
            for known in self.advice.moves.iter().filter(|known| !known.estimated) {
                advice.moves.retain(|listed| !listed.is(&known.to_move()));
                advice.moves.push(known.clone());
            }
        }
        self.advice = advice;
        if matches!(self.advice.method, Method::PreEndgame | Method::Endgame) {
            let (method, action) = (self.advice.method, self.action);
            self.advice.moves.sort_by(|a, b| {
                worth(b, method)
                    .total_cmp(&worth(a, method))
                    .then(b.is(&action).cmp(&a.is(&action)))
            });
        }
        self.explain(adviser, control);
    }

    fn made(&self) -> &Candidate {
        let listed = self.advice.moves.iter().find(|listed| listed.is(&self.action));
        listed.expect("a search values the moves that are included")
    }

    fn leader(&self) -> &Candidate {
        &self.advice.moves[0]
    }

    fn deals(&self) -> u64 {
        self.made().iterations.unwrap_or(0)
    }

    /// Has the coach set the move made beside the better one, or beside its rival.
    fn explain(&mut self, adviser: &mut Adviser, control: &Control) {
        let ((judgement, ahead), behind) = (self.judge(), self.made());
        let (position, method) = (&self.position, self.advice.method);
        let pair = Pair { position, method, ahead, behind, judgement, listed: &[] };
        let pairs = Vec::from_iter(
            (judgement != Judgement::Best && !ahead.is(&self.action)).then_some(pair),
        );
        let control = control.with_seconds(adviser.budget.seconds * COACH_SHARE);
        let said = adviser.explain_pairs(&pairs, &control).pop();
        self.explanation = match self.has_partial_rack() {
            true => said.and_then(|own| own.for_partial_rack(&pair)),
            false => said,
        };
    }

    fn has_partial_rack(&self) -> bool {
        !self.position.rack().is_full() && self.position.unseen().len() > RACK_SIZE
    }

    /// The judgement, and the move that it rests on.
    fn judge(&self) -> (Judgement, &Candidate) {
        let (method, made, leader) = (self.advice.method, self.made(), self.leader());
        let (is_leader, points) = (leader.is(&self.action), leader.equity - made.equity);
        let judgement = match method {
            Method::Endgame | Method::PreEndgame => {
                let is_better = |rival: &&Candidate| worth(rival, method) > worth(made, method);
                let mut exact = self.advice.moves.iter().filter(|rival| !rival.estimated);
                match exact.find(is_better) {
                    Some(better) if !made.estimated => return (Judgement::Mistake, better),
                    _ if self.advice.proved => Judgement::Best,
                    _ if method == Method::PreEndgame
                        && !made.estimated
                        && made.chance() == 1.0 =>
                    {
                        Judgement::Best
                    }
                    _ if is_better(&leader) => Judgement::Unsettled,
                    _ => return (Judgement::Unsettled, made),
                }
            }
            Method::Static
                if self.position.bag_len() > PreEndgame::ADVISED_BAG && points <= 0.0 =>
            {
                Judgement::Best
            }
            Method::Simulation
                if is_leader && (self.deals() >= LEAST_DEALS || self.advice.moves.len() == 1) =>
            {
                Judgement::Best
            }
            _ => standing::judge(&self.position, method, leader, made),
        };
        (judgement, leader)
    }

    /// How much chance the move may have lost for all that is known, if more time could tell.
    pub(super) fn doubt(&self) -> Option<f64> {
        let (gap, noise) = standing::gap(self.leader(), self.made());
        match (self.judge().0, self.advice.method) {
            (Judgement::Close | Judgement::Unsettled, Method::Simulation) => {
                Some(gap + noise).filter(|&most| most > NEGLIGIBLE_LOSS)
            }
            (Judgement::Close | Judgement::Unsettled, _) => Some(gap + CLOSE_LOSS),
            _ => None,
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        let ((judgement, other), made) = (self.judge(), self.made());
        let best = if judgement == Judgement::Mistake { other } else { made };
        let is_open = matches!(judgement, Judgement::Close | Judgement::Unsettled);
        let points = match self.advice.method {
            Method::Endgame => best.spread() - made.spread(),
            _ => best.equity - made.equity,
        };
        let chance = (best.chance() - made.chance()).max(0.0);
        Verdict {
            judgement,
            method: self.advice.method,
            proved: self.advice.proved,
            estimated: made.estimated || best.estimated,
            partial_rack: self.has_partial_rack(),
            best: best.clone(),
            rival: (is_open && !other.is(&self.action)).then(|| other.clone()),
            is_best: judgement != Judgement::Mistake,
            win_probability: made.chance(),
            win_probability_lost: chance,
            equity_lost: points.max(0.0),
            missed_bingo: self.missed_bingo.clone(),
            is_large: chance >= LARGE_LOSS.0 || points >= LARGE_LOSS.1,
            explanation: self.explanation.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, Kit, Leaves, Rules, Setup, WordIndex};

    /// The best move by equity as the leader, and the second as the move made.
    fn comparison(
        method: Method,
        amend: impl Fn(&mut Candidate, &mut Candidate),
    ) -> (Adviser, Comparison) {
        let rules = Rules::english();
        let words = ["cat", "at"].map(|word| rules.alphabet().parse_word(word).unwrap());
        let index = WordIndex::from_words(words.iter().map(Vec::as_slice));
        let mut adviser = Adviser::new(&Kit::new(rules.clone(), index, Leaves::estimate(&rules)));
        let setup = Setup::new(&rules).with_rack(rules.parse_rack("ACTEINR").unwrap());
        let position = Position::new(setup, &rules).unwrap();
        let ranking = adviser.generator.rank(&position, &adviser.leaves, RankBy::Equity, 2).moves;
        let [mut leader, mut made] = [0, 1].map(|n| adviser.candidate(ranking[n], &position));
        amend(&mut leader, &mut made);
        let action = made.to_move();
        let advice = Advice { method, proved: false, moves: vec![leader, made] };
        (adviser, Comparison { position, action, advice, missed_bingo: None, explanation: None })
    }

    fn simulated(gap: f64, error: f64, deals: u64) -> (Adviser, Comparison) {
        comparison(Method::Simulation, |leader, made| {
            (leader.win_probability, made.win_probability) = (Some(0.5 + gap), Some(0.5));
            (leader.estimated, made.estimated) = (true, true);
            (made.gap_error, made.iterations) = (error, Some(deals));
        })
    }

    #[test]
    fn a_simulated_gap_is_a_mistake_only_beyond_its_noise() {
        for (gap, error, deals, judgement, needs_time) in [
            (0.06, 0.01, 200, Judgement::Mistake, false),
            (0.06, 0.03, 200, Judgement::Unsettled, true),
            (0.015, 0.01, 200, Judgement::Close, true),
            (0.008, 0.001, 2000, Judgement::Close, false),
            (0.2, 0.0, 4, Judgement::Unsettled, true),
        ] {
            let (_, comparison) = simulated(gap, error, deals);
            let (verdict, is_mistake) = (comparison.verdict(), judgement == Judgement::Mistake);
            assert_eq!((verdict.judgement, comparison.doubt().is_some()), (judgement, needs_time));
            assert_eq!(
                (verdict.win_probability_lost > 0.0, verdict.rival.is_none()),
                (is_mistake, is_mistake)
            );
        }
    }

    #[test]
    fn an_unfinished_exact_search_finds_no_mistake() {
        for (estimated, judgement) in [
            ([true, true], Judgement::Unsettled),
            ([true, false], Judgement::Unsettled),
            ([false, true], Judgement::Unsettled),
            ([false, false], Judgement::Mistake),
        ] {
            let (_, comparison) = comparison(Method::PreEndgame, |leader, made| {
                (leader.win_probability, made.win_probability) = (Some(0.9), Some(0.1));
                [leader.estimated, made.estimated] = estimated;
            });
            assert_eq!(comparison.verdict().judgement, judgement);
        }
    }

    #[test]
    fn a_second_look_tries_only_the_rivals_and_settles_the_turn() {
        let (adviser, mut comparison) = simulated(0.2, 0.0, 4);
        comparison.look_again(&mut adviser.with_budget(Budget::iterations(400)), &Control::new());
        assert_eq!((comparison.advice.moves.len(), comparison.deals()), (2, 400));
        assert_ne!(comparison.verdict().judgement, Judgement::Unsettled);
    }
}

//! The best moves of any position, by whichever method suits it and the budget.

use serde::Serialize;
use wordwright_lexicon::Control;

use crate::evaluation::{ValuedMove, rank_by_value};
use crate::simulate::{share_of_win, static_chance};
use crate::{
    Budget, Candidate, Endgame, EndgameError, GameError, Kit, Leaves, Listing, Move, MoveGenerator,
    Position, PreEndgame, RankBy, RankedMove, Simulation,
};

/// How many of the top-scoring plays a search also tries when it is asked to rank by score.
const TOP_SCORERS: usize = 5;
/// How many moves a simulation tries when an evaluation picks them. On 700 English positions, 14
/// chose no better than 6 in a tenth of a second; the rest are for longer searches.
const BY_VALUE: usize = 12;
/// The most moves that a filter or grouping adds to a search.
const MOST_PICKED: usize = 20;
/// How long the included moves of an endgame may still be searched once the time is up.
const OVERTIME_SECONDS: f64 = 0.5;

/// How moves were compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// By equity, with no look ahead.
    Static,
    /// By playing each out on random draws.
    Simulation,
    /// By going through every draw from a nearly empty bag.
    PreEndgame,
    /// By searching to the end of the game, with both racks known.
    Endgame,
}

/// The moves that were compared, and how.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The method.
    pub method: Method,
    /// Whether the search was exact and ran to its end, so that the first move is the best.
    pub proved: bool,
    /// The moves, best first. There is always one.
    pub moves: Vec<Candidate>,
}

/// What one search is to compare.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    /// How many of the best moves are wanted.
    pub(crate) top: usize,
    /// Legal moves that it must value.
    pub(crate) include: &'a [Move],
    /// Whether to try no other move but the likeliest. An endgame always tries all.
    pub(crate) is_closed: bool,
}

impl Field<'_> {
    /// The one best move of all.
    pub(crate) const BEST: Field<'static> = Field { top: 1, include: &[], is_closed: false };
}

/// Ranks the moves of a position, or searches for the best on rayon's current pool. Of the
/// opponent's rack it uses only what the player can know.
///
/// # Panics
/// If a position's board has another size than that of the kit's rules.
///
/// ```
/// use wordwright_lexicon::{Control, Lexicon};
/// use wordwright_scrabble::{Adviser, Budget, Game, Kit, Leaves, Listing, Rules, WordIndex};
///
/// let rules = Rules::english();
/// let (lexicon, _) = Lexicon::parse("an\nin\nno\non\nso\nnose\nsoon", rules.alphabet().clone())?;
/// let kit = Kit::new(rules.clone(), WordIndex::new(&lexicon), Leaves::estimate(&rules));
/// let position = Game::new(&rules, 1, 0)?.position();
///
/// let mut adviser = Adviser::new(&kit).with_budget(Budget::iterations(20));
/// let best = &adviser.best(&position, &Listing::default(), &Control::new())?.moves[0];
/// assert!(best.estimated && best.win_probability > Some(0.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Adviser {
    pub(crate) generator: MoveGenerator,
    pub(crate) leaves: Leaves,
    pub(crate) budget: Budget,
    pub(crate) seed: u64,
    pub(crate) one_thread: bool,
}

impl Adviser {
    /// An adviser with a second for each search, and the seed 0.
    pub fn new(kit: &Kit) -> Adviser {
        let (generator, leaves) = (kit.generator(), kit.leaves.clone());
        Adviser { generator, leaves, budget: Budget::seconds(1.0), seed: 0, one_thread: false }
    }

    /// The same adviser with this budget for each search.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Adviser {
        Adviser { budget, ..self }
    }

    /// The same adviser with another seed for its random draws.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Adviser {
        Adviser { seed, ..self }
    }

    /// How many plays it has to choose from. Exchanges and the pass are not counted.
    pub fn count_plays(&mut self, position: &Position) -> usize {
        self.generator.set_board(position.board());
        self.generator.count_plays(position.rack())
    }

    /// Ranks moves with no look ahead, and also counts the plays. The pass is listed only if there
    /// is no other move, or if it is included.
    ///
    /// # Errors
    /// If an included move is illegal.
    pub fn rank(
        &mut self,
        position: &Position,
        listing: &Listing,
    ) -> Result<(Vec<Candidate>, usize), GameError> {
        self.check(position, &listing.include)?;
        let top = if listing.is_plain() { listing.top } else { 0 };
        let by_value = listing.sort == RankBy::Value;
        let (by, most) = if by_value { (RankBy::Equity, 0) } else { (listing.sort, top) };
        let ranking = self.generator.rank(position, &self.leaves, by, most);
        let mut moves = ranking.moves;
        for own in &listing.include {
            if !moves.iter().any(|listed| listed.action().is_same(own))
                && let Some(own) = self.generator.evaluate(position, &self.leaves, *own)
            {
                moves.insert(moves.partition_point(|listed| listed.order(&own, by).is_lt()), own);
            }
        }
        let wanted = |action| listing.admits(action, position.board());
        let listed = if by_value {
            let moves = rank_by_value(&mut self.generator, position, &self.leaves, &moves, top);
            let show = |valued| self.valued(valued, position);
            listing.cut(moves, position.board(), wanted, |own| own.ranked.action(), show)
        } else {
            let show = |ranked| self.candidate(ranked, position);
            listing.cut(moves, position.board(), wanted, RankedMove::action, show)
        };
        Ok((listed, ranking.plays))
    }

    /// Compares the likely moves and the included ones, by the method that suits the position and
    /// the budget.
    ///
    /// # Errors
    /// If an included move is illegal.
    pub fn best(
        &mut self,
        position: &Position,
        listing: &Listing,
        control: &Control,
    ) -> Result<Advice, GameError> {
        self.list(position, listing, |adviser, field| adviser.compare(position, field, control))
    }

    /// As [`Adviser::best`], always by simulation.
    ///
    /// # Errors
    /// If an included move is illegal.
    pub fn simulate(
        &mut self,
        position: &Position,
        listing: &Listing,
        control: &Control,
    ) -> Result<Advice, GameError> {
        self.list(position, listing, |adviser, field| adviser.play_out(position, field, control))
    }

    fn list(
        &mut self,
        position: &Position,
        listing: &Listing,
        search: impl FnOnce(&mut Adviser, Field<'_>) -> Advice,
    ) -> Result<Advice, GameError> {
        self.check(position, &listing.include)?;
        let mut include = listing.include.clone();
        let is_closed = listing.is_filtered();
        // One word could otherwise fill all the places of a simulation.
        if is_closed || listing.group && position.bag_len() > PreEndgame::ADVISED_BAG {
            let top = listing.length().min(MOST_PICKED);
            let (picked, _) = self.rank(position, &Listing { top, ..listing.clone() })?;
            let leaders = picked.iter().filter(|listed| !listed.variant && !listed.included);
            include.extend(leaders.map(Candidate::to_move));
        } else if listing.sort == RankBy::Score {
            let by_score = self.generator.rank(position, &self.leaves, RankBy::Score, TOP_SCORERS);
            include.extend(by_score.moves.iter().map(RankedMove::action));
        }
        let advice = search(self, Field { top: listing.length(), include: &include, is_closed });
        let moves =
            listing.cut(advice.moves, position.board(), |_| true, Candidate::to_move, |m| m);
        Ok(Advice { moves, proved: advice.proved, method: advice.method })
    }

    pub(crate) fn check(&self, position: &Position, moves: &[Move]) -> Result<(), GameError> {
        let (rules, board) = (self.generator.rules(), position.board());
        moves
            .iter()
            .try_for_each(|own| rules.check(own, board, position.rack(), position.bag_len()))
    }

    pub(crate) fn candidate(&self, ranked: RankedMove, position: &Position) -> Candidate {
        Candidate::new(ranked, position.board(), self.generator.rules())
    }

    fn valued(&self, valued: ValuedMove, position: &Position) -> Candidate {
        self.candidate(valued.ranked, position).with_chance(valued.chance, valued.is_exact)
    }

    fn guess(&self, ranked: RankedMove, position: &Position) -> Candidate {
        self.candidate(ranked, position).with_chance(static_chance(position, &ranked), false)
    }

    pub(crate) fn compare(
        &mut self,
        position: &Position,
        field: Field<'_>,
        control: &Control,
    ) -> Advice {
        // Workers cannot share an exact search, so they leave it to the one that gives the answer.
        if self.budget.is_too_small()
            || control.share().is_part() && position.bag_len() <= PreEndgame::ADVISED_BAG
        {
            let mut moves =
                self.generator.rank_with(position, &self.leaves, field.top, field.include);
            moves.sort_by(|a, b| a.order(b, RankBy::Equity));
            let moves = moves.into_iter().map(|ranked| self.guess(ranked, position)).collect();
            return Advice { method: Method::Static, proved: false, moves };
        }
        // Each exact search refuses the positions that it does not cover.
        let exact = match position.bag_len() {
            0 => self.solve_endgame(position, field.include, control).ok(),
            1..=PreEndgame::ADVISED_BAG => self.go_through_draws(position, field, control).ok(),
            _ => None,
        };
        exact.unwrap_or_else(|| self.play_out(position, field, control))
    }

    fn play_out(&mut self, position: &Position, field: Field<'_>, control: &Control) -> Advice {
        // The clock starts after this, since it is done once for all positions.
        self.generator.index().prepare_for_long_work();
        let control = control.with_seconds(self.budget.seconds);
        let usual = Simulation::default();
        let least = if self.leaves.evaluation().is_some() { BY_VALUE } else { usual.candidates };
        let simulation = Simulation {
            candidates: if field.is_closed { 1 } else { field.top.max(least) },
            include: field.include.to_vec(),
            iterations: self.budget.iterations,
            seed: self.seed,
            one_thread: self.one_thread,
            ..usual
        };
        let result = simulation.run(&mut self.generator, position, &self.leaves, &control);
        let moves = result.expect("only legal moves are included").moves;
        let show = |found| Candidate::simulated(found, position.board(), self.generator.rules());
        Advice {
            method: Method::Simulation,
            proved: false,
            moves: moves.iter().map(show).collect(),
        }
    }

    /// Solves for the best move, and then for each included one, which share the time that is left.
    fn solve_endgame(
        &self,
        position: &Position,
        include: &[Move],
        control: &Control,
    ) -> Result<Advice, EndgameError> {
        let control = control.with_seconds(self.budget.seconds);
        let mut is_best_proved = false;
        let (mut moves, mut overtime) = (Vec::<Candidate>::new(), None::<Control>);
        let first_moves = [None].into_iter().chain(include.iter().copied().map(Some));
        for (searches_left, first_move) in (1..=include.len() + 1).rev().zip(first_moves) {
            let evaluate = |action| self.generator.evaluate(position, &self.leaves, action);
            if let Some(action) = first_move {
                if moves.iter().any(|known| known.is(&action)) {
                    continue;
                }
                let new_overtime = || Control::new().with_seconds(OVERTIME_SECONDS);
                if control.should_stop() && overtime.get_or_insert_with(new_overtime).should_stop()
                {
                    moves.extend(evaluate(action).map(|ranked| self.guess(ranked, position)));
                    continue;
                }
            }
            let share = control
                .time_left()
                .map_or(f64::INFINITY, |left| left.as_secs_f64() / searches_left.min(2) as f64);
            let (position_limit, one_thread) = (self.budget.position_limit(), self.one_thread);
            let endgame = Endgame { first_move, position_limit, one_thread };
            let line = endgame.solve(&self.generator, position, &control.with_seconds(share))?;
            is_best_proved |= first_move.is_none() && line.proved;
            // What a move that ends the game is worth needs no search.
            let is_exact = line.proved || line.moves.len() == 1;
            let chance = share_of_win(position.spread() + line.spread_change);
            moves.extend(evaluate(line.moves[0].action).map(|ranked| Candidate {
                mean_spread_change: Some(line.spread_change.into()),
                line: line.moves.clone(),
                ..self.candidate(ranked, position).with_chance(chance, is_exact)
            }));
        }
        // Without a proof, an included move may have come out better. A proved best move stays
        // ahead of any estimate.
        let worth = |listed: &Candidate| {
            listed
                .mean_spread_change
                .filter(|_| !(is_best_proved && listed.estimated))
                .unwrap_or(f64::MIN)
        };
        moves.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let proved = is_best_proved && moves.iter().all(|listed| !listed.estimated);
        Ok(Advice { method: Method::Endgame, proved, moves })
    }

    fn go_through_draws(
        &self,
        position: &Position,
        field: Field<'_>,
        control: &Control,
    ) -> Result<Advice, EndgameError> {
        // The solver would use all of a rack given for the opponent, which the player cannot know.
        let (rules, seen) = (self.generator.rules(), position.shown_tiles());
        let position = Position::new(position.setup().clone().with_opponent_rack(seen), rules)
            .expect("fewer tiles are still possible");
        let search = PreEndgame {
            top: field.top,
            candidates: if field.is_closed { 1 } else { usize::MAX },
            include: field.include.to_vec(),
            position_limit: self.budget.position_limit(),
            one_thread: self.one_thread,
        };
        let control = control.with_seconds(self.budget.seconds);
        let result = search.solve(&self.generator, &position, &self.leaves, &control)?;
        let moves =
            result.moves.iter().map(|found| Candidate::over_draws(found, position.board(), rules));
        Ok(Advice { method: Method::PreEndgame, proved: result.proved, moves: moves.collect() })
    }
}

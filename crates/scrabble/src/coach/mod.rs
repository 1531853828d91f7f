//! The coach: why one move is better than another, in a sentence or two.
//!
//! A search says which move is better and [`standing`] how surely. [`sample`] measures the next two
//! turns. [`midgame`] and [`ending`] pick the parts that make the difference, and [`words`] says them.

mod ending;
mod midgame;
mod puzzle;
mod reasons;
mod sample;
pub(crate) mod standing;
#[cfg(test)]
mod tests;
mod words;

use serde::Serialize;
use wordwright_lexicon::Control;

pub use self::puzzle::Attempt;
pub use self::sample::Averages;
use self::sample::Sample;
pub use self::words::Sentence;
use self::words::{Claim, MoveName};
use crate::advice::Field;
use crate::{
    Advice, Adviser, Budget, Candidate, GameError, Judgement, Listing, Method, Move, Position,
};

/// How many of the moves after the best are explained unasked.
const EXPLAINED: usize = 4;
/// The coach's share of a search's time.
const SHARE: f64 = 0.1;
/// A shorter search keeps all of its time, unless it was asked about a move.
const LEAST_SHARED_SECONDS: f64 = 0.5;
/// The share of its time that the comparison of two moves gives to the coach.
const PAIR_SHARE: f64 = 0.3;

/// What the difference between two moves is mostly about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// The better move is a bingo, and the other is not.
    MissedBingo,
    /// The points scored now.
    Score,
    /// The tiles kept.
    Leave,
    /// What the opponent can do in reply.
    Defence,
    /// What the player can do next turn, beyond what the leave is worth.
    Setup,
    /// Play with fewer than seven tiles in the bag.
    Endgame,
    /// A play that was challenged off.
    Phony,
    /// No one part stands out.
    Other,
}

/// What was measured of one move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Parts {
    /// The move, as requests take it.
    pub text: String,
    /// The points that it scores.
    pub score: i32,
    /// The tiles that stay on the rack.
    pub leave: String,
    /// What those are worth, in points.
    pub leave_value: f64,
    /// The chance to win after it, as the search found.
    pub win_probability: f64,
    /// How much the mover's lead grows with it, if the search measured that.
    pub mean_spread_change: Option<f64>,
    /// The next two turns, if there was time to sample them and the bag is not empty.
    pub averages: Option<Averages>,
}

/// Why one move came out ahead of another.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Explanation {
    /// One or two sentences of English.
    pub text: String,
    /// The same sentences as keys and values, from which a program can word them in another language.
    pub sentences: Vec<Sentence>,
    /// How the move that is behind stands: `mistake` if it is clearly worse.
    pub judgement: Judgement,
    /// What the difference is mostly about.
    pub topic: Topic,
    /// The move that came out ahead.
    pub ahead: Parts,
    /// The other move.
    pub behind: Parts,
    /// The standard error of the difference in each of their `averages`.
    pub standard_errors: Option<Averages>,
}

/// A move beside one other.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// How the move stands against the other: `Best` if it did not come out behind.
    pub judgement: Judgement,
    /// Whether it is a mistake that loses under 3 points of chance and 5 of equity or final spread.
    pub is_slight: bool,
    /// The move.
    pub played: Candidate,
    /// The other move, if the search has one.
    pub rival: Option<Candidate>,
    /// Why one of them came out ahead.
    pub explanation: Option<Explanation>,
    /// Whether the move was set against itself, so that nothing was searched.
    pub is_same_move: bool,
    /// How the move stands as a new try at a mistake, if it is one.
    pub attempt: Option<Attempt>,
}

impl Answer {
    fn alone(played: Candidate) -> Answer {
        Answer {
            judgement: Judgement::Best,
            is_slight: false,
            played,
            rival: None,
            explanation: None,
            is_same_move: false,
            attempt: None,
        }
    }
}

/// A search of an [`Adviser`], such as [`Adviser::best`].
type Search = fn(&mut Adviser, &Position, &Listing, &Control) -> Result<Advice, GameError>;

/// Two moves of a position, as one search found them.
#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    pub(crate) position: &'a Position,
    pub(crate) method: Method,
    pub(crate) ahead: &'a Candidate,
    pub(crate) behind: &'a Candidate,
    /// How `behind` stands.
    pub(crate) judgement: Judgement,
    /// The moves that are shown with them, from which their names must tell them apart.
    pub(crate) listed: &'a [Candidate],
}

impl<'a> Pair<'a> {
    fn new(
        position: &'a Position,
        method: Method,
        ahead: &'a Candidate,
        behind: &'a Candidate,
    ) -> Pair<'a> {
        let judgement = standing::judge(position, method, ahead, behind);
        Pair { position, method, ahead, behind, judgement, listed: &[] }
    }

    /// What to call the move ahead, and the other.
    fn names(&self) -> [MoveName; 2] {
        let both = [self.ahead, self.behind];
        both.map(|own| {
            let is_namesake = |other: &Candidate| {
                other.action.word == own.action.word && !other.is(&own.to_move())
            };
            MoveName::of(&own.action, both.into_iter().chain(self.listed).any(is_namesake))
        })
    }
}

/// Whether a move is a bingo and its rival is not.
fn has_the_only_bingo(own: &Candidate, rival: &Candidate) -> bool {
    let is_bingo = |side: &Candidate| side.to_move().play().is_some_and(|play| play.is_bingo());
    is_bingo(own) && !is_bingo(rival)
}

impl Adviser {
    /// Runs a `search`, such as [`Adviser::best`], and says why its first move is ahead of the next
    /// four and of each included one. Both keep within the budget.
    ///
    /// A search of under half a second with no included move keeps all of its time. Its
    /// explanations then know only the scores, the leaves and its own results.
    ///
    /// # Errors
    /// If an included move is illegal.
    pub fn explained(
        &mut self,
        search: Search,
        position: &Position,
        listing: &Listing,
        control: &Control,
    ) -> Result<(Advice, Vec<Explanation>), GameError> {
        let is_asked = !listing.include.is_empty();
        let has_time = self.budget.seconds >= LEAST_SHARED_SECONDS && listing.top != 1;
        let share = if is_asked || has_time { SHARE } else { 0.0 };
        let (advice, seconds) =
            self.sparing(share, position, |adviser| search(adviser, position, listing, control));
        let advice = advice?;
        // A worker with a part of the search leaves the words to the one that gives the answer.
        let Some(best) = advice.moves.first().filter(|_| !control.share().is_part()) else {
            return Ok((advice, Vec::new()));
        };
        let others = advice.moves.iter().skip(1).filter(|listed| !listed.variant).enumerate();
        let pairs: Vec<_> = others
            .filter(|(place, listed)| *place < EXPLAINED || listed.included)
            .map(|(_, listed)| Pair::new(position, advice.method, best, listed))
            .map(|pair| Pair { listed: &advice.moves, ..pair })
            .collect();
        let explanations = self.explain_pairs(&pairs, &control.with_seconds(seconds));
        Ok((advice, explanations))
    }

    /// Answers "why not my move?": it sets a move beside the one that it is tried `against`, or
    /// else beside the best other move. No word is looked up.
    ///
    /// # Errors
    /// If one of the moves is illegal.
    ///
    /// ```
    /// use wordwright_lexicon::{Control, Lexicon};
    /// use wordwright_scrabble::{Adviser, Budget, Kit, Leaves, Position, Rules, Setup, Topic, WordIndex};
    ///
    /// let rules = Rules::english();
    /// let (lexicon, _) = Lexicon::parse("at\nretains", rules.alphabet().clone())?;
    /// let kit = Kit::new(rules.clone(), WordIndex::new(&lexicon), Leaves::estimate(&rules));
    /// let position = Position::new(Setup::new(&rules).with_rack(rules.parse_rack("AEINRST")?), &rules)?;
    /// let mine = rules.parse_move("8H AT", position.board(), position.rack())?;
    ///
    /// let mut adviser = Adviser::new(&kit).with_budget(Budget::iterations(50));
    /// let why = adviser.explain(&position, mine, None, &Control::new())?.explanation.unwrap();
    /// assert_eq!(why.topic, Topic::MissedBingo);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(
        &mut self,
        position: &Position,
        action: Move,
        against: Option<Move>,
        control: &Control,
    ) -> Result<Answer, GameError> {
        self.answer(position, action, against, None, control)
    }

    fn answer(
        &mut self,
        position: &Position,
        action: Move,
        against: Option<Move>,
        mistake: Option<Move>,
        control: &Control,
    ) -> Result<Answer, GameError> {
        let mut include: Vec<Move> = [action].into_iter().chain(against).collect();
        include.extend(mistake.filter(|own| !include.iter().any(|known| known.is_same(own))));
        self.check(position, &include)?;
        if against.is_some_and(|other| other.is_same(&action))
            && let Some(ranked) = self.generator.evaluate(position, &self.leaves, action)
        {
            return Ok(Answer {
                is_same_move: true,
                ..Answer::alone(self.candidate(ranked, position))
            });
        }
        let field = Field { top: 2, include: &include, is_closed: against.is_some() };
        let share = if against.is_some() { PAIR_SHARE } else { SHARE };
        let (Advice { method, mut moves, .. }, seconds) =
            self.sparing(share, position, |adviser| adviser.compare(position, field, control));
        let leader = moves[0].to_move();
        let mistake = mistake.and_then(|own| moves.iter().find(|listed| listed.is(&own)).cloned());
        moves.retain(|listed| listed.is(&action) || against.is_none_or(|other| listed.is(&other)));
        let place = moves.iter().position(|listed| listed.is(&action));
        let place = place.expect("a search values the moves that are included");
        let played = moves.remove(place);
        let Some(rival) = moves.into_iter().next() else {
            let is_open = method == Method::Endgame && played.estimated;
            let judgement = if is_open { Judgement::Unsettled } else { Judgement::Best };
            return Ok(Answer { judgement, ..Answer::alone(played) });
        };
        let (ahead, behind) = if place == 0 { (&played, &rival) } else { (&rival, &played) };
        // Each error is that of a gap to the search's leader, which may be a third move.
        let lead_error = if ahead.is(&leader) { 0.0 } else { ahead.gap_error };
        let behind = Candidate { gap_error: behind.gap_error.hypot(lead_error), ..behind.clone() };
        let pair = Pair::new(position, method, ahead, &behind);
        let explanation = self.explain_pairs(&[pair], &control.with_seconds(seconds)).pop();
        let is_ahead = place == 0 && pair.judgement != Judgement::Unsettled;
        let judgement = if is_ahead { Judgement::Best } else { pair.judgement };
        let is_slight =
            judgement == Judgement::Mistake && standing::is_slight(method, ahead, &behind);
        let attempt = mistake.map(|own| Attempt::of(method, judgement, [&played, &rival, &own]));
        let rival = Some(rival);
        Ok(Answer { judgement, is_slight, rival, explanation, attempt, ..Answer::alone(played) })
    }

    /// Runs a search with a share of its time held back, and gives the seconds that this leaves.
    fn sparing<T>(
        &mut self,
        share: f64,
        position: &Position,
        search: impl FnOnce(&mut Adviser) -> T,
    ) -> (T, f64) {
        let whole = self.budget;
        let rest = Budget { seconds: whole.seconds * (1.0 - share), ..whole };
        if share == 0.0 || position.bag_len() == 0 || rest.is_too_small() {
            return (search(self), 0.0);
        }
        self.budget = rest;
        let found = search(self);
        self.budget = whole;
        (found, whole.seconds * share)
    }

    /// Explains pairs that have one position, method and move ahead. It samples until `control`
    /// says stop.
    pub(crate) fn explain_pairs(
        &mut self,
        pairs: &[Pair<'_>],
        control: &Control,
    ) -> Vec<Explanation> {
        let Some(&Pair { position, method, ahead, .. }) = pairs.first() else { return Vec::new() };
        let moves: Vec<_> = [ahead].into_iter().chain(pairs.iter().map(|own| own.behind)).collect();
        let samples = match method {
            Method::Static | Method::Endgame => None,
            _ => sample::take(self, position, &moves, control),
        };
        let explain = |(number, pair): (usize, &Pair<'_>)| {
            let samples = samples.as_ref().map(|all| [&all[0], &all[number]]);
            let (topic, claims) = match method {
                Method::Endgame => ending::claims(pair, &self.generator),
                _ => midgame::claims(pair, samples, self.generator.rules(), &self.leaves),
            };
            self.explanation(pair, samples, topic, &claims)
        };
        (1..).zip(pairs).map(explain).collect()
    }

    fn explanation(
        &self,
        pair: &Pair<'_>,
        samples: Option<[&Sample; 2]>,
        topic: Topic,
        claims: &[Claim],
    ) -> Explanation {
        let parts = |own: &Candidate, side: usize| Parts {
            text: own.action.text.clone(),
            score: own.score,
            leave: own.leave.clone(),
            leave_value: self.leaves.value(own.ranked.leave()),
            win_probability: own.chance(),
            mean_spread_change: own.mean_spread_change,
            averages: samples.map(|both| both[side].averages()),
        };
        let sentences: Vec<_> = claims.iter().map(Sentence::from).collect();
        Explanation {
            text: words::text_of(&sentences),
            sentences,
            judgement: pair.judgement,
            topic,
            ahead: parts(pair.ahead, 0),
            behind: parts(pair.behind, 1),
            standard_errors: samples.map(|[ahead, behind]| ahead.errors_against(behind)),
        }
    }
}

impl Explanation {
    /// Whether it says more than that the search could not part the moves.
    pub fn has_reason(&self) -> bool {
        let is_open = matches!(self.judgement, Judgement::Close | Judgement::Unsettled);
        !is_open || self.sentences.len() > 1
    }

    /// The same for a pass that stands for a play that was challenged off. With a part of the rack,
    /// nobody knows what the `best` move was.
    pub(crate) fn for_withdrawn(self, best: Option<&Candidate>) -> Explanation {
        let claim = best.map_or(Claim::CostTheTurn, |own| Claim::CameOff {
            ahead: MoveName::of(&own.action, false),
        });
        Explanation { topic: Topic::Phony, ..self.saying(&claim) }
    }

    /// What still holds of a mistake when only a part of the rack is known: nothing of the leaves.
    pub(crate) fn for_partial_rack(self, pair: &Pair<'_>) -> Option<Explanation> {
        let ([ahead, behind], points) = (pair.names(), pair.ahead.score - pair.behind.score);
        let claim = match points > 0 {
            true => Claim::KnownTilesScore { ahead, behind, points },
            false => Claim::KnownTilesFavour { ahead, behind },
        };
        (pair.judgement == Judgement::Mistake).then(|| self.saying(&claim))
    }

    fn saying(self, claim: &Claim) -> Explanation {
        let sentences = vec![Sentence::from(claim)];
        Explanation { text: words::text_of(&sentences), sentences, ..self }
    }
}

//! Reviewing a recorded game: what each move gave away.

mod comparison;
mod count;
mod lessons;
mod verdict;

use serde::Serialize;
use wordwright_lexicon::Control;

use self::comparison::Comparison;
use self::count::TileCount;
pub use self::lessons::{Lesson, TopicCost};
pub use self::verdict::{Judgement, Summary, Verdict};
use crate::budget::LEAST_USEFUL_SECONDS;
use crate::{
    Adviser, Budget, Event, GameError, Kit, Move, Phony, Position, PositionError, RankBy,
    RankedMove, RecordedPlayer, Replay, ReplayedTurn,
};

/// Why a move that a record gives in full cannot be judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
#[non_exhaustive]
pub enum ReviewError {
    /// The tile set does not allow its position.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// It cannot be made there.
    #[error(transparent)]
    Move(#[from] GameError),
}

/// What a review says of one event of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedTurn {
    /// The words that a play made and that are not in the lexicon.
    pub phonies: Vec<Phony>,
    /// How the move compares with the best. There is none for an event that is no move, a move
    /// whose rack is missing, or one that the review was stopped before.
    pub verdict: Option<Verdict>,
    /// What is wrong with the record here, if that is why there is no verdict.
    pub fault: Option<ReviewError>,
}

/// A game, with a verdict on each move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The game.
    pub replay: Replay,
    /// One for each of its events.
    pub turns: Vec<ReviewedTurn>,
    /// Whether the game was played with the kit's words, as a review assumes. If it was not, a word
    /// that they lack may have been good, and the summaries count no phony.
    pub has_own_list: bool,
    /// For each player, whether their moves were judged.
    pub seats: Vec<bool>,
    /// Whether only the large mistakes are of interest.
    pub only_large: bool,
}

impl Review {
    /// Whether the event with this index, from 0, is among those that were asked for.
    pub fn is_wanted(&self, index: usize) -> bool {
        let is_large = self.turns[index].verdict.as_ref().is_some_and(|own| own.is_large);
        self.seats[self.replay.turns[index].turn.player] && (is_large || !self.only_large)
    }

    /// Each player's figures, player 1 first.
    pub fn summaries(&self) -> Vec<Summary> {
        let summary = |(seat, player): (usize, &RecordedPlayer)| {
            let mut summary = Summary { player: player.name.clone(), ..Summary::default() };
            self.add_to(&mut summary, seat);
            summary
        };
        self.replay.players.iter().enumerate().map(summary).collect()
    }

    /// The numbers of the [wanted](Review::is_wanted) turns that were mistakes, from 1, by the chance
    /// and then the equity lost.
    pub fn worst_turns(&self) -> Vec<usize> {
        self.mistakes().into_iter().filter(|number| self.is_wanted(number - 1)).collect()
    }

    /// The same for the small mistakes too.
    fn mistakes(&self) -> Vec<usize> {
        let verdicts =
            (1..).zip(&self.turns).filter_map(|(n, turn)| Some((n, turn.verdict.as_ref()?)));
        let mut mistakes: Vec<_> = verdicts.filter(|(_, verdict)| !verdict.is_best).collect();
        mistakes.sort_by(|(_, a), (_, b)| {
            let by_chance = b.win_probability_lost.total_cmp(&a.win_probability_lost);
            by_chance.then(b.equity_lost.total_cmp(&a.equity_lost))
        });
        mistakes.into_iter().map(|(number, _)| number).collect()
    }

    /// Each judged player's figures over several games, in the order in which their names first appear.
    pub fn summaries_over<'a>(reviews: impl IntoIterator<Item = &'a Review>) -> Vec<Summary> {
        let mut summaries: Vec<Summary> = Vec::new();
        for review in reviews {
            let players = review.replay.players.iter().enumerate();
            for (seat, player) in players.filter(|&(seat, _)| review.seats[seat]) {
                let known = summaries.iter().position(|summary| summary.player == player.name);
                let place = known.unwrap_or_else(|| {
                    summaries.push(Summary { player: player.name.clone(), ..Summary::default() });
                    summaries.len() - 1
                });
                review.add_to(&mut summaries[place], seat);
            }
        }
        summaries
    }

    fn add_to(&self, summary: &mut Summary, seat: usize) {
        for (reviewed, replayed) in self.turns.iter().zip(&self.replay.turns) {
            if replayed.turn.player == seat {
                summary.add(
                    reviewed.verdict.as_ref(),
                    self.has_own_list && !reviewed.phonies.is_empty(),
                );
            }
        }
    }
}

/// The settings of a review.
///
/// Under a budget of time alone, each turn first gets half of it. The rest goes to the turns whose
/// verdict is still within the noise, the largest possible loss first.
///
/// ```
/// use wordwright_lexicon::{Control, Lexicon};
/// use wordwright_scrabble::{Budget, Judgement, Kit, Leaves, Record, Reviewer, Rules, WordIndex};
///
/// let rules = Rules::english();
/// let (lexicon, _) = Lexicon::parse("at\nretains", rules.alphabet().clone())?;
/// let kit = Kit::new(rules.clone(), WordIndex::new(&lexicon), Leaves::estimate(&rules));
/// let replay = Record::parse(">ann: AEINRST 8H AT +4 4")?.replay(&rules)?;
///
/// let review = Reviewer::new(Budget::iterations(50)).review(&kit, &replay, &Control::new());
/// let verdict = review.turns[0].verdict.as_ref().unwrap();
/// assert_eq!(verdict.judgement, Judgement::Mistake);
/// assert_eq!(verdict.best.action.word.as_deref(), Some("RETAINS"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reviewer {
    /// The budget for each turn. Its time is an average over the game.
    pub budget: Budget,
    /// Further time for each game, used only while some turn is within the noise.
    pub spare_seconds: f64,
    /// The seed of the random draws.
    pub seed: u64,
    /// The first turn to judge, from 1, so that a review that was stopped can go on.
    pub from_turn: usize,
    /// Earlier turns to judge as well, such as those that were left unsettled.
    pub also_turns: Vec<usize>,
    /// The one player to judge, by nickname or full name in any case.
    pub player: Option<String>,
    /// Whether a review's worst turns are only its large mistakes.
    pub only_large: bool,
}

impl Reviewer {
    /// A reviewer with this budget for each turn, no spare time and the seed 0.
    pub fn new(budget: Budget) -> Reviewer {
        Reviewer {
            budget,
            spare_seconds: 0.0,
            seed: 0,
            from_turn: 1,
            also_turns: Vec::new(),
            player: None,
            only_large: false,
        }
    }

    /// Whether it judges this player's moves.
    pub fn judges(&self, player: &RecordedPlayer) -> bool {
        let plain = |name: &str| name.trim().replace('İ', "i").to_lowercase().replace('ı', "i");
        let is_called = |wanted: String| {
            [&player.nickname, &player.name].iter().any(|own| plain(own) == wanted)
        };
        self.player.as_deref().map(plain).is_none_or(is_called)
    }

    /// Judges one move, whose words are not looked up.
    ///
    /// # Errors
    /// If the move cannot be made in that position.
    pub fn judge(
        &self,
        kit: &Kit,
        position: &Position,
        action: Move,
        control: &Control,
    ) -> Result<Verdict, GameError> {
        let (mut adviser, whole) = self.start(kit, 1, control);
        let mut comparison = Comparison::new(&mut adviser, position.clone(), action, control)?;
        self.settle(adviser, vec![&mut comparison], &whole, control);
        Ok(comparison.verdict())
    }

    /// Judges each move of a game, on rayon's current pool. If `control` stops it, the turns that
    /// it has not finished have no verdict.
    ///
    /// A play that was challenged off counts as a pass, and an exchange of unknown tiles as the best
    /// exchange of that many.
    pub fn review(&self, kit: &Kit, replay: &Replay, control: &Control) -> Review {
        let mut moves = moves_to_judge(replay, kit);
        let seats: Vec<bool> = replay.players.iter().map(|own| self.judges(own)).collect();
        for ((number, choice), replayed) in (1..).zip(&mut moves).zip(&replay.turns) {
            let is_due = number >= self.from_turn || self.also_turns.contains(&number);
            choice.take_if(|_| !is_due || !seats[replayed.turn.player]);
        }
        let (mut adviser, whole) = self.start(kit, moves.iter().flatten().count(), control);
        let (quiet, total) = (control.without_progress(), moves.len() as u64);
        let compare = |(done, choice): (u64, Option<Choice>)| {
            control.report("analysing turns", done, Some(total));
            let compared =
                choice.filter(|_| !control.should_stop())?.and_then(|(position, action)| {
                    Ok(Comparison::new(&mut adviser, position, action, &quiet)?)
                });
            // A verdict that was cut short would be mostly noise.
            (!control.should_stop()).then_some(compared)
        };
        let mut compared: Vec<_> = (0..).zip(moves).map(compare).collect();
        self.settle(adviser, compared.iter_mut().flatten().flatten().collect(), &whole, control);

        let reviewed = |(replayed, compared): (&ReplayedTurn, Option<Result<Comparison, _>>)| {
            let words = match replayed.turn.event {
                Event::Move(Move::Play(play)) => replayed.before.board.words_formed(&play),
                _ => Vec::new(),
            };
            ReviewedTurn {
                phonies: Phony::among(words, &kit.rules, |word| kit.words.contains(word)),
                verdict: compared.iter().flatten().next().map(Comparison::verdict),
                fault: compared.and_then(Result::err),
            }
        };
        let mut turns: Vec<_> = replay.turns.iter().zip(compared).map(reviewed).collect();
        for (reviewed, next) in turns.iter_mut().zip(replay.turns.iter().skip(1)) {
            if let (Some(verdict), Event::Withdrawn) = (&mut reviewed.verdict, next.turn.event) {
                let said = verdict.explanation.take().filter(|_| !verdict.is_best);
                let best = (!verdict.partial_rack).then_some(&verdict.best);
                verdict.explanation = said.map(|own| own.for_withdrawn(best));
            }
        }
        Review {
            replay: replay.clone(),
            turns,
            has_own_list: true,
            seats,
            only_large: self.only_large,
        }
    }

    /// Reviews games in order, each with its own kit, until `control` says stop. With several, the
    /// progress is counted in games.
    pub fn review_all(&self, games: &[(&Kit, &Replay)], control: &Control) -> Vec<Review> {
        let each = if games.len() > 1 { control.without_progress() } else { control.clone() };
        let review = |(done, (kit, replay)): (u64, &(&Kit, &Replay))| {
            if games.len() > 1 {
                control.report("analysing games", done, Some(games.len() as u64));
            }
            self.review(kit, replay, &each)
        };
        (0..).zip(games).take_while(|_| !control.should_stop()).map(review).collect()
    }

    /// The adviser for a first look at each turn, and a clock that runs out with the whole budget.
    fn start(&self, kit: &Kit, turns: usize, control: &Control) -> (Adviser, Control) {
        let Budget { seconds, .. } = self.budget;
        if !self.budget.is_too_small() {
            kit.words.prepare_for_long_work();
        }
        let first = match self.budget.counts_iterations() {
            true => self.budget,
            false => Budget::seconds((seconds / 2.0).max(seconds.min(LEAST_USEFUL_SECONDS))),
        };
        let whole = control.with_seconds(seconds * turns as f64 + self.spare_seconds);
        (Adviser::new(kit).with_budget(first).with_seed(self.seed), whole)
    }

    /// Looks at the doubtful turns again and again, for twice as long each time.
    fn settle(
        &self,
        mut adviser: Adviser,
        mut open: Vec<&mut Comparison>,
        whole: &Control,
        control: &Control,
    ) {
        if self.budget.counts_iterations() {
            return;
        }
        let mut last = adviser.budget.seconds.max(LEAST_USEFUL_SECONDS);
        while !open.is_empty() {
            open.retain(|comparison| comparison.doubt().is_some());
            open.sort_by(|a, b| b.doubt().unwrap_or(0.0).total_cmp(&a.doubt().unwrap_or(0.0)));
            adviser.seed = adviser.seed.wrapping_add(1);
            let total = open.len() as u64;
            for (done, comparison) in (0..).zip(&mut open) {
                let left = whole.time_left().map_or(0.0, |left| left.as_secs_f64());
                // A shorter look than the last would tell less.
                if left < last || control.should_stop() {
                    return;
                }
                control.report("settling close turns", done, Some(total));
                adviser.budget = Budget::seconds(left.min(2.0 * last));
                comparison.look_again(&mut adviser, &control.without_progress());
            }
            last *= 2.0;
        }
    }
}

/// A position and the move that was made in it.
type Choice = Result<(Position, Move), ReviewError>;

/// For each event, the choice that it shows, if it shows one.
fn moves_to_judge(replay: &Replay, kit: &Kit) -> Vec<Option<Choice>> {
    let mut count = TileCount::new(kit.rules.tiles().total(), replay.players.len());
    let mut generator = kit.generator();
    let choice = |(index, ReplayedTurn { turn, before, .. }): (usize, &ReplayedTurn)| {
        let was_withdrawn =
            replay.turns.get(index + 1).is_some_and(|next| next.turn.event == Event::Withdrawn);
        // With an empty bag, the rest of a partly known rack would be taken for the opponent's.
        let is_known = !turn.rack.is_empty() && !count.hides_endgame_tiles(turn);
        if let (Event::Move(Move::Play(play)), false) = (turn.event, was_withdrawn) {
            count.play(turn.player, play.tiles().len());
        }
        if !is_known || !matches!(turn.event, Event::Move(_) | Event::HiddenExchange(_)) {
            return None;
        }
        let position = match Position::new(before.clone(), &kit.rules) {
            Ok(position) => position,
            Err(error) => return Some(Err(error.into())),
        };
        let action = match turn.event {
            // A pass after the end of the game is a lost challenge, and no choice.
            _ if position.turns_left().map_or(position.unseen().is_empty(), |left| left == 0) => {
                return None;
            }
            Event::Move(action) if !was_withdrawn => action,
            Event::HiddenExchange(count) => {
                let ranking = generator.rank(&position, &kit.leaves, RankBy::Equity, 0).moves;
                let mut moves = ranking.iter().map(RankedMove::action);
                moves.find(
                    |action| matches!(action, Move::Exchange(tiles) if tiles.len() == count),
                )?
            }
            _ => Move::Pass,
        };
        Some(Ok((position, action)))
    };
    replay.turns.iter().enumerate().map(choice).collect()
}

//! What there is to learn from reviewed games: their mistakes, and what those have in common.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Review, Verdict};
use crate::{Action, BoardTile, Cgp, Event, Explanation, Move, Played, ReplayedTurn, Rules, Topic};

/// A shorter word is missed for its place, not for want of knowing it.
const SHORTEST_WORD: usize = 4;

/// A mistake, with all that it takes to set it again as a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Lesson {
    /// Its turn in the game, from 1.
    pub turn: usize,
    /// The player's full name.
    pub player: String,
    /// The position as the player saw it, as CGP.
    pub position: String,
    /// The opponent's play just before, if there was one.
    pub last_play: Option<String>,
    /// The move that was made.
    pub played: Played,
    /// The best move that was found.
    pub best: Played,
    /// What kind of mistake it was.
    pub topic: Topic,
    /// Why the best move is better.
    pub explanation: Explanation,
    /// The best move's word, if that was a missed bingo or won on points and by equity with another
    /// word of four letters or more.
    pub missed_word: Option<String>,
    /// The chance to win that it lost.
    pub win_probability_lost: f64,
    /// The equity that it lost; in an endgame, the final spread.
    pub equity_lost: f64,
    /// Whether those are estimates.
    pub estimated: bool,
    /// Whether it lost 5 points of chance or 15 of equity.
    pub is_large: bool,
}

/// What one kind of mistake has cost.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TopicCost {
    /// The kind.
    pub topic: Topic,
    /// How many there were.
    pub mistakes: usize,
    /// The chance to win that they lost, added up: 1 is a whole game.
    pub win_probability_lost: f64,
    /// The equity that they lost.
    pub equity_lost: f64,
    /// Whether those rest on any estimate.
    pub estimated: bool,
}

impl Lesson {
    /// Puts the mistake that lost more chance first, and of equal ones that which lost more equity.
    pub fn worst_first(&self, other: &Lesson) -> std::cmp::Ordering {
        let by_chance = other.win_probability_lost.total_cmp(&self.win_probability_lost);
        by_chance.then(other.equity_lost.total_cmp(&self.equity_lost))
    }

    /// What each kind of mistake has cost, the dearest first.
    pub fn costs<'a>(lessons: impl IntoIterator<Item = &'a Lesson>) -> Vec<TopicCost> {
        let mut costs = BTreeMap::new();
        for &Lesson { topic, win_probability_lost, equity_lost, estimated, .. } in lessons {
            let none = TopicCost {
                topic,
                mistakes: 0,
                win_probability_lost: 0.0,
                equity_lost: 0.0,
                estimated,
            };
            let cost = costs.entry(topic).or_insert(none);
            cost.mistakes += 1;
            cost.win_probability_lost += win_probability_lost;
            cost.equity_lost += equity_lost;
            cost.estimated |= estimated;
        }
        let mut costs: Vec<_> = costs.into_values().collect();
        costs.sort_by(|a, b| {
            let by_chance = b.win_probability_lost.total_cmp(&a.win_probability_lost);
            by_chance.then(b.equity_lost.total_cmp(&a.equity_lost))
        });
        costs
    }

    /// Each missed word once, in the order of the lessons.
    pub fn missed_words<'a>(lessons: impl IntoIterator<Item = &'a Lesson>) -> Vec<String> {
        let mut seen = rustc_hash::FxHashSet::default();
        let words = lessons.into_iter().filter_map(|own| own.missed_word.as_ref());
        words.filter(|word| seen.insert(*word)).cloned().collect()
    }
}

impl Verdict {
    /// A phony costs the turn whatever else was on the rack.
    fn can_teach(&self) -> bool {
        !self.partial_rack || self.explanation.as_ref().is_some_and(|own| own.topic == Topic::Phony)
    }
}

impl Review {
    /// How many mistakes are no [lessons](Review::lessons), as only a part of the rack is known.
    pub fn partial_rack_mistakes(&self) -> usize {
        let verdicts = self.turns.iter().filter_map(|own| own.verdict.as_ref());
        verdicts.filter(|own| !own.is_best && !own.can_teach()).count()
    }

    /// The mistakes, large and small, whose whole rack is known, and the phonies with any rack. The
    /// worst is first. `rules` are the game's.
    pub fn lessons(&self, rules: &Rules) -> Vec<Lesson> {
        let lesson = |number: usize| {
            let verdict = self.turns[number - 1].verdict.as_ref().filter(|own| own.can_teach())?;
            let ReplayedTurn { turn, before, .. } = &self.replay.turns[number - 1];
            let Verdict { best, win_probability_lost, equity_lost, estimated, is_large, .. } =
                verdict.clone();
            let explanation = verdict.explanation.clone()?;
            let action = Action::new(turn.event, &before.board, rules);
            let word_of = |action: Move| {
                let letter = |(square, tile): (_, Option<_>)| tile.or(before.board.get(square));
                let tiles = action.play()?.squares().filter_map(letter);
                let letters: Vec<_> = tiles.map(BoardTile::letter).collect();
                Some(rules.alphabet().uppercase(&letters))
            };
            let made = if let Event::Move(made) = turn.event { word_of(made) } else { None };
            let is_by_points = explanation.topic == Topic::Score && equity_lost > 0.0;
            let is_about_words = (is_by_points || explanation.topic == Topic::MissedBingo)
                && best.to_move().play().is_some_and(|play| play.word_len() >= SHORTEST_WORD);
            Some(Lesson {
                turn: number,
                player: self.replay.players[turn.player].name.clone(),
                position: Cgp::of_setup(before, rules).to_string(),
                last_play: (before.last_move.filter(|last| last.play().is_some()))
                    .map(|last| rules.move_text(&last)),
                played: Played { action, score: turn.score },
                missed_word: word_of(best.to_move())
                    .filter(|word| is_about_words && Some(word) != made.as_ref()),
                best: Played { action: best.action, score: best.score },
                topic: explanation.topic,
                explanation,
                win_probability_lost,
                equity_lost,
                estimated,
                is_large,
            })
        };
        self.mistakes().into_iter().filter_map(lesson).collect()
    }
}

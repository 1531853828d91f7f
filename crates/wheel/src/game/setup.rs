//! What is played, and on which puzzles.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordwright_lexicon::Alphabet;

use super::deal::Deal;
use super::pool::Pool;
use crate::rules::{Money, Rules};

const DRILL_PUZZLES: usize = 5;

/// Which parts of the show are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// Toss-ups, rounds with the Wild Card and a speed-up, and the bonus round.
    Show,
    /// Plain rounds and nothing else.
    Rounds,
    /// Toss-ups alone.
    Tossup,
    /// Bonus rounds alone.
    Bonus,
}

/// One puzzle's part in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Segment {
    TossUp {
        prize: Money,
    },
    /// The toss-up of that index among those before the last round, which share a category.
    LateTossUp(usize),
    /// The round of that index.
    Round(usize),
    /// A toss-up among those who share the lead. It is left out if nobody does.
    TieBreak,
    Bonus,
}

/// All that games have in common.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// The wheel and the amounts.
    pub rules: Arc<Rules>,
    /// The puzzles.
    pub pool: Arc<Pool>,
    /// The puzzles that come before any is drawn from the pool, to resume a game.
    pub deal: Deal,
    /// The puzzles' alphabet.
    pub alphabet: Alphabet,
    /// The parts that are played.
    pub mode: Mode,
    /// The number of rounds, or of puzzles in a drill. At least one is played.
    pub rounds: usize,
}

impl Setup {
    /// A game of as many rounds as the rules have, or a drill of five puzzles.
    pub fn new(rules: Arc<Rules>, pool: Arc<Pool>, alphabet: Alphabet, mode: Mode) -> Self {
        let rounds = match mode {
            Mode::Show | Mode::Rounds => rules.rounds(),
            Mode::Tossup | Mode::Bonus => DRILL_PUZZLES,
        };
        Self { rules, pool, deal: Deal::default(), alphabet, mode, rounds }
    }

    pub(super) fn schedule(&self) -> Vec<Segment> {
        /// If nobody solves so many tie-breaks, the first of the leaders by seat goes on.
        const TIE_BREAKS: usize = 10;
        let (rules, count) = (&self.rules, self.rounds.max(1));
        match self.mode {
            Mode::Rounds => (0..count).map(Segment::Round).collect(),
            Mode::Tossup => vec![Segment::TossUp { prize: rules.toss_up_prize() }; count],
            Mode::Bonus => vec![Segment::Bonus; count],
            Mode::Show => (rules.opening_tossups.iter().map(|&prize| Segment::TossUp { prize }))
                .chain((0..count - 1).map(Segment::Round))
                .chain((0..rules.late_tossups.len()).map(Segment::LateTossUp))
                .chain([Segment::Round(count - 1)])
                .chain(vec![Segment::TieBreak; if rules.tie_break { TIE_BREAKS } else { 0 }])
                .chain([Segment::Bonus])
                .collect(),
        }
    }
}

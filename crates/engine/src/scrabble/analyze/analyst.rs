//! Judging a game's moves, one after another.

use wordwright_scrabble::{Adviser, Budget, Event, Move, Position, RACK_SIZE, ReplayedTurn};

use super::count::TileCount;
use super::{AnalyzedGame, AnalyzedTurn, Subject, Summary, Verdict};
use crate::Context;
use crate::scrabble::{Candidate, Method, Phony};

pub(super) struct Analyst<'a> {
    budget: Budget,
    seed: u64,
    context: &'a Context<'a>,
    /// The events done, out of `total`.
    done: u64,
    total: u64,
}

impl<'a> Analyst<'a> {
    /// An analyst whose progress is counted over all of `subjects`.
    pub(super) fn new(
        subjects: &[Subject],
        budget: Budget,
        seed: u64,
        context: &'a Context<'a>,
    ) -> Self {
        let total = subjects.iter().map(|subject| subject.replay.turns.len() as u64).sum();
        Self { budget, seed, context, done: 0, total }
    }

    /// Gives `None` once the work has been stopped. A game that is cut short keeps its first verdicts.
    pub(super) fn game(&mut self, subject: &Subject) -> Option<AnalyzedGame> {
        if self.context.control().should_stop() {
            return None;
        }
        let Subject { table, replay, file } = subject;
        let mut turns = Vec::new();
        let mut count = TileCount::new(table.rules.tiles().total(), replay.players.len());
        for (index, (turn, replayed)) in
            replay.written_turns(&table.rules).into_iter().zip(&replay.turns).enumerate()
        {
            self.context.control().report("analysing turns", self.done, Some(self.total));
            self.done += 1;
            let words = match replayed.turn.event {
                Event::Move(Move::Play(play)) => replayed.before.board.words_formed(&play),
                _ => Vec::new(),
            };
            let was_withdrawn =
                replay.turns.get(index + 1).is_some_and(|next| next.turn.event == Event::Withdrawn);
            // With an empty bag, the rest of a partly known rack would be taken for the opponent's.
            let can_judge = !count.hides_endgame_tiles(&replayed.turn);
            if let (Event::Move(Move::Play(play)), false) = (replayed.turn.event, was_withdrawn) {
                count.play(replayed.turn.player, play.tiles().len());
            }
            turns.push(AnalyzedTurn {
                turn,
                phonies: Phony::among(words, &table.rules, |word| table.words.contains(word)),
                verdict: can_judge
                    .then(|| self.verdict(replayed, was_withdrawn, subject))
                    .flatten(),
            });
        }
        let names: Vec<String> = replay.players.iter().map(|player| player.name.clone()).collect();
        let summary = |(seat, name): (usize, &String)| {
            Summary::of(name, turns.iter().filter(|turn| turn.turn.seat == seat))
        };
        let summaries = names.iter().enumerate().map(summary).collect();
        Some(AnalyzedGame {
            file: file.clone(),
            names,
            totals: replay.totals.clone(),
            turns,
            summaries,
        })
    }

    fn verdict(
        &self,
        replayed: &ReplayedTurn,
        was_withdrawn: bool,
        subject: &Subject,
    ) -> Option<Verdict> {
        let (table, control) = (&subject.table, self.context.control().without_progress());
        if replayed.turn.rack.is_empty()
            || !matches!(replayed.turn.event, Event::Move(_) | Event::HiddenExchange(_))
            || control.should_stop()
        {
            return None;
        }
        let skip = |cause: &dyn std::fmt::Display| {
            let name = subject.file.as_deref().unwrap_or("text");
            self.context
                .warn_text(format_args!("{name}: line {} is not judged: {cause}", replayed.line));
        };
        let position = Position::new(replayed.before.clone(), &table.rules)
            .inspect_err(|error| skip(error))
            .ok()?;
        // A pass after the opponent went out is a lost challenge, and no choice.
        if position.unseen().is_empty() {
            return None;
        }
        let mut generator = table.generator();
        let mut adviser =
            Adviser::new(&mut generator, &table.leaves, self.budget).with_seed(self.seed);
        let review = adviser
            .review(&position, replayed.turn.event, was_withdrawn, &control)
            .inspect_err(|error| skip(error))
            .ok()??;
        // A verdict that was cut short would be mostly noise.
        (!control.should_stop()).then(|| Verdict {
            method: Method::of(review.method),
            proved: review.proved,
            partial_rack: !position.rack().is_full() && position.unseen().len() > RACK_SIZE,
            best: Candidate::advised(&review.best, position.board(), &table.rules),
            is_best: review.is_best(),
            win_probability: review.made.win_probability,
            win_probability_lost: review.win_probability_lost(),
            equity_lost: review.equity_lost(),
            missed_bingo: review
                .missed_bingo
                .map(|bingo| Candidate::of(&bingo, position.board(), &table.rules)),
        })
    }
}

//! Matches: paired, seeded games between two players, on all threads.

mod game;
mod result;
mod sequential;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use wordwright_lexicon::Control;

pub use self::game::{MatchError, MatchGame};
pub use self::result::PlayerResult;
use self::sequential::Tally;
pub use self::sequential::{SequentialTest, TestResult, TestVerdict};
use crate::{Rules, Strategy, Turn, WordIndex};

/// Fewer games than this do not repay the tables that make each move faster.
const LONG_MATCH: usize = 20;

/// A match, or one shard of it. Each deal is played twice, once from each seat, and a game depends
/// only on the seed and its number, unless a player has a time budget.
///
/// ```
/// use wordwright_lexicon::{Control, Lexicon};
/// use wordwright_scrabble::{Bot, Leaves, Match, Move, PlayerResult, Position, Rules, Style, WordIndex};
///
/// let rules = Rules::english();
/// let (lexicon, _) = Lexicon::parse("an\nin\nno\non\nso\nnose\nsoon", rules.alphabet().clone())?;
/// let words = WordIndex::new(&lexicon);
/// let bot = Bot::new(Style::Static, &rules, &words, &Leaves::estimate(&rules));
/// let idler = |_: &Position, _seed: u64, _: &Control| Move::Pass;
///
/// let games = Match::new(10, 1).play(&rules, &words, [&bot, &idler], &Control::new())?;
/// assert!(PlayerResult::new("static", 0, &games).unwrap().win_rate > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    games: u64,
    seed: u64,
    /// The pairs whose number leaves this remainder by `shards` are played.
    shard: u64,
    shards: u64,
    test: Option<SequentialTest>,
}

impl Match {
    /// A whole match of so many games.
    pub fn new(games: u64, seed: u64) -> Match {
        Match { games, seed, shard: 0, shards: 1, test: None }
    }

    /// The same match, ending with the first pair after which `test` has a verdict. That pair is the
    /// same with any number of threads.
    #[must_use]
    pub fn until(self, test: SequentialTest) -> Match {
        Match { test: Some(test), ..self }
    }

    /// One of several parts of the match, from 1, or `None` if there is no such part. A pair of
    /// games stays in one part.
    pub fn shard(self, part: u64, parts: u64) -> Option<Match> {
        (1..=parts).contains(&part).then(|| Match { shard: part - 1, shards: parts, ..self })
    }

    /// The numbers, from 1, of the games to be played.
    pub fn numbers(self) -> impl Iterator<Item = u64> {
        (1..=self.games).filter(move |&number| !self.is_in_other_shard(number))
    }

    /// Whether the game of this number belongs to another part of the match.
    pub fn is_in_other_shard(&self, number: u64) -> bool {
        number <= self.games && MatchGame::pair_of(number) % self.shards != self.shard
    }

    /// A line that tells this match from any other, for the records of its games. All shards give
    /// the same.
    pub fn title(&self, [first, second]: [&str; 2]) -> String {
        format!("{} games of {first} against {second}, seed {}", self.games, self.seed)
    }

    /// Plays a game on each thread of rayon's current pool, and gives the games in order.
    ///
    /// If `control` stops it, it gives the whole pairs up to the first that did not end. Which
    /// games count then owes nothing to who started them or how long they took.
    ///
    /// # Errors
    /// If the set has too few tiles, or a player makes a move that the referee refuses.
    pub fn play(
        &self,
        rules: &Rules,
        words: &WordIndex,
        players: [&dyn Strategy; 2],
        control: &Control,
    ) -> Result<Vec<MatchGame>, MatchError> {
        self.play_watched(rules, words, players, control, |_, _| Ok(()))
    }

    /// As [`Match::play`], and shows `watch` each game that counts, in order, with its score sheet.
    /// A game that another [worker](wordwright_lexicon::Share) played has an empty one.
    ///
    /// # Errors
    /// As for [`Match::play`], or the first error of `watch`.
    pub fn play_watched<E: From<MatchError> + Send>(
        &self,
        rules: &Rules,
        words: &WordIndex,
        players: [&dyn Strategy; 2],
        control: &Control,
        watch: impl FnMut(&MatchGame, &[Turn]) -> Result<(), E> + Send,
    ) -> Result<Vec<MatchGame>, E> {
        let (share, total) = (control.share(), self.numbers().count() as u64);
        let is_own = |&number: &u64| share.owns(MatchGame::pair_of(number) / self.shards);
        let numbers: Vec<u64> = self.numbers().filter(is_own).collect();
        let is_to_play =
            |&&number: &&u64| share.noted::<u8>(number).is_none() && control.is_due(number);
        if numbers.iter().filter(is_to_play).take(LONG_MATCH).count() == LONG_MATCH {
            words.prepare_for_long_work();
        }
        let threads = rayon::current_num_threads().min(numbers.len());
        let quiet = control.without_progress().with_memory(control.memory() / threads.max(1));
        let log = Mutex::new(Log {
            numbers: &numbers,
            games: Vec::new(),
            waiting: BTreeMap::new(),
            watch,
            test: self.test.map(|test| (test, Tally::default())),
        });
        control.report("playing games", 0, Some(total));
        let next = AtomicUsize::new(0);
        let work = || {
            let mut players = players.map(Strategy::for_one_thread);
            while let Some(&number) = numbers.get(next.fetch_add(1, Relaxed)) {
                let played = match share.noted(number).as_deref() {
                    Some(&[figures]) => Some((MatchGame::of_figures(number, figures), Vec::new())),
                    _ if !control.is_due(number) => None,
                    _ => MatchGame::play(rules, words, &mut players, self.seed, number, &quiet)?,
                };
                let Some((game, turns)) = played else { break };
                share.note(number, &[game.figures()]);
                let mut log = log.lock().unwrap_or_else(PoisonError::into_inner);
                let done = log.add(game, turns)?;
                if log.is_decided() {
                    break;
                }
                drop(log);
                control.report("playing games", done as u64, Some(total));
            }
            Ok(())
        };
        // After a failure, the other threads find nothing left to play.
        let worker = |_| work().inspect_err(|_: &E| next.store(numbers.len(), Relaxed));
        (0..threads).into_par_iter().with_max_len(1).try_for_each(worker)?;
        Ok(log.into_inner().unwrap_or_else(PoisonError::into_inner).games)
    }
}

/// Puts the games that end back in order.
struct Log<'a, W> {
    numbers: &'a [u64],
    games: Vec<MatchGame>,
    /// By number, the games that wait for their pair or for an earlier one.
    waiting: BTreeMap<u64, (MatchGame, Vec<Turn>)>,
    watch: W,
    test: Option<(SequentialTest, Tally)>,
}

impl<W> Log<'_, W> {
    fn is_decided(&self) -> bool {
        let verdict = self.test.as_ref().map(|(test, tally)| test.judge(tally).conclusion);
        verdict.is_some_and(|verdict| verdict != TestVerdict::Undecided)
    }

    /// Gives how many games have ended.
    fn add<E>(&mut self, game: MatchGame, turns: Vec<Turn>) -> Result<usize, E>
    where
        W: FnMut(&MatchGame, &[Turn]) -> Result<(), E>,
    {
        self.waiting.insert(game.number, (game, turns));
        for pair in self.numbers[self.games.len()..].chunks(2) {
            if self.is_decided() || !pair.iter().all(|number| self.waiting.contains_key(number)) {
                break;
            }
            for (game, turns) in pair.iter().filter_map(|number| self.waiting.remove(number)) {
                (self.watch)(&game, &turns)?;
                self.games.push(game);
            }
            if let Some((_, tally)) = &mut self.test {
                tally.add(&self.games[self.games.len() - pair.len()..]);
            }
        }
        Ok(self.games.len() + self.waiting.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Move, Position};

    fn play(
        first: &dyn Strategy,
        threads: usize,
        control: &Control,
    ) -> Result<Vec<MatchGame>, MatchError> {
        let (rules, words) = (Rules::english(), WordIndex::from_words([]));
        let idler = |_: &Position, _: u64, _: &Control| Move::Pass;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Match::new(100, 1).play(&rules, &words, [first, &idler], control))
    }

    #[test]
    fn a_stopped_match_keeps_its_first_whole_pairs() {
        for threads in [1, 3] {
            let moves = AtomicUsize::new(0);
            // Each player passes three times in a game, so this stops the eighth.
            let quitter = |_: &Position, _: u64, control: &Control| {
                if moves.fetch_add(1, Relaxed) == 22 {
                    control.cancel();
                }
                Move::Pass
            };
            let games = play(&quitter, threads, &Control::new()).unwrap();
            assert!(games.iter().map(|game| game.number).eq(1..=games.len() as u64));
            assert!(games.len().is_multiple_of(2) && (threads > 1 || games.len() == 6));
        }
    }

    #[test]
    fn a_test_ends_the_match_at_the_same_pair_on_any_number_of_threads() {
        let (rules, words) = (Rules::english(), WordIndex::from_words([]));
        let idler = |_: &Position, _: u64, _: &Control| Move::Pass;
        let test = SequentialTest::new(10.0).unwrap();
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let plan = Match::new(1000, 1).until(test);
            pool.install(|| plan.play(&rules, &words, [&idler, &idler], &Control::new())).unwrap()
        });
        assert_eq!((one.len(), test.result(&one).conclusion), (three.len(), TestVerdict::NoBetter));
        assert_eq!(test.result(&one[..one.len() - 2]).conclusion, TestVerdict::Undecided);
    }

    #[test]
    fn an_illegal_move_is_named() {
        let cheat = |_: &Position, _: u64, _: &Control| {
            Move::Exchange(Rules::english().parse_rack("ZZ").unwrap())
        };
        let message = play(&cheat, 1, &Control::new()).unwrap_err().to_string();
        assert!(
            message.starts_with("in game 1, player 1 made the illegal move -ZZ: "),
            "{message}"
        );
    }
}

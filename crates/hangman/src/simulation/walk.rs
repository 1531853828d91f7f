//! One walk of a strategy's decision tree, with all the secrets of a length going down together.

use rayon::prelude::*;
use wordwright_lexicon::{Letter, LetterSet, WordGroup};

use crate::candidates::{Answer, Candidate};
use crate::guesser::Guesser;
use crate::outcome::{Limit, Outcome};
use crate::split::{Class, Splitter, move_holders_to_front, parts};
use crate::strategy::{Profile, names_secret, next_letter};
use crate::turn::{Scope, Turn};

/// Larger sets of games are shared among threads. Smaller ones are the units of progress, and are
/// played to the end once begun.
const BATCH_GAMES: usize = 256;

/// Leaves each game's outcome in it, unless the guesser's control says stop, after which the
/// outcomes mean nothing. `finished` hears of each batch of games.
pub(super) fn play_all(
    guesser: &Guesser<'_>,
    secrets: WordGroup<'_>,
    games: &mut [Candidate],
    limit: Limit,
    finished: &(dyn Fn(usize) + Sync),
) {
    let known = guesser.lexicon.of_length(secrets.word_length());
    let profile = guesser.strategy.profile();
    let scope = profile.scope;
    let plays_whole_list =
        games.len() == known.len() && std::ptr::eq(secrets.letters(), known.letters());
    let view = match scope {
        Scope::Consistent if plays_whole_list => View::Games,
        Scope::Length => View::Words(Vec::new()),
        _ => View::Words(Candidate::all(known)),
    };
    let walk = Walk {
        guesser,
        secrets,
        known,
        profile,
        letters: guesser.lexicon.alphabet().letters(),
        lives: limit.lives(),
        skips_last_word: profile.trusts_last_word && scope == Scope::Consistent,
        finished,
    };
    walk.share(Branch { games, view, path: Path::default() }, &mut Scratch::default());
}

/// The guesses so far.
#[derive(Clone, Copy, Default)]
struct Path {
    called: LetterSet,
    misses: u32,
}

impl Path {
    #[inline]
    fn then(self, letter: Letter, answer: Answer) -> Self {
        Self {
            called: self.called.with(letter),
            misses: self.misses + u32::from(answer == Answer::MISS),
        }
    }
}

/// The words that the strategy is shown.
enum View {
    /// The secrets themselves, when they are all the words that fit. This is the fast path.
    Games,
    Words(Vec<Candidate>),
}

/// Games that have had the same answers.
struct Branch<'a> {
    games: &'a mut [Candidate],
    view: View,
    path: Path,
}

/// One thread's buffers.
#[derive(Default)]
struct Scratch {
    splitter: Splitter,
    /// The classes still to be played, of every level of the recursion.
    pending: Vec<Class>,
}

struct Walk<'a> {
    guesser: &'a Guesser<'a>,
    secrets: WordGroup<'a>,
    /// The guesser's words of the same length.
    known: WordGroup<'a>,
    profile: Profile,
    letters: LetterSet,
    lives: Option<u32>,
    skips_last_word: bool,
    finished: &'a (dyn Fn(usize) + Sync),
}

impl Walk<'_> {
    /// Plays a branch on all the threads that are idle.
    fn share(&self, branch: Branch<'_>, scratch: &mut Scratch) {
        let games = branch.games.len();
        if self.guesser.control.should_stop() {
            return;
        }
        if games <= BATCH_GAMES {
            self.play(branch, scratch);
            return (self.finished)(games);
        }
        let branches = self.branch_out(branch, scratch);
        (self.finished)(games - branches.iter().map(|branch| branch.games.len()).sum::<usize>());
        if rayon::current_num_threads() == 1 {
            return branches.into_iter().for_each(|branch| self.share(branch, scratch));
        }
        let share = |scratch: &mut Scratch, branch| self.share(branch, scratch);
        branches.into_par_iter().for_each_init(Scratch::default, share);
    }

    fn play(&self, branch: Branch<'_>, scratch: &mut Scratch) {
        match branch.view {
            View::Games => self.play_in_place(branch.games, branch.path, scratch),
            View::Words(_) => {
                self.branch_out(branch, scratch)
                    .into_iter()
                    .for_each(|next| self.play(next, scratch));
            }
        }
    }

    /// Plays games that are their own view, without allocating.
    fn play_in_place(&self, mut games: &mut [Candidate], mut path: Path, scratch: &mut Scratch) {
        while !games.is_empty() && !self.finish_alone(games, path) {
            let letter = next_letter(self.guesser.strategy, &self.turn(&games[0], games, path));
            let first = scratch.pending.len();
            scratch.splitter.split(self.secrets, games, letter, &mut scratch.pending);
            for next in first..scratch.pending.len() {
                let Class { answer, size } = scratch.pending[next];
                let (class, rest) = games.split_at_mut(size);
                if !self.finish_alone(class, path.then(letter, answer)) {
                    self.play_in_place(class, path.then(letter, answer), scratch);
                }
                games = rest;
            }
            scratch.pending.truncate(first);
            path = path.then(letter, Answer::MISS);
        }
    }

    /// Records the outcome if only one word fits and no more can go wrong.
    #[inline(always)]
    fn finish_alone(&self, games: &mut [Candidate], path: Path) -> bool {
        let [game] = games else { return false };
        let is_over = self.skips_last_word || (game.letters - path.called).is_empty();
        if is_over {
            game.outcome = Outcome::spelled_out(game.letters, path.misses);
        }
        is_over
    }

    #[inline]
    fn turn<'t>(&'t self, game: &Candidate, view: &'t [Candidate], path: Path) -> Turn<'t> {
        Turn {
            words: self.known,
            candidates: view,
            cells: if self.profile.scope.sees_cells() { game.spelling(self.secrets) } else { &[] },
            length: self.secrets.word_length(),
            called: path.called,
            open: self.letters - path.called,
            lives_left: self.lives.map(|lives| lives.saturating_sub(path.misses)),
            control: &self.guesser.control,
        }
    }

    /// Makes one guess, records the games that it ends, and sorts the others by their answers.
    fn branch_out<'g>(&self, branch: Branch<'g>, scratch: &mut Scratch) -> Vec<Branch<'g>> {
        let Branch { games, mut view, path } = branch;
        let (strategy, first) = (self.guesser.strategy, games[0]);
        let shown: &[Candidate] = match &view {
            View::Games => games,
            View::Words(words) => words,
        };
        let letter = next_letter(strategy, &self.turn(&first, shown, path));
        let called = path.called.with(letter);

        let games = match &view {
            // A game that ends here is alone in its class, where `finish_alone` finds it.
            View::Games => games,
            View::Words(words) => {
                let turn = self.turn(&first, words, path);
                self.drop_finished(games, &turn, called)
            }
        };
        let mut classes = Vec::new();
        self.split(self.secrets, games, letter, scratch, &mut classes);
        let mut view_classes = Vec::new();
        if let View::Words(words) = &mut view {
            self.split(self.known, words, letter, scratch, &mut view_classes);
        }
        let branch = |(answer, games)| {
            let view = match &mut view {
                View::Games => View::Games,
                View::Words(words) => View::Words(self.narrow(words, &view_classes, answer)),
            };
            Branch { games, view, path: path.then(letter, answer) }
        };
        parts(games, &classes).map(branch).collect()
    }

    /// Records the games that are over once `called` have been guessed, and returns the others.
    fn drop_finished<'g>(
        &self,
        games: &'g mut [Candidate],
        turn: &Turn<'_>,
        called: LetterSet,
    ) -> &'g mut [Candidate] {
        let may_name = (1..=self.profile.shortlist).contains(&turn.candidates.len());
        let mut finished = 0;
        for next in 0..games.len() {
            let game = &mut games[next];
            let secret = game.spelling(self.secrets);
            let is_last_word = self.skips_last_word
                && matches!(turn.candidates, [only] if only.spelling(self.known) == secret);
            if is_last_word {
                game.outcome = Outcome::new(game.letters, called | game.letters);
            } else if (game.letters - called).is_empty()
                || (may_name && names_secret(&self.profile, turn, secret, called))
            {
                game.outcome = Outcome::new(game.letters, called);
            } else {
                continue;
            }
            games.swap(finished, next);
            finished += 1;
        }
        &mut games[finished..]
    }

    /// A strategy that does not see cells cannot tell one hit from another.
    fn split(
        &self,
        words: WordGroup<'_>,
        set: &mut [Candidate],
        letter: Letter,
        scratch: &mut Scratch,
        classes: &mut Vec<Class>,
    ) {
        if self.profile.scope.sees_cells() {
            scratch.splitter.split(words, set, letter, classes);
        } else if let size @ 1.. = move_holders_to_front(set, letter) {
            classes.push(Class { answer: Answer(u64::MAX), size });
        }
    }

    /// The words of a split view that stay in scope after `answer`.
    fn narrow(&self, view: &mut [Candidate], classes: &[Class], answer: Answer) -> Vec<Candidate> {
        let stays = |theirs: Answer| match self.profile.scope {
            Scope::Pattern => theirs.covers(answer),
            Scope::Exclusion if answer != Answer::MISS => theirs.covers(answer),
            _ => theirs == answer,
        };
        let mut kept = Vec::new();
        for (_, class) in parts(view, classes).filter(|&(theirs, _)| stays(theirs)) {
            kept.extend_from_slice(class);
        }
        kept
    }
}

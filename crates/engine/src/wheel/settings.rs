//! What the game's operations share: the rules, the puzzles and the computer's solver.

use std::sync::Arc;

use wordwright_host::catalogue::Language;
use wordwright_host::{Blame, Error, ErrorCode, Kind, fail, message};
use wordwright_lexicon::decode_text;
use wordwright_macros::request;
use wordwright_wheel::Solver;
use wordwright_wheel::game::{Mode, Pool, Rules, Setup};

use super::solver::read_archive;
use crate::source::language_key;
use crate::{Context, Purpose, WordSource, fields};

const MAX_ROUNDS: usize = 100;

/// What is played, and on which puzzles. In JSON its fields stand beside the request's others.
#[request]
#[derive(PartialEq, Eq)]
pub struct GameSettings {
    /// The parts of the show. Default: show for a game, rounds for a match.
    pub mode: Option<Mode>,
    /// The number of rounds, or of puzzles in a drill. Default: the rules' rounds, or 5 puzzles.
    #[arg(value_name = "N")]
    pub rounds: Option<usize>,
    /// Your own puzzles: a file or a stored archive. Default: the built-in ones.
    #[arg(value_name = "FILE")]
    pub puzzles: Option<String>,
    /// The rules: a TOML file, a stored rule set, show or show-2015. Default: show.
    #[arg(value_name = "FILE")]
    pub rules: Option<String>,
    /// The seed of the puzzles and the spins. Default: a random one.
    pub seed: Option<u64>,
    /// The language, and the words that the computer knows.
    #[flatten]
    pub source: WordSource,
}

impl GameSettings {
    pub(super) fn open(
        &self,
        context: &Context<'_>,
        usual: Mode,
        family: bool,
    ) -> Result<(Setup, Solver), Error> {
        let rules = context.wheel_rules(self.rules.as_deref())?;
        let solver = context.wheel_solver(&self.source, None)?;
        let pool = self.pool(context, &solver, family)?;
        let mut setup =
            Setup::new(rules, pool, solver.alphabet().clone(), self.mode.unwrap_or(usual));
        setup.rounds = fields::count("rounds", self.rounds.unwrap_or(setup.rounds), MAX_ROUNDS)?;
        Ok((setup, solver))
    }

    fn pool(
        &self,
        context: &Context<'_>,
        solver: &Solver,
        family: bool,
    ) -> Result<Arc<Pool>, Error> {
        let alphabet = solver.alphabet();
        if let Some(name) = &self.puzzles {
            let variant = format!("{family} {:?} {}", self.source.lexicon, language_key(alphabet));
            let kept = context.load_archive(name, alphabet, &variant, |archive| {
                let all = archive.puzzles().iter();
                let clean = all.filter(|past| !(family && solver.is_offensive(past.answer())));
                (archive.puzzles().len(), Pool::new(clean.cloned().collect()).map(Arc::new))
            })?;
            let count = kept.0 - kept.1.as_ref().map_or(0, |pool| pool.puzzles().len());
            let left_out =
                message!("puzzles_left_out", "left out {count} with a slur or an obscenity", count)
                    .about(name);
            let Some(pool) = kept.1.clone() else {
                return Err(Error::new(ErrorCode::InvalidInput, left_out));
            };
            if count > 0 {
                context.warn(left_out);
            }
            return Ok(pool);
        }
        if let Some(piece) = Language::of(alphabet).and_then(|own| own.puzzles.as_deref()) {
            return context.memo(&format!("{piece} {}", language_key(alphabet)), || {
                let archive = read_archive(&context.data(piece)?, alphabet, false)?;
                Ok(Pool::from(archive))
            });
        }
        let list = context.lexicon(&self.source, Purpose::Guessing)?;
        let too_short = || {
            fail!(InvalidInput, "no_long_words", "the list has no words of 7 to 14 letters to play")
                .at("lexicon")
        };
        context.memo(&format!("word puzzles {:x}", list.fingerprint()), || {
            Pool::of_words(&list).ok_or_else(too_short)
        })
    }
}

impl Context<'_> {
    /// The Wheel rules that a request names.
    pub(super) fn wheel_rules(&self, name: Option<&str>) -> Result<Arc<Rules>, Error> {
        let name = name.unwrap_or(Rules::BUILT_IN[0]);
        let version = self.store().version(Kind::Rules, name)?;
        if let (None, Some(rules)) = (version, Rules::built_in(name)) {
            return Ok(Arc::new(rules));
        }
        // The first version of the store held changes to the show of 2015.
        let base = if version == Some(1) { Rules::show_2015 } else { Rules::show };
        let read = |bytes: &[u8]| base().changed_by(&decode_text(bytes)?).input();
        self.load_named(Kind::Rules, name, &Rules::BUILT_IN, "", read)
    }
}

//! Playing a match's games on all threads.

use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use wordwright_scrabble::{Bot, Duel, Record, Turn};

use super::player::Player;
use super::table::Table;
use crate::{Context, Error, ErrorCode};

pub(super) struct Contest<'a> {
    pub(super) table: &'a Table,
    pub(super) players: [Player; 2],
    pub(super) bots: [Bot; 2],
    pub(super) seed: u64,
    /// Where to save each game.
    pub(super) folder: Option<&'a Path>,
    pub(super) context: &'a Context<'a>,
}

impl Contest<'_> {
    /// Plays one game on each thread, and gives those that ended, in order.
    ///
    /// Each worker has a rayon pool of its own. In a shared one, a player that waits for its
    /// simulation could be handed another whole game, and would overrun its time.
    pub(super) fn play(&self, numbers: &[u64]) -> Result<Vec<Duel>, Error> {
        let (queue, done) = (Mutex::new(numbers.iter()), AtomicU64::new(0));
        let control = self.context.control();
        let work = || {
            let (mut bots, mut duels, quiet) =
                (self.bots.clone(), Vec::new(), control.without_progress());
            while let Some(&number) = { queue.lock().unwrap().next() } {
                let played = Duel::play(
                    &self.table.rules,
                    &self.table.words,
                    &mut bots,
                    self.seed,
                    number,
                    &quiet,
                );
                let Some((duel, turns)) = played.map_err(Error::invalid)? else { break };
                self.save(&duel, &turns)?;
                duels.push(duel);
                control.report(
                    "playing games",
                    done.fetch_add(1, Ordering::Relaxed) + 1,
                    Some(numbers.len() as u64),
                );
            }
            Ok(duels)
        };
        let worker = || {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(1)
                .build()
                .map_err(|error| Error::text(ErrorCode::Internal, error))?;
            // After a failure, the other workers find nothing left to play.
            pool.install(work).inspect_err(|_: &Error| *queue.lock().unwrap() = [].iter())
        };
        let shares: Result<Vec<Vec<Duel>>, Error> = thread::scope(|scope| {
            let workers: Vec<_> = (0..rayon::current_num_threads().min(numbers.len()))
                .map(|_| scope.spawn(worker))
                .collect();
            workers
                .into_iter()
                .map(|worker| {
                    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        });
        let mut duels = shares?.concat();
        duels.sort_unstable_by_key(|duel| duel.number);
        Ok(duels)
    }

    fn save(&self, duel: &Duel, turns: &[Turn]) -> Result<(), Error> {
        let Some(folder) = self.folder else { return Ok(()) };
        let names = [0, 1].map(|seat| self.players[seat ^ duel.starter()].name());
        let record =
            Record::of_game(names, &self.table.header, turns, &self.table.rules).with_description(
                &format!("Game {} of seed {}, played by Wordwright", duel.number, self.seed),
            );
        self.context
            .write_file(folder.join(format!("game-{:06}.gcg", duel.number)), record.to_string())
    }
}

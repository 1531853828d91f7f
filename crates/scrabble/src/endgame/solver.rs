//! Runs searches within a budget, with a table that grows as the work does, on one thread or all.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use wordwright_lexicon::Control;

use super::line::EndgameLine;
use super::search::{Search, Stopped, Team, Worker};
use super::table::TranspositionTable;
use super::tree::Root;
use super::verdict::{Breadth, Verdict};
use crate::{Move, MoveGenerator};

/// Most endgames are small, and would spend longer clearing a large table than searching.
const FIRST_TABLE_ENTRIES: usize = 1 << 12;
const TABLE_GROWTH: usize = 4;
/// An entry takes 16 bytes, and a table that grows is briefly there beside its successor.
const PEAK_BYTES_PER_ENTRY: usize = 24;

/// The most that a [`Solver`] may use in its whole life.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) threads: usize,
    pub(crate) positions: u64,
    /// A power of two.
    pub(crate) table_entries: usize,
}

impl Limits {
    /// A limit on positions is meant to give the same result each time, which takes one thread.
    pub(crate) fn new(positions: Option<u64>, one_thread: bool, table_entries: usize) -> Limits {
        let threads =
            if one_thread || positions.is_some() { 1 } else { rayon::current_num_threads() };
        Limits { threads, positions: positions.unwrap_or(u64::MAX), table_entries }
    }

    /// The same limits, with a table that never takes more than this many bytes.
    pub(crate) fn within(self, bytes: usize) -> Limits {
        let entries = 1 << (bytes / PEAK_BYTES_PER_ENTRY).max(FIRST_TABLE_ENTRIES).ilog2();
        Limits { table_entries: self.table_entries.min(entries), ..self }
    }
}

/// Answers questions about endgames. What it learns from one helps with the next.
pub(crate) struct Solver {
    /// The first is always there. The others join it once the work has proved to be long.
    workers: Vec<Worker>,
    table: TranspositionTable,
    limits: Limits,
    control: Control,
}

impl Solver {
    pub(crate) fn new(generator: &MoveGenerator, limits: Limits, control: &Control) -> Solver {
        Solver::with_first_table(FIRST_TABLE_ENTRIES, generator, limits, control)
    }

    pub(super) fn with_first_table(
        entries: usize,
        generator: &MoveGenerator,
        limits: Limits,
        control: &Control,
    ) -> Solver {
        Solver {
            workers: vec![Worker::new(generator)],
            table: TranspositionTable::new(entries.min(limits.table_entries)),
            limits,
            control: control.clone(),
        }
    }

    pub(crate) fn set_root(&mut self, root: Root) {
        self.workers.iter_mut().for_each(|worker| worker.tree.set_root(root));
    }

    /// How many positions it has searched.
    fn positions(&self) -> u64 {
        self.workers.iter().map(|worker| worker.positions).sum()
    }

    /// Whether the root's value reaches `target`.
    pub(crate) fn test(&mut self, target: i32, breadth: Breadth) -> Result<Verdict, Stopped> {
        self.run(breadth, |search| search.test(target))
    }

    /// The line that a search of this breadth finds, given a guess at its value.
    pub(super) fn line(
        &mut self,
        first: Option<Move>,
        guess: i32,
        breadth: Breadth,
    ) -> Result<EndgameLine, Stopped> {
        self.run(breadth, |search| search.line(first, guess))
    }

    /// A first line, which takes so little work that no budget applies to it.
    pub(super) fn greedy_line(&mut self, first: Option<Move>) -> EndgameLine {
        let mut search = Search {
            worker: &mut self.workers[0],
            table: &self.table,
            team: None,
            control: &Control::new(),
            quota: u64::MAX,
            breadth: Breadth::GREEDY,
        };
        let line = search.line(first, 0).expect("nothing stops this search");
        search.worker.tree.rewind();
        line
    }

    /// Does `work` in stints, between which the table can grow. Each stint starts the work afresh,
    /// and gets back to where the last one stopped by way of the table.
    fn run<T: Send + Sync>(
        &mut self,
        breadth: Breadth,
        work: impl Fn(&mut Search) -> Result<T, Stopped> + Sync,
    ) -> Result<T, Stopped> {
        loop {
            let positions = self.positions();
            if positions >= self.limits.positions || self.control.should_stop() {
                return Err(Stopped);
            }
            let room = self.make_room(positions);
            let stint = room.min(self.limits.positions - positions);
            if let Some(answer) = self.stint(stint, breadth, &work) {
                return Ok(answer);
            }
        }
    }

    /// Grows the table and the team if they are due to, and says how many positions may be
    /// searched before that is next due.
    fn make_room(&mut self, positions: u64) -> u64 {
        let most = self.limits.table_entries;
        if positions >= self.table.entries() as u64 && self.table.entries() < most {
            self.table = self.table.grown_to((self.table.entries() * TABLE_GROWTH).min(most));
            while self.workers.len() < self.limits.threads {
                let mut newcomer = self.workers[0].clone();
                newcomer.positions = 0;
                self.workers.push(newcomer);
            }
        }
        // A full table forgets, so it cannot be relied on to bring a new stint back.
        match self.table.entries() < most {
            true => (self.table.entries() as u64).saturating_sub(positions).max(1),
            false => u64::MAX,
        }
    }

    fn stint<T: Send + Sync>(
        &mut self,
        positions: u64,
        breadth: Breadth,
        work: &(impl Fn(&mut Search) -> Result<T, Stopped> + Sync),
    ) -> Option<T> {
        let Solver { workers, table, control, .. } = self;
        let share = positions.div_ceil(workers.len() as u64);
        let attempt = |worker: &mut Worker, team: Option<&Team>| {
            let quota = worker.positions.saturating_add(share);
            let answer = work(&mut Search { worker, table, team, control, quota, breadth });
            worker.tree.rewind();
            answer.ok()
        };
        if let [worker] = &mut workers[..] {
            return attempt(worker, None);
        }
        let (team, answer) = (Team::new(), OnceLock::new());
        workers.par_iter_mut().with_max_len(1).for_each(|worker| {
            if let Some(found) = attempt(worker, Some(&team)) {
                answer.get_or_init(|| found);
            }
            team.is_done.store(true, Relaxed);
        });
        answer.into_inner()
    }
}

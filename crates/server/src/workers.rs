//! Runs operations off the request thread, within bounds on their time and their number. Quick
//! work and long work have their own threads, so that long work never holds up a hint.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::StatusCode;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use wordwright_engine::{AnyRequest, Control, Cost, Engine, Progress, fail};

use crate::limits;
use crate::refusal::Refusal;

/// The most pieces of long work at once. Each can keep every core busy.
const LONG_PLACES: usize = 2;
/// The most quick requests that run or wait at once.
const QUICK_PLACES: usize = 256;
/// Quick requests run on at least this many threads, so that one that must first build an index
/// holds up no others.
const MIN_QUICK_THREADS: usize = 4;

pub(crate) struct Workers {
    engine: Engine,
    threads: usize,
    long_places: Arc<Semaphore>,
    quick_places: Arc<Semaphore>,
    quick_threads: Arc<Semaphore>,
    /// The stop switch of each job whose client is still there.
    switches: Mutex<HashMap<String, Control>>,
}

impl Workers {
    pub(crate) fn new(engine: Engine) -> Self {
        let threads = rayon::current_num_threads();
        let semaphore = |permits| Arc::new(Semaphore::new(permits));
        Self {
            engine,
            threads,
            long_places: semaphore(LONG_PLACES),
            quick_places: semaphore(QUICK_PLACES),
            quick_threads: semaphore(threads.max(MIN_QUICK_THREADS)),
            switches: Mutex::default(),
        }
    }

    pub(crate) fn engine(&self) -> &Engine {
        &self.engine
    }

    /// Takes a place for a request, or refuses it at once if there is none for work of its cost.
    pub(crate) fn admit(self: Arc<Self>, request: AnyRequest) -> Result<Job, Refusal> {
        let (places, limit) = match request.cost {
            Cost::Quick => (&self.quick_places, QUICK_PLACES),
            Cost::Long => (&self.long_places, LONG_PLACES),
        };
        let place = places.clone().try_acquire_owned().map_err(|_| {
            let error = fail!(
                Limit,
                "server_busy",
                "the server is busy with {limit} such requests; try again soon",
                limit
            );
            Refusal::of(StatusCode::TOO_MANY_REQUESTS, error)
        })?;
        let control = Control::new();
        let id = format!("{:016x}", RandomState::new().hash_one(()));
        self.switches().insert(id.clone(), control.clone());
        Ok(Job { request, place, control, ticket: Ticket { id, workers: self } })
    }

    /// Tells a job to stop and give its result so far. False if there is no such job.
    pub(crate) fn stop(&self, ticket: &str) -> bool {
        self.switches().get(ticket).map(Control::cancel).is_some()
    }

    fn switches(&self) -> MutexGuard<'_, HashMap<String, Control>> {
        self.switches.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run_quick(&self, request: &AnyRequest, control: &Control) -> Result<String, Refusal> {
        let reply = self.engine.answer(request, control);
        // The caller set no budget, so would take a result that was cut short for the whole.
        if control.should_stop() {
            let (op, limit) = (request.name, limits::seconds(Cost::Quick));
            let error = fail!(
                Limit,
                "server_timeout",
                "{op} was stopped, or took over this server's limit of {limit} seconds",
                op,
                limit
            );
            return Err(Refusal::of(StatusCode::SERVICE_UNAVAILABLE, error));
        }
        Ok(reply?.to_json())
    }

    fn run_long(&self, request: &AnyRequest, control: &Control) -> Result<String, Refusal> {
        // In a shared pool, a job could not return before the work that it took from another did.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(Refusal::internal)?;
        Ok(pool.install(|| self.engine.answer(request, control))?.to_json())
    }
}

/// A request that has its place.
pub(crate) struct Job {
    request: AnyRequest,
    place: OwnedSemaphorePermit,
    control: Control,
    ticket: Ticket,
}

impl Job {
    /// The name by which its client can [`stop`](Workers::stop) it.
    pub(crate) fn ticket(&self) -> &str {
        &self.ticket.id
    }

    pub(crate) fn with_progress(self, hear: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { control: self.control.with_progress(hear), ..self }
    }

    /// Gives the reply as JSON. A client that leaves drops this future, which stops the work.
    pub(crate) async fn run(self) -> Result<String, Refusal> {
        let Self { request, place, control, ticket } = self;
        let workers = ticket.workers.clone();
        let thread = match request.cost {
            Cost::Quick => workers.quick_threads.clone().acquire_owned().await.ok(),
            Cost::Long => None,
        };
        let work = tokio::task::spawn_blocking(move || {
            // The places are free only when the work has ended, however early its client left.
            let _held = (place, thread);
            let control = control.with_seconds(limits::seconds(request.cost).into());
            match request.cost {
                Cost::Quick => workers.run_quick(&request, &control),
                Cost::Long => workers.run_long(&request, &control),
            }
        });
        work.await.map_err(Refusal::internal)?
    }
}

/// A client's hold on its job. Dropping it stops the job.
struct Ticket {
    id: String,
    workers: Arc<Workers>,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if let Some(switch) = self.workers.switches().remove(&self.id) {
            switch.cancel();
        }
    }
}

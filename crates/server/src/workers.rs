//! Runs operations off the request thread, within bounds on their time and their number.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::StatusCode;
use serde_json::Value;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use wordwright_engine::{Control, Engine, ErrorCode, Progress};

use crate::limits::{Fields, Lane};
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

    /// Takes a place for a request, or refuses it at once if its lane is full.
    pub(crate) fn admit(self: Arc<Self>, name: String, fields: Fields) -> Result<Job, Refusal> {
        let lane = Lane::of(&name, &fields);
        let (places, count, kind) = match lane {
            Lane::Quick => (&self.quick_places, QUICK_PLACES, "requests"),
            Lane::Long => (&self.long_places, LONG_PLACES, "pieces of long work"),
        };
        let place = places.clone().try_acquire_owned().map_err(|_| {
            let cause = format_args!("the server is busy with {count} {kind}; try again soon");
            Refusal::new(StatusCode::TOO_MANY_REQUESTS, ErrorCode::Limit, cause)
        })?;
        let control = Control::new();
        let id = format!("{:016x}", RandomState::new().hash_one(()));
        self.switches().insert(id.clone(), control.clone());
        Ok(Job { name, fields, lane, place, control, ticket: Ticket { id, workers: self } })
    }

    /// Tells a job to stop and give its result so far. False if there is no such job.
    pub(crate) fn stop(&self, ticket: &str) -> bool {
        self.switches().get(ticket).map(Control::cancel).is_some()
    }

    fn switches(&self) -> MutexGuard<'_, HashMap<String, Control>> {
        self.switches.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run_quick(&self, name: &str, fields: Fields, control: &Control) -> Result<String, Refusal> {
        let reply = self.engine.run_named(name, fields, control);
        // The caller set no budget, so would take a result that was cut short for the whole.
        if control.should_stop() {
            let cause = format_args!(
                "{name} was stopped, or took over this server's limit of {} seconds",
                Lane::Quick.seconds()
            );
            return Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, ErrorCode::Limit, cause));
        }
        Ok(reply?)
    }

    fn run_long(&self, name: &str, fields: Fields, control: &Control) -> Result<String, Refusal> {
        // In a shared pool, a job could not return before the work that it took from another did.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(Refusal::internal)?;
        let reply = pool.install(|| self.engine.run_named(name, fields, control))?;
        if control.should_stop() { marked_as_partial(&reply) } else { Ok(reply) }
    }
}

/// A request that has its place.
pub(crate) struct Job {
    name: String,
    fields: Fields,
    lane: Lane,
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
        let Self { name, fields, lane, place, control, ticket } = self;
        let workers = ticket.workers.clone();
        let thread = match lane {
            Lane::Quick => workers.quick_threads.clone().acquire_owned().await.ok(),
            Lane::Long => None,
        };
        let work = tokio::task::spawn_blocking(move || {
            // The places are free only when the work has ended, however early its client left.
            let _held = (place, thread);
            let control = control.with_seconds(lane.seconds().into());
            match lane {
                Lane::Quick => workers.run_quick(&name, fields, &control),
                Lane::Long => workers.run_long(&name, fields, &control),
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

fn marked_as_partial(reply: &str) -> Result<String, Refusal> {
    let mut reply: Fields = serde_json::from_str(reply).map_err(Refusal::internal)?;
    if let Value::Array(warnings) = reply.entry("warnings").or_insert(Value::Array(Vec::new())) {
        warnings.push("stopped early; this is the result so far".into());
    }
    Ok(Value::Object(reply).to_string())
}

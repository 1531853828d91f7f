//! On which threads a request runs. None of this holds the GIL.

use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use rayon::ThreadPoolBuilder;
use wordwright_engine::{
    AnyRequest, Control, Cost, Error, OwnPlayers, Progress, Question, Share, fail, parse_fields,
};

use crate::caller::Caller;
use crate::process::{Process, new_pool, no_threads};

/// How often Python hears of signals and progress.
const TICK: Duration = Duration::from_millis(50);
/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// The line that batch would give.
pub(crate) fn answer(
    process: &'static Process,
    op: &str,
    fields: &str,
    share: Option<Share>,
    caller: &Arc<Caller>,
) -> String {
    let answer = || {
        let (route, fields) = (process.engine.route(op)?, parse_fields(fields)?);
        let job = |request| Job::new(process, request, share);
        if caller.names().next().is_none() {
            let job = job(route.request(fields)?)?;
            if job.request.cost == Cost::Quick {
                return process.on_pool(|| job.run());
            }
            in_background(job, mpsc::channel(), caller, |job| job.process.on_pool(|| job.run()))
        } else if op.starts_with("hangman/") {
            on_this_thread(job(route.request_with(fields, caller.clone())?)?, caller)
        } else {
            let (events, inbox) = mpsc::channel();
            let relay = Relay { names: caller.names().cloned().collect(), events: events.clone() };
            let job = job(route.request_with(fields, Arc::new(relay))?)?;
            // The match's threads wait for the player, whose own requests need other threads.
            in_background(job, (events, inbox), caller, |job| new_pool()?.install(|| job.run()))
        }
    };
    answer().unwrap_or_else(|error| error.to_json())
}

struct Job {
    process: &'static Process,
    request: AnyRequest,
    control: Control,
}

impl Job {
    fn new(
        process: &'static Process,
        request: AnyRequest,
        share: Option<Share>,
    ) -> Result<Self, Error> {
        if share.as_ref().is_some_and(Share::is_part) && !request.is_shared {
            let op = request.name;
            return Err(fail!(BadRequest, "not_shared", "this {op} request cannot be split", op));
        }
        Ok(Self { process, request, control: Control::new().with_share(share.unwrap_or_default()) })
    }

    fn run(&self) -> Result<String, Error> {
        Ok(self.process.engine.answer(&self.request, &self.control)?.to_json())
    }

    /// Gives a way to read the latest progress from now on.
    fn watch(&mut self) -> impl Fn() -> Option<Progress> + use<> {
        let latest = Arc::new(Mutex::new(None));
        let written = Arc::clone(&latest);
        self.control = self.control.with_progress(move |progress| {
            // If another thread is writing, its figure is as good as this one.
            if let Ok(mut latest) = written.try_lock() {
                *latest = Some(progress);
            }
        });
        move || *latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What background work has to say to the calling thread.
enum Event {
    Ask { name: String, question: Question, answer: Sender<Result<Option<String>, Error>> },
    Done(Result<String, Error>),
}

/// Passes the questions of a match's threads on to the calling thread.
struct Relay {
    names: HashSet<String>,
    events: Sender<Event>,
}

impl OwnPlayers for Relay {
    fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    fn choose(&self, name: &str, question: Question) -> Result<Option<String>, Error> {
        let (answer, inbox) = mpsc::channel();
        // If the caller has left, no answer comes.
        let _ = self.events.send(Event::Ask { name: name.to_owned(), question, answer });
        inbox.recv().unwrap_or(Ok(None))
    }
}

/// Runs a job on other threads, while this one attends to Python. The first Ctrl-C stops the job.
/// The second leaves it to end by itself.
fn in_background(
    mut job: Job,
    (events, inbox): (Sender<Event>, Receiver<Event>),
    caller: &Caller,
    run: fn(&Job) -> Result<String, Error>,
) -> Result<String, Error> {
    let (progress, control) = (job.watch(), job.control.clone());
    let work = move || _ = events.send(Event::Done(run(&job)));
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).map_err(no_threads)?;
    let mut due = Instant::now() + TICK;
    loop {
        match inbox.recv_timeout(due.saturating_duration_since(Instant::now())) {
            Ok(Event::Done(line)) => return line,
            Ok(Event::Ask { name, question, answer }) => {
                _ = answer.send(caller.choose(&name, question));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err(no_answer()),
        }
        if Instant::now() >= due {
            let was_stopped = caller.has_exception();
            if !caller.attend(progress().filter(|_| !was_stopped)) {
                control.cancel();
                if was_stopped {
                    return Err(no_answer());
                }
            }
            due = Instant::now() + TICK;
        }
    }
}

/// Runs a job with this thread as its whole pool. A Hangman strategy answers in a microsecond or
/// two, so handing each question to another thread would cost far more than the answer.
fn on_this_thread(mut job: Job, caller: &Arc<Caller>) -> Result<String, Error> {
    let (progress, caller) = (job.watch(), Arc::clone(caller));
    let due = Mutex::new(Instant::now() + TICK);
    job.control = job.control.with_stop_check(move || {
        let mut due = due.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        now >= *due && {
            *due = now + TICK;
            !caller.attend(progress())
        }
    });
    if rayon::current_thread_index().is_some() {
        // A strategy has made this request, so the thread is its own pool already.
        return job.run();
    }
    let mut worker = None;
    let lend = |own| {
        worker = Some(own);
        Ok(())
    };
    let pool = ThreadPoolBuilder::new().num_threads(1).spawn_handler(lend).build();
    let (done, inbox) = mpsc::channel();
    pool.map_err(no_threads)?.spawn(move || _ = done.send(job.run()));
    // The pool has been dropped, so its worker returns once the job is done.
    worker.ok_or_else(no_answer)?.run();
    inbox.try_recv().map_err(|_| no_answer())?
}

fn no_answer() -> Error {
    fail!(Internal, "no_answer", "the work ended without an answer")
}

//! How a caller limits, stops and watches long work.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use crate::share::Share;

/// How far long work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, in a few words for people, such as `playing games`. The wording may
    /// change.
    pub stage: &'static str,
    /// The steps of this stage that are done.
    pub done: u64,
    /// The steps in this stage, if that is known.
    pub total: Option<u64>,
}

type Listener = Arc<dyn Fn(Progress) + Send + Sync>;
type StopCheck = Arc<dyn Fn() -> bool + Send + Sync>;

/// A time budget, a stop switch and a progress callback. Work that is told to stop returns its
/// result so far. Clones share the switch. The default sets no limit.
///
/// ```
/// use wordwright_lexicon::Control;
///
/// let control = Control::new().with_seconds(60.0);
/// let button = control.clone();
/// assert!(!control.should_stop());
/// button.cancel();
/// assert!(control.should_stop());
/// ```
#[derive(Clone, Default)]
pub struct Control {
    deadline: Option<Instant>,
    share: Share,
    cancelled: Arc<AtomicBool>,
    listener: Option<Listener>,
    memory: Option<usize>,
    stop_check: Option<StopCheck>,
}

impl Control {
    /// A control with no limit and no callback.
    pub fn new() -> Self {
        Self::default()
    }

    /// A clone that also stops `seconds` from now. An earlier deadline stays in force. A
    /// negative number, or one that is not a number, counts as 0.
    #[must_use]
    pub fn with_seconds(&self, seconds: f64) -> Self {
        let budget = Duration::try_from_secs_f64(seconds.max(0.0)).ok();
        let deadline = budget.and_then(|budget| Instant::now().checked_add(budget));
        Self { deadline: self.deadline.into_iter().chain(deadline).min(), ..self.clone() }
    }

    /// A clone under which a search's tables take at most about `bytes`. Smaller tables cost time,
    /// and never change a proved result.
    #[must_use]
    pub fn with_memory(&self, bytes: usize) -> Self {
        Self { memory: Some(bytes), ..self.clone() }
    }

    /// The bytes that a search's tables may take. The default is 1 GiB.
    pub fn memory(&self) -> usize {
        self.memory.unwrap_or(1 << 30)
    }

    /// A clone under which a simulation or a match is shared with other workers.
    #[must_use]
    pub fn with_share(&self, share: Share) -> Self {
        Self { share, ..self.clone() }
    }

    /// This worker's share of the work.
    pub fn share(&self) -> &Share {
        &self.share
    }

    /// Whether a task of work that can be [shared](Share) is still to be taken up: from its note,
    /// or by doing it.
    pub fn is_due(&self, task: u64) -> bool {
        let is_spent = self.share.is_merged() && self.deadline.is_some();
        self.share.has_note(task) || !is_spent && !self.should_stop()
    }

    /// A clone that reports to `listener`, which may be called often and from any thread.
    #[must_use]
    pub fn with_progress(&self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self.clone() }
    }

    /// A clone that reports nothing, for a step of larger work that reports its own progress and
    /// hands out its own shares.
    #[must_use]
    pub fn without_progress(&self) -> Self {
        Self { listener: None, share: Share::default(), ..self.clone() }
    }

    /// A clone that is cancelled once `check` gives true, for a caller with no second thread from
    /// which to cancel. It is asked at every [`should_stop`](Self::should_stop), so keep it quick.
    #[must_use]
    pub fn with_stop_check(&self, check: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { stop_check: Some(Arc::new(check)), ..self.clone() }
    }

    /// Tells all work under this control and its clones to stop.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Whether the work is cancelled or out of time. It reads the clock, so a hot loop should
    /// ask once in some thousand steps.
    #[inline]
    pub fn should_stop(&self) -> bool {
        if self.stop_check.as_ref().is_some_and(|check| check()) {
            self.cancel();
        }
        self.is_cancelled() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The time until the deadline, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Tells the callback that `done` steps of `stage` are done.
    pub fn report(&self, stage: &'static str, done: u64, total: Option<u64>) {
        if let Some(listener) = &self.listener {
            listener(Progress { stage, done, total });
        }
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Control")
            .field("time_left", &self.time_left())
            .field("cancelled", &self.is_cancelled())
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_deadline_does_not_lift_an_earlier_one() {
        assert!(Control::new().with_seconds(0.0).with_seconds(1e6).should_stop());
    }

    #[test]
    fn a_stop_check_cancels_every_clone() {
        let control = Control::new();
        assert!(!control.with_stop_check(|| false).should_stop());
        assert!(control.with_stop_check(|| true).should_stop());
        assert!(control.is_cancelled());
    }

    #[test]
    fn an_endless_budget_sets_no_deadline() {
        assert_eq!(Control::new().with_seconds(f64::INFINITY).time_left(), None);
    }
}

//! What running work tells its worker, and asks of it.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_time::Instant;
use wordwright_engine::Control;

/// How often progress is told, and the page is asked whether to stop.
const INTERVAL: Duration = Duration::from_millis(80);

#[wasm_bindgen(js_namespace = wordwrightWorker)]
extern "C" {
    fn progress(stage: &str, done: f64, total: Option<f64>);
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;
    fn panicked(message: &str);
}

/// A panic ends in a bare trap, so its message is handed over first.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}

/// A control that the worker watches and can stop.
pub(crate) fn control() -> Control {
    let (may_tell, may_ask) = (throttle(INTERVAL), throttle(Duration::ZERO));
    Control::new().with_stop_check(move || may_ask() && is_stopped()).with_progress(move |now| {
        if may_tell() {
            progress(now.stage, now.done as f64, now.total.map(|total| total as f64));
        }
    })
}

/// A function that gives true once in each interval, from the end of `delay` on.
fn throttle(delay: Duration) -> impl Fn() -> bool {
    let next = Mutex::new(Instant::now() + delay);
    move || {
        let (mut next, now) = (next.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        let is_due = now >= *next;
        if is_due {
            *next = now + INTERVAL;
        }
        is_due
    }
}

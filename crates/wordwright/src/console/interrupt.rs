//! Ctrl-C: the first stops long work, which then gives its result so far; the second exits.

use std::process;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use wordwright_engine::Control;

/// What a shell reports for a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

fn running() -> MutexGuard<'static, Option<Control>> {
    static RUNNING: Mutex<Option<Control>> = Mutex::new(None);
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn stop_on_ctrl_c(control: &Control) {
    static HANDLER: Once = Once::new();
    running().get_or_insert_with(|| control.clone());
    HANDLER.call_once(|| {
        // Without the handler, Ctrl-C simply ends the process.
        let _ = ctrlc::set_handler(|| match running().as_ref() {
            Some(control) if !control.is_cancelled() => control.cancel(),
            _ => process::exit(INTERRUPTED),
        });
    });
}

pub(super) fn exit_on_ctrl_c() {
    *running() = None;
}

//! A progress bar on stderr, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::ProgressStyle;

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(400);
const COUNTED: &str = "{msg} [{bar:30}] {human_pos}/{human_len}, {elapsed}";
const OPEN_ENDED: &str = "{spinner} {msg}: {human_pos}, {elapsed}";

#[derive(Clone)]
pub(crate) struct ProgressBar {
    /// When the bar may appear, which is never unless stderr is a terminal.
    due: Option<Instant>,
    shown: Arc<Mutex<Option<Shown>>>,
}

struct Shown {
    bar: indicatif::ProgressBar,
    stage: &'static str,
}

impl ProgressBar {
    pub(crate) fn new() -> Self {
        Self {
            due: io::stderr().is_terminal().then(|| Instant::now() + DELAY),
            shown: Arc::default(),
        }
    }

    pub(crate) fn show(&self, stage: &'static str, done: u64, total: Option<u64>) {
        if self.due.is_none_or(|due| Instant::now() < due) {
            return;
        }
        // If another thread is drawing, its figure is as good as this one.
        let Ok(mut shown) = self.shown.try_lock() else { return };
        shown.take_if(|shown| shown.stage != stage);
        let bar = &shown.get_or_insert_with(|| Shown::new(stage, total.is_some())).bar;
        if let Some(total) = total {
            bar.set_length(total);
        }
        bar.set_position(done);
    }

    pub(crate) fn clear(&self) {
        if let Ok(mut shown) = self.shown.lock() {
            *shown = None;
        }
    }
}

impl Shown {
    fn new(stage: &'static str, is_counted: bool) -> Self {
        let template = if is_counted { COUNTED } else { OPEN_ENDED };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = indicatif::ProgressBar::no_length()
            .with_style(style.progress_chars("=> "))
            .with_message(stage)
            .with_elapsed(DELAY);
        bar.enable_steady_tick(Duration::from_millis(200));
        Self { bar, stage }
    }
}

impl Drop for Shown {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

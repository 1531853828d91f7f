//! What every command shares: running a request, and showing its progress, warnings and result.

mod interrupt;
mod progress;
mod prompt;
mod table;

use std::cell::RefCell;
use std::collections::HashSet;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};
use clap::ValueEnum;
pub(crate) use interrupt::stop_on_ctrl_c;
pub(crate) use progress::ProgressBar;
pub(crate) use prompt::Prompt;
pub(crate) use table::{Table, percent, plural, thousands, write_rows};
use wordwright_engine::{Control, Engine, Error, Operation, Reply, fail, printable};

/// For headings and for the answer itself.
pub(crate) const STRONG: Style = Style::new().bold();
/// For remarks beside the answer.
pub(crate) const FAINT: Style = Style::new().dimmed();
const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// What the exit code tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found,
    Nothing,
}

/// A response as people read it.
pub(crate) trait Show {
    /// Writes the response. Styles are dropped unless the output is a terminal that wants them.
    /// Text that came from a user's file must go through [`printable`], as a table's cells do.
    fn show(&self, out: &mut dyn Write) -> io::Result<()>;

    /// Whether the request found something.
    fn found(&self) -> bool {
        true
    }
}

pub(crate) struct Console {
    engine: Engine,
    json: bool,
    /// A game asks many times with the same word list, but should warn of it once.
    warned: RefCell<HashSet<String>>,
}

impl Console {
    pub(crate) fn new(engine: Engine, json: bool) -> Self {
        Self { engine, json, warned: RefCell::default() }
    }

    /// Whether a program reads the output, so that a game must not prompt.
    pub(crate) fn prints_json(&self) -> bool {
        self.json
    }

    /// Runs a request, and prints its response as text or JSON.
    pub(crate) fn run<O: Operation<Response: Show>>(&self, request: &O) -> anyhow::Result<Outcome> {
        let found = self.print(request, Show::show)?.found();
        Ok(if found { Outcome::Found } else { Outcome::Nothing })
    }

    /// As [`run`](Self::run), for a response whose text depends on the request.
    pub(crate) fn run_showing<O: Operation>(
        &self,
        request: &O,
        show: impl FnOnce(&O::Response, &mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<Outcome> {
        self.print(request, show).map(|_| Outcome::Found)
    }

    fn print<O: Operation>(
        &self,
        request: &O,
        show: impl FnOnce(&O::Response, &mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<O::Response> {
        let reply = self.reply(request)?;
        let mut out = output();
        if self.json {
            writeln!(out, "{}", serde_json::to_string(&reply)?)?;
        } else {
            show(&reply.response, &mut out)?;
        }
        out.flush()?;
        Ok(reply.response)
    }

    /// Prints a game's state as JSON, for a program that plays it a request at a time.
    pub(crate) fn run_for_json<O: Operation>(&self, request: &O) -> anyhow::Result<Outcome> {
        debug_assert!(self.json);
        self.run_showing(request, |_, _| Ok(()))
    }

    /// Runs a request and prints only its progress and warnings, as a turn of a game does.
    pub(crate) fn ask<O: Operation>(&self, request: &O) -> Result<O::Response, Error> {
        Ok(self.reply(request)?.response)
    }

    fn reply<O: Operation>(&self, request: &O) -> Result<Reply<O::Response>, Error> {
        let (bar, switch) = (ProgressBar::new(), Control::new());
        let control = switch.with_progress({
            let (bar, switch) = (bar.clone(), switch.clone());
            move |progress| {
                // Work that reports progress can also be stopped. Ctrl-C ends any other at once.
                stop_on_ctrl_c(&switch);
                bar.show(progress.stage, progress.done, progress.total);
            }
        });
        let reply = self.engine.run_with(request, &control);
        interrupt::exit_on_ctrl_c();
        bar.clear();
        let reply = reply?;
        for warning in &reply.warnings {
            if self.warned.borrow_mut().insert(warning.clone()) || switch.is_cancelled() {
                warn(warning);
            }
        }
        Ok(reply)
    }
}

/// Standard output, buffered. Flush it before a prompt and at the end.
pub(crate) fn output() -> impl Write {
    BufWriter::new(anstream::stdout())
}

/// Prints a line of a game at once.
pub(crate) fn say(text: impl Display) -> io::Result<()> {
    let mut out = output();
    writeln!(out, "{text}")?;
    out.flush()
}

/// A flag's value as it is typed.
pub(crate) fn typed(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// Tells the user of an error, and with `--json` the program that reads the output too.
pub(crate) fn report_error(error: &anyhow::Error, json: bool) {
    if let Some(error) = error.downcast_ref::<Error>().filter(|_| json) {
        // The message still goes to stderr, so a failure here loses nothing.
        let _ = writeln!(io::stdout(), "{}", error.to_json());
    }
    remark(ERROR, "error", &printable(&format!("{error:#}")));
}

/// Prints what clap has to say in place of a command: help, the version or a mistake.
pub(crate) fn report_usage(error: &clap::Error, arguments: &[OsString]) -> u8 {
    let plain = error.render().to_string();
    // As in `report_error`, a failure to write has nowhere to be reported.
    if error.use_stderr() && arguments.iter().any(|argument| argument == "--json") {
        let cause = plain.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        let cause = cause.split_whitespace().collect::<Vec<_>>().join(" ");
        let _ = writeln!(
            io::stdout(),
            "{}",
            fail!(BadRequest, "bad_usage", "{cause}", cause).to_json()
        );
    }
    // clap quotes an argument as it is, amid escape codes of its own.
    if arguments.iter().any(|argument| argument.to_string_lossy().contains(char::is_control)) {
        let lines: Vec<String> = plain.lines().map(printable).collect();
        let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
    } else {
        let _ = error.print();
    }
    if error.use_stderr() { 2 } else { 0 }
}

/// Tells the user something beside the result.
pub(crate) fn warn(message: &str) {
    remark(WARNING, "warning", message);
}

fn remark(style: Style, label: &str, message: &str) {
    // There is nowhere left to report a failure to write to stderr.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

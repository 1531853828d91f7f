//! `wordwright._native`: the engine inside the Python package, whose source is in `python/`.
//!
//! Requests and replies cross as JSON text, so Python gets exactly what batch gives.

mod caller;
mod host;
mod process;
mod share;
mod turn;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::collections::HashMap;
    use std::ffi::OsString;
    use std::io::{self, Write};

    use pyo3::exceptions::PyBaseException;
    use pyo3::prelude::*;
    use serde_json::{Value, json};
    use wordwright_engine::question_schema;

    use crate::caller::Caller;
    use crate::process::Process;
    #[pymodule_export]
    use crate::share::Share;
    #[pymodule_export]
    use crate::turn::Turn;
    use crate::work;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The line that batch would give, and the exception that stopped the work, if one did.
    #[pyfunction]
    fn answer(
        py: Python<'_>,
        op: &str,
        fields: &str,
        players: HashMap<String, Py<PyAny>>,
        share: Option<&Bound<'_, Share>>,
        show_progress: Py<PyAny>,
    ) -> (String, Option<Py<PyBaseException>>) {
        let (process, caller) = (Process::current(py), Caller::new(players, show_progress));
        let share = share.map(|share| share.get().0.clone());
        let line = py.detach(|| work::answer(process, op, fields, share, &caller));
        (line, caller.take_exception().map(|raised| raised.into_value(py)))
    }

    /// Keeps a file's bytes in memory, and gives the path by which requests can name it.
    #[pyfunction]
    fn hold(py: Python<'_>, bytes: &[u8]) -> String {
        Process::current(py).lists.hold(bytes)
    }

    /// Every operation's description, as JSON.
    #[pyfunction]
    fn operations(py: Python<'_>) -> String {
        let described = Process::current(py).engine.routes().map(|route| {
            json!({
                "name": route.name,
                "positional": route.positional,
                "files": route.files,
                "request": route.request_schema(),
                "reply": route.reply_schema(),
            })
        });
        Value::from_iter(described).to_string()
    }

    /// The schema of what a game's players are asked, as JSON, or `null`.
    #[pyfunction]
    fn turn_schema(game: &str) -> String {
        Value::from(question_schema(game)).to_string()
    }

    /// Runs the `wordwright` command, and gives its exit code.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| {
            let code = wordwright::main(&arguments);
            // Only a Rust program does this by itself. A failure has nowhere to be reported.
            let _ = io::stdout().flush();
            code
        })
    }
}

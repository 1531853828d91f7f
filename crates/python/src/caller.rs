//! The Python side of one request. All that is here runs on the thread that made the call, where
//! Ctrl-C arrives, and where a player finds its debugger, its notebook cell and its thread's state.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;
use pyo3::types::PyString;
use wordwright_engine::{Error, OwnPlayers, Progress, Question, fail};

use crate::turn::Turn;

pub(crate) struct Caller {
    players: HashMap<String, Py<PyAny>>,
    show_progress: Py<PyAny>,
    /// The first exception of a player, a signal's handler or the progress bar.
    exception: Mutex<Option<PyErr>>,
}

impl Caller {
    pub(crate) fn new(players: HashMap<String, Py<PyAny>>, show_progress: Py<PyAny>) -> Arc<Self> {
        Arc::new(Self { players, show_progress, exception: Mutex::default() })
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        self.players.keys()
    }

    /// Runs any signal's handler and shows the progress. It gives false if that raised an exception.
    pub(crate) fn attend(&self, progress: Option<Progress>) -> bool {
        Python::attach(|py| {
            let show = |Progress { stage, done, total, .. }| {
                self.show_progress.call1(py, (stage, done, total)).map(drop)
            };
            let attended = py.check_signals().and_then(|()| progress.map_or(Ok(()), show));
            attended.map_err(|raised| self.keep(raised)).is_ok()
        })
    }

    pub(crate) fn has_exception(&self) -> bool {
        self.exception().is_some()
    }

    pub(crate) fn take_exception(&self) -> Option<PyErr> {
        self.exception().take()
    }

    fn keep(&self, raised: PyErr) {
        self.exception().get_or_insert(raised);
    }

    fn exception(&self) -> MutexGuard<'_, Option<PyErr>> {
        self.exception.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn call<'py>(
        &self,
        py: Python<'py>,
        name: &str,
        question: Question,
    ) -> PyResult<Bound<'py, PyAny>> {
        let player = self.players[name].bind(py);
        let json = match question {
            Question::Hangman(question) => return player.call1((Turn::from(question),)),
            Question::Wheel(question) => serde_json::to_string(&question),
            Question::Scrabble(question) => serde_json::to_string(&question),
        };
        player.call1((json.expect("a question has strings for keys"),))
    }
}

impl OwnPlayers for Caller {
    fn has(&self, name: &str) -> bool {
        self.players.contains_key(name)
    }

    fn choose(&self, player: &str, question: Question) -> Result<Option<String>, Error> {
        if self.has_exception() {
            return Ok(None);
        }
        Python::attach(|py| match self.call(py, player, question) {
            Ok(answer) => match answer.cast::<PyString>() {
                Ok(text) => Ok(Some(text.to_string_lossy().into_owned())),
                Err(_) => Err(fail!(
                    InvalidInput,
                    "own_move_not_text",
                    "{player} returned {found}, but a move is a string",
                    player,
                    found = format!("{answer:?}")
                )),
            },
            Err(raised) => {
                let is_interrupt = raised.is_instance_of::<PyKeyboardInterrupt>(py);
                self.keep(raised);
                let failure = fail!(InvalidInput, "own_player_failed", "{player} failed", player);
                if is_interrupt { Ok(None) } else { Err(failure) }
            }
        })
    }
}

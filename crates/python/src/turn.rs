//! A Hangman turn. A strategy is asked a million times, so each field is made only when it is read.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict, PyList};
use wordwright_engine::hangman::Question;

/// What a Hangman strategy knows when it must guess. Letters are in lower case.
#[pyclass(frozen, module = "wordwright.hangman")]
pub(crate) struct Turn {
    question: Question,
    // A strategy may read these in a loop.
    candidates: PyOnceLock<Py<PyList>>,
    frequencies: PyOnceLock<Py<PyAny>>,
    letter_counts: PyOnceLock<Py<PyDict>>,
}

impl From<Question> for Turn {
    fn from(question: Question) -> Self {
        Self {
            question,
            candidates: PyOnceLock::new(),
            frequencies: PyOnceLock::new(),
            letter_counts: PyOnceLock::new(),
        }
    }
}

#[pymethods]
impl Turn {
    /// The board, with `_` for a hidden cell.
    #[getter]
    fn board(&self) -> String {
        self.question.board()
    }

    /// The letters that have missed.
    #[getter]
    fn missed(&self) -> String {
        self.question.missed()
    }

    /// The letters that have not been guessed, in alphabetical order.
    #[getter]
    fn open_letters(&self) -> Vec<&str> {
        self.question.open_letters()
    }

    /// The further misses that would lose the game, or None if the limit is on guesses.
    #[getter]
    fn lives_left(&self) -> Option<u32> {
        self.question.lives_left()
    }

    /// How many of the list's words can be the secret.
    #[getter]
    fn total(&self) -> usize {
        self.question.total()
    }

    /// Those words, in alphabetical order.
    #[getter]
    fn candidates(&self, py: Python<'_>) -> PyResult<&Py<PyList>> {
        let make = || Ok(PyList::new(py, self.question.candidates())?.unbind());
        self.candidates.get_or_try_init(py, make)
    }

    /// How often each candidate is used, or None if the list does not say.
    #[getter]
    fn frequencies(&self, py: Python<'_>) -> PyResult<&Py<PyAny>> {
        let make = || Ok(self.question.frequencies().into_pyobject(py)?.unbind());
        self.frequencies.get_or_try_init(py, make)
    }

    /// For every open letter, how many candidates hold it: the commonest first.
    #[getter]
    fn letter_counts(&self, py: Python<'_>) -> PyResult<&Py<PyDict>> {
        let make = || Ok(self.question.letter_counts().into_py_dict(py)?.unbind());
        self.letter_counts.get_or_try_init(py, make)
    }

    fn __repr__(&self) -> String {
        format!(
            "Turn(board={:?}, missed={:?}, total={})",
            self.board(),
            self.missed(),
            self.total()
        )
    }
}

//! A worker's share of a match.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// See `wordwright_engine::Share`.
#[pyclass(frozen, module = "wordwright._native")]
pub(crate) struct Share(pub(crate) wordwright_engine::Share);

#[pymethods]
impl Share {
    /// The part of this number, from 0, among so many.
    #[staticmethod]
    fn part(number: u64, parts: u64) -> Self {
        Self(wordwright_engine::Share::part(number, parts))
    }

    /// The notes of all the parts.
    #[staticmethod]
    fn merged(notes: Vec<Vec<u8>>) -> PyResult<Self> {
        let merged = wordwright_engine::Share::merged(notes);
        merged.map(Self).ok_or_else(|| PyValueError::new_err("a shard's results are cut short"))
    }

    /// What a part has noted.
    fn notes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }
}

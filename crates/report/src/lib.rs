//! Wordwright's results as HTML pages and SVG charts.
//!
//! Each game has a module here and a folder in `templates`. A page is one file, with no script and
//! nothing to load. The templates escape users' text. This crate does no I/O.

pub mod hangman;
mod numbers;
mod plot;
pub mod scrabble;

pub use plot::Chart;

//! A Hangman [`Study`](wordwright_hangman::Study) as sentences, as charts, and as a page of both.

mod charts;
mod differences;
mod page;
mod report;
mod sentences;

pub use report::Report;
pub use sentences::sentence;

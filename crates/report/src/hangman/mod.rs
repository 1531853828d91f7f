//! A Hangman [`Study`](wordwright_hangman::Study) as charts, and as a page of them.

mod charts;
mod comparison;
mod page;
mod report;

pub use report::Report;

//! The crate against a tiny made-up model.

mod scoring;
mod tiny;

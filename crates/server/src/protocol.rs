//! The path and the media types of the HTTP interface.

/// The start of every route but the app's.
pub(crate) const ROOT: &str = "/api/v1";
pub(crate) const JSON: &str = "application/json";
pub(crate) const JSON_LINES: &str = "application/x-ndjson";

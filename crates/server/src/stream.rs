//! An answer as JSON Lines: progress while the work runs, then its reply or its error.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Body;
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT, CONTENT_TYPE, LOCATION};
use axum::response::{IntoResponse, Response};
use futures_util::stream::unfold;
use serde_json::json;
use tokio::sync::watch;
use tokio::time::timeout;

use crate::protocol::{JSON_LINES, ROOT};
use crate::workers::Job;

/// Work reports far more often than anyone can read, so only its latest report is sent.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Whether `Accept` names JSON Lines, other than to refuse them with a weight of 0.
pub(crate) fn is_asked_for(headers: &HeaderMap) -> bool {
    let is_zero_weight =
        |part: &str| part.strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
    let lists = headers.get_all(ACCEPT).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|range| {
        let mut parts = range.split(';').map(str::trim);
        parts.next().is_some_and(|media_type| media_type.eq_ignore_ascii_case(JSON_LINES))
            && !parts.any(is_zero_weight)
    })
}

pub(crate) fn respond(job: Job) -> Response {
    let location = format!("{ROOT}/jobs/{}", job.ticket());
    let (reporter, reports) = watch::channel(None);
    let job = job.with_progress(move |progress| {
        reporter.send_replace(Some(progress));
    });
    let lines = unfold(Some((Box::pin(job.run()), reports)), |running| async {
        let (mut work, mut reports) = running?;
        loop {
            if let Ok(outcome) = timeout(PROGRESS_INTERVAL, &mut work).await {
                return Some((line(outcome.unwrap_or_else(|refusal| refusal.to_json())), None));
            }
            if reports.has_changed().unwrap_or(false) {
                let report = json!({ "progress": *reports.borrow_and_update() });
                return Some((line(report.to_string()), Some((work, reports))));
            }
        }
    });
    ([(CONTENT_TYPE, JSON_LINES), (LOCATION, &location)], Body::from_stream(lines)).into_response()
}

fn line(json: String) -> Result<String, Infallible> {
    Ok(json + "\n")
}

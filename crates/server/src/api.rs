//! From an HTTP request to an operation, and back.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::header::{ALLOW, CONTENT_TYPE};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use wordwright_engine::{ErrorCode, parse_object};

use crate::limits::{self, Fields, MAX_BODY_BYTES, MAX_BODY_TIME};
use crate::openapi;
use crate::refusal::{JSON, Refusal};
use crate::stream;
use crate::workers::Workers;

/// The start of every route but the app's.
pub(crate) const ROOT: &str = "/api/v1";

/// `POST /api/v1/NAME`. It takes every method, so that a wrong name is reported before a wrong method.
pub(crate) async fn answer(
    State(workers): State<Arc<Workers>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refusal> {
    let name = uri.path().strip_prefix(ROOT).and_then(|rest| rest.strip_prefix('/')).unwrap_or("");
    // A client that is still sending may lose the answer to a reset connection, so read first.
    let fields = read_fields(body).await;
    workers.engine().check_name(name).map_err(|error| Refusal::of(StatusCode::NOT_FOUND, error))?;
    if method != Method::POST {
        return Ok(([(ALLOW, "POST")], wrong_method(method, uri).await).into_response());
    }
    let mut fields = fields?;
    limits::enforce(&mut fields)?;
    let job = workers.admit(name.to_owned(), fields)?;
    if stream::is_asked_for(&headers) {
        return Ok(stream::respond(job));
    }
    Ok(([(CONTENT_TYPE, JSON)], job.run().await?).into_response())
}

/// `DELETE /api/v1/jobs/TICKET`. A job that has just ended is no error: its client cannot know.
pub(crate) async fn stop(State(workers): State<Arc<Workers>>, uri: Uri) -> StatusCode {
    let ticket = uri.path().rsplit('/').next().unwrap_or_default();
    if workers.stop(ticket) { StatusCode::ACCEPTED } else { StatusCode::NO_CONTENT }
}

/// `GET /api/v1/openapi.json`
pub(crate) async fn describe(State(workers): State<Arc<Workers>>) -> Result<Response, Refusal> {
    let write = move || openapi::document(workers.engine()).to_string();
    let document = spawn_blocking(write).await.map_err(Refusal::internal)?;
    Ok(([(CONTENT_TYPE, JSON)], document).into_response())
}

pub(crate) async fn wrong_method(method: Method, uri: Uri) -> Refusal {
    let cause = format_args!("{} does not take {method}; operations take POST", uri.path());
    Refusal::new(StatusCode::METHOD_NOT_ALLOWED, ErrorCode::BadRequest, cause)
}

async fn read_fields(body: Body) -> Result<Fields, Refusal> {
    let over = |status, limit: String| {
        Refusal::new(status, ErrorCode::Limit, format_args!("the body must {limit}"))
    };
    let (seconds, mebibytes) = (MAX_BODY_TIME.as_secs(), MAX_BODY_BYTES >> 20);
    let bytes = timeout(MAX_BODY_TIME, to_bytes(body, MAX_BODY_BYTES))
        .await
        .map_err(|_| over(StatusCode::REQUEST_TIMEOUT, format!("arrive in {seconds} seconds")))?
        .map_err(|_| over(StatusCode::PAYLOAD_TOO_LARGE, format!("be at most {mebibytes} MiB")))?;
    match str::from_utf8(&bytes).map(str::trim) {
        Ok("") => Ok(Fields::new()),
        Ok(text) => Ok(parse_object(text)?),
        Err(_) => Err(Refusal::bad_request("the body is not UTF-8")),
    }
}

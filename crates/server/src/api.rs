//! From an HTTP request to an operation, and back.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::header::{ALLOW, CONTENT_TYPE};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use wordwright_engine::{Fields, fail, parse_fields};

use crate::limits::{self, MAX_BODY_BYTES, MAX_BODY_TIME, MAX_PICTURE_BODY_BYTES};
use crate::openapi;
use crate::protocol::{JSON, ROOT};
use crate::refusal::Refusal;
use crate::stream;
use crate::workers::Workers;

/// `POST /api/v1/NAME`. It takes every method, so that a wrong name is reported before a wrong method.
pub(crate) async fn answer(
    State(workers): State<Arc<Workers>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refusal> {
    let name = uri.path().strip_prefix(ROOT).and_then(|rest| rest.strip_prefix('/')).unwrap_or("");
    let route = workers.engine().route(name);
    let takes_picture = route.as_ref().is_ok_and(|route| route.takes_picture);
    let most = if takes_picture { MAX_PICTURE_BODY_BYTES } else { MAX_BODY_BYTES };
    // A client that is still sending may lose the answer to a reset connection, so read first.
    let fields = read_fields(body, most).await;
    let route = route.map_err(|error| Refusal::of(StatusCode::NOT_FOUND, error))?;
    if method != Method::POST {
        return Ok(([(ALLOW, "POST")], wrong_method(method, uri).await).into_response());
    }
    let mut fields = fields?;
    limits::enforce(&mut fields)?;
    let job = workers.admit(route.request(fields)?)?;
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
    let (path, method) = (uri.path(), method.as_str());
    let error = fail!(
        BadRequest,
        "wrong_method",
        "{path} does not take {method}; operations take POST",
        path,
        method
    );
    Refusal::of(StatusCode::METHOD_NOT_ALLOWED, error)
}

async fn read_fields(body: Body, most: usize) -> Result<Fields, Refusal> {
    let (seconds, limit) = (MAX_BODY_TIME.as_secs(), most >> 20);
    let late = fail!(Limit, "body_late", "the body must arrive in {seconds} seconds", seconds);
    let large = fail!(Limit, "body_too_large", "the body must be at most {limit} MiB", limit);
    let bytes = timeout(MAX_BODY_TIME, to_bytes(body, most))
        .await
        .map_err(|_| Refusal::of(StatusCode::REQUEST_TIMEOUT, late))?
        .map_err(|_| Refusal::of(StatusCode::PAYLOAD_TOO_LARGE, large))?;
    match str::from_utf8(&bytes).map(str::trim) {
        Ok("") => Ok(Fields::new()),
        Ok(text) => Ok(parse_fields(text)?),
        Err(_) => Err(fail!(BadRequest, "not_utf8", "the request is not UTF-8").into()),
    }
}

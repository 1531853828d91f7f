//! Errors as HTTP responses.

use std::fmt::Display;

use axum::http::header::{CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use wordwright_engine::{Error, ErrorCode, fail};

use crate::protocol::JSON;

/// An error of the batch protocol, with the status that HTTP gives it.
#[derive(Debug)]
pub(crate) struct Refusal {
    status: StatusCode,
    error: Error,
}

impl Refusal {
    pub(crate) fn of(status: StatusCode, error: Error) -> Self {
        Self { status, error }
    }

    pub(crate) fn internal(cause: impl Display) -> Self {
        fail!(Internal, "server_fault", "{cause}", cause = cause.to_string()).into()
    }

    pub(crate) fn to_json(&self) -> String {
        self.error.to_json()
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error.code() {
            ErrorCode::BadRequest | ErrorCode::InvalidInput | ErrorCode::Limit => {
                StatusCode::BAD_REQUEST
            }
            ErrorCode::NotFound => StatusCode::NOT_FOUND,
            ErrorCode::Unavailable => StatusCode::FORBIDDEN,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self { status, error }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status, [(CONTENT_TYPE, JSON)], self.to_json()).into_response();
        if matches!(self.status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}

//! The browser app, as Vite builds it from the repository's `web/` into this crate's.
//!
//! A release build holds the files; a debug build reads them on each request.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;
use wordwright_engine::fail;

use crate::refusal::Refusal;

#[derive(Embed)]
#[folder = "web/"]
struct App;

/// Only files with these endings are served.
const MEDIA_TYPES: [(&str, &str); 5] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".svg", "image/svg+xml"),
    (".txt", "text/plain; charset=utf-8"),
];

pub(crate) async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let media_type = MEDIA_TYPES.iter().find(|(ending, _)| path.ends_with(ending));
    let (Some((_, media_type)), Some(file)) = (media_type, App::get(path)) else {
        return missing(uri).await.into_response();
    };
    let digest = file.metadata.sha256_hash().map(|byte| format!("{byte:02x}")).concat();
    let tag = format!("\"{digest}\"");
    // The browser asks again each time, so a new release never runs beside an old one's files.
    let caching = [(ETAG, tag.as_str()), (CACHE_CONTROL, "no-cache")];
    if headers.get(IF_NONE_MATCH).is_some_and(|known| known == &tag) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, [(CONTENT_TYPE, *media_type)], file.data).into_response()
}

pub(crate) async fn missing(uri: Uri) -> Refusal {
    let path = uri.path();
    fail!(
        NotFound,
        "no_page",
        "there is nothing at {path}; /api/v1/openapi.json lists the operations",
        path
    )
    .into()
}

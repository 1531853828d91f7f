//! What keeps other web sites away from a server on the user's own machine.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{
    CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use wordwright_engine::{Error, ErrorCode, message};

use crate::refusal::Refusal;

/// The app loads only its own files. Trusted types make the browser refuse any text as markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

const PROTECTIONS: [(HeaderName, &str); 4] = [
    (CONTENT_SECURITY_POLICY, POLICY),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

/// The names by which a request may address the server.
#[derive(Debug)]
pub(crate) struct Hosts {
    own_name: String,
}

impl Hosts {
    pub(crate) fn new(own_name: &str) -> Self {
        Self { own_name: own_name.to_owned() }
    }

    /// A site can point its own name at this machine, and so become the server's origin. It can
    /// do that neither with an address nor with `localhost`.
    fn admit(&self, authority: &str) -> bool {
        authority.parse::<Authority>().is_ok_and(|parsed| {
            let host = parsed.host();
            let is_own = ["localhost", &self.own_name].iter().any(|n| n.eq_ignore_ascii_case(host));
            !authority.contains('@')
                && (is_own || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok())
        })
    }

    fn check(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let text = |name| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()));
        let forbid = |cause| Refusal::from(Error::new(ErrorCode::Unavailable, cause));
        let host = text(HOST).unwrap_or_default();
        if !self.admit(&host) {
            return Err(forbid(message!(
                "foreign_host",
                "this server does not answer to the host '{host}'; use its address, or start it \
                 with that name as its host",
                host
            )));
        }
        match text(ORIGIN) {
            Some(origin) if !origin.eq_ignore_ascii_case(&format!("http://{host}")) => {
                Err(forbid(message!(
                    "foreign_origin",
                    "this server does not answer pages from '{origin}'",
                    origin
                )))
            }
            _ => Ok(()),
        }
    }
}

/// Checks a request's `Host` and `Origin`, and puts the security headers on every response.
pub(crate) async fn protect(
    State(hosts): State<Arc<Hosts>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match hosts.check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let protections = PROTECTIONS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(protections);
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_and_the_servers_own_names_are_admitted() {
        let hosts = Hosts::new("den.local");
        for host in ["localhost", "LOCALHOST:80", "127.0.0.1:8", "[::1]:8", "den.local:8"] {
            assert!(hosts.admit(host), "{host}");
        }
        for host in ["", "a.example", "localhost.example", "127.0.0.1.example", "a@localhost"] {
            assert!(!hosts.admit(host), "{host}");
        }
    }
}

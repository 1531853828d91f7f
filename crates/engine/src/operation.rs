//! What every operation has: a name, a request and a response.

#[cfg(feature = "schema")]
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Context, Error, json};

/// A request that an [`Engine`](crate::Engine) can answer. It is sealed: only this crate
/// can implement it.
pub trait Operation: Default + Serialize + DeserializeOwned {
    /// The name in the batch protocol, such as `words/find`.
    const NAME: &'static str;

    /// Whether it changes what the user has stored, so that a server must not offer it.
    #[doc(hidden)]
    const WRITES_STORE: bool = false;

    /// What the engine answers.
    type Response: Serialize;

    // No other crate can name `Context`, which is the seal.
    #[doc(hidden)]
    fn execute(&self, context: &Context<'_>) -> Result<Self::Response, Error>;
}

/// A response, and the warnings that arose on the way to it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reply<R> {
    /// The operation's response.
    #[serde(flatten)]
    pub response: R,
    /// What the user should know, such as the lines of a word list that were skipped.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

/// An operation with its types erased, for requests that come as JSON.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub(crate) name: &'static str,
    pub(crate) writes_store: bool,
    pub(crate) answer: fn(&Context<'_>, Map<String, Value>) -> Result<String, Error>,
    #[cfg(feature = "schema")]
    pub(crate) signature: fn() -> crate::Signature,
}

/// Stands in for `JsonSchema` in a build without schemas.
#[cfg(not(feature = "schema"))]
pub(crate) trait JsonSchema {}
#[cfg(not(feature = "schema"))]
impl<T> JsonSchema for T {}

impl Route {
    pub(crate) const fn to<O: Operation<Response: JsonSchema> + JsonSchema>() -> Self {
        Self {
            name: O::NAME,
            writes_store: O::WRITES_STORE,
            answer: json::answer::<O>,
            #[cfg(feature = "schema")]
            signature: crate::Signature::of::<O>,
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        [
            crate::words::ROUTES,
            crate::hangman::ROUTES,
            crate::wheel::ROUTES,
            crate::scrabble::ROUTES,
            crate::lexicon::ROUTES,
            crate::store::ROUTES,
        ]
        .into_iter()
        .flatten()
    }
}

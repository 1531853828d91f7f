//! What every operation has: a name, a request, a response and a description of itself.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wordwright_host::{Error, Message};
use wordwright_macros::response;

use crate::context::Context;

/// A request that an [`Engine`](crate::Engine) can answer. It is sealed: only this crate
/// can implement it.
pub trait Operation: Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The name in the batch protocol, such as `words/find`.
    const NAME: &'static str;

    /// The fields that a command line takes without their names, in order.
    const POSITIONAL: &'static [&'static str] = &[];

    /// The fields that can only name a file or a folder, and so are of no use to a server.
    const FILES: &'static [&'static str] = &[];

    /// Whether it changes what the user has stored, so that a server must not offer it.
    const WRITES_STORE: bool = false;

    /// Whether a request holds a picture, so that a server must let it be larger than others.
    const TAKES_PICTURE: bool = false;

    /// What the engine answers.
    type Response: Serialize + Send + 'static;

    /// How much work this request may be.
    fn cost(&self) -> Cost {
        Cost::Quick
    }

    /// Whether several workers can each do a [`Share`](crate::Share) of this request.
    fn is_shared(&self) -> bool {
        false
    }

    // No other crate can name `Context`, which is the seal.
    #[doc(hidden)]
    fn execute(&self, context: &Context<'_>) -> Result<Self::Response, Error>;
}

/// How much work a request may be, so that a host can keep long work from holding up a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// A moment's work, once its data is loaded.
    Quick,
    /// Work that may take seconds or more, and gives its result so far when it is stopped.
    Long,
}

impl Cost {
    /// `Long` if `condition` holds, and `Quick` if not.
    pub fn long_if(condition: bool) -> Self {
        if condition { Self::Long } else { Self::Quick }
    }
}

/// A response, and the warnings that arose on the way to it.
#[response]
pub struct Reply<R> {
    /// The operation's response.
    #[serde(flatten)]
    pub response: R,
    /// What the user should know, such as the lines of a word list that were skipped.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// The same warnings, each with its key and values.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warning_details: Vec<Message>,
}

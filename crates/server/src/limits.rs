//! How much one request may ask for. docs/web.md states these figures.

use std::time::Duration;

use serde_json::{Map, Value};
use wordwright_engine::{Error, ErrorCode};

pub(crate) const MAX_BODY_BYTES: usize = 1 << 20;
pub(crate) const MAX_BODY_TIME: Duration = Duration::from_secs(10);

const MAX_TOP: u32 = 10_000;
const MAX_SECONDS: u32 = 120;

/// The greatest value of each field that sets the size of an answer or of the work for it.
pub(crate) const MAXIMA: [(&str, u32); 4] =
    [("top", MAX_TOP), ("games", 100_000), ("iterations", 1_000_000), ("seconds", MAX_SECONDS)];

/// The last part of the name of each operation that searches or plays at length.
const LONG_VERBS: [&str; 8] =
    ["analyze", "autoplay", "best", "endgame", "eval", "optimal", "preendgame", "simulate"];

/// The fields that make long work of any operation.
const LONG_FIELDS: [&str; 5] = ["games", "iterations", "neural", "neural_model", "seconds"];

pub(crate) type Fields = Map<String, Value>;

/// The two kinds of work. Each has its own threads, so that long work never holds up a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    Quick,
    Long,
}

impl Lane {
    pub(crate) fn of(operation: &str, fields: &Fields) -> Self {
        let is_set =
            |name| !matches!(fields.get(name), None | Some(Value::Null | Value::Bool(false)));
        let verb = operation.rsplit('/').next().unwrap_or(operation);
        if LONG_VERBS.contains(&verb) || LONG_FIELDS.into_iter().any(is_set) {
            Self::Long
        } else {
            Self::Quick
        }
    }

    /// When the work is stopped. Long work has a margin, so that it can use all of its `seconds`.
    pub(crate) fn seconds(self) -> u32 {
        match self {
            Self::Quick => 30,
            Self::Long => MAX_SECONDS + 5,
        }
    }
}

/// Refuses a field that is over its limit, and cuts a `top` of "all" to the limit.
pub(crate) fn enforce(fields: &mut Fields) -> Result<(), Error> {
    for (name, most) in MAXIMA {
        let is_over = |value: &&Value| value.as_f64().is_some_and(|value| value > f64::from(most));
        if let Some(given) = fields.get(name).filter(is_over) {
            let cause = format_args!("{name}: {given} is over this server's limit of {most}");
            return Err(Error::new(ErrorCode::Limit, cause));
        }
    }
    if let Some(top) = fields.get_mut("top").filter(|top| top.as_u64() == Some(0)) {
        *top = MAX_TOP.into();
    }
    Ok(())
}

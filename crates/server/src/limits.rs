//! How much one request may ask for. docs/web.md states these figures.

use std::time::Duration;

use serde_json::Value;
use wordwright_engine::{Cost, Error, Fields, fail};

pub(crate) const MAX_BODY_BYTES: usize = 1 << 20;
/// A phone's screenshot has up to 5 MB, and base64 adds a third.
pub(crate) const MAX_PICTURE_BODY_BYTES: usize = 8 << 20;
pub(crate) const MAX_BODY_TIME: Duration = Duration::from_secs(10);
/// A connection on which no whole header comes for this long is closed.
pub(crate) const MAX_HEADER_TIME: Duration = Duration::from_secs(10);

const MAX_TOP: u32 = 10_000;
const MAX_SECONDS: u32 = 120;

/// The greatest value of each field that sets the size of an answer or of the work for it.
pub(crate) const MAXIMA: [(&str, u32); 4] =
    [("top", MAX_TOP), ("games", 100_000), ("iterations", 1_000_000), ("seconds", MAX_SECONDS)];

/// When work is stopped. Long work has a margin, so that it can use all of its `seconds`.
pub(crate) fn seconds(cost: Cost) -> u32 {
    match cost {
        Cost::Quick => 30,
        Cost::Long => MAX_SECONDS + 5,
    }
}

/// Refuses a field that is over its limit, and cuts a `top` of "all" to the limit.
pub(crate) fn enforce(fields: &mut Fields) -> Result<(), Error> {
    for (name, most) in MAXIMA {
        let is_over = |value: &&Value| value.as_f64().is_some_and(|value| value > f64::from(most));
        if let Some(given) = fields.get(name).filter(is_over) {
            let error = fail!(
                Limit,
                "over_server_limit",
                "{given} is over this server's limit of {limit}",
                given,
                limit = most
            );
            return Err(error.at(name));
        }
    }
    if let Some(top) = fields.get_mut("top").filter(|top| top.as_u64() == Some(0)) {
        *top = MAX_TOP.into();
    }
    Ok(())
}

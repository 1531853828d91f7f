//! The meaning of the fields that many requests share.

use std::fmt::Display;

use serde::Serialize;
use wordwright_host::{Error, fail};

/// The length of a ranked list when the request does not give `top`.
pub(crate) const DEFAULT_TOP: usize = 10;

/// The most games in a match or a simulation.
pub(crate) const MAX_GAMES: u64 = 10_000_000;

/// The most entries of a ranked list: `top`, where 0 means all.
pub(crate) fn top(top: Option<usize>, default: usize) -> usize {
    match top.unwrap_or(default) {
        0 => usize::MAX,
        length => length,
    }
}

/// Checks a number of things, from 1 to `limit`.
pub(crate) fn count<N>(field: &str, given: N, limit: N) -> Result<N, Error>
where
    N: Copy + Display + Serialize + From<u8> + PartialOrd,
{
    if given < N::from(1) {
        Err(fail!(InvalidInput, "too_few", "{field} must be at least 1", field).at(field))
    } else if given > limit {
        Err(fail!(
            Limit,
            "over_limit",
            "{field} is {given}, over the limit of {limit}",
            field,
            given,
            limit
        )
        .at(field))
    } else {
        Ok(given)
    }
}

/// Checks a time budget.
pub(crate) fn seconds(seconds: Option<f64>) -> Result<Option<f64>, Error> {
    match seconds {
        Some(given) if !(given > 0.0 && given.is_finite()) => Err(fail!(
            InvalidInput,
            "no_time",
            "seconds must be more than 0, but is {given}",
            given
        )
        .at("seconds")),
        _ => Ok(seconds),
    }
}

/// The word lengths from `min_length` to `max_length`.
pub(crate) fn lengths(
    min: Option<usize>,
    max: Option<usize>,
) -> Result<std::ops::RangeInclusive<usize>, Error> {
    match (min.unwrap_or(0), max.unwrap_or(usize::MAX)) {
        (min, max) if min > max => Err(fail!(
            InvalidInput,
            "lengths_crossed",
            "min_length is {min}, which is more than max_length, {max}",
            min,
            max
        )
        .at("min_length")),
        (min, max) => Ok(min..=max),
    }
}

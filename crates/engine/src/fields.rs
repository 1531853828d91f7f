//! The meaning of the fields that many requests share.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};

use crate::Error;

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

/// The request's seed, or a random one. That has 32 bits, so it is short to type again and
/// survives a JSON reader that knows only floating point.
pub(crate) fn seed(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32)
}

/// Checks a number of things, from 1 to `limit`.
pub(crate) fn count<N>(field: &str, given: N, limit: N) -> Result<N, Error>
where
    N: Copy + Display + From<u8> + PartialOrd,
{
    if given < N::from(1) {
        Err(Error::invalid(format_args!("{field} must be at least 1")))
    } else if given > limit {
        Err(Error::limit(format_args!("{field} is {given}, over the limit of {limit}")))
    } else {
        Ok(given)
    }
}

/// Checks a time budget.
pub(crate) fn seconds(seconds: Option<f64>) -> Result<Option<f64>, Error> {
    match seconds {
        Some(given) if !(given > 0.0 && given.is_finite()) => {
            Err(Error::invalid(format_args!("seconds must be more than 0, but is {given}")))
        }
        _ => Ok(seconds),
    }
}

/// The word lengths from `min_length` to `max_length`.
pub(crate) fn lengths(
    min: Option<usize>,
    max: Option<usize>,
) -> Result<std::ops::RangeInclusive<usize>, Error> {
    match (min.unwrap_or(0), max.unwrap_or(usize::MAX)) {
        (min, max) if min > max => Err(Error::invalid(format_args!(
            "min_length is {min}, which is more than max_length, {max}"
        ))),
        (min, max) => Ok(min..=max),
    }
}

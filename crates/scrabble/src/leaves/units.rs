//! The sizes of leaves and of their values.

use crate::RACK_SIZE;

/// Values and equities are whole numbers of these parts of a point, so that sums are exact and
/// equal on every machine.
pub(crate) const UNITS_PER_POINT: i32 = 64;

/// The most tiles in a leave.
pub(crate) const MAX_LEAVE: usize = RACK_SIZE - 1;

/// Points as a stored value, held within the type's range of about 512 points either way.
pub(crate) fn to_units(points: f32) -> i16 {
    (points * UNITS_PER_POINT as f32).round() as i16
}

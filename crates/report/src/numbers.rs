//! Figures as people read them.

/// `part` as a percentage of `whole`, which may be 0.
pub(crate) fn percent(part: u64, whole: u64) -> f64 {
    100.0 * mean(part, whole)
}

pub(crate) fn mean(total: u64, count: u64) -> f64 {
    total as f64 / count.max(1) as f64
}

/// A percentage to one decimal, which is 0 or 100 only if that is exact.
pub(crate) fn rounded_percent(value: f64) -> String {
    match value {
        _ if value > 0.0 && value < 0.05 => "<0.1%".to_owned(),
        _ if (99.95..100.0).contains(&value) => ">99.9%".to_owned(),
        _ => format!("{value:.1}%"),
    }
}

/// A whole number with commas between its thousands.
pub(crate) fn thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// `1 game`, `1,200 games`.
pub(crate) fn counted(number: u64, one: &str, many: &str) -> String {
    format!("{} {}", thousands(number), if number == 1 { one } else { many })
}

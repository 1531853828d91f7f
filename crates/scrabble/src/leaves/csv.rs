//! Leave values as a table of two columns.

use wordwright_lexicon::table::rows;

use super::error::LeavesError;
use super::table::{LeaveTable, ranker_for};
use super::units::{MAX_LEAVE, to_units};
use crate::Rules;

/// What heads the leaves' column, though it could be read as a leave.
const HEADINGS: [&str; 7] = ["leave", "leaves", "rack", "racks", "tile", "tiles", "letter"];

/// A leave with no number, as in `ER,n/a`, is no heading.
fn is_heading(first: &str, second: &str, rules: &Rules) -> bool {
    let is_leave = rules.parse_rack(first).is_ok_and(|own| (1..=MAX_LEAVE).contains(&own.len()));
    second.starts_with(char::is_alphabetic)
        && (!is_leave || HEADINGS.iter().any(|own| own.eq_ignore_ascii_case(first)))
}

pub(super) fn read(text: &str, rules: &Rules) -> Result<LeaveTable, LeavesError> {
    let ranker = ranker_for(rules)?;
    let mut values = vec![None; ranker.bags_up_to(MAX_LEAVE)];
    let mut is_first = true;
    // A comma comes last, as it is the decimal mark wherever another character parts the cells.
    let lines = || text.split(['\n', '\r']).filter(|line| !line.starts_with('#'));
    let delimiter =
        [b'\t', b';'].into_iter().find(|mark| lines().any(|line| line.as_bytes().contains(mark)));
    for row in rows(text, delimiter.or(Some(b','))) {
        let row = row?;
        let (line, mut cells) = (row.line, row.cells().collect::<Vec<_>>());
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if cells.first().is_none_or(|cell| cell.starts_with('#') || cell.starts_with("sep=")) {
            continue;
        }
        let may_be_heading = std::mem::take(&mut is_first);
        let [leave, value] = cells[..] else {
            return Err(LeavesError::NotLeaveAndValue { line });
        };
        let number = value.replace(',', ".").replace('\u{2212}', "-").parse::<f32>();
        let units = match number {
            Ok(points) if points.is_finite() => to_units(points),
            Err(_) if may_be_heading && is_heading(leave, value, rules) => continue,
            _ => return Err(LeavesError::NotLeaveAndValue { line }),
        };
        let leave = rules
            .parse_rack(leave)
            .map_err(|cause| LeavesError::UnreadableLeave { line, cause })?;
        if (1..=MAX_LEAVE).contains(&leave.len()) {
            let entry = &mut values[ranker.rank(leave.iter().map(|tile| tile.index() as u8))];
            if *entry.get_or_insert(units) != units {
                return Err(LeavesError::RepeatedLeave { line, leave: rules.rack_text(leave) });
            }
        }
    }
    if values.iter().all(Option::is_none) {
        return Err(LeavesError::NoLeaves);
    }
    let values: Vec<i16> = values.into_iter().map(Option::unwrap_or_default).collect();
    Ok(LeaveTable::of_file(rules, ranker, &values))
}

//! Counts as spreadsheets write them: `1234`, `1,234`, `1.234,5`, `1 234`, `1e-5`, `12%`.

/// The mark that a column puts before its decimals. The other one groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DecimalMark {
    Point,
    Comma,
}

pub(super) fn is_number(cell: &str) -> bool {
    DecimalMark::Point.parse(cell).or_else(|| DecimalMark::Comma.parse(cell)).is_some()
}

impl DecimalMark {
    /// The mark of a column, from the first cell that can be read in one way only.
    ///
    /// If there is no such cell, every mark stands before exactly three digits, and is taken to
    /// group thousands. Were it a decimal mark in every cell, the proportions would be the same.
    pub(super) fn of_column(cells: impl Iterator<Item = String>) -> Self {
        let mut grouping = Self::Point;
        for cell in cells {
            match (Self::Point.parse(&cell), Self::Comma.parse(&cell)) {
                (Some(_), None) => return Self::Point,
                (None, Some(_)) => return Self::Comma,
                (Some(point), Some(comma)) if point < comma => grouping = Self::Comma,
                _ => {}
            }
        }
        grouping
    }

    /// A number of 0 or more.
    pub(super) fn parse(self, cell: &str) -> Option<f32> {
        let (decimal, group) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let cell = cell.trim().trim_matches(['%', '#']).trim();
        if !cell.starts_with(|c: char| c.is_ascii_digit() || c == decimal) {
            return None;
        }
        let finite = |digits: &str| digits.parse().ok().filter(|number: &f32| number.is_finite());
        // Most counts are bare digits, and need no copy.
        if cell.bytes().all(|byte| byte.is_ascii_digit()) {
            return finite(cell);
        }
        let is_separator = |c: char| c == group || c.is_whitespace() || matches!(c, '\'' | '’');
        let (whole, fraction) = cell.split_once(decimal).unwrap_or((cell, ""));
        let mut groups = whole.split(is_separator);
        let first = groups.next()?;
        let may_be_grouped = first.len() <= 3 && !first.starts_with('0');
        if !groups.all(|digits| may_be_grouped && digits.len() == 3) {
            return None;
        }
        let mut plain = whole.replace(is_separator, "");
        if !fraction.is_empty() {
            plain = format!("{plain}.{fraction}");
        }
        finite(&plain)
    }
}

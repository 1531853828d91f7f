//! Users' text in HTML and SVG.

use std::fmt::{self, Display, Formatter};

/// Text that stays text, between tags and in a quoted attribute.
pub(crate) struct Escaped<T>(pub(crate) T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.to_string().chars().try_for_each(|character| match character {
            '<' | '>' | '&' | '"' | '\'' => write!(f, "&#{};", u32::from(character)),
            _ if character.is_control() => f.write_str(" "),
            _ => write!(f, "{character}"),
        })
    }
}

//! How each of a game's puzzles ended.

use serde::Serialize;

use super::event::Event;

/// A puzzle whose answer is known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct EndedPuzzle {
    /// Its category.
    pub category: String,
    /// Its answer, in upper case.
    pub text: String,
    /// The seat that solved it, if one did.
    pub solved_by: Option<usize>,
}

/// The puzzles that have ended, in order.
pub(super) fn recap(events: &[Event]) -> Vec<EndedPuzzle> {
    let mut current = "";
    let mut ended = Vec::new();
    for event in events {
        let (text, solved_by) = match event {
            Event::Tossup { category, .. }
            | Event::Round { category, .. }
            | Event::Bonus { category } => {
                current = category;
                continue;
            }
            Event::Solve { seat, text, .. } => (text, Some(*seat)),
            Event::Unsolved { text } => (text, None),
            _ => continue,
        };
        ended.push(EndedPuzzle { category: current.to_owned(), text: text.clone(), solved_by });
    }
    ended
}

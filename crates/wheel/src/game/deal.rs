//! The puzzles that a game has dealt, in a form that can be kept with its seed and its moves.
//!
//! The sealed text has a line for each puzzle: how far its draw took the game's random numbers, its
//! category and its answer, with tabs between them.

use serde::Serialize;
use wordwright_lexicon::{Alphabet, seal, unseal};

use crate::past_puzzle::PastPuzzle;
use crate::phrase::Phrase;

/// Why text is not a [`Deal`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum DealError {
    /// It was changed or cut short, or a later release wrote it.
    #[error("this game's puzzles are damaged, or a later release wrote them")]
    DealDamaged,
    /// Its letters are not in the alphabet.
    #[error("this game's puzzles are in another language")]
    DealOfOtherLanguage,
}

/// A game's first puzzles. In a [`Setup`](super::Setup) they take the place of the pool's, so a
/// game goes on with the same boards and spins whatever has become of the pool.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deal(pub(super) Vec<Draw>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draw {
    pub(super) puzzle: PastPuzzle,
    /// The place in the segment's random stream after the draw. Spins and cells follow from it.
    pub(super) place: u128,
}

impl Deal {
    /// Reads a [`View::sealed`](super::View::sealed).
    ///
    /// # Errors
    /// If the text is damaged, or the puzzles are not in `alphabet`.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, DealError> {
        let draw = |line: &str| {
            let (place, rest) = line.split_once('\t').ok_or(DealError::DealDamaged)?;
            let (category, answer) = rest.split_once('\t').ok_or(DealError::DealDamaged)?;
            let place = place.parse().map_err(|_| DealError::DealDamaged)?;
            let answer =
                Phrase::parse(answer, alphabet).map_err(|_| DealError::DealOfOtherLanguage)?;
            Ok(Draw { puzzle: PastPuzzle::new(answer, category), place })
        };
        let contents = unseal(text).ok_or(DealError::DealDamaged)?;
        contents.lines().map(draw).collect::<Result<_, _>>().map(Self)
    }
}

/// Seals puzzles, each with its [place](Draw::place).
pub(super) fn write<'a>(
    draws: impl Iterator<Item = (&'a PastPuzzle, u128)>,
    alphabet: &Alphabet,
) -> String {
    let line = |(puzzle, place): (&PastPuzzle, u128)| {
        // A single space between single letters would be read as mere spacing.
        let answer = puzzle.answer().text(alphabet).replace(' ', "  ");
        format!("{place}\t{}\t{answer}\n", puzzle.category())
    };
    seal(&draws.map(line).collect::<String>())
}

//! The weights that are fitted on real puzzles.

use rustc_hash::FxHashMap;

use super::format::{DataError, SectionWriter, Sections};
use super::network::Network;
use super::rows::{Row, Rows};
use super::scale::Count;
use super::token::Token;
use super::word_id::WordId;
use crate::category::Kind;

/// Everything that `cargo xtask fit-wheel` makes.
#[derive(Default)]
pub struct Fitted {
    /// How often puzzles use each word.
    pub usage: Usage,
    /// The network that expects a word from what stands before it.
    pub predictor: Network,
    /// The networks that score whole answers.
    pub ranker: Ranker,
}

/// The networks that score what the search found.
#[derive(Clone, Default)]
pub struct Ranker {
    /// Scores a word in its context.
    pub word: Network,
    /// Scores what only a whole phrase shows.
    pub phrase: Network,
    /// Scores the chance that the answer was not found.
    pub doubt: Network,
}

impl Fitted {
    pub(crate) fn read(sections: &Sections) -> Result<Self, DataError> {
        Ok(Self {
            usage: Usage(Rows::read(sections, "usage")?),
            predictor: Network::read(sections, "predictor")?,
            ranker: Ranker {
                word: Network::read(sections, "word")?,
                phrase: Network::read(sections, "phrase")?,
                doubt: Network::read(sections, "doubt")?,
            },
        })
    }

    /// Adds the weights to a file.
    pub fn write(&self, writer: &mut SectionWriter) {
        self.usage.0.write(writer, "usage");
        self.predictor.write(writer, "predictor");
        self.ranker.word.write(writer, "word");
        self.ranker.phrase.write(writer, "phrase");
        self.ranker.doubt.write(writer, "doubt");
    }
}

/// How often puzzles use single words: a row for each kind of category, and one of stems.
///
/// The row of [`Kind::Unspecified`] covers all puzzles. A row's total stands at the boundary.
#[derive(Default)]
pub struct Usage(pub(super) Rows);

impl Usage {
    const STEM_ROW: usize = Kind::COUNT;

    /// Counts the words of puzzles, leaving out any entry with fewer than `least` puzzles.
    pub fn count<'a>(puzzles: impl IntoIterator<Item = (Kind, &'a [Token])>, least: u32) -> Self {
        let (mut counts, mut own) = (FxHashMap::<_, u32>::default(), Vec::new());
        for (kind, tokens) in puzzles {
            for token in tokens.iter().filter(|token| token.is_known()) {
                let rows = [Kind::Unspecified, kind].map(|kind| (kind as usize, token.word));
                own.extend(rows.into_iter().chain([(Self::STEM_ROW, token.stem)]));
            }
            own.sort_unstable();
            own.dedup();
            for cell in own.drain(..).flat_map(|cell| [cell, (cell.0, WordId::BOUNDARY)]) {
                *counts.entry(cell).or_default() += 1;
            }
        }
        let cells = counts.into_iter().map(|((row, word), count)| (row, word, Count::of(count).0));
        let mut kept: Vec<_> =
            cells.filter(|&(.., count)| Count(count) >= Count::of(least)).collect();
        kept.sort_unstable();
        Self(Rows::from_sorted(kept))
    }

    pub(crate) fn row(&self, kind: Kind) -> Row<'_> {
        self.0.row(kind as usize)
    }

    pub(crate) fn of_stem(&self, stem: WordId) -> Count {
        Count(self.0.row(Self::STEM_ROW).get(stem).unwrap_or(0))
    }
}

//! Ties between two words that need not stand side by side.

use super::scene::Scene;
use crate::model::language::English;
use crate::model::scale::Count;
use crate::model::token::Token;

/// How strongly one word is known to come right before another.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bond {
    /// The logarithm of how much likelier than by chance the pair is in running text, or 0.
    pub(crate) lift: f32,
    pub(crate) in_expressions: Count,
    pub(crate) in_phrasebook: Count,
    pub(crate) in_archive: Count,
}

impl Bond {
    /// The stronger of each kind of evidence.
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            lift: self.lift.max(other.lift),
            in_expressions: self.in_expressions.max(other.in_expressions),
            in_phrasebook: self.in_phrasebook.max(other.in_phrasebook),
            in_archive: self.in_archive.max(other.in_archive),
        }
    }

    /// The bond as a network's inputs.
    pub(crate) fn inputs(self) -> [f32; 4] {
        let counts = [self.in_expressions, self.in_phrasebook, self.in_archive];
        let [listed, written, past] = counts.map(Count::strength);
        [self.lift / 4.0, listed, written, past]
    }
}

impl Scene<'_> {
    pub(crate) fn bond(&self, english: &English, first: &Token, second: &Token) -> Bond {
        Bond {
            lift: english.trigram.lift(first.word, second.word).map_or(0.0, |lift| lift.max(0.0)),
            in_expressions: english.expressions.pair(first.stem, second.stem),
            in_phrasebook: self.model.phrasebook.runs.pair(first.stem, second.stem),
            in_archive: self.past.runs.pair(first.stem, second.stem),
        }
    }

    /// A word's strongest bond with a word of the clue, on either side of it.
    pub(crate) fn clue_bond(&self, english: &English, token: &Token) -> Bond {
        let either = |clue| self.bond(english, clue, token).max(self.bond(english, token, clue));
        self.clue.iter().map(either).fold(Bond::default(), Bond::max)
    }

    /// How close a word is in meaning to the closest word of the clue. An answer does not repeat
    /// its clue.
    pub(crate) fn clue_similarity(&self, english: &English, token: &Token) -> f32 {
        let others = self.clue.iter().filter(|clue| clue.stem != token.stem);
        others.map(|clue| english.similarity(clue.word, token.word)).fold(0.0, f32::max)
    }

    /// Whether two different words rhyme, by their pronunciation.
    pub(crate) fn rhyme(&self, a: &Token, b: &Token) -> bool {
        let sound = |token: &Token| self.model.entry(token.word).map_or(0, |entry| entry.rhyme());
        a.word != b.word && sound(a) != 0 && sound(a) == sound(b)
    }
}

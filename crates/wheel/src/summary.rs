//! An [`Analysis`] in words, ready to show or to send as JSON.

use serde::Serialize;
use wordwright_lexicon::Alphabet;

use crate::analysis::{self, Analysis, WordOdds};
use crate::query::Query;
use crate::solver::Solver;

/// What the solver makes of a board, as text and figures.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Summary {
    /// The board as it was read.
    pub board: String,
    /// How many phrases of known words fit, up to [`MAX_TOTAL`](Self::MAX_TOTAL).
    pub total: u64,
    /// The likeliest answers. They may hold words that no list has, even if `total` is 0.
    pub solutions: Vec<Solution>,
    /// The chance that the answer is none of `solutions`.
    pub other_probability: f64,
    /// The letters that have not been called, likeliest first.
    pub letters: Vec<LetterChance>,
    /// The alternatives for each word that has a hidden letter, from left to right.
    pub slots: Vec<WordChoices>,
}

/// A phrase or a word that fits.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solution {
    /// In capitals, with the board's punctuation.
    pub text: String,
    /// The chance that it is right.
    pub probability: f64,
    /// Whether the solver made up the spelling of a word, which none of its lists holds.
    pub invented: bool,
}

/// What calling a letter would reveal.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LetterChance {
    /// The letter, in upper case.
    pub letter: String,
    /// The chance that a hidden cell holds it.
    pub probability: f64,
    /// The expected number of hidden cells that hold it.
    pub expected_count: f64,
}

/// What one word of the board may be.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WordChoices {
    /// The place of its first cell on the board, counted from 0.
    pub offset: usize,
    /// The word as the board shows it.
    pub pattern: String,
    /// Likeliest first.
    pub alternatives: Vec<Solution>,
}

impl Summary {
    /// `total` stops here, at the largest whole number that every JSON reader holds exactly.
    pub const MAX_TOTAL: u64 = (1 << 53) - 1;

    /// Words the `analysis` that `solver` made of `query`, with at most `top` entries in each list.
    pub fn new(solver: &Solver, query: &Query, analysis: &Analysis, top: usize) -> Self {
        let alphabet = solver.alphabet();
        let cut_off = analysis.solutions().iter().skip(top).map(|solution| solution.probability);
        let letters = analysis.letters().into_iter().take(top).map(|odds| LetterChance {
            letter: alphabet.upper(odds.letter).to_owned(),
            probability: odds.probability,
            expected_count: odds.expected_count,
        });
        let choices = |word: WordOdds| WordChoices {
            offset: word.cells.start,
            pattern: word.pattern.text(alphabet),
            alternatives: spell(&word.alternatives, alphabet, top),
        };
        Self {
            board: query.puzzle.text(alphabet),
            total: solver.count(query).min(Self::MAX_TOTAL),
            solutions: spell(analysis.solutions(), alphabet, top),
            other_probability: (analysis.unlisted() + cut_off.sum::<f64>()).min(1.0),
            letters: letters.collect(),
            slots: analysis.words().into_iter().map(choices).collect(),
        }
    }
}

fn spell(solutions: &[analysis::Solution], alphabet: &Alphabet, top: usize) -> Vec<Solution> {
    let spell = |solution: &analysis::Solution| Solution {
        text: solution.phrase.text(alphabet),
        probability: solution.probability,
        invented: solution.invented,
    };
    solutions.iter().take(top).map(spell).collect()
}

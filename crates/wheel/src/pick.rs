//! Choosing the letters of the bonus round.

use rustc_hash::FxHashSet;
use wordwright_lexicon::{Control, Letter, LetterSet};

use crate::analysis::{Analysis, LetterOdds};
use crate::cell::Cell;
use crate::query::Query;
use crate::rules::Rules;
use crate::solver::Solver;

/// The choice rests on telling many phrases apart, so the search is this many times wider.
const WIDENING: usize = 6;
/// Only the likeliest letters are tried. These bounds leave out none of English after RSTLNE.
const CONSONANTS_TRIED: usize = 16;
const VOWELS_TRIED: usize = 5;
/// The model is not always right about what it knows, so a fuller board is worth a little even
/// where the listed phrases are told apart without it.
const FULL_BOARD_BONUS: f64 = 0.05;

/// How many letters the player may call in the bonus round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BonusLetters {
    /// Three consonants and a vowel.
    #[default]
    Usual,
    /// Four consonants and a vowel.
    WithWildCard,
}

impl BonusLetters {
    pub(crate) fn consonants(self) -> usize {
        match self {
            Self::Usual => 3,
            Self::WithWildCard => 4,
        }
    }
}

/// The letters to call in the bonus round.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pick {
    /// The consonants, likeliest first, and then the vowel. There are fewer if fewer are left.
    pub letters: Vec<Letter>,
    /// The chance that the solver's first answer will then be right. It leaves out the answers
    /// that only the new letters bring to light, so it errs on the low side.
    pub probability: f64,
}

impl Solver {
    /// The bonus round's letters that give the best chance of then solving. The letters that
    /// the show gives, RSTLNE, count as called, so they are never picked.
    pub fn pick(&self, query: &Query, allowed: BonusLetters) -> Pick {
        self.pick_after(
            LetterSet::of(&Rules::show().bonus_letters(self.alphabet())),
            query,
            allowed,
        )
    }

    /// As [`pick`](Self::pick), in a bonus round that gives other letters.
    pub fn pick_after(&self, given: LetterSet, query: &Query, allowed: BonusLetters) -> Pick {
        self.pick_among(&self.solve_for_pick(given, query), given, query, allowed)
    }

    /// The wide search that a pick rests on. [Re-rank](Analysis::rerank) it and give it to
    /// [`pick_among`](Self::pick_among), and a second opinion has its say in the letters.
    pub fn solve_for_pick(&self, given: LetterSet, query: &Query) -> Analysis {
        let puzzle = &query.puzzle.with_called(given);
        self.solve(&Query { puzzle, ..query.clone() }.with_width(query.width * WIDENING))
    }

    /// The letters that best tell apart the solutions of [`solve_for_pick`](Self::solve_for_pick).
    pub fn pick_among(
        &self,
        analysis: &Analysis,
        given: LetterSet,
        query: &Query,
        allowed: BonusLetters,
    ) -> Pick {
        let odds = analysis.letters();
        let options = |of: LetterSet, limit| -> Vec<Choice> {
            let letters = (of - given - query.puzzle.called()).iter().map(|letter| {
                let unknown = LetterOdds { letter, probability: 0.0, expected_count: 0.0 };
                odds.iter().find(|odds| odds.letter == letter).copied().unwrap_or(unknown)
            });
            let mut letters: Vec<_> = letters.collect();
            letters.sort_by(|a, b| b.probability.total_cmp(&a.probability));
            letters.iter().take(limit).map(|odds| Choice::new(odds, analysis, query)).collect()
        };
        let consonants = options(self.alphabet().consonants(), CONSONANTS_TRIED);
        let vowels = options(self.alphabet().vowels(), VOWELS_TRIED);

        let mut best = (f64::NEG_INFINITY, Pick { letters: Vec::new(), probability: 0.0 });
        let mut seen = FxHashSet::default();
        let vowel_sets = subsets(&vowels, 1);
        for set in subsets(&consonants, allowed.consonants()) {
            for vowel in &vowel_sets {
                let choices = || set.iter().chain(vowel);
                // Of the phrases that would give the same board, only the likeliest is then named.
                seen.clear();
                let named = analysis.solutions().iter().enumerate().filter(|&(at, _)| {
                    seen.insert(choices().fold(0, |board, choice| board ^ choice.reveals[at]))
                });
                let probability: f64 = named.map(|(_, solution)| solution.probability).sum();
                let fullness: f64 = choices().map(|choice| choice.share).sum();
                let worth = probability + (analysis.unlisted() + FULL_BOARD_BONUS) * fullness;
                if worth > best.0 {
                    let letters = choices().map(|choice| choice.letter).collect();
                    best = (worth, Pick { letters, probability: probability.clamp(0.0, 1.0) });
                }
            }
            // The sets begin with the likeliest letters, so the best so far is a sound pick.
            if query.control.is_some_and(Control::should_stop) {
                break;
            }
        }
        best.1
    }
}

/// A letter that could be called.
struct Choice {
    letter: Letter,
    /// For each solution, a hash of the cells that the letter would fill.
    reveals: Vec<u64>,
    /// The expected share of the hidden cells that it fills.
    share: f64,
}

impl Choice {
    fn new(odds: &LetterOdds, analysis: &Analysis, query: &Query) -> Self {
        const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let letter = odds.letter;
        let reveal = |cells: &[Cell]| {
            let places = (1..).zip(cells).filter(|&(_, &cell)| cell == Cell::Letter(letter));
            places.fold(letter.index() as u64, |hash, (place, _): (u64, _)| {
                (hash.rotate_left(23) ^ place).wrapping_mul(MULTIPLIER)
            })
        };
        Self {
            letter,
            reveals: analysis.solutions().iter().map(|s| reveal(s.phrase.cells())).collect(),
            share: odds.expected_count / query.puzzle.hidden().max(1) as f64,
        }
    }
}

/// All ways to take `size` items in order, or all the items if there are fewer.
fn subsets<T>(items: &[T], size: usize) -> Vec<Vec<&T>> {
    match items.split_last() {
        Some((last, rest)) if size > 0 && size < items.len() => {
            let mut sets = subsets(rest, size);
            sets.extend(subsets(rest, size - 1).into_iter().map(|set| [set, vec![last]].concat()));
            sets
        }
        _ => vec![items.iter().take(size).collect()],
    }
}

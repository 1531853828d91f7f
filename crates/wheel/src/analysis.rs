//! What the solver makes of a board.

use std::ops::Range;

use wordwright_lexicon::{Letter, LetterSet};

use crate::cell::Cell;
use crate::model::pattern::HIDDEN;
use crate::model::slot::Slot;
use crate::phrase::Phrase;
use crate::puzzle::{Puzzle, Reveal};
use crate::query::Query;
use crate::rank::softmax::softmax;
use crate::search::beam::Found;
use crate::search::candidates::Candidates;
use crate::search::scene::Scene;

/// How many of a slot's candidates stand for the answers that the search did not find.
const STAND_INS: usize = 200;
/// Such an answer is likelier than the others to hold a rare word, so weights are flattened.
const STAND_IN_POWER: f32 = 0.75;
/// The chance that a word of such an answer is none of its slot's stand-ins.
const STRANGER: f64 = 0.1;

/// A phrase that fits the board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The whole board, or for a word's alternative that word.
    pub phrase: Phrase,
    /// The chance that it is right.
    pub probability: f64,
    /// Whether hidden cells were filled to make a word that no list holds.
    pub invented: bool,
}

/// What calling a letter would reveal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LetterOdds {
    /// The letter.
    pub letter: Letter,
    /// The chance that some hidden cell holds it.
    pub probability: f64,
    /// The expected number of hidden cells that hold it.
    pub expected_count: f64,
}

/// What one word of the board may be. A hyphen parts two words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WordOdds {
    /// The word's place among the board's cells.
    pub cells: Range<usize>,
    /// The word as the board shows it.
    pub pattern: Puzzle,
    /// Likeliest first.
    pub alternatives: Vec<Solution>,
}

/// The solutions of a board, with the odds of its letters and words.
///
/// The solutions' probabilities and [`unlisted`](Self::unlisted) add up to 1.
#[derive(Clone, Debug)]
pub struct Analysis {
    board: Vec<Cell>,
    called: LetterSet,
    reveal: Reveal,
    uncalled: LetterSet,
    solutions: Vec<Solution>,
    unlisted: f64,
    open_words: Vec<OpenWord>,
    pub(crate) is_cut_short: bool,
}

/// A word with hidden cells, and what it may be if the answer is not among the solutions.
#[derive(Clone, Debug)]
struct OpenWord {
    cells: Range<usize>,
    /// For each stand-in in turn, the letters of the hidden cells.
    fillings: Vec<Letter>,
    hidden: usize,
    chances: Vec<f64>,
    /// The candidates that no list holds, as the word's cells.
    inventions: Vec<Vec<Cell>>,
}

impl Analysis {
    /// `scores` has one for each path and last one for "none of them".
    pub(crate) fn new(
        query: &Query,
        scene: &Scene,
        candidates: &[Candidates],
        found: &Found,
        scores: &[f32],
    ) -> Self {
        let is_open = |phrase: &Phrase| {
            !query.ruled_out.iter().any(|wrong| wrong.has_letters_of(phrase))
                && !scene.completes_offence(phrase.cells())
        };
        let phrases = found.paths.iter().map(|path| path.phrase(scene, candidates));
        let (phrases, mut kept): (Vec<_>, Vec<_>) =
            phrases.zip(scores.iter().map(|&s| f64::from(s))).filter(|(p, _)| is_open(p)).unzip();
        // A board with nothing hidden leaves no doubt.
        if scene.hidden > 0 && !phrases.is_empty() {
            kept.extend(scores.last().map(|&score| f64::from(score)));
        }
        let probabilities = softmax(kept.into_iter());
        let unlisted = probabilities.get(phrases.len()).copied();
        let open_slots = scene.slots.iter().zip(candidates).filter(|(slot, _)| slot.is_open());
        let open_words: Vec<_> =
            open_slots.map(|(slot, words)| OpenWord::new(scene, slot, words)).collect();
        let solution = |(phrase, probability): (Phrase, f64)| {
            let is_invented = |word: &OpenWord| word.invents(&phrase.cells()[word.cells.clone()]);
            Solution { invented: open_words.iter().any(is_invented), phrase, probability }
        };
        let mut analysis = Self {
            board: scene.board.to_vec(),
            called: query.puzzle.called(),
            reveal: query.puzzle.reveal(),
            uncalled: LetterSet::from_bits(scene.allowed),
            unlisted: unlisted.unwrap_or(f64::from(phrases.is_empty())),
            solutions: phrases.into_iter().zip(probabilities).map(solution).collect(),
            open_words,
            is_cut_short: false,
        };
        // With one open word, its fillings are whole answers, and may be ruled out too.
        let may_bar = !query.ruled_out.is_empty() || (query.family && scene.slots.len() > 1);
        if let ([word], true) = (&mut analysis.open_words[..], may_bar) {
            for (letters, chance) in word.fillings.chunks(word.hidden).zip(&mut word.chances) {
                if !is_open(&Phrase::from_cells(filled(scene.board, letters))) {
                    *chance = 0.0;
                }
            }
        }
        sort(&mut analysis.solutions);
        analysis
    }

    /// The likeliest phrases, best first. How many there are may change between releases.
    pub fn solutions(&self) -> &[Solution] {
        &self.solutions
    }

    /// The chance that the answer is none of the solutions.
    pub fn unlisted(&self) -> f64 {
        self.unlisted
    }

    /// Whether the search was told to stop, so that these are the results of a much narrower one.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// Ranks the first `scores.len()` solutions anew, for a second opinion such as a larger model's.
    ///
    /// They share the probability that they had together, in proportion to the exponentials of
    /// their scores. The odds of letters and words follow.
    pub fn rerank(&mut self, scores: &[f64]) {
        let count = scores.len().min(self.solutions.len());
        let leaders = &mut self.solutions[..count];
        let total: f64 = leaders.iter().map(|solution| solution.probability).sum();
        for (solution, share) in leaders.iter_mut().zip(softmax(scores[..count].iter().copied())) {
            solution.probability = total * share;
        }
        sort(&mut self.solutions);
    }

    /// The odds of each letter that has not been called, likeliest first. A board with no hidden
    /// cell has none.
    pub fn letters(&self) -> Vec<LetterOdds> {
        let mut listed = Tally::default();
        for Solution { phrase, probability, .. } in &self.solutions {
            let cells = self.board.iter().zip(phrase.cells());
            let hidden = cells.filter(|&(&cell, _)| cell == Cell::Hidden);
            listed.add(hidden.filter_map(|(_, cell)| cell.letter()), *probability);
        }
        let words: Vec<_> = self.open_words.iter().map(|word| word.tally(self.uncalled)).collect();
        let odds = |letter: Letter| {
            let at = letter.index();
            let absent: f64 = words.iter().map(|word| 1.0 - word.chances[at]).product();
            let count: f64 = words.iter().map(|word| word.counts[at]).sum();
            LetterOdds {
                letter,
                probability: (listed.chances[at] + self.unlisted * (1.0 - absent)).min(1.0),
                expected_count: listed.counts[at] + self.unlisted * count,
            }
        };
        let letters = if words.is_empty() { LetterSet::EMPTY } else { self.uncalled };
        let mut letters: Vec<_> = letters.iter().map(odds).collect();
        letters.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        letters
    }

    /// The alternatives for each word that has a hidden cell, from left to right.
    pub fn words(&self) -> Vec<WordOdds> {
        let odds = |word: &OpenWord| {
            let listed = (self.solutions.iter())
                .map(|s| (s.phrase.cells()[word.cells.clone()].to_vec(), s.probability));
            let stand_ins = word.stand_ins().map(|(letters, chance)| {
                (filled(&self.board[word.cells.clone()], letters), self.unlisted * chance)
            });
            // Countless spellings could be invented, so the few that were stand only for themselves.
            let stand_ins = stand_ins.filter(|(cells, _)| !word.invents(cells));
            let shown = self.board[word.cells.clone()].to_vec();
            let pattern = Puzzle::new(shown, self.called, self.reveal);
            WordOdds {
                cells: word.cells.clone(),
                pattern,
                alternatives: merge(word, listed.chain(stand_ins)),
            }
        };
        self.open_words.iter().map(odds).collect()
    }
}

impl OpenWord {
    fn new(scene: &Scene, slot: &Slot, words: &Candidates) -> Self {
        let chosen = &words.by_weight[..words.by_weight.len().min(STAND_INS)];
        let weight = |&at: &u32| f64::from(words.merits[at as usize].weight.powf(STAND_IN_POWER));
        let weights: Vec<_> = chosen.iter().map(weight).collect();
        let scale = (1.0 - STRANGER) / weights.iter().sum::<f64>();
        let cells = chosen.iter().flat_map(|&at| slot.cells.iter().zip(words.spelling(at)));
        let invention = |&at: &u32| {
            let mut board = scene.board.to_vec();
            slot.fill(&mut board, words.spelling(at));
            board[slot.span.clone()].to_vec()
        };
        let unknown = words.by_weight.iter().filter(|&&at| !words.token(at).is_known());
        Self {
            inventions: unknown.map(invention).collect(),
            cells: slot.span.clone(),
            fillings: cells.filter(|&(&c, _)| c == HIDDEN).map(|(_, &s)| Letter::new(s)).collect(),
            hidden: slot.hidden(),
            chances: weights.into_iter().map(|weight| weight * scale).collect(),
        }
    }

    fn invents(&self, cells: &[Cell]) -> bool {
        self.inventions.iter().any(|own| own == cells)
    }

    fn stand_ins(&self) -> impl Iterator<Item = (&[Letter], f64)> {
        let all = self.fillings.chunks(self.hidden).zip(self.chances.iter().copied());
        all.filter(|&(_, chance)| chance > 0.0)
    }

    fn tally(&self, uncalled: LetterSet) -> Tally {
        let mut tally = Tally::default();
        self.stand_ins().for_each(|(letters, chance)| tally.add(letters.iter().copied(), chance));
        // Of a word that is no stand-in, we know only that its letters have not been called.
        let stranger = 1.0 - self.chances.iter().sum::<f64>();
        let each = 1.0 / uncalled.len() as f64;
        for letter in uncalled {
            tally.chances[letter.index()] +=
                stranger * (1.0 - (1.0 - each).powi(self.hidden as i32));
            tally.counts[letter.index()] += stranger * each * self.hidden as f64;
        }
        tally
    }
}

/// Each letter's chance and expected count, summed over alternatives.
struct Tally {
    chances: [f64; Letter::LIMIT],
    counts: [f64; Letter::LIMIT],
}

impl Default for Tally {
    fn default() -> Self {
        Self { chances: [0.0; Letter::LIMIT], counts: [0.0; Letter::LIMIT] }
    }
}

impl Tally {
    fn add(&mut self, letters: impl Iterator<Item = Letter>, probability: f64) {
        let present: LetterSet =
            letters.inspect(|l| self.counts[l.index()] += probability).collect();
        present.iter().for_each(|letter| self.chances[letter.index()] += probability);
    }
}

/// Puts `letters` into the hidden cells.
fn filled(cells: &[Cell], letters: &[Letter]) -> Vec<Cell> {
    let mut letters = letters.iter().map(|&letter| Cell::Letter(letter));
    cells.iter().filter_map(|&c| if c == Cell::Hidden { letters.next() } else { Some(c) }).collect()
}

/// Adds up the probabilities of equal words.
fn merge(word: &OpenWord, words: impl Iterator<Item = (Vec<Cell>, f64)>) -> Vec<Solution> {
    let mut words: Vec<_> =
        words.map(|(cells, chance)| (Phrase::from_cells(cells), chance)).collect();
    words.sort_by(|(a, _), (b, _)| a.letters().cmp(b.letters()));
    let sum = |run: &[(Phrase, f64)]| Solution {
        phrase: run[0].0.clone(),
        invented: word.invents(run[0].0.cells()),
        probability: run.iter().map(|(_, chance)| chance).sum::<f64>().min(1.0),
    };
    let mut merged: Vec<_> = words.chunk_by(|(a, _), (b, _)| a == b).map(sum).collect();
    sort(&mut merged);
    merged
}

fn sort(solutions: &mut [Solution]) {
    solutions.sort_by(|a, b| b.probability.total_cmp(&a.probability));
}

//! Marking the guesses at one question.

use crate::{Letter, Lexicon, alphagram};

/// The guesses at a question so far, each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The answers that were given.
    pub found: Vec<Vec<Letter>>,
    /// The anagrams that were given and are no words.
    pub wrong: Vec<Vec<Letter>>,
    /// How many answers have not been given.
    pub left: usize,
}

impl Attempt {
    /// Marks guesses at a question with these `answers`. A guess with other letters is a slip of
    /// the hand, and costs nothing. Nor does a word of `lexicon` that is not asked for.
    pub fn new(guesses: &[Vec<Letter>], answers: &[&[Letter]], lexicon: &Lexicon) -> Self {
        let mut attempt = Self::default();
        let question = answers.first().map(|answer| alphagram(answer));
        for guess in guesses.iter().filter(|guess| Some(alphagram(guess)) == question) {
            let marked = match answers.contains(&&guess[..]) {
                true => &mut attempt.found,
                false if lexicon.contains(guess) => continue,
                false => &mut attempt.wrong,
            };
            if !marked.contains(guess) {
                marked.push(guess.clone());
            }
        }
        attempt.left = answers.len() - attempt.found.len();
        attempt
    }

    /// Whether every answer was given, and no wrong one.
    pub fn is_right(&self) -> bool {
        self.left == 0 && self.wrong.is_empty()
    }
}

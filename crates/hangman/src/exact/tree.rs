//! Optimal play written out in full.

use wordwright_lexicon::{Letter, LetterSet};

use super::solver::{Solver, Stopped};
use crate::board::Board;
use crate::candidates::{Answer, Candidate};
use crate::split::split_once;

/// What to do in a position, and in all that follow from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tree<'a> {
    /// One word is left, and the game is won by spelling it out.
    Won(&'a [Letter]),
    /// The lives are gone, and these words are lost.
    Lost(Vec<&'a [Letter]>),
    /// Play this letter, then go on by the board that results. A miss comes last.
    Guess(Letter, Vec<(Board, Tree<'a>)>),
}

/// `called` and `open` are the letters that have and have not been guessed.
pub(super) fn grow<'a>(
    solver: &Solver<'a>,
    set: &mut [Candidate],
    (called, open): (LetterSet, LetterSet),
    lives: u32,
) -> Result<Tree<'a>, Stopped> {
    let words = solver.words;
    set.sort_unstable_by_key(|word| word.index);
    if lives == 0 {
        return Ok(Tree::Lost(set.iter().map(|word| word.spelling(words)).collect()));
    }
    if let [only] = set {
        return Ok(Tree::Won(only.spelling(words)));
    }
    let splits = |&letter: &Letter| {
        let answer = |word: &Candidate| Answer::of(words, word.index, letter);
        set.iter().any(|word| answer(word) != answer(&set[0]))
    };
    let position = (&*set, open.iter().filter(splits).collect());
    let (letter, _) = solver.best_letter(position, lives, u32::MAX)?;

    let (called, open) = (called.with(letter), open.without(letter));
    let branches = split_once(words, set, letter).into_iter().map(|(answer, class)| {
        let board = Board::of_secret(class[0].spelling(words), called);
        let lives = lives - u32::from(answer == Answer::MISS);
        Ok((board, grow(solver, class, (called, open), lives)?))
    });
    Ok(Tree::Guess(letter, branches.collect::<Result<_, _>>()?))
}

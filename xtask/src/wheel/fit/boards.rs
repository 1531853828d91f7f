//! Boards made from past puzzles, to train on and to test on.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::{Alphabet, Letter, LetterSet};
use wordwright_wheel::{Cell, PastPuzzle, Phrase, Puzzle};

/// The letters in about the order in which players call them.
const CALLING_ORDER: &str = "tnerasiolhdcgumpbfywkvzjxq";
/// Letters as often as contestants pick them in the bonus round.
const BONUS_CONSONANTS: &str = "cccccdddddmmmmhhhgggpppbbfwyk";
const BONUS_VOWELS: &str = "aaaaooiiu";

/// A board to train on: of a bonus round, a toss-up or a round in play, and mostly a hard one.
pub(super) fn for_training(answer: &Phrase, turn: usize, rng: &mut ChaCha8Rng) -> Puzzle {
    if turn % 2 == 1 {
        let share = rng.random_range(0.3..0.6);
        return toss_up(answer, share, rng);
    }
    answer.after_calling(match rng.random_range(0..10) {
        0..4 => bonus_letters(3, 1, rng),
        4..6 => bonus_letters(0, 0, rng),
        6..8 => bonus_letters(rng.random_range(0..3), rng.random_range(0..2), rng),
        _ => {
            let mut order = letters(CALLING_ORDER);
            order.chunks_mut(7).for_each(|group| group.shuffle(rng));
            LetterSet::of(&order[..rng.random_range(0..16)])
        }
    })
}

/// The boards that a held-out puzzle is tested on, each with the name of its set.
pub(super) fn for_testing(past: &PastPuzzle, rng: &mut ChaCha8Rng) -> Vec<(&'static str, Puzzle)> {
    let answer = past.answer();
    match past.round() {
        "bonus" => {
            (0..3).map(|_| ("bonus", answer.after_calling(bonus_letters(3, 1, rng)))).collect()
        }
        "tossup" => (0..2).map(|_| ("tossup", toss_up(answer, 0.5, rng))).collect(),
        _ => [("main", "rstlnecdma"), ("early", "rstlne")]
            .map(|(set, called)| (set, answer.after_calling(LetterSet::of(&letters(called)))))
            .into(),
    }
}

/// A board late in a round, when 10 to 20 letters have been called.
pub(super) fn nearly_solved(answer: &Phrase, rng: &mut ChaCha8Rng) -> Puzzle {
    let mut order = letters(CALLING_ORDER);
    order.chunks_mut(13).for_each(|group| group.shuffle(rng));
    answer.after_calling(LetterSet::of(&order[..rng.random_range(10..=20)]))
}

fn letters(text: &str) -> Vec<Letter> {
    thread_local!(static ENGLISH: Alphabet = Alphabet::english());
    ENGLISH.with(|english| english.parse_word(text).unwrap_or_default())
}

fn bonus_letters(consonants: usize, vowels: usize, rng: &mut ChaCha8Rng) -> LetterSet {
    let mut called = LetterSet::of(&letters("rstlne"));
    for (choices, count) in
        [(letters(BONUS_CONSONANTS), consonants), (letters(BONUS_VOWELS), vowels)]
    {
        let goal = called.len() + count;
        while called.len() < goal {
            called |= choices.choose(rng).copied().into_iter().collect();
        }
    }
    called
}

fn toss_up(answer: &Phrase, share: f32, rng: &mut ChaCha8Rng) -> Puzzle {
    let cells = answer.cells().iter().enumerate();
    let mut places: Vec<_> =
        cells.filter(|(_, c)| matches!(c, Cell::Letter(_))).map(|(at, _)| at).collect();
    places.shuffle(rng);
    places.truncate((share * places.len() as f32) as usize);
    answer.toss_up(|at| places.contains(&at))
}

//! A turn in words, for a player that is written in another language.

use serde::Serialize;
use wordwright_lexicon::{Alphabet, LetterSet};

use super::belief::Guesser;
use super::player::{Contestant, Player};
use super::position::{Phase, Position};
use crate::rules::Rules;
use crate::summary::LetterChance;

/// What a player sees when it must move, with what the solver makes of the board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Question {
    /// What is to be decided.
    pub phase: Phase,
    /// The puzzle, with `_` for a hidden cell.
    pub board: String,
    /// The puzzle's category.
    pub category: String,
    /// The letters that have been called, in upper case.
    pub called: String,
    /// Wrong answers that fitted the board.
    pub ruled_out: Vec<String>,
    /// What a consonant would pay now, or a toss-up's prize. In the phase `choose` there is an
    /// amount only if the Wild Card can be used.
    pub amount: Option<u64>,
    /// This round's money: the player's own, then that of the next two.
    pub money: Vec<u64>,
    /// The money won so far, in the same order.
    pub banked: Vec<u64>,
    /// The round, from 1.
    pub round: usize,
    /// The number of rounds in the game.
    pub rounds: usize,
    /// What a vowel costs, if the player can buy one now.
    pub vowel_cost: Option<u64>,
    /// The solver's likeliest answers, best first.
    pub solutions: Vec<LikelyAnswer>,
    /// The consonants that may still be hidden, likeliest first. Empty if none remains.
    pub consonants: Vec<LetterChance>,
    /// The vowels that may still be hidden, likeliest first. Empty if none remains.
    pub vowels: Vec<LetterChance>,
    /// The move that the built-in player `standard` would make. It is always legal.
    pub standard_move: String,
}

/// An answer that a player may have in mind.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LikelyAnswer {
    /// In capitals, with the board's punctuation.
    pub text: String,
    /// The chance that it is right.
    pub probability: f64,
}

impl Question {
    /// The question to the player in turn, from what a [`Contestant`] is given.
    pub fn new(
        position: &Position,
        guesser: &dyn Guesser,
        rules: &Rules,
        alphabet: &Alphabet,
    ) -> Self {
        let (belief, open) = (position.belief(guesser, alphabet), position.open_letters(alphabet));
        let chances = |letters: LetterSet| {
            let chances = belief.ranked(letters & open).into_iter().map(|odds| LetterChance {
                letter: alphabet.upper(odds.letter).to_owned(),
                probability: odds.probability,
                expected_count: odds.expected_count,
            });
            chances.collect()
        };
        let solutions = belief.solutions.iter().map(|(phrase, probability)| LikelyAnswer {
            text: phrase.text(alphabet),
            probability: *probability,
        });
        let seats = position.turn.onwards();
        Self {
            phase: position.phase,
            board: position.puzzle.text(alphabet),
            category: position.category.clone(),
            called: alphabet.uppercase(&Vec::from_iter(position.puzzle.called())),
            ruled_out: position.ruled_out.iter().map(|phrase| phrase.text(alphabet)).collect(),
            amount: position.offer(),
            money: seats.map(|seat| position.money[seat.index()]).to_vec(),
            banked: seats.map(|seat| position.banked[seat.index()]).to_vec(),
            round: position.round + 1,
            rounds: position.rounds,
            vowel_cost: position.vowel_offer(rules),
            solutions: solutions.collect(),
            consonants: chances(alphabet.consonants()),
            vowels: chances(alphabet.vowels()),
            standard_move: Player::Standard
                .choose(position, guesser, rules, alphabet)
                .text(alphabet),
        }
    }
}

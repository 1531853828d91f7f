//! All that a contestant can see.

use serde::Serialize;
use wordwright_lexicon::{Alphabet, LetterSet};

use super::advisor::rivals::Rivals;
use crate::phrase::Phrase;
use crate::puzzle::Puzzle;
use crate::rules::{Money, Rules};

/// The number of contestants.
pub const PLAYERS: usize = 3;

/// A contestant's place. Play passes to the next seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(usize);

impl Seat {
    /// The seat that opens a game, unless told otherwise.
    pub const FIRST: Self = Self(0);

    /// The seat's place in an array of [`PLAYERS`].
    pub fn index(self) -> usize {
        self.0
    }

    /// The seat so many places on.
    #[must_use]
    pub fn after(self, places: usize) -> Self {
        Self((self.0 + places) % PLAYERS)
    }

    /// All seats in the order of play, beginning with this one.
    pub fn onwards(self) -> [Self; PLAYERS] {
        std::array::from_fn(|places| self.after(places))
    }
}

/// What the player in turn must decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// `spin`, `buy`, `solve` or `pass`; or `wild`, if there is an `amount`.
    Choose,
    /// `call` a consonant.
    Consonant,
    /// `call` any letter or `solve`, without penalty.
    FreePlay,
    /// `call` any letter.
    SpeedUpLetter,
    /// `solve` or `pass`.
    SpeedUpSolve,
    /// `solve`, or `pass` to see another cell.
    Tossup,
    /// Choose a `category`.
    BonusCategory,
    /// `pick` the bonus letters.
    BonusPick,
    /// `solve` any number of times, or `pass` when the time is up.
    BonusSolve,
    /// Nothing: the game has ended.
    Over,
}

/// The visible state of a game. Arrays are by seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The board and the letters called.
    pub puzzle: Puzzle,
    /// The puzzle's category.
    pub category: String,
    /// The categories on offer in [`Phase::BonusCategory`].
    pub categories: Vec<String>,
    /// Wrong answers that fitted the board.
    pub ruled_out: Vec<Phrase>,
    /// Whether a consonant is hidden. The host says when none is.
    pub consonants_remain: bool,
    /// Whether a vowel is hidden.
    pub vowels_remain: bool,
    /// What is to be decided.
    pub phase: Phase,
    /// What a consonant pays now, or a toss-up's prize. In [`Phase::Choose`] it is what the
    /// consonant just called paid, at which the Wild Card buys another.
    pub amount: Option<Money>,
    /// Who decides.
    pub turn: Seat,
    /// This round's money, which only the solver keeps.
    pub money: [Money; PLAYERS],
    /// The money won so far.
    pub banked: [Money; PLAYERS],
    /// Who holds the Wild Card.
    pub wild_card: Option<Seat>,
    /// Who has won the toss-up that breaks a tie for the lead.
    pub tie_winner: Option<Seat>,
    /// Who is out of this toss-up.
    pub locked_out: [bool; PLAYERS],
    /// The present or coming round, from 0.
    pub round: usize,
    /// The number of rounds in the game.
    pub rounds: usize,
    /// How soon the rivals of the player in turn see an answer.
    pub rivals: Rivals,
}

impl Position {
    /// The first turn of a game of `rounds` rounds.
    pub fn new(puzzle: Puzzle, category: &str, rounds: usize) -> Self {
        Self {
            puzzle,
            category: category.to_owned(),
            categories: Vec::new(),
            ruled_out: Vec::new(),
            consonants_remain: true,
            vowels_remain: true,
            phase: Phase::Choose,
            amount: None,
            tie_winner: None,
            turn: Seat::FIRST,
            money: [0; PLAYERS],
            banked: [0; PLAYERS],
            wild_card: None,
            locked_out: [false; PLAYERS],
            round: 0,
            rounds,
            rivals: Rivals::default(),
        }
    }

    /// The round's money of the player in turn.
    pub fn own_money(&self) -> Money {
        self.money[self.turn.index()]
    }

    /// The letters that a hidden cell may still hold.
    pub fn open_letters(&self, alphabet: &Alphabet) -> LetterSet {
        let of = |letters, remain| if remain { letters } else { LetterSet::EMPTY };
        let consonants = of(alphabet.consonants(), self.consonants_remain);
        (consonants | of(alphabet.vowels(), self.vowels_remain)) - self.puzzle.called()
    }

    /// Whether there is a vowel to buy, and the money for it.
    pub fn can_buy(&self, rules: &Rules) -> bool {
        self.vowels_remain && self.own_money() >= rules.vowel_cost
    }

    /// What a consonant would pay if the player in turn can use the Wild Card now.
    pub fn wild_card_value(&self) -> Option<Money> {
        let usable = self.wild_card == Some(self.turn) && self.consonants_remain;
        self.amount.filter(|_| usable && self.phase == Phase::Choose)
    }

    /// What the player in turn can win by a consonant or a toss-up now.
    pub(super) fn offer(&self) -> Option<Money> {
        match self.phase {
            Phase::Choose => self.wild_card_value(),
            Phase::SpeedUpSolve => None,
            _ => self.amount,
        }
    }

    /// What a vowel costs, if the player in turn can buy one now.
    pub(super) fn vowel_offer(&self, rules: &Rules) -> Option<Money> {
        (self.phase == Phase::Choose && self.can_buy(rules)).then(|| rules.vowel_cost())
    }

    pub(super) fn enter(&mut self, phase: Phase, amount: Option<Money>) {
        (self.phase, self.amount) = (phase, amount);
    }

    /// The share of the board's letters that show.
    pub(super) fn share_shown(&self) -> f64 {
        let letters = self.puzzle.cells().iter().filter(|cell| cell.holds_letter()).count();
        1.0 - self.puzzle.hidden() as f64 / letters as f64
    }

    /// The seats with the most money banked, or the one of them that has won a tie-break.
    pub fn leaders(&self) -> Vec<Seat> {
        if let Some(winner) = self.tie_winner {
            return vec![winner];
        }
        let most = self.banked.iter().max();
        Seat::FIRST.onwards().into_iter().filter(|seat| self.banked.get(seat.0) == most).collect()
    }
}

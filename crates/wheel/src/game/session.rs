//! A game between a user and two computer players, kept as its seed and its moves.

use serde::Serialize;
use wordwright_lexicon::Control;

use super::advisor::advice::{Choice, advise};
use super::advisor::stakes::Goal;
use super::belief::Guesser;
use super::deal;
use super::event::Event;
use super::layout::draw;
use super::moves::{Move, MoveError};
use super::player::Contestant;
use super::position::{PLAYERS, Phase, Seat};
use super::recap::{EndedPuzzle, recap};
use super::setup::Setup;
use super::show::Game;
use crate::rules::Wedge;

const USER: Seat = Seat::FIRST;

/// A game in which the user has the first seat. To resume one, start it with the same setup and
/// seed, and [`play`](Self::play) its history.
#[derive(Clone, Debug)]
pub struct Session<'a> {
    game: Game<'a>,
    seed: u64,
    history: Vec<String>,
}

/// A game as the user sees it. It never spells out an unsolved answer. Lists of three are by seat,
/// and the user has seat 0.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// The seed.
    pub seed: u64,
    /// The puzzles dealt so far, in a form that is not read at a glance. Sent back with the seed
    /// and the history, it keeps the game the same when the puzzles to draw from have changed.
    pub sealed: String,
    /// The request's history, with the computer's moves added.
    pub history: Vec<String>,
    /// All that has happened since the start.
    pub events: Vec<Event>,
    /// Whose turn it is. Only with `stepwise` can it be the computer's while the game goes on.
    pub seat: usize,
    /// With `stepwise`, the move that the computer makes now, which may be the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer_move: Option<String>,
    /// What the player in turn must decide.
    pub phase: Phase,
    /// What a consonant would pay now, or a toss-up's prize.
    pub amount: Option<u64>,
    /// The puzzle, with `_` for a hidden cell. It is empty while a bonus category is chosen.
    pub board: String,
    /// The board's rows, with one string for each cell: a letter, `_`, punctuation, or a space
    /// where the cell is unused.
    pub rows: Vec<Vec<String>>,
    /// The puzzle's category.
    pub category: String,
    /// The letters that have been called, in upper case.
    pub called: String,
    /// Whether the host has said that no consonants remain.
    pub no_consonants: bool,
    /// Whether the host has said that no vowels remain.
    pub no_vowels: bool,
    /// The bonus categories on offer.
    pub categories: Vec<String>,
    /// How many consonants to pick beside one vowel, when the bonus letters are due.
    pub consonants_to_pick: Option<usize>,
    /// This round's money.
    pub money: Vec<u64>,
    /// The money won so far.
    pub banked: Vec<u64>,
    /// The seat that holds the Wild Card.
    pub wild_card_seat: Option<usize>,
    /// What a vowel costs, if the user can buy one now.
    pub vowel_cost: Option<u64>,
    /// This round's wheel, in order.
    pub wheel: Vec<Wedge>,
    /// The seats that have banked most: once the game is over, its winners.
    pub leaders: Vec<usize>,
    /// The seats that are out of this toss-up, after a wrong answer or for not sharing the lead.
    pub locked_out: Vec<usize>,
    /// The puzzles that have ended, in order, and who solved each.
    pub recap: Vec<EndedPuzzle>,
    /// The advisor's choices, best first, if `hint` was set. The bonus round has none.
    pub choices: Vec<Choice>,
}

impl<'a> Session<'a> {
    /// Starts the game that a seed gives.
    pub fn new(setup: &'a Setup, seed: u64) -> Self {
        Self { game: Game::new(setup, seed, 0, USER), seed, history: Vec::new() }
    }

    /// Tells the advisor who sits in the other two seats. Otherwise it takes them for people.
    #[must_use]
    pub fn against(mut self, opponent: &dyn Contestant) -> Self {
        self.game.position.rivals = opponent.as_rival();
        self
    }

    /// Makes a move, given in its [notation](Move), for whoever is in turn.
    ///
    /// # Errors
    /// If the text is no move, or the rules do not allow it now. The game is then as it was.
    pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
        self.game.play(&Move::parse(text, &self.game.setup.alphabet)?)?;
        self.history.push(text.to_owned());
        Ok(())
    }

    /// The move that `opponent` makes now, unless it is the user's turn or the game is over.
    pub fn computer_move(&self, opponent: &dyn Contestant, guesser: &dyn Guesser) -> Option<Move> {
        let (position, Setup { rules, alphabet, .. }) = (self.game.position(), self.game.setup);
        let is_due = position.turn != USER && position.phase != Phase::Over;
        is_due.then(|| opponent.choose(position, guesser, rules, alphabet))
    }

    /// Lets `opponent` play both other seats until it is the user's turn, or `control` stops it.
    ///
    /// # Errors
    /// If it chooses a move that the rules refuse.
    pub fn let_computer_play(
        &mut self,
        opponent: &dyn Contestant,
        guesser: &dyn Guesser,
        control: &Control,
    ) -> Result<(), MoveError> {
        while !control.should_stop()
            && let Some(chosen) = self.computer_move(opponent, guesser)
        {
            self.game.play(&chosen)?;
            self.history.push(chosen.text(&self.game.setup.alphabet));
        }
        Ok(())
    }

    /// The advisor's choices for the player in turn, who plays to win.
    pub fn hint(&self, guesser: &dyn Guesser) -> Vec<Choice> {
        let (position, Setup { rules, alphabet, .. }) = (self.game.position(), self.game.setup);
        advise(position, &position.belief(guesser, alphabet), Goal::Win, rules, alphabet)
    }

    /// What the user may see, with no `computer_move` and no `choices`.
    pub fn view(&self) -> View {
        let (position, Setup { rules, alphabet, .. }) = (self.game.position(), self.game.setup);
        let phase = position.phase;
        let puzzle = (phase != Phase::BonusCategory).then_some(&position.puzzle);
        View {
            seed: self.seed,
            sealed: deal::write(self.game.dealt(), alphabet),
            history: self.history.clone(),
            events: self.game.events().to_vec(),
            seat: position.turn.index(),
            computer_move: None,
            phase,
            amount: position.offer(),
            board: puzzle.map(|puzzle| puzzle.text(alphabet)).unwrap_or_default(),
            rows: draw(puzzle.map_or(&[], |puzzle| puzzle.cells()), rules.rows(), alphabet),
            category: puzzle.map(|_| position.category.clone()).unwrap_or_default(),
            called: alphabet.uppercase(&Vec::from_iter(puzzle.iter().flat_map(|p| p.called()))),
            no_consonants: !position.consonants_remain,
            no_vowels: !position.vowels_remain,
            categories: position.categories.clone(),
            consonants_to_pick: (phase == Phase::BonusPick).then(|| position.picks(alphabet).0),
            money: position.money.to_vec(),
            banked: position.banked.to_vec(),
            wild_card_seat: position.wild_card.map(Seat::index),
            vowel_cost: position.vowel_offer(rules),
            wheel: rules.wheel(position.round).collect(),
            leaders: position.leaders().into_iter().map(Seat::index).collect(),
            locked_out: (0..PLAYERS).filter(|&seat| position.locked_out[seat]).collect(),
            recap: recap(self.game.events()),
            choices: Vec::new(),
        }
    }
}

//! A game from its first puzzle to its last.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::{Alphabet, LetterSet};

use super::event::Event;
use super::moves::{Move, MoveError};
use super::pool::{Entry, Pool};
use super::position::{PLAYERS, Phase, Position, Seat};
use super::rules::{Money, Rules};
use crate::Phrase;

/// Which parts of the show are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Toss-ups, rounds with the Wild Card and a speed-up, and the bonus round.
    Show,
    /// Plain rounds and nothing else.
    Rounds,
    /// Toss-ups alone.
    TossUps,
    /// Bonus rounds alone, all played by the opener.
    Bonus,
}

/// One puzzle's part in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Segment {
    /// A toss-up. One that `keeps_category` has the category of the one before.
    TossUp { prize: Money, keeps_category: bool },
    /// The round of that index.
    Round(usize),
    /// The bonus round.
    Bonus,
}

/// All that games have in common.
#[derive(Clone, Copy, Debug)]
pub struct Setup<'a> {
    /// The wheel and the amounts.
    pub rules: &'a Rules,
    /// The puzzles.
    pub pool: &'a Pool,
    /// The puzzles' alphabet.
    pub alphabet: &'a Alphabet,
    /// The parts that are played.
    pub format: Format,
    /// The number of rounds, or of puzzles in a drill. At least one is played.
    pub rounds: usize,
}

impl Setup<'_> {
    fn schedule(&self) -> Vec<Segment> {
        let count = self.rounds.max(1);
        let toss_up = |prize, keeps_category| Segment::TossUp { prize, keeps_category };
        let opening = self.rules.opening_tossups.iter().map(|&prize| toss_up(prize, false));
        match self.format {
            Format::Rounds => (0..count).map(Segment::Round).collect(),
            Format::TossUps => vec![toss_up(self.rules.toss_up_prize(), false); count],
            Format::Bonus => vec![Segment::Bonus; count],
            Format::Show => {
                let late = self.rules.late_tossups.iter().enumerate();
                opening
                    .chain((0..count - 1).map(Segment::Round))
                    .chain(late.map(|(index, &prize)| toss_up(prize, index > 0)))
                    .chain([Segment::Round(count - 1), Segment::Bonus])
                    .collect()
            }
        }
    }
}

/// A game in progress. It depends on nothing but its setup, its seed and its moves.
#[derive(Clone, Debug)]
pub struct Game<'a> {
    pub(super) setup: Setup<'a>,
    pub(super) position: Position,
    pub(super) events: Vec<Event>,
    /// The puzzle on the board.
    pub(super) entry: &'a Entry,
    /// The puzzles so far, and those that were on offer for a bonus round.
    pub(super) used: Vec<&'a Entry>,
    /// The chance of the present segment. Each has its own stream, so that a game's later puzzles
    /// and spins do not depend on how its earlier ones were played.
    pub(super) random: ChaCha8Rng,
    /// The cells of a toss-up that are still hidden; the last shows next.
    pub(super) hidden: Vec<usize>,
    /// The turns that have ended in this round.
    pub(super) turns: usize,
    /// The turns in a row that have ended with only vowels left and none called.
    pub(super) stalled_turns: usize,
    pub(super) wild_card_on_wheel: bool,
    pub(super) opener: Seat,
    seed: [u8; 32],
    schedule: Vec<Segment>,
    begun: usize,
}

impl<'a> Game<'a> {
    /// Starts game `number` of those that a seed gives. `opener` has the first turn of the first
    /// round, and the next seat that of the next.
    pub fn new(setup: Setup<'a>, seed: u64, number: u64, opener: Seat) -> Self {
        let mut key = [0; 32];
        key[..16].copy_from_slice([seed, number].map(u64::to_le_bytes).as_flattened());
        let entry = &setup.pool.entries()[0];
        let mut game = Self {
            setup,
            position: Position::new(entry.answer.after_calling(LetterSet::EMPTY), "", setup.rounds),
            events: Vec::new(),
            entry,
            used: Vec::new(),
            random: ChaCha8Rng::from_seed(key),
            hidden: Vec::new(),
            turns: 0,
            stalled_turns: 0,
            wild_card_on_wheel: setup.format == Format::Show,
            opener,
            seed: key,
            schedule: setup.schedule(),
            begun: 0,
        };
        game.begin_next();
        game
    }

    /// What the players see.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// All that has happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Makes a move for the player in turn. A move that is refused changes nothing.
    pub fn play(&mut self, chosen: &Move) -> Result<(), MoveError> {
        match self.position.phase {
            Phase::Choose { .. } => self.choose(chosen),
            Phase::Consonant { value, wild_card } => self.after_spin(chosen, value, wild_card),
            Phase::FreePlay => self.free_play(chosen),
            Phase::SpeedUpLetter { value } => self.speed_up_letter(chosen, value),
            Phase::SpeedUpSolve { value } => self.speed_up_solve(chosen, value),
            Phase::TossUp { prize } => self.toss_up(chosen, prize),
            Phase::BonusCategory => self.bonus_category(chosen),
            Phase::BonusPick => self.bonus_pick(chosen),
            Phase::BonusSolve => self.bonus_solve(chosen),
            Phase::Over => Err(MoveError::Over),
        }
    }

    /// Judges an answer. A right one wins `prize` and begins the next segment.
    pub(super) fn judge(&mut self, guess: &Phrase, prize: Money) -> bool {
        let (seat, answer) = (self.position.turn, &self.entry.answer);
        let right = guess.has_letters_of(answer);
        if right {
            self.position.banked[seat.index()] += prize;
            self.events.push(Event::Solved { seat, answer: answer.clone(), won: prize });
            self.begin_next();
        } else {
            if self.position.puzzle.admits(guess) && !self.position.ruled_out.contains(guess) {
                self.position.ruled_out.push(guess.clone());
            }
            self.events.push(Event::Wrong { seat, guess: guess.clone() });
        }
        right
    }

    /// Shows the answer that nobody found, and begins the next segment.
    pub(super) fn give_up(&mut self) {
        self.events.push(Event::Unsolved { answer: self.entry.answer.clone() });
        self.begin_next();
    }

    /// Puts a puzzle on the board with no letter shown.
    pub(super) fn present(&mut self, entry: &'a Entry, segment: Segment) {
        self.entry = entry;
        self.position.puzzle = entry.answer.after_calling(LetterSet::EMPTY);
        self.position.category.clone_from(&entry.category);
        self.events.push(Event::Began { segment, category: entry.category.clone() });
    }

    pub(super) fn draw(&mut self, suits: impl Fn(&Entry) -> bool) -> &'a Entry {
        let entry = self.setup.pool.draw(&mut self.random, &self.used, suits);
        self.used.push(entry);
        entry
    }

    fn begin_next(&mut self) {
        let position = &mut self.position;
        position.ruled_out.clear();
        (position.money, position.locked_out) = ([0; PLAYERS], [false; PLAYERS]);
        (position.consonants_remain, position.vowels_remain) = (true, true);
        let Some(&segment) = self.schedule.get(self.begun) else {
            position.puzzle =
                self.entry.answer.after_calling(self.entry.answer.letters().collect());
            position.phase = Phase::Over;
            return;
        };
        self.random = ChaCha8Rng::from_seed(self.seed);
        self.random.set_stream(self.begun as u64);
        self.begun += 1;
        match segment {
            Segment::Round(round) => {
                (position.round, position.turn) = (round, self.opener.after(round));
                let entry = self.draw(|_| true);
                self.present(entry, segment);
                self.begin_round();
            }
            Segment::TossUp { prize, keeps_category } => {
                let last = self.entry;
                let entry = self.draw(|entry| !keeps_category || entry.category == last.category);
                self.present(entry, segment);
                self.begin_toss_up(prize);
            }
            Segment::Bonus => {
                let drill = self.setup.format == Format::Bonus;
                position.turn = if drill { self.opener } else { position.leaders()[0] };
                self.offer_categories();
            }
        }
    }
}

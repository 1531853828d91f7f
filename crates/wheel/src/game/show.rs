//! A game from its first puzzle to its last.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::LetterSet;

use super::event::Event;
use super::moves::{Move, MoveError};
use super::pool::Part;
use super::position::{PLAYERS, Phase, Position, Seat};
use super::setup::{Mode, Segment, Setup};
use crate::past_puzzle::PastPuzzle;
use crate::phrase::Phrase;
use crate::rules::Money;

/// A game in progress. It depends on nothing but its setup, its seed and its moves.
#[derive(Clone, Debug)]
pub struct Game<'a> {
    pub(super) setup: &'a Setup,
    pub(super) position: Position,
    pub(super) events: Vec<Event>,
    /// The puzzle on the board.
    pub(super) entry: &'a PastPuzzle,
    /// The puzzles so far, and those that were on offer for a bonus round.
    pub(super) used: Vec<&'a PastPuzzle>,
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
    /// Whether the last spin landed on the Wild Card.
    pub(super) plays_for_wild_card: bool,
    pub(super) opener: Seat,
    /// Where the draw of each of `used` left `random`.
    places: Vec<u128>,
    seed: [u8; 32],
    schedule: Vec<Segment>,
    /// Who solved each of the segments that have ended.
    winners: Vec<Option<Seat>>,
    /// Who starts the next round, unless a toss-up decides.
    next_starter: Seat,
}

impl<'a> Game<'a> {
    /// Starts game `number` of those that a seed gives. `opener` is the first to ring in, and
    /// starts the first round unless a toss-up decides. The next seat starts the next.
    pub fn new(setup: &'a Setup, seed: u64, number: u64, opener: Seat) -> Self {
        let mut key = [0; 32];
        key[..16].copy_from_slice([seed, number].map(u64::to_le_bytes).as_flattened());
        let entry = &setup.pool.puzzles()[0];
        let mut game = Self {
            setup,
            position: Position::new(
                entry.answer().after_calling(LetterSet::EMPTY),
                "",
                setup.rounds,
            ),
            events: Vec::new(),
            entry,
            used: Vec::new(),
            random: ChaCha8Rng::from_seed(key),
            hidden: Vec::new(),
            turns: 0,
            stalled_turns: 0,
            wild_card_on_wheel: setup.mode == Mode::Show,
            opener,
            places: Vec::new(),
            seed: key,
            schedule: setup.schedule(),
            winners: Vec::new(),
            next_starter: opener,
            plays_for_wild_card: false,
        };
        game.begin_segment();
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

    /// Makes a move for the player in turn.
    ///
    /// # Errors
    /// If the rules do not allow it now. The game is then as it was.
    pub fn play(&mut self, chosen: &Move) -> Result<(), MoveError> {
        let amount = self.position.amount.unwrap_or(0);
        match self.position.phase {
            Phase::Choose => self.choose(chosen),
            Phase::Consonant => self.after_spin(chosen, amount),
            Phase::FreePlay => self.free_play(chosen),
            Phase::SpeedUpLetter => self.speed_up_letter(chosen, amount),
            Phase::SpeedUpSolve => self.speed_up_solve(chosen, amount),
            Phase::Tossup => self.toss_up(chosen, amount),
            Phase::BonusCategory => self.bonus_category(chosen),
            Phase::BonusPick => self.bonus_pick(chosen),
            Phase::BonusSolve => self.bonus_solve(chosen),
            Phase::Over => Err(self.out_of_phase()),
        }
    }

    pub(super) fn out_of_phase(&self) -> MoveError {
        MoveError::MoveOutOfPhase { phase: self.position.phase }
    }

    /// The seat in turn, as an event names it.
    pub(super) fn seat(&self) -> usize {
        self.position.turn.index()
    }

    /// Judges an answer. A right one wins `prize` and begins the next segment.
    pub(super) fn judge(&mut self, guess: &Phrase, prize: Money) -> bool {
        let (seat, answer, alphabet) = (self.seat(), self.entry.answer(), &self.setup.alphabet);
        let right = guess.has_letters_of(answer);
        if right {
            self.position.banked[seat] += prize;
            self.events.push(Event::Solve { seat, text: answer.text(alphabet), amount: prize });
            self.end_segment(Some(self.position.turn));
        } else {
            if self.position.puzzle.admits(guess) && !self.position.ruled_out.contains(guess) {
                self.position.ruled_out.push(guess.clone());
            }
            self.events.push(Event::Wrong { seat, text: guess.text(alphabet) });
        }
        right
    }

    /// Shows the answer that nobody found, and begins the next segment.
    pub(super) fn give_up(&mut self) {
        self.events.push(Event::Unsolved { text: self.entry.answer().text(&self.setup.alphabet) });
        self.end_segment(None);
    }

    /// Puts a puzzle on the board with no letter shown. `began` makes the event from its category.
    pub(super) fn present(&mut self, entry: &'a PastPuzzle, began: impl FnOnce(String) -> Event) {
        self.entry = entry;
        self.position.puzzle = entry.answer().after_calling(LetterSet::EMPTY);
        self.position.category = entry.category().to_owned();
        self.events.push(began(entry.category().to_owned()));
    }

    pub(super) fn draw(
        &mut self,
        part: Part,
        suits: impl Fn(&PastPuzzle) -> bool,
    ) -> &'a PastPuzzle {
        let entry = match self.setup.deal.0.get(self.used.len()) {
            Some(sealed) => {
                self.random.set_word_pos(sealed.place);
                &sealed.puzzle
            }
            None => {
                let suits = |entry: &PastPuzzle| part.takes(entry) && suits(entry);
                self.setup.pool.draw(&mut self.random, &self.used, suits)
            }
        };
        self.used.push(entry);
        self.places.push(self.random.get_word_pos());
        entry
    }

    /// The puzzles so far, each with the place at which its draw left the random stream.
    pub(super) fn dealt(&self) -> impl Iterator<Item = (&'a PastPuzzle, u128)> {
        self.used.iter().copied().zip(self.places.iter().copied())
    }

    fn end_segment(&mut self, winner: Option<Seat>) {
        let rules = &self.setup.rules;
        self.winners.push(winner);
        match (self.schedule[self.winners.len() - 1], winner) {
            (Segment::TieBreak, _) => self.position.tie_winner = winner,
            (Segment::LateTossUp(index @ 1..), Some(seat))
                if index + 1 == rules.late_tossups.len() =>
            {
                let is_sweep = self.winners.iter().rev().take(index + 1).all(|&own| own == winner);
                if let (true, amount @ 1..) = (is_sweep, rules.sweep_prize) {
                    self.position.banked[seat.index()] += amount;
                    self.events.push(Event::Sweep { seat: seat.index(), amount });
                }
            }
            _ => {}
        }
        self.begin_segment();
    }

    /// The winner of the segment just ended, if that was a toss-up for the start of a round.
    fn toss_up_winner(&self) -> Option<Seat> {
        let (&last, &winner) = self.schedule.iter().zip(&self.winners).next_back()?;
        let is_toss_up = matches!(last, Segment::TossUp { .. } | Segment::LateTossUp(_));
        winner.filter(|_| is_toss_up && self.setup.rules.tossup_winner_starts)
    }

    fn begin_segment(&mut self) {
        let position = &mut self.position;
        position.ruled_out.clear();
        (position.money, position.locked_out) = ([0; PLAYERS], [false; PLAYERS]);
        (position.consonants_remain, position.vowels_remain) = (true, true);
        let leaders = position.leaders();
        while leaders.len() == 1
            && self.schedule.get(self.winners.len()) == Some(&Segment::TieBreak)
        {
            self.schedule.remove(self.winners.len());
        }
        let Some(&segment) = self.schedule.get(self.winners.len()) else {
            let answer = self.entry.answer();
            position.puzzle = answer.after_calling(answer.letters().collect());
            position.enter(Phase::Over, None);
            return;
        };
        self.random = ChaCha8Rng::from_seed(self.seed);
        self.random.set_stream(self.winners.len() as u64);
        match segment {
            Segment::Round(round) => {
                let starter = self.toss_up_winner().unwrap_or(self.next_starter);
                (self.position.round, self.position.turn) = (round, starter);
                self.next_starter = starter.after(1);
                let entry = self.draw(Part::Main, |_| true);
                self.present(entry, |category| Event::Round { round: round + 1, category });
                self.begin_round();
            }
            Segment::TossUp { prize } => self.begin_toss_up(prize, None),
            Segment::LateTossUp(index) => {
                let category = (index > 0).then(|| self.entry.category());
                self.begin_toss_up(self.setup.rules.late_tossups[index], category);
            }
            Segment::TieBreak => {
                position.locked_out = Seat::FIRST.onwards().map(|seat| !leaders.contains(&seat));
                self.events
                    .push(Event::Tie { leaders: leaders.into_iter().map(Seat::index).collect() });
                self.begin_toss_up(0, None);
            }
            Segment::Bonus => {
                let drill = self.setup.mode == Mode::Bonus;
                position.turn = if drill { self.opener } else { leaders[0] };
                self.offer_categories();
            }
        }
    }
}

//! A main round: spins, consonants, vowels, the Wild Card and the speed-up.

use rand::RngExt;
use wordwright_lexicon::{Letter, LetterSet};

use super::event::Event;
use super::moves::{Move, MoveError};
use super::position::{PLAYERS, Phase};
use super::setup::Mode;
use super::show::Game;
use crate::phrase::Phrase;
use crate::rules::{Money, Wedge};

/// With only vowels left, players who lack the money and the answer could fail for ever. After
/// this many such turns the next player gets a Free Play. The show has no rule for it.
const STALEMATE_TURNS: usize = 2 * PLAYERS;

impl Game<'_> {
    pub(super) fn begin_round(&mut self) {
        (self.turns, self.stalled_turns) = (0, 0);
        self.announce_remaining();
        self.begin_turn();
    }

    pub(super) fn choose(&mut self, chosen: &Move) -> Result<(), MoveError> {
        let seat = self.seat();
        match *chosen {
            Move::Spin if !self.position.consonants_remain => return Err(MoveError::NoConsonants),
            Move::Spin => self.spin(),
            Move::Buy(letter) => self.buy(letter)?,
            Move::Wild(letter) => {
                let value = self.position.wild_card_value().ok_or(MoveError::NoWildCard)?;
                self.require_consonant(letter)?;
                self.position.wild_card = None;
                self.events.push(Event::WildCardUsed { seat });
                let hit = self.call(letter, value);
                self.go_on_if(hit, None);
            }
            Move::Solve(ref guess) => {
                if !self.solve(guess) {
                    self.end_turn();
                }
            }
            Move::Pass => {
                self.events.push(Event::Pass { seat });
                self.end_turn();
            }
            _ => return Err(self.out_of_phase()),
        }
        Ok(())
    }

    pub(super) fn after_spin(&mut self, chosen: &Move, value: Money) -> Result<(), MoveError> {
        let &Move::Call(letter) = chosen else {
            return Err(self.out_of_phase());
        };
        self.require_consonant(letter)?;
        let hit = self.call(letter, value);
        if hit && self.plays_for_wild_card {
            (self.wild_card_on_wheel, self.position.wild_card) = (false, Some(self.position.turn));
            self.events.push(Event::WildCardWon { seat: self.seat() });
        }
        self.go_on_if(hit, Some(value));
        Ok(())
    }

    pub(super) fn free_play(&mut self, chosen: &Move) -> Result<(), MoveError> {
        match chosen {
            &Move::Call(letter) => _ = self.call(letter, self.setup.rules.free_play_value),
            Move::Solve(guess) if self.solve(guess) => return Ok(()),
            Move::Solve(_) => {}
            _ => return Err(self.out_of_phase()),
        }
        self.position.enter(Phase::Choose, None);
        Ok(())
    }

    pub(super) fn speed_up_letter(&mut self, chosen: &Move, value: Money) -> Result<(), MoveError> {
        let &Move::Call(letter) = chosen else {
            return Err(self.out_of_phase());
        };
        self.call(letter, value);
        self.position.phase = Phase::SpeedUpSolve;
        Ok(())
    }

    pub(super) fn speed_up_solve(&mut self, chosen: &Move, value: Money) -> Result<(), MoveError> {
        match chosen {
            Move::Solve(guess) if self.solve(guess) => return Ok(()),
            Move::Solve(_) | Move::Pass => {}
            _ => return Err(self.out_of_phase()),
        }
        self.position.turn = self.position.turn.after(1);
        self.begin_speed_up_turn(value);
        Ok(())
    }

    fn spin(&mut self) {
        let (rules, seat) = (&self.setup.rules, self.position.turn);
        let wheel: Vec<_> = rules.wheel(self.position.round).collect();
        let index = self.random.random_range(0..wheel.len());
        let wedge = wheel[index];
        self.events.push(Event::Spin { seat: seat.index(), index, wedge });
        match wedge {
            Wedge::Pays(value) => {
                self.plays_for_wild_card =
                    self.wild_card_on_wheel && index + 1 == rules.wild_card_wedge;
                self.position.enter(Phase::Consonant, Some(value));
            }
            Wedge::FreePlay => self.position.enter(Phase::FreePlay, Some(rules.free_play_value)),
            Wedge::Bankrupt => {
                self.position.money[seat.index()] = 0;
                self.position.wild_card.take_if(|holder| *holder == seat);
                self.end_turn();
            }
            Wedge::LoseATurn => self.end_turn(),
        }
    }

    fn buy(&mut self, letter: Letter) -> Result<(), MoveError> {
        let (cost, money) = (self.setup.rules.vowel_cost, self.position.own_money());
        if !self.is_vowel(letter) {
            return Err(MoveError::NotAVowel { letter: self.capital(letter) });
        } else if !self.position.vowels_remain {
            return Err(MoveError::NoVowels);
        } else if money < cost {
            return Err(MoveError::CannotAffordVowel { cost, money });
        }
        let seat = self.seat();
        self.position.money[seat] -= cost;
        let copies = self.reveal(letter, |letter, count| Event::Buy { seat, letter, count });
        self.go_on_if(copies > 0, None);
        Ok(())
    }

    /// Calls a letter, of which a consonant pays `value` a copy. Says whether it was a hit.
    fn call(&mut self, letter: Letter, value: Money) -> bool {
        let (seat, value) = (self.seat(), if self.is_vowel(letter) { 0 } else { value });
        let earned = |copies| value * copies as Money;
        let called = |letter, count| Event::Call { seat, letter, count, amount: earned(count) };
        let copies = self.reveal(letter, called);
        self.position.money[seat] += earned(copies);
        copies > 0
    }

    /// Shows a letter's copies and returns how many are new.
    fn reveal(&mut self, letter: Letter, event: impl Fn(String, usize) -> Event) -> usize {
        let called = self.position.puzzle.called();
        if called.contains(letter) {
            self.events.push(Event::Repeat { seat: self.seat(), letter: self.capital(letter) });
            return 0;
        }
        let copies = self.entry.answer().letters().filter(|&other| other == letter).count();
        self.position.puzzle = self.entry.answer().after_calling(called.with(letter));
        self.stalled_turns = 0;
        self.events.push(event(self.capital(letter), copies));
        self.announce_remaining();
        copies
    }

    fn announce_remaining(&mut self) {
        let (position, alphabet) = (&mut self.position, &self.setup.alphabet);
        let hidden =
            self.entry.answer().letters().collect::<LetterSet>() - position.puzzle.called();
        for (remain, letters, event) in [
            (&mut position.consonants_remain, alphabet.consonants(), Event::NoConsonants),
            (&mut position.vowels_remain, alphabet.vowels(), Event::NoVowels),
        ] {
            if *remain && (hidden & letters).is_empty() {
                *remain = false;
                self.events.push(event);
            }
        }
    }

    fn go_on_if(&mut self, hit: bool, paid: Option<Money>) {
        if hit { self.position.enter(Phase::Choose, paid) } else { self.end_turn() }
    }

    fn end_turn(&mut self) {
        self.position.turn = self.position.turn.after(1);
        self.turns += 1;
        self.stalled_turns += usize::from(!self.position.consonants_remain);
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        let (rules, round) = (&self.setup.rules, self.position.round);
        let is_last = self.setup.mode == Mode::Show && round + 1 >= self.position.rounds;
        if is_last && self.turns >= rules.speed_up_after_turns {
            // The host spins until the wheel shows money.
            let payouts: Vec<_> = rules.payouts(round).collect();
            let value = payouts[self.random.random_range(0..payouts.len())] + rules.speed_up_extra;
            self.events.push(Event::SpeedUp { amount: value });
            self.begin_speed_up_turn(value);
        } else if self.stalled_turns >= STALEMATE_TURNS && self.position.vowels_remain {
            self.events.push(Event::Stalemate { seat: self.seat() });
            self.position.enter(Phase::FreePlay, Some(rules.free_play_value));
        } else {
            self.position.enter(Phase::Choose, None);
        }
    }

    fn begin_speed_up_turn(&mut self, value: Money) {
        let is_full = self.position.puzzle.hidden() == 0;
        let phase = if is_full { Phase::SpeedUpSolve } else { Phase::SpeedUpLetter };
        self.position.enter(phase, Some(value));
    }

    fn solve(&mut self, guess: &Phrase) -> bool {
        self.judge(guess, self.position.own_money().max(self.setup.rules.round_minimum))
    }

    fn capital(&self, letter: Letter) -> String {
        self.setup.alphabet.uppercase(&[letter])
    }

    fn is_vowel(&self, letter: Letter) -> bool {
        self.setup.alphabet.vowels().contains(letter)
    }

    fn require_consonant(&self, letter: Letter) -> Result<(), MoveError> {
        if self.is_vowel(letter) {
            return Err(MoveError::NotAConsonant { letter: self.capital(letter) });
        }
        Ok(())
    }
}

//! A toss-up: cells show one by one, and after each every player may ring in.

use rand::seq::SliceRandom;

use super::event::Event;
use super::moves::{Move, MoveError};
use super::pool::Part;
use super::position::{Phase, Seat};
use super::show::Game;
use crate::rules::Money;

impl Game<'_> {
    /// Begins a toss-up, in `category` if that is given and the pool has another such puzzle.
    pub(super) fn begin_toss_up(&mut self, prize: Money, category: Option<&str>) {
        let entry = self
            .draw(Part::TossUp, |entry| category.is_none_or(|wished| entry.category() == wished));
        self.present(entry, |category| Event::Tossup { amount: prize, category });
        let cells = entry.answer().cells();
        self.hidden = (0..cells.len()).filter(|&at| cells[at].holds_letter()).collect();
        self.hidden.shuffle(&mut self.random);
        self.position.enter(Phase::Tossup, Some(prize));
        self.reveal_cell();
    }

    pub(super) fn toss_up(&mut self, chosen: &Move, prize: Money) -> Result<(), MoveError> {
        let seat = self.position.turn;
        match chosen {
            Move::Solve(guess) if self.judge(guess, prize) => return Ok(()),
            Move::Solve(_) => self.position.locked_out[seat.index()] = true,
            Move::Pass => {}
            _ => return Err(self.out_of_phase()),
        }
        let later = self.opener.onwards().into_iter().skip_while(|&other| other != seat).skip(1);
        match self.first_in_play(later) {
            Some(next) => self.position.turn = next,
            None => self.reveal_cell(),
        }
        Ok(())
    }

    fn reveal_cell(&mut self) {
        match (self.first_in_play(self.opener.onwards()), self.hidden.pop()) {
            (Some(seat), Some(_)) => {
                self.position.puzzle = self.entry.answer().toss_up(|at| !self.hidden.contains(&at));
                self.position.turn = seat;
            }
            _ => self.give_up(),
        }
    }

    fn first_in_play(&self, seats: impl IntoIterator<Item = Seat>) -> Option<Seat> {
        seats.into_iter().find(|seat| !self.position.locked_out[seat.index()])
    }
}

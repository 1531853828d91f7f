//! A host's own player as a contestant.

use wordwright_host::Message;
use wordwright_lexicon::{Alphabet, Control};
use wordwright_wheel::game::{Contestant, Guesser, Move, Position, Question, Rules};

use crate::own_players::{self, Guests};

pub(super) struct OwnContestant<'a> {
    place: usize,
    guests: &'a Guests,
    control: &'a Control,
}

impl<'a> OwnContestant<'a> {
    /// The guest in this place, if there is one.
    pub(super) fn at(place: usize, guests: &'a Guests, control: &'a Control) -> Option<Self> {
        guests.name(place).map(|_| Self { place, guests, control })
    }
}

impl Contestant for OwnContestant<'_> {
    fn choose(
        &self,
        position: &Position,
        guesser: &dyn Guesser,
        rules: &Rules,
        alphabet: &Alphabet,
    ) -> Move {
        let question = Question::new(position, guesser, rules, alphabet);
        let question = own_players::Question::Wheel(question.into());
        let read = |text: &str| Move::parse(text, alphabet).map_err(|cause| Message::from(&cause));
        self.guests.ask(self.place, question, self.control, read).unwrap_or(Move::Pass)
    }
}

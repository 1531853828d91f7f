//! A host's own players as Hangman strategies.

use wordwright_hangman::{Player, Question, Strategy, Turn};
use wordwright_host::message;
use wordwright_lexicon::{Letter, Lexicon};

use crate::own_players::{self, Guests};

pub(super) struct OwnStrategies<'a>(Vec<OwnStrategy<'a>>);

struct OwnStrategy<'a> {
    place: usize,
    name: &'a str,
    guests: &'a Guests,
    lexicon: &'a Lexicon,
}

impl<'a> OwnStrategies<'a> {
    pub(super) fn new(guests: &'a Guests, lexicon: &'a Lexicon) -> Self {
        Self(
            guests
                .places()
                .map(|(place, name)| OwnStrategy { place, name, guests, lexicon })
                .collect(),
        )
    }

    pub(super) fn first(&self) -> Option<&dyn Strategy> {
        Some(self.0.first()?)
    }

    /// The built-in `players`, with these in the places where the request named them.
    pub(super) fn among<'s>(&'s self, mut players: Vec<Player<'s>>) -> Vec<Player<'s>> {
        for own in &self.0 {
            players.insert(own.place.min(players.len()), Player::new(own.name, own));
        }
        players
    }
}

impl Strategy for OwnStrategy<'_> {
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        let question = || Question::new(turn, self.lexicon);
        let read = |text: &str| {
            Question::read(text, turn, self.lexicon).map_err(|cause| {
                let (board, missed) = (question().board(), question().missed());
                let cause = cause.to_string();
                message!(
                    "illegal_on_board",
                    "{cause} (board '{board}', missed '{missed}')",
                    cause,
                    board,
                    missed
                )
            })
        };
        self.guests.ask(
            self.place,
            own_players::Question::Hangman(question()),
            turn.control(),
            read,
        )
    }
}

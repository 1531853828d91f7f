//! The bonus round: a choice of category, given letters, picked letters and any number of guesses.

use wordwright_lexicon::{Alphabet, LetterSet};

use super::event::Event;
use super::moves::{Move, MoveError};
use super::pool::Part;
use super::position::{Phase, Position};
use super::show::Game;
use crate::past_puzzle::PastPuzzle;
use crate::pick::BonusLetters;

const CATEGORIES: usize = 3;
/// The show's bonus puzzles are short, and the given letters show little of them.
const LETTERS: std::ops::RangeInclusive<usize> = 7..=18;
const GREATEST_SHARE_GIVEN: f64 = 0.45;

impl Position {
    /// The numbers of consonants and of vowels to pick, unless the alphabet has too few left.
    pub fn picks(&self, alphabet: &Alphabet) -> (usize, usize) {
        let left = |letters: LetterSet| (letters - self.puzzle.called()).len();
        let has_card = self.wild_card == Some(self.turn);
        let allowed = if has_card { BonusLetters::WithWildCard } else { BonusLetters::Usual };
        (allowed.consonants().min(left(alphabet.consonants())), left(alphabet.vowels()).min(1))
    }
}

impl Game<'_> {
    pub(super) fn offer_categories(&mut self) {
        let given = self.given_letters();
        let is_hard = |entry: &PastPuzzle| {
            let letters = entry.answer().letters();
            let shown = letters.clone().filter(|&letter| given.contains(letter)).count();
            let count = letters.count();
            LETTERS.contains(&count) && shown as f64 <= GREATEST_SHARE_GIVEN * count as f64
        };
        let mut categories = Vec::<String>::new();
        for _ in 0..CATEGORIES {
            let entry = self.draw(Part::Bonus, |entry| {
                is_hard(entry) && categories.iter().all(|own| own != entry.category())
            });
            categories.push(entry.category().to_owned());
        }
        self.position.categories = categories;
        self.position.enter(Phase::BonusCategory, None);
    }

    pub(super) fn bonus_category(&mut self, chosen: &Move) -> Result<(), MoveError> {
        let &Move::Category(index) = chosen else {
            return Err(self.out_of_phase());
        };
        let offered = &self.used[self.used.len() - CATEGORIES..];
        let &entry =
            offered.get(index).ok_or(MoveError::NoSuchCategory { categories: CATEGORIES })?;
        self.present(entry, |category| Event::Bonus { category });
        self.position.categories.clear();
        self.position.puzzle = entry.answer().after_calling(self.given_letters());
        self.position.phase = Phase::BonusPick;
        Ok(())
    }

    pub(super) fn bonus_pick(&mut self, chosen: &Move) -> Result<(), MoveError> {
        let &Move::Pick(letters) = chosen else {
            return Err(self.out_of_phase());
        };
        let (alphabet, given) = (&self.setup.alphabet, self.position.puzzle.called());
        let (consonants, vowels) = self.position.picks(alphabet);
        let new = |kind: LetterSet| ((letters - given) & kind).len();
        let counts = (new(alphabet.consonants()), new(alphabet.vowels()), letters.len());
        if counts != (consonants, vowels, consonants + vowels) {
            let given = alphabet.uppercase(&Vec::from_iter(given));
            return Err(MoveError::BadPick { consonants, vowels, given });
        }
        let seat = self.position.turn;
        if self.position.wild_card.take_if(|holder| *holder == seat).is_some() {
            self.events.push(Event::WildCardUsed { seat: seat.index() });
        }
        let pick = alphabet.uppercase(&Vec::from_iter(letters));
        self.events.push(Event::Pick { seat: seat.index(), pick });
        self.position.puzzle = self.entry.answer().after_calling(given | letters);
        self.position.phase = Phase::BonusSolve;
        Ok(())
    }

    pub(super) fn bonus_solve(&mut self, chosen: &Move) -> Result<(), MoveError> {
        match chosen {
            Move::Solve(guess) => _ = self.judge(guess, self.setup.rules.bonus_prize),
            Move::Pass => self.give_up(),
            _ => return Err(self.out_of_phase()),
        }
        Ok(())
    }

    fn given_letters(&self) -> LetterSet {
        LetterSet::of(&self.setup.rules.bonus_letters(&self.setup.alphabet))
    }
}

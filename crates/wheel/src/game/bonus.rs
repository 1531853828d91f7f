//! The bonus round: a choice of category, given letters, picked letters and any number of guesses.

use wordwright_lexicon::{Alphabet, LetterSet, Symbol};

use super::event::Event;
use super::moves::{Move, MoveError};
use super::pool::Entry;
use super::position::{Phase, Position};
use super::show::{Game, Segment};
use crate::BonusLetters;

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
        let is_hard = |entry: &Entry| {
            let letters = entry.answer.letters();
            let shown = letters.clone().filter(|&letter| given.contains(letter)).count();
            let count = letters.count();
            LETTERS.contains(&count) && shown as f64 <= GREATEST_SHARE_GIVEN * count as f64
        };
        let mut categories = Vec::new();
        for _ in 0..CATEGORIES {
            let entry = self.draw(|entry| is_hard(entry) && !categories.contains(&entry.category));
            categories.push(entry.category.clone());
        }
        self.position.categories = categories;
        self.position.phase = Phase::BonusCategory;
    }

    pub(super) fn bonus_category(&mut self, chosen: &Move) -> Result<(), MoveError> {
        let &Move::Category(index) = chosen else {
            return Err(MoveError::OutOfPlace("choose a category"));
        };
        let offered = &self.used[self.used.len() - CATEGORIES..];
        let &entry = offered.get(index).ok_or(MoveError::NoSuchCategory(CATEGORIES))?;
        self.present(entry, Segment::Bonus);
        self.position.categories.clear();
        self.position.puzzle = entry.answer.after_calling(self.given_letters());
        self.position.phase = Phase::BonusPick;
        Ok(())
    }

    pub(super) fn bonus_pick(&mut self, chosen: &Move) -> Result<(), MoveError> {
        let &Move::Pick(letters) = chosen else {
            return Err(MoveError::OutOfPlace("pick your letters"));
        };
        let (alphabet, given) = (self.setup.alphabet, self.position.puzzle.called());
        let (consonants, vowels) = self.position.picks(alphabet);
        let new = |kind: LetterSet| ((letters - given) & kind).len();
        let counts = (new(alphabet.consonants()), new(alphabet.vowels()), letters.len());
        if counts != (consonants, vowels, consonants + vowels) {
            let given = alphabet.uppercase(&Vec::from_iter(given));
            return Err(MoveError::BadPick { consonants, vowels, given });
        }
        let seat = self.position.turn;
        if self.position.wild_card.take_if(|holder| *holder == seat).is_some() {
            self.events.push(Event::UsedWildCard { seat });
        }
        self.events.push(Event::Picked { seat, letters });
        self.position.puzzle = self.entry.answer.after_calling(given | letters);
        self.position.phase = Phase::BonusSolve;
        Ok(())
    }

    pub(super) fn bonus_solve(&mut self, chosen: &Move) -> Result<(), MoveError> {
        match chosen {
            Move::Solve(guess) => _ = self.judge(guess, self.setup.rules.bonus_prize),
            Move::Pass => self.give_up(),
            _ => return Err(MoveError::OutOfPlace("solve or pass")),
        }
        Ok(())
    }

    /// Those of the rules' bonus letters that the alphabet has.
    fn given_letters(&self) -> LetterSet {
        let symbols = self.setup.alphabet.symbols(&self.setup.rules.bonus_letters);
        let letter =
            |symbol| if let Symbol::Letter(letter, _) = symbol { Some(letter) } else { None };
        symbols.filter_map(letter).collect()
    }
}

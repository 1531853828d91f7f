//! A turn in words, for a player that is written in another language.

use serde::Serialize;
use wordwright_lexicon::{Case, Letter, LetterSet, Lexicon, Symbol, Word};

use crate::board::Board;
use crate::candidates::Candidate;
use crate::layout::Layout;
use crate::tally::FullTally;
use crate::turn::Turn;

/// A copy of a [`Turn`] that can be kept, and that spells out only what it is asked for. Letters
/// are in lower case.
///
/// ```
/// use wordwright_hangman::strategy::Fallible;
/// use wordwright_hangman::{Board, Guesser, Question};
/// use wordwright_lexicon::{Alphabet, Lexicon};
///
/// let english = Alphabet::english();
/// let (lexicon, _) = Lexicon::parse("hat\ncat\ncot\nham\n", english.clone())?;
/// let player = Fallible::new(|turn| {
///     let question = Question::new(turn, &lexicon);
///     assert_eq!(question.candidates(), ["cat", "hat"]);
///     assert_eq!(question.letter_counts()[..2], [("t", 2), ("c", 1)]);
///     Question::read("T", turn, &lexicon).map(Some)
/// });
/// let board = Board::parse("_a_", "m", &english)?;
/// assert_eq!(Guesser::new(&lexicon, &player).guess(&board, None), english.parse_set("t")?.first());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Question {
    lexicon: Lexicon,
    board: Board,
    candidates: Vec<Candidate>,
    open: LetterSet,
    lives_left: Option<u32>,
}

/// Why an answer to a [`Question`] cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum GuessError {
    /// The answer is no letter, or more than one.
    #[error("a guess is one letter of the {alphabet} alphabet")]
    GuessIsOneLetter {
        /// The language's name.
        alphabet: String,
    },
    /// The letter is on the board, or has missed.
    #[error("that letter has been guessed already")]
    GuessRepeated,
}

impl Question {
    /// `lexicon` must be the list of the guesser whose turn it is.
    pub fn new(turn: &Turn<'_>, lexicon: &Lexicon) -> Self {
        Self {
            lexicon: lexicon.clone(),
            board: turn.board(),
            candidates: turn.candidates.to_vec(),
            open: turn.open,
            lives_left: turn.lives_left,
        }
    }

    /// The letter that `answer` names, in either case.
    ///
    /// # Errors
    /// If it is not one letter that is open in `turn`.
    pub fn read(answer: &str, turn: &Turn<'_>, lexicon: &Lexicon) -> Result<Letter, GuessError> {
        match lexicon.alphabet().parse_word(answer).as_deref() {
            Ok(&[letter]) if turn.open.contains(letter) => Ok(letter),
            Ok([_]) => Err(GuessError::GuessRepeated),
            _ => Err(GuessError::GuessIsOneLetter { alphabet: lexicon.alphabet().name().into() }),
        }
    }

    /// The board, with `_` for a hidden cell.
    pub fn board(&self) -> String {
        let cells = self.board.cells();
        Layout::plain(cells.len()).write(cells, self.lexicon.alphabet())
    }

    /// The letters that have missed, as a hint takes them.
    pub fn missed(&self) -> String {
        let missed = self.board.missed().iter();
        self.lexicon.alphabet().spell_tiles(missed.map(|own| Symbol::Letter(own, Case::Lower)))
    }

    /// The letters that have not been guessed, in alphabetical order.
    pub fn open_letters(&self) -> Vec<&str> {
        self.open.iter().map(|letter| self.lexicon.alphabet().lower(letter)).collect()
    }

    /// See [`Turn::lives_left`].
    pub fn lives_left(&self) -> Option<u32> {
        self.lives_left
    }

    /// How many of the list's words can be the secret.
    pub fn total(&self) -> usize {
        self.candidates.len()
    }

    /// Those words, in alphabetical order.
    pub fn candidates(&self) -> Vec<String> {
        self.words().map(|word| self.lexicon.alphabet().lowercase(word.letters())).collect()
    }

    /// How often each of [`candidates`](Self::candidates) is used, if the list says so.
    pub fn frequencies(&self) -> Option<Vec<f32>> {
        let each = || self.words().map(|word| word.frequency().unwrap_or(0.0)).collect();
        self.lexicon.has_frequencies().then(each)
    }

    /// Every open letter with the number of candidates that hold it: the commonest first, and ties
    /// in alphabetical order.
    pub fn letter_counts(&self) -> Vec<(&str, u32)> {
        let held = FullTally::of(&self.candidates).ranked(self.open);
        let others = self.open - held.iter().map(|&(letter, _)| letter).collect();
        let all = held.into_iter().chain(others.iter().map(|letter| (letter, 0)));
        all.map(|(letter, count)| (self.lexicon.alphabet().lower(letter), count)).collect()
    }

    /// A walk shuffles its words, and a player's letter must not depend on that.
    fn words(&self) -> impl Iterator<Item = Word<'_>> {
        let group = self.lexicon.of_length(self.board.cells().len());
        let mut indexes: Vec<u32> = self.candidates.iter().map(|own| own.index).collect();
        indexes.sort_unstable();
        indexes.into_iter().filter_map(move |index| group.get(index as usize))
    }
}

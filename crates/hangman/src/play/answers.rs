//! The guesser's record of a person's answers, which may hold mistakes.

use serde::Serialize;
use wordwright_lexicon::{Alphabet, Letter, Lexicon, Word};

use super::exchange::{Claim, Exchange, clash};
use super::moves::{Move, MoveError, Status};
use crate::board::Board;
use crate::hint::Hint;
use crate::layout::Layout;
use crate::position::Position;

/// Why a board, an answer or a secret cannot stand. Answers and cells are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum AnswerError {
    /// The game was to start from a board with letters.
    #[error("give the word's length, or a board with every cell hidden")]
    BoardNotEmpty,
    /// There is no colon.
    #[error("'{text}' is not a guess, a colon and an answer")]
    AnswerWithoutGuess {
        /// The text.
        text: String,
    },
    /// A whole word got another answer.
    #[error("answer yes or no")]
    AnswerYesOrNo,
    /// A letter got another answer.
    #[error("answer no, or with the cells' numbers, or with the whole board")]
    AnswerWithCells,
    /// The word has no cell of that number.
    #[error("there is no cell {cell}; the {cells} cells are counted from 1")]
    NoSuchCell {
        /// The number.
        cell: usize,
        /// The word's length.
        cells: usize,
    },
    /// The board in an answer shows a letter that nobody asked for.
    #[error("the board has {said}, which has not been guessed")]
    LetterNotGuessed {
        /// What the board shows.
        said: Claim,
    },
    /// No word of any list could give both answers.
    #[error("{said} contradicts answer {answer}, {before}")]
    AnswersContradict {
        /// What the new answer says.
        said: Claim,
        /// The earlier answer's number.
        answer: usize,
        /// What that said.
        before: Claim,
    },
    /// The secret cannot be on this board.
    #[error("'{secret}' has {letters} letters, but the board has {cells}")]
    SecretOfWrongLength {
        /// The secret.
        secret: String,
        /// Its length.
        letters: usize,
        /// The board's.
        cells: usize,
    },
    /// What stands before the colon is no guess.
    #[error(transparent)]
    #[serde(untagged)]
    Move(#[from] MoveError),
}

/// An answer that is wrong if a certain word is the secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Doubt {
    /// The word.
    pub word: String,
    /// The answer's number, from 1.
    pub answer: usize,
    /// What the answer said, such as `A in cells 2 and 6`.
    pub said: String,
}

/// A game in which a person keeps the secret, as their answers so far.
///
/// ```
/// use wordwright_hangman::Layout;
/// use wordwright_hangman::play::{Answers, Status};
/// use wordwright_lexicon::Alphabet;
///
/// let english = Alphabet::english();
/// let mut game = Answers::new(Layout::parse("3", &english)?, &english, 6)?;
/// game.add("e:no")?;
/// game.add("a:2")?;
/// game.add("t:_at")?;
///
/// assert_eq!((game.position().text(&english), game.status()), ("_at".into(), Status::Playing));
/// assert_eq!(game.add("e:1").unwrap_err().to_string(), "E in cell 1 contradicts answer 1, no E");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Answers {
    alphabet: Alphabet,
    layout: Layout,
    lives: u32,
    cells: Vec<Option<Letter>>,
    exchanges: Vec<Exchange>,
}

impl Answers {
    /// A game on an empty board.
    ///
    /// # Errors
    /// If the board shows a letter.
    pub fn new(layout: Layout, alphabet: &Alphabet, lives: u32) -> Result<Self, AnswerError> {
        if !layout.letters().is_empty() {
            return Err(AnswerError::BoardNotEmpty);
        }
        let cells = layout.cells().collect();
        Ok(Self { alphabet: alphabet.clone(), layout, lives, cells, exchanges: Vec::new() })
    }

    /// Takes down a guess, a colon and its answer: `e:no`, `a:2 6`, `a:_a___a_` or `hangman:yes`.
    ///
    /// # Errors
    /// If the text is none of those, or no word could give that answer after the earlier ones. The
    /// game then stays as it was.
    pub fn add(&mut self, text: &str) -> Result<(), AnswerError> {
        let (guess, reply) = text
            .split_once(':')
            .ok_or_else(|| AnswerError::AnswerWithoutGuess { text: text.to_owned() })?;
        let reply = reply.trim();
        let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(reply));
        let (is_yes, is_no) = (is(&["y", "yes"]), is(&["n", "no", "0", "-"]));
        self.record(match Move::parse(guess, &self.layout, &self.alphabet)? {
            Move::Word(word) if is_yes || is_no => Exchange::Word(word, is_yes),
            Move::Word(_) => return Err(AnswerError::AnswerYesOrNo),
            Move::Letter(letter) if is_no => Exchange::Letter(letter, Vec::new()),
            Move::Letter(_) if is_yes || reply.is_empty() => {
                return Err(AnswerError::AnswerWithCells);
            }
            Move::Letter(letter) => Exchange::Letter(letter, self.read_cells(letter, reply)?),
        })
    }

    /// Reads the cells' numbers, or the board as it is now.
    fn read_cells(&self, letter: Letter, reply: &str) -> Result<Vec<usize>, AnswerError> {
        let cells = self.cells.len();
        let numbers = reply.split([' ', ',']).filter(|number| !number.is_empty());
        if let Ok(mut numbers) = numbers.map(str::parse).collect::<Result<Vec<usize>, _>>() {
            numbers.sort_unstable();
            numbers.dedup();
            let place = |cell: usize| {
                let place = cell.checked_sub(1).filter(|&place| place < cells);
                place.ok_or(AnswerError::NoSuchCell { cell, cells })
            };
            return numbers.into_iter().map(place).collect();
        }
        // As a board, `2-6` would be the lengths of two empty words, and so pass for a miss.
        if reply.contains(|sign: char| sign.is_ascii_digit()) {
            return Err(AnswerError::AnswerWithCells);
        }
        // The number of cells tells whether dashes are among them.
        let read =
            Layout::parse(reply, &self.alphabet).map_err(|_| AnswerError::AnswerWithCells)?;
        let dashed = read.with_dashes_hidden().into_iter();
        let board = [read].into_iter().chain(dashed).find(|board| board.cells().count() == cells);
        let typed: Vec<_> = board.ok_or(AnswerError::AnswerWithCells)?.cells().collect();
        for (cell, (&typed, &known)) in typed.iter().zip(&self.cells).enumerate() {
            let Some(other) = typed.filter(|&other| other != letter && typed != known) else {
                continue;
            };
            let said = self.claim(&Exchange::Letter(other, vec![cell]));
            let is_about = |old: &Exchange| matches!(old, &Exchange::Letter(asked, _) if asked == other || Some(asked) == known);
            return Err(match self.exchanges.iter().position(is_about) {
                Some(earlier) => self.contradiction(said, earlier),
                None => AnswerError::LetterNotGuessed { said },
            });
        }
        Ok((0..cells).filter(|&cell| typed[cell] == Some(letter)).collect())
    }

    fn record(&mut self, exchange: Exchange) -> Result<(), AnswerError> {
        let mut cells = self.cells.clone();
        match &exchange {
            Exchange::Letter(letter, places) => {
                places.iter().for_each(|&place| cells[place] = Some(*letter));
            }
            Exchange::Word(word, true) => cells = word.iter().copied().map(Some).collect(),
            Exchange::Word(_, false) => {}
        }
        if let Some(earlier) = self.exchanges.iter().position(|old| clash(old, &exchange, &cells)) {
            return Err(self.contradiction(self.claim(&exchange), earlier));
        }
        self.cells = cells;
        self.exchanges.push(exchange);
        Ok(())
    }

    fn contradiction(&self, said: Claim, earlier: usize) -> AnswerError {
        let before = self.claim(&self.exchanges[earlier]);
        AnswerError::AnswersContradict { said, answer: earlier + 1, before }
    }

    fn claim(&self, exchange: &Exchange) -> Claim {
        match exchange {
            Exchange::Word(word, is_secret) => {
                Claim::Word { word: self.layout.spell(word, &self.alphabet), is_secret: *is_secret }
            }
            Exchange::Letter(letter, cells) => Claim::Letter {
                letter: self.alphabet.upper(*letter).to_owned(),
                cells: cells.iter().map(|cell| cell + 1).collect(),
            },
        }
    }

    /// What each answer says, in their order.
    pub fn claims(&self) -> Vec<Claim> {
        self.exchanges.iter().map(|exchange| self.claim(exchange)).collect()
    }

    /// What the answers have shown. A miss that was answered twice costs one life.
    pub fn position(&self) -> Position {
        let (mut called, mut refused, mut misses) = (Vec::new(), Vec::new(), 0);
        for (place, exchange) in self.exchanges.iter().enumerate() {
            misses += u32::from(exchange.is_miss() && !self.exchanges[..place].contains(exchange));
            match exchange {
                Exchange::Letter(letter, _) => called.push(*letter),
                Exchange::Word(word, false) if !refused.contains(word) => {
                    refused.push(word.clone())
                }
                Exchange::Word(..) => {}
            }
        }
        let board = Board::new(self.cells.clone(), called.into_iter().collect());
        Position::of_board(&self.layout, board, refused, self.lives.saturating_sub(misses))
    }

    /// Whether the game goes on, and if not, how it went for the program.
    pub fn status(&self) -> Status {
        let position = self.position();
        match position.lives_left() {
            0 => Status::Lost,
            _ if position.board().is_complete() => Status::Won,
            _ if (self.alphabet.letters() - position.board().called()).is_empty() => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// The guess that follows `hint`, which is for [`position`](Self::position), unless the game is
    /// over. A strategy that has no letter goes on through the alphabet.
    pub fn next_guess(&self, hint: &Hint) -> Option<Move> {
        let position = self.position();
        let (board, letters) = (position.board(), self.alphabet.letters());
        let is_refused = |word: &[Letter]| position.refuses(word);
        let letter = (hint.letter)
            .or(board.useful_letters(letters, &is_refused).first())
            .or((letters - board.called()).first());
        let guess = hint.whole_word.clone().map(Move::Word).or(letter.map(Move::Letter));
        guess.filter(|_| self.status() == Status::Playing)
    }

    /// The answers that are not true of `secret`, from [`Layout::parse_secret`].
    ///
    /// # Errors
    /// If the secret is of another length than the board.
    pub fn check(&self, secret: &Layout) -> Result<Vec<Doubt>, AnswerError> {
        let (word, cells) = (secret.letters(), self.cells.len());
        if word.len() != cells {
            let secret = secret.spell(&word, &self.alphabet);
            return Err(AnswerError::SecretOfWrongLength { secret, letters: word.len(), cells });
        }
        Ok(self.untrue_answers(&word).map(|place| self.doubt(&word, place)).collect())
    }

    /// The likeliest slip, if no word of `lexicon` fits: the one answer about a letter that keeps
    /// out the commonest word which would. An unwanted word may fit, but is never named.
    pub fn likely_slip(
        &self,
        lexicon: &Lexicon,
        is_unwanted: &dyn Fn(&[Letter]) -> bool,
    ) -> Option<Doubt> {
        let words = lexicon.of_length(self.cells.len()).iter();
        let fits = |word: Word<'_>| self.untrue_answers(word.letters()).next().is_none();
        if self.layout.has_several_words() || words.clone().any(fits) {
            return None;
        }
        let near = words.filter_map(|word| {
            let mut untrue = self.untrue_answers(word.letters());
            let place = untrue.next().filter(|_| untrue.next().is_none())?;
            let is_about_letter = matches!(self.exchanges[place], Exchange::Letter(..));
            (is_about_letter && !is_unwanted(word.letters())).then_some((word, place))
        });
        let frequency = |word: Word<'_>| word.frequency().unwrap_or_default();
        let (word, place) = near.min_by(|a, b| frequency(b.0).total_cmp(&frequency(a.0)))?;
        Some(self.doubt(word.letters(), place))
    }

    fn untrue_answers(&self, secret: &[Letter]) -> impl Iterator<Item = usize> {
        (0..self.exchanges.len()).filter(|&place| !self.exchanges[place].is_true_of(secret))
    }

    fn doubt(&self, word: &[Letter], place: usize) -> Doubt {
        let said = self.claim(&self.exchanges[place]).to_string();
        Doubt { word: self.layout.spell(word, &self.alphabet), answer: place + 1, said }
    }
}

//! A user's answers to the program's guesses: reading them, and speaking of them.

use wordwright_hangman::Layout;
use wordwright_hangman::play::{Contradiction, Exchange, Inquiry, Move};
use wordwright_lexicon::{Alphabet, Letter};

use super::game::read_move;
use crate::Error;

const HOW_TO_ANSWER: &str = "answer no, or with the cells' numbers, or with the whole board";

/// The answers, with what it takes to read them and to speak of them.
pub(super) struct Answers<'a> {
    pub(super) inquiry: Inquiry,
    pub(super) layout: Layout,
    pub(super) alphabet: &'a Alphabet,
}

impl Answers<'_> {
    /// Reads a guess, a colon and its answer.
    pub(super) fn add(&mut self, text: &str) -> Result<(), Error> {
        let (guess, reply) = text.split_once(':').ok_or_else(|| {
            Error::invalid(format_args!("'{text}' is not a guess, a colon and an answer"))
        })?;
        let reply = reply.trim();
        let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(reply));
        let (is_yes, is_no) = (is(&["y", "yes"]), is(&["n", "no", "0", "-"]));
        let exchange = match read_move(guess, &self.layout, self.alphabet)? {
            Move::Word(word) if is_yes || is_no => Exchange::Word(word, is_yes),
            Move::Word(_) => return Err(Error::invalid("answer yes or no")),
            Move::Letter(letter) if is_no => Exchange::Letter(letter, Vec::new()),
            Move::Letter(_) if is_yes || reply.is_empty() => {
                return Err(Error::invalid(HOW_TO_ANSWER));
            }
            Move::Letter(letter) => Exchange::Letter(letter, self.read_cells(letter, reply)?),
        };
        let said = self.describe(&exchange);
        self.inquiry.record(exchange).map_err(|contradiction| match contradiction {
            Contradiction::NoSuchCell(cell) => {
                Error::invalid(format_args!("there is no cell {}", cell + 1))
            }
            Contradiction::Answer(earlier) => self.contradiction(&said, earlier),
        })
    }

    /// Reads the cells' numbers, or the board as it is now.
    fn read_cells(&self, letter: Letter, reply: &str) -> Result<Vec<usize>, Error> {
        let numbers = reply.split([' ', ',']).filter(|number| !number.is_empty());
        let numbers: Option<Vec<usize>> = numbers.map(|number| number.parse().ok()).collect();
        if let Some(numbers) = numbers {
            let cells: Option<Vec<usize>> = numbers.iter().map(|n| n.checked_sub(1)).collect();
            let mut cells = cells.ok_or_else(|| Error::invalid("cells are counted from 1"))?;
            cells.sort_unstable();
            cells.dedup();
            return Ok(cells);
        }
        let known = self.inquiry.board();
        let typed: Vec<_> =
            Layout::parse(reply, self.alphabet).map_or(Vec::new(), |board| board.cells().collect());
        if typed.len() != known.cells().len() {
            return Err(Error::invalid(HOW_TO_ANSWER));
        }
        for (cell, (&typed, &known)) in typed.iter().zip(known.cells()).enumerate() {
            let Some(other) = typed.filter(|&other| other != letter && typed != known) else {
                continue;
            };
            let said = self.describe(&Exchange::Letter(other, vec![cell]));
            let is_about = |old: &Exchange| matches!(old, &Exchange::Letter(asked, _) if asked == other || Some(asked) == known);
            return Err(match self.inquiry.exchanges().iter().position(is_about) {
                Some(earlier) => self.contradiction(&said, earlier),
                None => {
                    Error::invalid(format_args!("the board has {said}, which has not been guessed"))
                }
            });
        }
        Ok((0..typed.len()).filter(|&cell| typed[cell] == Some(letter)).collect())
    }

    fn contradiction(&self, said: &str, earlier: usize) -> Error {
        let before = self.describe(&self.inquiry.exchanges()[earlier]);
        Error::invalid(format_args!("{said} contradicts answer {}, {before}", earlier + 1))
    }

    pub(super) fn describe(&self, exchange: &Exchange) -> String {
        match exchange {
            Exchange::Word(word, true) => {
                format!("the word is {}", self.layout.spell(word, self.alphabet))
            }
            Exchange::Word(word, false) => {
                format!("the word is not {}", self.layout.spell(word, self.alphabet))
            }
            Exchange::Letter(letter, cells) => {
                let letter = self.alphabet.upper(*letter);
                let numbers: Vec<String> =
                    cells.iter().map(|cell| (cell + 1).to_string()).collect();
                match &numbers[..] {
                    [] => format!("no {letter}"),
                    [only] => format!("{letter} in cell {only}"),
                    [others @ .., last] => {
                        format!("{letter} in cells {} and {last}", others.join(", "))
                    }
                }
            }
        }
    }
}

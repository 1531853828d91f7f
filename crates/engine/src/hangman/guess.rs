//! `hangman/guess`: a game in which the user keeps the secret, as its board and its answers.

use wordwright_hangman::Layout;
use wordwright_hangman::hint::needs_phrases;
use wordwright_hangman::play::{Answers, Claim, Doubt, Move, Status};
use wordwright_host::{Blame, Error};
use wordwright_macros::{request, response};

use super::advisor;
use super::settings::{self, MAX_GUESSES, board_error, spell_set};
use crate::context::Context;
use crate::fields;
use crate::operation::{Cost, Operation};
use crate::source::{Purpose, WordSource};

/// Think of a word, and let the program guess it.
#[request]
pub struct GuessRequest {
    /// The word's length, a phrase's lengths such as `3,5` or `3-5`, or the empty board, such as `___'_`.
    #[positional]
    #[arg(default_value = "", hide_default_value = true)]
    pub board: String,
    /// The guesses so far with their answers: `e:no`, `a:2 6` or `a:_a___a_`, and `hangman:yes`.
    #[arg(value_delimiter = ',')]
    pub answers: Vec<String>,
    /// The miss with this number loses. Default: 6.
    pub lives: Option<u32>,
    /// The strategy, as for a hint. Default: best.
    #[arg(short)]
    pub strategy: Option<String>,
    /// The word, to check the answers against. The guesser does not look at it.
    pub secret: Option<String>,
    /// The words that the guesser knows.
    #[flatten]
    pub source: WordSource,
}

/// The program's side of the game.
#[response]
pub struct GuessResponse {
    /// Whether the game goes on, and if not, how it went for the program.
    pub status: Status,
    /// The board, in lower case, with `_` for a hidden cell.
    pub board: String,
    /// The letters that missed, in alphabetical order.
    pub missed: String,
    /// The whole words that were guessed and are wrong, in their order.
    pub ruled_out: Vec<String>,
    /// What each answer says, in their order.
    pub claims: Vec<Claim>,
    /// The lives at the start.
    pub lives: u32,
    /// The misses that would still lose the game.
    pub lives_left: u32,
    /// How many words of the list fit. With 0, the list lacks the word or an answer is wrong.
    pub total: u64,
    /// The letter that the program guesses next, unless it guesses the whole word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letter: Option<String>,
    /// The whole word, if that is its next guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub whole_word: Option<String>,
    /// The answers that are not true of `secret`. Without a secret, once no word of the list fits:
    /// the one answer that keeps out the commonest word which would.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Doubt>,
    /// Whether the list has `secret`, if that was given and is one plain word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_listed: Option<bool>,
}

impl Operation for GuessRequest {
    const NAME: &'static str = "hangman/guess";
    const POSITIONAL: &'static [&'static str] = &["board"];
    type Response = GuessResponse;

    fn cost(&self) -> Cost {
        let strategy = settings::strategy(self.strategy.as_deref());
        Cost::long_if(strategy.is_ok_and(|strategy| strategy.kind.searches()))
    }

    fn execute(&self, context: &Context<'_>) -> Result<GuessResponse, Error> {
        let (lives, source) = (settings::lives(self.lives)?, &self.source);
        let strategy = settings::strategy(self.strategy.as_deref())?;
        let alphabet = context.alphabet(source)?;
        let layout = Layout::parse(&self.board, &alphabet).map_err(board_error("board"))?;
        let mut game = Answers::new(layout, &alphabet, lives).field("board")?;
        fields::count("answers", self.answers.len().max(1), MAX_GUESSES)?;
        for text in &self.answers {
            game.add(text).input().map_err(|error| error.about(text).at("answers"))?;
        }

        let (position, status) = (game.position(), game.status());
        let hint = advisor::hint(context, source, strategy, &position, 1, context.control())?;
        let secret = self.secret.as_deref().map(|text| Layout::parse_secret(text, &alphabet));
        let secret = secret.transpose().map_err(board_error("secret"))?;
        let is_listed = match &secret {
            Some(secret) if !needs_phrases(position.layout(), strategy) => {
                let whole = context.lexicon(source, Purpose::Guessing)?;
                let known = context.offered(&whole, context.family(source)?)?;
                let (names, word) =
                    (advisor::names(context, source, &[strategy])?, secret.letters());
                Some(known.contains(&word) || names.is_some_and(|names| names.contains(&word)))
            }
            _ => None,
        };
        let doubts = match &secret {
            Some(secret) => game.check(secret).field("secret")?,
            None if hint.total == 0 && status != Status::Won => {
                let lexicon = context.lexicon(source, Purpose::Guessing)?;
                let unwanted = advisor::unwanted(context, &lexicon, context.family(source)?)?;
                Vec::from_iter(game.likely_slip(&lexicon, &|word| unwanted.contains(word)))
            }
            None => Vec::new(),
        };
        let (letter, whole_word) = match game.next_guess(&hint) {
            Some(Move::Letter(letter)) => (Some(alphabet.lower(letter).to_owned()), None),
            Some(Move::Word(word)) => (None, Some(position.layout().spell(&word, &alphabet))),
            None => (None, None),
        };
        Ok(GuessResponse {
            status,
            board: position.text(&alphabet),
            missed: spell_set(position.board().missed(), &alphabet),
            ruled_out: position.refused_text(&alphabet),
            claims: game.claims(),
            lives,
            lives_left: position.lives_left(),
            total: hint.total,
            letter,
            whole_word,
            doubts,
            is_listed,
        })
    }
}

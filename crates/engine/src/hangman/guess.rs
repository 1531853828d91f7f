//! `hangman/guess`: a game in which the user keeps the secret, as its board and its answers.

use serde::{Deserialize, Serialize};
use wordwright_hangman::Layout;
use wordwright_hangman::play::Inquiry;
use wordwright_lexicon::{Alphabet, Letter};

use super::answers::Answers;
use super::hint::Question;
use super::strategies::Plan;
use super::{Status, board_error, spell_set};
use crate::{Context, Error, Operation, Purpose, WordSource};

/// More than there are letters and lives together.
const MAX_ANSWERS: usize = 200;

/// Think of a word, and let the program guess it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct GuessRequest {
    /// The word's length, or the empty board with its punctuation, such as `___'_`.
    #[cfg_attr(feature = "clap", arg(default_value = "", hide_default_value = true))]
    pub board: String,
    /// The guesses so far with their answers: `e:no`, `a:2 6` or `a:_a___a_`, and `hangman:yes`.
    #[cfg_attr(feature = "clap", arg(long, value_delimiter = ','))]
    pub answers: Vec<String>,
    /// The miss with this number loses. Default: 6.
    #[cfg_attr(feature = "clap", arg(long))]
    pub lives: Option<u32>,
    /// The strategy, as for a hint. Default: best.
    #[cfg_attr(feature = "clap", arg(long, short))]
    pub strategy: Option<String>,
    /// The word, to check the answers against. The guesser does not look at it.
    #[cfg_attr(feature = "clap", arg(long))]
    pub secret: Option<String>,
    /// The words that the guesser knows.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub source: WordSource,
}

/// The program's side of the game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GuessResponse {
    /// Whether the game goes on, and if not, how it went for the program.
    pub status: Status,
    /// The board, in lower case, with `_` for a hidden cell.
    pub board: String,
    /// The letters that missed, in alphabetical order.
    pub missed: String,
    /// The lives at the start.
    pub lives: u32,
    /// The misses that would still lose the game.
    pub lives_left: u32,
    /// How many words of the list fit.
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
}

/// An answer that is wrong if a certain word is the secret.
#[derive(Clone, Debug, Serialize)]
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

impl Operation for GuessRequest {
    const NAME: &'static str = "hangman/guess";
    type Response = GuessResponse;

    fn execute(&self, context: &Context<'_>) -> Result<GuessResponse, Error> {
        let (lives, plan) = (super::lives(self.lives)?, Plan::of_field(self.strategy.as_deref())?);
        let alphabet = context.alphabet(&self.source)?;
        let record = self.record(&alphabet)?;
        let (board, layout) = (record.inquiry.board(), &record.layout);
        let lives_left = lives.saturating_sub(record.inquiry.misses());
        let open = alphabet.letters() - board.called();
        let status = match lives_left {
            0 => Status::Lost,
            _ if board.is_complete() => Status::Won,
            _ if open.is_empty() => Status::Lost,
            _ => Status::Playing,
        };

        let rejected = record.inquiry.rejected_words();
        let (source, board) = (&self.source, &board);
        let question = Question {
            source,
            layout,
            board,
            rejected: &rejected,
            lives_left,
            plan,
            seconds: None,
            top: 1,
        };
        let mut hint = question.answer(context)?;
        // A strategy with no word left goes on through the alphabet.
        hint.letter = hint.letter.or(open.first().map(|letter| alphabet.lower(letter).to_owned()));
        let is_playing = status == Status::Playing;
        Ok(GuessResponse {
            status,
            board: layout.write(board.cells(), &alphabet),
            missed: spell_set(board.missed(), &alphabet),
            lives,
            lives_left,
            total: hint.total,
            letter: hint.letter.filter(|_| is_playing && hint.whole_word.is_none()),
            whole_word: hint.whole_word.filter(|_| is_playing),
            doubts: self.doubts(context, &record, hint.total == 0 && status != Status::Won)?,
        })
    }
}

impl GuessRequest {
    fn record<'a>(&self, alphabet: &'a Alphabet) -> Result<Answers<'a>, Error> {
        let layout = Layout::parse(&self.board, alphabet).map_err(board_error("board"))?;
        if !layout.letters().is_empty() {
            return Err(Error::invalid(
                "board: give the word's length, or a board with every cell hidden",
            ));
        }
        if self.answers.len() > MAX_ANSWERS {
            return Err(Error::limit(format_args!("answers: there is a limit of {MAX_ANSWERS}")));
        }
        let mut record =
            Answers { inquiry: Inquiry::new(layout.cells().count()), layout, alphabet };
        for (number, text) in (1..).zip(&self.answers) {
            record.add(text).map_err(|error| error.about(format_args!("answer {number}")))?;
        }
        Ok(record)
    }

    fn doubts(
        &self,
        context: &Context<'_>,
        record: &Answers<'_>,
        is_stuck: bool,
    ) -> Result<Vec<Doubt>, Error> {
        let Answers { inquiry, layout, alphabet } = record;
        let doubt = |word: &[Letter], place: usize| Doubt {
            word: layout.spell(word, alphabet),
            answer: place + 1,
            said: record.describe(&inquiry.exchanges()[place]),
        };
        if let Some(text) = &self.secret {
            let secret =
                Layout::parse_secret(text, alphabet).map_err(board_error("secret"))?.letters();
            let (found, cells) = (secret.len(), layout.cells().count());
            if found != cells {
                return Err(Error::invalid(format_args!(
                    "'{text}' has {found} letters, but the board has {cells}"
                )));
            }
            return Ok(inquiry
                .untrue_answers(&secret)
                .map(|place| doubt(&secret, place))
                .collect());
        }
        if !is_stuck || layout.has_several_words() {
            return Ok(Vec::new());
        }
        let lexicon = context.lexicon(&self.source, Purpose::Guessing)?;
        Ok(inquiry
            .near_miss(&lexicon)
            .map(|near| doubt(near.word, near.answer))
            .into_iter()
            .collect())
    }
}

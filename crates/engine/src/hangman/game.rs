//! `hangman/game`: a game in which the program keeps the secret, as its seed and its moves.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use wordwright_hangman::play::{self, Game, Move, Reply, pick_secret};
use wordwright_hangman::{BoardError, Layout};
use wordwright_lexicon::{Alphabet, Lexicon};

use super::hint::Question;
use super::strategies::Plan;
use super::{HintResponse, board_error, spell_set};
use crate::{Context, Error, Operation, Purpose, WordSource, fields};

/// Shorter words are mostly luck, and longer ones give themselves away.
const USUAL_LENGTHS: RangeInclusive<usize> = 5..=10;

/// Guess the program's word.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct GameRequest {
    /// How hard the word is. Default: medium.
    #[cfg_attr(feature = "clap", arg(long, short))]
    pub difficulty: Option<Difficulty>,
    /// Let the setter change its word for as long as another fits all its answers.
    #[cfg_attr(feature = "clap", arg(long))]
    pub evil: bool,
    /// The miss with this number loses. Default: 6.
    #[cfg_attr(feature = "clap", arg(long))]
    pub lives: Option<u32>,
    /// The fewest letters in the word. Default: 5, unless the most are given.
    #[cfg_attr(feature = "clap", arg(long))]
    pub min_length: Option<usize>,
    /// The most letters in the word. Default: 10, unless the fewest are given.
    #[cfg_attr(feature = "clap", arg(long))]
    pub max_length: Option<usize>,
    /// A word or phrase of your own, for somebody else to guess.
    #[cfg_attr(feature = "clap", arg(long))]
    pub secret: Option<String>,
    /// The seed that picks the word. Default: a random one, which is reported.
    #[cfg_attr(feature = "clap", arg(long))]
    pub seed: Option<u64>,
    /// The guesses so far, each a letter or the whole word.
    #[cfg_attr(feature = "clap", arg(long, value_delimiter = ','))]
    pub history: Vec<String>,
    /// Add `advice` for the board that results. It uses only what the player can see.
    #[cfg_attr(feature = "clap", arg(long))]
    pub hint: bool,
    /// The words to pick from.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub source: WordSource,
}

/// How hard a secret is to guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    /// A very common word of common letters.
    Easy,
    /// A familiar word.
    #[default]
    Medium,
    /// A word with rare letters, which may itself be uncommon.
    Hard,
}

/// How a game stands for the side that guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// It goes on.
    Playing,
    /// The word is found.
    Won,
    /// The lives are gone.
    Lost,
}

/// The setter's reply to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The guess is right.
    Hit,
    /// The guess is wrong, and cost a life.
    Miss,
    /// The guess was made before, and cost nothing.
    Repeat,
}

/// What the player can see.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GameResponse {
    /// The seed, to be sent again with the next move.
    pub seed: u64,
    /// Whether the game goes on.
    pub status: Status,
    /// The board, in lower case, with `_` for a hidden cell.
    pub board: String,
    /// The letters that missed, in alphabetical order.
    pub missed: String,
    /// The letters that have not been guessed.
    pub open_letters: Vec<String>,
    /// The lives at the start.
    pub lives: u32,
    /// The misses that would still lose the game.
    pub lives_left: u32,
    /// The reply to each entry of the history.
    pub verdicts: Vec<Verdict>,
    /// The word, once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    /// The hint, if `hint` was set and the game goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<HintResponse>,
}

impl Operation for GameRequest {
    const NAME: &'static str = "hangman/game";
    type Response = GameResponse;

    fn execute(&self, context: &Context<'_>) -> Result<GameResponse, Error> {
        if self.seed.is_none() && self.secret.is_none() && !self.history.is_empty() {
            return Err(Error::invalid("a history needs the seed of its game"));
        }
        let (lives, seed) = (super::lives(self.lives)?, context.seed(self.seed));
        let lexicon = context.lexicon(&self.source, Purpose::Guessing)?;
        let alphabet = lexicon.alphabet();
        let (mut game, layout) = self.start(&lexicon, lives, seed)?;

        let (mut verdicts, mut rejected) = (Vec::new(), Vec::new());
        for text in &self.history {
            let guess = read_move(text, &layout, alphabet)?;
            let verdict = match game.play(guess.clone()) {
                Some(Reply::Hit) => Verdict::Hit,
                Some(Reply::Miss) => Verdict::Miss,
                Some(Reply::Repeat) => Verdict::Repeat,
                None => {
                    return Err(Error::invalid(format_args!("the game was over before '{text}'")));
                }
            };
            if let (Move::Word(word), Verdict::Miss) = (guess, verdict) {
                rejected.push(word);
            }
            verdicts.push(verdict);
        }

        let (board, status) = (game.board(), Status::of(game.status()));
        let question = Question {
            source: &self.source,
            layout: &layout,
            board: &board,
            rejected: &rejected,
            lives_left: game.lives_left(),
            plan: Plan::of_field(None)?,
            seconds: None,
            top: fields::DEFAULT_TOP,
        };
        let open = alphabet.letters() - board.called();
        let is_playing = status == Status::Playing;
        Ok(GameResponse {
            seed,
            status,
            board: layout.write(board.cells(), alphabet),
            missed: spell_set(board.missed(), alphabet),
            open_letters: open.iter().map(|letter| alphabet.lower(letter).to_owned()).collect(),
            lives,
            lives_left: game.lives_left(),
            verdicts,
            secret: (!is_playing).then(|| layout.spell(game.secret(), alphabet)),
            advice: (self.hint && is_playing).then(|| question.answer(context)).transpose()?,
        })
    }
}

impl GameRequest {
    fn start(&self, lexicon: &Lexicon, lives: u32, seed: u64) -> Result<(Game, Layout), Error> {
        let no_word = || Error::invalid("the list has no word of that length to set");
        if let Some(text) = &self.secret {
            if self.evil {
                return Err(Error::invalid(
                    "the evil setter picks its own words, so it takes no secret",
                ));
            }
            let layout =
                Layout::parse_secret(text, lexicon.alphabet()).map_err(board_error("secret"))?;
            return Ok((
                Game::honest(&layout.letters(), lexicon, lives).ok_or_else(no_word)?,
                layout,
            ));
        }
        let difficulty = match self.difficulty.unwrap_or_default() {
            Difficulty::Easy => play::Difficulty::Easy,
            Difficulty::Medium => play::Difficulty::Medium,
            Difficulty::Hard => play::Difficulty::Hard,
        };
        let pick = |lengths| pick_secret(lexicon, lengths, difficulty, seed);
        let asked = fields::lengths(self.min_length, self.max_length)?;
        let usual =
            self.min_length.or(self.max_length).map_or_else(|| pick(USUAL_LENGTHS), |_| None);
        let secret = usual.or_else(|| pick(asked)).ok_or_else(no_word)?;
        let game = match self.evil {
            true => Game::evil(lexicon, secret.len(), lives, seed),
            false => Game::honest(secret, lexicon, lives),
        };
        Ok((game.ok_or_else(no_word)?, Layout::plain(secret.len())))
    }
}

impl Status {
    fn of(status: play::Status) -> Self {
        match status {
            play::Status::Playing => Self::Playing,
            play::Status::Won => Self::Won,
            play::Status::Lost => Self::Lost,
        }
    }
}

/// Reads a letter, or a guess at all the cells of `layout`.
pub(super) fn read_move(text: &str, layout: &Layout, alphabet: &Alphabet) -> Result<Move, Error> {
    let cells = layout.cells().count();
    let letters = match Layout::parse_secret(text, alphabet) {
        Err(BoardError::Text(error)) => return Err(Error::invalid(error)),
        read => read.map(|guess| guess.letters()).unwrap_or_default(),
    };
    match letters[..] {
        [letter] => Ok(Move::Letter(letter)),
        _ if letters.len() == cells => Ok(Move::Word(letters)),
        _ => Err(Error::invalid(format_args!(
            "'{text}' is neither one letter nor all {cells} of them"
        ))),
    }
}

//! `hangman/hint`: the letter to play on a board, and why.

use wordwright_hangman::hint::{Phrases, WrittenHint};
use wordwright_hangman::play::{Move, MoveError};
use wordwright_hangman::{Layout, Position};
use wordwright_host::{Blame, Error, fail, message};
use wordwright_lexicon::Alphabet;
use wordwright_macros::request;

use super::advisor;
use super::phrases::WheelPhrases;
use super::settings::{self, MAX_GUESSES, board_error};
use crate::context::Context;
use crate::fields;
use crate::operation::{Cost, Operation};
use crate::source::WordSource;

/// Get the best letter for a board, with each letter's chance and the words that fit.
#[request]
pub struct HintRequest {
    /// The board, with `_`, `.`, `?` or `-` for a hidden cell, or just the words' lengths: `7`, `3,5`.
    #[positional]
    pub board: String,
    /// The letters that were guessed and are not in the word.
    #[arg(short)]
    pub missed: Option<String>,
    /// Whole words that were guessed and are wrong. Their punctuation may be left out.
    #[arg(value_name = "WORDS", value_delimiter = ',')]
    pub ruled_out: Vec<String>,
    /// The lives at the start. Each wrong letter or word has cost one. Default: 6.
    pub lives: Option<u32>,
    /// The misses that would lose the game, in place of `lives`.
    pub lives_left: Option<u32>,
    /// best, optimal, lookahead, entropy, spelling, presence, consistent, exclusion, pattern,
    /// length or overall. Default: best.
    #[arg(short)]
    pub strategy: Option<String>,
    /// The most time for the search of `optimal` or `lookahead`. Default: no limit.
    pub seconds: Option<f64>,
    /// How many letters and words to list, or 0 for all. Default: 10.
    #[arg(short = 'n', value_name = "N")]
    pub top: Option<usize>,
    /// The words that the guesser knows.
    #[flatten]
    pub source: WordSource,
}

impl Operation for HintRequest {
    const NAME: &'static str = "hangman/hint";
    const POSITIONAL: &'static [&'static str] = &["board"];
    type Response = WrittenHint;

    fn cost(&self) -> Cost {
        let strategy = settings::strategy(self.strategy.as_deref());
        Cost::long_if(strategy.is_ok_and(|strategy| strategy.kind.searches()))
    }

    fn execute(&self, context: &Context<'_>) -> Result<WrittenHint, Error> {
        let strategy = settings::strategy(self.strategy.as_deref())?;
        let alphabet = context.alphabet(&self.source)?;
        let position = self.position(context, &alphabet)?;
        let top = fields::top(self.top, fields::DEFAULT_TOP);
        let seconds = fields::seconds(self.seconds)?.filter(|_| strategy.kind.searches());
        let control = context.control().with_seconds(seconds.unwrap_or(f64::INFINITY));
        let hint = advisor::hint(context, &self.source, strategy, &position, top, &control)?;
        Ok(hint.written(&position, &alphabet, top))
    }
}

impl HintRequest {
    fn position(&self, context: &Context<'_>, alphabet: &Alphabet) -> Result<Position, Error> {
        let mut layout = Layout::parse(&self.board, alphabet).map_err(board_error("board"))?;
        if layout.has_doubtful_dashes()
            && WheelPhrases::new(context, &self.source, false)?.dashes_hide_letters(&layout)
        {
            layout = layout.with_dashes_hidden().map_err(board_error("board"))?;
        }
        let missed = alphabet.parse_set(self.missed.as_deref().unwrap_or("")).field("missed")?;
        fields::count("ruled_out", self.ruled_out.len().max(1), MAX_GUESSES)?;
        let mut refused = Vec::new();
        for word in self.ruled_out.iter().filter(|word| !word.trim().is_empty()) {
            match Move::parse(word, &layout, alphabet) {
                Ok(Move::Word(letters)) => refused.push(letters),
                Ok(Move::Letter(only)) if layout.cells().count() == 1 => refused.push(vec![only]),
                Err(MoveError::Text(cause)) => return Err(cause).field("ruled_out"),
                _ => context.warn(
                    message!(
                        "rules_out_nothing",
                        "{word} is not of the board's length, so it rules out nothing",
                        word
                    )
                    .at("ruled_out"),
                ),
            }
        }
        if self.lives.is_some() && self.lives_left.is_some() {
            let error = fail!(
                InvalidInput,
                "lives_and_lives_left",
                "give either the lives at the start or those left, not both"
            );
            return Err(error.at("lives"));
        }
        let lives_left = self.lives_left.map(|given| settings::allowance("lives_left", given));
        let position = Position::new(&layout, missed, refused, lives_left.transpose()?, alphabet)
            .map_err(board_error("missed"))?;
        Ok(match self.lives {
            None => position,
            given => position.with_lives(settings::lives(given)?),
        })
    }
}

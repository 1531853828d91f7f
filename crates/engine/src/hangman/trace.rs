//! `hangman/trace`: one game of a strategy, guess by guess.

use serde::{Deserialize, Serialize};
use wordwright_hangman::{Board, Guesser, Layout, Limit};
use wordwright_lexicon::LetterSet;

use super::strategies::Plan;
use super::{board_error, limit};
use crate::{Context, Error, Operation, Purpose, WordSource};

/// Show how a strategy plays against one word.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct TraceRequest {
    /// The word to be found. It need not be in the list.
    pub secret: String,
    /// The strategy, as for a hint. Default: best.
    #[cfg_attr(feature = "clap", arg(long, short))]
    pub strategy: Option<String>,
    /// The miss with this number loses. Default: 6.
    #[cfg_attr(feature = "clap", arg(long))]
    pub lives: Option<u32>,
    /// Limit all guesses, hits included, instead of the misses.
    #[cfg_attr(feature = "clap", arg(long))]
    pub guesses: Option<u32>,
    /// The words that the guesser knows.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub source: WordSource,
}

/// One game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TraceResponse {
    /// The word, in lower case.
    pub secret: String,
    /// Whether it was found within the limit. `presence` may name it before the board is complete.
    pub won: bool,
    /// The guesses up to the end of the game.
    pub steps: Vec<TraceStep>,
    /// The guesses that it takes to find the word, past the limit if need be.
    pub guesses: u32,
    /// The misses among those.
    pub misses: u32,
}

/// One guess.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TraceStep {
    /// The letter, in lower case.
    pub letter: String,
    /// Whether the word holds it.
    pub hit: bool,
    /// The board after it.
    pub board: String,
    /// How many words of the list fit that board.
    pub total: usize,
}

impl Operation for TraceRequest {
    const NAME: &'static str = "hangman/trace";
    type Response = TraceResponse;

    fn execute(&self, context: &Context<'_>) -> Result<TraceResponse, Error> {
        let limit = limit(self.lives, self.guesses)?;
        let plan = Plan::of_field(self.strategy.as_deref())?.check(limit)?;
        let lexicon = context.lexicon(&self.source, Purpose::Guessing)?;
        let alphabet = lexicon.alphabet();
        let layout = Layout::parse_secret(&self.secret, alphabet).map_err(board_error("secret"))?;
        if layout.has_several_words() {
            return Err(Error::invalid("secret: a trace takes one word, not several"));
        }
        let secret = layout.letters();
        let strategy = plan.build(context, &lexicon, 0..=usize::MAX)?;
        let trace = Guesser::new(&lexicon, &*strategy)
            .with_control(context.control())
            .trace(&secret, limit);

        let (mut steps, mut called) = (Vec::new(), LetterSet::EMPTY);
        for &letter in &trace.letters {
            called.insert(letter);
            let board = Board::of_secret(&secret, called);
            steps.push(TraceStep {
                letter: alphabet.lower(letter).to_owned(),
                hit: secret.contains(&letter),
                board: layout.write(board.cells(), alphabet),
                total: board.candidates(&lexicon).count(),
            });
            if limit == Limit::Lives(board.missed().len() as u32)
                || limit == Limit::Guesses(steps.len() as u32)
            {
                break;
            }
        }
        Ok(TraceResponse {
            secret: layout.spell(&secret, alphabet),
            won: limit.allows(trace.outcome),
            steps,
            guesses: trace.outcome.guesses(),
            misses: trace.outcome.misses(),
        })
    }
}

//! `hangman/trace`: one game of a strategy, guess by guess.

use wordwright_hangman::strategy::Kind;
use wordwright_hangman::{Guesser, Layout, TraceStep, with_names};
use wordwright_host::{Blame, Error, fail};
use wordwright_macros::{request, response};

use super::advisor;
use super::own::OwnStrategies;
use super::settings::{self, board_error};
use crate::context::Context;
use crate::operation::{Cost, Operation};
use crate::own_players::Guests;
use crate::source::{Purpose, WordSource};

/// Show how a strategy plays against one word.
#[request]
pub struct TraceRequest {
    /// The word to be found. It need not be in the list.
    #[positional]
    pub secret: String,
    /// The strategy, as for a hint. Default: best.
    #[arg(short)]
    pub strategy: Option<String>,
    /// The miss with this number loses. Default: 6.
    pub lives: Option<u32>,
    /// Limit all guesses, hits included, instead of the misses.
    pub guesses: Option<u32>,
    /// The words that the guesser knows.
    #[flatten]
    pub source: WordSource,
}

/// One game.
#[response]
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

impl Operation for TraceRequest {
    const NAME: &'static str = "hangman/trace";
    const POSITIONAL: &'static [&'static str] = &["secret"];
    type Response = TraceResponse;

    fn cost(&self) -> Cost {
        let kind = settings::strategy(self.strategy.as_deref()).unwrap_or_default().kind;
        let is_long_word = self.secret.chars().count() > 16;
        Cost::long_if(kind.searches() || kind == Kind::Spelling || is_long_word)
    }

    fn execute(&self, context: &Context<'_>) -> Result<TraceResponse, Error> {
        self.play(context, &Guests::default())
    }
}

impl TraceRequest {
    pub(crate) fn play(
        &self,
        context: &Context<'_>,
        guests: &Guests,
    ) -> Result<TraceResponse, Error> {
        let limit = settings::limit(self.lives, self.guesses)?;
        let builtin =
            settings::strategy(self.strategy.as_deref())?.check(limit).field("strategy")?;
        let lexicon = context.study_lexicon(&self.source, Purpose::Guessing)?;
        let alphabet = lexicon.alphabet();
        let layout = Layout::parse_secret(&self.secret, alphabet).map_err(board_error("secret"))?;
        if layout.has_several_words() {
            let error =
                fail!(InvalidInput, "trace_needs_one_word", "a trace takes one word, not several");
            return Err(error.at("secret"));
        }
        let (secret, control) = (layout.letters(), context.control());
        let model = advisor::spelling_model(context, &lexicon, &[builtin])?;
        let strategy = builtin.build(&lexicon, .., model.as_deref()).field("strategy")?;
        let own = OwnStrategies::new(guests, &lexicon);
        let strategy = own.first().unwrap_or(&*strategy);
        let names =
            advisor::names(context, &self.source, &[builtin])?.filter(|_| guests.is_empty());
        let known = names.map(|names| with_names(&lexicon, &names, secret.len()..=secret.len()));
        let known = known.as_ref().unwrap_or(&lexicon);
        let trace = Guesser::new(known, strategy).with_control(control).trace(&secret, limit);
        guests.check()?;
        if !guests.is_empty() && control.should_stop() {
            return Err(fail!(Unavailable, "game_stopped", "the game was stopped before its end"));
        }
        if builtin.kind.searches() && control.should_stop() {
            advisor::warn_cut_short(context);
        }
        Ok(TraceResponse {
            secret: layout.spell(&secret, alphabet),
            won: limit.allows(trace.outcome),
            steps: trace.steps(&layout, known, limit),
            guesses: trace.outcome.guesses(),
            misses: trace.outcome.misses(),
        })
    }
}

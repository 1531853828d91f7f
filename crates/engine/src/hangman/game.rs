//! `hangman/game`: a game in which the program keeps the secret, as its seed and its moves.

use wordwright_hangman::Layout;
use wordwright_hangman::hint::WrittenHint;
use wordwright_hangman::play::{Deck, Difficulty, Game, Move, Seal, Setter, Status, Verdict};
use wordwright_hangman::strategy::Builtin;
use wordwright_host::{Blame, Error, fail};
use wordwright_lexicon::Alphabet;
use wordwright_macros::{request, response};

use super::advisor;
use super::settings::{self, MAX_GUESSES, board_error, spell_set};
use crate::context::Context;
use crate::fields;
use crate::operation::{Cost, Operation};
use crate::source::{Purpose, WordSource};

/// Guess the program's word.
#[request]
pub struct GameRequest {
    /// Play a theme, such as animals, with the theme as the clue. `hangman themes` lists them.
    #[arg(short)]
    pub theme: Option<String>,
    /// Words and phrases of your own to play through.
    #[arg(value_delimiter = ',')]
    pub words: Vec<String>,
    /// How hard the word is. Default: medium.
    #[arg(short)]
    pub difficulty: Option<Difficulty>,
    /// Let the setter change its word for as long as another fits all its answers.
    pub evil: bool,
    /// The miss with this number loses. Default: 6.
    pub lives: Option<u32>,
    /// The fewest letters in the word. Default: 5, unless the most are given.
    pub min_length: Option<usize>,
    /// The most letters in the word. Default: 10, unless the fewest are given.
    pub max_length: Option<usize>,
    /// A word or phrase of your own, for somebody else to guess. In a terminal, leave it out
    /// after the flag to type it unseen.
    #[arg(num_args = 0..=1, default_missing_value = "")]
    pub secret: Option<String>,
    /// The seed that picks the word. Default: a random one, which is reported.
    pub seed: Option<u64>,
    /// How many secrets of a theme or a short list this seed has already set. Default: 0.
    #[arg(value_name = "N")]
    pub dealt: Option<u32>,
    /// The `sealed` of the game's last response, which then takes the place of the seed's word.
    #[no_flag]
    pub sealed: Option<String>,
    /// The guesses so far, each a letter or the whole word.
    #[arg(value_delimiter = ',')]
    pub history: Vec<String>,
    /// Add `advice` for the board that results. It uses only what the player can see.
    pub hint: bool,
    /// The words to pick from.
    #[flatten]
    pub source: WordSource,
}

/// What the player can see.
#[response]
pub struct GameResponse {
    /// The seed, to be sent again with the next move.
    pub seed: u64,
    /// The secret, not readable at a glance. A game that is kept with it outlasts a change of list.
    pub sealed: String,
    /// The theme's title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    /// The number of secrets in a theme or a short list. Raise `dealt` by one for the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck_size: Option<usize>,
    /// Whether the game goes on.
    pub status: Status,
    /// The board, in lower case, with `_` for a hidden cell.
    pub board: String,
    /// The letters that missed, in alphabetical order.
    pub missed: String,
    /// The whole words that were guessed and are wrong, in their order.
    pub ruled_out: Vec<String>,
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
    /// The hint, with all its letters, if `hint` was set and the game goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<WrittenHint>,
}

impl Operation for GameRequest {
    const NAME: &'static str = "hangman/game";
    type Response = GameResponse;

    fn cost(&self) -> Cost {
        // A repeated guess is free, so a history has no end.
        Cost::long_if(self.history.len() > MAX_GUESSES)
    }

    fn execute(&self, context: &Context<'_>) -> Result<GameResponse, Error> {
        if self.seed.is_none()
            && self.secret.is_none()
            && self.sealed.is_none()
            && !self.history.is_empty()
        {
            let error =
                fail!(InvalidInput, "history_needs_seed", "history needs the seed of its game");
            return Err(error.at("history"));
        }
        let (lives, seed) = (settings::lives(self.lives)?, context.seed(self.seed));
        let alphabet = &context.alphabet(&self.source)?;
        let theme = self.theme(context, alphabet)?;
        let deck = self.secret.is_none().then(|| self.deck(context, alphabet, theme.as_ref()));
        let deck = deck.transpose()?.flatten();
        let mut game = self.start(context, alphabet, deck.as_ref(), lives, seed)?;
        let start = game.position();
        let play = |guess: &String| {
            let verdict = game.play(Move::parse(guess, start.layout(), alphabet).field("history")?);
            verdict.ok_or_else(|| {
                fail!(
                    InvalidInput,
                    "guess_after_the_end",
                    "the game was over before '{guess}'",
                    guess
                )
                .at("history")
            })
        };
        let verdicts = self.history.iter().map(play).collect::<Result<_, _>>()?;

        let (position, status) = (game.position(), game.status());
        let advise = || {
            let (best, top, control) = (Builtin::default(), fields::DEFAULT_TOP, context.control());
            let of_list = || advisor::hint(context, &self.source, best, &position, top, control);
            let hint = deck.as_ref().and_then(|deck| deck.hint(&position)).map_or_else(of_list, Ok);
            hint.map(|hint| hint.written(&position, alphabet, usize::MAX))
        };
        let open = alphabet.letters() - position.board().called();
        let is_playing = status == Status::Playing;
        Ok(GameResponse {
            seed,
            sealed: game.seal().write(alphabet),
            clue: theme.map(|theme| theme.title),
            deck_size: deck.as_ref().map(Deck::len).filter(|&size| size > 0),
            status,
            board: position.text(alphabet),
            missed: spell_set(position.board().missed(), alphabet),
            ruled_out: position.refused_text(alphabet),
            open_letters: open.iter().map(|letter| alphabet.lower(letter).to_owned()).collect(),
            lives,
            lives_left: position.lives_left(),
            verdicts,
            secret: (!is_playing).then(|| position.layout().spell(game.secret(), alphabet)),
            advice: (self.hint && is_playing).then(advise).transpose()?,
        })
    }
}

impl GameRequest {
    fn start(
        &self,
        context: &Context<'_>,
        alphabet: &Alphabet,
        deck: Option<&Deck>,
        lives: u32,
        seed: u64,
    ) -> Result<Game, Error> {
        let lexicon = || context.lexicon(&self.source, Purpose::Guessing);
        let game = match (&self.secret, &self.sealed, deck) {
            (Some(_), ..) if self.evil => {
                return Err(fail!(
                    InvalidInput,
                    "evil_takes_no_secret",
                    "the evil setter picks its own words, so it takes no secret"
                )
                .at("secret"));
            }
            (_, Some(text), _) => {
                let seal = Seal::parse(text, alphabet).field("sealed")?;
                let evil = self.evil.then(lexicon).transpose()?;
                Game::resume(&seal, alphabet, evil.as_ref(), lives, seed)
            }
            (Some(text), ..) => {
                let secret = Layout::parse_secret(text, alphabet).map_err(board_error("secret"))?;
                Game::with_secret(&secret, alphabet, lives)
            }
            (.., Some(deck)) => (deck.deal(seed, self.dealt.unwrap_or(0)))
                .and_then(|secret| Game::with_secret(secret, alphabet, lives)),
            _ => {
                let mut setter = Setter::default();
                (setter.difficulty, setter.is_evil) =
                    (self.difficulty.unwrap_or_default(), self.evil);
                let lengths = fields::lengths(self.min_length, self.max_length)?;
                setter.lengths = self.min_length.or(self.max_length).map(|_| lengths);
                Game::random(&lexicon()?, &setter, lives, seed)
            }
        };
        game.ok_or_else(|| {
            fail!(InvalidInput, "no_word_to_set", "the list has no word of that length to set")
        })
    }
}

//! `scrabble/moves`: every legal move, ranked by equity, score or value.

use wordwright_host::{Blame, Error, Message};
use wordwright_macros::{request, response};
use wordwright_scrabble::{Adviser, Candidate, Diagram, Kit, Listing, Move, Position, RankBy};

use super::leaves;
use super::position::PositionSource;
use super::settings::Settings;
use crate::fields::{self, DEFAULT_TOP};
use crate::{Context, Cost, Operation};

/// The most moves that `include` may name.
const MAX_INCLUDED: usize = 50;
/// A rack with two blanks can have tens of thousands of moves, which take a while to write out.
const LONG_LIST: usize = 1000;

/// List a position's moves, by equity, by score or by the learned evaluation.
///
/// ```
/// use wordwright_engine::{Engine, scrabble};
///
/// let mut request = scrabble::MovesRequest::default();
/// request.settings.source.language = Some("tr".into());
/// request.at.rack = Some("KELİME".into());
/// let best = &Engine::in_memory().run(&request)?.moves[0];
/// println!("{} scores {}", best.action, best.score);
/// # Ok::<(), wordwright_engine::Error>(())
/// ```
#[request]
pub struct MovesRequest {
    /// The position.
    #[flatten]
    pub at: PositionSource,
    /// What to rank the moves by. With `score`, a simulation also tries the top-scoring plays.
    #[arg(value_enum, default_value_t)]
    pub sort: RankBy,
    /// Your own moves, to rank beside the best: "8D WINDY", "-QV" to exchange, "pass".
    #[arg(value_name = "MOVES", value_delimiter = ',', allow_hyphen_values = true)]
    pub include: Vec<String>,
    /// Only plays whose word covers this square: H8.
    #[arg(value_name = "SQUARE")]
    pub square: Option<String>,
    /// Only plays whose word is this one, or has it inside.
    pub word: Option<String>,
    /// Count the plays of one word as one move, wherever they lie and whichever tile is the blank.
    pub group: bool,
    /// How many moves to list, or 0 for all. Default: 10.
    #[arg(short = 'n', value_name = "N")]
    pub top: Option<usize>,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

/// The answer to a [`MovesRequest`].
#[response]
pub struct MovesResponse {
    /// How many legal plays there are, less any that `family` keeps out. Exchanges and the pass are
    /// not counted.
    pub total: usize,
    /// The best moves and the included ones, best first. A pass is listed only if there is no
    /// other move, or if it is included.
    pub moves: Vec<Candidate>,
    /// The position.
    pub diagram: Diagram,
}

/// The moves to list. A phony in `include` is ranked like any other move, with a warning.
pub(super) fn listing(
    top: Option<usize>,
    include: &[String],
    kit: &Kit,
    position: &Position,
    context: &Context<'_>,
) -> Result<Listing, Error> {
    fields::count("include", include.len().max(1), MAX_INCLUDED)?;
    let mut listing = Listing::default();
    listing.top = top.unwrap_or(DEFAULT_TOP);
    for text in include {
        let action =
            read_move(text, kit, position).map_err(|error| error.about(text).at("include"))?;
        if let Err(phony) = kit.check_words(position.board(), &action) {
            context.warn(Message::from(&phony).about(text).at("include"));
        }
        listing.include.push(action);
    }
    Ok(listing)
}

/// A typed move that can be made in the position. Its words are not looked up.
pub(super) fn read_move(text: &str, kit: &Kit, position: &Position) -> Result<Move, Error> {
    let (board, rack) = (position.board(), position.rack());
    let action = kit.rules.parse_move(text, board, rack).input()?;
    kit.rules.check(&action, board, rack, position.bag_len()).input().map(|()| action)
}

impl MovesRequest {
    pub(super) fn open(
        &self,
        context: &Context<'_>,
    ) -> Result<(Adviser, Position, Listing, Diagram), Error> {
        let (kit, position, diagram) = self.at.open_with_rack(&self.settings, context)?;
        let mut listing = listing(self.top, &self.include, &kit, &position, context)?;
        (listing.sort, listing.group) = (self.sort, self.group);
        if self.sort == RankBy::Value {
            leaves::expect_evaluation(&kit.leaves, context);
        }
        let square = self.square.as_deref().map(|name| kit.rules.parse_square(name));
        listing.square = square.transpose().field("square")?;
        if let Some(word) = self.word.as_deref().map(str::trim).filter(|word| !word.is_empty()) {
            listing.word = kit.rules.alphabet().parse_word(word).field("word")?;
        }
        Ok((Adviser::new(&kit), position, listing, diagram))
    }
}

impl Operation for MovesRequest {
    const NAME: &'static str = "scrabble/moves";
    const POSITIONAL: &'static [&'static str] = &["position"];
    type Response = MovesResponse;

    fn cost(&self) -> Cost {
        Cost::long_if(fields::top(self.top, DEFAULT_TOP) > LONG_LIST)
    }

    fn execute(&self, context: &Context<'_>) -> Result<MovesResponse, Error> {
        let (mut adviser, position, listing, diagram) = self.open(context)?;
        let (moves, total) = adviser.rank(&position, &listing).field("include")?;
        Ok(MovesResponse { total, moves, diagram })
    }
}

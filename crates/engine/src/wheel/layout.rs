//! `wheel/layout`: where a puzzle's cells stand on the show's board.

use serde::{Deserialize, Serialize};
use wordwright_lexicon::LetterSet;
use wordwright_wheel::{Puzzle, Reveal, game};

use super::puzzle::board_error;
use super::studio;
use crate::{Context, Error, Operation, WordSource};

/// Lay a puzzle out on the show's board.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct LayoutRequest {
    /// The board, with `_` for a hidden letter, or the lengths of its words, such as "5 2 7".
    pub board: String,
    /// The rules that give the board's shape: a TOML file or a stored rule set. Default: show.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    pub rules: Option<String>,
    /// The language.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub source: WordSource,
}

/// A puzzle on the board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LayoutResponse {
    /// The rows, as `wheel/game` gives them. A puzzle that does not fit gets more or longer ones.
    pub rows: Vec<Vec<String>>,
}

impl Operation for LayoutRequest {
    const NAME: &'static str = "wheel/layout";
    type Response = LayoutResponse;

    fn execute(&self, context: &Context<'_>) -> Result<LayoutResponse, Error> {
        let alphabet = context.alphabet(&self.source)?;
        let puzzle = Puzzle::parse(&self.board, LetterSet::EMPTY, Reveal::TossUp, &alphabet)
            .map_err(board_error("board"))?;
        let rules = studio::rules(context, self.rules.as_deref())?;
        Ok(LayoutResponse { rows: game::draw(puzzle.cells(), rules.rows(), &alphabet) })
    }
}

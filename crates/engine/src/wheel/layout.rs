//! `wheel/layout`: where a puzzle's cells stand on the show's board.

use wordwright_host::Error;
use wordwright_lexicon::LetterSet;
use wordwright_macros::{request, response};
use wordwright_wheel::{Puzzle, Reveal, game};

use super::puzzle::board_error;
use crate::{Context, Operation, WordSource};

/// Lay a puzzle out on the show's board.
#[request]
pub struct LayoutRequest {
    /// The board, with `_` for a hidden letter, or the lengths of its words, such as "5 2 7".
    #[positional]
    pub board: String,
    /// The board is an answer, so none of its dashes stands for a hidden letter.
    #[no_flag]
    pub solved: bool,
    /// The rules that give the board's shape: a TOML file or a stored rule set. Default: show.
    #[arg(value_name = "FILE")]
    pub rules: Option<String>,
    /// The language.
    #[flatten]
    pub source: WordSource,
}

/// A puzzle on the board.
#[response]
pub struct LayoutResponse {
    /// The board as it was read.
    pub board: String,
    /// The letters that the bonus round gives, in upper case.
    pub bonus_letters: String,
    /// The rows, as `wheel/game` gives them. A puzzle that does not fit gets more or longer ones.
    pub rows: Vec<Vec<String>>,
}

impl Operation for LayoutRequest {
    const NAME: &'static str = "wheel/layout";
    const POSITIONAL: &[&str] = &["board"];
    type Response = LayoutResponse;

    fn execute(&self, context: &Context<'_>) -> Result<LayoutResponse, Error> {
        let alphabet = context.alphabet(&self.source)?;
        let (board, none) = (&self.board, LetterSet::EMPTY);
        // The solver is a large download in a browser, and only punctuation needs it.
        let is_plain =
            board.contains('_') || board.chars().all(|c| c.is_alphanumeric() || c == ' ');
        let puzzle = match self.solved || is_plain {
            true => Puzzle::parse(board, none, Reveal::TossUp, &alphabet),
            false => {
                context.wheel_solver(&self.source, None)?.read_board(board, none, Reveal::TossUp)
            }
        };
        let puzzle = puzzle.map_err(board_error("board"))?;
        let rules = context.wheel_rules(self.rules.as_deref())?;
        Ok(LayoutResponse {
            board: puzzle.text(&alphabet),
            bonus_letters: alphabet.uppercase(&rules.bonus_letters(&alphabet)),
            rows: game::draw(puzzle.cells(), rules.rows(), &alphabet),
        })
    }
}

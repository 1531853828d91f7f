//! The fields that describe a board, which the Wheel operations share.

use serde::{Deserialize, Serialize};
use wordwright_wheel::{Analysis, BoardError, Category, Phrase, Puzzle, Query, Reveal, Solver};

use super::neural::{NeuralFields, SecondOpinion};
use crate::error::Invalid;
use crate::{Context, Error, WordSource, fields};

/// The most solutions that a request may rule out.
const MAX_RULED_OUT: usize = 1_000;

/// A board and what is known of it. In JSON these fields stand beside the request's others.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct PuzzleFields {
    /// The board, with `_` for a hidden letter, or the lengths of its words, such as "5 2 7".
    pub board: String,
    /// The letters that have been called. Those that the board shows may be left out.
    #[cfg_attr(feature = "clap", arg(long, value_name = "LETTERS"))]
    pub called: Option<String>,
    /// The category, as the show words it or in your own words.
    #[cfg_attr(feature = "clap", arg(long, short))]
    pub category: Option<String>,
    /// It is a toss-up, so a letter that is shown may be hidden elsewhere too.
    #[cfg_attr(feature = "clap", arg(long))]
    pub tossup: bool,
    /// Solutions that are known to be wrong. Their punctuation may be left out.
    #[cfg_attr(feature = "clap", arg(long, value_name = "PHRASES", value_delimiter = ','))]
    pub ruled_out: Vec<String>,
    /// Past puzzles, titles or names to learn from: a stored archive, or a CSV, TSV or text file.
    #[cfg_attr(feature = "clap", arg(long, short))]
    pub archive: Option<String>,
    /// How many phrases the search keeps, up to 5000. Default: 150.
    #[cfg_attr(feature = "clap", arg(long))]
    pub width: Option<usize>,
    /// The neural model.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub model: NeuralFields,
    /// The language and the words. Only English with no lexicon has the phrase model.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub source: WordSource,
}

/// [`PuzzleFields`], checked and with their solver loaded.
pub(crate) struct Question {
    pub(crate) solver: Solver,
    pub(crate) puzzle: Puzzle,
    category: String,
    second_opinion: SecondOpinion,
    ruled_out: Vec<Phrase>,
    width: usize,
    family: bool,
}

impl PuzzleFields {
    pub(crate) fn read(&self, context: &Context<'_>) -> Result<Question, Error> {
        let alphabet = context.alphabet(&self.source)?;
        let called = alphabet.parse_set(self.called.as_deref().unwrap_or("")).invalid("called")?;
        let reveal = if self.tossup { Reveal::TossUp } else { Reveal::AllCopies };
        let puzzle =
            Puzzle::parse(&self.board, called, reveal, &alphabet).map_err(board_error("board"))?;

        if puzzle.hidden() == 0 && self.board.contains(['?', '.']) {
            context.warn_text(
                "the board has no hidden letter: ? and . are punctuation, and _ hides one",
            );
        }

        if self.ruled_out.len() > MAX_RULED_OUT {
            return Err(Error::limit(format_args!(
                "ruled_out is over the limit of {MAX_RULED_OUT}"
            )));
        }
        let mut ruled_out = Vec::new();
        for text in self.ruled_out.iter().filter(|text| !text.trim().is_empty()) {
            let phrase = Phrase::parse(text, &alphabet).map_err(board_error("ruled_out"))?;
            let cells = puzzle.cells().iter().filter(|cell| cell.holds_letter());
            if phrase.letters().count() != cells.count() {
                let text = phrase.text(&alphabet);
                context.warn_text(format_args!(
                    "{text} is not of the board's length, so it rules out nothing"
                ));
            }
            ruled_out.push(phrase);
        }
        let width = self.width.unwrap_or(Query::DEFAULT_WIDTH);
        Ok(Question {
            category: self.category.clone().unwrap_or_default(),
            width: fields::count("width", width, Query::MAX_WIDTH)?,
            family: context.family(&self.source)?,
            solver: context.wheel_solver(&self.source, self.archive.as_deref())?,
            second_opinion: self.model.load(context, &alphabet)?,
            puzzle,
            ruled_out,
        })
    }
}

impl Question {
    /// What the solver makes of the board, re-ranked by the neural model if that was asked for.
    pub(crate) fn analyse(&self) -> Result<Analysis, Error> {
        let mut analysis = self.solver.solve(&self.query());
        self.second_opinion.apply(&mut analysis, &self.category)?;
        Ok(analysis)
    }

    pub(crate) fn query(&self) -> Query<'_> {
        Query::new(&self.puzzle)
            .with_category(&Category::new(&self.category))
            .with_ruled_out(&self.ruled_out)
            .with_width(self.width + self.ruled_out.len())
            .with_family(self.family)
    }
}

pub(crate) fn board_error(field: &str) -> impl Fn(BoardError) -> Error {
    move |error| match error {
        BoardError::TooLong => Error::limit(error).about(field),
        BoardError::Text(ref cause) if !cause.found.is_alphabetic() && field == "board" => {
            Error::invalid(format_args!("{error}; a hidden letter is written _")).about(field)
        }
        _ => Error::invalid(error).about(field),
    }
}

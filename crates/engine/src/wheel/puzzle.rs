//! The fields that describe a board, which the Wheel operations share.

use wordwright_host::{Blame, Error, ErrorCode, message};
use wordwright_macros::request;
use wordwright_wheel::summary::Summary;
use wordwright_wheel::{Analysis, BoardError, Category, Phrase, Puzzle, Query, Reveal, Solver};

use super::neural::{NeuralFields, NeuralModel};
use crate::{Context, Cost, WordSource, fields};

/// The most solutions that a request may rule out.
const MAX_RULED_OUT: usize = 1_000;
/// A search of up to this many words times its width takes under 0.1 s on an empty board.
const QUICK_SEARCH: usize = 10 * Query::DEFAULT_WIDTH;

/// A board and what is known of it. In JSON these fields stand beside the request's others.
#[request]
pub struct PuzzleFields {
    /// The board, with `_` or `-` for a hidden letter, or the lengths of its words, such as "5 2 7".
    #[positional]
    pub board: String,
    /// The letters that have been called. Those that the board shows may be left out.
    #[arg(value_name = "LETTERS")]
    pub called: Option<String>,
    /// The category, as the show words it or in your own words.
    #[arg(short)]
    pub category: Option<String>,
    /// It is a toss-up, so a letter that is shown may be hidden elsewhere too.
    pub tossup: bool,
    /// Solutions that are known to be wrong. Their punctuation may be left out.
    #[arg(value_name = "PHRASES", value_delimiter = ',')]
    pub ruled_out: Vec<String>,
    /// Past puzzles, titles or names to learn from: a stored archive, or a CSV, TSV, JSON or text file.
    #[arg(short)]
    pub archive: Option<String>,
    /// How many phrases the search keeps, up to 5000. Default: 150.
    pub width: Option<usize>,
    /// The neural model.
    #[flatten]
    pub model: NeuralFields,
    /// The language and the words. Only English with no lexicon has the phrase model.
    #[flatten]
    pub source: WordSource,
}

/// [`PuzzleFields`], checked and with their solver loaded.
pub(super) struct Question<'a> {
    pub(super) solver: Solver,
    pub(super) puzzle: Puzzle,
    context: &'a Context<'a>,
    category: &'a str,
    model: NeuralModel,
    ruled_out: Vec<Phrase>,
    width: usize,
    family: bool,
}

impl PuzzleFields {
    /// The cost of work that is about as much as so many searches.
    pub(super) fn cost(&self, searches: usize) -> Cost {
        let words = self.board.split(|c: char| !c.is_alphanumeric() && !"_'".contains(c)).count();
        let width = self.width.unwrap_or(Query::DEFAULT_WIDTH).saturating_add(self.ruled_out.len());
        Cost::long_if(self.model.is_wanted() || width > QUICK_SEARCH / (words * searches))
    }

    pub(super) fn read<'a>(&'a self, context: &'a Context<'a>) -> Result<Question<'a>, Error> {
        let width =
            fields::count("width", self.width.unwrap_or(Query::DEFAULT_WIDTH), Query::MAX_WIDTH)?;
        let solver = context.wheel_solver(&self.source, self.archive.as_deref())?;
        let alphabet = solver.alphabet();
        let called = alphabet.parse_set(self.called.as_deref().unwrap_or("")).field("called")?;
        let reveal = if self.tossup { Reveal::TossUp } else { Reveal::AllCopies };
        let puzzle =
            solver.read_board(&self.board, called, reveal).map_err(board_error("board"))?;

        fields::count("ruled_out", self.ruled_out.len().max(1), MAX_RULED_OUT)?;
        let mut ruled_out = Vec::new();
        for text in self.ruled_out.iter().filter(|text| !text.trim().is_empty()) {
            let phrase = Phrase::parse(text, alphabet).map_err(board_error("ruled_out"))?;
            if phrase.letters().count()
                != puzzle.cells().iter().filter(|c| c.holds_letter()).count()
            {
                let text = phrase.text(alphabet);
                context.warn(message!(
                    "rules_out_nothing",
                    "{text} is not of the board's length, so it rules out nothing",
                    text
                ));
            }
            ruled_out.push(phrase);
        }
        let (model, family) = (self.model.load(context, alphabet)?, context.family(&self.source)?);
        // A wide search can be stopped for its result so far. The neural model cannot.
        if width > Query::DEFAULT_WIDTH && !self.model.is_wanted() {
            context.control().report("searching", 0, None);
        }
        let category = self.category.as_deref().unwrap_or("");
        Ok(Question { solver, puzzle, context, category, model, ruled_out, width, family })
    }
}

impl Question<'_> {
    /// What the solver makes of the board, re-ranked by the neural model if that was asked for.
    pub(super) fn analyse(&self) -> Result<Analysis, Error> {
        self.rerank(self.solver.solve(&self.query()))
    }

    pub(super) fn rerank(&self, mut analysis: Analysis) -> Result<Analysis, Error> {
        if !analysis.is_cut_short() {
            self.model.rerank(&mut analysis, self.category)?;
        }
        Ok(analysis)
    }

    pub(super) fn summarise(&self, top: Option<usize>) -> Result<Summary, Error> {
        let top = fields::top(top, fields::DEFAULT_TOP);
        Ok(Summary::new(&self.solver, &self.query(), &self.analyse()?, top))
    }

    pub(super) fn query(&self) -> Query<'_> {
        Query::new(&self.puzzle)
            .with_category(&Category::new(self.category))
            .with_ruled_out(&self.ruled_out)
            .with_width(self.width + self.ruled_out.len())
            .with_family(self.family)
            .with_control(self.context.control())
    }
}

pub(super) fn board_error(field: &str) -> impl Fn(BoardError) -> Error {
    move |cause| match cause {
        BoardError::TooLong => Error::new(ErrorCode::Limit, &cause).at(field),
        _ => Error::new(ErrorCode::InvalidInput, &cause).at(field),
    }
}

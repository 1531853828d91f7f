//! The solver, and the questions that it is asked.

use std::fmt;
use std::sync::Arc;

use wordwright_lexicon::{Alphabet, Lexicon};

use crate::analysis::Analysis;
use crate::archive::PastPuzzle;
use crate::category::Category;
use crate::model::Model;
use crate::model::fitted::Fitted;
use crate::model::format::{DataError, Sections};
use crate::model::past::Past;
use crate::phrase::Phrase;
use crate::puzzle::Puzzle;
use crate::rank::Evidence;
use crate::rank::plain::{hedge_lone_word, plain_scores};
use crate::search::Scene;
use crate::search::beam;
use crate::search::slot::Slot;

/// A puzzle to solve, and how to go about it.
#[derive(Clone, Debug)]
pub struct Query<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) category: Category,
    pub(crate) ruled_out: &'a [Phrase],
    pub(crate) width: usize,
    pub(crate) family: bool,
}

impl<'a> Query<'a> {
    /// The number of phrases that the search keeps unless told otherwise.
    #[doc(hidden)]
    pub const DEFAULT_WIDTH: usize = 150;
    /// The most phrases that the search can keep.
    #[doc(hidden)]
    pub const MAX_WIDTH: usize = 5_000;

    /// A query with no category.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (category, width) = (Category::default(), Self::DEFAULT_WIDTH);
        Self { puzzle, category, ruled_out: &[], width, family: false }
    }

    /// Sets the puzzle's category.
    #[must_use]
    pub fn with_category(self, category: &Category) -> Self {
        Self { category: category.clone(), ..self }
    }

    /// Names phrases that are known to be wrong. Only their letters are compared.
    #[must_use]
    pub fn with_ruled_out(self, ruled_out: &'a [Phrase]) -> Self {
        Self { ruled_out, ..self }
    }

    /// Sets how many phrases the search keeps, from 1 to [`MAX_WIDTH`](Self::MAX_WIDTH). On an open
    /// board the time grows about in proportion.
    #[doc(hidden)]
    #[must_use]
    pub fn with_width(self, width: usize) -> Self {
        Self { width: width.clamp(1, Self::MAX_WIDTH), ..self }
    }

    /// Keeps slurs and obscenities out of the results.
    #[must_use]
    pub fn with_family(self, family: bool) -> Self {
        Self { family, ..self }
    }
}

/// Ranks the phrases that fit a board. A clone shares the tables, so it is cheap.
#[derive(Clone)]
pub struct Solver {
    model: Arc<Model>,
    fitted: Option<Arc<Fitted>>,
    past: Arc<Past>,
}

impl Solver {
    /// The solver for English phrases. Its tables are part of the program and are read in place,
    /// so this is quick.
    pub fn english() -> Self {
        Self::from_files(wordwright_data_wheel::FILES).expect("the built-in model is whole")
    }

    #[doc(hidden)]
    pub fn from_files(files: &[&'static [u8]]) -> Result<Self, DataError> {
        let sections = Sections::parse(files)?;
        Ok(Self::from_parts(Arc::new(Model::read(&sections)?), Fitted::read(&sections)?))
    }

    /// A solver for any language. It weighs each word by its frequency in the list, or by its
    /// spelling if the list has no frequencies.
    pub fn from_lexicon(lexicon: &Lexicon) -> Self {
        Self { model: Arc::new(Model::of_list(lexicon)), fitted: None, past: Arc::default() }
    }

    #[doc(hidden)]
    pub fn from_parts(model: Arc<Model>, fitted: Fitted) -> Self {
        Self { model, fitted: Some(Arc::new(fitted)), past: Arc::default() }
    }

    /// This solver with the words and phrases of past puzzles, in place of any that it had.
    #[must_use]
    pub fn with_archive<'a>(&self, puzzles: impl IntoIterator<Item = &'a PastPuzzle>) -> Self {
        Self { past: Arc::new(Past::learn(&self.model, puzzles.into_iter())), ..self.clone() }
    }

    /// The alphabet that puzzles must be read with.
    pub fn alphabet(&self) -> &Alphabet {
        &self.model.alphabet
    }

    /// Finds the likeliest answers. The puzzle must have been read with this solver's
    /// [`alphabet`](Self::alphabet), or they mean nothing.
    pub fn solve(&self, query: &Query) -> Analysis {
        let analysis = self.analyse(query, self.scene(query));
        if !analysis.solutions().is_empty() || query.ruled_out.is_empty() {
            return analysis;
        }
        // The search keeps only what comes near its best phrase, and that has been ruled out.
        let mut scene = self.scene(query);
        scene.keeps_long_shots = true;
        self.analyse(query, scene)
    }

    fn analyse(&self, query: &Query, scene: Scene) -> Analysis {
        let candidates = scene.candidates();
        let found = beam::search(&scene, &candidates);
        let scores = match scene.english {
            Some(english @ (_, fitted)) if !found.paths.is_empty() => {
                let evidence = Evidence::gather(&scene, english, &candidates, &found);
                hedge_lone_word(&scene, &candidates, &found, evidence.scores(&fitted.ranker))
            }
            _ => plain_scores(&scene, &found),
        };
        Analysis::new(query, &scene, &candidates, &found, &scores)
    }

    /// How many phrases of known words fit, sense or nonsense. It saturates at [`u64::MAX`].
    pub fn count(&self, query: &Query) -> u64 {
        let scene = self.scene(query);
        let count = |slot: &Slot| scene.lists().count(slot.pattern(scene.allowed)) as u64;
        scene.slots.iter().map(count).fold(1, u64::saturating_mul)
    }

    /// The ranker's inputs and the place of `answer` among the phrases, to fit the ranker on.
    #[doc(hidden)]
    pub fn evidence(&self, query: &Query, answer: &Phrase) -> Option<(Evidence, Option<usize>)> {
        let scene = self.scene(query);
        let candidates = scene.candidates();
        let found = beam::search(&scene, &candidates);
        let english = scene.english.filter(|_| !found.paths.is_empty())?;
        let is_answer = |path| scene.phrase(&candidates, path) == *answer;
        let place = found.paths.iter().position(is_answer);
        Some((Evidence::gather(&scene, english, &candidates, &found), place))
    }

    fn scene<'a>(&'a self, query: &'a Query) -> Scene<'a> {
        Scene::new(&self.model, self.fitted.as_deref(), &self.past, query)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Solver").field("alphabet", self.alphabet()).finish_non_exhaustive()
    }
}

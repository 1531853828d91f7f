//! The solver.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use wordwright_lexicon::{Alphabet, Bytes, Letter, Lexicon};

use crate::analysis::Analysis;
use crate::model::fitted::Fitted;
use crate::model::format::{DataError, Sections};
use crate::model::language::{Model, symbols};
use crate::model::phrasing::Phrasing;
use crate::model::scale::Cost;
use crate::model::slot::{self, Slot};
use crate::model::vocabulary::{Flags, Vocabulary};
use crate::model::word_id::WordId;
use crate::past_puzzle::PastPuzzle;
use crate::phrase::Phrase;
use crate::query::Query;
use crate::rank::evidence::Evidence;
use crate::rank::plain::{hedge_lone_word, plain_scores};
use crate::search::beam::{self, Path};
use crate::search::candidates::Candidates;
use crate::search::fits::Lists;
use crate::search::offence::holds_expression;
use crate::search::past::Past;
use crate::search::scene::Scene;

/// A search that is told to stop gives way to one of this width, which takes milliseconds.
const HURRIED_WIDTH: usize = 20;

/// Ranks the phrases that fit a board. A clone shares the tables, so it is cheap.
#[derive(Clone)]
pub struct Solver {
    pub(crate) model: Arc<Model>,
    fitted: Option<Arc<Fitted>>,
    past: Arc<Past>,
    marked: Arc<Vocabulary>,
}

impl Solver {
    /// The solver for a language's phrases, from the files of its model. The English ones are in
    /// the crate `wordwright-data-wheel`, and the others in `wordwright-data-languages`. They are
    /// read in place, so this is quick.
    ///
    /// # Errors
    /// If a file is missing, cut short, or made for another release.
    pub fn from_files(files: &[Bytes]) -> Result<Self, DataError> {
        let sections = Sections::parse(files)?;
        if let Some(alphabet) = Phrasing::language(&sections) {
            return Ok(Self::unfitted(Model::of_phrasing(&sections, alphabet)?));
        }
        Ok(Self::from_parts(Arc::new(Model::read(&sections)?), Fitted::read(&sections)?))
    }

    /// A solver for any language. It weighs each word by its frequency in the list, or by its
    /// spelling if the list has no frequencies.
    pub fn from_lexicon(lexicon: &Lexicon) -> Self {
        Self::unfitted(Model::of_list(lexicon))
    }

    fn unfitted(model: Model) -> Self {
        let model = Arc::new(model);
        Self { model, fitted: None, past: Arc::default(), marked: Arc::default() }
    }

    /// The English solver with other weights, for a program that fits them.
    pub fn from_parts(model: Arc<Model>, fitted: Fitted) -> Self {
        Self { model, fitted: Some(Arc::new(fitted)), past: Arc::default(), marked: Arc::default() }
    }

    /// This solver with a list of slurs and obscenities, which [`Query::with_family`] keeps out
    /// beside those that its own words are marked as. An expression is given as one word.
    #[must_use]
    pub fn with_marked_words<'a>(&self, words: impl IntoIterator<Item = &'a [Letter]>) -> Self {
        let words: BTreeSet<_> = words.into_iter().filter(|w| !w.is_empty()).map(symbols).collect();
        let words = words.into_iter().map(|word| (word, Cost::NEVER, Flags::OFFENSIVE)).collect();
        Self { marked: Arc::new(Vocabulary::new(WordId::FIRST, words)), ..self.clone() }
    }

    /// This solver with the words and phrases of past puzzles, in place of any that it had.
    #[must_use]
    pub fn with_archive<'a>(&self, puzzles: impl IntoIterator<Item = &'a PastPuzzle>) -> Self {
        let past = Past::learn(&self.model, &self.marked, puzzles.into_iter());
        Self { past: Arc::new(past), ..self.clone() }
    }

    /// The alphabet that puzzles must be read with.
    pub fn alphabet(&self) -> &Alphabet {
        &self.model.alphabet
    }

    /// Finds the likeliest answers. The puzzle must have been read with this solver's
    /// [`alphabet`](Self::alphabet), or they mean nothing.
    pub fn solve(&self, query: &Query) -> Analysis {
        let may_bar = query.family || !query.ruled_out.is_empty();
        let analysis = match self.analyse(query, false) {
            // The search keeps only what comes near its best phrase, and that has been barred.
            Some(empty) if empty.solutions().is_empty() && may_bar => self.analyse(query, true),
            other => other,
        };
        analysis.unwrap_or_else(|| {
            let width = query.width.min(HURRIED_WIDTH);
            let mut analysis = self.solve(&Query { width, control: None, ..query.clone() });
            analysis.is_cut_short = width < query.width;
            analysis
        })
    }

    /// Gives nothing if it is told to stop.
    fn analyse(&self, query: &Query, keeps_long_shots: bool) -> Option<Analysis> {
        let mut scene = self.scene(query);
        scene.keeps_long_shots = keeps_long_shots;
        let candidates = Candidates::for_board(&scene)?;
        let found = beam::search(&scene, &candidates)?;
        let scores = match scene.english {
            Some(english @ (_, fitted)) if !found.paths.is_empty() => {
                let evidence = Evidence::gather(&scene, english, &candidates, &found)?;
                hedge_lone_word(&scene, &candidates, &found, evidence.scores(&fitted.ranker))
            }
            _ => plain_scores(&scene, &candidates, &found),
        };
        Some(Analysis::new(query, &scene, &candidates, &found, &scores))
    }

    /// How many phrases of known words fit, sense or nonsense. It saturates at [`u64::MAX`].
    pub fn count(&self, query: &Query) -> u64 {
        let scene = self.scene(query);
        let count = |slot: &Slot| scene.lists(slot).count(slot.pattern(scene.allowed)) as u64;
        scene.slots.iter().map(count).fold(1, u64::saturating_mul)
    }

    /// Whether a phrase holds a word or an expression that [`Query::with_family`] keeps out.
    pub fn is_offensive(&self, phrase: &Phrase) -> bool {
        let lists = Lists { marked: Some(&self.marked), ..self.lists() };
        let slots = slot::cut(phrase.cells(), &self.model);
        slots.iter().any(|slot| lists.is_offensive(&slot.cells))
            || holds_expression(&self.marked, &slots, phrase.cells(), |_| true)
    }

    /// The ranker's inputs and the place of `answer` among the phrases found, to fit the ranker
    /// on. There are none unless the solver is the English one and finds a phrase.
    pub fn evidence(&self, query: &Query, answer: &Phrase) -> Option<(Evidence, Option<usize>)> {
        let scene = self.scene(query);
        let candidates = Candidates::for_board(&scene)?;
        let found = beam::search(&scene, &candidates)?;
        let english = scene.english.filter(|_| !found.paths.is_empty())?;
        let is_answer = |path: &Path| path.phrase(&scene, &candidates) == *answer;
        let place = found.paths.iter().position(is_answer);
        Some((Evidence::gather(&scene, english, &candidates, &found)?, place))
    }

    /// All the words that the solver knows.
    pub(crate) fn lists(&self) -> Lists<'_> {
        Lists { model: &self.model, archive: &self.past.words, marked: None }
    }

    fn scene<'a>(&'a self, query: &'a Query) -> Scene<'a> {
        Scene::new(&self.model, self.fitted.as_deref(), &self.past, &self.marked, query)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Solver").field("alphabet", self.alphabet()).finish_non_exhaustive()
    }
}

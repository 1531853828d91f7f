//! The first pass: from a board to a short list of phrases.
//!
//! The board is cut into [`slot`]s. Each gets its candidates from the words that fit it, and a
//! beam search strings those together.

pub(crate) mod beam;
pub(crate) mod candidates;
pub(crate) mod fits;
mod guesses;
pub(crate) mod links;
pub mod slot;

use self::beam::Path;
use self::candidates::Candidates;
use self::fits::Lists;
use self::slot::Slot;
use crate::category::Category;
use crate::cell::Cell;
use crate::model::fitted::Fitted;
use crate::model::past::Past;
use crate::model::token::Token;
use crate::model::vocabulary::Vocabulary;
use crate::model::{English, Model, symbols};
use crate::phrase::Phrase;
use crate::solver::Query;

impl Model {
    /// The slots of an answer and the word in each.
    pub fn tokenize(&self, phrase: &Phrase) -> (Vec<Slot>, Vec<Token>) {
        let lists = Lists { model: self, archive: &Vocabulary::default(), family: false };
        let slots = slot::cut(phrase.cells(), self);
        let tokens = slots.iter().map(|slot| lists.identify(slot)).collect();
        (slots, tokens)
    }
}

/// All that is known while one board is solved.
pub(crate) struct Scene<'a> {
    pub(crate) model: &'a Model,
    /// What only built-in English has.
    pub(crate) english: Option<(&'a English, &'a Fitted)>,
    pub(crate) past: &'a Past,
    pub(crate) category: &'a Category,
    /// The words of a category that is a clue.
    pub(crate) clue: Vec<Token>,
    pub(crate) board: &'a [Cell],
    pub(crate) slots: Vec<Slot>,
    /// Bit `n` is set if a hidden cell may hold letter `n`.
    pub(crate) allowed: u64,
    /// The number of hidden cells.
    pub(crate) hidden: usize,
    pub(crate) width: usize,
    /// Whether to keep phrases that are far less likely than the best.
    pub(crate) keeps_long_shots: bool,
    family: bool,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(
        model: &'a Model,
        fitted: Option<&'a Fitted>,
        past: &'a Past,
        query: &'a Query,
    ) -> Self {
        let clue_word = |word: &String| {
            let listing = model.common.find(symbols(&model.alphabet.parse_word(word).ok()?))?;
            Some(Token::listed(model, listing))
        };
        let mut clue: Vec<_> = query.category.clue().iter().filter_map(clue_word).collect();
        if clue.iter().any(|token| token.is_content) {
            clue.retain(|token| token.is_content);
        }
        Self {
            model,
            english: model.english.as_ref().zip(fitted),
            past,
            category: &query.category,
            clue,
            board: query.puzzle.cells(),
            slots: slot::cut(query.puzzle.cells(), model),
            allowed: (model.alphabet.letters() - query.puzzle.called()).bits(),
            hidden: query.puzzle.hidden(),
            width: query.width,
            keeps_long_shots: false,
            family: query.family,
        }
    }

    pub(crate) fn lists(&self) -> Lists<'a> {
        Lists { model: self.model, archive: &self.past.words, family: self.family }
    }

    /// The board as a path fills it.
    pub(crate) fn phrase(&self, candidates: &[Candidates], path: &Path) -> Phrase {
        let mut cells = self.board.to_vec();
        for ((slot, words), &choice) in self.slots.iter().zip(candidates).zip(&path.choices) {
            slot.fill(&mut cells, words.spelling(choice));
        }
        Phrase::from_cells(cells)
    }

    /// The candidates of each slot.
    pub(crate) fn candidates(&self) -> Vec<Candidates> {
        (0..self.slots.len()).map(|at| Candidates::for_slot(self, at)).collect()
    }
}

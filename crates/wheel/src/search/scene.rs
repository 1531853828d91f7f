//! One board, cut into slots, with the model that it is solved by.

use wordwright_lexicon::Control;

use super::fits::Lists;
use super::offence::holds_expression;
use super::past::Past;
use crate::category::Category;
use crate::cell::Cell;
use crate::model::fitted::Fitted;
use crate::model::language::{English, Model, symbols};
use crate::model::slot::{self, Slot};
use crate::model::token::Token;
use crate::model::vocabulary::Vocabulary;
use crate::query::Query;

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
    /// With `family`, the marked words beside those that the model flags.
    marked: Option<&'a Vocabulary>,
    control: Option<&'a Control>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(
        model: &'a Model,
        fitted: Option<&'a Fitted>,
        past: &'a Past,
        marked: &'a Vocabulary,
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
            marked: query.family.then_some(marked),
            control: query.control,
        }
    }

    /// The lists that fill a slot. A word that the board shows whole is never left out.
    pub(crate) fn lists(&self, slot: &Slot) -> Lists<'a> {
        let marked = self.marked.filter(|_| slot.is_open());
        Lists { model: self.model, archive: &self.past.words, marked }
    }

    pub(crate) fn should_stop(&self) -> bool {
        self.control.is_some_and(Control::should_stop)
    }

    /// Whether a filling of the board makes a marked expression that must not be offered.
    pub(crate) fn completes_offence(&self, cells: &[Cell]) -> bool {
        self.marked
            .is_some_and(|marked| holds_expression(marked, &self.slots, cells, Slot::is_open))
    }
}

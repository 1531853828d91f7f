//! The questions that the solver is asked.

use wordwright_lexicon::Control;

use crate::category::Category;
use crate::phrase::Phrase;
use crate::puzzle::Puzzle;

/// A puzzle to solve, and how to go about it.
#[derive(Clone, Debug)]
pub struct Query<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) category: Category,
    pub(crate) ruled_out: &'a [Phrase],
    pub(crate) width: usize,
    pub(crate) family: bool,
    pub(crate) control: Option<&'a Control>,
}

impl<'a> Query<'a> {
    /// The number of phrases that the search keeps unless told otherwise.
    pub const DEFAULT_WIDTH: usize = 150;
    /// The most phrases that the search can keep.
    pub const MAX_WIDTH: usize = 5_000;

    /// A query with no category.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (category, width) = (Category::default(), Self::DEFAULT_WIDTH);
        Self { puzzle, category, ruled_out: &[], width, family: false, control: None }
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
    #[must_use]
    pub fn with_width(self, width: usize) -> Self {
        Self { width: width.clamp(1, Self::MAX_WIDTH), ..self }
    }

    /// Keeps slurs and obscenities out of the results, but for words that the board shows whole.
    #[must_use]
    pub fn with_family(self, family: bool) -> Self {
        Self { family, ..self }
    }

    /// Lets `control` stop the search. The result is then [cut short](crate::Analysis::is_cut_short).
    #[must_use]
    pub fn with_control(self, control: &'a Control) -> Self {
        Self { control: Some(control), ..self }
    }
}

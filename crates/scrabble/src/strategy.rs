//! What any player of a match can do.

use wordwright_lexicon::Control;

use crate::{Move, Position};

/// A way to choose moves. A [`Bot`](crate::Bot) has one, and so has any closure that takes what
/// [`Strategy::choose`] takes and can be cloned.
///
/// A strategy that fails keeps its own error, [cancels](Control::cancel) the work and gives any
/// move. That move is not made.
///
/// ```
/// use std::sync::OnceLock;
/// use wordwright_lexicon::Control;
/// use wordwright_scrabble::{Match, Move, Position, Rules, WordIndex};
///
/// let failure = OnceLock::new();
/// let flaky = |_: &Position, _seed: u64, control: &Control| {
///     failure.get_or_init(|| "the oracle is silent");
///     control.cancel();
///     Move::Pass
/// };
/// let (rules, words) = (Rules::english(), WordIndex::from_words([]));
/// let games = Match::new(10, 1).play(&rules, &words, [&flaky, &flaky], &Control::new())?;
/// assert!(games.is_empty() && failure.get().is_some());
/// # Ok::<(), wordwright_scrabble::MatchError>(())
/// ```
pub trait Strategy: Sync {
    /// The move to make. `position` holds only what the player may see, and `seed` is for any
    /// random choice on this turn.
    fn choose(&mut self, position: &Position, seed: u64, control: &Control) -> Move;

    /// A player like this one for one thread of a match, to which it should keep.
    fn for_one_thread(&self) -> Box<dyn Strategy + '_>;
}

impl<F: FnMut(&Position, u64, &Control) -> Move + Clone + Sync> Strategy for F {
    fn choose(&mut self, position: &Position, seed: u64, control: &Control) -> Move {
        self(position, seed, control)
    }

    fn for_one_thread(&self) -> Box<dyn Strategy + '_> {
        Box::new(self.clone())
    }
}

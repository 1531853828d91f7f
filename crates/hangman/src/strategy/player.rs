//! The trait behind which every player sits.

use wordwright_lexicon::{Letter, LetterSet};

use crate::turn::{Scope, Turn};

/// A way to choose the next letter.
///
/// A simulation asks once for each distinct board, in any order and from any thread, so the answer
/// must depend on the turn alone. A strategy may hand its turn on to a built-in one, which then
/// chooses among the words that can be the secret.
///
/// ```
/// use wordwright_hangman::{Strategy, Turn};
/// use wordwright_lexicon::Letter;
///
/// /// Spells out the first word that fits.
/// struct FirstWord;
///
/// impl Strategy for FirstWord {
///     fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
///         let word = turn.words().map(|word| word.letters()).min()?;
///         word.iter().copied().find(|&letter| turn.open_letters().contains(letter))
///     }
/// }
/// ```
pub trait Strategy: Sync {
    /// The letter to play. If there is none, or it is not open, a game goes on with the first open
    /// letter of the alphabet.
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter>;

    /// How a simulation may treat the strategy. The default is right for any strategy. One that
    /// only watches a built-in strategy play may hand on its profile.
    fn profile(&self) -> Profile {
        Profile::default()
    }
}

/// What a simulation knows about a [`Strategy`]: the words to show it, the turns that it need not
/// be asked, and how slow it is.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    /// The words that [`Turn::words`] gives. Only the counting strategies look at others than those
    /// that can be the secret; the searches rely on that.
    pub(crate) scope: Scope,
    /// Whether the strategy spells out the last word that fits without a miss.
    pub(crate) trusts_last_word: bool,
    /// After a guess that was chosen from at most this many words, the strategy names the secret
    /// if only one of them has the board's letters in their cells.
    pub(crate) shortlist: usize,
    /// The time for a game, as a multiple of that of `consistent` and to the nearest power of ten.
    pub(crate) cost: u64,
}

impl Default for Profile {
    fn default() -> Self {
        Self { scope: Scope::Consistent, trusts_last_word: false, shortlist: 0, cost: 10_000 }
    }
}

impl Profile {
    /// A strategy that takes the secret to be in the list.
    pub(crate) fn trusting(cost: u64) -> Self {
        Self { trusts_last_word: true, cost, ..Self::default() }
    }
}

/// The letter with which a game goes on. Some cell must be hidden.
#[inline]
pub(crate) fn next_letter(strategy: &dyn Strategy, turn: &Turn<'_>) -> Letter {
    let guess = strategy.guess(turn).filter(|&letter| turn.open.contains(letter));
    guess.or(turn.open.first()).expect("a hidden cell holds an open letter")
}

/// Whether the strategy names `secret` after its guess at `turn`, which made the set `called`.
pub(crate) fn names_secret(
    profile: &Profile,
    turn: &Turn<'_>,
    secret: &[Letter],
    called: LetterSet,
) -> bool {
    if turn.candidates.len() > profile.shortlist {
        return false;
    }
    let agrees = |word: &&[Letter]| {
        secret.iter().zip(*word).all(|(&cell, &letter)| cell == letter || !called.contains(cell))
    };
    let mut agreeing = turn.candidates.iter().map(|word| word.spelling(turn.words)).filter(agrees);
    agreeing.next() == Some(secret) && agreeing.next().is_none()
}

//! What a program needs to play Scrabble with the game's own crate.

use wordwright_scrabble::{Header, Leaves, Rules, WordIndex};

use super::settings::Settings;
use super::table::Table;
use crate::{Context, Control, Engine, Error};

/// The rules, words and leave values that an operation would play with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Kit {
    /// The board, the tiles and the scoring.
    pub rules: Rules,
    /// The lexicon, indexed for finding moves.
    pub words: WordIndex,
    /// The leave values: built in, trained by the user, or else estimated.
    pub leaves: Leaves,
}

impl Engine {
    /// What the Scrabble operations would use under `settings`, for work with the crate
    /// `wordwright-scrabble`. The index of the words comes from the cache if it is there.
    ///
    /// ```
    /// use wordwright_engine::{Engine, scrabble};
    /// use wordwright_scrabble::{Header, Game, MoveGenerator};
    ///
    /// let kit = Engine::in_memory().scrabble_kit(&scrabble::Settings::default())?;
    /// let game = Game::new(&kit.rules, 1, 0)?;
    /// let best = MoveGenerator::new(&kit.rules, &kit.words).best_move(&game.position(), &kit.leaves);
    /// assert!(best.equity() > 0.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scrabble_kit(&self, settings: &Settings) -> Result<Kit, Error> {
        let open = |context: &Context<'_>| {
            Table::open(settings.resolve(&Header::default(), context)?, context)
        };
        let Table { rules, words, leaves, .. } = self.reply(&Control::new(), open)?.response;
        Ok(Kit { rules, words, leaves })
    }
}

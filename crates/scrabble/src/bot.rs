//! Computer players, from beginner to full strength.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::Control;

use crate::{Adviser, Budget, Game, Leaves, Move, MoveGenerator, Position, Rules, WordIndex};

/// The scores that a modest player aims at.
const MODEST_SCORES: RangeInclusive<i32> = 8..=22;

/// How a [`Bot`] picks its move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Style {
    /// A play that scores about as much as a newcomer's does.
    Modest,
    /// The play with the highest score.
    Score,
    /// The move with the best equity.
    Static,
    /// Full strength within this budget: simulation, and exact search near the end of the game. It
    /// works on rayon's current pool.
    Best(Budget),
}

/// A computer player. It plays only the words of its index, so a small one makes it weaker.
///
/// ```
/// use wordwright_lexicon::{Alphabet, Control, Lexicon};
/// use wordwright_scrabble::{Bot, Game, Leaves, Rules, Style, WordIndex};
///
/// let rules = Rules::english();
/// let (lexicon, _) = Lexicon::parse("an\nin\nno\non\nso\nnose\nsoon", Alphabet::english())?;
/// let words = WordIndex::from_words(lexicon.alphabetical());
/// let mut bot = Bot::new(Style::Static, &rules, &words, &Leaves::estimate(&rules));
///
/// let mut game = Game::new(&rules, 1, 0)?;
/// while !game.is_over() {
///     let action = bot.move_in(&game, &Control::new());
///     game.make(action, |word| words.contains(word))?;
/// }
/// assert!(!game.board().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    style: Style,
    generator: MoveGenerator,
    leaves: Leaves,
}

impl Bot {
    /// A player of this style, words and leave values.
    pub fn new(style: Style, rules: &Rules, words: &WordIndex, leaves: &Leaves) -> Bot {
        Bot { style, generator: MoveGenerator::new(rules, words), leaves: leaves.clone() }
    }

    /// Its move as the player whose turn it is. It sees only what that player may see.
    ///
    /// # Panics
    /// If the game's board has another size than that of the bot's rules.
    pub fn move_in(&mut self, game: &Game, control: &Control) -> Move {
        self.choose(&game.position(), game.turn_seed(), control)
    }

    /// Its move in a position. Equal seeds give equal moves, unless a time budget cuts the work short.
    ///
    /// # Panics
    /// If the position's board has another size than that of the bot's rules.
    pub fn choose(&mut self, position: &Position, seed: u64, control: &Control) -> Move {
        self.generator.set_board(position.board());
        let chosen = match self.style {
            Style::Modest => self.modest_play(position, seed),
            Style::Score => {
                self.generator.top_scoring_play(position.rack()).map(|found| found.play().into())
            }
            Style::Static => None,
            Style::Best(budget) => {
                let advice = Adviser::new(&mut self.generator, &self.leaves, budget)
                    .with_seed(seed)
                    .best(position, &[], control);
                advice.moves.first().map(|best| best.ranked.action())
            }
        };
        // With no play to make, every style exchanges or passes as equity says.
        chosen.unwrap_or_else(|| self.generator.best_move(position, &self.leaves).action())
    }

    /// The play nearest to a random modest score, and of those the longest, which keeps the board open.
    fn modest_play(&mut self, position: &Position, seed: u64) -> Option<Move> {
        let aim = ChaCha8Rng::seed_from_u64(seed).random_range(MODEST_SCORES);
        let plays = self.generator.plays(position.rack()).into_iter();
        let nearest = plays.min_by_key(|found| {
            (
                found.score().abs_diff(aim),
                std::cmp::Reverse(found.play().tiles().len()),
                found.play(),
            )
        });
        nearest.map(|found| found.play().into())
    }
}

//! Computer players, from beginner to full strength.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::Control;

use crate::advice::Field;
use crate::{
    Adviser, Budget, Game, Kit, Leaves, Move, Position, RankBy, Rules, Strategy, WordIndex,
};

/// The scores that a beginner aims at.
const LOW_SCORES: RangeInclusive<i32> = 8..=22;

/// How a [`Bot`] picks its move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Style {
    /// A play that scores about as much as a newcomer's does.
    LowScore,
    /// The play with the highest score.
    Score,
    /// The move with the best equity.
    Static,
    /// The move with the best chance by the leaves' [`Evaluation`](crate::Evaluation), or with none
    /// the best equity.
    Value,
    /// Full strength within this budget: simulation, and exact search near the end of the game. It
    /// works on rayon's current pool.
    Best(Budget),
}

/// A computer player. It plays only the words that its index offers, so a small one makes it weaker.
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
    adviser: Adviser,
}

impl Bot {
    /// A player of this style, words and leave values.
    pub fn new(style: Style, rules: &Rules, words: &WordIndex, leaves: &Leaves) -> Bot {
        Bot {
            style,
            adviser: Adviser::new(&Kit::new(rules.clone(), words.clone(), leaves.clone())),
        }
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
        let chosen = match self.style {
            Style::LowScore => self.low_scoring_play(position, seed),
            Style::Score => {
                self.adviser.generator.set_board(position.board());
                let top = self.adviser.generator.top_scoring_play(position.rack());
                top.map(|found| found.play().into())
            }
            Style::Static => None,
            Style::Value => {
                let Adviser { generator, leaves, .. } = &mut self.adviser;
                Some(generator.rank(position, leaves, RankBy::Value, 1).moves[0].action())
            }
            Style::Best(budget) => {
                self.adviser.generator.set_board(position.board());
                (self.adviser.budget, self.adviser.seed) = (budget, seed);
                Some(self.adviser.compare(position, Field::BEST, control).moves[0].to_move())
            }
        };
        // With no play to make, every style exchanges or passes as equity says.
        chosen.unwrap_or_else(|| {
            self.adviser.generator.best_move(position, &self.adviser.leaves).action()
        })
    }

    /// The play nearest to a random low score, and of those the longest, which keeps the board open.
    fn low_scoring_play(&mut self, position: &Position, seed: u64) -> Option<Move> {
        let aim = ChaCha8Rng::seed_from_u64(seed).random_range(LOW_SCORES);
        self.adviser.generator.set_board(position.board());
        let plays = self.adviser.generator.plays(position.rack()).into_iter();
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

impl Strategy for Bot {
    fn choose(&mut self, position: &Position, seed: u64, control: &Control) -> Move {
        Bot::choose(self, position, seed, control)
    }

    /// A bot that waited for other threads could be handed another whole game, and overrun its time.
    fn for_one_thread(&self) -> Box<dyn Strategy + '_> {
        let mut bot = self.clone();
        bot.adviser.one_thread = true;
        Box::new(bot)
    }
}

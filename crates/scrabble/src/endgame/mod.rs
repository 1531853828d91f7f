//! The endgame: exact play once the bag is empty and both racks are known.
//!
//! [`tree`] makes moves and keeps the lists of plays up to date, [`order`] bounds and sorts them,
//! [`search`] is the negamax, and [`solver`] gives it a [`table`], threads and a budget.

mod lanes;
mod line;
mod order;
mod replies;
mod search;
mod solver;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod tiles;
mod tree;

use wordwright_lexicon::Control;

pub(crate) use self::search::{Breadth, Stopped};
pub(crate) use self::solver::{Limits, Solver};
pub(crate) use self::tree::Root;
use crate::{GameError, Move, MoveGenerator, Position, RACK_SIZE, Rack, Rules};

/// Past sixteen moves a position, a narrow search costs nearly as much as a full one.
const BREADTHS: [Breadth; 5] = [Breadth(1), Breadth(2), Breadth(3), Breadth(4), Breadth::FULL];

/// 256 MiB.
const MOST_TABLE_ENTRIES: usize = 1 << 24;

/// Why a position cannot be solved as an endgame.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum EndgameError {
    #[error("an endgame needs an empty bag, but the bag still holds {}", count_tiles(*bag))]
    #[non_exhaustive]
    BagNotEmpty { bag: usize },
    #[doc(hidden)]
    #[error("a pre-endgame needs one or two tiles in the bag, but the bag holds {}", count_tiles(*bag))]
    #[non_exhaustive]
    NotPreEndgame { bag: usize },
    #[doc(hidden)]
    #[error("the rack has {}, but a rack is full until the bag is empty", count_tiles(*tiles))]
    #[non_exhaustive]
    PartialRack { tiles: usize },
    #[error("the player to move has no tiles")]
    NoRack,
    #[error("the game is over, since no tile is left for the opponent's rack")]
    OpponentIsOut,
    #[doc(hidden)]
    #[error("the pre-endgame solver does not search exchanges")]
    Exchange,
    #[error(transparent)]
    Move(#[from] GameError),
}

fn count_tiles(count: usize) -> String {
    if count == 1 { "1 tile".to_owned() } else { format!("{count} tiles") }
}

/// The settings of an endgame search.
///
/// ```
/// use wordwright_lexicon::{Alphabet, Control, Lexicon};
/// use wordwright_scrabble::{Cgp, Endgame, MoveGenerator, RuleSet, Rules, WordIndex};
///
/// let set = RuleSet::from_toml("[tiles]\na = [1, 1]\nc = [1, 3]\nq = [1, 10]\ns = [1, 1]\nt = [1, 1]")?;
/// let rules = Rules::new(set, &Alphabet::english())?;
/// let (lexicon, _) = Lexicon::parse("at\ncat\ncats", Alphabet::english())?;
/// let generator = MoveGenerator::new(&rules, &WordIndex::new(&lexicon));
/// let position = Cgp::parse("15/15/15/15/15/15/15/7AT6/15/15/15/15/15/15/15 CS/Q 0/0 0")?.position(&rules)?;
///
/// let line = Endgame::default().solve(&generator, &position, &Control::new())?;
/// // The Q is stuck, so CAT and then CATS earn more than CATS at once.
/// assert_eq!((line.spread_change, line.proved), (5 + 6 + 2 * 10, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Endgame {
    /// The move that the line must start with, to learn what that move is worth. Its words are not
    /// looked up.
    pub first_move: Option<Move>,
    /// The most positions to search. With a limit the search keeps to one thread, so that it gives
    /// the same line each time.
    #[doc(hidden)]
    pub position_limit: Option<u64>,
    /// Whether to keep to the calling thread instead of using rayon's current pool.
    #[doc(hidden)]
    pub one_thread: bool,
}

/// One move of an [`EndgameLine`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EndgameMove {
    /// The play or pass.
    pub action: Move,
    /// The points that it scores, without any for going out.
    pub score: i32,
    /// The tiles that stay on the rack.
    pub leave: Rack,
    /// How the lead of the player who makes it changes from this move to the end of the line.
    pub spread_change: i32,
}

/// The rest of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EndgameLine {
    /// The mover's points from now on less the opponent's, with what the last racks are worth.
    pub spread_change: i32,
    /// Whether neither player can do better. If not, this is the best line found in the budget.
    pub proved: bool,
    /// The moves of both players in turn, to the end of the game. There is always one.
    pub moves: Vec<EndgameMove>,
}

impl Endgame {
    /// Finds the best play for both sides, or as good a line as it can before `control` says stop.
    /// The opponent holds all the unseen tiles, and two passes in a row end the game.
    ///
    /// It works on rayon's current pool, and a proved line is the same with any number of threads.
    /// Memory grows with the work, to some hundreds of MiB.
    ///
    /// # Errors
    /// If the bag is not empty, a player has no tiles, or `first_move` is illegal.
    ///
    /// # Panics
    /// If the position's board has another size than that of the generator's rules.
    pub fn solve(
        &self,
        generator: &MoveGenerator,
        position: &Position,
        control: &Control,
    ) -> Result<EndgameLine, EndgameError> {
        let root = self.root(position, generator.rules())?;
        let limits = Limits::new(self.position_limit, self.one_thread, MOST_TABLE_ENTRIES);
        Ok(self.widen(Solver::new(generator, limits, control), root, control))
    }

    /// Each search gives the next a guess at the value, and good moves to try first.
    fn widen(&self, mut solver: Solver, root: Root, control: &Control) -> EndgameLine {
        solver.set_root(root);
        let mut line = solver.greedy_line(self.first_move);
        for (done, breadth) in (0..).zip(BREADTHS) {
            if line.proved {
                break;
            }
            control.report("solving the endgame", done, Some(BREADTHS.len() as u64));
            match solver.line(self.first_move, line.spread_change, breadth) {
                Ok(better) => line = better,
                Err(Stopped) => break,
            }
        }
        line
    }

    fn root<'a>(&self, position: &'a Position, rules: &Rules) -> Result<Root<'a>, EndgameError> {
        let Some(theirs) = position.endgame_rack() else {
            return Err(EndgameError::BagNotEmpty { bag: position.unseen().len() - RACK_SIZE });
        };
        if position.rack().is_empty() {
            return Err(EndgameError::NoRack);
        }
        if theirs.is_empty() {
            return Err(EndgameError::OpponentIsOut);
        }
        if let Some(action) = &self.first_move {
            rules.check(action, position.board(), position.rack(), 0)?;
        }
        let scoreless_turns = position.scoreless_turns();
        Ok(Root { board: position.board(), racks: [position.rack(), theirs], scoreless_turns })
    }
}

//! The endgame: exact play once the bag is empty and both racks are known.
//!
//! [`tree`] makes moves and keeps the lists of plays up to date, [`order`] bounds and sorts them,
//! [`search`] is the negamax, and [`solver`] gives it a [`table`], threads and a budget. A [`probe`]
//! picks the move with the shortest proof, and the [`solitaire`] bounds play against a stuck tile.

mod choice;
mod error;
mod hand;
mod lanes;
mod line;
mod nearby;
mod order;
mod probe;
mod replies;
mod search;
mod solitaire;
mod solver;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod tiles;
mod tree;
mod verdict;

use wordwright_lexicon::Control;

pub use self::error::EndgameError;
pub use self::line::{EndgameLine, EndgameMove};
pub(crate) use self::search::Stopped;
pub(crate) use self::solver::{Limits, Solver};
pub(crate) use self::tree::Root;
pub(crate) use self::verdict::Breadth;
use crate::{GameError, Move, MoveGenerator, Position, RACK_SIZE, Rules};

/// Past eight moves a position, a narrow search costs nearly as much as a full one.
const BREADTHS: [Breadth; 4] = [Breadth(1), Breadth(2), Breadth(3), Breadth::FULL];

/// 256 MiB.
const MOST_TABLE_ENTRIES: usize = 1 << 24;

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
    pub position_limit: Option<u64>,
    /// Whether to keep to the calling thread instead of using rayon's current pool.
    pub one_thread: bool,
}

impl Endgame {
    /// Finds the best play for both sides, or as good a line as it can before `control` says stop.
    /// The opponent holds all the unseen tiles, and two passes in a row end the game.
    ///
    /// It works on rayon's current pool, and a proved line is the same with any number of threads.
    /// Memory grows with the work, to some hundreds of MiB or to what `control` allows. The mover
    /// plays no [withheld](crate::WordIndex::withholding) word after `first_move`; the opponent may.
    ///
    /// # Errors
    /// If the bag is not empty, the game is over, or `first_move` is illegal.
    ///
    /// # Panics
    /// If the position's board has another size than that of the generator's rules.
    pub fn solve(
        &self,
        generator: &MoveGenerator,
        position: &Position,
        control: &Control,
    ) -> Result<EndgameLine, EndgameError> {
        self.solve_for(0, generator, position, control)
    }

    /// As [`Endgame::solve`]. `advised` plays no withheld word, and is 0 for the mover.
    pub(crate) fn solve_for(
        &self,
        advised: usize,
        generator: &MoveGenerator,
        position: &Position,
        control: &Control,
    ) -> Result<EndgameLine, EndgameError> {
        let root = Root { advised, ..self.root(position, generator.rules())? };
        let limits = Limits::new(self.position_limit, self.one_thread, MOST_TABLE_ENTRIES)
            .within(control.memory());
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
        let turns_left = position.turns_left();
        match turns_left {
            Some(0) => return Err(GameError::Over.into()),
            None if theirs.is_empty() => return Err(EndgameError::OpponentIsOut),
            _ => {}
        }
        if let Some(action) = &self.first_move {
            rules.check(action, position.board(), position.rack(), 0)?;
        }
        // Where the score spares the game, the turns so far do not count, and two passes end it.
        let scoreless_turns =
            if is_spared(position, rules) { 0 } else { position.scoreless_turns() };
        Ok(Root {
            board: position.board(),
            racks: [position.rack(), theirs],
            scoreless_turns,
            turns_left,
            advised: 0,
        })
    }
}

/// Whether the game would go on past the limit of scoreless turns, as one at 0 to 0 may.
pub(crate) fn is_spared(position: &Position, rules: &Rules) -> bool {
    !rules.ends_in_stalemate(rules.scoreless_turns(), position.scores())
}

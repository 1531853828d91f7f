//! Move generation: every play of a position, its best move, and rankings.
//!
//! There are two searches over one [`Grid`]. [`walk`] lists all plays from the GADDAG. [`search`]
//! finds only the best, by bounds and anagram look-up, once the index has its anagram tables.

pub(crate) mod anagrams;
mod blanks;
mod changes;
pub(crate) mod equity;
mod grid;
mod index;
mod lookup;
mod openings;
pub(crate) mod pattern;
mod ranking;
mod recall;
mod runs;
mod scored;
mod search;
mod sieve;
mod subracks;
#[cfg(test)]
pub(crate) mod tests;
mod vector;
mod walk;
pub(crate) mod window;
mod window_bounds;

use std::fmt;

use self::equity::{Unseen, Valuation};
use self::grid::Grid;
pub use self::index::WordIndex;
pub(crate) use self::openings::{OPENINGS, Supplies};
use self::pattern::Pattern;
use self::ranking::{Candidate, Shortlist};
pub use self::ranking::{RankBy, RankedMove, Ranking};
pub(crate) use self::recall::Recall;
pub use self::scored::ScoredPlay;
use self::search::Search;
use self::walk::Frontiers;
use self::window::Window;
use crate::evaluation::rank_by_value;
use crate::evaluation::spelling::Spelling;
use crate::hand::Hand;
use crate::lane::ALL_LANES;
use crate::{Board, Leaves, Move, PlacementError, Play, Position, Rack, Rules};

/// Finds the moves on a board, which it keeps up to date as plays are made and taken back.
///
/// A generator owns its working memory, so keep one for each thread and use it again. A play is a
/// distinct set of tiles on squares: one tile that makes two words counts once, as a play across,
/// and on an empty symmetric board only plays across count. It gives no play that makes a word which
/// its index [withholds](WordIndex::withholding).
///
/// # Panics
/// A method that takes a [`Board`] or a [`Position`] panics if the board has another size than that
/// of the generator's rules.
///
/// ```
/// use wordwright_lexicon::Lexicon;
/// use wordwright_scrabble::{MoveGenerator, Rules, WordIndex};
///
/// let rules = Rules::english();
/// let (lexicon, _) = Lexicon::parse("cat\ncats\nso", rules.alphabet().clone())?;
/// let mut generator = MoveGenerator::new(&rules, &WordIndex::new(&lexicon));
/// let opening = rules.parse_play("8G", "CAT", generator.board())?;
/// generator.place(&opening)?;
///
/// let top = generator.top_scoring_play(rules.parse_rack("OS")?).unwrap();
/// assert_eq!((rules.word_text(generator.board(), &top.play()).as_str(), top.score()), ("SO", 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct MoveGenerator {
    rules: Rules,
    index: WordIndex,
    grid: Grid,
    frontiers: Frontiers,
    search: Search,
}

impl MoveGenerator {
    /// A generator with an empty board. The words must be in the rules' alphabet.
    pub fn new(rules: &Rules, index: &WordIndex) -> MoveGenerator {
        MoveGenerator {
            rules: rules.clone(),
            index: index.clone(),
            grid: Grid::new(rules, index.graph()),
            frontiers: Frontiers::default(),
            search: Search::default(),
        }
    }

    /// The rules that it plays by.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The words that it plays.
    pub fn index(&self) -> &WordIndex {
        &self.index
    }

    /// A generator like this one that withholds no word, as an opponent's would.
    pub(crate) fn unrestricted(&self) -> MoveGenerator {
        MoveGenerator { index: self.index.whole(), ..self.clone() }
    }

    /// The board as it stands.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.grid.board
    }

    /// Takes up another board, and forgets the plays that could be undone. [`MoveGenerator::rank`]
    /// and [`MoveGenerator::best_move`] do this first.
    pub fn set_board(&mut self, board: &Board) {
        self.grid.set_board(board, self.index.graph());
    }

    /// Lays a play. It need not join the other tiles, and its words need not be good.
    ///
    /// # Errors
    /// If its squares are off the board, or are not empty and filled as it says.
    pub fn place(&mut self, play: &Play) -> Result<(), PlacementError> {
        self.board().check_fit(play)?;
        self.place_unchecked(play);
        Ok(())
    }

    /// Lays a play that is known to fit the board.
    #[inline]
    pub(crate) fn place_unchecked(&mut self, play: &Play) {
        self.grid.place(play, self.index.graph());
    }

    /// What `look` makes of the board after a move that is known to fit it.
    pub(crate) fn after<T>(&mut self, action: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        let Move::Play(play) = action else { return look(self) };
        self.place_unchecked(&play);
        let seen = look(self);
        self.undo();
        seen
    }

    /// How [open](openings) the board is to two players with these supplies of letters.
    pub(crate) fn openings(
        &self,
        spelling: &Spelling,
        supplies: &Supplies,
        mean_points: f32,
    ) -> [f32; OPENINGS] {
        openings::measure(&self.grid, spelling, supplies, mean_points)
    }

    /// Takes back and gives the latest play laid with [`MoveGenerator::place`].
    #[inline]
    pub fn undo(&mut self) -> Option<Play> {
        self.grid.undo()
    }

    /// Calls `report` once for each legal play, in no promised order.
    #[inline]
    pub fn for_each_play(&mut self, rack: Rack, mut report: impl FnMut(ScoredPlay)) {
        let MoveGenerator { index, grid, frontiers, .. } = self;
        for_each_offered(grid, index, &Hand::new(rack), frontiers, &mut report);
    }

    /// The same for the plays along some [lanes](crate::lane), with those that are withheld.
    #[inline]
    pub(crate) fn for_each_play_along(
        &mut self,
        lanes: u64,
        rack: Rack,
        mut report: impl FnMut(ScoredPlay),
    ) {
        let hand = Hand::new(rack);
        walk::for_each_play(
            &self.grid,
            self.index.graph(),
            &hand,
            lanes,
            &mut self.frontiers,
            &mut report,
        );
    }

    /// Every legal play, in no promised order.
    pub fn plays(&mut self, rack: Rack) -> Vec<ScoredPlay> {
        let mut plays = Vec::new();
        self.for_each_play(rack, |play| plays.push(play));
        plays
    }

    /// How many legal plays there are.
    pub fn count_plays(&mut self, rack: Rack) -> usize {
        let mut count = 0;
        self.for_each_play(rack, |_| count += 1);
        count
    }

    /// The `top` best plays and exchanges of a position, or all of them if `top` is 0.
    pub fn rank(
        &mut self,
        position: &Position,
        leaves: &Leaves,
        by: RankBy,
        top: usize,
    ) -> Ranking {
        if by == RankBy::Value {
            let Ranking { plays, moves } = self.rank(position, leaves, RankBy::Equity, 0);
            let valued = rank_by_value(self, position, leaves, &moves, top);
            return Ranking { plays, moves: valued.iter().map(|own| own.ranked).collect() };
        }
        self.set_board(position.board());
        let (hand, unseen) = (Hand::new(position.rack()), Unseen::of(position, &self.rules));
        let valuation =
            Valuation::new(&self.rules, leaves, hand.rack, unseen, self.board().is_empty());
        let mut shortlist = Shortlist::new(top, by);
        let mut plays = 0;
        let mut report = |found| {
            plays += 1;
            shortlist.offer(Candidate::play(found, &hand, &valuation));
        };
        for_each_offered(&self.grid, &self.index, &hand, &mut self.frontiers, &mut report);
        for used in exchanges(&hand, self.rules.most_exchanged(unseen.bag_len)) {
            shortlist.offer(Candidate::exchange(used, &hand, &valuation));
        }
        let mut best = shortlist.into_sorted();
        if best.is_empty() {
            best.push(Candidate::pass(&hand, &valuation));
        }
        Ranking {
            plays,
            moves: best.into_iter().map(|candidate| candidate.spelled_out(&hand)).collect(),
        }
    }

    /// The `top` best moves by equity, and then those of `include` that are not among them.
    pub(crate) fn rank_with(
        &mut self,
        position: &Position,
        leaves: &Leaves,
        top: usize,
        include: &[Move],
    ) -> Vec<RankedMove> {
        let mut moves = self.rank(position, leaves, RankBy::Equity, top).moves;
        for action in include {
            if !moves.iter().any(|listed| listed.action().is_same(action)) {
                moves.extend(self.evaluate(position, leaves, *action));
            }
        }
        moves
    }

    /// Values one move as [`MoveGenerator::rank`] would. Its words are not looked up. Gives
    /// `None` if the rack lacks the tiles, or the play does not fit the board.
    pub fn evaluate(
        &self,
        position: &Position,
        leaves: &Leaves,
        action: Move,
    ) -> Option<RankedMove> {
        let unseen = Unseen::of(position, &self.rules);
        self.evaluate_on(position.board(), position.rack(), leaves, unseen, action)
    }

    pub(crate) fn evaluate_on(
        &self,
        board: &Board,
        rack: Rack,
        leaves: &Leaves,
        unseen: Unseen,
        action: Move,
    ) -> Option<RankedMove> {
        let hand = Hand::new(rack);
        let valuation = Valuation::new(&self.rules, leaves, rack, unseen, board.is_empty());
        let used = hand.slots_of(action.used())?;
        let candidate = match action {
            Move::Play(play) => {
                board.check_fit(&play).ok()?;
                let score = self.rules.score(board, &play);
                Candidate::play(ScoredPlay { play, score, used }, &hand, &valuation)
            }
            Move::Exchange(_) => Candidate::exchange(used, &hand, &valuation),
            Move::Pass => Candidate::pass(&hand, &valuation),
        };
        Some(candidate.spelled_out(&hand))
    }

    /// The move with the best equity: the first that [`MoveGenerator::rank`] would give.
    pub fn best_move(&mut self, position: &Position, leaves: &Leaves) -> RankedMove {
        self.set_board(position.board());
        let best = self.best_here(position.rack(), leaves, Unseen::of(position, &self.rules));
        match best.action() {
            Move::Play(play) if !self.index.offers(self.board(), &play) => {
                self.rank(position, leaves, RankBy::Equity, 1).moves[0]
            }
            _ => best,
        }
    }

    /// The best move by equity on the board as it stands, even if it is withheld.
    pub(crate) fn best_here(&mut self, rack: Rack, leaves: &Leaves, unseen: Unseen) -> RankedMove {
        self.best_recalling(rack, leaves, unseen, None)
    }

    /// The same move, found sooner if `recall` has seen this rack on a board like this one.
    pub(crate) fn best_recalling(
        &mut self,
        rack: Rack,
        leaves: &Leaves,
        unseen: Unseen,
        recall: Option<&mut Recall>,
    ) -> RankedMove {
        let MoveGenerator { rules, index, grid, frontiers, search } = self;
        let hand = Hand::new(rack);
        let valuation = Valuation::new(rules, leaves, rack, unseen, grid.board.is_empty());
        let most_exchanged = rules.most_exchanged(unseen.bag_len);
        let mut best = best_play(grid, index, frontiers, search, &hand, &valuation, recall);
        // An exchange is worth just its leave, so one whose leave is worth less than the best move
        // cannot match it. Nearly always that holds for every leave.
        let best_leave = valuation.kept.iter().copied().max().map_or(0, i32::from);
        if best_leave >= best.equity {
            for used in exchanges(&hand, most_exchanged) {
                if valuation.of_keeping(hand.all ^ used) >= best.equity {
                    best.improve(Candidate::exchange(used, &hand, &valuation));
                }
            }
        }
        best.or_pass(&hand, &valuation).spelled_out(&hand)
    }

    /// The play with the highest score on the board as it stands, if there is any play.
    pub fn top_scoring_play(&mut self, rack: Rack) -> Option<ScoredPlay> {
        let MoveGenerator { index, grid, frontiers, search, .. } = self;
        let hand = Hand::new(rack);
        let best = best_play(grid, index, frontiers, search, &hand, &Valuation::SCORE_ONLY, None)
            .spelled_out(&hand);
        let play = *best.action().play()?;
        if !index.offers(&grid.board, &play) {
            return self.plays(rack).into_iter().min_by_key(|found| (-found.score, found.play));
        }
        Some(ScoredPlay { play, score: best.score(), used: hand.slots_of(play.used())? })
    }

    /// Visits every stretch of the board that some play could fill, with its lane's pattern.
    pub(crate) fn for_each_window(&self, visit: impl FnMut(&Window, &Pattern)) {
        window::for_each(&self.grid, visit);
    }
}

/// With no word withheld, the walk reports straight to the caller.
#[inline(always)]
fn for_each_offered(
    grid: &Grid,
    index: &WordIndex,
    hand: &Hand,
    frontiers: &mut Frontiers,
    report: &mut impl FnMut(ScoredPlay),
) {
    if index.withholds_words() {
        sift_plays(grid, index, hand, frontiers, report);
    } else {
        walk::for_each_play(grid, index.graph(), hand, ALL_LANES, frontiers, report);
    }
}

fn sift_plays(
    grid: &Grid,
    index: &WordIndex,
    hand: &Hand,
    frontiers: &mut Frontiers,
    report: &mut dyn FnMut(ScoredPlay),
) {
    let mut sift = |found: ScoredPlay| {
        if index.offers(&grid.board, &found.play) {
            report(found);
        }
    };
    walk::for_each_play(grid, index.graph(), hand, ALL_LANES, frontiers, &mut sift);
}

fn best_play(
    grid: &mut Grid,
    index: &WordIndex,
    frontiers: &mut Frontiers,
    search: &mut Search,
    hand: &Hand,
    valuation: &Valuation,
    recall: Option<&mut Recall>,
) -> Candidate {
    match index.anagrams_if_prepared() {
        Some(anagrams) if hand.blanks.count_ones() <= anagrams::MAX_BLANKS => {
            search::best_play(search, grid, anagrams, hand, valuation, recall)
        }
        _ => {
            let mut best = Candidate::NONE;
            let mut report = |found| best.improve(Candidate::play(found, hand, valuation));
            walk::for_each_play(grid, index.graph(), hand, ALL_LANES, frontiers, &mut report);
            best
        }
    }
}

/// The slots of each distinct exchange of at most `most` tiles.
fn exchanges(hand: &Hand, most: usize) -> impl Iterator<Item = u8> {
    (1..=hand.all)
        .filter(move |&used| used.count_ones() as usize <= most && hand.is_canonical(used))
}

impl fmt::Debug for MoveGenerator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MoveGenerator").field("rules", &self.rules).finish_non_exhaustive()
    }
}

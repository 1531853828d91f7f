//! A moment in a game, as the player to move sees it.

use serde::Serialize;

use crate::rules::LAST_TURNS;
use crate::{Board, ByPlayer, Move, RACK_SIZE, Rack, Rules, Square, Tile, TileCounts};

/// The largest score, of either sign, that a position can hold.
pub(crate) const MAX_SCORE: i32 = 1_000_000_000;

/// Why a setup cannot arise with the rules' board and tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum PositionError {
    #[error("the board and racks hold {found} of the tile {tile}, but the set has only {limit}")]
    #[non_exhaustive]
    TooManyCopies { tile: String, found: usize, limit: usize },
    #[error("the board has {found} rows, but the rule set's has {expected}")]
    #[non_exhaustive]
    WrongBoard { found: usize, expected: usize },
    #[error("the score {found} is past the limit of {MAX_SCORE}")]
    #[non_exhaustive]
    ScoreTooLarge { found: i32 },
    #[error("{square} does not hold the tile that the last play put there")]
    #[non_exhaustive]
    LastPlayMissing { square: Square },
}

/// The parts of a position, unchecked. [`Position::new`] checks them. "The player" is the one to
/// move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The tiles on the board.
    pub board: Board,
    /// The rack of the player to move, then as much as is known of the opponent's.
    pub racks: ByPlayer<Rack>,
    /// The scores, in the same order.
    pub scores: ByPlayer<i32>,
    /// How many turns in a row, just before this one, scored nothing.
    pub scoreless_turns: usize,
    /// The opponent's last move, if known. A play is on the board already.
    pub last_move: Option<Move>,
    /// The part of the opponent's rack that both players have seen, in a phony that came off.
    pub shown_tiles: Rack,
    /// How many turns the game has left, with this one, if that is known. See
    /// [`Position::turns_left`].
    pub turns_left: Option<u8>,
}

impl Setup {
    /// An empty board, with empty racks and no score.
    pub fn new(rules: &Rules) -> Setup {
        Setup {
            board: Board::new(rules.layout()),
            racks: ByPlayer::default(),
            scores: ByPlayer::default(),
            scoreless_turns: 0,
            last_move: None,
            shown_tiles: Rack::EMPTY,
            turns_left: None,
        }
    }

    /// The same with these tiles on the board.
    #[must_use]
    pub fn with_board(self, board: Board) -> Setup {
        Setup { board, ..self }
    }

    /// The same with this rack for the player. It may be partial.
    #[must_use]
    pub fn with_rack(self, rack: Rack) -> Setup {
        Setup { racks: ByPlayer([rack, self.racks[1]]), ..self }
    }

    /// The same with these tiles known to be on the opponent's rack.
    #[must_use]
    pub fn with_opponent_rack(self, rack: Rack) -> Setup {
        Setup { racks: ByPlayer([self.racks[0], rack]), ..self }
    }

    /// The same with these scores.
    #[must_use]
    pub fn with_scores(self, player: i32, opponent: i32) -> Setup {
        Setup { scores: ByPlayer([player, opponent]), ..self }
    }

    /// The same after this many turns in a row that scored nothing.
    #[must_use]
    pub fn with_scoreless_turns(self, scoreless_turns: usize) -> Setup {
        Setup { scoreless_turns, ..self }
    }

    /// The same with the opponent's last move, or with none known. A play must be on the board
    /// already.
    #[must_use]
    pub fn with_last_move(self, last_move: Option<Move>) -> Setup {
        Setup { last_move, ..self }
    }

    /// The same on the game's very last turn, or else on the one before it. See
    /// [`Position::turns_left`].
    #[must_use]
    pub fn with_last_turn(self, is_last: bool) -> Setup {
        Setup { turns_left: Some(LAST_TURNS - u8::from(is_last)), ..self }
    }
}

/// A board, racks and scores that the tile set allows. The words on the board may be phonies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    unseen: TileCounts,
    /// The turns to come once the bag is empty, if the rules count them.
    pub(crate) last_turns: Option<u8>,
}

impl Position {
    /// Checks a setup against the rules.
    ///
    /// # Errors
    /// If the board is not the rules', the set lacks some of the tiles, the last play is not on the
    /// board, or a score is out of range.
    pub fn new(setup: Setup, rules: &Rules) -> Result<Position, PositionError> {
        if setup.board.size() != rules.layout().size() {
            return Err(PositionError::WrongBoard {
                found: setup.board.size(),
                expected: rules.layout().size(),
            });
        }
        if let Some(&found) =
            setup.scores.iter().find(|score| !(-MAX_SCORE..=MAX_SCORE).contains(score))
        {
            return Err(PositionError::ScoreTooLarge { found });
        }
        if let Some(Move::Play(play)) = setup.last_move
            && let Some((square, _)) =
                play.placements().find(|&(square, tile)| setup.board.get(square) != Some(tile))
        {
            return Err(PositionError::LastPlayMissing { square });
        }
        let seen = || setup.board.tiles().map(|(_, tile)| tile.tile()).chain(setup.racks[0].iter());
        let mut unseen = *rules.tiles().all();
        let too_many = |tile: Tile| PositionError::TooManyCopies {
            tile: rules.tile_text(tile),
            found: seen().chain(setup.racks[1].iter()).filter(|&other| other == tile).count(),
            limit: rules.tiles().count(tile),
        };
        if let Some(tile) = seen().find(|&tile| !unseen.remove(tile)) {
            return Err(too_many(tile));
        }
        if let Some(tile) =
            setup.racks[1].iter().find(|&tile| setup.racks[1].count(tile) > unseen.count(tile))
        {
            return Err(too_many(tile));
        }
        Ok(Position::with_unseen(setup, unseen, rules))
    }

    /// A setup that is known to be possible, and the tiles that it leaves unseen.
    pub(crate) fn with_unseen(setup: Setup, unseen: TileCounts, rules: &Rules) -> Position {
        let mut position = Position { setup, unseen, last_turns: rules.turns_left(0, 0) };
        if rules.has_last_turns() && position.bag_len() == 0 {
            position.last_turns = Some(position.count_turns_left());
        }
        position.setup.turns_left = position.setup.turns_left.and(position.turns_left());
        position
    }

    /// The first of the last turns follows the play that emptied the bag. Its player has a full
    /// rack, and the other has drawn a tile.
    fn count_turns_left(&self) -> u8 {
        let (own, held) = (self.rack().len(), self.rack().len() + self.unseen.len());
        let was_empty = |last: Move| held + last.used().len() <= 2 * RACK_SIZE;
        // A rack is taken to be whole if the rest fits on the other.
        let is_last = (1..RACK_SIZE).contains(&own) && self.unseen.len() <= RACK_SIZE
            || held < RACK_SIZE + self.opponent_rack().len()
            || self.scoreless_turns() > 0
            || self.last_move().is_some_and(was_empty);
        let most = LAST_TURNS - u8::from(held <= RACK_SIZE);
        self.setup.turns_left.unwrap_or(LAST_TURNS - u8::from(is_last)).min(most)
    }

    /// Its parts, from which another position can be made.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The tiles on the board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    /// The rack of the player to move, which may be partial.
    #[inline]
    pub fn rack(&self) -> Rack {
        self.setup.racks[0]
    }

    /// As much of the opponent's rack as was given. See also [`Position::endgame_rack`].
    #[inline]
    pub fn opponent_rack(&self) -> Rack {
        self.setup.racks[1]
    }

    /// The part of [`Position::opponent_rack`] that both players have seen, in a phony that came
    /// off. Unlike the rest, a fair search may use it.
    pub fn shown_tiles(&self) -> Rack {
        self.setup.shown_tiles.common(self.opponent_rack())
    }

    /// The score of the player to move.
    pub fn score(&self) -> i32 {
        self.setup.scores[0]
    }

    /// The score of the player to move, then the opponent's.
    pub fn scores(&self) -> ByPlayer<i32> {
        self.setup.scores
    }

    /// The lead of the player to move.
    pub fn spread(&self) -> i32 {
        self.setup.scores[0] - self.setup.scores[1]
    }

    /// How many turns in a row, just before this one, scored nothing.
    pub fn scoreless_turns(&self) -> usize {
        self.setup.scoreless_turns
    }

    /// The opponent's last move, if known. A play is on the board already.
    pub fn last_move(&self) -> Option<Move> {
        self.setup.last_move
    }

    /// The tiles that the player to move cannot see: the bag and the opponent's whole rack.
    #[inline]
    pub fn unseen(&self) -> &TileCounts {
        &self.unseen
    }

    /// How many tiles are in the bag. Both racks are full until it is empty, however little of
    /// them was given.
    pub fn bag_len(&self) -> usize {
        (self.unseen.len() + self.rack().len()).saturating_sub(2 * RACK_SIZE)
    }

    /// How many turns the game has left, with this one, if the bag is empty and the rules
    /// [have last turns](Rules::has_last_turns): 2, 1, or 0 once it is over.
    ///
    /// If the setup does not say, a short rack or the last move may show that this is the last turn.
    /// Otherwise the opponent is taken to have a reply.
    pub fn turns_left(&self) -> Option<u8> {
        self.last_turns.filter(|_| self.bag_len() == 0)
    }

    /// The opponent's whole rack, when so few tiles are unseen that they must all be on it.
    pub fn endgame_rack(&self) -> Option<Rack> {
        Rack::from_tiles(self.unseen.iter())
    }
}

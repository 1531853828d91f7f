//! A move, or another event of a game, as text.

use serde::{Deserialize, Serialize};

use crate::{Board, BoardTile, Event, Move, NotationError, Rules, Square};

/// A tile on a square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlacedTile {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub column: usize,
    /// The tile, as in a diagram's `squares`.
    pub face: String,
}

impl PlacedTile {
    /// This tile on this square.
    pub fn new(square: Square, tile: BoardTile, rules: &Rules) -> PlacedTile {
        PlacedTile { row: square.row(), column: square.column(), face: rules.face_text(tile) }
    }
}

/// What a move or a turn is. A move is a play, an exchange or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// Tiles laid on the board.
    Play,
    /// Tiles thrown back.
    Exchange,
    /// A pass, or a turn lost to a wrong challenge.
    Pass,
    /// A phony challenged off.
    Withdrawn,
    /// Points for a play that stood a challenge.
    ChallengeBonus,
    /// Points for the tiles left on the opponent's rack.
    GoingOut,
    /// Points lost for the tiles left on one's own rack.
    RackPenalty,
    /// Points lost for overrunning the clock.
    TimePenalty,
}

/// What was done, or could be. In JSON its fields stand beside those of its move or turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Action {
    /// What it is.
    pub kind: Kind,
    /// Where a play's word starts: `8D` across, `D8` down.
    pub coordinate: Option<String>,
    /// A play as GCG writes it, with `.` for a square already filled and lower case for a blank;
    /// or the tiles thrown back, if known; or the tiles left at the end.
    pub tiles: String,
    /// A play's whole word.
    pub word: Option<String>,
    /// That word with the older tiles in parentheses: `WIN(D)Y`.
    pub marked_word: Option<String>,
    /// The move as requests take it: `8D WIN.Y`, `-QV` or `pass`. It is empty for an event that is
    /// no move, and for an exchange of unknown tiles.
    pub text: String,
    /// The tiles that a play lays.
    pub placed: Vec<PlacedTile>,
}

impl Action {
    /// The text of an event. `board` may be from before it or after it.
    pub fn new(event: Event, board: &Board, rules: &Rules) -> Action {
        let plain = |kind, tiles| Action {
            kind,
            coordinate: None,
            tiles,
            word: None,
            marked_word: None,
            text: if let Event::Move(action) = event {
                rules.move_text(&action)
            } else {
                String::new()
            },
            placed: Vec::new(),
        };
        match event {
            Event::Move(Move::Play(play)) => Action {
                coordinate: Some(play.start().coordinate(play.direction())),
                word: Some(rules.word_text(board, &play)),
                marked_word: Some(rules.marked_word_text(board, &play)),
                placed: play
                    .placements()
                    .map(|(square, tile)| PlacedTile::new(square, tile, rules))
                    .collect(),
                ..plain(Kind::Play, rules.play_text(&play))
            },
            Event::Move(Move::Exchange(tiles)) => plain(Kind::Exchange, rules.rack_text(tiles)),
            Event::Move(_) => plain(Kind::Pass, String::new()),
            Event::HiddenExchange(_) => plain(Kind::Exchange, String::new()),
            Event::Withdrawn => plain(Kind::Withdrawn, String::new()),
            Event::ChallengeBonus => plain(Kind::ChallengeBonus, String::new()),
            Event::GoingOut(tiles) => plain(Kind::GoingOut, rules.rack_text(tiles)),
            Event::RackPenalty(tiles) => plain(Kind::RackPenalty, rules.rack_text(tiles)),
            Event::TimePenalty => plain(Kind::TimePenalty, String::new()),
        }
    }
}

/// For people: `8D WIN(D)Y` with older tiles in parentheses, `exchange QV`, `pass`.
impl std::fmt::Display for Action {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Action { coordinate, tiles, marked_word, .. } = self;
        match self.kind {
            Kind::Play => write!(
                f,
                "{} {}",
                coordinate.as_deref().unwrap_or_default(),
                marked_word.as_deref().unwrap_or_default()
            ),
            Kind::Exchange if tiles.is_empty() => f.write_str("exchange"),
            Kind::Exchange => write!(f, "exchange {tiles}"),
            Kind::Pass => f.write_str("pass"),
            Kind::Withdrawn => f.write_str("challenged off"),
            Kind::ChallengeBonus => f.write_str("challenge bonus"),
            Kind::GoingOut => write!(f, "out ({tiles})"),
            Kind::RackPenalty => write!(f, "left with {tiles}"),
            Kind::TimePenalty => f.write_str("time penalty"),
        }
    }
}

/// A move and its score.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Played {
    /// The move.
    #[serde(flatten)]
    pub action: Action,
    /// The points that it scores.
    pub score: i32,
}

impl Played {
    /// The play that lays these tiles on `board`. Its words are not looked up.
    ///
    /// # Errors
    /// If a face is not a tile, or the tiles make no play.
    pub fn new(
        placed: &[PlacedTile],
        board: &Board,
        rules: &Rules,
    ) -> Result<Played, NotationError> {
        let tile = |tile: &PlacedTile| {
            Ok((Square::new(tile.row, tile.column), rules.parse_face(&tile.face)?))
        };
        let tiles = placed.iter().map(tile).collect::<Result<Vec<_>, NotationError>>()?;
        let play = rules.play_from_tiles(&tiles, board)?;
        Ok(Played::of(play.into(), board, rules))
    }

    /// A move that fits `board`, which is from before it.
    pub fn of(action: Move, board: &Board, rules: &Rules) -> Played {
        Played {
            action: Action::new(Event::Move(action), board, rules),
            score: action.play().map_or(0, |play| rules.score(board, play)),
        }
    }
}

//! A position as responses show it.

use serde::Serialize;
use wordwright_scrabble::{BoardWord, Cgp, Position, Rules, Square};

use super::table::Table;

/// All that is needed to draw a position, with no knowledge of the rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Diagram {
    /// The position as CGP.
    pub position: String,
    /// The rule set's name.
    pub rules: String,
    /// The language's code.
    pub language: String,
    /// The rows from the top. A square is empty text, a capital, or a small letter for a blank.
    pub squares: Vec<Vec<String>>,
    /// The rows of premiums, a character for each square, as in a rule file.
    pub premiums: Vec<String>,
    /// The square that the first play must cover.
    pub start_square: String,
    /// The square that is worth `bonus_points`, if there is one.
    pub bonus_square: Option<String>,
    /// The points for covering `bonus_square`.
    pub bonus_points: Option<i32>,
    /// The rack of the player to move.
    pub rack: String,
    /// As much of the opponent's rack as was given, or all of it if the bag is empty.
    pub opponent_rack: String,
    /// The score of the player to move, then the opponent's.
    pub scores: Vec<i32>,
    /// How many tiles are in the bag.
    pub bag: usize,
    /// Each kind of tile, the blank first.
    pub tile_set: Vec<TileKind>,
    /// The words on the board that are not in the lexicon.
    pub phonies: Vec<Phony>,
}

/// One kind of tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TileKind {
    /// Its capital, or `?` for the blank.
    pub tile: String,
    /// Its points.
    pub points: i32,
    /// How many the set has.
    pub count: usize,
    /// How many are in the bag or on the opponent's rack.
    pub unseen: usize,
    /// How many are on the rack of the player to move.
    pub held: usize,
}

/// A word on the board that is not in the lexicon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Phony {
    /// Where it starts: `8D` across, `D8` down.
    pub coordinate: String,
    /// Its letters, with a blank in lower case.
    pub word: String,
}

impl Phony {
    pub(super) fn among(words: Vec<BoardWord>, table: &Table) -> Vec<Phony> {
        let phony = |word: BoardWord| Phony {
            coordinate: word.start.coordinate(word.direction),
            word: table.rules.board_tiles_text(word.tiles),
        };
        words.into_iter().filter(|word| !table.words.contains(&word.letters())).map(phony).collect()
    }
}

impl Diagram {
    pub(super) fn of(position: &Position, table: &Table) -> Diagram {
        let (rules, board) = (&table.rules, position.board());
        let layout = rules.layout();
        let rows = || {
            (0..board.size())
                .map(|row| (0..board.size()).map(move |column| Square::new(row, column)))
        };
        let face = |square| board.get(square).map_or("", |tile| rules.face_text(tile)).to_owned();
        Diagram {
            position: Cgp::of(position, rules).to_string(),
            rules: rules.name().to_owned(),
            language: rules.alphabet().code().to_owned(),
            squares: rows().map(|row| row.map(face).collect()).collect(),
            premiums: rows()
                .map(|row| row.map(|square| layout.premium(square).symbol()).collect())
                .collect(),
            start_square: layout.start().to_string(),
            bonus_square: layout.bonus().map(|(square, _)| square.to_string()),
            bonus_points: layout.bonus().map(|(_, points)| points),
            rack: rules.rack_text(position.rack()),
            opponent_rack: rules
                .rack_text(position.endgame_rack().unwrap_or(position.opponent_rack())),
            scores: position.scores().to_vec(),
            bag: position.bag_len(),
            tile_set: tile_kinds(position, rules),
            phonies: Phony::among(board.words(), table),
        }
    }
}

fn tile_kinds(position: &Position, rules: &Rules) -> Vec<TileKind> {
    let kind = |(tile, count)| TileKind {
        tile: rules.tile_text(tile),
        points: rules.tiles().points(tile),
        count,
        unseen: position.unseen().count(tile),
        held: position.rack().count(tile),
    };
    rules.tiles().all().kinds().map(kind).collect()
}

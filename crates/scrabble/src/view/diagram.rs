//! A position as plain data.

use serde::Serialize;
use wordwright_lexicon::Letter;

use super::action::PlacedTile;
use crate::{Board, BoardTile, BoardWord, Cgp, Header, Position, Rules, Square, Tile};

/// All that is needed to draw a position, with no knowledge of the rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Diagram {
    /// The position as CGP, which names its rules.
    pub position: String,
    /// The first field of that: the board alone.
    pub board: String,
    /// The rule set's name.
    pub rules: String,
    /// The language's code.
    pub language: String,
    /// The lexicon's name, if it was chosen by one.
    pub lexicon: Option<String>,
    /// The rows from the top. A square is empty text, a capital, or a small letter for a blank.
    /// In a script with no capitals, a blank is its letter and `?`.
    pub squares: Vec<Vec<String>>,
    /// The rows of premiums, a character for each square, as in a rule file.
    pub premiums: Vec<String>,
    /// The square that the first play must cover.
    pub start_square: String,
    /// Whether the rules have a bonus square, even if its place is not given.
    pub has_bonus_square: bool,
    /// The square that is worth `bonus_points`, if there is one.
    pub bonus_square: Option<String>,
    /// The points for covering `bonus_square`.
    pub bonus_points: Option<i32>,
    /// How many tiles a full rack has.
    pub rack_size: usize,
    /// The rack of the player to move.
    pub rack: String,
    /// As much of the opponent's rack as was given, or all of it if the bag is empty.
    pub opponent_rack: String,
    /// The score of the player to move, then the opponent's.
    pub scores: Vec<i32>,
    /// How many turns in a row, just before this one, were scoreless.
    pub scoreless_turns: usize,
    /// With an empty bag, under rules that then give each player one more turn: how many turns are
    /// left, with this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns_left: Option<u8>,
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
    /// What a blank that stands for its letter shows in `squares`. It is empty for the blank.
    pub blank_face: String,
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
    /// Its tiles.
    pub placed: Vec<PlacedTile>,
}

impl Phony {
    /// Those of `words` that `is_word` does not accept.
    pub fn among(
        words: Vec<BoardWord>,
        rules: &Rules,
        is_word: impl Fn(&[Letter]) -> bool,
    ) -> Vec<Phony> {
        let phony = |word: BoardWord| Phony {
            coordinate: word.start.coordinate(word.direction),
            placed: (0..)
                .zip(&word.tiles)
                .map(|(n, &tile)| {
                    PlacedTile::new(word.start.forward(word.direction, n), tile, rules)
                })
                .collect(),
            word: rules.board_tiles_text(word.tiles),
        };
        words.into_iter().filter(|word| !is_word(&word.letters())).map(phony).collect()
    }
}

impl Rules {
    /// A board's rows, as [`Diagram::squares`] has them.
    pub fn faces(&self, board: &Board) -> Vec<Vec<String>> {
        let face = |square| board.get(square).map(|tile| self.face_text(tile)).unwrap_or_default();
        let row = |row| (0..board.size()).map(|column| face(Square::new(row, column))).collect();
        (0..board.size()).map(row).collect()
    }
}

impl Diagram {
    /// The diagram of a position. `is_word` tells the phonies, and `lexicon` is its list's name.
    pub fn new(
        position: &Position,
        rules: &Rules,
        lexicon: Option<&str>,
        is_word: impl Fn(&[Letter]) -> bool,
    ) -> Diagram {
        let (layout, board) = (rules.layout(), position.board());
        let cgp = Cgp::of(position, rules).with_header(&Header::new(rules, lexicon));
        Diagram {
            position: cgp.to_string(),
            board: cgp.board().to_owned(),
            lexicon: lexicon.map(str::to_owned),
            has_bonus_square: rules.rule_set().has_bonus_square(),
            rack_size: rules.rack_size(),
            scoreless_turns: position.scoreless_turns(),
            turns_left: position.turns_left(),
            rules: rules.name().to_owned(),
            language: rules.alphabet().code().to_owned(),
            squares: rules.faces(board),
            premiums: layout.rows(),
            start_square: layout.start().to_string(),
            bonus_square: layout.bonus().map(|(square, _)| square.to_string()),
            bonus_points: layout.bonus().map(|(_, points)| points),
            rack: rules.rack_text(position.rack()),
            opponent_rack: rules
                .rack_text(position.endgame_rack().unwrap_or(position.opponent_rack())),
            scores: position.scores().to_vec(),
            bag: position.bag_len(),
            tile_set: tile_kinds(position, rules),
            phonies: Phony::among(board.words(), rules, is_word),
        }
    }
}

fn tile_kinds(position: &Position, rules: &Rules) -> Vec<TileKind> {
    let kind = |(tile, count): (Tile, usize)| TileKind {
        blank_face: tile
            .letter()
            .map(|letter| rules.face_text(BoardTile::blank(letter)))
            .unwrap_or_default(),
        tile: rules.tile_text(tile),
        points: rules.tiles().points(tile),
        count,
        unseen: position.unseen().count(tile),
        held: position.rack().count(tile),
    };
    rules.tiles().all().kinds().map(kind).collect()
}

//! The position that suits the picture, the tile counts and the words best, and what stays in doubt.

use serde::Serialize;
use wordwright_lexicon::Letter;
use wordwright_scan::BOARD_SIZE;
use wordwright_scan::network::soften;

use super::Screenshot;
use super::choice::{Choice, Evidence, Place};
use crate::{Board, BoardTile, Direction, RACK_SIZE, Rack, Rules, Setup, Square, Tile, TileCounts};

/// A reading less likely than this is not considered, so nothing overrules a clear tile.
const LEAST_CHANCE: f32 = 0.01;
/// A tile is in doubt unless one reading ends up with this chance.
const SURE: f32 = 0.98;
/// What a word that the list lacks takes from a reading, and a tile more than the set has, as
/// logarithms of a chance. Boards do hold words that a list lacks.
const UNKNOWN_WORD: f32 = 3.0;
const SURPLUS_TILE: f32 = 6.0;

/// A tile that may have been misread.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Doubt {
    /// Its square, such as `H8`, or `rack`.
    pub square: String,
    /// What it may be. The first is what was taken.
    pub alternatives: Vec<TileReading>,
}

/// One reading of a doubtful tile.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TileReading {
    /// As in a diagram's `squares`, or `?` for a blank on the rack.
    pub text: String,
    /// Its chance by the picture and the words. It is 0 if only the rules suggest it.
    pub probability: f64,
}

/// Something about a whole reading that its user should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case means")]
pub enum ReadingWarning {
    #[error("no rack was found in the picture")]
    NoRackSeen,
    #[error("only {tiles} of your tiles were found; any that you have laid count as played")]
    #[non_exhaustive]
    ShortRackSeen { tiles: usize },
    #[error("not all the tiles are joined to the centre, so part of the board may be covered")]
    LooseTilesSeen,
    #[error("the tiles show no points in their top corners, so no blank can be told")]
    NoPointsSeen,
    #[error("the tiles show other points than these rules have, so scores may be wrong")]
    OtherPointsSeen,
}

/// What a screenshot holds. Its tiles may be more than the set has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The board and the rack. Scores are not read.
    pub setup: Setup,
    /// The tiles to check, row by row, and then the rack's.
    pub doubts: Vec<Doubt>,
    /// What else to know.
    pub warnings: Vec<ReadingWarning>,
}

/// A place with its readings, the one that is taken first.
type Entry = (Place, Vec<Choice>);

impl Reading {
    pub(super) fn new(
        shot: &Screenshot,
        rules: &Rules,
        is_word: impl Fn(&[Letter]) -> bool,
    ) -> Reading {
        let evidence = Evidence::new(&shot.0, rules);
        let likely = |(place, sight)| {
            let mut choices = evidence.choices(place, sight);
            choices.truncate(choices.partition_point(|own| own.chance >= LEAST_CHANCE).max(1));
            (place, choices)
        };
        let mut entries: Vec<Entry> = shot.sights().map(likely).collect();
        // The second round sees what the first made of the neighbours.
        let mut settled = entries.clone();
        for at in (0..2).flat_map(|_| 0..entries.len()).filter(|&at| entries[at].1.len() > 1) {
            settled[at].1 = weigh(&settled, at, &entries[at].1, rules, &is_word);
        }
        entries = settled;

        let setup = setup_of(&entries, rules);
        let misfits = shot.sights().zip(&entries).filter(|((_, sight), entry)| {
            entry.1[0].tile.is_some_and(|tile| evidence.has_other_points(sight, tile))
        });
        let tiles = setup.racks[0].len();
        let unseen = rules.tiles().all().len().saturating_sub(setup.board.tiles().count() + tiles);
        let warnings = [
            (tiles == 0, ReadingWarning::NoRackSeen),
            (
                (1..RACK_SIZE).contains(&tiles) && unseen > RACK_SIZE,
                ReadingWarning::ShortRackSeen { tiles },
            ),
            (has_loose_tiles(&setup.board), ReadingWarning::LooseTilesSeen),
            (!evidence.shows_points, ReadingWarning::NoPointsSeen),
            (misfits.count() > 2.max(shot.tiles().count() / 8), ReadingWarning::OtherPointsSeen),
        ];
        Reading {
            doubts: entries.iter().filter_map(|entry| doubt(entry, &setup, rules)).collect(),
            warnings: warnings.into_iter().filter(|own| own.0).map(|own| own.1).collect(),
            setup,
        }
    }
}

fn setup_of(entries: &[Entry], rules: &Rules) -> Setup {
    let (mut board, mut rack) = (Board::new(rules.layout()), Rack::EMPTY);
    for (place, choices) in entries {
        match *place {
            Place::Board(square) => board.set(square, choices[0].tile),
            Place::Rack => _ = rack.add(choices[0].tile.map_or(Tile::BLANK, BoardTile::tile)),
        }
    }
    Setup::new(rules).with_board(board).with_rack(rack)
}

/// One entry's choices in the light of all the others, likeliest first.
fn weigh(
    entries: &[Entry],
    at: usize,
    choices: &[Choice],
    rules: &Rules,
    is_word: impl Fn(&[Letter]) -> bool,
) -> Vec<Choice> {
    let mut trial = entries.to_vec();
    let score = |&choice: &Choice| {
        trial[at].1 = vec![choice];
        let setup = setup_of(&trial, rules);
        let unknown = setup.board.words().iter().filter(|word| !is_word(&word.letters())).count();
        choice.chance.ln()
            - UNKNOWN_WORD * unknown as f32
            - SURPLUS_TILE * surplus(&setup, rules).len() as f32
    };
    let mut chances: Vec<f32> = choices.iter().map(score).collect();
    soften(&mut chances);
    let mut weighed: Vec<Choice> =
        choices.iter().zip(chances).map(|(&own, chance)| Choice { chance, ..own }).collect();
    weighed.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    weighed
}

/// The tiles beyond those that the set has.
fn surplus(setup: &Setup, rules: &Rules) -> TileCounts {
    let (mut left, mut surplus) = (*rules.tiles().all(), TileCounts::EMPTY);
    let seen = setup.board.tiles().map(|(_, tile)| tile.tile()).chain(setup.racks[0].iter());
    seen.filter(|&tile| !left.remove(tile)).for_each(|tile| surplus.add(tile));
    surplus
}

/// A clear tile is doubted too if it touches no other, or if the set has too few of it.
fn doubt((place, choices): &Entry, setup: &Setup, rules: &Rules) -> Option<Doubt> {
    let mut choices = choices.clone();
    choices.truncate(if choices[0].chance < SURE { 4 } else { 1 });
    if let (Place::Board(square), &[Choice { tile: Some(tile), .. }]) = (*place, &choices[..]) {
        let other = Some(BoardTile::new(tile.letter(), !tile.is_blank()));
        if is_alone(square, &setup.board) {
            choices.push(Choice { tile: None, chance: 0.0 });
        } else if surplus(setup, rules).count(tile.tile()) > 0 {
            choices.push(Choice { tile: other, chance: 0.0 });
        }
    }
    let (square, none) = match place {
        Place::Board(square) => (square.to_string(), ""),
        Place::Rack => ("rack".to_owned(), "?"),
    };
    let alternative = |&Choice { tile, chance }: &Choice| TileReading {
        text: tile.map_or(none.to_owned(), |own| rules.face_text(own)),
        probability: f64::from(chance),
    };
    let alternatives: Vec<_> = choices.iter().map(alternative).collect();
    (alternatives.len() > 1).then_some(Doubt { square, alternatives })
}

fn has_loose_tiles(board: &Board) -> bool {
    let centre = Square::new(BOARD_SIZE / 2, BOARD_SIZE / 2);
    let (mut joined, mut loose): (Vec<Square>, Vec<Square>) =
        board.tiles().map(|(square, _)| square).partition(|&square| square == centre);
    while let Some(from) = joined.pop() {
        let touches = |own: &mut Square| {
            own.row().abs_diff(from.row()) + own.column().abs_diff(from.column()) == 1
        };
        joined.extend(loose.extract_if(.., touches));
    }
    !loose.is_empty()
}

fn is_alone(square: Square, board: &Board) -> bool {
    [Direction::Across, Direction::Down].into_iter().all(|way| !board.has_neighbour(square, way))
}

//! How likely each tile of a set is to be what a square shows.

use wordwright_lexicon::Letter;
use wordwright_scan::{Face, Points, Screen, Sight};

use crate::{BoardTile, Rules, Square, Tile};

/// Blanks are a fiftieth of real tiles, but a third of those that the reader learned from.
const BLANK_WEIGHT: f32 = 0.05;
/// A 0 counts for less than a bare corner, since a 3, a 6 or an 8 can be taken for one.
const ZERO_WEIGHT: f32 = 0.2;
/// A picture has one score bubble at most, whereas the reader learned from one in thirty tiles.
const COVERED_WEIGHT: f32 = 0.1;
/// Points that are not the letter's: a misread digit, or a tile set that we lack.
const WRONG_POINTS_WEIGHT: f32 = 0.03;
/// No reading is ruled out altogether.
const LEAST_CHANCE: f32 = 1e-4;

/// Where a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Board(Square),
    Rack,
}

/// One reading of a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Choice {
    /// `None` for an empty square, or for a blank on the rack.
    pub(super) tile: Option<BoardTile>,
    pub(super) chance: f32,
}

/// Weighs sights under one tile set.
pub(super) struct Evidence {
    /// Each letter, its face and its points.
    letters: Vec<(Letter, Face, Points)>,
    /// Some apps print no points where we look, so that no blank can be told.
    pub(super) shows_points: bool,
}

impl Evidence {
    pub(super) fn new(screen: &Screen, rules: &Rules) -> Evidence {
        let alphabet = rules.alphabet();
        let described = |letter: Letter| {
            let face = screen.letters.iter().position(|own| own == alphabet.upper(letter))?;
            let points = rules.tiles().points(Tile::of(letter)) as u8;
            Some((letter, Face::Letter(face), Points::Shown(points)))
        };
        let tiles = || screen.squares.iter().chain(&screen.rack).filter(|own| own.lettered() > 0.5);
        let bare = tiles().filter(|sight| sight.points(Points::Missing) > 0.5).count();
        Evidence {
            letters: alphabet.letters().iter().filter_map(described).collect(),
            shows_points: 2 * bare <= tiles().count(),
        }
    }

    /// How well the sight suits some tile of the set.
    pub(super) fn fit(&self, sight: &Sight) -> f32 {
        self.tiles(sight).map(|choice| choice.chance).sum::<f32>() + LEAST_CHANCE
    }

    /// Whether the tile clearly shows other points than its letter's.
    pub(super) fn has_other_points(&self, sight: &Sight, tile: BoardTile) -> bool {
        let own = self.letters.iter().find(|entry| entry.0 == tile.letter());
        own.is_some_and(|own| numbered(sight) - sight.points(own.2) > 0.9)
    }

    /// The readings of a sight, likeliest first, with chances that sum to 1.
    pub(super) fn choices(&self, place: Place, sight: &Sight) -> Vec<Choice> {
        // A blank on a rack has no letter yet.
        let is_possible =
            |own: &Choice| place != Place::Rack || !own.tile.is_some_and(BoardTile::is_blank);
        let mut choices: Vec<Choice> = self.tiles(sight).filter(is_possible).collect();
        // Whether there is a tile does not depend on the set, so only the letter is left to share out.
        let total: f32 = choices.iter().map(|choice| choice.chance).sum();
        choices
            .iter_mut()
            .for_each(|own| own.chance *= sight.lettered() / total.max(f32::MIN_POSITIVE));
        choices.push(Choice { tile: None, chance: 1.0 - sight.lettered() });
        choices.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        choices
    }

    fn tiles(&self, sight: &Sight) -> impl Iterator<Item = Choice> {
        let covered = COVERED_WEIGHT * sight.points(Points::Covered);
        let bare = sight.points(Points::Missing) + ZERO_WEIGHT * sight.points(Points::Shown(0));
        let wrong = WRONG_POINTS_WEIGHT * numbered(sight) + LEAST_CHANCE;
        self.letters.iter().flat_map(move |&(letter, face, points)| {
            let (natural, blank) = match self.shows_points {
                true => (sight.points(points) + wrong + covered, BLANK_WEIGHT * (bare + covered)),
                false => (1.0, 0.0),
            };
            [(BoardTile::of(letter), natural), (BoardTile::blank(letter), blank)].map(
                |(tile, weight)| Choice { tile: Some(tile), chance: weight * sight.face(face) },
            )
        })
    }
}

/// The chance that the corner shows a number other than 0.
fn numbered(sight: &Sight) -> f32 {
    (1..=Points::MOST).map(|points| sight.points(Points::Shown(points))).sum()
}

//! What the networks are shown of a square: its ink, whatever the colours of the theme.

use crate::network::SIDE;
use crate::plane::{Area, Plane};

/// Faint shading must not be stretched into ink. White on a yellow tile differs by about 65.
const LEAST_CONTRAST: f32 = 40.0;
/// The patch's value for ink as strong as the letter's.
const INK: f32 = 96.0;

/// The top corner of a tile in which an app prints its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Corner {
    Left,
    Right,
}

/// Two views of a square, each `SIDE` by `SIDE`. The background is 0, and ink is positive.
#[derive(Clone, Debug)]
pub struct Patches {
    /// The whole square.
    pub whole: Vec<i8>,
    /// The corner where the points are.
    pub corner: Vec<i8>,
}

impl Patches {
    /// The views of an area.
    pub fn of(plane: &Plane, area: Area, corner: Corner) -> Patches {
        let whole = plane.crop(area, SIDE);
        let within = |margin: usize, right_margin: usize| {
            let rows = (margin..SIDE - margin).map(|y| &whole.row(y)[margin..SIDE - right_margin]);
            let mut levels: Vec<u8> = rows.flatten().copied().collect();
            levels.sort_unstable();
            levels
        };
        // The middle holds part of any letter, and stops short of a border and of a score bubble.
        let (face, middle) = (within(SIDE / 10, SIDE / 10), within(SIDE / 4, SIDE * 3 / 8));
        let background = f32::from(face[face.len() / 2]);
        let few = middle.len() / 25;
        let [darker, lighter] =
            [few, middle.len() - 1 - few].map(|rank| f32::from(middle[rank]) - background);
        let contrast = match lighter > -darker {
            true => lighter.max(LEAST_CONTRAST),
            false => darker.min(-LEAST_CONTRAST),
        };
        let ink = |view: &Plane| {
            let strength = |&level: &u8| ((f32::from(level) - background) / contrast * INK) as i8;
            view.levels().iter().map(strength).collect()
        };
        let left = if corner == Corner::Left { -0.04 } else { 0.46 };
        Patches { whole: ink(&whole), corner: ink(&plane.crop(area.part(left, -0.04, 0.58), SIDE)) }
    }
}

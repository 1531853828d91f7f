//! What the networks are shown of a square: its ink, whatever the colours of the theme.

use crate::network::SIDE;
use crate::plane::{Area, Plane};

/// Faint shading must not be stretched into ink. White on a yellow tile differs by about 65.
const LEAST_CONTRAST: f32 = 40.0;
/// The patch's value for ink as strong as the letter's.
const INK: f32 = 96.0;

/// Two views of a square, each `SIDE` by `SIDE`. The background is 0, and ink is positive.
#[derive(Clone, Debug)]
pub struct Patches {
    /// The whole square.
    pub whole: Vec<i8>,
    /// Its top right corner, where the points are.
    pub corner: Vec<i8>,
}

impl Patches {
    /// The views of an area.
    pub fn of(plane: &Plane, area: Area) -> Patches {
        let whole = plane.crop(area, SIDE);
        let within = |margin: usize| {
            let rows = (margin..SIDE - margin).map(|y| &whole.row(y)[margin..SIDE - margin]);
            let mut levels: Vec<u8> = rows.flatten().copied().collect();
            levels.sort_unstable();
            levels
        };
        let (face, middle) = (within(SIDE / 10), within(SIDE / 4));
        let background = f32::from(face[face.len() / 2]);
        // The middle holds part of any letter, and little of a border or a score bubble.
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
        Patches { whole: ink(&whole), corner: ink(&plane.crop(area.part(0.46, -0.04, 0.58), SIDE)) }
    }
}

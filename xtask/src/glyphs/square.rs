//! One square among its neighbours, in a style chosen at random. The ranges span the apps' styles
//! with room to spare, and are in sides of a square.

use ab_glyph::{Font, FontVec};
use anyhow::Result;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use wordwright_scan::{Corner, Face, Patches, Points};

use super::canvas::{Canvas, Text};

/// How the apps shorten "letter" and "word" in their languages.
const OF_LETTER: [&str; 7] = ["L", "L", "L", "L", "B", "H", "L"];
const OF_WORD: [&str; 7] = ["W", "W", "W", "W", "O", "K", "P"];

pub(super) struct Drawn {
    pub(super) patches: Patches,
    pub(super) face: Face,
    /// `None` if it is no tile.
    pub(super) points: Option<Points>,
}

pub(super) struct Painter<'a> {
    pub(super) fonts: Vec<FontVec>,
    /// A to Z come first.
    pub(super) letters: &'a [String],
}

type Rng = ChaCha8Rng;

/// How a tile is printed.
#[derive(Clone, Copy)]
struct Style {
    ink: f32,
    corner: Corner,
    /// How far the face's rounded corner stays from the square's edge.
    margin: f32,
}

impl Painter<'_> {
    pub(super) fn draw(&self, rng: &mut Rng) -> Result<Drawn> {
        let face = match rng.random_range(0..100) {
            0..8 => Face::Plain,
            8..26 => Face::EMPTY[rng.random_range(1..Face::EMPTY.len())],
            26..80 => Face::Letter(rng.random_range(0..26)),
            _ => Face::Letter(rng.random_range(26..self.letters.len())),
        };
        let level = rng.random_range(15.0..250.0);
        // The last move is often picked out in an ink that is close to the tile's own colour.
        let is_faint = rng.random_bool(0.2);
        let step = rng.random_range(50.0..85.0) * if level < 170.0 { 1.0 } else { -1.0 };
        let ink = if is_faint { level + step } else { contrasting(level, 55.0, rng) };
        let corner = if rng.random_bool(0.25) { Corner::Left } else { Corner::Right };
        let scale = if rng.random_bool(0.3) {
            rng.random_range(22.0..36.0)
        } else {
            rng.random_range(36.0..58.0)
        };
        let (mut canvas, margin) = ground(scale, level, rng);
        let style = Style { ink, corner, margin };
        let points = match face {
            Face::Letter(letter) => Some(self.tile(&mut canvas, &self.letters[letter], style, rng)),
            Face::Premium { .. } => {
                self.label(&mut canvas, face, ink, 1.0, rng);
                None
            }
            // A blank on a rack.
            Face::Plain if rng.random_bool(0.2) => {
                self.number(&mut canvas, 0, style, rng);
                None
            }
            Face::Plain => None,
        };
        let hidden = rng.random_bool(0.27).then(|| self.bubble(&mut canvas, level, rng)).flatten();
        // The reader does not know the corner beforehand, so it also meets the wrong one.
        let seen = match rng.random_range(0..16) {
            0 => Corner::Left,
            1 => Corner::Right,
            _ => corner,
        };
        let points = points.map(|own| if seen == corner { own } else { Points::Missing });
        let points = points.map(|own| if hidden == Some(seen) { Points::Covered } else { own });
        let blur = rng.random_bool(0.25).then(|| rng.random_range(0.3..0.35 + scale / 70.0));
        let quality = rng.random_bool(0.35).then(|| rng.random_range(35..95));
        let side = rng.random_range(0.94..1.06);
        let mut edge = || (1.0 - side) / 2.0 + rng.random_range(-0.04..0.04);
        let area = canvas.area(edge(), edge(), side);
        Ok(Drawn { patches: Patches::of(&canvas.shoot(blur, quality)?, area, seen), face, points })
    }

    fn text<'a>(&'a self, text: &'a str, height: f32, rng: &mut Rng) -> Text<'a> {
        loop {
            let font = &self.fonts[rng.random_range(0..self.fonts.len())];
            if text.chars().all(|own| font.glyph_id(own).0 != 0) {
                let spacing = height * rng.random_range(-0.14..0.06);
                return Text { font, text, height, stretch: rng.random_range(0.8..1.1), spacing };
            }
        }
    }

    fn tile(&self, canvas: &mut Canvas, letter: &str, style: Style, rng: &mut Rng) -> Points {
        if rng.random_bool(0.25) {
            let beneath = Face::EMPTY[rng.random_range(1..Face::EMPTY.len())];
            self.label(
                canvas,
                beneath,
                rng.random_range(0.0..255.0),
                rng.random_range(0.05..0.2),
                rng,
            );
        }
        let points = match rng.random_range(0..100) {
            0..22 => Points::Missing,
            22..34 => Points::Shown(0),
            34..50 => Points::Shown(1),
            _ => Points::Shown(rng.random_range(2..=Points::MOST)),
        };
        let height: f32 = rng.random_range(0.36..0.68);
        let (x, y): (f32, f32) = (rng.random_range(0.35..0.55), rng.random_range(0.46..0.65));
        let y = y.min(0.9 - height / 2.0);
        let mut room = 2.0 * (x - 0.04);
        if let Points::Shown(number) = points {
            let [left, bottom] = self.number(canvas, number, style, rng);
            // A letter may touch its points, but not hide them.
            if y - height / 2.0 < bottom - 0.05 {
                room = room.min((2.0 * (left + 0.08 - x)).max(0.45));
            }
        }
        canvas.write(
            &self.text(letter, height, rng).within(room),
            [facing(style.corner, x), y],
            style.ink,
            1.0,
        );
        points
    }

    /// Writes a tile's points, and gives the left and bottom edges that they have in the right corner.
    fn number(&self, canvas: &mut Canvas, number: u8, style: Style, rng: &mut Rng) -> [f32; 2] {
        let digits = number.to_string();
        let text = self.text(&digits, rng.random_range(0.13..0.26), rng).within(0.36);
        // A number that strayed off the face could vanish, and teach that a bare corner has one.
        let right = rng.random_range(0.8..0.99 - style.margin);
        let top = rng.random_range(0.03 + style.margin..0.19);
        let centre = [facing(style.corner, right - text.width() / 2.0), top + text.height / 2.0];
        canvas.write(&text, centre, style.ink, rng.random_range(0.65..1.15_f32).min(1.0));
        [right - text.width(), top + text.height]
    }

    fn label(&self, canvas: &mut Canvas, face: Face, ink: f32, opacity: f32, rng: &mut Rng) {
        let Face::Premium { factor, of_word } = face else { return };
        let times = [["2", "D"], ["3", "T"]][usize::from(factor) - 2].choose(rng);
        let of = if of_word { OF_WORD.choose(rng) } else { OF_LETTER.choose(rng) };
        let label: String = times.into_iter().chain(of).copied().collect();
        let text = self.text(&label, rng.random_range(0.24..0.42), rng).within(0.84);
        let centre = [rng.random_range(0.47..0.53), rng.random_range(0.46..0.55)];
        canvas.write(&text, centre, ink, opacity);
    }

    /// A score bubble at a corner of this square or a neighbour's. Gives the top corner that it hides.
    fn bubble(&self, canvas: &mut Canvas, level: f32, rng: &mut Rng) -> Option<Corner> {
        let (x, y): (f32, f32) = (rng.random_range(0.75..0.98), rng.random_range(0.77..0.98));
        let (x, y, hides) = match rng.random_range(0..16) {
            0..9 => (x, y, None),
            9 => (x - 1.0, y, None),
            10 => (x.min(0.92) - 1.0, y.min(0.92) - 1.0, None),
            11 => (1.0 - x, 1.0 - y, Some(Corner::Left)),
            12..15 => (x, y.min(0.92) - 1.0, None),
            _ => (x.min(0.9), 1.0 - y.min(0.9), Some(Corner::Right)),
        };
        let (down, fill) = (rng.random_range(0.17..0.23), contrasting(level, 30.0, rng));
        let across = down * rng.random_range(1.0..1.45);
        canvas.fill(
            [x - across, y - down, x + across, y + down],
            rng.random_range(0.1..0.25),
            |_| fill,
        );
        let score = rng.random_range(2..99).to_string();
        let text = self.text(&score, down * 1.15, rng).within(across * 1.7);
        canvas.write(&text, [x, y], if fill < 170.0 { 255.0 } else { 0.0 }, 1.0);
        hides
    }
}

/// The square's face and its neighbours' edges. In some styles, tiles run together. The number is
/// [`Style::margin`].
fn ground(scale: f32, level: f32, rng: &mut Rng) -> (Canvas, f32) {
    let gutter = match rng.random_bool(0.3) {
        true => (level + rng.random_range(-30.0..30.0)).clamp(0.0, 255.0),
        false => rng.random_range(0.0..255.0),
    };
    let mut canvas = Canvas::new(scale, gutter);
    let (inset, radius) = (rng.random_range(0.0..0.06), rng.random_range(0.02..0.25));
    let (runs_together, other) = (rng.random_bool(0.4), rng.random_range(0.0..255.0));
    for at in [0, 1, 2, 3, 5, 6, 7, 8] {
        let (x, y) = ((at % 3) as f32 - 1.0, (at / 3) as f32 - 1.0);
        let is_alike = rng.random_bool(0.45);
        let own = if is_alike { level } else { other };
        canvas.fill([x + inset, y + inset, x + 1.0 - inset, y + 1.0 - inset], radius, |_| own);
        if is_alike && runs_together && at % 2 == 1 {
            let [left, top] = [x, y].map(|step| step / 2.0 + inset);
            canvas.fill(
                [left, top, left + 1.0 - 2.0 * inset, top + 1.0 - 2.0 * inset],
                0.0,
                |_| own,
            );
        }
    }
    let mut some = |chance: f64, most: f32| {
        if rng.random_bool(chance) { rng.random_range(-most..most) } else { 0.0 }
    };
    let (slope, gloss, rim) = (some(0.4, 45.0), some(0.2, 22.0), some(0.3, 50.0));
    let (gloss_end, rim_width) = (rng.random_range(0.15..0.55), rng.random_range(0.02..0.07));
    let shade = |y: f32| level + slope * (y - 0.5) + if y < gloss_end { gloss } else { 0.0 };
    for (edge, change) in [(inset, rim), (inset + rim_width, 0.0)] {
        let bounds = [edge, edge, 1.0 - edge, 1.0 - edge];
        canvas.fill(bounds, radius, |y| (shade(y) + change).clamp(0.0, 255.0));
    }
    (canvas, inset + 0.15 * radius)
}

/// Mirrors a place that was chosen for points in the right corner, if they are in the left.
fn facing(corner: Corner, x: f32) -> f32 {
    if corner == Corner::Left { 1.0 - x } else { x }
}

/// A level that differs from `level` by `least` or more.
fn contrasting(level: f32, least: f32, rng: &mut Rng) -> f32 {
    loop {
        let other = rng.random_range(-40.0..295.0_f32).clamp(0.0, 255.0);
        if (other - level).abs() >= least {
            return other;
        }
    }
}

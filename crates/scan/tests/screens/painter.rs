//! Draws a phone's screen, in fonts that the model was not trained on.

use ab_glyph::{Font, FontRef, PxScale, point};
use image::{Rgb, RgbImage};

type Colour = [u8; 3];

pub(crate) struct Theme {
    pub(crate) font: &'static [u8],
    pub(crate) ground: Colour,
    pub(crate) empty: Colour,
    /// Double and triple letter, then double and triple word.
    pub(crate) premiums: [(&'static str, Colour); 4],
    pub(crate) label: Colour,
    pub(crate) tile: Colour,
    pub(crate) ink: Colour,
    /// The gap around a tile, as a share of its side.
    pub(crate) gap: f32,
    pub(crate) blank_points: &'static str,
    pub(crate) points_at_left: bool,
}

pub(crate) const DARK: Theme = Theme {
    font: epaint_default_fonts::HACK_REGULAR,
    ground: [20, 22, 30],
    empty: [44, 46, 56],
    premiums: [
        ("2L", [70, 130, 90]),
        ("3L", [60, 80, 170]),
        ("2W", [170, 110, 30]),
        ("3W", [150, 40, 70]),
    ],
    label: [250, 250, 250],
    tile: [240, 235, 220],
    ink: [10, 10, 10],
    gap: 0.04,
    blank_points: "",
    points_at_left: false,
};

pub(crate) const LIGHT: Theme = Theme {
    font: epaint_default_fonts::UBUNTU_LIGHT,
    ground: [255, 255, 255],
    empty: [236, 236, 232],
    premiums: [
        ("DL", [200, 220, 245]),
        ("TL", [200, 235, 200]),
        ("DW", [245, 215, 190]),
        ("TW", [235, 195, 225]),
    ],
    label: [70, 60, 60],
    tile: [30, 110, 100],
    ink: [255, 255, 255],
    gap: 0.0,
    blank_points: "0",
    points_at_left: false,
};

/// The points that are drawn on a letter.
pub(crate) fn points(letter: char) -> u8 {
    [1, 4, 2, 3, 1, 5, 1, 8, 10][letter as usize % 9]
}

/// `board` has a character for each square: `.` or a premium's number from 1 to 4, a capital, or a
/// small letter for a blank.
pub(crate) fn screen(
    theme: &Theme,
    [width, height]: [u32; 2],
    board: &str,
    rack: &str,
) -> RgbImage {
    let image = RgbImage::from_pixel(width, height, Rgb(theme.ground));
    let mut painter = Painter { image, theme, font: FontRef::try_from_slice(theme.font).unwrap() };
    let pitch = (width as f32 * 0.97).min(height as f32 * 0.6) / 15.0;
    let (left, top) = ((width as f32 - 15.0 * pitch) / 2.0, height as f32 * 0.19);
    painter.text(
        "You played for 24 points",
        [width as f32 / 2.0, top / 2.0],
        pitch / 2.0,
        [128; 3],
    );
    for (at, face) in board.chars().enumerate() {
        let (x, y) = (left + (at % 15) as f32 * pitch, top + (at / 15) as f32 * pitch);
        match face {
            '.' => painter.square([x, y], pitch, 0.04, theme.empty),
            '1'..='4' => {
                let (label, colour) = theme.premiums[face as usize - '1' as usize];
                painter.square([x, y], pitch, 0.04, colour);
                painter.text(label, [x + pitch / 2.0, y + pitch / 2.0], pitch * 0.32, theme.label);
            }
            _ => painter.tile([x, y], pitch, theme.gap, face),
        }
    }
    for (at, face) in rack.chars().enumerate() {
        let side = pitch * 15.0 / 7.0;
        painter.tile([left + at as f32 * side, top + 16.0 * pitch], side, 0.04, face);
    }
    painter.image
}

struct Painter<'a> {
    image: RgbImage,
    theme: &'a Theme,
    font: FontRef<'a>,
}

impl Painter<'_> {
    fn tile(&mut self, [x, y]: [f32; 2], side: f32, gap: f32, face: char) {
        self.square([x, y], side, gap, self.theme.tile);
        let letter = face.to_uppercase().to_string().replace('?', "");
        let is_left = self.theme.points_at_left;
        let across = |share: f32| x + side * if is_left { 1.0 - share } else { share };
        self.text(&letter, [across(0.44), y + 0.58 * side], 0.5 * side, self.theme.ink);
        let points = match face.is_uppercase() {
            true => points(face).to_string(),
            false => self.theme.blank_points.to_owned(),
        };
        let centre = across(0.88 - 0.07 * points.len() as f32);
        self.text(&points, [centre, y + 0.21 * side], 0.2 * side, self.theme.ink);
    }

    fn square(&mut self, [x, y]: [f32; 2], side: f32, gap: f32, colour: Colour) {
        let pixels = |from: f32| {
            (from + gap * side).round() as u32..(from + side - gap * side).round() as u32
        };
        for row in pixels(y) {
            pixels(x).for_each(|column| self.image.put_pixel(column, row, Rgb(colour)));
        }
    }

    /// Each glyph is struck twice, side by side, to make it bolder.
    fn text(&mut self, text: &str, [x, y]: [f32; 2], height: f32, colour: Colour) {
        let font = &self.font;
        let unit = height / font.outline(font.glyph_id('H')).unwrap().bounds.height().abs();
        let advance = |own| font.h_advance_unscaled(font.glyph_id(own)) * unit;
        let mut pen = x - text.chars().map(advance).sum::<f32>() / 2.0;
        for own in text.chars() {
            for shift in [-0.03 * height, 0.03 * height] {
                let (scale, place) = (
                    PxScale::from(unit * font.height_unscaled()),
                    point(pen + shift, y + height / 2.0),
                );
                let Some(glyph) =
                    font.outline_glyph(font.glyph_id(own).with_scale_and_position(scale, place))
                else {
                    continue;
                };
                let corner = glyph.px_bounds().min;
                glyph.draw(|x, y, cover| {
                    let pixel = self.image.get_pixel_mut(x + corner.x as u32, y + corner.y as u32);
                    for (old, new) in pixel.0.iter_mut().zip(colour) {
                        *old = (f32::from(*old)
                            + cover.min(1.0) * (f32::from(new) - f32::from(*old)))
                            as u8;
                    }
                });
            }
            pen += advance(own);
        }
    }
}

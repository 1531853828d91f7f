//! Shapes and text in shades of grey, placed in units of one square's side.

use ab_glyph::{Font, FontVec, PxScale, point};
use anyhow::Result;
use image::codecs::jpeg::JpegEncoder;
use image::{GrayImage, imageops};
use wordwright_scan::{Area, Plane};

/// How much of the neighbouring squares is drawn on each side.
const MARGIN: f32 = 0.16;

/// Left, top, right and bottom.
pub(super) type Bounds = [f32; 4];

/// A line of text, and how it is set.
pub(super) struct Text<'a> {
    pub(super) font: &'a FontVec,
    pub(super) text: &'a str,
    /// The height of a capital.
    pub(super) height: f32,
    /// 1 for the font's own proportions.
    pub(super) stretch: f32,
    /// What is added between two characters.
    pub(super) spacing: f32,
}

impl Text<'_> {
    /// Sides of a square for each of the font's units.
    fn unit(&self) -> f32 {
        let capital = self.font.outline(self.font.glyph_id('H'));
        self.height / capital.map_or(1.0, |outline| outline.bounds.height().abs())
    }

    pub(super) fn width(&self) -> f32 {
        let advance = |own| self.font.h_advance_unscaled(self.font.glyph_id(own));
        let gaps = self.text.chars().skip(1).count() as f32 * self.spacing;
        self.text.chars().map(advance).sum::<f32>() * self.unit() * self.stretch + gaps
    }

    /// The same, squeezed if it is wider than `room`.
    pub(super) fn within(self, room: f32) -> Self {
        Text { stretch: self.stretch * (room / self.width()).min(1.0), ..self }
    }
}

pub(super) struct Canvas {
    /// Pixels to a square's side.
    scale: f32,
    side: usize,
    levels: Vec<f32>,
}

impl Canvas {
    pub(super) fn new(scale: f32, level: f32) -> Canvas {
        let side = ((1.0 + 2.0 * MARGIN) * scale) as usize;
        Canvas { scale, side, levels: vec![level; side * side] }
    }

    /// A rectangle with round corners, whose level may depend on the height.
    pub(super) fn fill(&mut self, bounds: Bounds, radius: f32, level: impl Fn(f32) -> f32) {
        let [left, top, right, bottom] = bounds.map(|edge| (edge + MARGIN) * self.scale);
        let radius = (radius * self.scale).min((right - left).min(bottom - top) / 2.0).max(0.5);
        let pixels = |from: f32, to: f32| from as usize..(to.ceil() as usize).min(self.side);
        let beyond = |at: usize, from: f32, to: f32| {
            (from + radius - at as f32 - 0.5).max(at as f32 + 0.5 + radius - to).max(0.0)
        };
        let (rows, columns) = (pixels(top, bottom), pixels(left, right));
        for y in rows {
            let (level, down) = (level(y as f32 / self.scale - MARGIN), beyond(y, top, bottom));
            for x in columns.clone() {
                let outside = (beyond(x, left, right).powi(2) + down * down).sqrt();
                self.blend(x, y, level, (radius + 0.5 - outside).clamp(0.0, 1.0));
            }
        }
    }

    /// Sets text with the middle of its capitals at `centre`.
    pub(super) fn write(&mut self, text: &Text<'_>, [x, y]: [f32; 2], level: f32, opacity: f32) {
        let (font, unit) = (text.font, text.unit() * self.scale);
        let height = unit * font.height_unscaled();
        let size = PxScale { x: height * text.stretch, y: height };
        let mut pen = point(
            (x - text.width() / 2.0 + MARGIN) * self.scale,
            (y + text.height / 2.0 + MARGIN) * self.scale,
        );
        for id in text.text.chars().map(|own| font.glyph_id(own)) {
            if let Some(glyph) = font.outline_glyph(id.with_scale_and_position(size, pen)) {
                let corner = glyph.px_bounds().min;
                glyph.draw(|x, y, cover| {
                    let (x, y) = (x as f32 + corner.x, y as f32 + corner.y);
                    if x.min(y) >= 0.0 && x.max(y) < self.side as f32 {
                        self.blend(x as usize, y as usize, level, cover.min(1.0) * opacity);
                    }
                });
            }
            pen.x += font.h_advance_unscaled(id) * unit * text.stretch + text.spacing * self.scale;
        }
    }

    fn blend(&mut self, x: usize, y: usize, level: f32, share: f32) {
        let old = &mut self.levels[y * self.side + x];
        *old += share * (level - *old);
    }

    /// The picture as it arrives: perhaps blurred by so many pixels, perhaps a JPEG of some quality.
    pub(super) fn shoot(&self, blur: Option<f32>, quality: Option<u8>) -> Result<Plane> {
        let side = self.side as u32;
        let level = |x, y| [self.levels[(y * side + x) as usize] as u8].into();
        let mut image = GrayImage::from_fn(side, side, level);
        if let Some(sigma) = blur {
            image = imageops::blur(&image, sigma);
        }
        if let Some(quality) = quality {
            let mut file = Vec::new();
            JpegEncoder::new_with_quality(&mut file, quality).encode_image(&image)?;
            image = image::load_from_memory(&file)?.into_luma8();
        }
        Ok(Plane::new(self.side, image.into_raw()))
    }

    /// The pixels of a square at this place, of this size.
    pub(super) fn area(&self, left: f32, top: f32, side: f32) -> Area {
        let pixel = |edge: f32| (edge + MARGIN) * self.scale;
        Area { left: pixel(left), top: pixel(top), side: side * self.scale }
    }
}

//! A screenshot's pixels.

use crate::error::ScanError;
use crate::plane::{Area, Plane};

/// A 5K monitor has 15.
const MAX_MEGAPIXELS: usize = 16;

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

/// Squares whose colours are this close in every channel are of one kind.
pub(crate) const SAME_COLOUR: u8 = 10;

/// A decoded picture.
#[derive(Clone, Debug)]
pub struct Picture {
    rgba: Vec<u8>,
    pub(crate) brightness: Plane,
}

impl Picture {
    /// Whether a file starts as a PNG, a JPEG or a WebP does.
    pub fn is_picture(file: &[u8]) -> bool {
        imagesize::image_type(file).is_ok()
    }

    /// Checks a file's format and size by its header alone.
    ///
    /// # Errors
    /// If it is no picture, or has more than 16 megapixels.
    pub fn admit(file: &[u8]) -> Result<(), ScanError> {
        if !Picture::is_picture(file) {
            return Err(ScanError::NotAPicture);
        }
        let size = imagesize::blob_size(file).map_err(|_| ScanError::DamagedPicture)?;
        admit_size(size.width, size.height)
    }

    /// Decodes a PNG, JPEG or WebP file.
    ///
    /// # Errors
    /// If [`Picture::admit`] refuses it, or it is damaged.
    #[cfg(feature = "decode")]
    pub fn decode(file: &[u8]) -> Result<Picture, ScanError> {
        Picture::admit(file)?;
        let image = upright(file).map_err(|_| ScanError::DamagedPicture)?;
        let (width, height) = (image.width() as usize, image.height() as usize);
        Picture::from_rgba(width, height, image.into_rgba8().into_raw())
    }

    /// A picture of these pixels, row by row, four bytes each. Opacity is ignored.
    ///
    /// # Errors
    /// If there are too many pixels, or not as many as the size says.
    pub fn from_rgba(width: usize, height: usize, rgba: Vec<u8>) -> Result<Picture, ScanError> {
        admit_size(width, height)?;
        if rgba.is_empty() || rgba.len() != width * height * 4 {
            return Err(ScanError::DamagedPicture);
        }
        // JPEG's own weights: it keeps this channel sharp, and blurs the colours.
        let luma = |pixel: &[u8; 4]| {
            let [red, green, blue, _] = pixel.map(u32::from);
            ((77 * red + 150 * green + 29 * blue) >> 8) as u8
        };
        let brightness = Plane::new(width, rgba.as_chunks().0.iter().map(luma).collect());
        Ok(Picture { rgba, brightness })
    }

    /// How much redder than blue each pixel is. A yellow tile can be as bright as a blue ground.
    pub(crate) fn warmth(&self) -> Plane {
        let warmth = |&[red, _, blue, _]: &[u8; 4]| red.midpoint(u8::MAX - blue);
        Plane::new(self.brightness.width(), self.rgba.as_chunks().0.iter().map(warmth).collect())
    }

    /// The colour that most of a square has.
    pub(crate) fn colour(&self, area: Area) -> Colour {
        const SAMPLES: usize = 11;
        let (width, height) = (self.brightness.width(), self.brightness.height());
        let along = |start: f32, step: usize, limit: usize| {
            let share = 0.12 + 0.76 * step as f32 / (SAMPLES - 1) as f32;
            ((start + share * area.side) as usize).min(limit - 1)
        };
        [0, 1, 2].map(|channel| {
            let mut levels: [u8; SAMPLES * SAMPLES] = std::array::from_fn(|at| {
                let x = along(area.left, at % SAMPLES, width);
                self.rgba[(along(area.top, at / SAMPLES, height) * width + x) * 4 + channel]
            });
            *levels.select_nth_unstable(SAMPLES * SAMPLES / 2).1
        })
    }
}

/// The largest difference between two colours in any channel.
pub(crate) fn distance(one: Colour, other: Colour) -> u8 {
    one.iter().zip(other).map(|(own, other)| own.abs_diff(other)).max().unwrap_or(0)
}

/// Turned as its EXIF data says, as a browser does.
#[cfg(feature = "decode")]
fn upright(file: &[u8]) -> image::ImageResult<image::DynamicImage> {
    let reader = image::ImageReader::new(std::io::Cursor::new(file)).with_guessed_format()?;
    let mut decoder = reader.into_decoder()?;
    let orientation = image::ImageDecoder::orientation(&mut decoder)?;
    let mut image = image::DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn admit_size(width: usize, height: usize) -> Result<(), ScanError> {
    if width.saturating_mul(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(ScanError::PictureTooLarge { width, height, limit: MAX_MEGAPIXELS });
    }
    Ok(())
}

//! Why a picture gives no board.

use serde::Serialize;

/// A picture that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ScanError {
    /// The bytes are in some other format.
    #[error("it is not a PNG, JPEG or WebP picture")]
    NotAPicture,
    /// The file starts as a picture does, but cannot be decoded.
    #[error("the picture is damaged or incomplete")]
    DamagedPicture,
    /// Its header gives too many pixels.
    #[error("the picture is {width} by {height} pixels, over the limit of {limit} megapixels")]
    PictureTooLarge {
        /// Its width.
        width: usize,
        /// Its height.
        height: usize,
        /// The limit, in megapixels.
        limit: usize,
    },
    /// Nothing in it looks like a board.
    #[error(
        "there is no board in the picture; it must be a screenshot, not a photo, with the board zoomed out"
    )]
    NoBoard,
    /// Some of a board is there.
    #[error("part of the board is cut off or covered; zoom out, so that all 15 by 15 squares show")]
    BoardCutOff,
    /// Many of the tiles show no letter that is known.
    #[error("the board's letters cannot be made out; the picture must be upright and sharp")]
    BoardUnclear,
    /// The squares have too few pixels to tell a blank from a letter.
    #[error("the board is only {width} pixels wide, and must be {least} or more to be read")]
    BoardTooSmall {
        /// The board's width.
        width: usize,
        /// The least that can be read.
        least: usize,
    },
}

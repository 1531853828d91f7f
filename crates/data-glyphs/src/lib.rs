//! Wordwright's built-in model of the letters, points and premium labels on a board's squares.
//!
//! `cargo xtask data glyphs` trains it on squares that it draws. Open it as the `Reader` of
//! `wordwright-scan`, of the same release.
//!
//! ```
//! assert!(wordwright_data_glyphs::MODEL.starts_with(b"WWGLYPHS"));
//! ```

/// The weights of the two networks.
pub static MODEL: &[u8] = include_bytes!("../data/glyphs.bin");

//! A game's secret in a form that can be kept with the game, and is not read at a glance.
//!
//! The text is the version, `1`, and then in hexadecimal a key of 4 bytes and the contents. The
//! contents are a number of moves, a space and the secret, in UTF-8, mixed with a stream that the
//! key starts. The key is also their checksum. This is no encryption: anybody can undo it.

use serde::Serialize;
use wordwright_lexicon::Alphabet;

use crate::layout::Layout;

const VERSION: char = '1';

/// Why text is not a seal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SealError {
    /// It was changed or cut short, or a later release wrote it.
    #[error("this game's secret is damaged, or a later release wrote it")]
    SecretDamaged,
    /// Its letters are not in the alphabet.
    #[error("this game's secret is in another language")]
    SecretOfOtherLanguage,
}

/// What [`Game::resume`](super::Game::resume) needs to give the same answers again, whatever has
/// become of the word list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seal {
    pub(super) secret: Layout,
    /// The moves that an evil setter has answered, and that are true of `secret`.
    pub(super) moves: usize,
}

impl Seal {
    /// Reads what [`write`](Self::write) wrote.
    ///
    /// # Errors
    /// If the text is damaged, or the secret is not in `alphabet`.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, SealError> {
        let (moves, secret) = open(text.trim()).ok_or(SealError::SecretDamaged)?;
        let secret = Layout::parse_secret(&secret, alphabet);
        Ok(Self { secret: secret.map_err(|_| SealError::SecretOfOtherLanguage)?, moves })
    }

    /// The seal as digits and letters.
    pub fn write(&self, alphabet: &Alphabet) -> String {
        let secret = self.secret.write(&Vec::from_iter(self.secret.cells()), alphabet);
        // A single space between single letters would be read as mere spacing.
        let contents = format!("{} {}", self.moves, secret.replace(' ', "  "));
        let key = checksum(contents.as_bytes());
        let bytes = key.to_le_bytes().into_iter().chain(mixed(contents.as_bytes(), key));
        std::iter::once(VERSION.to_string())
            .chain(bytes.map(|byte| format!("{byte:02x}")))
            .collect()
    }
}

fn open(text: &str) -> Option<(usize, String)> {
    let digits = text.strip_prefix(VERSION)?;
    let byte = |place| u8::from_str_radix(digits.get(place..place + 2)?, 16).ok();
    let bytes: Vec<u8> = (0..digits.len()).step_by(2).map(byte).collect::<Option<_>>()?;
    let (key, rest) = bytes.split_first_chunk()?;
    let key = u32::from_le_bytes(*key);
    let contents = String::from_utf8(mixed(rest, key).collect()).ok()?;
    let (moves, secret) = contents.split_once(' ')?;
    (checksum(contents.as_bytes()) == key).then_some((moves.parse().ok()?, secret.to_owned()))
}

/// FNV-1a. Kept games depend on this and on [`mixed`], so neither comes from a library that may
/// change its output.
fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The bytes XORed with the top bytes of a linear congruential generator. It is its own inverse.
fn mixed(bytes: &[u8], key: u32) -> impl Iterator<Item = u8> {
    bytes.iter().scan(key, |state, byte| {
        *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Some(byte ^ state.to_be_bytes()[0])
    })
}

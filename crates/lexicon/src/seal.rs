//! Text that is kept with a game, and must not be read at a glance.
//!
//! A seal is the version, `1`, and then in hexadecimal a key of 4 bytes and the contents: UTF-8,
//! mixed with a stream that the key starts. The key is also their checksum.

const VERSION: char = '1';

/// Hides text among digits and letters. This is no encryption: anybody can [`unseal`] it.
///
/// ```
/// use wordwright_lexicon::{seal, unseal};
///
/// let sealed = seal("gizli söz");
/// assert_eq!(unseal(&sealed).as_deref(), Some("gizli söz"));
/// assert_eq!(unseal(&sealed[..sealed.len() - 2]), None);
/// ```
pub fn seal(contents: &str) -> String {
    let key = checksum(contents.as_bytes());
    let bytes = key.to_le_bytes().into_iter().chain(mixed(contents.as_bytes(), key));
    std::iter::once(VERSION.to_string()).chain(bytes.map(|byte| format!("{byte:02x}"))).collect()
}

/// What [`seal`] hid, unless the text was changed or cut short, or a later release wrote it.
pub fn unseal(text: &str) -> Option<String> {
    let digits = text.trim().strip_prefix(VERSION)?;
    let byte = |place| u8::from_str_radix(digits.get(place..place + 2)?, 16).ok();
    let bytes: Vec<u8> = (0..digits.len()).step_by(2).map(byte).collect::<Option<_>>()?;
    let (key, rest) = bytes.split_first_chunk()?;
    let key = u32::from_le_bytes(*key);
    let contents = String::from_utf8(mixed(rest, key).collect()).ok()?;
    (checksum(contents.as_bytes()) == key).then_some(contents)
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

//! A lexicon in the store: the length of its language file (4 bytes, little-endian), that file,
//! and then the lexicon's own bytes. It needs nothing else to be read.

use wordwright_host::Stored;
use wordwright_lexicon::{Alphabet, Lexicon};

use crate::{Error, ErrorCode};

pub(crate) fn open(Stored { mut bytes, .. }: Stored) -> Result<Lexicon, Error> {
    let unreadable = |cause: &dyn std::fmt::Display| Error::text(ErrorCode::Io, cause);
    let length =
        bytes.take(4).and_then(|field| field.first_chunk().copied()).map(u32::from_le_bytes);
    let definition = length.and_then(|length| bytes.take(length as usize));
    let definition = definition.ok_or_else(|| unreadable(&"the lexicon's data is damaged"))?;
    let alphabet =
        Alphabet::from_toml(&String::from_utf8_lossy(&definition)).map_err(|e| unreadable(&e))?;
    Lexicon::from_bytes(bytes, alphabet).map_err(|error| unreadable(&error))
}

pub(crate) fn to_bytes(lexicon: &Lexicon) -> Vec<u8> {
    let definition = lexicon.alphabet().definition().as_bytes();
    [&(definition.len() as u32).to_le_bytes(), definition, &lexicon.to_bytes()].concat()
}

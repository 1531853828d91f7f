//! A lexicon with its language, as a user keeps it. It needs nothing else to be read.
//!
//! | Bytes | Field, little-endian |
//! |---|---|
//! | 8 | the magic number, `WWSTORED` |
//! | 4 | the version, 4 |
//! | 4 | 1 if `family` is the default, else 0 |
//! | 4 | the length of the glossary, or 0 |
//! | | the glossary |
//! | 4 | the length of the phrases |
//! | | the phrases, one a line |
//! | 4 | the length of the language file |
//! | | that file, and then the lexicon's own bytes |
//!
//! Version 3 has no phrases, and version 2 no glossary either. Version 1 starts at the language
//! file's length, which is never as large as the magic number would make it.

use super::format::{FormatError, field, sized_field};
use crate::{Alphabet, Bytes, Glossary, Lexicon};

const MAGIC: [u8; 8] = *b"WWSTORED";
const VERSION: u32 = 4;

/// A lexicon that is kept under a name.
#[derive(Clone, Debug)]
pub struct StoredLexicon {
    /// Its words and language.
    pub lexicon: Lexicon,
    /// Whether its offensive words are left out of what is offered, unless the user says otherwise.
    pub family: bool,
    /// The definitions that came with its words, if any did.
    pub glossary: Option<Glossary>,
    /// The entries of a [short list](Lexicon::short_list) that are no plain words.
    pub phrases: Vec<String>,
}

impl StoredLexicon {
    /// The bytes that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let language = self.lexicon.alphabet().definition().as_bytes();
        let glossary = self.glossary.as_ref().map(Glossary::to_bytes).unwrap_or_default();
        let fields = [VERSION, u32::from(self.family), glossary.len() as u32].map(u32::to_le_bytes);
        let (length, words) = ((language.len() as u32).to_le_bytes(), self.lexicon.to_bytes());
        let phrases = self.phrases.join("\n");
        let phrases = [&(phrases.len() as u32).to_le_bytes(), phrases.as_bytes()].concat();
        [&MAGIC, fields.as_flattened(), &glossary, &phrases, &length, language, &words].concat()
    }

    /// Opens any version so far, without copying the words.
    ///
    /// # Errors
    /// If the bytes are damaged, or a later release wrote them.
    pub fn from_bytes(mut bytes: Bytes) -> Result<Self, FormatError> {
        let (mut family, mut glossary, mut phrases) = (false, None, Vec::new());
        if bytes.starts_with(&MAGIC) {
            bytes.take(MAGIC.len());
            let found = u32::from_le_bytes(field(&mut bytes)?);
            if !(2..=VERSION).contains(&found) {
                return Err(FormatError::LexiconVersion { found, known: VERSION });
            }
            family = u32::from_le_bytes(field(&mut bytes)?) != 0;
            if found > 2 {
                let own = Some(sized_field(&mut bytes)?).filter(|own| !own.is_empty());
                glossary = own.map(Glossary::from_bytes).transpose()?;
            }
            if found > 3 {
                let own = sized_field(&mut bytes)?;
                phrases.extend(String::from_utf8_lossy(&own).lines().map(str::to_owned));
            }
        }
        let language = sized_field(&mut bytes)?;
        let alphabet = Alphabet::from_toml(&String::from_utf8_lossy(&language))?;
        Ok(Self { lexicon: Lexicon::from_bytes(bytes, alphabet)?, family, glossary, phrases })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Marks;
    use crate::testing::spelled;

    fn open(bytes: &[u8]) -> Result<StoredLexicon, FormatError> {
        StoredLexicon::from_bytes(bytes.to_vec().into())
    }

    /// Each fixture was written by the first release of its version, and must never be made anew.
    #[test]
    fn every_version_opens_with_its_own_default() {
        let first = open(include_bytes!("../../tests/fixtures/stored-v1")).unwrap();
        assert_eq!(
            (first.family, spelled(&first.lexicon).join(" ")),
            (false, "bach bala dwn llan".into())
        );

        let second = open(include_bytes!("../../tests/fixtures/stored-v2")).unwrap();
        assert_eq!((second.family, second.lexicon.len()), (true, 3));
        assert_eq!(spelled(&second.lexicon.without(Marks::OFFENSIVE)), ["ışık", "kedi"]);

        let third = open(include_bytes!("../../tests/fixtures/stored-v3")).unwrap();
        assert_eq!((third.family, spelled(&third.lexicon).join(" ")), (false, "cat emu".into()));
        assert_eq!(third.glossary.unwrap().meanings("emu", true).unwrap()[0].text, "a bird");

        let fourth = open(include_bytes!("../../tests/fixtures/stored-v4")).unwrap();
        assert_eq!(spelled(&fourth.lexicon), ["fig", "plum"]);
        assert_eq!(fourth.phrases, ["candy cane"]);
    }

    #[test]
    fn a_later_version_is_named() {
        let error = open(&[&MAGIC[..], &5_u32.to_le_bytes()].concat()).unwrap_err();
        assert_eq!(error, FormatError::LexiconVersion { found: 5, known: 4 });
    }
}

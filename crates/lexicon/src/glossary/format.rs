//! A glossary as bytes, of which a look-up unpacks only one block.
//!
//! | Bytes | Field, little-endian |
//! |---|---|
//! | 8 | the magic number, `WWGLOSSY` |
//! | 4 | the version, 1 |
//! | | for each block: its first word and its lines, each after its length (4 bytes) |
//!
//! The lines are in the order of their words, and may be gzipped. A line is a word and its glosses,
//! with tabs between them. A gloss is a part of speech, a sign for its kind, and its text: `n>cat`.

use std::collections::BTreeMap;

use super::{Gloss, GlossKind, PartOfSpeech};
use crate::list::{field, sized_field};
use crate::{Bytes, FormatError, MAX_TEXT_BYTES, unpack};

const MAGIC: [u8; 8] = *b"WWGLOSSY";
const VERSION: u32 = 1;
/// Twice gzip's window, so that larger blocks would save little.
const BLOCK_BYTES: usize = 64 << 10;
const SIGNS: [(GlossKind, char); 3] =
    [(GlossKind::Sense, ':'), (GlossKind::OffensiveSense, '!'), (GlossKind::FormOf, '>')];

/// Words with their definitions.
///
/// ```
/// use wordwright_lexicon::{Alphabet, Lexicon};
///
/// let (_, report) = Lexicon::parse("cat: a pet\nemu: a bird", Alphabet::english())?;
/// let glossary = report.glossary(&Alphabet::english()).unwrap();
/// assert_eq!(glossary.meanings("emu", false)?[0].text, "a bird");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Glossary {
    /// Each block's first word, and its lines.
    blocks: Vec<(Bytes, Bytes)>,
}

impl Glossary {
    /// The glossary of these words, which are in lower case. A text's line breaks and tabs become spaces.
    pub fn new(entries: &BTreeMap<String, Vec<Gloss>>) -> Self {
        let mut blocks: Vec<(Vec<u8>, String)> = Vec::new();
        for (word, glosses) in entries {
            if blocks.last().is_none_or(|(_, lines)| lines.len() >= BLOCK_BYTES) {
                blocks.push((word.clone().into(), String::new()));
            }
            let line = glosses.iter().fold(word.clone(), |line, gloss| line + &gloss.written());
            blocks.last_mut().expect("a block has just been seen to").1.extend([&line, "\n"]);
        }
        let blocks = blocks.into_iter().map(|(word, lines)| (word.into(), Vec::from(lines).into()));
        Self { blocks: blocks.collect() }
    }

    /// The same glossary, with each block as `gzip` packs it.
    #[must_use]
    pub fn packed(&self, mut gzip: impl FnMut(&[u8]) -> Vec<u8>) -> Self {
        let blocks = self.blocks.iter().map(|(word, lines)| (word.clone(), gzip(lines).into()));
        Self { blocks: blocks.collect() }
    }

    /// The bytes that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        for part in self.blocks.iter().flat_map(|(word, lines)| [word, lines]) {
            bytes.extend((part.len() as u32).to_le_bytes());
            bytes.extend_from_slice(part);
        }
        bytes
    }

    /// Opens a glossary without unpacking it.
    ///
    /// # Errors
    /// If the bytes are damaged, or a later release wrote them.
    pub fn from_bytes(mut bytes: Bytes) -> Result<Self, FormatError> {
        if field(&mut bytes)? != MAGIC {
            return Err(FormatError::DamagedLexicon);
        }
        let found = u32::from_le_bytes(field(&mut bytes)?);
        if found != VERSION {
            return Err(FormatError::LexiconVersion { found, known: VERSION });
        }
        let mut blocks = Vec::new();
        while !bytes.is_empty() {
            blocks.push((sized_field(&mut bytes)?, sized_field(&mut bytes)?));
        }
        Ok(Self { blocks })
    }

    /// All that it holds.
    ///
    /// # Errors
    /// If the bytes are damaged.
    pub fn entries(&self) -> Result<BTreeMap<String, Vec<Gloss>>, FormatError> {
        let mut entries = BTreeMap::new();
        for (_, lines) in &self.blocks {
            for (word, glosses) in text_of(lines)?.lines().filter_map(|line| line.split_once('\t'))
            {
                entries.insert(word.to_owned(), read_glosses(glosses));
            }
        }
        Ok(entries)
    }

    pub(super) fn glosses(&self, word: &str) -> Result<Vec<Gloss>, FormatError> {
        let later = self.blocks.partition_point(|(first, _)| **first <= *word.as_bytes());
        let Some((_, lines)) = self.blocks[..later].last() else { return Ok(Vec::new()) };
        let lines = text_of(lines)?;
        let glosses = lines.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'));
        Ok(glosses.map(read_glosses).unwrap_or_default())
    }
}

fn text_of(block: &[u8]) -> Result<String, FormatError> {
    let lines = unpack(block, MAX_TEXT_BYTES).map_err(|_| FormatError::DamagedLexicon)?;
    String::from_utf8(lines.into_owned()).map_err(|_| FormatError::DamagedLexicon)
}

fn read_glosses(text: &str) -> Vec<Gloss> {
    let read = |gloss: &str| {
        let (part, rest) = gloss.split_at(gloss.find(|c: char| !c.is_ascii_alphabetic())?);
        let &(kind, _) = SIGNS.iter().find(|own| rest.starts_with(own.1))?;
        let part_of_speech = PartOfSpeech::from_abbreviation(part);
        Some(Gloss { part_of_speech, kind, text: rest[1..].to_owned() })
    };
    text.split('\t').filter_map(read).collect()
}

impl Gloss {
    fn written(&self) -> String {
        let part = self.part_of_speech.map_or("", PartOfSpeech::abbreviation);
        let words: Vec<&str> = self.text.split_whitespace().collect();
        format!("\t{part}{}{}", SIGNS[self.kind as usize].1, words.join(" "))
    }
}

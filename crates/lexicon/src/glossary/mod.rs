//! What words mean.

mod format;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use format::Glossary;

use crate::FormatError;

/// The most meanings that are given for a word.
const MOST_MEANINGS: usize = 4;

/// A word's role in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are those of any grammar")]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Interjection,
    Preposition,
    Pronoun,
    Conjunction,
}

impl PartOfSpeech {
    const ABBREVIATIONS: [(Self, &str); 8] = [
        (Self::Noun, "n"),
        (Self::Verb, "v"),
        (Self::Adjective, "adj"),
        (Self::Adverb, "adv"),
        (Self::Interjection, "interj"),
        (Self::Preposition, "prep"),
        (Self::Pronoun, "pron"),
        (Self::Conjunction, "conj"),
    ];

    /// How a dictionary writes it, such as `adj`.
    pub fn abbreviation(self) -> &'static str {
        Self::ABBREVIATIONS[self as usize].1
    }

    /// The inverse of [`abbreviation`](Self::abbreviation).
    pub fn from_abbreviation(text: &str) -> Option<Self> {
        Self::ABBREVIATIONS.iter().find(|own| own.1 == text).map(|own| own.0)
    }
}

/// One thing that a [`Glossary`] holds about a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gloss {
    /// The word's role, if it is known.
    pub part_of_speech: Option<PartOfSpeech>,
    /// What `text` is.
    pub kind: GlossKind,
    /// A definition, or another word.
    pub text: String,
}

/// What the text of a [`Gloss`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlossKind {
    /// A definition.
    Sense,
    /// The definition of a slur or an obscenity.
    OffensiveSense,
    /// The word of which this one is a form.
    FormOf,
}

/// One meaning of a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Meaning {
    /// The word's role, if it is known.
    pub part_of_speech: Option<PartOfSpeech>,
    /// The word that `text` defines, if the one asked for is a form of it, as GEESE or HUGELY is.
    pub lemma: Option<String>,
    /// The definition.
    pub text: String,
}

impl Glossary {
    /// A few meanings of a word in lower case, the commonest first. With `family`, none is a slur
    /// or an obscenity.
    ///
    /// # Errors
    /// If the glossary's bytes are damaged.
    pub fn meanings(&self, word: &str, family: bool) -> Result<Vec<Meaning>, FormatError> {
        let is_shown = |gloss: &Gloss| match gloss.kind {
            GlossKind::Sense => true,
            GlossKind::OffensiveSense => !family,
            GlossKind::FormOf => false,
        };
        let glosses = self.glosses(word)?;
        let senses_of_lemma = if glosses.len() == 1 { 2 } else { 1 };
        let mut meanings = Vec::new();
        for gloss in glosses {
            let part_of_speech = gloss.part_of_speech;
            if gloss.kind == GlossKind::FormOf {
                let senses = self.glosses(&gloss.text)?.into_iter().filter(is_shown);
                let senses = senses.filter(|sense| sense.part_of_speech == part_of_speech);
                meanings.extend(senses.take(senses_of_lemma).map(|sense| Meaning {
                    part_of_speech,
                    lemma: Some(gloss.text.clone()),
                    text: sense.text,
                }));
            } else if is_shown(&gloss) {
                meanings.push(Meaning { part_of_speech, lemma: None, text: gloss.text });
            }
        }
        meanings.truncate(MOST_MEANINGS);
        Ok(meanings)
    }
}

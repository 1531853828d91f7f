//! House rules: a few words more or fewer than a list has.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::error::excerpt;
use crate::{Alphabet, Letter, Lexicon, LexiconBuilder, ListError, Marks, TextError};

/// Single words to add to a list or remove from it. In JSON they stand beside the other fields.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct HouseRules {
    /// Words to allow. One that the list has as a name becomes an ordinary word.
    #[cfg_attr(feature = "clap", arg(long, value_delimiter = ',', value_name = "WORDS"))]
    pub add_words: Vec<String>,
    /// Words to leave out.
    #[cfg_attr(feature = "clap", arg(long, value_delimiter = ',', value_name = "WORDS"))]
    pub remove_words: Vec<String>,
}

impl HouseRules {
    /// Whether they change nothing.
    pub fn is_empty(&self) -> bool {
        self.add_words.is_empty() && self.remove_words.is_empty()
    }

    /// The changed list, and those of `remove_words` that were not in it.
    ///
    /// # Errors
    /// If a word is both added and removed or cannot be in a list, or no word would be left.
    pub fn apply(&self, lexicon: &Lexicon) -> Result<(Lexicon, Vec<String>), ListError> {
        if self.is_empty() {
            return Ok((lexicon.clone(), Vec::new()));
        }
        let alphabet = lexicon.alphabet();
        let (added, removed) =
            (parse(&self.add_words, alphabet)?, parse(&self.remove_words, alphabet)?);
        if let Some(both) = added.intersection(&removed).next() {
            return Err(ListError::AddedAndRemoved { word: alphabet.lowercase(both) });
        }
        let mut builder = LexiconBuilder::new(alphabet.clone());
        for word in lexicon.words().filter(|word| !removed.contains(word.letters())) {
            builder.add(word.letters(), word.marks(), word.frequency())?;
        }
        added.iter().try_for_each(|word| builder.add(word, Marks::NONE, None))?;
        if builder.entries() == 0 {
            return Err(ListError::AllWordsRemoved);
        }
        let absent = removed.iter().filter(|word| !lexicon.contains(word));
        Ok((builder.build(), absent.map(|word| alphabet.lowercase(word)).collect()))
    }
}

fn parse(words: &[String], alphabet: &Alphabet) -> Result<BTreeSet<Vec<Letter>>, ListError> {
    let read = |word: &str| {
        alphabet.parse_word(word).map_err(|TextError { found, alphabet }| {
            ListError::ForeignHouseWord { word: excerpt(word), found, alphabet }
        })
    };
    words.iter().flat_map(|words| words.split_whitespace()).map(read).collect()
}

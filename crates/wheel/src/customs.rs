//! What the game knows of a language whichever word list is used, as `languages.toml` gives it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use wordwright_lexicon::{Alphabet, LetterSet};

use crate::model::language::symbols;

/// One language's entry.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Customs {
    called: Option<String>,
    #[serde(default)]
    endings: Vec<(String, f32)>,
}

impl Customs {
    pub(crate) fn of(alphabet: &Alphabet) -> Option<&'static Self> {
        static ALL: LazyLock<BTreeMap<String, Customs>> = LazyLock::new(|| {
            toml::from_str(include_str!("../languages.toml")).expect("the file is valid")
        });
        ALL.get(alphabet.code())
    }

    /// The letters that an evaluation calls.
    pub(crate) fn called(&self, alphabet: &Alphabet) -> Option<LetterSet> {
        alphabet.parse_set(self.called.as_deref()?).ok()
    }

    /// What may follow an apostrophe at the end of any word, with its share of the word's uses.
    pub(crate) fn endings(&self, alphabet: &Alphabet) -> Vec<(Vec<u8>, f32)> {
        let spell = |text: &str| match text {
            "" => Some(Vec::new()),
            _ => Some(symbols(&alphabet.parse_word(text).ok()?).to_vec()),
        };
        self.endings.iter().filter_map(|(text, share)| Some((spell(text)?, *share))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_spelled_in_its_language() {
        let entries = Alphabet::all_built_in().filter_map(|own| Some((Customs::of(&own)?, own)));
        let mut count = 0;
        for (customs, alphabet) in entries {
            assert_eq!(customs.endings(&alphabet).len(), customs.endings.len());
            assert_eq!(customs.called(&alphabet).is_some(), customs.called.is_some());
            count += 1;
        }
        assert!(count >= 2);
    }
}

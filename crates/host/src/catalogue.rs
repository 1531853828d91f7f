//! Which built-in data each language has, as `built-in.toml` lists it.
//!
//! It is known without the data itself, which in a browser is a download.
//!
//! ```
//! use wordwright_host::catalogue::{Language, List};
//!
//! let (language, list) = List::find("turkish").unwrap();
//! assert_eq!((language.code.as_str(), list.piece().as_str()), ("tr", "words/turkish"));
//! assert!(Language::of(&language.alphabet()).is_some_and(|own| own.leaves.is_some()));
//! ```

use std::sync::LazyLock;

use serde::Deserialize;
use wordwright_lexicon::Alphabet;

/// A language with built-in data. Each piece is a name for [`Host::data`](crate::Host::data).
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Language {
    /// The code of a built-in [`Alphabet`].
    pub code: String,
    /// The first is the default for tile games, and the last for guessing games.
    pub lists: Vec<List>,
    /// The piece that holds its slurs and obscenities, one a line.
    pub offensive: Option<String>,
    /// The piece that holds the names and new words that Hangman guesses beside the last list.
    pub names: Option<String>,
    /// The piece that holds its Hangman themes.
    pub themes: Option<String>,
    /// The piece that holds its Scrabble leave values.
    pub leaves: Option<String>,
    /// Its Scrabble evaluations. The first serves the rule sets that have none of their own.
    #[serde(default)]
    pub evaluations: Vec<Trained>,
    /// The pieces of its Wheel of Fortune model, if it has one.
    #[serde(default)]
    pub phrases: Vec<String>,
    /// The piece that holds its Wheel of Fortune puzzles.
    pub puzzles: Option<String>,
    /// Whether the optional neural model reads it.
    #[serde(default)]
    pub neural: bool,
}

/// A built-in word list.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct List {
    /// What a request's `lexicon` calls it.
    pub name: String,
    /// The number of its words.
    pub total: usize,
    /// Whether no stored list may have its name. If one may, that list is used instead.
    #[serde(default)]
    pub reserved: bool,
    /// The piece that holds the meanings of its words.
    pub meanings: Option<String>,
    #[serde(default)]
    earlier: Vec<String>,
}

/// A built-in Scrabble evaluation.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Trained {
    /// The built-in rule set that it was trained with.
    pub rules: String,
    /// The self-play games that it learned from.
    pub games: u64,
    #[serde(default)]
    own_leaves: bool,
}

impl Trained {
    /// The piece that holds it.
    pub fn piece(&self, language: &Language) -> String {
        format!("values/{}-{}", self.rules, language.code)
    }

    /// The piece that holds its leave values, unless they are the language's.
    pub fn leaves_piece(&self, language: &Language) -> Option<String> {
        self.own_leaves.then(|| format!("leaves/{}-{}", self.rules, language.code))
    }
}

impl Language {
    /// Every language that has built-in data.
    pub fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct File {
            language: Vec<Language>,
        }
        static FILE: LazyLock<File> = LazyLock::new(|| {
            toml::from_str(include_str!("../built-in.toml")).expect("the catalogue is valid")
        });
        &FILE.language
    }

    /// The language with an alphabet's code.
    pub fn of(alphabet: &Alphabet) -> Option<&'static Self> {
        Self::all().iter().find(|own| own.code.eq_ignore_ascii_case(alphabet.code()))
    }

    /// The same, if the alphabet also has its letters, by whose numbers a model stores words.
    pub fn with_letters_of(alphabet: &Alphabet) -> Option<&'static Self> {
        Self::of(alphabet).filter(|own| own.alphabet() == *alphabet)
    }

    /// Its letters and tiles.
    pub fn alphabet(&self) -> Alphabet {
        Alphabet::built_in(&self.code).expect("the catalogue's languages are built in")
    }
}

impl List {
    /// Every built-in list, with its language.
    pub fn all() -> impl Iterator<Item = (&'static Language, &'static Self)> {
        Language::all().iter().flat_map(|own| own.lists.iter().map(move |list| (own, list)))
    }

    /// The list of this name, in either case.
    pub fn find(name: &str) -> Option<(&'static Language, &'static Self)> {
        Self::all().find(|(_, list)| list.name.eq_ignore_ascii_case(name))
    }

    /// The piece that holds its words.
    pub fn piece(&self) -> String {
        format!("words/{}", self.name)
    }

    /// The hashes of its spellings in earlier releases, under which users may have trained leaves.
    pub fn earlier(&self) -> impl Iterator<Item = u64> {
        let read = |hash: &String| u64::from_str_radix(hash, 16).expect("a hash is hexadecimal");
        self.earlier.iter().map(read)
    }
}

#[cfg(all(test, feature = "native"))]
mod tests {
    use wordwright_lexicon::{Bytes, Lexicon};

    use super::*;

    fn piece(name: &str) -> Bytes {
        let found = crate::built_in_data().find(|(own, _)| *own == name);
        Bytes::from_static(found.unwrap_or_else(|| panic!("no file holds {name}")).1)
    }

    #[test]
    fn every_piece_is_built_in_and_every_total_is_right() {
        for own in Language::all() {
            let single = [&own.offensive, &own.names, &own.themes, &own.leaves, &own.puzzles]
                .into_iter()
                .flatten();
            assert!(single.chain(&own.phrases).all(|name| !piece(name).is_empty()));
            let trained = own.evaluations.iter();
            let mut names =
                trained.flat_map(|one| one.leaves_piece(own).into_iter().chain([one.piece(own)]));
            assert!(names.all(|name| !piece(&name).is_empty()));
        }
        for (language, list) in List::all() {
            let lexicon = Lexicon::from_bytes(piece(&list.piece()), language.alphabet()).unwrap();
            assert_eq!(lexicon.len(), list.total, "{}", list.name);
            assert!(list.meanings.iter().all(|name| !piece(name).is_empty()));
            assert_eq!(list.earlier().count(), list.earlier.len());
        }
    }
}

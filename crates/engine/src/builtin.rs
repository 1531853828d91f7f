//! The languages and word lists that are in the binary.

use wordwright_data_words as data;
use wordwright_lexicon::{Alphabet, Bytes, Letter, Lexicon};

use crate::Purpose;

pub(crate) struct Language {
    pub(crate) code: &'static str,
    /// What else it may be called, in lower case.
    aliases: &'static [&'static str],
    pub(crate) alphabet: fn() -> Alphabet,
    for_tiles: &'static str,
    for_guessing: &'static str,
    /// Slurs and obscenities, one on a line.
    offensive: &'static str,
}

const ENGLISH: Language = Language {
    code: "en",
    aliases: &["english"],
    alphabet: Alphabet::english,
    for_tiles: "english",
    for_guessing: "english-everyday",
    offensive: data::OFFENSIVE_ENGLISH,
};

const TURKISH: Language = Language {
    code: "tr",
    aliases: &["turkish", "türkçe"],
    alphabet: Alphabet::turkish,
    for_tiles: "turkish",
    for_guessing: "turkish",
    offensive: data::OFFENSIVE_TURKISH,
};

pub(crate) const LANGUAGES: [&Language; 2] = [&ENGLISH, &TURKISH];

impl Language {
    pub(crate) fn find(name: &str) -> Option<&'static Self> {
        let name = name.to_ascii_lowercase();
        LANGUAGES
            .into_iter()
            .find(|language| language.code == name || language.aliases.contains(&&*name))
    }

    pub(crate) fn default_list(&self, purpose: Purpose) -> &'static str {
        if purpose == Purpose::Guessing { self.for_guessing } else { self.for_tiles }
    }
}

/// The slurs and obscenities that we know in an alphabet's language.
pub(crate) fn offensive_words(alphabet: &Alphabet) -> impl Iterator<Item = Vec<Letter>> {
    let known = Language::find(alphabet.code()).map_or("", |language| language.offensive);
    known.lines().filter_map(|word| alphabet.parse_word(word).ok())
}

pub(crate) struct List {
    pub(crate) name: &'static str,
    language: &'static Language,
    bytes: fn() -> &'static [u8],
}

pub(crate) const LISTS: [List; 3] = [
    List { name: "english", language: &ENGLISH, bytes: || data::ENGLISH },
    List { name: "english-everyday", language: &ENGLISH, bytes: || data::ENGLISH_EVERYDAY },
    List { name: "turkish", language: &TURKISH, bytes: || data::TURKISH },
];

impl List {
    pub(crate) fn find(name: &str) -> Option<&'static Self> {
        LISTS.iter().find(|list| list.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn open(&self) -> Lexicon {
        Lexicon::from_bytes(Bytes::from_static((self.bytes)()), (self.language.alphabet)())
            .expect("the built-in lists are valid")
    }
}

//! The languages and word lists that are in the binary.

use wordwright_lexicon::{Alphabet, Letter, Lexicon};

use crate::{Context, Error, Purpose};

pub(crate) struct Language {
    pub(crate) code: &'static str,
    /// What else it may be called, in lower case.
    aliases: &'static [&'static str],
    pub(crate) alphabet: fn() -> Alphabet,
    for_tiles: &'static str,
    for_guessing: &'static str,
}

const ENGLISH: Language = Language {
    code: "en",
    aliases: &["english"],
    alphabet: Alphabet::english,
    for_tiles: "english",
    for_guessing: "english-everyday",
};

const TURKISH: Language = Language {
    code: "tr",
    aliases: &["turkish", "türkçe"],
    alphabet: Alphabet::turkish,
    for_tiles: "turkish",
    for_guessing: "turkish",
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

impl Context<'_> {
    /// The slurs and obscenities that we know in an alphabet's language.
    pub(crate) fn offensive_words(&self, alphabet: &Alphabet) -> Result<Vec<Vec<Letter>>, Error> {
        let Some(language) = Language::find(alphabet.code()) else { return Ok(Vec::new()) };
        let known = self.data(&format!("offensive/{}", language.code))?;
        let known = String::from_utf8_lossy(&known);
        Ok(known.lines().filter_map(|word| alphabet.parse_word(word).ok()).collect())
    }
}

pub(crate) struct List {
    pub(crate) name: &'static str,
    language: &'static Language,
}

pub(crate) const LISTS: [List; 3] = [
    List { name: "english", language: &ENGLISH },
    List { name: "english-everyday", language: &ENGLISH },
    List { name: "turkish", language: &TURKISH },
];

impl List {
    pub(crate) fn find(name: &str) -> Option<&'static Self> {
        LISTS.iter().find(|list| list.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn open(&self, context: &Context<'_>) -> Result<Lexicon, Error> {
        let bytes = context.data(&format!("words/{}", self.name))?;
        Lexicon::from_bytes(bytes, (self.language.alphabet)())
            .map_err(|error| Error::new(crate::ErrorCode::Io, &error))
    }
}

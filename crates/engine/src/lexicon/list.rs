//! `lexicon/list`: the lexicons and languages that can be used by name.

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Alphabet, StoredLexicon};

use crate::context::{Context, Kind};
use crate::error::{Error, ErrorCode};
use crate::operation::Operation;
use crate::source::{LISTS, built_in_list, has_built_in_list};
use wordwright_scrabble::{Tile, TileSet};

/// List the built-in and stored lexicons, and their languages.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[non_exhaustive]
pub struct ListRequest {}

/// All that can be used by name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ListResponse {
    /// The built-in lexicons, and then the stored ones.
    pub lexicons: Vec<LexiconEntry>,
    /// Their languages, each once.
    pub languages: Vec<LanguageEntry>,
}

/// A lexicon that can be used by name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LexiconEntry {
    /// Its name.
    pub name: String,
    /// Its language's code.
    pub language: String,
    /// The number of words.
    pub total: usize,
    /// Whether it comes with Wordwright.
    pub built_in: bool,
    /// Whether `family` is on with it, unless a request says otherwise.
    pub family: bool,
}

/// A language, with what a keyboard for it needs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LanguageEntry {
    /// Its code, for a request's `language`.
    pub language: String,
    /// Its name.
    pub name: String,
    /// Whether `family` is on with its default lexicon, unless a request says otherwise.
    pub family: bool,
    /// Its letters, in alphabetical order.
    pub letters: Vec<LetterEntry>,
}

/// A letter of an alphabet.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LetterEntry {
    /// The letter, in lower case.
    pub letter: String,
    /// Its capital.
    pub capital: String,
    /// Whether it is a vowel.
    pub vowel: bool,
    /// Its tile's value, or 0 in a language without tiles.
    pub points: i32,
}

impl Operation for ListRequest {
    const NAME: &'static str = "lexicon/list";
    type Response = ListResponse;

    fn execute(&self, context: &Context<'_>) -> Result<ListResponse, Error> {
        let mut response = ListResponse { lexicons: Vec::new(), languages: Vec::new() };
        let built_in = LISTS.iter().map(|(name, _)| (*name).to_owned());
        for name in built_in.chain(context.store().names(Kind::Lexicon)) {
            let found = context.installed_lexicon(&name);
            // One damaged lexicon must not hide the others.
            if let Some(error) = found.as_ref().err().filter(|error| error.code() == ErrorCode::Io)
            {
                context.warn(error);
            } else if let Some(own) = found? {
                response.lexicons.push(LexiconEntry::new(&name, &own));
                let alphabet = own.lexicon.alphabet();
                if response.languages.iter().all(|known| known.language != alphabet.code()) {
                    response.languages.push(LanguageEntry::new(alphabet));
                }
            }
        }
        Ok(response)
    }
}

impl LexiconEntry {
    pub(super) fn new(name: &str, StoredLexicon { lexicon, family }: &StoredLexicon) -> Self {
        Self {
            name: name.to_ascii_lowercase(),
            language: lexicon.alphabet().code().to_owned(),
            total: lexicon.len(),
            built_in: built_in_list(name).is_some(),
            family: *family,
        }
    }
}

impl LanguageEntry {
    fn new(alphabet: &Alphabet) -> Self {
        let tiles = TileSet::of_language(alphabet).ok();
        let letters = alphabet.letters().iter().map(|letter| LetterEntry {
            letter: alphabet.lower(letter).to_owned(),
            capital: alphabet.upper(letter).to_owned(),
            vowel: alphabet.vowels().contains(letter),
            points: tiles.as_ref().map_or(0, |tiles| tiles.points(Tile::of(letter))),
        });
        Self {
            language: alphabet.code().to_owned(),
            name: alphabet.name().to_owned(),
            family: has_built_in_list(alphabet),
            letters: letters.collect(),
        }
    }
}

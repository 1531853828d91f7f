//! `lexicon/list`: the lexicons and languages that can be used by name.

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Alphabet, Lexicon};
use wordwright_scrabble::{Tile, TileSet};

use crate::builtin::{LISTS, List};
use crate::context::Kind;
use crate::{Context, Error, Operation};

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
        let built_in = LISTS.iter().map(|list| list.name.to_owned());
        for name in built_in.chain(context.store().names(Kind::Lexicon)) {
            // One damaged lexicon must not hide the others.
            let found =
                context.installed_lexicon(&name).inspect_err(|error| context.warn_text(error));
            let Ok(Some(lexicon)) = found else { continue };
            response.lexicons.push(LexiconEntry::new(&name, &lexicon));
            if response.languages.iter().all(|known| known.language != lexicon.alphabet().code()) {
                response.languages.push(LanguageEntry::new(lexicon.alphabet()));
            }
        }
        Ok(response)
    }
}

impl LexiconEntry {
    pub(super) fn new(name: &str, lexicon: &Lexicon) -> Self {
        Self {
            name: name.to_ascii_lowercase(),
            language: lexicon.alphabet().code().to_owned(),
            total: lexicon.len(),
            built_in: List::find(name).is_some(),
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
            letters: letters.collect(),
        }
    }
}

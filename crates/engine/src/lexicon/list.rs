//! `lexicon/list`: the lexicons and languages that can be used by name.

use wordwright_host::Error;
use wordwright_host::catalogue::{Language, List};
use wordwright_lexicon::{Alphabet, StoredLexicon};
use wordwright_macros::{request, response};

use crate::context::Context;
use crate::operation::Operation;
use wordwright_scrabble::{Tile, TileSet};

/// List the built-in and stored lexicons, and their languages.
#[request]
pub struct ListRequest {}

/// All that can be used by name.
#[response]
pub struct ListResponse {
    /// The built-in lexicons, and then the stored ones.
    pub lexicons: Vec<LexiconEntry>,
    /// Their languages, each once.
    pub languages: Vec<LanguageEntry>,
}

/// A lexicon that can be used by name.
#[response]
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
    /// Whether the user has made it the default for its language.
    pub is_default: bool,
    /// Whether definitions come with it.
    pub has_meanings: bool,
}

/// A language, with what a keyboard for it needs.
#[response]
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
#[response]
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
        let usable = List::all().filter_map(|(_, list)| context.built_in_list(&list.name));
        let built_in = usable.map(|(own, list)| {
            let (name, language, total) = (list.name.clone(), own.code.clone(), list.total);
            let is_default = is_default(&name, &own.alphabet(), context);
            (
                LexiconEntry {
                    name,
                    language,
                    total,
                    built_in: true,
                    family: true,
                    is_default,
                    has_meanings: list.meanings.is_some(),
                },
                own.alphabet(),
            )
        });
        let stored = context.stored_lexicons().map(|(name, own)| {
            (LexiconEntry::new(&name, &own, context), own.lexicon.alphabet().clone())
        });
        for (entry, alphabet) in built_in.chain(stored) {
            if response.languages.iter().all(|known| known.language != entry.language) {
                response.languages.push(LanguageEntry::new(&alphabet));
            }
            response.lexicons.push(entry);
        }
        Ok(response)
    }
}

impl LexiconEntry {
    pub(super) fn new(
        name: &str,
        StoredLexicon { lexicon, family, glossary, .. }: &StoredLexicon,
        context: &Context<'_>,
    ) -> Self {
        Self {
            name: name.to_ascii_lowercase(),
            language: lexicon.alphabet().code().to_owned(),
            total: lexicon.len(),
            built_in: false,
            family: *family,
            is_default: is_default(name, lexicon.alphabet(), context),
            has_meanings: glossary.is_some(),
        }
    }
}

/// A damaged choice must not hide the lists, from which another is made.
fn is_default(name: &str, alphabet: &Alphabet, context: &Context<'_>) -> bool {
    let chosen = context.chosen_lexicon(alphabet).inspect_err(|error| context.warn(error));
    chosen.ok().flatten().is_some_and(|own| own.eq_ignore_ascii_case(name))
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
            family: Language::of(alphabet).is_some(),
            letters: letters.collect(),
        }
    }
}

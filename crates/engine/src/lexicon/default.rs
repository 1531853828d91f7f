//! `lexicon/default`: the list that searches and tile games use when a request names none.

use serde::{Deserialize, Serialize};
use wordwright_host::{Error, Kind, Stored, fail};
use wordwright_lexicon::Alphabet;
use wordwright_macros::{request, response};

use crate::context::Context;
use crate::operation::Operation;
use crate::source::{Purpose, WordSource};

const VERSION: u32 = 1;

/// Make a stored lexicon the one that `words` and `scrabble` use for its language.
#[request]
pub struct DefaultRequest {
    /// The stored lexicon, or `english` or `turkish` to go back to that.
    #[positional]
    pub name: String,
}

/// The default from now on.
#[response]
pub struct DefaultResponse {
    /// The lexicon's name.
    pub name: String,
    /// Its language's code.
    pub language: String,
}

/// What is stored, as JSON, under a language's code.
#[derive(Serialize, Deserialize)]
struct Choice {
    version: u32,
    lexicon: String,
}

impl Operation for DefaultRequest {
    const NAME: &'static str = "lexicon/default";
    const POSITIONAL: &'static [&'static str] = &["name"];
    const WRITES_STORE: bool = true;
    type Response = DefaultResponse;

    fn execute(&self, context: &Context<'_>) -> Result<DefaultResponse, Error> {
        let (name, store) = (self.name.to_ascii_lowercase(), context.store());
        if !context.has_lexicon(&name) {
            // Its error names the stored lists that are spelled alike.
            store.read(Kind::Lexicon, &self.name)?;
        }
        let alphabet = context.list_alphabet(&name, None)?;
        let code = alphabet.plain_code();
        if store.contains(Kind::Lexicon, &name)
            || name != context.default_lexicon(&alphabet, Purpose::Tiles)?
        {
            let choice = serde_json::json!(Choice { version: VERSION, lexicon: name.clone() });
            store.put(Kind::DefaultList, &code, choice.to_string().as_bytes(), true)?;
        } else if store.contains(Kind::DefaultList, &code) {
            store.remove(Kind::DefaultList, &code)?;
        }
        Ok(DefaultResponse { name, language: alphabet.code().to_owned() })
    }
}

impl Context<'_> {
    /// The list that the user has made the default, if it is still there and has these letters.
    pub(crate) fn chosen_lexicon(&self, alphabet: &Alphabet) -> Result<Option<String>, Error> {
        let Some(name) = self.choice(&alphabet.plain_code())? else { return Ok(None) };
        let fits = |own: Alphabet| own == *alphabet && own.code() == alphabet.code();
        Ok((self.has_lexicon(&name) && fits(self.list_alphabet(&name, None)?)).then_some(name))
    }

    /// `source`, with the user's default if it names no list.
    pub(crate) fn with_default(&self, source: &WordSource) -> Result<WordSource, Error> {
        let mut source = source.clone();
        if source.lexicon.is_none() {
            source.lexicon = self.chosen_lexicon(&self.alphabet(&source)?)?;
        }
        Ok(source)
    }

    /// Sees to it that a later list of this name does not become the default unasked.
    pub(super) fn forget_default(&self, name: &str) -> Result<(), Error> {
        for code in self.store().names(Kind::DefaultList) {
            if self.choice(&code).is_ok_and(|own| own == Some(name.to_ascii_lowercase())) {
                self.store().remove(Kind::DefaultList, &code)?;
            }
        }
        Ok(())
    }

    fn choice(&self, code: &str) -> Result<Option<String>, Error> {
        let read = |stored: Stored| {
            let choice = serde_json::from_slice::<Choice>(&stored.bytes).ok();
            choice.filter(|own| own.version == VERSION).ok_or_else(|| {
                fail!(
                    Io,
                    "default_unreadable",
                    "this release cannot read which list is the default; choose it again"
                )
            })
        };
        let load = || Ok(self.load_stored(Kind::DefaultList, code, "", read)?.lexicon.clone());
        self.store().contains(Kind::DefaultList, code).then(load).transpose()
    }
}

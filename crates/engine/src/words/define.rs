//! `words/define`: what words mean.

use wordwright_host::catalogue::Language;
use wordwright_host::{Error, ErrorCode};
use wordwright_lexicon::{Alphabet, CheckedWord, FormatError, Glossary, Meaning};
use wordwright_macros::{request, response};

use super::check::given_words;
use crate::context::Context;
use crate::operation::{Cost, Operation};
use crate::source::{Purpose, WordSource};

const MAX_WORDS: usize = 1000;

/// Say what words mean.
#[request]
pub struct DefineRequest {
    /// The words to define.
    #[positional]
    #[arg(required = true, value_delimiter = ',')]
    pub words: Vec<String>,
    /// The list whose own definitions come before the built-in ones.
    #[flatten]
    pub source: WordSource,
}

/// The meanings of each word.
#[response]
pub struct DefineResponse {
    /// The words, in the order given.
    pub words: Vec<DefinedWord>,
}

/// A word with its meanings. That it has some does not show that it is in any list.
#[response]
pub struct DefinedWord {
    /// The word, in lower case.
    pub word: String,
    /// Up to four meanings, the commonest first. There are none if none is known.
    pub meanings: Vec<Meaning>,
    /// Whether it has none because `family` is on and it is a slur or an obscenity.
    pub offensive: bool,
}

impl Operation for DefineRequest {
    const NAME: &'static str = "words/define";
    const POSITIONAL: &'static [&'static str] = &["words"];
    type Response = DefineResponse;

    fn cost(&self) -> Cost {
        Cost::long_if(self.words.iter().map(String::len).sum::<usize>() > 500)
    }

    fn execute(&self, context: &Context<'_>) -> Result<DefineResponse, Error> {
        let given = given_words(&self.words, MAX_WORDS)?;
        let source = context.with_default(&self.source)?;
        let (alphabet, family) = (context.alphabet(&source)?, context.family(&source)?);
        let list =
            source.lexicon.or_else(|| context.default_lexicon(&alphabet, Purpose::Tiles).ok());
        let own = list.map(|name| context.glossary(&name, &alphabet)).transpose()?.flatten();
        let withheld = if family { context.offensive_words(&alphabet)? } else { Vec::new() };
        let look_up = |glossary: Option<&Glossary>, word: &str, family: bool| {
            glossary.map_or(Ok(Vec::new()), |own| own.meanings(word, family)).map_err(damaged)
        };
        let define = |text: &str| {
            let letters = alphabet.parse_entry(text).ok();
            let spelled = letters.as_ref().map(|letters| alphabet.lowercase(letters));
            let word = spelled.unwrap_or_else(|| CheckedWord::foreign(text, &alphabet).word);
            let offensive = letters.is_some_and(|letters| withheld.contains(&letters));
            let mut meanings = look_up(own.as_ref().filter(|_| !offensive), &word, family)?;
            // A browser fetches the built-in meanings only when they are needed.
            if meanings.is_empty() && !offensive {
                // A list that allows every word is no reason to show the slur in SPADE.
                let usual = built_in(&alphabet, context)?;
                meanings = look_up(usual.as_ref(), &word, self.source.family != Some(false))?;
                if meanings.is_empty() && !family {
                    meanings = look_up(usual.as_ref(), &word, false)?;
                }
            }
            Ok(DefinedWord { word, meanings, offensive })
        };
        Ok(DefineResponse { words: given.into_iter().map(define).collect::<Result<_, Error>>()? })
    }
}

fn built_in(alphabet: &Alphabet, context: &Context<'_>) -> Result<Option<Glossary>, Error> {
    let piece = Language::of(alphabet).and_then(|own| own.lists.first()?.meanings.as_deref());
    piece.map(|piece| Glossary::from_bytes(context.data(piece)?).map_err(damaged)).transpose()
}

fn damaged(error: FormatError) -> Error {
    Error::new(ErrorCode::Io, &error)
}

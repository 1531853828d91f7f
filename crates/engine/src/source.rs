//! From a request's `language` and `lexicon` to an alphabet and its words.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{
    Alphabet, KwgFormat, Lexicon, ListError, Marks, ReadReport, decode_text, decode_text_in,
};
use xxhash_rust::xxh3::xxh3_64;

use crate::builtin::{LANGUAGES, LISTS, Language, List};
use crate::context::{Input, Kind};
use crate::{Context, Error, fail, lexicon};

/// The fields with which a request picks its words. In JSON they stand beside its other fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Words", arg = no_family()))]
#[serde(default)]
#[non_exhaustive]
pub struct WordSource {
    /// The language: en, tr, that of a stored lexicon, or a language file. Default: the
    /// lexicon's own, or en.
    #[cfg_attr(feature = "clap", arg(long, short = 'L'))]
    pub language: Option<String>,
    /// A built-in or stored lexicon's name, or a word list's path. Default: the language's own.
    #[cfg_attr(feature = "clap", arg(long, short))]
    pub lexicon: Option<String>,
    /// Offer and play no slur or obscenity. Default: on with a built-in list or one made from it,
    /// and off with any other, and in studies and matches.
    #[cfg_attr(feature = "clap", arg(long, num_args = 0, default_missing_value = "true"))]
    #[cfg_attr(feature = "clap", arg(default_value_if("no_family", "true", "false")))]
    pub family: Option<bool>,
}

#[cfg(feature = "clap")]
fn no_family() -> clap::Arg {
    let flag = clap::Arg::new("no_family").long("no-family").action(clap::ArgAction::SetTrue);
    flag.overrides_with("family").help("Offer and play every word of the list")
}

/// What words are wanted for, which decides the default lexicon and the words left out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// A tile game: the large list, without names and words with an apostrophe.
    Tiles,
    /// A tile game in which names and words with an apostrophe count too.
    TilesWithNames,
    /// A guessing game: the everyday list, whole.
    Guessing,
}

impl Purpose {
    /// The purpose of a tile game whose request has a `keep_names` field.
    pub(crate) fn tiles(keep_names: bool) -> Self {
        if keep_names { Self::TilesWithNames } else { Self::Tiles }
    }
}

/// A word list from a file, and what there was to say about it.
struct ReadList {
    lexicon: Lexicon,
    warnings: Vec<String>,
}

impl Context<'_> {
    /// The alphabet that a request means, without reading a word list for it.
    pub(crate) fn alphabet(&self, source: &WordSource) -> Result<Alphabet, Error> {
        if let Some(language) = &source.language {
            return self.language(language);
        }
        let installed =
            source.lexicon.as_deref().map(|name| self.installed_lexicon(name)).transpose()?;
        Ok(installed.flatten().map_or_else(Alphabet::english, |lexicon| lexicon.alphabet().clone()))
    }

    /// The words that a request means. Offensive ones are marked, and never left out.
    pub(crate) fn lexicon(&self, source: &WordSource, purpose: Purpose) -> Result<Lexicon, Error> {
        let alphabet = self.alphabet(source)?;
        let whole = match &source.lexicon {
            Some(name) => self.named_lexicon(name, &alphabet)?,
            None => self.named_lexicon(&self.default_lexicon(&alphabet, purpose)?, &alphabet)?,
        };
        if purpose == Purpose::Tiles {
            self.without(&whole, Marks::NAME | Marks::APOSTROPHE)
        } else {
            Ok(whole)
        }
    }

    /// Whether offensive words are kept out of what is offered and played.
    pub(crate) fn family(&self, source: &WordSource) -> Result<bool, Error> {
        Ok(match (source.family, &source.lexicon) {
            (Some(family), _) => family,
            (None, Some(name)) => List::find(name).is_some(),
            (None, None) => Language::find(self.alphabet(source)?.code()).is_some(),
        })
    }

    /// The words of a lexicon that may be offered or played.
    pub(crate) fn offered(&self, lexicon: &Lexicon, family: bool) -> Result<Lexicon, Error> {
        if family { self.without(lexicon, Marks::OFFENSIVE) } else { Ok(lexicon.clone()) }
    }

    /// The words for a study, which uses the whole list unless the request asks for `family`.
    pub(crate) fn study_lexicon(
        &self,
        source: &WordSource,
        purpose: Purpose,
    ) -> Result<Lexicon, Error> {
        self.offered(&self.lexicon(source, purpose)?, source.family == Some(true))
    }

    /// Marks the slurs and obscenities that we know in the lexicon's language.
    pub(crate) fn mark_offensive(&self, lexicon: &Lexicon) -> Result<Lexicon, Error> {
        Ok(lexicon.with_marks(self.offensive_words(lexicon.alphabet())?, Marks::OFFENSIVE))
    }

    fn without(&self, lexicon: &Lexicon, unwanted: Marks) -> Result<Lexicon, Error> {
        let language = language_key(lexicon.alphabet());
        let key = format!("{:x} {language} without {unwanted:?}", lexicon.fingerprint());
        Ok(Lexicon::clone(&*self.memo(&key, || Ok(lexicon.without(unwanted)))?))
    }

    /// Every word of the lexicon with this name or path.
    pub(crate) fn whole_lexicon(
        &self,
        name: &str,
        language: Option<&str>,
    ) -> Result<Lexicon, Error> {
        if name.is_empty() {
            return Err(Error::invalid("give a lexicon's name or a word list's path"));
        }
        let source = WordSource {
            language: language.map(str::to_owned),
            lexicon: Some(name.to_owned()),
            family: Some(false),
        };
        self.lexicon(&source, Purpose::TilesWithNames)
    }

    /// Whether a lexicon of this name is built in or stored.
    pub(crate) fn has_lexicon(&self, name: &str) -> bool {
        List::find(name).is_some() || self.store().contains(Kind::Lexicon, name)
    }

    fn language(&self, name: &str) -> Result<Alphabet, Error> {
        if let Some(language) = Language::find(name) {
            return Ok((language.alphabet)());
        }
        let stored = self.stored_languages();
        let is_named =
            |own: &Alphabet| [own.code(), own.name()].iter().any(|n| n.eq_ignore_ascii_case(name));
        if let Some((_, alphabet)) = stored.iter().find(|(_, alphabet)| is_named(alphabet)) {
            return Ok(alphabet.clone());
        }
        if self.is_file(name) {
            let read =
                |bytes: &[u8]| Alphabet::from_toml(&decode_text(bytes)?).map_err(Error::invalid);
            return Ok(Alphabet::clone(&*self.load_file(name, Input::Language, "", read)?));
        }
        let mut codes: Vec<&str> = LANGUAGES.iter().map(|language| language.code).collect();
        codes.extend(stored.iter().map(|(_, alphabet)| alphabet.code()));
        codes.sort_unstable();
        codes.dedup();
        let error = fail!(
            NotFound,
            "unknown_language",
            "there is no language or language file called '{name}'",
            name
        );
        Err(error.suggesting(name, &codes))
    }

    /// Each readable stored lexicon's name and alphabet.
    fn stored_languages(&self) -> Vec<(String, Alphabet)> {
        let with_alphabet = |name: String| {
            let alphabet = self.installed_lexicon(&name).ok()??.alphabet().clone();
            Some((name, alphabet))
        };
        self.store().names(Kind::Lexicon).into_iter().filter_map(with_alphabet).collect()
    }

    fn default_lexicon(&self, alphabet: &Alphabet, purpose: Purpose) -> Result<String, Error> {
        if let Some(language) =
            LANGUAGES.iter().find(|language| (language.alphabet)().code() == alphabet.code())
        {
            return Ok(language.default_list(purpose).to_owned());
        }
        let stored =
            self.stored_languages().into_iter().find(|(_, own)| own.code() == alphabet.code());
        stored.map(|(name, _)| name).ok_or_else(|| {
            Error::not_found(format_args!(
                "{} has no built-in word list; give one as `lexicon`",
                alphabet.name()
            ))
        })
    }

    /// The built-in or stored lexicon called `name`, whole and in its own language.
    pub(crate) fn installed_lexicon(&self, name: &str) -> Result<Option<Lexicon>, Error> {
        let lexicon = if let Some(list) = List::find(name) {
            self.memo(list.name, || list.open(self))?
        } else if self.store().contains(Kind::Lexicon, name) {
            self.load_stored(Kind::Lexicon, name, "", lexicon::stored::open)?
        } else {
            return Ok(None);
        };
        Ok(Some(Lexicon::clone(&lexicon)))
    }

    fn named_lexicon(&self, name: &str, alphabet: &Alphabet) -> Result<Lexicon, Error> {
        if let Some(installed) = self.installed_lexicon(name)? {
            let is_same = || {
                Ok(self.list_file(name, alphabet)?.lexicon.fingerprint() == installed.fingerprint())
            };
            self.tell_of_namesake(Kind::Lexicon, name, is_same);
            return installed.with_alphabet(alphabet).ok_or_else(|| {
                let (own, asked) = (installed.alphabet().name(), alphabet.name());
                Error::invalid(format_args!(
                    "the lexicon '{name}' has the letters of {own}, not of {asked}"
                ))
            });
        }
        if !self.is_file(name) {
            return Err(self.unknown_name(Kind::Lexicon, name, &LISTS.map(|list| list.name)));
        }
        let list = self.list_file(name, alphabet)?;
        for warning in &list.warnings {
            self.warn_text(format_args!("{}: {warning}", self.file_name(name)));
        }
        Ok(list.lexicon.clone())
    }

    fn list_file(&self, path: &str, alphabet: &Alphabet) -> Result<Arc<ReadList>, Error> {
        let extension = Path::new(path).extension().and_then(|extension| extension.to_str());
        let graph = extension.and_then(KwgFormat::of_extension);
        let variant = format!("{} {graph:?}", language_key(alphabet));
        self.load_file(path, Input::WordList, &variant, |bytes| {
            read_list(bytes, graph, alphabet, self)
        })
    }
}

/// Tells apart two languages with the same letters, which may differ in their tiles.
pub(crate) fn language_key(alphabet: &Alphabet) -> String {
    format!("{:x}", xxh3_64(alphabet.definition().as_bytes()))
}

fn read_list(
    bytes: &[u8],
    graph: Option<KwgFormat>,
    alphabet: &Alphabet,
    context: &Context<'_>,
) -> Result<ReadList, Error> {
    let read = match graph {
        Some(format) => Lexicon::from_kwg(bytes, format, alphabet.clone())
            .map(|lexicon| (lexicon, ReadReport::default())),
        None => Lexicon::parse(&decode_text_in(bytes, alphabet)?, alphabet.clone()),
    };
    let (lexicon, report) = read.map_err(|error| match error {
        ListError::TooManyWords => Error::limit(error),
        _ => Error::invalid(error),
    })?;
    Ok(ReadList { lexicon: context.mark_offensive(&lexicon)?, warnings: report.warnings() })
}

//! From a request's `language` and `lexicon` to an alphabet and its words.

use std::path::Path;

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{
    Alphabet, KwgFormat, Lexicon, ListError, Marks, ReadReport, decode_text, decode_text_in,
};
use xxhash_rust::xxh3::xxh3_64;

use crate::builtin::{LANGUAGES, LISTS, Language, List, offensive_words};
use crate::disk::Kind;
use crate::suggest::suggest;
use crate::{Context, Error, lexicon};

/// The fields with which a request picks its words. In JSON they stand beside its other fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Words"))]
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
    /// Keep slurs and obscenities out of all results.
    #[cfg_attr(feature = "clap", arg(long))]
    pub family: bool,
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

    /// The words that a request means. Offensive ones are marked, or left out for `family`.
    pub(crate) fn lexicon(&self, source: &WordSource, purpose: Purpose) -> Result<Lexicon, Error> {
        let alphabet = self.alphabet(source)?;
        let whole = match &source.lexicon {
            Some(name) => self.named_lexicon(name, &alphabet)?,
            None => self.named_lexicon(&self.default_lexicon(&alphabet, purpose)?, &alphabet)?,
        };
        let mut unwanted = if source.family { Marks::OFFENSIVE } else { Marks::NONE };
        if purpose == Purpose::Tiles {
            unwanted |= Marks::NAME | Marks::APOSTROPHE;
        }
        if unwanted.is_empty() {
            return Ok(whole);
        }
        let key =
            format!("{:x} {} without {unwanted:?}", whole.fingerprint(), language_key(&alphabet));
        Ok(Lexicon::clone(&*self.memo(&key, || Ok(whole.without(unwanted)))?))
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
            family: false,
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
            return Ok(Alphabet::clone(&*self.load_file(name, "", read)?));
        }
        let mut codes: Vec<&str> = LANGUAGES.iter().map(|language| language.code).collect();
        codes.extend(stored.iter().map(|(_, alphabet)| alphabet.code()));
        codes.sort_unstable();
        codes.dedup();
        let advice = suggest(name, &codes);
        Err(Error::not_found(format_args!(
            "there is no language or language file called '{name}'; {advice}"
        )))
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
            self.memo(list.name, || Ok(list.open()))?
        } else if self.store().contains(Kind::Lexicon, name) {
            self.load_stored(Kind::Lexicon, name, "", lexicon::stored::open)?
        } else {
            return Ok(None);
        };
        Ok(Some(Lexicon::clone(&lexicon)))
    }

    fn named_lexicon(&self, name: &str, alphabet: &Alphabet) -> Result<Lexicon, Error> {
        if let Some(installed) = self.installed_lexicon(name)? {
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
        let extension = Path::new(name).extension().and_then(|extension| extension.to_str());
        let graph = extension.and_then(KwgFormat::of_extension);
        let variant = format!("{} {graph:?}", language_key(alphabet));
        let list = self.load_file(name, &variant, |bytes| read_list(bytes, graph, alphabet))?;
        for warning in &list.warnings {
            self.warn(format_args!("{}: {warning}", self.file_name(name)));
        }
        Ok(list.lexicon.clone())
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
    Ok(ReadList { lexicon: mark_offensive(&lexicon), warnings: report.warnings() })
}

/// Marks the slurs and obscenities that we know in the lexicon's language.
pub(crate) fn mark_offensive(lexicon: &Lexicon) -> Lexicon {
    lexicon.with_marks(offensive_words(lexicon.alphabet()), Marks::OFFENSIVE)
}

//! From a request's `language` and `lexicon` to an alphabet and its words.

use std::path::Path;
use std::sync::Arc;

use wordwright_host::catalogue::{Language, List};
use wordwright_host::{Blame, Error, ErrorCode, Input, Kind, Message, Stored, fail, message};
use wordwright_lexicon::{
    Alphabet, Glossary, KwgFormat, Letter, Lexicon, Marks, ReadReport, StoredLexicon, decode_text,
    decode_text_in,
};
use wordwright_macros::request;
use xxhash_rust::xxh3::xxh3_64;

use crate::context::Context;

/// The fields with which a request picks its words. In JSON they stand beside its other fields.
#[request]
#[derive(PartialEq, Eq)]
#[command(next_help_heading = "Words", arg = no_family())]
pub struct WordSource {
    /// The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or
    /// a language file. Default: the lexicon's own, or en.
    #[arg(short = 'L')]
    pub language: Option<String>,
    /// A built-in or stored lexicon's name, or a word list's path. Default: the language's own.
    #[arg(short)]
    pub lexicon: Option<String>,
    /// Offer and play no slur or obscenity. Default: on with a built-in list or one made from it,
    /// and off with any other, and in studies and matches.
    #[arg(num_args = 0, default_missing_value = "true")]
    #[arg(default_value_if("no_family", "true", "false"))]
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

impl Context<'_> {
    /// The alphabet that a request means, without reading a word list for it.
    pub(crate) fn alphabet(&self, source: &WordSource) -> Result<Alphabet, Error> {
        self.list_alphabet(source.lexicon.as_deref().unwrap_or(""), source.language.as_deref())
    }

    /// The words that a request means. Offensive ones are marked, and never left out.
    pub(crate) fn lexicon(&self, source: &WordSource, purpose: Purpose) -> Result<Lexicon, Error> {
        let alphabet = self.alphabet(source)?;
        let whole = match &source.lexicon {
            Some(name) => self.named_lexicon(name, &alphabet)?,
            None => self.open_lexicon(&self.default_lexicon(&alphabet, purpose)?, &alphabet)?,
        };
        if purpose == Purpose::Tiles {
            self.without(&whole, Marks::NAME | Marks::APOSTROPHE)
        } else {
            Ok(whole)
        }
    }

    /// Whether offensive words are kept out of what is offered and played.
    pub(crate) fn family(&self, source: &WordSource) -> Result<bool, Error> {
        match (source.family, &source.lexicon) {
            (Some(family), _) => Ok(family),
            (None, Some(name)) => self.is_family_list(name),
            (None, None) => Ok(Language::of(&self.alphabet(source)?).is_some()),
        }
    }

    /// Whether the list with this name or path is built in, or was made from one that is.
    pub(crate) fn is_family_list(&self, name: &str) -> Result<bool, Error> {
        Ok(self.built_in_list(name).is_some()
            || self.stored_lexicon(name)?.is_some_and(|own| own.family))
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

    /// The slurs and obscenities that we know in an alphabet's language.
    pub(crate) fn offensive_words(&self, alphabet: &Alphabet) -> Result<Vec<Vec<Letter>>, Error> {
        let piece = Language::of(alphabet).and_then(|own| own.offensive.as_deref());
        let Some(known) = piece.map(|piece| self.data(piece)).transpose()? else {
            return Ok(Vec::new());
        };
        let known = String::from_utf8_lossy(&known);
        Ok(known.lines().filter_map(|word| alphabet.parse_word(word).ok()).collect())
    }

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
        self.named_lexicon(name, &self.list_alphabet(name, language)?)
    }

    /// The built-in list that a name means. A stored list comes first, unless the name is reserved.
    pub(crate) fn built_in_list(&self, name: &str) -> Option<(&'static Language, &'static List)> {
        List::find(name)
            .filter(|(_, list)| list.reserved || !self.store().contains(Kind::Lexicon, name))
    }

    /// Whether a lexicon of this name is built in or stored.
    pub(crate) fn has_lexicon(&self, name: &str) -> bool {
        List::find(name).is_some() || self.store().contains(Kind::Lexicon, name)
    }

    /// `language`, or else the list's own. A word graph names none, but `RD28.kwg` is German.
    pub(crate) fn list_alphabet(
        &self,
        list: &str,
        language: Option<&str>,
    ) -> Result<Alphabet, Error> {
        if let Some(language) = language {
            return self.language(language);
        }
        let stem = KwgFormat::of_path(list).and(Path::new(list).file_stem());
        let implied = || Alphabet::of_tournament_lexicon(stem?.to_str()?);
        let stored = self.stored_lexicon(list)?.map(|own| own.lexicon.alphabet().clone());
        let known =
            self.built_in_list(list).map(|own| own.0.alphabet()).or(stored).or_else(implied);
        if known.is_none() && stem.is_some() && self.is_file(list) {
            let warning = message!(
                "word_graph_taken_as_english",
                "a word graph does not name its letters, so the English ones are assumed; give `language` to say which they are"
            );
            self.warn(warning.about(self.file_name(list)));
        }
        Ok(known.unwrap_or_else(Alphabet::english))
    }

    /// A stored language comes before a built-in one, unless that has a reserved list.
    fn language(&self, name: &str) -> Result<Alphabet, Error> {
        let built_in = Alphabet::built_in(name);
        let is_reserved = |own: &Language| own.lists.iter().any(|list| list.reserved);
        let reserved = built_in.clone().filter(|own| Language::of(own).is_some_and(is_reserved));
        if let Some(reserved) = reserved {
            return Ok(reserved);
        }
        let stored: Vec<Alphabet> =
            self.stored_lexicons().map(|(_, own)| own.lexicon.alphabet().clone()).collect();
        let called = |name: &str| stored.iter().find(|own| own.is_called(name)).cloned();
        if let Some(alphabet) =
            called(name).or_else(|| called(built_in.as_ref()?.code())).or(built_in)
        {
            return Ok(alphabet);
        }
        if self.is_file(name) {
            let read = |bytes: &[u8]| Alphabet::from_toml(&decode_text(bytes)?).input();
            return Ok(Alphabet::clone(&*self.load_file(name, Input::Language, "", read)?));
        }
        let known = Alphabet::all_built_in().chain(stored).map(|own| own.code().to_owned());
        let codes = Vec::from_iter(known.collect::<std::collections::BTreeSet<String>>());
        let error = fail!(
            NotFound,
            "unknown_language",
            "there is no language or language file called '{name}'",
            name
        );
        Err(error.suggesting(name, &codes).at("language"))
    }

    /// Each stored lexicon with its name. A damaged one must not hide the others.
    pub(crate) fn stored_lexicons(&self) -> impl Iterator<Item = (String, Arc<StoredLexicon>)> {
        self.store().names(Kind::Lexicon).into_iter().filter_map(|name| {
            let stored =
                self.stored_lexicon(&name).inspect_err(|error| self.warn(error)).ok()??;
            Some((name, stored))
        })
    }

    /// The list for a request that names none. [`with_default`](Self::with_default) has named any
    /// that the user has chosen for tile games.
    pub(crate) fn default_lexicon(
        &self,
        alphabet: &Alphabet,
        purpose: Purpose,
    ) -> Result<String, Error> {
        let lists = Language::of(alphabet).map_or(&[][..], |own| &own.lists);
        let built_in = if purpose == Purpose::Guessing { lists.last() } else { lists.first() };
        let built_in = built_in.map(|list| list.name.clone());
        let stored = || {
            self.stored_lexicons().find(|(_, own)| own.lexicon.alphabet().code() == alphabet.code())
        };
        let is_open = built_in.is_none() && purpose == Purpose::Guessing;
        let chosen = is_open.then(|| self.chosen_lexicon(alphabet)).transpose()?.flatten();
        built_in.or(chosen).or_else(|| Some(stored()?.0)).ok_or_else(|| {
            let language = alphabet.name();
            fail!(
                NotFound,
                "no_default_lexicon",
                "{language} has no built-in word list; give one as `lexicon`, or store one with `lexicon add`",
                language
            )
        })
    }

    fn stored_lexicon(&self, name: &str) -> Result<Option<Arc<StoredLexicon>>, Error> {
        let load = || self.load_stored(Kind::Lexicon, name, "", open_stored);
        self.store().contains(Kind::Lexicon, name).then(load).transpose()
    }

    fn installed_lexicon(&self, name: &str) -> Result<Option<Lexicon>, Error> {
        let Some((language, list)) = self.built_in_list(name) else {
            return Ok(self.stored_lexicon(name)?.map(|own| own.lexicon.clone()));
        };
        let open = || {
            Lexicon::from_bytes(self.data(&list.piece())?, language.alphabet())
                .map_err(|error| Error::new(ErrorCode::Io, &error))
        };
        Ok(Some(Lexicon::clone(&*self.memo(&list.name, open)?)))
    }

    /// The list that a user named, who is told if the name could also have meant a file.
    pub(crate) fn named_lexicon(&self, name: &str, alphabet: &Alphabet) -> Result<Lexicon, Error> {
        let lexicon = self.open_lexicon(name, alphabet)?;
        if self.has_lexicon(name) {
            let is_same =
                || Ok(self.list_file(name, alphabet)?.0.fingerprint() == lexicon.fingerprint());
            self.tell_of_namesake(Kind::Lexicon, name, is_same);
        }
        Ok(lexicon)
    }

    fn open_lexicon(&self, name: &str, alphabet: &Alphabet) -> Result<Lexicon, Error> {
        if let Some(lexicon) = self.installed_lexicon(name)? {
            let (own, asked) = (lexicon.alphabet().name(), alphabet.name());
            return lexicon.with_alphabet(alphabet).ok_or_else(|| {
                fail!(
                    InvalidInput,
                    "lexicon_of_other_language",
                    "the lexicon '{name}' has the letters of {own}, not of {asked}",
                    name,
                    own,
                    asked
                )
            });
        }
        if !self.is_file(name) {
            let built_in: Vec<&str> = List::all().map(|(_, list)| list.name.as_str()).collect();
            return Err(self.unknown_name(Kind::Lexicon, name, &built_in));
        }
        let (lexicon, report) = &*self.list_file(name, alphabet)?;
        for warning in report.details() {
            self.warn(Message::from(&warning).about(self.file_name(name)));
        }
        Ok(lexicon.clone())
    }

    /// The definitions that came with the list of this name or path.
    pub(crate) fn glossary(
        &self,
        name: &str,
        alphabet: &Alphabet,
    ) -> Result<Option<Glossary>, Error> {
        if self.has_lexicon(name) {
            return Ok(self.stored_lexicon(name)?.and_then(|own| own.glossary.clone()));
        }
        self.open_lexicon(name, alphabet)?;
        Ok(self.list_file(name, alphabet)?.1.glossary(alphabet))
    }

    /// The entries of the list with this name or path that are no plain words.
    pub(crate) fn phrases(&self, name: &str, alphabet: &Alphabet) -> Result<Vec<String>, Error> {
        if self.has_lexicon(name) {
            return Ok(self
                .stored_lexicon(name)?
                .map(|own| own.phrases.clone())
                .unwrap_or_default());
        }
        Ok(self.list_file(name, alphabet)?.1.phrases().to_vec())
    }

    pub(crate) fn list_file(
        &self,
        path: &str,
        alphabet: &Alphabet,
    ) -> Result<Arc<(Lexicon, ReadReport)>, Error> {
        let aff = affix_paths(path).find(|aff| self.is_file(aff));
        let aff = aff.map(|aff| self.read_file(aff, Input::WordList)).transpose()?;
        let graph = KwgFormat::of_path(path);
        let variant =
            format!("{} {graph:?} {:?}", language_key(alphabet), aff.as_deref().map(xxh3_64));
        self.load_file(path, Input::WordList, &variant, |bytes| {
            let own = alphabet.clone();
            let (lexicon, report) = match (graph, &aff) {
                (Some(format), _) => {
                    let lexicon = Lexicon::from_kwg(bytes, format, own)?;
                    lexicon.check_letter_order()?;
                    (lexicon, ReadReport::default())
                }
                (_, Some(aff)) => Lexicon::from_hunspell(bytes, aff, own, self.control())?,
                _ => Lexicon::parse(&decode_text_in(bytes, alphabet)?, own)?,
            };
            Ok((self.mark_offensive(&lexicon)?, report))
        })
    }
}

/// Where the `.aff` file of a `.dic` file may be. Either may be gzipped, or named in capitals.
fn affix_paths(path: &str) -> impl Iterator<Item = String> {
    fn without<'a>(path: &'a str, extension: &str) -> Option<&'a str> {
        path.rsplit_once('.').filter(|own| own.1.eq_ignore_ascii_case(extension)).map(|own| own.0)
    }
    let stem = without(without(path, "gz").unwrap_or(path), "dic");
    ["aff", "AFF", "aff.gz", "AFF.GZ", "AFF.gz"]
        .into_iter()
        .filter_map(move |extension| Some(format!("{}.{extension}", stem?)))
}

pub(crate) fn open_stored(stored: Stored) -> Result<StoredLexicon, Error> {
    StoredLexicon::from_bytes(stored.bytes).map_err(|error| Error::new(ErrorCode::Io, &error))
}

/// Tells apart two languages with the same letters, which may differ in their tiles.
pub(crate) fn language_key(alphabet: &Alphabet) -> String {
    format!("{:x}", xxh3_64(alphabet.definition().as_bytes()))
}

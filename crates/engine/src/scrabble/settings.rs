//! From a request's settings, and what its position or record says, to rules, words and leaves.

use std::path::Path;

use wordwright_host::{Blame, Error, ErrorCode, Kind, fail, message};
use wordwright_lexicon::{Alphabet, Letter, Lexicon, decode_text};
use wordwright_macros::request;
use wordwright_scrabble::{Diagram, Header, Position, Record, RuleSet, Rules, SavedGame};

use crate::{Context, Purpose, WordSource};

const STANDARD: &str = "standard";

/// The fields with which a request picks its game. In JSON they stand beside its other fields.
#[request]
#[derive(PartialEq, Eq)]
#[command(next_help_heading = "Rules")]
pub struct Settings {
    /// The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one,
    /// or a TOML file.
    pub rules: Option<String>,
    /// Where this game's bonus square is, such as Kelimelik's +25: C5.
    #[arg(value_name = "SQUARE")]
    pub bonus_square: Option<String>,
    /// The rows of premiums, as in a diagram, if this game has a random board.
    #[no_flag]
    pub premiums: Option<Vec<String>>,
    /// 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
    #[arg(value_name = "N")]
    pub rules_version: Option<u32>,
    /// Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
    /// lexicon, or else for the tiles.
    pub leaves: Option<String>,
    /// Keep the list's names and its words with an apostrophe.
    pub keep_names: bool,
    /// The language and the lexicon.
    #[flatten]
    pub source: WordSource,
}

/// Settings with a position's or a record's header worked in. No word list has been read yet.
#[derive(Clone)]
pub(super) struct Resolved {
    pub(super) rules: Rules,
    pub(super) source: WordSource,
    pub(super) purpose: Purpose,
    pub(super) leaves: Option<String>,
    /// The fields that give the same game without the header.
    pub(super) settings: Settings,
    /// The lexicon's name, if it is built in or stored.
    installed_lexicon: Option<String>,
    /// A lexicon that the header names and that cannot be used.
    missing_lexicon: Option<String>,
    /// A board and a tile set that the header names and that are not installed.
    pub(super) missing_rules: Vec<String>,
}

impl Settings {
    /// A field overrides the header, which may come from a stranger, so it can name built-in and stored
    /// things but never a file.
    pub(super) fn resolve(
        &self,
        header: &Header,
        context: &Context<'_>,
    ) -> Result<Resolved, Error> {
        if let Some(variant) = &header.variant {
            context.warn(message!(
                "unknown_variant",
                "the variant '{variant}' is not known, so the classic game is used",
                variant
            ));
        }
        let (mut settings, mut missing_rules) = (self.clone(), Vec::new());
        if let (None, Some(name)) = (&self.rules, &header.rules) {
            if RuleSet::built_in(name).is_some() || context.store().contains(Kind::Rules, name) {
                settings.rules = Some(name.to_ascii_lowercase());
            } else if header.has_own_rules {
                return Err(fail!(
                    NotFound,
                    "own_rules_not_installed",
                    "this was written under the rules '{name}', which are not installed; give their file as `rules`",
                    name
                ));
            } else {
                context.warn(message!(
                    "board_not_installed",
                    "the board '{name}' is not installed, so the standard one is used",
                    name
                ));
                missing_rules.push(name.clone());
            }
        }
        let set = settings.rule_set(header, context)?;
        if let (false, Some(name)) = (settings.has_language(context), &header.tiles) {
            settings.source.language = known_language(name, context)?;
            if settings.source.language.is_none() {
                if header.has_own_rules {
                    return Err(fail!(
                        NotFound,
                        "own_tiles_not_installed",
                        "this was written with the tile set '{name}', which is not installed; give its language file as `language`",
                        name
                    ));
                }
                context.warn(message!(
                    "tiles_not_installed",
                    "the tile set '{name}' is not installed, so the default is used",
                    name
                ));
                missing_rules.push(name.clone());
            }
        }
        let missing_lexicon = settings.take_lexicon(header, context)?;
        if !settings.has_language(context) {
            let implied = header.lexicon_language().map(|alphabet| alphabet.code().to_owned());
            settings.source.language = implied.or(set.language().map(str::to_owned));
        }
        let rules = Rules::new(set, &context.alphabet(&settings.source)?).field("rules")?;
        settings.bonus_square = rules.layout().bonus().map(|(square, _)| square.to_string());
        settings.premiums = Header::new(&rules, None).premiums.map(|_| rules.layout().rows());
        let source = context.with_default(&settings.source)?;
        Ok(Resolved {
            rules,
            purpose: Purpose::tiles(self.keep_names),
            leaves: self.leaves.clone(),
            installed_lexicon: source.lexicon.clone().filter(|name| context.has_lexicon(name)),
            source,
            settings,
            missing_lexicon,
            missing_rules,
        })
    }

    fn rule_set(&mut self, header: &Header, context: &Context<'_>) -> Result<RuleSet, Error> {
        let mut header = header.clone();
        self.rules_version = self.rules_version.or(header.is_version_1.then_some(1));
        header.is_version_1 = match self.rules_version {
            None | Some(2) => false,
            Some(1) => true,
            Some(found) => {
                return Err(fail!(
                    InvalidInput,
                    "unknown_rules_version",
                    "rules_version is 1 or 2, not {found}",
                    found
                )
                .at("rules_version"));
            }
        };
        header.bonus_square.take_if(|_| self.bonus_square.is_some());
        header.premiums.take_if(|_| self.premiums.is_some());
        let set = load_rule_set(self.rules.as_deref().unwrap_or(STANDARD), context)?;
        let mut set = header.amend(set).field("position")?;
        if let Some(rows) = &self.premiums {
            set = set.with_premiums(rows).field("premiums")?;
        }
        match &self.bonus_square {
            Some(square) => set.with_bonus_square(square).field("bonus_square"),
            None => Ok(set),
        }
    }

    /// An installed lexicon brings its own language, so it counts as naming one.
    fn has_language(&self, context: &Context<'_>) -> bool {
        let WordSource { language, lexicon, .. } = &self.source;
        language.is_some() || lexicon.as_ref().is_some_and(|name| context.has_lexicon(name))
    }

    /// Takes the header's lexicon if none is chosen, or gives its name if it cannot be used.
    fn take_lexicon(
        &mut self,
        header: &Header,
        context: &Context<'_>,
    ) -> Result<Option<String>, Error> {
        let (None, Some(name)) = (&self.source.lexicon, &header.lexicon) else { return Ok(None) };
        let named =
            WordSource { lexicon: Some(name.to_ascii_lowercase()), ..WordSource::default() };
        let is_usable = context.has_lexicon(name)
            && (self.source.language.is_none()
                || context.alphabet(&self.source)? == context.alphabet(&named)?);
        self.source.lexicon = named.lexicon.filter(|_| is_usable);
        Ok((!is_usable).then(|| name.clone()))
    }
}

impl Resolved {
    /// The whole word list.
    pub(super) fn lexicon(&self, context: &Context<'_>) -> Result<Lexicon, Error> {
        let lexicon = context.lexicon(&self.source, self.purpose)?;
        if let Some(name) = &self.missing_lexicon {
            context.warn(message!(
                "lexicon_not_installed",
                "no {language} lexicon called '{name}' is installed, so the default is used",
                language = self.rules.alphabet().name(),
                name
            ));
        }
        Ok(lexicon)
    }

    /// Tells words from phonies. A language with no list has no phonies, but its board can be shown.
    pub(super) fn word_test(
        &self,
        context: &Context<'_>,
    ) -> Result<impl Fn(&[Letter]) -> bool + use<>, Error> {
        let lexicon = match self.lexicon(context) {
            Err(error) if error.code() == ErrorCode::NotFound && self.source.lexicon.is_none() => {
                None
            }
            lexicon => Some(lexicon?),
        };
        Ok(move |word: &[Letter]| lexicon.as_ref().is_none_or(|lexicon| lexicon.contains(word)))
    }

    /// Whether the list is the user's default, which the request did not name.
    pub(super) fn takes_default(&self) -> bool {
        self.source.lexicon != self.settings.source.lexicon
    }

    /// A saved game that names no list was played with the usual one, and not with today's default.
    pub(super) fn keep_list_of(
        &mut self,
        record: &Record,
        context: &Context<'_>,
    ) -> Result<(), Error> {
        if self.takes_default()
            && record.header().lexicon.is_none()
            && SavedGame::<()>::read(record).is_ok()
        {
            let usual = context.default_lexicon(self.rules.alphabet(), Purpose::Tiles)?;
            self.source.lexicon = Some(usual.clone());
            self.settings.source.lexicon = Some(usual.clone());
            self.installed_lexicon = Some(usual);
        }
        Ok(())
    }

    /// Whether the list is known to be the one that a record was played with: it has the name that
    /// the record gives, or if that gives none, it is a list of the user's that the request names.
    pub(super) fn has_list_of(&self, record: &Record, context: &Context<'_>) -> bool {
        let usual = || context.default_lexicon(self.rules.alphabet(), Purpose::Tiles).ok();
        let used = self.header().lexicon.or_else(usual).unwrap_or_default();
        let is_built_in = |name: &str| {
            context.has_lexicon(name) && !context.store().contains(Kind::Lexicon, name)
        };
        // Wordwright names no list in a game that it played with the usual one.
        match record
            .header()
            .lexicon
            .clone()
            .or_else(|| SavedGame::<()>::read(record).ok().and_then(|_| usual()))
        {
            Some(own) => own.eq_ignore_ascii_case(&used),
            None => self.settings.source.lexicon.as_deref().is_some_and(|name| !is_built_in(name)),
        }
    }

    /// The names by which a record finds these settings again. A list's file is named by its stem.
    pub(super) fn header(&self) -> Header {
        let stem =
            self.source.lexicon.as_ref().and_then(|name| Path::new(name).file_stem()?.to_str());
        Header::new(&self.rules, self.installed_lexicon.as_deref().or(stem))
    }

    pub(super) fn diagram(
        &self,
        position: &Position,
        is_word: impl Fn(&[Letter]) -> bool,
    ) -> Diagram {
        Diagram::new(position, &self.rules, self.installed_lexicon.as_deref(), is_word)
    }
}

fn load_rule_set(name: &str, context: &Context<'_>) -> Result<RuleSet, Error> {
    // A folder of an app's screenshots may well have the app's name.
    let is_file = || context.is_file(name) && !context.is_folder(name);
    let is_users = || context.store().contains(Kind::Rules, name) || is_file();
    if let Some(set) = RuleSet::built_in(name).filter(|_| RuleSet::is_reserved(name) || !is_users())
    {
        return Ok(set);
    }
    let built_in: Vec<&str> = RuleSet::built_in_names().collect();
    let read = |bytes: &[u8]| RuleSet::from_toml(&decode_text(bytes)?).input();
    let set = RuleSet::clone(&*context.load_named(Kind::Rules, name, &built_in, "", read)?);
    // A record names its rules, and must find them again by that name.
    Ok(match context.store().version(Kind::Rules, name)? {
        None if RuleSet::built_in(set.name()).is_some_and(|own| own != set) => {
            let name = format!("custom {}", set.name());
            set.with_name(&name)
        }
        None => set,
        Some(1) => set.with_name(&name.to_ascii_lowercase()).as_in_version_1(),
        Some(_) => set.with_name(&name.to_ascii_lowercase()),
    })
}

/// The `language` for a tile set's name, if it is built in or stored.
fn known_language(name: &str, context: &Context<'_>) -> Result<Option<String>, Error> {
    let source = WordSource { language: Some(name.to_owned()), ..WordSource::default() };
    let is_file = Alphabet::built_in(name).is_none() && context.is_file(name);
    match (!is_file).then(|| context.alphabet(&source)) {
        Some(Ok(found)) if Alphabet::built_in(name).is_some() => Ok(Some(found.code().to_owned())),
        Some(Ok(_)) => Ok(source.language),
        Some(Err(error)) if error.code() != ErrorCode::NotFound => Err(error),
        _ => Ok(None),
    }
}

//! From a request's settings, and what its position or record says, to rules, words and leaves.

use std::path::Path;

use serde::{Deserialize, Serialize};
use wordwright_lexicon::decode_text;
use wordwright_scrabble::{Cgp, ChallengeRule, Record, RuleSet, Rules};

use crate::builtin::Language;
use crate::disk::Kind;
use crate::error::Invalid;
use crate::{Context, Error, Purpose, WordSource};

const STANDARD: &str = "standard";

/// What Macondo, MAGPIE and Quackle call the standard board.
const STANDARD_ALIASES: [&str; 3] = ["CrosswordGame", "standard15", "classic"];

/// The GCG pragmas that say how a game was set up. The last is ours.
const LEXICON_PRAGMA: &str = "lexicon";
const LANGUAGE_PRAGMA: &str = "tile-distribution";
const RULES_PRAGMA: &str = "board-layout";
const BONUS_SQUARE_PRAGMA: &str = "bonus-square";

/// The fields with which a request picks its game. In JSON they stand beside its other fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Rules"))]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The rule set: standard (the default), wwf, kelimelik, a stored one, or a TOML file.
    #[cfg_attr(feature = "clap", arg(long))]
    pub rules: Option<String>,
    /// Where this game's bonus square is, such as Kelimelik's +25: C5.
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQUARE"))]
    pub bonus_square: Option<String>,
    /// Leave values: a stored table's name, or a KLV file. Default: those trained for the
    /// lexicon, or else for the tiles.
    #[cfg_attr(feature = "clap", arg(long))]
    pub leaves: Option<String>,
    /// Keep the list's names and its words with an apostrophe.
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_names: bool,
    /// The language and the lexicon.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub source: WordSource,
}

/// What a position or a record says about its game. A request's fields beat it. It may come from
/// a stranger, so it can name built-in and stored things but never a file.
#[derive(Clone, Copy, Default)]
pub(super) struct Hints<'a> {
    lexicon: Option<&'a str>,
    language: Option<&'a str>,
    rules: Option<&'a str>,
    variant: Option<&'a str>,
    bonus_square: Option<&'a str>,
    cgp: Option<&'a Cgp>,
    challenge: Option<ChallengeRule>,
}

impl<'a> Hints<'a> {
    pub(super) fn of_cgp(cgp: &'a Cgp) -> Self {
        Self {
            lexicon: cgp.operation("lex"),
            language: cgp.operation("ld"),
            rules: cgp.operation("bdn"),
            variant: cgp.operation("var"),
            cgp: Some(cgp),
            ..Self::default()
        }
    }

    pub(super) fn of_record(record: &'a Record) -> Self {
        Self {
            lexicon: record.pragma(LEXICON_PRAGMA),
            language: record.pragma(LANGUAGE_PRAGMA),
            rules: record.pragma(RULES_PRAGMA),
            variant: record.pragma("game-type"),
            bonus_square: record.pragma(BONUS_SQUARE_PRAGMA),
            ..Self::default()
        }
    }

    pub(super) fn of_challenge(challenge: Option<ChallengeRule>) -> Self {
        Self { challenge, ..Self::default() }
    }
}

/// Settings with the hints worked in. No word list has been read yet.
pub(super) struct Resolved {
    pub(super) rules: Rules,
    pub(super) source: WordSource,
    pub(super) purpose: Purpose,
    pub(super) leaves: Option<String>,
    /// A lexicon that the hints name and that cannot be used.
    pub(super) missing_lexicon: Option<String>,
}

impl Settings {
    pub(super) fn resolve(
        &self,
        hints: Hints<'_>,
        context: &Context<'_>,
    ) -> Result<Resolved, Error> {
        if let Some(variant) =
            hints.variant.filter(|variant| !variant.eq_ignore_ascii_case("classic"))
        {
            context.warn(format_args!(
                "the variant '{variant}' is not known, so the classic game is used"
            ));
        }
        let set = self.rule_set(hints, context)?;
        let (source, missing_lexicon) = self.word_source(hints, set.language(), context)?;
        let rules = Rules::new(set, &context.alphabet(&source)?).invalid("rules")?;
        Ok(Resolved {
            rules,
            source,
            purpose: Purpose::tiles(self.keep_names),
            leaves: self.leaves.clone(),
            missing_lexicon,
        })
    }

    fn rule_set(&self, hints: Hints<'_>, context: &Context<'_>) -> Result<RuleSet, Error> {
        let name = self.rules.as_deref().or_else(|| known_rules(hints.rules?, context));
        let mut set = load_rule_set(name.unwrap_or(STANDARD), context)?;
        if let Some(cgp) = hints.cgp {
            set = cgp.amend(set).invalid("position")?;
        }
        if let Some(challenge) = hints.challenge {
            set = set.with_challenge(challenge);
        }
        match self.bonus_square.as_deref().or(hints.bonus_square) {
            Some(square) => set.with_bonus_square(square).invalid("bonus_square"),
            None => Ok(set),
        }
    }

    /// An installed lexicon brings its own language, so it counts as naming one.
    fn word_source(
        &self,
        hints: Hints<'_>,
        implied: Option<&str>,
        context: &Context<'_>,
    ) -> Result<(WordSource, Option<String>), Error> {
        let has_language = |source: &WordSource| {
            source.language.is_some()
                || source.lexicon.as_ref().is_some_and(|name| context.has_lexicon(name))
        };
        let mut source = self.source.clone();
        if !has_language(&source) {
            source.language = hints.language.and_then(|name| known_language(name, context));
        }
        let mut missing = None;
        if let Some(name) = hints.lexicon.filter(|_| source.lexicon.is_none()) {
            let named = WordSource { lexicon: Some(name.to_owned()), ..WordSource::default() };
            if context.has_lexicon(name)
                && (source.language.is_none()
                    || context.alphabet(&source)? == context.alphabet(&named)?)
            {
                source.lexicon = named.lexicon;
            } else {
                missing = named.lexicon;
            }
        }
        if !has_language(&source) {
            source.language = implied.map(str::to_owned);
        }
        Ok((source, missing))
    }
}

impl Resolved {
    /// The GCG pragmas from which [`Hints::of_record`] finds these settings again.
    pub(super) fn pragmas(&self) -> Vec<(&'static str, String)> {
        let stem =
            |name: &String| Some(Path::new(name).file_stem()?.to_string_lossy().into_owned());
        let values = [
            (LEXICON_PRAGMA, self.source.lexicon.as_ref().and_then(stem)),
            (LANGUAGE_PRAGMA, Some(self.rules.alphabet().name().to_ascii_lowercase())),
            (RULES_PRAGMA, Some(self.rules.name().to_owned()).filter(|name| name != STANDARD)),
            (
                BONUS_SQUARE_PRAGMA,
                self.rules.layout().bonus().map(|(square, _)| square.to_string()),
            ),
        ];
        values.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}

fn load_rule_set(name: &str, context: &Context<'_>) -> Result<RuleSet, Error> {
    if let Some(set) = RuleSet::built_in(name) {
        return Ok(set);
    }
    let built_in: Vec<&str> = RuleSet::built_in_names().collect();
    let read = |bytes: &[u8]| RuleSet::from_toml(&decode_text(bytes)?).map_err(Error::invalid);
    let set = RuleSet::clone(&*context.load_named(Kind::Rules, name, &built_in, "", read)?);
    // A record names its rules, and must find them again by that name.
    let is_stored = context.store().contains(Kind::Rules, name);
    Ok(if is_stored { set.with_name(&name.to_ascii_lowercase()) } else { set })
}

fn known_rules<'a>(name: &'a str, context: &Context<'_>) -> Option<&'a str> {
    if RuleSet::built_in(name).is_some() || context.store().contains(Kind::Rules, name) {
        return Some(name);
    }
    if !STANDARD_ALIASES.iter().any(|alias| alias.eq_ignore_ascii_case(name)) {
        context
            .warn(format_args!("the board '{name}' is not installed, so the standard one is used"));
    }
    None
}

fn known_language(name: &str, context: &Context<'_>) -> Option<String> {
    let source = WordSource { language: Some(name.to_owned()), ..WordSource::default() };
    if Language::find(name).is_some() || !context.is_file(name) && context.alphabet(&source).is_ok()
    {
        return source.language;
    }
    context.warn(format_args!("the tile set '{name}' is not installed, so the default is used"));
    None
}

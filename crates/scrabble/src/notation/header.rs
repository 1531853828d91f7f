//! What a position or a record says about its rules and words.

use wordwright_lexicon::Alphabet;

use super::error::{NotationError, number};
use crate::{Challenge, RuleSet, Rules, RulesError};

const STANDARD: &str = "standard";
const ENGLISH: &str = "english";

/// What Macondo, MAGPIE and Quackle call the standard board.
const STANDARD_ALIASES: [&str; 3] = ["CrosswordGame", "standard15", "classic"];

const CHALLENGES: [(&str, Challenge); 5] = [
    ("void", Challenge::Void),
    ("single", Challenge::Single),
    ("double", Challenge::Double),
    ("5pt", Challenge::FivePoint),
    ("10pt", Challenge::TenPoint),
];

/// A CGP operation that changes one number of the rules, with the way to read and to set it.
type Amendment =
    (&'static str, fn(&RuleSet) -> i64, fn(RuleSet, i64) -> Result<RuleSet, RulesError>);

const AMENDMENTS: [Amendment; 3] = [
    ("bb", |set| set.bingo_bonus.into(), RuleSet::with_bingo_bonus),
    ("etl", |set| set.exchange_limit as i64, RuleSet::with_exchange_limit),
    ("mcnz", |set| set.scoreless_turns as i64, RuleSet::with_scoreless_turns),
];

/// What a position's operations or a record's pragmas say about its rules and words. It holds
/// only names; whoever reads it knows what is installed under them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// The lexicon's name.
    pub lexicon: Option<String>,
    /// The tile set's name, which is that of its language.
    pub tiles: Option<String>,
    /// The rule set's name, unless it is the standard one.
    pub rules: Option<String>,
    /// The name of a variant, unless it is the classic game.
    pub variant: Option<String>,
    /// Where the bonus square is.
    pub bonus_square: Option<String>,
    /// The rows of premiums with slashes between them, if the game has a board of its own.
    pub premiums: Option<String>,
    /// The challenge rule, where it is not the rule set's.
    pub challenge: Option<Challenge>,
    /// Whether the rules are [those of version 1](RuleSet::as_in_version_1).
    pub is_version_1: bool,
    /// Whether Wordwright wrote it under rules or tiles of the user's own, so that no default can
    /// stand in for those that it names.
    pub has_own_rules: bool,
    /// The operand of each of `AMENDMENTS`.
    amendments: [Option<String>; 3],
}

impl Header {
    /// The header that names these rules, and this lexicon.
    pub fn new(rules: &Rules, lexicon: Option<&str>) -> Header {
        let (set, alphabet) = (rules.rule_set(), rules.alphabet());
        let built_in = RuleSet::built_in(set.name());
        let is_built_in = built_in.is_some();
        let named = built_in.unwrap_or_else(RuleSet::standard);
        let named = if set.is_version_1 { named.as_in_version_1() } else { named };
        let is_one_word = alphabet.name().chars().all(|c| c.is_ascii_alphanumeric());
        let language = if is_one_word { alphabet.name() } else { alphabet.code() };
        Header {
            lexicon: lexicon.map(str::to_owned),
            tiles: Some(language.to_ascii_lowercase()),
            rules: Some(set.name().to_owned()).filter(|name| name != STANDARD),
            variant: None,
            bonus_square: rules.layout().bonus().map(|(square, _)| square.to_string()),
            premiums: set.has_own_premiums.then(|| rules.layout().rows().join("/")),
            challenge: Some(set.challenge).filter(|&own| own != named.challenge),
            is_version_1: set.is_version_1,
            has_own_rules: !is_built_in || Alphabet::built_in(language).is_none(),
            amendments: AMENDMENTS
                .map(|(_, get, _)| (get(set) != get(&named)).then(|| get(set).to_string())),
        }
    }

    /// A header of these names as a file has them.
    pub(crate) fn of_names(
        [lexicon, tiles, rules, variant, bonus_square, premiums]: [Option<&str>; 6],
    ) -> Header {
        let other_than = |name: Option<&str>, usual: &[&str]| {
            let is_usual = |name: &str| {
                name.is_empty() || usual.iter().any(|own| own.eq_ignore_ascii_case(name))
            };
            name.filter(|name| !is_usual(name)).map(str::to_owned)
        };
        Header {
            lexicon: other_than(lexicon, &[]),
            tiles: other_than(tiles, &[]),
            rules: other_than(rules, &STANDARD_ALIASES),
            variant: other_than(variant, &["classic"]),
            bonus_square: other_than(bonus_square, &[]),
            premiums: other_than(premiums, &[]),
            ..Header::default()
        }
    }

    /// The language that a tournament lexicon's name implies: French for FRA20.
    pub fn lexicon_language(&self) -> Option<Alphabet> {
        Alphabet::of_tournament_lexicon(self.lexicon.as_ref()?)
    }

    /// `set`, changed as the header says. A bonus square is skipped if `set` has none.
    ///
    /// # Errors
    /// If a number is out of range, or the bonus square is not on the board.
    pub fn amend(&self, mut set: RuleSet) -> Result<RuleSet, NotationError> {
        if self.is_version_1 {
            set = set.as_in_version_1();
        }
        for ((name, _, change), operand) in AMENDMENTS.into_iter().zip(&self.amendments) {
            if let Some(operand) = operand {
                set = change(set, number(operand, name)?)?;
            }
        }
        if let Some(rows) = &self.premiums {
            set = set.with_premiums(&rows.split('/').collect::<Vec<_>>())?;
        }
        if let Some(challenge) = self.challenge {
            set = set.with_challenge(challenge);
        }
        match self.bonus_square.as_deref().filter(|_| set.has_bonus_square()) {
            Some(square) => Ok(set.with_bonus_square(square)?),
            None => Ok(set),
        }
    }

    /// `bsq`, `prem`, `rv` and `own` are our own operations. A challenge rule that we do not have is skipped.
    pub(super) fn of_operations<'a>(operand: impl Fn(&str) -> Option<&'a str>) -> Header {
        let challenge = CHALLENGES.iter().find(|entry| operand("cr") == Some(entry.0));
        Header {
            challenge: challenge.map(|entry| entry.1),
            is_version_1: operand("rv") == Some("1"),
            has_own_rules: operand("own").is_some(),
            amendments: AMENDMENTS.map(|(name, ..)| operand(name).map(str::to_owned)),
            ..Header::of_names(["lex", "ld", "bdn", "var", "bsq", "prem"].map(&operand))
        }
    }

    /// English goes without saying, unless a lexicon or a rule set could imply another language.
    pub(super) fn operations(&self) -> Vec<(String, String)> {
        let is_plain = self.lexicon.is_none() && self.rules.is_none();
        let challenge = CHALLENGES.iter().find(|entry| Some(entry.1) == self.challenge);
        let names = [
            ("lex", self.lexicon.as_deref()),
            ("ld", self.tiles.as_deref().filter(|&tiles| !is_plain || tiles != ENGLISH)),
            ("bdn", self.rules.as_deref()),
            ("var", self.variant.as_deref()),
            ("bsq", self.bonus_square.as_deref()),
            ("prem", self.premiums.as_deref()),
            ("rv", self.is_version_1.then_some("1")),
            ("own", self.has_own_rules.then_some("")),
            ("cr", challenge.map(|entry| entry.0)),
        ];
        let numbers = AMENDMENTS
            .iter()
            .zip(&self.amendments)
            .map(|(own, operand)| (own.0, operand.as_deref()));
        let ends_operation = |c: char| c == ';' || c.is_control();
        let written = |(name, operand): (&str, Option<&str>)| {
            Some((name.to_owned(), operand?.replace(ends_operation, "_")))
        };
        names.into_iter().chain(numbers).filter_map(written).collect()
    }
}

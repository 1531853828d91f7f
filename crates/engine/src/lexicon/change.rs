//! `lexicon/add`, `lexicon/edit` and `lexicon/remove`.

use wordwright_host::catalogue::List;
use wordwright_host::{Error, Kind, fail, message};
use wordwright_lexicon::{HouseRules, Lexicon, StoredLexicon};
use wordwright_macros::{request, response};

use super::list::LexiconEntry;
use crate::context::Context;
use crate::operation::{Cost, Operation};
use crate::source::open_stored;

/// Store a word list under a name, by which every command and the web app can then use it.
#[request]
pub struct AddRequest {
    /// The name to store it under.
    #[positional]
    pub name: String,
    /// A word list's path, or the name of a lexicon to copy.
    #[positional]
    pub lexicon: String,
    /// The list's language: a code such as en or de, or a language file, which is stored with it. Default: en.
    #[arg(short = 'L')]
    pub language: Option<String>,
    /// Overwrite a stored lexicon of that name.
    pub replace: bool,
    /// Changes to make to the list.
    #[flatten]
    pub house_rules: HouseRules,
}

/// Add words to a stored lexicon, or remove words from it.
#[request]
pub struct EditRequest {
    /// The stored lexicon.
    #[positional]
    pub name: String,
    /// The changes.
    #[flatten]
    pub house_rules: HouseRules,
}

/// Delete a stored lexicon.
#[request]
pub struct RemoveRequest {
    /// The stored lexicon.
    #[positional]
    pub name: String,
}

/// What was deleted.
#[response]
pub struct RemoveResponse {
    /// Its name.
    pub name: String,
}

impl Operation for AddRequest {
    const NAME: &'static str = "lexicon/add";
    const POSITIONAL: &'static [&'static str] = &["name", "lexicon"];
    const WRITES_STORE: bool = true;
    type Response = LexiconEntry;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<LexiconEntry, Error> {
        if List::find(&self.name).is_some_and(|(_, list)| list.reserved) {
            refuse_built_in(&self.name, context)?;
        }
        context.store().check_name(Kind::Lexicon, &self.name, self.replace)?;
        let original = context.whole_lexicon(&self.lexicon, self.language.as_deref())?;
        let lexicon = apply(&self.house_rules, &original, context)?;
        let glossary = context.glossary(&self.lexicon, lexicon.alphabet())?;
        let mut phrases = context.phrases(&self.lexicon, lexicon.alphabet())?;
        if lexicon.short_list(&phrases).is_none() {
            phrases.clear();
        }
        let family = context.is_family_list(&self.lexicon)?;
        let stored = StoredLexicon { lexicon, family, glossary, phrases };
        context.store().put(Kind::Lexicon, &self.name, &stored.to_bytes(), self.replace)?;
        Ok(LexiconEntry::new(&self.name, &stored, context))
    }
}

impl Operation for EditRequest {
    const NAME: &'static str = "lexicon/edit";
    const POSITIONAL: &'static [&'static str] = &["name"];
    const WRITES_STORE: bool = true;
    type Response = LexiconEntry;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<LexiconEntry, Error> {
        refuse_built_in(&self.name, context)?;
        if self.house_rules.is_empty() {
            return Err(fail!(InvalidInput, "no_changes", "give add_words or remove_words"));
        }
        context.store().update(Kind::Lexicon, &self.name, |old| {
            let mut stored = open_stored(old)?;
            let alphabet = stored.lexicon.alphabet().clone();
            let letters = |text: &str| {
                alphabet.parse_word(&text.replace(|c: char| !c.is_alphabetic(), "")).ok()
            };
            let is_same = |one: &str, other: &str| {
                letters(one).is_some_and(|own| Some(own) == letters(other))
            };
            let mut rules = self.house_rules.clone();
            // The words of a phrase that is removed stay.
            rules.remove_words.retain(|text| {
                !text.contains([' ', '-']) || !stored.phrases.iter().any(|own| is_same(own, text))
            });
            stored
                .phrases
                .retain(|own| !self.house_rules.remove_words.iter().any(|text| is_same(own, text)));
            stored.lexicon = apply(&rules, &stored.lexicon, context)?;
            Ok((stored.to_bytes(), LexiconEntry::new(&self.name, &stored, context)))
        })
    }
}

impl Operation for RemoveRequest {
    const NAME: &'static str = "lexicon/remove";
    const POSITIONAL: &'static [&'static str] = &["name"];
    const WRITES_STORE: bool = true;
    type Response = RemoveResponse;

    fn execute(&self, context: &Context<'_>) -> Result<RemoveResponse, Error> {
        refuse_built_in(&self.name, context)?;
        context.store().remove(Kind::Lexicon, &self.name)?;
        context.forget_default(&self.name)?;
        Ok(RemoveResponse { name: self.name.clone() })
    }
}

fn refuse_built_in(name: &str, context: &Context<'_>) -> Result<(), Error> {
    context.built_in_list(name).map_or(Ok(()), |_| {
        Err(fail!(InvalidInput, "lexicon_is_built_in", "'{name}' is built in and cannot be changed; `lexicon add house {name}` makes a copy that can", name))
    })
}

fn apply(rules: &HouseRules, lexicon: &Lexicon, context: &Context<'_>) -> Result<Lexicon, Error> {
    let (changed, absent) = rules.apply(lexicon)?;
    for word in absent {
        context.warn(message!("word_not_in_list", "'{word}' was not in the list", word));
    }
    if rules.is_empty() { Ok(changed) } else { context.mark_offensive(&changed) }
}

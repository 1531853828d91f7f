//! `lexicon/add`, `lexicon/edit` and `lexicon/remove`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Letter, Lexicon, LexiconBuilder, Marks};

use super::{LexiconEntry, stored};
use crate::builtin::List;
use crate::context::Kind;
use crate::error::Invalid;
use crate::{Context, Error, Operation};

/// Store a word list under a name, by which every command and the web app can then use it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct AddRequest {
    /// The name to store it under.
    pub name: String,
    /// A word list's path, or the name of a lexicon to copy.
    pub lexicon: String,
    /// The list's language: en, tr or a language file, which is stored with it. Default: en.
    #[cfg_attr(feature = "clap", arg(long, short = 'L'))]
    pub language: Option<String>,
    /// Overwrite a stored lexicon of that name.
    #[cfg_attr(feature = "clap", arg(long))]
    pub replace: bool,
    /// Changes to make to the list.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub house_rules: HouseRules,
}

/// Add words to a stored lexicon, or remove words from it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct EditRequest {
    /// The stored lexicon.
    pub name: String,
    /// The changes.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub house_rules: HouseRules,
}

/// Single words to add to a list or remove from it. In JSON they stand beside the other fields.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct HouseRules {
    /// Words to allow. One that the list has as a name becomes an ordinary word.
    #[cfg_attr(feature = "clap", arg(long, value_delimiter = ',', value_name = "WORDS"))]
    pub add_words: Vec<String>,
    /// Words to leave out.
    #[cfg_attr(feature = "clap", arg(long, value_delimiter = ',', value_name = "WORDS"))]
    pub remove_words: Vec<String>,
}

/// Delete a stored lexicon.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct RemoveRequest {
    /// The stored lexicon.
    pub name: String,
}

/// What was deleted.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RemoveResponse {
    /// Its name.
    pub name: String,
}

impl Operation for AddRequest {
    const NAME: &'static str = "lexicon/add";
    const WRITES_STORE: bool = true;
    type Response = LexiconEntry;

    fn execute(&self, context: &Context<'_>) -> Result<LexiconEntry, Error> {
        refuse_built_in(&self.name)?;
        context.store().check_name(Kind::Lexicon, &self.name, self.replace)?;
        let original = context.whole_lexicon(&self.lexicon, self.language.as_deref())?;
        let lexicon = self.house_rules.apply(context, &original)?;
        context.store().put(
            Kind::Lexicon,
            &self.name,
            &stored::to_bytes(&lexicon),
            self.replace,
        )?;
        Ok(LexiconEntry::new(&self.name, &lexicon))
    }
}

impl Operation for EditRequest {
    const NAME: &'static str = "lexicon/edit";
    const WRITES_STORE: bool = true;
    type Response = LexiconEntry;

    fn execute(&self, context: &Context<'_>) -> Result<LexiconEntry, Error> {
        refuse_built_in(&self.name)?;
        if self.house_rules.is_empty() {
            return Err(Error::invalid("give add_words or remove_words"));
        }
        context.store().update(Kind::Lexicon, &self.name, |old| {
            let lexicon = self.house_rules.apply(context, &stored::open(old)?)?;
            Ok((stored::to_bytes(&lexicon), LexiconEntry::new(&self.name, &lexicon)))
        })
    }
}

impl Operation for RemoveRequest {
    const NAME: &'static str = "lexicon/remove";
    const WRITES_STORE: bool = true;
    type Response = RemoveResponse;

    fn execute(&self, context: &Context<'_>) -> Result<RemoveResponse, Error> {
        refuse_built_in(&self.name)?;
        context.store().remove(Kind::Lexicon, &self.name)?;
        Ok(RemoveResponse { name: self.name.clone() })
    }
}

fn refuse_built_in(name: &str) -> Result<(), Error> {
    match List::find(name) {
        None => Ok(()),
        Some(_) => Err(Error::invalid(format_args!(
            "'{name}' is built in and cannot be changed; `lexicon add house {name}` makes a copy that can"
        ))),
    }
}

impl HouseRules {
    fn is_empty(&self) -> bool {
        self.add_words.is_empty() && self.remove_words.is_empty()
    }

    fn apply(&self, context: &Context<'_>, lexicon: &Lexicon) -> Result<Lexicon, Error> {
        if self.is_empty() {
            return Ok(lexicon.clone());
        }
        let alphabet = lexicon.alphabet();
        let parse = |words: &[String]| -> Result<BTreeSet<Vec<Letter>>, Error> {
            let words = words.iter().flat_map(|words| words.split_whitespace());
            words.map(|word| alphabet.parse_word(word).invalid(word)).collect()
        };
        let (added, removed) = (parse(&self.add_words)?, parse(&self.remove_words)?);
        if let Some(both) = added.intersection(&removed).next() {
            let word = alphabet.lowercase(both);
            return Err(Error::invalid(format_args!(
                "'{word}' is in both add_words and remove_words"
            )));
        }
        for absent in removed.iter().filter(|word| !lexicon.contains(word)) {
            context.warn_text(format_args!("'{}' was not in the list", alphabet.lowercase(absent)));
        }

        let mut builder = LexiconBuilder::new(alphabet.clone());
        for word in lexicon.words().filter(|word| !removed.contains(word.letters())) {
            builder.add(word.letters(), word.marks(), word.frequency()).map_err(Error::invalid)?;
        }
        for word in &added {
            builder.add(word, Marks::NONE, None).invalid("add_words")?;
        }
        let changed = builder.build();
        if changed.is_empty() {
            return Err(Error::invalid("remove_words would leave the list empty"));
        }
        context.mark_offensive(&changed)
    }
}

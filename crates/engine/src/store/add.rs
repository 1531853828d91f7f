//! `store/add`.

use std::path::PathBuf;

use wordwright_host::{Blame, Error};
use wordwright_lexicon::Alphabet;
use wordwright_macros::request;
use wordwright_scrabble::{Leaves, RuleSet, Rules};

use super::{Entry, Kind, game_of_rules};
use crate::wheel::read_archive;
use crate::{Context, Operation, WordSource};

/// Store a file under a name, by which every command and the web app can then use it.
#[request]
pub struct AddRequest {
    /// What it is.
    #[positional]
    #[arg(required = true)]
    pub kind: Option<Kind>,
    /// Its name.
    #[positional]
    pub name: String,
    /// The file.
    #[positional]
    pub file: PathBuf,
    /// The language to check the file in. Default: en.
    #[arg(short = 'L')]
    pub language: Option<String>,
    /// Overwrite what is stored under that name.
    pub replace: bool,
}

impl Operation for AddRequest {
    const NAME: &'static str = "store/add";
    const POSITIONAL: &[&str] = &["kind", "name", "file"];
    const FILES: &[&str] = &["file"];
    const WRITES_STORE: bool = true;
    type Response = Entry;

    fn execute(&self, context: &Context<'_>) -> Result<Entry, Error> {
        let kind = Kind::required(self.kind)?;
        kind.refuse_built_in(&self.name)?;
        context.store().check_name(kind.on_disk(), &self.name, self.replace)?;
        let bytes = context.read_file(&self.file, kind.on_disk().input())?;
        let source = WordSource { language: self.language.clone(), ..WordSource::default() };
        check(kind, &bytes, &context.alphabet(&source)?, context)
            .map_err(|error| error.about(context.file_name(&self.file)))?;
        context.store().put(kind.on_disk(), &self.name, &bytes, self.replace)?;
        Ok(kind.stored(&self.name, context))
    }
}

/// Reads the file as its users will, so that a fault shows now and not in the middle of a game.
fn check(
    kind: Kind,
    bytes: &[u8],
    alphabet: &Alphabet,
    context: &Context<'_>,
) -> Result<(), Error> {
    match kind {
        Kind::Archive => {
            read_archive(bytes, alphabet, false)?
                .skips()
                .iter()
                .for_each(|skip| context.warn(skip));
        }
        Kind::Rules => {
            game_of_rules(bytes)?;
        }
        Kind::Leaves => {
            let rules = Rules::new(RuleSet::standard(), alphabet).input()?;
            Leaves::read(bytes.to_vec().into(), &rules).input()?;
        }
    }
    Ok(())
}

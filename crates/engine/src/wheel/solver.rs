//! From a request's language, lexicon and archive to a solver.

use std::sync::Arc;

use wordwright_lexicon::{Alphabet, decode_text_in};
use wordwright_wheel::{Archive, ArchiveError, Solver};

use crate::context::Kind;
use crate::source::language_key;
use crate::{Context, Error, Purpose, WordSource};

/// A solver that has learned an archive, and what there was to say about the file.
struct Learned {
    solver: Solver,
    warnings: Vec<String>,
}

impl Context<'_> {
    /// The solver that a request means. Only English with no `lexicon` has the phrase model.
    pub(crate) fn wheel_solver(
        &self,
        source: &WordSource,
        archive: Option<&str>,
    ) -> Result<Solver, Error> {
        let alphabet = self.alphabet(source)?;
        let (key, solver) = if source.lexicon.is_none() && alphabet == Alphabet::english() {
            (String::new(), self.memo("", || Ok(Solver::english()))?)
        } else {
            // The solver must see the offensive words, so that it does not guess them by spelling.
            let source = WordSource { family: Some(false), ..source.clone() };
            let lexicon = self.lexicon(&source, Purpose::Guessing)?;
            let key = format!("{:x} {}", lexicon.fingerprint(), language_key(&alphabet));
            let solver = self.memo(&key, || Ok(Solver::from_lexicon(&lexicon)))?;
            (key, solver)
        };
        let Some(name) = archive else { return Ok(Solver::clone(&solver)) };
        let learned = self.load_named(Kind::Archive, name, &[], &key, |bytes| {
            let archive = read_archive(bytes, &alphabet)?;
            Ok(Learned {
                solver: solver.with_archive(archive.puzzles()),
                warnings: archive.warnings(),
            })
        })?;
        self.warn_of(name, &learned.warnings);
        Ok(learned.solver.clone())
    }

    /// The puzzles of a stored archive or a file.
    pub(crate) fn wheel_archive(
        &self,
        name: &str,
        alphabet: &Alphabet,
    ) -> Result<Arc<Archive>, Error> {
        let read = |bytes: &[u8]| read_archive(bytes, alphabet);
        let archive = self.load_named(Kind::Archive, name, &[], &language_key(alphabet), read)?;
        self.warn_of(name, &archive.warnings());
        Ok(archive)
    }

    fn warn_of(&self, archive: &str, warnings: &[String]) {
        for warning in warnings {
            self.warn_text(format_args!("{}: {warning}", self.file_name(archive)));
        }
    }
}

pub(crate) fn read_archive(bytes: &[u8], alphabet: &Alphabet) -> Result<Archive, Error> {
    Archive::parse(&decode_text_in(bytes, alphabet)?, alphabet).map_err(|error| match error {
        ArchiveError::TooLarge => Error::limit(error),
        _ => Error::invalid(error),
    })
}

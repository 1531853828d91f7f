//! From a request's language, lexicon and archive to a solver.

use std::sync::Arc;

use wordwright_host::catalogue::Language;
use wordwright_host::{Blame, Error, ErrorCode, Kind, Message};
use wordwright_lexicon::{Alphabet, decode_text_in};
use wordwright_wheel::{Archive, ArchiveError, ArchiveWarning, Solver};

use crate::source::language_key;
use crate::{Context, Control, Engine, Purpose, WordSource};

impl Engine {
    /// The Wheel of Fortune solver for a language or a word list, for use with `wordwright-wheel`.
    ///
    /// # Errors
    /// If the language or the list is unknown or cannot be read.
    pub fn wheel_solver(&self, source: &WordSource) -> Result<Solver, Error> {
        Ok(self.reply(&Control::new(), |context| context.wheel_solver(source, None))?.response)
    }
}

impl Context<'_> {
    /// The solver that a request means. With no `lexicon`, it has its language's phrase model, if any.
    pub(crate) fn wheel_solver(
        &self,
        source: &WordSource,
        archive: Option<&str>,
    ) -> Result<Solver, Error> {
        let alphabet = self.alphabet(source)?;
        let pieces = Language::with_letters_of(&alphabet).map_or(&[][..], |own| &own.phrases);
        let has_model = source.lexicon.is_none() && !pieces.is_empty();
        let list = (!has_model).then(|| self.lexicon(source, Purpose::Guessing)).transpose()?;
        let key = format!(
            "{:x?} {}",
            list.as_ref().map(|list| list.fingerprint()),
            language_key(&alphabet)
        );
        let solver = self.memo(&key, || {
            let solver = match &list {
                Some(list) => Solver::from_lexicon(list),
                None => {
                    // All are asked for before any failure, so that a browser fetches them at once.
                    let files: Vec<_> = pieces.iter().map(|piece| self.data(piece)).collect();
                    Solver::from_files(&files.into_iter().collect::<Result<Vec<_>, _>>()?)
                        .input()?
                }
            };
            Ok(solver.with_marked_words(self.offensive_words(&alphabet)?.iter().map(Vec::as_slice)))
        })?;
        let Some(name) = archive else { return Ok(Solver::clone(&solver)) };
        let learn = |own: Archive| solver.with_archive(own.puzzles());
        Ok(Solver::clone(&*self.load_archive(name, &alphabet, &key, learn)?))
    }

    /// What `make` makes of a stored archive or a file. `variant` covers all else that it uses.
    pub(super) fn load_archive<T: Send + Sync + 'static>(
        &self,
        name: &str,
        alphabet: &Alphabet,
        variant: &str,
        make: impl FnOnce(Archive) -> T,
    ) -> Result<Arc<T>, Error> {
        // What has been stored must open, though an earlier release refused less.
        let is_stored = self.store().contains(Kind::Archive, name);
        let loaded = self.load_named(Kind::Archive, name, &[], variant, |bytes| {
            let archive = read_archive(bytes, alphabet, is_stored)?;
            Ok((archive.skips().to_vec(), Arc::new(make(archive))))
        })?;
        let warn =
            |skip: &ArchiveWarning| self.warn(Message::from(skip).about(self.file_name(name)));
        loaded.0.iter().for_each(warn);
        Ok(Arc::clone(&loaded.1))
    }
}

pub(crate) fn read_archive(
    bytes: &[u8],
    alphabet: &Alphabet,
    is_stored: bool,
) -> Result<Archive, Error> {
    let parse = if is_stored { Archive::parse_leniently } else { Archive::parse };
    parse(&decode_text_in(bytes, alphabet)?, alphabet).map_err(|cause| match cause {
        ArchiveError::TooLarge => Error::new(ErrorCode::Limit, &cause),
        _ => Error::new(ErrorCode::InvalidInput, &cause),
    })
}

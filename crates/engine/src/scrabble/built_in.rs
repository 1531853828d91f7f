//! The built-in leave values and evaluation that suit a request's rules best.

use wordwright_host::catalogue::{Language, Trained};
use wordwright_host::{Error, ErrorCode};
use wordwright_scrabble::{Evaluation, Leaves, LeavesError, RuleSet, Rules};

use crate::Context;

/// The pieces of data for one set of rules, none of which has been fetched yet.
#[derive(Default)]
pub(super) struct BuiltIn {
    leaves: Option<String>,
    evaluation: Option<String>,
}

impl BuiltIn {
    /// Those of the same letters, and if possible of the same tiles, and then of the same rule set.
    pub(super) fn find(rules: &Rules) -> BuiltIn {
        let alphabet = rules.alphabet();
        let alike = Language::all().iter().filter(|own| own.alphabet() == *alphabet);
        let mut languages = Language::with_letters_of(alphabet).into_iter().chain(alike);
        let Some(language) = languages.find(|own| own.leaves.is_some()) else {
            return BuiltIn::default();
        };
        let has_tiles = |trained: &&Trained| {
            let own = RuleSet::built_in(&trained.rules).map(|set| Rules::new(set, alphabet));
            matches!(own, Some(Ok(own)) if own.tiles() == rules.tiles())
        };
        let all = || language.evaluations.iter();
        let named = all().filter(|trained| trained.rules == rules.name());
        let trained = named.chain(all()).find(has_tiles).or(language.evaluations.first());
        BuiltIn {
            leaves: trained.and_then(|own| own.leaves_piece(language)).or(language.leaves.clone()),
            evaluation: trained.map(|own| own.piece(language)),
        }
    }

    pub(super) fn leaves(&self, context: &Context<'_>) -> Result<Option<Leaves>, Error> {
        let read = |name: &str| Leaves::from_bytes(context.data(name)?).map_err(internal);
        self.leaves.as_deref().map(read).transpose()
    }

    pub(super) fn evaluation(&self, context: &Context<'_>) -> Result<Option<Evaluation>, Error> {
        let Some(name) = &self.evaluation else { return Ok(None) };
        let read = || Evaluation::from_bytes(&context.data(name)?).map_err(internal);
        Ok(Some(Evaluation::clone(&*context.memo(name, read)?)))
    }
}

fn internal(error: LeavesError) -> Error {
    Error::new(ErrorCode::Internal, &error)
}

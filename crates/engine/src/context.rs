//! All that an operation can reach while it runs.

use std::ops::Deref;

use wordwright_host::Scope;

/// A request's [`Scope`], to which this crate adds what knows of words and games. No other crate
/// can name it, which seals [`Operation`](crate::Operation).
pub struct Context<'a>(pub(crate) Scope<'a>);

impl<'a> Deref for Context<'a> {
    type Target = Scope<'a>;

    fn deref(&self) -> &Scope<'a> {
        &self.0
    }
}

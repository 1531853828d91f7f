//! `store/remove`.

use wordwright_host::Error;
use wordwright_macros::request;

use super::{Entry, Kind};
use crate::{Context, Operation};

/// Delete a stored thing.
#[request]
pub struct RemoveRequest {
    /// What it is.
    #[positional]
    #[arg(required = true)]
    pub kind: Option<Kind>,
    /// Its name.
    #[positional]
    pub name: String,
}

impl Operation for RemoveRequest {
    const NAME: &'static str = "store/remove";
    const POSITIONAL: &[&str] = &["kind", "name"];
    const WRITES_STORE: bool = true;
    type Response = Entry;

    fn execute(&self, context: &Context<'_>) -> Result<Entry, Error> {
        let kind = Kind::required(self.kind)?;
        kind.refuse_built_in(&self.name)?;
        let entry = kind.stored(&self.name, context);
        context.store().remove(kind.on_disk(), &self.name)?;
        Ok(entry)
    }
}

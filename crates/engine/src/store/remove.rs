//! `store/remove`.

use serde::{Deserialize, Serialize};

use super::{Entry, Kind};
use crate::{Context, Error, Operation};

/// Delete a stored thing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct RemoveRequest {
    /// What it is.
    #[cfg_attr(feature = "clap", arg(required = true))]
    pub kind: Option<Kind>,
    /// Its name.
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

//! `store/export`.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Entry, Kind};
use crate::{Context, Error, Operation, fail};

/// Copy a stored thing to a file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct ExportRequest {
    /// What it is.
    #[cfg_attr(feature = "clap", arg(required = true))]
    pub kind: Option<Kind>,
    /// Its name.
    pub name: String,
    /// The file to write.
    #[cfg_attr(feature = "clap", arg(long, short, required = true, value_name = "FILE"))]
    pub output: Option<PathBuf>,
    /// Overwrite a file that is there.
    #[cfg_attr(feature = "clap", arg(long))]
    pub replace: bool,
}

impl Operation for ExportRequest {
    const NAME: &'static str = "store/export";
    const POSITIONAL: &[&str] = &["kind", "name"];
    const FILES: &[&str] = &["output"];
    type Response = Entry;

    fn execute(&self, context: &Context<'_>) -> Result<Entry, Error> {
        let kind = Kind::required(self.kind)?;
        let output = self.output.as_ref().ok_or_else(|| {
            fail!(InvalidInput, "no_output", "give the file to write").at("output")
        })?;
        kind.refuse_built_in(&self.name)?;
        let output = context.output(output, self.replace)?;
        output.write(context.store().read(kind.on_disk(), &self.name)?.bytes)?;
        Ok(kind.stored(&self.name, context))
    }
}

//! `store/export`.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Entry, Kind};
use crate::{Context, Error, Operation};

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
}

impl Operation for ExportRequest {
    const NAME: &'static str = "store/export";
    type Response = Entry;

    fn execute(&self, context: &Context<'_>) -> Result<Entry, Error> {
        let kind = Kind::required(self.kind)?;
        let output =
            self.output.as_ref().ok_or_else(|| Error::invalid("output: give the file to write"))?;
        kind.refuse_built_in(&self.name)?;
        context.check_output(output)?;
        context.write_file(output, context.store().open(kind.on_disk(), &self.name)?.read()?)?;
        Ok(kind.stored(&self.name, context))
    }
}

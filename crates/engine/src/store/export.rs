//! `store/export`.

use std::path::PathBuf;

use wordwright_host::{Error, fail};
use wordwright_macros::request;

use super::{Entry, Kind};
use crate::{Context, Operation};

/// Copy a stored thing to a file.
#[request]
pub struct ExportRequest {
    /// What it is.
    #[positional]
    #[arg(required = true)]
    pub kind: Option<Kind>,
    /// Its name.
    #[positional]
    pub name: String,
    /// The file to write.
    #[arg(short, required = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Overwrite a file that is there.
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

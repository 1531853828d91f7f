//! `store/list`.

use wordwright_host::Error;
use wordwright_macros::{request, response};

use super::{Entry, Kind};
use crate::{Context, Operation};

/// List the puzzle archives, rule sets and leave tables that can be used by name.
#[request]
pub struct ListRequest {}

/// What can be used by name.
#[response]
pub struct ListResponse {
    /// The things, by kind, with the built-in ones first.
    pub entries: Vec<Entry>,
    /// The store's folder, which holds the stored lexicons too. A server does not tell it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
}

impl Operation for ListRequest {
    const NAME: &'static str = "store/list";
    type Response = ListResponse;

    fn execute(&self, context: &Context<'_>) -> Result<ListResponse, Error> {
        let mut entries = Vec::new();
        for kind in Kind::ALL {
            let names = context.store().names(kind.on_disk());
            entries.extend(kind.built_in());
            entries.extend(names.iter().map(|name| kind.stored(name, context)));
        }
        let folder = context.store().folder().map(|folder| folder.display().to_string());
        Ok(ListResponse { entries, folder })
    }
}

//! JSON Schemas of the operations, made from their own types.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::Value;
use wordwright_host::Error;

use crate::operation::Reply;

/// The JSON Schema of an [`Error`].
pub fn error_schema() -> Value {
    schema_of::<Error>(settings().for_serialize())
}

/// The JSON Schema of the [`Question`](crate::Question) of a game, `wheel` or `scrabble`.
pub fn question_schema(game: &str) -> Option<Value> {
    let settings = settings().for_serialize();
    match game {
        "wheel" => Some(schema_of::<crate::wheel::Question>(settings)),
        "scrabble" => Some(schema_of::<crate::scrabble::Question>(settings)),
        _ => None,
    }
}

pub(crate) fn of_request<T: JsonSchema>() -> Value {
    schema_of::<T>(settings().for_deserialize())
}

pub(crate) fn of_reply<T: JsonSchema>() -> Value {
    schema_of::<Reply<T>>(settings().for_serialize())
}

/// The games have types of the same name, so none is referred to by its name.
fn settings() -> SchemaSettings {
    let settings = SchemaSettings::draft2020_12().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    settings.with_transform(RecursiveTransform(drop_rust))
}

fn schema_of<T: JsonSchema>(settings: SchemaSettings) -> Value {
    settings.into_generator().into_root_schema_for::<T>().into()
}

/// A type's name and its doc comment's example mean nothing in JSON.
fn drop_rust(schema: &mut Schema) {
    schema.remove("title");
    if let Some(Value::String(description)) = schema.get_mut("description") {
        let prose = description.split("```").next().unwrap_or_default();
        *description = prose.trim_end().to_owned();
    }
}

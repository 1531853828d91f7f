//! The operations' fields are promised for good, and one name has one type everywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use serde_json::Value;
use wordwright_engine::Engine;

/// A field of a request or a reply, such as `words/find reply words.score`, and its type.
type Fields = BTreeMap<String, BTreeSet<String>>;

fn alternatives(schema: &Value) -> impl Iterator<Item = &Value> {
    ["anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten()
}

/// `string`, `[integer]` and so on, or each value of a choice in quotes.
fn types(schema: &Value) -> BTreeSet<String> {
    if schema["const"].is_string() {
        return [schema["const"].to_string()].into();
    }
    let own = schema["type"].as_array().cloned().unwrap_or(vec![schema["type"].clone()]);
    let own = own.iter().filter_map(Value::as_str).flat_map(|name| match name {
        "array" => types(&schema["items"]).iter().map(|item| format!("[{item}]")).collect(),
        _ => vec![name.to_owned()],
    });
    own.chain(alternatives(schema).flat_map(types)).collect()
}

fn collect(schema: &Value, path: &str, fields: &mut Fields) {
    for (name, field) in schema["properties"].as_object().into_iter().flatten() {
        fields.entry(format!("{path}{name}")).or_default().extend(types(field));
        // Every reply has the same warnings, so one on record will do.
        if name != "warning_details" || path == "words/find reply " {
            collect(field, &format!("{path}{name}."), fields);
        }
    }
    alternatives(schema).chain(schema.get("items")).for_each(|inner| collect(inner, path, fields));
}

fn fields() -> Fields {
    let mut fields = Fields::new();
    for route in Engine::in_memory().routes() {
        collect(&route.request_schema(), &format!("{} request ", route.name), &mut fields);
        collect(&route.reply_schema(), &format!("{} reply ", route.name), &mut fields);
    }
    fields
}

/// The file only grows: a line that has been released is never removed, and may only gain choices.
#[test]
fn the_fields_are_those_on_record() {
    let line = |(field, types): (String, BTreeSet<String>)| {
        format!("{field}: {}", Vec::from_iter(types).join(" "))
    };
    let present: BTreeSet<String> = fields().into_iter().map(line).collect();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/fields.txt");
    if env::var_os("RECORD_FIELDS").is_some() {
        fs::write(&file, present.iter().map(|line| format!("{line}\n")).collect::<String>())
            .unwrap();
    }
    let recorded = fs::read_to_string(file).unwrap().lines().map(str::to_owned).collect();
    let list = |some: &BTreeSet<String>, others| {
        some.difference(others).map(|line| format!("{line}\n")).collect::<String>()
    };
    assert!(
        present == recorded,
        "Promised, but gone:\n{}\nNew, which RECORD_FIELDS=1 adds to fixtures/fields.txt:\n{}",
        list(&recorded, &present),
        list(&present, &recorded),
    );
}

#[test]
fn one_name_has_one_type() {
    let plain = |name: &String| match name.split_once('"') {
        Some((list, _)) => format!("{list}string{}", "]".repeat(list.len())),
        None => name.clone(),
    };
    let mut by_name = Fields::new();
    for (field, types) in fields() {
        let name = field.rsplit([' ', '.']).next().unwrap().to_owned();
        by_name.entry(name).or_default().extend(types.iter().filter(|t| *t != "null").map(plain));
    }
    by_name.retain(|_, types| types.len() > 1);
    // A wedge is an amount or a name, and `words/check` takes the words that its reply describes.
    assert_eq!(Vec::from_iter(by_name.keys()), ["wedge", "wheel", "words"], "{by_name:?}");
}

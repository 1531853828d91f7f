//! The Scrabble operations, as the batch protocol gives them. Whole games are played in Turkish,
//! whose built-in list is the quickest to index.

#[path = "../common/mod.rs"]
mod common;
mod family;
mod follow;
mod game;
mod leaves;
mod matches;
mod moves;
mod records;
mod reviews;
mod scan;
mod study;
mod value;

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};
use wordwright_engine::host::Host;
use wordwright_engine::{Control, Engine};

use self::common::Bench;

fn attempt_with(engine: &Engine, op: &str, mut fields: Value) -> Value {
    fields["op"] = json!(format!("scrabble/{op}"));
    serde_json::from_str(&engine.run_json(&fields.to_string(), &Control::new())).unwrap()
}

fn ask(op: &str, fields: Value) -> Value {
    let reply = attempt_with(&Bench::shared().engine, op, fields);
    assert!(reply.get("error").is_none(), "{reply}");
    reply
}

#[track_caller]
fn assert_refused(op: &str, fields: Value, cause: &str) {
    let reply = attempt_with(&Bench::shared().engine, op, fields);
    assert!(
        reply["error"]["message"].as_str().is_some_and(|message| message.contains(cause)),
        "{cause:?} is not named in {reply}"
    );
}

/// `fields`, with those of `more` added.
fn with(fields: &Value, more: Value) -> Value {
    let mut fields = fields.as_object().unwrap().clone();
    fields.extend(more.as_object().unwrap().clone());
    fields.into()
}

/// One field of each entry of a list.
fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

/// A position whose only tiles are on row 8.
fn cgp(row_8: &str, rest: &str) -> String {
    format!("{}{row_8}{} {rest}", "15/".repeat(7), "/15".repeat(7))
}

/// A folder of its own on the shared host.
struct Folder(String);

impl Folder {
    fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("/folder{}", COUNT.fetch_add(1, Ordering::Relaxed));
        Bench::shared().host.files().unwrap().make_folder(name.as_ref()).unwrap();
        Self(name)
    }

    fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.0)
    }

    fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        Bench::shared().host.add_file(self.path(name), contents.as_ref());
        self.path(name)
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8(Bench::shared().host.file(self.path(name)).unwrap()).unwrap()
    }

    /// An English list small enough to work moves out by hand.
    fn few_words(&self) -> String {
        self.file("words.txt", "at\nas\ncat\ncats\nscat\nretains\n")
    }
}

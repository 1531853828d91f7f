//! Operations by name, and the batch protocol's lines of JSON.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use serde_json::Value;
use wordwright_host::{Error, fail};
use wordwright_lexicon::Control;

use crate::engine::Engine;
use crate::operation::Reply;
use crate::route::{AnyRequest, AnyResponse, Fields, Route};
use crate::{hangman, lexicon, scrabble, store, wheel, words};

/// The most values in a request's lists and objects. Each may take a hundred times its length.
const MAX_ITEMS: usize = 250_000;

/// A line of the batch protocol's output.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(flatten)]
    reply: Option<&'a Reply<AnyResponse>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a Error>,
}

impl Engine {
    /// Answers one line of the batch protocol: a JSON object with `op` and the request's fields.
    /// The answer is one line of JSON, the response or `{"error": ...}`, with any `id` echoed.
    ///
    /// ```
    /// use wordwright_engine::{Control, Engine};
    ///
    /// let line = r#"{"op": "words/find", "pattern": "q_z", "rack": "7", "id": 1}"#;
    /// let answer = Engine::in_memory().run_json(line, &Control::new());
    /// assert!(answer.starts_with(r#"{"id":1,"error":{"code":"invalid_input""#));
    /// ```
    pub fn run_json(&self, line: &str, control: &Control) -> String {
        let mut id = None;
        let answer = parse_fields(line).and_then(|mut fields| {
            id = fields.remove("id");
            let Some(Value::String(name)) = fields.remove("op") else {
                return Err(fail!(BadRequest, "no_op", "give the operation's name").at("op"));
            };
            self.answer(&self.route(&name)?.request(fields)?, control)
        });
        Line { id, reply: answer.as_ref().ok(), error: answer.as_ref().err() }.to_json()
    }

    /// The operations that this engine offers.
    pub fn routes(&self) -> impl Iterator<Item = &'static Route> {
        [
            words::ROUTES,
            hangman::ROUTES,
            wheel::ROUTES,
            scrabble::ROUTES,
            lexicon::ROUTES,
            store::ROUTES,
        ]
        .into_iter()
        .flatten()
        .filter(|route| self.is_trusting() || !route.writes_store)
    }

    /// The operation with this name.
    pub fn route(&self, name: &str) -> Result<&'static Route, Error> {
        self.routes().find(|route| route.name == name).ok_or_else(|| {
            let names: Vec<&str> = self.routes().map(|route| route.name).collect();
            // The command `play` is the operation `game`.
            fail!(BadRequest, "unknown_op", "there is no operation '{name}'", name)
                .suggesting(&name.replace("/play", "/game"), &names)
        })
    }

    /// As [`run_with`](Self::run_with), for a request that a [`Route`] made.
    pub fn answer(
        &self,
        request: &AnyRequest,
        control: &Control,
    ) -> Result<Reply<AnyResponse>, Error> {
        // One faulty request must not end a conversation. Whatever the engine keeps between
        // requests is immutable, so a panic leaves nothing half changed.
        catch_unwind(AssertUnwindSafe(|| self.reply(control, &request.execute))).unwrap_or_else(
            |_| Err(fail!(Internal, "panic", "{op} failed on this request", op = request.name)),
        )
    }
}

impl Reply<AnyResponse> {
    /// The reply as the batch protocol writes it.
    pub fn to_json(&self) -> String {
        Line { id: None, reply: Some(self), error: None }.to_json()
    }
}

impl Line<'_> {
    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a response is an object with strings for keys")
    }
}

/// The fields of a request that is given as JSON text.
pub fn parse_fields(text: &str) -> Result<Fields, Error> {
    if count_items(text) > MAX_ITEMS {
        let limit = MAX_ITEMS;
        return Err(fail!(Limit, "too_many_values", "the request has over {limit} values", limit));
    }
    match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(fail!(BadRequest, "not_an_object", "the request must be a JSON object")),
        Err(error) => {
            let cause = error.to_string();
            Err(fail!(BadRequest, "not_json", "the request is not JSON: {cause}", cause))
        }
    }
}

/// The commas and opening brackets outside strings.
fn count_items(json: &str) -> usize {
    let (mut bytes, mut in_string, mut count) = (json.bytes(), false, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => in_string = !in_string,
            b',' | b'[' | b'{' if !in_string => count += 1,
            _ => {}
        }
    }
    count
}

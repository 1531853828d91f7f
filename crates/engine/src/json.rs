//! Requests and replies as JSON.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Map, Value, json};

use crate::operation::Route;
use crate::suggest::suggest;
use crate::{Context, Control, Engine, Error, ErrorCode, Operation};

type Fields = Map<String, Value>;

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
        let answer = parse_object(line).and_then(|mut fields| {
            id = fields.remove("id");
            match fields.remove("op") {
                Some(Value::String(name)) => self.run_named(&name, fields, control),
                _ => Err(bad_request("the request needs an `op` with the operation's name")),
            }
        });
        let object = answer.unwrap_or_else(|error| error.to_json());
        match (id, object.strip_prefix('{')) {
            (Some(id), Some("}")) => format!("{{\"id\":{id}}}"),
            (Some(id), Some(members)) => format!("{{\"id\":{id},{members}"),
            _ => object,
        }
    }

    /// Runs the operation called `name`, and gives its reply as JSON.
    #[doc(hidden)]
    pub fn run_named(
        &self,
        name: &str,
        fields: Fields,
        control: &Control,
    ) -> Result<String, Error> {
        let route = self.route(name)?;
        // One faulty request must not end a conversation. Whatever the engine keeps between
        // requests is immutable, so a panic leaves nothing half changed.
        let context = Context::new(self, control);
        catch_unwind(AssertUnwindSafe(|| (route.answer)(&context, fields))).unwrap_or_else(|_| {
            Err(Error::new(ErrorCode::Internal, format_args!("{name} failed on this request")))
        })
    }

    /// Refuses a name that [`run_named`](Self::run_named) would refuse.
    #[doc(hidden)]
    pub fn check_name(&self, name: &str) -> Result<(), Error> {
        self.route(name).map(drop)
    }

    /// The operations that this engine offers.
    pub(crate) fn routes(&self) -> impl Iterator<Item = &'static Route> {
        Route::all().filter(|route| self.allows_files() || !route.writes_store)
    }

    fn route(&self, name: &str) -> Result<&'static Route, Error> {
        self.routes().find(|route| route.name == name).ok_or_else(|| {
            let names: Vec<&str> = self.routes().map(|route| route.name).collect();
            // The command `play` is the operation `game`.
            let advice = suggest(&name.replace("/play", "/game"), &names);
            bad_request(format_args!("there is no operation '{name}'; {advice}"))
        })
    }
}

impl Error {
    /// The error as the batch protocol writes it.
    #[doc(hidden)]
    pub fn to_json(&self) -> String {
        json!({ "error": self }).to_string()
    }
}

pub(crate) fn answer<O: Operation>(context: &Context<'_>, fields: Fields) -> Result<String, Error> {
    let reply = context.run(&read_request::<O>(fields)?)?;
    serde_json::to_string(&reply).map_err(|error| Error::new(ErrorCode::Internal, error))
}

fn bad_request(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorCode::BadRequest, cause)
}

/// The fields of a request that is given as JSON text.
pub fn parse_object(text: &str) -> Result<Fields, Error> {
    match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(bad_request("the request must be a JSON object")),
        Err(error) => Err(bad_request(format_args!("the request is not JSON: {error}"))),
    }
}

/// Serde names neither an unknown nor an ill-typed field reliably once a struct is flattened into
/// another, so both are found here.
fn read_request<O: Operation>(mut fields: Fields) -> Result<O, Error> {
    let defaults = serde_json::to_value(O::default()).unwrap_or_default();
    if let Some(unknown) = fields.keys().find(|name| defaults.get(name).is_none()) {
        let known: Vec<&String> = defaults.as_object().into_iter().flat_map(Map::keys).collect();
        let advice = suggest(unknown, &known);
        return Err(bad_request(format_args!("{} has no field '{unknown}'; {advice}", O::NAME)));
    }
    fields.retain(|_, value| !value.is_null());
    O::deserialize(&fields).map_err(|error| {
        let alone = |(name, value): (&String, &Value)| {
            let error =
                O::deserialize(&Fields::from_iter([(name.clone(), value.clone())])).err()?;
            Some(bad_request(error).about(name))
        };
        fields.iter().find_map(alone).unwrap_or_else(|| bad_request(error))
    })
}

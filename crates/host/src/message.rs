//! What an error or a warning says.

use std::fmt::{self, Display};

use serde::Serialize;
use serde_json::{Map, Value};

/// Longer text loses its middle, which can only be an echo of overlong input.
const MAX_CHARACTERS: usize = 600;
/// How alike, from 0 to 1, a known name must be to be suggested.
const MIN_SIMILARITY: f64 = 0.6;

/// What an error or a warning says: in English, and as a key and values from which a program can
/// word it in another language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Message {
    /// The cause, for people. It is safe to print on a terminal.
    message: String,
    /// The kind of cause, such as `unknown_letter`.
    key: String,
    /// The values that the message mentions, by name.
    #[serde(skip_serializing_if = "Map::is_empty")]
    values: Map<String, Value>,
    /// The request's field that is at fault, if one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
}

/// A [`Message`] from a key, a format string and the values in it:
/// `message!("too_many", "{given} is over {limit}", given, limit = LIMIT)`.
#[macro_export]
macro_rules! message {
    ($key:literal, $text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = &$value;)?)*
        $crate::Message::new($key, format_args!($text, $($name = $name),*))
            $(.with(stringify!($name), &$name))*
    }};
}

impl Message {
    /// A message with no values yet. [`message!`](crate::message!) is shorter.
    pub fn new(key: &str, text: impl Display) -> Self {
        let message = printable(&shorten(text.to_string()));
        Self { message, key: key.to_owned(), values: Map::new(), field: None }
    }

    /// This message with one more value.
    #[must_use]
    pub fn with(mut self, name: &str, value: &impl Serialize) -> Self {
        self.values.insert(name.to_owned(), brief(serde_json::to_value(value).unwrap_or_default()));
        self
    }

    /// This message, about a field of the request. The text gains the field's name, unless it
    /// starts with that already.
    #[must_use]
    pub fn at(self, field: &str) -> Self {
        let is_named = self.message.strip_prefix(field).is_some_and(|rest| rest.starts_with(' '));
        let message = if is_named { self.message } else { format!("{field}: {}", self.message) };
        Self { message, field: Some(field.to_owned()), ..self }
    }

    /// As [`at`](Self::at), with the text as it is, for a field whose name means nothing to a player.
    #[must_use]
    pub fn quietly_at(self, field: &str) -> Self {
        Self { field: Some(field.to_owned()), ..self }
    }

    /// This message, about a file, a stored thing or a word, which becomes its value `subject`.
    #[must_use]
    pub fn about(self, subject: impl Display) -> Self {
        let subject = shorten(subject.to_string());
        let message = format!("{}: {}", printable(&subject), self.message);
        Self { message, ..self }.with("subject", &subject)
    }

    /// This message about an unknown name, with the closest of the `known` ones as its value
    /// `suggestion`, or else all of them as `choices`.
    #[must_use]
    pub fn suggesting(self, given: &str, known: &[impl AsRef<str>]) -> Self {
        let names: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        let given = shorten(given.to_ascii_lowercase());
        let similarity = |name| strsim::normalized_damerau_levenshtein(&given, name);
        let closest = names.iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
        let (advice, this) = match closest {
            None => return self,
            Some(name) if similarity(name) >= MIN_SIMILARITY => {
                (format!("did you mean '{name}'?"), self.with("suggestion", name))
            }
            Some(_) => (format!("choose from {}", names.join(", ")), self.with("choices", &names)),
        };
        Self { message: format!("{}; {}", this.message, printable(&advice)), ..this }
    }

    /// The cause in English. It is safe to print on a terminal, and its wording may change.
    pub fn text(&self) -> &str {
        &self.message
    }

    /// The kind of cause, such as `unknown_letter`.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The values that the text mentions, by name.
    pub fn values(&self) -> &Map<String, Value> {
        &self.values
    }

    /// The request's field that is at fault, if one is.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }
}

/// The message of an error or a warning of Wordwright's crates, all of which serialize as a `key`
/// and `values`.
impl<C: Display + Serialize> From<&C> for Message {
    fn from(cause: &C) -> Self {
        let parts = brief(serde_json::to_value(cause).unwrap_or_default());
        Self {
            values: parts["values"].as_object().cloned().unwrap_or_default(),
            field: parts["field"].as_str().map(str::to_owned),
            ..Self::new(parts["key"].as_str().unwrap_or("other"), cause)
        }
    }
}

impl Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

/// Text with its control characters spelled out, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

fn shorten(text: String) -> String {
    let half = MAX_CHARACTERS / 2;
    match (text.char_indices().nth(half), text.char_indices().nth_back(half)) {
        (Some((head, _)), Some((tail, _))) if head < tail => {
            format!("{}...{}", &text[..head], &text[tail..])
        }
        _ => text,
    }
}

/// The value with each of its strings shortened.
fn brief(value: Value) -> Value {
    match value {
        Value::String(text) => shorten(text).into(),
        Value::Array(items) => items.into_iter().map(brief).collect(),
        Value::Object(parts) => parts.into_iter().map(|(name, part)| (name, brief(part))).collect(),
        other => other,
    }
}

//! Operations with their types erased, for hosts that know them by name.

#[cfg(feature = "schema")]
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};
use wordwright_host::{Error, fail};

use crate::context::Context;
use crate::operation::{Cost, Operation};

/// The fields of a request, by name.
pub type Fields = Map<String, Value>;

/// An operation as it describes itself. The fields are the constants of [`Operation`].
#[derive(Clone, Copy, Debug)]
pub struct Route {
    /// See [`Operation::NAME`].
    pub name: &'static str,
    /// See [`Operation::POSITIONAL`].
    pub positional: &'static [&'static str],
    /// See [`Operation::FILES`].
    pub files: &'static [&'static str],
    /// See [`Operation::WRITES_STORE`].
    pub writes_store: bool,
    /// See [`Operation::TAKES_PICTURE`].
    pub takes_picture: bool,
    read: fn(Fields) -> Result<AnyRequest, Error>,
    #[cfg(feature = "schema")]
    schemas: [fn() -> Value; 2],
}

/// Stands in for `JsonSchema` in a build without schemas.
#[cfg(not(feature = "schema"))]
pub(crate) trait JsonSchema {}
#[cfg(not(feature = "schema"))]
impl<T> JsonSchema for T {}

impl Route {
    pub(crate) const fn to<O: Operation<Response: JsonSchema> + JsonSchema>() -> Self {
        Self {
            name: O::NAME,
            positional: O::POSITIONAL,
            files: O::FILES,
            writes_store: O::WRITES_STORE,
            takes_picture: O::TAKES_PICTURE,
            read: |fields| Ok(AnyRequest::new(read_request::<O>(fields)?)),
            #[cfg(feature = "schema")]
            schemas: [crate::schema::of_request::<O>, crate::schema::of_reply::<O::Response>],
        }
    }

    /// The request that has these fields. One that is `null` or missing takes its default.
    pub fn request(&self, fields: Fields) -> Result<AnyRequest, Error> {
        (self.read)(fields)
    }

    /// The JSON Schema of the request, whose description is the operation's.
    #[cfg(feature = "schema")]
    pub fn request_schema(&self) -> Value {
        self.schemas[0]()
    }

    /// The JSON Schema of the reply.
    #[cfg(feature = "schema")]
    pub fn reply_schema(&self) -> Value {
        self.schemas[1]()
    }
}

type Execute = dyn Fn(&Context<'_>) -> Result<AnyResponse, Error> + Send + Sync;

/// A request to any operation, for [`Engine::answer`](crate::Engine::answer).
pub struct AnyRequest {
    /// The operation's name.
    pub name: &'static str,
    /// How much work it may be.
    pub cost: Cost,
    /// See [`Operation::is_shared`].
    pub is_shared: bool,
    pub(crate) execute: Box<Execute>,
}

impl AnyRequest {
    fn new<O: Operation>(request: O) -> Self {
        Self::answered_by(request, O::execute)
    }

    /// A request that `execute` answers, in place of its operation.
    pub(crate) fn answered_by<O: Operation, R: Serialize + Send + 'static>(
        request: O,
        execute: impl Fn(&O, &Context<'_>) -> Result<R, Error> + Send + Sync + 'static,
    ) -> Self {
        let (cost, is_shared) = (request.cost(), request.is_shared());
        let execute =
            move |context: &Context<'_>| Ok(AnyResponse(Box::new(execute(&request, context)?)));
        Self { name: O::NAME, cost, is_shared, execute: Box::new(execute) }
    }
}

/// The response of any operation, ready for any serializer.
pub struct AnyResponse(Box<dyn erased_serde::Serialize + Send>);

impl Serialize for AnyResponse {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        erased_serde::serialize(&*self.0, serializer)
    }
}

/// Serde names neither an unknown nor an ill-typed field reliably once a struct is flattened into
/// another, so both are found here.
pub(crate) fn read_request<O: Operation>(mut fields: Fields) -> Result<O, Error> {
    refuse_unknown(O::NAME, &fields, &serde_json::to_value(O::default()).unwrap_or_default())?;
    fields.retain(|_, value| !value.is_null());
    let wrong_type = |error: serde_json::Error| {
        fail!(BadRequest, "wrong_type", "{cause}", cause = error.to_string())
    };
    O::deserialize(&fields).map_err(|error| {
        let alone = |(name, value): (&String, &Value)| {
            let field = Fields::from_iter([(name.clone(), value.clone())]);
            O::deserialize(&field).err().map(|error| wrong_type(error).at(name))
        };
        fields.iter().find_map(alone).unwrap_or_else(|| wrong_type(error))
    })
}

fn refuse_unknown(op: &str, fields: &Fields, defaults: &Value) -> Result<(), Error> {
    let Some(name) = fields.keys().find(|name| defaults.get(name).is_none()) else { return Ok(()) };
    let known: Vec<&String> = defaults.as_object().into_iter().flat_map(Map::keys).collect();
    let error = fail!(BadRequest, "unknown_field", "{op} has no field '{name}'", op, name);
    Err(error.suggesting(name, &known))
}

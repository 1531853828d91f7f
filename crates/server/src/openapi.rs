//! The OpenAPI document.

use serde_json::{Map, Value, json};
use wordwright_engine::{Engine, Route, error_schema};

use crate::limits::MAXIMA;
use crate::protocol::{JSON, JSON_LINES, ROOT};

pub(crate) fn document(engine: &Engine) -> Value {
    let mut paths: Map<String, Value> = engine.routes().map(path).collect();
    paths.insert("/jobs/{ticket}".to_owned(), stop_path());
    let error = json!({
        "type": "object",
        "properties": { "error": error_schema() },
        "required": ["error"],
    });
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Wordwright",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "Fields take the names of built-in and stored things. \
                A request that names a file is refused.",
        },
        "servers": [{ "url": ROOT }],
        "paths": paths,
        "components": { "responses": { "Error": {
            "description": "Why there is no reply.",
            "content": { JSON: { "schema": error } },
        } } },
    })
}

/// Cuts a request's schema down to what this server takes.
fn restrict(request: &mut Value, files: &[&str]) {
    request["additionalProperties"] = false.into();
    let Some(Value::Object(properties)) = request.get_mut("properties") else { return };
    properties.retain(|field, _| !files.contains(&field.as_str()));
    for (field, property) in properties {
        if let Some((_, most)) = MAXIMA.into_iter().find(|(limited, _)| limited == field) {
            property["maximum"] = most.into();
        }
    }
}

fn path(route: &Route) -> (String, Value) {
    let (name, mut request, reply) = (route.name, route.request_schema(), route.reply_schema());
    restrict(&mut request, route.files);
    let lines = json!({
        "type": "string",
        "description": "Lines of {\"progress\": {\"stage\", \"done\", \"total\"}}, \
            and then one with the reply or the error.",
    });
    let location = json!({
        "description": "In a streamed answer, the path at which DELETE stops the work.",
        "schema": { "type": "string" },
    });
    let operation = json!({
        "operationId": name.replace('/', "_"),
        "tags": [name.split('/').next()],
        "description": request["description"].as_str().unwrap_or(name),
        "requestBody": { "content": { JSON: { "schema": request } } },
        "responses": {
            "200": {
                "description": "The reply.",
                "headers": { "Location": location },
                "content": { JSON: { "schema": reply }, JSON_LINES: { "schema": lines } },
            },
            "default": { "$ref": "#/components/responses/Error" },
        },
    });
    (format!("/{name}"), json!({ "post": operation }))
}

fn stop_path() -> Value {
    json!({ "delete": {
        "operationId": "jobs_stop",
        "description": "Stops the work of a streamed answer, which then ends with the result so \
            far. That answer's Location header has this path.",
        "parameters": [
            { "name": "ticket", "in": "path", "required": true, "schema": { "type": "string" } },
        ],
        "responses": {
            "202": { "description": "The work has been told to stop." },
            "204": { "description": "The work has already ended." },
        },
    } })
}

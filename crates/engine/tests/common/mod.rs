//! An engine on a host that is only memory.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::sync::LazyLock;

use serde_json::Value;
use wordwright_engine::host::{Bytes, Memory, built_in_data};
use wordwright_engine::{Control, Engine};

/// An engine with the built-in data, and the host through which a test adds and reads files.
pub(crate) struct Bench {
    pub(crate) engine: Engine,
    pub(crate) host: Memory,
}

impl Bench {
    /// One with an empty store and no files.
    pub(crate) fn new() -> Self {
        let host = Memory::new();
        built_in_data().for_each(|(name, bytes)| host.add_data(name, Bytes::from_static(bytes)));
        Self { engine: Engine::with_host(host.clone()), host }
    }

    /// The one that tests share, so that each index is built once. Give files names of their own.
    pub(crate) fn shared() -> &'static Self {
        static SHARED: LazyLock<Bench> = LazyLock::new(Bench::new);
        &SHARED
    }

    /// The answer to a line of the batch protocol.
    pub(crate) fn ask(&self, request: Value) -> Value {
        serde_json::from_str(&self.engine.run_json(&request.to_string(), &Control::new())).unwrap()
    }
}

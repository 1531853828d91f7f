//! Wordwright's operations over HTTP, and its browser app.
//!
//! A [`Server`] answers `POST /api/v1/OPERATION` and serves the app at `/`. It keeps nothing
//! between requests but loaded word lists and models, and no request can name a file.
//!
//! ```
//! use std::io::{Read, Write};
//! use std::net::TcpStream;
//!
//! use wordwright_engine::Engine;
//! use wordwright_server::Server;
//!
//! let server = Server::bind(Engine::in_memory(), "127.0.0.1", 0)?;
//! println!("Open {}", server.url());
//! let address = server.address();
//! std::thread::spawn(|| server.run());
//!
//! let body = r#"{"pattern": "qu_z"}"#;
//! let head = format!("Host: {address}\r\nContent-Length: {}", body.len());
//! let mut socket = TcpStream::connect(address)?;
//! write!(socket, "POST /api/v1/words/find HTTP/1.0\r\n{head}\r\n\r\n{body}")?;
//! let mut answer = String::new();
//! socket.read_to_string(&mut answer)?;
//! assert!(answer.contains("quiz"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod api;
mod assets;
mod guard;
mod limits;
mod openapi;
mod protocol;
mod refusal;
mod server;
mod stream;
mod workers;

pub use server::Server;

//! `wordwright serve`: the browser app and the HTTP interface.

use std::io::{self, Write};

use anyhow::Context;
use wordwright_engine::{Engine, printable};
use wordwright_server::Server;

use crate::console::{Outcome, STRONG, output, warn};

const DEFAULT_PORT: u16 = 7878;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  wordwright serve --open
  wordwright serve --host 0.0.0.0 --port 8080  # for a phone on this network")]
pub(crate) struct Command {
    /// The address or name to listen at. Anyone who can reach it can use the app
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on, or 0 for any that is free
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Open the app in the browser
    #[arg(long)]
    open: bool,
}

impl Command {
    pub(crate) fn run(&self, json: bool) -> anyhow::Result<Outcome> {
        let server = self.bind()?;
        let url = server.url();
        announce(&url, json)?;
        if !server.address().ip().is_loopback() {
            warn("anyone who can reach this port can use the app and read the stored word lists");
        }
        if self.open && open::that_detached(&url).is_err() {
            warn(&format!("cannot open a browser; go to {url} yourself"));
        }
        server.run().context("the server stopped")?;
        Ok(Outcome::Found)
    }

    fn bind(&self) -> anyhow::Result<Server> {
        Server::bind(Engine::new(), &self.host, self.port).map_err(|error| {
            let taken = error.kind() == io::ErrorKind::AddrInUse;
            let remedy = if taken { "; choose another with --port" } else { "" };
            let (host, port) = (printable(&self.host), self.port);
            anyhow::anyhow!("cannot listen at {host} on port {port}: {error}{remedy}")
        })
    }
}

fn announce(url: &str, json: bool) -> io::Result<()> {
    let mut out = output();
    if json {
        writeln!(out, "{}", serde_json::json!({ "url": url }))?;
    } else {
        writeln!(out, "Wordwright is at {STRONG}{url}{STRONG:#} (Ctrl-C stops it)")?;
    }
    out.flush()
}

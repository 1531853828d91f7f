//! The listening socket and the routes.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::{any, delete, get};
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use wordwright_engine::Engine;

use crate::guard::{self, Hosts};
use crate::limits::MAX_HEADER_TIME;
use crate::protocol::ROOT;
use crate::workers::Workers;
use crate::{api, assets};

/// A server that has its port, and answers once it is [`run`](Self::run).
#[derive(Debug)]
pub struct Server {
    engine: Engine,
    listener: TcpListener,
    address: SocketAddr,
    hosts: Hosts,
}

impl Server {
    /// Listens at `host`, an address or a name. Port 0 takes any that is free.
    ///
    /// Whatever `engine` allows, requests can neither name a file nor change the store.
    ///
    /// # Errors
    ///
    /// If `host` is not this machine, or the port is taken or forbidden.
    pub fn bind(engine: Engine, host: &str, port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((host, port))?;
        Ok(Self {
            engine: engine.without_files(),
            address: listener.local_addr()?,
            listener,
            hosts: Hosts::new(host),
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The app's address for a browser on the same machine.
    pub fn url(&self) -> String {
        if self.address.ip().is_unspecified() {
            format!("http://localhost:{}/", self.address.port())
        } else {
            format!("http://{}/", self.address)
        }
    }

    /// Answers requests until the process ends.
    ///
    /// Long work uses as many threads as rayon's current pool has.
    ///
    /// # Errors
    ///
    /// If the system refuses what it needs in order to start.
    ///
    /// # Panics
    ///
    /// If it is called from an async task. It blocks, so give it a thread of its own.
    pub fn run(self) -> io::Result<()> {
        let routes = Router::new()
            .route(&format!("{ROOT}/openapi.json"), get(api::describe))
            .route(&format!("{ROOT}/jobs/{{ticket}}"), delete(api::stop))
            .route(&format!("{ROOT}/{{*name}}"), any(api::answer))
            .method_not_allowed_fallback(api::wrong_method)
            .fallback(get(assets::serve).fallback(assets::missing))
            .layer(from_fn_with_state(Arc::new(self.hosts), guard::protect))
            .with_state(Arc::new(Workers::new(self.engine)));
        self.listener.set_nonblocking(true)?;

        // This thread only moves bytes. The workers do all that takes time.
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let mut listener = tokio::net::TcpListener::from_std(self.listener)?;
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(MAX_HEADER_TIME);
            loop {
                let (socket, _) = Listener::accept(&mut listener).await;
                // Without it a streamed answer is only later, so a failure needs no report.
                let _ = socket.set_nodelay(true);
                let service = TowerToHyperService::new(routes.clone());
                tokio::spawn(http.serve_connection(TokioIo::new(socket), service));
            }
        })
    }
}

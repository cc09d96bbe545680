//! Opens a node's ports, and says plainly why one cannot be opened.

use std::{io, net::SocketAddr};

use tokio::net::{TcpListener, lookup_host};

use crate::{
    config::Config,
    http::{Listeners, PublicUrl},
    https::Https,
    network,
};

#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address}: {cause}{}", advice(cause))]
pub struct ListenError {
    address: String,
    cause: io::Error,
}

fn advice(cause: &io::Error) -> &'static str {
    match cause.kind() {
        io::ErrorKind::AddrInUse => {
            "; another program has that port, such as nginx, Apache or this server itself"
        }
        io::ErrorKind::PermissionDenied => {
            "; a port below 1024 needs root, or the capability CAP_NET_BIND_SERVICE"
        }
        _ => "",
    }
}

pub struct Port {
    listener: TcpListener,
    pub address: SocketAddr,
}

pub struct Ports {
    pub plain: Port,
    metrics: Option<Port>,
    /// For HTTPS, and for the redirect to it.
    secure: Option<[Port; 2]>,
}

impl Ports {
    pub fn metrics_address(&self) -> SocketAddr {
        self.metrics.as_ref().unwrap_or(&self.plain).address
    }

    pub fn public_url(&self, https: &Https) -> Option<PublicUrl> {
        format!("https://{}:{}", https.domain, self.secure.as_ref()?[0].address.port()).parse().ok()
    }
}

impl From<Ports> for Listeners {
    fn from(Ports { plain, metrics, secure }: Ports) -> Listeners {
        Listeners {
            plain: plain.listener,
            metrics: metrics.map(|it| it.listener),
            secure: secure.map(|both| both.map(|it| it.listener)),
        }
    }
}

pub async fn open(config: &Config) -> Result<Ports, ListenError> {
    let plain = bind(&config.network.first_address(&config.listen)).await?;
    let mut ports = Ports { plain, metrics: None, secure: None };
    if let Some(address) = &config.metrics_listen {
        ports.metrics = Some(bind(address).await?);
    }
    if let Some(Https { listen, redirect_listen, .. }) = &config.https {
        ports.secure =
            Some([bind_or_all(listen, 443).await?, bind_or_all(redirect_listen, 80).await?]);
    }
    Ok(ports)
}

/// Listens at an address, or else on a port of every address, with IPv6 if the machine has that.
async fn bind_or_all(address: &Option<String>, port: u16) -> Result<Port, ListenError> {
    match address {
        Some(address) => bind(address).await,
        None => match bind(&format!("[::]:{port}")).await {
            Err(error) if advice(&error.cause).is_empty() => bind(&format!("0.0.0.0:{port}")).await,
            bound => bound,
        },
    }
}

async fn bind(address: &str) -> Result<Port, ListenError> {
    let listen = |address: SocketAddr| {
        let listener = network::listen(address)?;
        listener.local_addr().map(|address| Port { listener, address })
    };
    let no_address = Err(io::ErrorKind::AddrNotAvailable.into());
    let bound = lookup_host(address).await.and_then(|found| {
        found.fold(no_address, |bound, address| bound.or_else(|_| listen(address)))
    });
    bound.map_err(|cause| ListenError { address: address.to_owned(), cause })
}

//! Opens the ports that a process listens on.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
};

use anyhow::{Context, Result};
use tokio::net::TcpListener;

use crate::flags::{self, Clients, given};

const DEFAULT_ADDRESS: &str = "127.0.0.1:8080";
const HTTP: u16 = 80;
const HTTPS: u16 = 443;

/// A gateway's.
pub(crate) struct PublicPorts {
    pub(crate) main: TcpListener,
    pub(crate) redirect: Option<TcpListener>,
}

impl PublicPorts {
    /// `https` is given only if it has a domain.
    pub(crate) async fn open(
        clients: &Clients,
        https: Option<&flags::Https>,
    ) -> Result<PublicPorts> {
        let Some(https) = https else {
            let main = bind(given(&clients.listen).unwrap_or(DEFAULT_ADDRESS), "--listen").await?;
            return Ok(PublicPorts { main, redirect: None });
        };
        let main = bind_or(given(&clients.listen), HTTPS, "--listen").await?;
        let redirect = match given(&https.redirect_listen) {
            Some(off) if off.eq_ignore_ascii_case("off") => None,
            address => Some(bind_or(address, HTTP, "--redirect-listen").await?),
        };
        Ok(PublicPorts { main, redirect })
    }
}

pub(crate) async fn bind(address: &str, flag: &str) -> Result<TcpListener> {
    let listener = TcpListener::bind(address.trim()).await;
    listener.with_context(|| {
        format!("cannot listen on {address} (choose another with {flag} HOST:PORT)")
    })
}

/// Without an address, on the port of all addresses. IPv6 comes first, as it takes IPv4 too.
async fn bind_or(address: Option<&str>, port: u16, flag: &str) -> Result<TcpListener> {
    if let Some(address) = address {
        return bind(address, flag).await;
    }
    let all: [SocketAddr; 2] =
        [(Ipv6Addr::UNSPECIFIED, port).into(), (Ipv4Addr::UNSPECIFIED, port).into()];
    TcpListener::bind(&all[..]).await.with_context(|| {
        format!("cannot listen on port {port}, which needs root or CAP_NET_BIND_SERVICE (choose another with {flag} HOST:PORT)")
    })
}

/// The address at which this machine reaches the listener.
pub(crate) fn local_url(listener: &TcpListener) -> io::Result<String> {
    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    Ok(format!("http://{address}"))
}

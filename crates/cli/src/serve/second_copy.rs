//! A double click while the port is taken, most likely by a copy that is still running.

use std::{
    net::{Ipv4Addr, TcpListener},
    time::Duration,
};

use anyhow::ensure;
use serde_json::Value;
use sholo_guti_server::{Config, Operator, Token, http_client};
use tokio::{net::TcpStream, time::timeout};

use super::{USUAL_PORT, desktop, first_page, on_loopback};

const PORTS_TRIED: u16 = 10;

/// Windows takes two seconds to refuse a connection, and no time to accept one.
const CONNECTS_WITHIN: Duration = Duration::from_millis(300);
const ANSWERS_WITHIN: Duration = Duration::from_secs(3);

pub enum Port {
    /// This program serves there already.
    Ours(u16),
    /// The one to listen on. If none is free, listening on it gives the error.
    Other(u16),
}

/// Looks at the port that was given, or else from the usual one up. The order is fixed so that
/// the site has the same address every morning, and with it what the phones have stored.
pub async fn find_port(given: Option<u16>) -> Port {
    let first = given.unwrap_or(USUAL_PORT);
    let last = given.unwrap_or(USUAL_PORT + PORTS_TRIED - 1);
    first_of(first..=last).await.unwrap_or(Port::Other(first))
}

async fn first_of(ports: impl IntoIterator<Item = u16>) -> Option<Port> {
    for port in ports.into_iter().filter(|&port| port != 0) {
        let address = (Ipv4Addr::LOCALHOST, port);
        // Binding alone would not tell: Windows and macOS allow it beside a server on every address.
        if matches!(timeout(CONNECTS_WITHIN, TcpStream::connect(address)).await, Ok(Ok(_))) {
            if is_ours(port).await == Some(true) {
                return Some(Port::Ours(port));
            }
        } else if TcpListener::bind(address).is_ok() {
            return Some(Port::Other(port));
        }
    }
    None
}

async fn is_ours(port: u16) -> Option<bool> {
    let client = http_client([]).timeout(ANSWERS_WITHIN).build().ok()?;
    let answer = client.get(format!("http://{}/api/v1/site", on_loopback(port))).send().await;
    let facts: Value = answer.ok()?.json().await.ok()?;
    Some(facts["version"].is_string() && facts.get("local_address").is_some())
}

/// Opens the running copy's page, with a new link if it still has no operator.
pub async fn show(config: &Config, port: u16) -> anyhow::Result<()> {
    let origin = format!("http://{}", on_loopback(port));
    let page = first_page(&origin, new_link(config).await.as_ref(), config.network.answer());
    crate::logs::print(format!("T-3 Sholo Guti is running already. Open {page}\n"));
    ensure!(desktop::open(&page), "open that address in a browser yourself");
    Ok(())
}

/// There is none if the copy is of another release, or has its database elsewhere.
async fn new_link(config: &Config) -> Option<Token> {
    let operator = Operator::open(&config.database, config.clock.clone()).await.ok()?;
    let secret = operator.new_set_up_link().await;
    operator.close().await;
    secret.ok()?
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[tokio::test]
    async fn a_port_that_another_program_has_is_passed_over() {
        let bind = || TcpListener::bind("127.0.0.1:0").unwrap();
        let other = bind();
        let [taken, free] = [&other, &bind()].map(|socket| socket.local_addr().unwrap().port());
        std::thread::spawn(move || {
            for stream in other.incoming() {
                let _ =
                    stream.unwrap().write_all(b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\n{}");
            }
        });
        assert!(matches!(first_of([taken, free]).await, Some(Port::Other(port)) if port == free));
    }
}

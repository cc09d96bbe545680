//! An open page, which to the server is a `/me/socket`.

use std::net::SocketAddr;

use anyhow::Context;
use futures_util::StreamExt;
use reqwest::header;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async, tungstenite::client::IntoClientRequest,
};

use crate::site::TIMEOUT;

pub struct Page {
    pub node: SocketAddr,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
}

impl Page {
    /// Returns None if the socket is refused, as by the limit on sockets.
    pub async fn open(node: SocketAddr, cookie: &str) -> anyhow::Result<Option<Page>> {
        let mut request = format!("ws://{node}/api/v1/me/socket").into_client_request()?;
        request.headers_mut().insert(header::COOKIE, cookie.parse()?);
        let Ok((mut socket, _)) = connect_async(request).await else { return Ok(None) };
        timeout(TIMEOUT, socket.next()).await.context("a page is told nothing")?;
        Ok(Some(Page { node, socket }))
    }

    /// Closes it, and waits for the server.
    pub async fn close(mut self) -> anyhow::Result<()> {
        let _ = self.socket.close(None).await;
        self.until_closed().await
    }

    pub async fn until_closed(self) -> anyhow::Result<()> {
        let read_all = self.socket.take_while(|it| std::future::ready(it.is_ok())).count();
        timeout(TIMEOUT, read_all).await.map(drop).context("a page's socket stays open")
    }
}

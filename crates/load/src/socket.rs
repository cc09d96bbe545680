//! A game's socket, which connects again by itself, as the page's does.

use std::sync::Arc;

use anyhow::Context;
use futures_util::StreamExt;
use tokio::{
    net::TcpStream,
    time::{sleep, timeout},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, Utf8Bytes, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::client::{Client, RETRY_AFTER, TIMEOUT, connect};

pub struct Socket {
    client: Arc<Client>,
    game: String,
    cookie: String,
    stream: Option<WebSocketStream<TcpStream>>,
}

impl Socket {
    /// Connects, and returns once the game has arrived.
    pub async fn open(client: &Arc<Client>, game: &str, cookie: &str) -> anyhow::Result<Socket> {
        let (client, game, cookie) = (Arc::clone(client), game.to_owned(), cookie.to_owned());
        let mut socket = Socket { client, game, cookie, stream: None };
        socket.wait_for_moves(0).await.map(|_| socket)
    }

    /// Returns the first message in which the game has at least so many moves.
    pub async fn wait_for_moves(&mut self, moves: usize) -> anyhow::Result<Utf8Bytes> {
        let wanted = async {
            loop {
                match self.next().await {
                    Ok(Message::Text(text)) if moves_in(&text) >= Some(moves) => return text,
                    Ok(_) => {}
                    Err(_) => {
                        self.stream = None;
                        sleep(RETRY_AFTER).await;
                    }
                }
            }
        };
        let wanted = timeout(TIMEOUT, wanted).await;
        wanted.with_context(|| format!("move {moves} of game {} never came", self.game))
    }

    async fn next(&mut self) -> anyhow::Result<Message> {
        let stream = match &mut self.stream {
            Some(stream) => stream,
            None => {
                let route = format!("/games/{}/socket", self.game);
                self.stream.insert(open_stream(&self.client, &route, &self.cookie).await?)
            }
        };
        Ok(stream.next().await.context("it is closed")??)
    }
}

/// Opens any of the API's sockets, once.
pub async fn open_stream(
    client: &Client,
    route: &str,
    cookie: &str,
) -> anyhow::Result<WebSocketStream<TcpStream>> {
    let mut request = format!("ws://localhost/api/v1{route}").into_client_request()?;
    request.headers_mut().insert("cookie", cookie.parse()?);
    let stream = connect(client.any_node()).await?;
    let small = WebSocketConfig::default().read_buffer_size(4096);
    Ok(client_async_with_config(request, stream, Some(small)).await?.0)
}

/// Counts the moves of the game in a message. Parsing it all would make the generator, which
/// shares the machine, the slowest part.
fn moves_in(message: &str) -> Option<usize> {
    let (list, _) = message.split_once("\"moves\":[")?.1.split_once(']')?;
    Some(list.bytes().filter(|&byte| byte == b'"').count() / 2)
}

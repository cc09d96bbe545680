//! A client's end of a WebSocket.

use futures_util::StreamExt;
use serde_json::Value;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{Error, Message, client::IntoClientRequest},
};

use super::{PATIENCE, Visitor};

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Visitor {
    /// The socket, or the status with which it was refused.
    pub async fn try_socket(&self, route: &str, origin: Option<&str>) -> Result<Socket, u16> {
        let query = self.player.as_ref().map_or(String::new(), |named| format!("?player={named}"));
        let url = format!("ws://{}/api/v1{route}{query}", self.address);
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("cookie", self.cookie.parse().unwrap());
        if let Some(bearer) = &self.bearer {
            request.headers_mut().insert("authorization", bearer.parse().unwrap());
        }
        if let Some(origin) = origin {
            request.headers_mut().insert("origin", origin.parse().unwrap());
        }
        match connect_async(request).await {
            Ok((stream, _)) => Ok(Socket(stream)),
            Err(Error::Http(refusal)) => Err(refusal.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub async fn watch(&self, id: &str) -> Socket {
        self.try_socket(&format!("/games/{id}/socket"), None).await.unwrap()
    }

    /// Opens `/me/socket`, and checks that its first message is the player.
    pub async fn open_page(&self) -> Socket {
        let mut socket = self.try_socket("/me/socket", None).await.unwrap();
        let first = socket.message().await.unwrap();
        assert_eq!((&first["type"], &first["me"]), (&"me".into(), &self.me().await));
        socket
    }
}

impl Socket {
    /// The next message, or the code with which the socket was closed.
    pub async fn message(&mut self) -> Result<Value, Option<u16>> {
        loop {
            match timeout(PATIENCE, self.0.next()).await.expect("the socket is silent") {
                Some(Ok(Message::Text(text))) => return Ok(serde_json::from_str(&text).unwrap()),
                Some(Ok(Message::Close(frame))) => return Err(frame.map(|frame| frame.code.into())),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return Err(None),
            }
        }
    }

    /// What the next message of a type carries.
    pub async fn next(&mut self, kind: &str) -> Value {
        self.until(kind, |_| true).await
    }

    pub async fn until(&mut self, kind: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let wanted = async {
            loop {
                let mut message = self.message().await.expect("the socket is closed");
                if message["type"] == kind && is_wanted(&message[kind]) {
                    return message[kind].take();
                }
            }
        };
        timeout(PATIENCE, wanted).await.expect("the message never came")
    }

    /// Reads to the end, and gives the close code.
    pub async fn closed(mut self) -> Option<u16> {
        let end = async {
            loop {
                if let Err(code) = self.message().await {
                    return code;
                }
            }
        };
        timeout(PATIENCE, end).await.expect("the socket stays open")
    }

    /// Closes as a browser does, and waits for the server's reply.
    pub async fn close(mut self) {
        self.0.close(None).await.unwrap();
        self.closed().await;
    }
}

//! The bare relay: the server's HTTP and socket libraries, with no rules, sign-in or storage.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use axum::{
    Json, Router,
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{Message, Utf8Bytes, WebSocket},
    },
    http::{HeaderMap, header},
    response::Response,
    routing::{get, post},
    serve::ListenerExt,
};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{net::TcpSocket, sync::watch};

use crate::seed::Account;

struct Relay {
    padding: String,
    lobby: Mutex<Lobby>,
}

#[derive(Default)]
struct Lobby {
    waiting: Option<Account>,
    games: HashMap<u64, watch::Sender<Utf8Bytes>>,
}

#[derive(Deserialize)]
struct NewMove {
    turn: usize,
}

impl Relay {
    fn lobby(&self) -> MutexGuard<'_, Lobby> {
        self.lobby.lock().expect("nothing panics under this lock")
    }

    /// A message with so many moves. Its padding shrinks as they grow, to keep the same size.
    fn message(&self, moves: usize) -> Utf8Bytes {
        let list = r#""","#.repeat(moves);
        let padding = self.padding.get(list.len()..).unwrap_or("");
        format!(r#"{{"moves":[{}],"":"{padding}"}}"#, list.trim_end_matches(',')).into()
    }
}

/// Serves as the relay. Every message, and every reply to a move, has about `bytes` bytes.
pub async fn serve(bytes: usize) -> anyhow::Result<()> {
    let relay = Relay { padding: "x".repeat(bytes.saturating_sub(20)), lobby: Mutex::default() };
    let routes = Router::new()
        .route("/api/v1/seeks", post(seek))
        .route("/api/v1/games/{id}/moves", post(relay_move))
        .route("/api/v1/games/{id}/resign", post(async || ()))
        .route("/api/v1/games/{id}/socket", get(socket))
        .with_state(Arc::new(relay));
    let port = TcpSocket::new_v4()?;
    port.bind(([127, 0, 0, 1], 0).into())?;
    let listener = port.listen(4096)?;
    println!("The relay is ready at http://{}", listener.local_addr()?);
    Ok(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), routes).await?)
}

async fn seek(State(relay): State<Arc<Relay>>, headers: HeaderMap) -> Json<Value> {
    let cookie = headers.get(header::COOKIE).and_then(|cookie| cookie.to_str().ok());
    let (me, mut lobby) = (cookie.and_then(Account::with_cookie), relay.lobby());
    let Some((one, other)) = lobby.waiting.take().zip(me) else {
        lobby.waiting = me;
        return Json(json!({"game": null}));
    };
    let id = fastrand::u64(..);
    lobby.games.insert(id, watch::Sender::new(relay.message(0)));
    let [one, other] = [one, other].map(|player| json!({"name": player.name()}));
    Json(json!({"game": {"id": id.to_string(), "soldiers": one, "t3rminators": other}}))
}

async fn relay_move(
    State(relay): State<Arc<Relay>>,
    Path(id): Path<u64>,
    Json(NewMove { turn }): Json<NewMove>,
) -> axum::body::Bytes {
    let message = relay.message(turn + 1);
    let game = relay.lobby().games.get(&id).cloned();
    game.inspect(|game| drop(game.send_replace(message.clone())));
    message.into()
}

async fn socket(
    State(relay): State<Arc<Relay>>,
    Path(id): Path<u64>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let messages = relay.lobby().games.get(&id).map(watch::Sender::subscribe);
    upgrade.read_buffer_size(1024).write_buffer_size(0).on_upgrade(async move |stream| {
        if let Some(messages) = messages {
            push(stream, messages).await;
        }
        relay.lobby().games.remove(&id);
    })
}

async fn push(mut stream: WebSocket, mut messages: watch::Receiver<Utf8Bytes>) {
    messages.mark_changed();
    loop {
        tokio::select! {
            Ok(()) = messages.changed() => {}
            _ = stream.recv() => return,
        }
        let message = messages.borrow_and_update().clone();
        if stream.send(Message::Text(message)).await.is_err() {
            return;
        }
    }
}

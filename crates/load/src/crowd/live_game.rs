//! One game between two people, each with a socket.

use std::sync::Arc;

use anyhow::Context;
use hyper::StatusCode;
use serde_json::Value;
use sholo_guti_rules::{Game, Move, Side};
use tokio::{time::Instant, try_join};

use super::ledger::FinishedGame;
use crate::{client::Client, seed::Account, socket::Socket};

pub struct LiveGame {
    client: Arc<Client>,
    pub id: String,
    /// The game, with only the moves that were acknowledged.
    pub game: Game,
    players: [Account; 2],
    cookies: [String; 2],
    sockets: [Socket; 2],
}

impl LiveGame {
    pub async fn join(client: &Arc<Client>, game: &Value) -> anyhow::Result<LiveGame> {
        let id = game["id"].as_str().context("no game")?.to_owned();
        let player = |side: Side| {
            game[side.code()]["name"].as_str().and_then(Account::named).context("a stranger plays")
        };
        let players = [player(Side::Soldiers)?, player(Side::T3rminators)?];
        let cookies = players.map(Account::cookie);
        let sockets = Box::pin(async {
            try_join!(
                Socket::open(client, &id, &cookies[0]),
                Socket::open(client, &id, &cookies[1])
            )
        });
        let sockets = sockets.await?.into();
        Ok(LiveGame {
            client: Arc::clone(client),
            id,
            game: Game::new(),
            players,
            cookies,
            sockets,
        })
    }

    /// Plays a move. Returns when it reached the opponent's socket, and the size of that message.
    pub async fn play(&mut self, path: Move) -> anyhow::Result<(Instant, usize)> {
        let (turn, side) = (self.game.moves().len(), self.game.position().turn());
        let route = format!("/api/v1/games/{}/moves", self.id);
        let send = async {
            let body = format!(r#"{{"turn":{turn},"move":"{path}"}}"#);
            self.client.post(&route, &self.cookies[side as usize], body).await?.success().map(drop)
        };
        let hear = async {
            let message = self.sockets[!side as usize].wait_for_moves(turn + 1).await?;
            Ok((Instant::now(), message.len()))
        };
        let ((), arrival) =
            try_join!(send, hear).with_context(|| format!("{route}, turn {turn}"))?;
        self.game.play(path)?;
        Ok(arrival)
    }

    /// Ends the game by the Soldiers' resignation, unless it is over.
    pub async fn finish(self) -> anyhow::Result<FinishedGame> {
        let LiveGame { client, id, game, players, cookies, .. } = self;
        if game.outcome().is_none() {
            let route = format!("/api/v1/games/{id}/resign");
            let reply = client.post(&route, &cookies[0], String::new()).await?;
            // If it was sent twice the game is over. The ledger checks how it ended.
            if reply.status() != StatusCode::CONFLICT {
                reply.success()?;
            }
        }
        let outcome = game.outcome().unwrap_or(game.resignation(Side::Soldiers));
        Ok(FinishedGame { id, players, rated: true, moves: game.moves().to_vec(), outcome })
    }
}

//! How soon the players of a large round are at their boards, and what its start does to other games.

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use serde_json::{Value, json};
use sholo_guti_rules::{Outcome, Reason, Side};
use tokio::time::{Instant, sleep, sleep_until};

use super::{ROUNDS, one_node};
use crate::{
    client::Client,
    crowd::{Crowd, FinishedGame, Plan},
    seed::Account,
    socket::{Socket, open_stream},
    timings::{Timings, compare},
};

/// As often as the tournament's page asks.
const POLL: Duration = Duration::from_secs(2);

const FIRST_MOVES: [&str; 2] = ["b4-a5", "d6-e5"];

#[derive(clap::Args)]
pub struct Args {
    /// The tournament's players, an even number
    #[arg(long, default_value_t = 500)]
    players: usize,
    /// The other games, each with a move a second
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Make the tournament a rated one
    #[arg(long)]
    rated: bool,
}

pub async fn run(
    binary: &Path,
    time: Duration,
    Args { players, games, rated }: Args,
) -> anyhow::Result<()> {
    ensure!(
        players >= 4 * ROUNDS && players.is_multiple_of(2),
        "--players is even, and at least 20"
    );
    let games = usize::from(games);
    let field: Vec<_> = (2 * games..2 * games + players).map(Account).collect();
    let (_site, node, client) = one_node(binary, 2 * games + players)?;
    let (organiser, settings) = (field[0].cookie(), json!({"name": "Open", "rated": rated}));
    let made =
        client.post("/api/v1/tournaments", &organiser, settings.to_string()).await?.json()?;
    let route = &format!("/api/v1/tournaments/{}", made["id"].as_str().context("no id")?);
    for player in &field {
        client
            .post(&format!("{route}/join?rows=0"), &player.cookie(), "{}".into())
            .await?
            .success()?;
    }
    let crowd = Crowd::start(&client, Plan::new(games, Some(games as f64))).await?;
    println!("{players} players watch the standings, beside {games} moves a second");

    let (mut rounds, mut finished, mut longest) = (Vec::new(), Vec::new(), 0.0_f64);
    for round in 1..=ROUNDS {
        let without = crowd.time_for(time).await?;
        let word = Instant::now() + 2 * POLL;
        let pages = try_join_all(field.iter().map(|&it| reach_board(&client, route, it, word)));
        let start = async {
            sleep_until(word).await;
            let (path, body) =
                (format!("{route}/rounds?round=99&rows=50"), json!({"round": round}));
            let asked = async {
                client.post(&path, &organiser, body.to_string()).await?.success()?;
                sleep_until(word + time).await;
                Ok(())
            };
            crowd.time(asked).await
        };
        let (boards, with) = tokio::try_join!(pages, start)?;
        let arrivals = Timings::of(boards.iter().map(|board| board.arrived_after).collect());
        println!("  round {round}, at the board: {arrivals}\n    others: {without}; then {with}");
        longest = longest.max(arrivals.percentile(100));
        rounds.push([without, with]);
        finished.extend(finish_round(&client, boards, rated).await?);
    }
    compare("Other people's", &rounds);
    println!(
        "The last player came after {longest:.0} ms. At most {:.0} MiB",
        node.peak_mebibytes()?
    );
    let mut ledger = crowd.stop().await?;
    ledger.0.extend(finished);
    ledger.check(&client).await
}

/// A player who has reached their board.
struct AtBoard {
    player: Account,
    game: String,
    is_soldiers: bool,
    arrived_after: Duration,
    _socket: Socket,
}

/// Does what a page does: watches the standings, hears of its game, and opens that.
async fn reach_board(
    client: &Arc<Client>,
    route: &str,
    player: Account,
    word: Instant,
) -> anyhow::Result<AtBoard> {
    let cookie = &player.cookie();
    sleep(POLL.mul_f64(fastrand::f64())).await;
    let mut news = open_stream(client, "/me/socket", cookie).await?;
    let summons = async {
        loop {
            let message = news.next().await.context("the socket closed")??;
            let message: Value = serde_json::from_slice(&message.into_data()).unwrap_or_default();
            if let Some(game) = message["me"]["tournaments"][0]["game"].as_str() {
                return anyhow::Ok(game.to_owned());
            }
        }
    };
    let game = tokio::select! {
        game = summons => game?,
        Err(error) = watch_standings(client, route, cookie) => return Err(error),
    };
    let first = client.get(&format!("/api/v1/games/{game}"), cookie).await?.json()?;
    let names = format!("{route}/board?game={game}");
    let (socket, names) =
        tokio::try_join!(Socket::open(client, &game, cookie), client.get(&names, cookie))?;
    names.success()?;
    let is_soldiers = first["soldiers"]["name"] == player.name();
    Ok(AtBoard { player, game, is_soldiers, arrived_after: word.elapsed(), _socket: socket })
}

async fn watch_standings(client: &Client, route: &str, cookie: &str) -> anyhow::Result<()> {
    let mut known = String::new();
    loop {
        let reply = client.get(&format!("{route}?round=99&rows=50{known}"), cookie).await?;
        if !reply.success()?.is_empty() {
            known = format!("&unless_version={}", reply.json()?["version"]);
        }
        sleep(POLL).await;
    }
}

/// Has one side of each game, picked by chance, resign after a move each.
async fn finish_round(
    client: &Client,
    mut boards: Vec<AtBoard>,
    rated: bool,
) -> anyhow::Result<Vec<FinishedGame>> {
    boards
        .sort_by(|one, other| (&one.game, other.is_soldiers).cmp(&(&other.game, one.is_soldiers)));
    let finish = async |pair: &[AtBoard]| {
        let route = format!("/api/v1/games/{}", pair[0].game);
        for (turn, path) in FIRST_MOVES.into_iter().enumerate() {
            let body = json!({"turn": turn, "move": path}).to_string();
            client
                .post(&format!("{route}/moves"), &pair[turn].player.cookie(), body)
                .await?
                .success()?;
        }
        let (players, loser) = ([pair[0].player, pair[1].player], Side::BOTH[fastrand::usize(..2)]);
        let cookie = players[loser as usize].cookie();
        client.post(&format!("{route}/resign"), &cookie, String::new()).await?.success()?;
        anyhow::Ok(FinishedGame {
            id: pair[0].game.clone(),
            players,
            rated,
            moves: FIRST_MOVES.into_iter().map(str::parse).collect::<Result<_, _>>()?,
            outcome: Outcome::new(Some(!loser), Reason::Resigned).context("no such outcome")?,
        })
    };
    let finished =
        stream::iter(boards.chunks(2)).map(finish).buffer_unordered(4).try_collect().await?;
    sleep(POLL).await;
    Ok(finished)
}

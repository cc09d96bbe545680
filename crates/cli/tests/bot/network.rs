//! HTTPS, lost answers, and a server that restarts.

use std::time::Duration;

use crate::{
    node::eventually,
    relay::{Fault, Relay},
    site::{Site, ZEN, turn},
};

#[tokio::test]
async fn a_game_goes_on_after_the_server_is_killed_or_stopped_on_the_bots_turn() {
    let mut site = Site::start().await;
    let mut bot = site.start_bot(ZEN).await;
    let route = site.start_game().await;
    for (restarts, signal) in ["KILL", "TERM"].into_iter().enumerate() {
        let game = site.play(&route, 1).await;
        // Frozen, the bot cannot answer before the server has gone.
        bot.signal("STOP");
        site.make_move(&route, &game).await;
        let notices = async {
            bot.signal("CONT");
            eventually(async || bot.log().matches("/me/socket is down").count() > restarts).await;
        };
        site = site.restart(signal, notices).await;
        assert_eq!(turn(&site.play(&route, 0).await), turn(&game) + 2);
        eventually(async || bot.log().matches("/me/socket is open again").count() > restarts).await;
    }
    eventually(async || site.is_bot_listed().await).await;
    site.resign(&site.person, &route).await;
    site.start_game().await;
    assert!(bot.stop_with("TERM").await.success());
}

#[tokio::test]
async fn over_https_a_move_is_sent_until_it_is_answered_and_never_before_retry_after() {
    let site = Site::start().await;
    let relay = Relay::start(&site.node.url, site.home.path()).await;
    relay.moves.lock().unwrap().faults = vec![
        Fault::Answer(
            "HTTP/1.1 429 Too Many Requests\r\nretry-after: 2\r\ncontent-length: 0\r\n\r\n",
        ),
        Fault::LoseRequest,
        Fault::LoseAnswer,
    ];
    let _bot =
        site.spawn(site.bot_command(&relay.url, &[], ZEN).env("SSL_CERT_FILE", "authority.pem"));
    let game = site.play(&site.start_game().await, 2).await;
    assert!(game["outcome"].is_null() && turn(&game) >= 4, "{game}");
    let times = &relay.moves.lock().unwrap().times;
    assert!(times[1] - times[0] >= Duration::from_secs(2));
    assert_eq!(times.len(), turn(&game).div_ceil(2) + 3);
}

#[tokio::test]
async fn a_certificate_that_is_not_trusted_is_refused() {
    let site = Site::start().await;
    let relay = Relay::start(&site.node.url, site.home.path()).await;
    let mut command = site.bot_command(&relay.url, &[], ZEN);
    let mut bot = site.spawn(command.env("SSL_CERT_FILE", "stranger.pem"));
    assert_eq!(bot.exit().await.code(), Some(1));
    let log = bot.log();
    assert!(log.contains("invalid peer certificate") && log.lines().count() == 1, "{log}");
}

//! What the bot refuses, each in one line.

use std::process::Command;

use crate::{
    node::refusal,
    site::{Site, ZEN, make_token},
};

#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let line = refusal(command);
    assert!(line.contains(cause) && !line.contains("guti_"), "{line}");
}

#[tokio::test]
async fn a_token_must_be_a_bots_and_still_stand() {
    let site = Site::start().await;
    let bot = || site.bot_command(&site.node.url, &[], ZEN);
    assert_refused(bot().env_remove("GUTI_TOKEN"), "set GUTI_TOKEN");
    assert_refused(bot().env("GUTI_TOKEN", " "), "set GUTI_TOKEN");
    assert_refused(bot().env("GUTI_TOKEN", "guti_a\nb"), "characters that no token has");
    assert_refused(bot().env("GUTI_TOKEN", "guti_wrong"), "wrong or revoked");
    let persons = make_token(&site.node, &site.person).await;
    assert_refused(bot().env("GUTI_TOKEN", persons), "mita is not a bot account");

    let mut running = site.start_bot(ZEN).await;
    site.revoke_token().await;
    assert_eq!(running.exit().await.code(), Some(1));
    assert!(running.log().lines().last().unwrap().contains("wrong or revoked"));
    assert_refused(&mut bot(), "wrong or revoked");
}

#[tokio::test]
async fn the_engine_must_start_and_speak_ugi() {
    let site = Site::start().await;
    let bot = |flags, engine| site.bot_command(&site.node.url, flags, engine);
    assert_refused(&mut bot(&[], &["./missing"]), "cannot start the engine");
    assert_refused(&mut bot(&[], &["echo", "hello"]), "does not speak UGI: it ended");
    assert_refused(&mut bot(&[], &["cat"]), "does not speak UGI: no ugiok came");
    assert_refused(&mut bot(&["--option", "Level"], ZEN), "NAME=VALUE");
    assert_refused(&mut bot(&["--option", "Level=dragon"], ZEN), "Level is chick or");
}

#[tokio::test]
async fn the_url_must_be_a_sites_address() {
    let site = Site::start().await;
    let (url, token) = (&site.node.url, &site.token);
    let bot = |server: &str| site.bot_command(server, &[], ZEN);
    assert_refused(&mut bot(&url.replace("http://", "")), "starts with http://");
    assert_refused(&mut bot(&format!("{url}/?token={token}")), "no user, path or query");
}

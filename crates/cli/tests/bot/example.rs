//! The Python bot in docs/bots.md.

use std::{fs, process::Command};

use crate::site::{Site, turn};

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs");

#[test]
fn the_page_shows_the_file_that_is_run() {
    let [page, example] = ["bots.md", "examples/bot.py"]
        .map(|it| fs::read_to_string(format!("{DOCS}/{it}")).unwrap());
    assert!(page.contains(&format!("```python\n{example}```\n")));
}

#[tokio::test]
async fn the_example_takes_a_challenge_and_plays_until_its_token_is_revoked() {
    let site = Site::start().await;
    let mut python = Command::new("python3");
    python.args([&format!("{DOCS}/examples/bot.py"), &site.node.url]);
    let mut bot = site.spawn(python.env("GUTI_TOKEN", &site.token).env("no_proxy", "*"));

    for answers in [8, 1] {
        let route = site.start_game().await;
        let game = site.play(&route, answers).await;
        assert!(turn(&game) >= 2 * answers, "{game}");
        site.resign(&site.person, &route).await;
    }
    site.revoke_token().await;
    assert_eq!(bot.exit().await.code(), Some(1));
    assert!(bot.log().ends_with("The token is wrong or revoked.\n"));
}

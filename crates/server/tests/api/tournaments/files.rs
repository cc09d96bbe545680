//! A tournament's files, and its name wherever it goes.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Answer, Site, Tournament};

#[tokio::test]
async fn the_standings_and_the_games_download_with_their_names_as_text() {
    let site = Site::new().await;
    let cup = Tournament::with_guests(&site, json!({"name": "=\"<b>কাপ\"]", "rounds": 1}), 2).await;
    let game = cup.start(1).await.remove(0);
    cup.by_player(&game.soldiers, "join", json!({"name": "লক্ষ্মী রানী"})).await.json(200);
    cup.by_player(&game.t3rminators, "join", json!({"name": "O'Brien"})).await.json(200);
    game.finish().await;

    let csv = site.stranger().get(&format!("{}/standings.csv", cup.route)).await;
    assert_eq!(csv.header("content-type"), "text/csv; charset=utf-8");
    assert_eq!(
        csv.text(),
        "\u{feff}rank,name,points,buchholz,sonneborn_berger,status\r\n\
         1,\"লক্ষ্মী রানী\",1,0,0,playing\r\n2,\"O'Brien\",0,1,0,playing\r\n"
    );
    let records = site.stranger().get(&format!("{}/records", cup.route)).await;
    for tag in [r#"[Event "=\"<b>কাপ\"]"]"#, r#"[Round "1.1"]"#, r#"[Soldiers "লক্ষ্মী রানী"]"#]
    {
        assert!(records.text().contains(tag), "{}", records.text());
    }
    let board = site.stranger().get(&format!("{}/board?game={}", cup.route, game.id)).await;
    assert_eq!(board.json(200)["board"]["t3rminators"], "O'Brien");
    let page = cup.route.replace("/tournaments/", "/tournament/");
    let page = Answer::to(site.stranger().request(Method::GET, &page)).await;
    assert!(page.text().contains("content=\"=&quot;&lt;b&gt;কাপ&quot;]\""));
    assert!(
        !game.state().await.to_string().contains("রানী"),
        "a game is public, and a class is not"
    );
}

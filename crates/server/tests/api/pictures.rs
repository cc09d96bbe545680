//! Pictures of boards, and the links that preview them.

use reqwest::Method;
use resvg::tiny_skia::Pixmap;
use serde_json::json;

use crate::harness::{Answer, SECOND, Site};

const START: &str = "TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS+s+0";

/// The hue of the picture at a place: a piece's rim, the last move's trail, or the ground.
fn hue(picture: &Answer, [x, y]: [u32; 2]) -> &'static str {
    assert_eq!((picture.status, picture.header("content-type")), (200, "image/png"));
    let pixels = Pixmap::decode_png(&picture.body).unwrap();
    assert_eq!([pixels.width(), pixels.height()], [1200, 630]);
    let pixel = pixels.pixel(x, y).unwrap();
    let [red, green, blue] = [pixel.red(), pixel.green(), pixel.blue()];
    match red.max(green).max(blue) {
        ..120 => "dark",
        most if most == red => "red",
        most if most == green => "green",
        _ => "blue",
    }
}

const RIM_AT_C4: [u32; 2] = [624, 388];
const RIM_AT_C6: [u32; 2] = [624, 238];
const BESIDE_C4_C5: [u32; 2] = [606, 358];

/// The title and the picture's path that a chat app finds at an address.
async fn preview(site: &Site, address: &str) -> (String, String) {
    let page = Answer::to(site.stranger().request(Method::GET, address)).await;
    let tag = |name| {
        let (_, rest) = page.text().split_once(&format!("\"og:{name}\" content=\"")).unwrap();
        rest.split('"').next().unwrap().replace("&amp;", "&")
    };
    let origin = format!("http://{}", site.server.address());
    (tag("title"), tag("image").strip_prefix(&origin).unwrap().to_owned())
}

async fn fetch(site: &Site, path: &str) -> Answer {
    Answer::to(site.stranger().request(Method::GET, path)).await
}

#[tokio::test]
async fn a_position_is_drawn_from_either_side() {
    let site = Site::new().await;
    for (side, hues) in [("", ["green", "red"]), ("&side=t3rminators", ["red", "green"])] {
        let picture = site.stranger().get(&format!("/picture.png?position={START}{side}")).await;
        assert_eq!([RIM_AT_C4, RIM_AT_C6].map(|place| hue(&picture, place)), hues);
        assert_eq!(picture.header("cache-control"), "public, max-age=604800");
        assert!(picture.body.len() < 250_000, "{}", picture.body.len());
    }
}

#[tokio::test]
async fn a_games_picture_follows_it_and_is_kept_only_after_the_end() {
    let site = Site::new().await;
    let (game, stranger) = (site.pair().await, site.stranger());
    let route = format!("/games/{}/picture.png", game.id);
    let since = async |known: &Answer| {
        let request = stranger.api(Method::GET, &route);
        Answer::to(request.header("if-none-match", known.header("etag"))).await
    };
    let first = stranger.get(&route).await;
    assert_eq!((hue(&first, BESIDE_C4_C5), since(&first).await.status), ("dark", 304));
    game.play("c4-c5").await;
    let moved = since(&first).await;
    assert_eq!((hue(&moved, BESIDE_C4_C5), moved.header("cache-control")), ("blue", "no-cache"));
    game.play("c6xc4").await;
    game.soldiers.resign(&game.id).await.json(200);
    let ended = since(&moved).await;
    assert_eq!([RIM_AT_C4, RIM_AT_C6].map(|place| hue(&ended, place) == "red"), [true, false]);
    assert_eq!(ended.header("cache-control"), "public, max-age=604800");
}

#[tokio::test]
async fn a_picture_that_cannot_be_drawn_is_refused_with_the_reason() {
    let site = Site::new().await;
    for (query, field) in [
        (String::new(), "position"),
        ("position=TTT".to_owned(), "position"),
        (format!("position={START}&move=c4"), "move"),
        (format!("position={START}&move=c6-c5"), "move"),
        (format!("position={START}&side=left"), "side"),
    ] {
        let answer = site.stranger().get(&format!("/picture.png?{query}")).await;
        answer.is_problem(400, "invalid-query");
        assert!(answer.text().contains(field), "{}", answer.text());
    }
    site.stranger().get("/games/AAAAAAAA/picture.png").await.is_problem(404, "game-not-found");
}

#[tokio::test]
async fn a_flood_of_new_pictures_is_refused_and_those_that_are_drawn_are_still_sent() {
    let site = Site::with(|config| config.rate_limits = true).await;
    let stranger = site.stranger();
    let picture = async |number: usize| {
        let rank = |place: usize| format!("{}S{}", place, 4 - place).replace('0', "");
        let [one, two, three] = [number % 5, number / 5 % 5, number / 25 % 5].map(rank);
        stranger.get(&format!("/picture.png?position=T2/3/5/{one}/{two}/{three}/5/3/3+s+0")).await
    };
    let mut statuses = Vec::new();
    // Many at once, most of which find the queue full, so that few have to be drawn.
    for _ in 0..2 {
        let flood = (statuses.len()..statuses.len() + 60).map(&picture);
        let answers = futures_util::future::join_all(flood).await;
        statuses.extend(answers.iter().map(|answer| answer.status));
    }
    assert!(statuses[..60].iter().all(|status| [200, 503].contains(status)), "{statuses:?}");
    assert_eq!(statuses[60..], [429; 60]);
    let drawn = statuses.iter().position(|&status| status == 200).unwrap();
    assert_eq!(picture(drawn).await.status, 200);
    site.pass(SECOND).await;
    assert_eq!(picture(60).await.status, 200);
}

#[tokio::test]
async fn a_link_to_a_game_previews_its_board_as_it_stands() {
    let site = Site::new().await;
    let game = site.pair().await;
    let (title, before) = preview(&site, &format!("/game/{}", game.id)).await;
    assert_eq!(title, format!("{} vs {}", game.soldiers.name, game.t3rminators.name));
    game.play("c4-c5").await;
    let (_, after) = preview(&site, &format!("/review/{}", game.id)).await;
    assert_ne!(before, after);
    assert_eq!(hue(&fetch(&site, &after).await, BESIDE_C4_C5), "blue");
}

#[tokio::test]
async fn a_preview_has_no_guests_number_and_asks_nothing_about_a_finished_game() {
    let site = Site::new().await;
    let (host, guest) = (site.guest().await, site.guest().await);
    let invitation = host.invite(15).await.replace("invitations", "invite");
    assert_eq!(preview(&site, &invitation).await.0, "A friend invites you to play Sholo Guti");
    let game =
        guest.post("/games", serde_json::json!({"opponent": "zen-calm", "side": "soldiers"}));
    let address = format!("/game/{}", game.await.json(201)["id"].as_str().unwrap());
    assert_eq!(preview(&site, &address).await.0, "Soldiers vs Zen Calm (computer)");
    let finished = "/analysis?moves=c4-c5+c6xc4&winner=t3rminators&reason=resigned";
    assert_eq!(preview(&site, finished).await.0, "A game of Sholo Guti, move by move");
}

#[tokio::test]
async fn a_link_to_a_position_previews_the_turn_that_it_opens_at() {
    let site = Site::new().await;
    let picture = |position: &str, rest: &str| {
        format!("/api/v1/picture.png?position={}&{rest}", position.replace('/', "%2F"))
    };
    let second = "TTT/TTT/TTTTT/TTTTT/2S2/SS1SS/SSSSS/SSS/SSS+t+1";
    for (address, wanted) in [
        (format!("/analysis?position={second}"), picture(second, "side=soldiers")),
        ("/analysis?moves=c4-c5+c6xc4".into(), picture(second, "move=c6xc4&side=soldiers")),
        (
            "/review?moves=c4-c5%20c6xc4&turn=1&side=t3rminators&soldiers=pest".into(),
            picture(START, "move=c4-c5&side=t3rminators"),
        ),
    ] {
        let (title, picture) = preview(&site, &address).await;
        assert!(title.starts_with("A ") && !title.contains("pest"), "{title}");
        assert_eq!(picture, wanted);
        assert_eq!(fetch(&site, &picture).await.status, 200);
    }
    let usual = ("T-3 Sholo Guti".to_owned(), "/preview.png".to_owned());
    for address in
        "/analysis /analysis?position=x /analysis?moves=c6-c5 /puzzles /puzzles/x /game/x"
            .split(' ')
    {
        assert_eq!(preview(&site, address).await, usual, "{address}");
    }
}

#[tokio::test]
async fn a_link_to_a_puzzle_previews_it_from_the_solvers_side_without_its_answer() {
    let site = Site::new().await;
    let puzzles = include_str!("../../../../web/src/features/puzzles/puzzles.tsv");
    let row: Vec<_> =
        puzzles.lines().find(|row| row.contains(" s 0")).unwrap().split('\t').collect();
    let (title, picture) = preview(&site, &format!("/puzzles/{}?lang=bn", row[0])).await;
    assert!(title.contains("ধাঁধা"), "{title}");
    let query = url::form_urlencoded::parse(picture.split_once('?').unwrap().1.as_bytes());
    let setting_move = row[4].split(' ').next().unwrap();
    assert_eq!(
        json!(Vec::from_iter(query)),
        json!([["position", row[3]], ["move", setting_move], ["side", "t3rminators"]])
    );
}

#[tokio::test]
async fn the_daily_puzzles_preview_changes_at_midnight_in_bengal() {
    let site = Site::by_hand().await;
    let schedule: Vec<_> = include_str!("../../../../web/dist/daily-puzzles.txt").lines().collect();
    // The site starts at four in the afternoon there, on this day since 1970.
    let today = 20_812;
    for (wait, day) in [(0, today), (8 * 3600 * SECOND - 1, today), (1, today + 1)] {
        site.jump(wait);
        let by_id = preview(&site, &format!("/puzzles/{}", schedule[day % schedule.len()])).await;
        let daily = preview(&site, "/puzzles/daily").await;
        assert!(daily.0.contains("daily") && daily.1.starts_with("/api"), "{daily:?}");
        assert_eq!(daily.1, by_id.1);
    }
}

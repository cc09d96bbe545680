//! The tags from which chat apps draw a link's preview. Their crawlers run no scripts.

use axum::http::Uri;
use sholo_guti_rules::{Game, Position, Side};
use url::form_urlencoded;

use super::{
    address::field,
    puzzles,
    words::{Words, escape, fill},
};
use crate::{
    http::{Site, onlooker::Onlooker},
    pictures,
};

pub const USUAL_PICTURE: &str = "/preview.png";

struct Preview {
    title: String,
    /// The path of its picture.
    picture: String,
}

/// The tags for an address. It only reads, so that a crawler's visit accepts nothing.
pub async fn tags(site: &Site, uri: &Uri, origin: &str) -> String {
    // The link has its sender's language, and the crawler's own means nothing.
    let words = Words::of(field(uri, "lang").as_deref());
    let preview = preview_of(site, uri, words).await;
    let Preview { title, picture } = preview.unwrap_or_else(|| Preview::titled(&words.site));
    let tags = [
        ("type", "website"),
        ("site_name", &words.site),
        ("title", &title),
        ("description", &words.about),
        ("image", &format!("{origin}{picture}")),
        ("image:width", &pictures::WIDTH.to_string()),
        ("image:height", &pictures::HEIGHT.to_string()),
    ];
    let tag =
        |(name, text)| format!("<meta property=\"og:{name}\" content=\"{}\">\n", escape(text));
    tags.map(tag).concat() + "<meta name=\"twitter:card\" content=\"summary_large_image\">\n"
}

async fn preview_of(site: &Site, uri: &Uri, words: &Words) -> Option<Preview> {
    let path = uri.path().strip_prefix('/')?;
    let stranger = Onlooker::default();
    match path.split_once('/').unwrap_or((path, "")) {
        ("invite", id) => {
            let host = stranger.invitation(site, id.parse().ok()?).await.ok()?.host.player;
            let name = words.name(&host.name, host.is_bot);
            Some(Preview::titled(&fill(
                &words.invites,
                &[("name", name.as_ref().unwrap_or(&words.friend))],
            )))
        }
        ("tournament", id) => {
            let it = &stranger.tournament(site, id.parse().ok()?).await.ok()?.tournament;
            Some(Preview::titled(if it.weekly.is_some() {
                &words.weekly
            } else {
                &it.settings.name
            }))
        }
        ("analysis", "") if field(uri, "winner").is_none() => {
            Preview::of_line(&words.position, uri)
        }
        // The names in such an address are anybody's text, so the title has none.
        ("analysis" | "review", "") => Preview::of_line(&words.device_game, uri),
        ("game" | "review", id) => {
            let game = stranger.game(site, id.parse().ok()?).await.ok()?;
            let [soldiers, t3rminators] =
                game.seats.each_ref().map(|seat| words.name(&seat.name, seat.is_computer()));
            let names = [
                ("soldiers", soldiers.as_deref().unwrap_or(&words.soldiers)),
                ("t3rminators", t3rminators.as_deref().unwrap_or(&words.t3rminators)),
            ];
            Some(Preview {
                title: fill(&words.game, &names),
                // Chat apps keep a picture by its address, whatever its headers say.
                picture: format!("/api/v1/games/{}/picture.png?v={}", game.id, game.version),
            })
        }
        ("puzzles", id) => {
            let (title, puzzle) = match id {
                "daily" => (&words.daily, puzzles::daily(site.clock.wall())?),
                _ => (&words.puzzle, puzzles::with_id(id)?),
            };
            Some(Preview::of_board(title, &puzzle, puzzle.position().turn()))
        }
        _ => None,
    }
}

impl Preview {
    fn titled(title: &str) -> Preview {
        Preview { title: title.to_owned(), picture: USUAL_PICTURE.to_owned() }
    }

    fn of_board(title: &str, game: &Game, bottom: Side) -> Preview {
        let before_last_move = game.positions()[game.moves().len().saturating_sub(1)];
        let query = form_urlencoded::Serializer::new(String::new())
            .append_pair("position", &before_last_move.to_string())
            .extend_pairs(game.moves().last().map(|last| ("move", last.to_string())))
            .append_pair("side", bottom.code())
            .finish();
        Preview { title: title.to_owned(), picture: format!("/api/v1/picture.png?{query}") }
    }

    /// The board that an address's own position and moves lead to, if they can be played.
    fn of_line(title: &str, uri: &Uri) -> Option<Preview> {
        let (position, moves) = (field(uri, "position"), field(uri, "moves"));
        position.as_ref().or(moves.as_ref())?;
        let start = position.map_or(Some(Position::START), |text| text.parse().ok())?;
        let turn = field(uri, "turn").and_then(|turn| turn.parse().ok()).unwrap_or(usize::MAX);
        let mut game = Game::from_position(start);
        for path in moves.unwrap_or_default().split_whitespace().take(turn) {
            game.play(path.parse().ok()?).ok()?;
        }
        let bottom = field(uri, "side").and_then(|side| side.parse().ok());
        Some(Preview::of_board(title, &game, bottom.unwrap_or(Side::Soldiers)))
    }
}

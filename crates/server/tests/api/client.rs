//! The embedded client.

use std::{fs, io::Read, path::PathBuf};

use reqwest::Method;

use crate::harness::{Answer, Site};

fn built(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../web/dist").join(path)
}

/// An answer's body, as a browser reads it.
fn decoded(answer: &Answer) -> Vec<u8> {
    let (sent, mut plain) = (&answer.body[..], Vec::new());
    let mut reader: Box<dyn Read> = match answer.header("content-encoding") {
        "br" => Box::new(brotlic::DecompressorReader::new(sent)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(sent)),
        _ => Box::new(sent),
    };
    reader.read_to_end(&mut plain).unwrap();
    plain
}

#[tokio::test]
async fn the_clients_own_routes_get_the_page_which_is_never_stale() {
    let site = Site::new().await;
    let visitor = site.stranger();
    for path in ["/index.html", "/game/k3Vd9xQa", "/play?from=friend", "/player/মিতা"] {
        let page = Answer::to(visitor.request(Method::GET, path)).await;
        assert_eq!(page.status, 200, "{path}");
        let is_preview = |line: &&str| line.contains("\"og:") || line.contains("\"twitter:");
        let words = |html: &str| html.split_whitespace().collect::<String>();
        let rest: String = page.text().lines().filter(|line| !is_preview(line)).collect();
        assert_eq!(
            words(&rest),
            words(&fs::read_to_string(built("index.html")).unwrap()),
            "{path}"
        );
        assert_eq!(page.header("content-type"), "text/html; charset=utf-8");
        assert_eq!(page.header("cache-control"), "no-cache");
        let again = visitor.request(Method::GET, path).header("if-none-match", page.header("etag"));
        assert_eq!(Answer::to(again).await.status, 304);
    }
}

#[tokio::test]
async fn every_address_that_the_client_lists_is_a_page() {
    let site = Site::new().await;
    let list = fs::read_to_string(built("../src/platform/navigation/addresses.ts")).unwrap();
    let quoted = list.split(['"', '`']).filter(|text| text.starts_with('/') && !text.contains(' '));
    let paths: Vec<_> = quoted.map(|path| path.replace("${encodeURIComponent", "")).collect();
    assert!(paths.len() > 15);
    for path in paths {
        assert_eq!(
            Answer::to(site.stranger().request(Method::GET, &path)).await.status,
            200,
            "{path}"
        );
    }
}

#[tokio::test]
async fn an_unknown_address_is_not_found() {
    let site = Site::new().await;
    let visitor = site.stranger();
    let etag = Answer::to(visitor.request(Method::GET, "/")).await.header("etag").to_owned();
    let paths =
        "/favicon.ico /apiary /..%2f..%2fCargo.toml //play //example.org/. /game /game/ /game/a/b";
    for path in paths.split(' ') {
        let page =
            Answer::to(visitor.request(Method::GET, path).header("if-none-match", &etag)).await;
        assert_eq!(page.status, 404, "{path}");
        assert_eq!(page.body, fs::read(built("index.html")).unwrap(), "{path}");
    }
    // A page from an older release must not be handed HTML for its script.
    Answer::to(visitor.request(Method::GET, "/assets/gone.js")).await.is_problem(404, "not-found");
}

#[tokio::test]
async fn hashed_assets_are_cached_for_good_and_sent_in_the_best_encoding_accepted() {
    let site = Site::new().await;
    let visitor = site.stranger();
    let names = fs::read_dir(built("assets")).unwrap().map(|file| file.unwrap().file_name());
    let names = names.map(|name| format!("assets/{}", name.to_str().unwrap()));
    let script = names.filter(|name| name.ends_with(".js")).min().unwrap();
    for (accepted, encoding) in [
        ("gzip, deflate, br, zstd", "br"),
        ("gzip", "gzip"),
        ("br;q=0, GZIP; q=0.5", "gzip"),
        ("identity", ""),
    ] {
        let request = visitor.request(Method::GET, &format!("/{script}"));
        let asset = Answer::to(request.header("accept-encoding", accepted)).await;
        assert_eq!(asset.header("content-encoding"), encoding);
        assert_eq!(decoded(&asset), fs::read(built(&script)).unwrap());
        assert_eq!(asset.header("content-type"), "text/javascript; charset=utf-8");
        assert_eq!(asset.header("cache-control"), "public, max-age=31536000, immutable");
        assert_eq!(asset.header("vary"), "Accept-Encoding");
    }
}

#[tokio::test]
async fn the_front_page_comes_drawn_in_the_visitors_language() {
    let site = Site::new().await;
    for (path, accepted, language, button) in [
        ("/", "", "en", "Play now"),
        ("/", "bn-BD,bn;q=0.9,en;q=0.8", "bn", "এখনই খেলুন"),
        ("/", "fr, en;q=0.2, HI-in;q=0.7, bn;q=0", "hi", "अभी खेलें"),
        ("/?lang=bn", "hi", "bn", "এখনই খেলুন"),
        ("/?lang=..", "ur", "en", "Play now"),
    ] {
        let request = site.stranger().request(Method::GET, path);
        let request = request.header("accept-language", accepted).header("accept-encoding", "gzip");
        let page = Answer::to(request).await;
        assert_eq!(page.header("content-encoding"), "gzip");
        assert!(page.header("vary").contains("Accept-Language"));
        let html = String::from_utf8(decoded(&page)).unwrap();
        assert!(html.contains(&format!("<html lang=\"{language}\"")), "{path} {accepted}");
        assert!(html.contains(&format!("{button}</button>")), "{path} {accepted}");
    }
}

#[tokio::test]
async fn punctuation_after_an_address_changes_nothing() {
    let site = Site::new().await;
    let links = fs::read_to_string(built("../tests/chat-links.txt")).unwrap();
    let cases = links.lines().filter(|line| line.starts_with('/'));
    for (sent, meant) in cases.map(|line| line.split_once(' ').unwrap()) {
        let page = site.stranger().request(Method::GET, sent).send().await.unwrap();
        assert_eq!(page.status(), 200, "{sent}");
        assert_eq!(&page.url()[url::Position::BeforePath..], meant);
    }
}

#[tokio::test]
async fn only_a_browser_that_needs_it_for_webassembly_may_eval() {
    let site = Site::new().await;
    let names = fs::read_dir(built("assets")).unwrap().map(|file| file.unwrap().file_name());
    let mut paths = names.map(|name| format!("/assets/{}", name.to_str().unwrap()));
    let worker = paths.find(|path| path.starts_with("/assets/worker-")).unwrap();
    for (agent, leave) in [
        ("(Linux; Android 6; wv) Version/4.0 Chrome/87.0.4280.141 Mobile Safari/537.36", ""),
        ("(Linux; Android 9) SamsungBrowser/14.0 Chrome/87.0.4280.141 Mobile Safari/537.36", ""),
        ("(Linux; Android 9) Chrome/96.0.4664.45 Mobile Safari/537.36", ""),
        ("(iPhone; CPU iPhone OS 15_7 like Mac OS X) Mobile/15E148 [FBAN/MessengerForiOS]", ""),
        ("(iPad; CPU OS 15_0 like Mac OS X) CriOS/120.0.6099.119 Mobile/15E148 Safari/604.1", ""),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/15.6 Safari/605.1.15", ""),
        ("(Linux; Android 6; wv) Version/4.0 Chrome/97.0.4692.70 Mobile Safari/537.36", "wasm-"),
        ("(iPhone; CPU iPhone OS 16_0 like Mac OS X) Version/16.0 Safari/604.1", "wasm-"),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15", "wasm-"),
        ("(X11; Linux x86_64; rv:91.0) Gecko/20100101 Firefox/91.0", "wasm-"),
        ("Chrome/", "wasm-"),
    ] {
        for path in ["/play", &worker] {
            let request = site.stranger().request(Method::GET, path).header("user-agent", agent);
            let answer = Answer::to(request).await;
            let wanted = format!("script-src 'self' '{leave}unsafe-eval';");
            assert!(answer.header("content-security-policy").contains(&wanted), "{agent}");
            assert!(answer.header("vary").contains("User-Agent"));
        }
    }
}

#[tokio::test]
async fn the_api_names_the_edition_of_the_page_that_is_served() {
    let site = Site::new().await;
    let page = Answer::to(site.stranger().request(Method::GET, "/play")).await;
    for route in ["/notice", "/me"] {
        let edition = site.stranger().get(route).await.header("page-edition").to_owned();
        assert!(edition.parse::<u32>().is_ok(), "{route}: {edition:?}");
        assert!(page.text().contains(&format!(r#" data-edition="{edition}""#)));
    }
}

#[tokio::test]
async fn only_an_embed_may_be_framed_and_it_is_the_same_for_everybody() {
    let site = Site::new().await;
    let mita = site.sign_up("mita").await;
    for path in ["/embed/game/k3Vd9xQa", "/embed/analysis?moves=c4-c5", "/embed/puzzle"] {
        let page = Answer::to(mita.request(Method::GET, path)).await;
        assert_eq!((page.status, &page.body), (200, &fs::read(built("embed.html")).unwrap()));
        let policy = page.header("content-security-policy");
        assert!(policy.contains("default-src 'self'") && !policy.contains("frame-ancestors"));
        let headers = ["x-frame-options", "set-cookie", "x-robots-tag"];
        assert_eq!(headers.map(|name| page.header(name)), ["", "", "noindex"]);
    }
    let others = "/ /game/k3Vd9xQa /embed.html /embed /embed/game/ /embed/game/a/b /embed/settings";
    for path in others.split(' ') {
        let page = Answer::to(mita.request(Method::GET, path)).await;
        assert!(
            page.header("content-security-policy").contains("frame-ancestors 'none'"),
            "{path}"
        );
        assert_eq!(page.header("x-frame-options"), "DENY", "{path}");
    }
}

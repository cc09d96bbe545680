//! The embedded client.

use std::{fs, path::PathBuf};

use reqwest::Method;

use crate::harness::{Answer, Site};

fn built(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../web/dist").join(path)
}

#[tokio::test]
async fn the_clients_own_routes_get_the_page_which_is_never_stale() {
    let site = Site::new().await;
    let visitor = site.stranger();
    for path in ["/", "/index.html", "/game/k3Vd9xQa", "/apiary", "/..%2f..%2fCargo.toml"] {
        let page = Answer::to(visitor.request(Method::GET, path)).await;
        assert_eq!(page.body, fs::read(built("index.html")).unwrap(), "{path}");
        assert_eq!(page.header("content-type"), "text/html; charset=utf-8");
        assert_eq!(page.header("cache-control"), "no-cache");
        let again = visitor.request(Method::GET, path).header("if-none-match", page.header("etag"));
        assert_eq!(Answer::to(again).await.status, 304);
    }
    // A page from an older release must not be handed HTML for its script.
    Answer::to(visitor.request(Method::GET, "/assets/gone.js")).await.is_problem(404, "not-found");
}

//! What search engines are told, and what is kept from them.

use reqwest::Method;
use resvg::usvg::roxmltree::Document;
use serde_json::Value;

use crate::harness::{Answer, Site};

const ORIGIN: &str = "https://guti.example";

async fn public_site() -> Site {
    Site::with(|config| config.public_url = Some(ORIGIN.parse().unwrap())).await
}

async fn fetch(site: &Site, path: &str) -> Answer {
    Answer::to(site.stranger().request(Method::GET, path)).await
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split_once(after).unwrap().0
}

fn structured_data(page: &Answer) -> Value {
    serde_json::from_str(between(page.text(), "\"application/ld+json\">", "</script>")).unwrap()
}

#[tokio::test]
async fn the_front_page_and_the_rules_name_the_game_as_people_search_for_it() {
    let site = public_site().await;
    for (language, names) in [
        ("en", ["16 Guti", "Sholo Guti", "Bead 16", "Sixteen Soldiers"].as_slice()),
        ("bn", &["ষোল গুটি", "১৬ গুটি"]),
        ("hi", &["16 गोटी", "सोलह गोटी"]),
    ] {
        let mut titles = Vec::new();
        for path in [format!("/?lang={language}"), format!("/?rules&lang={language}")] {
            let page = fetch(&site, &path).await;
            let title = between(page.text(), "<title>", "</title>").to_owned();
            let description = between(page.text(), "name=\"description\"", "/>");
            let data = structured_data(&page);
            for name in names {
                assert!(title.contains(name) || description.contains(name), "{path}: {name}");
                assert!(data["alternateName"].as_array().unwrap().contains(&(*name).into()));
            }
            assert_eq!(data["url"], format!("{ORIGIN}/"));
            titles.push(title);
        }
        assert_ne!(titles[0], titles[1]);
    }
}

#[tokio::test]
async fn every_page_in_the_sitemap_is_its_own_canonical_and_links_to_all_its_languages() {
    let site = public_site().await;
    let robots = fetch(&site, "/robots.txt").await;
    assert_eq!(robots.header("content-type"), "text/plain; charset=utf-8");
    let sitemap = fetch(&site, between(robots.text(), &format!("\nSitemap: {ORIGIN}"), "\n")).await;
    assert_eq!(sitemap.header("content-type"), "application/xml");
    let sitemap = Document::parse(sitemap.text()).unwrap();
    let entries: Vec<_> = sitemap.descendants().filter(|node| node.has_tag_name("url")).collect();
    assert_eq!(entries.len(), 16);
    for entry in entries {
        let address = entry.first_element_child().unwrap().text().unwrap();
        let page = fetch(&site, address.strip_prefix(ORIGIN).unwrap()).await;
        assert_eq!((page.status, page.header("x-robots-tag")), (200, ""));
        let html = page.text().replace("&amp;", "&");
        assert_eq!(between(&html, "rel=\"canonical\" href=\"", "\""), address);
        let links =
            entry.children().filter_map(|it| it.attribute("hreflang").zip(it.attribute("href")));
        let (codes, addresses): (Vec<_>, Vec<_>) = links.unzip();
        assert_eq!(codes, ["bn", "en", "hi", "x-default"]);
        for (code, address) in codes.iter().zip(&addresses) {
            assert!(html.contains(&format!("hreflang=\"{code}\" href=\"{address}\"")));
        }
        let own = addresses.iter().position(|&other| other == address).unwrap();
        assert_eq!(between(&html, "<html lang=\"", "\""), ["bn", "en", "hi", "en"][own]);
    }
    let stray = fetch(&site, "/?fbclid=1&lang=fr").await;
    assert_eq!(between(stray.text(), "rel=\"canonical\" href=\"", "\""), format!("{ORIGIN}/"));
}

#[tokio::test]
async fn pages_about_people_are_not_to_be_listed_and_still_have_a_preview() {
    let site = Site::new().await;
    let paths = "/player/mita /game/a /review/a /invite/a /tournament/a /results/a /projector/a \
        /join/1 /leaderboard /people /watch /tournaments /review?soldiers=mita";
    for path in paths.split(' ') {
        let page = fetch(&site, path).await;
        assert_eq!((page.status, page.header("x-robots-tag")), (200, "noindex"), "{path}");
        assert!(page.text().contains("og:title") && !page.text().contains("canonical"), "{path}");
    }
    assert_eq!(fetch(&site, "/preview.png").await.header("x-robots-tag"), "");
}

#[tokio::test]
async fn a_made_up_host_stays_text() {
    let site = Site::new().await;
    for path in ["/", "/sitemap.xml"] {
        let request = site.stranger().request(Method::GET, path);
        let page = Answer::to(request.header("host", "\"></script><b>")).await;
        assert!(page.status == 200 && !page.text().contains("</script><b>"), "{path}");
    }
}

#[tokio::test]
async fn links_begin_with_https_if_a_trusted_proxy_says_that_the_request_did() {
    for (proxy, said, scheme) in [
        ("127.0.0.1", "https", "https"),
        ("127.0.0.1", "HTTPS, http", "https"),
        ("127.0.0.1", "http", "http"),
        ("10.0.0.2", "https", "http"),
    ] {
        let site = Site::with(|config| config.trusted_proxies = proxy.parse().unwrap()).await;
        for (path, before) in [("/sitemap.xml", "<loc>"), ("/", "\"og:image\" content=\"")] {
            let request = site.stranger().request(Method::GET, path).header("host", "guti.example");
            let answer = Answer::to(request.header("x-forwarded-proto", said)).await;
            assert_eq!(between(answer.text(), before, "://guti.example"), scheme, "{proxy} {said}");
        }
    }
}

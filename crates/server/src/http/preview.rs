//! The tags from which chat apps draw a link's preview. Their crawlers run no scripts.

use axum::http::{HeaderMap, Uri};

use super::Site;

struct Words {
    language: &'static str,
    site: &'static str,
    about: &'static str,
    /// `{}` stands for a name.
    invites: &'static str,
    versus: &'static str,
    weekly: &'static str,
    /// The word in a guest's name.
    guest: &'static str,
    /// What follows a bot's name.
    computer: &'static str,
}

impl Words {
    /// A player's name in this language. Only a guest's has a `#`.
    fn name(&self, name: &str, is_bot: bool) -> String {
        if is_bot {
            return format!("{name} ({})", self.computer);
        }
        name.strip_prefix("Guest #").map_or(name.to_owned(), |it| format!("{} #{it}", self.guest))
    }
}

/// The first serves when the address names no other.
const WORDS: [Words; 3] = [
    Words {
        language: "en",
        site: "T-3 Sholo Guti",
        about: "Bengal’s game of sixteen pieces. Free, in your browser, with no account needed.",
        invites: "{} invites you to play Sholo Guti",
        versus: "vs",
        weekly: "Weekly tournament",
        guest: "Guest",
        computer: "computer",
    },
    Words {
        language: "bn",
        site: "T-3 ষোলো গুটি",
        about: "বাংলার ষোলো গুটি খেলুন ব্রাউজারেই। বিনামূল্যে, অ্যাকাউন্ট ছাড়াই।",
        invites: "{} আপনাকে ষোলো গুটি খেলতে ডাকছেন",
        versus: "বনাম",
        weekly: "সাপ্তাহিক টুর্নামেন্ট",
        guest: "অতিথি",
        computer: "কম্পিউটার",
    },
    Words {
        language: "hi",
        site: "T-3 सोलह गोटी",
        about: "बंगाल का सोलह गोटी खेल, आपके ब्राउज़र में। मुफ़्त, बिना खाते के।",
        invites: "{} ने आपको सोलह गोटी खेलने का न्योता भेजा है",
        versus: "बनाम",
        weekly: "साप्ताहिक टूर्नामेंट",
        guest: "मेहमान",
        computer: "कंप्यूटर",
    },
];

/// The tags for an address. It only reads, so that a crawler's visit accepts nothing.
pub async fn tags(site: &Site, uri: &Uri, request: &HeaderMap) -> String {
    let asked = uri.query().into_iter().flat_map(|query| query.split('&'));
    let language = asked.filter_map(|pair| pair.strip_prefix("lang=")).next_back();
    let words = WORDS.iter().find(|words| Some(words.language) == language).unwrap_or(&WORDS[0]);
    let title = title(site, uri.path(), words).await.unwrap_or_else(|| words.site.to_owned());
    let tags = [
        ("type", "website"),
        ("site_name", words.site),
        ("title", &title),
        ("description", words.about),
        ("image", &format!("{}/preview.png", site.origin_for(request))),
        ("image:width", "1200"),
        ("image:height", "630"),
    ];
    let tag =
        |(name, text)| format!("<meta property=\"og:{name}\" content=\"{}\">\n", escape(text));
    tags.map(tag).concat() + "<meta name=\"twitter:card\" content=\"summary_large_image\">\n"
}

async fn title(site: &Site, path: &str, words: &Words) -> Option<String> {
    match path.strip_prefix('/')?.split_once('/')? {
        ("invite", id) => {
            let invitation = site.lobby.invitation(id.parse().ok()?).await.ok()?;
            let host = invitation.host.player;
            Some(words.invites.replace("{}", &words.name(&host.name, host.is_bot)))
        }
        ("game" | "review", id) => {
            let game = site.play.game(id.parse().ok()?).await.ok()?;
            let [soldiers, t3rminators] =
                game.seats.each_ref().map(|it| words.name(&it.name, it.is_bot));
            Some(format!("{soldiers} {} {t3rminators}", words.versus))
        }
        ("tournament", id) => {
            let it = &site.tournaments.snapshot(id.parse().ok()?).await.ok()?.tournament;
            Some(if it.weekly.is_some() { words.weekly } else { &it.settings.name }.to_owned())
        }
        _ => None,
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

//! Where NATS is, and what opens it.

use std::{fmt, path::PathBuf, str::FromStr};

use async_nats::ConnectOptions;
use percent_encoding::percent_decode_str;
use url::{Position, Url};

/// The servers of one NATS cluster. It prints without credentials.
#[derive(Clone)]
pub struct Nats {
    urls: Vec<Url>,
    authority: Option<PathBuf>,
}

/// Why a text names no NATS server. It does not repeat the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
#[error(
    "give NATS as nats://USER:PASSWORD@HOST:PORT, or tls://… for TLS, with %-escapes for any of \
     @ / ? # , in the password"
)]
pub struct InvalidNats;

impl FromStr for Nats {
    type Err = InvalidNats;

    fn from_str(list: &str) -> Result<Nats, InvalidNats> {
        let is_plain = |url: &Url| {
            matches!(url.scheme(), "nats" | "tls")
                && url.has_host()
                && matches!(&url[Position::AfterPort..], "" | "/")
        };
        let urls = list.split(',').map(|url| Url::parse(url.trim()).ok().filter(is_plain));
        Ok(Nats { urls: urls.collect::<Option<_>>().ok_or(InvalidNats)?, authority: None })
    }
}

impl Nats {
    /// The same servers, with a PEM file of certificates to trust in the place of the system's.
    pub fn trusting(self, authority: Option<PathBuf>) -> Nats {
        Nats { authority, ..self }
    }

    pub(super) fn addresses(&self) -> Vec<String> {
        let bare = |url: &Url| {
            format!("{}://{}", url.scheme(), &url[Position::BeforeHost..Position::AfterPort])
        };
        self.urls.iter().map(bare).collect()
    }

    /// The first server's credentials, which are used for all. A user with no password is a token.
    pub(super) fn credentials(&self) -> ConnectOptions {
        let plain = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let options = match (self.urls[0].username(), self.urls[0].password()) {
            ("", None) => ConnectOptions::new(),
            (token, None) => ConnectOptions::with_token(plain(token)),
            (user, Some(secret)) => {
                ConnectOptions::with_user_and_password(plain(user), plain(secret))
            }
        };
        // Servers that the cluster names later come with no scheme, and must use TLS too.
        let wants_tls = self.authority.is_some() || self.urls.iter().any(|it| it.scheme() == "tls");
        let options = options.require_tls(wants_tls);
        self.authority.iter().fold(options, |all, file| all.add_root_certificates(file.clone()))
    }
}

impl fmt::Display for Nats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.addresses().join(","))
    }
}

impl fmt::Debug for Nats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

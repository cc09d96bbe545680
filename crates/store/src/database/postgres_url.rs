//! A PostgreSQL database's URL, and where sqlx reads one otherwise than PostgreSQL's own tools do.

use std::{fmt, str::FromStr};

use url::Url;

use super::InvalidDatabase;

/// The options that sqlx reads, besides `options[NAME]`. It ignores any other.
const KNOWN_OPTIONS: &str = "sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert ssl-cert \
    sslkey ssl-key statement-cache-capacity host hostaddr port dbname user password \
    application_name options";

/// A database's URL. It prints without its user, password and options.
#[derive(Clone)]
pub struct PostgresUrl(Url);

impl PostgresUrl {
    pub fn reveal(&self) -> &str {
        self.0.as_str()
    }

    /// What the URL asks for and will not get. No warning repeats a value, which may be secret.
    pub fn warnings(&self) -> Vec<String> {
        let option = |names: &[&str]| {
            let given = self.0.query_pairs().filter(|(name, _)| names.contains(&&**name));
            given.last().map(|(_, value)| value.to_lowercase())
        };
        let is_known = |name: &str| {
            name.starts_with("options[") || KNOWN_OPTIONS.split(' ').any(|known| known == name)
        };
        let unknown = self.0.query_pairs().filter(|(name, _)| !is_known(name));
        let ignored =
            |name| format!("the database's option {name:?} is not supported, and is ignored");
        let mut warnings: Vec<_> = unknown.map(|(name, _)| ignored(name)).collect();
        let mode = option(&["sslmode", "ssl-mode"]).unwrap_or_default();
        let has_authority = option(&["sslrootcert", "ssl-root-cert", "ssl-ca"]).is_some();
        if mode == "require" || has_authority && !mode.starts_with("verify") {
            let unchecked = "the database's certificate is not checked; use sslmode=verify-full";
            warnings.push(unchecked.to_owned());
        } else if has_authority {
            let shared = "the system's authorities are trusted beside sslrootcert; to trust only \
                          your own, name its file in the variable SSL_CERT_FILE in its place";
            warnings.push(shared.to_owned());
        }
        warnings
    }
}

impl FromStr for PostgresUrl {
    type Err = InvalidDatabase;

    fn from_str(text: &str) -> Result<PostgresUrl, InvalidDatabase> {
        let url = Url::parse(text).map_err(|_| InvalidDatabase::Postgres)?;
        // A password with a bare `/`, `?` or `#` spills into parts that errors repeat.
        let names = url.query_pairs().any(|(name, _)| name.contains('@'));
        if url.path().contains('@') || names || url.fragment().is_some() {
            return Err(InvalidDatabase::Postgres);
        }
        Ok(PostgresUrl(url))
    }
}

impl fmt::Display for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "postgres://{}", &self.0[url::Position::BeforeHost..url::Position::AfterPath])
    }
}

impl fmt::Debug for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

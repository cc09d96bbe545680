//! The flags for serving HTTPS.

use std::path::PathBuf;

use anyhow::{bail, ensure};
use sholo_guti_server::{CertificateSource, Https};

use super::given;

const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Serve HTTPS for this name on ports 443 and 80, with a certificate from Let's Encrypt, whose
    /// terms you thereby accept
    #[arg(long, env = "GUTI_DOMAIN", value_name = "NAME")]
    domain: Option<String>,

    /// With --domain, serve HTTPS here and not on port 443
    #[arg(long, env = "GUTI_HTTPS_LISTEN", value_name = "ADDR")]
    https_listen: Option<String>,

    /// With --domain, redirect HTTP here and not on port 80
    #[arg(long, env = "GUTI_REDIRECT_LISTEN", value_name = "ADDR")]
    redirect_listen: Option<String>,

    /// With --domain, use this PEM file of a certificate and its chain, and order none
    #[arg(long, env = "GUTI_CERTIFICATE", value_name = "FILE")]
    certificate: Option<String>,

    /// The PEM file of that certificate's private key, if it is not in the same file
    #[arg(long, env = "GUTI_CERTIFICATE_KEY", value_name = "FILE")]
    certificate_key: Option<String>,

    /// With --domain, order certificates from this ACME directory and not from Let's Encrypt's
    #[arg(long, env = "GUTI_ACME_DIRECTORY", value_name = "URL")]
    acme_directory: Option<String>,

    /// Also trust the certificates in this PEM file for that directory
    #[arg(long, env = "GUTI_ACME_CA", value_name = "FILE")]
    acme_ca: Option<String>,
}

impl Flags {
    pub fn settings(self) -> anyhow::Result<Option<Https>> {
        let path = |file| given(file).map(PathBuf::from);
        let (chain, key) = (path(self.certificate), path(self.certificate_key));
        let Some(domain) = given(self.domain) else {
            ensure!(
                chain.is_none() && key.is_none(),
                "--certificate needs --domain, to say whose it is"
            );
            return Ok(None);
        };
        let source = match (chain, key) {
            (Some(chain), key) => {
                CertificateSource::Files { key: key.unwrap_or(chain.clone()), chain }
            }
            (None, Some(_)) => bail!("--certificate-key needs --certificate"),
            (None, None) => {
                let directory = given(self.acme_directory).unwrap_or(LETS_ENCRYPT.to_owned());
                ensure!(
                    directory.starts_with("https://"),
                    "--acme-directory is an https:// address"
                );
                CertificateSource::Acme { directory, ca: path(self.acme_ca) }
            }
        };
        let (listen, redirect_listen) = (given(self.https_listen), given(self.redirect_listen));
        Ok(Some(Https { domain: domain.parse()?, listen, redirect_listen, source }))
    }
}

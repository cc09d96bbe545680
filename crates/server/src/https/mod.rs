//! The certificate for a site that serves HTTPS itself: getting it, keeping it and renewing it.

mod acme;
mod certificate;
mod settings;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use rustls::{
    ServerConfig,
    server::{ClientHello, ResolvesServerCert},
    sign::CertifiedKey,
};
use sholo_guti_model::time::WallTime;
use sholo_guti_store::Store;
use tokio::{sync::watch, time::sleep};
use tokio_rustls::TlsAcceptor;

use self::acme::Acme;
pub use self::{
    certificate::Certificate,
    settings::{CertificateSource, Domain, Https},
};
use crate::{changes::Changes, clock::Clock, metrics::Metrics, tls};

/// How often a node looks for a new certificate: in its files, or from another node.
const LOOK_EVERY: Duration = Duration::from_secs(60);
const LOOK_SOON: Duration = Duration::from_secs(1);

/// Let's Encrypt allows five failures an hour. The wait doubles with each.
const FIRST_RETRY: Duration = Duration::from_mins(4);
const LONGEST_RETRY: Duration = Duration::from_hours(1);

/// The certificate in use, which every handshake asks for.
#[derive(Debug, Default)]
struct Current(watch::Sender<Option<Certificate>>);

impl ResolvesServerCert for Current {
    fn resolve(&self, _: ClientHello) -> Option<Arc<CertifiedKey>> {
        self.0.borrow().as_ref().map(|it| Arc::clone(&it.key))
    }
}

enum Source {
    Files(settings::Files),
    Acme(Acme),
}

pub struct Certificates {
    domain: Domain,
    source: Source,
    current: Arc<Current>,
    failure: Mutex<Option<String>>,
    clock: Arc<Clock>,
    metrics: Arc<Metrics>,
}

impl Certificates {
    /// Reads the files that the settings name. The error says what is wrong with one.
    pub fn new(
        Https { domain, source, .. }: Https,
        (store, changes): (Store, Arc<Changes>),
        clock: Arc<Clock>,
        metrics: Arc<Metrics>,
    ) -> Result<Certificates, String> {
        let source = match source {
            CertificateSource::Files { chain, key } => {
                Source::Files(settings::Files { chain, key })
            }
            CertificateSource::Acme { directory, ca } => {
                Source::Acme(Acme::new(&domain, directory, ca.as_deref(), store, changes)?)
            }
        };
        let (current, failure) = Default::default();
        let certificates = Certificates { domain, source, current, failure, clock, metrics };
        if let Source::Files(files) = &certificates.source {
            certificates.take_up(files.read(&certificates.domain)?);
        }
        Ok(certificates)
    }

    pub fn acceptor(&self) -> TlsAcceptor {
        let mut config = ServerConfig::builder_with_provider(tls::ciphers())
            .with_safe_default_protocol_versions()
            .expect("ring has the default versions")
            .with_no_client_auth()
            .with_cert_resolver(self.current.clone());
        config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
        Arc::new(config).into()
    }

    /// When the certificate in use expires, if there is one.
    pub fn expires_at(&self) -> Option<WallTime> {
        self.current.0.borrow().as_ref().map(|it| it.expires_at)
    }

    /// Why the latest attempt to get a certificate failed.
    pub fn failure(&self) -> Option<String> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub async fn until_there_is_one(&self) {
        let _ = self.current.0.subscribe().wait_for(Option::is_some).await;
    }

    /// What to tell the authority that asks for this token, if an order is under way.
    pub async fn answer_challenge(&self, token: &str) -> Option<String> {
        match &self.source {
            Source::Acme(acme) => acme.answer_challenge(token).await,
            Source::Files(_) => None,
        }
    }

    /// Keeps the certificate fresh, for ever.
    pub async fn keep_fresh(&self) {
        let mut retry = FIRST_RETRY;
        loop {
            let looked = self.look().await;
            *self.failure.lock().unwrap_or_else(PoisonError::into_inner) = looked.clone().err();
            let wait = match looked {
                Ok(wait) => {
                    retry = FIRST_RETRY;
                    wait
                }
                Err(cause) => {
                    let (wait, domain) = (retry, &self.domain);
                    retry = (2 * retry).min(LONGEST_RETRY);
                    tracing::error!(
                        "cannot get a certificate for {domain}: {cause}. The server tries again in \
                         {} minutes, or when it is restarted",
                        wait.as_secs() / 60
                    );
                    wait
                }
            };
            sleep(wait).await;
        }
    }

    /// Takes up the latest certificate, and orders one if that is due. Returns when to look again.
    async fn look(&self) -> Result<Duration, String> {
        let acme = match &self.source {
            Source::Files(files) => {
                return files.read(&self.domain).map(|it| self.take_up(it)).map(|()| LOOK_EVERY);
            }
            Source::Acme(acme) => acme,
        };
        // Trouble with the database is reported elsewhere, and is no reason to wait long.
        let Ok(stored) = acme.stored().await else { return Ok(LOOK_SOON) };
        let certificate =
            stored.pem.as_ref().and_then(|pem| Certificate::read(pem, pem, &self.domain).ok());
        let due_in = certificate.as_ref().map(|it| it.renew_at().since(self.clock.wall()));
        certificate.into_iter().for_each(|it| self.take_up(it));
        match due_in.filter(|wait| !wait.is_zero()) {
            Some(wait) => Ok(wait.min(LOOK_EVERY)),
            None => acme.renew(stored.pem, &self.domain).await.map(|()| LOOK_SOON),
        }
    }

    fn take_up(&self, certificate: Certificate) {
        let is_new = |it: &Certificate| it.key.cert != certificate.key.cert;
        if self.current.0.borrow().as_ref().is_none_or(is_new) {
            tracing::info!(
                "the certificate for {} is valid until {}",
                self.domain,
                certificate.expires_at
            );
            self.metrics.certificate_expiry.set(certificate.expires_at.0 / 1000);
            self.current.0.send_replace(Some(certificate));
        }
    }
}
